"""Follow-ups that ask for more of the answer just given: "how many is that?", "name them", "how come?"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_assistant.narration.family import breeding
from gm_assistant.narration.family.answers import (
    Answer,
    Details,
    Fates,
    Inbreeding,
    Kinship,
    Listing,
    Reasons,
    Story,
    Verdict,
)
from gm_assistant.narration.family.asked import Asked, Part, worded
from gm_assistant.narration.family.reader import Heard, Refusal
from gm_assistant.narration.family.wordings import pattern, slots
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren.details import DEATH_DATE
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.inbreeding import inbreeding
from gm_assistant.warren.kinship import MOST_TIES

_MOST_EXPLAINED = 6
_OF_DEATH = re.compile(r"\b(?:dead|died?|killed|lose|lost)\b")


def matched(name: str, words: str) -> re.Match[str] | None:
    return pattern("family_follow_ups", name).fullmatch(words)


def counts_the_warren(words: str) -> bool:
    """As "how many rabbits is that altogether?" does, whatever came before."""
    said = slots(matched("count_of", words))
    return "all" in said and fold(said["what"]) in ("rabbits", "bunnies")


def rejoinder(words: str, asked: Asked, warren: Warren) -> Heard | Refusal | None:
    last = asked.answer.because if isinstance(asked.answer, Verdict) else asked.answer
    answer = _more_of_it(words, asked, last, warren)
    if answer is None and not asked.found and asked.of_mates and len(asked.subjects) == 1:
        wanted = isinstance(asked.answer, Verdict) and (matched("partner", words) or matched("names", words))
        answer = Listing(tuple(warren.mates(asked.subjects[0]))) if wanted else None
    if answer is None and (asked.found or isinstance(last, Listing)):
        if matched("more", words):
            return Refusal("No others are recorded.")
        answer = _relisted(words, asked, last, warren)
    if isinstance(answer, Listing) and answer.rabbits != asked.found:
        whole = asked.whole or asked
        asked = Asked(
            (Part("list"), Part("them", "they", whole.found)), answer, answer.rabbits, whole, among=asked.among
        )
    return Heard((), answer, asked.in_mind, asked=asked) if answer else None


def _more_of_it(words: str, asked: Asked, last: Answer | None, warren: Warren) -> Answer | None:
    spoken_of = last.rabbits if isinstance(last, Fates) else asked.found * bool(_OF_DEATH.search(worded(asked.parts)))
    dead = tuple(one for one in spoken_of if not warren.rabbit(one).alive)
    if dead and (matched("death", words) or matched("why", words)):
        return Fates(dead)
    if dead and matched("when", words):
        return Details(DEATH_DATE, dead)
    if matched("degree", words) and "inbred" in worded(asked.parts) and (rabbits := asked.found or asked.subjects):
        return (
            last if isinstance(last, Inbreeding) else Inbreeding(rabbits, tuple(inbreeding(warren, rabbits).values()))
        )
    if not (matched("why", words) or matched("how", words)):
        return None
    pairs = [(pair[0], pair[1]) for pair in _pairs(asked, last, warren) if len(set(pair)) == 2][:_MOST_EXPLAINED]
    if not pairs:
        return Story(asked.in_mind[:1]) if asked.in_mind else None
    ties = tuple(breeding.kinship(warren, *pair, most=MOST_TIES if len(pairs) == 1 else 1) for pair in pairs)
    if len(ties) == 1 and matched("how", words):
        return ties[0]
    return Reasons(ties, tuple(dict.fromkeys(one for pair in pairs for one in breeding.shared_blood(warren, *pair))))


def _pairs(asked: Asked, last: Answer | None, warren: Warren) -> Sequence[Sequence[RabbitId]]:
    """Those whose kinship lies behind the answer."""
    if isinstance(last, Kinship):
        return [(last.rabbit, last.other)]
    if isinstance(last, Inbreeding) and last.planned:
        return [last.rabbits]
    if isinstance(last, Inbreeding) or (isinstance(last, Listing) and last.inbreeding):
        return [warren.parents(one) for one in last.rabbits]
    if len(asked.subjects or asked.group) == 2 and not asked.whole:
        return [asked.subjects or asked.group]
    subjects = (asked.whole or asked).subjects
    return [(one, subjects[0]) for one in asked.found] if len(subjects) == 1 else []


def _relisted(words: str, asked: Asked, last: Answer | None, warren: Warren) -> Listing | None:
    if matched("count", words) or (matched("count_of", words) and not counts_the_warren(words)):
        return Listing(asked.found, counted=True)
    if matched("names", words):
        return replace(last, counted=False) if isinstance(last, Listing) else Listing(asked.found)
    if asked.among and matched("others", words):
        return Listing(tuple(warren.by_age(set(asked.among) - set(asked.found))))
    if matched("partner", words) and len(asked.subjects) == 1:
        kits = [kit for kit in asked.found if asked.subjects[0] in warren.parents(kit)]
        mates = {parent for kit in kits for parent in warren.parents(kit)} - set(asked.subjects)
        mates.update(set(asked.found).intersection(warren.mates(asked.subjects[0])))
        return Listing(tuple(warren.by_age(mates))) if mates else None
    return None

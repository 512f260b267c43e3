"""The player's own fiction: what they declare, what they answer when asked, and plain colour."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_assistant.narration import gazetteer, parties, retelling, statements
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import facet_of
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import intents, phrasing, stem, words
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.recognisers.answers import may_have_tried
from gm_assistant.narration.spelling import is_noise
from gm_assistant.text import fold
from gm_assistant.world.inquiries import HandedOver, Inquiry

_LASTING = ("declare.fact", "declare.backstory", "declare.prep", "declare.name")
_LONGEST_DEED = 10  # words
_SHORTEST_STATEMENT, _LONGEST_REMARK = 3, 6
_OPENERS = ("the", "a", "an", "some", "no", "it", "its", "there", "theres")  # of a sentence about the world
_NO_ANSWERS = ("assent", "thanks", "greeting", "resting", "grooming", "hopping", "stamping", "gesture")  # moods
_OF_ONESELF = re.compile(r"\b(?:i|im|ive|ill|id|me|my|we|our|us)\b")


def mood_of(line: Line) -> str:
    moods = intents("fiction")["moods"]
    return next((mood for mood in moods if phrasing("fiction", "moods", mood).search(line.folded)), "")


def handed_over(context: Context) -> Inquiry | None:
    """The question that the last reply put to the player."""
    last = next(context.past(), None)
    return next((event.inquiry for event in last.events if isinstance(event, HandedOver)), None) if last else None


def declared(line: Line) -> Iterator[Claim]:
    if not line.context.solo:
        return
    for passage, chance in line.passages(*_LASTING):
        yield claim_on(passage, chance, i.Declare(passage.detail("declare"), passage.words))
    if line.context.stage.place and statements.says("gadget", line.text):
        yield line.whole(i.Colour(mood="unrabbitly"), score=0.95)
    telling = not line.text.endswith("?") and '"' not in line.text and line.context.table.sheets
    kind = statements.thread_in(line.text) if telling else None
    if kind or (telling and line.context.stage.threads and statements.says("settled", line.text)):
        # Said to somebody, it is theirs to answer.
        yield line.whole(
            i.Declare("backstory", line.text), score=0.9 - 0.5 * line.chance("speak") * bool(line.context.scene.face)
        )


def answered(line: Line) -> Iterator[Claim]:
    inquiry = handed_over(line.context) if line.context.solo else None
    if inquiry is None or line.text.endswith("?") or facet_of(line.text)[0] not in ("", "when"):
        return
    if statements.says("shrug", line.text):
        yield line.whole(i.Ask("", inquiry=inquiry, insist=True))
    elif mood_of(line) not in _NO_ANSWERS:
        story = min(
            (p.chance(NONE, *_LASTING, "answer", "family", "chatter") for p in line.reading.passages), default=1
        )
        declare = i.Declare("answer", line.text, (statements.answering(line.context, line.text, inquiry),))
        yield line.whole(declare, score=0.3 + 0.9 * story if _OF_ONESELF.match(line.folded) else 0.6 + 0.6 * story)


def going_on(line: Line) -> Iterator[Claim]:
    """The way out is the way that was come in by, or the only one."""
    context, stage = line.context, line.context.stage
    if not (context.solo and stage.place):
        return
    if statements.says("going_on", line.text):
        yield line.whole(i.Go())
    elif statements.says("going_out", line.text) and "indoors" in context.scene.surroundings():
        ways = [place.name for place in context.scene.setting.neighbours(stage.place_name)]
        yield line.whole(i.Go(stage.came_from if stage.came_from in ways or not ways else ways[0]))


def pleasantry(line: Line) -> Iterator[Claim]:
    """With nobody by to thank, it is the GM who is thanked."""
    context = line.context
    if context.solo and mood_of(line) == "thanks" and parties.whoever(context).sort in ("anyone", "threat"):
        yield from [line.whole(i.Colour(mood="thanks"))] * (not context.kin.names_in(line.text))


def _is_a_sentence(line: Line) -> bool:
    """Rather than an order or a fragment: "rain falls softly", but not "count the steps"."""
    opening = line.folded.split()[:3]
    inflected = any(stem(word) != word for word in opening) and opening[1] not in words("determiners")
    return not statements.says("an_order", line.text) and (inflected or statements.says("a_verb", line.text))


def _colour(line: Line, tried: bool) -> i.Intent:
    """What is said of the world is taken up, though it may not last. What is felt or done is only answered."""
    context, mood, said = line.context, mood_of(line), line.folded.split()
    noise = is_noise(said)
    if tried or not (context.solo and context.stage.place):
        return i.Colour(tried, noise, mood)
    if not mood and statements.says("to_the_program", line.text):
        return i.Colour(mood="mistaken")
    if not mood and statements.says("a_remark", line.text) and len(said) <= _LONGEST_REMARK:
        return i.Colour(mood="remark")
    opening = context.kin.names_in(" ".join(said[:2]))
    own = bool(_OF_ONESELF.search(line.folded)) or bool(opening and opening[0] in context.table.sheets)
    of_oneself = own and (statements.says("a_trait", line.text) or statements.says("my_kin", line.text))
    long_enough = len(said) >= _SHORTEST_STATEMENT and not noise
    told = statements.statements_of(context, line.text, own=of_oneself) if long_enough else ()
    of_the_world = told and (
        fold(told[0].gist).partition(" ")[0] in _OPENERS
        or (not own and (opening or (_is_a_sentence(line) and (not mood or len(said) > _LONGEST_REMARK))))
    )
    weighty = any(one.person or "name" in one.fact.facets or one.doubt not in (None, "known") for one in told)
    if weighty or (told and (of_the_world or of_oneself) and mood not in ("memory", "dismay", "relief")):
        return i.Declare("scene", line.text, tuple(map(statements.in_passing, told)))
    deed = statements.says("a_deed", line.text) and len(said) <= _LONGEST_DEED
    musing = own and long_enough and not statements.says("an_order", line.text)
    fallback = "noise" if noise else "deed" if deed else "musing" if musing else "unfollowed"
    return i.Colour(
        tried, noise, mood or fallback, retelling.gist(retelling.turned(line.text)), told * (mood == "memory")
    )


def _beside_kinship(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """What is told of a family is story too, whether or not the records can hold it."""
    context, outcomes = line.context, [one.outcome for one in found if isinstance(one, i.Kinship) and not one.settles]
    asking = line.text.endswith("?") or facet_of(line.text)[0] or gazetteer.says("yes_or_no", line.text)
    if not (context.solo and context.stage.place) or len(outcomes) < len(found) or asking:
        return list(found)
    told = statements.statements_of(context, line.text)
    recorded = any(getattr(outcome, "events", ()) for outcome in outcomes)
    if any("leader" in one.fact.facets for one in told) or (
        told and not recorded and statements.says("far_kin", line.text)
    ):
        return [i.Declare("fact", line.text, told)]
    return [*found, *[i.Declare("kin", line.text, told)] * bool(told and recorded)]


def _is_for_the_gm(line: Line) -> bool:
    """Table talk that has an answer of its own."""
    return bool(mood_of(line)) or is_noise(line.folded.split())


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """A line's declarations as one, read whole. A line of which nothing else was made is colour."""
    context = line.context
    if not found or (context.solo and all(isinstance(one, i.Chatter) for one in found) and _is_for_the_gm(line)):
        return [_colour(line, may_have_tried(line))]
    declarations = [one for one in found if isinstance(one, i.Declare) and not one.statements]
    if not declarations:
        return _beside_kinship(found, line)
    said = line.text if len(declarations) == len(found) else ". ".join(one.words.rstrip(". ") for one in declarations)
    told = statements.statements_of(context, said, own=declarations[0].sort == "backstory")
    if len(found) == 1 and mood_of(line) == "memory" and not any(one.thread or one.person for one in told):
        return [i.Colour(mood="memory", statements=told)]
    whole = replace(declarations[0], words=said, statements=told)
    return [whole if one is declarations[0] else one for one in found if one not in declarations[1:]]

"""Questions about a pair: how they are related, and how inbred their kits would be."""

from collections.abc import Iterator, Sequence

from gm_assistant.narration.family.answers import Inbreeding, Kinship, SafeMates, Verdict
from gm_assistant.narration.family.nodes import Node, NotFollowedError, RefusedError, as_noun
from gm_assistant.narration.family.selecting import Selector
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.warren import relatives
from gm_assistant.warren.events import SIBLING_TIES, UNLINKED_KIN
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.inbreeding import inbreeding, litter_inbreeding
from gm_assistant.warren.kinship import MOST_TIES, blood_ties
from gm_assistant.warren.terms import sexed, tie_term

_NEXT_BEST = 3
_MATES_TRIED = 3


def two(select: Selector, phrases: Sequence[Node]) -> tuple[RabbitId, RabbitId]:
    found: list[RabbitId] = []
    for phrase in (item for each in phrases for item in (each.all("item") if each.tag == "group" else [each])):
        if not (rabbits := select.rabbits(phrase, "couple")):
            raise RefusedError(f"The records do not show {select.names.sentence.text(phrase)}.")
        found += rabbits
    if len(found) != 2:
        raise NotFollowedError(f"That needs just two rabbits, not {listing(map(select.warren.name, found[:6]))}.")
    if found[0] == found[1]:
        raise RefusedError(f"Both of those are {select.warren.name(found[0])}.")
    return found[0], found[1]


def kinship(warren: Warren, rabbit: RabbitId, other: RabbitId, most: int = MOST_TIES) -> Kinship:
    sex = warren.rabbit(rabbit).sex
    told = [tie for tie in warren.ties(other) if tie.other == rabbit and tie.kind not in (*SIBLING_TIES, *UNLINKED_KIN)]
    otherwise = [("former " if tie.ended else "") + tie_term(tie.kind, sex) for tie in told]
    if rabbit in relatives.fostered(warren, other, (1, 1)):
        otherwise.append(tie_term("foster-sibling", sex))
    unlinked = tuple(
        tie_term(kind, sex)
        for kind in UNLINKED_KIN
        if rabbit in relatives.told_kin(warren, other, kind) and not relatives.is_by_blood(warren, other, rabbit, kind)
    )
    if rabbit in warren.co_parents(other) and all(tie.kind != "mate" for tie in told):
        otherwise.append("co-parent" if relatives.records_mates(warren) else "mate")
    otherwise = sorted(dict.fromkeys(otherwise), key=lambda term: term != "mate")[: MOST_TIES - 1]
    blood = blood_ties(warren, rabbit, other, max(most - len(otherwise), 1))
    if not (blood or unlinked) and {"mate", "co-parent"}.isdisjoint(otherwise):
        otherwise = list(dict.fromkeys([*_by_mating(warren, rabbit, other), *otherwise]))[:MOST_TIES]
    return Kinship(rabbit, other, tuple(blood), tuple(otherwise), unlinked)


def _by_mating(warren: Warren, rabbit: RabbitId, other: RabbitId) -> Iterator[str]:
    sex = warren.rabbit(rabbit).sex
    parent = sexed(sex, "mother", "father", "parent")
    kit = sexed(sex, "daughter", "son", "kit")
    sibling = sexed(sex, "sister", "brother", "sibling")
    mate_of_kin = {(0, 1): f"step{parent}", (1, 0): f"{kit}-in-law", (1, 1): f"{sibling}-in-law"}
    kin_of_mate = {(0, 1): f"{parent}-in-law", (1, 0): f"step{kit}", (1, 1): f"{sibling}-in-law"}
    found = []
    for mate in warren.mates(rabbit)[-_MATES_TRIED:]:
        for tie in blood_ties(warren, mate, other, 1):
            steps = (len(tie.line), len(tie.other_line))
            found.append((sum(steps), mate_of_kin.get(steps, f"{tie.term}'s mate")))
    for mate in warren.mates(other)[-_MATES_TRIED:]:
        for tie in blood_ties(warren, rabbit, mate, 1):
            steps = (len(tie.line), len(tie.other_line))
            found.append((sum(steps), kin_of_mate.get(steps, f"mate's {tie.term}")))
    return (term for _, term in sorted(found)[:2])


def planned(warren: Warren, rabbit: RabbitId, other: RabbitId) -> Inbreeding:
    figure = litter_inbreeding(warren, [(rabbit, other)])[rabbit, other]
    tie = kinship(warren, rabbit, other, most=1)
    return Inbreeding((rabbit, other), (figure,), planned=True, shared=shared_blood(warren, rabbit, other), kinship=tie)


def shared_blood(warren: Warren, rabbit: RabbitId, other: RabbitId) -> tuple[RabbitId, ...]:
    """The nearest ancestors that they have in common, of whom either may be one."""
    common = (warren.ancestors(rabbit) | {rabbit}) & (warren.ancestors(other) | {other})
    return tuple(warren.by_age(common - relatives.above(warren, common, 1)))


def inbreeding_asked(select: Selector, question: Node) -> Inbreeding | Verdict:
    answer = _inbreeding(select, question)
    whether = question.has("whether") and select.names.sentence.words[question.start].key not in ("what", "how")
    return Verdict(all(answer.figures), answer) if whether else answer


def _inbreeding(select: Selector, question: Node) -> Inbreeding:
    phrases = question.all("who")
    noun = as_noun(phrases[0])
    if len(phrases) == 1 and noun.tag == "noun" and noun.has("head") and select.relations(noun)[0].offspring:
        born = [what for where in noun.all("where") for what in where.all("what") if what.has("born", "sire", "dam")]
        if len(born) == len(noun.all("where")) == 1:
            noun = noun._replace(slots=noun.without("where", "head").slots + born[0].slots)
        parents = noun.all("of", "with", "sire", "dam")
        if len(parents) == 2 or (parents and parents[0].tag in ("group", "they")):
            noun.only("head", "of", "with", "sire", "dam", "definite", "indefinite", "between", "any", "born", "by")
            return planned(select.warren, *two(select, parents))
    elif len(phrases) == 2 or question.has("planned") or (noun.tag == "group" and not question.has("each")):
        return planned(select.warren, *two(select, phrases))
    if question.has("planned") or (noun.tag == "noun" and not noun.has("of", "trait", "among")):
        raise NotFollowedError
    if not (rabbits := select.rabbits(noun)):
        raise RefusedError(f"The records do not show {select.names.sentence.text(phrases[0])}.")
    return Inbreeding(tuple(rabbits), tuple(inbreeding(select.warren, rabbits).values()))


def safe_pair(warren: Warren, rabbit: RabbitId, other: RabbitId) -> Verdict:
    for one in (rabbit, other):
        if not warren.rabbit(one).alive:
            raise RefusedError(f"{warren.name(one)} is dead.")
    if (sex := warren.rabbit(rabbit).sex) and sex == warren.rabbit(other).sex:
        raise RefusedError(f"{warren.name(rabbit)} and {warren.name(other)} are both {sex}s, so would have no kits.")
    return Verdict(other not in relatives.relatives(warren, rabbit), planned(warren, rabbit, other))


def safe_mates(warren: Warren, rabbit: RabbitId, field: Sequence[RabbitId]) -> SafeMates:
    sex = warren.rabbit(rabbit).sex
    if not sex:
        raise RefusedError(f"First tell me whether {warren.name(rabbit)} is a doe or a buck.")
    records = (warren.rabbit(one) for one in field if warren.life(one).departed is None)
    suitors = [one.id for one in records if one.alive and not one.kit and one.sex not in (sex, None)]
    kin = relatives.relatives(warren, rabbit)
    if unrelated := tuple(one for one in suitors if one not in kin):
        return SafeMates(rabbit, unrelated)
    figures = litter_inbreeding(warren, [(rabbit, one) for one in suitors])
    least = sorted(((one, figures[rabbit, one]) for one in suitors), key=lambda each: each[1])
    return SafeMates(rabbit, (), tuple(least[:_NEXT_BEST]))

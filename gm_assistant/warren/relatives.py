"""Who stands in a named relation to a rabbit."""

from collections.abc import Collection, Iterable
from itertools import zip_longest
from typing import Literal

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren import dates, details
from gm_assistant.warren.events import TieKind
from gm_assistant.warren.graph import Warren

Rabbits = set[RabbitId]
Lineage = Literal["ancestor", "descendant", "relative"]
# How far up, and down again, each kind of tie would go if its link were known.
TOLD_STEPS: dict[TieKind, tuple[int, int]] = {
    "grandparent": (2, 0),
    "grandkit": (0, 2),
    "aunt-or-uncle": (2, 1),
    "niece-or-nephew": (1, 2),
    "cousin": (2, 2),
}
NEAR_KIN = {(1, 0): "parent", (0, 1): "kit", (1, 1): "sibling"}

_LITTERS_SAMPLED = 30
_FEWEST_MATES = 4


def above(warren: Warren, rabbits: Iterable[RabbitId], generations: int) -> Rabbits:
    level = set(rabbits)
    for _ in range(generations):
        level = set().union(*map(warren.pedigree.predecessors, level))
    return level


def below(warren: Warren, rabbits: Iterable[RabbitId], generations: int) -> Rabbits:
    level = set(rabbits)
    for _ in range(generations):
        level = set().union(*map(warren.pedigree.successors, level))
    return level


def blood(warren: Warren, rabbit: RabbitId, up: int, down: int, half: bool | None = None) -> Rabbits:
    """Those reached by going `up` to a shared ancestor and `down` again, less those who meet sooner on that way.

    Aunts and uncles are (2, 1), and first cousins (2, 2). `half` keeps only half kin, or only full kin.
    """
    if not up or not down:
        return below(warren, above(warren, [rabbit], up), down)
    nearer = blood(warren, rabbit, max(up - down, 0), max(down - up, 0))
    for steps in range(min(up, down) - 1, 0, -1):
        nearer |= _through_siblings(warren, rabbit, up - steps, down - steps, None)
    return _through_siblings(warren, rabbit, up, down, half) - nearer - {rabbit}


def _through_siblings(warren: Warren, rabbit: RabbitId, up: int, down: int, half: bool | None) -> Rabbits:
    siblings: Rabbits = set()
    for elder in above(warren, [rabbit], up - 1):
        found = warren.sibling_set(elder)
        siblings |= found if half is None else {one for one in found if half == warren.half_siblings(elder, one)}
    return below(warren, siblings, down - 1)


def told_kin(warren: Warren, rabbit: RabbitId, kind: TieKind) -> Rabbits:
    """Unlinked blood kin. What holds through a parent holds for full siblings too."""
    up, down = TOLD_STEPS[kind]
    found = [other for one in (warren.brood(rabbit) if up == 2 else [rabbit]) for other in warren.tied(one, kind)]
    return set(warren.brood(*found) if down == 2 else found) - {rabbit}


def is_by_blood(warren: Warren, rabbit: RabbitId, other: RabbitId, kind: TieKind) -> bool:
    """Whether recorded parents already make `other` such kin to `rabbit`."""
    return kind in TOLD_STEPS and other in blood(warren, rabbit, *TOLD_STEPS[kind])


def tied_as(warren: Warren, rabbit: RabbitId, prefix: str, steps: tuple[int, int]) -> Rabbits:
    """Those told to be its foster or step parents, kits or siblings."""
    kind = f"{prefix}-{NEAR_KIN.get(steps)}"
    return {tie.other for tie in warren.ties(rabbit) if tie.kind == kind and tie.ended is None}


def fostered(warren: Warren, rabbit: RabbitId, steps: tuple[int, int]) -> Rabbits:
    """Foster kin. Kits who have a parent in common, by blood or by fostering, are at least foster siblings."""
    found = tied_as(warren, rabbit, "foster", steps)
    if steps == (1, 1):
        for parent in (*warren.parents(rabbit), *warren.tied(rabbit, "foster-parent")):
            found.update(warren.tied(parent, "foster-kit"), warren.children(parent))
        found -= warren.sibling_set(rabbit)
    return found - {rabbit}


def relatives(warren: Warren, rabbit: RabbitId) -> Rabbits:
    """All blood kin."""
    line = warren.ancestors(rabbit) | {rabbit}
    line.update(*(warren.brood(one) for one in list(line) if not any(warren.pedigree.predecessors(one))))
    loose = [
        warren.loose_siblings(one) for one in warren.with_loose_siblings() if not line.isdisjoint(warren.brood(one))
    ]
    line.update(*(warren.brood(*each) for each in loose))
    told = (one for kind in TOLD_STEPS for one in told_kin(warren, rabbit, kind))
    line.update(one for elder in list(line) if warren.ties(elder) for one in _told_elders(warren, elder))
    found = line | warren.descendants(*line)
    found.update(told, *(warren.tied(one, "grandkit") for one in line))
    return found - {rabbit}


def _told_elders(warren: Warren, rabbit: RabbitId) -> Rabbits:
    kinds: tuple[TieKind, ...] = ("grandparent", "aunt-or-uncle", "cousin")
    return {one for kind in kinds for one in warren.tied(rabbit, kind)}


def nearest(warren: Warren, ancestors: Rabbits, rabbits: Collection[RabbitId]) -> Rabbits:
    """Those of the ancestors with the fewest generations, all told, between them and the rabbits."""
    distance = dict.fromkeys(ancestors, 0)
    for rabbit in rabbits:
        level, seen, generations = {rabbit}, {rabbit}, 0
        while level:
            for ancestor in level & ancestors:
                distance[ancestor] += generations
            level = above(warren, level, 1) - seen
            seen |= level
            generations += 1
    least = min(distance.values(), default=0)
    return {ancestor for ancestor in ancestors if distance[ancestor] == least}


def partners(warren: Warren, rabbit: RabbitId, kind: TieKind, chapter: int | None = None) -> list[RabbitId]:
    """Ties in force now, or at any time in a chapter, the latest last. Its own choices come before others' of it."""
    ties = [tie for tie in warren.ties(rabbit) if tie.kind == kind]
    if chapter is None:
        ties = [tie for tie in ties if tie.ended is None]
    else:
        one_at_a_time = kind in ("mate", "best-friend")
        replaced = [later.chapter if one_at_a_time else None for later in ties[1:]]
        ends = (tie.ended or end or chapter for tie, end in zip_longest(ties, replaced))
        ties = [tie for tie, end in zip(ties, ends, strict=True) if tie.chapter <= chapter <= end]
    return [tie.other for tie in ties if tie.own] or [tie.other for tie in ties]


def records_mates(warren: Warren) -> bool:
    """Whether most parents are recorded as mates. Where they are, two who only had kits together are not mates."""
    latest = {tuple(warren.parents(kit)) for litter in warren.litters()[-_LITTERS_SAMPLED:] for kit in litter.kits[:1]}
    pairs = [pair for pair in latest if len(pair) == 2]
    told = sum(any(tie.kind == "mate" and tie.other == two for tie in warren.ties(one)) for one, two in pairs)
    return told >= max(_FEWEST_MATES, len(pairs) * 2 / 3)


def lineage_sizes(warren: Warren, lineage: Lineage, counted: Collection[RabbitId]) -> dict[RabbitId, int]:
    """How many of the `counted` each rabbit has as such kin, for the whole warren at once, with sets as bits."""
    order = list(warren.generations(warren.everyone()))
    place = {rabbit: index for index, rabbit in enumerate(counted)}

    def bit(rabbit: RabbitId) -> int:
        return 1 << place[rabbit] if rabbit in place else 0

    kin = {rabbit: bit(rabbit) for rabbit in order}
    if lineage != "ancestor":
        for rabbit in reversed(order):
            for kit in warren.pedigree.successors(rabbit):
                kin[rabbit] |= kin[kit]
    if lineage == "relative":
        descent = dict(kin)
        for rabbit in order:
            for sibling in (*warren.brood(rabbit), *warren.loose_siblings(rabbit)):
                kin[rabbit] |= descent[sibling]
    if lineage != "descendant":
        for rabbit in order:
            for parent in warren.pedigree.predecessors(rabbit):
                kin[rabbit] |= kin[parent]
    return {rabbit: bits.bit_count() - (rabbit in place) for rabbit, bits in kin.items()}


def born_after_another(warren: Warren, rabbits: Rabbits, reverse: bool = False) -> Rabbits:
    """Those younger than another of the rabbits (older, in `reverse`), by descent, date, litter or chapter."""
    found = rabbits & (warren.ancestors(*rabbits) if reverse else warren.descendants(*rabbits))
    dated = rabbits.intersection(warren.noted(details.BORN))
    spans = {one: span for one in dated if (span := dates.span(details.detail(warren, one, details.BORN)))}
    if spans:
        first, last = min(end for _, end in spans.values()), max(start for start, _ in spans.values())
        found.update(one for one, (start, end) in spans.items() if (end < last if reverse else start > first))
    for parent in above(warren, rabbits, 1):
        litters = [litter.kits for litter in warren.litters(parent) if not rabbits.isdisjoint(litter.kits)]
        found.update(*(rabbits.intersection(kits) for kits in (litters[:-1] if reverse else litters[1:])))
    entered = {rabbit: warren.life(rabbit).entered for rabbit in rabbits}
    born = {rabbit: chapter for rabbit, chapter in entered.items() if warren.litter(rabbit)}
    if reverse:
        latest = max(born.values(), default=0)
        return found | {rabbit for rabbit, chapter in entered.items() if chapter < latest}
    earliest = min(entered.values(), default=0)
    return found | {rabbit for rabbit, chapter in born.items() if chapter > earliest}

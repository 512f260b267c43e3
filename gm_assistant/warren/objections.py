"""Why an event cannot be true of a warren, in a player's words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from gm_assistant.rules import lineage
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex, WarrenEvent
from gm_assistant.text import MAX_NAME, fold, listing
from gm_assistant.warren import events, merging
from gm_assistant.warren.terms import sexed, tie_term

if TYPE_CHECKING:
    from gm_assistant.warren.graph import Warren

_RABBIT_FIELDS = ("rabbit", "mother", "father", "parent", "mate", "other", "doe", "buck", "killer", "into")


def objection(warren: Warren, event: WarrenEvent) -> str | None:
    if isinstance(event, lineage.RabbitAdded):
        return f"{event.name} is already recorded." if event.rabbit in warren else _name(event.name)
    rabbits = [*_single_rabbits(event), *getattr(event, "kits", ()), *getattr(event, "rabbits", ())]
    if any(rabbit not in warren for rabbit in rabbits):
        return "That rabbit is no longer in the warren's records."
    match event:
        case lineage.Renamed(_, name) | events.AliasAdded(_, name):
            return _name(name)
        case events.RabbitsMerged(rabbit, into):
            return merging.contradiction(warren, rabbit, into)
        case lineage.SexSet(rabbit, sex):
            return _sex(warren, rabbit, sex)
        case lineage.LitterBorn(_, kits, mother, father):
            parents = [parent for parent in (mother, father) if parent]
            if mother and mother == father:
                return f"{warren.name(mother)} cannot be both mother and father."
            return _role(warren, mother, "doe") or _role(warren, father, "buck") or _brood(warren, kits, parents)
        case lineage.LittermatesFound(_, kits):
            return _brood(warren, kits)
        case events.ParentSet(rabbit, parent):
            return _brood(warren, [rabbit], [parent])
        case lineage.Conceived(doe, buck):
            return _role(warren, doe, "doe") or _role(warren, buck, "buck")
        case lineage.Mated(rabbit, other) | lineage.Bonded(rabbit, other) | events.TieMade(rabbit, other) if (
            rabbit == other
        ):
            return f"That takes two rabbits, and both of these are {warren.name(rabbit)}."
        case events.TieMade(rabbit, other, "sibling"):
            return _brood(warren, [rabbit, other])
        case events.TieMade(rabbit, other, kind) if kind in events.LOOSE_SIBLINGS:
            return _loose_siblings(warren, rabbit, other, half=kind == "half-sibling")
        case events.TieMade(rabbit, other, kind) if kind in (*events.UNLINKED_KIN, *events.FOSTER_AND_STEP):
            return _told_kin(warren, rabbit, other, kind)
        case lineage.Died(rabbit, _, killer) if rabbit == killer:
            return f"{warren.name(rabbit)} cannot be both the killer and the killed."
        case events.LitterNumbered(rabbit) if not warren.litter(rabbit):
            return f"{warren.name(rabbit)}'s litter is not recorded."
        case events.RabbitRemoved(rabbit) if warren.rabbit(rabbit).played:
            return f"{warren.name(rabbit)} is a player's rabbit, so stays in the records."
    return None


def _single_rabbits(event: WarrenEvent) -> Iterator[RabbitId]:
    return filter(None, (getattr(event, field, None) for field in _RABBIT_FIELDS))


def _name(name: str) -> str | None:
    if not fold(name):
        return "A name needs at least one letter or digit."
    return f"A name can have at most {MAX_NAME} characters." if len(name) > MAX_NAME else None


def _role(warren: Warren, parent: RabbitId | None, sex: Sex) -> str | None:
    if parent and (known := warren.rabbit(parent).sex) not in (None, sex):
        return f"{warren.name(parent)} is a {known}, so cannot be a {sexed(sex, 'mother', 'father', 'parent')}."
    return None


def _sex(warren: Warren, rabbit: RabbitId, sex: Sex) -> str | None:
    for mate in warren.co_parents(rabbit):
        if warren.rabbit(mate).sex == sex:
            return f"{warren.name(rabbit)} cannot be a {sex}, having had kits with {warren.name(mate)}, a {sex}."
    return None


def _brood(warren: Warren, kits: Sequence[RabbitId], new_parents: Sequence[RabbitId] = ()) -> str | None:
    brood = warren.brood(*kits)
    known = {parent: kit for kit in reversed(brood) for parent in warren.parents(kit)}
    parents = list(dict.fromkeys([*known, *new_parents]))
    return _loop(warren, brood, parents) or _surplus(warren, known, parents) or _told_half(warren, brood)


def _loop(warren: Warren, brood: Sequence[RabbitId], parents: Sequence[RabbitId]) -> str | None:
    below = warren.descendants(*brood)
    for parent in parents:
        name = warren.name(parent)
        if parent in brood:
            others = [warren.name(kit) for kit in brood if kit != parent]
            whose = f"both a parent and a sibling of {listing(others)}" if others else f"{name}'s own parent"
            return f"{name} cannot be {whose}: that would be a loop of ancestry."
        if parent in below:
            kit = next(kit for kit in brood if parent in warren.descendants(kit))
            tie = f"{name} is {warren.name(kit)}'s {warren.close_kinship(parent, kit)}"
            return f"{tie}, so cannot also be {warren.name(kit)}'s parent: that would be a loop of ancestry."
    return None


def _surplus(warren: Warren, known: dict[RabbitId, RabbitId], parents: Sequence[RabbitId]) -> str | None:
    for sex, role in (("doe", "mother"), ("buck", "father")):
        rivals = [parent for parent in parents if warren.rabbit(parent).sex == sex]
        if len(rivals) < 2:
            continue
        first, second = (warren.name(parent) for parent in rivals[:2])
        if rivals[0] not in known:
            return f"{first} and {second} are both {sex}s, so cannot have kits together."
        has = f"{warren.name(known[rivals[0]])}'s {role} is"
        if rivals[1] in known:
            return (
                f"{has} {first}, but {warren.name(known[rivals[1]])}'s is {second}, so they cannot share both parents."
            )
        return f"{has} already {first}, so {second} cannot be a second {role}."
    if len(parents) > 2:
        kit = warren.name(next(iter(known.values())))
        return f"{kit} would have more than two parents: {listing(map(warren.name, parents))}."
    if len(parents) == 2 and _must_share_a_sex(warren, *parents):
        return f"{listing(map(warren.name, parents))} must be of one sex, going by their other kits' parents."
    return None


def _must_share_a_sex(warren: Warren, rabbit: RabbitId, other: RabbitId) -> bool:
    """Whether a chain of an even number of matings joins two rabbits of unknown sex."""
    if warren.rabbit(rabbit).sex or warren.rabbit(other).sex:
        return False
    same = {rabbit: True}
    waiting = [rabbit]
    for one in waiting:
        for mate in warren.co_parents(one):
            if mate not in same:
                same[mate] = not same[one]
                waiting.append(mate)
    return same.get(other, False)


def _told_half(warren: Warren, brood: Sequence[RabbitId]) -> str | None:
    for kit in brood:
        for other in warren.tied(kit, "half-sibling"):
            if other in brood:
                return f"{warren.name(kit)} and {warren.name(other)} are half-siblings, so cannot share both parents."
    return None


def _loose_siblings(warren: Warren, rabbit: RabbitId, other: RabbitId, *, half: bool) -> str | None:
    both = f"{warren.name(rabbit)} and {warren.name(other)}"
    if half and warren.full_siblings(rabbit, other):
        return f"{both} are full siblings."
    if len({*warren.parents(rabbit), *warren.parents(other)}) == 4:
        return f"{both} have no parent in common."
    return None


def _told_kin(warren: Warren, rabbit: RabbitId, other: RabbitId, kind: events.TieKind) -> str | None:
    """Inbred rabbits are kin in many ways at once, so only what can never be is refused."""
    if kind in events.JUNIOR_OF.values():
        rabbit, other, kind = other, rabbit, events.CONVERSE[kind]
    known = None
    if kind in events.JUNIOR_OF and rabbit in warren.tied(other, kind):
        known = tie_term(events.JUNIOR_OF[kind], warren.rabbit(other).sex)
    elif (kind == "grandparent" and (warren.generations_above(rabbit, other) or other in warren.brood(rabbit))) or (
        kind == "step-parent" and other in warren.parents(rabbit)
    ):
        known = warren.close_kinship(other, rabbit)
    role = tie_term(kind, warren.rabbit(other).sex)
    return known and f"{warren.name(other)} is {warren.name(rabbit)}'s {known}, so cannot also be the {role}."

"""Two records of one rabbit become one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gm_assistant.rules import lineage
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.warren import events

if TYPE_CHECKING:
    from gm_assistant.warren.graph import Warren


def steps(warren: Warren, rabbit: RabbitId, into: RabbitId) -> list[WarrenEvent]:
    """The plain events that a merge comes to. The litter is joined first, or it might go with its only kit."""
    litter = warren.litter(rabbit)
    return [
        *([lineage.LittermatesFound(litter.id, (into, rabbit))] if litter else []),
        events.RabbitRemoved(rabbit),
        *_life(warren, rabbit, into),
        *(events.ParentSet(into, parent) for parent in warren.parents(rabbit)),
        *(events.ParentSet(kit, into) for kit in warren.children(rabbit)),
        *_ties(warren, rabbit, into),
        *_notes(warren, rabbit, into),
    ]


def _life(warren: Warren, rabbit: RabbitId, into: RabbitId) -> Iterator[WarrenEvent]:
    record, life, kept = warren.rabbit(rabbit), warren.life(rabbit), warren.life(into)
    if record.sex:
        yield lineage.SexSet(into, record.sex)
    if life.entered < kept.entered:
        yield events.MilestoneDated(into, "entered", life.entered)
    if life.arrived and kept.departed is None:
        yield events.JoinedWarren(into, kept.origin or life.origin)
    if life.departed and not kept.departed:
        yield from (events.LeftWarren(into), events.MilestoneDated(into, "departed", life.departed))
    if life.died:
        killer = kept.killer or life.killer
        yield lineage.Died(into, kept.cause or life.cause, killer if killer and killer in warren else None)
        yield events.MilestoneDated(into, "died", kept.died or life.died)
    yield from (lineage.Died(victim, warren.life(victim).cause, into) for victim in warren.victims(rabbit))
    yield from (lineage.Conceived(into, each.buck) for each in warren.pregnancies() if each.doe == rabbit)


def _ties(warren: Warren, rabbit: RabbitId, into: RabbitId) -> Iterator[WarrenEvent]:
    held = {(tie.other, tie.kind) for tie in warren.ties(into)}
    for tie in warren.ties(rabbit):
        if tie.other != into and (tie.other, tie.kind) not in held:
            yield events.TieMade(into, tie.other, tie.kind)
            if tie.ended:
                yield events.TieEnded(into, tie.other, tie.kind)
    if (bond := warren.bond(rabbit)) and bond.other != into and bond.other in warren and not warren.bond(into):
        yield lineage.Bonded(into, bond.other, bond.kind)
    for other in dict.fromkeys([*(tie.other for tie in warren.ties(rabbit)), *warren.littermates(rabbit)]):
        if other != into and (bond := warren.bond(other)) and bond.other == rabbit:
            yield lineage.Bonded(other, into, bond.kind)


def _notes(warren: Warren, rabbit: RabbitId, into: RabbitId) -> Iterator[WarrenEvent]:
    """On any one topic, what is said of the kept rabbit stands. Plain notes add up."""
    yield from (events.AliasAdded(into, name) for name in warren.all_names(rabbit))
    for note in warren.all_notes(rabbit):
        kept = warren.notes(into, note.topic)
        if note.text and note.text not in kept and (note.topic == "note" or not kept):
            yield lineage.Noted(into, note.topic, note.text)


def contradiction(warren: Warren, rabbit: RabbitId, into: RabbitId) -> str | None:
    if rabbit == into:
        return f"That takes two records, and both of these are {warren.name(rabbit)}."
    cause = _differences(warren, rabbit, into) or _first_objection(warren, steps(warren, rabbit, into))
    return cause and f"{warren.name(rabbit)} and {warren.name(into)} cannot be one rabbit. {cause}"


def _differences(warren: Warren, rabbit: RabbitId, into: RabbitId) -> str | None:
    one, other = warren.rabbit(rabbit), warren.rabbit(into)
    if one.sex and other.sex and one.sex != other.sex:
        return f"{one.name} is a {one.sex}, and {other.name} is a {other.sex}."
    if warren.generations_above(rabbit, into) or warren.generations_above(into, rabbit):
        return f"{one.name} is {other.name}'s {warren.close_kinship(rabbit, into)}."
    if into in warren.co_parents(rabbit):
        return "They have had kits together."
    killers = [warren.life(each).killer for each in (rabbit, into)]
    if rabbit in killers or into in killers:
        return "One killed the other."
    if all(killers) and killers[0] != killers[1]:
        return "They had different killers."
    if other.played and other.alive and not one.alive:
        return f"{one.name} is dead, and {other.name} is in play."
    return None


def _first_objection(warren: Warren, planned: list[WarrenEvent]) -> str | None:
    mark = warren.mark()
    try:
        for event in planned:
            if objection := warren.objection(event):
                return objection
            warren.apply(event)
        return None
    finally:
        warren.rewind(mark)

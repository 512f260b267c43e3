"""Resolving the end of the story again, after a correction or late Help."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from gm_assistant.game.history.timeline import Record, Timeline
from gm_assistant.game.state import State
from gm_assistant.gm.play import GmPlay
from gm_assistant.rules.base import Event
from gm_assistant.rules.dice import Dice
from gm_assistant.rules.lineage import RabbitAdded, WarrenEvent
from gm_assistant.rules.play import Moment, Refused
from gm_assistant.rules.sheet import Aid
from gm_assistant.rules.table_events import Aided, Rolled, position_of
from gm_assistant.world.events import CardDrawn

_PASSES = 3


@dataclass(frozen=True)
class Revision:
    """A change to the past: turns with other inputs, and rolls (by key) with other dice."""

    edited: Sequence[Record] = ()
    dice: Mapping[str, Dice] = field(default_factory=dict)
    withdrawn: tuple[str, ...] = ()  # the lines that /x takes back


@dataclass(frozen=True)
class Mended:
    before: Record
    after: Record
    refusals: Sequence[Refused]


def late_aids(events: Sequence[Event]) -> Iterator[tuple[Rolled, Aided]]:
    """Each Help or Hinder that changes a roll already made, with the helper's own roll."""
    own: dict[str, Rolled] = {}
    for event in events:
        if isinstance(event, Rolled):
            own[event.rabbit] = event
        elif isinstance(event, Aided) and event.roll and event.aid.matters:
            yield own[event.aid.helper], event


def _earliest_aided(records: Sequence[Record], start: int) -> int:
    return min([start, *(position_of(aided.roll) for record in records for _, aided in late_aids(record.events))])


def _window(timeline: Timeline, revision: Revision, latest: Record) -> list[Record]:
    """Everything from the first turn touched, reaching back to any roll that those turns aid."""
    edited = {record.position: record for record in revision.edited}
    start = _earliest_aided([latest], min([latest.position, *edited, *map(position_of, revision.dice)]))
    while True:
        saved = {entry.position: Record.of(entry) for entry in timeline.log.changes(start)}
        records = [record for _, record in sorted((saved | edited).items())]
        if (earlier := _earliest_aided(records, start)) == start:
            return [*records, latest]
        start = earlier


def _aids(records: Sequence[Record]) -> tuple[dict[str, list[Aid]], dict[str, Rolled]]:
    aids, standing = defaultdict(list), {}
    for own, aided in (late for record in records for late in late_aids(record.events)):
        aids[aided.roll].append(aided.aid)
        standing[own.key] = own
    return aids, standing


def _spoken_for(records: Sequence[Record]) -> set[str]:
    events = [event for record in records for event in record.events]
    return {e.card for e in events if isinstance(e, CardDrawn)} | {e.name for e in events if isinstance(e, RabbitAdded)}


def _lineage(record: Record) -> list[Event]:
    return [event for event in record.events if isinstance(event, WarrenEvent)]


def _resolve(timeline: Timeline, record: Record, decided: Moment) -> Mended:
    moment = replace(decided, position=record.position, seed=record.seed, before=record.events)
    play = GmPlay(timeline.world, moment, timeline.log.editions.at(record.position))
    for given in record.inputs:
        play.take(given)
    return Mended(record, replace(record, events=play.events), play.refusals)


def _go_over(timeline: Timeline, window: Sequence[Record], touched: Collection[int], decided: Moment) -> list[Mended]:
    """A turn that is not touched, and finds the world as it first did, stands exactly as it was saved."""
    timeline.rewind_before(window[0].position)
    world, mended = timeline.world, []
    as_it_was, same_warren = world.state, True
    for record in window:
        if record.position not in touched and same_warren and world.state == as_it_was:
            for event in record.events:
                world.apply(event)
            mended.append(Mended(record, record, ()))
            as_it_was = world.state
        else:
            mended.append(_resolve(timeline, record, decided))
            as_it_was = reduce(State.after, record.events, as_it_was)
            same_warren = same_warren and _lineage(mended[-1].after) == _lineage(record)
    return mended


def mend(timeline: Timeline, revision: Revision, latest: Record) -> list[Mended]:
    """Leaves the world as the new story has it, unsaved. `latest`, the turn in hand, comes last."""
    window = _window(timeline, revision, latest)
    rolls = (event for record in window for event in record.events if isinstance(event, Rolled))
    dice = {rolled.key: rolled.thrown for rolled in rolls if rolled.thrown and rolled.because != "Fertile"}
    touched = {*(record.position for record in revision.edited), *map(position_of, revision.dice)}
    saved_aids, spoken_for = _aids(window[:-1])[0], _spoken_for(window)
    aids, standing = _aids([record for record in window if record.position not in touched])
    # Help comes after the roll that it changes, so a pass can find aids that only the next can apply.
    for _ in range(_PASSES):
        aided = {position_of(roll) for roll in (*aids, *saved_aids) if aids.get(roll) != saved_aids.get(roll)}
        decided = Moment(0, 0, {**dice, **revision.dice}, aids, standing, spoken_for=spoken_for)
        mended = _go_over(timeline, window, touched | aided, decided)
        applied, (aids, standing) = aids, _aids([each.after for each in mended])
        if aids == applied:
            break
    return mended

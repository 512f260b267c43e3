"""Resolving the end of the story again, after a correction or late Help."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gm_assistant.game.history.timeline import Record, Timeline
from gm_assistant.gm.play import GmPlay
from gm_assistant.rules.base import Event
from gm_assistant.rules.dice import Dice
from gm_assistant.rules.play import Moment, Refused
from gm_assistant.rules.sheet import Aid
from gm_assistant.rules.table_events import Aided, Rolled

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


def position_of(roll: str) -> int:
    return int(roll.partition(":")[0])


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


def mend(timeline: Timeline, revision: Revision, latest: Record) -> list[Mended]:
    """Leaves the world as the new story has it, unsaved. `latest`, the turn in hand, comes last."""
    window = _window(timeline, revision, latest)
    rolls = (event for record in window for event in record.events if isinstance(event, Rolled))
    dice = {rolled.key: rolled.thrown for rolled in rolls if rolled.thrown and rolled.because != "Fertile"}
    touched = {*(record.position for record in revision.edited), *map(position_of, revision.dice)}
    aids, standing = _aids([record for record in window if record.position not in touched])
    # Help comes after the roll that it changes, so a pass can find aids that only the next can apply.
    for _ in range(_PASSES):
        timeline.rewind_before(window[0].position)
        mended = []
        for record in window:
            play = GmPlay(
                timeline.world, Moment(record.position, record.seed, {**dice, **revision.dice}, aids, standing)
            )
            for given in record.inputs:
                play.take(given)
            mended.append(Mended(record, replace(record, events=play.events), play.refusals))
        applied, (aids, standing) = aids, _aids([each.after for each in mended])
        if aids == applied:
            break
    return mended

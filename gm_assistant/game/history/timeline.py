"""Keeping the world in step with the log, at a cost that does not grow with the campaign."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from gm_assistant.campaign.log import END, Entry, Kind, Log
from gm_assistant.game.history import codec
from gm_assistant.game.state import State, World
from gm_assistant.rules.acts import Input
from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import WarrenEvent

TURNS_BETWEEN_SNAPSHOTS = 32
REACH = 200
_USUALLY_ENOUGH = 8


@dataclass(frozen=True)
class Record:
    """A turn of the story, decoded."""

    position: int
    kind: Kind
    line: str
    seed: int
    inputs: Sequence[Input]
    events: Sequence[Event]

    @classmethod
    def of(cls, entry: Entry) -> "Record":
        inputs, events = codec.decode_inputs(entry.inputs), codec.decode_events(entry.events)
        return cls(entry.position, entry.kind, entry.line, entry.seed, inputs, events)

    def entry(self, id: int, reply: str) -> Entry:
        inputs, events = codec.encode(self.inputs), codec.encode(self.events)
        lineage = any(isinstance(event, WarrenEvent) for event in self.events)
        return Entry(
            id, self.position, self.kind, self.line, reply, self.seed, inputs, events, bool(self.events), lineage
        )


class Timeline:
    """The warren is folded from its own events and can be wound back. The rest comes from memory or a snapshot."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.world = World()
        self._warren_marks: list[tuple[int, int]] = []  # a position, and the warren's mark before it
        self._saved_mark = self.world.kin.mark()
        # The latest changes, each as its position, the state after it, and how many turns that is past a snapshot.
        self._recent: deque[tuple[int, State, int]] = deque(maxlen=2 * TURNS_BETWEEN_SNAPSHOTS)
        self._unsaved_from = END
        try:
            with log.transaction():
                for entry in log.lineage():
                    self._fold_warren(entry.position, codec.decode_events(entry.events))
                self._restore_state(END, keep=not log.file.read_only)
        except msgspec.DecodeError as error:
            raise log.file.damaged() from error

    def past(self) -> Iterator[Record]:
        """The turns that a correction can reach, latest first. Most lines need only the last few."""
        latest = list(self.log.latest(_USUALLY_ENOUGH))
        yield from map(Record.of, latest)
        yield from map(Record.of, list(self.log.latest(REACH))[len(latest) :])

    def rewind_before(self, position: int) -> None:
        self._unsaved_from = min(self._unsaved_from, position)
        index = bisect_left(self._warren_marks, (position, 0))
        if index < len(self._warren_marks):
            self._saved_mark = self._warren_marks[index][1]
            del self._warren_marks[index:]
        self.world.kin.rewind(self._saved_mark)
        self._restore_state(position)

    def catch_up(self, position: int = END) -> None:
        """Makes the world what the log says, given that they agree before the position. It drops unsaved changes."""
        position = min(position, self._unsaved_from)
        self.rewind_before(position)
        for entry in self.log.changes(position):
            events = codec.decode_events(entry.events)
            self._fold_warren(entry.position, events)
            self._fold_state(entry.position, events)
        self._unsaved_from = position

    def note_appended(self, entry: Entry) -> None:
        """The world already has the events of this turn, which is now the story's last."""
        self._unsaved_from = entry.position
        if entry.lineage:
            self._warren_marks.append((entry.position, self._saved_mark))
            self._saved_mark = self.world.kin.mark()
        if entry.changed:
            self._note_state(entry.position, keep=True)

    def note_committed(self) -> None:
        self._unsaved_from = END

    def _fold_warren(self, position: int, events: Sequence[Event]) -> None:
        if lineage := [event for event in events if isinstance(event, WarrenEvent)]:
            self._warren_marks.append((position, self._saved_mark))
            for event in lineage:
                self.world.kin.apply(event)
            self._saved_mark = self.world.kin.mark()

    def _fold_state(self, position: int, events: Sequence[Event], *, keep: bool = False) -> None:
        for event in events:
            self.world.state = self.world.state.after(event)
        self._note_state(position, keep=keep)

    def _note_state(self, position: int, *, keep: bool) -> None:
        since_snapshot = self._recent[-1][2] + 1
        if keep and since_snapshot >= TURNS_BETWEEN_SNAPSHOTS:
            self.log.save_snapshot(position, codec.STATE_SHAPE, codec.encode_state(self.world.state))
            since_snapshot = 0
        self._recent.append((position, self.world.state, since_snapshot))

    def _restore_state(self, before: int, *, keep: bool = False) -> None:
        """With `keep`, it makes the snapshots that are missing, as they all are after an upgrade."""
        while self._recent and self._recent[-1][0] >= before:
            self._recent.pop()
        if self._recent:
            self.world.state = self._recent[-1][1]
            return
        snapshot = self.log.snapshot_before(before, codec.STATE_SHAPE)
        state = codec.decode_state(snapshot[1]) if snapshot else None
        position, self.world.state = (snapshot[0], state) if snapshot and state else (0, State())
        self._recent.append((position, self.world.state, 0))
        for entry in self.log.changes(position + 1, before):
            self._fold_state(entry.position, codec.decode_events(entry.events), keep=keep)

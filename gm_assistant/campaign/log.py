"""The append-only log of turns.

`turns` is the truth, and its rows are never changed. Each says which turns it adds to the story and which it drops.
`story` (the turns that stand, in order) and `steps` (what undo and redo walk) follow from that, and are kept for speed.
`snapshots` can always be thrown away.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Literal

from sqlite_utils import Database

from gm_assistant.campaign.editions import Editions
from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.migrations import MIGRATIONS

Kind = Literal["story", "command", "answer", "told", "import", "mend", "withdrawn", "setup", "undo", "redo"]
END = 2**62
UNSEEN = "(typed unseen)"  # saved in place of a line that held a secret
_COLUMNS = "id, turns.position, kind, line, reply, seed, inputs, events, turns.changed, turns.lineage, saved_at"
_LIST = "(SELECT value FROM json_each(?))"
_STORY = f"SELECT {_COLUMNS} FROM story JOIN turns ON turns.id = story.turn"


@dataclass(frozen=True)
class Entry:
    """A saved turn. One that is resolved again gets a new `id` and keeps its `position` in the story."""

    id: int
    position: int
    kind: Kind
    line: str
    reply: str
    seed: int = 0
    inputs: str = "[]"
    events: str = "[]"
    changed: bool = False
    lineage: bool = False  # it has events for the warren's graph
    saved_at: str = ""


@dataclass(frozen=True)
class Step:
    turn: Entry
    adds: list[int]
    drops: list[int]


class Log:
    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self.db = Database(file.connection, execute_plugins=False)
        if self.db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise file.damaged()
        if MIGRATIONS.pending(self.db):
            try:
                MIGRATIONS.apply(self.db)
            except (ValueError, LookupError, TypeError) as error:  # events that are not what we wrote
                raise file.damaged() from error
        self.editions = Editions(self.db)

    def transaction(self) -> AbstractContextManager[Database]:
        return self.db.atomic()

    def next_id(self) -> int:
        return int(self.db.execute("SELECT coalesce(max(id), 0) + 1 FROM turns").fetchone()[0])

    def _entries(self, sql: str, *parameters: object) -> Iterator[Entry]:
        return (Entry(*row) for row in self.db.execute(sql, parameters))

    def story(self) -> Iterator[Entry]:
        return self._entries(f"{_STORY} ORDER BY story.position")

    def changes(self, start: int, stop: int = END) -> Iterator[Entry]:
        where = "story.changed = 1 AND story.position >= ? AND story.position < ?"
        return self._entries(f"{_STORY} WHERE {where} ORDER BY story.position", start, stop)

    def lineage(self) -> Iterator[Entry]:
        return self._entries(f"{_STORY} WHERE story.lineage = 1 ORDER BY story.position")

    def latest(self, count: int) -> Iterator[Entry]:
        """The end of the story, latest first."""
        return self._entries(f"{_STORY} ORDER BY story.position DESC LIMIT ?", count)

    def replaced_by(self, turn: int) -> Iterator[Entry]:
        """The turns that this one resolved again, as they were before."""
        dropped = "SELECT value FROM json_each((SELECT drops FROM turns WHERE id = ?))"
        return self._entries(f"SELECT {_COLUMNS} FROM turns WHERE id IN ({dropped})", turn)

    def was_withdrawn(self, turn: Entry) -> bool:
        """Whether an /x that has since been undone took its line."""
        undone = "SELECT turn FROM steps JOIN turns ON id = turn WHERE undone = 1 AND kind = 'withdrawn'"
        cards = self.db.execute(undone).fetchall()
        return any(entry.position == turn.position for (card,) in cards for entry in self.replaced_by(card))

    def has_narration(self) -> bool:
        return any(self._entries(f"{_STORY} WHERE kind IN ('story', 'told') LIMIT 1"))

    def days(self) -> tuple[date, date]:
        """The first and the last day of play, by the local clock."""
        day = "date(coalesce((SELECT saved_at FROM turns ORDER BY id {} LIMIT 1), 'now'), 'localtime')"
        first, last = self.db.execute(f"SELECT {day.format('ASC')}, {day.format('DESC')}").fetchone()
        return date.fromisoformat(first), date.fromisoformat(last)

    def append(self, turn: Entry, again: Sequence[Entry] = (), *, step: bool) -> None:
        """Adds a turn to the story, with earlier turns that it resolved `again`."""
        positions = json.dumps([entry.position for entry in again])
        standing = self.db.execute(f"SELECT turn FROM story WHERE position IN {_LIST}", [positions])
        drops = [old for (old,) in standing]
        adds = [entry.id for entry in (turn, *again)]
        self._insert(turn, adds, drops)
        for entry in again:
            self._insert(entry, [], [])
        self._swap(adds, drops)
        if step:
            self.db.execute("DELETE FROM steps WHERE undone = 1")
            self.db.execute("INSERT INTO steps (turn, undone) VALUES (?, 0)", [turn.id])

    def step_to(self, direction: Literal["undo", "redo"]) -> Step | None:
        which = (
            "max(turn) FROM steps WHERE undone = 0" if direction == "undo" else "min(turn) FROM steps WHERE undone = 1"
        )
        row = self.db.execute(f"SELECT {_COLUMNS}, adds, drops FROM turns WHERE id = (SELECT {which})").fetchone()
        return Step(Entry(*row[:-2]), json.loads(row[-2]), json.loads(row[-1])) if row else None

    def walk(self, step: Step, turn: Entry) -> int:
        """Appends an undo or a redo of the step. Returns the first position in the story that this changes."""
        undoing = turn.kind == "undo"
        adds, drops = (step.drops, step.adds) if undoing else (step.adds, step.drops)
        self._insert(turn, adds, drops)
        self.db.execute("UPDATE steps SET undone = ? WHERE turn = ?", [undoing, step.turn.id])
        return self._swap(adds, drops)

    def snapshot_before(self, position: int, shape: int) -> tuple[int, bytes] | None:
        sql = "SELECT position, state FROM snapshots WHERE position < ? AND shape = ? ORDER BY position DESC LIMIT 1"
        row = self.db.execute(sql, [position, shape]).fetchone()
        return (row[0], row[1]) if row else None

    def save_snapshot(self, position: int, shape: int, state: bytes) -> None:
        self.db.execute("REPLACE INTO snapshots (position, shape, state) VALUES (?, ?, ?)", [position, shape, state])

    def save_glance(self, glance: str) -> None:
        self.db.execute("REPLACE INTO glance (id, glance) VALUES (1, ?)", [glance])

    def _insert(self, entry: Entry, adds: list[int], drops: list[int]) -> None:
        # Table.insert() would read the schema back on every turn.
        row = {**vars(entry), "adds": json.dumps(adds), "drops": json.dumps(drops)}
        row["saved_at"] = datetime.now(UTC).isoformat(timespec="seconds")
        self.db.execute(f"INSERT INTO turns ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)

    def _swap(self, adds: list[int], drops: list[int]) -> int:
        touched = f"SELECT position FROM turns WHERE id IN {_LIST}"
        first = min(position for (position,) in self.db.execute(touched, [json.dumps(adds + drops)]))
        self.db.execute(f"DELETE FROM story WHERE position IN ({touched})", [json.dumps(drops)])
        self.db.execute(
            f"INSERT INTO story (position, turn, changed, lineage) "
            f"SELECT position, id, changed, lineage FROM turns WHERE id IN {_LIST}",
            [json.dumps(adds)],
        )
        self.db.execute("DELETE FROM snapshots WHERE position >= ?", [first])
        return int(first)

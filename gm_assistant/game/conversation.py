"""What is remembered between lines without being saved."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gm_assistant.narration.notes.thread import NO_THREAD, Thread
from gm_assistant.rules.acts import Act, Question
from gm_assistant.rules.base import RabbitId

if TYPE_CHECKING:
    from gm_assistant.narration.context import LastLine
    from gm_assistant.narration.family.asked import Asked
    from gm_assistant.narration.understanding import Understanding

_NAMES_REMEMBERED = 8
_UNSAVED_REMEMBERED = 50


@dataclass
class Conversation:
    recent: tuple[RabbitId, ...] = ()  # latest first
    last_named: tuple[RabbitId, ...] = ()  # by the last line about families
    asked: "Asked | None" = None  # the family question just answered, until anything else is played
    thread: Thread = NO_THREAD  # what notes about families go on from
    addressed: RabbitId | None = None  # whom the GM has turned to, until the next move
    understood: "Understanding | None" = None  # the last line that was no command, for /why
    last_line: "LastLine | None" = None  # at a table, for the toolbar
    just_undid: bool = False
    explained: str = ""  # the move that the last reply explained
    overrulable: Act | None = None
    locked: tuple[Question, str] | None = None  # a first secret pick is never saved until the second is in
    awaiting_secret: bool = False
    prep_topic: tuple[int, int] = (0, 0)  # the subject of the prep that was last spoken of, and the position then
    unsaved: tuple[tuple[int, str], ...] = ()  # lines that left no turn, each with the position that it would have had

    def note_named(self, *rabbits: RabbitId) -> None:
        self.recent = tuple(dict.fromkeys([*reversed(rabbits), *self.recent]))[:_NAMES_REMEMBERED]

    def note_unsaved(self, position: int, line: str) -> None:
        self.unsaved = (*self.unsaved, (position, line))[-_UNSAVED_REMEMBERED:]

    def take_unsaved(self, after: int) -> tuple[str, ...]:
        lines = tuple(line for position, line in self.unsaved if position > after)
        self.unsaved = self.unsaved[: len(self.unsaved) - len(lines)]
        return lines

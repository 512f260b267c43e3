"""What is remembered between lines without being saved."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gm_assistant.rules.acts import Act, Question
from gm_assistant.rules.base import RabbitId

if TYPE_CHECKING:
    from gm_assistant.narration.understanding import Understanding

_NAMES_REMEMBERED = 8


@dataclass
class Conversation:
    recent: tuple[RabbitId, ...] = ()  # latest first
    last_named: tuple[RabbitId, ...] = ()  # by the last line about families
    addressed: RabbitId | None = None  # whom the GM has turned to, until the next move
    understood: "Understanding | None" = None  # the last line that was no command, for /why
    overrulable: Act | None = None
    locked: tuple[Question, str] | None = None  # a first secret pick is never saved until the second is in
    awaiting_secret: bool = False

    def note_named(self, *rabbits: RabbitId) -> None:
        self.recent = tuple(dict.fromkeys([*reversed(rabbits), *self.recent]))[:_NAMES_REMEMBERED]

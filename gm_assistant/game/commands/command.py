"""How a slash command is declared: once, for dispatch, help, completion and docs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Intent

# It acts, or returns the intents that its arguments mean. If it raises Refused or GmAssistantError, nothing changes.
Run = Callable[[Turn, str], Sequence[Intent] | None]


@dataclass(frozen=True)
class Command:
    name: str
    arguments: str  # as help shows them, such as "[NAME] N"
    summary: str
    run: Run
    words: tuple[str, ...] = ()  # offered by completion, beside names
    aliases: tuple[str, ...] = ()

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.arguments}".strip()

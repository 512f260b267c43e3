"""How a slash command is declared: once, for dispatch, help, completion and docs."""

from collections.abc import Callable
from dataclasses import dataclass

from gm_assistant.game.turn import Turn


@dataclass(frozen=True)
class Command:
    name: str
    arguments: str  # as help shows them, such as "[NAME] N"
    summary: str
    run: Callable[[Turn, str], None]  # it may raise Refused or GmAssistantError, and then nothing changes
    words: tuple[str, ...] = ()  # offered by completion, beside names
    aliases: tuple[str, ...] = ()

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.arguments}".strip()

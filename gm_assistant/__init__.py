"""An unofficial game master's assistant for The Warren."""

from typing import TYPE_CHECKING

from gm_assistant.errors import GmAssistantError

if TYPE_CHECKING:
    from gm_assistant.game.game import Game

__all__ = ["Game", "GmAssistantError"]


def __getattr__(name: str) -> object:
    # Lazily, so that a subcommand imports only what it uses.
    if name != "Game":
        raise AttributeError(name)
    from gm_assistant.game.game import Game

    return Game

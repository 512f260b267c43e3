"""An unofficial game master's assistant for The Warren."""

import os
from typing import TYPE_CHECKING

from gm_assistant.errors import GmAssistantError

if TYPE_CHECKING:
    from gm_assistant.game.game import Game

__all__ = ["Game", "GmAssistantError"]

# Each library reads its switch as it loads, and every way into the program passes here first. Otherwise onnxruntime
# keeps a device id and reports to Microsoft, and the hub's client reports on its downloads and its surroundings.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")


def __getattr__(name: str) -> object:
    # Lazily, so that a subcommand imports only what it uses.
    if name != "Game":
        raise AttributeError(name)
    from gm_assistant.game.game import Game

    return Game

"""The last guard between a fault of ours and a player."""

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.game.reply import Reply


def say_safely(game: Game, line: str, *, overheard: bool = False) -> Reply:
    try:
        return game.say(line, overheard=overheard)
    except GmAssistantError:
        raise
    except Exception as fault:
        text = f"That line hit a fault in gm-assistant ({type(fault).__name__}). Nothing was changed or lost."
        return Reply(text, waiting=bool(game.glance.question), private=game.glance.masked)

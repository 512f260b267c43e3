"""Hearing what concerns the scene, and the GM's commands."""

from gm_assistant.game.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.narration.readings import Reading

COMMANDS: tuple[Command, ...] = ()


def hear_question(turn: Turn, reading: Reading) -> bool:
    """Takes the whole line if it is for the oracle, or asks what now. Rules and family questions have gone before."""
    return False


def hear_scene(turn: Turn, reading: Reading) -> None:
    """Picks up places, threats and the GM's own effects from narration, before the line's moves are resolved."""


def answer_story(turn: Turn) -> None:
    """The reply to a line that changed nothing."""
    if turn.world.table.mode == "solo":
        turn.tell("Noted.")

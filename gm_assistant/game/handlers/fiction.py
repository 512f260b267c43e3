"""What a player adds to the story."""

from gm_assistant.game.handlers.answers import remind, still_waiting, still_waiting_now_and_then
from gm_assistant.game.handlers.doings import is_under_way
from gm_assistant.game.turn import Turn
from gm_assistant.gm import asides
from gm_assistant.narration.intents import Colour, Declare
from gm_assistant.rules.acts import Act
from gm_assistant.world.statements import declaring


def declare(turn: Turn, intent: Declare) -> None:
    """Backstory may come before the first scene does."""
    table = turn.world.table
    if not (table.mode == "solo" and table.sheets and intent.statements):
        turn.tell(turn.voice.aside("aside.declared") if is_under_way(turn) and not turn.reply.told else "")
        return
    named = any(one.person or "name" in one.fact.facets for one in intent.statements)
    beside = bool(turn.inputs or turn.reply.told) and intent.sort != "answer"
    quietly = intent.sort == "kin" or (
        beside and (not named or (intent.sort, len(intent.statements)) == ("newcomer", 1))
    )
    speaker = list(table.sheets)[-1] if intent.sort == "newcomer" else table.me
    turn.take(declaring(intent.statements, speaker, *["quietly"] * quietly))


def _welcome(turn: Turn, intent: Colour) -> None:
    turn.tell("Hello. You are a rabbit, and I am everything else." if intent.mood == "greeting" else "")
    if not turn.world.table.question:
        turn.take(Act("new"))
    elif not turn.inputs:
        remind(turn)


def colour(turn: Turn, intent: Colour) -> None:
    table = turn.world.table
    if table.mode == "solo" and not table.sheets and intent.mood in ("greeting", "start"):
        _welcome(turn, intent)
    elif intent.tried:
        turn.journalled = True
        still_waiting(turn)
    elif is_under_way(turn):
        if intent.statements:
            turn.take(declaring(intent.statements, table.me, "quietly"))
        turn.tell(asides.colour(turn.voice, intent.mood or "assent", intent.sort, intent.rabbit, intent.words))
        still_waiting_now_and_then(turn)

"""Playing one line: understand it once, then act."""

from gm_assistant.game.engine import Engine
from gm_assistant.game.handlers.dispatch import carry_out
from gm_assistant.game.handlers.doings import keep_in_mind
from gm_assistant.game.last_line import last_line_after
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Command, Kinship, Trouble
from gm_assistant.narration.line import Line
from gm_assistant.narration.table.floor import one_voice_at_a_time
from gm_assistant.narration.table.script import script_of
from gm_assistant.narration.table.voices import by_speaker
from gm_assistant.narration.understanding import understand


def play_line(turn: Turn, *, overheard: bool = False) -> None:
    turn.overheard = overheard
    context = turn.context()
    turn.line, others = one_voice_at_a_time(Line(turn.line, context))
    understood = understand(turn.line, context)
    conversation = turn.conversation
    conversation.awaiting_secret, conversation.explained = False, ""
    if understood.reading:
        named = (turn.world.kin.named(name) for name in understood.reading.named)
        conversation.note_named(*(rabbits[-1] for rabbits in named if len(rabbits) == 1))
    try:
        carry_out(turn, understood.intents)
        keep_in_mind(turn, understood.intents)
    finally:
        explained = understood.intents and not any(isinstance(intent, Command) for intent in understood.intents)
        of_family = any(isinstance(intent, Kinship | Trouble) for intent in understood.intents)
        if turn.walk or turn.revision or (not of_family and (explained or turn.play.events)):
            conversation.asked = None
        if turn.reply.private:
            conversation.understood = None
        elif explained:
            conversation.understood = understood
        conversation.just_undid = turn.walk == "undo"
        conversation.last_line = last_line_after(turn, understood)
    turn.reply.rest = f"{understood.rest} {others}".strip()


def lines_in(engine: Engine, heard: str) -> list[str]:
    turn = engine.turn_for(heard)
    return by_speaker(script_of(turn.context(), heard), heard)

"""Moves, and new rabbits to make them."""

from gm_assistant.game.handlers import leftovers
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Doubt, MakeMove, NewRabbit, SpendHold
from gm_assistant.rules.table_events import Asked


def make_move(turn: Turn, intent: MakeMove) -> None:
    turn.tell(intent.problem)
    turn.tell(turn.voice.aside(intent.preface) if turn.voice.library.has_table(intent.preface) else "")
    leftovers.before_a_move(turn, intent.act)
    turn.take(intent.act)
    turn.conversation.note_named(*intent.act.targets, *filter(None, [intent.act.actor]))
    turn.conversation.addressed = None


def doubt(turn: Turn, intent: Doubt) -> None:
    turn.take(Asked(intent.question))


def spend_hold(turn: Turn, intent: SpendHold) -> None:
    turn.take(intent.act)


def new_rabbit(turn: Turn, intent: NewRabbit) -> None:
    turn.kind = "answer" if turn.kind == "story" else turn.kind
    if turn.take(intent.act):
        turn.conversation.note_named(*list(turn.world.table.sheets)[-1:])

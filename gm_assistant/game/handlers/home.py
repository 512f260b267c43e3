"""Life at home, and the deaths that a player tells of."""

from collections.abc import Sequence

from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import HomeLife
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.table_events import Asked


def live(turn: Turn, intent: HomeLife) -> None:
    choices = (Option("yes", "yes", (intent.act,)), Option("no", "no", ()))
    turn.take(
        Asked(Question("sure", intent.asking, choices, lasts="turn", turn=turn.moment.position))
        if intent.asking
        else intent.act
    )


def to_be_mourned(turn: Turn, events: Sequence[Event]) -> tuple[RabbitId, ...]:
    """Those who die in these events, and were living in a solo story until now."""
    if not (turn.world.table.mode == "solo" and turn.world.stage.home.founded):
        return ()
    return tuple(event.rabbit for event in events if isinstance(event, Died) and turn.play.is_npc(event.rabbit))


def take_a_death(turn: Turn, death: Died) -> None:
    """In a solo story it is given a cause, if it has none, and is mourned."""
    mourned = to_be_mourned(turn, [death])
    turn.conversation.note_named(*mourned)
    turn.take(Act("gm.dies", targets=mourned, subject=death.cause) if mourned else death)

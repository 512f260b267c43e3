"""What happens before the first line of a session."""

from gm_assistant.game.engine import Engine
from gm_assistant.game.turn import Turn
from gm_assistant.rules.acts import Act
from gm_assistant.rules.table import Mode
from gm_assistant.rules.table_events import ModeSet


def open_play(engine: Engine, mode: Mode | None, guided: bool) -> None:
    def set_up(turn: Turn) -> None:
        turn.kind = "setup"
        if guided and engine.next_id == 1:
            turn.take(Act("welcome", answers={"mode": (mode,)} if mode else {}))
        elif mode and mode != turn.world.table.mode:
            turn.take(ModeSet(mode))

    engine.take_turn("", set_up)

"""Changing the past."""

from dataclasses import replace

from gm_assistant.game.history.replaying import Revision
from gm_assistant.game.history.timeline import Record
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Rethrow, Rewrite, Unsaid


def _edited(turn: Turn, intent: Rewrite) -> Record:
    record = next(record for record in turn.timeline.past() if record.position == intent.position)
    return replace(record, inputs=intent.inputs)


def rewrite(turn: Turn, intent: Rewrite) -> None:
    turn.kind, turn.revision = "mend", Revision([_edited(turn, intent)])
    turn.tell(intent.note)
    turn.take(*filter(None, [intent.lesson]))


def rethrow(turn: Turn, intent: Rethrow) -> None:
    turn.kind, turn.revision = "mend", Revision([_edited(turn, edit) for edit in intent.edits], dict(intent.dice))
    turn.tell("Corrected.")


def unsaid(turn: Turn, intent: Unsaid) -> None:
    if turn.world.table.mode == "solo":
        turn.tell("Nothing happens, then.")

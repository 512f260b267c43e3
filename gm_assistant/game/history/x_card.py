"""The X-card."""

from dataclasses import replace

from gm_assistant.game.history.replaying import Revision
from gm_assistant.game.history.revising import recent_turns
from gm_assistant.game.turn import Turn
from gm_assistant.gm.procedures import bans_for
from gm_assistant.rules.play import Refused
from gm_assistant.rules.table_events import Rolled


def withdraw(turn: Turn, arguments: str) -> None:
    """A roll stands while the GM finds something else to say; any other turn goes, words and all."""
    with_content = (record for record in recent_turns(turn) if record.kind not in ("setup", "withdrawn", "mend"))
    record = next((record for record in with_content if record.line), None)
    if record is None:
        raise Refused("There is nothing to withdraw.")
    bans = bans_for(record.events)
    if bans and any(isinstance(event, Rolled) for event in record.events):
        edited = replace(record, inputs=[*bans, *record.inputs])
    else:
        edited = replace(record, kind="withdrawn", line="", inputs=bans)
    turn.kind, turn.revision = "withdrawn", Revision([edited])
    turn.line = "/x"  # a reason, if one was given, would repeat what is withdrawn
    turn.conversation.last_heard = None
    turn.tell("Withdrawn, and it stays out of this game." if bans else "Withdrawn.")

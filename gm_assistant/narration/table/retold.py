"""After a roll, a table tells how it went in the very words that would make it. That is no new move."""

from collections.abc import Iterator
from itertools import islice

from gm_assistant.narration.context import Context
from gm_assistant.narration.labels import CALL
from gm_assistant.narration.line import Line
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.readings import HeardMove
from gm_assistant.narration.table.script import has
from gm_assistant.narration.table.voices import announced
from gm_assistant.rules.table_events import Rolled
from gm_assistant.world.events import Arrived, ThreatMoved

_TURNS_OF_TELLING = 5
_WITH_DICE = 0.3


def _just_rolled(context: Context, *, lines_between: bool) -> Iterator[Rolled]:
    """The rolls since the scene last moved on; or only those that nothing but their answers has followed."""
    for earlier in islice(context.past(), _TURNS_OF_TELLING):
        rolls = [event for event in earlier.events if isinstance(event, Rolled)]
        moved_on = not rolls and any(isinstance(event, ThreatMoved | Arrived) for event in earlier.events)
        if moved_on or not (rolls or lines_between or earlier.kind == "answer"):
            return
        yield from rolls


def is_retold(line: Line, heard: HeardMove) -> bool:
    context, script = line.context, line.script
    if not script.text or line.chance("dice") > _WITH_DICE:
        return False
    so_far = " ".join(word.text for word in script.words if word.start < heard.extent.end)
    sentence = so_far.rpartition(" . ")[2]
    called = any(slot.role == CALL for slot in heard.slots) and not has("you_did", sentence)
    if called or has("once_more", sentence) or has("anew", script.sentence_at(len(so_far)).text):
        return False
    own = has("myself", sentence) or bool(announced(script))
    rabbit = find_player_rabbit(context, heard.actor) if heard.actor else None
    rolls = [one for one in _just_rolled(context, lines_between=not own) if rabbit in (None, one.rabbit)]
    if any(one.move == heard.move for one in rolls) and (rabbit or not own):
        return True
    to_them = not own and has("you_did", sentence)
    return to_them and (rabbit is None or any(one.band == "miss" for one in rolls))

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


def _just_rolled(context: Context, lines_between: int) -> Iterator[Rolled]:
    """The rolls since the scene last moved on, as far back as so many lines that were no roll or answer."""
    for earlier in islice(context.past(), _TURNS_OF_TELLING):
        rolls = [event for event in earlier.events if isinstance(event, Rolled)]
        moved_on = not rolls and any(isinstance(event, ThreatMoved | Arrived) for event in earlier.events)
        lines_between -= not (rolls or earlier.kind == "answer")
        if moved_on or lines_between < 0:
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
    lines_between = 0 if own else _TURNS_OF_TELLING if has("to_you", sentence) else 1
    rolls = [one for one in _just_rolled(context, lines_between) if rabbit in (None, one.rabbit)]
    told_of = own or any(has(key, sentence) for key in ("to_you", "pc", "person"))  # a bare "Dig!" tells nothing
    if told_of and any(one.move == heard.move for one in rolls) and (rabbit or not own):
        return True
    to_them = not own and has("you_did", sentence)
    waiting = context.table.open_question("dice", rabbit)
    return to_them and (rabbit is None or bool(waiting) or any(one.band == "miss" for one in rolls))

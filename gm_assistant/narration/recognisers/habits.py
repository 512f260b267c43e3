"""What players of parser games type without thinking."""

from collections.abc import Iterator

from gm_assistant.narration.intents import Command, Handle, Intent, Wait
from gm_assistant.narration.lexicon import intents, phrasing
from gm_assistant.narration.line import Claim, Line

_NOT_VERBS: dict[str, Intent] = {"wait": Wait(None), "sheet": Command("sheet")}
_COULD_BE_ANSWERS = ("compass", "drop", "enter", "leave", "all")


def terse(line: Line) -> Iterator[Claim]:
    """With a question open, "n" and "drop it" are about that."""
    context, stage = line.context, line.context.stage
    if not context.in_a_solo_scene:
        return
    habit = next(
        (one for one in intents("things")["habits"] if phrasing("things", "habits", one).fullmatch(line.folded)), ""
    )
    leaves_the_place = habit == "leave" and not stage.nook and "indoors" in context.scene.surroundings()
    if habit and not (leaves_the_place or (context.table.question and habit in _COULD_BE_ANSWERS)):
        yield line.whole(_NOT_VERBS.get(habit) or Handle(habit, None, context.me))

"""A solo player who plays on past a free choice has it made for them, since the story cannot go on without it."""

from collections.abc import Sequence

from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context

_DEEDS = i.Handle | i.Go | i.Wait | i.Scheme | i.Rule | i.Pursue
_LINES_BEFORE_PICKING = 2  # the first line past a new rabbit's move only gets a reminder


def picked_for_them(found: Sequence[i.Intent], context: Context) -> tuple[i.Intent, ...]:
    """Sneak's picks, or a first Character move. A cost is never chosen so: it stays owed."""
    question = context.table.question
    if not (context.solo and question and question.options) or any(isinstance(one, i.Choose) for one in found):
        return ()
    if question.key == "sneak":
        others = (one.act for one in found if isinstance(one, i.MakeMove))
        passed = any(isinstance(one, _DEEDS) for one in found) and len(context.table.sheets) == 1
        passed = passed or any((act.actor or context.me) == question.rabbit for act in others)
    else:
        waited = context.position - question.turn >= _LINES_BEFORE_PICKING
        first = question.act.move == "new.move" and not context.stage.place and len(context.table.sheets) == 1
        passed = first and waited and any(isinstance(one, _DEEDS | i.Look) for one in found)
    picks = tuple(option.key for option in question.options[: question.picks])
    return (i.Trouble("I have chosen for you."), i.Choose(question, picks)) if passed else ()

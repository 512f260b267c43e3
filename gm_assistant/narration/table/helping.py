"""Whom a Help at a table is for, and whether for a roll that is made, one to come, or Panic."""

from dataclasses import replace
from itertools import takewhile

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration.line import Line
from gm_assistant.narration.table.company import relative_in
from gm_assistant.narration.table.script import has
from gm_assistant.rules.acts import Act, Option
from gm_assistant.rules.table import OpenRoll
from gm_assistant.rules.table_events import AID_MOVES, position_of

_TURNS_STILL_OPEN = 2


def _is_over(line: Line, roll: OpenRoll | None) -> bool:
    """A roll whose outcome has been chosen, and then told, is not reopened by a guess."""
    since = takewhile(lambda one: roll and one.position > position_of(roll.key), line.context.past())
    return roll is None or sum(bool(one.events) for one in since) > _TURNS_STILL_OPEN


def _whom_it_helps(act: Act, line: Line) -> Act:
    """Unless the words name somebody, it is for whoever is rolling, or else held.

    Help that is told before there is a roll to help waits for it, unless it is for Panic.
    """
    table, script = line.context.table, line.script
    if act.move not in AID_MOVES:
        return act
    waiting = {one.rabbit for one in table.questions if one.kind == "dice" and one.rabbit} - {act.actor}
    in_need = waiting or {sheet.rabbit for sheet in table.present if sheet.held} - {act.actor}
    if relative := relative_in(line.context, script, act.actor or line.context.me):
        act = structs.replace(act, targets=(relative,))
    elif len(in_need) == 1 and "on-panic" not in act.cues and set(act.targets).isdisjoint(script.named(script.text)):
        act = structs.replace(act, targets=tuple(in_need))
    rolls = [(table.sheets.get(one), table.open_rolls.get(one)) for one in act.targets or table.sheets]
    # The roll that got a rabbit caught is over, and what helps now is for the Struggle.
    rolling = any(sheet and roll and (roll.move == "struggle" or not sheet.held) for sheet, roll in rolls)
    over = bool(act.targets) and not in_need and all(_is_over(line, roll) for _, roll in rolls)
    if has("comforting", script.text) and over and "on-panic" not in act.cues:
        return structs.replace(act, cues=(*act.cues, "on-panic"))
    if "on-panic" in act.cues or (rolling and not (over or has("ahead", script.text))):
        return act
    return structs.replace(act, cues=(*act.cues, "ahead"))


def with_help_aimed(intent: i.Intent, line: Line) -> i.Intent:
    if isinstance(intent, i.MakeMove):
        return replace(intent, act=_whom_it_helps(intent.act, line))
    if not isinstance(intent, i.Doubt):
        return intent

    def aimed(options: tuple[Option, ...]) -> tuple[Option, ...]:
        return tuple(
            structs.replace(one, acts=one.acts and tuple(_whom_it_helps(act, line) for act in one.acts))
            for one in options
        )

    question = intent.question
    return i.Doubt(structs.replace(question, options=aimed(question.options), unlisted=aimed(question.unlisted)))

"""Who takes which Character move, as a table says it: "Dan's having Seer, and Sloe will be a Worrier"."""

from collections.abc import Iterator

from gm_assistant.narration.intents import Choose, Intent, MakeMove, Trouble
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.table.script import has
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId

_OUTRIGHT = 1.3


def _taking(line: Line, rabbit: RabbitId, move: str) -> Intent:
    context = line.context
    if context.table.owner(move) == rabbit:
        return Trouble(f"{context.name(rabbit)} has {context.book.name(move)} already.")
    question = context.table.open_question("move", rabbit)
    return Choose(question, (move,)) if question else MakeMove(Act("advance", rabbit, answers={"move": (move,)}))


def picked(line: Line) -> Iterator[Claim]:
    """While moves are being chosen, any way of having one will do. At other times it must be taken or learned."""
    context, script, picks = line.context, line.script, []
    choosing = any(question.key in ("move", "checklist") for question in context.table.questions)
    slugs = [move.slug for move in context.book.of_kind("character")]
    for found in script.found("having_a_move") if choosing or has("advancing", script.text) else ():
        sentence, after = script.sentence_at(found.start()), f"{script.text[found.end() :]} "
        move = next((slug for slug in slugs if after.startswith(f" {slug.replace('-', ' ')} ")), None)
        if move and not sentence.text.endswith("?") and not has("undecided", sentence.text):
            picks.append(_taking(line, script.named(found[0])[0], move))
    if picks and not has("spending_hold", script.text):
        yield line.whole(*picks, score=_OUTRIGHT)

"""Letting off a roll that waits for its dice: "Wick needn't roll", "scrap that old Dig", "she isn't sneaking"."""

from collections.abc import Iterator

from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.intents import Remind, Waive
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.calls import moves_named
from gm_assistant.narration.table.company import clauses
from gm_assistant.narration.table.script import Part, has
from gm_assistant.narration.table.voices import announced
from gm_assistant.rules.acts import Question
from gm_assistant.rules.dice import STATS

_OUTRIGHT, _LIKELY = 1.3, 0.5


def _slugs(line: Line) -> tuple[str, ...]:
    return (*line.context.book.moves, "help", "hinder")


def _let_off(line: Line, clause: Part, waiting: list[Question]) -> list[Question]:
    """Of the rolls that wait, those that the clause waives. A bare "no need to roll" corrects the last move instead."""
    script, slugs = line.script, _slugs(line)
    sentence, moves = script.sentence_at(clause.start), moves_named(slugs, clause.text)
    dropped = has("dropping", clause.text) and (bool(moves) or has("a_roll", clause.text))
    instead = set(moves_named(slugs, script.text)) - {one.act.move for one in waiting}
    denied = bool(moves) and has("not_doing", clause.text) and not instead
    if "?" in sentence.text or has("supposing", sentence.text) or has("rolling_instead", sentence.text):
        return []
    own = [one for one in line.companies if one.overlaps(clause)]
    called = [one for one in line.companies if one.vocative and one.overlaps(sentence)]
    nearest = own or sorted(called, key=lambda one: one.gap_to(clause))[:1]
    rabbits = {rabbit for one in nearest for rabbit in one.rabbits}
    if not (dropped or denied or (has("waiving", clause.text) and (rabbits or moves))):
        return []
    meant = [one for one in waiting if one.rabbit in (rabbits or [one.rabbit])]
    meant = [one for one in meant if one.act.move in (moves or [one.act.move])]
    if has("left_over", clause.text):
        meant.reverse()
    return [one for one in meant if one.turn == meant[0].turn or has("every_roll", clause.text)]


def _just_turned_down(line: Line, waiting: list[Question]) -> list[Question]:
    """The GM says no to what a player has just asked to do, or the player thinks better of it."""
    last, text = next(line.context.past(), None), line.script.text
    fresh = [one for one in waiting if last and one.turn == last.position and "demanded" not in one.act.cues]
    if (
        not (last and fresh)
        or line.reading.moves
        or moves_named((*_slugs(line), *STATS), text)
        or any(throws_in(line.text))
    ):
        return []
    if own := {voice.rabbit for voice in announced(line.script)}:
        return [one for one in fresh if one.rabbit in own and has("thinking_better", text)]
    return fresh * ("?" in last.line and has("turning_down", text))


def amid_words(line: Line) -> Iterator[Claim]:
    script = line.script
    waiting = [one for one in line.context.table.questions if one.kind == "dice" and not one.owed]
    if refused := _just_turned_down(line, waiting) if script.text else []:
        yield line.whole(Waive(tuple(refused)), score=_OUTRIGHT)
        return
    for words in clauses(script, line.companies) if waiting and script.text else ():
        if rolls := _let_off(line, script.part(words.start, words.end), waiting):
            waiting = [one for one in waiting if one not in rolls]
            yield Claim((Waive(tuple(rolls)),), script.in_line(words.start, words.end), _OUTRIGHT, "pattern")


def alone(line: Line) -> Iterator[Claim]:
    """The rest of the line only gives the reason."""
    waived = [claim.intents[0] for claim in amid_words(line)]
    script, waiting = line.script, line.context.table.questions
    theirs = {one.act.move for one in waiting if one.kind == "dice" and one.rabbit in script.named(script.text)}
    denying = theirs and any(
        has("not_doing", script.text[one.start : one.end]) for one in clauses(script, line.companies)
    )
    if denying and not waived and len(named := moves_named(_slugs(line), script.text)) == 2 and named[1] in theirs:
        yield line.whole(Remind())  # the books already have it so
    if waived and not has("told_to_roll", line.script.text) and line.chance("declare", "go", "dice") < _LIKELY:
        yield line.whole(*waived)

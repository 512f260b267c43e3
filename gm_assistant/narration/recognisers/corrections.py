"""That an earlier turn was wrong: "that was Sneak", "no roll", "that was Wick"."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from msgspec import structs

from gm_assistant.narration import talk
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.intents import Command, Intent, Rethrow, Rewrite, Trouble
from gm_assistant.narration.lexicon import phrasing, stem, sure_verbs
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_inflected_move, find_move, find_player_rabbit, player_rabbits_in
from gm_assistant.narration.phrases import runs_of
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.recognisers.rethrows import dice_in, other_dice, thrower_in
from gm_assistant.narration.recognisers.second_thoughts import other_choice
from gm_assistant.narration.rewrites import (
    latest_moves,
    moves_in,
    unheard_line,
    with_act_changed,
    with_actor,
    with_move,
    with_other_rabbit,
    without_move,
)
from gm_assistant.rules.acts import Answer
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.table_events import Rolled
from gm_assistant.text import fold, straighten

_LONGEST_CORRECTION = 30  # words
_MENDINGS = ("mend.move", "mend.no-roll", "mend.dice", "mend.actor", "mend.choice", "mend.undo")
_WORTH_A_COMPLAINT = 0.75
_FAINTLY = 0.25
_MOST_CLAUSES = 4
_LATELY = 3  # turns
_FOR_BEING_REDOABLE = 0.17
_FOR_A_VALUE = 0.08  # added if the line names something that could stand in the place of what was
_FOR_OBJECTING = 0.2  # added to the chance of a correction in a line with "no" or "sorry"


def _corrected_to(context: Context, what: str, rabbit: RabbitId | None, sure: bool) -> Intent | None:
    """Unless it is `sure` to be a correction, "that was sneaky" and "that was strong" are only remarks."""
    move = find_inflected_move(context.book, what)
    if stat := next((stat for stat in STATS if stat == what and sure), None):
        return with_act_changed(context, rabbit, lambda act: structs.replace(act, stat=stat))
    if (other := find_player_rabbit(context, what)) and sure and (befell := with_other_rabbit(context, other)):
        return befell
    if other and not unheard_line(context):
        return with_actor(context, rabbit, other)
    if move and (sure or not what.endswith(("y", "ing", "ed")) or what == move.replace("-", " ")):
        return with_move(context, move, rabbit)
    return None


def _is_only_a_remark(line: Line) -> bool:
    """ "That was a struggle" is an everyday thing to say. "That was Struggle" and "a Struggle roll" are not."""
    everyday = re.search(
        r"\b(?:was|is|[tT]hat'?s) (?:quite |such )?an? [a-z]+\b(?! (?:roll|move|check))", straighten(line.text)
    )
    return bool(everyday) and not talk.objects(line.text) and not re.search(r"\bshould", line.folded)


def _was(line: Line, kind: str) -> Iterator[Intent]:
    context, objects = line.context, talk.objects(line.text)
    explained = (
        re.split(r"[,.;] ", line.text)[:_MOST_CLAUSES] if kind == "was" and {*STATS} & {*line.folded.split()} else ()
    )
    ways = (said for words in (line.text, *explained) for said in talk.matches(words, "corrections", kind))
    for said in ways if not _is_only_a_remark(line) else ():
        whose = said.groupdict().get("whose")
        rabbit = (
            find_player_rabbit(context, whose) or find_player_rabbit(context, whose.removesuffix("s"))
            if whose
            else None
        )
        if whose and not (rabbit and (whose == "my" or whose.endswith("s") or objects)):
            continue
        what = said.groupdict().get("what") or find_move(context.book, said["move"]) or ""
        sure = objects or bool(re.search(r"\b(?:should|shouldve|with|roll|change|heard)\b", said.string))
        yield from filter(
            None, (_corrected_to(context, form, rabbit, sure) for form in talk.unpadded(what, "corrections", "what"))
        )


def _is_asking_what_happened(line: Line) -> bool:
    """While it is still being asked what the move was, or whose, correcting words are answers."""
    question = line.context.table.question
    return question is not None and question.key in ("reading", "who")


def _in_a_clause(line: Line, kind: str) -> bool:
    """The whole line is that correction, or it opens with it and goes on to no move."""
    if any(talk.matches(line.text, "corrections", kind)):
        return True
    opening = any(any(talk.matches(words, "corrections", kind)) for words in talk.openings(line.text))
    return opening and line.reading.decision != "act" and line.chance("go", "oracle") < _FAINTLY


def _only_chose(context: Context) -> bool:
    last = next(context.past(), None)
    return (
        last is not None
        and not moves_in(context, last)
        and any(isinstance(one, Answer) or getattr(one, "move", "") == "gm.adventure.way" for one in last.inputs)
    )


def outright(line: Line) -> Iterator[Claim]:
    context, question = line.context, line.context.table.question
    if line.text.endswith("?") or _is_asking_what_happened(line):
        return
    not_meant = _in_a_clause(line, "not_meant")
    if not_meant and _only_chose(context):
        yield line.whole(Command("undo"))
    elif not_meant or _in_a_clause(line, "no_roll"):
        yield line.whole(without_move(context))
    elif any(talk.matches(line.text, "corrections", "no_forward")) and not (question and question.key == "bolt-cost"):
        whose = next((one for one in line.script.named(line.script.text) if one in context.table.sheets), None)
        yield line.whole(
            with_act_changed(context, whose, lambda act: structs.replace(act, cues=(*act.cues, "decline-forward")))
        )
    elif intent := other_dice(line) or next(_was(line, "was"), None):
        yield line.whole(intent)


def loose(line: Line) -> Iterator[Claim]:
    """ "No, Sneak", "actually, the panic"."""
    objects = not line.text.endswith("?") and len(line.text) <= talk.LONGEST_REMARK and talk.objects(line.text)
    if objects and (
        intent := other_choice(line.context, line.text, sure=_says("second_thoughts", line))
        or next(_was(line, "was_loosely"), None)
    ):
        yield line.whole(intent)


def _move_meant(context: Context, words: str) -> Iterator[str]:
    said = fold(words).split()[-_LONGEST_CORRECTION:]
    yield from (run for run in runs_of(said, 5) if run in STATS or find_inflected_move(context.book, run))
    as_deeds = (move for move in context.book.moves if phrasing("choices", "named", move).search(" ".join(said)))
    yield from (move.replace("-", " ") for move in as_deeds)


def _move_and_actor(line: Line) -> Intent | None:
    """ "That was Wick, and he was sneaking"."""
    context, said = line.context, talk.affirmed(line.text)
    named = player_rabbits_in(context, said)
    moves = {find_inflected_move(context.book, form) for form in _move_meant(context, said)} - {None}
    last = latest_moves(context)
    theirs = len(named) != 1 or any(moves_in(context, one, named[0]) for one in islice(context.past(), _LATELY))
    if theirs or not last or len(moves) != 1 or last[-1].move in moves or unheard_line(context):
        return None
    return with_move(context, moves.pop() or "", None, named[0])


def _correction(line: Line, passage: Passage, detail: str) -> Intent | None:
    context = line.context
    affirmed = talk.affirmed(passage.words)
    named = player_rabbits_in(context, affirmed)
    if not named and passage.slot("who"):
        named = list(filter(None, (find_player_rabbit(context, name) for name in passage.rabbits[-1:])))
    if detail in ("move", "choice") and (rechosen := other_choice(context, passage.words, passage)):
        return rechosen
    if detail in ("move", "actor") and line.chance("mend.move") > _FAINTLY and (both := _move_and_actor(line)):
        return both
    match detail:
        case "no-roll":
            return without_move(context)
        case "undo" if not _says("letting_it_stand", line):
            return Command("undo")
        case "move" if not _is_only_a_remark(line):
            deed = {stem(word) for slot in passage.slots if slot.role == "move" for word in fold(slot.words).split()}
            done = [move.name for move in context.book.of_kind("basic") if deed & sure_verbs(move.slug)]
            meant = chain(_move_meant(context, affirmed), map(fold, done[:1]))
            return next(filter(None, (_corrected_to(context, form, None, True) for form in meant)), None)
        case "actor" if named:
            return next(filter(None, (_corrected_to(context, context.name(one), None, True) for one in named)), None)
        case "dice" if not _says("of_the_sheet", line):
            in_slot = named[0] if named and not player_rabbits_in(context, affirmed) else None
            return dice_in(line, passage, thrower_in(context, affirmed) or in_slot)
    return None


def _says(cue: str, line: Line) -> bool:
    return bool(phrasing("talk", "mending", cue).search(line.folded))


def _retells_the_roll(line: Line) -> bool:
    """Straight after a roll, numbers can only be about it if they make no throw, or tell of a second look."""
    if not any(isinstance(event, Rolled) for event in line.context.last_events):
        return False
    no_throw = "that" in line.folded.split() and not any(throws_in(line.text))
    return (
        no_throw
        or line.chance("mend.dice") > _FAINTLY
        or bool(phrasing("talk", "dice", "rethrown").search(line.folded))
    )


def learned(line: Line) -> Iterator[Claim]:
    """With nothing left to answer or roll for, "sorry" and an answer or some dice can only be a correction."""
    table = line.context.table
    if _is_asking_what_happened(line):
        return
    objects = talk.objects(line.text) or talk.means_otherwise(line.text) or _says("second_thoughts", line)
    idle = (objects or _retells_the_roll(line)) and line.reading.decision == "none" and not table.awaits_dice
    stray = ("dice", *["answer"] * (not table.question)) if idle else ()
    for passage, chance in line.unquoted(*_MENDINGS, *stray):
        detail = next(iter(passage.among(*_MENDINGS, *stray))).removeprefix("mend.")
        if detail in ("no-roll", "undo"):
            chance = passage.chance("mend.no-roll", "mend.undo") + _FOR_BEING_REDOABLE
        if intent := _correction(line, passage, "choice" if detail.startswith("answer") else detail):
            valued = isinstance(intent, Rewrite | Rethrow) and detail != "no-roll"
            chance += _FOR_OBJECTING * (objects or idle) + _FOR_A_VALUE * (
                valued and passage.chance("chatter") < _FAINTLY
            )
            worth_it = chance > _WORTH_A_COMPLAINT and not (table.awaits_dice and passage.slot("die"))
            if worth_it or not isinstance(intent, Trouble):
                yield claim_on(passage, chance, intent)

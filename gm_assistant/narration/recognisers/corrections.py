"""That an earlier turn was wrong: "that was Sneak", "no roll", "I meant the barn"."""

import re
from collections.abc import Iterator
from itertools import chain

from msgspec import structs

from gm_assistant.narration import gazetteer, talk
from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import numbers_of
from gm_assistant.narration.intents import Command, Intent, Trouble, Unsaid
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_inflected_move, find_move, find_player_rabbit
from gm_assistant.narration.phrases import runs_of
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers.answers import as_the_chooser
from gm_assistant.narration.recognisers.rethrows import dice_in, other_dice
from gm_assistant.narration.rewrites import (
    last_choice,
    unheard_line,
    with_act_changed,
    with_choice,
    with_distance,
    with_move,
    with_other_rabbit,
    with_panic,
    with_place,
    without_move,
)
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.text import fold, straighten

_LONGEST_CORRECTION, _LONGEST_NAME = 30, 4  # words
_MENDINGS = ("mend.move", "mend.no-roll", "mend.dice", "mend.actor", "mend.choice", "mend.undo")
_LONGEST_OPENING = 50  # characters
_OUTRIGHT = 1.2
_WORTH_A_COMPLAINT = 0.75
_FOR_BEING_REDOABLE = 0.17
_FOR_OBJECTING = 0.2  # added to the chance of a correction in a line with "no" or "sorry"
_SECOND_THOUGHTS = re.compile(r"\b(?:i meant?|changed? my mind|on second thoughts?|make (?:it|that))\b")


def _corrected_to(context: Context, what: str, rabbit: RabbitId | None, sure: bool) -> Intent | None:
    """Unless it is `sure` to be a correction, "that was sneaky" and "that was strong" are only remarks."""
    move = find_inflected_move(context.book, what)
    if stat := next((stat for stat in STATS if stat == what and sure), None):
        return with_act_changed(context, rabbit, lambda act: structs.replace(act, stat=stat))
    if (other := find_player_rabbit(context, what)) and sure and (befell := with_other_rabbit(context, other)):
        return befell
    if other and not unheard_line(context):
        return with_act_changed(context, rabbit, lambda act: structs.replace(act, actor=other))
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
    for said in talk.matches(line.text, "corrections", kind) if not _is_only_a_remark(line) else ():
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


def _other_choice(context: Context, text: str, *, sure: bool = False) -> Intent | None:
    earlier, question = last_choice(context) or (None, None)
    words = phrasing("talk", "padding", "opener").sub("", _SECOND_THOUGHTS.sub("", text.lower()))
    choice = hear_choice(as_the_chooser(context, question, words), question) if question else None
    if earlier and question and choice and (choice.plain or sure) and not choice.problem:
        return with_choice(earlier, question, choice.picks)
    return None


def _is_asking_what_happened(line: Line) -> bool:
    """While it is still being asked what the move was, or whose, correcting words are answers."""
    question = line.context.table.question
    return question is not None and question.key in ("reading", "who")


def outright(line: Line) -> Iterator[Claim]:
    context, question = line.context, line.context.table.question
    if line.text.endswith("?") or _is_asking_what_happened(line):
        return
    if any(talk.matches(line.text, "corrections", "no_roll")):
        yield line.whole(without_move(context))
    elif any(talk.matches(line.text, "corrections", "no_forward")) and not (question and question.key == "bolt-cost"):
        yield line.whole(
            with_act_changed(context, None, lambda act: structs.replace(act, cues=(*act.cues, "decline-forward")))
        )
    elif intent := other_dice(line) or next(_was(line, "was"), None):
        yield line.whole(intent)


def loose(line: Line) -> Iterator[Claim]:
    """ "No, Sneak", "actually, the panic"."""
    objects = not line.text.endswith("?") and len(line.text) <= talk.LONGEST_REMARK and talk.objects(line.text)
    if objects and (intent := _other_choice(line.context, line.text) or next(_was(line, "was_loosely"), None)):
        yield line.whole(intent)


def _correction(line: Line, passage: Passage, detail: str) -> Intent | None:
    context = line.context
    affirmed = talk.affirmed(passage.words)
    named = next((rabbit for rabbit in context.kin.names_in(affirmed) if rabbit in context.table.sheets), None)
    if not named and passage.rabbits and passage.slot("who"):
        named = find_player_rabbit(context, passage.rabbits[-1])
    match detail:
        case "no-roll":
            return without_move(context)
        case "undo":
            return Command("undo")
        case "move" if not _is_only_a_remark(line):
            said = fold(affirmed).split()[-_LONGEST_CORRECTION:]
            forms = (run for run in runs_of(said, 5) if run in STATS or find_inflected_move(context.book, run))
            as_deeds = (
                move for move in context.book.moves if phrasing("choices", "named", move).search(" ".join(said))
            )
            meant = chain(forms, (move.replace("-", " ") for move in as_deeds))
            return next(filter(None, (_corrected_to(context, form, None, True) for form in meant)), None)
        case "actor" if named:
            return _corrected_to(context, context.name(named), None, True)
        case "choice":
            return _other_choice(context, affirmed.rstrip("? ").rpartition("?")[2], sure=True)
        case "dice" if "panic" not in line.folded.replace("resist panic", ""):
            return dice_in(line, passage, named)
    return None


def learned(line: Line) -> Iterator[Claim]:
    """With nothing left to answer or roll for, "sorry" and an answer or some dice can only be a correction."""
    yield from (claim_on(passage, chance, Unsaid()) for passage, chance in line.unquoted("mend.unsaid"))
    table, objects = line.context.table, talk.objects(line.text)
    if _is_asking_what_happened(line):
        return
    idle = objects and line.reading.decision == "none" and not table.awaits_dice
    stray = ("dice", *["answer"] * (not table.question)) if idle else ()
    for passage, chance in line.unquoted(*_MENDINGS, *stray):
        detail = next(iter(passage.among(*_MENDINGS, *stray))).removeprefix("mend.")
        if detail in ("no-roll", "undo"):
            chance = passage.chance("mend.no-roll", "mend.undo") + _FOR_BEING_REDOABLE
        if intent := _correction(line, passage, "choice" if detail.startswith("answer") else detail):
            chance += _FOR_OBJECTING * objects
            if chance > _WORTH_A_COMPLAINT or not isinstance(intent, Trouble):
                yield claim_on(passage, chance, intent)


def undoing_first(line: Line) -> Iterator[Claim]:
    """ "Undo that, and I hide instead"."""
    opening = line.text[:_LONGEST_OPENING] * line.text[:1].isalnum()  # quoted words are a rabbit's
    for joint in re.finditer(r"(?:[,.;:!]|\s(?:and|then)\b)\s(?=\W*\w)", opening):
        if talk.spoken_command(line.text[: joint.start()]) == "/undo":
            yield Claim((Command("undo"),), Extent(0, joint.end()), 1, "pattern")
            return


def other_place(line: Line) -> Iterator[Claim]:
    """Straight after a journey: "sorry, I meant the barn"."""
    context = line.context
    said = talk.affirmed(line.text) if len(line.text) <= talk.LONGEST_REMARK else ""
    prepped = (one.text for one in context.stage.prep.shown("place") if gazetteer.bare(one.text) in fold(said))
    known = gazetteer.place_in(context.scene, said)
    place = next(prepped, known.name if known else "")
    if place in ("", context.stage.place_name):
        return
    denies_another = gazetteer.place_in(context.scene, talk.denied(line.text))  # "the barn, not the lane"
    only_that = denies_another and len(fold(said).split()) <= _LONGEST_NAME
    really_there = talk.objects(line.text) and any(talk.matches(said, "corrections", "really_there"))
    meant = only_that or really_there or any(talk.matches(said, "corrections", "elsewhere"))
    if meant and (intent := with_place(context, place)):
        yield line.whole(intent, score=_OUTRIGHT)


def other_scene(line: Line) -> Iterator[Claim]:
    """Straight after Panic is given or a threat is moved: "sorry, make that 2", "no, it is only near"."""
    context, said = line.context, talk.affirmed(line.text)
    if len(line.text) > talk.LONGEST_REMARK or line.text.endswith("?") or not talk.objects(line.text):
        return
    numbers = numbers_of(said) if not context.table.question else []
    distances = [distance for distance in ("far", "near", "close") if gazetteer.says(f"called_{distance}", said)]
    if len(numbers) == 1 and numbers[0] > 0 and (intent := with_panic(context, numbers[0])):
        yield line.whole(intent, score=_OUTRIGHT)
    if len(distances) == 1 and (intent := with_distance(context, gazetteer.threat_in(context.scene, said), *distances)):
        yield line.whole(intent, score=_OUTRIGHT)

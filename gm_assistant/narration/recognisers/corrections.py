"""That an earlier turn was wrong: "that was Sneak", "no roll", "Mallow's dice were 4 and 5"."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from gm_assistant.narration import gazetteer, talk
from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import modifiers_in, number_of, numbers_in, throws_in
from gm_assistant.narration.intents import Command, Intent, Rethrow, Throw, Trouble, Unsaid
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_inflected_move, find_move, find_player_rabbit
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers.answers import as_the_chooser
from gm_assistant.narration.recognisers.throws import owned_throws, speaker_in, throw_of, thrown_in
from gm_assistant.narration.rewrites import (
    last_choice,
    unheard_line,
    with_act_changed,
    with_choice,
    with_dice,
    with_move,
    with_one_die,
    with_other_rabbit,
    with_place,
    without_move,
)
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS, TOLD, Dice, Modifier
from gm_assistant.text import fold, straighten

_DENIED_DICE = re.compile(
    r"(?:\bnot|n't|\binstead of|\brather than) (?:an? )?\w+(?:(?: and |, ?|\+)(?:an? )?\d\b| and \w+)?", re.I
)
_DENIED = re.compile(
    r"(?:\bnot|n't|\b(?:was|is)nt|\binstead of|\b(?:rather )?than)\s(?:(?!\b(?:but|it|that's|i|she|he)\b)[^,.;!?])*",
    re.I,
)
_LONGEST_CORRECTION = 30  # words
_A_BONUS = re.compile(rf"\b(?:{'|'.join(STATS)}|stat|bonus|mod|modifiers?|total)\b")
_MENDINGS = ("mend.move", "mend.no-roll", "mend.dice", "mend.actor", "mend.choice", "mend.undo")
_FURTHER_PLAY = ("go", "oracle", "ask", "look", "speak", "handle", "wait")
_FOR_BEING_REDOABLE = 0.08
_FOR_OBJECTING = 0.2  # added to the chance of a correction in a line with "no" or "sorry"
_SECOND_THOUGHTS = re.compile(r"\b(?:i meant?|changed? my mind|on second thoughts?|make (?:it|that))\b")


def _moves_named(line: Line) -> list[str]:
    return [
        slug for slug in (*line.context.book.moves, "hinder") if f" {slug.replace('-', ' ')} " in f" {line.folded} "
    ]


def _are_surely_dice(line: Line, throws: list[Throw]) -> bool:
    """Numbers may as well pick options ("sorry, 2"), or the total that a Struggle is to reach ("make it 10")."""
    question = line.context.table.question
    faces = [throw.dice.faces if throw.dice else () for throw in throws]
    if all(len(each) == 2 for each in faces):
        return not (question and question.picks > 1 and not re.search(r"\b(?:was|were)\b", line.folded))
    return all(sum(each) > 6 for each in faces) and not (question and question.key == "struggle")


def _other_dice(line: Line) -> Intent | None:
    """Not "I run, and my dice were 3 and 4", which is a new roll."""
    if not phrasing("talk", "dice", "amending").search(line.folded):
        return None
    text = _DENIED_DICE.sub("", straighten(line.text).replace("weren't", "were n't").replace("wasn't", "was n't"))
    throws, rest = owned_throws(line.context, text)
    if not throws or (rest and not phrasing("talk", "dice", "restating").search(line.folded)):
        return None
    if not re.search(r"\b(?:dice|roll)", line.folded) and not _are_surely_dice(line, throws):
        return None
    opening = fold(re.split(r"[,.;]|\band\b", line.text)[0])
    if (
        rest
        and not re.search(r"\b(?:dice|roll)", opening)
        and (line.reading.decision == "act" or line.chance("chatter") > 0.5)
    ):
        return None
    if rest and line.chance(*_FURTHER_PLAY) > 0.5:
        return None
    mended = with_dice(line.context, throws, speaker_in(line), _moves_named(line))
    waiting = line.context.table.awaits_dice
    return None if waiting and isinstance(mended, Trouble) and not any(one.owner for one in throws) else mended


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
    elif intent := _other_dice(line) or next(_was(line, "was"), None):
        yield line.whole(intent)


def loose(line: Line) -> Iterator[Claim]:
    """ "No, Sneak", "actually, the panic"."""
    objects = not line.text.endswith("?") and len(line.text) <= talk.LONGEST_REMARK and talk.objects(line.text)
    if objects and (intent := _other_choice(line.context, line.text) or next(_was(line, "was_loosely"), None)):
        yield line.whole(intent)


def _affirmed(words: str) -> str:
    """Without what is denied: "Sneak rather than Bolt", "not the lane but the barn"."""
    return _DENIED.sub(" ", straighten(words))


def _lacking(told: Sequence[Modifier], rabbit: RabbitId | None) -> Throw:
    """What was left out cannot be the stat, which never is."""
    return Throw(told=tuple(Modifier(one.amount, TOLD) for one in told), owner=rabbit)


def _numbers(words: str) -> list[int]:
    return [number_of(words[at.start : at.end]) or 0 for at in numbers_in(words)]


def _dice_in(line: Line, passage: Passage, rabbit: RabbitId | None) -> Intent | None:
    written = [thrown for thrown in throws_in(line.text, expected=True) if thrown.overlaps(passage)]
    told = modifiers_in(passage.words)
    said, kept = (_numbers(words) for words in (passage.words, _affirmed(passage.words)))
    if len(said) == 2 and len(kept) == 1 and (mended := with_one_die(line.context, sum(said) - kept[0], kept[0])):
        return mended
    if told and len(said) == len(told):
        throws = [_lacking(told, rabbit)]
    else:
        throws = [throw_of(one, rabbit) for one in thrown_in(passage, written if len(written) == 1 else [])]
    return with_dice(line.context, throws, speaker_in(line), _moves_named(line)) if throws else None


def _correction(line: Line, passage: Passage, detail: str) -> Intent | None:
    context = line.context
    affirmed = _affirmed(passage.words)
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
            runs = (" ".join(said[at : at + length]) for length in (3, 2, 1) for at in reversed(range(len(said))))
            forms = (run for run in runs if run in STATS or find_inflected_move(context.book, run))
            return next(filter(None, (_corrected_to(context, form, None, True) for form in forms)), None)
        case "actor" if named:
            return _corrected_to(context, context.name(named), None, True)
        case "choice":
            return _other_choice(context, affirmed.rstrip("? ").rpartition("?")[2], sure=True)
        case "dice" if "panic" not in line.folded.replace("resist panic", ""):
            return _dice_in(line, passage, named)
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
            chance = passage.chance("mend.no-roll", "mend.undo") + _FOR_BEING_REDOABLE * (detail == "undo")
        if intent := _correction(line, passage, "choice" if detail.startswith("answer") else detail):
            yield claim_on(passage, chance + _FOR_OBJECTING * objects, intent)


def other_arithmetic(line: Line) -> Iterator[Claim]:
    """ "I forgot the +1", "that 9 already had my Swift"."""
    context, numbers = line.context, _numbers(line.text) if len(line.text) <= talk.LONGEST_REMARK else []
    if len(numbers) != 1 or line.reading.decision == "act" or line.text.endswith("?"):
        return
    owner = next(filter(None, (find_player_rabbit(context, word) for word in re.findall(r"[A-Z]\w+", line.text))), None)
    told, number = modifiers_in(line.text), numbers[0]
    if told and phrasing("talk", "dice", "lacking").search(line.folded):
        throw = _lacking(told, owner)
    elif (
        number and not told and phrasing("talk", "dice", "counted").search(line.folded) and _A_BONUS.search(line.folded)
    ):
        throw = Throw(Dice(total=number), owner=owner)
    else:
        return
    if isinstance(intent := with_dice(context, [throw], speaker_in(line), _moves_named(line)), Rethrow):
        yield line.whole(intent)


def undoing_first(line: Line) -> Iterator[Claim]:
    """ "Undo that, and I hide instead"."""
    opening = re.match(r"\w.{3,40}?(?:[,.;:!]|\s(?:and|then)\b)\s(?=.*\w)", line.text)
    if opening and talk.spoken_command(re.sub(r"\s(?:and|then)\s$", "", opening[0])) == "/undo":
        yield Claim((Command("undo"),), Extent(0, opening.end()), 1, "pattern")


def other_place(line: Line) -> Iterator[Claim]:
    """Straight after a journey: "sorry, I meant the barn"."""
    context = line.context
    if len(line.text) <= talk.LONGEST_REMARK and any(talk.matches(_affirmed(line.text), "corrections", "elsewhere")):
        place = gazetteer.place_in(context.scene, _affirmed(line.text))
        if place and place != context.scene.place and (intent := with_place(context, place.name)):
            yield line.whole(intent, score=1.2)

"""Dice: a line of nothing else ("Nettle rolled 8, Campion 3 and 5"), or amid other words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from msgspec import structs

from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import (
    Thrown,
    added_up,
    as_numbers,
    is_counting,
    modifiers_in,
    numbers_in,
    numbers_of,
    throws_in,
    without_dice,
)
from gm_assistant.narration.dice_slots import thrown_by_slots
from gm_assistant.narration.intents import Intent, MakeMove, Throw, Trouble
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit, player_rabbits_in
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.talk import LONGEST_REMARK
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import Dice
from gm_assistant.text import fold

_UNREAD = 'I could not make out the dice. Give both, as in "3 and 4".'
_SURELY = 0.99
_NUMBERS_IN_A_THROW = 2
_AMID_CHATTER, _SURELY_DICE = 0.2, 0.85


def throw_of(thrown: Thrown, owner: RabbitId | None = None) -> Throw:
    return Throw(thrown.dice, thrown.told, thrown.problem, owner, lone_face=thrown.lone_face)


def with_throw(move: MakeMove, throw: Throw | None) -> MakeMove:
    """Dice that cannot be used are asked for again, and never replaced by ours."""
    if throw is None:
        return move
    cues = (*move.act.cues, *["ask-for-dice"] * bool(throw.problem))
    act = structs.replace(
        move.act, dice=throw.dice, told=(*move.act.told, *throw.told) if throw.dice else move.act.told, cues=cues
    )
    return replace(move, act=act, problem=throw.problem)


def _names_of(context: Context, rabbit: RabbitId) -> list[str]:
    player = context.table.sheets[rabbit].player
    return [fold(context.name(rabbit)), *[fold(player)] * (not player.isdigit())]


def _owner_after(context: Context, words: str) -> tuple[RabbitId | None, str]:
    """Whose the dice before these words are, as in "7 for Wick, and Sorrel has"; and the words that are left."""
    found = re.match(r"\s?(?:on the dice )?(?:(?:for|from) |\()(\w+(?: (?!and\b)[A-Z]\w+)?)\)?(?!'s)", words)
    names = (found[1], found[1].partition(" ")[0]) if found else ()
    owners = ((rabbit, name) for name in names if (rabbit := find_player_rabbit(context, name)))
    rabbit, name = next(owners, (None, ""))
    return rabbit, words.partition(name)[2] if rabbit else words


def _owner_and_rest(context: Context, words: str) -> tuple[RabbitId | None, str]:
    text = fold(re.sub(r"'s\b", "", words))
    named = player_rabbits_in(context, text)
    for rabbit in named:
        text = re.sub(rf"\b(?:{'|'.join(map(re.escape, _names_of(context, rabbit)))})\b", "", text)
    for move in context.book.moves.values():
        text = re.sub(rf"(?<!\bi )\b{re.escape(fold(move.name))}\b", "", text)
    rest = " ".join(phrasing("talk", "dice", "padding").sub("", text).split())
    misspelt = find_player_rabbit(context, rest) if rest and not named else None
    return (misspelt, "") if misspelt else (named[-1] if named else None, rest)


def owned_throws(context: Context, text: str) -> tuple[list[Throw], str]:
    """Any numbers as dice, and whatever else is said, apart from padding and the names of moves.

    Names come before their dice, or all after them: "7 for Sorrel, 9 for Wick".
    """
    found = list(throws_in(text, expected=True)) if len(text) <= 2 * LONGEST_REMARK else []
    if not found:
        return [], ""
    after = [_owner_after(context, text[a.end : b.start]) for a, b in pairwise([*found, Extent(len(text), 0)])]
    between = (text[: found[0].start], *(words for _, words in after))
    owners, rests = zip(*(_owner_and_rest(context, words) for words in between), strict=True)
    beside = owners[1:] if owners[-1] and not owners[0] else owners[:-1]
    whose = (own or other for (own, _), other in zip(after, beside, strict=True))
    before = (text[: found[0].start], *(words for _, words in after[:-1]))
    alike = (
        player_rabbits_in(context, words) if re.search(r"\b(?:both|each|all)\b", words) else [] for words in before
    )
    shared = zip(found, whose, alike, strict=True)
    throws = [throw_of(thrown, one) for thrown, own, several in shared for one in (several if several[1:] else [own])]
    return throws, " ".join(filter(None, rests))


def speaker_in(line: Line) -> RabbitId | None:
    """An apology ("my mistake", "I misread it") does not make the dice the speaker's."""
    apologies = phrasing("talk", "padding", "objection").pattern
    said = re.sub(rf"(?:\bi )?{apologies}", "", line.folded)
    return line.context.me if re.search(r"\b(?:i|ive|my|mine|me)\b", said) else None


def _shared_out(throws: Sequence[Throw], waiting: int, line: Line) -> Sequence[Throw]:
    """One throw for each roll, as in "we both got 7". Numbers that outnumber the rolls are never played as sums."""
    if (
        len(throws) == 1
        and not throws[0].owner
        and re.search(
            r"\b(?:we|weve|were|they|theyve|us)\b.* (?:each|both|all)\b|\b(?:each|both|all) of (?:us|them)", line.folded
        )
    ):
        return [*throws] * max(waiting, 1)
    table, owners = line.context.table, {throw.owner for throw in throws} - {None}
    sums = numbers_of(line.text)
    if len(sums) == waiting > 1 and len(owners) < 2 and 6 < max(sums) <= 12 and min(sums) > 1 and throws[0].problem:
        return [Throw(Dice((number,))) for number in sums]
    one_voice = waiting == 1 or len(owners) == 1 or not all(throw.dice and not throw.lone_face for throw in throws)
    if throws and len(owners) < 2 and one_voice and (len(throws) > 1 or throws[0].problem):
        whole = added_up(line.text) if len(player_rabbits_in(line.context, line.text)) < 2 else None
        if whole:
            return [throw_of(whole, next(iter(owners), None))]
    named = [one for one in player_rabbits_in(line.context, line.text) if table.open_question("dice", one)]
    if len(throws) == 1 and len(named) > 1 and phrasing("talk", "dice", "alike").search(line.folded):
        return [replace(throws[0], owner=rabbit) for rabbit in named]
    lone = [throw.lone_face for throw in throws if throw.lone_face]
    if not lone or not 0 < waiting < len(throws):
        return throws
    one_throw = len(lone) == len(throws) == 2 and len({throw.owner for throw in throws} - {None}) < 2
    return [Throw(Dice(tuple(lone)), owner=throws[0].owner) if one_throw else Throw(problem=_UNREAD)]


def _die_just_given(context: Context) -> int:
    last = next(context.past(), None)
    throws, rest = owned_throws(context, last.line) if last and not last.events else ([], "")
    return throws[0].lone_face if len(throws) == 1 and not rest else 0


def _is_both_dice(line: Line) -> bool:
    """A small number that somebody makes a sentence of is the result, and not the first die to land."""
    result = re.search(r"\b(?:rolled|thats|that is|only|miss)\b", line.folded) and len(line.folded.split()) > 3
    return bool(result) and not re.search(r"\b(?:first|other|die|one of|and|so far)\b", line.folded)


def for_waiting_rolls(throws: Sequence[Throw], line: Line) -> Iterator[Intent]:
    context = line.context
    waiting = {question.rabbit: question for question in context.table.questions if question.kind == "dice"}
    throws = _shared_out(throws, len(waiting), line)
    owners, first = [throw.owner for throw in throws], speaker_in(line) or context.addressed
    unnamed = sorted((one for one in waiting if one is None or one not in owners), key=lambda one: one != first)
    for throw in throws:
        question = waiting.pop(throw.owner or (unnamed.pop(0) if unnamed else ""), None)
        if question is None and not context.table.awaits_dice:
            advice = 'Say which move, as in "that was Bolt", or mend the last roll: "the dice were 3 and 4".'
            yield Trouble(throw.problem or f"No roll is waiting for dice. {advice}", kept=True)
        elif question is None:
            yield Trouble(
                f"No roll is waiting for {context.name(throw.owner) if throw.owner else 'those dice'}.", remind=True
            )
        elif throw.lone_face and len(throws) == 1 and not (throw.dice and _is_both_dice(line)):
            face, other = throw.lone_face, _die_just_given(context)
            advice = f'{face} is one die: give the other. If it is both, say "rolled {face}".'
            yield Throw(Dice((other, face)), question=question) if other else Trouble(advice, kept=True)
        else:
            yield Trouble(throw.problem, remind=True) if throw.problem else replace(throw, question=question)


def alone(line: Line) -> Iterator[Claim]:
    """The dice of the rolls that are waiting, if the line says nothing else."""
    waiting = {question.rabbit for question in line.context.table.questions if question.kind == "dice"}
    throws, rest = owned_throws(line.context, line.text) if waiting else ([], "")
    if (
        waiting
        and (rest or not throws or any(throw.lone_face or throw.problem for throw in throws))
        and len(line.text) < LONGEST_REMARK
    ):
        sounded, others = owned_throws(line.context, as_numbers(line.text))
        if sounded and not others and all(throw.dice and not throw.lone_face for throw in sounded):
            throws, rest = sounded, ""
    amends = phrasing("talk", "dice", "amending").search(line.folded)
    for_another = all(throw.owner and throw.owner not in waiting for throw in throws)
    if throws and not rest and not (amends and (for_another or len(throws) > len(waiting))):
        yield line.whole(*for_waiting_rolls(throws, line))


def thrown_in(passage: Passage, written: Sequence[Thrown]) -> Sequence[Thrown]:
    """The written forms if they account for every number, and otherwise the encoder's slots. Never a guess."""
    numbers = [Extent(passage.start + at.start, passage.start + at.end) for at in numbers_in(passage.words)]
    tagged = thrown_by_slots(passage)
    whole = all(any(thrown.overlaps(number) for thrown in written) for number in numbers)
    only_a_sum = len(written) == 1 and written[0].dice and len(written[0].dice.faces) == 1 and not written[0].raw
    better_tagged = (
        written
        and tagged
        and tagged.dice
        and (written[0].too_many or (only_a_sum and (tagged.dice.total is not None or len(tagged.dice.faces) == 2)))
    )
    if written and whole and not better_tagged:
        return written
    if tagged:
        return [tagged]
    only_added_up = not (passage.slot("plus") or passage.slot("minus")) and passage.slot("own")
    if written and only_added_up and written[0].dice and len(written[0].dice.faces) == 2:
        return written[:1]
    in_slots = [number for number in numbers if any(slot.overlaps(number) for slot in passage.slots)]
    if written and all(any(thrown.overlaps(number) for thrown in written) for number in in_slots):
        return written
    return [Thrown(passage.start, passage.end, problem=_UNREAD)] if numbers else []


def _owner(line: Line, thrown: Thrown, passage: Passage | None) -> RabbitId | None:
    context, before = line.context, fold(line.text[max(thrown.start - 70, 0) : thrown.start])
    before = re.sub(r"(?: (?:got|gets|has|had|with|here|is|on|at|i|ive|rolled|an?))+$", "", before).removesuffix("s")
    named = (
        rabbit
        for rabbit in context.table.sheets
        if any(f" {before}".endswith(f" {name.removesuffix('s')}") for name in _names_of(context, rabbit))
    )
    if own := _owner_after(context, line.text[thrown.end : thrown.end + 70])[0]:
        return own
    waiting = [one for one in player_rabbits_in(context, line.text) if context.table.open_question("dice", one)]
    if len(waiting) == 1 and not line.reading.moves and len(numbers_in(line.text)) <= _NUMBERS_IN_A_THROW:
        return waiting[0]
    in_slot = passage and passage.slot("who") and len(passage.rabbits) == 1
    return next(named, None) or (find_player_rabbit(context, passage.rabbits[0]) if passage and in_slot else None)


def _in_a_passage(line: Line, passage: Passage, written: Sequence[Thrown]) -> Sequence[Thrown]:
    """Numbers in no written form are dice only if a roll is in hand, and the encoder gives them slots."""
    if written:
        return thrown_in(passage, written)
    waiting = line.context.table.awaits_dice
    if passage.chance("dice") < 0.5 or not (waiting or (passage.slots and line.reading.decision != "none")):
        return []
    awaited = any(
        line.context.table.open_question("dice", one) for one in player_rabbits_in(line.context, passage.words)
    )
    if line.chance("chatter") > _AMID_CHATTER and passage.chance("dice") < _SURELY_DICE and not awaited:
        return []
    if not passage.slot("pair") and len(modifiers_in(passage.words)) == len(numbers_in(passage.words)):
        return []
    loose = throws_in(passage.words, expected=True)
    placed = [replace(one, start=one.start + passage.start, end=one.end + passage.start) for one in loose]
    if placed and is_counting(line.text, placed[0].start) and passage.chance("dice") < _SURELY_DICE:
        return []
    tagged = thrown_by_slots(passage) if len(placed) > 1 and len(passage.rabbits) < 2 else None
    return [tagged] if tagged and tagged.dice else thrown_in(passage, placed)


def amid_words(line: Line) -> Iterator[Claim]:
    """A line's only throw takes any modifier that is told elsewhere in it."""
    table = line.context.table
    only_a_tree = table.mode == "family" and not (table.sheets or table.awaits_dice)
    claims = [] if only_a_tree else list(_throws_amid_words(line))
    for claim in claims:
        throw = claim.intents[0]
        if len(claims) == 1 and isinstance(throw, Throw) and throw.dice and throw.dice.faces and not throw.told:
            elsewhere = without_dice(line.text, [*throws_in(line.text)] or [claim.extent])
            yield replace(claim, intents=(replace(throw, told=modifiers_in(elsewhere)),))
        else:
            yield claim


def _throws_amid_words(line: Line) -> Iterator[Claim]:
    left = list(throws_in(line.text))
    if any(thrown.start == thrown.end for thrown in left):  # births and deaths, which are also the move's words
        yield Claim((throw_of(left[0]),), Extent(0, len(line.text)), _SURELY, "pattern")
        return
    done = 0
    for passage, chance in line.passages("dice"):
        written = [thrown for thrown in left if thrown.overlaps(passage)]
        found = _in_a_passage(line, passage, written) if passage.start >= done else []
        left, done = [thrown for thrown in left if thrown not in written], max([done, *(one.end for one in found)])
        for thrown in found:
            throw = throw_of(thrown, _owner(line, thrown, passage if len(found) == 1 else None))
            elsewhen = phrasing("talk", "dice", "another_time").search(fold(line.sentence_of(thrown)))
            score = _AMID_CHATTER if elsewhen and not line.reading.moves else _SURELY if written else chance
            yield claim_on(thrown, score, throw)
    moving = line.reading.decision != "none"
    for thrown in left:
        score = _SURELY if moving else (_SURELY if thrown.announced else 0.6) * (1 - line.chance("chatter"))
        yield Claim((throw_of(thrown, _owner(line, thrown, None)),), thrown, score, "pattern")

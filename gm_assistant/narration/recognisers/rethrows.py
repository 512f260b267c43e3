"""That an earlier roll had other dice: "Mallow's dice were 4 and 5", "I forgot the +1"."""

import re
from collections.abc import Iterator, Sequence

from gm_assistant.narration import talk
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import (
    is_restated,
    modifiers_in,
    numbers_of,
    throws_in,
    without_denied_dice,
)
from gm_assistant.narration.dice_slots import modifiers_by_slots
from gm_assistant.narration.intents import Intent, Rethrow, Throw, Trouble
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import player_rabbits_in
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.recognisers.throws import owned_throws, speaker_in, throw_of, thrown_in
from gm_assistant.narration.rewrites import last_faces, with_dice, with_one_die
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS, TOLD, Dice, Modifier
from gm_assistant.text import fold

_A_BONUS = re.compile(rf"\b(?:{'|'.join(STATS)}|stat|bonus|mod|modifiers?|total)\b")
_WHICH_DIE = Trouble('Which die? Give both, as in "the dice were 3 and 4".')
_WITH_THE_DICE = Trouble('A roll is waiting. Give any modifier with its dice: "3 and 4, plus 1".', remind=True)
_OVER_THE_SLOTS = 1.35  # a score. The wording tells a total from a sum better than the encoder does
_FURTHER_PLAY = ("go", "oracle", "ask", "look", "speak", "handle", "wait")


def _moves_named(line: Line) -> list[str]:
    return [
        slug for slug in (*line.context.book.moves, "hinder") if f" {slug.replace('-', ' ')} " in f" {line.folded} "
    ]


def _are_surely_dice(line: Line, throws: list[Throw]) -> bool:
    """Numbers may as well pick options ("sorry, 2"), or the total that a Struggle is to reach ("make it 10")."""
    question = line.context.table.question
    faces = [throw.dice.faces if throw.dice else () for throw in throws]
    if all(throw.dice and throw.dice.total is not None for throw in throws) and "was" in line.folded.split():
        return True
    if all(len(each) == 2 for each in faces):
        return not (question and question.picks > 1 and not re.search(r"\b(?:was|were)\b", line.folded))
    return all(sum(each) > 6 for each in faces) and not (question and question.key == "struggle")


def other_dice(line: Line) -> Intent | None:
    """Not "I run, and my dice were 3 and 4", which is a new roll."""
    if len(line.text) > talk.LONGEST_REMARK or not phrasing("talk", "dice", "amending").search(line.folded):
        return None
    if phrasing("talk", "dice", "one_of_them").search(line.folded) and not is_restated(line.text):
        return None
    throws, rest = owned_throws(line.context, without_denied_dice(line.text))
    restating = phrasing("talk", "dice", "restating").search(line.folded) or is_restated(line.text)
    if not throws or (rest and not restating):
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


def thrower_in(context: Context, words: str) -> RabbitId | None:
    """The rabbit who is named, but not as the source of a bonus, nor beside "mine"."""
    said = re.sub(r"(?i)\bfrom \w+|\w+['’]s (?:help|plus|bonus|\+)(?! (?:roll|was))", "", words)
    return None if "mine" in fold(words).split() else next(iter(player_rabbits_in(context, said)), None)


def _lacking(told: Sequence[Modifier], rabbit: RabbitId | None) -> Throw:
    """What was left out cannot be the stat, which never is."""
    return Throw(told=tuple(Modifier(one.amount, TOLD) for one in told), owner=rabbit)


def _one_die(line: Line, words: str) -> Intent | None:
    """ "A 5, not a 1", "the 1 was a 5", "the second die is a 5"."""
    which = phrasing("talk", "dice", "one_of_them").search(fold(words))
    rest = fold(words).replace(which[0], "") if which else words
    said, kept, faces = numbers_of(rest), numbers_of(talk.affirmed(rest)), last_faces(line.context)
    if which and len(said) == 1:
        place = next((at for at, word in enumerate(("first", "second")) if word in which[0]), None)
        place = 0 if len(set(faces)) == 1 else place
        return _WHICH_DIE if place is None or len(faces) < 2 else with_one_die(line.context, place, said[0])
    if len(said) != 2 or not (len(kept) == 1 or phrasing("talk", "dice", "one_for_another").search(fold(rest))):
        return None
    was = sum(said) - kept[-1]
    return with_one_die(line.context, faces.index(was), kept[-1]) if len(faces) == 2 and was in faces else None


def dice_in(line: Line, passage: Passage, rabbit: RabbitId | None) -> Intent | None:
    written = [thrown for thrown in throws_in(line.text, expected=True) if thrown.overlaps(passage)]
    restated = list(throws_in(without_denied_dice(passage.words), expected=True))
    told = modifiers_in(passage.words, any_verb=True)
    said = numbers_of(passage.words)
    told = told or (modifiers_by_slots(passage) if len(said) == 1 else ())
    totals = [total for slot in passage.slots if slot.role == "total" for total in numbers_of(slot.words)]
    if not told and (mended := _one_die(line, passage.words)):
        return mended
    if told and len(said) == len(told):
        if line.context.table.awaits_dice:
            return _WITH_THE_DICE
        throws = [_lacking(told, rabbit)]
    elif len(totals) == len(said) > 1:
        throws = [Throw(Dice(total=totals[-1]), owner=rabbit)]
    elif len(written) > len(restated) == 1:
        throws = [throw_of(restated[0], rabbit)]
    else:
        throws = [throw_of(one, rabbit) for one in thrown_in(passage, written if len(written) == 1 else [])]
    return with_dice(line.context, throws, speaker_in(line), _moves_named(line)) if throws else None


def other_arithmetic(line: Line) -> Iterator[Claim]:
    """ "I forgot the +1", "that 9 already had my Swift"."""
    context, numbers = line.context, numbers_of(line.text) if len(line.text) <= talk.LONGEST_REMARK else []
    if phrasing("talk", "dice", "one_of_them").match(line.folded) and talk.objects(line.text) and last_faces(context):
        yield from map(line.whole, filter(None, [_one_die(line, line.text)]))
    if len(set(numbers)) != 1 or line.reading.decision == "act" or line.text.endswith("?"):
        return
    owner = thrower_in(context, line.text)
    unnamed = re.sub(r"(?i)\bforward\b", "", line.text)  # the books did not have it, or it would have been counted
    told, number = modifiers_in(unnamed, any_verb=line.chance("mend.dice") > 0.1)[:1], numbers[0]
    if told and not context.table.awaits_dice and phrasing("talk", "dice", "lacking").search(line.folded):
        throw = _lacking(told, owner)
    elif (
        2 <= number <= 12
        and not told
        and phrasing("talk", "dice", "uncounted").search(line.folded)
        and line.chance("mend.dice") > 0.5
    ):
        throw = Throw(Dice((number,)), owner=owner)
    elif (
        number and not told and phrasing("talk", "dice", "counted").search(line.folded) and _A_BONUS.search(line.folded)
    ):
        throw = Throw(Dice(total=number), owner=owner)
    else:
        return
    if isinstance(intent := with_dice(context, [throw], speaker_in(line), _moves_named(line)), Rethrow):
        yield line.whole(intent, score=_OVER_THE_SLOTS)

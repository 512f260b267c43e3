"""Hearing that an earlier turn was wrong: "that was Sneak", "no roll", "Mallow's dice were 4 and 5"."""

import re

from msgspec import structs

from gm_assistant.game.history import revising
from gm_assistant.game.naming import find_inflected_move, find_move, find_player_rabbit
from gm_assistant.game.narrating import cast_for
from gm_assistant.game.throwing import Thrown, speaker_in, thrown_in
from gm_assistant.game.turn import Turn
from gm_assistant.narration import talk
from gm_assistant.narration.choices import hear_choice
from gm_assistant.narration.phrases import phrasing
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.text import fold, straighten

_DENIED_DICE = re.compile(
    r"(?:\bnot|n't|\binstead of|\brather than) (?:an? )?\w+(?:(?: and |, ?|\+)(?:an? )?\d\b| and \w+)?", re.I
)
_SECOND_THOUGHTS = re.compile(r"\b(?:i meant?|changed? my mind|on second thoughts?|make (?:it|that))\b")


def _are_surely_dice(turn: Turn, thrown: Thrown) -> bool:
    """Numbers may as well pick options ("sorry, 2"), or the total that a Struggle is to reach ("make it 10")."""
    question = turn.world.table.question
    faces = [throw.dice.faces if throw.dice else () for _, throw in thrown.throws]
    if all(len(each) == 2 for each in faces):
        return not (question and question.picks > 1 and not re.search(r"\b(?:was|were)\b", fold(turn.line)))
    return all(sum(each) > 6 for each in faces) and not (question and question.key == "struggle")


def _hear_other_dice(turn: Turn) -> bool:
    """Not "I run, and my dice were 3 and 4", which is a new roll."""
    text = fold(turn.line)
    if not phrasing("talk", "dice", "amending").search(text):
        return False
    thrown = thrown_in(
        turn, _DENIED_DICE.sub("", straighten(turn.line).replace("weren't", "were n't").replace("wasn't", "was n't"))
    )
    if not thrown.throws or (thrown.rest and not phrasing("talk", "dice", "restating").search(text)):
        return False
    if not re.search(r"\b(?:dice|roll)", text) and not _are_surely_dice(turn, thrown):
        return False
    opening = re.split(r"[,.;]|\band\b", turn.line)[0]
    narrates = thrown.rest and not re.search(r"\b(?:dice|roll)", fold(opening))
    if narrates and turn.listeners.reader.read(opening, cast_for(turn, opening)).decision == "act":
        return False
    moves = [slug for slug in (*turn.world.book.moves, "hinder") if f" {slug.replace('-', ' ')} " in f" {text} "]
    revising.change_dice(turn, [(owner or speaker_in(turn), throw) for owner, throw in thrown.throws], moves)
    return True


def _correct_to(turn: Turn, what: str, rabbit: RabbitId | None, sure: bool) -> bool:
    """Unless it is `sure` to be a correction, "that was sneaky" and "that was strong" are only remarks."""
    move = find_inflected_move(turn.world.book, what)
    if stat := next((stat for stat in STATS if stat == what and sure), None):
        revising.change_last(turn, rabbit, lambda act: structs.replace(act, stat=stat))
    elif (other := find_player_rabbit(turn, what)) and not revising.unheard_line(turn):
        revising.change_last(turn, rabbit, lambda act: structs.replace(act, actor=other))
    elif move and (sure or not what.endswith(("y", "ing", "ed")) or what == move.replace("-", " ")):
        revising.change_move(turn, move, rabbit)
    else:
        return False
    return True


def _hear_was(turn: Turn, kind: str) -> bool:
    for said in talk.matches(turn.line, "corrections", kind):
        whose = said.groupdict().get("whose")
        rabbit = find_player_rabbit(turn, whose) or find_player_rabbit(turn, whose.removesuffix("s")) if whose else None
        if whose and not (rabbit and (whose == "my" or whose.endswith("s") or talk.objects(turn.line))):
            continue
        what = said.groupdict().get("what") or find_move(turn.world.book, said["move"]) or ""
        sure = talk.objects(turn.line) or bool(re.search(r"\b(?:should|shouldve|with|roll|change)\b", said.string))
        if any(_correct_to(turn, form, rabbit, sure) for form in talk.unpadded(what, "corrections", "what")):
            return True
    return False


def _hear_other_choice(turn: Turn) -> bool:
    record, question = revising.last_choice(turn) or (None, None)
    words = phrasing("talk", "padding", "opener").sub("", _SECOND_THOUGHTS.sub("", turn.line.lower()))
    choice = hear_choice(words, question) if question else None
    if not (record and question and choice and choice.plain and not choice.problem):
        return False
    revising.change_choice(turn, record, question, choice.picks)
    return True


def hear_correction(turn: Turn) -> bool:
    """While it is still being asked what the move was, or whose, these words are answers."""
    question = turn.world.table.question
    if turn.line.endswith("?") or (question and question.key in ("reading", "who")):
        return False
    if any(talk.matches(turn.line, "corrections", "no_roll")):
        revising.drop_move(turn)
    elif any(talk.matches(turn.line, "corrections", "no_forward")) and not (question and question.key == "bolt-cost"):
        revising.change_last(turn, None, lambda act: structs.replace(act, cues=(*act.cues, "decline-forward")))
    else:
        return _hear_other_dice(turn) or _hear_was(turn, "was")
    return True


def hear_loose_correction(turn: Turn) -> bool:
    """For a line that answered no question: "no, Sneak", "actually, the panic"."""
    if turn.line.endswith("?") or len(turn.line) > talk.LONGEST_REMARK or not talk.objects(turn.line):
        return False
    return _hear_other_choice(turn) or _hear_was(turn, "was_loosely")

"""Lines that are about dice: "Nettle rolled 8, Campion 3 and 5"."""

import re
from dataclasses import dataclass
from itertools import pairwise

from gm_assistant.game.answering import remind
from gm_assistant.game.naming import find_player_rabbit
from gm_assistant.game.turn import Turn
from gm_assistant.narration.dice import Throw, take_dice
from gm_assistant.narration.phrases import phrasing
from gm_assistant.narration.talk import LONGEST_REMARK
from gm_assistant.rules.acts import Answer
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold


@dataclass(frozen=True)
class Thrown:
    throws: list[tuple[RabbitId | None, Throw]]
    rest: str  # whatever else the line says, apart from padding and the names of moves


def _owner_and_rest(turn: Turn, words: str) -> tuple[RabbitId | None, str]:
    text = fold(re.sub(r"'s\b", "", words))
    named = [rabbit for rabbit in turn.world.kin.names_in(text) if rabbit in turn.world.table.sheets]
    for rabbit in named:
        text = text.replace(fold(turn.name(rabbit)), "")
    for move in turn.world.book.moves.values():
        text = re.sub(rf"(?<!\bi )\b{re.escape(fold(move.name))}\b", "", text)
    rest = " ".join(phrasing("talk", "dice", "padding").sub("", text).split())
    misspelt = find_player_rabbit(turn, rest) if rest and not named else None
    return (misspelt, "") if misspelt else (named[-1] if named else None, rest)


def thrown_in(turn: Turn, line: str) -> Thrown:
    """Names come before their dice, or all after them: "7 for Sorrel, 9 for Wick"."""
    text, throws = take_dice(line, expected=True) if len(line) <= 2 * LONGEST_REMARK else ("", [])
    if not throws:
        return Thrown([], "")
    cuts = [0, *(throw.start for throw in throws), None]
    owners, rests = zip(*(_owner_and_rest(turn, text[start:end]) for start, end in pairwise(cuts)), strict=True)
    whose = owners[1:] if owners[-1] and not owners[0] else owners[:-1]
    return Thrown(list(zip(whose, throws, strict=True)), " ".join(filter(None, rests)))


def speaker_in(turn: Turn) -> RabbitId | None:
    return turn.world.table.me if re.search(r"\b(?:i|ive|my|mine|me)\b", fold(turn.line)) else None


def hear_dice(turn: Turn) -> bool:
    """Gives the rolls that are waiting their dice, if the line says nothing else."""
    waiting = {question.rabbit: question for question in turn.world.table.questions if question.kind == "dice"}
    thrown = thrown_in(turn, turn.line) if waiting else Thrown([], "")
    owners = [owner for owner, _ in thrown.throws]
    if not thrown.throws or thrown.rest:
        return False
    if all(owner and owner not in waiting for owner in owners) and phrasing("talk", "dice", "amending").search(
        fold(turn.line)
    ):
        return False
    turn.kind = "answer"
    unclaimed = (rabbit for rabbit in waiting if rabbit is None or rabbit not in owners)
    unnamed = sorted(unclaimed, key=lambda one: one != speaker_in(turn))
    for owner, throw in thrown.throws:
        question = waiting.pop(owner or (unnamed.pop(0) if unnamed else ""), None)
        if question is None:
            turn.tell(f"No roll is waiting for {turn.name(owner) if owner else 'those dice'}.")
        elif throw.problem:
            turn.tell(throw.problem)
        else:
            turn.take(Answer(question.key, question.rabbit, dice=throw.dice))
    if not turn.inputs:
        remind(turn)
    return True

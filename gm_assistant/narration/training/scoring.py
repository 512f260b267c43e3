"""Judging readings against a corpus's marks. This part needs no torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from gm_assistant.narration.labels import AIMED, MUTUAL, NONE
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.readings import HeardMove, Reading
from gm_assistant.narration.training.corpus import Line, Mark
from gm_assistant.narration.training.staging import NAMES, cast_for, with_names

_Wanted = tuple[str, Mark]


@dataclass(frozen=True)
class Verdict:
    line: Line
    reading: Reading
    right: bool  # the moves, in order, are ones that a GM could call
    right_rabbits: bool  # and each has the right actor and target


def evaluate(reader: Reader, lines: Sequence[Line]) -> list[Verdict]:
    return [verdict(line, reader.read(with_names(line.text), cast_for(line))) for line in lines]


def verdict(line: Line, reading: Reading) -> Verdict:
    right = right_rabbits = False
    for moves in product(*(mark.moves for mark in line.marks)):
        wanted = [(move, mark) for move, mark in zip(moves, line.marks, strict=True) for _ in _doers(move, mark)]
        if [move for move, _ in wanted] == [heard.move for heard in reading.moves]:
            right = True
            right_rabbits |= _same_rabbits(wanted, reading.moves)
    return Verdict(line, reading, right, right_rabbits)


def _doers(move: str, mark: Mark) -> Sequence[str]:
    if move == NONE:
        return ()
    doers = tuple("IABC") if mark.actors == ("ALL",) else mark.actors
    return doers[:1] if move in MUTUAL or move == "time-goes-by" else doers


def _same_rabbits(wanted: list[_Wanted], heard: Sequence[HeardMove]) -> bool:
    for (move, mark), got in zip(wanted, heard, strict=True):
        actors = {NAMES[role] for role in mark.actors if role in NAMES}
        if actors and move != "time-goes-by" and got.actor not in actors:
            return False
        if mark.target and move in AIMED and got.target != NAMES[mark.target]:
            return False
    return True


def figures(verdicts: Sequence[Verdict]) -> dict[str, float]:
    """The percentages that docs/narration.md explains."""
    moving = [v for v in verdicts if any(NONE not in mark.moves for mark in v.line.marks)]
    flags = {
        "right": [v.right for v in verdicts],
        "right_rabbits": [v.right_rabbits for v in verdicts],
        "moves_caught": [v.right for v in moving],
        "false_rolls": [v.reading.decision == "act" for v in verdicts if not v.line.marks],
        "wrong_acts": [v.reading.decision == "act" and not v.right_rabbits for v in verdicts],
        "asks": [v.reading.decision == "ask" for v in verdicts],
    }
    return {name: round(100 * sum(values) / len(values), 1) for name, values in flags.items() if values}

"""Judging readings against a corpus's marks. This part needs no torch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from gm_assistant.narration.labels import CHARACTER_MOVES, NONE, traits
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
    for moves in product(*(map(_as_reported, mark.moves) for mark in line.moves)):
        wanted = [(move, mark) for move, mark in zip(moves, line.moves, strict=True) for _ in _doers(move, mark)]
        if [move for move, _ in wanted] == [heard.move for heard in reading.moves]:
            right = True
            right_rabbits |= _same_rabbits(wanted, reading.moves)
    return Verdict(line, reading, right, right_rabbits)


def _as_reported(move: str) -> str:
    return traits(move).slug if move in CHARACTER_MOVES else move


def _doers(move: str, mark: Mark) -> Sequence[str]:
    if move == NONE:
        return ()
    doers = tuple("IABC") if mark.actors == ("ALL",) else mark.actors
    return doers[:1] if traits(move).mutual or move == "time-goes-by" else doers


def _same_rabbits(wanted: list[_Wanted], heard: Sequence[HeardMove]) -> bool:
    for (move, mark), got in zip(wanted, heard, strict=True):
        actors = {NAMES[role] for role in mark.actors if role in NAMES}
        if actors and move != "time-goes-by" and got.actor not in actors:
            return False
        if mark.target and traits(move).aim != "nobody" and got.target != NAMES[mark.target]:
            return False
    return True


def _same_kinds(verdict: Verdict) -> bool:
    """Whether the kinds heard, colour apart, are those marked."""

    def kinds(labels: Iterable[str]) -> set[str]:
        return {label.partition(".")[0] for label in labels} - {NONE}

    heard = kinds(passage.label for passage in verdict.reading.passages)
    return any(heard == kinds(labels) for labels in product(*(mark.labels for mark in verdict.line.marks)))


def figures(verdicts: Sequence[Verdict]) -> dict[str, float]:
    """The percentages that docs/narration.md explains."""
    moving = [v for v in verdicts if any(NONE not in mark.moves for mark in v.line.moves)]
    flags = {
        "right": [v.right for v in verdicts],
        "right_rabbits": [v.right_rabbits for v in verdicts],
        "moves_caught": [v.right for v in moving],
        "false_rolls": [v.reading.decision == "act" for v in verdicts if not v.line.moves],
        "wrong_acts": [v.reading.decision == "act" and not v.right_rabbits for v in verdicts],
        "kinds": [_same_kinds(v) for v in verdicts if not v.line.moves],
        "asks": [v.reading.decision == "ask" for v in verdicts],
    }
    return {name: round(100 * sum(values) / len(values), 1) for name, values in flags.items() if values}

"""Giving a corpus line a cast, and running it through the pipeline so that its marks become token positions."""

from dataclasses import dataclass

from spacy.tokens import Doc

from gm_assistant.narration.labels import CHARACTER_MOVES
from gm_assistant.narration.pipeline.notes import Stretch
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.readings import Cast, PlayerRabbit
from gm_assistant.narration.training.corpus import Line, Mark
from gm_assistant.text import clean

NAMES = {"I": "Burdock", "A": "Tansy", "B": "Comfrey", "C": "Yarrow", "N": "Old Vetch", "M": "Bryony"}


@dataclass(frozen=True)
class Staged:
    line: Line
    doc: Doc
    marks: list[tuple[Stretch, Mark]]


def cast_for(line: Line, moves: frozenset[str] = frozenset(CHARACTER_MOVES)) -> Cast:
    pcs = tuple(PlayerRabbit(NAMES[role], moves) for role in "IABC")
    return Cast(pcs, (NAMES["N"], NAMES["M"]), None if line.by_gm else NAMES["I"])


def with_names(words: str) -> str:
    return words.format_map(NAMES)


def stage(line: Line, reader: Reader) -> Staged:
    text, extents = "", []
    for words, mark in line.parts:
        start = len(clean(text))
        text += with_names(words)
        if mark:
            extents.append((start, len(clean(text)), mark))
    doc = reader.annotate(text, cast_for(line))
    marks = []
    for start, end, mark in extents:
        inside = [token.i for token in doc if start < token.idx + len(token) and token.idx < end]
        if inside:
            marks.append((Stretch(inside[0], inside[-1] + 1), mark))
    return Staged(line, doc, marks)

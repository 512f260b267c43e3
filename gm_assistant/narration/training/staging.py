"""Giving a corpus line a cast, and running it through the pipeline so that its marks become token positions."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import groupby

from spacy.tokens import Doc

from gm_assistant.narration.labels import CHARACTER_MOVES
from gm_assistant.narration.pipeline.notes import Stretch
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.readings import Cast, PlayerRabbit
from gm_assistant.narration.training.corpus import Line, Mark, Part
from gm_assistant.text import clean

NAMES = {"I": "Burdock", "A": "Tansy", "B": "Comfrey", "C": "Yarrow", "N": "Old Vetch", "M": "Bryony"}


@dataclass(frozen=True)
class Staged:
    line: Line
    doc: Doc
    parts: list[Part]  # for each token, the part that it begins in
    marks: list[tuple[Stretch, Mark]]


def cast_for(line: Line, moves: frozenset[str] = frozenset(CHARACTER_MOVES)) -> Cast:
    pcs = tuple(PlayerRabbit(NAMES[role], moves, held="held" in line.scene) for role in "IABC")
    speaker = None if line.by_gm else NAMES["I"]
    return Cast(pcs, (NAMES["N"], NAMES["M"]), speaker, at_a_table="table" in line.scene, scene=line.scene[1:])


def with_names(words: str) -> str:
    return words.format_map(NAMES)


def stage(line: Line, reader: Reader) -> Staged:
    text, ends = "", []
    for part in line.parts:
        text += with_names(part.words)
        ends.append(len(clean(text)))
    doc = reader.annotate(text, cast_for(line))
    parts = [line.parts[bisect_right(ends, token.idx)] for token in doc]
    runs = (list(run) for _, run in groupby(range(len(parts)), lambda at: id(parts[at].mark)))
    marks = [(Stretch(run[0], run[-1] + 1), mark) for run in runs if (mark := parts[run[0]].mark)]
    return Staged(line, doc, parts, marks)

"""Reading the span-marked corpus that corpora/README.md describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.labels import CALL, INDEX, KINDS, NONE, SLOTS

_MARK = re.compile(r"\[([^\[\]|]+)\|([a-z:./-]+)(?: +((?:ALL|[IABC?])(?:,[IABC])*)?(?:>([IABCNM]))?)?\]")
_SLOT = re.compile(r"<([a-z]+):([^<>]+)>")
_STRAY = re.compile(r"[\[\]|<>]|\{(?![ABCNM]\})")
_MOVES_ONLY = "Beside a move, other kinds are not marked"


@dataclass(frozen=True)
class Mark:
    labels: tuple[str, ...]  # the readings that a fair GM could call, best first
    actors: tuple[str, ...]
    target: str | None

    @property
    def moves(self) -> tuple[str, ...]:
        """The readings, with any other kind counted as no move."""
        return tuple(dict.fromkeys(label if label in INDEX else NONE for label in self.labels))

    @property
    def kind(self) -> str:
        return "move" if self.labels[0] in INDEX and self.labels[0] != NONE else self.labels[0].partition(".")[0]


@dataclass(frozen=True)
class Part:
    words: str
    mark: Mark | None = None
    slot: str = NONE
    complete: bool = True  # otherwise only its move is labelled: its kind and its slot are unknown


@dataclass(frozen=True)
class Line:
    parts: tuple[Part, ...]
    by_gm: bool
    scene: tuple[str, ...] = ()  # its mode and its cues, or nothing if it is true in any scene
    batch: str = ""
    source: str = ""

    @property
    def text(self) -> str:
        return "".join(part.words for part in self.parts)

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark, _ in groupby(part.mark for part in self.parts) if mark]

    @property
    def moves(self) -> list[Mark]:
        """The marks that may be moves."""
        return [mark for mark in self.marks if mark.moves != (NONE,)]


def read_corpus(folder: Path) -> list[Line]:
    lines = [line for path in sorted(folder.glob("*.txt")) for line in _read_batch(path)]
    if not lines:
        raise GmAssistantError(f"{folder} holds no corpus.")
    return lines


def labels_of(lines: list[Line]) -> list[str]:
    """Those that a corpus teaches: no move, then the moves, then the other kinds."""
    used = {NONE, *(label for line in lines for mark in line.marks for label in mark.labels)}
    return [label for label in (*INDEX, *KINDS) if label in used]


def _read_batch(path: Path) -> Iterator[Line]:
    text, scene = path.read_text("utf-8"), list[str]()
    moves_only = _MOVES_ONLY in text
    for number, source in enumerate(text.splitlines(), 1):
        if source.startswith("@"):
            scene = source[1:].split()
        elif source.strip() and not source.startswith("#"):
            try:
                line = replace(parse(source), scene=tuple(scene), batch=path.stem)
            except ValueError as error:
                raise GmAssistantError(f"{path}, line {number}: {error}") from error
            if moves_only and line.moves:
                line = replace(line, parts=tuple(replace(part, complete=False) for part in line.parts))
            yield line


def _marked(words: str, labels: str, actors: str | None, target: str | None) -> Iterator[Part]:
    mark = Mark(tuple(labels.replace(f"{CALL}:", "").split("/")), tuple((actors or "I").split(",")), target)
    plain = CALL if labels.startswith(CALL) else NONE
    pieces = _SLOT.split(words)
    for at in range(0, len(pieces), 3):
        if at:
            yield Part(pieces[at - 1], mark, pieces[at - 2])
        yield Part(pieces[at], mark, plain)


def parse(source: str) -> Line:
    body = source.strip().removeprefix("GM: ")
    parts: list[Part] = []
    done = 0
    for match in _MARK.finditer(body):
        parts += [
            Part(body[done : match.start()]),
            *([Part(match[1])] if match[2] == NONE else _marked(*match.groups())),
        ]
        done = match.end()
    line = Line((*parts, Part(body[done:])), source.startswith("GM: "), source=source)
    if _STRAY.search(line.text) or any(part.slot not in SLOTS for part in line.parts):
        raise ValueError("a mark, a slot or a name is malformed")
    for mark in line.marks:
        if unknown := set(mark.labels) - {*INDEX, *KINDS}:
            raise ValueError(f"{unknown.pop()} is not a label")
        for role in {*mark.actors, mark.target} & set("ABCNM"):
            if f"{{{role}}}" not in line.text:
                raise ValueError(f"the line does not name {role}")
    return line

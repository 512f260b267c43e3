"""Reading the span-marked corpus that corpora/README.md describes."""

import re
from dataclasses import dataclass
from pathlib import Path

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.labels import INDEX, NONE

_MARK = re.compile(r"\[([^\[\]|]+)\|([a-z/-]+)(?: +((?:ALL|[IABC?])(?:,[IABC])*)?(?:>([IABCNM]))?)?\]")
_STRAY = re.compile(r"[\[\]|]|\{(?![ABCNM]\})")


@dataclass(frozen=True)
class Mark:
    moves: tuple[str, ...]  # the readings that a fair GM could call, best first
    actors: tuple[str, ...]
    target: str | None


Part = tuple[str, Mark | None]


@dataclass(frozen=True)
class Line:
    parts: tuple[Part, ...]
    by_gm: bool
    batch: str = ""
    source: str = ""

    @property
    def text(self) -> str:
        return "".join(words for words, _ in self.parts)

    @property
    def marks(self) -> list[Mark]:
        return [mark for _, mark in self.parts if mark]


def read_corpus(folder: Path) -> list[Line]:
    lines = []
    for path in sorted(folder.glob("*.txt")):
        for number, source in enumerate(path.read_text("utf-8").splitlines(), 1):
            if source.strip() and not source.startswith("#"):
                try:
                    lines.append(parse(source, path.stem))
                except ValueError as error:
                    raise GmAssistantError(f"{path}, line {number}: {error}") from error
    if not lines:
        raise GmAssistantError(f"{folder} holds no corpus.")
    return lines


def parse(source: str, batch: str = "") -> Line:
    body = source.strip().removeprefix("GM: ")
    parts: list[Part] = []
    done = 0
    for match in _MARK.finditer(body):
        words, moves, actors, target = match.groups()
        mark = Mark(tuple(moves.split("/")), tuple((actors or "I").split(",")), target)
        parts += [(body[done : match.start()], None), (words, mark if mark.moves != (NONE,) else None)]
        done = match.end()
    line = Line((*parts, (body[done:], None)), source.startswith("GM: "), batch, source)
    if _STRAY.search(line.text):
        raise ValueError("a mark or a name is malformed")
    for mark in line.marks:
        if unknown := set(mark.moves) - INDEX.keys():
            raise ValueError(f"{unknown.pop()} is not a move")
        for role in {*mark.actors, mark.target} & set("ABCNM"):
            if f"{{{role}}}" not in line.text:
                raise ValueError(f"the line does not name {role}")
    return line

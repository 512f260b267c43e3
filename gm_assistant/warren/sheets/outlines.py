"""An indented outline as rows. Kits are indented under their parents: "Fern (doe) + Ash"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from gm_assistant.text import fold
from gm_assistant.warren.sheets.columns import MAX_ROWS, Row

_MARGIN = re.compile(r"([\s│├└─|`]*(?:--+ )?)(?:[-*•◦▪‣] +|\d+(?:\.\d+)*[.)] +)?")
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_JOINER = re.compile(rf"(?:^| )(?:[+x×&=]|and|m\.|(?:litter |mated? )?(?:with|to)|mate:|by) {_OUTSIDE_BRACKETS}")
_COMMA = re.compile(rf",(?: and)? {_OUTSIDE_BRACKETS}")
_AFTERWORD = re.compile(rf"(?: [-–—]|(?<!mate):) {_OUTSIDE_BRACKETS}|(?:, )(?=(?!and )[a-z]){_OUTSIDE_BRACKETS}")
_RABBIT = re.compile(r"([^\W\d_a-z][\w'’-]*(?: (?:the |of )?[^\W_a-z][\w'’-]*){0,3})((?: ?[♀♂†*]| ?\([^()]*\))*)")
_UNKNOWN = re.compile(r"\?+|\(?unknown(?: \w+)?\)?", re.IGNORECASE)
_LABEL = re.compile(
    r"(?:(?:first|second|third|1st|2nd|3rd) )?(?:kits|children|litter(?: \w{1,2})?)(?::|$) ?", re.IGNORECASE
)
_TITLE = re.compile(r"\b(?:tree|warren|family)\b", re.IGNORECASE)
_LONGEST_LINE = 400
_DEEPEST = 200


@dataclass
class _Rabbit:
    key: str
    written: str
    marks: str = ""
    parents: list["_Rabbit"] = field(default_factory=list)
    mates: list[str] = field(default_factory=list)
    litter: str = ""
    place: str = ""


@dataclass
class _Level:
    depth: int
    couple: list[_Rabbit]
    litter: str = ""


class _Outline:
    def __init__(self) -> None:
        self.rabbits: list[_Rabbit] = []
        self._by_name: dict[str, list[_Rabbit]] = {}
        self._above: list[_Level] = []
        self._place = ""

    def read(self, number: int, depth: int, line: str, has_kits: bool = False) -> bool:
        """Whether the line is one of an outline."""
        self._place = f"line {number}"
        self._above = [level for level in self._above if level.depth < depth]
        parents, litter = (self._above[-1].couple, self._above[-1].litter) if self._above else ([], "")
        if parents and (label := _LABEL.match(line)) and not _JOINER.match(line):
            line, litter = line[label.end() :], f"L{number}" * ("litter" in label[0].lower())
        line, *afterword = _AFTERWORD.split(line.rstrip(":"), maxsplit=1)
        # "Fern and Ash" are two kits, unless kits of their own come next.
        listed = _COMMA.search(line) or (parents and " and " in line and not has_kits)
        pieces = re.split(f"{_COMMA.pattern}| and {_OUTSIDE_BRACKETS}", line) if listed else _JOINER.split(line)
        named = [_RABBIT.fullmatch(piece) for piece in pieces if piece and not _UNKNOWN.fullmatch(piece)]
        found = [(each[1], each[2]) for each in named if each]
        if len(found) < len(named) or len(self._above) > _DEEPEST or (len(pieces) > 2 and not listed):
            return False
        couple = parents
        if listed:
            if has_kits:
                return False
            for each in found:
                self._rabbit(*each, parents, litter)
        elif line and not pieces[0]:  # a mate of the rabbit above, and perhaps their kits
            if not parents:
                return False
            couple = self._mated([parents[0], *(self._rabbit(*each, [], "") for each in found)])
            if afterword and _RABBIT.match(afterword[0]):
                self._above.append(_Level(depth, couple, f"L{number}" * line.startswith("litter")))
                return self.read(number, depth + 1, afterword[0])
        elif found:
            first = self._rabbit(*found[0], parents, litter)
            couple = self._mated([first, *(self._rabbit(*each, [], "") for each in found[1:])])
            first.marks += "".join(f" ({words.replace('(', ', ').replace(')', '')})" for words in afterword)
        self._above.append(_Level(depth, couple, litter if not line else ""))
        return True

    def _mated(self, couple: list[_Rabbit]) -> list[_Rabbit]:
        for one, other in zip(couple, couple[::-1], strict=True) if len(couple) == 2 else ():
            one.mates.append(other.key)
        return couple

    def _rabbit(self, name: str, marks: str, parents: list[_Rabbit], litter: str) -> _Rabbit:
        """A name that comes again is the same rabbit, unless it is its own forebear or has other parents."""
        line = {one.key for level in self._above for one in level.couple} if parents else set()
        keys = {parent.key for parent in parents}
        namesakes = self._by_name.setdefault(fold(name), [])
        fitting = (one for one in namesakes[::-1][:20] if one.key not in line and _may_be_kit_of(one, keys))
        if (rabbit := next(fitting, None)) is None:
            rabbit = _Rabbit(f"#{len(self.rabbits) + 1}", name, place=self._place)
            self.rabbits.append(rabbit)
            namesakes.append(rabbit)
        rabbit.parents += [parent for parent in parents if all(parent is not known for known in rabbit.parents)]
        rabbit.marks += marks.replace("*", "") * (marks not in rabbit.marks)
        rabbit.litter = rabbit.litter or litter
        return rabbit


def _may_be_kit_of(rabbit: _Rabbit, parents: set[str]) -> bool:
    known = {parent.key for parent in rabbit.parents}
    if len(known) == len(parents) == 1 and known != parents:
        return parents <= set(rabbit.parents[0].mates)
    return len(known | parents) <= 2


def _indented(lines: Iterable[str]) -> Iterator[tuple[int, int, str]]:
    """The number, the depth and the words of each."""
    for number, line in enumerate(lines, 1):
        plain = line.expandtabs(4).replace("**", "").replace("\u00a0", " ").rstrip()
        if (margin := _MARGIN.match(plain)) and plain[margin.end() :] and not plain.startswith("#"):
            yield number, len(margin[1]), plain[margin.end() :]


def outline_rows(lines: Iterable[str]) -> list[Row] | None:
    """None unless every line but a title names rabbits, and some are indented under others."""
    outline = _Outline()
    for (number, depth, line), (_, below, _) in pairwise([*islice(_indented(lines), MAX_ROWS + 1), (0, -1, "")]):
        if len(line) > _LONGEST_LINE:
            return None
        is_title = not outline.rabbits and number <= 2 and _TITLE.search(line)
        if not (is_title or outline.read(number, depth, line, has_kits=below > depth)):
            return None
    if not any(one.parents for one in outline.rabbits):
        return None
    rows = [Row("the top", ["ID", "Name", "Parents", "Mates", "Litter"])]
    for one in outline.rabbits:
        parents = ";".join(parent.key for parent in one.parents)
        rows.append(Row(one.place, [one.key, one.written + one.marks, parents, ";".join(one.mates), one.litter]))
    return rows

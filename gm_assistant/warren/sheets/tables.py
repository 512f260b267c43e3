"""Text as rows: with any usual separator, as a Markdown table, lined up with spaces, or as an outline."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from gm_assistant.warren.sheets.columns import MAX_ROWS, Row, fields_in
from gm_assistant.warren.sheets.outlines import outline_rows

_SEPARATORS = ("\t", ",", ";", "|", " ")
_DEEPEST_HEADER = 50
_MOST_PROSE = 3
_RULE = re.compile(r"(?=.*?[-=]{2})[\s|:+=-]++")
_EMPHASIS = re.compile(r"(\*\*|__|\*|`)(.+)\1")
_BARRED = re.compile(r"(?:^ *\|.*\|[ \t]*(?:\n|\Z)){3,}", re.MULTILINE)
_LISTED = re.compile(r"(?:^[ \t]*[-*+•] [^:\n]*(?:\n|\Z)){2,}", re.MULTILINE)
_OF_A_PEDIGREE = re.compile(r" [+x×] |[♀♂†]|\((?:[mf]|doe|buck)\b", re.IGNORECASE)


def _lines(text: str) -> Iterator[str]:
    return (line.rstrip("\n") for line in io.StringIO(text, newline=None))


def _split(line: str, separator: str) -> list[str]:
    if separator == " ":
        return re.split(" {2,}", line.strip())
    if separator == "|":
        cells = (cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line))
        return [found[2] if (found := _EMPHASIS.fullmatch(cell)) else cell.strip('"') for cell in cells]
    return next(
        csv.reader([line[: csv.field_size_limit()].replace("\0", "")], delimiter=separator, skipinitialspace=True), []
    )


def _header(text: str, least: int) -> tuple[str, str] | None:
    """The first line that reads as headings, and the separator that shows the most of them."""
    for line in islice(filter(str.strip, _lines(text)), _DEEPEST_HEADER):
        known = {mark: sum(map(bool, fields_in(_split(line, mark), least) or ())) for mark in _SEPARATORS}
        if any(known.values()):
            return line, max(known, key=known.__getitem__)
    return None


def _cells(text: str, header: str, separator: str) -> Iterator[list[str]]:
    if separator == " ":
        starts = [0, *(found.end() for found in re.finditer(r"(?<=\S) {2,}(?=\S)", header))]
        for line in _lines(text):
            lined_up = all(line[start - 1 : start] in ("", " ") for start in starts[1:])
            cut = [line[start:end] for start, end in pairwise([*starts, len(line) + starts[-1]])]
            yield [] if _RULE.fullmatch(line) else cut if lined_up else _split(line, separator)
        return
    if separator != "|":
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield from list(islice(reader, 4 * MAX_ROWS))
            yield from filter(any, reader)
            return
        except csv.Error:  # a stray quote must not swallow the rows below it
            pass
    yield from ([] if _RULE.fullmatch(line) else _split(line, separator) for line in _lines(text))


def rows_in(text: str, least: int = 2) -> list[Row] | None:
    """None if no line holds headings. Past the limit on rows, it stops."""
    if not (found := _header(text, least)):
        return None
    rows = (Row(f"row {number}", cells) for number, cells in enumerate(_cells(text, *found), 1) if any(cells))
    return list(islice(rows, MAX_ROWS + _DEEPEST_HEADER + 1))


def whole_table(text: str) -> list[Row] | None:
    """The rows of a text that is nothing but a table or an outline, with perhaps a title."""
    if "\n" not in text.strip() and "\r" not in text.strip():
        return None
    rows = rows_in(text)
    if not rows:
        return outline_rows(_lines(text))
    top = next((at for at, row in enumerate(rows) if fields_in(row.cells)), len(rows))
    alone = [row.cells[0] for row in rows if len(row.cells) == 1 and not row.cells[0].startswith("#")]
    prose = sum(len(line.split()) > 4 for line in alone)
    is_table = any(len(row.cells) > 1 for row in rows[top + 1 :]) and max(top, prose) <= _MOST_PROSE
    return rows if is_table else None


def tables_within(text: str) -> tuple[list[list[Row]], str]:
    """The Markdown tables and outlines of rabbits that stand amid prose, and the prose without them."""
    tables: list[list[Row]] = []

    def taken(found: re.Match[str]) -> str:
        rows = whole_table(found[0]) if found.re is _BARRED or _OF_A_PEDIGREE.search(found[0]) else None
        tables.extend([rows] if rows else [])
        return "\n" if rows else found[0]

    rest = _LISTED.sub(taken, _BARRED.sub(taken, "\n".join(_lines(text))))
    return tables, rest

"""Rows as entries: each one rabbit's cells, by what its column means."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gm_assistant.errors import GmAssistantError
from gm_assistant.text import MAX_LINE, MAX_NAME, clean, fold
from gm_assistant.warren.sheets import cells
from gm_assistant.warren.sheets.columns import HEADINGS, MAX_COLUMNS, MAX_ROWS, Row, fields_in

_DITTO = ('"', "''", "〃", "ditto", "same", "same as above", "as above")
_NO_RABBIT = re.compile(
    r"#.*|(?:sub|grand )?totals?\b.*|count\b.*|.*:.*|(?:gen(?:eration)?|litter|chapter|page) ?[0-9ivx]+\b.*|founders"
    r"|\w+ (?:generation|litter)|(?:\S+ ){4,}\S+",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(?:sub|grand )?totals?\b(?:\W.*)?", re.IGNORECASE)
_LIST = re.compile(r"(?: ?[;,/&+×|] ?| and | x )(?![^(]*\))")
_BY_LINE = ("note", "want", "scar", "epitaph", "omen", "death", "litters lost")


@dataclass
class Entry:
    """It is `exact` if it comes from one of our own exports, and so means just what it says."""

    place: str
    exact: bool = False
    values: dict[str, list[str]] = field(default_factory=dict)

    def one(self, name: str) -> str:
        return self.values.get(name, [""])[0]

    def all(self, name: str) -> list[str]:
        return self.values.get(name, [])


def listed_in(cell: str) -> list[str]:
    return [piece.strip().removeprefix("and ") for piece in _LIST.split(cell) if piece.strip()]


class Entries:
    """`left_out` gives the places of what could not be used, by cause. `as_notes` are the headings not known."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.entries: list[Entry] = []
        self.left_out: defaultdict[str, list[str]] = defaultdict(list)
        self.as_notes: dict[str, None] = {}
        self._seen: set[tuple[str, ...]] = set()
        least = 2 if any(fields_in(row.cells) for row in rows[:100]) else 1
        for part in _sheets(rows):
            self._read(part, least)

    def _read(self, rows: Sequence[Row], least: int) -> None:
        headings: list[str] = []
        fields: list[str] = []
        above: list[str] = []
        titles = []
        for row in rows:
            texts = [cells.unguarded("\n".join(filter(None, map(clean, cell.splitlines())))) for cell in row.cells]
            if not any(texts):
                continue
            if (found := fields_in(texts, 2 if fields else least)) and (
                not fields or (_are_headings(texts, found) and not _is_our_own(headings))
            ):
                headings, fields, above = [" ".join(text.split()) for text in texts], found, []
            elif not fields:
                titles.append(row.place)
            else:
                texts = [
                    old if new.lower() in _DITTO else new
                    for new, old in zip(texts, [*above, *texts[len(above) :]], strict=False)
                ]
                self._add(row.place, headings, fields, texts)
                above = texts
        self.left_out["rows above the headings" if fields else "rows of a sheet that has no Name column"] += titles

    def _add(self, place: str, headings: list[str], fields: list[str], texts: list[str]) -> None:
        filled = [text for text in texts if text]
        if any(texts[MAX_COLUMNS:]) or len(self.entries) >= MAX_ROWS:
            raise GmAssistantError(
                f"That is more than the {MAX_ROWS:,} rows or {MAX_COLUMNS} columns that can be imported."
            )
        entry = Entry(place, _is_our_own(headings))
        for at, text in enumerate(texts):
            name, heading = (fields[at], headings[at]) if at < len(fields) else ("", "")
            if len(text) > MAX_LINE and name not in _BY_LINE:
                self.left_out[f"cells cut to {MAX_LINE:,} characters"].append(place)
                text = text[:MAX_LINE]
            if not text or (not name and cells.is_unknown(text)):
                continue
            if not name:
                self.as_notes[heading[:MAX_NAME] or f"column {at + 1}"] = None
                name, text = "note", f"{heading}: {' '.join(text.splitlines())}".removeprefix(": ")
            lines = (
                text.splitlines() if name in _BY_LINE else [(" " if name == "name" else "; ").join(text.splitlines())]
            )
            entry.values.setdefault(name, []).extend(lines)
        is_remark = len(filled) == 1 and len(fields) > 1 and _NO_RABBIT.fullmatch(filled[0])
        if not entry.exact and (is_remark or _TOTAL.fullmatch(filled[0])):
            self.left_out["titles, totals and remarks among the rows"].append(place)
        elif (key := (*headings, *filled)) in self._seen:
            self.left_out["rows that repeat an earlier one"].append(place)
        elif "name" not in fields:
            self._seen.add(key)
            self._add_litter(entry)
        elif not fold(name := entry.one("name")) or (cells.is_unknown(name) and not entry.exact):
            self.left_out["rows with no name"].append(place)
        else:
            self._seen.add(key)
            self.entries.append(entry)

    def _add_litter(self, entry: Entry) -> None:
        """A row that gives parents and their kits."""
        kits = [
            kit for cell in entry.all("kits") for kit in listed_in(cell) if not (cells.is_unknown(kit) or kit.isdigit())
        ]
        shared = {name: values for name, values in entry.values.items() if name not in ("kits", "id")}
        self.entries += [Entry(entry.place, False, {"litter": [entry.place], **shared, "name": [kit]}) for kit in kits]
        self.left_out["rows with no name"] += [entry.place] * (not kits)


def _are_headings(texts: Sequence[str], fields: Sequence[str]) -> bool:
    """Headings may come again lower down, but a doe called Bunny is no heading."""
    known = [field for field, text in zip(fields, texts, strict=False) if text and field]
    return ("name" in map(fold, texts) and len(known) > 1) or len(set(known)) == sum(map(bool, texts)) > 2


def _is_our_own(headings: Sequence[str]) -> bool:
    return (
        headings[0] == HEADINGS["name"] and headings[-1] == HEADINGS["id"] and set(headings) <= set(HEADINGS.values())
    )


def _sheets(rows: Sequence[Row]) -> Iterator[list[Row]]:
    part: list[Row] = []
    for row in rows:
        if row.cells:
            part.append(row)
        else:
            yield part
            part = []
    yield part

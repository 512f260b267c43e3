"""What an entry says of its own rabbit, apart from its kin."""

import re
import textwrap
from collections.abc import Callable, Container

from gm_assistant.text import MAX_LINE, MAX_NAME, fold
from gm_assistant.warren import details
from gm_assistant.warren import gedcom_terms as terms
from gm_assistant.warren.dates import month_of
from gm_assistant.warren.pedigree import Person
from gm_assistant.warren.sheets import cells
from gm_assistant.warren.sheets.entries import Entry, listed_in

_PLAIN = (details.BIRTHPLACE, details.PLACE_OF_DEATH, details.LOOKS, details.RANK, details.PLAYER, details.HOME)
_FACTS = {
    "litter": terms.LITTER,
    "litter number": terms.LITTER_NUMBER,
    "kits lost": terms.KITS_LOST,
    "litters lost": terms.LITTER_LOST,
    "origin": terms.ORIGIN,
    **{topic: kind for kind, topic in terms.NOTED_FACTS.items()},
}
_TIME = re.compile(r"[0-9]|\b(?:spring|summer|autumn|fall|winter)\b", re.IGNORECASE)
_BY = re.compile(r"(?:killed|eaten|slain|taken) by (.+)", re.IGNORECASE)


class Life:
    """`killer` may name a rabbit. `report` takes the cause of anything that is not used as its column meant."""

    def __init__(
        self, entry: Entry, day_first: bool | None, predators: Container[str], report: Callable[[str], None]
    ) -> None:
        self._entry, self._day_first, self._predators, self._report = entry, day_first, predators, report
        self.killer = self._one("killer")
        written = " ".join(entry.all("name")[:1])
        named = cells.Named(written) if entry.exact else cells.named_in(written)
        self.person = person = Person(
            named.name[:MAX_NAME].rstrip() if fold(named.name) else written[:MAX_NAME], named.sex
        )
        if len(named.name) > MAX_NAME:
            report(f"names cut to {MAX_NAME} characters, and kept whole in a note")
            self.note(f"Full name: {named.name}")
        aliases = [*entry.all("name")[1:], *self._all("aliases")]
        split = (lambda cell: cell.split("; ")) if entry.exact else listed_in
        person.aliases = [*named.aliases, *(alias.strip('"') for cell in aliases for alias in split(cell))]
        self._sex()
        self._date(details.BORN, self._one("born") or named.born)
        self._fate(named.status)
        person.notes += [(topic, text) for topic in _PLAIN if (text := ", ".join(self._all(topic)))]
        person.facts = {kind: values for name, kind in _FACTS.items() if (values := self._all(name))}
        person.standings.update(word for cell in self._all("standing") for word in cell.split("; "))
        for text in (*named.remarks, *self._all("note"), *self._all("born")[1:], *self._all("died")[1:]):
            self.note(text)

    def note(self, text: str) -> None:
        self.person.notes += [
            (details.NOTE, piece) for piece in (textwrap.wrap(text, MAX_LINE) if len(text) > MAX_LINE else [text])
        ]

    def _all(self, name: str) -> list[str]:
        return [
            cell for cell in self._entry.all(name) if (self._entry.exact and cell != "?") or not cells.is_unknown(cell)
        ]

    def _one(self, name: str) -> str:
        return next(iter(self._all(name)), "")

    def _sex(self) -> None:
        written = self._one("sex")
        self.person.sex = cells.sex_in(written) or self.person.sex
        if written and not cells.sex_in(written) and fold(written) != "u":
            self._report("sexes that are neither doe nor buck, kept as notes")
            self.note(f"Sex: {written}")

    def _date(self, topic: str, cell: str) -> None:
        if not self._entry.exact and cells.is_ambiguous(cell, self._day_first):
            self._report("dates kept as written, since the day or the month could come first (2024-02-01 is plain)")
        if cell:
            self.person.notes.append((topic, cell if self._entry.exact else cells.date_in(cell, self._day_first)))

    def _fate(self, marked: str) -> None:
        person = self.person
        for name in ("alive", "dead", "died"):
            cell = self._one(name)
            if cell.lower() in (*cells.YES, *cells.NO) and not self._entry.exact:
                person.dead |= (cell.lower() in cells.YES) != (name == "alive")
            elif cell and self._entry.exact and name == "died":
                self._date(details.DEATH_DATE, cell)
            elif cell and (name == "alive" or cells.DEAD.match(cell) or cells.ALIVE.fullmatch(cell)):
                self._status(cell)
            elif cell:
                self._death(cell)
        for cell in filter(None, (marked, *self._all("status"))):
            self._status(cell)
        if cause := self._one("cause"):
            person.dead, person.cause = True, cause if self._entry.exact else self.cause(cause)
        person.dead |= bool(self.killer)

    def _status(self, cell: str) -> None:
        if dead := cells.DEAD.match(cell):
            self._death(cell[dead.end() :].rstrip(")"))
        elif left := cells.LEFT.match(cell):
            self.person.standings.add("left")
            self.person.notes += [(details.NOTE, f"Status: {cell}")] * (
                left[0].lower() != cell.lower() or left[0].lower() != "left"
            )
        elif not cells.ALIVE.fullmatch(fold(cell)):
            self.note(f"Status: {cell}")

    def _death(self, how: str) -> None:
        self.person.dead = True
        if by := _BY.fullmatch(how):
            self.killer = self.killer or by[1]
        elif _TIME.search(how) or month_of(fold(how)):
            self._date(details.DEATH_DATE, re.sub("^(?:in|on) ", "", how))
        elif fold(how) in ("killed", "slain", "eaten"):
            self.note(f"Status: {how}")
        elif how:
            self.person.cause = self.cause(re.sub("^(?:of|from) ", "", how))

    def cause(self, words: str) -> str:
        """As the records word one: "a fox", "old age"."""
        words = words.lower() if words == words.capitalize() else words
        if words in self._predators:
            return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
        return {"drowned": "drowning"}.get(words, words)

"""GEDCOM records as people and families. Every line is either taken in or counted as left out."""

import re
import textwrap
from collections import Counter
from collections.abc import Container, Iterable

from fastgedcom.base import Document, TrueLine

from gm_assistant.rules.lineage import Sex
from gm_assistant.text import MAX_LINE, MAX_NAME, clean, fold
from gm_assistant.warren import gedcom_terms as terms
from gm_assistant.warren.pedigree import BY_BLOOD, UNSAID, Family, Link, Pedigree, Person

_FACTS = {kind.lower(): kind for kind in (*terms.FACTS, *terms.NOTED_FACTS, *terms.DETAIL_FACTS)}
_RELATIONS = {fold(kind): kind for kind in (*terms.TIES, *terms.FORMER_TIES, terms.KILLER)}
_SEXES: dict[str, Sex] = {
    **dict.fromkeys(("f", "female", "doe"), "doe"),
    **dict.fromkeys(("m", "male", "buck"), "buck"),
}
_SIDES: dict[str, Sex] = {"_FREL": "buck", "_MREL": "doe"}
_OTHER_NAMES = ("NICK", "_AKA", "_AKAN")
_DENIALS = ("n", "no")
_HOUSEKEEPING = frozenset({"CHAN", "CREA", "RIN", "UID", "_UID", "_UPD"})
_OF_NO_RABBIT = frozenset({"SUBM", "SUBN", "CONC", "CONT"})
_PHRASE = re.compile(r"^\((.+)\)$")
_POINTER = re.compile(r"@[^@#][^@]*@")


class Gedcom(Pedigree):
    """`unused` counts the tags that were left out."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.unused: Counter[str] = Counter()
        self.has_housekeeping = False
        self._taken: set[int] = set()
        self._records = {xref: record for xref, record in document.records.items() if xref not in ("HEAD", "TRLR")}
        kinds = {xref: _kind(record) for xref, record in self._records.items()}
        self.people = {xref: Person() for xref, kind in kinds.items() if kind == "INDI"}
        self.families = {xref: Family() for xref, kind in kinds.items() if kind == "FAM"}
        self.is_our_own = "HEAD" in document and self._detail(document.records["HEAD"], "SOUR") == terms.PRODUCT
        self.is_whole = "TRLR" in document
        for xref, family in self.families.items():
            self._take(line for line in self._records[xref] if self._read_family_line(family, line))
        for xref in self.people:
            self._take(line for line in self._records[xref] if self._read_person_line(xref, line))
        self._take(self._records[xref] for xref in (*self.people, *self.families))
        for xref, record in self._records.items():
            self._count_what_is_left(record, kinds[xref] or "UNNAMED")
        for line in document.records.get("TRLR", ()):
            self._count_what_is_left(line, line.tag.upper())

    def _take(self, lines: Iterable[TrueLine]) -> None:
        self._taken.update(map(id, lines))

    def _count_what_is_left(self, line: TrueLine, tag: str) -> None:
        if id(line) in self._taken:
            for below in line.sub_lines:
                self._count_what_is_left(below, below.tag.upper())
        elif tag in _HOUSEKEEPING:
            self.has_housekeeping = True
        elif tag not in _OF_NO_RABBIT:
            self.unused[tag] += 1

    def _below(self, line: TrueLine, tag: str) -> TrueLine | None:
        """The first line with that tag, which is thereby taken in."""
        for below in line.sub_lines:
            if below.tag.upper() == tag:
                self._taken.add(id(below))
                return below
        return None

    def _detail(self, line: TrueLine, tag: str) -> str:
        below = self._below(line, tag)
        return "" if below is None else self._short_text(below)

    def _short_text(self, line: TrueLine) -> str:
        if len(text := _text(line)) > MAX_LINE:
            self.faults[f"facts cut to {MAX_LINE:,} characters"] += 1
        return text[:MAX_LINE]

    def _leads_to(self, line: TrueLine, records: Container[str]) -> str | None:
        xref = line.payload.strip()
        if xref not in records and xref != "@VOID@":
            self.faults["links to records that are not in the file"] += 1
        return xref if xref in records else None

    def _read_family_line(self, family: Family, line: TrueLine) -> bool:
        match tag := line.tag.upper():
            case "HUSB" | "WIFE":
                if parent := self._leads_to(line, self.people):
                    family.parents.setdefault(parent, terms.ROLES[tag])
            case "CHIL":
                if kit := self._leads_to(line, self.people):
                    self._add_kit(family, kit, line)
            case "MARR" | "DIV" | "ANUL":
                happened = fold(line.payload) not in _DENIALS
                family.married |= happened
                family.parted |= happened and tag != "MARR"
                return not line.sub_lines and fold(line.payload) in ("", "y", *_DENIALS)
            case _:
                return False
        return True

    def _add_kit(self, family: Family, kit: str, line: TrueLine) -> None:
        link = family.kits.setdefault(kit, Link())
        if not line.sub_lines:
            return
        for tag in ("PEDI", "_PEDI"):
            if (pedigree := fold(self._detail(line, tag))) not in BY_BLOOD:
                link.pedigree = pedigree
        for tag, side in _SIDES.items():
            if (relation := fold(self._detail(line, tag))) not in UNSAID:
                link.sides[side] = link.sides.get(side, True) and relation in BY_BLOOD
                link.step.update([side] * relation.startswith("step"))
        for status in (fold(self._detail(line, tag)) for tag in ("STAT", "_STAT", "_PROOF")):
            link.disproven |= status in ("disproven", "disproved")
            self.faults["links to parents kept, though the file doubts them"] += status in ("challenged", "disputed")

    def _read_adoption(self, xref: str, line: TrueLine) -> bool:
        named = self._below(line, "FAMC")
        if named is None or (family := self.families.get(named.payload.strip())) is None:
            return False
        link = family.kits.setdefault(xref, Link())
        if side := terms.ROLES.get(self._detail(named, "ADOP").upper()):
            link.sides[side], link.pedigree = False, link.pedigree or "adopted"
        else:
            link.pedigree = "adopted"
        return True

    def _read_sex(self, person: Person, written: str) -> bool:
        if person.sex:
            return person.sex == _SEXES.get(written)
        person.sex = _SEXES.get(written)
        if written == "x":
            person.standings.add(terms.UNSEXED)
        elif written and not person.sex:
            person.standings.add(terms.SEX_UNKNOWN)
        return bool(person.sex) or written in ("", "x", "u", "n", "unknown")

    def _read_life_event(self, person: Person, tag: str, line: TrueLine) -> None:
        details = terms.LIFE_EVENTS[tag].items()
        told = ((topic, self._detail(line, detail), detail) for detail, topic in details)
        person.notes += [
            (topic, _PHRASE.sub(r"\1", text) if tag == "DATE" else text) for topic, text, tag in told if text
        ]
        if fold(line.payload) not in ("", "y", "yes", *_DENIALS):
            self._add_note(person, f"{'Birth' if tag == 'BIRT' else 'Death'}: {_text(line)}")
        if tag == "DEAT" and fold(line.payload) not in _DENIALS:
            person.dead, person.cause = True, person.cause or self._detail(line, "CAUS")

    def _read_person_line(self, xref: str, line: TrueLine) -> bool:
        person = self.people[xref]
        match tag := line.tag.upper():
            case "NAME" if not person.name:
                return self._read_name(person, line)
            case "NAME" | "NICK" | "_AKA" | "_AKAN":
                self._below(line, "TYPE")
                alias = Person()
                if not self._read_name(alias, line):
                    return False
                person.aliases += filter(None, [alias.name, *alias.aliases])
                person.notes += alias.notes
            case "DSCR" | "TITL":
                person.notes += [(terms.DETAIL_TAGS[tag], text) for text in [self._short_text(line)] if text]
            case "SEX":
                return self._read_sex(person, fold(line.payload))
            case "BIRT" | "DEAT":
                self._read_life_event(person, tag, line)
            case "FAMC":
                if family := self._leads_to(line, self.families):
                    self._add_kit(self.families[family], xref, line)
            case "FAMS":
                if family := self._leads_to(line, self.families):
                    self.families[family].parents.setdefault(xref, None)
            case "ADOP":
                return self._read_adoption(xref, line)
            case "NOTE" | "SNOTE":
                self._add_note(person, self._note(line))
            case "FACT" | "EVEN" if fact := _FACTS.get(self._detail(line, "TYPE").lower()):
                if fact == terms.STANDING:
                    person.standings.add(standing := fold(line.payload))
                    return standing in terms.STANDINGS
                person.facts.setdefault(fact, []).append(self._short_text(line))
            case "ASSO" if relation := _RELATIONS.get(fold(self._detail(line, "RELA") or self._detail(line, "ROLE"))):
                if other := self._leads_to(line, self.people):
                    person.relations.append((other, relation))
            case _:
                person.dead |= tag in ("BURI", "CREM")
                return False
        return True

    def _read_name(self, person: Person, line: TrueLine) -> bool:
        written = _text(line).replace("/", " ")
        pieces = [below for below in line.sub_lines if below.tag.upper() in ("GIVN", "SURN")]
        name = written if fold(written) else " ".join(map(_text, sorted(pieces, key=lambda piece: piece.tag.upper())))
        name = " ".join(name.replace(terms.NAME_SLASH, "/").split())
        self._take(piece for piece in pieces if fold(_text(piece)) in fold(name))
        person.aliases += filter(None, (self._detail(line, tag) for tag in _OTHER_NAMES))
        if len(name) > MAX_NAME:
            self.faults[f"names cut to {MAX_NAME} characters, and kept whole in a note"] += 1
            self._add_note(person, f"Full name: {name}")
        short = name[:MAX_NAME].rstrip()
        person.name = short if fold(short) else ""
        return bool(person.name) or not name

    def _note(self, line: TrueLine) -> str:
        if not _POINTER.fullmatch(line.payload):
            return _text(line)
        xref = self._leads_to(line, self._records)
        if xref is None or (kind := _kind(self._records[xref])) not in ("NOTE", "SNOTE"):
            self.unused.update(["NOTE"] if xref else [])
            return ""
        self._take([self._records[xref]])
        return _text(self._records[xref])[len(kind) :].lstrip()

    def _add_note(self, person: Person, text: str) -> None:
        pieces = textwrap.wrap(text, MAX_LINE) if len(text) > MAX_LINE else filter(None, [text])
        person.notes += [(terms.NOTE, piece) for piece in pieces]


def _kind(record: TrueLine) -> str:
    return "".join(record.payload.upper().split()[:1])


def _text(line: TrueLine) -> str:
    return clean(line.payload_with_cont.replace("@@", "@"))

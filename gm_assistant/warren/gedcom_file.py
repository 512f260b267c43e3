"""Reading a GEDCOM file into people and families, and counting what has no place in a warren."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path

from fastgedcom.base import Document, TrueLine
from fastgedcom.parser import DuplicateXRefWarning, LevelParsingWarning, LineParsingWarning, guess_encoding, parse

from gm_assistant.errors import GmAssistantError
from gm_assistant.rules.lineage import Sex
from gm_assistant.text import MAX_LINE, MAX_NAME, clean, fold
from gm_assistant.warren import gedcom_terms as terms

MAX_MEGABYTES = 50
MAX_PEOPLE = 50_000

# What genealogy programs call the encodings that Python knows by other names.
_CODECS = {
    **dict.fromkeys(("ansi", "windows", "ibm windows", "ibm_windows"), "cp1252"),
    **dict.fromkeys(("ibmpc", "ibm pc", "ibm-pc", "ibm", "oem"), "cp437"),
    **dict.fromkeys(("msdos", "ms-dos", "ibm dos"), "cp850"),
    **dict.fromkeys(("", "unicode", "ascii"), "utf-8"),
    "ansel": "gedcom",
}
_FACTS = {
    kind.lower(): kind
    for kind in (terms.LITTER, terms.LITTER_NUMBER, terms.KITS_LOST, terms.ORIGIN, terms.STANDING, *terms.NOTED_FACTS)
}
_RELATIONS = {fold(kind): kind for kind in (*terms.TIES, terms.KILLER)}
_SIDES: dict[str, Sex | None] = {"PEDI": None, "_FREL": "buck", "_MREL": "doe"}
_BY_BLOOD = ("", "birth", "natural", "biological", "unknown")
_HOUSEKEEPING = frozenset({"CHAN", "CREA", "RIN", "UID", "_UID", "_UPD", "SUBM", "SUBN", "CONC", "CONT"})
_POINTER = re.compile(r"@[^@#][^@]*@")


@dataclass
class Person:
    name: str = ""
    sex: Sex | None = None
    dead: bool = False
    cause: str = ""
    notes: list[tuple[str, str]] = field(default_factory=list)  # topic and text
    facts: dict[str, list[str]] = field(default_factory=dict)
    relations: list[tuple[str, str]] = field(default_factory=list)  # the other person, and what they are to this one


@dataclass
class Family:
    parents: dict[str, Sex | None] = field(default_factory=dict)  # with the sex that each one's role implies
    kits: dict[str, None] = field(default_factory=dict)
    not_by_blood: set[tuple[str, Sex | None]] = field(default_factory=set)  # a kit, and which parent, or else both
    married: bool = False
    parted: bool = False


class Pedigree:
    """People and families go by their ids in the file. `unused` counts tags, and `faults` counts what was amiss."""

    def __init__(self, document: Document) -> None:
        self.unused: Counter[str] = Counter()
        self.faults: Counter[str] = Counter()
        self._records = document.records
        kinds = {xref: _kind(record) for xref, record in self._records.items() if xref.startswith("@")}
        self.people = {xref: Person() for xref, kind in kinds.items() if kind == "INDI"}
        self.families = {xref: Family() for xref, kind in kinds.items() if kind == "FAM"}
        self.unused.update(
            kind for kind in kinds.values() if kind not in {"INDI", "FAM", "NOTE", "SNOTE", *_HOUSEKEEPING}
        )
        header = self._records.get("HEAD")
        self.is_our_own = bool(header and _detail(header, "SOUR") == terms.PRODUCT)
        self.is_whole = "TRLR" in self._records
        for xref, family in self.families.items():
            for line in self._records[xref]:
                self._read_family_line(family, line)
        for xref in self.people:
            for line in self._records[xref]:
                self._read_person_line(xref, line)

    def _leave(self, line: TrueLine) -> None:
        if (tag := line.tag.upper()) not in _HOUSEKEEPING:
            self.unused[tag] += 1

    def _leads_to(self, line: TrueLine, records: Container[str]) -> str | None:
        xref = line.payload.strip()
        if xref not in records and xref != "@VOID@":
            self.faults["links to records that are not in the file"] += 1
        return xref if xref in records else None

    def _read_family_line(self, family: Family, line: TrueLine) -> None:
        match tag := line.tag.upper():
            case "HUSB" | "WIFE":
                if parent := self._leads_to(line, self.people):
                    family.parents.setdefault(parent, terms.ROLES[tag])
            case "CHIL":
                if kit := self._leads_to(line, self.people):
                    self._add_kit(family, kit, line)
            case "MARR" | "DIV" | "ANUL":
                happened = fold(line.payload) not in ("n", "no")
                family.married |= happened
                family.parted |= happened and tag != "MARR"
                if line.sub_lines:
                    self._leave(line)
            case _:
                self._leave(line)

    def _add_kit(self, family: Family, kit: str, link: TrueLine) -> None:
        family.kits[kit] = None
        for line in link.sub_lines:
            if (tag := line.tag.upper()) in _SIDES and fold(line.payload) not in _BY_BLOOD:
                family.not_by_blood.add((kit, _SIDES[tag]))

    def _read_person_line(self, xref: str, line: TrueLine) -> None:
        person = self.people[xref]
        match tag := line.tag.upper():
            case "NAME" if not person.name:
                person.name = self._name(line)
            case "SEX":
                person.sex = terms.SEXES.get(line.payload.strip()[:1].upper())
            case "BIRT" | "DEAT":
                details = terms.LIFE_EVENTS[tag].items()
                person.notes += [(topic, text) for detail, topic in details if (text := _detail(line, detail))]
                if tag == "DEAT" and fold(line.payload) not in ("n", "no"):
                    person.dead, person.cause = True, person.cause or _detail(line, "CAUS")
                self.unused.update(below.tag for below in line if below.tag in ("SOUR", "NOTE", "OBJE"))
            case "FAMC":
                if family := self._leads_to(line, self.families):
                    self._add_kit(self.families[family], xref, line)
            case "FAMS":
                if family := self._leads_to(line, self.families):
                    self.families[family].parents.setdefault(xref, None)
            case "ADOP" if (family := _detail(line, "FAMC")) in self.families:
                adopter = next(_detail(below, "ADOP") for below in line if below.tag.upper() == "FAMC")
                self.families[family].not_by_blood.add((xref, terms.ROLES.get(adopter.upper())))
            case "NOTE" | "SNOTE":
                if note := self._note(line):
                    person.notes.append((terms.NOTE, note))
            case "FACT" | "EVEN" if fact := _FACTS.get(_detail(line, "TYPE").lower()):
                person.facts.setdefault(fact, []).append(_text(line))
            case "ASSO" if relation := _RELATIONS.get(fold(_detail(line, "RELA"))):
                if other := self._leads_to(line, self.people):
                    person.relations.append((other, relation))
            case _:
                person.dead |= tag in ("BURI", "CREM")
                self._leave(line)

    def _name(self, line: TrueLine) -> str:
        written = _text(line).replace("/", " ")
        name = written if fold(written) else f"{_detail(line, 'GIVN')} {_detail(line, 'SURN')}"
        name = " ".join(name.replace(terms.NAME_SLASH, "/").split())
        if len(name) > MAX_NAME:
            self.faults[f"names cut to {MAX_NAME} characters"] += 1
        name = name[:MAX_NAME].rstrip()
        return name if fold(name) else ""

    def _note(self, line: TrueLine) -> str:
        if not _POINTER.fullmatch(line.payload):
            text = _text(line)
        elif xref := self._leads_to(line, self._records):
            text = _text(self._records[xref]).removeprefix(_kind(self._records[xref])).lstrip()
        else:
            return ""
        if len(text) > MAX_LINE:
            self.faults[f"notes cut to {MAX_LINE:,} characters"] += 1
        return text[:MAX_LINE]


def _evenly_spaced(line: str) -> str:
    """The parser wants one plain space between level, tag and value. A CONC value may itself begin with a space."""
    parts = line.split(None, 2)
    if parts[1:2] == ["CONC"]:
        parts[2:] = [line.partition("CONC")[2][1:]]
    return " ".join(parts)


def _kind(record: TrueLine) -> str:
    return "".join(record.payload.upper().split()[:1])


def _text(line: TrueLine) -> str:
    return clean(line.payload_with_cont.replace("@@", "@"))


def _detail(line: TrueLine, tag: str) -> str:
    for below in line.sub_lines:
        if below.tag.upper() == tag:
            return _text(below)[:MAX_LINE]
    return ""


def read_pedigree(path: Path) -> Pedigree:
    if not path.is_file():
        raise GmAssistantError(f"There is no file at {path}.")
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise GmAssistantError(f"{path} is larger than the {MAX_MEGABYTES} MB that can be imported.")
    declared = (guess_encoding(path) or "").strip()
    try:
        text = path.read_text(encoding=_CODECS.get(declared, declared), errors="replace")
    except (LookupError, ValueError) as error:
        unknown = clean(declared)[:MAX_NAME]
        raise GmAssistantError(f"{path} is in an unknown encoding, {unknown}. Export it again as UTF-8.") from error
    document, warnings = parse(map(_evenly_spaced, text.split("\n")))
    if sum(_kind(record) == "INDI" for record in document) > MAX_PEOPLE:
        raise GmAssistantError(f"{path} holds more than the {MAX_PEOPLE:,} individuals that can be imported.")
    pedigree = Pedigree(document)
    if not pedigree.people:
        raise GmAssistantError(f"{path} {'holds no individuals' if 'HEAD' in document else 'is not a GEDCOM file'}.")
    for xref in (warning.xref for warning in warnings if isinstance(warning, DuplicateXRefWarning)):
        if xref in pedigree.people or xref in pedigree.families:
            repeated = clean(xref)[:MAX_NAME]
            raise GmAssistantError(f"{path} has two records with the id {repeated}. Give one of them another id.")
    garbled = [each.line_number for each in warnings if isinstance(each, LineParsingWarning | LevelParsingWarning)]
    if garbled:
        pedigree.faults[f"lines that are not GEDCOM, first at line {garbled[0]}"] = len(garbled)
    pedigree.faults["characters that do not fit the file's encoding, shown as \ufffd"] += text.count("\ufffd")
    return pedigree

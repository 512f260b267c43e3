"""The warren as a GEDCOM 5.5.1 file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from fastgedcom.base import TrueLine

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren import dates, details
from gm_assistant.warren import gedcom_terms as terms
from gm_assistant.warren.broods import broods
from gm_assistant.warren.graph import Warren

# A line may have 255 bytes, and readers trim spaces from its ends.
_PIECE = re.compile(r".{1,60}$|.{1,60}(?<! )(?! )|.{1,60}")
_GEDCOM_DATE = re.compile(
    r"(?:(?:@#D[^@]+@|(?i:abt|cal|est|bef|aft|bet|and|from|to|int|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"|[A-Z]{3,4}|B\.C\.|[0-9]{1,4}(?:/[0-9]{2})?|\([^()]*\))(?: |$)){1,12}"
)
_CALENDAR_OR_AT = re.compile(r"(@#D[^@]+@)|@")


@dataclass
class _Family:
    parents: tuple[RabbitId, ...]
    kits: list[RabbitId] = field(default_factory=list)


def to_gedcom(warren: Warren) -> str:
    """The text is to be saved as UTF-8."""
    return "".join(record.get_source() for record in _Writer(warren).records())


def _line(tag: str, payload: str = "", *below: TrueLine) -> TrueLine:
    for line in below:
        for deeper in (line, *line.get_all_sub_lines()):
            deeper.level += 1
    return TrueLine(0, tag, payload, list(below))


def _text(tag: str, text: str, *below: TrueLine) -> TrueLine:
    first, *rest = [piece.replace("@", "@@") for piece in _PIECE.findall(text)] or [""]
    return _line(tag, first, *(_line("CONC", piece) for piece in rest), *below)


def _date(text: str) -> TrueLine:
    """One that GEDCOM has no form for, such as a season, goes in brackets as a phrase."""
    if not _GEDCOM_DATE.fullmatch(text):
        if not (day := dates.exact_day(text)):
            return _text("DATE", f"({text})")
        text = f"{day.day} {dates.MONTHS[day.month - 1][:3].upper()} {day.year}"
    return _line("DATE", _CALENDAR_OR_AT.sub(lambda found: found[1] or "@@", text))


def _fact(kind: str, value: object) -> TrueLine:
    return _text("FACT", str(value), _line("TYPE", kind))


def _families(warren: Warren) -> list[_Family]:
    """One for each couple. Kits with a parent unknown share a family only if they are known to be full siblings."""
    everyone = warren.everyone()
    families: dict[frozenset[RabbitId], _Family] = {}
    for brood in broods(warren, everyone):
        key = frozenset(brood.parents if len(brood.parents) == 2 else (*warren.brood(*brood.kits), ""))
        families.setdefault(key, _Family(brood.parents)).kits += brood.kits
    for rabbit in everyone:
        for mate in (tie.other for tie in warren.ties(rabbit) if tie.kind == "mate"):
            families.setdefault(frozenset((rabbit, mate)), _Family((rabbit, mate)))
    return list(families.values())


class _Writer:
    def __init__(self, warren: Warren) -> None:
        self._warren = warren
        self._xrefs = {rabbit: f"@I{number}@" for number, rabbit in enumerate(warren.everyone(), 1)}
        self._litters = {litter.id: f"L{number}" for number, litter in enumerate(warren.litters(), 1)}
        self._families = {f"@F{number}@": family for number, family in enumerate(_families(warren), 1)}
        self._links: dict[RabbitId, list[TrueLine]] = {rabbit: [] for rabbit in self._xrefs}
        for xref, family in self._families.items():
            for tag, rabbits in (("FAMC", family.kits), ("FAMS", family.parents)):
                for rabbit in rabbits:
                    self._links[rabbit].append(_line(tag, xref))

    def records(self) -> Iterator[TrueLine]:
        yield _line(
            "HEAD",
            "",
            _line("SOUR", terms.PRODUCT, _line("NAME", "gm-assistant")),
            _line("SUBM", "@U1@"),
            _line("GEDC", "", _line("VERS", "5.5.1"), _line("FORM", "LINEAGE-LINKED")),
            _line("CHAR", "UTF-8"),
        )
        yield _line("@U1@", "SUBM", _line("NAME", "The warren"))
        for rabbit, xref in self._xrefs.items():
            yield _line(xref, "INDI", *self._life(rabbit), *self._facts(rabbit), *self._ties(rabbit))
        for xref, family in self._families.items():
            yield _line(xref, "FAM", *self._family(family))
        yield _line("TRLR")

    def _life(self, rabbit: RabbitId) -> Iterator[TrueLine]:
        record, life = self._warren.rabbit(rabbit), self._warren.life(rabbit)
        yield _text("NAME", record.name.replace("/", terms.NAME_SLASH))
        for alias in self._warren.aliases(rabbit):
            yield _text("NAME", alias.replace("/", terms.NAME_SLASH), _line("TYPE", "aka"))
        yield _line("SEX", next((letter for letter, sex in terms.SEXES.items() if sex == record.sex), "U"))
        if birth := list(self._details(rabbit, "BIRT")):
            yield _line("BIRT", "", *birth)
        if not record.alive:
            death = list(self._details(rabbit, "DEAT"))
            yield _line("DEAT", "" if death else "Y", *death, *[_text("CAUS", life.cause)] * bool(life.cause))
        for tag, topic in terms.DETAIL_TAGS.items():
            yield from (_text(tag, text) for text in [details.noted(self._warren, rabbit, topic)] if text)
        yield from (_text("NOTE", text) for text in details.plain_notes(self._warren, rabbit))

    def _details(self, rabbit: RabbitId, event: str) -> Iterable[TrueLine]:
        topics = terms.LIFE_EVENTS[event].items()
        return (
            _date(text) if tag == "DATE" else _text(tag, text)
            for tag, topic in topics
            if (text := details.noted(self._warren, rabbit, topic))
        )

    def _facts(self, rabbit: RabbitId) -> Iterator[TrueLine]:
        record, life = self._warren.rabbit(rabbit), self._warren.life(rabbit)
        if litter := self._warren.litter(rabbit):
            yield _fact(terms.LITTER, self._litters[litter.id])
            counts = {terms.LITTER_NUMBER: litter.number, terms.KITS_LOST: litter.lost}
            yield from (_fact(kind, count) for kind, count in counts.items() if count)
        for lost in self._warren.litters(rabbit):
            if not lost.kits:
                yield _fact(terms.LITTER_LOST, f"{self._litters[lost.id]}: {lost.lost}")
        has_a_role = any(link.tag == "FAMS" for link in self._links[rabbit])
        unknown = [terms.SEX_UNKNOWN] * (has_a_role and not (record.sex or record.unsexed))
        yield from (_fact(terms.STANDING, standing) for standing in (*terms.standings(record, life), *unknown))
        for kind, topic in terms.DETAIL_FACTS.items():
            yield from (_fact(kind, text) for text in [details.noted(self._warren, rabbit, topic)] if text)
        if life.origin:
            yield _fact(terms.ORIGIN, life.origin)
        for kind, topic in terms.NOTED_FACTS.items():
            yield from (_fact(kind, text) for text in self._warren.notes(rabbit, topic))

    def _ties(self, rabbit: RabbitId) -> Iterator[TrueLine]:
        yield from self._links[rabbit]
        ties = [tie for tie in self._warren.ties(rabbit) if tie.kind in terms.TIES and tie.own]
        others = [(tie.other, terms.FORMER * bool(tie.ended) + tie.kind) for tie in ties]
        if killer := self._warren.life(rabbit).killer:
            others.append((killer, terms.KILLER))
        yield from (_line("ASSO", self._xrefs[one], _line("RELA", kind)) for one, kind in others if one in self._xrefs)

    def _family(self, family: _Family) -> Iterator[TrueLine]:
        order = ("buck", None, "doe")
        parents = sorted(family.parents, key=lambda parent: order.index(self._warren.rabbit(parent).sex))
        lone_doe = len(parents) == 1 and self._warren.rabbit(parents[0]).sex == "doe"
        for role, parent in zip(["WIFE"] if lone_doe else terms.ROLES, parents, strict=False):
            yield _line(role, self._xrefs[parent])
        yield from (_line("CHIL", self._xrefs[kit]) for kit in self._warren.by_age(family.kits))
        if len(parents) == 2:
            matings = [tie for tie in self._warren.ties(parents[0]) if (tie.other, tie.kind) == (parents[1], "mate")]
            if matings:
                yield _line("MARR", "Y")
                if matings[-1].ended:
                    yield _line("DIV", "Y")

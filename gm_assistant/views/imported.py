"""What an import brought in, and what it left out."""

from collections import Counter

from gm_assistant.text import capitalised, clean, counted
from gm_assistant.views.family import shortened
from gm_assistant.warren.gedcom_pedigree import Gedcom
from gm_assistant.warren.pedigree_import import Import
from gm_assistant.warren.sheets.linking import Sheet

_MOST_LISTED = 10
_MOST_PLACES = 5
_TAGS = {
    tag: words
    for words, tags in {
        "other names": "NAME ALIA NICK GIVN SURN NPFX NSFX SPFX",
        "sexes that are unclear": "SEX",
        "other details of events": "DATE TIME PLAC AGE CAUS TYPE MAP",
        "occupations": "OCCU",
        "addresses": "RESI ADDR PHON EMAIL WWW",
        "baptisms": "BAPM CHR",
        "burials": "BURI CREM",
        "details of marriages": "MARR DIV ANUL ENGA",
        "other events and facts": "EVEN FACT ADOP CENS EDUC EMIG GRAD IMMI NATU PROB RELI RETI WILL",
        "notes that are on no rabbit": "NOTE SNOTE",
        "other associations": "ASSO",
        "sources and citations": "SOUR REPO",
        "pictures and media": "OBJE",
        "reference numbers": "REFN AFN RFN IDNO SSN",
    }.items()
    for tag in tags.split()
}


def import_summary(pedigree: Gedcom, done: Import) -> str:
    litters = f", with {counted(done.litters, 'litter')}" * bool(done.litters)
    lines = [f"Imported {counted(len(pedigree.people), 'rabbit')}{litters}. /undo takes it all back."]
    if not pedigree.is_whole:
        lines.append("The file has no last line (0 TRLR), so it may have been cut short.")
    if done.unnamed:
        lines.append(f'Without a name, so called "Unnamed" and a number: {done.unnamed:,}.')
    lines += _namesakes(done)
    unused: Counter[str] = Counter()
    for tag, count in pedigree.unused.items():
        unused[_TAGS.get(tag) or f"{clean(tag)[:20]} tags"] += count
    left_out = [f"{words} ({count:,})" for words, count in unused.most_common(_MOST_LISTED)]
    if left_out:
        lines.append(f"Left out, having no place in a warren: {shortened(left_out, len(unused))}.")
    lines += (problems := _problems(done, []))
    if not (left_out or problems) and pedigree.is_whole:
        housekeeping = pedigree.has_housekeeping
        lines.append(
            "Only the other program's ids and change dates were left out." if housekeeping else "Nothing was left out."
        )
    return "\n".join(lines)


def sheet_summary(sheet: Sheet, done: Import, changed: bool) -> str:
    litters = f", with {counted(done.litters, 'litter')}" * bool(done.litters)
    old = f" Already here, and taken to be the same: {len(sheet.known):,}." * bool(sheet.known)
    new = counted(len(sheet.people) - len(sheet.known), "rabbit")
    lines = [f"Imported {new}{litters}.{old} /undo takes it all back." if changed else f"Nothing was new.{old}"]
    if not sheet.people:
        lines = ["There are no rabbits under the headings."]
    if rowless := sheet.rowless:
        lines.append(f"Named only as kin, with no row of their own: {shortened(rowless[:_MOST_LISTED], len(rowless))}.")
    if sheet.as_notes:
        lines.append(f"Columns kept as notes: {shortened(sheet.as_notes[:_MOST_LISTED], len(sheet.as_notes))}.")
    causes = {cause: list(dict.fromkeys(places)) for cause, places in sheet.left_out.items() if places}
    rows = [
        f"{capitalised(cause)}: {len(places):,} ({shortened(places[:_MOST_PLACES], len(places))})."
        for cause, places in causes.items()
    ]
    return "\n".join([*lines, *_namesakes(done), *(_problems(done, rows) or ["Nothing was left out."] * changed)])


def _namesakes(done: Import) -> list[str]:
    return [f"Kept apart from rabbits of the same name who were already here: {done.namesakes:,}."] * bool(
        done.namesakes
    )


def _problems(done: Import, others: list[str]) -> list[str]:
    problems = [*others, *(f"{capitalised(words)}: {count:,}." for words, count in (+done.faults).items())]
    problems += list(done.contradictions)[:_MOST_LISTED]
    if (more := len(done.contradictions) - _MOST_LISTED) > 0:
        problems.append(f"And {counted(more, 'more contradiction')}.")
    return ["Left out or changed:", *(f"  {problem}" for problem in problems)] if problems else []

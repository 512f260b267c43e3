"""What an import brought in, and what it left out."""

from collections import Counter

from gm_assistant.text import capitalised, clean, counted
from gm_assistant.views.family import shortened
from gm_assistant.warren.gedcom_import import Import
from gm_assistant.warren.gedcom_pedigree import Pedigree

_MOST_LISTED = 10
_TAGS = {
    tag: words
    for words, tags in {
        "other names": "NAME ALIA NICK GIVN SURN NPFX NSFX SPFX",
        "sexes that are unclear": "SEX",
        "other details of events": "DATE TIME PLAC AGE CAUS TYPE MAP",
        "titles": "TITL",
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


def import_summary(pedigree: Pedigree, done: Import) -> str:
    litters = f", with {counted(done.litters, 'litter')}" * bool(done.litters)
    lines = [f"Imported {counted(len(pedigree.people), 'rabbit')}{litters}. /undo takes it all back."]
    if not pedigree.is_whole:
        lines.append("The file has no last line (0 TRLR), so it may have been cut short.")
    if done.unnamed:
        lines.append(f'Without a name, so called "Unnamed" and a number: {done.unnamed:,}.')
    if done.namesakes:
        lines.append(f"Kept apart from rabbits of the same name who were already here: {done.namesakes:,}.")
    unused: Counter[str] = Counter()
    for tag, count in pedigree.unused.items():
        unused[_TAGS.get(tag) or f"{clean(tag)[:20]} tags"] += count
    left_out = [f"{words} ({count:,})" for words, count in unused.most_common(_MOST_LISTED)]
    if left_out:
        lines.append(f"Left out, having no place in a warren: {shortened(left_out, len(unused))}.")
    problems = [f"{capitalised(words)}: {count:,}." for words, count in (+done.faults).items()]
    problems += list(done.contradictions)[:_MOST_LISTED]
    if (more := len(done.contradictions) - _MOST_LISTED) > 0:
        problems.append(f"And {counted(more, 'more contradiction')}.")
    if problems:
        lines += ["Left out or changed:", *(f"  {problem}" for problem in problems)]
    if not (left_out or problems) and pedigree.is_whole:
        housekeeping = pedigree.has_housekeeping
        lines.append(
            "Only the other program's ids and change dates were left out." if housekeeping else "Nothing was left out."
        )
    return "\n".join(lines)

"""What the headings of a sheet mean. It loads at the prompt, so it imports little."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gm_assistant.text import fold

MAX_ROWS = 50_000
MAX_COLUMNS = 500


class Row(NamedTuple):
    """`place` says where it is, as in "row 7"."""

    place: str
    cells: Sequence[str]


# The first of each is the heading that an export has.
_HEADINGS = {
    "name": "Name|rabbit|bunny|bun|character|pc|npc|who|animal|individual|called|full|given|first|kit|child|pet",
    "sex": "Sex|gender|m f|f m|doe buck|buck doe|doe or buck|buck or doe|male female|b d|d b",
    "mother": "Mother|dam|mum|mom|mam|mummy|mommy|mama|ma|doe|out of|maternal|female parent|dame",
    "father": "Father|sire|dad|daddy|papa|pa|buck|by|paternal|male parent|stud|sired by|fathered by",
    "parents": "Parents|parent|parentage|child of|kit of|born to|mum and dad|mother and father|sire x dam|sire dam",
    "litter": "Litter|brood|kindle|litter no",
    "mates": "Mates|mate|mate s|partner|partners|partner s|spouse|spouses|mated to"
    "|mated with|paired with|bred to|current mate",
    "former mates": "Former mates|former mate|ex|exes|ex mate|previous mate|previous mates|past mates",
    "status": "Status|state|fate|alive dead|dead alive|alive or dead|dead or alive|living dead|life",
    "born": "Born|birth|birthday|birthdate|birth date|date of birth|dob|d o b|date born|born on"
    "|born in|birth year|year|year born"
    "|year of birth|season|season born|birth season|kindled|date kindled|kindle date|kindling date|date",
    "birthplace": "Birthplace|birth place|place of birth|born at",
    "died": "Died|death|death date|date of death|dod|d o d|date died|died on|died in|death year|year died"
    "|year of death",
    "place of death": "Place of death|death place|died at",
    "cause": "Cause of death|cause|death cause|cod|how died|how they died|died of",
    "killer": "Killed by|killer|slain by",
    "looks": "Looks|look|appearance|description|colour|color|colouring|coloring|coat|fur|markings"
    "|coat colour|coat color|fur colour|fur color",
    "rank": "Rank|title|role|job|position|office",
    "player": "Player|played by",
    "home warren": "Home warren|home|warren|colony|lives at|lives in",
    "origin": "Came from|from|origin|comes from|originally from",
    "aliases": "Also called|alias|aliases|aka|a k a|nickname|nicknames|nick|also known as|known as|other names",
    "note": "Notes|note|comments|comment|remarks|info|details|other|misc|story|bio|history",
    "ties": "Other ties",
    "litter number": "Litter order",
    "kits lost": "Kits lost",
    "litters lost": "Litters lost",
    "standing": "Standing",
    **{topic: topic.capitalize() for topic in ("want", "scar", "epitaph", "omen")},
    "death": "Manner of death",
    "id": "ID|key|no|number|ref|tag|ear tag|ear no|ear number|ear|tattoo|code|uid|index",
    "kits": "Kits|children|offspring|kids|babies|kittens|young|progeny|kit names|names of kits",
    "littermates": "Littermates|littermate|litter mates",
    "sibling": "Siblings|sibling|brothers and sisters",
    "best-friend": "Best friend|bestie|best friends",
    "friend": "Friends|friend",
    "rival": "Rivals|rival|enemy|enemies",
    "foster-parent": "Foster parents|foster parent|foster mother|foster father|adopted by|fostered by|raised by",
    "alive": "Alive|living|still alive|is alive",
    "dead": "Dead|deceased|is dead",
}
HEADINGS = {field: words.partition("|")[0] for field, words in _HEADINGS.items()}
_FIELDS = {fold(word): field for field, words in _HEADINGS.items() for word in words.split("|")}
_TRIMMINGS = re.compile(
    r"^(?:the|rabbits?|bunnys?|characters?|name of(?: the)?) | (?:names?|id|no|number|s|[0-9]|if known|if any)$"
)


def field_of(heading: str) -> str:
    """Empty for a heading that is not known."""
    if heading.strip() == "#":
        return "id"
    if len(heading) > 60:
        return ""
    for words in (fold(heading), fold(re.sub(r"\(.*?\)|\[.*?\]", " ", heading))):
        for key in (words, trimmed := _TRIMMINGS.sub("", words), trimmed.removesuffix("s")):
            if key in _FIELDS:
                return _FIELDS[key]
    either = {_FIELDS.get(fold(part), "") for part in heading.split("/")}  # "Dam / Mother"
    return either.pop() if len(either) == 1 else ""


def fields_in(cells: Sequence[str], least: int = 2) -> list[str] | None:
    """What each column holds, if these are headings of which the `least` are known, and one gives rabbits' names."""
    fields = [field_of(cell) for cell in cells[:MAX_COLUMNS]]
    known = set(fields) - {""}
    if "name" in known or ("kits" in known and known & {"mother", "father", "parents"}):
        return fields if len(known) >= least else None
    if len(known & {"sex", "mother", "father", "parents", "mates"}) < 2:
        return None
    before = fields[: min(map(fields.index, known - {"id"}))]
    unnamed = [at for at, field in enumerate(before) if not field]
    if places := [at for at in unnamed if cells[at].strip()] or (
        [fields.index("id")] if "id" in before else unnamed[-1:]
    ):
        fields[places[0]] = "name"
    return fields if places else None

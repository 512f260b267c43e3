"""A player's words, made fit for the GM to say back."""

import re
from collections.abc import Iterator
from functools import cache

from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, phrasing, wording
from gm_assistant.text import capitalised, fold, straighten

_LONGEST_FACT, _LONGEST_GIST, _SHORT = 240, 180, 60
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|[,;] and (?=s?he\b|I\b)|; ")
CLAUSE_BREAK = re.compile(
    r"[,;:(]| - |—|\b(?:ever since|from when|because|though|although|when|but|and (?=(?:s?he|i|you|your|it|they)\b))",
    re.I,
)


@cache
def _written(phrase: str) -> re.Pattern[str]:
    return re.compile(intents("fiction")["written"][phrase], re.I)


def sentences(text: str) -> Iterator[tuple[str, str]]:
    """Each one that is not a question, apart from whatever leads into it."""
    for written in _SENTENCE_BREAK.split(straighten(text).strip()):
        preamble = _written("preamble").match(written)
        start = preamble.end() if preamble else 0
        if not written.endswith("?"):
            yield written[:start], written[start:]


def with_names(context: Context, text: str, me: str = "", last: str = "") -> str:
    """With names spelt as the warren has them, `me` for "my rabbit" and `last` for a "she" that comes first."""
    for phrase, name in (("my_rabbit", me), ("somebody", last)):
        if name and (found := _written(phrase).match(text)):
            rest = text[found.end() :]
            verb = " has" if _written("perfect").match(rest) else "'s" if _written("owned").match(rest) else " is"
            text = f"{name}{verb * bool(found[1])}{rest}"
    for name in map(context.name, context.kin.names_in(text)):
        text = re.sub(rf"\b{re.escape(name)}\b", name.replace("\\", r"\\"), text, flags=re.I)
    return text


def as_a_naming(text: str, last: str) -> str:
    """ "Let's call the cat duchess" gives "the cat is called Duchess"."""
    found = _written("calling").fullmatch(text.rstrip(".! ")) or _written("called").fullmatch(text.rstrip(".! "))
    if found is None:
        return text
    unnamed = fold(found["what"]) in ("it", "this", "him", "her")
    what = ("this place" if fold(found["what"]) in ("it", "this") else last) if unnamed else found["what"]
    return f"{what} is called {found['name'].strip(chr(34)).title()}" if what else text


@cache
def _first_person() -> re.Pattern[str]:
    return re.compile(wording(sorted(intents("fiction")["turned"], key=len, reverse=True)).pattern, re.I)


def _cut(text: str, most: int) -> str:
    return (text if len(text) <= most else text[:most].rpartition(" ")[0]).strip(" ,;:.!")


def turned(text: str) -> str:
    """With "you" for "I", and no full stop."""
    swaps = intents("fiction")["turned"]
    said = _cut(straighten(text), _LONGEST_FACT)
    said = _first_person().sub(lambda word: swaps.get(word[0].lower(), word[0]), said)
    return "".join(map(capitalised, re.split(r"(?<=[.!?] )", said)))


def quoted(name: str, text: str) -> str:
    """Where there are several rabbits, "you" would not say whose it is."""
    return f'{name}: "{capitalised(_cut(text, _LONGEST_FACT))}"'


def gist(text: str, facet: str = "") -> str:
    """A short sentence whole. Of a long one, as far as the end of the clause that has the facet."""
    cue = phrasing("fiction", "facets", facet)
    ends = (found.start() for found in CLAUSE_BREAK.finditer(text) if len(text[: found.start()].split()) > 3)
    end = next((end for end in ends if not facet or cue.search(fold(text[:end]))), None) if len(text) > _SHORT else None
    return _cut(text[:end], _LONGEST_GIST)

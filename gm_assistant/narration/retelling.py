"""A player's words, made fit for the GM to say back."""

import re
from collections.abc import Iterator
from functools import cache
from string import capwords

from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, wording
from gm_assistant.text import capitalised, fold, straighten

_LONGEST_FACT = 240  # characters
_LONGEST_PLAIN = 24  # words
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|[,;] and (?=s?he\b|I\b)|; | and (?=an? (?:\w+ ){1,2}(?:called|named) )")
CLAUSE_BREAK = re.compile(
    r"[,;:(]| - |—|\b(?:ever since|from when|because|though|although|when|but|and (?=(?:s?he|i|you|your|it|they)\b))",
    re.I,
)


@cache
def _written(phrase: str) -> re.Pattern[str]:
    return re.compile(intents("fiction")["written"][phrase], re.I)


def sentences(text: str) -> Iterator[tuple[str, str]]:
    """Each one that is not a question, apart from whatever leads into it."""
    for written in _SENTENCE_BREAK.split(_written("named_after").sub(r"my \1 is called", straighten(text).strip())):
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
    return f"{what} is called {capwords(found['name'].strip(chr(34)))}" if what else text


@cache
def _first_person() -> re.Pattern[str]:
    return re.compile(wording(sorted(intents("fiction")["turned"], key=len, reverse=True)).pattern, re.I)


def _cut(text: str, most: int) -> str:
    return (text if len(text) <= most else text[:most].rpartition(" ")[0]).strip(" ,;:.!")


def quoted(text: str, name: str = "") -> str:
    """Where there are several rabbits, "you" would not say whose words they were."""
    return f'{name or "You"} said, "{capitalised(_cut(straighten(text), _LONGEST_FACT)).replace(chr(34), chr(39))}."'


def as_a_sentence(text: str) -> str:
    return f"{capitalised(_cut(straighten(text), _LONGEST_FACT))}."


def as_you(text: str) -> str:
    return _first_person().sub(lambda word: intents("fiction")["turned"].get(word[0].lower(), word[0]), text)


def retold(text: str) -> str:
    """A plain sentence, with "you" for "I". Any other is quoted, as turning it round might garble it."""
    said = _cut(straighten(text), _LONGEST_FACT)
    if _written("knotty").search(said) or len(said.split()) > _LONGEST_PLAIN:
        return quoted(text)
    return f"{capitalised(as_you(said))}."


def said_back(context: Context, text: str) -> str:
    """With "you" for "I", as far as that can safely go. Empty if not even its first clause can."""
    said = with_names(context, straighten(text)).strip(" .!")
    for words in (said, CLAUSE_BREAK.split(said)[0].strip()):
        if 1 < len(words.split()) <= _LONGEST_PLAIN and not _written("unturnable").search(words):
            return as_you(words)
    return ""


def last_phrase(text: str) -> str:
    """ "A railway bridge", of "I was born under a railway bridge, they say"."""
    found = _written("last_phrase").match(CLAUSE_BREAK.split(text)[0].strip(" .!"))
    return found[1] if found and not _written("no_phrase").search(found[1]) else ""


def name_given(text: str) -> str:
    found = _written("name_given").search(text.rstrip(".! "))
    return capwords(found[1].strip('"')) if found else ""


def is_of_my_rabbit(text: str) -> bool:
    return bool(_written("my_rabbit").match(text))

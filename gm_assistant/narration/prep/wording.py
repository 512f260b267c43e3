"""The phrasings of intents/prep.yaml, and tidying what was said before it is kept."""

import re
from collections.abc import Iterator
from functools import cache

from gm_assistant.content.library import our_library
from gm_assistant.narration.lexicon import intents, spelt_out, words
from gm_assistant.text import capitalised, straighten

_SENTENCE = re.compile(r"\S.*?(?:(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\be\.g)(?<!\bi\.e)[.!?]+[\"')]*(?= |$)|$)")
_STUTTER = re.compile(r"\b((?!had |that |very )\w+(?:'\w+)?(?: \w+)?) \1\b(?![-'])")
_FALSE_START = re.compile(r"\b(\w+(?: \w+)?),? (?=(?:what|all) \1\b)", re.IGNORECASE)


def _expanded(pattern: str) -> str:
    parts = intents("prep")["parts"]

    def part(name: re.Match[str]) -> str:
        if name[1] == "animal":
            threats = our_library().threats.values()
            names = {*our_library().animals, *(name for one in threats for name in (one.name, *one.also))}
            return f"(?:{'|'.join(sorted(names, key=len, reverse=True))})"
        return _expanded(parts[name[1]]) if name[1] in parts else spelt_out(name[0])

    return re.sub(r"\$([a-z_]+)", part, pattern)


@cache
def patterns(section: str, key: str = "") -> tuple[re.Pattern[str], ...]:
    listed = intents("prep")[section]
    return tuple(re.compile(_expanded(pattern), re.IGNORECASE) for pattern in (listed[key] if key else listed))


@cache
def part(name: str) -> re.Pattern[str]:
    return re.compile(_expanded(f"${name}"), re.IGNORECASE)


def keys(section: str) -> list[str]:
    return list(intents("prep")[section])


def find(phrase: str, text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(text) for pattern in patterns("phrases", phrase))), None)


def without(phrase: str, text: str) -> str:
    for pattern in patterns("phrases", phrase):
        text = pattern.sub("", text)
    return text.strip()


def fitting(section: str, key: str, text: str) -> Iterator[re.Match[str]]:
    """The patterns that take in the whole text."""
    return filter(None, (pattern.fullmatch(text) for pattern in patterns(section, key)))


@cache
def _hesitation() -> re.Pattern[str]:
    return re.compile(rf",? ?\b(?:{'|'.join(words('hesitations'))})\b,?", re.IGNORECASE)


def tidied(text: str) -> str:
    """Without the hesitations and stutters of speech."""
    fluent = _STUTTER.sub(r"\1", " ".join(_hesitation().sub("", straighten(text)).split()))
    return _FALSE_START.sub("", fluent)


def sentences(text: str) -> list[re.Match[str]]:
    return list(_SENTENCE.finditer(text))


def as_a_sentence(text: str, end: str = ".") -> str:
    text = capitalised(text.strip(" ,;:-—"))
    return text if not text or text.rstrip("\"')").endswith((".", "!", "?", "…")) else text + end


def compile_all() -> None:
    """So that the first line at a table does not wait for it."""
    for section in ("headings", "openings", "doubtful_openings", "phrases", "facets", "asks", "lists", "changes"):
        for key in keys(section):
            patterns(section, key)
    for section in ("namings", "introductions", "fields"):
        patterns(section)

"""The phrasings of intents/home.yaml, and what a player says of their own warren."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import capwords

from gm_assistant.narration.lexicon import intents
from gm_assistant.text import MAX_NAME, fold, straighten


def _expanded(phrase: str) -> str:
    parts = intents("home")["parts"]
    return re.sub("|".join(sorted(parts, key=len, reverse=True)), lambda part: _expanded(parts[part[0]]), phrase)


@lru_cache(maxsize=1_024)
def _compiled(phrase: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{phrase})(?:(?<= )|(?!\w))")


@lru_cache(maxsize=512)
def _patterns(section: str, key: str, names: str) -> list[re.Pattern[str]]:
    phrases = (_expanded(phrase).replace("NAME", names or "(?!)") for phrase in intents("home")[section][key])
    return list(map(_compiled, phrases))


def found(key: str, folded: str, section: str = "phrases", names: str = "") -> re.Match[str] | None:
    """`names` is a pattern for the rabbits that NAME may be."""
    return next(filter(None, (pattern.search(folded) for pattern in _patterns(section, key, names))), None)


def keys_found(section: str, folded: str) -> Iterator[str]:
    return (key for key in intents("home")[section] if found(key, folded, section))


def keys_fitting(section: str, folded: str) -> Iterator[str]:
    """Those that account for the whole text."""
    return (key for key in intents("home")[section] if any(p.fullmatch(folded) for p in _patterns(section, key, "")))


@cache
def written(key: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    return re.compile(_expanded(intents("home")["written"][key]), flags)


def compile_all() -> None:
    for section, entries in intents("home").items():
        for key, entry in entries.items() if isinstance(entries, dict) else ():
            if isinstance(entry, list):
                _patterns(section, key, "")
    for key in intents("home")["written"]:
        written(key)


def warren_named_in(sentence: str) -> str:
    text = straighten(sentence)
    if called := written("warren_name").search(text):
        return (capwords(called["name"]) if called["name"].islower() else called["name"])[:MAX_NAME]
    titled = written("warren_title", 0).search(text)
    name = (titled["plain"] or f"{titled['name']}Warren") if titled else ""
    return name[:MAX_NAME] if fold(name) not in ("the warren", "our warren") else ""


def is_a_custom(sentence: str) -> bool:
    return bool(written("custom").search(straighten(sentence)))

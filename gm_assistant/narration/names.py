"""Matching what was typed or heard to a name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import inf

from rapidfuzz.distance import OSA

from gm_assistant.narration.lexicon import words as listed
from gm_assistant.text import fold

_FEWEST_LETTERS, _MOST_SLIPS = 3, 2
_SAME_SOUND = (("ph", "f"), ("wh", "w"), ("ck|q|c(?![eiyh])", "k"), ("c(?!h)|z", "s"), ("(?<=.)(?:[aeiouyw]|gh)+", "a"))


def closest_name(words: str, names: Iterable[str]) -> str | None:
    """The one name that `words` means, allowing for case, accents, typos and short forms. None if unsure."""
    known = list(dict.fromkeys(names))
    if words in known:
        return words
    key = fold(words)
    ranked = sorted((distance, name) for name in known if (distance := name_distance(key, name)) is not None)
    if not ranked or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
        return None
    return ranked[0][1]


def name_distance(key: str, name: str) -> float | None:
    """How far folded words are from a name: under 1 when they spell it or part of it. None when too far."""
    (whole, parts), typed = _spellings(name), key.replace(" ", "")
    if not key or not whole:
        return None
    if typed == whole:
        return 0
    if key in parts:
        return 0.5
    if len(typed) < _FEWEST_LETTERS or len(typed) > len(whole) + _MOST_SLIPS:
        return None
    nearest = _slips(typed, whole)
    for part in parts:
        if (slips := _slips(typed, part.replace(" ", ""))) is not None:
            nearest = min(slips + 0.5, nearest or inf)
    return nearest


@lru_cache(maxsize=8_192)
def _spellings(name: str) -> tuple[str, tuple[str, ...]]:
    return fold(name).replace(" ", ""), tuple(short_forms(fold(name)))


def short_forms(whole: str) -> list[str]:
    words = whole.split()
    telling = [word for word in words if word not in listed("titles") and word != "the" and len(word) > 2]
    return [*telling, " ".join(telling)] if len(words) > 1 and telling else []


def _slips(typed: str, name: str) -> float | None:
    if abs(len(typed) - len(name)) > _MOST_SLIPS:
        return None
    edits = OSA.distance(typed, name)
    allowed = 2 if len(name) > 6 else 1 if len(name) > 3 else 0
    if edits <= allowed and (typed[0] == name[0] or len(name) > 4 or sorted(typed) == sorted(name)):
        return edits
    return 2.5 if edits <= allowed + 2 and _sound(typed) == _sound(name) else None


@lru_cache(maxsize=8_192)
def _sound(word: str) -> str:
    for spelling, sound in _SAME_SOUND:
        word = re.sub(spelling, sound, word)
    return re.sub(r"(.)\1+", r"\1", re.sub(r"la$", "al", word)).rstrip("a")

"""The words and phrasings in intents/, and the root of each word."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib import resources
from typing import Any

import yaml

from gm_assistant.text import fold


@cache
def intents(name: str) -> Any:
    text = resources.files("gm_assistant.intents").joinpath(f"{name}.yaml").read_text("utf-8")
    # The base loader keeps "no", "yes" and "on" as words.
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def words(kind: str) -> frozenset[str]:
    return frozenset(intents("lexicon")[kind])


@cache
def stems(kind: str) -> frozenset[str]:
    return frozenset(map(stem, words(kind)))


def spelt_out(phrase: str) -> str:
    """A phrasing, with each `$list` as the words of that list in the lexicon."""
    return re.sub(r"\$([a-z_]+)", lambda name: f"(?:{'|'.join(sorted(words(name[1]), key=len, reverse=True))})", phrase)


def wording(alternatives: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(spelt_out, alternatives))})\b")


@cache
def phrasing(file: str, section: str, key: str) -> re.Pattern[str]:
    """One entry of a file in intents/. An entry that is not there matches nothing."""
    return wording(intents(file)[section].get(key, ["(?!)"]))


def phrase_finder(file: str) -> Callable[[str, str], bool]:
    """Tells whether one of a file's `phrases`, by its key, is found in some words."""
    return lambda key, text: bool(phrasing(file, "phrases", key).search(fold(text)))


def keys_matching(file: str, section: str, folded: str) -> Iterator[str]:
    """The entries of a section that are found in the text, in the file's order."""
    return (key for key in intents(file)[section] if phrasing(file, section, key).search(folded))


def _verbs_of(phrasings: Iterable[str]) -> frozenset[str]:
    return frozenset(stem(verb) for phrasing in phrasings for verb in phrasing.split()[0].split("|"))


@cache
def pattern_verbs() -> frozenset[str]:
    return _verbs_of(
        phrasing for grades in intents("moves").values() for grade in grades.values() for phrasing in grade
    )


@cache
def sure_verbs(move: str) -> frozenset[str]:
    return _verbs_of(intents("moves").get(move, {}).get("sure", ()))


@cache
def _same() -> dict[str, str]:
    return {form: root for root, forms in intents("lexicon")["same_stem"].items() for form in forms}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """One key for "dive", "dives", "dived" and "diving"."""
    if word in _same() or len(word) < 3 or not word.isalpha() or word in words("pronouns") or word in words("being"):
        return _same().get(word, word)
    from simplemma import lemmatize  # its dictionary takes a moment to load, and commands seldom need it

    return lemmatize(word, lang="en").lower()

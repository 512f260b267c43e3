"""The word lists in intents/, and the stems that patterns and lexical features are matched on."""

import re
from functools import cache, lru_cache
from importlib import resources
from typing import Any

import yaml


@cache
def intents(name: str) -> Any:
    text = resources.files("gm_assistant.intents").joinpath(f"{name}.yaml").read_text("utf-8")
    # The base loader keeps "no", "yes" and "on" as words.
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def words(kind: str) -> frozenset[str]:
    return frozenset(intents("grammar")[kind])


@cache
def stems(kind: str) -> frozenset[str]:
    return frozenset(map(stem, words(kind)))


@cache
def pattern_verbs() -> frozenset[str]:
    phrasings = (phrasing for grades in intents("moves").values() for grade in grades.values() for phrasing in grade)
    return frozenset(stem(verb) for phrasing in phrasings for verb in phrasing.split()[0].split("|"))


@cache
def _irregular() -> dict[str, str]:
    return {form: root for root, forms in intents("grammar")["same_stem"].items() for form in forms}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """One key for "dive", "dives", "dived" and "diving". It need not be a word."""
    word = _irregular().get(word, word)
    if len(word) < 4 or not word.isalpha():
        return word
    word = re.sub(r"(?<=..)ie[sd]$", "y", word)
    word = re.sub(r"(?<=..[^su])s$", "", word)
    word = re.sub(r"(?<=...)(?:ing|(?<!e)ed)$", "", word)
    return re.sub(r"(?<=..)([^aeiou])\1$", r"\1", re.sub(r"(?<=...)e$", "", word))

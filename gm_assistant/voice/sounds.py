"""How alike two spellings sound."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from gm_assistant.text import fold

# Applied in order, to one word. Capitals stand for sounds that have no letter: S(h), C(h), T(h), N(g).
# Metaphone and its kin drop the vowels, which leaves too little to tell hundreds of short names apart.
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"^[kg]n", "n"),
        (r"^wr|^rh", "r"),
        (r"wh", "w"),
        (r"ph", "f"),
        (r"mb$", "m"),
        (r"(?<=.)gh", ""),
        (r"t?ch(?!r)", "C"),
        (r"sh|(?<=.)[tc]i(?=[ao])", "S"),
        (r"th", "T"),
        (r"dge?|(?<=.)ge$|(?<=.)g(?=[ei][^rt])|^g(?=e[^ta])", "j"),
        (r"s?c(?=[eiy])", "s"),
        (r"qu", "kw"),
        (r"ch|ck|c|q", "k"),
        (r"x", "ks"),
        (r"z", "s"),
        (r"ng", "N"),
        (r"(?<=[^aeioul])le(?=s?$)", "el"),
        (r"(?<=[aeiouy])([^aeiou]+)e(?=s?$)", r"\1"),
        (r"(?<=[^aeiou])y|(?<=[aeo])y(?![aeiou])|ee|ea|ie", "i"),
        (r"ew|oo|ue|ou", "u"),
        (r"o[wae]|a[wu]", "o"),
        (r"ai|ei", "a"),
        (r"[eiu]r(?![aeiour])", "er"),
        (r"(?<=[aeiou])h(?![aeiou])", ""),
    )
]
# Each step blurs more: the vowels, then consonants that a recogniser confuses. A slip counts once for each step
# that it survives, so "d" for "t" costs less than "m" for "t".
_BLURS = (str.maketrans("eiou", "aaaa"), str.maketrans("eioubdgvTjCmN", "aaaaptkffSSnn"))
_WEIGHTS = (0.125, 0.3125, 0.25, 0.3125)  # for the letters, the sounds and each blur
_SIMILARITY = Levenshtein.normalized_similarity


@lru_cache(maxsize=20_000)
def _keys(text: str) -> tuple[str, ...]:
    words = fold(text).split()
    sounds = "".join(_sounds(word) for word in words)
    exact, vowelless, blurred = sounds, *(sounds.translate(blur) for blur in _BLURS)
    blurred = re.sub(r"(?<=a)r(?!a)|h", "", blurred)
    return "".join(words), *(re.sub(r"(.)\1+", r"\1", key) for key in (exact, vowelless, blurred))


def _sounds(word: str) -> str:
    for spelling, sound in _SPELLINGS:
        word = spelling.sub(sound, word)
    return word


def likeness(heard: Sequence[str], known: Sequence[str]) -> NDArray[np.float32]:
    """A row for each thing heard and a column for each thing known, from 0 to 1, which is the same spelling."""
    rows, columns = [_keys(text) for text in heard], [_keys(text) for text in known]
    steps = [
        cdist([row[step] for row in rows], [column[step] for column in columns], scorer=_SIMILARITY, dtype=np.float32)
        for step in range(len(_WEIGHTS))
    ]
    # The same letters are the same word, wherever the spaces fall.
    return np.where(steps[0] == 1, 1, np.tensordot(_WEIGHTS, steps, 1)).astype(np.float32)

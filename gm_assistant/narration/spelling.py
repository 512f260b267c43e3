"""The corpus's common words, and mending slips of the fingers against them."""

from collections.abc import Iterable
from functools import cache, lru_cache

import msgspec
from rapidfuzz import process
from rapidfuzz.distance import OSA

from gm_assistant.narration.weights import WEIGHTS, WORDS


@cache
def common_words() -> dict[str, int]:
    """Each word's rank, commonest first."""
    words = msgspec.json.decode((WEIGHTS / WORDS).read_bytes(), type=list[str])
    return {word: rank for rank, word in enumerate(words)}


@lru_cache(maxsize=20_000)
def mended(word: str) -> str:
    """The common word that is one slip away: two letters swapped, else one dropped, else one added or wrong."""
    ranks = common_words()
    if word in ranks or len(word) < 3 or not word.isalpha():
        return word
    near = process.extract(word, ranks.keys(), scorer=OSA.distance, score_cutoff=1, limit=None)
    slips = [
        (sorted(known) != sorted(word), len(known) <= len(word), ranks[known], known)
        for known, _, _ in near
        if sorted(known) == sorted(word) or (known[0] == word[0] and not _inflects(word, known))
    ]
    return min(slips)[-1] if slips else word


def _inflects(word: str, known: str) -> bool:
    """Whether the two differ only in their last letter, as "frisks" and "frisky" do."""
    return word[:-1] == known[:-1] or (word[:-1] == known and word[-1] in "sdyr") or known == word + "s"


def is_noise(words: Iterable[str]) -> bool:
    return not any(word in common_words() for word in words)

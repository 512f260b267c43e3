"""How many telling words a line shares with the examples of each saying.

A short sentence takes much of its meaning from the rest of its line, so its own words are worth weighing too.
"""

import math
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise

from gm_assistant.text import fold


def _terms(text: str) -> set[str]:
    said = [word.removesuffix("s") if len(word) > 3 else word for word in fold(text.replace("{npc}", "")).split()]
    return {*said, *map(" ".join, pairwise(said))}


class Concordance:
    def __init__(self, groups: tuple[tuple[str, ...], ...]) -> None:
        examples = [(at, _terms(example)) for at, group in enumerate(groups) for example in group]
        spread = Counter(term for _, term in {(at, term) for at, terms in examples for term in terms})
        self._size, self._unseen = len(groups), math.log(len(groups)) ** 2
        self._weights = {term: math.log(len(groups) / (count + 1)) ** 2 for term, count in spread.items()}
        self._examples = [(at, self._length(terms)) for at, terms in examples]
        self._holding: dict[str, list[int]] = defaultdict(list)
        for number, (_, terms) in enumerate(examples):
            for term in terms:
                self._holding[term].append(number)

    def _length(self, terms: set[str]) -> float:
        return math.sqrt(math.fsum(self._weights.get(term, self._unseen) for term in terms)) or 1.0

    def fits(self, text: str) -> list[float]:
        """For each group, the cosine with its nearest example."""
        terms, shared = _terms(text), defaultdict[int, float](float)
        for term in sorted(terms & self._weights.keys()):
            for number in self._holding[term]:
                shared[number] += self._weights[term]
        best, length = [0.0] * self._size, self._length(terms)
        for number, weight in shared.items():
            at, other = self._examples[number]
            best[at] = max(best[at], weight / length / other)
        return best


concordance_of = lru_cache(maxsize=4)(Concordance)

"""Finding the saying that some words are most like, by their meaning."""

from collections.abc import Callable, Collection
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from gm_assistant.content.library import Library
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings.shared_words import concordance_of

# Cosines with the nearest example, as `saying_in` gives them.
ALIKE = 0.62  # about the same matter
ASKED_ALIKE = 0.66  # for a question, once its strange words have been counted against it
MUCH_ALIKE = 0.78  # in much the same words

# Cosines with a whole saying, as `sorted_into` gives them.
LOOSE_FITTING = 0.22  # enough where the words themselves give a reason
FITTING = 0.42  # about the same matter
CLOSE_FITTING = 0.52  # in much the same words

# The same, where shared words may have been added in.
FAINTLY = 0.39  # better than nothing
SURELY = 0.47  # outranks a guess
CLOSELY = 0.6  # outranks a name

_ALONE = 0.8  # the weight of shared words, with no encoder
_CANDIDATES = 16


class Likeness(NamedTuple):
    name: str = ""
    means: str = ""
    cosine: float = 0.0


@lru_cache(maxsize=32)
def _examples(library: Library, among: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Each example of a set, and the name of its saying."""
    pairs = [(example, name) for name, saying in library.sayings[among].items() for example in saying.like]
    return tuple(example for example, _ in pairs), tuple(name for _, name in pairs)


def saying_in(line: Line, among: str, words: Extent | None = None, at_least: float = ALIKE) -> Likeness:
    """Of one set of sayings. It has no name if none is near enough, or the encoder has not been downloaded."""
    library, likest = line.context.scene.library, line.reading.likest
    if likest is None:
        return Likeness()
    examples, names = _examples(library, among)
    at, cosine = likest(words or Extent(0, len(line.text)), examples)
    return Likeness(names[at], library.sayings[among][names[at]].means, cosine) if cosine >= at_least else Likeness()


@lru_cache(maxsize=32)
def groups_of(library: Library, among: str) -> tuple[tuple[str, ...], ...]:
    return tuple(saying.like for saying in library.sayings[among].values())


def sorted_into(
    line: Line,
    among: str,
    words: Extent | None = None,
    but: Collection[str] = (),
    *,
    by_words: float = 0.0,
    cost: Callable[[str], float] = lambda name: 0.0,
) -> Likeness:
    """The best fit, of those that mean none of `but`. In a large set it is surer than the nearest example.

    Shared words are added in with the weight `by_words`, and each saying's `cost` is taken off.
    """
    library, fits, words = line.context.scene.library, line.reading.fits, words or Extent(0, len(line.text))
    if fits is None and not by_words:
        return Likeness()
    groups = groups_of(library, among)
    cosines = fits(words, groups) if fits else [0.0] * len(groups)
    if by_words:
        shared, weight = concordance_of(groups).fits(line.text[words.start : words.end]), by_words if fits else _ALONE
        cosines = [cosine + weight * wording for cosine, wording in zip(cosines, shared, strict=True)]
    each = zip(cosines, library.sayings[among].items(), strict=True)
    best = nlargest(_CANDIDATES, ((cosine, name, one.means) for cosine, (name, one) in each if one.means not in but))
    cosine, name, means = max((cosine - cost(name), name, means) for cosine, name, means in best)
    return Likeness(name, means, cosine)

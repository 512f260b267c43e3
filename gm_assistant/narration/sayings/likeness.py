"""Finding the saying that some words are most like, by their meaning."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from gm_assistant.content.library import Library
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent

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


def sorted_into(line: Line, among: str, words: Extent | None = None, but: Collection[str] = ()) -> Likeness:
    """The best fit, of those that mean none of `but`. In a large set it is surer than the nearest example."""
    library, fits = line.context.scene.library, line.reading.fits
    if fits is None:
        return Likeness()
    cosines = fits(words or Extent(0, len(line.text)), groups_of(library, among))
    each = zip(cosines, library.sayings[among].items(), strict=True)
    cosine, name, means = max((cosine, name, one.means) for cosine, (name, one) in each if one.means not in but)
    return Likeness(name, means, cosine)

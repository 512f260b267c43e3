"""Finding the saying that some words are most like, by their meaning."""

from functools import lru_cache
from typing import NamedTuple

from gm_assistant.content.library import Library
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent

ALIKE, MUCH_ALIKE = 0.62, 0.78  # cosines: about the same matter, and much the same words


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

"""All the rules in one book."""

from functools import reduce
from operator import or_

from gm_assistant.rules import chapters, creation, effects
from gm_assistant.rules.book import Book, Move
from gm_assistant.rules.moves import (
    aid,
    attention,
    basic,
    bonds,
    deeds,
    generations,
    growth,
    innovate,
    knacks,
    special,
    stories,
)

_PARTS = (basic, attention, aid, special, bonds, generations, innovate, growth, knacks, deeds, stories)
_UNSORTED: Book = reduce(or_, (part.BOOK for part in (*_PARTS, effects, creation, chapters)))


_BASIC_ORDER = ("resist-panic", "pay-attention", "speak-plainly", "bolt", "sneak", "help")


def _printed_order(move: Move) -> tuple[int, int | str]:
    """As the game lists them, which is how options are numbered. It puts Sense Of Space before Sense Of Others."""
    if move.kind == "basic":
        return 0, _BASIC_ORDER.index(move.slug)
    return (1, 0) if move.kind == "special" else (2, move.slug.replace("sense-of-space", "sense-of"))


RULES = Book.of(*sorted(_UNSORTED.moves.values(), key=_printed_order), procedures=_UNSORTED.procedures)

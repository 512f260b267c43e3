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
    burrow,
    compete,
    deeds,
    generations,
    growth,
    innovate,
    knacks,
    stories,
    struggle,
)

_MOVES = (
    aid,
    attention,
    basic,
    bonds,
    burrow,
    compete,
    deeds,
    generations,
    growth,
    innovate,
    knacks,
    stories,
    struggle,
)
_UNSORTED: Book = reduce(or_, (part.BOOK for part in (*_MOVES, effects, creation, chapters)))
_COMMON_ORDER = (
    *("resist-panic", "pay-attention", "speak-plainly", "bolt", "sneak", "help"),
    *("relax", "struggle", "compete", "dig", "best-friend", "littermate", "mate", "birth-a-litter"),
    *("innovate", "time-goes-by", "retire", "advance"),
)


def _printed_order(move: Move) -> tuple[int, str]:
    """As the game lists them, which is how options are numbered. It puts Sense Of Space before Sense Of Others."""
    if move.kind == "character":
        return len(_COMMON_ORDER), move.slug.replace("sense-of-space", "sense-of")
    return _COMMON_ORDER.index(move.slug), ""


RULES = Book.of(*sorted(_UNSORTED.moves.values(), key=_printed_order), procedures=_UNSORTED.procedures)

"""Drawing from a table as from a deck of cards, of which only some fit the moment."""

from collections.abc import Mapping
from random import Random

from gm_assistant.rules.base import Value


class Deck(Value, frozen=True, array_like=True):
    drawn: str = "0"  # one bit for each card, in hexadecimal
    last: int = -1


def draw(deck: Deck, weights: Mapping[int, float], chance: Random) -> tuple[int, Deck]:
    """One of the cards with a weight. They are reshuffled only when all are spent, and never lead with the last."""
    drawn = int(deck.drawn, 16)
    cards = [card for card in weights if not drawn >> card & 1]
    if not cards:
        drawn &= ~sum(1 << card for card in weights)
        cards = [card for card in weights if card != deck.last] or list(weights)
    card = chance.choices(cards, [weights[card] for card in cards])[0]
    return card, Deck(f"{drawn | 1 << card:x}", card)

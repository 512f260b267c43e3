"""Drawing from a table as from a deck of cards, of which only some fit the moment."""

from collections.abc import Collection, Mapping
from random import Random

Deck = tuple[str, ...]  # the ids of the cards that are spent, the latest last
_MAX_SPENT = 500


def draw(deck: Deck, weights: Mapping[str, float], chance: Random, avoid: Collection[str] = ()) -> tuple[str, Deck]:
    """One of the cards with a weight, and those put back. That is only when all are spent, and the last never leads."""
    spent = set(deck)
    cards = [card for card in weights if card not in spent]
    returned = () if cards else tuple(card for card in deck if card in weights)
    cards = cards or [card for card in weights if card != deck[-1]] or list(weights)
    cards = [card for card in cards if card not in avoid] or cards
    return chance.choices(cards, [weights[card] for card in cards])[0], returned


def after_drawing(deck: Deck, card: str, returned: Collection[str]) -> Deck:
    return (*(spent for spent in deck if spent != card and spent not in returned), card)[-_MAX_SPENT:]

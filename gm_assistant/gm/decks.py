"""Drawing from a table as from a deck of cards, of which only some fit the moment."""

from collections.abc import Mapping
from random import Random

from gm_assistant.rules.base import Value

_REMEMBERED = 6


class Deck(Value, frozen=True, array_like=True):
    drawn: str = "0"  # one bit for each card, in hexadecimal
    recent: tuple[int, ...] = ()  # latest last


def draw(deck: Deck, weights: Mapping[int, float], chance: Random) -> tuple[int, Deck]:
    """One of the cards with a weight. They are reshuffled only when all are spent, and the latest go to the bottom."""
    drawn = int(deck.drawn, 16)
    cards = [card for card in weights if not drawn >> card & 1]
    if not cards:
        cards = list(weights)
        drawn &= ~sum(1 << card for card in cards)
    for seen in reversed(deck.recent):
        if len(cards) > max(1, len(weights) // 2):
            cards = [card for card in cards if card != seen]
    if len(cards) > 1 and deck.recent:
        cards = [card for card in cards if card != deck.recent[-1]]
    card = chance.choices(cards, [weights[card] for card in cards])[0]
    recent = (*deck.recent, card)[-min(_REMEMBERED, max(len(deck.recent), len(weights) // 2, 1)) :]
    return card, Deck(f"{drawn | 1 << card:x}", recent)

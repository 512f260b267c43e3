"""Two dice, a stat, and the three bands."""

from random import Random
from typing import Literal, get_args

from gm_assistant.rules.base import Value

Stat = Literal["strong", "swift", "steady", "shrewd"]
Band = Literal["strong", "weak", "miss"]

STATS: tuple[Stat, ...] = get_args(Stat)
STAT_SPREAD = (2, 1, 0, -1)
STRONG_HIT = 10
WEAK_HIT = 7
TOLD = "as told"  # the label of a modifier that the table gives
BAND_NAMES: dict[Band, str] = {"strong": "10+", "weak": "7-9", "miss": "miss"}


class Dice(Value, frozen=True):
    """Two faces, or their sum as one number, or no faces and a `total` that already counts the modifiers."""

    faces: tuple[int, ...] = ()
    total: int | None = None


class Modifier(Value, frozen=True):
    amount: int
    label: str


class Result(Value, frozen=True):
    """What a later step needs to know of a roll."""

    key: str
    dice: Dice
    modifiers: tuple[Modifier, ...]
    total: int


def throw(chance: Random) -> Dice:
    return Dice((chance.randint(1, 6), chance.randint(1, 6)))


def band_of(total: int) -> Band:
    return "strong" if total >= STRONG_HIT else "weak" if total >= WEAK_HIT else "miss"

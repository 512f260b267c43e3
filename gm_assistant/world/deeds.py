"""What the rabbits have done that is worth telling again."""

from collections.abc import Sequence
from typing import Literal

from gm_assistant.rules.base import RabbitId, Value

DeedKind = Literal[
    "set-out", "discovery", "turn", "choice", "won", "lost", "escape", "scar", "courtship", "birth", "death", "home",
    "brush", "panic", "meeting", "friend", "promise", "kept", "feat", "retirement", "heir",
]  # fmt: skip

# How much each kind is worth retelling.
WEIGHTS: dict[DeedKind, int] = {
    "death": 10,
    "won": 9,
    "set-out": 8, "turn": 8, "choice": 8, "lost": 8,
    "discovery": 7, "birth": 7, "retirement": 7,
    "scar": 6, "courtship": 6, "kept": 6,
    "escape": 5, "friend": 5, "feat": 5, "heir": 5,
    "home": 4,
    "panic": 3, "promise": 3,
    "brush": 2,
    "meeting": 1,
}  # fmt: skip
DEED = "deed"  # the topic of the warren's notes that keep a rabbit's deeds for life, each as JSON
_MOST_KEPT = 60


class Deed(Value, frozen=True):
    kind: DeedKind
    text: str  # one past-tense sentence that stands alone, with names and never "you": "A fox took half Vetch's ear."
    rabbits: tuple[RabbitId, ...] = ()  # whose story it is
    chapter: int = 1
    topics: tuple[str, ...] = ()  # what /x would keep out of the game
    turn: int = 0
    weight: int = 0
    names: tuple[str, ...] = ()  # those of `rabbits` as the text has them
    place: str = ""
    foe: str = ""
    dead: tuple[RabbitId, ...] = ()  # whose death it tells
    harsh: bool = False  # not for gentle play


def with_deed(deeds: Sequence[Deed], new: Deed) -> tuple[Deed, ...]:
    """With no more room, the slightest of the older half is forgotten."""
    kept = list(deeds)
    if len(kept) >= _MOST_KEPT:
        kept.remove(min(kept[: _MOST_KEPT // 2], key=lambda deed: deed.weight + deed.chapter))
    return (*kept, new)

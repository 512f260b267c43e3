"""What the rabbits have done that is worth telling again."""

from typing import Literal

from gm_assistant.rules.base import RabbitId, Value

DeedKind = Literal[
    "set-out", "discovery", "turn", "choice", "won", "lost", "escape", "scar", "courtship", "birth", "death", "home"
]  # fmt: skip


class Deed(Value, frozen=True):
    kind: DeedKind
    text: str  # one past-tense sentence that stands alone, with names and never "you": "A fox took half Vetch's ear."
    rabbits: tuple[RabbitId, ...] = ()  # whose story it is
    chapter: int = 1
    topics: tuple[str, ...] = ()  # what /x would keep out of the game

"""A parsed sentence, and the ways in which acting on one can stop."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gm_assistant.rules.base import RabbitId

WHEN = ("chapter", "this_chapter", "last_chapter", "ending")


class Node(NamedTuple):
    """A phrase: what kind it is, which words it covers, and the phrases inside it by their roles."""

    tag: str
    start: int
    end: int
    slots: Slots = ()

    def is_flag(self, role: str) -> bool:
        return self.tag == role and self.start == self.end and not self.slots

    def all(self, *roles: str) -> list[Node]:
        return [node for role, node in self.slots if role in roles]

    def get(self, role: str) -> Node | None:
        return next((node for name, node in self.slots if name == role), None)

    def one(self, role: str) -> Node:
        return self.all(role)[0]

    def has(self, *roles: str) -> bool:
        return any(role in roles for role, _ in self.slots)

    def tags(self, role: str) -> list[str]:
        return [node.tag for node in self.all(role)]

    def number(self, role: str) -> int | None:
        return int(node.tag) if (node := self.get(role)) else None

    def plus(self, role: str, *nodes: Node) -> Node:
        return self._replace(slots=(*self.slots, *((role, node) for node in nodes)))

    def without(self, *roles: str) -> Node:
        return self._replace(slots=tuple(slot for slot in self.slots if slot[0] not in roles))

    def walk(self) -> Iterator[tuple[str, Node]]:
        for role, node in self.slots:
            yield role, node
            yield from node.walk()

    def anywhere(self, *roles: str) -> bool:
        return any(role in roles for role, _ in self.walk())

    def only(self, *roles: str) -> None:
        """Stops at any part that the caller would otherwise pass over."""
        if any(role not in roles for role, _ in self.slots):
            raise NotFollowedError


Slots = tuple[tuple[str, Node], ...]


def as_noun(node: Node) -> Node:
    """Turns "Fern's mother's kits" into "the kits of the mother of Fern", and "friends with" into "friends of"."""
    if node.tag == "chain":
        owner = node.one("of")
        for step in node.all("step"):
            owner = step.plus("of", owner)
        node = owner
    if node.tag == "noun" and node.has("with") and node.has("head") and not node.has("by"):
        kind = node.one("head").one("kin").tag.partition(" ")[0]
        if kind not in ("kit", "litter", "rabbit", "descendant", "parent") or (kind == "parent" and node.has("common")):
            return node.without("with").plus("of", *node.all("with"))
    return node


def items(node: Node) -> list[Node]:
    """The members of a list, or a phrase by itself."""
    if node.tag != "group":
        return [as_noun(node)]
    if node.has("or"):
        raise NotFollowedError
    return [as_noun(item) for item in node.all("item")]


def dated(node: Node, sentence: Node) -> Node:
    """Carries an opening "In chapter 2" down to the phrases that can use it."""
    when = tuple(slot for slot in sentence.slots if slot[0] in WHEN)
    inner = ("where", "state", "act", "what")
    slots = tuple((role, dated(part, sentence) if when and role in inner else part) for role, part in node.slots)
    return node._replace(slots=slots if node.tag in ("is_now", "negated", "has") else slots + when)


class NotFollowedError(Exception):
    """The words parse, but mean nothing that can be recorded or answered. May carry a hint."""


class UnnamedKitsError(NotFollowedError):
    """A birth was told without the kits' names."""


class RefusedError(Exception):
    """The meaning is clear, but cannot be so. Carries the reason."""


class StrangerError(RefusedError):
    """A name belongs to no rabbit."""


class UnknownKinError(RefusedError):
    """It speaks of a mother or a mate whom the records lack."""


class NamesakesError(Exception):
    def __init__(self, rabbits: Sequence[RabbitId]) -> None:
        self.rabbits = tuple(rabbits)

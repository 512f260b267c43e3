"""Changes that can be taken back, last first."""

from collections.abc import Callable
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_ABSENT = object()
_ENTRY = 3


class Journal:
    """Keeps the inverse of every change. Tables hold frozen values or lists that only `extend` changes.

    An entry is a table, a key and its old value, or a function and its two arguments. Entries lie end to end in one
    list, because an object for each would leave the garbage collector with more work than the fold itself.
    """

    def __init__(self) -> None:
        self._entries: list[Any] = []

    def __len__(self) -> int:
        return len(self._entries)

    def on_rewind(self, inverse: Callable[[K, V], object], first: K, second: V) -> None:
        self._entries += inverse, first, second

    def put(self, table: dict[K, V], key: K, value: V) -> None:
        self._entries += table, key, table.get(key, _ABSENT)
        table[key] = value

    def drop(self, table: dict[K, V], key: K) -> None:
        if key in table:
            self._entries += table, key, table.pop(key)

    def extend(self, table: dict[K, list[V]], key: K, value: V) -> None:
        if key in table:
            table[key].append(value)
            self.on_rewind(list.pop, table[key], -1)
        else:
            self.put(table, key, [value])

    def rewind(self, length: int) -> None:
        while len(self._entries) > length:
            target, first, second = self._entries[-_ENTRY:]
            del self._entries[-_ENTRY:]
            if not isinstance(target, dict):
                target(first, second)
            elif second is _ABSENT:
                del target[first]
            else:
                target[first] = second

"""Changes that can be taken back, last first."""

from collections.abc import Callable
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Journal:
    """Keeps the inverse of every change. Tables hold frozen values, and their key order means nothing."""

    def __init__(self) -> None:
        self._inverses: list[tuple[Callable[[Any, Any], object], object, object]] = []

    def __len__(self) -> int:
        return len(self._inverses)

    def on_rewind(self, inverse: Callable[[K, V], object], first: K, second: V) -> None:
        self._inverses.append((inverse, first, second))

    def put(self, table: dict[K, V], key: K, value: V) -> None:
        self._inverses.append((table.__setitem__, key, table[key]) if key in table else (dict.pop, table, key))
        table[key] = value

    def drop(self, table: dict[K, V], key: K) -> None:
        if key in table:
            self._inverses.append((table.__setitem__, key, table.pop(key)))

    def extend(self, table: dict[K, tuple[V, ...]], key: K, value: V) -> None:
        self.put(table, key, (*table.get(key, ()), value))

    def rewind(self, length: int) -> None:
        while len(self._inverses) > length:
            inverse, first, second = self._inverses.pop()
            inverse(first, second)

"""Chance that comes out as it did before, wherever it still can, when a turn is resolved again."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from gm_assistant.rules.base import Event
from gm_assistant.rules.table_events import TableEvent

_Option = TypeVar("_Option", bound=str)


class Chanced(TableEvent, frozen=True):
    """How chance fell. `what` tells apart draws that share options."""

    what: str
    outcome: tuple[str, ...]


def not_yet_repeated(before: Iterable[str], now: Iterable[str]) -> list[str]:
    repeats, left = Counter(now), []
    for outcome in before:
        repeats[outcome] -= 1
        if repeats[outcome] < 0:
            left.append(outcome)
    return left


class Chance:
    """`before` is the turn as it last came out, and `now` what it has emitted so far.

    The stream is drawn on even when the outcome is settled, so that one draw never shifts the next.
    """

    def __init__(self, seed: str, before: Sequence[Event], now: Sequence[Event], emit: Callable[[Event], None]) -> None:
        self.stream = Random(seed)
        self._before, self._now, self._emit = before, now, emit

    def fraction(self, what: str) -> float:
        """From 0 up to 1."""
        fresh = repr(self.stream.random())
        outcome = next(iter(self._earlier(what)), fresh)
        self._emit(Chanced(what, (outcome,)))
        return float(outcome)

    def choice(self, options: Sequence[_Option], what: str = "") -> _Option:
        return self._settle(what, options, [self.stream.choice(options)])[0]

    def weighted(self, weights: Mapping[_Option, float], what: str = "") -> _Option:
        return self._settle(what, list(weights), self.stream.choices(list(weights), list(weights.values())))[0]

    def sample(self, options: Sequence[_Option], count: int, what: str = "") -> list[_Option]:
        return self._settle(what, options, self.stream.sample(options, count))

    def shuffle(self, options: list[_Option]) -> None:
        self.stream.shuffle(options)
        options[:] = self._settle("", options, options)

    def randint(self, least: int, most: int) -> int:
        return int(self.choice([str(number) for number in range(least, most + 1)]))

    def _earlier(self, what: str) -> list[str]:
        before, now = (
            (each for event in events if isinstance(event, Chanced) and event.what == what for each in event.outcome)
            for events in (self._before, self._now)
        )
        return not_yet_repeated(before, now)

    def _settle(self, what: str, options: Sequence[_Option], fresh: Sequence[_Option]) -> list[_Option]:
        kept = [options[options.index(earlier)] for earlier in self._earlier(what) if earlier in options]
        outcome = list(dict.fromkeys([*kept, *fresh]))[: len(fresh)]
        if outcome:
            self._emit(Chanced(what, tuple(outcome)))
        return outcome

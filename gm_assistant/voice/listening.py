"""One opening of the microphone. Sound is held in memory only until it has been recognised."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing
from threading import Event

import numpy as np

from gm_assistant.voice.audio import RATE, Audio
from gm_assistant.voice.devices import Microphone
from gm_assistant.voice.utterances import Utterances

_SECONDS_TO_BEGIN = 6
_LONGEST_TURN = 120
_QUIETEST_DECIBELS = -60


class Listening:
    """One thread runs `one_line` or `every_line`, and another may watch it and stop it."""

    def __init__(self, microphone: str | None, hear: Callable[[Audio], str]) -> None:
        self._microphone, self._hear = microphone, hear
        self._enough, self._abandoned = Event(), Event()
        self.level: float | None = None  # from 0 to 1 while the microphone is open

    def finish(self) -> None:
        """Closes the microphone, and hears what has been said so far."""
        self._enough.set()

    def abandon(self) -> None:
        """Closes the microphone, and forgets whatever is half said."""
        self._abandoned.set()
        self._enough.set()

    @property
    def abandoned(self) -> bool:
        return self._abandoned.is_set()

    def one_line(self) -> str:
        """What is said up to the first long pause. It is empty if nobody speaks."""
        cutter, seconds = Utterances(), 0.0
        said: list[Audio] = []
        for sound in self._sounds():
            said += cutter.feed(sound)
            seconds += len(sound) / RATE
            if seconds > (_LONGEST_TURN if cutter.speaking else 0 if said else _SECONDS_TO_BEGIN):
                self.finish()
        return "" if self.abandoned else " ".join(filter(None, map(self._hear, said + cutter.finish())))

    def every_line(self) -> Iterator[str]:
        cutter = Utterances()
        for sound in self._sounds():
            yield from filter(None, map(self._hear, cutter.feed(sound)))

    def _sounds(self) -> Iterator[Audio]:
        try:
            with closing(Microphone(self._microphone)) as microphone:
                while not self._enough.is_set():
                    sound = microphone.read()
                    decibels = 10 * math.log10(float(np.mean(sound**2)) + 1e-12)
                    self.level = min(max(1 - decibels / _QUIETEST_DECIBELS, (self.level or 0) - 0.05, 0), 1)
                    yield sound
        finally:
            self.level = None

"""One opening of the microphone. Sound is held in memory only until it has been recognised."""

import math
from collections.abc import Iterator
from contextlib import closing
from threading import Event

import numpy as np

from gm_assistant.voice.audio import RATE, Audio
from gm_assistant.voice.devices import Microphone
from gm_assistant.voice.lines import Line, Lines, as_one

_SECONDS_TO_BEGIN = 6
_LONGEST_TURN = 120
_QUIETEST_DECIBELS = -60


class Listening:
    """One thread runs `one_line` or `every_line`, and another may watch it and stop it."""

    def __init__(self, microphone: str | None, lines: Lines) -> None:
        self._microphone, self._lines = microphone, lines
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

    def one_line(self) -> Line:
        """What is said up to the first long pause. It is empty if nobody speaks."""
        said: list[Line] = []
        seconds = 0.0
        for sound in self._sounds():
            said += self._lines.feed(sound)
            seconds += len(sound) / RATE
            if seconds > (_LONGEST_TURN if self._lines.under_way else 0 if said else _SECONDS_TO_BEGIN):
                self.finish()
        return "" if self.abandoned else as_one(said + self._lines.finish())

    def every_line(self) -> Iterator[Line]:
        for sound in self._sounds():
            yield from self._lines.feed(sound)
        if not self.abandoned:
            yield from self._lines.finish()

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

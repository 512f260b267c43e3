"""Reading one reply aloud."""

import time
from contextlib import closing
from threading import Event

import numpy as np

from gm_assistant.errors import GmAssistantError
from gm_assistant.voice.devices import Loudspeaker
from gm_assistant.voice.synthesis import Synthesiser

_BREATH = 0.15
_ECHO = 0.3  # seconds for the device's buffer and the room to fall quiet
_SECONDS_STUCK = 3


def speak(words: str, synthesiser: Synthesiser, cut_off: Event) -> None:
    """Returns once the room is quiet again. Each sentence plays while the next is being made."""
    with closing(Loudspeaker(synthesiser.rate)) as loudspeaker:
        for sentence in synthesiser.sentences(words):
            if cut_off.is_set():
                break
            loudspeaker.add(np.pad(sentence, (0, int(_BREATH * synthesiser.rate))))
        left, last_moved, reopened_at = loudspeaker.samples_left, time.monotonic(), None
        while left and not cut_off.wait(0.02):
            if left != (left := loudspeaker.samples_left):
                last_moved = time.monotonic()
            elif time.monotonic() - last_moved > _SECONDS_STUCK:
                if reopened_at == left:
                    raise GmAssistantError("The loudspeaker has stopped. Was it unplugged?")
                # A stream can stall while its device is still there.
                loudspeaker.reopen()
                last_moved, reopened_at = time.monotonic(), left
    time.sleep(_ECHO)

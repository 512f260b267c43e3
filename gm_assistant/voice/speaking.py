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
        deadline = time.monotonic() + loudspeaker.samples_left / synthesiser.rate + _SECONDS_STUCK
        while loudspeaker.samples_left and not cut_off.wait(0.02):
            if time.monotonic() > deadline:
                raise GmAssistantError("The loudspeaker has stopped. Was it unplugged?")
    time.sleep(_ECHO)

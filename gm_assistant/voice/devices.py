"""Microphones and loudspeakers."""

import os
import queue
import sys
from array import array
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

import miniaudio
import numpy as np

from gm_assistant.errors import GmAssistantError
from gm_assistant.text import clean, fold
from gm_assistant.voice.audio import RATE, Audio

# The null backend would open with no device at all, and hear silence for ever.
_BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
_FORMAT: dict[str, Any] = {"nchannels": 1, "buffersize_msec": 32, "backends": _BACKENDS, "app_name": "gm-assistant"}
_NO_MICROPHONE = "No microphone could be opened. Plug one in, or allow this terminal to use it."
_SECONDS_WITHOUT_SOUND = 3
_opening = Lock()


@contextmanager
def _opened(failure: str) -> Iterator[None]:
    """Sound libraries grumble straight to standard error about each device that they try."""
    with _opening, open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        sys.stderr.flush()
        standard_error = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        except miniaudio.MiniaudioError as error:
            raise GmAssistantError(failure) from error
        finally:
            os.dup2(standard_error, 2)
            os.close(standard_error)


class _Devices(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, device_type: Any, device_info: Any) -> dict[str, Any]:
        """miniaudio gives up the whole list for one device that is busy, or is only an ALSA plugin."""
        try:
            super()._get_info(device_type, device_info)
        except miniaudio.MiniaudioError:
            return {"usable": False}
        identity = bytes(miniaudio.ffi.buffer(miniaudio.ffi.addressof(device_info.id)))
        return {"usable": not (self.backend == "ALSA" and identity.startswith(b"null\0"))}


def _microphones() -> list[dict[str, Any]]:
    with _opened(_NO_MICROPHONE):
        found = [device for device in _Devices(_BACKENDS).get_captures() if device["usable"]]
    if not found:
        raise GmAssistantError(_NO_MICROPHONE)
    return found


def microphone_list() -> str:
    return ", ".join(f"{number} {clean(device['name'])}" for number, device in enumerate(_microphones(), 1))


def _find_microphone(choice: str) -> Any:
    """The device for a number from the list, or for part of a name."""
    devices = _microphones()
    numbered = [device for number, device in enumerate(devices, 1) if str(number) == choice.strip()]
    # Of the names that fit, the shortest fits best: "USB Audio" is not "Monitor of USB Audio".
    named = [device for device in devices if fold(choice) in fold(device["name"]) and not choice.strip().isdigit()]
    if not (fitting := numbered or sorted(named, key=lambda device: len(device["name"]))):
        raise GmAssistantError(f"There is no microphone '{clean(choice)}'. There are: {microphone_list()}.")
    return fitting[0]["id"]


def _capture_device(choice: str | None) -> Any:
    identity = _find_microphone(choice) if choice else None
    with _opened(_NO_MICROPHONE):
        return miniaudio.CaptureDevice(miniaudio.SampleFormat.FLOAT32, sample_rate=RATE, device_id=identity, **_FORMAT)


def check_microphone(choice: str | None) -> None:
    """Fails unless it can be opened, which being listed does not show. No sound is taken from it."""
    _capture_device(choice).close()


def check_loudspeaker() -> None:
    Loudspeaker(RATE).close()


class Microphone:
    """Open from when it is made until it is closed."""

    def __init__(self, choice: str | None = None) -> None:
        self._sound: queue.SimpleQueue[Audio] = queue.SimpleQueue()
        self._device = _capture_device(choice)
        with _opened(_NO_MICROPHONE):
            next(receiver := self._receive())
            self._device.start(receiver)

    def _receive(self) -> Generator[None, "array[float]", None]:
        while True:
            self._sound.put(np.frombuffer((yield), np.float32))

    def read(self) -> Audio:
        try:
            return self._sound.get(timeout=_SECONDS_WITHOUT_SOUND)
        except queue.Empty:
            raise GmAssistantError("The microphone has stopped. Was it unplugged?") from None

    def close(self) -> None:
        self._device.close()


class Loudspeaker:
    """Plays what it is given, in order, until it is closed."""

    def __init__(self, rate: int) -> None:
        self._unplayed, self._lock = np.zeros(0, np.float32), Lock()
        self._rate = rate
        self._open()

    def _open(self) -> None:
        with _opened("No loudspeaker could be opened."):
            self._device = miniaudio.PlaybackDevice(miniaudio.SampleFormat.FLOAT32, sample_rate=self._rate, **_FORMAT)
            next(sender := self._send())
            self._device.start(sender)

    def reopen(self) -> None:
        """Goes on from what is still unplayed."""
        self.close()
        self._open()

    def _send(self) -> Generator[bytes, int, None]:
        wanted = yield b""
        while True:
            with self._lock:
                part, self._unplayed = self._unplayed[:wanted], self._unplayed[wanted:]
            wanted = yield part.tobytes()

    def add(self, sound: Audio) -> None:
        with self._lock:
            self._unplayed = np.concatenate([self._unplayed, sound], dtype=np.float32)

    @property
    def samples_left(self) -> int:
        return len(self._unplayed)

    def close(self) -> None:
        self._device.close()

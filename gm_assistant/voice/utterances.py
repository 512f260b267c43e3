"""Finding where speech starts and stops, as the sound arrives."""

from collections import deque
from typing import NamedTuple

import numpy as np
from faster_whisper.vad import get_vad_model

from gm_assistant.voice.audio import RATE, Audio

_FRAME = 512
_CONTEXT = 64


def _frames(seconds: float) -> int:
    return round(seconds * RATE / _FRAME)


class _Ear(NamedTuple):
    starts_at: float  # Silero's chance of speech
    goes_on_at: float
    lead_in: int
    kept_pause: int


# Silero is unsure of a short word on its own. A die that it misses is still within what is kept around the other.
_USUAL = _Ear(0.35, 0.25, _frames(0.4), _frames(0.3))
_KEEN = _Ear(0.2, 0.15, _frames(1), _frames(0.8))
_SHORTEST = _frames(0.1)
_BEFORE_A_SOUND = _frames(0.1)
_FINAL_PAUSE = _frames(0.8)
# Whisper takes 30 seconds at most. A long speech is cut at a breath if there is one.
_LONG, _LONGEST = _frames(18), _frames(26)


class Utterances:
    """Cuts a stream of sound into utterances, and throws away everything between them."""

    def __init__(self) -> None:
        # faster-whisper's own wrapper forgets its state at every call, so it cannot follow a stream.
        self._silero = get_vad_model().session
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._unread = np.zeros(_CONTEXT, np.float32)
        self._lead_in: deque[Audio] = deque(maxlen=_KEEN.lead_in)
        self._kept: list[Audio] = []
        self._voiced = self._quiet = 0
        self._ear = _USUAL
        self.speaking = False

    def feed(self, sound: Audio, *, keen: bool = False) -> list[Audio]:
        """The utterances that this much more sound completes. When `keen`, less is needed to pass for speech."""
        self._ear = _KEEN if keen else _USUAL
        self._unread = np.concatenate([self._unread, sound])
        complete = []
        while len(self._unread) >= _CONTEXT + _FRAME:
            window, self._unread = self._unread[: _CONTEXT + _FRAME], self._unread[_FRAME:]
            chance, self._state["h"], self._state["c"] = self._silero.run(None, {"input": window[None], **self._state})
            complete += self._follow(window[_CONTEXT:], chance.item())
        return complete

    def finish(self) -> list[Audio]:
        """Whatever has been said so far, without waiting for a pause."""
        # Silero is slow to notice a word, so the last one may be known only from the quiet after it.
        complete = self.feed(np.zeros(_FINAL_PAUSE * _FRAME, np.float32), keen=self._ear is _KEEN)
        return complete + self._end()

    def _end(self) -> list[Audio]:
        self.speaking = False
        return self._cut()

    def _follow(self, frame: Audio, chance: float) -> list[Audio]:
        if not self.speaking:
            if chance < self._ear.starts_at:
                self._lead_in.append(frame)
                return []
            self.speaking, self._kept = True, list(self._lead_in)[-self._ear.lead_in :]
            self._lead_in.clear()
        self._kept.append(frame)
        self._voiced += chance >= self._ear.starts_at
        self._quiet = 0 if chance >= self._ear.goes_on_at else self._quiet + 1
        if self._quiet >= _FINAL_PAUSE:
            return self._end()
        return self._cut() if len(self._kept) >= (_LONG if self._quiet > 2 else _LONGEST) else []

    def _cut(self) -> list[Audio]:
        frames = self._kept[: len(self._kept) - max(0, self._quiet - self._ear.kept_pause)]
        enough = self._voiced >= _SHORTEST
        self._kept, self._voiced, self._quiet = [], 0, 0
        if not enough:
            return []
        return [np.concatenate(_from_first_sound(frames) if self._ear is _KEEN else frames)]


def _from_first_sound(frames: list[Audio]) -> list[Audio]:
    """After a long quiet, Whisper supposes that it missed a word, and hears "four" as "four, four"."""
    levels = np.std(frames, axis=1)
    room, loudest = np.percentile(levels, 10), levels.max()
    first = int(np.argmax(levels >= min(max(2 * room, loudest / 50), loudest / 4)))
    return frames[max(first - _BEFORE_A_SOUND, 0) :]


def utterances_in(recording: Audio) -> list[Audio]:
    """The speech in a whole recording, with short utterances joined: together they are heard better and sooner."""
    cutter = Utterances()
    joined: list[Audio] = []
    for utterance in cutter.feed(recording) + cutter.finish():
        if joined and len(joined[-1]) + len(utterance) <= _LONG * _FRAME:
            joined[-1] = np.concatenate([joined[-1], utterance])
        else:
            joined.append(utterance)
    return joined

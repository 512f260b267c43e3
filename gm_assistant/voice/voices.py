"""Cutting an utterance where one voice gives way to a higher or a lower one, after only a breath."""

from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from gm_assistant.voice.audio import RATE, Audio

_HOP, _WINDOW = RATE // 100, RATE // 25
_LOWEST, _HIGHEST = 70, 400  # hertz
_PERIODIC = 0.6
_BREATH, _ENOUGH_VOICE = 12, 30  # hops
_ANOTHER_VOICE = 1.45  # a ratio of pitches; one speaker's phrases seldom differ by so much


def _pitches_and_quiet(sound: Audio) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """For each hop. The pitch is NaN where there is none."""
    frames = np.lib.stride_tricks.sliding_window_view(sound, _WINDOW)[::_HOP]
    levels = frames.std(axis=1)
    quiet = levels < max(1.5 * np.percentile(levels, 5), levels.max() / 20)
    likeness = np.fft.irfft(np.abs(np.fft.rfft(frames - frames.mean(axis=1, keepdims=True), 2 * _WINDOW)) ** 2)
    periods = RATE // _HIGHEST + likeness[:, RATE // _HIGHEST : RATE // _LOWEST].argmax(axis=1)
    periodic = likeness[np.arange(len(frames)), periods] > _PERIODIC * likeness[:, 0] * (1 - periods / _WINDOW)
    return np.where(periodic & ~quiet, RATE / periods, np.nan), quiet


def by_voice(utterance: Audio) -> list[Audio]:
    if len(utterance) < 2 * _ENOUGH_VOICE * _HOP:
        return [utterance]
    pitches, quiet = _pitches_and_quiet(utterance)
    runs = (list(hops) for is_quiet, hops in groupby(range(len(quiet)), quiet.__getitem__) if is_quiet)
    breaths = [run[len(run) // 2] for run in runs if len(run) >= _BREATH]

    def change(start: int, breath: int, end: int) -> float:
        sides = [side[~np.isnan(side)] for side in (pitches[start:breath], pitches[breath:end])]
        if min(map(len, sides)) < _ENOUGH_VOICE:
            return 0
        low, high = sorted(float(np.median(side)) for side in sides)
        return high / low

    def spread(start: int, breath: int, end: int) -> float:
        sides = np.log(pitches[start:breath]), np.log(pitches[breath:end])
        return sum(float(np.nansum(np.abs(side - np.nanmedian(side)))) for side in sides)

    def cuts(start: int, end: int) -> list[int]:
        changes = [at for at in breaths if start < at < end and change(start, at, end) > _ANOTHER_VOICE]
        best = min(changes, key=lambda at: spread(start, at, end), default=None)
        return [] if best is None else [*cuts(start, best), best, *cuts(best, end)]

    edges = [0, *(hop * _HOP + _WINDOW // 2 for hop in cuts(0, len(pitches))), len(utterance)]
    return [utterance[start:end] for start, end in pairwise(edges)]

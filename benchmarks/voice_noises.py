"""Noise for the voice benchmark and tests: under speech, and alone."""

import numpy as np

from gm_assistant.voice.audio import RATE, Audio


def _loudness(audio: Audio) -> float:
    return float(np.sqrt(np.mean(audio**2)))


def _coloured(length: int, slope: float, rng: np.random.Generator) -> Audio:
    frequencies = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 40)
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=length)) / frequencies**slope, length)
    return (noise / _loudness(noise)).astype(np.float32)


def in_noise(speech: Audio, rng: np.random.Generator, decibels: float = 10) -> Audio:
    """Speech over pink noise that is `decibels` quieter than the words."""
    level = _loudness(np.trim_zeros(speech)) / 10 ** (decibels / 20)
    return speech + level * _coloured(len(speech), 0.5, rng)


def _strikes(length: int, rng: np.random.Generator, count: int, pitch: tuple[int, int], decay: float) -> Audio:
    time = np.arange(RATE // 5) / RATE
    audio = np.zeros(length + len(time), np.float32)
    for start in rng.integers(0, length, count):
        ring = sum(np.sin(2 * np.pi * hertz * time) for hertz in rng.uniform(*pitch, 3)) + rng.normal(size=len(time))
        audio[start : start + len(time)] += rng.uniform(0.2, 1) * ring * np.exp(-time / decay)
    return audio[:length] / np.abs(audio).max()


NOISES = {
    "silence": lambda length, rng: np.zeros(length, np.float32),
    "hiss": lambda length, rng: _coloured(length, 0, rng) / 4,
    "fan": lambda length, rng: _coloured(length, 0.5, rng) / 4,
    "rumble": lambda length, rng: _coloured(length, 1, rng) / 4,
    "hum": lambda length, rng: sum(np.sin(2 * np.pi * 50 * n * np.arange(length) / RATE) / n for n in (1, 2, 3, 5)) / 2,
    "dice": lambda length, rng: _strikes(length, rng, 45, (1500, 5000), 0.006),
    "knocks": lambda length, rng: _strikes(length, rng, 6, (90, 400), 0.03),
    "keys": lambda length, rng: _strikes(length, rng, 18, (800, 3000), 0.003),
    "chimes": lambda length, rng: _strikes(length, rng, 5, (400, 2000), 0.08),
    "rustle": lambda length, rng: _coloured(length, 0.2, rng) * np.abs(_coloured(length, 3, rng)) / 8,
}


def without_speech(kind: str, rng: np.random.Generator) -> Audio:
    """Two to five seconds of one of `NOISES`, from faint to loud."""
    return (NOISES[kind](int(rng.uniform(2, 5) * RATE), rng) * 10 ** rng.uniform(-2, 0)).astype(np.float32)

"""Synthetic speech for the voice benchmark."""

import hashlib
from functools import cache

import numpy as np

from gm_assistant.model_cache import cache_folder
from gm_assistant.voice.audio import RATE, Audio
from gm_assistant.voice.synthesis import Synthesiser

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
_synthesiser = cache(Synthesiser)


def spoken(line: str, voice: str) -> Audio:
    """The line, with a pause on either side. Clips are kept, because Piper never says a line the same way twice."""
    path = cache_folder() / "benchmark-clips" / f"{hashlib.sha256(f'{voice} {line}'.encode()).hexdigest()[:20]}.npy"
    if not path.exists():
        synthesiser = _synthesiser(voice)
        samples = np.concatenate(list(synthesiser.sentences(line)))
        length = len(samples) * RATE // synthesiser.rate
        resampled = np.fft.irfft(np.fft.rfft(samples), length) * length / len(samples)
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, np.pad(0.5 * resampled, RATE // 2).astype(np.float32))
    return np.load(path)

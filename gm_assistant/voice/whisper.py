"""Whisper, made quick for short lines: it writes what a clip may say, and scores lines against it."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from gm_assistant.errors import GmAssistantError
from gm_assistant.text import clean, straighten
from gm_assistant.voice.audio import RATE, Audio

# Most of Whisper's work is encoding a window of 30 seconds, however little is said. A shorter one does as well,
# so long as it ends in silence. A word at the very start of the window is often lost.
_SHORTEST_WINDOW, _SILENCE_AFTER, _LONGEST_WINDOW = 10, 3, 30
_SILENCE_BEFORE = int(0.4 * RATE)
_TOKENS_A_SECOND = 8
_MOST_CONTEXT, _MOST_TOKENS = 200, 448
_TIMESTAMPS = 1501  # the last tokens in the vocabulary


@dataclass(frozen=True)
class Clip:
    encoded: ctranslate2.StorageView
    seconds: float


@dataclass(frozen=True)
class Written:
    line: str
    log_probability: float
    tokens: int


class Whisper:
    """It goes on in the manner of its `context`, which it takes to have been said just before."""

    def __init__(self, folder: Path, threads: int = 0) -> None:
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing narrower
            raise GmAssistantError(f"The speech model in {folder} cannot be loaded: {error}") from error
        self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, "transcribe", "en")
        self._spectrogram = FeatureExtractor(self._model.n_mels)
        self.is_everyday = lru_cache(maxsize=10_000)(self._has_a_token)

    def encode(self, utterance: Audio) -> Clip:
        seconds = min(max(_SHORTEST_WINDOW, math.ceil(len(utterance) / RATE) + _SILENCE_AFTER), _LONGEST_WINDOW)
        window = np.zeros(seconds * RATE, np.float32)
        window[_SILENCE_BEFORE:][: len(utterance)] = utterance * (0.5 / max(float(np.abs(utterance).max()), 1e-4))
        features = np.ascontiguousarray(self._spectrogram(window, padding=0)[None])
        return Clip(self._model.encode(ctranslate2.StorageView.from_array(features)), len(utterance) / RATE)

    def write(self, clip: Clip, context: str, count: int, only: Collection[str] = ()) -> list[Written]:
        """The likeliest lines, best first. If `only` some pieces may be used, they share all the probability."""
        prompt = [*self._start(context), self._tokenizer.no_timestamps]
        # CTranslate2 writes at most half of max_length, and no more than the prompt leaves.
        most = 8 + int(clip.seconds * _TOKENS_A_SECOND)
        [result] = self._model.generate(
            clip.encoded,
            [prompt],
            beam_size=count,
            num_hypotheses=count,
            max_length=min(_MOST_TOKENS, most + max(most, len(prompt))),
            suppress_tokens=self._all_but(only) if only else [-1],
            return_scores=True,
        )
        return [
            Written(straighten(clean(self._tokenizer.decode(tokens))), score * len(tokens), len(tokens))
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def fit(self, clip: Clip, context: str, lines: Sequence[str]) -> list[float]:
        """The log probability that the clip begins with each line. It takes a fraction of the time to write one."""
        said = [self._tokenizer.encode(f" {line}") for line in lines]
        copies = ctranslate2.StorageView.from_array(np.repeat(np.asarray(clip.encoded), len(lines), axis=0))
        # Only the probabilities are wanted, so the timing is worked out over as few frames as can be.
        aligned = self._model.align(copies, self._start(context), said, num_frames=2, median_filter_width=1)
        return [sum(math.log(max(chance, 1e-9)) for chance in each.text_token_probs) for each in aligned]

    def _start(self, context: str) -> list[int]:
        tokenizer = self._tokenizer
        before = [tokenizer.sot_prev, *tokenizer.encode(f" {context}")[:_MOST_CONTEXT]] if context else []
        return [*before, *tokenizer.sot_sequence]

    def _all_but(self, pieces: Collection[str]) -> list[int]:
        allowed = {self._tokenizer.eot, *(token for piece in pieces for token in self._tokenizer.encode(piece))}
        return [token for token in range(self._tokenizer.timestamp_begin + _TIMESTAMPS) if token not in allowed]

    def _has_a_token(self, word: str) -> bool:
        """Whisper's vocabulary doubles as a list of common words: each has a token to itself, in lower case."""
        stems = {word, *(re.sub(r"(?:s|es|ed|er|ing?|ly)$", ending, word) for ending in ("", "e"))}
        return any(len(self._tokenizer.encode(f" {stem}")) == 1 for stem in stems if stem == word or len(stem) > 2)

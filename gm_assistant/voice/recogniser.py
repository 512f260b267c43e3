"""Whisper, made quick for short lines and told what to expect."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import cycle, zip_longest
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from gm_assistant.errors import GmAssistantError
from gm_assistant.text import clean, fold, straighten
from gm_assistant.voice.audio import RATE, Audio
from gm_assistant.voice.names import Draft, NameFinder, in_scene
from gm_assistant.voice.phrases import Commands, familiarity, mend_command, mend_dice, mend_words
from gm_assistant.voice.utterances import utterances_in

# Whisper goes on in the manner of what it takes to have been said just before.
_GAME_TALK = (
    "A stoat hunts the doe, her kits and their littermates. Who are her parents? "
    "I resist panic and bolt for the burrow, rolled five and one. Undo that. Slash sheet."
)
_SHORT_ANSWERS, _SHORT = "Yes. No. Two. Twelve total. Redo.", 2  # seconds
# Names are taken up more readily from sentences than from a list.
_DOINGS = (" {} helps {}.", " {} runs to {}.", " {} and {} wait.", " {} tells {}.", " {} sees {}.", " {} follows {}.")
_MOST_NAME_TOKENS = 120

# Most of Whisper's work is encoding a window of 30 seconds, however little is said. A shorter one does as well,
# so long as it ends in silence.
_SHORTEST_WINDOW, _SILENCE_AFTER, _LONGEST_WINDOW = 10, 4, 30
_TOKENS_A_SECOND = 8
_DRAFTS = 5
_LEAST_LOG_PROBABILITY = -1.2


class Recogniser:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        try:
            self._whisper = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing narrower
            raise GmAssistantError(f"The speech model in {folder} cannot be loaded: {error}") from error
        self._tokenizer = Tokenizer(vocabulary, self._whisper.is_multilingual, "transcribe", "en")
        self._spectrogram = FeatureExtractor(self._whisper.n_mels)
        self._is_everyday = lru_cache(maxsize=10_000)(self._has_a_token)

    def hear_recording(self, recording: Audio, names: Sequence[str] = (), commands: Commands = tuple) -> str:
        """Everything said in a recording, as one line. It is empty if nobody speaks."""
        return clean(" ".join(self.hear(utterance, names, commands) for utterance in utterances_in(recording)))

    def hear(self, utterance: Audio, names: Sequence[str] = (), commands: Commands = tuple) -> str:
        """One utterance as it would have been typed. The most relevant names come first."""
        encoded = self._encode(utterance)
        drafts = self._decode(encoded, len(utterance) / RATE, in_scene(names))
        drafts = [self._in_the_games_words(draft, commands) for draft in drafts]
        return NameFinder(names, self._is_everyday).mend(drafts, partial(self._fit, encoded)) if drafts else ""

    def _in_the_games_words(self, draft: Draft, commands: Commands) -> Draft:
        line = mend_command(mend_words(draft.line, self._is_everyday), commands)
        return Draft(mend_dice(line), draft.log_probability + familiarity(line))

    def _has_a_token(self, word: str) -> bool:
        """Whisper's vocabulary doubles as a list of common words: each has a token to itself, in lower case."""
        stems = {word, *(re.sub(r"(?:s|es|ed|er|ing|ly)$", ending, word) for ending in ("", "e"))}
        return any(len(self._tokenizer.encode(f" {stem}")) == 1 for stem in stems if stem == word or len(stem) > 2)

    def _encode(self, utterance: Audio) -> ctranslate2.StorageView:
        seconds = min(max(_SHORTEST_WINDOW, math.ceil(len(utterance) / RATE) + _SILENCE_AFTER), _LONGEST_WINDOW)
        window = np.zeros(seconds * RATE, np.float32)
        window[: len(utterance)] = utterance * (0.5 / max(float(np.abs(utterance).max()), 1e-4))
        features = np.ascontiguousarray(self._spectrogram(window, padding=0)[None])
        return self._whisper.encode(ctranslate2.StorageView.from_array(features))

    def _prompt(self, seconds: float, names: Sequence[str]) -> list[int]:
        tokenizer = self._tokenizer
        return [
            tokenizer.sot_prev,
            *tokenizer.encode(f" {_GAME_TALK} {_SHORT_ANSWERS}" if seconds < _SHORT else f" {_GAME_TALK}"),
            *tokenizer.encode(_talk_of(names))[:_MOST_NAME_TOKENS],
            *tokenizer.sot_sequence,
            tokenizer.no_timestamps,
        ]

    def _decode(self, encoded: ctranslate2.StorageView, seconds: float, names: Sequence[str]) -> list[Draft]:
        """What may have been said. There are no drafts if it was probably not speech."""
        prompt = self._prompt(seconds, names)
        # CTranslate2 writes at most half of max_length, and no more than the prompt leaves.
        most = 8 + int(seconds * _TOKENS_A_SECOND)
        longest = min(448, most + max(most, len(prompt)))
        [result] = self._whisper.generate(
            encoded, [prompt], beam_size=_DRAFTS, num_hypotheses=_DRAFTS, max_length=longest, return_scores=True
        )
        drafts = [
            Draft(_said_once(straighten(clean(self._tokenizer.decode(tokens)))), score * len(tokens))
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]
        return [draft for draft in drafts if fold(draft.line)] if result.scores[0] >= _LEAST_LOG_PROBABILITY else []

    def _fit(self, encoded: ctranslate2.StorageView, lines: Sequence[str], expected: Sequence[str]) -> list[float]:
        """The log probability that the audio says each line. Scoring one takes a fraction of the time to write it."""
        tokenizer = self._tokenizer
        hint = [tokenizer.sot_prev, *tokenizer.encode(f" {', '.join(expected)}.")[:_MOST_NAME_TOKENS]]
        said = [tokenizer.encode(f" {re.sub('^/', 'Slash ', line)}") for line in lines]
        copies = ctranslate2.StorageView.from_array(np.repeat(np.asarray(encoded), len(lines), axis=0))
        # Only the probabilities are wanted, so the timing is worked out over as few frames as can be.
        aligned = self._whisper.align(copies, hint + tokenizer.sot_sequence, said, num_frames=2, median_filter_width=1)
        return [sum(math.log(max(chance, 1e-9)) for chance in each.text_token_probs) for each in aligned]


def _talk_of(names: Sequence[str]) -> str:
    pairs = zip_longest(names[::2], names[1::2], fillvalue="her")
    return "".join(doing.format(*pair) for doing, pair in zip(cycle(_DOINGS), pairs))


def _said_once(line: str) -> str:
    """A short window can make Whisper start the line over, or stick on a word, again and again."""
    line = re.sub(r"\b(\w+)(?:[,.]? \1\b){3,}", r"\1", line, flags=re.IGNORECASE)
    sentences = re.split(r"(?<=[.!?]) ", line)
    for count in range(1, len(sentences)):
        once, rest = fold(" ".join(sentences[:count])), fold(" ".join(sentences[count:]))
        if " ".join([once] * len(sentences)).startswith(rest) and len(rest) >= len(once):
            return " ".join(sentences[:count])
    return line

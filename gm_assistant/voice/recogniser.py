"""Hearing an utterance as it would have been typed, by telling Whisper what to expect."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import cycle, zip_longest
from pathlib import Path

from gm_assistant.text import fold
from gm_assistant.voice.audio import RATE, Audio
from gm_assistant.voice.dice_words import has_dice, mend_dice
from gm_assistant.voice.lines import Line, Lines, as_one
from gm_assistant.voice.names import Draft, NameFinder, in_scene
from gm_assistant.voice.phrases import Commands, familiarity, mend_command, mend_words, said_once
from gm_assistant.voice.throws import dice_are_agreed, likeliest_throw, may_be_a_throw, sum_or_pair
from gm_assistant.voice.utterances import utterances_in
from gm_assistant.voice.whisper import Clip, Whisper

_GAME_TALK = (
    "A stoat hunts the doe, her kits and their littermates. Who are her parents? "
    "I resist panic and bolt for the burrow, rolled five and one. Undo that. Slash sheet."
)
_SHORT_ANSWERS, _SHORT = " Yes. No. Two. Twelve total. Redo.", 2  # seconds
# Names are taken up more readily from sentences than from a list.
_DOINGS = (" {} helps {}.", " {} runs to {}.", " {} and {} wait.", " {} tells {}.", " {} sees {}.", " {} follows {}.")
_DRAFTS = 5
_LEAST_LOG_PROBABILITY = -1.6  # for each token


class Recogniser:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        self._whisper = Whisper(folder, threads)

    def hear_recording(
        self, recording: Audio, names: Sequence[str] = (), commands: Commands = tuple, *, dice: bool = False
    ) -> Line:
        """Everything said in a recording, as one line. It is empty if nobody speaks."""
        if not dice:
            return as_one([self.hear(utterance, names, commands) for utterance in utterances_in(recording)])
        lines = Lines(partial(self.hear, names=names, commands=commands), lambda: True)
        tenths = (recording[start : start + RATE // 10] for start in range(0, len(recording), RATE // 10))
        return as_one([line for sound in tenths for line in lines.feed(sound)] + lines.finish())

    def hear(
        self, utterance: Audio, names: Sequence[str] = (), commands: Commands = tuple, *, dice: bool = False
    ) -> Line:
        """The most relevant names come first. With `dice`, a roll is waiting."""
        clip = self._whisper.encode(utterance)
        drafts = self._drafts(clip, names, commands)
        line = NameFinder(names, self._whisper.is_everyday).mend(drafts, partial(self._fit, clip)) if drafts else ""
        if dice and may_be_a_throw(line, drafts):
            throw = likeliest_throw(self._whisper, clip)
            if throw.beats(line, drafts):
                return throw.line
        if has_dice(line) and not dice_are_agreed(line, drafts):
            return None
        return sum_or_pair(line, partial(self._whisper.fit, clip, _GAME_TALK))

    def _drafts(self, clip: Clip, names: Sequence[str], commands: Commands) -> list[Draft]:
        """What may have been said. There are none if it was probably not speech."""
        context = _GAME_TALK + (_SHORT_ANSWERS if clip.seconds < _SHORT else "")
        written = self._whisper.write(clip, context + _talk_of(in_scene(names)), _DRAFTS)
        if fold(written[0].line) in map(fold, in_scene(names)):
            # With no sentence to go by, any unclear word may be taken for a name that Whisper was told.
            untold = self._whisper.write(clip, context, _DRAFTS)
            written = untold if untold[0].log_probability > written[0].log_probability else written[:1]
        if written[0].log_probability < _LEAST_LOG_PROBABILITY * written[0].tokens:
            return []
        drafts = []
        for way in written:
            line = mend_command(mend_words(said_once(way.line), self._whisper.is_everyday), commands)
            if fold(line):
                drafts.append(Draft(mend_dice(line), way.log_probability + familiarity(line)))
        return drafts

    def _fit(self, clip: Clip, lines: Sequence[str], expected: Sequence[str]) -> list[float]:
        return self._whisper.fit(clip, f"{', '.join(expected)}.", [re.sub("^/", "Slash ", line) for line in lines])


def _talk_of(names: Sequence[str]) -> str:
    pairs = zip_longest(names[::2], names[1::2], fillvalue="her")
    return "".join(doing.format(*pair) for doing, pair in zip(cycle(_DOINGS), pairs))

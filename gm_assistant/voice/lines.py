"""Turning a stream of sound into lines. A line that stops after one die waits a little for the other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from gm_assistant.voice.audio import RATE, Audio
from gm_assistant.voice.dice_words import from_second_die, up_to_first_die
from gm_assistant.voice.utterances import Utterances
from gm_assistant.voice.voices import by_voice

Line = str | None  # None is dice that were not heard clearly enough to play

SAY_IT_AGAIN = 'I did not catch those dice. Say them again, as in "three and four".'
_SECONDS_FOR_THE_OTHER_DIE = 2.2  # after the pause that ends any utterance


class Hear(Protocol):
    def __call__(self, utterance: Audio, *, dice: bool) -> Line: ...


@dataclass
class _Held:
    line: Line
    up_to_the_die: str
    seconds: float = 0


class Lines:
    def __init__(self, hear: Hear, expects_dice: Callable[[], bool], *, many_voices: bool = False) -> None:
        self._many_voices = many_voices
        self._hear, self._expects_dice = hear, expects_dice
        self._cutter = Utterances()
        self._held: _Held | None = None

    @property
    def under_way(self) -> bool:
        return self._cutter.speaking or self._held is not None

    def feed(self, sound: Audio) -> list[Line]:
        """The lines that this much more sound completes."""
        lines = self._take(self._cutter.feed(sound, keen=self._listens_for_dice))
        if self._held and not self._cutter.speaking:
            self._held.seconds += len(sound) / RATE
            if self._held.seconds > _SECONDS_FOR_THE_OTHER_DIE:
                lines += self._release()
        return lines

    def finish(self) -> list[Line]:
        return self._take(self._cutter.finish()) + self._release()

    @property
    def _listens_for_dice(self) -> bool:
        return self._held is not None or self._expects_dice()

    def _take(self, utterances: list[Audio]) -> list[Line]:
        lines: list[Line] = []
        for utterance in (part for whole in utterances for part in (by_voice(whole) if self._many_voices else [whole])):
            line = self._hear(utterance, dice=self._listens_for_dice)
            if line == "":
                continue
            if (held := self._held) and (line is None or from_second_die(line)):
                self._held = None
                lines.append(f"{held.up_to_the_die} and {from_second_die(line)}" if held.line and line else None)
                continue
            # Dice that were not caught need no notice, once something else has been said.
            lines += filter(None, self._release())
            half = up_to_first_die(line or "", expected=self._expects_dice())
            if half or line is None:
                self._held = _Held(line, half)
            else:
                lines.append(line)
        return lines

    def _release(self) -> list[Line]:
        held, self._held = self._held, None
        return [held.line] if held else []


def as_one(lines: list[Line]) -> Line:
    return None if None in lines else " ".join(filter(None, lines))

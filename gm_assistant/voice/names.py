"""Finding the warren's names in what the recogniser wrote, and leaving ordinary words alone.

The recogniser writes several drafts, and one that has names in it is favoured. In that draft, a stretch of words
becomes a name on three kinds of evidence: how alike they sound, the signs that a name was said there, and whether the
audio bears the name out.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gm_assistant.text import fold
from gm_assistant.voice import name_signs
from gm_assistant.voice.name_odds import AFTER_LISTENING, BEFORE_LISTENING, PER_NAT_OF_AUDIO, Signs
from gm_assistant.voice.sounds import likeness

# For each of some lines, the log probability that the audio says it, when these names are expected.
Fit = Callable[[Sequence[str], Sequence[str]], Sequence[float]]

_SMALL_WARREN, _IN_SCENE = 20, 10

_WORD = re.compile(r"(?<!\w')(?<![\w/])[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)?")
_NATS_FOR_A_NAME, _NATS_AGAINST_PLAIN_WORDS = 3, 0.5
_NAMES_FOR_A_STRETCH, _OF_THEM_IN_SCENE = 4, 2
_NO_MATCH, _POOR_MATCH, _SAME_SOUND = 0.3, 0.6, 0.93
_WORTH_CHECKING, _MOST_CHECKS = -4.5, 4


def in_scene(names: Sequence[str]) -> Sequence[str]:
    """The names most likely to be said: all of a small warren's, or the first few of a large one's."""
    return names if len(names) <= _SMALL_WARREN else names[:_IN_SCENE]


@dataclass(frozen=True)
class Draft:
    line: str
    log_probability: float = 0


@dataclass(frozen=True)
class _Guess:
    start: int
    end: int
    name: str
    likeness: float

    def clear_of(self, others: Iterable["_Guess"]) -> bool:
        return all(self.end <= other.start or other.end <= self.start for other in others)

    def swallows(self, other: "_Guess") -> bool:
        """Whether the other is only a part of this name, as Reed is of "Knap Reed"."""
        around = self.start <= other.start and other.end <= self.end and self.end - self.start > other.end - other.start
        return around and len(self.name) > len(other.name) and self.likeness >= _POOR_MATCH


class NameFinder:
    """Names, most relevant first, and a test for everyday words."""

    def __init__(self, names: Sequence[str], is_everyday: Callable[[str], bool]) -> None:
        self._names = [name for name in dict.fromkeys(names) if fold(name)]
        self._in_scene = in_scene(self._names)
        self._is_everyday = is_everyday
        self._name_words = {word for name in self._names for word in fold(name).split()}
        self._most_words = max((len(name.split()) for name in self._names), default=0) + 2

    def mend(self, drafts: Sequence[Draft], fit: Fit) -> str:
        """The likeliest draft, with the names in it spelled as the warren spells them."""
        likeliest = max(drafts, key=lambda draft: draft.log_probability)
        line, sure = max((self._read(draft, likeliest.line) for draft in drafts), key=lambda reading: reading[0])[1:]
        doubts = {
            guess: signs
            for guess in self._guesses(line)
            if guess.clear_of(other for other in sure if not guess.swallows(other))
            and (signs := self._signs(line, guess, drafts))
            and signs.weighed_by(BEFORE_LISTENING) > _WORTH_CHECKING
        }
        checked = sorted(doubts, key=lambda guess: -doubts[guess].weighed_by(BEFORE_LISTENING))[:_MOST_CHECKS]
        if not checked:
            return _written(line, sure)
        lines = [_written(line, sure), *(_written(line, [guess, *sure]) for guess in checked)]
        as_written, *with_name = fit(lines, list(dict.fromkeys(guess.name for guess in checked)))
        odds = {
            guess: doubts[guess].weighed_by(AFTER_LISTENING) + PER_NAT_OF_AUDIO * (nats - as_written)
            for guess, nats in zip(checked, with_name, strict=True)
        }
        borne_out = sorted((guess for guess in checked if odds[guess] > 0), key=lambda guess: -odds[guess])
        return _written(line, borne_out + sure)

    def _read(self, draft: Draft, likeliest: str) -> tuple[float, str, list[_Guess]]:
        """How likely a draft is for this warren, its line, and the names that are surely in it."""
        line = name_signs.BARE_POSSESSIVE.sub(self._with_apostrophe, draft.line)
        line = name_signs.RUN_ON.sub(self._parted, line)
        sure = [guess for guess in self._guesses(line, _SAME_SOUND) if self._is_sure(line, guess)]
        # The longest wins a near tie: "Thistle down" is Thistledown.
        sure = _apart(sorted(sure, key=lambda guess: -guess.likeness - 0.01 * len(guess.name)))
        # The recogniser was told the names, so if it still prefers everyday words they were probably said.
        said = set(fold(likeliest).split())
        displaced = said - set(fold(line).split())
        plain = bool(displaced) and all(map(self._is_everyday, displaced))
        nats = {
            guess.name: _NATS_AGAINST_PLAIN_WORDS
            if plain and not (said.issuperset(fold(guess.name).split()) or self._is_called_for(line, guess))
            else _NATS_FOR_A_NAME
            for guess in sure
        }
        someones_kin = _NATS_FOR_A_NAME / 2 * bool(name_signs.SOMEONES_KIN.search(draft.line))
        return draft.log_probability + sum(nats.values()) + someones_kin, line, sure

    def _is_called_for(self, line: str, guess: _Guess) -> bool:
        before, _, after = _around(line, guess)
        return name_signs.calls_for_a_name(before, after, self._name_words)

    def _with_apostrophe(self, found: re.Match[str]) -> str:
        word = fold(found[0])
        is_meant = word in self._name_words or (self._is_everyday(word) and word[:-1] not in self._name_words)
        return found[0] if is_meant else f"{found[1]}'s"

    def _parted(self, found: re.Match[str]) -> str:
        """A name and its verb, which were written as one word."""
        word = found[0]
        if fold(word) not in self._name_words and fold(word)[:-1] not in self._name_words:
            for cut in range(len(word) - 4, 2, -1):
                if fold(word[:cut]) in self._name_words and self._is_everyday(word[cut:]):
                    return f"{word[:cut]} {word[cut:]}"
        return word

    def _stretches(self, line: str) -> Iterator[tuple[int, int]]:
        words = list(_WORD.finditer(line))
        for index, first in enumerate(words):
            if not name_signs.rules_out_a_name(line[: first.start()]):
                for last in words[index : index + self._most_words]:
                    if not re.search(r"[^\w' -]|\d", heard := line[first.start() : last.end()]) and fold(heard):
                        yield first.start(), last.end()

    def _guesses(self, line: str, least: float = _NO_MATCH) -> Iterator[_Guess]:
        stretches = list(self._stretches(line))
        scores = likeness([line[start:end] for start, end in stretches], self._names)
        for (start, end), row in zip(stretches, scores, strict=True):
            # A name that is being given is new, however like an old one it sounds.
            enough = 1 if name_signs.gives_a_name(line[:start]) else least
            order = np.argsort(-row, kind="stable")
            for rank in sorted(
                {*order[:_NAMES_FOR_A_STRETCH], *order[order < len(self._in_scene)][:_OF_THEM_IN_SCENE]}
            ):
                if row[rank] >= enough:
                    yield _Guess(start, end, self._names[rank], float(row[rank]))

    def _is_sure(self, line: str, guess: _Guess) -> bool:
        """Whether words that sound just like a name need no check against the audio."""
        before, heard, _ = _around(line, guess)
        words = fold(heard).split()
        exact, several = words == fold(guess.name).split(), len(words) > 1
        called_for = self._is_called_for(line, guess)
        if name_signs.NEVER_NAMES.issuperset(words) and not (called_for and (several or exact)):
            return False
        signs = called_for + (not all(map(self._is_everyday, words))) + name_signs.is_capitalised(before, heard)
        if exact:
            return bool(signs) or several or heard[0].isupper() or name_signs.is_an_object(before, self._name_words)
        return signs > 1 or (several and (called_for or name_signs.NEVER_NAMES.isdisjoint((words[0], words[-1]))))

    def _signs(self, line: str, guess: _Guess, drafts: Sequence[Draft]) -> Signs | None:
        """None for words that are never taken for a name."""
        before, heard, after = _around(line, guess)
        words = fold(heard).split()
        called_for = self._is_called_for(line, guess)
        is_a_thing = len(words) > 1 and name_signs.rules_out_a_name(f"{words[0]} ")
        if (is_a_thing or name_signs.NEVER_NAMES.issuperset(words)) and not (called_for and len(words) > 1):
            return None
        acts, is_acted_on = name_signs.may_act(before, after), name_signs.may_be_acted_on(before, after)
        everyday = all(map(self._is_everyday, words)) and not name_signs.is_capitalised(before, heard)
        letters = len(fold(guess.name))
        return Signs(
            always=1,
            likeness=guess.likeness - _POOR_MATCH,
            long_name=min(letters, 9) - 6,
            length_gap=abs(math.log(len("".join(words)) / letters)),
            out_of_scene=guess.name not in self._in_scene,
            in_a_crowd=len(self._names) > _SMALL_WARREN,
            called_for=called_for,
            subject=acts,
            object=is_acted_on,
            out_of_place=everyday and not (called_for or acts or is_acted_on),
            passed_over=everyday and not called_for and guess.name in self._in_scene,
            in_every_draft=sum(f" {fold(heard)} " in f" {fold(draft.line)} " for draft in drafts) / len(drafts),
            may_be_new=name_signs.introduces_a_name(before, after),
        )


def _around(line: str, guess: _Guess) -> tuple[str, str, str]:
    return line[: guess.start], line[guess.start : guess.end], line[guess.end :]


def _apart(guesses: Iterable[_Guess]) -> list[_Guess]:
    """Each guess that shares no words with an earlier one."""
    chosen: list[_Guess] = []
    for guess in guesses:
        if guess.clear_of(chosen):
            chosen.append(guess)
    return chosen


def _written(line: str, guesses: Iterable[_Guess]) -> str:
    """The line with these names in it. Where two overlap, the earlier in the list stands."""
    for guess in sorted(_apart(guesses), key=lambda guess: -guess.start):
        line = line[: guess.start] + guess.name + line[guess.end :]
    return line

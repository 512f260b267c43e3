"""Finding the warren's names in what the recogniser wrote, and leaving ordinary words alone.

A stretch of words becomes a name on three kinds of evidence: how alike they are spelled and sound, the signs that a
name was said there, and whether the audio bears the name out.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gm_assistant.text import fold
from gm_assistant.voice import name_signs
from gm_assistant.voice.sounds import likeness

# The log probability that the audio says a line, when a name (or "") is expected.
Fit = Callable[[str, str], float]

_SMALL_WARREN, _IN_SCENE = 20, 10

_WORD = re.compile(r"(?<!\w')(?<![\w/])[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)?")
_NAMES_FOR_A_STRETCH = 4
_MOST_CHECKS = 8

# Evidence is counted in nats, like the audio's, and a name needs more than none. The weights come from a logistic
# regression on the benchmark's tuning lines, with more set against everyday words, which real play has more of.
_EVEN_LIKENESS, _PER_LIKENESS = 0.73, 24
_FOR_A_NAMES_PLACE = 2.5
_FOR_BEING_IN_SCENE = 2.5
_AGAINST_EVERYDAY_WORDS = 2.5
_AGAINST_A_LONE_EVERYDAY_WORD = 6
_AGAINST_WHERE_NAMES_ARE_NEW = 2.5
_PROMISE_PER_SIGN = 2.5
_WORTH_CHECKING = -4
_SAME_SOUND = 0.93


def in_scene(names: Sequence[str]) -> Sequence[str]:
    """The names most likely to be said: all of a small warren's, or the first few of a large one's."""
    return names if len(names) <= _SMALL_WARREN else names[:_IN_SCENE]


@dataclass(frozen=True)
class _Guess:
    start: int
    end: int
    name: str
    likeness: float
    evidence: float
    promise: float  # how well it will repay a check against the audio
    sure: bool

    def written_in(self, line: str) -> str:
        return line[: self.start] + self.name + line[self.end :]

    def clear_of(self, others: Iterable["_Guess"]) -> bool:
        return all(self.end <= other.start or other.end <= self.start for other in others)


class NameFinder:
    """Names, most relevant first, and a test for everyday words."""

    def __init__(self, names: Sequence[str], is_everyday: Callable[[str], bool]) -> None:
        self._names = [name for name in dict.fromkeys(names) if fold(name)]
        self._in_scene = len(in_scene(self._names))
        self._is_everyday = is_everyday
        self._name_words = {word for name in self._names for word in fold(name).split()}
        self._most_words = max((len(name.split()) for name in self._names), default=0) + 2

    def mend(self, line: str, fit: Fit) -> str:
        """The line, with the names in it spelled as the warren spells them."""
        line = name_signs.BARE_POSSESSIVE.sub(self._with_apostrophe, line)
        guesses = list(self._guesses(line))
        # The longest wins a near tie: "Thistle down" is Thistledown.
        sure = _apart(sorted((g for g in guesses if g.sure), key=lambda g: -g.likeness - 0.01 * len(g.name)))
        doubtful = [g for g in guesses if g.promise >= _WORTH_CHECKING and g.clear_of(sure)]
        doubtful = sorted(doubtful, key=lambda g: -g.promise)[:_MOST_CHECKS]
        as_written = fit(line, "") if doubtful else 0
        checked = [replace(g, evidence=g.evidence + fit(g.written_in(line), g.name) - as_written) for g in doubtful]
        borne_out = _apart(sorted((g for g in checked if g.evidence > 0), key=lambda g: -g.evidence))
        for guess in sorted(sure + borne_out, key=lambda g: -g.start):
            line = guess.written_in(line)
        return line

    def _with_apostrophe(self, found: re.Match[str]) -> str:
        word = fold(found[0])
        is_meant = word in self._name_words or (self._is_everyday(word) and word[:-1] not in self._name_words)
        return found[0] if is_meant else f"{found[1]}'s"

    def _stretches(self, line: str) -> Iterator[tuple[int, int]]:
        words = list(_WORD.finditer(line))
        for index, first in enumerate(words):
            for last in words[index : index + self._most_words]:
                if not re.search(r"[^\w' -]|\d", line[first.start() : last.end()]):
                    yield first.start(), last.end()

    def _guesses(self, line: str) -> Iterator[_Guess]:
        stretches = list(self._stretches(line))
        scores = likeness([line[start:end] for start, end in stretches], self._names)
        for (start, end), row in zip(stretches, scores, strict=True):
            for rank in np.argsort(-row, kind="stable")[:_NAMES_FOR_A_STRETCH]:
                if guess := self._weigh(line, start, end, int(rank), float(row[rank])):
                    yield guess

    def _weigh(self, line: str, start: int, end: int, rank: int, score: float) -> _Guess | None:
        before, heard, after = line[:start], line[start:end], line[end:]
        name, words = self._names[rank], fold(heard).split()
        if not words or name_signs.rules_out_a_name(before):
            return None
        exact, several = words == fold(name).split(), len(words) > 1
        in_place = name_signs.calls_for_a_name(before, after, self._name_words)
        if name_signs.NEVER_NAMES.issuperset(words) and not (in_place and (several or exact)):
            return None
        rare, capitalised = not all(map(self._is_everyday, words)), name_signs.is_capitalised(before, heard)
        signs = in_place + rare + capitalised
        loose_ends = (words[0] in name_signs.NEVER_NAMES) + (words[-1] in name_signs.NEVER_NAMES)
        if exact:
            sure = bool(signs) or several or heard[0].isupper() or name_signs.is_an_object(before, self._name_words)
        else:
            sure = score >= _SAME_SOUND and (signs > 1 or (several and (in_place or not loose_ends)))
        evidence = _PER_LIKENESS * (score - _EVEN_LIKENESS) + _FOR_A_NAMES_PLACE * in_place
        if not signs:
            lone = not several and not (name_signs.may_act(before, after) and rank < self._in_scene)
            evidence -= _AGAINST_A_LONE_EVERYDAY_WORD if lone else _AGAINST_EVERYDAY_WORDS
        if not (in_place or capitalised or several or name_signs.may_act(before, after)):
            evidence -= _AGAINST_EVERYDAY_WORDS
        if rank < self._in_scene and (capitalised or name_signs.may_act(before, after)):
            evidence += _FOR_BEING_IN_SCENE
        evidence -= _AGAINST_WHERE_NAMES_ARE_NEW * name_signs.introduces_a_name(before, after)
        promise = evidence + _PROMISE_PER_SIGN * (rare + capitalised - loose_ends)
        return _Guess(start, end, name, score, evidence, promise, sure)


def _apart(guesses: Iterable[_Guess]) -> list[_Guess]:
    """Each guess that shares no words with an earlier one."""
    chosen: list[_Guess] = []
    for guess in guesses:
        if guess.clear_of(chosen):
            chosen.append(guess)
    return chosen

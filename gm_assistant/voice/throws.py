"""Listening for dice: Whisper may write nothing but numbers, and each throw is given its share of the probability."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gm_assistant.voice.dice_words import (
    NUMBER_WORDS,
    has_arithmetic,
    mend_dice,
    names_a_double,
    numbers_in,
    other_words,
    two_ways,
)
from gm_assistant.voice.names import Draft
from gm_assistant.voice.whisper import Clip, Whisper

# Whisper leans towards the throws in its context, so it listens after two, which lean different ways.
_CONTEXTS = (
    "Two, five. Six, six. Nine. Four, one. Three, three. Eleven.",
    "Six, one. Four, four. Two, six. Eight. Five, three. Three, four. One, two. Six, five.",
)
# There is no "11" or "12", which Whisper also writes for "one, one" and "one, two".
_PIECES = (
    *(f" {spelling}" for word in (*NUMBER_WORDS, "a") for spelling in (word, word.title())),
    *(f" {number}" for number in range(1, 11)),
    *(" and", ",", "."),
)
_WAYS_TRIED = 8
_MOST_OTHER_WORDS = 3
_LEAST_SHARE = 0.5
_ODDS_OF_NO_THROW = 0.2  # for numbers that two dice cannot show
_LEAST_LOG_PROBABILITY = -1
_NATS_FOR_DICE = 1

Numbers = tuple[int, ...]


@dataclass(frozen=True)
class Throw:
    numbers: Numbers
    share: float  # of the probability, supposing that only numbers were said
    log_probability: float  # without supposing so

    @property
    def line(self) -> str | None:
        """As it would be typed, or None if it is in doubt."""
        pairs = [self.numbers[start : start + 2] for start in range(0, len(self.numbers), 2)]
        # Whisper sometimes starts over, so the same pair twice may have been said once.
        whole = len(pairs) == 1 or (len(self.numbers) % 2 == 0 and len(set(pairs)) == len(pairs) > 0)
        sure = whole and self.share > _LEAST_SHARE and self.log_probability > _LEAST_LOG_PROBABILITY
        return ", ".join(" and ".join(map(str, pair)) for pair in pairs) if sure else None

    def beats(self, line: str, drafts: Sequence[Draft]) -> bool:
        """Whether this was said, rather than the line that was heard when any words would do."""
        if not other_words(line):
            return bool(line or self.line)
        if numbers_in(line) == self.numbers != ():
            return False
        as_words = max((draft.log_probability for draft in drafts if other_words(draft.line)), default=-math.inf)
        return self.log_probability + _NATS_FOR_DICE * bool(self.line) > as_words


def may_be_a_throw(line: str, drafts: Sequence[Draft]) -> bool:
    """Whether the line could be bare numbers, misheard. As bare numbers, "two fives" would be other dice."""
    says_more = has_arithmetic(line) or any(names_a_double(draft.line) for draft in drafts)
    return other_words(line) <= _MOST_OTHER_WORDS and not says_more


def likeliest_throw(whisper: Whisper, clip: Clip) -> Throw:
    ways = [
        (context, Draft(way.line, way.log_probability + math.log(_odds(numbers_in(way.line)))))
        for context in _CONTEXTS
        for way in whisper.write(clip, context, _WAYS_TRIED, only=_PIECES)
    ]
    shares = _shares(draft for _, draft in ways)
    numbers = max(shares, key=shares.__getitem__)
    context, spelling = max(
        (way for way in ways if numbers_in(way[1].line) == numbers), key=lambda way: way[1].log_probability
    )
    # The full stop is unlikely if anything else follows, as in "nine total".
    [fit] = whisper.fit(clip, context, [f"{spelling.line.rstrip('.,')}."])
    only_numbers = min(fit - spelling.log_probability, 0)
    return Throw(numbers, shares[numbers], only_numbers + math.log(shares[numbers]))


def sum_or_pair(line: str, fit: Callable[[Sequence[str]], Sequence[float]]) -> str:
    """Whisper writes "rolled 12" for "rolled one, two" as well as for "rolled twelve". The audio tells which."""
    if not (ways := two_ways(line)):
        return line
    as_sum, as_pair = fit(ways)
    return mend_dice(ways[1]) if as_pair > as_sum else line


def dice_are_agreed(line: str, drafts: Sequence[Draft]) -> bool:
    """Whether the numbers in a sentence are likelier than all others that the drafts have in their place."""
    return _shares(draft for draft in drafts if numbers_in(draft.line)).get(numbers_in(line), 0) > _LEAST_SHARE


def _odds(numbers: Numbers) -> float:
    return 1 if len(numbers) == 1 or (len(numbers) == 2 and max(numbers) <= 6) else _ODDS_OF_NO_THROW


def _shares(drafts: Iterable[Draft]) -> dict[Numbers, float]:
    """The chance of each run of numbers, however it is spelled."""
    chances: dict[Numbers, float] = defaultdict(float)
    for draft in drafts:
        chances[numbers_in(draft.line)] += math.exp(draft.log_probability)
    return {numbers: chance / sum(chances.values()) for numbers, chance in chances.items()}

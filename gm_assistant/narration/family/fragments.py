"""A fragment, beside the question that it follows, and the whole questions that it may stand for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm_assistant.narration.family import tidying
from gm_assistant.narration.family.asked import Asked, Part, worded
from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.pricing import chart_of
from gm_assistant.narration.family.rejoinders import matched
from gm_assistant.narration.family.sentences import Tokenizer, split
from gm_assistant.narration.family.wordings import compiled, pattern, slots
from gm_assistant.narration.lexicon import intents
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

FILE = "family_follow_ups"
_MOST_WORDS = 16
OF_A_SEX = tuple(word + end for word in ("doe", "buck", "girl", "boy", "female", "male") for end in ("", "s"))
PRONOUN_SEX = {"her": "doe", "she": "doe", "his": "buck", "him": "buck", "he": "buck"}


@dataclass(frozen=True)
class Question:
    """`they` are those whom it calls so. `guess` is a doubtful pronoun, and who it was taken for."""

    parts: Sequence[Part]
    they: tuple[RabbitId, ...] = ()
    guess: tuple[tuple[str, RabbitId], ...] = ()

    @property
    def text(self) -> str:
        return worded(self.parts)

    @property
    def chosen(self) -> tuple[RabbitId, ...]:
        return tuple(one for part in self.parts if part.role == "rabbit" for one in part.rabbits)


class Fragment:
    def __init__(self, line: str, asked: Asked, warren: Warren, tokenizer: Tokenizer) -> None:
        self._asked, self._warren, self._tokenizer = asked, warren, tokenizer
        self._whole = asked.whole or asked
        words = tidying.tidied(line, warren) if len(line.split()) <= _MOST_WORDS else ""
        turning = pattern(FILE, "turning", r"{}[ ,:]+").match(words)
        # Without one of these, a name or a phrase alone is a question of its own.
        self._goes_on = bool(turning) or not {"and", "also", "now", "then", "but"}.isdisjoint(fold(line).split()[:3])
        self._marked = self._goes_on or "?" in line
        words = words[turning.end() :] if turning else words
        self._words = pattern(FILE, "trailing", r",? {}$").sub("", words) or ("names" * ("name" in line.lower()))

    def _is_a_quality(self, words: str) -> bool:
        what = slots(matched("ones", words)).get("what", words)
        plain_sex = fold(what) in OF_A_SEX
        selects = bool(re.match(r"(?:the ones?|those) ", words, re.IGNORECASE))
        return plain_sex or selects or bool(sort_of(what)) or self._fragment(what) == "trait"

    def _fitting(self, pronoun: str) -> list[RabbitId]:
        sex = PRONOUN_SEX.get(fold(pronoun))
        return [
            one
            for one in dict.fromkeys([*self._asked.in_mind, *self._asked.beside])
            if self._warren.rabbit(one).sex in (sex, None)
        ]

    def _places(self, role: str) -> list[int]:
        return [at for at, part in enumerate(self._whole.parts) if part.role == role]

    def _with(self, changes: dict[int, list[Part]]) -> Question:
        parts = [new for at, part in enumerate(self._whole.parts) for new in changes.get(at, [part])]
        they = next((part.rabbits for part in parts if part.role == "they"), ())
        return Question(_with_their(parts), they)

    def _fragment(self, words: str) -> str:
        sentences = split(words, self._tokenizer, self._warren)
        reading = grammar().read("fragment", chart_of(sentences[0], self._warren)) if len(sentences) == 1 else None
        kind = reading[1].tag if reading else ""
        unknown = kind in ("named", "pair") and not self._warren.names_in(words)
        return "" if unknown and not (self._goes_on and words[0].isupper()) else kind


def _with_their(parts: Sequence[Part]) -> list[Part]:
    mended: list[Part] = []
    for part in parts:
        if part.text == "'s" and mended and mended[-1].role == "they":
            mended[-1] = replace(mended[-1], text="their")
        else:
            mended.append(part)
    return mended


def sex_of(word: str) -> str:
    sexes = intents(FILE)["sexes"].items()
    return next((sex for sex, words in sexes if compiled(words.replace(" ", "|")).fullmatch(word)), "")


def sort_of(word: str) -> str:
    return str(intents(FILE)["sorts"].get(word.lower().removesuffix("s"), ""))

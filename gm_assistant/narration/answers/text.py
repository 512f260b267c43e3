"""A line as a possible answer: its clauses, what it denies, and whom it is about."""

import re
from dataclasses import dataclass

from gm_assistant.narration.lexicon import phrasing, words
from gm_assistant.text import fold, straighten

_NEGATION_REACH = 3


def grammar(kind: str) -> re.Pattern[str]:
    return phrasing("choices", "grammar", kind)


def telling_words(text: str) -> list[str]:
    return [word for word in text.split() if word not in words("filler")]


@dataclass(frozen=True)
class AnswerText:
    """Folded words. A stretch of them is given as a `start` and an `end`."""

    text: str
    breaks: tuple[tuple[int, int], ...]  # what lies between clauses

    @classmethod
    def of(cls, line: str) -> "AnswerText":
        signed = re.sub(
            r"(?<![\w+-])([+-])(?=\d)", lambda sign: "plus " if sign[1] == "+" else "minus ", straighten(line)
        )
        text, breaks = "", [(0, 0)]
        for part in filter(None, map(fold, re.split(r"[,.;:!?()…—]| - ", signed))):
            text = f"{text} {part}".lstrip()
            breaks.append((len(text), len(text)))
        return cls(text, (*breaks, *(found.span() for found in grammar("clause_break").finditer(text))))

    def says(self, kind: str) -> bool:
        return bool(grammar(kind).search(self.text))

    def before(self, start: int) -> str:
        """The words of the clause that lead up to here."""
        return self.text[max(end for _, end in self.breaks if end <= start) : start].strip()

    def after(self, end: int) -> str:
        return self.text[end : min(start for start, _ in self.breaks if start >= end)].strip()

    def denies(self, start: int) -> bool:
        lead_in = grammar("choosing").sub("", self.before(start))
        return bool(grammar("negation").search(" ".join(telling_words(lead_in)[-_NEGATION_REACH:])))

    def singles_out(self, start: int, end: int) -> bool:
        """Whether these words stand alone in their clause, or are what it chooses or turns down."""
        before, after = self.before(start), self.after(end)
        verbs = (*grammar("choosing").finditer(before), *grammar("negation").finditer(before))
        lead_in = before[max((verb.end() for verb in verbs), default=0) :]
        rest = grammar("negation").split(grammar("dismissing").sub("", after))[0]
        return not telling_words(lead_in) and (
            not telling_words(rest) or bool(verbs and grammar("purpose").match(rest))
        )

    def concerns_the_chooser(self) -> bool:
        return self.is_about_the_chooser(len(self.text), len(self.text)) or bool(re.search(r" my\b", self.text))

    def is_about_the_chooser(self, start: int, end: int) -> bool:
        """True of "I'm worn out" and "the fox nearly gets me", but not of "the fox is worn out"."""
        lead_in = self.text[:start]
        opening = next((word.start() for word in re.finditer(r"\S+", lead_in) if word[0] not in words("filler")), None)
        if opening is None or grammar("own_opening").match(self.text, opening):
            return True
        if re.search(r"\b(?:he|she|it|its|that|you)\b", lead_in[:opening]):
            return True
        and_next_word = self.text[start:end] + " ".join(self.text[end:].split(" ")[:2])
        return bool(grammar("own_subject").search(lead_in) or grammar("own_object").search(and_next_word))

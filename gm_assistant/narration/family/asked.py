"""A question that has been answered, kept so that the next line can follow on from it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gm_assistant.narration.family import answers
from gm_assistant.narration.family.nodes import Node, as_noun
from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren

if TYPE_CHECKING:
    from gm_assistant.narration.family.sentences import Sentence

_MARKS = {"OPEN": "(", "CLOSE": ")", "COLON": ":", "point": "."}
_MATING = re.compile(r"\b(?:mate|partner|wife|husband|married|pair|bred|with\b|(?:boy|girl)friend)")
_OWNING = ("his", "their", "my", "its")
_EXTREMES = ("most", "fewest", "least")


@dataclass(frozen=True)
class Part:
    """Some words. Its `role` says what may replace it: rabbit, they, kin, trait, cause, extreme, side or value."""

    text: str
    role: str = ""
    rabbits: tuple[RabbitId, ...] = ()


@dataclass(frozen=True)
class Asked:
    """Names stand in its parts for pronouns. `whole` is the question whose answer this one narrowed.

    One with no parts was not followed, so nothing can follow on from it.
    """

    parts: tuple[Part, ...]
    answer: answers.Answer
    found: tuple[RabbitId, ...]
    whole: Asked | None = None
    among: tuple[RabbitId, ...] = ()  # those from whom "which of..." chose
    passed: tuple[RabbitId, ...] = ()  # those on the way, such as the mother in "Pip's mother's brother"
    beside: tuple[RabbitId, ...] = ()  # the subject of the question before
    bound: tuple[RabbitId, ...] = ()  # "they", while a follow-up that has settled it is being read

    @property
    def subjects(self) -> tuple[RabbitId, ...]:
        return tuple(dict.fromkeys(one for part in self.parts if part.role == "rabbit" for one in part.rabbits))

    @property
    def group(self) -> tuple[RabbitId, ...]:
        """Those whom it called "they"."""
        return next((part.rabbits for part in self.parts if part.role == "they"), ())

    @property
    def of_mates(self) -> bool:
        return any(_MATING.search(part.text) for part in self.parts)

    @property
    def in_mind(self) -> tuple[RabbitId, ...]:
        """For "she" and "he", the likeliest first. One of several who were listed is not likely."""
        subjects = self.subjects or (self.whole.subjects if self.whole else ())
        if not self.found and isinstance(self.answer, answers.Verdict | answers.Fates | answers.Story):
            return (*reversed(self.passed), *subjects)
        return (
            (*self.found, *subjects, *self.passed) if len(self.found) == 1 else (*subjects, *self.passed, *self.found)
        )

    def they(self, want: str) -> tuple[RabbitId, ...]:
        """ "They" are those found, or one found with the one asked about. `want` is "kits" for "which of them"."""
        if self.bound:
            return self.bound
        if len(self.found) > 1 or (self.found and want in ("kits", "owner") and not (self.group or self.of_mates)):
            return self.found
        spoken_of = (*self.subjects, *self.found) if self.found else (*self.subjects, *self.passed)
        return self.group or tuple(dict.fromkeys(spoken_of if len(set(spoken_of)) > 1 else (*self.beside, *spoken_of)))


def remembered(
    parts: tuple[Part, ...], answer: answers.Answer, warren: Warren, last: Asked | None, passed: Iterable[RabbitId] = ()
) -> Asked:
    beside = last.subjects if last and len(last.subjects) == 1 else ()
    asked = Asked(parts, answer, found_by(warren, answer), passed=tuple(passed), beside=beside)
    narrows = last and asked.group and not asked.subjects and set(asked.found) <= set(asked.group)
    return replace(asked, whole=last.whole or last) if last and narrows and last.found else asked


def not_followed(named: Sequence[RabbitId]) -> Asked:
    return Asked((), answers.Story(tuple(named)), (), passed=tuple(named))


def pinned(warren: Warren, rabbit: RabbitId) -> Part:
    """In quotes, a name is never taken for ordinary words."""
    return Part('"{}"'.format(warren.name(rabbit).replace('"', " ")), "rabbit", (rabbit,))


def worded(parts: Iterable[Part]) -> str:
    return " ".join(part.text for part in parts if part.text).replace(" 's", "'s").replace(" n't", "n't") + "?"


def found_by(warren: Warren, answer: answers.Answer | None) -> tuple[RabbitId, ...]:
    match answer:
        case answers.Listing(rabbits) | answers.SafeMates(_, rabbits):
            return rabbits
        case answers.Tally(_, _, groups):
            return tuple(kit for kits in groups for kit in kits)
        case answers.Verdict(_, answers.Listing(rabbits)):
            return rabbits
        case answers.Fates(rabbits):
            return tuple(dict.fromkeys(killer for one in rabbits if (killer := warren.life(one).killer)))
    return ()


def parts_of(
    warren: Warren, sentence: Sentence, question: Node, meant: Mapping[tuple[int, int], Sequence[RabbitId]]
) -> tuple[Part, ...]:
    """`meant` gives the rabbits for the words of each name and pronoun."""
    keys = [_MARKS.get(word.key, word.key) for word in sentence.words]
    spans: dict[int, tuple[int, list[Part]]] = {}
    for start, end, role in _swappable(question):
        spans.setdefault(start, (end, [Part(" ".join(keys[start:end]), role)]))
    for at in (at for at, key in enumerate(keys) if key in _EXTREMES and at not in spans):
        spans[at] = at + 1, [Part(keys[at], "extreme")]
    for at in (at for at in range(len(keys)) if keys[at + 1 : at + 3] == ["'s", "side"] and at not in spans):
        spans[at] = at + 1, [Part(keys[at], "side")]
    for (start, end), rabbits in meant.items():
        if len(rabbits) == 1 and keys[start] not in ("they", "them", "their", "those", "these"):
            owns = keys[start] in _OWNING or (keys[start] == "her" and _comes_before_its_noun(question, start))
            spans[start] = end, [pinned(warren, rabbits[0]), *[Part("'s")] * owns]
        else:
            spans[start] = end, [Part(" ".join(keys[start:end]), "they", tuple(rabbits))]
    parts, at = [], question.start
    while at < question.end:
        at, here = spans.get(at) or (at + 1, [Part(keys[at])])
        parts += here
    return tuple(parts)


def _swappable(question: Node) -> Iterator[tuple[int, int, str]]:
    """The outermost word for kin, and each adjective and cause of death."""
    nouns = [noun for _, node in question.walk() if (noun := as_noun(node)).tag == "noun" and not noun.has("inverse")]
    heads = [each for noun in nouns if (each := [head for head in noun.all("head") if head.end > head.start])]
    if telling := [each for each in heads if each[0].one("kin").tag != "rabbit"] or heads:
        yield telling[0][0].start, telling[0][-1].end, "kin"
    for role, node in question.walk():
        if role in ("trait", "cause") and node.end > node.start:
            yield node.start, node.end, role


def _comes_before_its_noun(question: Node, at: int) -> bool:
    owners = ((node, owner) for _, node in question.walk() for owner in node.all("of") if owner.start == at)
    return any(head.end > head.start > at for node, _ in owners for head in node.all("head"))

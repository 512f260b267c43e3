"""Hearing an answer: by number, by label, or in the player's own words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from gm_assistant.narration.dice import number_of
from gm_assistant.narration.grammar import intents, stem
from gm_assistant.narration.phrases import wording
from gm_assistant.rules.acts import Option, Question
from gm_assistant.text import fold

_ORDINALS = {
    word: number
    for number, words in enumerate(
        ("first 1st former", "second 2nd", "third 3rd", "fourth 4th", "fifth 5th", "sixth 6th"), 1
    )
    for word in words.split()
}
_FILLER = frozenset(intents("cues")["filler"])
_NEGATED = re.compile(r"\b(?:not|but|except|rather than|instead of|dont (?:want|take))(?: (?:the|a|be|to|take))* $")
_ALL_BUT = re.compile(r"\b(?:all|everything|anything|all of them) (?:but|except|apart from|other than)\b|^not\b")
_PURCHASE = re.compile(r"\b(?:buy|buys|takes?|spends?|pay|add) (\w+)\b|\b(\w+) (?:more )?panic\b")
_GOAL = re.compile(r"\b(?:make it|to|for) (?:a )?(7|seven|10|ten)\b")


@dataclass(frozen=True)
class Choice:
    """`plain` means that the line can hardly be anything but this answer. With a `problem`, it is a wrong one."""

    picks: tuple[str, ...] = ()
    plain: bool = False
    problem: str = ""


@cache
def _worded(key: str) -> re.Pattern[str] | None:
    return wording(alternatives) if (alternatives := intents("choices").get(key)) else None


def _numbers(words: list[str], count: int) -> list[int] | None:
    """The numbers in a line that says nothing else."""
    if any(word in _ORDINALS or word in ("last", "latter", "middle") for word in words):
        places = {**_ORDINALS, "last": count, "latter": count, "middle": (count + 1) // 2}
        numbers = [places[word] for word in words if word in places]
        rest = [word for word in words if word not in places]
    else:
        numbers = [number for word in words if (number := number_of(word)) is not None]
        rest = [word for word in words if number_of(word) is None]
    only_a_pronoun = words[-1:] == ["one"] and words[-2:-1] in (["that"], ["this"], ["the"])
    return numbers if numbers and _FILLER.issuperset(rest) and not only_a_pronoun else None


def _by_number(numbers: list[int], question: Question) -> Choice:
    count = len(question.options)
    if question.kind in ("number", "secret"):
        allowed = [option.key for option in question.options]
        if len(numbers) == 1 and (not allowed or str(numbers[0]) in allowed):
            return Choice((str(numbers[0]),), True)
        return Choice(plain=True, problem=f"Give one number{': ' + ', '.join(allowed) if allowed else ''}.")
    if question.picks > 1 and len(numbers) == 1:
        numbers = [int(digit) for digit in str(numbers[0])]
    listed = question.options or question.unlisted
    if not all(1 <= number <= len(listed) for number in numbers):
        return Choice(plain=True, problem=f"The choices run from 1 to {count or len(listed)}.")
    return _counted([listed[number - 1].key for number in numbers], question, True)


def _counted(keys: Sequence[str], question: Question, plain: bool) -> Choice:
    picks = tuple(dict.fromkeys(keys))
    if len(picks) == question.picks:
        return Choice(picks, plain)
    wanted = "just one" if question.picks == 1 else f"{question.picks} different ones"
    return Choice(picks, plain, f"Choose {wanted}.")


def _spans(text: str, option: Option) -> list[tuple[int, int]]:
    label = fold(re.sub(r"\(.*?\)", "", option.label))
    patterns = [wording(map(re.escape, {label, fold(option.key)} - {""})), _worded(option.key)]
    return [found.span() for pattern in patterns if pattern for found in pattern.finditer(text)]


def _by_wording(text: str, question: Question) -> Choice | None:
    offered = {option.key: option for option in (*question.options, *question.unlisted)}
    hits = sorted((*span, key) for key, option in offered.items() for span in _spans(text, option))
    # "no deal" is not also "deal", nor "Swift Runner" also "Swift".
    hits = [hit for hit in hits if not any(a <= hit[0] and hit[1] <= b and b - a > hit[1] - hit[0] for a, b, _ in hits)]
    if not hits:
        return None
    covered = {index for start, end, _ in hits for index in range(start, end)}
    unexplained = [word for word in re.finditer(r"\S+", text) if word.start() not in covered and word[0] not in _FILLER]
    keys = list(dict.fromkeys(key for *_, key in hits))
    if question.picks > 1 and _ALL_BUT.search(text) and len(keys) == 1:
        return _counted([key for key in offered if key != keys[0]], question, True)
    wanted = list(dict.fromkeys(key for start, _, key in hits if not _NEGATED.search(text, 0, start)))
    if question.picks > 1 and len(keys) == question.picks:
        wanted = keys
    listed = [key for key in wanted if any(option.key == key for option in question.options)]
    wanted = listed if len(listed) == question.picks else wanted
    return _counted(wanted, question, not unexplained) if wanted else None


def _telling_words(text: str) -> set[str]:
    return {stem(word) for word in fold(text).split() if word not in _FILLER and len(word) > 2}


def _by_shared_words(text: str, question: Question) -> Choice | None:
    """For options that the GM has just made up, and for typos."""
    offered, said = (*question.options, *question.unlisted), _telling_words(text)
    bare = " ".join(word for word in text.split() if word not in _FILLER)
    misspelt = [o.key for o in offered if len(bare) > 3 and OSA.distance(bare, fold(o.label)) <= len(bare) // 5 + 0.5]
    if len(set(misspelt)) == 1:
        return _counted(misspelt, question, True)
    shared = sorted(
        ((len(said & _telling_words(option.label)), option.key) for option in question.options), reverse=True
    )
    if not shared or not shared[0][0] or 2 * shared[0][0] < len(said) or (shared[1:] and shared[1][0] == shared[0][0]):
        return None
    return _counted([shared[0][1]], question, shared[0][0] == len(said))


def _purchase(text: str, question: Question) -> Choice | None:
    """How much Panic a struggling rabbit takes."""
    purchases = [option for option in question.options if option.key.startswith("buy-")]
    if (goal := _GOAL.search(text)) and (ways := [o for o in purchases if f"it {number_of(goal[1])}" in o.label]):
        return Choice((ways[0].key,), True)
    for found in _PURCHASE.finditer(text):
        word = found[1] or found[2]
        amount = 0 if word in ("no", "none", "nothing") else number_of(word)
        if (
            amount is not None
            and not (amount == 0 and re.search(r"\bscar|\bstay", text))
            and "scar" not in found.string[found.end() : found.end() + 6]
        ):
            return Choice((f"buy-{min(amount, 12)}",), True)
    panic = re.search(r"\bpanic\b", text)
    if (
        panic
        and purchases
        and not _NEGATED.search(text, 0, panic.start())
        and not re.search(r"\b(no|resist) panic", text)
    ):
        return Choice((purchases[0].key if len(purchases) == 1 or "free" not in text else purchases[-1].key,), True)
    return None


def _deaths(text: str, question: Question) -> Choice | None:
    """Which die of Time Goes By is which."""
    for kinds, is_deaths in (("deaths?|died?|dead|dying", True), ("births?|born|kits", False)):
        for found in re.finditer(
            rf"\b(\w+) (?:is |for |as |are )?(?:the )?(?:{kinds})\b|\b(?:{kinds}) (?:is |are )?(\w+)", text
        ):
            keys = [option.key for option in question.options]
            if (key := f"deaths-{number_of(found[1] or found[2])}") in keys:
                return Choice((key if is_deaths else keys[1 - keys.index(key)],), True)
    return None


def hear_choice(line: str, question: Question, *, by_number: bool = True) -> Choice | None:
    text = fold(line)
    offered = question.options or question.unlisted
    if by_number and (offered or question.kind == "number") and (numbers := _numbers(text.split(), len(offered))):
        return _by_number([-n for n in numbers] if line.lstrip().startswith("-") else numbers, question)
    if question.kind == "number":
        said = [word for word in text.split() if word.isdigit() and len(word) < 9]
        return Choice((said[0],)) if len(said) == 1 else None
    special = {"struggle": _purchase, "deaths": _deaths}.get(question.key)
    if special and (choice := special(text, question)):
        return choice
    if question.key == "deaths":
        return None
    choice = _by_wording(text, question) or (_by_shared_words(text, question) if by_number else None)
    return choice if choice and (choice.plain or question.kind == "choice") else None

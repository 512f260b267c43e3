"""Finding the options that a line names or describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from gm_assistant.narration.answers.text import AnswerText, grammar
from gm_assistant.narration.dice import NUMBERS, number_of
from gm_assistant.narration.lexicon import intents, phrasing, wording
from gm_assistant.rules.acts import Option, Question
from gm_assistant.text import fold

_NUMBER = rf"\d{{1,2}}|{'|'.join(NUMBERS)}"
_AMOUNT = re.compile(
    rf"\b(?:(?:buys?|spends?|pays?|adds?) ({_NUMBER}|none|nothing)\b(?: (?:more )?panic)?|"
    rf"(?:plus )?({_NUMBER}|no) (?:more |extra |points? of )?panic)\b"
)
_GOAL = re.compile(
    r"\b(?:(?:make|makes|push|bump|get|bring|raise) (?:it|that) (?:up )?(?:to )?|to )(?:a )?(7|seven|10|ten)\b"
)
_DEATHS = (("deaths?|died?|dead|dying|losses|lost", True), ("births?|born|kits?|kittens|babies|young|newborns?", False))


@dataclass(frozen=True, order=True)
class Mention:
    start: int
    end: int
    key: str
    named: bool  # as opposed to described


def _found(pattern: re.Pattern[str], text: str, key: str, *, named: bool) -> Iterator[Mention]:
    return (Mention(*found.span(), key, named) for found in pattern.finditer(text))


@lru_cache(maxsize=512)
def _names_of(key: str, label: str) -> frozenset[str]:
    return frozenset({fold(re.sub(r"\(.*?\)", "", label)), fold(key)} - {""})


def _of_option(said: AnswerText, option: Option, *, picking_a_move: bool) -> Iterator[Mention]:
    names = _names_of(option.key, option.label)
    if any(name in said.text for name in names):
        yield from _found(wording(map(re.escape, names)), said.text, option.key, named=True)
    yield from _found(phrasing("choices", "named", option.key), said.text, option.key, named=True)
    yield from _found(phrasing("choices", "described", option.key), said.text, option.key, named=False)
    if picking_a_move:
        yield from _found(phrasing("choices", "moves", option.key), said.text, option.key, named=False)


def _of_purchases(text: str, question: Question) -> Iterator[Mention]:
    """How much Panic a struggling rabbit takes: an amount, the total to reach, or just "the panic"."""
    purchases = [option for option in question.options if option.key.startswith("buy-")]
    amounts = [
        Mention(*found.span(), f"buy-{min(number_of(found[1] or found[2]) or 0, 12)}", named=False)
        for found in _AMOUNT.finditer(text)
    ]
    goals = [
        Mention(*found.span(), option.key, named=False)
        for found in _GOAL.finditer(text)
        for option in purchases
        if f"it {number_of(found[1])}" in option.label
    ]
    yield from amounts or goals
    if purchases and not (amounts or goals):
        enough = purchases[-1 if re.search(r"\b(?:free|enough)\b", text) else 0]
        yield from _found(re.compile(r"(?<!resist )\bpanic\b"), text, enough.key, named=True)


def _of_deaths(said: AnswerText, question: Question) -> Iterator[Mention]:
    """Which die of Time Goes By is which. The first that is said settles it."""
    text, keys = said.text, [option.key for option in question.options]
    if more := re.search(r"\b(more|fewer|less) (births?|born|deaths?|die)\b", text):
        fewer_die = (more[1] == "more") == more[2].startswith("b")
        yield Mention(0, len(text), (min if fewer_die else max)(keys), named=False)
        return
    for order in (
        r"\b({number}) (?:is |for |as |are |will be )?(?:the )?(?:{kinds})\b",
        r"\b(?:{kinds}) (?:is |are )?(?:the )?({number})\b",
    ):
        for kinds, is_deaths in _DEATHS:
            for found in re.finditer(order.format(number=_NUMBER, kinds=kinds), text):
                if (key := f"deaths-{number_of(found[1])}") in keys:
                    as_deaths = is_deaths != bool(grammar("negation").search(said.before(found.start())))
                    yield Mention(0, len(text), key if as_deaths else keys[1 - keys.index(key)], named=False)
                    return


def mentions_in(said: AnswerText, question: Question) -> list[Mention]:
    """In order. One inside another is left out: "no deal" is not also "deal", nor "Swift Runner" also "Swift"."""
    if question.key == "deaths":
        return list(_of_deaths(said, question))
    offered = (option for option in (*question.options, *question.unlisted) if not option.key.startswith("buy-"))
    picking = said.says("picking_a_move")
    found = {mention for option in offered for mention in _of_option(said, option, picking_a_move=picking)}
    if question.key == "scar":
        own = [option.key for option in question.options if option.key in intents("choices")["moves"]]
        if len(own) == 1:
            found.update(_found(grammar("own_move"), said.text, own[0], named=True))
    if question.key == "struggle":
        found.update(_of_purchases(said.text, question))
    spans = {(mention.start, mention.end) for mention in found}
    return sorted(m for m in found if not any(a <= m.start and m.end <= b for a, b in spans - {(m.start, m.end)}))

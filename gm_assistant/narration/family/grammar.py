"""Finds the cheapest reading of a sentence under the rules in intents/family_*.yaml, which explains the notation."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from gm_assistant.content.library import library
from gm_assistant.narration.family.nodes import Node, Slots
from gm_assistant.narration.family.predators import forms_of
from gm_assistant.narration.lexicon import intents

Reading = tuple[float, Slots]
Ends = dict[int, Reading]
"""The cheapest reading that ends at each position."""

_FILES = ("family_words", "family_phrases", "family_predicates", "family_statements", "family_questions")
_SYMBOL = re.compile(r"<[\w:]+>|[()\[\]{}|]|[^\s()\[\]{}|<]+")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass
class Chart:
    """A sentence, as what each position could be: `keys` are words, and `spans` are open classes such as NAME.

    No reading may have a `banned` phrase, given as its tag, start and end.
    """

    keys: Sequence[Mapping[str, float]]
    spans: Sequence[Mapping[str, Ends]]
    banned: frozenset[tuple[str, int, int]] = frozenset()
    memo: dict[tuple[str, int], Ends] = field(default_factory=dict)


def _keep(ends: Ends, end: int, cost: float, slots: Slots) -> None:
    if end not in ends or cost < ends[end][0] - 1e-9:
        ends[end] = (cost, slots)


class _Pattern:
    def match(self, chart: Chart, at: int) -> Ends:
        raise NotImplementedError

    @cached_property
    def openers(self) -> frozenset[str]:
        """The words and open classes that it can start with, and "" if it can match nothing.

        Never override it. Python 3.11 has one lock for each `cached_property`, and several that call each other
        deadlock when a line is read while the grammar is being indexed.
        """
        return self._openers()

    def _openers(self) -> frozenset[str]:
        return frozenset([""])


@dataclass(eq=False)
class _Word(_Pattern):
    key: str

    def match(self, chart: Chart, at: int) -> Ends:
        cost = chart.keys[at].get(self.key)
        return {} if cost is None else {at + 1: (cost, ())}

    def _openers(self) -> frozenset[str]:
        return frozenset([self.key])


@dataclass(eq=False)
class _Mark(_Pattern):
    """Reads no word: adds a cost, sets a flag, or forbids the next word."""

    cost: float = 0
    flag: str = ""
    forbidden: str = ""

    def match(self, chart: Chart, at: int) -> Ends:
        if self.forbidden in chart.keys[at]:
            return {}
        return {at: (self.cost, ((self.flag, Node(self.flag, at, at)),) if self.flag else ())}


@dataclass(eq=False)
class _Sequence(_Pattern):
    parts: Sequence[_Pattern]

    def match(self, chart: Chart, at: int) -> Ends:
        ends = self.parts[0].match(chart, at)
        for part in self.parts[1:]:
            if not ends:
                break
            starts, ends = ends, {}
            for start, (cost, slots) in starts.items():
                for end, (more, added) in part.match(chart, start).items():
                    _keep(ends, end, cost + more, slots + added)
        return ends

    def _openers(self) -> frozenset[str]:
        found: set[str] = set()
        for part in self.parts:
            found |= part.openers
            if "" not in part.openers:
                return frozenset(found - {""})
        return frozenset(found)


@dataclass(eq=False)
class _Choice(_Pattern):
    options: Sequence[_Pattern]

    def match(self, chart: Chart, at: int) -> Ends:
        index = self.index
        possible = {place for key in ("", *chart.keys[at], *chart.spans[at]) for place in index.get(key, ())}
        ends: Ends = {}
        for place in sorted(possible):
            for end, (cost, slots) in self.options[place].match(chart, at).items():
                _keep(ends, end, cost, slots)
        return ends

    @cached_property
    def index(self) -> dict[str, list[int]]:
        index: dict[str, list[int]] = {}
        for place, option in enumerate(self.options):
            for key in option.openers:
                index.setdefault(key, []).append(place)
        return index

    def _openers(self) -> frozenset[str]:
        return frozenset(key for option in self.options for key in option.openers)


@dataclass(eq=False)
class _Repeat(_Pattern):
    """Any number of times, or at most `once`."""

    part: _Pattern
    once: bool

    def match(self, chart: Chart, at: int) -> Ends:
        ends: Ends = {at: (0, ())}
        waiting = {at}
        while waiting:
            waiting.remove(start := min(waiting))
            cost, slots = ends[start]
            for end, (more, added) in self.part.match(chart, start).items():
                if end > start:
                    _keep(ends, end, cost + more, slots + added)
                    waiting.update(() if self.once else (end,))
        return ends

    def _openers(self) -> frozenset[str]:
        return self.part.openers | {""}


@dataclass(eq=False)
class _Tagged(_Pattern):
    tag: str
    part: _Pattern

    def match(self, chart: Chart, at: int) -> Ends:
        found = self.part.match(chart, at).items()
        return {
            end: (cost, (("", Node(self.tag, at, end, slots)),))
            for end, (cost, slots) in found
            if (self.tag, at, end) not in chart.banned
        }

    def _openers(self) -> frozenset[str]:
        return self.part.openers


@dataclass(eq=False)
class _Use(_Pattern):
    """Another rule or an open class. With a `role`, the nodes that it yields fill that slot."""

    rules: Mapping[str, _Pattern]
    name: str
    role: str

    def match(self, chart: Chart, at: int) -> Ends:
        ends = chart.memo.get((self.name, at))
        if ends is None:
            ends = chart.spans[at].get(self.name, {}) if self.name.isupper() else self.rules[self.name].match(chart, at)
            chart.memo[self.name, at] = ends
        if not (self.role and ends):
            return ends
        return {
            end: (cost, tuple((role if node.is_flag(role) else self.role, node) for role, node in slots))
            for end, (cost, slots) in ends.items()
        }

    def _openers(self) -> frozenset[str]:
        return frozenset([self.name]) if self.name.isupper() else self.rules[self.name].openers


class Grammar:
    def __init__(self, sources: Mapping[str, str | list[str] | dict[str, str | list[str]]]) -> None:
        self._sources = sources
        self._rules: dict[str, _Pattern] = {}
        self._choices: list[_Choice] = []
        self.words: dict[str, set[str]] = {}
        """The words that each rule itself spells out."""
        for name, source in sources.items():
            self.words[name] = set()
            if isinstance(source, dict):
                tagged = ((tag, self._compile(name, forms)) for tag, forms in source.items())
                self._rules[name] = _Choice([part if tag == "_" else _Tagged(tag, part) for tag, part in tagged])
            else:
                self._rules[name] = self._compile(name, source)
        self.vocabulary = frozenset(word for words in self.words.values() for word in words)

    def index(self) -> None:
        """Works out now what the first sentences would otherwise wait for."""
        _ = [choice.index for choice in (*self._choices, *self._rules.values()) if isinstance(choice, _Choice)]

    def read(self, rule: str, chart: Chart) -> tuple[float, Node] | None:
        """The cheapest reading that accounts for every word."""
        reading = self._rules[rule].match(chart, 0).get(len(chart.keys) - 1)
        return (reading[0], reading[1][0][1]) if reading else None

    def _compile(self, rule: str, forms: str | list[str]) -> _Pattern:
        text = forms if isinstance(forms, str) else " | ".join(forms)
        return self._choice(rule, iter([*_SYMBOL.findall(text), ""]), "")

    def _choice(self, rule: str, symbols: Iterator[str], closer: str) -> _Pattern:
        options: list[list[_Pattern]] = [[]]
        while (symbol := next(symbols)) != closer:
            if symbol == "|":
                options.append([])
            elif symbol in _CLOSERS:
                inner = self._choice(rule, symbols, _CLOSERS[symbol])
                options[-1].append(inner if symbol == "(" else _Repeat(inner, once=symbol == "["))
            else:
                options[-1].append(self._atom(rule, symbol))
        sequences = [parts[0] if len(parts) == 1 else _Sequence(parts) for parts in options]
        if len(sequences) == 1:
            return sequences[0]
        self._choices.append(_Choice(sequences))
        return self._choices[-1]

    def _atom(self, rule: str, symbol: str) -> _Pattern:
        match symbol[0]:
            case "<":
                role, _, name = symbol[1:-1].rpartition(":")
                makes_node = name.isupper() or isinstance(self._sources[name], dict)
                return _Use(self._rules, name, role or (name.lower() if makes_node else ""))
            case "~":
                return _Mark(cost=float(symbol[1:]))
            case "@":
                return _Mark(flag=symbol[1:])
            case "!":
                return _Mark(forbidden=symbol[1:])
        stem, *endings = symbol.split("/") if len(symbol) > 1 else [symbol]
        keys = [stem, *(stem + ending for ending in endings)]
        self.words[rule].update(keys)
        return _Choice([_Word(key) for key in keys]) if endings else _Word(stem)


@lru_cache(maxsize=4)
def _grammar_with(predators: frozenset[str]) -> Grammar:
    sources = {name: source for file in _FILES for name, source in intents(file).items()}
    return Grammar(sources | {"peril": [sources["peril"], *forms_of(predators)]})


def grammar() -> Grammar:
    return _grammar_with(library().predators)

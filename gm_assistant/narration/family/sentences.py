"""Turns a line into sentences of words, and marks every run of words that could be a name, a number or free text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokenizer import Tokenizer

from gm_assistant.narration.family.grammar import Chart, Ends, grammar
from gm_assistant.narration.family.nodes import Node
from gm_assistant.narration.grammar import intents
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

_MARKS = {"(": "OPEN", "[": "OPEN", ")": "CLOSE", "]": "CLOSE", "&": "and", "+": "and", "×": "x", "—": "-", "→": "="}
_MARKS |= {">": "=", "♀": "female", "♂": "male", "†": "died", "…": ".", "|": ",", "#": "number", ":": "COLON"}
_PIECE = re.compile(r'"[^"]{1,60}"|[-=]+>|-{2,}|(?<=\d)[./](?=\d)|[^\w\s\'.-]|\.{2,}')
_COMPOUND = re.compile(r"((?:great)*)(grand|half)?(.+)")
_NUMBER = re.compile(r"([0-9]{1,6})(st|nd|rd|th)?")
_STOPS = (".", "!", "?", ";")
_LONGEST_NAME = 5
_LONGEST_TEXT = 6


@cache
def listed(kind: str) -> frozenset[str]:
    return frozenset(intents("family_lists")[kind].split())


@cache
def _spellings() -> dict[str, list[str]]:
    meant = intents("family_lists")["spellings"].items()
    return {spelling: words.split() for words, spellings in meant for spelling in spellings.split()}


@cache
def kin_words() -> frozenset[str]:
    return frozenset(grammar().words["kin"] - listed("small_words"))


@dataclass(frozen=True)
class Word:
    key: str
    text: str
    hyphened: bool = False
    spaced: bool = True
    quoted: bool = False

    @property
    def capital(self) -> bool:
        """Scripts without case count as capitals."""
        return self.text[0].isalpha() and not self.text[0].islower()


@dataclass(frozen=True)
class Sentence:
    words: Sequence[Word]
    asked: bool

    def text(self, node: Node) -> str:
        words = self.words[node.start : node.end]
        return "".join(("-" if w.hyphened else " " * w.spaced) + w.text for w in words).strip(" -")


def split(line: str, tokenizer: Tokenizer, warren: Warren) -> list[Sentence]:
    sentences: list[Sentence] = []
    words: list[Word] = []
    for word in [*_words(line, tokenizer), Word(".", ".")]:
        if word.key not in _STOPS:
            words.append(word)
        elif words:
            sentences.append(Sentence(list(_respelt(words, warren)), asked=word.key == "?"))
            words = []
    return sentences


def _words(line: str, tokenizer: Tokenizer) -> Iterator[Word]:
    start = 0
    for piece in _PIECE.finditer(line):
        yield from _tokens(line[start : piece.start()], tokenizer)
        text, start = piece[0], piece.end()
        if len(text) > 2 and text[0] == '"' and text[1:-1].strip(" ,."):
            yield Word(fold(text), text[1:-1].strip(" ,."), quoted=True)
        elif text == "." or (text == "/" and line[start : start + 1].isdigit()):
            yield Word("point", text, spaced=False)
        elif (key := _MARKS.get(text[-1], text[-1])).isascii() and key not in '"*':
            yield Word(key, text)
    yield from _tokens(line[start:], tokenizer)


def _tokens(text: str, tokenizer: Tokenizer) -> list[Word]:
    words: list[Word] = []
    for token in tokenizer(text.strip()):
        joined = token.i > 0 and not token.nbor(-1).whitespace_
        before = words[-1] if joined and words else None
        lower = token.lower_
        if before and before.key == "-" and not before.spaced and lower.isalnum():
            words[-1] = Word(fold(lower), token.text, hyphened=True)
        elif before and before.text.isalpha() and lower.isalpha():
            words[-1] = replace(before, key=fold(before.text + lower), text=before.text + token.text)
        elif lower in ("'s", "n't", "'re", "'m", "'d", "'ve", "-", ".") or (lower == "'" and before and before.key[-1:] == "s"):
            words.append(Word("'s" if lower == "'" else lower, token.text, spaced=not joined))
        elif key := fold(lower):
            initial = len(key) == 1 and lower.endswith(".")
            words.append(Word(key, token.text[:1] if initial else token.text, spaced=not joined))
            if initial and token.text[0].isupper():
                words.append(Word(".", "."))
    abbreviated = {at + 1 for at, word in enumerate(words) if word.key in listed("abbreviations")}
    return [word for at, word in enumerate(words) if not (word.key == "." and at in abbreviated)]


def _respelt(words: Sequence[Word], warren: Warren) -> Iterator[Word]:
    """Opens up "whos", "grandmother" and "ferns mum", leaving names alone."""
    vocabulary = grammar().vocabulary
    cased = _is_cased(words)
    for at, word in enumerate(words):
        key = word.key
        following = words[at + 1].key if at + 1 < len(words) else ""
        if word.quoted or key in vocabulary or warren.named(key):
            yield word
        elif (parts := _parts(key)) and not (cased and at and word.capital and key[0] != "i"):
            yield replace(word, key=parts[0])
            yield from (Word(part, "\u200b", spaced=False) for part in parts[1:])
        elif key.endswith("s") and _lacks_apostrophe(words[: at + 1], following, warren):
            yield replace(word, key=key[:-1], text=word.text[:-1])
            yield Word("'s", "s", spaced=False)
        else:
            yield word


def _parts(key: str) -> list[str]:
    if key in _spellings():
        return _spellings()[key]
    vocabulary = grammar().vocabulary
    for spelling in (key, mended(key)):
        if (compound := _COMPOUND.fullmatch(spelling)) and (compound[1] or compound[2]):
            prefixes = ["great"] * (len(compound[1]) // len("great")) + ([compound[2]] if compound[2] else [])
            if compound[3] in vocabulary or (spelling == key and mended(compound[3])):
                return [*prefixes, compound[3]]
    if key.endswith("s") and key[:-1] in _spellings():
        return [*_spellings()[key[:-1]], "'s"]
    return []


def _lacks_apostrophe(words: Sequence[Word], following: str, warren: Warren) -> bool:
    keys = [word.key for word in words[-_LONGEST_NAME:]]
    spans = [" ".join(keys[start:]) for start in range(len(keys))]
    if any(map(warren.named, spans)):
        return False
    kin = (_parts(following) or [mended(following) or following])[0]
    owns = kin in kin_words() | listed("before_kin")
    if any(warren.named(span[:-1]) for span in spans):
        return owns or not words[-1].capital or following in ("a", "an", "the", "dead")
    return owns and kin not in grammar().words["sex_mark"] and not keys[-1].endswith(("ss", "us", "is"))


@cache
def _mendable() -> list[str]:
    grand = {f"grand{word}" for word in kin_words()}
    return sorted(word for word in kin_words() | grand | listed("mendable") if len(word) > 3)


def mended(key: str) -> str:
    """The family word of which this is a slip, if any. A short word can only have two letters swapped."""
    if len(key) < 4 or key in grammar().vocabulary or key in listed("not_slips") or key in STOP_WORDS:
        return ""
    for word, _, _ in process.extract(key, _mendable(), scorer=OSA.distance, score_cutoff=1 + (len(key) > 9)):
        if word[0] == key[0] and (max(len(word), len(key)) > 5 or set(word) == set(key)):
            return word
    return ""


def _is_cased(words: Sequence[Word]) -> bool:
    """Whether the writer marks names with capitals."""
    later = [word for word in words[1:] if word.text[0].isalpha() and word.key != "i"]
    if any(word.capital for word in later):
        return any(not word.capital for word in later) or not any(w.key in listed("small_words") for w in later)
    return False


class Charter:
    """Prices every way of taking each word. A known name is free; a new one costs more the less it looks like one."""

    def __init__(self, sentence: Sentence, warren: Warren) -> None:
        self._words = sentence.words
        self._warren = warren
        self._vocabulary = grammar().vocabulary
        self._cased = _is_cased(self._words)
        self._known = [self._known_ends(at) for at in range(len(self._words))]

    def chart(self) -> Chart:
        places = range(len(self._words))
        return Chart([*map(self._keys, places), {}], [*map(self._spans, places), {}])

    def _keys(self, at: int) -> dict[str, float]:
        word = self._words[at]
        if word.quoted:
            return {}
        proper = self._cased and at > 0 and word.capital and word.key != "i"
        keys = {word.key: 2.0 if proper else 0.0}
        if not (proper or self._known[at]) and (meant := mended(word.key)):
            keys[meant] = 2.5
        return keys

    def _spans(self, at: int) -> dict[str, Ends]:
        word = self._words[at]
        prices = {"NAME": self._names(at), "TEXT": self._texts(at)}
        if self._is_adjective(at):
            prices["ADJECTIVE"] = {at + 1: 3.2}
        spans: dict[str, Ends] = {
            kind: {end: (cost, (("", Node(kind.lower(), at, end)),)) for end, cost in ends.items()}
            for kind, ends in prices.items()
            if ends
        }
        if number := _NUMBER.fullmatch(word.key):
            spans["ORDINAL" if number[2] else "NUMBER"] = {at + 1: (0, (("", Node(number[1], at, at + 1)),))}
        return spans

    def _known_ends(self, at: int) -> list[int]:
        ends, key = [], ""
        for end, word in enumerate(self._words[at : at + 2 * _LONGEST_NAME], at + 1):
            if not fold(word.text) and end == at + 1:
                break
            key += word.text if not word.spaced and not word.hyphened else f" {word.text}"
            if fold(word.text) and self._warren.named(key.replace("\u200b", "")):
                ends.append(end)
        return ends

    def _names(self, at: int) -> dict[int, float]:
        words = self._words
        if words[at].quoted:
            return {at + 1: 0}
        prices = self._new_names(at)
        for end in self._known[at]:
            ordinary = end == at + 1 and words[at].key in self._vocabulary and not (self._cased and words[at].capital)
            prices[end] = 0.8 if ordinary else 0
        whole = {end: cost for end, cost in prices.items() if end == len(words) or not words[end].hyphened}
        return {} if words[at].hyphened else whole

    def _new_names(self, at: int) -> dict[int, float]:
        words = self._words
        first = words[at]
        if not first.key[0].isalnum() or not fold(first.text) or first.key.isdigit():
            return {}
        if first.capital and (self._cased or not at) and not (first.text.isupper() and first.key in listed("small_words") and not self._cased):
            return self._capitalised_names(at)
        if self._cased and not self._known[at] and not self._follows(at, "called", "named"):
            return {}
        return self._uncased_names(at)

    def _capitalised_names(self, at: int) -> dict[int, float]:
        words = self._words
        first = words[at]
        if first.key in listed("never_names") and (not at or len(first.key) > 1 or first.key == "i"):
            return {}
        ordinary = first.key in self._vocabulary or first.key in STOP_WORDS
        opener = not at and first.key not in listed("titles")
        if opener and (first.key in listed("not_names") or re.fullmatch(r".{4,}[^l]ly|.{4,}ally", first.key)):
            return {}
        cost = 4.0 if ordinary and opener else 1.0
        prices = {at + 1: cost if not ordinary else cost + 0.5}
        for end, word in enumerate(words[at + 1 : at + _LONGEST_NAME], at + 2):
            if word.key in listed("name_joiners") and not word.capital:
                cost += 0.5
            elif word.key.isdigit() and not word.hyphened:
                prices[end] = cost + 1.5
                break
            elif word.hyphened or (word.capital and word.key != "i" and self._cased and not word.quoted):
                prices[end] = cost
            else:
                break
        return prices if self._cased else {**self._uncased_names(at), **prices}

    def _uncased_names(self, at: int) -> dict[int, float]:
        words = self._words
        prices: dict[int, float] = {}
        introduced = self._follows(at, "called", "named", "to") or [w.key for w in words[at + 1 : at + 3]] in (["is", "a"], ["'s", "a"])
        if self._is_plain(at):
            prices[at + 1] = 3
        elif introduced and words[at].key not in listed("never_names") | listed("not_names") | kin_words():
            prices[at + 1] = 6
        cost = 3.0
        for end in range(at + 2, min(at + 3, len(words)) + 1):
            titled = end == at + 2 and words[at].key in listed("titles")
            if words[end - 1].hyphened and prices:
                prices[end] = cost
            elif self._is_plain(end - 1) and (titled or (prices and (self._follows(at, "called", "named") or not at))):
                cost += 0 if titled else 4
                prices[end] = cost
            else:
                break
        return prices

    def _follows(self, at: int, *keys: str) -> bool:
        return at > 0 and self._words[at - 1].key in keys

    def _is_plain(self, at: int) -> bool:
        key = self._words[at].key
        reserved = key in self._vocabulary and key not in listed("also_names")
        return key.isalnum() and not (reserved or key.isdigit() or key in STOP_WORDS or key in listed("not_names"))

    def _is_adjective(self, at: int) -> bool:
        word = self._words[at]
        unknown = word.key.isalpha() and word.key not in grammar().words["trait"] | kin_words() | listed("breaks")
        return unknown and word.key not in listed("small_words") | STOP_WORDS and not (self._cased and word.capital)

    def _texts(self, at: int) -> dict[int, float]:
        prices: dict[int, float] = {}
        for end, word in enumerate(self._words[at : at + _LONGEST_TEXT], at + 1):
            if not (word.key.isalnum() or (word.key == "'s" and prices)) or word.key in listed("breaks") | kin_words():
                break
            if self._known[end - 1] and (word.capital if self._cased else not self._follows(end - 1, "the", "a")):
                break
            if word.key not in ("a", "an", "the", "'s"):
                prices[end] = 0.6 * (end - at)
        return prices

"""Turns a line into sentences of words, in the spellings that the grammar knows."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.nodes import Node
from gm_assistant.narration.lexicon import intents
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

Tokenizer = Callable[[str], Doc]

_MARKS = {"(": "OPEN", "[": "OPEN", ")": "CLOSE", "]": "CLOSE", "&": "and", "+": "and", "×": "x", "—": "-", "→": "="}
_MARKS |= {">": "=", "♀": "female", "♂": "male", "†": "died", "…": ".", "|": ",", "#": "number", ":": "COLON"}
_PIECE = re.compile(r'"[^"]{1,60}"|[-=]+>|-{2,}|(?<=\d)[./](?=\d)|[^\w\s\'.-]|\.{2,}')
_COMPOUND = re.compile(r"((?:great)*)(grand|half)?(.+)")
_STOPS = (".", "!", "?", ";")
LONGEST_NAME = 5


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
    typed = [*_words(line, tokenizer), Word(".", ".")]
    for at, word in enumerate(typed):
        if word.key == ";" and _continues_list(words, typed[at + 1 :]):
            words.append(Word(",", ","))
        elif word.key not in _STOPS:
            words.append(word)
        elif words:
            sentences.append(Sentence(list(_respelt(words, warren)), asked=word.key == "?"))
            words = []
    return sentences


def _continues_list(before: Sequence[Word], after: Sequence[Word]) -> bool:
    """Whether a semicolon only parts the items of "kits: Pip, a buck; Rue, a doe", or leads to "so is Rue"."""
    item = {word.key for word in takewhile(lambda word: word.key not in _STOPS, after)}
    verbless = item.isdisjoint(grammar().words["be"] | grammar().words["have"] | {"COLON"})
    if after[0].key in ("so", "as") or (len(item) <= 3 and "too" in item):
        return True
    return verbless and not item.isdisjoint(grammar().words["sex_mark"]) and any(w.key == "COLON" for w in before)


def _words(line: str, tokenizer: Tokenizer) -> Iterator[Word]:
    start = 0
    for piece in _PIECE.finditer(line):
        yield from _tokens(line[start : piece.start()], tokenizer)
        text, start = piece[0], piece.end()
        if len(text) > 2 and text[0] == '"' and text[1:-1].strip(" ,."):
            yield Word(fold(text), text[1:-1].strip(" ,."), quoted=True)
        elif text == "." or (text == "/" and line[start : start + 1].isdigit()):
            yield Word("point", text, spaced=False)
        elif text == "/" and line[: piece.start()].lower().endswith(" w"):
            continue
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
        elif lower in ("'s", "n't", "'re", "'m", "'d", "'ve", "'ll", "-", ".") or (
            lower == "'" and before and before.key[-1:] == "s"
        ):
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
    cased = is_cased(words)
    for at, word in enumerate(words):
        key = word.key
        following = words[at + 1].key if at + 1 < len(words) else ""
        if word.hyphened and following in listed("crossings") and warren.named(key):
            yield from (Word("x", "x"), replace(word, hyphened=False))
        elif word.quoted or key in vocabulary or warren.named(key):
            yield word
        elif (parts := opened_up(key)) and not (cased and at and word.capital and key[0] != "i"):
            yield replace(word, key=parts[0])
            yield from (Word(part, "\u200b", spaced=False) for part in parts[1:])
        elif len(key) > 2 and word.text[-1] in "sS" and _lacks_apostrophe(words[: at + 1], following, warren):
            yield replace(word, key=key[:-1], text=word.text[:-1])
            yield Word("'s", "s", spaced=False)
        else:
            yield word


def opened_up(key: str) -> list[str]:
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
    keys = [word.key for word in words[-LONGEST_NAME:]]
    spans = [" ".join(keys[start:]) for start in range(len(keys))]
    if any(map(warren.named, spans)):
        return False
    kin = (opened_up(following) or [mended(following) or following])[0]
    owns = kin in kin_words() | listed("before_kin")
    if any(warren.named(span[:-1]) for span in spans):
        return owns or not words[-1].capital or following in ("a", "an", "the", "dead")
    owns = (owns and kin not in grammar().words["sex_mark"]) or (following in ("a", "an") and len(words) == 1)
    return owns and not keys[-1].endswith(("ss", "us", "is"))


@cache
def _mendable() -> list[str]:
    grand = {f"grand{word}" for word in kin_words()}
    return sorted(word for word in kin_words() | grand | listed("mendable") if len(word) > 3)


@lru_cache(maxsize=20_000)
def mended(key: str) -> str:
    """The family word of which this is a slip, if any. A short word can only have two letters swapped."""
    if len(key) < 4 or key in grammar().vocabulary or key in listed("not_slips") or key in STOP_WORDS:
        return ""
    for word, _, _ in process.extract(key, _mendable(), scorer=OSA.distance, score_cutoff=1 + (len(key) > 9)):
        if word[0] == key[0] and (max(len(word), len(key)) > 5 or set(word) == set(key)):
            return word
    return ""


def is_cased(words: Sequence[Word]) -> bool:
    """Whether the writer marks names with capitals."""
    later = [word for word in words[1:] if word.text[0].isalpha() and word.key != "i"]
    if any(word.capital for word in later):
        return any(not word.capital for word in later) or not any(w.key in listed("small_words") for w in later)
    return False

"""Marks every run of words that could be a name, a number or free text, and what it costs to take it so."""

import re
from functools import cache

from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.narration.family.grammar import Chart, Ends, grammar
from gm_assistant.narration.family.nodes import Node
from gm_assistant.narration.family.sentences import LONGEST_NAME, Sentence, is_cased, kin_words, listed, mended
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

_NUMBER = re.compile(r"([0-9]{1,6})(st|nd|rd|th)?")
_INFLECTED = re.compile(r".{2,}[^e]ed|.{2,}[^l]ing|.{4,}[^l]ly|.{4,}ally")
_LONGEST_TEXT = 6


def chart_of(sentence: Sentence, warren: Warren) -> Chart:
    return _Pricer(sentence, warren).chart()


@cache
def _weighty() -> frozenset[str]:
    verbs = (grammar().words[rule] for rule in ("sex_mark", "slay"))
    return (kin_words() - listed("everyday_kin")).union(listed("weighty"), *verbs)


@cache
def _breaks() -> frozenset[str]:
    return listed("breaks") | kin_words() - {"rival", "enemy"}


def _is_wordy(key: str) -> bool:
    return key.isalnum() and key not in ("OPEN", "CLOSE", "COLON")


class _Pricer:
    """Prices every way of taking each word. A known name is free; a new one costs more the less it looks like one."""

    def __init__(self, sentence: Sentence, warren: Warren) -> None:
        self._words = sentence.words
        self._warren = warren
        self._vocabulary = grammar().vocabulary
        self._cased = is_cased(self._words)
        self._known = [self._known_ends(at) for at in range(len(self._words))]

    def chart(self) -> Chart:
        places = range(len(self._words))
        return Chart([*map(self._keys, places), {}], [*map(self._spans, places), {}])

    def _keys(self, at: int) -> dict[str, float]:
        word = self._words[at]
        if word.quoted:
            return {}
        title = not at and word.key in listed("titles") and any(each.capital for each in self._words[1:2])
        proper = self._cased and (at > 0 or title) and word.capital and word.key != "i"
        keys = {word.key: 2.0 if proper else 0.0}
        if word.capital and (self._cased or not at) and (self._known[at] or self._opens_name(at)):
            if word.key in grammar().words["peril"] and not self._follows(at, "the", "a", "an"):
                return {}
            keys[word.key] = 3.0
        elif proper and word.key in listed("also_names") and not self._follows(at, "the", "a", "an", "in", "last"):
            keys[word.key] = 4.0
        following = [each.key for each in self._words[at + 1 : at + 2]]
        if not at and word.key in listed("nouns_as_names") and following in (["is"], ["was"], ["'s"], ["had"]):
            return {}
        if not (proper or self._known[at]) and (meant := mended(word.key)):
            keys[meant] = 2.5
        return keys

    def _opens_name(self, at: int) -> bool:
        """Whether an ordinary first word is a name, as in "Dawn and Rush", or begins one, as in "Sweet Pea"."""
        words, key = self._words, self._words[at].key
        if at or len(words) < 3 or not self._cased:
            return False
        if words[1].key in ("and", ","):
            return key in listed("also_names") and words[2].capital
        nameable = listed("also_names") | listed("kin_titles") | grammar().words["flavour"]
        return (
            key in nameable - grammar().words["when"] - {"poor", "dear", "new"}
            and words[1].capital
            and not self._known[1]
        )

    def _spans(self, at: int) -> dict[str, Ends]:
        word = self._words[at]
        prices = {"NAME": self._names(at), "TEXT": self._texts(at), "ADJECTIVE": self._adjectives(at)}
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
        for end, word in enumerate(self._words[at : at + 2 * LONGEST_NAME], at + 1):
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
        within = any(end > at for start in range(at) if words[start].capital for end in self._known[start])
        prices = {} if within else self._new_names(at)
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
        if (
            first.capital
            and (self._cased or not at)
            and not (first.text.isupper() and first.key in listed("small_words") and not self._cased)
        ):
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
        opener = not at and first.key not in listed("titles") and not self._opens_name(at)
        adverb = first.key.endswith("ly") and _INFLECTED.fullmatch(first.key)
        common = first.key in STOP_WORDS and first.key not in listed("also_names")
        if opener and (adverb or common or first.key in listed("not_names")):
            return {}
        cost = 4.0 if ordinary and opener else 1.0
        prices = {at + 1: cost if not ordinary else cost + 0.5}
        for end, word in enumerate(words[at + 1 : at + LONGEST_NAME], at + 2):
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
        introduced = self._follows(at, "called", "named", "to") or [w.key for w in words[at + 1 : at + 3]] in (
            ["is", "a"],
            ["'s", "a"],
        )
        if self._is_plain(at):
            prices[at + 1] = 3.4 if words[0].capital else 3
        elif introduced and words[at].key not in listed("never_names") | listed("not_names") | kin_words() - listed(
            "nouns_as_names"
        ):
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
        reserved = reserved or bool(_INFLECTED.fullmatch(key))
        return key.isalnum() and not (reserved or key.isdigit() or key in STOP_WORDS or key in listed("not_names"))

    def _adjectives(self, at: int) -> dict[int, float]:
        """A word that the grammar does not know, or a compound such as "one-eared"."""
        prices = {at + 1: 3.2} if self._is_adjective(at) else {}
        end = at + 1
        while end < len(self._words) and self._words[end].hyphened:
            end += 1
        compound = self._words[at:end]
        proper = self._cased and any(word.capital for word in compound)
        if end > at + 1 and not proper and _weighty().isdisjoint({word.key for word in compound} - {"born"}):
            prices[end] = 3.0
        return prices

    def _is_adjective(self, at: int) -> bool:
        word = self._words[at]
        unknown = word.key.isalpha() and word.key not in grammar().words["trait"] | kin_words() | listed("breaks")
        return unknown and word.key not in listed("small_words") | STOP_WORDS and not (self._cased and word.capital)

    def _texts(self, at: int) -> dict[int, float]:
        prices: dict[int, float] = {}
        for end, word in enumerate(self._words[at : at + _LONGEST_TEXT], at + 1):
            if not (_is_wordy(word.key) or (word.key == "'s" and prices)) or word.key in _breaks():
                break
            if self._known[end - 1] and (word.capital if self._cased else not self._follows(end - 1, "the", "a")):
                break
            if word.key not in ("a", "an", "the", "'s"):
                prices[end] = 0.6 * (end - at)
        return prices

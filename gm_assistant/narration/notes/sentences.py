"""Cutting notes into sentences, and sentences into the words that the model reads."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.sentences import kin_words, listed
from gm_assistant.narration.notes.labels import WORD
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

_MOST_WORDS, _LONGEST_REMARK = 60, 600
_END = re.compile(
    r"(?<!(?<!')\b[bdfkms])(?<!\bcapt)(?<!\bsgt)(?<!\bmr)(?<!\bmrs)"
    r"(?<!\bdr)(?<!\bst)(?<!\bch)(?<!\bdau)(?<!\.\w)[.!?]+[\"')]* +",
    re.I,
)
_PAUSES = (";", "so", "then", "anyway", "okay", "ok", "um", "but", "and", ",")
_RUN_TOGETHER = {"shes": ("she", "'s"), "hes": ("he", "'s"), "theyre": ("they", "'re"), "theyve": ("they", "'ve")}
_FIRST_PERSON = {"i": "{}", "me": "{}", "myself": "{}", "my": "{}'s", "mine": "{}'s", "i'm": "{} is", "i am": "{} is"}
_FIRST_PERSON |= {"i have": "{} has", "i've": "{} has"}
_ONESELF = re.compile(
    rf"\b(?:{'|'.join(sorted(_FIRST_PERSON, key=len, reverse=True))})\b(?!')", re.IGNORECASE | re.ASCII
)
_CHAT_HEADER = re.compile(r"^\[[\d/., -]*\d:\d\d[\d: apm]*\] ?[\w .-]{1,24}: ", re.IGNORECASE)
_WIKI = re.compile(r"'{2,}|\[\[|\]\]|\[(?:citation needed|edit)\]")
_UNASKING = r"((?:^|[.!?] )(?!\W*(?:wh|how|is |are |was |were |do|did|has |have |can |could |would |any))[^.!?]+?)"
# Question marks that ask nothing, and what they stand for.
_RHETORICAL = (
    (re.compile(_UNASKING + r"(?:, (?:right|okay|ok|yeah|you know))\?(?= \w)", re.IGNORECASE), r"\1."),
    (re.compile(_UNASKING + r"\? (?=(?:yeah|yes|yep)\b)", re.IGNORECASE), r"\1. "),
    (re.compile(_UNASKING + r"\? (?=(?!no|maybe|perhaps)\w+(?: \w+)?[.!])", re.IGNORECASE), r"\1: "),
    (re.compile(_UNASKING + r"(\b(?:\w{3,}ed|got|had)\b[^.!?]*)\?[?!]+", re.IGNORECASE), r"\1\2!"),
)
# "She had a son. Pip."
_NAMES_APART = re.compile(
    r"(\b(?:kits?|kids?|bab(?:y|ies)|litter|twins|sons?|daughters?|boys?|girls?|mate)\b[a-z ,']{0,80})\. "
    r"(?=(?!Same|Also|Yes|Yeah|No|Sorry|Okay|Right)"
    r"[A-Z][\w-]+(?: \(\w+\))?(?:(?:,|,? and|,? &) [A-Z][\w-]+(?: \(\w+\))?)*(?:\.|$))"
)
_SUFFIXES = ("II", "III", "IV", "Jr", "Junior")
_BEFORE_A_NAMESAKE = ("Young", "Little")
_AFTER_A_NAMESAKE = (["the", "younger"], ["the", "second"], ["junior"], ["jr"])
_DETERMINERS = ("a", "an", "the", "some")


@dataclass(frozen=True)
class Sentence:
    """A known name is one word, and has its folded form in `known`. `spans` are the words' places in `text`."""

    text: str
    words: tuple[str, ...]
    known: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]
    following: str = ""  # the next sentence of its line

    def quote(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]]

    def word(self, place: int) -> str:
        return self.words[place].lower() if 0 <= place < len(self.words) else ""

    def has(self, *words: str) -> bool:
        return any(word.lower() in words for word in self.words)


def sentences_in(text: str) -> Iterator[str]:
    """Speech without stops is cut at its likeliest pauses."""
    text = _NAMES_APART.sub(r"\1: ", _WIKI.sub("", _CHAT_HEADER.sub("", text)))
    for marks, meant in _RHETORICAL if "?" in text and len(text) < _LONGEST_REMARK else ():
        text = marks.sub(meant, text)
    ends = [found.end() for found in _END.finditer(text)]
    for sentence in (text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True)):
        words, done = list(WORD.finditer(sentence)), 0
        while len(words) - done > _MOST_WORDS:
            late = range(done + _MOST_WORDS // 3, done + _MOST_WORDS)
            pauses = (at for pause in _PAUSES for at in reversed(late) if words[at][0].lower() == pause)
            cut = next(pauses, late[-1])
            yield sentence[words[done].start() : words[cut].start()].strip()
            done = cut
        if words:
            yield sentence[words[done].start() :].strip()


def is_a_question(sentence: str) -> bool:
    return "?" in sentence[-3:]


def names_kin(words: Iterable[str]) -> bool:
    kin = kin_words() - listed("everyday_kin") - listed("small_words")
    return any(len(word) > 2 and word.lower() in kin for word in words)


def may_be_a_name(word: str) -> bool:
    return word.istitle() and word.lower() not in grammar().vocabulary and word.lower() not in common_words()


def retold(text: str, narrator: str) -> str:
    return _ONESELF.sub(lambda found: _FIRST_PERSON[found[0].casefold()].format(narrator), text)


def sentence_of(text: str, warren: Warren, following: str = "") -> Sentence:
    found = list(WORD.finditer(text))
    capitals = any(word[0].istitle() for word in found[1:] if len(word[0]) > 1)
    parts: list[tuple[str, str, tuple[int, int]]] = []
    place = 0
    while place < len(found):
        word, (start, end) = found[place][0], found[place].span()
        length = _name_length(found, place, warren)
        ordinary = word.islower() and (capitals or (bool(parts) and parts[-1][0].lower() in _DETERMINERS))
        after = found[place + max(length, 1) :][:1]
        if word.istitle() and after and after[0][0] in _SUFFIXES and len(warren.named(word)) < 2:
            place, end = place + max(length, 1), after[0].end()
            parts.append((text[start:end], "", (start, end)))
        elif (styled := _styled_length(found, place, warren)) > length:
            place, end = place + styled - 1, found[place + styled - 1].end()
            parts.append((text[start:end], "", (start, end)))
        elif length and not (ordinary and (length == 1 or not capitals)):
            end = found[place + length - 1].end()
            parts.append((text[start:end], fold(text[start:end]), (start, end)))
            place += length - 1
        elif not ordinary and (stem := _owner(word, warren)):
            parts += [(stem, fold(stem), (start, start + len(stem))), ("'s", "", (end, end))]
        else:
            word = word.title() if _is_a_shouted_name(word) else word
            parts += [(each, "", (start, end)) for each in _RUN_TOGETHER.get(word.lower(), (word,))]
        place += 1
    words, known, spans = zip(*parts, strict=True)
    return Sentence(text, words, known, spans, following)


def _styled_length(found: list[re.Match[str]], place: int, warren: Warren) -> int:
    """Of a known name with the words that tell a namesake from it: "Young Ash", "Ash the Younger"."""
    first, *rest = (word[0] for word in found[place : place + 3])
    if place and found[place - 1][0][-1] not in '."' and first in _BEFORE_A_NAMESAKE:
        return 2 * bool(rest and rest[0].istitle() and warren.named(rest[0]))
    styles = (style for style in _AFTER_A_NAMESAKE if [word.lower() for word in rest[: len(style)]] == style)
    return next((1 + len(style) for style in styles if len(warren.named(first)) == 1), 0)


def _is_a_shouted_name(word: str) -> bool:
    return word.isupper() and word.isalpha() and len(word) > 3 and may_be_a_name(word.title())


def _name_length(found: list[re.Match[str]], place: int, warren: Warren) -> int:
    first = fold(found[place][0]).partition(" ")[0]
    longest = min(warren.longest_name(first), len(found) - place) if first and found[place][0][0] != "'" else 0
    stretches = ([word[0] for word in found[place : place + length]] for length in range(longest, 0, -1))
    return next((len(words) for words in stretches if words[-1][0].isalnum() and warren.named(" ".join(words))), 0)


def _owner(word: str, warren: Warren) -> str:
    """The known name in a possessive typed without its apostrophe."""
    stems = (word[: -len(ending)] for ending in ("s", "es") if word.endswith(ending) and word not in _RUN_TOGETHER)
    return next((stem for stem in stems if len(stem) > 2 and warren.named(stem)), "")

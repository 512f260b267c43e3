"""Gives each word of a question a letter for the part that it plays, as intents/family_skimming.yaml sets out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.names import is_slip
from gm_assistant.narration.family.sentences import LONGEST_NAME, kin_words, listed, mended, opened_up
from gm_assistant.narration.family.titles import by_short_name, by_title_alone
from gm_assistant.narration.family.wordings import compiled
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.spelling import common_words
from gm_assistant.warren.graph import Warren

FILE = "family_skimming"
_WORD = re.compile(r"n't|'\w*|[^\W_]+?(?=n't)|[^\W_]+|[,;:.!?()/&—…]|(?<= )-+(?= )")
_MATING = ("mated", "married", "marry", "wed", "paired", "partnered", "dating")


class Mark(NamedTuple):
    letter: str
    text: str


Marks = Sequence[Mark]


def letters_of(marks: Iterable[Mark]) -> str:
    return "".join(mark.letter for mark in marks)


def words_of(marks: Iterable[Mark]) -> str:
    words = " ".join(mark.text if mark.letter != "," else "," for mark in marks)
    return re.sub(r" (?=n't|'|,)|(?<=\bgrand) ", "", re.sub(r"(?:, )+,", ",", words)).strip(" ,")


@cache
def _letters() -> dict[str, str]:
    kin = dict.fromkeys([*kin_words() - listed("everyday_kin"), *_MATING, "friend", "friends", "killer"], "K")
    classes = {word: letter for letter, words in intents(FILE)["classes"].items() for word in words.split()}
    return dict.fromkeys(grammar().words["peril"] - listed("small_words"), "e") | kin | classes


def marked(line: str, warren: Warren) -> list[Mark]:
    for source, replacement in intents(FILE)["paraphrases"]:
        line = compiled(source).sub(replacement, line)
    marks: list[Mark] = []
    for mark in _marks(_WORD.findall(line), warren):
        if mark.text in ("'s", "'") and marks and marks[-1].letter == "N":
            marks[-1] = Mark("S", f"{marks[-1].text}'s")
        else:
            marks.append(mark)
    letters = letters_of(marks)
    return [_in_its_place(mark, letters[:at], letters[at + 1 :]) for at, mark in enumerate(marks)]


def _in_its_place(mark: Mark, before: str, after: str) -> Mark:
    """Some words play more than one part."""
    owns = re.match(r"[.M~ld_]*[Kfmirxzga]", after)
    if mark.text == "her" and not owns:
        return Mark("n", mark.text)
    if mark.text == "does" and re.match(r"[.]*(?:[NSnsp~]|_[.]*[^,]|a|_$)", after):
        return Mark("y", mark.text)
    if mark.text == "'s" and before.endswith("K") and owns:
        return Mark("'", mark.text)
    if mark.letter == "z" and before.endswith(("S", "s")) and not after.startswith("o") and "j" not in before:
        return Mark("?", mark.text)
    if mark.text == "their" and before.count("N") == 2 and "i" in before:
        return Mark("_", mark.text)
    if mark.letter == "e" and not re.search("[_bo][.?]*$", before):
        return Mark("?", mark.text)
    if mark.text == "great" and not re.match("[MK]", after):
        return Mark(".", mark.text)
    if mark.text == "my" and after.startswith("K"):
        return Mark("?", mark.text)
    if mark.letter == "~" and mark.text in ("first", "second", "third", "last") and after.startswith("K"):
        return Mark("M", mark.text)
    return mark


def _marks(words: list[str], warren: Warren) -> Iterator[Mark]:
    while words:
        length, marks = _name(words, warren) or (1, [_mark(word) for word in _respelt(words[0].lower())])
        yield from marks
        words = words[length:]


def _mark(word: str) -> Mark:
    if word in ("&", "/"):
        return Mark("&", "and")
    return Mark("~" if word.isdigit() else _letters().get(word, "?" if word[-1].isalnum() else ","), word)


def _is_a_word(key: str) -> bool:
    return key in _letters() or key in grammar().vocabulary or key in common_words()


def _name(words: Sequence[str], warren: Warren) -> tuple[int, list[Mark]] | None:
    """The name that the words start with, in full, and how many of them it took."""
    first = words[0].lower()
    for length in range(min(LONGEST_NAME, len(words)), 0, -1):
        name = " ".join(words[:length])
        if not (first[0].isalnum() and words[length - 1][0].isalnum()) or (name in _letters() and length == 1):
            continue
        if warren.named(name):
            return length, [Mark("N", name.title() if name.islower() else name)]
        if name[-1] == "s" and warren.named(name[:-1]) and name.lower() not in _letters():
            return length, [Mark("S", f"{name[:-1].title()}'s")]
    titled = first == "the" and len(words) > 1 and _letters().get(words[1].lower(), "?") == "?"
    word = words[titled].lower()
    for key, letter, ending in [(word, "N", ""), *[(word[:-1], "S", "'s")] * word.endswith("s")]:
        unusual = not (_is_a_word(word) or _is_a_word(key) or _respelt(word) != [word])
        rabbits = by_title_alone(key, warren) if titled else by_short_name(key, warren) if unusual else ()
        if len(rabbits) == 1:
            return 1 + titled, [Mark(letter, warren.name(rabbits[0]) + ending)]
    return None


@lru_cache(maxsize=20_000)
def _respelt(key: str) -> list[str]:
    if key in _letters():
        return [key]
    if key.endswith("ys") and f"{key[:-2]}ies" in _letters():
        return [f"{key[:-2]}ies"]
    if short := intents("family_tidying")["spellings"].get(key):
        return [short]
    if (parts := opened_up(key)) or _is_a_word(key) or not key.isalpha():
        return parts or [key]
    tries = (re.sub(r"(\w)\1{2,}", r"\1", key), mended(key))
    meant = next((each for each in tries if each in _letters() or opened_up(each)), "")
    meant = meant or next((word for word in _letters() if is_slip(key, word)), key)
    return opened_up(meant) or [meant]

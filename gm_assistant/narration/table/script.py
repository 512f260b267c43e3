"""A line in the plain form that intents/table.yaml is written for: "Wick, um, the the fox" is "PC0 , the fox"."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, phrasing, spelt_out, words
from gm_assistant.narration.names import closest_name, short_forms
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.spelling import common_words, mended
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold, straighten

LONGEST_SCRIPT = 800  # characters
_TOKEN = re.compile(r'"[^"]*"?|[^\W_]+(?:\'[^\W_]+)*|\.{2,}|[.!?;]+|--|(?<!\w)-|[,:()\[\]=+&…—]')
_MARKS = {"+": "plus", "&": "and", "[": "(", "]": ")", "…": ",", "—": "-", "--": "-", "=": "is"}
_LOOK_AHEAD = 24  # characters
_LONGEST_NAME, _SHORTEST_MISSPELT = 3, 4  # words, and letters


@cache
def _expanded(key: str) -> str:
    either = "|".join(intents("table")["patterns"][key])
    return re.sub(r"@([a-z_]+)", lambda name: f"(?:{_expanded(name[1])})", spelt_out(either))


@cache
def pattern(key: str) -> re.Pattern[str]:
    """An entry of intents/table.yaml, which matches whole words."""
    return re.compile(rf"(?<!\S)(?:{_expanded(key)})(?!\S)")


@cache
def typed(key: str) -> re.Pattern[str]:
    """An entry that is matched in the line as it was typed, in any case."""
    return re.compile(phrasing("table", "writing", key).pattern.removesuffix(r"\b"), re.IGNORECASE)


def has(key: str, text: str) -> bool:
    return bool(pattern(key).search(text))


class Word(NamedTuple):
    text: str
    start: int  # in the line
    end: int


@dataclass(frozen=True)
class Part(Extent):
    """Some of a script, counted in the script's characters."""

    text: str


@dataclass(frozen=True)
class Script:
    words: tuple[Word, ...] = ()
    rabbits: tuple[RabbitId, ...] = ()  # by the numbers of "PC0" and "NPC1"

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def _starts(self) -> list[int]:
        return [found.start() for found in re.finditer(r"\S+", self.text)]

    def in_line(self, start: int, end: int) -> Extent:
        first, last = (self.words[bisect_right(self._starts, at) - 1] for at in (start, max(start, end - 1)))
        return Extent(first.start, last.end)

    def named(self, text: str) -> tuple[RabbitId, ...]:
        """The rabbits in some of it, the players' or not."""
        return tuple(dict.fromkeys(self.rabbits[int(number)] for number in re.findall(r"PC(\d+)", text)))

    def part(self, start: int, end: int) -> Part:
        return Part(start, end, self.text[start:end])

    @cached_property
    def sentences(self) -> tuple[Part, ...]:
        """Each with its closing mark."""
        return tuple(self.part(*found.span()) for found in re.finditer(r"[^.?\s][^.?]*[.?]?", self.text))

    def sentence_at(self, position: int) -> Part:
        return next((one for one in self.sentences if position <= one.end), self.part(position, position))

    def found(self, key: str, within: Extent | None = None) -> Iterator[re.Match[str]]:
        within = within or Extent(0, len(self.text))
        return pattern(key).finditer(self.text, within.start, within.end)


def _is_short_for_is(word: str, after: str) -> bool:
    """As in "the owl's close". Pronouns keep their short forms, which the patterns know."""
    short = word.endswith("'s") and word[:-2].isalpha() and not has("always_short", fold(word))
    return short and bool(pattern("after_is").match(fold(after[:_LOOK_AHEAD])))


def _words(text: str) -> Iterator[Word]:
    for token in _TOKEN.finditer(text):
        said, (start, end) = token[0], token.span()
        if said[0] == '"':
            yield Word("QUOTE", start, end)
            yield from [Word(".", end - 1, end)] * said.rstrip('"').endswith((".", "!", "?"))
        elif _is_short_for_is(said, text[end:]):
            yield from (Word(fold(said[:-2]), start, end - 2), Word("is", end - 2, end))
        elif said[0].isalnum():
            yield from [Word(fold(said).replace(" ", ""), start, end)] * bool(fold(said))
        elif said == "-" and text[end : end + 1].isdigit():
            yield Word("minus", start, end)
        elif said[0] in ".!?;":
            yield Word("," if said.startswith("..") else "?" if "?" in said else ".", start, end)
        else:
            yield Word(_MARKS.get(said, said), start, end)


def _names(context: Context, text: str) -> dict[str, RabbitId]:
    """A player's name stands for their rabbit."""
    table, names = context.table, dict[str, RabbitId]()
    for rabbit in dict.fromkeys([*context.recent, *context.kin.names_in(text), *table.sheets]):
        whole = fold(context.name(rabbit))
        names |= dict.fromkeys([*short_forms(whole), whole], rabbit)
    by_when_they_acted = sorted(table.sheets.values(), key=lambda sheet: sheet.last_acted)
    players = {fold(sheet.player): sheet.rabbit for sheet in by_when_they_acted if not sheet.player.isdigit()}
    return players | names


def _is_a_plain_word(text: str, word: Word, before: str) -> bool:
    """As in "a nettle", "your fern", and the "mark" of a line that has capitals elsewhere."""
    if text[word.start].isupper():
        return False
    return before in words("determiners") - {"that", "no", "of", "this"} or (
        word.text in intents("table")["also_verbs"] and (not text.islower() or before in ("i", "you", "to", "so"))
    )


def _name_at(text: str, said: list[Word], at: int, names: dict[str, RabbitId]) -> tuple[int, RabbitId, bool] | None:
    """How many words it takes, whose it is, and whether it ends in 's."""
    for length in range(min(_LONGEST_NAME, len(said) - at), 0, -1):
        key = " ".join(word.text for word in said[at : at + length])
        if key in names or (key.endswith("s") and key[:-1] in names):
            plain = length == 1 and _is_a_plain_word(text, said[at], said[at - 1].text if at else "")
            return None if plain else (length, names.get(key) or names[key[:-1]], key not in names)
    word = said[at].text
    odd = len(word) >= _SHORTEST_MISSPELT and word.isalpha() and word.islower() and word not in common_words()
    near = closest_name(word, names) if odd else None
    return (1, names[near], False) if near and near[0] == word[0] and mended(word) in (word, near) else None


def _fluent(said: list[Word]) -> list[Word]:
    """Without hesitations, padding and stutters."""
    kept: list[Word] = []
    for word in said:
        before = kept[-1].text if kept else ""
        padding = word.text in words("hesitations") or word.text in intents("table")["padding"]
        if (padding and f"{before} {word.text}" not in intents("table")["no_padding"]) or before == word.text == ",":
            continue
        kept.append(word)
        for length in (1, 2):
            if [one.text for one in kept[-2 * length : -length]] == [one.text for one in kept[-length:]]:
                del kept[-length:]
    return kept


def script_of(context: Context, line: str) -> Script:
    """It is empty away from a table, for a command, and for a line too long to have been said there."""
    if context.table.mode != "table" or len(line) > LONGEST_SCRIPT or line.startswith("/"):
        return Script()
    text = straighten(line)
    said, names = list(_words(text)), _names(context, text)
    rabbits = tuple(dict.fromkeys(names.values()))
    script: list[Word] = []
    at = 0
    while at < len(said):
        if name := _name_at(text, said, at, names):
            length, rabbit, possessive = name
            start, end = said[at].start, said[at + length - 1].end
            sort = "PC" if rabbit in context.table.sheets else "NPC"
            script += [Word(f"{sort}{rabbits.index(rabbit)}", start, end), *[Word("s", end - 1, end)] * possessive]
        else:
            script.append(said[at]._replace(text=intents("table")["heard_as"].get(said[at].text, said[at].text)))
        at += name[0] if name else 1
    return Script(tuple(_fluent(script)), rabbits)

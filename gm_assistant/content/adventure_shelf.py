"""The adventures in a library. Ours are long, so only their headings are read until one is played."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

import msgspec

from gm_assistant.content.adventure import Adventure, Heading
from gm_assistant.content.filling import touches_on
from gm_assistant.content.parsing import load, parse
from gm_assistant.errors import GmAssistantError
from gm_assistant.text import capitalised, fold

FOLDER = "packs/adventures/"
Swaps = tuple[tuple[str, str], ...]
_END_OF_HEADING = "\n  cast:"
# The keys whose values are ids, which no retelling may touch. Those of the second sort may also hold prose.
_IDS = ("id", "to", "when", "needs", "sets", "folk", "same_as", "retold", "title", "press", "kin", "move", "result")
_IDS_OR_MORE = ("by", "who", "sort", "clue", "clues", "ask", "favour", "grudge", "joins", "leaves")


@lru_cache(maxsize=8)
def retold(adventure_text: str, name: str, setting: str, fitted: Swaps = ()) -> Adventure | None:
    """As it is played in that setting, or with the words that have been `fitted` to it."""
    adventure = parse(adventure_text, name).adventure
    words = dict(fitted) or (adventure.retold.get(setting) if adventure else None)
    if adventure is None or not words:
        return adventure
    swaps = {**{capitalised(old): capitalised(new) for old, new in words.items()}, **words}
    olds = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w{{-])(?:([Aa])n? )??({olds})(?![\w-])")

    def swap(found: re.Match[str]) -> str:
        new = swaps[found[2]]
        return f"{found[1]}{'n' * (new[:1].lower() in 'aeiou')} {new}" if found[1] else new

    def swapped(value: Any, key: str = "") -> Any:
        if key in _IDS:
            return value
        if isinstance(value, dict):
            return {inner: swapped(each, inner) for inner, each in value.items()}
        if isinstance(value, list | tuple):
            return [swapped(each, key) for each in value]
        kept = not isinstance(value, str) or (key in _IDS_OR_MORE and " " not in value)
        return value if kept else pattern.sub(swap, value)

    try:
        return msgspec.convert({**swapped(msgspec.to_builtins(adventure)), "setting": setting}, Adventure)
    except msgspec.ValidationError as error:
        raise GmAssistantError(f"{name}, as retold in {setting}: {error}") from error


def is_wanted(title: str) -> bool:
    """Whether a chapter may draw it. GM_ASSISTANT_ADVENTURES can name the only ones that may, or say "none"."""
    named = os.environ.get("GM_ASSISTANT_ADVENTURES")
    return not named or fold(title) in map(fold, named.split(";"))


@lru_cache(maxsize=64)
def _heading_of(text: str) -> Heading:
    return msgspec.convert(load(text.partition(_END_OF_HEADING)[0])["adventure"], Heading)


class Shelf:
    """A later file replaces an earlier one with the same title."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self._files = files

    @cached_property
    def _entries(self) -> dict[str, tuple[Heading, str]]:
        entries = {}
        for name, text in self._files.items():
            with suppress(GmAssistantError, msgspec.ValidationError):  # a campaign's copy may be older than the schema
                if heading := _heading_of(text) if name.startswith(FOLDER) else parse(text, name).adventure:
                    entries[fold(heading.title)] = heading, name
        return entries

    @property
    def headings(self) -> list[Heading]:
        return [heading for heading, _ in self._entries.values()]

    def suited_to(self, setting: str) -> list[Heading]:
        return [heading for heading in self.headings if fold(setting) in map(fold, heading.settings)]

    def touches_on(self, title: str, topics: tuple[str, ...]) -> bool:
        """Whether any word of it does."""
        return bool(topics) and touches_on(self._files[self._entries[fold(title)][1]], topics)

    def adventure(self, title: str, setting: str = "", fitted: Swaps = ()) -> Adventure | None:
        """By default, as it is played in its own setting."""
        if (entry := self._entries.get(fold(title))) is None:
            return None
        heading, name = entry
        telling = next((one for one in heading.settings if fold(one) == fold(setting)), heading.setting)
        with suppress(GmAssistantError):
            return retold(self._files[name], name, setting if fitted else telling, fitted)
        return None

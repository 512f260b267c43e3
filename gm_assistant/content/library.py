"""Reading content files: our own, and any that the user has added."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import cast

import msgspec
import yaml
from msgspec.structs import replace
from platformdirs import user_config_path

from gm_assistant.content.schema import PATTERNS, Effect, Line, Pack, Setting, Threat, Want, as_line
from gm_assistant.errors import GmAssistantError
from gm_assistant.text import clean, fold

MAX_FILE_BYTES = 1_000_000
FIRST_SETTING = "downland farm"
_OURS = Path(__file__).parent / "packs"
_KEYWORD_KEYS = ("kind", "tags", "fits", "effect", "toll", "finds_by", "after")
_PLAIN_WORDS = {
    "Object missing required field": "Missing the key",
    "Object contains unknown field": "Unknown key",
    "Invalid enum value": "Unknown value",
    "`array`": "a list",
    "`object`": "keys and values",
    "`str`": "text",
    "`null`": "nothing",
}


@dataclass(frozen=True)
class GmCard:
    effect: Effect
    after: tuple[str, ...]
    line: Line


def _node_at(text: str, path: str) -> yaml.Node:
    """As far down a msgspec path ("$.threats[0].steps") as can be followed."""
    node = cast(yaml.Node, yaml.compose(text, _Loader))
    for key, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        if key and isinstance(node, yaml.MappingNode):
            node = next((value for name, value in node.value if name.value == key), node)
        elif index.isdigit() and isinstance(node, yaml.SequenceNode):
            node = node.value[int(index)]
        else:
            break
    return node


def _key_node(node: yaml.Node, key: str) -> yaml.Node:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((name for name, _ in pairs if name.value == key), node)


def _explain(error: msgspec.ValidationError, text: str) -> str:
    cause, _, path = str(error).partition(" - at `")
    path = path.rpartition("$")[2].rstrip("`")
    node = _node_at(text, path)
    if unknown := re.search(r"unknown field `(.*)`", cause):
        node = _key_node(node, unknown[1])
    for pattern, meaning in PATTERNS.items():
        if repr(pattern) in cause:
            cause = f"{repr(node.value) if isinstance(node, yaml.ScalarNode) else 'Something here'} {meaning}"
    for jargon, plain in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, plain)
    return f"line {node.start_mark.line + 1}{f' ({path[1:]})' if path else ''}: {cause}."


class _Loader(yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> object:
        """`kind: Predator` means `kind: predator`."""
        for value in (value for key, value in node.value if key.value in _KEYWORD_KEYS):
            for word in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if isinstance(word, yaml.ScalarNode):
                    word.value = word.value.lower()
        return super().construct_mapping(node, deep)


def read_pack(path: Path) -> Pack:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise GmAssistantError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes.")
        text = path.read_text(encoding="utf-8-sig")
        return msgspec.convert(yaml.load(text, _Loader) or {}, Pack)
    except msgspec.ValidationError as error:
        mistake = _explain(error, text)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        mistake = f"line {mark.line + 1 if mark else 1}: {error.problem}. Text with {{, : or # in it needs quotes."
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        mistake = f"cannot be read as UTF-8 YAML: {error}"
    raise GmAssistantError(clean(f"{path}, {mistake}"))


def _with_known_tables(pack: Pack, path: Path) -> Pack:
    known = {name for ours in _OURS.glob("tables/*.yaml") for name in read_pack(ours).tables} if pack.tables else set()
    if unknown := [name for name in pack.tables if name not in known]:
        line = _key_node(_node_at(path.read_text(encoding="utf-8-sig"), ".tables"), unknown[0]).start_mark.line + 1
        raise GmAssistantError(clean(f"{path}, line {line} (tables): There is no table called {unknown[0]}."))
    return pack


class Library:
    """Each kind of content is read when first wanted. The user's comes last, and replaces ours of the same name."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def _added(self) -> list[Pack | GmAssistantError]:
        added: list[Pack | GmAssistantError] = []
        for path in sorted(path for path in self.folder.glob("*") if path.suffix.lower() in (".yaml", ".yml")):
            try:
                added.append(_with_known_tables(read_pack(path), path))
            except GmAssistantError as mistake:
                added.append(mistake)
        return added

    @property
    def mistakes(self) -> list[str]:
        """One for each of the user's files that had to be left out."""
        return [str(added) for added in self._added if isinstance(added, GmAssistantError)]

    def _packs(self, ours: str) -> Iterator[Pack]:
        yield from map(read_pack, sorted(_OURS.glob(ours)))
        yield from (added for added in self._added if isinstance(added, Pack))

    @cached_property
    def settings(self) -> dict[str, Setting]:
        return {fold(setting.name): setting for pack in self._packs("settings/*.yaml") for setting in pack.settings}

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return {fold(threat.name): threat for pack in self._packs("threats/*.yaml") for threat in pack.threats}

    @cached_property
    def predators(self) -> frozenset[str]:
        """The animals that kill rabbits, folded and singular."""
        hunting = (threat for threat in self.threats.values() if threat.kind == "predator")
        names = [name for threat in hunting for name in (threat.name, *threat.also)]
        names += (name for pack in self._packs("creatures.yaml") for name in pack.predators)
        return frozenset(map(fold, names)) - {""}

    @cached_property
    def animals(self) -> frozenset[str]:
        """Every animal but the rabbit, folded and singular."""
        others = {fold(name) for pack in self._packs("creatures.yaml") for name in pack.creatures}
        return self.predators | (others - {""})

    @cached_property
    def wants(self) -> list[Want]:
        return [want for pack in self._packs("wants.yaml") for want in pack.wants]

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys(clean(name) for pack in self._packs("names.yaml") for name in pack.names))

    @cached_property
    def moves(self) -> list[GmCard]:
        return [
            GmCard(
                group.effect, group.after, replace(line, fits=group.fits + line.fits, topics=group.topics + line.topics)
            )
            for pack in self._packs("moves/*.yaml")
            for group in pack.moves
            for line in map(as_line, group.lines)
        ]

    @cached_property
    def tables(self) -> dict[str, list[Line]]:
        tables: dict[str, list[Line]] = {}
        for pack in self._packs("tables/*.yaml"):
            for name, lines in pack.tables.items():
                tables.setdefault(name, []).extend(map(as_line, lines))
        return tables

    @cached_property
    def topics(self) -> set[str]:
        """All that can be kept out of a game."""
        wants = (*self.wants, *(want for setting in self.settings.values() for want in setting.wants))
        tagged: tuple[Threat | Want | Line, ...] = (*self.threats.values(), *wants, *(card.line for card in self.moves))
        return {topic for each in tagged for topic in each.topics}

    def setting(self, name: str) -> Setting:
        """A campaign outlives the file that its setting came from."""
        return self.settings.get(fold(name)) or self.settings[FIRST_SETTING]


@cache
def _library_in(chosen_folder: str | None) -> Library:
    return Library(Path(chosen_folder or user_config_path("gm-assistant", appauthor=False) / "content"))


def read_again() -> None:
    _library_in.cache_clear()


def library() -> Library:
    return _library_in(os.environ.get("GM_ASSISTANT_CONTENT"))

"""Reading one content file, and explaining its mistakes."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import msgspec
import yaml

from gm_assistant.content import adventure, schema
from gm_assistant.content.pack import Pack
from gm_assistant.errors import GmAssistantError
from gm_assistant.text import clean

MAX_FILE_BYTES = 1_000_000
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
    for pattern, meaning in (schema.PATTERNS | adventure.PATTERNS).items():
        if repr(pattern) in cause:
            cause = f"{repr(node.value) if isinstance(node, yaml.ScalarNode) else 'Something here'} {meaning}"
    for jargon, plain in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, plain)
    return f"line {node.start_mark.line + 1}{f' ({path[1:]})' if path else ''}: {cause}."


class _Loader(yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> object:
        """`kind: Predator` means `kind: predator`, and an id that happens to be all digits is no number."""
        for value in (value for key, value in node.value if key.value == "id" and isinstance(value, yaml.ScalarNode)):
            value.tag = "tag:yaml.org,2002:str"
        for value in (value for key, value in node.value if key.value in _KEYWORD_KEYS):
            for word in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if isinstance(word, yaml.ScalarNode):
                    word.value = word.value.lower()
        return super().construct_mapping(node, deep)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise GmAssistantError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes.")
        return path.read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise GmAssistantError(clean(f"{path}, cannot be read as UTF-8 YAML: {error}")) from error


def load(text: str) -> Any:
    return yaml.load(text, _Loader) or {}


@lru_cache(maxsize=256)
def _pack_in(text: str) -> Pack:
    return msgspec.convert(load(text), Pack)


def parse(text: str, path: Path | str) -> Pack:
    try:
        return _pack_in(text)
    except msgspec.ValidationError as error:
        mistake = _explain(error, text)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        mistake = f"line {mark.line + 1 if mark else 1}: {error.problem}. Text with {{, : or # in it needs quotes."
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        mistake = f"cannot be read as UTF-8 YAML: {error}"
    raise GmAssistantError(clean(f"{path}, {mistake}"))


def read_pack(path: Path) -> Pack:
    return parse(read_text(path), path)


def line_of_table(text: str, name: str) -> int:
    return _key_node(_node_at(text, ".tables"), name).start_mark.line + 1

"""The kind of a noun that no content lists, by what it means: a gazebo is a sort of building."""

from functools import cache
from pathlib import Path

from gm_assistant.content.nouns import core_of
from gm_assistant.narration.lexicon import stem

LISTING = Path(__file__).with_suffix(".txt")


@cache
def _kinds() -> dict[str, str]:
    lines = (line.partition(": ") for line in LISTING.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {noun: kind for kind, _, nouns in lines for noun in nouns.split()}


def kind_by_meaning(name: str) -> str:
    head = "".join(core_of(name)[-1:])
    return _kinds().get(head) or _kinds().get(stem(head), "")

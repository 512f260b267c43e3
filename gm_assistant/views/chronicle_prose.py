"""Telling the story in a turn from the talk about the game that came with it."""

import re
from collections.abc import Sequence

from gm_assistant.rules import lineage
from gm_assistant.rules.base import Event
from gm_assistant.warren import events as warren

_SENTENCE = re.compile(r'(?:"[^"]*?[^".!?]"|"[^"]*(?=[.!?]")|[^.!?])+[.!?]*[")]*\s*')
_TRIMMINGS = re.compile(
    r"""^Chapter\ \d+(?::[^.!?]*)?[.!?]\s*
    | (?:^|(?<=[.!?]\ ))(?:A\ thread|Still\ open|Ideas):.*
    | \s*\([^()]*(?:[+-]\d|\d\ of\ \d|\d/\d|/[a-z]|thread)[^()]*\)
    """,
    re.VERBOSE,
)
_OF_THE_GAME = re.compile(
    r"""(?:^|[:,;]\ (?:or\ )?)(?:[Ss]ay|[Aa]sk|[Tt]ype|[Tt]ry)\ "[a-z]
    | (?:^|\ )/[a-z] | [+-]\d\ (?:forward|to\ ) | \bPanic\ \d
    | (?:^A|\bis\ a)\ thread\b(?!\ of) | ^What\ do\ you\ do\?
    """,
    re.VERBOSE,
)
_WHOLE_SENTENCE = re.compile(r"\b(?:i|we|my|our)\b|[\"“]|[.!]$", re.IGNORECASE)
_LONGEST_COMMAND = 5  # words
_HAPPENINGS = (
    *(lineage.LitterBorn, lineage.LittermatesFound, lineage.Died, lineage.Mated, lineage.Bonded, lineage.Conceived),
    *(warren.TieMade, warren.TieEnded, warren.ParentSet, warren.JoinedWarren, warren.LeftWarren),
)
_MENDINGS = (warren.RabbitRemoved, warren.ParentUnset, warren.LitterUnset, warren.DeathUnset)


def without_game_talk(told: str) -> str:
    """The GM's words, less any heading, tally, or advice on what to type."""
    trimmed = _TRIMMINGS.sub("", told)
    return _SENTENCE.sub(lambda found: "" if _OF_THE_GAME.search(found[0]) else found[0], trimmed).strip()


def is_clipped(line: str) -> bool:
    """Typed as a command is, and no sentence of a story: "x peg", "go to orchard"."""
    return len(line.split()) <= _LONGEST_COMMAND and not line[:1].isupper() and not _WHOLE_SENTENCE.search(line)


def is_idle(line: str) -> bool:
    """Of a line that came to nothing: it was only for the GM's ear."""
    return is_clipped(line) or (line.endswith("?") and '"' not in line)


def is_news_of_the_family(events: Sequence[Event]) -> bool:
    """Rather than a putting right of the records."""
    mended = any(isinstance(event, _MENDINGS) or getattr(event, "mistaken", False) for event in events)
    return not mended and any(isinstance(event, _HAPPENINGS) for event in events)

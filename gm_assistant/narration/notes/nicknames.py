"""Nicknames that the words give away, which the model may miss. Each would then become a second rabbit."""

import re
from collections.abc import Mapping

from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import Who

_HINT = re.compile(
    r"\b(?:call(?:s|ed|ing)?|say|aka|a\.k\.a|alias|nick\w+|known as|go(?:es)? by|short|friends|hereafter|answers to"
    r"|from (?:here|now) on|i mean|or just)\b|[(\"=]|, or [A-Z]",
    re.IGNORECASE,
)
_ADOPTED = re.compile(
    r"\b(?:answers to|goes by|nicknamed|call(?:s|ed|ing) (?:him|her)self)(?: the(?: name(?: of)?)?)? \"?([A-Z]\w+)"
    r"|\b(?:is|as|be|'s) \"?([A-Z]\w+)\"? from (?:here|now|then|this day) on"
)
_ENDEARING = re.compile(r"(?:y|ie|i|s|z|o)$")


def _is_short_for(short: str, name: str) -> bool:
    """Cort for Cortado, Goldie for Marigold and Aggie for Agnes."""
    stem = re.sub(r"(.)\1$", r"\1", _ENDEARING.sub("", short))
    return (
        short != name and (name.startswith(stem) if len(stem) < 4 else stem in name) and len(stem) > 1 + (stem == short)
    )


def nicknames(sentence: Sentence, rabbits: Mapping[Who, str]) -> dict[int, Who]:
    """The place of each new word that is short for one of these rabbits' names, and whose it is."""
    found: dict[int, Who] = {}
    for place, word in enumerate(sentence.words if _HINT.search(sentence.text) else ()):
        if place and word.istitle() and word.isalpha() and not sentence.known[place]:
            owners = [who for who, name in rabbits.items() if _is_short_for(word.lower(), name.lower())]
            found |= {place: owners[0]} if len(owners) == 1 else {}
    return found


def adopted_names(sentence: Sentence) -> list[int]:
    """The place of each new word that somebody is said to go by."""
    starts = {found.start(found.lastindex or 0) for found in _ADOPTED.finditer(sentence.text)}
    return [place for place, span in enumerate(sentence.spans) if span[0] in starts and not sentence.known[place]]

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

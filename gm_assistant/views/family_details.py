"""A rabbit's details in words: its birth, looks, rank, player, home and notes."""

import re

from gm_assistant.rules.base import RabbitId
from gm_assistant.views.family import label
from gm_assistant.warren import details
from gm_assistant.warren.graph import Warren

_HAS_PREPOSITION = re.compile(
    r"(?:in|on|at|during|before|after|about|around|between|last|this|under|near|abt|bef|aft|bet)\b|.*\bago$",
    re.IGNORECASE,
)
_A_DAY = re.compile(r"\d{1,2}(?:st|nd|rd|th)?\b.+|\d{4}-\d\d-\d\d|[a-z]+\.? \d{1,2}(?:st|nd|rd|th)?\b.*", re.IGNORECASE)


def when(date: str) -> str:
    """To follow "born" or "died"."""
    return date if _HAS_PREPOSITION.match(date) else f"{'on' if _A_DAY.fullmatch(date) else 'in'} {date}"


def detail_sentence(warren: Warren, rabbit: RabbitId, topic: str, text: str) -> str:
    """Without its full stop."""
    name, text = label(warren, rabbit), text.rstrip(".")
    if not text:
        return f"{name}'s {'birth date' if topic == details.BORN else topic} is struck from the records"
    return {
        details.BORN: f"{name} was born {when(text)}",
        details.BIRTHPLACE: f"{name} was born at {text}",
        details.DEATH_DATE: f"{name} died {when(text)}",
        details.PLACE_OF_DEATH: f"{name} died at {text}",
        details.LOOKS: f"{name}'s looks: {text}",
        details.RANK: f"{name}'s rank: {text}",
        details.PLAYER: f"{name} is played by {text}",
        details.HOME: f"{name} is from {text}",
    }.get(topic, f"Note on {name}: {text}")

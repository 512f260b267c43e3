"""A rabbit's details in words: its birth, looks, rank, player, home and notes."""

import re

from gm_assistant.rules.base import RabbitId
from gm_assistant.views.family import fate, label
from gm_assistant.warren import details
from gm_assistant.warren.graph import Warren

_HAS_PREPOSITION = re.compile(
    r"(?:in|on|at|during|before|after|about|around|between|last|this|under|near|abt|bef|aft|bet)\b|.*\bago$",
    re.IGNORECASE,
)
_MISSING = {details.BORN: "birth date", details.NOTE: "notes", details.ALIAS: "other name"}
_A_DAY = re.compile(r"\d{1,2}(?:st|nd|rd|th)?\b.+|\d{4}-\d\d-\d\d|[a-z]+\.? \d{1,2}(?:st|nd|rd|th)?\b.*", re.IGNORECASE)


def when(date: str) -> str:
    """To follow "born" or "died"."""
    return date if _HAS_PREPOSITION.match(date) else f"{'on' if _A_DAY.fullmatch(date) else 'in'} {date}"


def detail_sentence(warren: Warren, rabbit: RabbitId, topic: str, text: str) -> str:
    """Without its full stop."""
    name, text = label(warren, rabbit), text.rstrip(".")
    if not text:
        return f"{name}'s {_MISSING.get(topic, topic)}: struck from the records"
    return {
        details.BORN: f"{name} was born {when(text)}",
        details.BIRTHPLACE: f"{name} was born at {text}",
        details.DEATH_DATE: f"{name} died {when(text)}",
        details.PLACE_OF_DEATH: f"{name} died at {text}",
        details.LOOKS: f"{name}'s looks: {text}",
        details.RANK: f"{name}'s rank: {text}",
        details.PLAYER: f"{name} is played by {text}",
        details.HOME: f"{name} is from {text}",
        details.ALIAS: f"{name} is also called {text}",
    }.get(topic, f"Note on {name}: {text}")


def detail_answer(warren: Warren, rabbit: RabbitId, topic: str, text: str) -> str:
    name, life = label(warren, rabbit), warren.life(rabbit)
    if text:
        return " ".join(f"{detail_sentence(warren, rabbit, topic, line)}." for line in text.splitlines())
    if topic in (details.DEATH_DATE, details.PLACE_OF_DEATH):
        dated = life.died is None or (topic == details.DEATH_DATE and warren.chapter > 1)
        return f"{name} {fate(warren, rabbit)}." + " The records say no more." * (not dated)
    if topic == details.BORN and warren.chapter > 1 and warren.litter(rabbit):
        return f"{name} was born in chapter {life.entered}."
    if topic == details.BORN:
        mates = (mate for mate in warren.littermates(rabbit) if details.detail(warren, mate, topic))
        if mate := next(mates, None):
            return f"{name} was born with {label(warren, mate)}, {when(details.detail(warren, mate, topic))}."
    if topic == details.HOME and life.arrived:
        return f"{name} came from outside the warren."
    return f"The records give no {_MISSING.get(topic, topic)} for {name}."

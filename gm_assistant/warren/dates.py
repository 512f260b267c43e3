"""Dates are kept as people give them. Those that name a year can also be put in order."""

import re
from calendar import monthrange
from datetime import date
from functools import lru_cache

from gm_assistant.text import fold

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
SEASONS = {"spring": (3, 5), "summer": (6, 8), "autumn": (9, 11), "fall": (9, 11), "winter": (12, 2)}
_MONTH_NUMBERS = {name: at for at, month in enumerate(MONTHS, 1) for name in (month.lower(), month[:3].lower())}
_MONTH_NUMBERS["sept"] = 9
_ISO = re.compile(r"([0-9]{4}) ([0-9]{1,2}) ([0-9]{1,2})")
_DAY = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)?")
_YEAR = re.compile(r"[0-9]{3,4}")
_SMALL_WORDS = frozenset({"the", "of", "in", "on", "early", "late", "mid"})


def month_of(word: str) -> int | None:
    return _MONTH_NUMBERS.get(word)


@lru_cache(maxsize=50_000)
def span(text: str) -> tuple[date, date] | None:
    """The first and last day that it could mean. None if that is open, as with "about 1400" or "last spring"."""
    words = [word for word in fold(text).split() if word not in _SMALL_WORDS]
    try:
        if iso := _ISO.fullmatch(" ".join(words)):
            return (day := date(int(iso[1]), int(iso[2]), int(iso[3]))), day
        years = [word for word in words if _YEAR.fullmatch(word)]
        return _within(int(years[0]), [word for word in words if word != years[0]]) if len(years) == 1 else None
    except ValueError:
        return None


def _within(year: int, words: list[str]) -> tuple[date, date] | None:
    months = [month for word in words if (month := month_of(word))]
    days = [int(found[1]) for word in words if (found := _DAY.fullmatch(word))]
    if len(months) == len(days) == 1 and len(words) == 2:
        return (day := date(year, months[0], days[0])), day
    if words == ["winter"]:  # it may be either end of the year
        return date(year - 1, 12, 1), date(year + 1, 2, 28)
    if len(words) > 1 or (words and not months and words[0] not in SEASONS):
        return None
    first, last = (months[0], months[0]) if months else SEASONS[words[0]] if words else (1, 12)
    return date(year, first, 1), date(year, last, monthrange(year, last)[1])


def exact_day(text: str) -> date | None:
    found = span(text)
    return found[0] if found and found[0] == found[1] else None


def spelt(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"

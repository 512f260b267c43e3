"""What the words in one cell mean."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from gm_assistant.rules.lineage import Sex
from gm_assistant.text import fold
from gm_assistant.warren import dates

FORMULA_MARKS = "=+-@＝＋－＠'"
YES = frozenset({"y", "yes", "true", "1", "x", "✓", "✔", "☑", "✅"})
NO = frozenset({"n", "no", "false", "0", "✗", "✘", "❌"})

_SEXES: dict[str, Sex] = {
    **dict.fromkeys(("f", "female", "doe", "d", "girl", "she", "she her", "♀", "w", "fem"), "doe"),
    **dict.fromkeys(("m", "male", "buck", "b", "boy", "he", "he him", "♂"), "buck"),
}
_UNKNOWN = re.compile(
    r"(?:(?:an? |some )?(?:unknown|unnamed|unk|wild|stray|mystery)"
    r"(?: (?:buck|doe|rabbit|father|mother|sire|dam|male|female))?"
    r"|n a|na|nan|none|null|nil|tbd|tba|tbc|not (?:known|recorded|sure)"
    r"|no (?:one|idea|record)|nobody|unsure|unrecorded|dunno|idk|founder|)"
)
_NAMES_AFTER_ALL = ("Nan",)  # a program writes "NaN" or "nan"
DEAD = re.compile(
    r"(?:†|✝|☠|💀|(?:dead|deceased|died|dec|d(?=\.)|rip|passed(?: away)?|stillborn)\b"
    r"|(?=killed|eaten|drowned|slain))[ .,:;(-]*",
    re.IGNORECASE,
)
ALIVE = re.compile(r"(?:still )?(?:alive|living|live|active|well|ok|healthy|alive and well)", re.IGNORECASE)
LEFT = re.compile(r"(?:left|departed|exiled|banished|sold|rehomed)\b", re.IGNORECASE)
_MARK = re.compile(r" ?(?:\(([^()]*)\)|([♀♂†✝]))")
_KNOWN_AS = re.compile(r"(?:a\.?k\.?a\.?|also called|alias) (.+)|\"(.+)\"", re.IGNORECASE)
_BORN = re.compile(r"(?:b\.|born(?: in| on)?) ?(.+)", re.IGNORECASE)
_NUMERIC = re.compile(r"([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{4}|[0-9]{2})(?![0-9])")
_SERIAL = re.compile(r"([2-6][0-9]{4})(?:[.,]0+)?")
_DAY_ZERO = date(1899, 12, 30)  # of a spreadsheet's own count
_LONGEST_DATE = 40


def is_unknown(cell: str) -> bool:
    known = cell in (*YES, *NO, *_SEXES, *_NAMES_AFTER_ALL)
    return bool(_UNKNOWN.fullmatch(fold(cell))) and not DEAD.match(cell) and not known


def sex_in(cell: str) -> Sex | None:
    """Also where it is said twice, as in "Doe (F)"."""
    said = {_SEXES.get(word) for word in re.findall(r"\w+|[♀♂]", cell.lower())}
    return _SEXES.get(fold(cell)) or (said.pop() if len(said) == 1 else None)


def unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it."""
    return cell[1:] if len(cell) > 1 and cell[0] == "'" and cell[1] in FORMULA_MARKS else cell


@dataclass
class Named:
    """A name, and what was written beside it, as in "Pip (buck, dead)"."""

    name: str
    sex: Sex | None = None
    status: str = ""
    born: str = ""
    aliases: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def named_in(cell: str) -> Named:
    """A number in brackets tells namesakes apart, so it stays in the name."""
    named = Named(cell)

    def taken(mark: re.Match[str]) -> str:
        if mark[1] and re.fullmatch(r"[0-9]{1,2}|[IVX]+|(?i:the )?(?i:jr|sr|elder|younger|old|young)\.?", mark[1]):
            return mark[0]
        for words in filter(None, map(str.strip, re.split("[,;]", mark[1] or mark[2] or ""))):
            if sex := sex_in(words):
                named.sex = sex
            elif DEAD.match(words) or LEFT.match(words) or ALIVE.fullmatch(words):
                named.status = words
            elif born := _BORN.fullmatch(words):
                named.born = born[1]
            elif alias := _KNOWN_AS.fullmatch(words):
                named.aliases.append(alias[1] or alias[2])
            else:
                named.remarks.append(words)
        return ""

    named.name = _MARK.sub(taken, cell).strip()
    return named


def day_comes_first(column: Iterable[str]) -> bool | None:
    """In dates such as 01/02/2024. None unless some date shows which, and none shows otherwise."""
    found = [each for each in map(_NUMERIC.match, column) if each]
    orders = {int(each[1]) > 12 for each in found if max(int(each[1]), int(each[2])) > 12}
    dotted = bool(found) and all("." in each[0] for each in found)
    return orders.pop() if len(orders) == 1 else True if dotted and not orders else None


def is_ambiguous(cell: str, day_first: bool | None) -> bool:
    found = _NUMERIC.match(cell)
    return bool(
        found and day_first is None and int(found[1]) != int(found[2]) and max(int(found[1]), int(found[2])) <= 12
    )


def date_in(cell: str, day_first: bool | None) -> str:
    """A whole date is spelt out, as in "3 March 2020". Anything else stays as it was written."""
    from dateutil import parser

    if serial := _SERIAL.fullmatch(cell):
        return dates.spelt(_DAY_ZERO + timedelta(int(serial[1])))
    if day := dates.exact_day(cell):
        return dates.spelt(day)
    if len(cell) <= _LONGEST_DATE and not is_ambiguous(cell, day_first):
        first = bool(day_first and _NUMERIC.match(cell))
        with suppress(ValueError, OverflowError, ArithmeticError):
            # What the cell leaves out is filled from the default, so two defaults agree only on a whole date.
            days = {
                parser.parse(cell, default=datetime(2000 + n, n, n), dayfirst=first, ignoretz=True).date()
                for n in (1, 3)
            }
            if len(days) == 1:
                return dates.spelt(days.pop())
    return cell.removesuffix(".0")

"""Telling several lines from one paragraph that an editor has wrapped, and from a table."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from gm_assistant.secrecy import secret_begins
from gm_assistant.text import clean

if TYPE_CHECKING:
    from gm_assistant.warren.sheets.columns import Row

_NARROWEST_PROSE = 25
_USUAL_MARGIN = 60
_FINISHED = re.compile(r"[.!?…][\"'”’)\]*_]*$")
_STOP = re.compile(r"[.!?…](?!\w)")
_DANGLING = re.compile(r"(?:[,;]|\b(?:the|an?|and|but|or|of|into|towards?|my|your|their|its))$")


def turns_in(text: str) -> list[str]:
    """Each line is a turn, unless it carries on from the line above. A blank line only separates."""
    blocks: list[list[str]] = [[]]
    for line in map(clean, re.split(r"\r\n?|\n", text)):
        if not line or _is_an_order(line):
            blocks.append([])
        if line:
            blocks[-1].append(line)
    return [turn for block in blocks if block for turn in _unwrapped(block)]


def pasted_table(text: str) -> "list[Row] | None":
    """The rows of a table or an outline, which is one turn however long it is."""
    if not re.search(r"[\r\n]", text.strip()):
        return None
    from gm_assistant.warren.sheets.tables import whole_table

    rows = whole_table(text)
    return None if not rows or any(map(_is_an_order, map(clean, text.splitlines()))) else rows


def _is_an_order(line: str) -> bool:
    return line.startswith("/") or secret_begins(line) is not None


def _unwrapped(lines: list[str]) -> list[str]:
    margin = max(map(len, lines))
    secret = secret_begins(lines[0]) is not None
    wide = margin >= _USUAL_MARGIN and (secret or not _is_an_order(lines[0]))
    # An editor breaks a line only when the next word will not fit. The slack is for wrapping by hand or by width.
    full = [len(line) + 1 + len(after.split()[0]) > 0.85 * margin for line, after in pairwise(lines)]
    carried = [False] * len(lines)
    for at in reversed(range(len(full))):
        line, after = lines[at : at + 2]
        punctuated = _STOP.search(after) or carried[at + 1]
        carried[at] = bool(_DANGLING.search(line) or (_breaks_off(line, after) and (punctuated or (wide and full[at]))))
    if all(full) and ((any(carried) and margin >= _NARROWEST_PROSE) or (wide and _stops_only_at_the_end(lines))):
        return [" ".join(lines)]
    turns = lines[:1]
    for at, line in enumerate(lines[1:]):
        # In doubt, it is better to hide a line than to show half of a secret.
        in_secret = secret and len(turns) == 1 and full[at] and len(lines[at]) >= _NARROWEST_PROSE
        if carried[at] or (in_secret and (wide or _breaks_off(lines[at], line))):
            turns[-1] += f" {line}"
        else:
            turns.append(line)
    return turns


def _breaks_off(line: str, after: str) -> bool:
    return not _FINISHED.search(line) and after[0].islower()


def _stops_only_at_the_end(lines: list[str]) -> bool:
    """As prose does, even if every break happens to fall before a capital."""
    *earlier, last = (bool(_FINISHED.search(line)) for line in lines)
    return last and not all(earlier)

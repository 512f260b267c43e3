"""What players say to the program rather than in the story: commands in words, rules questions and corrections."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from gm_assistant.narration.lexicon import intents, phrasing, spelt_out
from gm_assistant.text import fold, straighten

LONGEST_REMARK = 200
_STOPS_IN_AN_OPENING = 3
DENYING = r"(?:\bnot|n't|(?<=\bwas)nt|(?<=\bis)nt|\binstead of|\b(?:rather )?than|\bdid i say)\s"
_DENIED = re.compile(rf"{DENYING}(?:(?!\b(?:but|it|its|that's|i|she|he|sorry|oops)\b)[^,.;!?])*", re.I)


@cache
def _whole_line(section: str, key: str) -> list[re.Pattern[str]]:
    return [re.compile(spelt_out(entry)) for entry in intents("talk")[section][key]]


def _peelings(text: str, before: re.Pattern[str], after: re.Pattern[str]) -> Iterator[str]:
    """The text, and then what is left as each word of padding comes off."""
    while 0 < len(text) <= LONGEST_REMARK:
        yield text
        last = max(after.finditer(text), key=re.Match.end, default=None)
        if last and last.end() == len(text):
            text = text[: last.start()].strip()
        elif first := before.match(text):
            text = text[first.end() :].strip()
        else:
            return


def matches(line: str, section: str, key: str) -> Iterator[re.Match[str]]:
    """Each way in which the whole line is that entry of talk.yaml, with the most padding off first."""
    if len(line) <= LONGEST_REMARK:
        forms = _barest_first(fold(line))
        yield from filter(None, (pattern.fullmatch(form) for pattern in _whole_line(section, key) for form in forms))


@lru_cache(maxsize=64)
def _barest_first(folded: str) -> list[str]:
    return [*_peelings(folded, phrasing("talk", "padding", "opener"), phrasing("talk", "padding", "closer"))][::-1]


def openings(line: str) -> list[str]:
    """The line up to each of its first stops. A rabbit's own words have none."""
    stops = islice(re.finditer(r"[,.;:!] ", line), _STOPS_IN_AN_OPENING)
    return [line[: stop.start()] for stop in stops] if '"' not in straighten(line) else []


def unpadded(words: str, section: str, part: str) -> Iterator[str]:
    """The words, and then ever less of what surrounds the `part` that matters: "a sneak roll", "a sneak", "sneak"."""
    return _peelings(
        fold(words), phrasing("talk", section, f"before_{part}"), phrasing("talk", section, f"after_{part}")
    )


def spoken_command(line: str) -> str | None:
    return next((command for command in intents("talk")["commands"] if any(matches(line, "commands", command))), None)


def objects(line: str) -> bool:
    return bool(phrasing("talk", "padding", "objection").search(fold(line)))


def means_otherwise(line: str) -> bool:
    """It has such words as "I meant" or "make that"."""
    return bool(phrasing("talk", "mending", "meaning").search(fold(line)))


def starred(line: str) -> str:
    """What is put in place of a slip, as in a chat: "*orchard", "5 and 5*"."""
    found = re.fullmatch(r"\*(\w[^*]*)|([^*]*\w)\*", line)
    return found[1] or found[2] if found else ""


def affirmed(words: str) -> str:
    """Without what is denied: "Sneak rather than Bolt", "not the lane but the barn"."""
    return _DENIED.sub(" ", straighten(words))


def denied(words: str) -> str:
    return " ".join(_DENIED.findall(straighten(words)))

"""What a move's words imply: cues for the rules, a stat, a site, a trigger."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from gm_assistant.narration.gazetteer import animal_in
from gm_assistant.narration.lexicon import intents, phrasing, wording
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.rules.dice import STATS, Stat
from gm_assistant.text import fold

_STAT = "|".join(STATS)
_NAMED_STAT = re.compile(
    rf"(?:(?:^|[,.;(+]\s*)(?:with\s|using\s)?({_STAT})\s?(?:$|[,.;)])|\b(?:with|using|on|that's|plus|roll(?:ing)?)\s({_STAT})\b(?!\s\w))",
    re.IGNORECASE,
)
_SITE = re.compile(
    r"\b(?:at|in|into|under|beneath|below|by|beside|behind|through|near|on|surveys?|studies|study|over)\s(.*)"
)
_SITE_END = re.compile(r"\s(?:for|to|and|so|while|until|with|as|before|where)\s.*")
_TRYING = re.compile(r"^(?:(?:try|tries|tried|want|wants|going|gonna|like|will|ll|d|m|am|can|to|then|and)\s)+", re.I)


@cache
def _cue_patterns() -> dict[str, re.Pattern[str]]:
    known = intents("cues")
    patterns = {**{cue: intents("choices")["described"][cue] for cue in known["from_choices"]}, **known["cues"]}
    return {cue: wording(alternatives) for cue, alternatives in patterns.items()}


def cues_in(words: str) -> tuple[str, ...]:
    """In the order in which they are said."""
    text = fold(words)
    found = sorted((hit.start(), cue) for cue, pattern in _cue_patterns().items() if (hit := pattern.search(text)))
    if phrasing("cues", "unless", "come-along").search(text):
        found = [(at, cue) for at, cue in found if cue != "come-along"]
    return (*(cue for _, cue in found), *["beast"] * bool(animal_in(words)))


def stat_in(words: str) -> Stat | None:
    """A stat named as one ("Steady, 2 and 3", "with Strong"), not as an adjective."""
    found = _NAMED_STAT.search(words)
    return next((stat for stat in STATS if found and stat == (found[1] or found[2]).lower()), None)


def site_in(words: str, *, narrated: bool) -> str:
    """Where the digging is: "I dig into the north bank" and the argument "the north bank" both give "north bank"."""
    text = fold(words)
    if found := _SITE.search(text):
        text = found[1]
    elif narrated:
        return ""
    site = [word for word in _SITE_END.sub("", text).split() if word not in {*listed("determiners"), "her"}]
    return "" if site and site[-1] in intents("cues")["no_site"] else " ".join(site[:5])


def trigger_in(words: str, actor: str) -> str:
    """A narrated deed as a trigger: "I try to float on my plank" gives "float on your plank"."""
    deed = re.sub(rf"^(?:{re.escape(actor)}|i|we|you|she|he|let's)\b'?\s?", "", words.strip(), flags=re.IGNORECASE)
    third_person = deed != words.strip() and not re.match(r"(?:i|we|you|let's)\b", words.strip(), re.IGNORECASE)
    if third_person and not _TRYING.match(deed):
        deed = re.sub(r"^(\w+?)(?:(?<=[sxz])es|(?<=[cs]h)es|(?<!s)s)\b", r"\1", deed)
    deed = re.sub(r"^innovates?\b(?:\sby|[:,])?\s?", "", _TRYING.sub("", deed), flags=re.IGNORECASE)
    for mine, yours in (("my|our", "your"), ("myself|herself|himself", "yourself"), ("me|us|I", "you")):
        deed = re.sub(rf"\b(?:{mine})\b", yours, deed)
    return deed.strip(" .,!")


def runs_of(words: Sequence[str], longest: int) -> Iterator[str]:
    """Every stretch of them: the longer first, and then the later."""
    starts = range(len(words) - 1, -1, -1)
    return (" ".join(words[at : at + length]) for length in range(longest, 0, -1) for at in starts)

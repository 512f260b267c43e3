"""The regular expressions in intents/family_*.yaml, compiled when first wanted."""

import re
from functools import cache

from gm_assistant.narration.lexicon import intents

_WHO = r"[^,;:?!]{1,70}?"
_TERM = re.compile(r"\$([a-z]+)")
_ALTERNATIVE = re.compile(r"_\d+$")


@cache
def compiled(source: str, frame: str = "{}") -> re.Pattern[str]:
    """Each line of a long pattern opens with a bar. WHO stands for a few words that pick out rabbits."""
    return re.compile(frame.format(spelt_out(source)), re.IGNORECASE)


def spelt_out(source: str) -> str:
    whole = _TERM.sub(lambda term: spelt_out(intents("family_details")["terms"][term[1]]), source)
    return "(?:{})".format(whole.replace("\n", "").replace("WHO", _WHO))


def pattern(file: str, name: str, frame: str = "{}") -> re.Pattern[str]:
    return compiled(intents(file)["patterns"][name], frame)


def slots(found: re.Match[str] | None) -> dict[str, str]:
    """The named groups that matched. `what_2` is `what`, in another alternative."""
    groups = found.groupdict().items() if found else ()
    return {_ALTERNATIVE.sub("", name): text for name, text in groups if text}

"""Words for the record, out of what frames them: an innovated move's name, stat and outcomes, and an epitaph."""

import re
from itertools import takewhile

from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Choose, Intent, Trouble
from gm_assistant.narration.table.script import typed
from gm_assistant.rules.acts import Question
from gm_assistant.rules.dice import STATS
from gm_assistant.text import listing, straighten

_BANDS = {"strong": "10+", "weak": "7-9", "miss": "a miss"}


def outcomes_in(text: str) -> dict[str, str]:
    """By band, from "On a 10+ it holds. On a 7-9 it slips; miss: you are caught"."""
    text = straighten(text)
    found = sorted((hit.start(), hit.end(), band) for band in _BANDS if (hit := typed(band).search(text)))
    ends = [start for start, _, _ in found[1:]] + [len(text)]
    parts = {band: text[start:end].replace(";", ",") for (_, start, band), end in zip(found, ends, strict=False)}
    return {band: re.sub(r"^[\s,:.=>-]+|(?:[\s,.]|\b(?:and|but))+$", "", part) for band, part in parts.items()}


def outcomes(context: Context, question: Question, text: str) -> Intent | None:
    """They may come a line at a time."""
    since = takewhile(lambda earlier: earlier.position > question.turn, context.past())
    written = {band: part for earlier in reversed(list(since)) for band, part in outcomes_in(earlier.line).items()}
    if not (told := outcomes_in(text)):
        keeps = written and typed("the_usual").search(text)
        return Choose(question, (";".join(written.get(band, "") for band in _BANDS),)) if keeps else None
    written |= told
    if lacking := [name for band, name in _BANDS.items() if band not in written]:
        return Trouble(f'And on {listing(lacking)}? Or say "the usual".', kept=True)
    return Choose(question, (";".join(written[band] for band in _BANDS),))


def epitaph_in(text: str) -> str:
    """That of "We remember him as the one who stayed"."""
    found = typed("an_epitaph").match(straighten(text))
    return (text[found.end() :] if found else "") or text


def named(question: Question, name: str) -> Choose:
    """The stat may follow: "Rafting, and it rolls Steady"."""
    found = typed("its_stat").search(name)
    stat = next((stat for stat in STATS if found and stat in found[0].lower()), "none")
    bare = name[: found.start()].strip(" ,.") if found else ""
    return Choose(question, (bare,), arguments=(stat,)) if bare else Choose(question, (name,))

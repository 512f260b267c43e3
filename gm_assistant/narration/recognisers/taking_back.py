"""Taking words back: earlier lines, or the start of this one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gm_assistant.narration import talk
from gm_assistant.narration.dice import number_of
from gm_assistant.narration.intents import Command, Unsaid
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.readings import Extent

_LONGEST_OPENING = 50  # characters
_MOST_AT_ONCE = 5
_OUTRIGHT = 1.5


def undoing_first(line: Line) -> Iterator[Claim]:
    """ "Undo that, and I hide instead"."""
    opening = line.text[:_LONGEST_OPENING] * line.text[:1].isalnum()  # quoted words are a rabbit's
    for joint in re.finditer(r"(?:[,.;:!]|\s(?:and|then)\b)\s(?=\W*\w)", opening):
        called = re.match(r"(\w+)[.,!]", line.text[joint.end() :])
        to_an_npc = line.context.solo and called and npc_in(line.context, called[1])
        if talk.spoken_command(line.text[: joint.start()]) == "/undo" and not to_an_npc:
            yield Claim((Command("undo"),), Extent(0, joint.end()), 1, "pattern")
            return


def several(line: Line) -> Iterator[Claim]:
    """ "Undo the last two". Each is undone as a turn of its own."""
    for found in talk.matches(line.text, "corrections", "several"):
        count = 2 if found["count"] in ("both", "twice") else number_of(found["count"]) or 0
        if 0 < count <= _MOST_AT_ONCE:
            yield replace(line.whole(Command("undo")), rest=f"undo {count - 1}" * (count > 1))


def restoring(line: Line) -> Iterator[Claim]:
    """Straight after an undo, "put it back" is no deed."""
    if line.context.just_undid and phrasing("talk", "mending", "restoring").search(line.folded):
        yield line.whole(Command("redo"))


def _restarted(line: Line) -> Iterator[Claim]:
    """A move, "I mean", and then another."""
    told = [heard.extent for heard in (*line.reading.moves, *line.reading.candidates)]
    for joint in phrasing("talk", "mending", "restarting").finditer(line.text.lower()) if told else ():
        before, after = any(one.start < joint.start() for one in told), any(one.start >= joint.end() for one in told)
        if before and after and not line.is_quoted_at(joint.start()):
            yield Claim((Unsaid(),), Extent(0, joint.end()), _OUTRIGHT, "pattern")


def unsaid(line: Line) -> Iterator[Claim]:
    yield from (claim_on(passage, chance, Unsaid()) for passage, chance in line.unquoted("mend.unsaid"))
    yield from _restarted(line)
    joking = phrasing("talk", "mending", "joking").search(line.folded)
    all_of_it = phrasing("talk", "mending", "all_of_it").search(line.folded)
    told = (joking and joking.start() and line.reading.moves) or (
        all_of_it and all_of_it.start() > _LONGEST_OPENING / 2
    )
    if told and '"' not in line.text:
        yield line.whole(Unsaid(), score=_OUTRIGHT)

"""Taking words back: earlier lines, or the start of this one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gm_assistant.narration import gazetteer, talk
from gm_assistant.narration.context import Context, Earlier
from gm_assistant.narration.dice import number_of
from gm_assistant.narration.intents import Command, Trouble, Unsaid
from gm_assistant.narration.lexicon import phrasing, stem
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.rewrites import moves_in
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.rules.acts import Act
from gm_assistant.rules.lineage import Died
from gm_assistant.text import fold

_LONGEST_OPENING = 50  # characters
_FURTHEST = 20  # lines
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


def _mentions(context: Context, earlier: Earlier, wanted: set[str]) -> int:
    """How many of the words a turn has, in its line or in what it did. One that did something is preferred."""
    acts = [given for given in earlier.inputs if isinstance(given, Act)]
    rabbits = (context.name(act.actor) for act in acts if act.actor and act.actor in context.kin)
    dead = (f"{context.name(one.rabbit)} died dies killed" for one in earlier.events if isinstance(one, Died))
    threat = gazetteer.threat_in(context.scene, earlier.line)
    said = [earlier.line, threat, *rabbits, *dead, *(f"{act.move} {act.subject}" for act in acts)]
    said += ["roll"] * bool(moves_in(context, earlier))
    shared = len(wanted & {stem(word) for word in fold(" ".join(said)).split()})
    return 2 * shared + bool(shared and earlier.events)


def _lines_back_to(line: Line, words: str) -> int:
    """To the latest turn that best fits the words. What "came" began at the first of them."""
    context, names = line.context, [line.context.name(rabbit) for rabbit in line.script.named(words)]
    idle = listed("filler") | listed("determiners") | listed("pronouns")
    wanted = {stem(word) for word in fold(" ".join([words, *names])).split() if word not in idle}
    past = [earlier for earlier in islice(context.past(), _FURTHEST) if earlier.kind != "setup"]
    fits = [_mentions(context, earlier, wanted) for earlier in past]
    best = [at + 1 for at, fit in enumerate(fits) if fit == max(fits) > 0]
    return best[-1 if has("first_coming", words) else 0] if best else 0


def _how_many(line: Line) -> int | None:
    if found := pattern("rewinding").fullmatch(line.script.text):
        return _lines_back_to(line, found["before"])
    counts = (found["count"] for found in talk.matches(line.text, "corrections", "several"))
    return next((number_of(count) or 2 for count in counts), None)


def several(line: Line) -> Iterator[Claim]:
    """ "Undo the last two", "go back to before the fox came". Each line is undone as a turn of its own."""
    count = _how_many(line)
    if count == 0:
        yield line.whole(Trouble(f'None of the last {_FURTHEST} lines is that. Try "rewind three lines".'))
    elif count and count > _FURTHEST:
        yield line.whole(Trouble(f"I rewind up to {_FURTHEST} lines at a time."))
    elif count:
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

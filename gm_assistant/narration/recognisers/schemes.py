"""Ploys against a threat, and attempts on what was come for. Both are known by their meaning."""

import re
from collections.abc import Iterator

from gm_assistant.content.nouns import core_of
from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.intents import MakeMove, Scheme
from gm_assistant.narration.line import MOST_OF_A_KIND, Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings import ALIKE, MUCH_ALIKE, Likeness, saying_in
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal, want_of
from gm_assistant.world.things import Named

_NO_DEEDS = ("speak", "ask", "oracle", "declare", "family", "mend", "command", "go", "wait", "look")
_BARELY, _SURELY = 0.5, 0.87  # scores. A move that is plainly heard outranks either
_SHORTEST_SCHEME = 2  # words
_ANY_ERRAND = "any"


def is_sought(context: Context, named: Named | None, words: str = "") -> bool:
    """Whether it is what the rabbits came for. Given the `words` of a deed, whatever stands in the way counts too."""
    errand, want = context.stage.errand, want_of(context.scene)
    if errand is None or not errand.unfinished:
        return False
    if (outright := gazetteer.says("what_we_came_for", words)) or named is None:
        return outright
    noun, thing = named.said.rpartition(" ")[2], scenery.thing_called(context.scene, named.name)
    if errand.goal != context.stage.place_name:
        return not thing and gazetteer.shares_a_thing(noun, core_of(errand.aim)[-1])
    if words and want and want.things:
        return gazetteer.shares_a_thing(noun, " ".join(want.things))
    if thing and scenery.entry_of(context.scene, thing):
        return gazetteer.shares_a_thing(noun, f"{core_of(errand.aim)[-1]} {core_of(errand.found)[-1]}")
    told = f"{errand.found} {errand.won}" if words else re.split(r"[,.]", errand.found)[0]
    return gazetteer.shares_a_thing(noun, f"{errand.aim} {told}")


def attempt(context: Context, actor: RabbitId | None, words: str) -> MakeMove | None:
    """The move that the want calls for, if it names one and the rabbits are there."""
    want = want_of(context.scene)
    if not (want and want.by and at_the_goal(context.scene)) or context.scene.anyone_held:
        return None
    return MakeMove(act_for(context, Deed(want.by[0], actor, words=words, narrated=True)), words)


def _deeds_like(line: Line, among: str) -> Iterator[tuple[Extent, Likeness]]:
    """Each sentence that tells of doing something, and is more like one of these sayings than like any idle deed."""
    if not (line.context.solo and line.context.stage.place and line.context.table.sheets):
        return
    for sentence in line.sentences[:MOST_OF_A_KIND]:
        extent = Extent(*sentence.span())
        if sentence[0].endswith("?") or '"' in sentence[0] or len(sentence[0].split()) < _SHORTEST_SCHEME:
            continue
        like = saying_in(line, among, extent)
        main = max(line.reading.passages, key=extent.shared_with, default=None)
        doubt = main.chance(*_NO_DEEDS) if main else 0.0
        if like.means and like.cosine >= ALIKE + doubt * (MUCH_ALIKE - ALIKE):
            yield from [(extent, like)] * (like.cosine >= saying_in(line, "deeds", extent).cosine)


def _score(like: Likeness) -> float:
    return _BARELY + (_SURELY - _BARELY) * min(1, (like.cosine - ALIKE) / (MUCH_ALIKE - ALIKE))


def laid(line: Line) -> Iterator[Claim]:
    if found := max(_deeds_like(line, "schemes"), key=lambda each: each[1].cosine, default=None):
        yield Claim((Scheme(found[1].name, line.context.me),), found[0], _score(found[1]), "learned")


def at_the_errand(line: Line) -> Iterator[Claim]:
    """The sayings of this set mean the aim of a want."""
    errand = at_the_goal(line.context.scene)
    for extent, like in _deeds_like(line, "errands") if errand else ():
        words = line.text[extent.start : extent.end]
        if (
            errand
            and like.means in (errand.aim, _ANY_ERRAND)
            and (move := attempt(line.context, line.context.me, words))
        ):
            yield Claim((move,), extent, _score(like), "learned")
            return

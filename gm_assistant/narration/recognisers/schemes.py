"""Ploys against a threat, and attempts on what was come for. Both are known by their meaning."""

import re
from collections.abc import Iterator

from gm_assistant.content.nouns import core_of
from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.intents import Handle, MakeMove, Scheme
from gm_assistant.narration.line import MOST_OF_A_KIND, Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers.colour import saying_about
from gm_assistant.narration.sayings import ALIKE, CLOSE_FITTING, Likeness, saying_in
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal, want_of
from gm_assistant.world.things import Named

_NO_DEEDS = ("speak", "ask", "oracle", "declare", "family", "mend", "command", "go", "wait", "look")
_WORTH_A_ROLL, _BARELY, _OUTRIGHT = 0.35, 0.5, 0.9  # scores
_STEEPNESS = 2.2  # so that only an example almost word for word outranks a move that is plainly heard
_IN_PEACE, _BEYOND_BELIEF = 0.6, 2.0  # doubts
_DOUBT_COSTS = 0.24  # in cosine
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
        return noun in want.things or context.scene.library.nouns.singular(noun) in want.things
    if thing and scenery.entry_of(context.scene, thing):
        return gazetteer.shares_a_thing(noun, f"{core_of(errand.aim)[-1]} {core_of(errand.found)[-1]}")
    told = f"{errand.found} {errand.won}" if words else re.split(r"[,.]", errand.found)[0]
    return gazetteer.shares_a_thing(noun, f"{errand.aim} {told}")


def _doubt(line: Line, sentence: Extent, *, needs_a_reason: bool) -> float:
    """Sayings follow the topic, so without this "smell the muck" would be taken for masking a scent."""
    main, words = max(line.reading.passages, key=sentence.shared_with), line.text[sentence.start : sentence.end]
    if things.has("no_deed", words):
        return _BEYOND_BELIEF
    doubt = main.chance(*_NO_DEEDS)
    if needs_a_reason and not things.has("scheming", words):
        doubt += main.chance("handle", "pay-attention") + _IN_PEACE * (not line.context.stage.threat)
    return min(1.0, doubt)


def _deeds_like(line: Line, among: str) -> Iterator[tuple[Extent, Likeness]]:
    """Each sentence that tells of doing something, and is more like one of these sayings than like any idle deed."""
    context = line.context
    ready = context.solo and context.stage.place and context.table.sheets and line.reading.passages
    for sentence in line.sentences[:MOST_OF_A_KIND] if ready else ():
        extent = Extent(*sentence.span())
        if sentence[0].endswith("?") or '"' in sentence[0] or " " not in sentence[0]:
            continue
        like = saying_in(line, among, extent)
        needed = ALIKE + _DOUBT_COSTS * _doubt(line, extent, needs_a_reason=among == "schemes")
        if like.means and like.cosine >= needed and saying_about(line, extent).cosine < CLOSE_FITTING:
            yield extent, like


def _score(like: Likeness) -> float:
    return _BARELY + (like.cosine - ALIKE) * _STEEPNESS


def laid(line: Line) -> Iterator[Claim]:
    """Whoever has thrown dice means a move."""
    found = max(_deeds_like(line, "schemes"), key=lambda each: each[1].cosine, default=None)
    if found and line.chance("dice") < _BARELY:
        yield Claim((Scheme(found[1].name, line.context.me),), found[0], _score(found[1]), "learned")


def _is_an_attempt(claim: Claim) -> bool:
    return isinstance(claim.intents[0], Handle) and claim.intents[0].sought and claim.score >= _WORTH_A_ROLL


def with_the_attempt(line: Line, claims: list[Claim]) -> list[Claim]:
    """However often a line works at what was come for, that is one move: its own, or the one that the want calls for.

    The sayings of the set "errands" mean the aim of a want.
    """
    context, want = line.context, want_of(line.context.scene)
    if not (want and want.by and at_the_goal(context.scene)) or context.scene.anyone_held:
        return claims
    tries = [(claim.extent, _OUTRIGHT) for claim in claims if _is_an_attempt(claim)]
    tries += ((at, _score(like)) for at, like in _deeds_like(line, "errands") if like.means in (want.aim, _ANY_ERRAND))
    others = [claim for claim in claims if not _is_an_attempt(claim)]
    if not tries or line.reading.decision == "act":
        return others
    extent, score = max(tries, key=lambda each: each[1])
    actor = next((one.actor for claim in claims for one in claim.intents if isinstance(one, Handle)), context.me)
    words = line.text[extent.start : extent.end]
    move = MakeMove(act_for(context, Deed(want.by[0], actor, words=words, narrated=True)), words)
    return [*others, Claim((move,), extent, score, "learned")]

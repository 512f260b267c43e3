"""Ploys against a threat, and attempts on what was come for. Both are known by their meaning."""

import re
from collections.abc import Collection, Iterator

from gm_assistant.content.nouns import core_of
from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.intents import Handle, MakeMove, Scheme
from gm_assistant.narration.line import MOST_OF_A_KIND, Claim, Line
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers.colour import saying_about
from gm_assistant.narration.sayings import CLOSE_FITTING, Likeness, sorted_into
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal, want_of
from gm_assistant.world.things import Named

_NO_DEEDS = ("speak", "ask", "oracle", "declare", "family", "mend", "command", "go", "look")
_FOR_SICKNESS = ("wash", "abstain", "remedy")
_ANY = "any"  # errand
_LOOSELY, _FITTING, _DOUBT_COSTS = 0.23, 0.38, 0.16  # cosines
_IN_PEACE = 0.5  # a doubt
_WORTH_A_ROLL, _BARELY, _A_RUSE, _OUTRIGHT = 0.35, 0.5, 0.7, 0.9  # scores
_STEEPNESS = 2.2  # so that only a very close fit outranks a move that is plainly heard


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


def _deeds(line: Line) -> Iterator[tuple[Extent, Passage]]:
    """Each sentence that may tell of doing something, with its main clause."""
    context = line.context
    ready = context.solo and context.stage.place and context.table.sheets and line.reading.passages
    for sentence in line.sentences[:MOST_OF_A_KIND] if ready else ():
        words, extent = sentence[0], Extent(*sentence.span())
        if " " in words and not (words.endswith("?") or '"' in words or things.has("no_deed", words)):
            yield extent, max(line.reading.passages, key=extent.shared_with)


def _fit(line: Line, among: str, words: Extent, but: Collection[str] = ()) -> Likeness:
    """Unless the words are more like mere colour."""
    like = sorted_into(line, among, words, but)
    return like if saying_about(line, words).cosine < max(CLOSE_FITTING, like.cosine) else Likeness()


def _score(like: Likeness, doubt: float) -> float:
    return _BARELY + (like.cosine - _FITTING - _DOUBT_COSTS * min(1.0, doubt)) * _STEEPNESS


def laid(line: Line) -> Iterator[Claim]:
    """Sayings follow the topic, so a deed with no design in it must fit closely. One with a design need hardly fit."""
    context, stage = line.context, line.context.stage
    healthy = all(threat.kind != "sickness" for threat in stage.threats)
    hunted = stage.threat is not None and bool(context.scene.entry(stage.threat).finds_by)
    unsure = context.solo and line.reading.decision == "ask"  # whether it is a move
    loosely = _LOOSELY if stage.threat or unsure else (_LOOSELY + _FITTING) / 2
    least = _OUTRIGHT if unsure else _A_RUSE if stage.threat else _BARELY
    for extent, main in _deeds(line) if context.solo and line.chance("dice") < _BARELY else ():
        like = _fit(line, "schemes", extent, but=_FOR_SICKNESS * healthy)
        designing, doubt = things.has("scheming", line.text[extent.start : extent.end]), main.chance(*_NO_DEEDS)
        if not designing:
            doubt += main.chance("handle", "pay-attention") / 2 + _IN_PEACE * (not stage.threat)
        score = _score(like, doubt)
        if like.means and (score >= _BARELY or (designing and like.cosine >= loosely and doubt < _BARELY)):
            saying = like.name if score >= _BARELY else "ruse" if hunted else "precaution"
            yield Claim((Scheme(saying, context.me),), extent, max(score, least * designing), "learned")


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
    for extent, main in _deeds(line):
        like = _fit(line, "errands", extent)
        tries += [(extent, _score(like, main.chance(*_NO_DEEDS)))] * (like.means in (want.aim, _ANY))
    tries = [(extent, score) for extent, score in tries if score >= _BARELY]
    others = [claim for claim in claims if not _is_an_attempt(claim)]
    if not tries or line.reading.decision == "act":
        return others
    extent, score = max(tries, key=lambda each: each[1])
    actor = next((one.actor for claim in claims for one in claim.intents if isinstance(one, Handle)), context.me)
    words = line.text[extent.start : extent.end]
    move = MakeMove(act_for(context, Deed(want.by[0], actor, words=words, narrated=True)), words)
    return [*others, Claim((move,), extent, score, "learned")]

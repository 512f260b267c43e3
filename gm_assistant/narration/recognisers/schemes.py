"""Ploys against a threat, and attempts on what was come for. Both are known by their meaning."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.intents import Handle, MakeMove, Scheme
from gm_assistant.narration.labels import FORBIDDEN
from gm_assistant.narration.lexicon import keys_matching
from gm_assistant.narration.line import MOST_OF_A_KIND, Claim, Line
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers.colour import saying_about
from gm_assistant.narration.sayings.likeness import CLOSE_FITTING, FITTING, LOOSE_FITTING, Likeness, sorted_into
from gm_assistant.text import fold, straighten
from gm_assistant.world.errands import at_the_goal, want_of

_NO_DEEDS = ("speak", "ask", "oracle", "declare", "family", "mend", "command", "go", "look")
_FOR_SICKNESS = ("wash", "abstain", "remedy")
_ANY = "any"  # errand
_DOUBT_COSTS = 0.14  # in cosine
_IN_PEACE = 0.5  # a doubt

# Scores.
_WORTH_A_ROLL = 0.35  # the least at which handling what was come for counts as an attempt
_BARELY = 0.5
_A_RUSE = 0.7  # words that show a design
_OUTRIGHT = 0.92
_NO_NEW_MOVE = 1.1  # a design that is named, which outranks Innovate

_STEEPNESS = 2.2  # so that only a very close fit outranks a move that is plainly heard
_UNQUOTED = re.compile(r'"[^"]*"|([^\s".!?][^".!?]*[.!?]*)')


def _deeds(line: Line) -> Iterator[tuple[Extent, str, Passage]]:
    """Each sentence that may tell of doing something, with its words and its main clause."""
    context = line.context
    ready = context.in_a_solo_scene and context.table.sheets and line.reading.passages
    for sentence in islice(_UNQUOTED.finditer(straighten(line.text)), MOST_OF_A_KIND) if ready else ():
        words, extent = sentence[1] or "", Extent(*sentence.span())
        own = len(line.sentences) == 1 or things.has("own_deed", words)
        if own and " " in words.strip() and not (words.endswith("?") or things.has("no_deed", words)):
            yield extent, words, line.main_passage_in(extent)


def _fit(line: Line, among: str, words: Extent, but: Collection[str] = ()) -> Likeness:
    """Unless the words are more like mere colour."""
    like = sorted_into(line, among, words, but)
    return like if saying_about(line, words).cosine < max(CLOSE_FITTING, like.cosine) else Likeness()


def _score(like: Likeness, doubt: float) -> float:
    return _BARELY + (like.cosine - FITTING - _DOUBT_COSTS * min(1.0, doubt)) * _STEEPNESS if like.means else 0.0


def _is_a_usual_move(line: Line) -> bool:
    """A trick as old as rabbits is no new move, and getting ready to creep is not yet creeping."""
    moves = line.reading.moves if line.reading.decision == "act" else ()
    unusual = {"innovate", "relax", *["sneak"] * (not things.has("creeping", line.text))}
    made_up = line.context.table.innovations
    unusual |= {one.slug for one in made_up if not gazetteer.shares_a_thing(line.text, f"{one.name} {one.trigger}")}
    return any(one.move not in unusual and not one.move.startswith(FORBIDDEN) for one in moves)


def _scheme(line: Line, extent: Extent, words: str, main: Passage) -> tuple[str, float]:
    """Its saying and score. Sayings follow the topic, so words that show no design must fit one closely."""
    scene, threat, doubt = line.context.scene, line.context.stage.threat, main.chance(*_NO_DEEDS)
    healthy = all(one.kind != "sickness" for one in scene.stage.threats)
    unmoved = doubt < _BARELY and not _is_a_usual_move(line)
    named = set(keys_matching("things", "designs", fold(words)))
    if unmoved and (named := named - {*_FOR_SICKNESS * healthy}):
        others = {saying.means for saying in scene.library.sayings["schemes"].values()} - named
        if (like := sorted_into(line, "schemes", extent, others)).cosine >= LOOSE_FITTING / 2:
            return like.name, _NO_NEW_MOVE
    like, designing = _fit(line, "schemes", extent, _FOR_SICKNESS * healthy), things.has("scheming", words)
    if not designing:
        return like.name, _score(like, doubt + main.chance("handle", "pay-attention") / 2 + _IN_PEACE * (not threat))
    least = (_OUTRIGHT if line.reading.decision == "ask" else _A_RUSE) * unmoved
    if (score := _score(like, doubt)) >= _BARELY:
        return like.name, max(score, least)
    loosely = like.means and like.cosine >= LOOSE_FITTING and main.chance("handle.give") < _BARELY
    return ("ruse" if scene.entry(threat).finds_by else "precaution", least) if threat and loosely else ("", 0.0)


def laid(line: Line) -> Iterator[Claim]:
    """Whoever has thrown dice means a move."""
    for extent, words, main in _deeds(line) if line.context.solo and line.chance("dice") < _BARELY else ():
        saying, score = _scheme(line, extent, words, main)
        if score >= _BARELY:
            yield Claim((Scheme(saying, line.context.me),), extent, score, "learned")
            return


def _is_an_attempt(claim: Claim) -> bool:
    return isinstance(claim.intents[0], Handle) and claim.intents[0].sought and claim.score >= _WORTH_A_ROLL


def with_the_attempt(line: Line, claims: list[Claim]) -> list[Claim]:
    """However often a line works at what was come for, that is one move: its own, or the one that the want calls for.

    The sayings of the set "errands" mean the aim of a want.
    """
    context, want, nouns = line.context, want_of(line.context.scene), line.context.scene.library.nouns
    if not (want and want.by and at_the_goal(context.scene)) or context.scene.anyone_held:
        return claims
    tries = [(claim.extent, _OUTRIGHT) for claim in claims if _is_an_attempt(claim)]
    for extent, words, main in _deeds(line):
        like, doubt = _fit(line, "errands", extent), main.chance(*_NO_DEEDS)
        at_it = things.has("working", words) and {*map(nouns.singular, fold(words).split())} & {*want.things}
        if at_it and doubt - main.chance("go", "look") < _BARELY:
            tries.append((extent, _OUTRIGHT))
        elif like.means in (want.aim, _ANY):
            tries.append((extent, _score(like, doubt)))
    tries = [(extent, score) for extent, score in tries if score >= _BARELY]
    others = [claim for claim in claims if not _is_an_attempt(claim)]
    if not tries or line.reading.decision == "act":
        return others
    extent, score = max(tries, key=lambda each: each[1])
    actor = next((one.actor for claim in claims for one in claim.intents if isinstance(one, Handle)), context.me)
    words = line.text[extent.start : extent.end]
    slug = "pay-attention" if "pay-attention" in want.by and things.has("studying", words) else want.by[0]
    move = MakeMove(act_for(context, Deed(slug, actor, words=words, narrated=True)), words, preface=f"attempt.{slug}")
    return [*(claim for claim in others if not claim.extent.overlaps(extent)), Claim((move,), extent, score, "learned")]

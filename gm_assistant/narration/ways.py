"""Matching a line to an adventure's ways, clues and topics, by the roots of the words that they share."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from gm_assistant.content.adventure import Way, parts_of
from gm_assistant.content.library import library
from gm_assistant.content.nouns import Nouns
from gm_assistant.narration.lexicon import intents, phrase_finder, stem
from gm_assistant.narration.rulings.grammar import Step, doings_in, has
from gm_assistant.text import fold
from gm_assistant.world.tale import Tale

_MOST_OF_IT = 0.6
_TERSE = 2  # telling words

says = phrase_finder("adventure")


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset(map(stem, intents("adventure")[kind]))


@cache
def _alike(verb: str) -> frozenset[str]:
    groups = (frozenset(map(stem, group)) for group in intents("adventure")["alike"])
    return frozenset().union(*(group for group in groups if verb in group))


@lru_cache(maxsize=2_048)
def roots(text: str) -> tuple[str, ...]:
    """Those of its telling words, in order."""
    idle, said = intents("scene")["idle"], fold(re.sub(r"['’]s\b", "", text)).split()
    stems = (
        word if (before, word) == ("the", "left") else stem(word)
        for before, word in zip(["", *said], said, strict=False)
        if word not in idle
    )
    return tuple(root for root in stems if root not in _listed("unimportant"))


def _as_said(tale: Tale, wording: str) -> str:
    """With the cast's names, but not that of one who stands for another: it would answer a guess."""
    secret = (one.id for one in tale.adventure.cast if one.same_as)
    return tale.phrase(re.sub(rf"\{{(?:{'|'.join(secret) or '(?!)'})[.\w]*\}}", "", wording))


def nouns_of(tale: Tale, way: Way) -> set[str]:
    props = (prop for prop in tale.adventure.things if prop.name in way.things)
    names = [*(name for prop in props for name in (prop.name, *prop.also)), *(tale.member(k).name for k in way.folk)]
    return {root for name in names for root in roots(name)}


@dataclass(frozen=True)
class Heard:
    """A line, as far as it bears on a way."""

    roots: frozenset[str]
    moves: frozenset[str]  # those that the reader hears in it
    working: bool  # it tells of doing something to a thing
    places: frozenset[str]  # the roots of the setting's names, which say nothing of what is done
    choosing: bool  # the ways have just been offered
    props: frozenset[str] = frozenset()  # the things here that it works on, by whatever name
    work: frozenset[str] = frozenset()  # the sorts of work that its grammar shows


def sorts_of_work(steps: Iterable[Step]) -> frozenset[str]:
    """What is done to a crowd of rabbits is a sort by itself."""
    sorts = intents("deeds")["work"]
    kinds = ({"herding"} if has("others", step.thing) else {step.family, step.verb} for step in steps)
    return frozenset(sort for own in kinds for sort in sorts if own & {*sorts[sort]})


@lru_cache(maxsize=256)
def _steps_in(wordings: tuple[str, ...], nouns: Nouns) -> tuple[Step, ...]:
    return tuple(step for one in wordings for doing in doings_in(one, nouns) for step in doing.steps)


def _steps_of(tale: Tale, way: Way) -> tuple[Step, ...]:
    return _steps_in(tuple(map(tale.phrase, (way.do or "", *way.like))), library().nouns)


def _is_like_work(tale: Tale, way: Way, heard: Heard) -> bool:
    """Levering a thing down is as good as kicking it off, and marking it is not."""
    return bool(heard.work & sorts_of_work(_steps_of(tale, way)))


def is_other_work(tale: Tale, way: Way, heard: Heard) -> bool:
    """Going by a thing is no work on it, and stuffing a hole is not digging one."""
    own = sorts_of_work(_steps_of(tale, way))
    return bool(heard.work and own) and own.isdisjoint(heard.work) and way.move != "speak-plainly"


def leaves_out_whom(tale: Tale, way: Way, heard: Heard, steps: Sequence[Step]) -> bool:
    """To wade in is not yet to drag somebody out."""
    whom = [one.name for one in tale.named_in(way.do or "")]
    only_going = (
        bool(steps)
        and sorts_of_work(steps[-1:]) == {"passing"}
        and sorts_of_work(_steps_of(tale, way)[1:2]) - {"passing"}
    )
    meant = any({*roots(name)} & heard.roots for name in whom) or (steps and says("somebody", steps[-1].rest))
    return bool(whom and only_going and not meant and " and " in (way.do or ""))


def is_about_another(tale: Tale, way: Way, steps: Sequence[Step]) -> bool:
    """The deed is done to one of the cast, and the way to some other."""
    theirs = {one.id for one in (*tale.named_in(way.do or "", *way.like), *map(tale.member, way.folk))}
    said = {root for step in steps[-1:] for root in roots(step.rest)}
    named = {one.id for one in tale.quest.cast if not one.animal and {*roots(one.name)} <= said}
    return bool(theirs and named) and theirs.isdisjoint(named)


def _is_passive(step: Step) -> bool:
    standing_by = step.verb == "stand" and not step.purpose and step.where[0] in ("by", "at", "beside", "near")
    still = step.family == "still" and step.verb != "stretch"
    return standing_by or still or step.verb in intents("deeds")["attending"] or has("a_foretaste", step.words)


def is_idle(tale: Tale, way: Way, steps: Sequence[Step]) -> bool:
    """Whether the steps only sense, sit or taste, and in no manner that the way itself calls for."""
    own = {step.verb for step in _steps_of(tale, way)} - {"go"}
    waits = any(
        not own.isdisjoint(_alike(step.verb) | {step.verb}) for step in steps if step.family != "still" or step.purpose
    )
    lingering = all(step.verb in ("stand", "wait") and not step.purpose for step in steps) and len(steps) > 1
    return (lingering or _is_passive(steps[-1])) and not waits


def is_too_slight(tale: Tale, way: Way, heard: Heard, steps: Sequence[Step]) -> bool:
    """A knock on a thing, a test of it, or picking it up, is not the work itself."""
    testing = any(step.purpose and has("finding_out", step.purpose.words) for step in steps[-1:])
    knocking = len(steps) == 1 and steps[0].verb == "knock" and has("a_knock", steps[0].words)
    own = (one for one in (way.do, *way.like) if one and has("finding_out", one))
    lifting = (
        len(steps) == 1
        and steps[0].family == "fetch"
        and not steps[0].places
        and steps[0].verb in ("pick", "take", "get")
    )
    placing = all(step.family in ("place", "cover", "stop") for step in _steps_of(tale, way)[:1])
    return (testing and not any(own)) or knocking or (lifting and placing)


def fit(tale: Tale, way: Way, heard: Heard) -> float:
    """From 0, for a line that is no attempt at it, upwards. Its deed must be there, and not only its nouns."""
    word = tale.phrase if tale.is_open(way) else lambda wording: _as_said(tale, wording)
    wordings = [own for wording in (way.do or "", *way.like) if (own := roots(word(wording)))]
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    verbs = {own[0] for own in wordings} - cast
    verbs -= nouns_of(tale, way)
    named, rest = heard.roots & nouns_of(tale, way), heard.roots & {root for own in wordings for root in own} - verbs
    firm = heard.roots & verbs - _listed("light_verbs")
    best = 0.0
    for own in wordings:
        shared = heard.roots & set(own) | ({own[0]} if len(own) > 1 and heard.roots & _alike(own[0]) else set())
        deed = (own[0] in shared and own[0] in verbs) or (len(shared - cast) >= 3 and not shared <= named)
        if deed and len(own) == 1:
            best = max(best, 1.2 * (len(heard.roots) <= _TERSE))
        elif deed and len(shared) > 1 and (shared - cast - _listed("light_verbs") or len(shared) == len(own)):
            share = len(shared) / len(set(own))
            best = max(best, 1 + share + len(shared) / 10 if share >= _MOST_OF_IT else 0.0)
    if firm and (named or rest or len(heard.roots) == 1):
        best = max(best, 1 + len(firm | named | rest) / 10)
    if way.move in heard.moves and way.move != "pay-attention" and (named or len(rest - cast) > 1):
        best = max(best, 0.8 + len(named | rest) / 10)
    objects = (
        set(roots(word(way.do or ""))[1:]) - heard.places - _listed("light_verbs") if not heard.choosing else set()
    )
    at_it = (named | heard.roots & objects) - cast
    if at_it and (_is_like_work(tale, way, heard) if heard.work else heard.working):
        best = max(best, 1.0 if heard.work and named - cast else 0.7)
    if heard.props & set(way.things) and _is_like_work(tale, way, heard):
        best = max(best, 1.0)
    told = {root for root in roots(tale.text(way.text)) if root in library().nouns.known} - heard.places - cast
    if tale.is_open(way) and len(heard.roots & (told | objects)) > 1 and _is_like_work(tale, way, heard):
        best = max(best, 0.7)
    if heard.choosing and (len(firm | rest) > 1 or (firm and len(heard.roots) <= _TERSE)):
        best = max(best, 0.5 + len(firm | rest) / 10)
    return best


def matter_of(tale: Tale) -> frozenset[str]:
    """The roots of all that the players have been told the adventure is about."""
    beats = (beat for beat in tale.adventure.beats if beat.id in tale.marks)
    tasks = (part.text for beat in beats for part in parts_of(beat.task))
    names = (*(prop.name for prop in tale.props), tale.adventure.aim, *(tale.phrase(task) for task in tasks))
    return frozenset(root for name in names for root in roots(name)) - _listed("light_verbs")

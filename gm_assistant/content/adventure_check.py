"""What is wrong with an adventure: mistakes that stop it being played, and weaknesses that spoil it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from gm_assistant.content import adventure as a
from gm_assistant.content.adventure import Adventure, Outcome
from gm_assistant.content.adventure_paths import MOST_STANDINGS, Paths
from gm_assistant.content.filling import touches_on
from gm_assistant.text import fold, listing

if TYPE_CHECKING:
    from gm_assistant.content.library import Library

TROUBLE_MARKS = tuple(f"trouble-{step}" for step in range(1, 7))
_TOLD = ("text", "scene", "meet", "task")
_CAST_LISTS = ("favour", "grudge", "joins", "leaves", "dies", "bears", "roles", "cast")


def _within(value: object, where: str = "") -> Iterator[tuple[str, str, object]]:
    """Every value in it, with the ids of what holds it and its own key."""
    if isinstance(value, Struct):
        name = getattr(value, "id", None) or getattr(value, "name", None)
        where = f"{type(value).__name__.lower().replace('prop', 'thing')} {name}" if name else where
        for key, inner in structs.asdict(value).items():
            for each in inner if isinstance(inner, tuple) else [inner]:
                yield where or "the adventure", key, each
                yield from _within(each, where)
        for stance in value.stances if isinstance(value, a.Subject) else ():
            yield from ((where, "when", need) for need in stance.when)
            yield from (each for part in stance.lines for each in _within(part, where))


def _unknown(where: str, what: str, names: Iterable[str | None], known: Collection[str]) -> Iterator[str]:
    return (f"{where}: there is no {what} called {name}." for name in names if name and name not in known)


def _ids(adventure: Adventure) -> list[str]:
    ways = (way for _, way in adventure.ways)
    having = (*adventure.truths, *adventure.clues, *adventure.beats, *ways, *adventure.endings)
    return [one.id for one in having]  # type: ignore[attr-defined]


def _of_names(adventure: Adventure) -> Iterator[str]:
    cast = [one.id for one in adventure.cast]
    for kind in (_ids(adventure), [*cast, *a.OWN_BLANKS], [thing.name for thing in adventure.things if not thing.when]):
        yield from (f"{name} is the name of two things." for name, count in Counter(kind).items() if count > 1)
    marks = {*_ids(adventure), *(mark for one in adventure.outcomes for mark in one.sets), *TROUBLE_MARKS}
    blanks = {f"{one}{form}" for one in (*cast, "hero") for form in ("", *(f".{form}" for form in a.FORMS))} | {"home"}
    yield from _unknown("chosen_by", "way", adventure.chosen_by, {way.id for _, way in adventure.ways})
    lines = (("chosen_by", "", line) for each in adventure.chosen_by.values() for line in each)
    for where, key, value in (*_within(adventure), *lines):
        if isinstance(value, str) and key in ("when", "needs"):
            yield from _unknown(where, "truth, clue, beat, way or mark", a.named_in(value), marks)
        elif isinstance(value, str):
            yield from _unknown(where, "blank", re.findall(r"\{[^{}]*\}", value), {f"{{{one}}}" for one in blanks})
            if re.search(r"[{}]", re.sub(r"\{[^{}]*\}", "", value)):
                yield f"{where}: a brace has no partner."


def _of_an_outcome(where: str, outcome: Outcome, adventure: Adventure, library: "Library") -> Iterator[str]:
    places = {a.HOME, *(place.name for place in library.setting(adventure.setting).places)}
    stops = {one.id for one in adventure.beats} | {one.id for one in adventure.endings}
    yield from _unknown(where, "beat or ending", [outcome.to], stops)
    yield from _unknown(where, "clue", outcome.clues, {clue.id for clue in adventure.clues})
    yield from _unknown(where, "place", [outcome.go, getattr(outcome, "at", None)], places)
    yield from _unknown(where, "place", outcome.cast.values(), {*places, a.WITH_YOU, a.GONE})
    named = (*(one for key in _CAST_LISTS for one in getattr(outcome, key)), *getattr(outcome, "folk", ()))
    own = [a.HERO] * (a.HERO in outcome.roles)
    yield from _unknown(where, "one of the cast", named, {*(one.id for one in adventure.cast), *own})
    yield from _unknown(where, "thing", getattr(outcome, "things", ()), {thing.name for thing in adventure.things})
    if outcome.threat and not library.threat_called(outcome.threat):
        yield f"{where}: there is no threat called {outcome.threat}."
    if outcome.to and isinstance(outcome, a.Beat | a.Ending):
        yield f"{where}: only a way can lead `to` somewhere."


def _of_the_cast(adventure: Adventure, places: set[str]) -> Iterator[str]:
    real = [one.id for one in adventure.cast if not one.same_as]
    for one in adventure.cast:
        where, earlier = f"character {one.id}", real[: real.index(one.id)] if one.id in real else []
        yield from _unknown(where, "place", [one.at], {*places, a.WITH_YOU, a.GONE})
        yield from _unknown(where, "earlier one of the cast", [one.kin], {"hero", *earlier})
        yield from _unknown(where, "one of the cast", one.same_as.values(), real)
        if one.same_as and set(one.same_as) != {truth.id for truth in adventure.truths}:
            yield f"{where}: same_as needs one entry for each truth."


def mistakes_in(adventure: Adventure, library: "Library") -> list[str]:
    """With any of these it cannot be played."""
    if fold(adventure.setting) not in library.settings:
        return [f"there is no setting called {adventure.setting}."]
    places = {a.HOME, *(place.name for place in library.setting(adventure.setting).places)}
    things, cast = {thing.name for thing in adventure.things}, {one.id for one in adventure.cast}
    found = [*_of_names(adventure), *_of_the_cast(adventure, places)]
    for thing in adventure.things:
        found += _unknown(f"thing {thing.name}", "place", [thing.at], places)
        found += _unknown(f"thing {thing.name}", "kind", [thing.kind], library.nouns.kinds)
    for clue in adventure.clues:
        for source in clue.sources:
            found += _unknown(f"clue {clue.id}", "place", [source.arrive, source.notice], places)
            found += _unknown(f"clue {clue.id}", "thing", [source.look, source.search], things)
            found += _unknown(f"clue {clue.id}", "one of the cast", [source.ask, source.press], cast)
    found += _unknown("an answer", "clue", (one.clue for one in adventure.answers), {one.id for one in adventure.clues})
    found += _unknown("an answer", "one of the cast", (one.by for one in adventure.answers), cast)
    for subject in adventure.subjects:
        speakers = (one.by for one in subject.stances if one.by != a.ANYONE)
        found += _unknown(f"subject {subject.name}", "one of the cast", [subject.who, *speakers], cast)
    for where, _, outcome in _within(adventure):
        if isinstance(outcome, Outcome):
            own = f"{type(outcome).__name__.lower()} {getattr(outcome, 'id', '')}"
            found += _of_an_outcome(own if hasattr(outcome, "id") else where, outcome, adventure, library)
    found += [f"there is no ending called {a.ABANDONED}."] * (adventure.ending(a.ABANDONED) is None)
    return list(dict.fromkeys(found))


def _of_the_paths(adventure: Adventure) -> Iterator[str]:
    every = [Paths(adventure, truth.id) for truth in adventure.truths]
    reached = {a.ABANDONED}.union(*(paths.reached for paths in every))
    if not all(paths.is_whole for paths in every):
        yield f"it can stand in over {MOST_STANDINGS:,} ways, too many to check. Let less depend on marks."
        return
    kinds = {"clue": adventure.clues, "beat": adventure.beats, "ending": adventure.endings}
    for kind, ones in {**kinds, "way": [way for _, way in adventure.ways]}.items():
        yield from (f"{kind} {one.id} is unreachable." for one in ones if one.id not in reached)  # type: ignore[attr-defined]
    needs = (need for _, way in adventure.ways for need in way.needs if not need.startswith("not "))
    needed = {name for need in needs for name in a.named_in(need)}
    for clue in adventure.clues:
        usable = set().union(*(paths.sources.get(clue.id, ()) for paths in every))
        unusable = (source for n, source in enumerate(clue.sources) if n not in usable)
        yield from (f"clue {clue.id}: its source `{one.means}: {one.of}` is unreachable." for one in unusable)
        given = any(clue.id in outcome.clues for outcome in adventure.outcomes)
        for paths in every if clue.id in needed else ():
            if clue.id in paths.reached and len(paths.sources.get(clue.id, ())) + given < 2:
                yield f"clue {clue.id} is needed, and has only one source when the truth is {paths.truth}."
    for paths in every:
        stuck = paths.dead_ends()
        last = [one for one in stuck if all(after.at == one.at for _, after in paths.steps[one])] or stuck
        for beat, standing in {standing.at: standing for standing in reversed(last)}.items():
            known = listing(sorted(standing.marks))
            gone = f", and without {listing(sorted(standing.absent))}" if standing.absent else ""
            yield f"beat {beat} is a dead end with {known}{gone}."


def _of_the_shape(adventure: Adventure) -> Iterator[str]:
    for beat, way in adventure.ways:
        lacking = {
            "text": way.do and not way.text,
            "a miss": way.move and not way.miss,
            "something to `do`": (way.move or beat.ask) and not way.do,
            "a price": beat.ask and adventure.ending(way.to) and not way.price,
        }
        yield from (f"way {way.id} needs {what}." for what, lacks in lacking.items() if lacks)
    yield from (f"ending {ending.id} needs a deed." for ending in adventure.endings if not ending.deed)
    if adventure.small:
        return
    if not any(beat.turn for beat in adventure.beats):
        yield "no beat is the turn."
    if not any(beat.ask and sum(bool(adventure.ending(w.to)) for w in beat.ways) > 1 for beat in adventure.beats):
        yield "there is no closing choice: a beat with `ask`, and two ways to endings."
    if not any(not beat.ask and sum(bool(way.do and way.to) for way in beat.ways) > 1 for beat in adventure.beats):
        yield "there is only one way through: no beat before the choice has two ways on."
    if len(adventure.truths) < 2:
        yield "it has only one truth, so it will not bear replaying."


def _of_the_things(adventure: Adventure) -> Iterator[str]:
    """A player looks only at what has been mentioned."""
    told = (value for _, key, value in _within(adventure) if key in _TOLD and isinstance(value, str))
    text = fold(" ".join(told))
    holding = {one.of for clue in adventure.clues for one in clue.sources if one.means in ("look", "search")}
    for thing in (one for one in adventure.things if one.name in holding):
        if not any(fold(name) in text for name in (thing.name, thing.name.split()[-1], *thing.also)):
            yield f"thing {thing.name} holds a clue, and no text mentions it."


def _ties(adventure: Adventure, one: a.Character) -> str:
    """All that they say, or that is said of them in a clue or a look."""
    speech = (s.text for clue in adventure.clues for s in clue.sources if one.id in (s.ask, s.press))
    told = (*(clue.fact for clue in adventure.clues), *(thing.look for thing in adventure.things))
    of_them = (part.text for passage in told for part in a.parts_of(passage) if f"{{{one.id}}}" in part.text)
    return " ".join((*(part.text for passage in (one.says, *speech) for part in a.parts_of(passage)), *of_them))


def _of_the_subjects(adventure: Adventure) -> Iterator[str]:
    """Whoever speaks of something, or is named with it, will be asked about it."""
    for one in (each for each in adventure.cast if adventure.subjects and not each.same_as):
        ties = _ties(adventure, one)
        for subject in adventure.subjects:
            words = (word for word in subject.about[:1] if not (subject.who or subject.sort))
            tied = subject.sort or subject.who == one.id or f"{{{subject.who}}}" in ties
            stands_in = subject.who and adventure.who(subject.who, adventure.truths[0].id) != subject.who
            if (tied or any(touches_on(ties, (word,)) for word in words)) and not stands_in:
                speakers = {stance.by for stance in subject.stances}
                yield from [f"{one.id} has nothing to say of {subject.name}."] * (one.id not in speakers)
        if not any(subject.who == one.id for subject in adventure.subjects):
            yield f"{one.id} is not the `who` of any subject."


def faults_in(adventure: Adventure, library: "Library") -> list[str]:
    """Its mistakes, or if it has none, its weaknesses."""
    return mistakes_in(adventure, library) or [
        *_of_the_paths(adventure),
        *_of_the_shape(adventure),
        *_of_the_things(adventure),
        *_of_the_subjects(adventure),
    ]

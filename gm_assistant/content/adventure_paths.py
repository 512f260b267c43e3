"""Every way that an adventure can go, worked out without playing it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gm_assistant.content.adventure import GONE, Adventure, Beat, Clue, Outcome, Source, Way, hold, named_in

MOST_STANDINGS = 30_000


class Standing(NamedTuple):
    """As much of a game as bears on what can happen next. `at` is a beat or an ending."""

    at: str
    marks: frozenset[str]
    absent: frozenset[str]


class Step(NamedTuple):
    """`how` is hit, cost or miss, of a `way`; or late; or gather, for finding every clue that can be found."""

    how: str
    way: str = ""


@dataclass
class Paths:
    """Those of one truth."""

    adventure: Adventure
    truth: str
    steps: dict[Standing, list[tuple[Step, Standing]]] = field(default_factory=dict)
    reached: set[str] = field(default_factory=set)  # ids
    sources: dict[str, set[int]] = field(default_factory=dict)  # those that can be used, by clue

    def __post_init__(self) -> None:
        adventure = self.adventure
        conditions = [
            *(need for _, way in adventure.ways for need in way.needs),
            *(need for thing in adventure.things for need in thing.when),
            *(need for clue in adventure.clues for need in clue.when),
            *(need for clue in adventure.clues for source in clue.sources for need in source.when),
        ]
        self._telling = {name for condition in conditions for name in named_in(condition)}
        self._telling |= {way.id for _, way in adventure.ways if not way.do and not way.to}
        asked = (one.of for clue in adventure.clues for one in clue.sources if one.means in ("ask", "press"))
        self._wanted = {self._who(one) for one in (*asked, *(one for _, way in adventure.ways for one in way.folk))}
        absent = frozenset(one.id for one in adventure.cast if one.starts_at == GONE) & self._wanted
        self.reached.add(self.truth)
        self.start = self._after(Standing("", frozenset({self.truth}), absent), Outcome(to=adventure.beats[0].id))
        frontier = deque([self.start])
        while frontier and len(self.steps) < MOST_STANDINGS:
            if (standing := frontier.popleft()) not in self.steps:
                self.steps[standing] = list(self._steps_from(standing))
                frontier += (after for _, after in self.steps[standing])
        self.is_whole = not any(standing not in self.steps for standing in frontier)

    def _who(self, key: str) -> str:
        return self.adventure.who(key, self.truth)

    def _marked(self, standing: Standing, *marks: str) -> Standing:
        self.reached.update(marks)
        return standing._replace(marks=standing.marks | (self._telling & {*marks}))

    def _after(self, standing: Standing, *outcomes: Outcome) -> Standing:
        absent = set(standing.absent)
        for outcome in outcomes:
            standing = self._marked(standing, *outcome.clues, *outcome.sets)
            absent -= {self._who(one) for one, place in outcome.cast.items() if place != GONE}
            absent |= {self._who(one) for one, place in outcome.cast.items() if place == GONE}
            absent |= set(map(self._who, (*outcome.dies, *outcome.leaves)))
        standing = standing._replace(absent=frozenset(absent & self._wanted))
        to = next((outcome.to for outcome in reversed(outcomes) if outcome.to), None)
        if reached := self.adventure.beat(to) or self.adventure.ending(to):
            standing = self._marked(standing._replace(at=reached.id), reached.id)
            return standing if reached.to else self._after(standing, reached)
        return standing

    def is_open(self, clue: Clue, source: Source, standing: Standing) -> bool:
        things = [thing for thing in self.adventure.things if thing.name == source.of]
        there = source.means not in ("look", "search") or any(hold(one.when, standing.marks) for one in things)
        about = source.means not in ("ask", "press") or self._who(source.of) not in standing.absent
        return there and about and hold((*clue.when, *source.when), standing.marks)

    def _gathered(self, standing: Standing) -> Standing:
        found = []
        for clue in self.adventure.clues:
            usable = {n for n, source in enumerate(clue.sources) if self.is_open(clue, source, standing)}
            self.sources.setdefault(clue.id, set()).update(usable)
            found += [clue.id] * bool(usable)
        return self._marked(standing, *found)

    def _can_take(self, way: Way, standing: Standing) -> bool:
        spent = not way.to and way.id in standing.marks
        return not spent and hold(way.needs, standing.marks) and standing.absent.isdisjoint(map(self._who, way.folk))

    def _steps_of(self, beat: Beat, standing: Standing) -> Iterator[tuple[Step, Standing]]:
        ways = [way for way in beat.ways if self._can_take(way, standing)]
        if at_once := next((way for way in ways if not (way.do or way.at)), None):
            yield Step("hit", at_once.id), self._after(self._marked(standing, at_once.id), at_once)
            return
        for way in ways:
            taken = self._marked(standing, way.id)
            yield Step("hit", way.id), self._after(taken, way)
            if way.move and way.cost:
                yield Step("cost", way.id), self._after(taken, way, way.cost)
            if way.move and way.miss:
                yield Step("miss", way.id), self._after(standing, way.miss)
        if beat.late:
            yield Step("late"), self._after(standing, beat.late)
        yield Step("gather"), self._gathered(standing)

    def _steps_from(self, standing: Standing) -> Iterator[tuple[Step, Standing]]:
        beat = self.adventure.beat(standing.at)
        return (each for each in self._steps_of(beat, standing) if each[1] != standing) if beat else iter(())

    def dead_ends(self) -> list[Standing]:
        """Those from which no hit, and no clue, leads on to an ending."""
        before: dict[Standing, list[Standing]] = {}
        for standing, steps in self.steps.items():
            for step, after in steps:
                before.setdefault(after, []).extend([standing] * (step.how in ("hit", "gather")))
        frontier = [one for one in before if one not in self.steps or self.adventure.ending(one.at)]
        live = set(frontier)
        while frontier:
            fresh = set(before.get(frontier.pop(), ())) - live
            live |= fresh
            frontier += fresh
        return [standing for standing in self.steps if standing not in live]

    def route_to(self, way: str) -> list[Step] | None:
        """The fewest steps that end in a hit at that way."""
        routes: dict[Standing, list[Step]] = {self.start: []}
        frontier = deque([self.start])
        while frontier:
            standing = frontier.popleft()
            for step, after in self.steps.get(standing, ()):
                if step == Step("hit", way):
                    return [*routes[standing], step]
                if after not in routes:
                    routes[after] = [*routes[standing], step]
                    frontier.append(after)
        return None

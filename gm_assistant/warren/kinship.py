"""Names the blood ties between two rabbits, closest first, without ever listing their paths.

A tie is two lines of descent that meet at an ancestor and share nobody below it. Lines pass through a node for each
set of full siblings: lines that meet there are full kin, and the others that meet at a parent are half kin. Pairs of
lines are counted by length, and those that had already met at a lower rabbit are subtracted.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.terms import blood_term

MOST_TIES = 5

Node = RabbitId | tuple[str, ...]
"""A rabbit; full siblings, as ("parents", one, other) or else ("brood", one of them); or an ("unknown", ...) parent."""


@dataclass(frozen=True)
class BloodTie:
    """`line` climbs from the first rabbit and `other_line` from the second. Both stop below the `shared` ancestors,
    which are empty if unrecorded. When one rabbit is the other's ancestor, it is the one shared and its line is empty.
    """

    term: str
    line: tuple[RabbitId, ...]
    other_line: tuple[RabbitId, ...]
    shared: tuple[RabbitId, ...]
    half: bool | None  # None if they may be full or half
    times: int


class _Levels:
    """How many lines of each length climb from one node to each other, worked out only as far as asked."""

    def __init__(self, start: Node, above: Mapping[Node, Sequence[Node]]) -> None:
        self._above = above
        self._levels: list[dict[Node, int]] = [{start: 1}]

    def __getitem__(self, steps: int) -> dict[Node, int]:
        while len(self._levels) <= steps and self._levels[-1]:
            level: dict[Node, int] = {}
            for node, lines in self._levels[-1].items():
                for higher in self._above[node]:
                    level[higher] = level.get(higher, 0) + lines
            self._levels.append(level)
        return self._levels[min(steps, len(self._levels) - 1)]


@dataclass(frozen=True)
class _Meeting:
    node: Node
    up: int
    down: int
    pairs: int


def blood_ties(warren: Warren, rabbit: RabbitId, other: RabbitId, most: int = MOST_TIES) -> list[BloodTie]:
    """What `rabbit` is to `other`, by up to `most` differently named ties."""
    if rabbit == other:
        return []
    search = _Search(warren, rabbit, other)
    ties: list[BloodTie] = []
    for meetings in search.meetings():
        kinds: dict[tuple[int, int], list[_Meeting]] = {}
        for meeting in meetings:
            kinds.setdefault((meeting.up, meeting.down), []).append(meeting)
        for kind in sorted(kinds, key=lambda steps: (min(steps) > 0, steps[0] % 2, min(steps), steps)):
            ties.append(search.tie(kinds[kind]))
            if len(ties) == most:
                return ties
    return ties


class _Search:
    def __init__(self, warren: Warren, rabbit: RabbitId, other: RabbitId) -> None:
        self._warren = warren
        self._ends = (rabbit, other)
        self._above: dict[Node, Sequence[Node]] = {}
        self._below: dict[Node, list[Node]] = {rabbit: [], other: []}
        self._rank: dict[Node, int] = {}
        self._half: dict[Node, bool | None] = {}  # for each unknown parent
        self._loosely_tied = {
            near for one in warren.with_loose_siblings() for near in (*warren.brood(one), *warren.parents(one))
        }
        self._climb()
        self._junctions = self._find_junctions()
        self._from_rabbit = _Levels(rabbit, self._above)
        self._from_other = _Levels(other, self._above)

    def _climb(self) -> None:
        above, below, warren = self._above, self._below, self._warren
        waiting: list[Node] = list(self._ends)
        for node in waiting:
            higher: Sequence[Node] = ()
            if isinstance(node, str):
                parents = sorted(warren.pedigree.predecessors(node))
                higher = (("parents", *parents) if len(parents) == 2 else ("brood", min(warren.brood(node))),)
            elif node[0] != "unknown":
                kit = str(below[node][0])
                higher = node[1:] if node[0] == "parents" else warren.parents(kit)
                if not self._loosely_tied.isdisjoint(higher) or kit in self._loosely_tied:
                    higher = [*higher, *self._unknown_parents(kit)]
            above[node] = higher
            for one in higher:
                if one in below:
                    below[one].append(node)
                else:
                    below[one] = [node]
                    waiting.append(one)

    def _unknown_parents(self, kit: RabbitId) -> list[Node]:
        """One for each loose sibling with whom no shared parent is recorded."""
        warren = self._warren
        parents = set(warren.parents(kit))
        found = set()
        for one in (kit, *(sibling for sibling in warren.siblings(kit) if warren.full_siblings(kit, sibling))):
            for other in warren.loose_siblings(one):
                if parents.isdisjoint(warren.parents(other)) and not warren.full_siblings(one, other):
                    found.add(node := ("unknown", *sorted((min(warren.brood(one)), min(warren.brood(other))))))
                    self._half[node] = self._half.get(node) or warren.half_siblings(one, other)
        return [*sorted(found)]

    def _find_junctions(self) -> set[Node]:
        """The nodes where two separate lines can meet: those that no single lower node stands in the way of."""
        above, below, rank = self._above, self._below, self._rank
        unranked = {node: len(lower) for node, lower in below.items()}
        gate: dict[Node, Node] = {}
        junctions: set[Node] = set()
        ready: list[Node] = [end for end in self._ends if not unranked[end]]
        for node in ready:
            rank[node] = len(rank)
            gates = {gate[lower] for lower in below[node]}
            if node in self._ends:
                gates.add(node)
            if len(gates) > 1:
                junctions.add(node)
                junctions.update(() if isinstance(node, str) else above[node])
            gate[node] = node if node in junctions else gates.pop()
            for higher in above[node]:
                unranked[higher] -= 1
                if not unranked[higher]:
                    ready.append(higher)
        return junctions

    def meetings(self) -> Iterator[list[_Meeting]]:
        """Those of each total length in turn. A step is half a generation."""
        earlier: list[tuple[_Meeting, _Levels]] = []
        full: Counter[tuple[Node, int, int]] = Counter()
        last_junction = max((self._rank[node] for node in self._junctions), default=-1)
        sides = (self._from_rabbit, self._from_other)
        reached: tuple[dict[int, set[Node]], ...] = ({}, {})
        climbing, total, longest = [True, True], 0, 0
        while any(climbing) or total <= longest:
            for side, levels in enumerate(sides):
                climbing[side] = climbing[side] and any(self._rank[node] <= last_junction for node in levels[total])
                if climbing[side] and (junctions := self._junctions.intersection(levels[total])):
                    reached[side][total] = junctions
                    longest = sum(max(steps, default=0) for steps in reached)
            found = [
                meeting
                for up, junctions in reached[0].items()
                if total - up in reached[1]
                for meeting in self._first_meetings(junctions & reached[1][total - up], up, total - up, earlier)
            ]
            for meeting in found:
                if meeting.up % 2:
                    for parent in self._above[meeting.node]:
                        full[parent, meeting.up + 1, meeting.down + 1] += meeting.pairs
                else:
                    earlier.append((meeting, _Levels(meeting.node, self._above)))
            found = [replace(each, pairs=each.pairs - full[each.node, each.up, each.down]) for each in found]
            yield [meeting for meeting in found if meeting.pairs]
            total += 1

    def _first_meetings(
        self, nodes: set[Node], up: int, down: int, earlier: Sequence[tuple[_Meeting, _Levels]]
    ) -> list[_Meeting]:
        pairs = {node: self._from_rabbit[up][node] * self._from_other[down][node] for node in nodes}
        for lower, levels in earlier if nodes else ():
            if lower.up < up and lower.down < down:
                left, right = levels[up - lower.up], levels[down - lower.down]
                for node in nodes.intersection(left).intersection(right):
                    pairs[node] -= lower.pairs * left[node] * right[node]
        return [
            _Meeting(node, up, down, pairs[node]) for node in sorted(nodes, key=self._rank.__getitem__) if pairs[node]
        ]

    def tie(self, meetings: Sequence[_Meeting]) -> BloodTie:
        first = meetings[0]
        line, other_line = self._lines(first)
        half = first.up % 2 == 0 and bool(line and other_line) and self._half.get(first.node, True)
        times = sum(meeting.pairs for meeting in meetings)
        term = blood_term(len(line), len(other_line), self._warren.rabbit(self._ends[0]).sex, bool(half), times)
        recorded = [first.node] if isinstance(first.node, str) else []
        shared = self._warren.parents(line[-1]) if first.up % 2 else recorded
        return BloodTie(term, line, other_line, tuple(shared), half, times)

    def _lines(self, meeting: _Meeting) -> tuple[tuple[RabbitId, ...], tuple[RabbitId, ...]]:
        """Walks down from the meeting. Always moving the higher walker means that the two cannot cross unseen."""
        start = (meeting.node, meeting.up, meeting.node, meeting.down)
        came_from = {start: start}
        waiting = [start]
        while True:
            state = left, up, right, down = waiting.pop()
            if not up and not down:
                break
            if up and (not down or self._rank[left] >= self._rank[right]):
                steps = [(n, up - 1, right, down) for n in self._below[left] if n in self._from_rabbit[up - 1]]
            else:
                steps = [(left, up, n, down - 1) for n in self._below[right] if n in self._from_other[down - 1]]
            for step in steps:
                may_share = step[1] % 2 == 1 and (step[1], step[3]) != (meeting.up - 1, meeting.down - 1)
                if (step[0] != step[2] or may_share) and step not in came_from:
                    came_from[step] = state
                    waiting.append(step)
        states = [state]
        while states[-1] != start:
            states.append(came_from[states[-1]])
        lines = (dict.fromkeys(nodes) for nodes in ([s[0] for s in states], [s[2] for s in states]))
        line, other_line = (tuple(n for n in nodes if isinstance(n, str) and n != meeting.node) for nodes in lines)
        return line, other_line

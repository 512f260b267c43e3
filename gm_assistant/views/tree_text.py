"""Family trees for a terminal. Nearer generations are drawn first, and what does not fit is folded."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from wcwidth import wcswidth

from gm_assistant.rules.base import RabbitId
from gm_assistant.views.layout import WIDTH, shorten
from gm_assistant.warren.broods import Brood, broods
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.terms import sexed

Direction = Literal["ancestors", "descendants"]

MOST_LINES = 60
_MOST_LISTED = 30
_LEADING_FAMILIES = 4
_ROOM_FOR_WORDS = 18
_SEXES = {"doe": "♀", "buck": "♂", None: ""}
_KEY = {"♀": "♀ doe", "♂": "♂ buck", "†": "† dead", "*": "* a player's", "+": "+N kits or parents folded"}
_EMPTY = 'No rabbits are recorded yet. Try "Hazel and Clover had a litter: Burr, Fern and Sedge".'


@dataclass
class _Branch:
    words: Sequence[str]  # a line may break between them
    branches: Sequence["_Branch"] = ()


@dataclass
class _Pen:
    """One attempt at a drawing, in which only the `opened` rabbits show their kits or parents."""

    warren: Warren
    width: int
    opened: Collection[RabbitId] = ()
    marks: set[str] = field(default_factory=set)
    drawn: set[RabbitId] = field(default_factory=set)

    def label(self, rabbit: RabbitId, folded: int = 0) -> str:
        record = self.warren.rabbit(rabbit)
        marks = "*" * record.played + "†" * (not record.alive) + _SEXES[record.sex]
        self.marks.update(marks + "+" * bool(folded))
        return record.name + marks + (f" +{folded}" if folded else "")

    def listed(self, rabbits: Sequence[RabbitId], folded: Counter[RabbitId] | None = None) -> list[str]:
        labels = [self.label(rabbit, folded[rabbit] if folded else 0) for rabbit in rabbits[:_MOST_LISTED]]
        labels += [f"and {len(rabbits) - _MOST_LISTED:,} more"] * (len(rabbits) > _MOST_LISTED)
        return [*(f"{label}," for label in labels[:-1]), *labels[-1:]]

    def lines(self, branch: _Branch, first: str = "", rest: str = "") -> Iterator[str]:
        step = _indent(self.width)
        hanging = rest + ("│" if branch.branches else "").ljust(step)
        line = first
        for index, word in enumerate(branch.words):
            if index and columns(f"{line} {word}") > self.width:
                yield line
                line = hanging
            elif index:
                line += " "
            line += fitted(word, self.width - columns(line))
        yield line
        for twig in branch.branches:
            fork, stem = "└ " if twig is branch.branches[-1] else "├│"
            yield from self.lines(twig, f"{rest}{fork.ljust(step - 1, '─')} ", rest + stem.ljust(step))


def _indent(width: int) -> int:
    return 3 if width >= 60 else 2


def columns(text: str) -> int:
    return max(wcswidth(text), len(text))


def fitted(label: str, room: int) -> str:
    """Cuts the name, and keeps the marks after it."""
    name = label.rstrip("♀♂†*+,: 0123456789") or label
    marks = label[len(name) :][-room // 2 :]
    while columns(name + marks) > room and len(name) > 1:
        name = shorten(name, len(name) - 1)
    return name + marks


class _Chart(ABC):
    """`order` has the rabbits that can be opened, nearest first. Each rabbit's line is drawn in one place only."""

    order: list[RabbitId]

    @abstractmethod
    def branches(self, pen: _Pen) -> list[_Branch]: ...

    def draw(self, warren: Warren, width: int, most_lines: int) -> tuple[list[str], set[str]]:
        def attempt(opened: int) -> tuple[list[str], set[str]]:
            pen = _Pen(warren, width, set(self.order[:opened]))
            return [line for branch in self.branches(pen) for line in pen.lines(branch)], pen.marks

        counts = range(1, min(len(self.order), most_lines) + 1)
        return attempt(max(1, bisect_right(counts, most_lines, key=lambda opened: len(attempt(opened)[0]))))


class _Ancestry(_Chart):
    def __init__(self, warren: Warren, rabbit: RabbitId, width: int) -> None:
        self._rabbit = rabbit
        self._drawn_under: dict[RabbitId, RabbitId] = {}
        self.order = [rabbit]
        level = [rabbit]
        for _ in range((width - _ROOM_FOR_WORDS) // _indent(width) - 1):
            above = {parent: kit for kit in reversed(level) for parent in reversed(warren.parents(kit))}
            level = [
                parent
                for parent in dict.fromkeys(parent for kit in level for parent in warren.parents(kit))
                if parent not in self._drawn_under and warren.pedigree.in_degree(parent)
            ][:MOST_LINES]
            self._drawn_under |= {parent: above[parent] for parent in level}
            self.order += level

    def branches(self, pen: _Pen) -> list[_Branch]:
        littermates = pen.listed(pen.warren.littermates(self._rabbit))
        beside = [_Branch(["littermates:", *littermates])] if littermates else []
        return [_Branch([pen.label(self._rabbit)], [*beside, *self._parents(pen, self._rabbit)])]

    def _parents(self, pen: _Pen, kit: RabbitId) -> list[_Branch]:
        pen.drawn.add(kit)
        parents = pen.warren.parents(kit)
        branches = [self._parent(pen, kit, parent) for parent in parents]
        if len(parents) == 1:
            branches.append(_Branch(_unknown_mate(pen.warren, parents[0]).split()))
        return branches

    def _parent(self, pen: _Pen, kit: RabbitId, parent: RabbitId) -> _Branch:
        role = sexed(pen.warren.rabbit(parent).sex, "mother", "father", "parent")
        if parent not in pen.opened:
            return _Branch([role, pen.label(parent, len(pen.warren.parents(parent)))])
        if self._drawn_under[parent] != kit:
            return _Branch([role, pen.label(parent), "(see above)" if parent in pen.drawn else "(see below)"])
        return _Branch([role, pen.label(parent)], self._parents(pen, parent))


def _unknown_mate(warren: Warren, parent: RabbitId) -> str:
    return f"{sexed(warren.rabbit(parent).sex, 'father', 'mother', 'other parent')} unknown"


class _Descent(_Chart):
    """A brood hangs under whichever parent is nearer the top. Under the other, it is only named."""

    def __init__(self, warren: Warren, rabbit: RabbitId | None, width: int) -> None:
        scope = warren.by_age(warren.descendants(rabbit)) if rabbit else warren.everyone()
        everything = broods(warren, scope)
        self._broods: dict[RabbitId, list[Brood]] = {}
        for brood in everything:
            for parent in brood.parents:
                self._broods.setdefault(parent, []).append(brood)
        self._kit_counts = Counter({one: sum(len(b.kits) for b in its) for one, its in self._broods.items()})
        self._drawn_under: dict[RabbitId, RabbitId] = {}  # a brood goes by its first kit
        self._orphans = [brood for brood in everything if not brood.parents]
        born = {kit for brood in everything for kit in brood.kits}
        self._loners = [one for one in scope if one not in born and one not in self._broods]
        founding = [brood for brood in everything if brood.parents and born.isdisjoint(brood.parents)]
        for brood in self._broods.get(rabbit, ()) if rabbit else founding:
            self._drawn_under[brood.kits[0]] = rabbit or max(brood.parents, key=self._kit_counts.__getitem__)
        self._founders = [rabbit] if rabbit else list(dict.fromkeys(self._drawn_under.values()))
        tops = [*self._founders, *(kit for brood in self._orphans for kit in brood.kits if kit in self._broods)]
        self.order = self._nearest_first(tops, (width - _ROOM_FOR_WORDS) // (2 * _indent(width)))

    def _nearest_first(self, tops: Sequence[RabbitId], generations: int) -> list[RabbitId]:
        """The largest families come before the rest, so that a crowd of founders leaves room for some depth."""
        found = [(top, top, 0) for top in tops]
        founders = set(self._founders)
        for rabbit, top, depth in found:
            for brood in self._broods.get(rabbit, ()):
                if rabbit not in founders:
                    self._drawn_under.setdefault(brood.kits[0], rabbit)
                if self._drawn_under.get(brood.kits[0]) == rabbit:
                    found += [(kit, top, depth + 1) for kit in brood.kits if kit in self._broods]
        leading = dict(Counter(top for _, top, _ in found).most_common(_LEADING_FAMILIES))
        found.sort(key=lambda entry: entry[1] not in leading)
        return [rabbit for rabbit, _, depth in found if depth < max(generations, 1)]

    def branches(self, pen: _Pen) -> list[_Branch]:
        branches = [self._rabbit(pen, founder) for founder in self._founders if founder in pen.opened]
        folded = [founder for founder in self._founders if founder not in pen.opened]
        for index, brood in enumerate(self._orphans):
            if index < _LEADING_FAMILIES or any(kit in pen.opened for kit in brood.kits):
                branches.append(self._kits(pen, brood, ["Litter," if brood.litter else "Siblings,", "parents unknown"]))
            else:
                folded += brood.kits
        for heading, rabbits in (("Other founders:", folded), ("No parents or kits recorded:", self._loners)):
            if rabbits:
                branches.append(_Branch([*heading.split(), *pen.listed(rabbits, self._kit_counts)]))
        return branches

    def _rabbit(self, pen: _Pen, rabbit: RabbitId) -> _Branch:
        if rabbit not in pen.opened:
            return _Branch([pen.label(rabbit, self._kit_counts[rabbit])])
        its = self._broods.get(rabbit, [])
        branches = [self._brood(pen, rabbit, brood) for brood in its[:_MOST_LISTED]]
        if rest := [kit for brood in its[_MOST_LISTED:] for kit in brood.kits]:
            branches.append(_Branch(["later kits:", *pen.listed(rest, self._kit_counts)]))
        return _Branch([pen.label(rabbit)], branches)

    def _brood(self, pen: _Pen, parent: RabbitId, brood: Brood) -> _Branch:
        noun = "litter" if brood.litter else "kit" if len(brood.kits) == 1 else "kits"
        mate = next((one for one in brood.parents if one != parent), None)
        heading = [noun, "with", pen.label(mate)] if mate else [f"{noun},", *_unknown_mate(pen.warren, parent).split()]
        if mate and self._drawn_under[brood.kits[0]] == mate:
            return _Branch([*heading, "(see", f"{pen.warren.name(mate)})"])
        return self._kits(pen, brood, heading)

    def _kits(self, pen: _Pen, brood: Brood, heading: list[str]) -> _Branch:
        if len(brood.kits) <= _MOST_LISTED and any(kit in pen.opened for kit in brood.kits):
            return _Branch(heading, [self._rabbit(pen, kit) for kit in brood.kits])
        return _Branch([*heading[:-1], f"{heading[-1]}:", *pen.listed(brood.kits, self._kit_counts)])


def census(warren: Warren, title: str = "") -> str:
    return f"{title or 'The warren'}: {len(warren.pedigree):,} recorded, {len(warren.living()):,} living"


def tree_text(
    warren: Warren, rabbit: RabbitId | None = None, direction: Direction | None = None, width: int = WIDTH
) -> str:
    """The whole warren, or one rabbit's ancestors, descendants or both."""
    pen = _Pen(warren, width)
    charts: dict[str, _Chart] = {}
    if rabbit is None and warren.pedigree:
        charts[census(warren)] = _Descent(warren, None, width)
    if rabbit and direction != "descendants" and (warren.parents(rabbit) or warren.littermates(rabbit)):
        charts["Ancestors"] = _Ancestry(warren, rabbit, width)
    if rabbit and direction != "ancestors" and warren.pedigree.out_degree(rabbit):
        charts["Descendants"] = _Descent(warren, rabbit, width)
    if not charts:
        nothing = f"{warren.name(rabbit)} has no recorded {direction or 'parents or kits'}." if rabbit else _EMPTY
        return "\n".join(pen.lines(_Branch(nothing.split())))
    lines: list[str] = []
    for index, (title, chart) in enumerate(charts.items()):
        drawing, marks = chart.draw(warren, width, (MOST_LINES - len(lines)) // (len(charts) - index))
        lines += [*[""] * index, *pen.lines(_Branch(title.split())), *drawing]
        pen.marks |= marks
    if key := [f"{meaning} " for mark, meaning in _KEY.items() if mark in pen.marks]:
        key += ["(/tree NAME shows them)"] * ("+" in pen.marks)
        lines += [line.strip() for line in pen.lines(_Branch(key))]
    return "\n".join(lines)

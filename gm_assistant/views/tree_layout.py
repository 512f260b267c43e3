"""Where everything goes in a picture of the warren. Each brood is a card, and generations run from left to right."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

import networkx as nx

from gm_assistant.rules.base import RabbitId
from gm_assistant.views.layering import layered
from gm_assistant.warren.broods import Brood, broods
from gm_assistant.warren.graph import Warren

ROW = 24
PADDING = 4
_BETWEEN_CARDS = 14
_BETWEEN_LANES = 5
_BETWEEN_FAMILIES = 28
_SWEEPS = 6
_MOST_LANES = 100_000
_NEAR = 4

Pair = tuple[int, int]  # two cards, by number


@dataclass(eq=False)
class Slot:
    """A card's place in a column, or a lane by which a line passes between the cards. `y` is its middle."""

    height: float = 0
    x: float = 0
    y: float = 0
    pulls: list[tuple["Slot", float]] = field(default_factory=list)  # each wants it that far below another slot


@dataclass(frozen=True)
class Card:
    brood: Brood
    slot: Slot

    def offset(self, row: int) -> float:
        """From the middle of the card to the middle of a row."""
        return (row - (len(self.brood.kits) - 1) / 2) * ROW


@dataclass(frozen=True)
class Line:
    """From a parent's row to the card of its kits."""

    parent: RabbitId
    source: Card
    offset: float
    lanes: Sequence[Slot]
    target: Card


@dataclass(frozen=True)
class Layout:
    cards: list[Card]
    lines: list[Line]
    couples: list[tuple[RabbitId, RabbitId]]  # mates with no kit together, whom no other line joins
    width: float
    height: float


def lay_out(warren: Warren, card_width: float) -> Layout:
    cards = [Card(brood, Slot(len(brood.kits) * ROW + 2 * PADDING)) for brood in _every_brood(warren)]
    seats = {kit: (number, row) for number, card in enumerate(cards) for row, kit in enumerate(card.brood.kits)}
    descents = [(parent, *seats[parent], number) for number, card in enumerate(cards) for parent in card.brood.parents]
    families, lanes = _order(cards, [(source, target) for _, source, _, target in descents])
    lines = [
        Line(parent, cards[source], cards[source].offset(row), lanes.get((source, target), ()), cards[target])
        for parent, source, row, target in descents
    ]
    for line, (_, source, _, target) in zip(lines, descents, strict=True):
        if (source, target) in lanes:
            _tie_together(line)
    couples = [
        (one, mate)
        for one in seats
        for mate in warren.tied(one, "mate")
        if mate not in warren.co_parents(one) and (seats[one] < seats[mate] or one not in warren.tied(mate, "mate"))
    ]
    families = _with_mates_beside(families, [(cards[seats[a][0]].slot, cards[seats[b][0]].slot) for a, b in couples])
    for columns in families:
        _settle(columns)
    return Layout(cards, lines, couples, *_pack(families, card_width))


def _with_mates_beside(families: list[list[list[Slot]]], couples: list[tuple[Slot, Slot]]) -> list[list[list[Slot]]]:
    """A card that is joined to nothing else moves to just below its mate's."""
    column_of = {slot: column for columns in families for column in columns for slot in column} if couples else {}
    alone = {columns[0][0] for columns in families if len(columns) == len(columns[0]) == 1}
    for couple in couples:
        staying, moving = sorted(couple, key=alone.__contains__)
        if moving in alone and moving is not staying:
            alone -= {staying, moving}
            column_of[moving].clear()
            column = column_of[moving] = column_of[staying]
            column.insert(column.index(staying) + 1, moving)
            moving.pulls.append((staying, (staying.height + moving.height) / 2 + _BETWEEN_CARDS))
    return [columns for columns in families if columns[0]]


def _every_brood(warren: Warren) -> list[Brood]:
    """A founder is a brood of one."""
    everyone = warren.everyone()
    born = broods(warren, everyone)
    kits = {kit for brood in born for kit in brood.kits}
    return [*(Brood((), (rabbit,), None) for rabbit in everyone if rabbit not in kits), *born]


def _edges_to_order(descents: Sequence[Pair]) -> list[Pair]:
    """Adds an unseen edge that holds each founder beside its mate. A vast pedigree loses its longest lines' lanes."""
    graph: nx.DiGraph[int] = nx.DiGraph(descents)
    column = {card: index for index, cards in enumerate(nx.topological_generations(graph)) for card in cards}
    edges = list(graph.edges)
    for founder in [card for card in graph if not column[card]]:
        kits = min(graph.successors(founder), key=column.__getitem__)
        if column[kits] > 1:
            mate = max(graph.predecessors(kits), key=column.__getitem__)
            edges.append((max(graph.predecessors(mate), key=column.__getitem__), founder))
            column[founder] = column[kits] - 1
    if sum(column[target] - column[source] for source, target in edges) > _MOST_LANES:
        return [(source, target) for source, target in edges if column[target] - column[source] <= _NEAR]
    return edges


def _order(cards: Sequence[Card], descents: Sequence[Pair]) -> tuple[list[list[list[Slot]]], dict[Pair, list[Slot]]]:
    """Each family's columns, in an order that keeps lines from crossing, and the lanes that each line takes."""
    edges = [(~source, ~target) for source, target in _edges_to_order(descents)]
    families, lanes, drawn = [], {}, set(descents)
    for part in layered(edges):
        slots = {node: cards[~node].slot if node < 0 else Slot() for column in part.columns for node in column}
        onward = dict(part.steps)
        unseen = set()
        for source, first in part.steps:
            if source < 0:
                route = [first]
                while route[-1] >= 0:
                    route.append(onward[route[-1]])
                if (pair := (~source, ~route.pop())) in drawn:
                    lanes[pair] = [slots[lane] for lane in route]
                else:
                    unseen.update(route)
        columns = ([slots[node] for node in column if node not in unseen] for column in part.columns)
        families.append([column for column in columns if column])
    joined = {~card for edge in edges for card in edge}
    return families + [[[card.slot]] for number, card in enumerate(cards) if number not in joined], lanes


def _tie_together(line: Line) -> None:
    slots = [line.source.slot, *line.lanes, line.target.slot]
    for left, right in pairwise(slots):
        offset = line.offset if left is line.source.slot else 0
        right.pulls.append((left, offset))
        left.pulls.append((right, -offset))


def _settle(columns: Sequence[Sequence[Slot]]) -> None:
    """Moves each slot towards those that it is joined to, keeping each column's order."""
    for column in columns:
        _space_out(column, [0] * len(column))
    for sweep in range(_SWEEPS):
        for column in columns[:: 1 if sweep % 2 else -1]:
            wanted = [fmean([other.y + gap for other, gap in slot.pulls] or [slot.y]) for slot in column]
            _space_out(column, wanted)


def _space_out(column: Sequence[Slot], wanted: Sequence[float]) -> None:
    """As near the wanted places as can be without overlap: slots that would collide move as one run."""
    packed = list(_packed(column))
    runs: list[tuple[float, int]] = []
    for want, place in zip(wanted, packed, strict=True):
        total, count = want - place, 1
        while runs and runs[-1][0] / runs[-1][1] > total / count:
            earlier_total, earlier_count = runs.pop()
            total, count = total + earlier_total, count + earlier_count
        runs.append((total, count))
    shifts = (total / count for total, count in runs for _ in range(count))
    for slot, place, shift in zip(column, packed, shifts, strict=True):
        slot.y = place + shift


def _packed(column: Sequence[Slot]) -> Iterator[float]:
    edge = 0.0
    for slot in column:
        room = slot.height + (_BETWEEN_CARDS if slot.height else _BETWEEN_LANES)
        yield edge + room / 2
        edge += room


def _pack(families: list[list[list[Slot]]], card_width: float) -> tuple[float, float]:
    """Sets unrelated families side by side on shelves, tallest first, and returns the size of the whole."""
    sized = []
    for columns in families:
        top = min(column[0].y - column[0].height / 2 for column in columns)
        height = max(column[-1].y + column[-1].height / 2 for column in columns) - top
        stride = card_width + min(72 + height / 14, 420)  # steep lines need more room to be told apart
        sized.append((height, (len(columns) - 1) * stride + card_width, top, stride, columns))
    area = sum((height + _BETWEEN_FAMILIES) * (width + _BETWEEN_FAMILIES) for height, width, *_ in sized)
    shelf_width = max(math.sqrt(1.6 * area), *(width for _, width, *_ in sized), 0)
    x = y = right = bottom = 0.0
    for height, width, top, stride, columns in sorted(sized, key=lambda family: -family[0]):
        if x and (x + width > shelf_width or height < (bottom - y) / 3):
            x, y = 0, bottom + _BETWEEN_FAMILIES
        for index, column in enumerate(columns):
            for slot in column:
                slot.x, slot.y = x + index * stride, slot.y - top + y
        right, bottom = max(right, x + width), max(bottom, y + height)
        x += width + _BETWEEN_FAMILIES
    return right, bottom

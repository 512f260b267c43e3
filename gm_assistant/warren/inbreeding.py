"""Wright's inbreeding coefficient. Rabbits without recorded parents are taken as unrelated.

This is the tabular method, a generation at a time. A rabbit holds a row of the table only until its last kit has one,
so the table is as wide as the breeding stock, not as the warren's whole history.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren

Pair = tuple[RabbitId, RabbitId]

_WIDEST_TABLE = 2500
_UNKNOWN = 0


def inbreeding(warren: Warren, rabbits: Iterable[RabbitId]) -> dict[RabbitId, float]:
    parents = {rabbit: sorted(warren.pedigree.predecessors(rabbit)) for rabbit in rabbits}
    couples = {rabbit: (both[0], both[1]) for rabbit, both in parents.items() if len(both) == 2}
    kinships = litter_inbreeding(warren, list(dict.fromkeys(couples.values())))
    return {rabbit: kinships[couples[rabbit]] if rabbit in couples else 0.0 for rabbit in parents}


def litter_inbreeding(warren: Warren, pairs: Sequence[Pair]) -> dict[Pair, float]:
    """F for the kits that each pair would have, which is also the pair's coefficient of kinship."""
    plan = _Plan(warren, pairs)
    if plan.width > _WIDEST_TABLE and len(pairs) > 1:
        middle = len(pairs) // 2
        return litter_inbreeding(warren, pairs[:middle]) | litter_inbreeding(warren, pairs[middle:])
    table = np.zeros((plan.width, plan.width))
    found: dict[Pair, float] = {}
    for generation, rows in enumerate(plan.rows):
        new, first, second = np.array(rows, dtype=np.intp).reshape(-1, 3).T
        own = (1 + table[first, second]) / 2
        with_elders = (table[first] + table[second]) / 2
        table[new] = with_elders
        table[:, new] = with_elders.T
        table[np.ix_(new, new)] = (with_elders[:, first] + with_elders[:, second]) / 2
        table[new, new] = own
        for pair in plan.due[generation]:
            found[pair] = float(table[plan.row[pair[0]], plan.row[pair[1]]])
    return found


class _Plan:
    """Which row each rabbit holds, which rows each generation fills from which, and when each pair can be read."""

    def __init__(self, warren: Warren, pairs: Sequence[Pair]) -> None:
        born = warren.generations(rabbit for pair in pairs for rabbit in pair)
        parents = {rabbit: tuple(warren.pedigree.predecessors(rabbit)) for rabbit in born}
        self.due: dict[int, list[Pair]] = defaultdict(list)
        uses: dict[RabbitId, list[int]] = defaultdict(list)
        for rabbit, generation in born.items():
            for parent in parents[rabbit]:
                uses[parent].append(generation)
        for pair in pairs:
            generation = max(born[pair[0]], born[pair[1]])
            self.due[generation].append(pair)
            for rabbit in pair:
                uses[rabbit].append(generation)
        entering: dict[int, list[RabbitId]] = defaultdict(list)
        leaving: dict[int, list[RabbitId]] = defaultdict(list)
        for rabbit, generation in born.items():
            entering[generation or max(min(uses[rabbit]) - 1, 0)].append(rabbit)
            leaving[max(uses[rabbit])].append(rabbit)

        self.row: dict[RabbitId, int] = {}
        self.rows: list[list[int]] = []
        self.width = _UNKNOWN + 1
        free: list[int] = []
        for generation in range(max(born.values(), default=-1) + 1):
            rows: list[int] = []
            for rabbit in entering[generation]:
                if not free:
                    free.append(self.width)
                    self.width += 1
                self.row[rabbit] = free.pop()
                rows.append(self.row[rabbit])
                rows += [self.row[parent] for parent in parents[rabbit]]
                rows += [_UNKNOWN] * (2 - len(parents[rabbit]))
            self.rows.append(rows)
            free += [self.row[rabbit] for rabbit in leaving[generation]]

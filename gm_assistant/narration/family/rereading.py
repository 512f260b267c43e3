"""The cheapest reading of a question may make no sense, where one nearly as cheap does. This finds the others."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from gm_assistant.narration.family.grammar import Chart, grammar
from gm_assistant.narration.family.nodes import Node

_PHRASES = ("noun", "group", "chain", "named", "is_now", "instead")
_MARGIN = 1.5
_MOST_PARSES = 40
_MOST_WORDS = 40

_Bans = frozenset[tuple[str, int, int]]


def other_readings(chart: Chart) -> Iterator[Node]:
    """Cheapest first. Each is the best reading without one of the phrases of a reading before it."""
    best = grammar().read("query", chart)
    if not best or len(chart.keys) > _MOST_WORDS:
        return
    parses = count()
    waiting: list[tuple[float, int, Node, _Bans]] = [(best[0], -1, best[1], frozenset())]
    seen = {best[1]}
    while waiting:
        _, _, node, banned = heappop(waiting)
        if banned:
            yield node
        for phrase in dict.fromkeys(part[:3] for _, part in node.walk() if _is_open_to_doubt(part)):
            if (order := next(parses)) >= _MOST_PARSES:
                break
            reading = grammar().read("query", replace(chart, banned=banned | {phrase}, memo={}))
            if reading and reading[1] not in seen and reading[0] <= best[0] + _MARGIN:
                seen.add(reading[1])
                heappush(waiting, (reading[0], order, reading[1], banned | {phrase}))


def _is_open_to_doubt(node: Node) -> bool:
    return node.tag in _PHRASES and node.end - node.start > 1

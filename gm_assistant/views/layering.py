"""Sorting the nodes of a directed graph into columns, so that its edges run one way and seldom cross.

Nodes are negative numbers. An edge that skips columns passes through a lane in each, numbered from zero up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from statistics import fmean

import networkx as nx

Edge = tuple[int, int]

_SWEEPS = 8


@dataclass(frozen=True)
class Layers:
    """One connected part. Each step leads from a node or a lane to one in the next column."""

    columns: list[list[int]]
    steps: list[Edge]


def layered(edges: Sequence[Edge]) -> list[Layers]:
    graph: nx.DiGraph[int] = nx.DiGraph(edges)
    parts = (sorted(part, reverse=True) for part in nx.weakly_connected_components(graph))
    return [_by_barycentre(nx.DiGraph(list(graph.edges(part)))) for part in parts]


def _ranks(graph: "nx.DiGraph[int]") -> dict[int, int]:
    """As early as can be; then a node with fewer edges in than out moves up to its first successor."""
    rank = {node: index for index, nodes in enumerate(nx.topological_generations(graph)) for node in nodes}
    for node in reversed(list(rank)):
        if graph.in_degree(node) < graph.out_degree(node):
            rank[node] = min(rank[after] for after in graph.successors(node)) - 1
    return rank


def _steps(graph: "nx.DiGraph[int]", rank: dict[int, int]) -> Iterator[Edge]:
    """Adds each lane to the ranks."""
    numbers = count()
    for source, target in graph.edges:
        lanes = {next(numbers): column for column in range(rank[source] + 1, rank[target])}
        rank |= lanes
        yield from pairwise([source, *lanes, target])


def _by_barycentre(graph: "nx.DiGraph[int]") -> Layers:
    """Sweeps to and fro, setting each node level with the middle of its neighbours in the column just passed."""
    rank = _ranks(graph)
    stepped: nx.DiGraph[int] = nx.DiGraph(list(_steps(graph, rank)))
    by_rank: dict[int, list[int]] = {column: [] for column in sorted(set(rank.values()))}
    for node in nx.dfs_preorder_nodes(stepped.to_undirected(as_view=True)):
        by_rank[rank[node]].append(node)
    columns = list(by_rank.values())
    place = {node: (row + 0.5) / len(column) for column in columns for row, node in enumerate(column)}
    for sweep in range(_SWEEPS):
        toward, back = (stepped.pred, stepped.succ) if sweep % 2 else (stepped.succ, stepped.pred)
        for column in columns[:: 1 if sweep % 2 else -1]:
            wanted = {node: fmean(place[other] for other in toward[node]) for node in column if toward[node]}
            for node in (node for node in column if not toward[node]):
                # With no neighbour on that side, it keeps beside those that it shares one with on the other.
                mates = [wanted[mate] for shared in back[node] for mate in toward[shared] if toward[mate]]
                wanted[node] = fmean(mates or [place[node]])
            column.sort(key=wanted.__getitem__)
            place |= {node: (row + 0.5) / len(column) for row, node in enumerate(column)}
    return Layers(columns, list(stepped.edges))

"""Kits grouped as a family tree shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.records import Litter


@dataclass(frozen=True)
class Brood:
    """A litter, or else the full siblings who are of no known litter. `parents` may be empty."""

    parents: tuple[RabbitId, ...]
    kits: tuple[RabbitId, ...]
    litter: Litter | None


def broods(warren: Warren, rabbits: Iterable[RabbitId]) -> list[Brood]:
    """The broods that these rabbits were born in. Those with no parent, littermate or sibling are in none."""
    groups: dict[object, list[RabbitId]] = {}
    for rabbit in rabbits:
        if litter := warren.litter(rabbit):
            groups.setdefault(litter.id, []).append(rabbit)
        elif (parents := frozenset(warren.pedigree.predecessors(rabbit))) or len(warren.brood(rabbit)) > 1:
            groups.setdefault(parents if len(parents) == 2 else frozenset(warren.brood(rabbit)), []).append(rabbit)
    return [Brood(tuple(warren.parents(kits[0])), tuple(kits), warren.litter(kits[0])) for kits in groups.values()]

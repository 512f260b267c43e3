"""Adjectives: which rabbits are living, orphaned or inbred, and which are the oldest or the most so."""

from collections.abc import Callable

from gm_assistant.narration.family.nodes import Node, NotFollowedError, RefusedError
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.inbreeding import inbreeding
from gm_assistant.warren.relatives import Rabbits, born_after_another, partners

RANKS = ("oldest", "youngest", "most-inbred", "least-inbred", "biggest", "smallest", "prolific")


class Traits:
    """While `lenient`, a rabbit of unknown sex passes for either. `met_unsexed` says whether that would matter."""

    def __init__(self, warren: Warren) -> None:
        self._warren = warren
        self.lenient = False
        self.met_unsexed = False
        self.inbreeding: float | None = None

    def leniently(self, work: Callable[[], Rabbits]) -> Rabbits:
        """The same, if every rabbit of unknown sex were of the sex asked for."""
        self.lenient = True
        try:
            return work()
        finally:
            self.lenient = False

    def of_sex(self, rabbits: Rabbits, sex: Sex | None) -> Rabbits:
        if not sex:
            return rabbits
        sexes = {one: self._warren.rabbit(one).sex for one in rabbits}
        self.met_unsexed = self.met_unsexed or None in sexes.values()
        return {one for one, its in sexes.items() if its == sex or (self.lenient and not its)}

    def keep(self, rabbits: Rabbits, trait: str, chapter: int | None = None, ending: bool = False) -> Rabbits:
        """A rabbit is alive in the chapter in which it dies, but not at its `ending`."""
        life = self._warren.life
        if trait in ("doe", "buck"):
            return self.of_sex(rabbits, "doe" if trait == "doe" else "buck")
        if chapter is not None:
            if trait == "dead":
                return {one for one in rabbits if (life(one).died or chapter + 1) <= chapter}
            if trait != "living":
                raise NotFollowedError
            last = {one: (life(one).died or chapter + 1) - ending for one in rabbits}
            return {one for one in rabbits if life(one).entered <= chapter <= last[one]}
        if trait == "inbred":
            return {one for one, figure in inbreeding(self._warren, rabbits).items() if figure}
        return set(filter(self._test(trait), rabbits))

    def _test(self, trait: str) -> Callable[[RabbitId], object]:
        warren, record = self._warren, self._warren.rabbit
        expecting = {pregnancy.doe for pregnancy in warren.pregnancies()}
        tests: dict[str, Callable[[RabbitId], object]] = {
            "living": lambda one: record(one).alive,
            "dead": lambda one: not record(one).alive,
            "young": lambda one: record(one).kit,
            "grown": lambda one: not record(one).kit,
            "played": lambda one: record(one).played,
            "outsider": lambda one: (
                (record(one).outsider and not warren.life(one).departed) or warren.life(one).arrived
            ),
            "founder": lambda one: not warren.parents(one),
            "orphan": lambda one: warren.parents(one) and not any(record(p).alive for p in warren.parents(one)),
            "only-kit": lambda one: warren.parents(one) and not warren.siblings(one),
            "childless": lambda one: not warren.children(one),
            "mated": lambda one: partners(warren, one, "mate") or warren.co_parents(one),
            "unmated": lambda one: not tests["mated"](one),
            "pregnant": expecting.__contains__,
        }
        if trait not in tests:
            raise NotFollowedError
        return tests[trait]

    def older(self, rabbit: RabbitId, other: RabbitId) -> bool:
        """Whether the records show that it was born first."""
        return born_after_another(self._warren, {rabbit, other}) == {other}

    def best(self, rabbits: Rabbits, rank: str) -> Rabbits:
        warren = self._warren
        if rank in ("oldest", "youngest"):
            found = rabbits - born_after_another(warren, rabbits, reverse=rank == "youngest")
            first = next(iter(found), None)
            if first and not found <= {first, *warren.littermates(first)}:
                raise RefusedError(f"The records do not show who is the {rank}: they keep no ages.")
            return found
        if rank in ("biggest", "smallest"):
            sizes = {one: len(litter.kits) + litter.lost for one in rabbits if (litter := warren.litter(one))}
            return extreme(sizes, highest=rank == "biggest")
        if rank == "prolific":
            return extreme({one: len(warren.children(one)) for one in rabbits}, highest=True)
        figures = inbreeding(warren, rabbits)
        found = extreme(figures, highest=rank == "most-inbred")
        self.inbreeding = figures[next(iter(found))] if found else 0.0
        return found


def is_superlative(node: Node) -> bool:
    comparing = node.anywhere("more", "fewer") and not node.anywhere("than")
    return comparing or node.anywhere("most", "fewest") or any(r == "trait" and n.tag in RANKS for r, n in node.walk())


def extreme(figures: dict[RabbitId, int] | dict[RabbitId, float], highest: bool) -> Rabbits:
    """All who tie for it. Nobody has the most of what nobody has."""
    best = (max if highest else min)(figures.values(), default=0)
    return {one for one, figure in figures.items() if figure == best and (best or not highest)}

"""Whether a fact is sure enough to be recorded unasked."""

import math

from gm_assistant.narration.notes.cues import DENIAL, HEARSAY, HEDGE, UNBORN, tells_of_death
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import DEATHS, SEXES
from gm_assistant.narration.notes.thread import Fact

SURE, SURE_OF_A_DEATH, SURE_DESPITE_A_HEDGE = 0.6, 0.7, 0.9
_WEIGHTY = (*DEATHS, "mate", "parent", "sib")


def is_sure(fact: Fact, words: str, following: str, keeper: Keeper) -> bool:
    """`following` is the sentence after the `words` that told it."""
    imagined = fact.label in SEXES and not keeper.known(fact.first[0]) and UNBORN.search(words)
    odd = imagined or _pairs_parent_and_kit(fact, keeper) or _joins_families(fact, keeper)
    return fact.chance >= _needed(fact, words, following) and not odd


def _needed(fact: Fact, words: str, following: str) -> float:
    if fact.label not in _WEIGHTY:
        return SURE
    if HEARSAY.search(words) or DENIAL.search(words) or DENIAL.match(following):
        return math.inf
    if fact.label in DEATHS and not tells_of_death(words):
        return math.inf
    return SURE_DESPITE_A_HEDGE if HEDGE.search(words) else SURE_OF_A_DEATH if fact.label in DEATHS else SURE


def _pairs_parent_and_kit(fact: Fact, keeper: Keeper) -> bool:
    """That happens in a warren, but less often than a misreading does."""
    warren = keeper.warren
    first, second = (set(keeper.recorded(side)) for side in (fact.first, fact.second))
    if fact.label in ("parent", "litter"):
        partners = {other for one in second for kit in warren.children(one) for other in warren.parents(kit)}
        partners.update(mate for one in second for mate in warren.tied(one, "mate"))
        return not first.isdisjoint(partners - second)
    pair = first | second
    return fact.label == "mate" and any(pair.intersection(warren.parents(one)) for one in pair)


def _joins_families(fact: Fact, keeper: Keeper) -> bool:
    """Siblings would each get the other's parents, and these two have none in common."""
    rabbits = keeper.recorded(fact.rabbits) if fact.label == "sib" else []
    parents = [set(keeper.warren.parents(one)) for one in rabbits]
    return len(parents) == 2 and all(parents) and parents[0].isdisjoint(parents[1])

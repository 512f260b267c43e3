"""Whether a fact is sure enough to be recorded unasked."""

import math

from msgspec.structs import replace

from gm_assistant.narration.notes.cues import DENIAL, HEDGE, REBUFF, UNBORN, is_hearsay, tells_of_death
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import DEATHS, SEXES
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import Fact

SURE, SURE_OF_A_DEATH, SURE_DESPITE_A_HEDGE = 0.6, 0.9, 0.9
_SINGLING_OUT = ("only", "sole", "alone", "one", "but", "except", "litter", "lot")
_WEIGHTY = (*DEATHS, "mate", "parent", "sib")


def is_sure(fact: Fact, sentence: Sentence, keeper: Keeper) -> bool:
    imagined = fact.label in SEXES and not keeper.known(fact.first[0]) and UNBORN.search(sentence.text)
    odd = imagined or _is_an_odd_match(fact, keeper) or _joins_families(fact, keeper)
    return fact.chance >= _needed(fact, sentence) and not odd


def is_only_faint(fact: Fact, sentence: Sentence, keeper: Keeper) -> bool:
    """Whether nothing but the model's score is against it."""
    return fact.chance < SURE and is_sure(replace(fact, chance=SURE), sentence, keeper)


def _needed(fact: Fact, sentence: Sentence) -> float:
    words = sentence.text
    if fact.label == "only" and not sentence.has(*_SINGLING_OUT):
        return SURE_DESPITE_A_HEDGE  # it gives a sex to littermates who go unnamed
    if fact.label not in _WEIGHTY:
        return SURE
    if is_hearsay(sentence) or DENIAL.search(words) or DENIAL.match(sentence.following):
        return math.inf
    if (fact.label in DEATHS and not tells_of_death(words)) or (fact.label == "mate" and REBUFF.search(words)):
        return math.inf
    return SURE_DESPITE_A_HEDGE if HEDGE.search(words) else SURE_OF_A_DEATH if fact.label in DEATHS else SURE


def _is_an_odd_match(fact: Fact, keeper: Keeper) -> bool:
    """Of parent and kit, or of two bucks. That happens in a warren, but less often than a misreading does."""
    warren = keeper.warren
    first, second = (set(keeper.recorded(side)) for side in (fact.first, fact.second))
    if fact.label in ("parent", "litter"):
        partners = {other for one in second for kit in warren.children(one) for other in warren.parents(kit)}
        partners.update(mate for one in second for mate in warren.tied(one, "mate"))
        return not first.isdisjoint(partners - second)
    pair = first | second
    alike = len(pair) == 2 and {keeper.sex(one) for one in pair} in ({"doe"}, {"buck"})
    return fact.label == "mate" and (alike or any(pair.intersection(warren.parents(one)) for one in pair))


def _joins_families(fact: Fact, keeper: Keeper) -> bool:
    """Siblings would each get the other's parents, and these two have none in common."""
    rabbits = keeper.recorded(fact.rabbits) if fact.label == "sib" else []
    parents = [set(keeper.warren.parents(one)) for one in rabbits]
    return len(parents) == 2 and all(parents) and parents[0].isdisjoint(parents[1])

"""Seeded pedigrees of any size, as events."""

import random
from collections.abc import Iterable, Iterator

from gm_assistant.rules.lineage import ChapterBegan, Died, LitterBorn, RabbitAdded, Sex, WarrenEvent
from gm_assistant.warren.graph import Warren

_SYLLABLES = [start + vowel for start in "bdfghlmnprstvz" for vowel in "aeiou"]
_SEXES: tuple[Sex, Sex] = ("doe", "buck")


def name_of(number: int) -> str:
    """A different pronounceable name for every number."""
    syllables = []
    while number or len(syllables) < 3:
        number, digit = divmod(number, len(_SYLLABLES))
        syllables.append(_SYLLABLES[digit])
    return ("".join(syllables) + "k").capitalize()


def pedigree(
    rabbits: int, generations: int, seed: int = 0, overlap: int = 1, newcomers: float = 0.0, unknown: float = 0.0
) -> Iterator[WarrenEvent]:
    """A warren with a chapter for each generation. Rabbit number n has the id "r{n}" and the name `name_of(n)`.

    Parents are drawn at random from the last `overlap` generations, so a closed warren grows inbred. `newcomers` is the
    share of fathers who come from outside, and `unknown` the share who go unrecorded. Three generations live at a time.
    """
    chance = random.Random(seed)
    stock: list[list[RabbitAdded]] = []
    count = 0

    def add(sex: Sex | None = None) -> RabbitAdded:
        nonlocal count
        young = stock[-1]
        young.append(
            RabbitAdded(
                f"r{count}", name_of(count), sex or (_SEXES[len(young)] if len(young) < 2 else chance.choice(_SEXES))
            )
        )
        count += 1
        return young[-1]

    for generation in range(generations):
        grown = [rabbit for cohort in stock[-overlap:] for rabbit in cohort]
        does, bucks = ([rabbit.rabbit for rabbit in grown if rabbit.sex == sex] for sex in _SEXES)
        stock.append([])
        full = rabbits * (generation + 1) // generations
        if generation:
            yield ChapterBegan(generation + 1)
        while count < full:
            if not generation:
                yield add()
                continue
            father = None if chance.random() < unknown else chance.choice(bucks)
            if chance.random() < newcomers and full - count > 1 and len(stock[-1]) > 1:
                yield (newcomer := add("buck"))
                father = newcomer.rabbit
            kits = [add() for _ in range(min(chance.randint(1, 6), full - count))]
            yield from kits
            yield LitterBorn(f"l{count}", tuple(kit.rabbit for kit in kits), chance.choice(does), father)
        if generation >= max(overlap, 3):
            yield from (Died(rabbit.rabbit, "old age") for rabbit in stock[generation - max(overlap, 3)])


def grow(events: Iterable[WarrenEvent]) -> Warren:
    warren = Warren()
    for event in events:
        warren.apply(event)
    return warren

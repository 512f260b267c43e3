"""How fast the warren folds events, and answers in words, when it is large and inbred. Times are CPU time."""

import random
import statistics
import time
from collections.abc import Callable, Iterable
from itertools import count, islice

import networkx as nx

from benchmarks.family_alone import Family
from benchmarks.pedigrees import grow, pedigree
from gm_assistant.narration.family.names import FamilyContext
from gm_assistant.warren.graph import Warren

PAIRS = 40
ABOUT_TWO = [
    "How is {} related to {}?",
    "If {} and {} had kits, how inbred would they be?",
    "What ancestors do {} and {} have in common?",
    "Who is the closest common ancestor of {} and {}?",
    "Are {} and {} related by blood?",
    "Is {} descended from {}?",
]
ABOUT_ONE = [
    "How inbred is {}?",
    "Who are {}'s second cousins?",
    "How many descendants does {} have?",
    "Which of {}'s ancestors are still alive?",
    "Who could {} safely mate with?",
    "Tell me about {}",
]
ABOUT_ALL = [
    "Who is the most inbred?",
    "Which doe has the most descendants?",
    "Who has the most living relatives?",
    "Who has the most first cousins?",
    "Who has the most second cousins?",
    "Which buck has had the most litters?",
    "How many rabbits were alive in chapter 20?",
]
NARRATION = [
    "I run for the hedge",
    "Sorrel creeps along the ditch, keeping low",
    "Wick sniffs the air and listens",
    "is there a gap in the fence?",
    "We dig in under the roots and wait for dark",
]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def report(label: str, times: Iterable[float]) -> None:
    ordered = sorted(times)
    high = ordered[round(0.95 * (len(ordered) - 1))]
    print(f"  {label:54} median {statistics.median(ordered):7.2f}  p95 {high:7.2f}  max {ordered[-1]:7.2f} ms")


def asker(family: Family, warren: Warren) -> Callable[[str], float]:
    context = FamilyContext(map(str, count()).__next__)

    def ask(line: str) -> float:
        start = time.process_time()
        reply = family.hear(line, warren, context)
        if not reply or reply.kind != "answered":
            raise SystemExit(f"{line} -> {reply}")
        return (time.process_time() - start) * 1000

    return ask


def pairs(warren: Warren) -> list[list[str]]:
    """Half from the last generations, whose pedigrees are deepest, and half from anywhere."""
    chance = random.Random(1)
    fields = (warren.living(), warren.everyone())
    return [[warren.name(one) for one in chance.sample(fields[trial % 2], 2)] for trial in range(PAIRS)]


def main() -> None:
    events = list(islice(pedigree(20_000, 40), 30_000))
    print("30,000 events")
    report("fold", (milliseconds(lambda: grow(events)) for _ in range(5)))

    family = Family()
    for overlap in (1, 3):
        warren = grow(pedigree(10_000, 40, overlap=overlap))
        ask = asker(family, warren)
        ask("How many rabbits are alive?")
        print(f"10,000 rabbits, 40 generations, parents from the last {overlap}")
        for question in ABOUT_TWO + ABOUT_ONE:
            report(question.format("A", "B"), (ask(question.format(*pair)) for pair in pairs(warren)))
        for question in ABOUT_ALL:
            report(question, (ask(question) for _ in range(3)))
    strict = FamilyContext(str, strict=True)
    report("narration passed on", (milliseconds(lambda: family.hear(line, warren, strict)) for line in NARRATION * 40))  # noqa: B023

    warren = grow(pedigree(3010, 15, overlap=2, newcomers=0.5))
    ask = asker(family, warren)
    print("3,010 rabbits, 15 generations, half of the fathers from outside")
    report(ABOUT_TWO[0].format("A", "B"), (ask(ABOUT_TWO[0].format(*pair)) for pair in pairs(warren)))
    ids = [[warren.named(name)[0] for name in pair] for pair in pairs(warren)]
    baseline = (milliseconds(lambda: nx.lowest_common_ancestor(warren.pedigree, *pair)) for pair in ids)  # noqa: B023
    report("baseline: networkx, one common ancestor and no name", baseline)


if __name__ == "__main__":
    main()

"""Rabbits and their families as a file gives them, before they are recorded."""

from collections import Counter
from dataclasses import dataclass, field

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex

UNSAID = ("", "unknown", "private")
BY_BLOOD = (*UNSAID, "birth", "natural", "biological", "blood", "genetic")


@dataclass
class Person:
    name: str = ""
    sex: Sex | None = None
    aliases: list[str] = field(default_factory=list)
    standings: set[str] = field(default_factory=set)
    dead: bool = False
    cause: str = ""
    notes: list[tuple[str, str]] = field(default_factory=list)  # topic and text
    facts: dict[str, list[str]] = field(default_factory=dict)
    relations: list[tuple[str, str]] = field(default_factory=list)  # the other person, and what they are to this one


@dataclass
class Link:
    """A kit's place in a family. What is said of one parent outranks what is said of both."""

    pedigree: str = ""
    sides: dict[Sex, bool] = field(default_factory=dict)  # whether that parent is by blood
    step: set[Sex] = field(default_factory=set)
    disproven: bool = False

    def by_blood(self, side: Sex | None = None) -> bool:
        """Without a side, to both parents."""
        if side is None:
            return self.by_blood("doe") and self.by_blood("buck")
        adopted_by_the_other = self.pedigree == "adopted" and False in self.sides.values()
        return not self.disproven and self.sides.get(side, self.pedigree in BY_BLOOD or adopted_by_the_other)


@dataclass
class Family:
    parents: dict[str, Sex | None] = field(default_factory=dict)  # with the sex that each one's role implies
    kits: dict[str, Link] = field(default_factory=dict)
    married: bool = False
    parted: bool = False


class Pedigree:
    """People and families go by their ids in the file. `faults` counts what was amiss.

    `known` are the people who are rabbits of the campaign already.
    """

    def __init__(self) -> None:
        self.people: dict[str, Person] = {}
        self.families: dict[str, Family] = {}
        self.known: dict[str, RabbitId] = {}
        self.faults: Counter[str] = Counter()
        self.is_our_own = False

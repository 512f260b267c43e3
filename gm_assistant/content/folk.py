"""Manners, wants, roles and the talk of other animals."""

from collections.abc import Sequence
from typing import Literal

from gm_assistant.content.schema import Name, Need, Text, Wording, Written


class Speech(Written, frozen=True, kw_only=True):
    """How somebody talks. `ways` follow "says Tansy,", and `habits` may end anything that they say."""

    hello: Wording = "Hello."
    unsure: Wording = "I don't know."
    ways: tuple[Wording, ...] = ()
    habits: tuple[Wording, ...] = ()


class Manner(Speech, frozen=True, kw_only=True):
    text: Text
    wooed: tuple[Wording, ...] = ()  # the answers to being courted a first time, a second, and the third that wins them
    unwilling: Wording | None = None  # how they begin a refusal


class Tongue(Speech, frozen=True, kw_only=True):
    """The talk of some other animals. With no `animals`, of all the rest."""

    animals: tuple[Name, ...] = ()
    fits: tuple[Need, ...] = ()
    bird: bool = False  # it answers to "the bird"
    fenced: bool = False  # it cannot come along
    verb: Name = "says"
    wants: Wording = "Only to be let alone."
    fears: Wording = "Anything bigger."
    home: Wording = "Not far."


class Wish(Written, frozen=True):
    """What an NPC wants. Words that are `about` it offer it. It is `met_by` a move's hit, or in one of our ways."""

    text: Text
    says: Wording | None = None
    why: Wording = "I couldn't tell you why. I always have."
    about: tuple[Name, ...] = ()
    met_by: tuple[Name, ...] = ("words", "gift")
    fits: tuple[Need, ...] = ()  # the place, if it is met by arrival
    thanks: Wording = "I shan't forget this."


class Role(Written, frozen=True):
    name: Name
    says: Wording
    knows: Wording
    also: tuple[Name, ...] = ()
    fits: tuple[Literal["home", "away"], ...] = ("home", "away")
    sole: bool = False  # the warren has one at a time


class Particulars(Written, frozen=True):
    """More of a want, a role, a fear or anything else that a rabbit tells of itself. `of` is how that begins."""

    of: Text
    why: Wording | None = None
    what: Wording | None = None
    who: Wording | None = None
    where: Wording | None = None
    when: Wording | None = None
    how: Wording | None = None  # it could be helped


FACETS = Particulars.__struct_fields__[1:]


class Folk(Written, frozen=True):
    manners: tuple[Manner, ...] = ()
    wants: tuple[Wish, ...] = ()
    roles: tuple[Role, ...] = ()
    creatures: tuple[Tongue, ...] = ()
    particulars: tuple[Particulars, ...] = ()


class Census:
    """Later entries replace earlier ones."""

    def __init__(self, written: Sequence[Folk]) -> None:
        self.written = written
        self.manners = {manner.text: manner for folk in written for manner in folk.manners}
        self.wants = {want.text: want for folk in written for want in folk.wants}
        self.roles = {role.name: role for folk in written for role in folk.roles}
        tongues = (tongue for folk in written for tongue in folk.creatures)
        self.tongues = {animal.lower(): tongue for tongue in tongues for animal in tongue.animals or ("",)}
        self.particulars = {one.of: one for folk in written for one in folk.particulars}

    def particulars_of(self, text: str) -> dict[str, Wording]:
        """By facet."""
        found = self.particulars.get(
            max((one for one in self.particulars if text.startswith(one)), key=len, default="")
        )
        return {facet: told for facet in FACETS if (told := getattr(found, facet, None))}

    def manner(self, text: str) -> Manner:
        return self.manners.get(text) or Manner(text=text)

    def want(self, text: str) -> Wish:
        return self.wants.get(text) or Wish(text)

    def role(self, name: str) -> Role:
        return self.roles.get(name) or Role(name, "I do what wants doing.", "Keep your ears up.")

    def tongue(self, animal: str) -> Tongue:
        return self.tongues.get(animal) or self.tongues[""]

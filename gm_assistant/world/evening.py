"""An adventure as a human GM will run it: with names for its cast, and one truth."""

from dataclasses import dataclass
from typing import NamedTuple

from gm_assistant.content.adventure import FORMS, Adventure, Conditions, Passage, hold, named_in, parts_of
from gm_assistant.content.filling import filled
from gm_assistant.rules.lineage import Sex

_FORMS: dict[Sex | None, tuple[str, ...]] = {
    "doe": ("she", "her", "her", "herself", "doe"),
    "buck": ("he", "him", "his", "himself", "buck"),
    None: ("it", "it", "its", "itself", "creature"),
}


class Player(NamedTuple):
    """One of the cast."""

    name: str
    sex: Sex | None


@dataclass(frozen=True)
class Evening:
    adventure: Adventure
    truth: str
    cast: dict[str, Player]
    home: str
    gentle: bool

    def player(self, key: str) -> Player:
        return self.cast[self.adventure.who(key, self.truth)]

    def worded(self, text: str) -> str:
        blanks = {"home": self.home, "hero": "the players"}
        blanks |= {
            f"hero.{form}": word
            for form, word in zip(FORMS, ("they", "them", "their", "themselves", "rabbits"), strict=True)
        }
        for one in self.adventure.cast:
            name, sex = self.player(one.id)
            blanks |= {
                one.id: name,
                **{f"{one.id}.{form}": word for form, word in zip(FORMS, _FORMS[sex], strict=True)},
            }
        return filled(text, blanks)

    def still_to_hold(self, conditions: Conditions) -> list[str] | None:
        """Those that the truth leaves to play. None if it rules the thing out."""
        truths, left = {truth.id for truth in self.adventure.truths}, []
        for condition in conditions:
            names = named_in(condition)
            others = [name for name in names if name not in truths]
            if others and self.truth not in names:
                left.append(condition.removesuffix("|".join(names)) + "|".join(others))
            elif not hold([condition], {self.truth}):
                return None
        return left

    def parts(self, passage: Passage | None) -> list[tuple[list[str], str]]:
        """Each that can be told, with what it waits for."""
        kept = (part for part in parts_of(passage) if not (self.gentle and part.harsh and not part.gentle))
        waiting = ((self.still_to_hold(part.when), part) for part in kept)
        return [
            (when, self.worded(part.gentle if self.gentle and part.gentle else part.text))
            for when, part in waiting
            if when is not None
        ]

    def text(self, passage: Passage | None) -> str:
        """The parts that always hold, or failing those the first."""
        parts = self.parts(passage)
        return " ".join(text for when, text in parts if not when) or next((text for _, text in parts), "")

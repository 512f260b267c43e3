"""A turn in progress, with the GM's part filled in."""

from collections.abc import Sequence
from typing import Protocol

from gm_assistant.gm.stage import Stage
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import Event
from gm_assistant.rules.play import Play, World


class StagedWorld(World, Protocol):
    @property
    def stage(self) -> Stage: ...


class GmPlay(Play):
    world: StagedWorld

    def react(self, act: Act, events: Sequence[Event]) -> None:
        return

    def fresh_names(self, count: int) -> list[str]:
        return [f"Kit {self.chance.randrange(10_000)}" for _ in range(count)]

    def dangers(self, *, pressing: bool = False) -> list[str]:
        return []

    def human_present(self) -> bool:
        return False

    def demand(self, act: Act) -> str:
        return "They want a share of your best grazing, now."

    def vision_words(self, count: int) -> list[str]:
        return self.chance.sample(["smoke", "wire", "thaw", "crow"], count)

    def question_about_home(self) -> str:
        return "What does your home warren fear most?"

    def human_lore(self) -> tuple[str, str]:
        return "They are growing food for later.", "They are burying their enemies."

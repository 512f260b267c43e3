"""The scene as it stands: the stage, read against the content. Nothing here changes it."""

from collections.abc import Iterable
from typing import Protocol, cast

from gm_assistant.content.filling import touches_on
from gm_assistant.content.library import Library
from gm_assistant.content.schema import Place, Setting, Threat
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Kin
from gm_assistant.rules.table import Table
from gm_assistant.warren.graph import Warren
from gm_assistant.world.stage import Menace, Spot, Stage

_UNKNOWN_STEPS = (
    "There is a sign of {threat}.",
    "{threat} has noticed {you}.",
    "{threat} is closing in.",
    "{threat} does its worst, and is gone.",
)


class Staged(Protocol):
    @property
    def table(self) -> Table: ...

    @property
    def stage(self) -> Stage: ...

    @property
    def kin(self) -> Kin: ...


class Scene:
    def __init__(self, state: Staged, library: Library) -> None:
        self._state = state
        self.library = library

    @property
    def state(self) -> Staged:
        return self._state

    @property
    def stage(self) -> Stage:
        return self._state.stage

    @property
    def warren(self) -> Warren:
        return cast(Warren, self._state.kin)

    @property
    def gentle(self) -> bool:
        return self._state.table.gentle

    @property
    def setting(self) -> Setting:
        return self.library.setting(self.stage.setting)

    @property
    def place(self) -> Place | None:
        """The setting's entry for where the rabbits are, if it has one."""
        return self.setting.place(self.stage.place_name)

    @property
    def company(self) -> list[RabbitId]:
        """The NPCs who are here, the last to be spoken to first."""
        kin, playing = self._state.kin, self._state.table.sheets
        here = (self.stage.face, *self.stage.others)
        return [one for one in here if one and one in kin and kin.rabbit(one).alive and one not in playing]

    @property
    def face(self) -> RabbitId | None:
        """The NPC who has the floor. Nobody has, while a stranger waits to be spoken to."""
        return None if self.stage.stranger and not self.stage.face else next(iter(self.company), None)

    @property
    def anyone_held(self) -> bool:
        return any(sheet.held for sheet in self._state.table.present)

    def entry_called(self, name: str) -> Threat | None:
        return self.library.threat_called(name)

    def on_stage(self, name: str) -> Menace | None:
        """The threat of that name, or of the same sort."""
        entry = self.entry_called(name)
        same = (
            t for t in self.stage.threats if t.name.casefold() == name.casefold() or (entry and t.entry == entry.name)
        )
        return next(same, None)

    def entry(self, threat: Menace) -> Threat:
        """Plain lines stand in for a threat that has no entry, or whose entry is not wanted in this game."""
        known = self.entry_called(threat.entry)
        if known and self.welcome(known.topics, known.harsh):
            return known
        on_foot = threat.is_animal
        return Threat(threat.name, threat.kind, "to have its way", _UNKNOWN_STEPS, tags=("prowler",) if on_foot else ())

    def surroundings(self, place: Place | Spot | None = None) -> set[str]:
        """The tags of a place, by default this one, at this time."""
        place, time = place or self.stage.place, self.stage.time
        tags: set[str] = {*self.setting.tags, *(place.tags if place else ())}
        tags |= {"outdoors"} if tags.isdisjoint(("under", "indoors")) else set()
        tags |= {"away"} if "home" not in tags else set()
        return tags | ({time} if time else set()) | ({"light"} if time in ("dawn", "day", "dusk") else set())

    def welcome(self, topics: Iterable[str], harsh: bool = False) -> bool:
        return not (harsh and self._state.table.gentle) and not any(topic in self.stage.banned for topic in topics)

    def may_mention(self, name: str) -> bool:
        return not touches_on(name, self.stage.banned)

    def beyond(self) -> str:
        nearby = self.setting.neighbours(self.stage.place_name)
        sheltered = sorted(nearby, key=lambda place: ("home" not in place.tags, "open" in place.tags))
        return sheltered[0].name if sheltered else self.setting.home.name

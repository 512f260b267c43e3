"""What the rules tell the warren's graph, and what they need to know from it."""

from collections.abc import Sequence
from typing import Literal, Protocol

from gm_assistant.rules.base import Event, RabbitId, Value

Sex = Literal["doe", "buck"]
BondKind = Literal["best-friend", "littermate", "mate"]

SEXES: tuple[Sex, ...] = ("doe", "buck")


class WarrenEvent(Event, frozen=True):
    """An event that the graph folds."""


class RabbitAdded(WarrenEvent, frozen=True):
    rabbit: RabbitId
    name: str
    sex: Sex | None = None
    kit: bool = False
    outsider: bool = False
    unsexed: bool = False  # neither doe nor buck, whatever its mate is


class Renamed(WarrenEvent, frozen=True):
    rabbit: RabbitId
    name: str


class SexSet(WarrenEvent, frozen=True):
    rabbit: RabbitId
    sex: Sex


class PlayedSet(WarrenEvent, frozen=True):
    """The rabbit became a player's, or stopped being one."""

    rabbit: RabbitId
    played: bool


class LitterBorn(WarrenEvent, frozen=True):
    """`kits` are already added. `lost` counts those that did not survive. It ends the mother's pregnancy."""

    litter: str
    kits: tuple[RabbitId, ...]
    mother: RabbitId | None = None
    father: RabbitId | None = None
    lost: int = 0


class LittermatesFound(WarrenEvent, frozen=True):
    """The rabbits share a litter: the one that any of them is known to be from, otherwise the new `litter`."""

    litter: str
    rabbits: tuple[RabbitId, ...]


class Mated(WarrenEvent, frozen=True):
    """A mating, for both rabbits' history. Bond slots change through `Bonded` alone."""

    rabbit: RabbitId
    mate: RabbitId


class Bonded(WarrenEvent, frozen=True):
    """Fills the one bond slot of `rabbit` alone. Earlier bonds stay as history. A `lasting` +1 outlives the slot."""

    rabbit: RabbitId
    other: RabbitId
    kind: BondKind
    lasting: bool = False


class Conceived(WarrenEvent, frozen=True):
    doe: RabbitId
    buck: RabbitId | None = None


class Died(WarrenEvent, frozen=True):
    """`killer` is a rabbit; anything else that kills ("the fox", "old age") is the `cause`."""

    rabbit: RabbitId
    cause: str = ""
    killer: RabbitId | None = None


class Noted(WarrenEvent, frozen=True):
    """Adds a line to what is known of a rabbit, under a topic such as "want", "scar" or "epitaph"."""

    rabbit: RabbitId
    topic: str
    text: str


class ChapterBegan(WarrenEvent, frozen=True):
    """Play starts in chapter 1 without this event. Each later chapter makes every kit grown."""

    number: int


class Rabbit(Value, frozen=True):
    id: RabbitId
    name: str
    sex: Sex | None = None
    alive: bool = True
    kit: bool = False
    played: bool = False
    outsider: bool = False
    unsexed: bool = False


class Bond(Value, frozen=True):
    other: RabbitId
    kind: BondKind


class Kin(Protocol):
    """A read-only view of the warren."""

    def __contains__(self, rabbit: RabbitId) -> bool: ...

    def rabbit(self, rabbit: RabbitId) -> Rabbit: ...

    def named(self, name: str) -> Sequence[RabbitId]:
        """Everyone of that name, compared by `text.fold`, oldest record first."""

    def living(self) -> Sequence[RabbitId]:
        """Oldest record first."""

    def bond(self, rabbit: RabbitId) -> Bond | None: ...

    def lasting_mates(self, rabbit: RabbitId) -> Sequence[RabbitId]: ...

    def littermates(self, rabbit: RabbitId) -> Sequence[RabbitId]: ...

    def close_kinship(self, rabbit: RabbitId, other: RabbitId) -> str | None:
        """What `rabbit` is to `other` ("half-sister"), if an ancestor, a descendant, a littermate or a sibling."""

    def children(self, rabbit: RabbitId) -> Sequence[RabbitId]: ...

    def living_kin(self, rabbit: RabbitId) -> Sequence[RabbitId]:
        """Living kits, siblings, grandkits and parents, in that order."""

    def mates(self, rabbit: RabbitId) -> list[RabbitId]: ...

    def dear_to(self, rabbit: RabbitId) -> set[RabbitId]:
        """Its close kin, and everyone that it has been bonded, mated or otherwise tied to."""

    def has_a_story(self, rabbit: RabbitId) -> bool:
        """Whether it was brought on by name, and not just born, or has been noted since."""

    def pregnancies(self) -> Sequence[Conceived]:
        """Those of living does."""

    def notes(self, rabbit: RabbitId, topic: str) -> Sequence[str]: ...

    def noted(self, topic: str) -> Sequence[RabbitId]:
        """Everyone with a note on the topic, in the order first noted."""

    def objection(self, event: WarrenEvent) -> str | None:
        """Why the event cannot be recorded (an unknown rabbit, a second mother, a loop), in a player's words."""

"""What can be told of a warren, beyond what the rules themselves record."""

from typing import Literal

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import WarrenEvent

TieKind = Literal[
    "mate",
    "best-friend",
    "friend",
    "rival",
    "sibling",
    "half-sibling",
    "full-or-half-sibling",
    "foster-parent",
    "foster-kit",
    "foster-sibling",
    "step-parent",
    "step-kit",
    "step-sibling",
    "grandparent",
    "grandkit",
    "aunt-or-uncle",
    "niece-or-nephew",
    "cousin",
]
# Siblings who are not given each other's parents.
LOOSE_SIBLINGS: tuple[TieKind, ...] = ("half-sibling", "full-or-half-sibling")
SIBLING_TIES: tuple[TieKind, ...] = ("sibling", *LOOSE_SIBLINGS)
# Blood kin who were told as such, though the rabbits between them are not recorded.
UNLINKED_KIN: tuple[TieKind, ...] = ("grandparent", "grandkit", "aunt-or-uncle", "niece-or-nephew", "cousin")
FOSTER_AND_STEP: tuple[TieKind, ...] = (
    "foster-parent",
    "foster-kit",
    "foster-sibling",
    "step-parent",
    "step-kit",
    "step-sibling",
)
JUNIOR_OF: dict[TieKind, TieKind] = {
    "foster-parent": "foster-kit",
    "step-parent": "step-kit",
    "grandparent": "grandkit",
    "aunt-or-uncle": "niece-or-nephew",
}
# What a tie is from its other side, where that differs.
CONVERSE: dict[TieKind, TieKind] = JUNIOR_OF | {junior: elder for elder, junior in JUNIOR_OF.items()}
Milestone = Literal["entered", "died", "departed"]


class ParentSet(WarrenEvent, frozen=True):
    """Holds for littermates and told full siblings too. The parent's sex says whether it is mother or father."""

    rabbit: RabbitId
    parent: RabbitId


class ParentUnset(WarrenEvent, frozen=True):
    """Holds for littermates and told full siblings too."""

    rabbit: RabbitId
    parent: RabbitId


class LitterUnset(WarrenEvent, frozen=True):
    """The rabbit is not of its litter after all. It keeps its parents."""

    rabbit: RabbitId


class LitterNumbered(WarrenEvent, frozen=True):
    """The rabbit's litter was its parents' first, second or later, though not told in that order."""

    rabbit: RabbitId
    number: int


class TieMade(WarrenEvent, frozen=True):
    """`other` is the `kind` of `rabbit`, and the converse holds. A "sibling" is full, so the two share every parent."""

    rabbit: RabbitId
    other: RabbitId
    kind: TieKind


class TieEnded(WarrenEvent, frozen=True):
    """The tie becomes history, and leaves both bond slots. A `mistaken` one leaves no history."""

    rabbit: RabbitId
    other: RabbitId
    kind: TieKind
    mistaken: bool = False


class JoinedWarren(WarrenEvent, frozen=True):
    """The rabbit came from elsewhere, or came back."""

    rabbit: RabbitId
    origin: str = ""


class LeftWarren(WarrenEvent, frozen=True):
    """The rabbit went away, alive."""

    rabbit: RabbitId


class DeathUnset(WarrenEvent, frozen=True):
    rabbit: RabbitId


class KitSet(WarrenEvent, frozen=True):
    """The rabbit is still a kit, or is grown."""

    rabbit: RabbitId
    kit: bool


class MilestoneDated(WarrenEvent, frozen=True):
    """A birth or arrival, a death or a departure belongs to another chapter than the one in which it was told."""

    rabbit: RabbitId
    milestone: Milestone
    chapter: int


class RabbitRemoved(WarrenEvent, frozen=True):
    """The rabbit was recorded by mistake. Its ties go with it."""

    rabbit: RabbitId


class AliasAdded(WarrenEvent, frozen=True):
    """Another name for the rabbit. Any rabbit whose own name it is comes first."""

    rabbit: RabbitId
    alias: str


class AliasRemoved(WarrenEvent, frozen=True):
    rabbit: RabbitId
    alias: str


class RabbitsMerged(WarrenEvent, frozen=True):
    """Two records were of one rabbit. All that is known of `rabbit` passes to `into`, and its name becomes an alias."""

    rabbit: RabbitId
    into: RabbitId

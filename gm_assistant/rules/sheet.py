"""What the books say of a player's rabbit. Its name, sex and bonds are in the warren."""

from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.rules.dice import Stat

BASE_MAX_PANIC = 5


class Forward(Value, frozen=True):
    """A modifier for a coming roll. With a `scope`, it may be declined. With a `site`, it fits only a Dig there."""

    amount: int
    source: str
    scope: str = ""
    site: str | None = None
    scene: int = 0
    place: str | None = None  # where the site was surveyed; empty if the place had no name
    moves: tuple[str, ...] = ()  # those that it fits, if not all
    lasting: bool = False  # it outlasts the scene, though it has a scope


class Aid(Value, frozen=True):
    """What one helper or hinderer does to a roll. `panic` changes before the total is counted."""

    helper: RabbitId
    amount: int = 0
    panic: int = 0
    tied: bool = False

    @property
    def matters(self) -> bool:
        return bool(self.amount or self.panic or self.tied)


class Sheet(Value, frozen=True):
    rabbit: RabbitId
    player: str
    stats: dict[Stat, int]
    moves: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    panic: int = 0
    panicked: bool = False
    held: bool = False
    apart: bool = False
    presumed_dead: bool = False
    hold: dict[str, int] = {}
    forwards: tuple[Forward, ...] = ()
    aids: tuple[Aid, ...] = ()  # waiting for this rabbit's next roll
    details: dict[str, str] = {}  # what a move asked to be fixed: the keen sense, the influence, the species
    boasts: tuple[str, ...] = ()
    advanced: bool = False
    partner: RabbitId | None = None  # the other of Quite The Pair
    last_acted: int = 0

    @property
    def max_panic(self) -> int:
        return BASE_MAX_PANIC + self.stats["steady"]

    @property
    def usable_moves(self) -> tuple[str, ...]:
        return tuple(move for move in self.moves if move not in self.scars)

    @property
    def unscoped_forward(self) -> int:
        return sum(forward.amount for forward in self.forwards if not forward.scope)

"""What the warren keeps about each rabbit and litter."""

from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.warren.events import TieKind


class Life(Value, frozen=True):
    """`entered`, `died` and `departed` are chapters. A rabbit enters when it is born, arrives or is first told of."""

    order: int
    entered: int
    arrived: bool = False
    origin: str = ""
    departed: int | None = None
    died: int | None = None
    cause: str = ""
    killer: RabbitId | None = None


class Litter(Value, frozen=True):
    """Its parents are those of any of its kits; `bearers` keeps them for a litter of which no kit lived.

    It is `born` if its birth was recorded, and otherwise pieced together from rabbits said to be littermates.
    """

    id: str
    kits: tuple[RabbitId, ...]
    chapter: int
    lost: int = 0
    bearers: tuple[RabbitId, ...] = ()
    number: int = 0
    born: bool = False


class Tie(Value, frozen=True):
    """One rabbit's side of a tie. It is `own` unless only the other has chosen it."""

    other: RabbitId
    kind: TieKind
    chapter: int
    ended: int | None = None
    own: bool = True


class Note(Value, frozen=True):
    topic: str
    text: str

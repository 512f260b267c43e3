"""What a question comes to, before it is put into words."""

from dataclasses import dataclass

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.kinship import BloodTie


@dataclass(frozen=True)
class Listing:
    """`unsexed` would belong too, if their sex fitted. `most` or `inbreeding` is what won a superlative."""

    rabbits: tuple[RabbitId, ...]
    unsexed: tuple[RabbitId, ...] = ()
    counted: bool = False
    most: int | None = None
    inbreeding: float | None = None
    half_kin: frozenset[RabbitId] = frozenset()


@dataclass(frozen=True)
class Tally:
    """A count of something other than rabbits."""

    number: int
    unit: str
    groups: tuple[tuple[RabbitId, ...], ...] = ()


@dataclass(frozen=True)
class Kinship:
    """What `rabbit` is to `other`: by blood, closest first, and then otherwise."""

    rabbit: RabbitId
    other: RabbitId
    blood: tuple[BloodTie, ...]
    otherwise: tuple[str, ...]
    unlinked: tuple[str, ...] = ()  # blood ties that were told, through rabbits who are not recorded


@dataclass(frozen=True)
class Inbreeding:
    """Of each of the `rabbits`, or of the kits `planned` between the two. `shared` are the nearest common ancestors."""

    rabbits: tuple[RabbitId, ...]
    figures: tuple[float, ...]
    planned: bool = False
    shared: tuple[RabbitId, ...] = ()
    kinship: Kinship | None = None


@dataclass(frozen=True)
class SafeMates:
    """`mates` are unrelated. Only when there are none, `next_best` gives the least related, with their kits' F."""

    rabbit: RabbitId
    mates: tuple[RabbitId, ...]
    next_best: tuple[tuple[RabbitId, float], ...] = ()


@dataclass(frozen=True)
class Story:
    rabbits: tuple[RabbitId, ...]


@dataclass(frozen=True)
class Fates:
    rabbits: tuple[RabbitId, ...]


@dataclass(frozen=True)
class Details:
    """What is noted of each rabbit on one topic. `known` comes from outside the records, and outranks them."""

    topic: str
    rabbits: tuple[RabbitId, ...]
    known: tuple[tuple[RabbitId, str], ...] = ()


@dataclass(frozen=True)
class Reasons:
    """Why the last answer was so: the ties behind it, and the nearest ancestors that they go through."""

    ties: tuple[Kinship, ...]
    shared: tuple[RabbitId, ...]


@dataclass(frozen=True)
class Verdict:
    """`yes` is None when the records cannot say."""

    yes: bool | None
    because: Listing | Kinship | Inbreeding | Fates | Details | None = None


Answer = Listing | Tally | Kinship | Inbreeding | SafeMates | Story | Fates | Details | Reasons | Verdict

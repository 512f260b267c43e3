"""What the reader is told, and what it hears."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

Decision = Literal["act", "ask", "none"]


@dataclass(frozen=True)
class PlayerRabbit:
    name: str
    moves: frozenset[str] = frozenset()
    sex: str | None = None
    held: bool = False
    player: str = ""


@dataclass(frozen=True)
class Lesson:
    """A phrasing that this campaign has been taught. `move` is None for "no roll"."""

    phrase: str
    move: str | None


@dataclass(frozen=True)
class InnovatedMove:
    slug: str
    name: str
    trigger: str


@dataclass(frozen=True)
class Cast:
    pcs: tuple[PlayerRabbit, ...] = ()
    npcs: tuple[str, ...] = ()
    speaker: str | None = None
    recently_named: tuple[str, ...] = ()  # players' rabbits, latest first
    innovations: tuple[InnovatedMove, ...] = ()
    lessons: tuple[Lesson, ...] = ()  # oldest first; a later lesson outranks an earlier one
    addressed: str | None = None  # the player's rabbit that the GM has just turned to
    at_a_table: bool = False  # where a line may be the GM's or a player's
    scene: tuple[str, ...] = ()  # as in a corpus: "danger", "company", "held", "dice", "asked:bolt"
    voices: tuple[tuple[int, str], ...] = ()  # the character at which each speaker plainly begins, and their rabbit


@dataclass(frozen=True)
class Extent:
    """A part of the line, counted in characters."""

    start: int
    end: int

    def overlaps(self, other: "Extent") -> bool:
        return self.start < other.end and other.start < self.end

    def shared_with(self, other: "Extent") -> int:
        return max(0, min(self.end, other.end) - max(self.start, other.start))


@dataclass(frozen=True)
class Slot(Extent):
    role: str
    words: str


@lru_cache(maxsize=1_000)
def _sorts_of(kinds: tuple[str, ...]) -> tuple[str, ...]:
    """How their labels begin."""
    return tuple(f"{kind}{mark}" for kind in kinds for mark in ".-")


@dataclass(frozen=True)
class Passage(Extent):
    """Words of one kind. `chances` has the likely labels, best first: moves, kinds such as "go.back", and "none"."""

    words: str
    chances: Mapping[str, float]
    slots: tuple[Slot, ...] = ()
    rabbits: tuple[str, ...] = ()  # the players' rabbits that it is about, as far as the line and the cast settle it

    @property
    def label(self) -> str:
        return next(iter(self.chances))

    def among(self, *kinds: str) -> dict[str, float]:
        """The labels that are one of these, or a sort of one."""
        starts = _sorts_of(kinds)
        return {label: p for label, p in self.chances.items() if label in kinds or label.startswith(starts)}

    def chance(self, *kinds: str) -> float:
        return sum(self.among(*kinds).values())

    def detail(self, kind: str) -> str:
        """The likeliest sort of a kind: "back" for "go"."""
        return next(iter(self.among(kind)), kind)[len(kind) + 1 :]

    def slot(self, *roles: str) -> str:
        """The last words in any of the roles, since people correct themselves."""
        return next((slot.words for slot in reversed(self.slots) if slot.role in roles), "")


@dataclass(frozen=True)
class HeardMove:
    """One rabbit's move. `actor` is None when the line does not settle who acts. Names are spelled as in the cast."""

    move: str
    actor: str | None
    target: str | None = None
    words: str = ""  # the clause that triggered it
    confidence: float = 1.0
    extent: Extent = Extent(0, 0)  # of the words that tell it
    slots: tuple[Slot, ...] = ()
    invokes: str = ""  # a Character move that the words bring to bear on it


@dataclass(frozen=True)
class Reading:
    decision: Decision
    moves: tuple[HeardMove, ...] = ()  # in story order; for "ask", the best guess, which may be no move at all
    candidates: tuple[HeardMove, ...] = ()  # the two likeliest readings of the least sure clause, best first
    confidence: float = 1.0
    named: tuple[str, ...] = ()  # everyone in the cast that the line names, in order
    evidence: tuple[str, ...] = ()  # short lines for /why
    passages: tuple[Passage, ...] = ()  # the whole line, kind by kind
    # Given the encoder: the example that some of the line is most like, by its place, and their cosine.
    fits: Callable[[Extent, tuple[tuple[str, ...], ...]], list[float]] | None = field(default=None, compare=False)
    likest: Callable[[Extent, tuple[str, ...]], tuple[int, float]] | None = field(default=None, compare=False)

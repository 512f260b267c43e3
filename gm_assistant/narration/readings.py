"""What the reader is told, and what it hears."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

Decision = Literal["act", "ask", "none"]
Similarities = Callable[[str, Sequence[str]], list[float]]  # how close each candidate is to a text in meaning


@dataclass(frozen=True)
class PlayerRabbit:
    name: str
    moves: frozenset[str] = frozenset()
    sex: str | None = None
    held: bool = False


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


@dataclass(frozen=True)
class HeardMove:
    """One rabbit's move. `actor` is None when the line does not settle who acts. Names are spelled as in the cast."""

    move: str
    actor: str | None
    target: str | None = None
    words: str = ""  # the clause that triggered it
    confidence: float = 1.0


@dataclass(frozen=True)
class Reading:
    decision: Decision
    moves: tuple[HeardMove, ...] = ()  # in story order; for "ask", the best guess, which may be no move at all
    candidates: tuple[HeardMove, ...] = ()  # the two likeliest readings of the least sure clause, best first
    confidence: float = 1.0
    named: tuple[str, ...] = ()  # everyone in the cast that the line names, in order
    evidence: tuple[str, ...] = ()  # short lines for /why

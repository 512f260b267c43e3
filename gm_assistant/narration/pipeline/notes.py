"""What the pipeline's components note about a line. Positions count spaCy tokens."""

from bisect import bisect
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from gm_assistant.narration.readings import Cast

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Mention:
    at: int
    name: str
    is_pc: bool


class Person(Enum):
    SPEAKER = auto()
    NAMED = auto()
    YOU = auto()
    SHE = auto()
    HE = auto()
    THEY = auto()
    ALL = auto()
    BOTH = auto()
    OTHER = auto()  # an NPC or a thing
    UNSTATED = auto()


@dataclass(frozen=True)
class Who:
    """A subject as the line gives it. `names` are players' rabbits, who may act along with the speaker."""

    person: Person
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int

    def overlaps(self, other: "Stretch") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Clause(Stretch):
    who: Who
    verb_at: int  # the first token after the subject
    quoted: bool
    supposed: bool  # under a condition, in a question, or set at another time


@dataclass(frozen=True)
class Hit(Stretch):
    """A pattern that matched. It is `live` when a player's rabbit seems to be doing it now."""

    move: str
    sure: bool
    live: bool


@dataclass(frozen=True)
class Proposal(Stretch):
    """Words that may be a move. Each source of evidence gives one score for each label."""

    who: Who
    target: str | None = None
    evidence: dict[str, Floats] = field(default_factory=dict)


@dataclass(frozen=True)
class Ruling(Stretch):
    """Words whose move is settled by its name, a lesson or an innovation, whatever the scores say."""

    move: str
    who: Who
    reason: str
    confidence: float = 1.0


@dataclass(frozen=True)
class Tagged(Stretch):
    """Words of one kind, with the chances of their likely labels."""

    chances: dict[str, float]


@dataclass(frozen=True)
class Role(Stretch):
    """Words that fill a slot."""

    role: str


@dataclass
class Notes:
    cast: Cast = field(default_factory=Cast)
    as_typed: str = ""  # the Doc's text, but with its own quotation marks
    mentions: list[Mention] = field(default_factory=list)
    players: list[Mention] = field(default_factory=list)  # at a table, each player's name stands for their rabbit
    speakers: list[tuple[int, str]] = field(default_factory=list)  # where each says who they are, and their rabbit
    clauses: list[Clause] = field(default_factory=list)
    hits: list[Hit] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    tagged: list[Tagged] = field(default_factory=list)
    roles: list[Role] = field(default_factory=list)
    meanings: dict[tuple[int, int], Floats] = field(default_factory=dict)  # of the stretches that were asked for
    states: Floats | None = None  # the encoder's vector for each token

    def clause_at(self, token: int) -> Clause:
        return self.clauses[bisect(self.clauses, token, key=attrgetter("start")) - 1]


def notes_on(doc: Doc) -> Notes:
    notes: Notes = doc.user_data.get("notes") or doc.user_data.setdefault("notes", Notes())
    return notes

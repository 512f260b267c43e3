"""All that a line is understood against."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Protocol

from gm_assistant.content.library import library
from gm_assistant.narration.notes.thread import NO_THREAD, Thread
from gm_assistant.narration.readings import Lesson
from gm_assistant.rules.acts import Input, Question
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.book import Book
from gm_assistant.rules.table import Table
from gm_assistant.warren.graph import Warren
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Stage

if TYPE_CHECKING:
    from gm_assistant.narration.family.asked import Asked
    from gm_assistant.narration.family.sentences import Tokenizer
    from gm_assistant.narration.notes.model import NotesModel
    from gm_assistant.narration.reader import Reader


_TURNS_IN_MIND, _TURNS_LOOKED_AT = 4, 30


class Earlier(Protocol):
    """A turn of the story so far."""

    @property
    def position(self) -> int: ...

    @property
    def kind(self) -> str: ...

    @property
    def line(self) -> str: ...

    @property
    def inputs(self) -> Sequence[Input]: ...

    @property
    def events(self) -> Sequence[Event]: ...


@dataclass(frozen=True)
class LastLine:
    """What the last line at a table was taken for. It has no `words` if it cannot be taken for anything else."""

    words: str
    sort: str  # as in `intents.SORTS`, or "" for any other
    detail: str = ""
    position: int = 0  # of its turn, if it left one
    moves: tuple[str, ...] = ()
    undid: bool = False
    of_the_room: bool = False  # the talk has left the game


class Ears(Protocol):
    """The parts that are slow to load, which a command or a plain answer never asks for."""

    @property
    def reader(self) -> "Reader": ...

    @property
    def tokenizer(self) -> "Tokenizer": ...

    @property
    def notes(self) -> "NotesModel | None": ...


@dataclass(frozen=True)
class Context:
    table: Table
    stage: Stage
    kin: Warren
    book: Book
    ears: Ears
    position: int  # of the turn in hand
    past: Callable[[], Iterator[Earlier]]  # as far back as a correction reaches, latest first
    lessons: tuple[Lesson, ...] = ()
    recent: tuple[RabbitId, ...] = ()  # named lately, latest first
    last_named: tuple[RabbitId, ...] = ()  # by the last line about families
    addressed: RabbitId | None = None
    awaiting_secret: bool = False
    half_picked: Question | None = None  # the secret question that has had its first pick
    explained: str = ""  # the move that the last reply explained
    overheard: bool = False  # the line was not said to the program
    declined: bool = False  # the line is known to hold no move
    prep_topic: tuple[int, int] = (0, 0)  # the subject of the prep that was last spoken of, and the position then
    asked: "Asked | None" = None  # the family question just answered
    last_line: LastLine | None = None
    just_undid: bool = False
    taken_for: str = ""  # the sort that the line is known to be
    thread: Thread = NO_THREAD  # what notes about families go on from

    @cached_property
    def scene(self) -> Scene:
        return Scene(self, library())

    @property
    def me(self) -> RabbitId | None:
        return self.addressed or self.table.me

    @property
    def solo(self) -> bool:
        return self.table.mode == "solo"

    @property
    def in_a_solo_scene(self) -> bool:
        """Whether solo play has begun, and so has a place."""
        return self.solo and self.stage.place is not None

    @property
    def last_events(self) -> Sequence[Event]:
        """Those of the turn before this one."""
        return next((earlier.events for earlier in self.past()), ())

    def has_talked_past(self, question: Question) -> bool:
        """Only play counts: a table that breaks for tea comes back to the same question."""
        since = (one for one in islice(self.past(), _TURNS_LOOKED_AT) if one.position > question.turn)
        return sum(bool(one.events) and one.kind != "answer" for one in since) >= _TURNS_IN_MIND

    def name(self, rabbit: RabbitId) -> str:
        return self.kin.name(rabbit)

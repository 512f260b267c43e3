"""The shape of an adventure. docs/adventures.md describes each key."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from gm_assistant.content.schema import Name, Property, Time, Written

MAX_PASSAGE = 700
ABANDONED = "abandoned"  # the ending that every adventure has
WITH_YOU, GONE, HOME = "you", "gone", "home"  # where one of the cast can be, other than at a named place
FORMS = ("he", "him", "his", "himself", "buck")  # of a blank: {chief.he}
HERO = "hero"
OWN_BLANKS = (HERO, "home")
ANYONE = "anyone"  # who says what is common knowledge
THING_LINES = ("look", "smell", "listen", "touch", "take", "eat", "push", "gnaw", "enter", "climb", "search")

_KEY = r"^[a-z][a-z0-9-]{0,39}$"
_ANY = r"[a-z][a-z0-9-]*(?:\|[a-z][a-z0-9-]*)*"
_CONDITION = rf"^(?:not |[2-9] of )?{_ANY}$"
_NEED = _CONDITION[1:-1]
_SPEAKER = rf"^[a-z][a-z0-9-]*(?: after| (?:if|after) {_NEED}(?:, {_NEED})*)?$"
PATTERNS = {
    _SPEAKER: "is not a speaker, such as scout, scout if seen, scout if seen, not told or scout after",
    _KEY: "is not an id: up to 40 small letters, digits and hyphens",
    _CONDITION: "is not a condition, such as seen, not seen, seen|told or 2 of seen|told|smelt",
}

Key = Annotated[str, Meta(pattern=_KEY)]
Conditions = tuple[Annotated[str, Meta(pattern=_CONDITION)], ...]
Prose = Annotated[str, Meta(min_length=1, max_length=MAX_PASSAGE)]
Change = Annotated[int, Meta(ge=-4, le=4)]
WayMove = Literal["resist-panic", "speak-plainly", "sneak", "bolt", "dig", "pay-attention"]
Call = Literal[
    "hunger", "plenty", "danger", "peace", "crowding", "few", "old-chief", "spring", "summer", "autumn", "winter"
]
Means = Literal["arrive", "notice", "look", "search", "ask", "press"]
MEANS: tuple[Means, ...] = ("arrive", "look", "ask", "search", "notice", "press")  # the easiest first


def named_in(condition: str) -> list[str]:
    return condition.rpartition(" ")[2].split("|")


def hold(conditions: Iterable[str], marks: Container[str]) -> bool:
    def holds(condition: str) -> bool:
        count = sum(name in marks for name in named_in(condition))
        return not count if condition.startswith("not ") else count >= int(condition[0] if " " in condition else 1)

    return all(map(holds, conditions))


class Part(Written, frozen=True):
    text: Prose
    when: Conditions = ()
    gentle: Prose | None = None
    harsh: bool = False


Passage = Prose | Part | tuple[Prose | Part, ...]  # every part that holds is told


def parts_of(passage: Passage | None) -> list[Part]:
    written = passage if isinstance(passage, tuple) else [passage] if passage else []
    return [Part(part) if isinstance(part, str) else part for part in written]


class Topic(Written, frozen=True):
    about: Annotated[tuple[Name, ...], Meta(min_length=1)]
    text: Passage
    when: Conditions = ()


class Character(Written, frozen=True):
    """One of the warren's own, unless it has `looks`, is an `animal`, or is the `same_as` another."""

    id: Key
    about: Prose = "one of the warren"
    role: Name | None = None
    sex: Literal["doe", "buck"] | None = None
    age: Literal["kit", "grown", "old"] = "grown"
    kin: Key | None = None
    single: bool = False  # has no mate
    seasoned: bool = False  # has a past or a family that the player has not seen
    stays: Prose | None = None  # why it cannot come along, unless an outcome says so
    looks: Name | None = None
    animal: Name | None = None
    same_as: dict[Key, Key] = {}  # by truth
    at: Name | None = None
    meet: Passage | None = None
    look: Passage | None = None
    says: Passage | None = None
    guarded: Passage | None = None
    talk: tuple[Topic, ...] = ()
    after: tuple[Topic, ...] = ()  # once it is over

    @property
    def is_resident(self) -> bool:
        return not (self.looks or self.animal or self.same_as)

    @property
    def is_old(self) -> bool:
        return self.age == "old" or self.role == "elder"

    @property
    def starts_at(self) -> str:
        return self.at or (HOME if self.is_resident else GONE)


class Truth(Written, frozen=True):
    id: Key
    text: Prose


class Prop(Written, frozen=True):
    """A thing that the adventure puts at a place."""

    name: Name
    at: Name
    look: Passage
    also: tuple[Name, ...] = ()
    kind: Name | None = None
    properties: tuple[Property, ...] = ()
    when: Conditions = ()
    smell: Passage | None = None
    listen: Passage | None = None
    touch: Passage | None = None
    take: Passage | None = None
    eat: Passage | None = None
    push: Passage | None = None
    gnaw: Passage | None = None
    enter: Passage | None = None
    climb: Passage | None = None
    search: Passage | None = None


class Source(Written, frozen=True):
    text: Passage
    when: Conditions = ()
    arrive: Name | None = None
    notice: Name | None = None
    look: Name | None = None
    search: Name | None = None
    ask: Key | None = None
    press: Key | None = None

    def __post_init__(self) -> None:
        if sum(bool(getattr(self, means)) for means in MEANS) != 1:
            raise ValueError(f"A source needs exactly one of {', '.join(MEANS)}")

    @property
    def means(self) -> Means:
        return next(means for means in MEANS if getattr(self, means))

    @property
    def of(self) -> str:
        """The place, the thing or the one of the cast."""
        return str(getattr(self, self.means))


class Clue(Written, frozen=True):
    id: Key
    fact: Passage
    sources: tuple[Source, ...] = ()
    about: tuple[Name, ...] = ()
    when: Conditions = ()
    deed: Passage | None = None


@lru_cache(maxsize=1_024)
def _examples(like: str) -> tuple[str, ...]:
    return tuple(one.strip() for one in re.findall(r"[^.?!]+[.?!]*", re.sub(r"\{[^}]*\}", "{npc}", like)))


class Answer(Written, frozen=True):
    """To anything `like` these sentences. It is common knowledge, unless it is said `by` one of the cast."""

    like: Prose
    text: Passage | None = None
    clue: Key | None = None
    by: Key | None = None
    when: Conditions = ()

    def __post_init__(self) -> None:
        if bool(self.text) == bool(self.clue):
            raise ValueError("An answer needs exactly one of text, clue")

    @property
    def examples(self) -> tuple[str, ...]:
        return _examples(self.like)


class Reply(Part, frozen=True):
    """A line on a subject, which is also the answer to anything `like` these sentences."""

    like: Prose | None = None

    @property
    def examples(self) -> tuple[str, ...]:
        return _examples(self.like) if self.like else ()


def _as_a_reply(part: Part) -> Reply:
    return Reply(part.text, part.when, part.gentle, part.harsh)


class Subject(Written, frozen=True):
    """Something that may be talked of, and what each of the cast has to `say` of it."""

    say: dict[Annotated[str, Meta(pattern=_SPEAKER)], Prose | Reply | tuple[Prose | Reply, ...]]
    about: tuple[Name, ...] = ()
    who: Key | None = None
    sort: Literal["blame", "feelings"] | None = None
    when: Conditions = ()

    def __post_init__(self) -> None:
        if not (self.about or self.who or self.sort):
            raise ValueError("A subject needs one of about, who, sort")

    @property
    def name(self) -> str:
        return self.who or self.sort or self.about[0]

    @property
    def stances(self) -> list["Stance"]:
        keys = ((key.split(" ", 2), passage) for key, passage in self.say.items())
        return [
            Stance(words[0], tuple(words[2].split(", ")) if words[2:] else (), "after" in words[1:2], parts_of(passage))
            for words, passage in keys
        ]


class Stance(NamedTuple):
    by: str
    when: Conditions
    after: bool  # it is for when the adventure is over
    lines: list[Part]  # of which one is told at a time


class Outcome(Written, frozen=True, kw_only=True):
    """What is told, and what changes."""

    text: Passage | None = None
    to: Key | None = None
    deed: Passage | None = None
    clues: tuple[Key, ...] = ()
    sets: tuple[Key, ...] = ()
    go: Name | None = None
    hour: Time | None = None
    threat: Name | None = None
    calm: bool = False
    panic: Change = 0
    scar: bool = False
    gives: Name | None = None
    cast: dict[Key, Name] = {}
    favour: tuple[Key, ...] = ()
    grudge: tuple[Key, ...] = ()
    joins: tuple[Key, ...] = ()
    leaves: tuple[Key, ...] = ()
    dies: dict[Key, Name] = {}
    bears: dict[Key, Annotated[int, Meta(ge=1, le=8)]] = {}
    roles: dict[Key, Name] = {}
    food: Change = 0
    safety: Change = 0
    crowding: Change = 0
    custom: Prose | None = None
    thread: Passage | None = None
    trouble: Change = 0
    settles: Passage | None = None


class Way(Outcome, frozen=True, kw_only=True):
    """It is its own outcome on a hit. With nothing to `do`, it happens as soon as it can."""

    id: Key
    do: Prose | None = None
    like: tuple[Prose, ...] = ()
    move: WayMove | None = None
    things: tuple[Name, ...] = ()
    folk: tuple[Key, ...] = ()
    at: Name | None = None
    needs: Conditions = ()
    locked: Passage | None = None
    demand: Passage | None = None
    price: Prose | None = None
    cost: Outcome | None = None
    miss: Outcome | None = None

    @property
    def examples(self) -> tuple[str, ...]:
        return _examples(" ".join(f"I {wording}." for wording in (self.do, *self.like))) if self.do else ()

    @property
    def outcomes(self) -> list[Outcome]:
        return [self, *filter(None, [self.cost, self.miss])]


class Late(Outcome, frozen=True, kw_only=True):
    after: Annotated[int, Meta(ge=2, le=20)]
    warning: Passage | None = None


class Beat(Outcome, frozen=True, kw_only=True):
    """It is its own outcome on being reached."""

    id: Key
    task: Passage
    at: Name
    ways: Annotated[tuple[Way, ...], Meta(min_length=1, max_length=12)]
    scene: Passage | None = None
    turn: bool = False
    ask: Passage | None = None
    late: Late | None = None
    shut_in: Passage | None = None

    @property
    def outcomes(self) -> list[Outcome]:
        return [self, *(one for way in self.ways for one in way.outcomes), *filter(None, [self.late])]


class Ending(Outcome, frozen=True, kw_only=True):
    id: Key
    result: Literal["won", "lost"]
    home: Passage | None = None
    heard: Passage | None = None  # the answer to a true report of it


class Heading(Struct, frozen=True, kw_only=True):
    """As much of an adventure as it takes to choose one."""

    title: Name
    setting: Name
    shape: Name
    topics: tuple[Name, ...] = ()
    harsh: bool = False
    called_by: tuple[Call, ...] = ()
    faces: Name | None = None  # the long trouble that it takes on
    retold: dict[Name, dict[Prose, Prose]] = {}  # by setting, the words to be swapped

    @property
    def settings(self) -> tuple[str, ...]:
        return (self.setting, *self.retold)


class Adventure(Heading, frozen=True, kw_only=True, forbid_unknown_fields=True):
    aim: Name
    about: Prose
    cast: Annotated[tuple[Character, ...], Meta(max_length=16)]
    truths: Annotated[tuple[Truth, ...], Meta(min_length=1, max_length=6)]
    beats: Annotated[tuple[Beat, ...], Meta(min_length=1, max_length=30)]
    endings: Annotated[tuple[Ending, ...], Meta(min_length=1, max_length=20)]
    things: Annotated[tuple[Prop, ...], Meta(max_length=60)] = ()
    clues: Annotated[tuple[Clue, ...], Meta(max_length=40)] = ()
    answers: Annotated[tuple[Answer, ...], Meta(max_length=120)] = ()
    subjects: Annotated[tuple[Subject, ...], Meta(max_length=60)] = ()
    chosen_by: dict[Key, tuple[Prose, ...]] = {}  # lines that choose each way of a choice
    small: bool = False  # a plain errand, which needs no turn and no choice

    def beat(self, key: str | None) -> Beat | None:
        return next((beat for beat in self.beats if beat.id == key), None)

    def ending(self, key: str | None) -> Ending | None:
        return next((ending for ending in self.endings if ending.id == key), None)

    def character(self, key: str) -> Character | None:
        return next((one for one in self.cast if one.id == key), None)

    def clue(self, key: str) -> Clue | None:
        return next((clue for clue in self.clues if clue.id == key), None)

    def who(self, key: str, truth: str) -> str:
        """The one of the cast that an id comes down to."""
        one = self.character(key)
        return one.same_as.get(truth, key) if one else key

    @property
    def every_subject(self) -> list[Subject]:
        """With those that are written under one of the cast."""
        own = (
            Subject({f"{one.id}{after}": tuple(map(_as_a_reply, parts_of(topic.text)))}, topic.about, when=topic.when)
            for one in self.cast
            for after, topics in (("", one.talk), (f" after {'|'.join(end.id for end in self.endings)}", one.after))
            for topic in topics
        )
        return [*self.subjects, *own]

    @property
    def replies(self) -> list[Reply]:
        lines = (part for subject in self.subjects for stance in subject.stances for part in stance.lines)
        return [part for part in lines if isinstance(part, Reply)]

    @property
    def ways(self) -> Iterator[tuple[Beat, Way]]:
        return ((beat, way) for beat in self.beats for way in beat.ways)

    @property
    def outcomes(self) -> list[Outcome]:
        return [*(one for beat in self.beats for one in beat.outcomes), *self.endings]

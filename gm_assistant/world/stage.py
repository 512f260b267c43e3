"""What the GM keeps between turns. Every part of it is bounded, however long the campaign."""

import zlib
from collections.abc import Iterable
from typing import Literal

from gm_assistant.content.filling import touches_on
from gm_assistant.content.schema import Kind, Time
from gm_assistant.rules.base import Event, RabbitId, Value
from gm_assistant.text import capitalised
from gm_assistant.world.decks import Deck
from gm_assistant.world.deeds import Deed
from gm_assistant.world.home import Home
from gm_assistant.world.prep import Prep
from gm_assistant.world.quest import Quest, Saga
from gm_assistant.world.talk import Talk
from gm_assistant.world.things import Thing

# A lurking threat has given only an omen.
Distance = Literal["lurking", "far", "near", "close", "upon"]
DISTANCES: tuple[Distance, ...] = ("lurking", "far", "near", "close", "upon")
LAST_STEP = 4


class Spot(Value, frozen=True):
    """As much of a place as play needs, so that it outlives the file that it came from."""

    name: str
    tags: tuple[str, ...] = ()
    refuge: str = "the nearest cover"


class Menace(Value, frozen=True):
    """A threat in the scene. Its lines are those of the threat called `entry`: a hawk has the buzzard's."""

    name: str
    entry: str
    kind: Kind
    distance: Distance = "lurking"
    step: int = 0
    misses: int = 0
    holds: tuple[RabbitId, ...] = ()
    has_struck: bool = False
    intent: str = ""  # empty until the players know it
    title: str = ""  # the name that the GM has given it

    @property
    def pressing(self) -> bool:
        return self.distance in ("close", "upon")

    @property
    def is_animal(self) -> bool:
        return self.kind in ("predator", "rival")


class Errand(Value, frozen=True):
    """What a chapter is about. `found`, `won` and `home` are told on reaching those phases."""

    aim: str
    goal: str
    found: str
    won: str
    home: str
    phase: Literal["seeking", "found", "won", "home", "lost"] = "seeking"
    effort: int = 0
    ally: RabbitId | None = None  # an NPC who has agreed to come along
    told: Quest | None = None  # its adventure, once that is over

    @property
    def unfinished(self) -> bool:
        return self.phase in ("seeking", "found")


class Site(Value, frozen=True):
    """A place on the map."""

    paths: tuple[str, ...] = ()
    dug: int = 0
    haunt: str = ""  # the threat last met here
    trodden: bool = False  # the rabbits have made their own way to it


class Post(Value, frozen=True):
    """Where an NPC was left."""

    place: str
    waiting: bool = False  # they were told to, and are there to meet the players


class Fact(Value, frozen=True):
    """It holds for the scene; with a `place`, whenever the rabbits are there; if `lasting`, always."""

    key: str
    yes: bool
    twist: str = ""
    place: str = ""
    lasting: bool = False
    text: str = ""  # as the GM would tell it
    terms: tuple[str, ...] = ()  # the roots of its words, by which a question finds it
    facets: tuple[str, ...] = ()  # the sorts of open question that it answers
    subject: str = ""  # what it is about, unless that is the world at large
    declared: bool = False  # the player said so
    denied: tuple[str, ...] = ()  # the terms that follow a "not"
    topics: tuple[str, ...] = ()  # what /x would keep out of the game


ThreadKind = Literal["promise", "debt", "vow", "search", "past", "mystery"]
_LOOKING_BACK = {"You promised": "promised", "You said": "said", "You mean": "meant"}


class Thread(Value, frozen=True):
    """Unfinished business of the players' own."""

    text: str  # a sentence: "You promised Tansy a carrot."
    kind: ThreadKind = "promise"
    rabbit: RabbitId | None = None  # who is owed, or sought
    terms: tuple[str, ...] = ()
    stirred: int = 0  # how often it has come back
    lead: str = ""  # the place that it points to
    left_by: str = ""  # whose it was, if they have since retired

    @property
    def told(self) -> str:
        """An heir is not told that another's business is their own."""
        if not self.left_by:
            return self.text
        for yours, theirs in _LOOKING_BACK.items():
            if self.text.startswith(yours):
                return f"{self.left_by} {theirs}{self.text.removeprefix(yours)}"
        return self.text


def key_of(words: Iterable[str]) -> str:
    """What a fact is filed under: the words of its question that matter, in any order."""
    return f"{zlib.crc32(' '.join(sorted(words)).encode()):x}"


class Stage(Value, frozen=True):
    setting: str = ""
    place: Spot | None = None
    time: Time | None = None
    heading: str = ""
    came_from: str = ""
    threats: tuple[Menace, ...] = ()
    face: RabbitId | None = None  # the NPC who is here, and was last spoken to
    others: tuple[RabbitId, ...] = ()  # the other NPCs here, latest first
    talk: Talk = Talk()
    posts: dict[RabbitId, Post] = {}  # of the NPCs who are not along, latest last
    stranger: bool = False  # a rabbit is here who has no name yet
    cut_off: bool = False  # from the place's refuge
    nook: str = ""  # the thing that the rabbits are in, or on
    aloft: bool = False  # they are on it
    misses: int = 0  # in this place
    errand: Errand | None = None
    quest: Quest | None = None  # the adventure that the errand is the open face of
    saga: Saga = Saga()
    home: Home = Home()
    prep: Prep = Prep()
    deeds: tuple[Deed, ...] = ()  # latest last
    ends: tuple[str, ...] = ()
    vision: str = ""
    kits: tuple[RabbitId, ...] = ()  # born in play, and not yet met as grown rabbits
    facts: tuple[Fact, ...] = ()
    threads: tuple[Thread, ...] = ()
    country: dict[str, Site] = {}
    things: tuple[Thing, ...] = ()  # only those that are not as the content has them, latest last
    decks: dict[str, Deck] = {}
    lately: tuple[str, ...] = ()  # the marks of the lines in recent GM moves
    last_effect: str = ""  # of the latest GM move
    banned: tuple[str, ...] = ()

    @property
    def seen(self) -> list[Menace]:
        """The threats that have shown themselves, nearest first."""
        shown = (threat for threat in self.threats if threat.distance != "lurking")
        return sorted(shown, key=lambda threat: -DISTANCES.index(threat.distance))

    @property
    def threat(self) -> Menace | None:
        return next(iter(self.seen), None)

    @property
    def lurking(self) -> Menace | None:
        return next((threat for threat in self.threats if threat.distance == "lurking"), None)

    @property
    def place_name(self) -> str:
        return self.place.name if self.place else ""

    @property
    def whereabouts(self) -> str:
        return capitalised(", ".join(filter(None, [self.time, self.place_name])))

    @property
    def at_home(self) -> bool:
        return self.place is not None and "home" in self.place.tags

    @property
    def loose_ends(self) -> list[str]:
        unfinished = [self.errand.aim] if self.errand and self.errand.unfinished else []
        troubles = [one for one in self.saga.courses if not one.over and self.setting in ("", one.setting)]
        return [
            *(aim for aim in unfinished if all(aim != one.name for one in troubles)),
            *self.ends,
            *(one.loose_end for one in troubles if not touches_on(one.stands, self.banned)),
        ]

    def rules_out(self, *things: str) -> bool:
        """Whether the oracle has said that one of them is not here."""
        denied = [fact for fact in self.facts if not fact.yes and fact.place in ("", self.place_name)]
        return any(
            fact.key == key_of([thing]) or fact.terms[: 1 if fact.place else None] == (thing,)
            for fact in denied
            for thing in things
        )


class StageEvent(Event, frozen=True):
    def fold(self, stage: Stage) -> Stage:
        """Events that keep this method only tell the story."""
        return stage

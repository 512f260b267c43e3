"""The shapes of content: lines, settings, threats, wants, GM moves and things."""

import zlib
from collections import deque
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from gm_assistant.text import MAX_NAME, fold, listing

Time = Literal["dawn", "day", "dusk", "night"]
Kind = Literal["predator", "human", "weather", "sickness", "rival"]
Trait = Literal["prowler", "flier", "walker", "machine"]
Sense = Literal["sight", "hearing", "smell", "taste", "touch"]
PlaceTag = Literal["open", "cover", "under", "indoors", "water", "hedge", "trees", "road", "people", "home"]
SettingTag = Literal["green", "winter", "farm", "town"]
Toll = Literal["scar", "astray", "ruin", "panic"]
Effect = Literal[
    "warn", "advance", "hold", "trap", "scar", "panic", "apart", "astray", "block", "delay", "spoil", "sour", "dilemma"
]
Property = Literal[
    "food", "drink", "cover", "narrow", "smelly", "portable", "diggable", "noisy", "dangerous", "high", "wet", "alive",
    "gnawable", "loose", "soft", "trail", "vague", "tempting"
]  # fmt: skip
Verb = Literal[
    "look", "smell", "listen", "eat", "take", "drop", "give", "touch", "climb", "push", "gnaw", "enter", "roll",
    "throw", "mark", "follow", "approach", "use", "drink"
]  # fmt: skip
Cost = Literal["advance", "panic", "astray", "block", "delay"]

TIMES: tuple[Time, ...] = get_args(Time)
GROUNDS = ("open", "cover", "under", "indoors")
_DERIVED = (
    "outdoors",
    "away",
    "light",
    "calm",
    "hunter",
    "far",
    "near",
    "close",
    "company",
    "alone",
    "npc",
    "held",
    "free",
)
SPEAKERS = ("bird", "creature", "kin", "kit", "fond")  # of an NPC who answers a saying, most particular first
TAGS = (*get_args(PlaceTag), *get_args(SettingTag), *TIMES, *get_args(Kind), *get_args(Trait), *_DERIVED, *SPEAKERS)
BLANKS: tuple[str, ...] = (
    "you",
    "your",
    "them",
    "their",
    "threat",
    "npc",
    "place",
    "refuge",
    "beyond",
    "aim",
    "end",
    "words",
    "other",
    "chief",
    "warren",
)
# A thing's blanks, as they are for one of it. "{thing} smell{s}" suits the wall and the rushes alike.
THING_BLANKS = {
    "thing": "it", "they": "it", "it": "it", "its": "its", "is": "is", "has": "has", "s": "s", "es": "es",
    "ies": "ies", "was": "was"
}  # fmt: skip
BLANKS = (*BLANKS, *THING_BLANKS)
MAX_TEXT = 400
MOST_EXAMPLES = 40

_ANY_TAG = f"(?:{'|'.join(TAGS)})"
_NEED = rf"^{_ANY_TAG}(?:\|{_ANY_TAG})*$"
_TEXT = rf"^(?:[^{{}}]|\{{(?:{'|'.join(BLANKS)})\}})+$"
_NAME = r"^[^{}]*\w[^{}]*$"
_ID = r"^[\w.-]{1,60}$"
# What each pattern means, for somebody whose file does not match it.
PATTERNS = {
    _NEED: f"is not a tag, or tags joined by |. The tags are {listing(TAGS)}",
    _TEXT: f"is empty, or has a blank that is not one of {listing(('{' + blank + '}' for blank in BLANKS), 'or')}",
    _NAME: "is not a name",
    _ID: "is not an id: up to 60 letters, digits, dots and hyphens",
}

Need = Annotated[str, Meta(pattern=_NEED)]
Text = Annotated[str, Meta(pattern=_TEXT, max_length=MAX_TEXT)]
Name = Annotated[str, Meta(pattern=_NAME, max_length=MAX_NAME)]
Id = Annotated[str, Meta(pattern=_ID)]


class Written(Struct, frozen=True, forbid_unknown_fields=True):
    """Anything in a content file."""


class Line(Written, frozen=True):
    """Something that the GM can say. Gentle play uses `gentle` in its place, or leaves it out if it is `harsh`."""

    text: Text
    gentle: Text | None = None
    harsh: bool = False
    fits: tuple[Need, ...] = ()
    topics: tuple[Name, ...] = ()
    end: Text = "the trouble at {place}"  # the loose end that a spoiling move leaves
    choices: dict[Cost, Text] = {}  # the horns of a dilemma
    id: Id | None = None
    sign: Name = "sign"  # the thing that an omen leaves to be looked at

    @property
    def key(self) -> str:
        """What campaigns know the line by, in their decks and their bans."""
        return self.id or f"{zlib.crc32(self.text.encode()):x}"


Wording = Text | Line
Lines = Annotated[tuple[Wording, ...], Meta(min_length=1)]


def as_line(wording: Wording) -> Line:
    return Line(wording) if isinstance(wording, str) else wording


class Moves(Written, frozen=True):
    """GM moves with one effect. With `after`, they answer only a miss on those moves."""

    effect: Effect
    lines: Lines
    after: tuple[Name, ...] = ()
    fits: tuple[Need, ...] = ()
    topics: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        if self.effect == "dilemma" and any(len(as_line(line).choices) < 2 for line in self.lines):
            raise ValueError("Each line of a dilemma needs two choices")


class Threat(Written, frozen=True):
    name: Name
    kind: Kind
    intent: Wording
    steps: Annotated[tuple[Wording | Lines, ...], Meta(min_length=4, max_length=4)]  # each may have several wordings
    also: tuple[Name, ...] = ()
    tags: tuple[Trait, ...] = ()
    fits: tuple[Need, ...] = ()
    topics: tuple[Name, ...] = ()
    harsh: bool = False
    finds_by: tuple[Literal["sight", "hearing", "smell", "tracks"], ...] = ("sight", "hearing", "smell", "tracks")
    omens: Lines = ("Something is not right here.",)
    signs: dict[Sense, Lines] = {}
    seizes: tuple[Wording, ...] = ()
    toll: Toll = "panic"
    still: Wording = "Keeping still will only put it off."
    sway: Wording = "It might be drawn off by something else."
    demands: tuple[Wording, ...] = ()
    leaves: Lines = ("{threat} is left behind.",)
    looks: Wording | None = None
    clue: Wording | None = None  # what a second look at its omen tells, short of its name
    slim: bool = False  # it can go wherever a rabbit can


class Place(Written, frozen=True):
    name: Name
    tags: tuple[PlaceTag, ...]
    looks: Lines
    refuge: Name
    also: tuple[Name, ...] = ()
    has: tuple[Name, ...] = ()
    leads: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        if sum(tag in GROUNDS for tag in self.tags) != 1:
            raise ValueError(f"The tags of {self.name} need exactly one of {listing(GROUNDS, 'or')}")


class Want(Written, frozen=True):
    """A chapter's errand. It is met at `goal`, or else at any place that fits."""

    aim: Name
    need: Text
    found: Text
    won: Text
    home: Text
    goal: Name | None = None
    fits: tuple[Need, ...] = ()
    topics: tuple[Name, ...] = ()
    id: Id | None = None
    task: Text | None = None  # what is to be done at the goal, and what stands in the way
    rest: Text | None = None  # what is left of that after one hit
    by: tuple[Name, ...] = ()  # the move that a plain attempt at it is, and any others that count
    things: tuple[Name, ...] = ()  # to work at one of these is to attempt it
    sights: dict[Name, Text] = {}  # the look of things at the goal, by their nouns
    prize: Name | None = None  # the thing that is carried off

    @property
    def line(self) -> Line:
        return Line(self.need, topics=self.topics, id=self.id)


class Setting(Written, frozen=True):
    name: Name
    places: Annotated[tuple[Place, ...], Meta(min_length=2, max_length=30)]
    about: str = ""
    tags: tuple[SettingTag, ...] = ("green",)
    wants: tuple[Want, ...] = ()

    def __post_init__(self) -> None:
        names = [place.name for place in self.places]
        if len(set(map(fold, names))) < len(names):
            raise ValueError(f"Two places in {self.name} have the same name")
        if sum("home" in place.tags for place in self.places) != 1:
            raise ValueError(f"Exactly one place in {self.name} must have the tag home")
        wanted = [lead for place in self.places for lead in place.leads] + [w.goal for w in self.wants if w.goal]
        if unknown := [name for name in wanted if name not in names]:
            raise ValueError(f"There is no place called {unknown[0]} in {self.name}")
        if cut_off := [name for name in names if name not in self.routes_from(self.home.name)]:
            raise ValueError(f"Nothing leads from {self.home.name} to {cut_off[0]}")

    @property
    def home(self) -> Place:
        return next(place for place in self.places if "home" in place.tags)

    def place(self, name: str) -> Place | None:
        return next((place for place in self.places if place.name == name), None)

    def neighbours(self, name: str) -> list[Place]:
        """Paths run both ways."""
        here = self.place(name)
        return [place for place in self.places if name in place.leads or (here and place.name in here.leads)]

    def routes_from(self, start: str) -> dict[str, tuple[Place, ...]]:
        """The shortest way to each place, without its start."""
        routes: dict[str, tuple[Place, ...]] = {start: ()}
        frontier = deque([start])
        while frontier:
            name = frontier.popleft()
            for place in self.neighbours(name):
                if place.name not in routes:
                    routes[place.name] = (*routes[name], place)
                    frontier.append(place.name)
        return routes


class Handled(Written, frozen=True, kw_only=True):
    """What a thing is like, and what comes of each thing done to it. `{thing}` is its name."""

    name: Name
    properties: tuple[Property, ...] = ()
    fits: tuple[Need, ...] = ()
    topics: tuple[Name, ...] = ()
    look: Wording | Lines | None = None
    smell: Wording | Lines | None = None
    listen: Wording | Lines | None = None
    eat: Wording | Lines | None = None
    take: Wording | Lines | None = None
    touch: Wording | Lines | None = None
    climb: Wording | Lines | None = None
    push: Wording | Lines | None = None
    gnaw: Wording | Lines | None = None
    enter: Wording | Lines | None = None
    roll: Wording | Lines | None = None
    use: Wording | Lines | None = None
    search: Wording | Lines | None = None  # under, behind or in it, when nothing is hidden there

    def lines(self, verb: str) -> tuple[Wording, ...]:
        written: Wording | Lines | None = getattr(self, verb, None)
        return written if isinstance(written, tuple) else (written,) if written else ()


class ThingKind(Handled, frozen=True, kw_only=True):
    """A player can name one into being wherever it `fits`. Lines that it lacks are those of the kind it is `like`."""

    nouns: tuple[Name, ...] = ()  # in the singular
    mass: tuple[Name, ...] = ()  # nouns that take "some", not "a"
    like: Name = "thing"


class WrittenThing(Handled, frozen=True, kw_only=True):
    """One thing at one place. Without a `kind`, it has that of its name."""

    kind: Name | None = None
    also: tuple[Name, ...] = ()
    hidden: Name | None = None  # the thing that it is hidden in
    fixed: bool = False  # it cannot be carried off, whatever its kind


class Plan(Written, frozen=True):
    """What doing one of `verbs` to a thing with the property `needs` is worth, where its lines fit.

    Or what a scheme is worth, if its saying means one of `schemes`.
    """

    name: Name
    lines: Lines
    verbs: tuple[Verb, ...] = ()
    needs: Property | None = None
    schemes: tuple[Name, ...] = ()
    earns: Literal["forward", "distance", "escape", "nothing"] = "forward"
    moves: tuple[Name, ...] = ()  # those that the forward is for, if not all
    lasting: bool = False  # the forward outlasts the scene
    fits: tuple[Need, ...] = ()
    foils: Literal["sight", "hearing", "smell", "tracks"] | None = None  # one of the threat's two keenest senses


class Saying(Written, frozen=True):
    """Something that players say in many ways. A line is taken for the saying whose example it is most `like`."""

    like: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=MOST_EXAMPLES)]
    lines: tuple[Wording, ...] = ()  # the GM's answers
    means: str = ""  # or what it comes to, if the GM can answer that from the world

"""How an adventure stands, and the longer story around it. All of it is the GM's secret."""

from gm_assistant.content.adventure import WITH_YOU
from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.rules.lineage import Sex

# The cues by which an act or a remark is known to bear on the adventure. Those that end in a colon go before an id.
WAY, CAST, ABOUT, STANCE, IN_HAND = "way:", "cast:", "about:", "stance:", "in-hand"
OWN_WAY = "own-way:"  # a move of the player's invention would do that way's work
ANSWER, FOUND = "answer:", "found:"  # the second is of a clue that the player tells of
AT_LARGE = "at-large"  # it asks for whatever they know
PRESSING = "pressing"  # a plea for the truth, or a charge
PRIZE = "PRIZE"  # among the swaps of a player's own goal, the thing that it is to get
OF_THE_TALE = "of-the-tale"  # a promise that a good ending keeps
TOO_MUCH = "too-much"  # a request that would do the work of one of its ways
OF_THEMSELVES = ("health", "want", "fear", "role", "name", "introduction")  # matters that their own words answer
PROBING = ("why", "means", "event", "span")  # what is sought, where an answer at random might belie their part
SAID_ALL = "said-all"  # to say their last words on the subject again would not answer it
GUESS = "guess"  # a yes or a no to it might contradict the story


def cued(cues: tuple[str, ...], prefix: str) -> list[str]:
    return [cue.removeprefix(prefix) for cue in cues if cue.startswith(prefix)]


class Member(Value, frozen=True):
    """One of the cast. An outsider has a name before it has a `rabbit`, so that the family tree gives nothing away."""

    id: str
    name: str
    place: str = ""
    sex: Sex | None = None
    rabbit: RabbitId | None = None
    animal: str = ""
    post: str = ""  # where the story has them, while the players have them somewhere else

    def is_at(self, place: str) -> bool:
        return self.place in (place, WITH_YOU)


class Quest(Value, frozen=True):
    title: str
    truth: str
    hero: Member
    home: str  # the place
    cast: tuple[Member, ...] = ()
    beat: str = ""
    marks: tuple[str, ...] = ()  # in the order that they were earned
    ticks: int = 0  # towards the beat's being too late
    moved: int = 0  # the turn on which it last got anywhere
    swaps: tuple[tuple[str, str], ...] = ()  # the words that fit a pattern of an adventure to this one

    def keeps_away(self, rabbit: RabbitId, place: str) -> bool:
        """Whether the story has them somewhere that is neither this place nor home."""
        return any(one.rabbit == rabbit and one.place != self.home and not one.is_at(place) for one in self.cast)


class Course(Value, frozen=True):
    """How far a long trouble has got."""

    name: str
    setting: str
    step: int
    steps: int
    stands: str = ""
    over: bool = False

    @property
    def loose_end(self) -> str:
        return f"{self.name} ({self.step} of {self.steps})"


class Saga(Value, frozen=True):
    played: dict[str, int] = {}  # the chapter of each recent adventure, by title
    courses: tuple[Course, ...] = ()

    def course_in(self, setting: str) -> Course | None:
        return next((course for course in self.courses if course.setting == setting), None)

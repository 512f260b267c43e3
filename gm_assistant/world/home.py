"""The home warren as a community. Its residents are in the family tree."""

from typing import Literal, get_args

from msgspec.structs import replace

from gm_assistant.rules.base import RabbitId, Value

Season = Literal["spring", "summer", "autumn", "winter"]
Outcome = Literal["won", "lost", "unfinished"]
SEASONS: tuple[Season, ...] = get_args(Season)
FORTUNES = ("food", "safety", "crowding")
MOST_FORTUNE = 4
ASKING = "asking"  # the cue of a Mate that is narrated, and that an NPC may refuse
HEIR = "heir"  # the key of the question of which kit to go on as
PEACE = "peace"  # the cue of words that would end a quarrel


class Quarrel(Value, frozen=True):
    rabbits: tuple[RabbitId, RabbitId]
    over: str  # to follow "over"
    flared: int = 0


class Tiding(Value, frozen=True):
    """Something that has lately happened at home, and is talked of."""

    text: str
    rabbits: tuple[RabbitId, ...] = ()
    topics: tuple[str, ...] = ()


class Report(Value, frozen=True):
    """What there is to tell on coming home, and who asked."""

    listener: RabbitId
    outcome: Outcome
    matter: str  # to follow "about"
    threat: str = ""  # the last that was met on the way
    teller: str = ""  # the name of whoever lied


class Loss(Value, frozen=True):
    """A death about which the player has one question to answer."""

    rabbit: RabbitId
    question: str = ""  # empty until it has been put
    turn: int = 0


class Home(Value, frozen=True):
    name: str = ""
    customs: tuple[str, ...] = ()
    season: Season = "spring"
    food: int = 2
    safety: int = 2
    crowding: int = 2
    founded: bool = False
    chief_since: int = 0  # the chapter in which the high place last changed hands
    quarrels: tuple[Quarrel, ...] = ()
    tidings: tuple[Tiding, ...] = ()  # latest last
    met: tuple[str, ...] = ()  # the threats seen since the rabbits were last at home, latest last
    report: Report | None = None  # asked for, and not yet given
    lie: Report | None = None  # given falsely, and not yet found out
    untold: str = ""  # a threat that the warren was not warned of
    loss: Loss | None = None
    unmourned: RabbitId | None = None  # who died out of doors, and whose nearest have not heard
    unnamed: tuple[RabbitId, ...] = ()  # kits whom the player has been asked to name
    done: tuple[str, ...] = ()  # what counts only once a chapter
    wooed: tuple[RabbitId, ...] = ()  # since the hour or the scene last changed
    talked_of: int = 0  # the latest chapter whose ending has come up again at home
    between: bool = False  # a chapter has closed with nobody in play, and the next waits for a rabbit

    def fortunes_changed(self, food: int = 0, safety: int = 0, crowding: int = 0) -> "Home":
        def moved(level: int, by: int) -> int:
            return max(0, min(MOST_FORTUNE, level + by))

        return replace(
            self,
            food=moved(self.food, food),
            safety=moved(self.safety, safety),
            crowding=moved(self.crowding, crowding),
        )

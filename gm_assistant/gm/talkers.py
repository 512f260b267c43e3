"""Somebody who talks: a rabbit in their manner, or a creature in its tongue."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from gm_assistant.content.filling import spoken
from gm_assistant.content.folk import Speech, Tongue
from gm_assistant.content.schema import SPEAKERS, Line, Wording, as_line
from gm_assistant.gm import faces, portraits
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Noted
from gm_assistant.rules.table_events import UsedThisScene
from gm_assistant.world import folk
from gm_assistant.world.events import FactSet
from gm_assistant.world.remarks import GISTS, TALK, Remark
from gm_assistant.world.stage import Fact, key_of

_DECK = "talk"  # one for every table, so that talk does not crowd other decks off the stage
_FLOURISHES = {"way": 2.0, "habit": 1.0, "none": 7.0}
_ROOM_FOR_A_HABIT = 70  # characters


def line(voice: Voice, table: str, **blanks: str) -> str:
    return voice.word(voice.pick(_DECK, voice.library.table(f"talk.{table}")), None, **blanks)


def sort_of(voice: Voice, remark: Remark) -> str:
    """What its gist means."""
    gist = voice.library.sayings[GISTS].get(remark.gist)
    return gist.means if gist else ""


def once_a_scene(voice: Voice, what: str) -> bool:
    fresh = what not in voice.play.table.used_this_scene
    voice.play.emit(*[UsedThisScene(what)] * fresh)
    return fresh


@dataclass(frozen=True)
class Talker:
    voice: Voice
    name: str
    speech: Speech
    rabbit: RabbitId | None = None
    animal: str = ""
    first: list[str] = field(default_factory=list)  # sentences that go before whatever they next say

    @classmethod
    def of(cls, voice: Voice, rabbit: RabbitId) -> "Talker":
        manner = voice.library.folk.manner(faces.trait(voice, rabbit, "manner"))
        return cls(voice, voice.play.name(rabbit), manner, rabbit)

    @classmethod
    def creature(cls, voice: Voice, animal: str) -> "Talker":
        return cls(voice, portraits.creature_name(voice, animal), voice.library.folk.tongue(animal), animal=animal)

    @classmethod
    def parent(cls, voice: Voice, which: str) -> "Talker":
        """One whom the player has not named, and the records do not have."""
        return cls(voice, f"your {which}", Speech(hello=line(voice, "greet.parent")))

    @property
    def me(self) -> RabbitId | None:
        """The player's rabbit who is talking to them."""
        return next(iter((*self.voice.rabbits, *self.voice.play.table.sheets)), None)

    @property
    def regard(self) -> int:
        return folk.regard(self.voice.play.kin, self.rabbit) if self.rabbit else 0

    def _names(self) -> dict[str, str]:
        return {"npc": self.name, "you": self.voice.play.name(self.me) if self.me else "friend"}

    def line(self, table: str, **blanks: str) -> str:
        return line(self.voice, table, **self._names() | blanks)

    def own(self, *wordings: Wording, **blanks: str) -> str:
        return self.voice.word(self.voice.pick(_DECK, wordings), None, **self._names() | blanks)

    def _tags(self) -> set[str]:
        voice, rabbit, me = self.voice, self.rabbit, self.me
        kin = voice.play.kin
        tie = (kin.close_kinship(rabbit, me) or "") if rabbit and me else ""
        holding = {
            "bird": isinstance(self.speech, Tongue) and self.speech.bird,
            "creature": self.animal,
            "kin": tie.endswith(("mother", "father")) if rabbit else not self.animal,
            "kit": rabbit and kin.rabbit(rabbit).kit,
            "fond": rabbit and (tie or folk.is_a_friend(kin, voice.stage, rabbit)),
        }
        return voice.tags() | {tag for tag, holds in holding.items() if holds}

    def answer_to(self, saying: str, among: str = TALK, **blanks: str) -> str:
        """One of its lines, of those that are most particular to this speaker."""
        known, tags = self.voice.library.sayings[among].get(saying), self._tags()
        lines = [one for one in map(as_line, known.lines if known else ()) if fits(one.fits, tags)]
        of_a_rabbit = self.animal and known and known.means == "own"  # a life story that no other beast could have
        own = next(
            filter(None, ([one for one in lines if tag in one.fits] for tag in SPEAKERS)), [] if of_a_rabbit else lines
        )
        return self.own(*(replace(one, fits=()) for one in own), **blanks)

    def says(self, *sentences: str, plainly: bool = False, habit: bool = True) -> None:
        """With some turn of their manner, unless it is no time for that."""
        speech, text = self.speech, " ".join(dict.fromkeys(filter(None, (*self.first, *sentences))))
        self.first.clear()
        text = text if text and self.voice.may_mention(text) else self.line("unwelcome")
        flourish = "none" if plainly else self.voice.play.chance.weighted(_FLOURISHES, "flourish")
        way = self.own(*speech.ways) if flourish == "way" else ""
        roomy = habit and flourish == "habit" and len(text) < _ROOM_FOR_A_HABIT
        tag = self.own(*speech.habits) if roomy and self.first_time("habit") else ""
        verb = speech.verb if isinstance(speech, Tongue) else "says"
        attribution = ", ".join(filter(None, [f"{verb} {self.name}", way]))
        self.voice.tell(spoken(f"{text} {tag}".strip(), attribution), apart=True)

    def echo(self, remark: Remark) -> str:
        """The topic taken up, unless it is unwelcome."""
        return remark.echo if self.voice.may_mention(remark.echo) else ""

    def recalls(self, topic: str) -> str:
        if self.rabbit:
            return folk.latest(self.voice.play.kin, self.rabbit, topic)
        key = key_of([self.animal or self.name, topic])
        return next((fact.twist for fact in self.voice.stage.facts if fact.key == key), "")

    def notes(self, topic: str, text: str) -> None:
        if text and text != self.recalls(topic):
            fact = Fact(key_of([self.animal or self.name, topic]), True, text, lasting=True)
            self.voice.play.emit(Noted(self.rabbit, topic, text) if self.rabbit else FactSet(fact))

    def always(self, topic: str, table: str | Callable[[], str], **blanks: str) -> str:
        """What they said on this topic before, or else what is drawn for it now."""
        if not self.recalls(topic):
            self.notes(topic, self.voice.say(table, None, **blanks) if isinstance(table, str) else table())
        said = self.recalls(topic)
        return said if self.voice.suits(Line(said), ()) else ""

    def origin(self) -> str:
        """Where they say that they come from."""
        outsider = self.rabbit and self.voice.play.kin.rabbit(self.rabbit).outsider
        return self.always("origin", f"npc-origins.{'away' if outsider else 'home'}")

    def first_time(self, what: str) -> bool:
        """True once a scene."""
        return once_a_scene(self.voice, f"{what} {self.rabbit or self.name}")

    def has_said(self, what: str) -> bool:
        """Whether its `first_time` in this scene is past."""
        return f"{what} {self.rabbit or self.name}" in self.voice.play.table.used_this_scene

    def feels(self, topic: str, deed: str) -> None:
        """A favour or a grudge. The same deed counts once a scene."""
        if self.rabbit and self.first_time(deed):
            faces.remember(self.voice, self.rabbit, topic, deed)

    def last_deed(self, topics: Sequence[str]) -> str:
        """To follow "You"."""
        kin, names = self.voice.play.kin, self._names()
        deeds = [deed for topic in topics for deed in (kin.notes(self.rabbit, topic) if self.rabbit else ())]
        mine = [deed.removeprefix(f"{names['you']} ") for deed in deeds if deed.startswith(f"{names['you']} ")]
        return mine[-1].replace(" them", " me").replace(" their ", " my ") if mine else "know what you did"

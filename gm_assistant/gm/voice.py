"""Choosing lines that fit the moment, and filling in their blanks."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol, cast

from gm_assistant.content.library import Library
from gm_assistant.content.schema import Line, Place, Setting, Threat, Wording, as_line
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.chance import not_yet_repeated
from gm_assistant.rules.play import Play, World
from gm_assistant.rules.table_events import Remarked
from gm_assistant.text import capitalised, clean, fold
from gm_assistant.world.decks import draw
from gm_assistant.world.events import CardDrawn, GmMove, Told
from gm_assistant.world.stage import Menace, Spot, Stage

_PRONOUNS = {"doe": ("her", "her"), "buck": ("him", "his"), None: ("them", "their")}
_HUNTERS = {"prowler", "flier", "walker"}
_UNKNOWN_STEPS = (
    "There is a sign of {threat}.",
    "{threat} has noticed {you}.",
    "{threat} is closing in.",
    "{threat} does its worst, and is gone.",
)


class StagedWorld(World, Protocol):
    @property
    def stage(self) -> Stage: ...


class StagedPlay(Protocol):
    @property
    def library(self) -> Library: ...


def fits(needs: Iterable[str], tags: Collection[str]) -> bool:
    return all(any(tag in tags for tag in need.split("|")) for need in needs)


def mark_of(line: Line) -> str:
    """A topic of its own, so that one line can be banned."""
    return f"#{line.key}"


@lru_cache(maxsize=4)
def _naming(topics: tuple[str, ...]) -> re.Pattern[str]:
    """With foxes banned, even a legend may not mention a fox."""
    stems = (re.sub(r"(?<=x)es$|s$", "", topic) for topic in topics if not topic.startswith("#"))
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, stems)) or '(?!)'})(?:e?s)?\b", re.IGNORECASE)


class Voice:
    """The GM in one turn, speaking of `rabbits` (or of everyone). It gathers the topics of whatever it words."""

    def __init__(self, play: Play, rabbits: Sequence[RabbitId] = ()) -> None:
        self.play = play
        self.rabbits = tuple(rabbits)
        self.library = cast(StagedPlay, play).library
        self._topics: list[str] = []

    @property
    def stage(self) -> Stage:
        return cast(StagedWorld, self.play.world).stage

    @property
    def setting(self) -> Setting:
        return self.library.setting(self.stage.setting)

    @property
    def place(self) -> Place | None:
        """The setting's entry for where the rabbits are, if it has one."""
        return self.setting.place(self.stage.place_name)

    @property
    def face(self) -> RabbitId | None:
        face = self.stage.face
        return face if face and self.play.is_npc(face) else None

    @property
    def anyone_held(self) -> bool:
        return any(sheet.held for sheet in self.play.table.present)

    def entry(self, threat: Menace) -> Threat:
        """Plain lines stand in for a threat that has no entry, or whose entry is not wanted in this game."""
        known = self.library.threats.get(fold(threat.entry))
        if known and self.welcome(known.topics, known.harsh):
            return known
        on_foot = threat.kind in ("predator", "rival")
        return Threat(threat.name, threat.kind, "to have its way", _UNKNOWN_STEPS, tags=("prowler",) if on_foot else ())

    def surroundings(self, place: Place | Spot | None = None) -> set[str]:
        """The tags of a place, by default this one, at this time."""
        place, time = place or self.stage.place, self.stage.time
        tags: set[str] = {*self.setting.tags, *(place.tags if place else ())}
        tags |= {"outdoors"} if tags.isdisjoint(("under", "indoors")) else set()
        tags |= {"away"} if "home" not in tags else set()
        return tags | ({time} if time else set()) | ({"light"} if time in ("dawn", "day", "dusk") else set())

    def tags(self) -> set[str]:
        tags, table = self.surroundings(), self.play.table
        if threat := self.stage.threat:
            traits = set(self.entry(threat).tags)
            tags |= {threat.kind, "close" if threat.pressing else threat.distance, *traits}
            tags |= {"hunter"} if traits & _HUNTERS else set()
        else:
            tags.add("calm")
        sheets = [table.sheets[rabbit] for rabbit in self.rabbits if rabbit in table.sheets]
        others = any(not sheet.apart and sheet.rabbit not in self.rabbits for sheet in table.present)
        tags.add("company" if others and not any(sheet.apart for sheet in sheets) else "alone")
        tags.add("held" if any(sheet.held for sheet in sheets) else "free")
        return tags | ({"npc"} if self.face else set())

    def welcome(self, topics: Iterable[str], harsh: bool = False) -> bool:
        return not (harsh and self.play.table.gentle) and not any(topic in self.stage.banned for topic in topics)

    def suits(self, line: Line, tags: Collection[str]) -> bool:
        if not (fits(line.fits, tags) and self.welcome(line.topics, line.harsh and not line.gentle)):
            return False
        banned = self.stage.banned
        return not banned or not (mark_of(line) in banned or _naming(banned).search(line.text))

    def is_fresh(self, wording: Wording) -> bool:
        """A line that this turn has told before does not go stale because the past was corrected."""
        mark, before = mark_of(as_line(wording)), self.play.moment.before
        return mark not in self.stage.lately or any(isinstance(e, GmMove) and mark in e.topics for e in before)

    def drawn_before(self, deck: str, cards: Collection[str]) -> str | None:
        """The next of these that the turn drew when it last came out, if it is being resolved again."""
        before, now = (
            (event.card for event in events if isinstance(event, CardDrawn) and event.name == deck)
            for events in (self.play.moment.before, self.play.events)
        )
        return next((card for card in not_yet_repeated(before, now) if card in cards), None)

    def draw(self, deck: str, weights: Mapping[str, float]) -> str:
        """The id of a card."""
        play = self.play
        fresh, returned = draw(self.stage.decks.get(deck, ()), weights, play.chance.stream, play.moment.spoken_for)
        card = self.drawn_before(deck, weights) or fresh
        play.emit(CardDrawn(deck, card, tuple(sorted(set(returned) - {card}))))
        return card

    def pick(self, deck: str, wordings: Sequence[Wording]) -> Line | None:
        tags = self.tags()
        lines = {line.key: line for line in map(as_line, wordings) if self.suits(line, tags)}
        if lines and len(wordings) > 1:
            return lines[self.draw(deck, dict.fromkeys(lines, 1.0))]
        return next(iter(lines.values()), None)

    def word(self, wording: Wording | None, threat: Menace | None = None, **blanks: str) -> str:
        if wording is None:
            return ""
        line, threat = as_line(wording), threat or self.stage.threat
        self._topics += [*line.topics, mark_of(line)]
        filling = self._blanks(threat) | blanks

        def fill(blank: re.Match[str]) -> str:
            starts_sentence = re.search(r'(?:^|[.!?] )"?$', blank.string[: blank.start()])
            return capitalised(filling[blank[1]]) if starts_sentence else filling[blank[1]]

        return clean(re.sub(r"\{(\w+)\}", fill, line.gentle if line.gentle and self.play.table.gentle else line.text))

    def if_welcome(self, text: str) -> str:
        """A line that has no other to stand in for it, or nothing."""
        return self.word(text) if self.suits(Line(text), ()) else ""

    def say(self, table: str, threat: Menace | None = None, **blanks: str) -> str:
        """A line from one of the tables."""
        return self.word(self.pick(table, self.library.table(table)), threat, **blanks)

    def aside(self, table: str, threat: Menace | None = None, **blanks: str) -> str:
        return self.in_turn(self.library.table(table), threat, **blanks)

    def in_turn(self, wordings: Sequence[Wording], threat: Menace | None = None, **blanks: str) -> str:
        """A line for a turn that changes nothing, and so draws no card. The lines take turns."""
        tags = self.tags()
        lines = [line for line in map(as_line, wordings) if self.suits(line, tags)]
        return self.word(lines[self.play.moment.position % len(lines)], threat, **blanks) if lines else ""

    def say_of(self, threat: Menace, part: str, wordings: Sequence[Wording]) -> str:
        """One of a threat's own lines, under the name that it goes by here."""
        entry = self.entry(threat)
        self._topics += entry.topics
        text = self.word(self.pick(f"{entry.name}.{part}", wordings), threat)
        if threat.name == entry.name:
            return text

        def rename(found: re.Match[str]) -> str:
            article = ("an " if threat.name[0] in "aeiou" else "a ") if found[1] else ""
            return capitalised(article + threat.name) if found[0][0].isupper() else article + threat.name

        return re.sub(rf"\b(an? )?{re.escape(entry.name)}\b", rename, text, flags=re.IGNORECASE)

    def topics(self) -> tuple[str, ...]:
        """Those of everything worded since they were last asked for."""
        topics, self._topics = tuple(dict.fromkeys(self._topics)), []
        return topics

    def tell(self, *sentences: str, apart: bool = False) -> None:
        if text := " ".join(filter(None, sentences)):
            self.play.emit(Told(text, self.topics(), apart))

    def advise(self, advice: str) -> None:
        """A word on how to play, which is no part of the story."""
        self.play.emit(Remarked(advice))

    def beyond(self) -> str:
        nearby = self.setting.neighbours(self.stage.place_name)
        sheltered = sorted(nearby, key=lambda place: ("home" not in place.tags, "open" in place.tags))
        return sheltered[0].name if sheltered else self.setting.home.name

    def _blanks(self, threat: Menace | None) -> dict[str, str]:
        play, stage, face = self.play, self.stage, self.face
        you, your, (them, their) = "you", "your", ("you", "your")
        if self.rabbits and (play.has_human_gm or len(play.table.sheets) > 1):
            you = play.name(self.rabbits[0])
            your = f"{you}'s"
            them, their = _PRONOUNS[play.kin.rabbit(self.rabbits[0]).sex]
        return {
            "you": you,
            "your": your,
            "them": them,
            "their": their,
            "threat": f"the {threat.name}" if threat else "the danger",
            "npc": play.name(face) if face else "the stranger",
            "place": stage.place_name or "this place",
            "refuge": (stage.place or Spot("")).refuge,
            "beyond": self.beyond(),
            "aim": stage.errand.aim if stage.errand else "the warren's business",
            "end": stage.ends[0] if stage.ends else "the old trouble",
            "words": stage.vision,
        }

"""Choosing lines that fit the moment, and filling in their blanks."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Protocol, cast

from gm_assistant.content.filling import filled, renamed, touches_on
from gm_assistant.content.library import Library
from gm_assistant.content.schema import THING_BLANKS, Line, Wording, as_line
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.chance import not_yet_repeated
from gm_assistant.rules.play import Play, World
from gm_assistant.rules.table_events import Remarked
from gm_assistant.world.decks import draw
from gm_assistant.world.events import CardDrawn, GmMove, Told
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Menace, Spot, Stage

_PRONOUNS = {"doe": ("her", "her"), "buck": ("him", "his"), None: ("them", "their")}
_A_DESCRIPTION, _LOOKED_BACK = 40, 60  # characters, and events
_HUNTERS = {"prowler", "flier", "walker"}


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


class Voice(Scene):
    """The GM in one turn, speaking of `rabbits` (or of everyone). It gathers the topics of whatever it words."""

    def __init__(self, play: Play, rabbits: Sequence[RabbitId] = ()) -> None:
        super().__init__(cast(StagedWorld, play.world), cast(StagedPlay, play).library)
        self.play = play
        self.rabbits = tuple(rabbits)
        self._topics: list[str] = []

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

    def suits(self, line: Line, tags: Collection[str]) -> bool:
        if not (fits(line.fits, tags) and self.welcome(line.topics, line.harsh and not line.gentle)):
            return False
        banned = self.stage.banned
        return not banned or not (mark_of(line) in banned or touches_on(line.text, banned))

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

    def word(self, wording: Wording | None, threat: Menace | None = None, /, **blanks: str) -> str:
        if wording is None:
            return ""
        line, threat = as_line(wording), threat or self.stage.threat
        self._topics += [*line.topics, mark_of(line)]
        text = line.gentle if line.gentle and self.play.table.gentle else line.text
        return filled(text, self._blanks(threat) | blanks)

    def if_welcome(self, text: str) -> str:
        """A line that has no other to stand in for it, or nothing."""
        return self.word(text) if self.suits(Line(text), ()) else ""

    def say(self, table: str, threat: Menace | None = None, /, **blanks: str) -> str:
        """A line from one of the tables."""
        return self.word(self.pick(table, self.library.table(table)), threat, **blanks)

    def answer_to(self, among: str, saying: str, /, **blanks: str) -> str:
        """One of a saying's lines, or nothing if none fits."""
        known = self.library.sayings[among].get(saying)
        return self.word(self.pick(f"{among}.{saying}", known.lines), **blanks) if known else ""

    def aside(self, table: str, threat: Menace | None = None, /, **blanks: str) -> str:
        return self.in_turn(self.library.table(table), threat, **blanks)

    def in_turn(self, wordings: Sequence[Wording], threat: Menace | None = None, /, **blanks: str) -> str:
        """A line for a turn that changes nothing, and so draws no card. The lines take turns."""
        tags = self.tags()
        lines = [line for line in map(as_line, wordings) if self.suits(line, tags)]
        return self.word(lines[self.play.moment.position % len(lines)], threat, **blanks) if lines else ""

    def say_of(self, threat: Menace, part: str, wordings: Sequence[Wording]) -> str:
        """One of a threat's own lines, under the name that it goes by here."""
        entry = self.entry(threat)
        self._topics += entry.topics
        return renamed(self.word(self.pick(f"{entry.name}.{part}", wordings), threat), entry.name, threat.name)

    def again(self, text: str, topics: Iterable[str]) -> str:
        """Something that was worded on an earlier turn."""
        self._topics += topics
        return text

    @property
    def pending_topics(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._topics))

    def topics(self) -> tuple[str, ...]:
        """Those of everything worded since they were last asked for."""
        topics, self._topics = self.pending_topics, []
        return topics

    def tell(self, *sentences: str, apart: bool = False) -> None:
        """A description that this turn has given already is left out."""
        told = [event.text for event in self.play.events[-_LOOKED_BACK:] if isinstance(event, Told)]
        fresh = (one for one in sentences if len(one) < _A_DESCRIPTION or not any(one in text for text in told))
        if text := " ".join(filter(None, fresh)):
            self.play.emit(Told(text, self.topics(), apart))

    def advise(self, advice: str) -> None:
        """A word on how to play, which is no part of the story."""
        self.play.emit(Remarked(advice))

    def _blanks(self, threat: Menace | None) -> dict[str, str]:
        play, stage, face = self.play, self.stage, self.face
        you, your, (them, their) = "you", "your", ("you", "your")
        if self.rabbits and (play.has_human_gm or len(play.table.sheets) > 1):
            you = play.name(self.rabbits[0])
            your = f"{you}'s"
            them, their = _PRONOUNS[play.kin.rabbit(self.rabbits[0]).sex]
        return {
            **THING_BLANKS,
            "you": you,
            "your": your,
            "them": them,
            "their": their,
            "threat": threat.title or f"the {threat.name}" if threat else "the danger",
            "npc": play.name(face) if face else "the stranger",
            "place": stage.place_name or "this place",
            "refuge": (stage.place or Spot("")).refuge,
            "beyond": self.beyond(),
            "aim": stage.errand.aim if stage.errand else "the warren's business",
            "end": stage.ends[0] if stage.ends else "the old trouble",
            "words": stage.vision,
            "other": "another",
            "chief": "the chief",
            "warren": stage.home.name or "the warren",
        }

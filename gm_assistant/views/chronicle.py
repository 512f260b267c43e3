"""A campaign as a book: chapters of scenes, told afresh from the events that stand, and a portrait of each rabbit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain, groupby, islice
from operator import attrgetter

from gm_assistant.gm.recounting import famous_for
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.book import Book
from gm_assistant.rules.sheet import Sheet
from gm_assistant.rules.table import Table
from gm_assistant.text import capitalised, counted
from gm_assistant.views.chronicle_passages import Passage, Telling, passages
from gm_assistant.views.chronicle_portraits import Portrait, portrait
from gm_assistant.views.chronicle_titles import Heading, headings
from gm_assistant.warren.graph import Warren
from gm_assistant.world.deeds import DEED
from gm_assistant.world.stage import Stage

_LONGEST_OPENING = 50
_DEEDS_IN_THE_TREE = 3


@dataclass(frozen=True)
class Scene:
    number: int  # within its chapter
    place: str
    passages: Iterator[Passage]

    @property
    def title(self) -> str:
        return f"Scene {self.number}: {self.place}" if self.place else f"Scene {self.number}"


@dataclass(frozen=True)
class Chapter:
    number: int
    heading: Heading
    scenes: Iterator[Scene]


@dataclass
class Chronicle:
    """The story is a stream, to be read once and before the portraits. The rest is as the story ends."""

    title: str
    tellings: Iterable[Telling]
    titling: Iterable[Event]  # those of its events that chapters are named from
    table: Table
    stage: Stage
    kin: Warren
    book: Book
    days: tuple[date, date]  # the first and the last of play
    story_only: bool = False
    _retired: dict[RabbitId, tuple[Sheet, int]] = field(default_factory=dict)

    @property
    def has_players(self) -> bool:
        """Whether anyone has had a rabbit: retiring one always leaves an entry for its hold."""
        return bool(self.table.sheets or self.table.retire_hold)

    @property
    def summary(self) -> str:
        counts = {"chapter": self.table.chapter, "rabbit": len(self.kin.pedigree)}
        first, last = (f"{day.day} {day:%B %Y}" for day in self.days)
        facts = [counted(count, noun) for noun, count in counts.items() if count]
        return " · ".join([*facts, first if first == last else f"{first} to {last}"])

    def chapters(self) -> Iterator[Chapter]:
        named = headings(self, self.titling)
        for number, told in groupby(_with_opening_placed(self._passages()), attrgetter("where.chapter")):
            scenes = enumerate(groupby(told, attrgetter("where")), 1)
            its_scenes = (Scene(count, capitalised(where.place), its) for count, (where, its) in scenes)
            yield Chapter(number, named.get(number, Heading()), its_scenes)

    def portraits(self) -> Sequence[Portrait]:
        """Those in play, and then the retired, in the order that they left."""
        playing = {rabbit: (sheet, None) for rabbit, sheet in self.table.sheets.items()}
        retired = {rabbit: last for rabbit, last in self._retired.items() if rabbit not in playing}
        return [
            portrait(sheet, chapter, self.kin, self.book, self)
            for sheet, chapter in (*playing.values(), *retired.values())
            if sheet.rabbit in self.kin
        ]

    def lives(self) -> dict[RabbitId, str]:
        """What each rabbit is known for, if anything."""
        return {rabbit: famous_for(self, rabbit, _DEEDS_IN_THE_TREE) for rabbit in self.kin.noted(DEED)}

    def _passages(self) -> Iterator[Passage]:
        """A line that is only tried again is left to the mechanics."""
        last = ""
        for telling in self.tellings:
            for sheet in telling.retired:
                self._retired[sheet.rabbit] = sheet, telling.table.chapter
            for passage in passages(telling, self.kin, self.book):
                if passage.voice == "player" and passage.text == last:
                    passage.voice, passage.without_dice = "rules", None
                last = last if passage.voice == "rules" else passage.text
                if passage.voice != "rules" or not self.story_only:
                    yield passage


def _with_opening_placed(told: Iterator[Passage]) -> Iterator[Passage]:
    """What is said before the first place is named happens there, and needs no scene of its own."""
    opening = list(islice(told, _LONGEST_OPENING))
    if first := next((passage.where for passage in opening if passage.where.place), None):
        for passage in opening:
            if passage.where == first._replace(place=""):
                passage.where = first
    return chain(opening, told)

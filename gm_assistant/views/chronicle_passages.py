"""What one turn adds to the chronicle: the player's words, the GM's, the story's turning points, and mechanics."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import Literal, NamedTuple

from gm_assistant.campaign.log import UNSEEN, Entry
from gm_assistant.narration.dice import take_dice
from gm_assistant.rules import lineage
from gm_assistant.rules import sheet_events as sheets
from gm_assistant.rules import table_events as tables
from gm_assistant.rules.base import Event
from gm_assistant.rules.book import Book
from gm_assistant.rules.sheet import Sheet
from gm_assistant.rules.table import Table
from gm_assistant.text import fold, straighten
from gm_assistant.views.chronicle_prose import is_clipped, is_idle, is_news_of_the_family, without_game_talk
from gm_assistant.views.layout import sentence, wrap
from gm_assistant.views.replies import Narrator
from gm_assistant.warren.graph import Warren
from gm_assistant.world import events as stage

Voice = Literal["player", "gm", "event", "rules"]

_WORDS_IN_A_TOLD_ANSWER = 4
_WORDS_IN_A_CLOSING_LINE = 7  # a shorter one only says to close the chapter
_A_PARAGRAPH = 120  # characters
_TOLD_BY_DICE = ("escape", "brush")  # deeds that a table's story would otherwise lack
_ABOUT_THE_GAME = ('"gm.know"', '"gm.ideas"')  # acts, as they are saved
_RECORDS_OF_MECHANICS = frozenset({"dominant", "dull-and-keen", "mate", "relax"})
_NO_PART_OF_THE_STORY = frozenset(
    {
        *(tables.Asked, tables.Settled, tables.Remarked, tables.SpeakerSet, tables.DiceSet, tables.GentleSet),
        *(tables.ModeSet, tables.SceneBegan, tables.ChapterClosed, tables.UsedThisScene, sheets.Acted),
        *(stage.Arrived, stage.CardDrawn, stage.HandedBack, stage.SettingChosen),
    }
)


@dataclass(frozen=True, slots=True)
class Telling:
    """A turn that stands, less its secrets. `table` and `place` are as it found them, and `after` as it left it."""

    entry: Entry
    events: Sequence[Event]
    table: Table
    place: str
    after: Table
    retired: Sequence[Sheet]
    revealed: Sequence[str]


class Where(NamedTuple):
    """The chronicle begins a scene whenever any of these changes."""

    chapter: int
    scene: int
    place: str


@dataclass(slots=True)
class Passage:
    where: Where
    voice: Voice
    text: str
    band: str = ""  # of the roll that it opens with
    without_dice: str | None = None  # a player's line that held dice, as the story alone has it


def _phrase(event: Event, narrator: Narrator) -> tuple[Voice, str]:
    """The words of the reply, except where those are advice on what to type next."""
    name, book = narrator.kin.rabbit, narrator.book
    match event:
        case stage.GmMove() | stage.Told() | stage.TimeSet():
            return "gm", without_game_talk(narrator.tell([event]))
        case stage.DeedDone(deed):
            untold = deed.kind == "scar" or (narrator.table.mode == "table" and deed.kind in _TOLD_BY_DICE)
            return "event", deed.text * untold
        case stage.OracleAnswered(text=text) | stage.PanicPlayedOut(text=text):
            return "gm", sentence(text)
        case tables.Recorded(move=move) if move not in _RECORDS_OF_MECHANICS:
            return "event", narrator.tell([event])
        case tables.Joined(rabbit=rabbit):
            return "event", f"{name(rabbit).name} enters the story."
        case sheets.PresumedDeadSet(rabbit=rabbit, presumed_dead=dead):
            return "event", f"Everyone thinks {name(rabbit).name} dead." if dead else f"{name(rabbit).name} is back."
        case tables.TimePassed(births=births, deaths=deaths):
            return "event", f"Time goes by: {births} born, {deaths} gone."
        case tables.Retired() | lineage.Died() | lineage.LitterBorn() | lineage.Conceived():
            return "event", narrator.tell([event])
        case sheets.MoveTaken(rabbit=rabbit, move=move):
            return "rules", f"{name(rabbit).name} takes {book.name(move)}."
        case sheets.HoldSet(move=move, hold=hold):
            return "rules", f"{name(event.rabbit).name} holds {hold} for {book.name(move)}."
        case tables.RetireHoldSet(hold=hold):
            return "rules", f"Retire hold {hold}."
        case tables.MoveInnovated(move=move, replaces=replaces) if replaces:
            return "rules", f"It is called {move.name}." * (replaces != move.slug)
    return "rules", narrator.tell([event])


def _opening(events: Sequence[Event]) -> Event | None:
    """The event that a new scene or chapter begins with. What the GM says before it belongs to the old one."""
    closes = any(isinstance(event, tables.ChapterClosed) for event in events)
    after = list(dropwhile(lambda e: not isinstance(e, tables.ChapterClosed if closes else tables.SceneBegan), events))
    kinds = (stage.ChapterOpened, stage.Arrived, tables.SceneBegan)
    return next((event for kind in kinds for event in after if isinstance(event, kind)), None)


def _happenings(telling: Telling, where: Where, narrator: Narrator) -> tuple[list[Passage], Where]:
    told = [Passage(where, "gm", f"A secret comes out: {text}") for text in telling.revealed]
    opening, line = _opening(telling.events), f"remembered: {telling.entry.line}"
    titles = [f"{event.title}." for event in telling.events if isinstance(event, stage.ChapterTitled)]
    dead = {event.rabbit for event in telling.events if isinstance(event, lineage.Died)}
    for event in telling.events:
        if event is opening:
            where = Where(telling.after.chapter, telling.after.scene, where.place)
        if isinstance(event, stage.Arrived):
            where = where._replace(place=event.place.name)
        elif isinstance(event, stage.OracleAnswered) and telling.entry.kind != "story":
            told.append(Passage(where, "player", event.question))
        dies = isinstance(event, tables.Retired) and event.rabbit in dead
        echo = isinstance(event, tables.Recorded) and telling.entry.kind == "story" and event.text.endswith(line)
        if dies or echo or type(event) in _NO_PART_OF_THE_STORY:
            continue
        voice, text = _phrase(event, narrator)
        if not (text := wrap(text, len(text)).replace("\n", " ")) or text in titles:
            continue
        band = event.band if isinstance(event, tables.Rolled) else ""
        apart = isinstance(event, stage.Told) and event.apart and told and len(told[-1].text) > _A_PARAGRAPH
        if told and not (band or apart) and (told[-1].voice, told[-1].where) == (voice, where):
            told[-1].text += f" {text}"
        else:
            told.append(Passage(where, voice, text, band))
    return told, where


def _is_told_answer(entry: Entry, words: str, happenings: Sequence[Passage]) -> bool:
    """An answer in the player's own words, and not a number, a label, or what an event repeats."""
    if entry.kind != "answer" or len(words.split()) < _WORDS_IN_A_TOLD_ANSWER or words.startswith("/"):
        return False
    return not any(fold(words) in fold(passage.text) for passage in happenings if passage.voice != "rules")


def _own_words(entry: Entry, where: Where, happenings: Sequence[Passage], solo: bool = False) -> list[Passage]:
    words = take_dice(entry.line)[0] if '"dice"' in entry.inputs else entry.line
    if entry.line in ("", UNSEEN) or not (entry.kind in ("story", "told") or _is_told_answer(entry, words, happenings)):
        return []
    if '"gm.what-now"' in entry.inputs:
        return []
    if solo and not happenings and is_idle(words):
        return []
    if is_clipped(words) and any(passage.voice == "gm" for passage in happenings):
        return [Passage(where, "rules", entry.line)]
    without_dice = words if straighten(words) != straighten(entry.line) else None
    return [Passage(where, "player", entry.line, without_dice=without_dice)]


def passages(telling: Telling, warren: Warren, book: Book) -> list[Passage]:
    entry, start = telling.entry, Where(telling.table.chapter, telling.table.scene, telling.place)
    if entry.kind in ("told", "import"):  # the line itself, or the tree, says it all
        return _own_words(entry, start, ()) if is_news_of_the_family(telling.events) else []
    if entry.inputs.count('"move"') == 1 and any(act in entry.inputs for act in _ABOUT_THE_GAME):
        return []
    happenings, end = _happenings(telling, start, Narrator(telling.after, warren, book))
    # A line that leads to a new scene opens it, unless it first did something in the old one.
    where = happenings[0].where if happenings else end
    closes = end.chapter != start.chapter and len(entry.line.split()) < _WORDS_IN_A_CLOSING_LINE
    where = where if where.chapter == start.chapter else start
    own = [] if closes else _own_words(entry, where, happenings, telling.table.mode == "solo")
    return [*own, *happenings]

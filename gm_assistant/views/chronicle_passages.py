"""What one turn adds to the chronicle: the player's words, the GM's, the story's turning points, and mechanics."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gm_assistant.campaign.log import UNSEEN, Entry
from gm_assistant.gm.stage import StageEvent
from gm_assistant.narration.dice import take_dice
from gm_assistant.rules import lineage
from gm_assistant.rules import sheet_events as sheets
from gm_assistant.rules import table_events as tables
from gm_assistant.rules.base import Event
from gm_assistant.rules.book import Book
from gm_assistant.rules.sheet import Sheet
from gm_assistant.rules.table import Table
from gm_assistant.text import fold, straighten
from gm_assistant.views.layout import wrap
from gm_assistant.views.replies import Narrator
from gm_assistant.warren.graph import Warren

Voice = Literal["player", "gm", "event", "rules"]

_WORDS_IN_A_TOLD_ANSWER = 4
_RECORDS_OF_MECHANICS = frozenset({"dominant", "dull-and-keen", "mate", "relax"})
_NO_PART_OF_THE_STORY = frozenset(
    {
        *(tables.Asked, tables.Settled, tables.Remarked, tables.SpeakerSet, tables.DiceSet, tables.GentleSet),
        *(tables.ModeSet, tables.SceneBegan, tables.ChapterClosed, tables.UsedThisScene, sheets.Acted),
    }
)


@dataclass(frozen=True, slots=True)
class Telling:
    """A turn that stands, less its secrets. `table` is as the turn found it, and `after` as it left it."""

    entry: Entry
    events: Sequence[Event]
    table: Table
    after: Table
    place: str = ""  # where the turn moved the scene to
    retired: Sequence[Sheet] = ()


@dataclass(slots=True)
class Passage:
    chapter: int
    scene: int
    voice: Voice
    text: str
    place: str = ""
    band: str = ""  # of the roll that it opens with
    without_dice: str | None = None  # a player's line that held dice, as the story alone has it


def _phrase(event: Event, narrator: Narrator) -> tuple[Voice, str]:
    """The words of the reply, except where those are advice on what to type next."""
    name, book = narrator.kin.rabbit, narrator.book
    match event:
        case StageEvent():
            return "gm", narrator.tell([event])
        case tables.Recorded(move=move) if move not in _RECORDS_OF_MECHANICS:
            return "event", narrator.tell([event])
        case tables.Joined(rabbit=rabbit):
            return "event", f"{name(rabbit).name} enters the story."
        case sheets.PresumedDeadSet(rabbit=rabbit, presumed_dead=dead):
            return "event", f"Everyone thinks {name(rabbit).name} dead." if dead else f"{name(rabbit).name} is back."
        case tables.Retired() | tables.TimePassed() | lineage.Died() | lineage.LitterBorn() | lineage.Conceived():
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


def _happenings(telling: Telling, warren: Warren, book: Book) -> list[Passage]:
    narrator = Narrator(telling.after, warren, book)
    chapter, scene = telling.table.chapter, telling.table.scene
    told: list[Passage] = []
    for event in telling.events:
        if isinstance(event, tables.SceneBegan):
            chapter, scene = telling.after.chapter, event.number
        if type(event) in _NO_PART_OF_THE_STORY:
            continue
        voice, text = _phrase(event, narrator)
        if not (text := wrap(text, len(text)).replace("\n", " ")):
            continue
        band = event.band if isinstance(event, tables.Rolled) else ""
        if told and not band and (told[-1].voice, told[-1].scene) == (voice, scene):
            told[-1].text += f" {text}"
        else:
            told.append(Passage(chapter, scene, voice, text, band=band))
    return told


def _is_told_answer(entry: Entry, words: str, happenings: Sequence[Passage]) -> bool:
    """An answer in the player's own words, and not a number, a label, or what an event repeats."""
    if entry.kind != "answer" or len(words.split()) < _WORDS_IN_A_TOLD_ANSWER or words.startswith("/"):
        return False
    return not any(fold(words) in fold(passage.text) for passage in happenings if passage.voice != "rules")


def passages(telling: Telling, warren: Warren, book: Book) -> Iterator[Passage]:
    entry = telling.entry
    happenings = [] if entry.kind == "told" and entry.line else _happenings(telling, warren, book)
    words = take_dice(entry.line)[0] if '"dice"' in entry.inputs else entry.line
    if entry.line not in ("", UNSEEN) and (
        entry.kind in ("story", "told") or _is_told_answer(entry, words, happenings)
    ):
        moves_on = telling.table.chapter == telling.after.chapter and not (
            happenings and happenings[0].scene == telling.table.scene
        )
        scene = (telling.after if moves_on else telling.table).scene
        without_dice = words if straighten(words) != straighten(entry.line) else None
        happenings.insert(0, Passage(telling.table.chapter, scene, "player", entry.line, without_dice=without_dice))
    for passage in happenings:
        if passage.scene == telling.after.scene:
            passage.place = telling.place
        yield passage

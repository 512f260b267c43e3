"""A player's rabbit as the chronicle shows it: its last sheet, its kin and its fate."""

from dataclasses import dataclass

from gm_assistant.gm import recounting
from gm_assistant.rules.book import Book
from gm_assistant.rules.sheet import Sheet
from gm_assistant.views.family import fate, label, roll_call
from gm_assistant.views.layout import sentence
from gm_assistant.views.sheets import sheet_details
from gm_assistant.warren.graph import Warren
from gm_assistant.world.scene import Staged

_MOST_KIN_LISTED = 12
_DEEDS_TOLD = 4


@dataclass(frozen=True)
class Portrait:
    name: str
    sex: str
    fate: str
    in_play: bool
    epitaph: str
    deeds: str
    scores: dict[str, str]
    mechanics: dict[str, str]
    kin: dict[str, str]


def _fate(sheet: Sheet, retired_in: int | None, warren: Warren) -> str:
    if not warren.rabbit(sheet.rabbit).alive:
        return sentence(fate(warren, sheet.rabbit).removeprefix("was "))
    if retired_in:
        return f"Retired in chapter {retired_in}."
    return "Presumed dead." if sheet.presumed_dead else "Still in the story."


def portrait(sheet: Sheet, retired_in: int | None, warren: Warren, book: Book, state: Staged) -> Portrait:
    rabbit = sheet.rabbit
    relatives = {
        "Parents": warren.parents(rabbit),
        "Littermates": warren.littermates(rabbit),
        "Mates": warren.mates(rabbit),
        "Kits": warren.children(rabbit),
    }
    scores = {stat.title(): f"{score:+d}" for stat, score in sheet.stats.items()}
    return Portrait(
        label(warren, rabbit),
        warren.rabbit(rabbit).sex or "",
        _fate(sheet, retired_in, warren),
        retired_in is None,
        recounting.epitaph(state, rabbit) if retired_in else "",
        recounting.famous_for(state, rabbit, _DEEDS_TOLD),
        {**scores, "Panic": f"{sheet.panic}/{sheet.max_panic}"},
        sheet_details(sheet, warren, book),
        {title: roll_call(warren, rabbits, _MOST_KIN_LISTED) for title, rabbits in relatives.items() if rabbits},
    )

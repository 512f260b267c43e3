"""Recording many rabbits at once. Each fact is judged alone, so one contradiction does not lose the rest."""

from functools import partial

from gm_assistant.content.library import library
from gm_assistant.game.turn import Turn
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.views.imported import import_summary, sheet_summary
from gm_assistant.warren.gedcom_pedigree import Gedcom
from gm_assistant.warren.pedigree_import import Import
from gm_assistant.warren.sheets.entries import Entries
from gm_assistant.warren.sheets.linking import Sheet


def offer(turn: Turn, event: WarrenEvent) -> str | None:
    """Records the event, or returns why it cannot be so."""
    return None if turn.take(event) else str(turn.play.refusals.pop())


def record_pedigree(turn: Turn, pedigree: Gedcom) -> None:
    turn.kind = "import"
    importing = Import(pedigree, turn.world.kin, turn.play.mint, partial(offer, turn))
    importing.run()
    turn.tell(import_summary(pedigree, importing), since=0)


def record_rows(turn: Turn, rows: Entries) -> None:
    turn.kind = "import"
    sheet = Sheet(rows, turn.world.kin, library().predators)
    importing = Import(sheet, turn.world.kin, turn.play.mint, partial(offer, turn))
    importing.run()
    turn.tell(sheet_summary(sheet, importing, changed=bool(turn.play.events)), since=0)
    turn.reply.answer = {"count": len(sheet.people)}

"""A file of notes about families, read and recorded as one turn."""

from collections.abc import Iterable

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.handlers.family import ask_about_doubts
from gm_assistant.game.turn import Turn
from gm_assistant.narration.notes.reading import taking_notes
from gm_assistant.narration.notes.thread import NO_THREAD
from gm_assistant.views.family_doubts import doubt_question, import_report


def record_notes(turn: Turn, paragraphs: Iterable[str]) -> None:
    if not (model := turn.listeners.notes):
        raise GmAssistantError("Notes cannot be imported without the model that reads them.")
    kin = turn.world.kin
    with taking_notes(kin, turn.play.mint, NO_THREAD, spared=turn.world.table.sheets) as taking:
        for paragraph in paragraphs:
            taking.read(paragraph, model)
        notes = taking.outcome()
        report, question = import_report(kin, notes), doubt_question(kin, notes)
    if turn.reply.answer and not (notes.facts or notes.doubts or notes.passed_over):
        return  # the file's tables were all that it had to tell
    turn.kind = "told"
    if not turn.take(*notes.events, instead=report):
        raise turn.play.refusals[0]
    turn.reply.answer = {"count": len(notes.facts)} if notes.already_so else turn.reply.answer
    ask_about_doubts(turn, question)

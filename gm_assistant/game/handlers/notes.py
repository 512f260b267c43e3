"""Notes about families: the facts that wait to be accepted, and whole files."""

from collections.abc import Iterable, Sequence

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.turn import Turn
from gm_assistant.narration.notes.reading import FromNotes, taking_notes
from gm_assistant.narration.notes.reviewing import packed
from gm_assistant.narration.notes.thread import Doubt, Thread
from gm_assistant.narration.recognisers.notes import DOUBT, minting
from gm_assistant.rules.acts import Act, Question
from gm_assistant.rules.lineage import Died, RabbitAdded
from gm_assistant.rules.table_events import Asked
from gm_assistant.text import counted
from gm_assistant.views.family_doubts import doubt_options, doubt_prompt, doubt_text, quoted

_MOST_WAITING = 200
_MOST_LISTED = 6


def _ask(turn: Turn, doubts: Sequence[Doubt], mending: bool = False) -> None:
    act, position = Act("notes", subject=packed(doubts[:_MOST_WAITING])), turn.moment.position
    if mending:
        turn.take(Asked(Question(DOUBT, "Say it as it should be.", kind="text", lasts="turn", act=act, turn=position)))
    elif doubts:
        prompt, options = doubt_prompt(turn.world.kin, doubts[:_MOST_WAITING]), doubt_options(doubts)
        turn.take(Asked(Question(DOUBT, prompt, options, lasts="turn", act=act, turn=position)))


def _listed(heading: str, lines: Iterable[str]) -> str:
    items = "".join(f"\n- {line}" for line in lines)
    return items and heading + items


def follow_notes(turn: Turn, notes: FromNotes) -> None:
    """After their sure facts have been recorded."""
    turn.conversation.thread = notes.thread
    if len(notes.doubts) > 1 and not notes.review:
        later = notes.doubts[1:_MOST_LISTED]
        turn.tell(_listed("Also not sure:", (doubt_text(turn.world.kin, doubt) for doubt in later)))
    if not turn.timeline.log.file.read_only:
        _ask(turn, notes.doubts, mending=notes.review == "mend")


def record_notes(turn: Turn, paragraphs: Iterable[str]) -> None:
    if not (model := turn.listeners.notes):
        raise GmAssistantError("Notes cannot be imported without the model that reads them.")
    kin = turn.world.kin
    with taking_notes(kin, minting(turn.context()), Thread(), spared=turn.world.table.sheets) as taking:
        for paragraph in paragraphs:
            taking.read(paragraph, model)
        notes = taking.outcome()
    added = sum(isinstance(event, RabbitAdded) for event in notes.events)
    deaths = len({event.rabbit for event in notes.events if isinstance(event, Died)})
    summary = f"Imported {counted(added, 'new rabbit')}, with {counted(deaths, 'death')}. /undo takes it all back."
    nothing = "That is all in the records already." if notes.already_so else "I found no family facts in those notes."
    turn.kind = "told"
    if not turn.take(*notes.events, instead=summary if notes.events else nothing):
        raise turn.play.refusals[0]
    turn.tell(" ".join(f"Taking {typed} to be {kin.name(rabbit)}." for typed, rabbit in notes.guesses))
    turn.tell(_listed("Not recorded:", map(quoted, notes.passed_over)))
    waiting = (doubt_text(kin, doubt) for doubt in notes.doubts)
    turn.tell(_listed("Not sure, so not recorded yet. Open the campaign to go through these:", waiting))
    turn.reply.answer = {"count": added} if notes.already_so else None
    _ask(turn, notes.doubts)

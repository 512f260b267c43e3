"""Ending a turn: one transaction, then the reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import msgspec
from msgspec.structs import replace

from gm_assistant.campaign.log import UNSEEN, Entry, Log
from gm_assistant.content.library import library
from gm_assistant.game.glance import glance_at, open_question_text
from gm_assistant.game.history.replaying import Mended, Revision, late_aids, mend
from gm_assistant.game.reply import Reply
from gm_assistant.game.state import State
from gm_assistant.game.turn import Turn
from gm_assistant.gm.misses import OFFER_QUESTION
from gm_assistant.rules.acts import Answer
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.play import Refused
from gm_assistant.rules.sheet_events import SheetEvent
from gm_assistant.rules.table_events import Asked, Revealed, Rolled
from gm_assistant.views.layout import paragraphs, shorten, unwrapped, wrap
from gm_assistant.views.public import public_events
from gm_assistant.views.replies import Narrator
from gm_assistant.views.scene import scene_changes
from gm_assistant.views.sheets import table_changes
from gm_assistant.world.events import GmMove


@dataclass(frozen=True)
class Before:
    state: State
    names: dict[RabbitId, str]

    @classmethod
    def of(cls, turn: Turn) -> "Before":
        return cls(turn.world.state, {rabbit: turn.name(rabbit) for rabbit in turn.world.table.sheets})


def _tell(turn: Turn, events: Sequence[Event]) -> str:
    return Narrator(turn.world.table, turn.world.kin, turn.world.book).tell(events)


def _changes(turn: Turn, before: Before) -> list[str]:
    world, names = turn.world, before.names | Before.of(turn).names
    on_sheets = table_changes(before.state.table, world.table, names, world.book)
    return on_sheets + scene_changes(before.state.stage, world.stage)


def _less_what_has_gone(turn: Turn, before: Before) -> Before:
    """So that the reply to /x does not name a threat or a rabbit only to say that it is no more."""
    stage, table, now = before.state.stage, before.state.table, turn.world
    threats = tuple(threat for threat in stage.threats if any(threat.name == other.name for other in now.stage.seen))
    sheets = {rabbit: sheet for rabbit, sheet in table.sheets.items() if rabbit in now.kin}
    state = replace(before.state, stage=replace(stage, threats=threats), table=replace(table, sheets=sheets))
    return Before(state, before.names)


def _append(turn: Turn) -> tuple[str, Sequence[Event]]:
    record = turn.record
    text = turn.reply.text(record.events, partial(_tell, turn))
    if record.events or turn.journalled:
        entry = record.entry(record.position, unwrapped(text))
        turn.timeline.log.append(entry, step=turn.kind != "setup")
        turn.timeline.note_appended(entry)
    return text, record.events


def _news(earlier: Sequence[Mended], own: Mended) -> list[Event]:
    """What the turns now hold that they did not before, and any roll that this turn reopened, changed or not."""
    reopened = {aided.roll for _, aided in late_aids(own.after.events)}
    return [
        event
        for each in earlier
        for event in each.after.events
        if event not in each.before.events or (isinstance(event, Rolled) and event.key in reopened)
    ]


def _has_lapsed(mended: Mended) -> bool:
    """Whether something done is now refused. An answer whose question has gone is no news."""
    answers = sum(isinstance(given, Answer) for given in mended.before.inputs)
    return mended.before.kind != "answer" and len(mended.refusals) > answers


def _reopened_last(events: Sequence[Event], reopened: Sequence[Event]) -> list[Event]:
    return sorted(events, key=lambda event: isinstance(event, Rolled) and (event.again or event in reopened))


def _append_mended(turn: Turn, before: Before) -> tuple[str, Sequence[Event]]:
    revision = turn.revision or Revision()
    *earlier, own = mend(turn.timeline, revision, turn.record)
    edited = {record.position for record in revision.edited}
    withdrawing = turn.kind == "withdrawn"
    for each in earlier:
        if each.after.position in edited and each.refusals and not withdrawing:
            raise each.refusals[0]
    changed = [each for each in earlier if each.after != each.before or each.after.position in edited]
    news = _news(earlier, own)
    old_moves = [event for each in changed for event in each.before.events if isinstance(event, GmMove)]
    new_moves = [event for each in changed for event in each.after.events if isinstance(event, GmMove)]
    lapsed = [each.after.line for each in changed if each.after.line and _has_lapsed(each)]
    summary = [
        *["The GM move is taken back."] * (len(new_moves) < len(old_moves) and bool(turn.inputs or revision.dice)),
        *_changes(turn, _less_what_has_gone(turn, before) if withdrawing else before),
        *(f'"{shorten(line, 30)}" no longer applies.' for line in lapsed),
    ]
    shown = [event for event in (*own.after.events, *news) if not isinstance(event, SheetEvent)]
    told = _tell(turn, shown)
    text = "\n".join(
        filter(
            None,
            [*(each.text for each in turn.reply.told), told, paragraphs(each for each in summary if each not in told)],
        )
    )
    first_id = turn.moment.position + 1
    again = [
        each.after.entry(first_id + index, unwrapped(_tell(turn, each.after.events)))
        for index, each in enumerate(changed)
    ]
    entry = own.after.entry(turn.moment.position, unwrapped(_tell(turn, own.after.events)))
    turn.timeline.log.append(entry, again, step=True)
    turn.timeline.catch_up()
    return text, _reopened_last([*own.after.events, *news], news)


def _walked(log: Log, direction: str, step: Entry) -> str:
    done = "Undone" if direction == "undo" else "Redone"
    if step.kind == "withdrawn":
        restored = "What it withdrew is back in the story; /redo withdraws it again."
        return f'{done}: "/x". {restored if direction == "undo" else "It is withdrawn again."}'
    if log.was_withdrawn(step):
        return f"{done}: the line that /x had withdrawn."
    return f'{done}: "{shorten(step.line.rstrip("."), 40)}".'


def _walk(turn: Turn, before: Before) -> tuple[str, bool]:
    assert turn.walk is not None
    step = turn.timeline.log.step_to(turn.walk)
    if step is None:
        return f"Nothing to {turn.walk}.", False
    entry = Entry(turn.moment.position, turn.moment.position, turn.walk, turn.line, "")
    turn.timeline.catch_up(turn.timeline.log.walk(step, entry))
    changes = _changes(turn, _less_what_has_gone(turn, before) if step.turn.kind == "withdrawn" else before)
    if turn.reply.rest == turn.line and not changes:  # it is about to be taken for something else
        return "", True
    return paragraphs([_walked(turn.timeline.log, turn.walk, step.turn), *changes]), True


def _refusal_text(refusal: Refused) -> str:
    return f"{refusal} (/insist overrules that.)" if refusal.overrulable else str(refusal)


def _asking(turn: Turn, before: Before, events: Sequence[Event]) -> str:
    """The open question, if it is new or has just come back to the top. An old one is marked as such."""
    question, earlier = turn.world.table.question, before.state.table.questions
    if question is None:
        return ""
    text = open_question_text(turn.world, turn.conversation)
    if question not in earlier or Asked(question) in events:
        return text
    if question != earlier[0] and question.turn == earlier[0].turn:
        return text  # it was hidden behind the other
    if turn.play.has_human_gm and (question.key == OFFER_QUESTION or turn.context().has_talked_past(question)):
        return ""  # the toolbar has it
    if question == earlier[0]:
        return text if question.kind == "dice" and events else ""
    return turn.reply.still_waiting(text)


def finish(turn: Turn, before: Before) -> Reply:
    world, log = turn.world, turn.timeline.log
    events: Sequence[Event] = ()
    walked = False
    with log.transaction():
        if (turn.play.events or turn.revision) and world.table.mode != "family":
            log.editions.keep(turn.moment.position, library())
        if turn.walk:
            text, walked = _walk(turn, before)
        elif turn.revision or any(late_aids(turn.play.events)):
            text, events = _append_mended(turn, before)
        else:
            text, events = _append(turn)
        if events or walked or turn.revision:
            log.save_glance(msgspec.json.encode(glance_at(world)).decode())
    turn.timeline.note_committed()

    refusals = turn.play.refusals
    if events or walked or refusals:
        turn.conversation.overrulable = next((r.overrulable for r in refusals if r.overrulable), None)
    turn.conversation.note_named(*(event.rabbit for event in events if isinstance(event, Rolled | Revealed)))
    question = world.table.question
    asking = "" if walked and turn.reply.rest else _asking(turn, before, events)
    if world.table.mode == "solo" and not (text or refusals or asking or turn.overheard or turn.reply.rest):
        asking = open_question_text(world, turn.conversation)  # silence would look like a fault
    lines = [text, *dict.fromkeys(map(_refusal_text, refusals)), asking]
    shown = public_events(_reopened_last(events, ()), world.kin)
    withdrawn = (*(turn.revision.withdrawn if turn.revision else ()), *turn.reply.withdrawn)
    return Reply(
        wrap("\n".join(filter(None, lines)), turn.reply.width),
        [{"type": f"{turn.walk}ne"}] if walked else shown,
        turn.reply.answer,
        waiting=bool(question or turn.conversation.awaiting_secret),
        private=turn.reply.private,
        quit=turn.reply.quit,
        withdrawn=tuple(line for line in withdrawn if line != UNSEEN),
        rest=turn.reply.rest,
    )

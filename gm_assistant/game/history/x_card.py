"""The X-card: finding the last content, and what becomes of the turns that hold it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_assistant.game.history.replaying import Revision
from gm_assistant.game.history.timeline import Record
from gm_assistant.game.history.unwording import is_housekeeping, taken_out, unlearned, unworded
from gm_assistant.game.turn import Turn
from gm_assistant.gm.procedures import topics_in, with_bans
from gm_assistant.rules.acts import Act, Answer
from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import LitterBorn
from gm_assistant.rules.play import Refused
from gm_assistant.rules.table_events import Asked, Joined, Rolled

_REVISIONS = ("mend", "withdrawn")


def _holds_content(record: Record) -> bool:
    if record.kind in ("setup", "import"):
        return False
    said = record.kind == "story" or not all(map(is_housekeeping, record.inputs))
    return bool(topics_in(record.events)) or (bool(record.line) and said and record.kind not in _REVISIONS)


def _retold_by(turn: Turn, revision: Record, records: Sequence[Record]) -> Iterator[Record]:
    """The turns in which a correction or an earlier /x had the GM say something new."""
    replaced = map(Record.of, turn.timeline.log.replaced_by(revision.position))
    before = {record.position: set(topics_in(record.events)) for record in replaced}
    return (r for r in records if r.position in before and not before[r.position].issuperset(topics_in(r.events)))


def _last_content(turn: Turn, records: Sequence[Record]) -> Record:
    for record in records:
        if _holds_content(record):
            return record
        if record.kind in _REVISIONS and (retold := next(_retold_by(turn, record, records), None)):
            return retold
    raise Refused("There is nothing to withdraw.")


def _asker(answering: Record, records: Sequence[Record]) -> Record | None:
    """The turn whose question this one only picks from, or gives dice to. An answer in words is content of its own."""
    answer = next((given for given in answering.inputs if not is_housekeeping(given)), None)
    if not isinstance(answer, Answer):
        return None
    for record in (record for record in records if record.position < answering.position):
        for question in (event.question for event in record.events if isinstance(event, Asked)):
            if (question.key, question.rabbit) == (answer.key, answer.rabbit):
                picked = question.kind in ("choice", "dice", "number", "secret")
                return record if picked and record.kind != "setup" else None
    return None


def _exchange(turn: Turn, records: Sequence[Record]) -> list[Record]:
    """The last content with the lines that led straight to it, oldest first: a move, its dice, its cost."""
    exchange = [_last_content(turn, records)]
    while asker := _asker(exchange[0], records):
        exchange.insert(0, asker)
    return exchange


def _is_itself_content(event: Event) -> bool:
    """No retelling could leave these out."""
    lost_kits = isinstance(event, LitterBorn) and event.lost > 0
    return lost_kits or (isinstance(event, Rolled) and event.move == "innovate")


def _holds(record: Record, kind: type[Event]) -> bool:
    return any(isinstance(event, kind) for event in record.events)


def _edited(turn: Turn, exchange: Sequence[Record]) -> list[Record]:
    """A roll or a new rabbit stands while the GM finds something else to say. Anything else goes whole."""
    topics = next(filter(None, (topics_in(record.events) for record in reversed(exchange))), ())
    if not topics:
        return list(map(taken_out, exchange))
    # An offer that was picked was first told where it was offered.
    teller = next(record for record in exchange if not set(topics).isdisjoint(topics_in(record.events)))
    if _holds(teller, Joined):
        made = [given for given in teller.inputs if not (isinstance(given, Act) and given.move == "gm.declare")]
        line = teller.line if len(made) == len(teller.inputs) else ""  # its backstory goes, with the words that told it
        return [replace(teller, line=line, inputs=with_bans(made, topics))]
    can_stand = not any(_is_itself_content(event) for record in exchange for event in record.events)
    last_roll = max((record.position for record in exchange if can_stand and _holds(record, Rolled)), default=0)
    edited = []
    for record in exchange:
        left = unworded(record, turn.world.book) if record.position <= last_roll else taken_out(record)
        edited.append(replace(left, inputs=with_bans(left.inputs, topics if record is teller else ())))
    return edited


def withdraw(turn: Turn, arguments: str) -> None:
    records = list(turn.timeline.past())
    try:
        exchange = _exchange(turn, records)
    except Refused:
        turn.reply.withdrawn = turn.conversation.take_unsaved(after=0)
        raise
    # A line that was refused is not in the story, but it is on the screen, and may be the very one that is meant.
    turn.reply.withdrawn = turn.conversation.take_unsaved(after=exchange[0].position)
    edited = _edited(turn, exchange)
    emptied = {record.position for record in edited if not record.line}
    lines = [record.line for record in exchange if record.line and record.position in emptied]
    corrections = (record for record in records if record.kind == "mend" and record.position > exchange[0].position)
    edited += [left for record in corrections if (left := unlearned(record, lines)) != record]
    turn.kind, turn.revision = "withdrawn", Revision(edited, withdrawn=tuple(lines))
    turn.line = "/x"  # a reason, if one was given, would repeat what is withdrawn
    turn.conversation.understood = turn.conversation.overrulable = turn.conversation.locked = None
    banned = any(topics_in(record.events) for record in exchange)
    turn.tell("Withdrawn, and it stays out of this game." if banned else "Withdrawn.")

"""The reply to something told or asked about the warren's families."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from gm_assistant.narration.family.asked import Asked, not_followed
from gm_assistant.narration.family.reader import Heard, NotFollowed, Outcome, Refusal, Which
from gm_assistant.narration.notes.reading import FromNotes
from gm_assistant.narration.notes.thread import Thread
from gm_assistant.rules.acts import Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Renamed, WarrenEvent
from gm_assistant.views.family import describe
from gm_assistant.views.family_answers import word_answer
from gm_assistant.views.family_doubts import doubt_question, later_doubts
from gm_assistant.views.family_echo import echo
from gm_assistant.warren.graph import Warren

_MOST_REMEMBERED = 12


@dataclass(frozen=True)
class FamilyReply:
    """The caller commits `events`. After "which", it hears the line again with one of `namesakes` added to `chosen`.

    After "unfinished", the next line may give the kits' names: it hears both lines together.
    `named` are the rabbits spoken of, the subject first: the next line's `recent`.
    """

    kind: Literal["told", "answered", "which", "refused", "unclear", "unfinished"]
    text: str
    events: tuple[WarrenEvent, ...] = ()
    answer: dict[str, Any] | None = None
    namesakes: tuple[tuple[RabbitId, str], ...] = ()
    named: tuple[RabbitId, ...] = ()
    asked: Asked | None = None
    thread: Thread | None = None
    doubting: Question | None = None


def family_reply(warren: Warren, outcome: Outcome, mentioned: Sequence[RabbitId] = ()) -> FamilyReply:
    """Leaves the warren as it was. If the line is not followed, talk has still turned to those `mentioned`."""
    match outcome:
        case Heard():
            return _reply(warren, outcome)
        case Which(rabbits):
            namesakes = tuple((rabbit, describe(warren, rabbit)) for rabbit in rabbits)
            return FamilyReply("which", f"Which {warren.name(rabbits[0])}?", namesakes=namesakes)
        case Refusal(reason):
            return FamilyReply("refused", reason)
        case NotFollowed(hint, unfinished=True):
            return FamilyReply("unfinished", hint)
    text = f"I didn't follow. {outcome.hint or f'The nearest form I know is: {outcome.form}'}"
    return FamilyReply("unclear", text, named=tuple(mentioned[:_MOST_REMEMBERED]), asked=not_followed(mentioned))


def _reply(warren: Warren, heard: Heard) -> FamilyReply:
    old_names = {e.rabbit: warren.name(e.rabbit) for e in heard.events if isinstance(e, Renamed) and e.rabbit in warren}
    mark = warren.mark()
    try:
        for event in heard.events:
            warren.apply(event)
        lines = [echo(warren, heard.events, old_names)] if heard.events or not heard.answer else []
        notes = heard if isinstance(heard, FromNotes) else None
        lines = _of_notes(notes, lines) if notes else lines
        lines += [f"Taking {typed} to be {warren.name(rabbit)}." for typed, rabbit in heard.guesses]
        lines += [f'Taking that as "{heard.taken_as}"'] * bool(heard.taken_as)
        lines += [f'Not recorded: "{clause}".' for clause in (notes.passed_over if notes else ())]
        text, answer = word_answer(warren, heard.answer) if heard.answer else ("", None)
        found = heard.asked.in_mind if heard.asked else ()
        named = tuple(one for one in dict.fromkeys([*found[:_MOST_REMEMBERED], *heard.named]) if one in warren)
        doubting, also = (doubt_question(warren, notes), later_doubts(warren, notes)) if notes else (None, "")
    finally:
        warren.rewind(mark)
    kind: Literal["told", "answered"] = "answered" if heard.answer and not heard.events else "told"
    said, thread = f"{' '.join([*lines, text]).strip()}\n{also}".strip(), notes.thread if notes else None
    return FamilyReply(kind, said, heard.events, answer, (), named, heard.asked, thread, doubting)


def _of_notes(notes: FromNotes, echoed: list[str]) -> list[str]:
    """An echo of no events says "already so", which must be true."""
    if notes.events or (notes.already_so and not (notes.doubts or notes.passed_over)):
        return [*echoed, *notes.refused]
    if notes.review in ("no", "none"):
        return ["Dropped."]
    silent = not (notes.doubts or notes.passed_over or notes.review or notes.answer)
    nothing = "What are the kits called?" if notes.awaits_names else "I found no family fact to record in that."
    return [*notes.refused, *[nothing] * silent]

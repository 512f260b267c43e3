"""Hears a line as something told or asked about the warren's families."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal

from spacy.language import Language

from gm_assistant.narration.family.answers import Listing
from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.names import FamilyContext
from gm_assistant.narration.family.reader import Heard, NotFollowed, Refusal, Which, read
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Renamed, WarrenEvent
from gm_assistant.text import clean, straighten
from gm_assistant.views.family import describe
from gm_assistant.views.family_answers import word_answer
from gm_assistant.views.family_echo import echo
from gm_assistant.warren.graph import Warren

__all__ = ["Family", "FamilyContext", "FamilyReply"]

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


@contextmanager
def _without_collections() -> Iterator[None]:
    """A question's many short-lived objects would set off a full collection, which takes far longer than answering."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class Family:
    def __init__(self, nlp: Language) -> None:
        self._tokenizer = nlp.tokenizer
        self._last_named: tuple[RabbitId, ...] = ()
        grammar()

    @_without_collections()
    def hear(self, line: str, warren: Warren, context: FamilyContext) -> FamilyReply | None:
        """Leaves the warren as it was. None, only when `strict`, means that the line is for someone else."""
        shared = min(len(self._last_named), len(context.recent))
        if shared and context.recent[:shared] == self._last_named[:shared]:
            context = replace(context, last_line=shared)
        elif len(context.recent) > 2:
            context = replace(context, last_line=1)
        match read(straighten(clean(line)), self._tokenizer, warren, context):
            case Heard() as heard:
                reply = _reply(warren, heard)
                self._last_named = reply.named or self._last_named
                return reply
            case Which(rabbits):
                namesakes = tuple((rabbit, describe(warren, rabbit)) for rabbit in rabbits)
                return FamilyReply("which", f"Which {warren.name(rabbits[0])}?", namesakes=namesakes)
            case Refusal(reason):
                return FamilyReply("refused", reason)
            case NotFollowed(hint, unfinished=True):
                return FamilyReply("unfinished", hint)
            case NotFollowed(hint, form):
                return FamilyReply("unclear", f"I didn't follow. {hint or f'The nearest form I know is: {form}'}")
        return None


def _reply(warren: Warren, heard: Heard) -> FamilyReply:
    old_names = {e.rabbit: warren.name(e.rabbit) for e in heard.events if isinstance(e, Renamed) and e.rabbit in warren}
    mark = warren.mark()
    try:
        for event in heard.events:
            warren.apply(event)
        lines = [echo(warren, heard.events, old_names)] if heard.events or not heard.answer else []
        lines += [f"Taking {typed} to be {warren.name(rabbit)}." for typed, rabbit in heard.guesses]
        lines += [f'Not recorded: "{clause}".' for clause in heard.passed_over]
        text, answer = word_answer(warren, heard.answer) if heard.answer else ("", None)
        found = heard.answer.rabbits if isinstance(heard.answer, Listing) else ()
        named = tuple(one for one in dict.fromkeys([*found[:_MOST_REMEMBERED], *heard.named]) if one in warren)
    finally:
        warren.rewind(mark)
    kind: Literal["told", "answered"] = "answered" if heard.answer and not heard.events else "told"
    return FamilyReply(kind, " ".join([*lines, text]).strip(), heard.events, answer, named=named)

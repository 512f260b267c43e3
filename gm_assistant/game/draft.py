"""A reply, while its turn is still being played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Any, NamedTuple

from gm_assistant.rules.base import Event
from gm_assistant.views.layout import WIDTH


class Told(NamedTuple):
    """Text that stands in place of the turn's events from `start` to `end`, which may be none."""

    start: int
    end: int
    text: str


@dataclass
class Draft:
    width: int = WIDTH
    told: list[Told] = field(default_factory=list)
    answer: dict[str, Any] | None = None
    private: bool = False  # the line held a secret
    quit: bool = False
    withdrawn: tuple[str, ...] = ()  # earlier lines, to be dropped from any history
    rest: str = ""  # of the line, to be played as the next turn

    def text(self, events: Sequence[Event], narrate: Callable[[Sequence[Event]], str]) -> str:
        """What was told and what happened, in order."""
        parts, done = [], 0
        for told in self.told:
            parts.append(narrate(events[done : told.start]))
            parts += [told.text] * (not any(part.endswith(told.text) for part in parts[-2:]))
            done = told.end
        return "\n".join(filter(None, [*parts, narrate(events[done:])]))

    def still_waiting(self, question: str) -> str:
        """An old question, without its choices if it would take more than two lines."""
        whole, room = f"Still waiting: {' '.join(question.splitlines())}", 2 * self.width - 10
        prompt, *choices = question.splitlines() or [""]
        rest = ' Ask "what are my choices?"' * bool(choices)
        return whole if len(whole) <= room else shorten(f"Still waiting: {prompt}", room - len(rest)) + rest

"""What the game gives back."""

from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Reply:
    text: str
    events: list[dict[str, Any]] = field(default_factory=list)
    answer: dict[str, Any] | None = None
    waiting: bool = False
    private: bool = False  # the line held a secret: keep it out of any history, and off the screen
    quit: bool = False
    withdrawn: tuple[str, ...] = ()  # earlier lines that /x took back: drop them from any history
    rest: str = ""  # of the line, still to be played

    def then(self, later: "Reply") -> "Reply":
        """One reply to two turns."""
        return replace(
            later,
            text="\n".join(filter(None, [self.text, later.text])),
            events=[*self.events, *later.events],
            answer=later.answer or self.answer,
            private=self.private or later.private,
            withdrawn=(*self.withdrawn, *later.withdrawn),
        )

    def as_json(self) -> dict[str, Any]:
        return {"text": self.text, "events": self.events, "answer": self.answer, "waiting": self.waiting}


@dataclass(frozen=True)
class Glance:
    """The state of play in a few words. It is saved with each turn, so that a prompt can show before anything loads."""

    recap: str = ""
    status: tuple[str, ...] = ()
    question: str = ""
    masked: bool = False  # the next line should be typed unseen
    farewell: str = "Saved."
    awaits_dice: bool = False
    story: str = ""  # so far, with what is still open; `recap` has where things stand
    at_a_table: bool = False
    last_line: tuple[str, str] = ("", "")  # what it was taken for, and how to change that

"""What players ask of the rules, and the questions that the rules ask back."""

from typing import Literal

from gm_assistant.rules.base import Event, RabbitId, Value
from gm_assistant.rules.dice import Dice, Modifier, Result, Stat

Answers = dict[str, tuple[str, ...]]


class Act(Value, frozen=True, tag_field="type", tag="act"):
    """A move, a later step of one ("bolt.cost"), or a piece of bookkeeping.

    The rules never read `words`, they only record them. What the words imply arrives as `cues` ("smell", "insist"),
    as a `subject` (a site, a trigger, a stranger's name) and as `answers`, keyed by the question that they settle.
    """

    move: str
    actor: RabbitId | None = None
    targets: tuple[RabbitId, ...] = ()
    words: str = ""
    subject: str = ""
    cues: tuple[str, ...] = ()
    dice: Dice | None = None
    stat: Stat | None = None
    answers: Answers = {}
    tied: tuple[RabbitId, ...] = ()  # helpers who share this result
    group: int = 0  # the turn that called for it; rolls called for together stay open together
    follows: Result | None = None  # the roll that this step finishes
    told: tuple[Modifier, ...] = ()  # given with the dice. One with no label may only repeat what is in the books
    to: str = ""  # the place that it heads for, or asks after
    foe: str = ""  # the threat that it names
    thing: str = ""  # the thing that it is done to, by name
    until: str = ""  # the hour that it lasts till

    def answer(self, key: str) -> str:
        return next(iter(self.answers.get(key, ())), "")


class Answer(Value, frozen=True, tag_field="type", tag="answer"):
    """Settles the open question with this key and rabbit."""

    key: str
    rabbit: RabbitId | None = None
    answers: Answers = {}
    dice: Dice | None = None
    cues: tuple[str, ...] = ()
    told: tuple[Modifier, ...] = ()


class Dismissal(Value, frozen=True, tag_field="type", tag="dismissal"):
    """Cancels the open question with this key and rabbit."""

    key: str
    rabbit: RabbitId | None = None


# A bare event is recorded as it stands, unless the warren objects.
Input = Act | Answer | Dismissal | Event


class Option(Value, frozen=True):
    """With `acts`, choosing it performs those instead of resuming the act that asked."""

    key: str
    label: str
    acts: tuple[Act, ...] | None = None


class Question(Value, frozen=True):
    """Something the rules need to know before `act` can go on. It never blocks other input."""

    key: str
    prompt: str
    options: tuple[Option, ...] = ()
    kind: Literal["choice", "text", "number", "dice", "rabbit", "newcomer", "secret"] = "choice"
    picks: int = 1
    unlisted: tuple[Option, ...] = ()  # understood, though not shown
    default: str | None = None  # what Enter chooses
    overheard: bool = False  # the line that led here may already have answered it
    # It lapses at the next change, at the next roll, with the scene, or never.
    lasts: Literal["turn", "roll", "scene", "always"] = "scene"
    choosers: tuple[RabbitId, ...] = ()  # who picks in secret, in order
    act: Act = Act("")
    turn: int = 0
    owed: bool = False  # it settles a debt, so it outlasts whatever `lasts` says

    @property
    def rabbit(self) -> RabbitId | None:
        return self.act.actor


YES_OR_NO = (Option("yes", "yes"), Option("no", "no"))


def options(**labels: str) -> tuple[Option, ...]:
    return tuple(Option(key.replace("_", "-"), label) for key, label in labels.items())


def label_of(choices: tuple[Option, ...], key: str) -> str:
    return next(choice.label for choice in choices if choice.key == key)

"""Everything that the rules keep between turns."""

from typing import Literal

from gm_assistant.rules.acts import Question
from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.rules.dice import Band, Stat
from gm_assistant.rules.sheet import Sheet

Mode = Literal["solo", "table", "family"]
Closing = Literal["checklist", "ready"]


class Innovation(Value, frozen=True):
    slug: str
    name: str
    trigger: str
    stat: Stat | None = None
    outcomes: dict[Band, str] = {}


class OpenRoll(Value, frozen=True):
    """A roll, or one side of a Compete, that late Help can still change."""

    key: str
    move: str
    group: int
    helpers: tuple[RabbitId, ...] = ()


class Table(Value, frozen=True):
    mode: Mode = "solo"
    physical_dice: bool = False
    gentle: bool = False
    chapter: int = 1
    scene: int = 1
    closing: Closing | None = None
    sheets: dict[RabbitId, Sheet] = {}
    speaker: RabbitId | None = None
    questions: tuple[Question, ...] = ()  # the one to answer first comes first
    open_rolls: dict[RabbitId, OpenRoll] = {}
    used_this_scene: tuple[str, ...] = ()
    innovations: tuple[Innovation, ...] = ()
    forbidden: tuple[str, ...] = ()
    retire_hold: dict[str, int] = {}  # by player
    vacancies: dict[str, int] = {}  # players owed a new rabbit, and how many Character moves it starts with

    @property
    def question(self) -> Question | None:
        return self.questions[0] if self.questions else None

    @property
    def present(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets.values() if not sheet.presumed_dead]

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys(sheet.player for sheet in self.sheets.values()))

    @property
    def me(self) -> RabbitId | None:
        """Who "I" is."""
        return next(iter(self.sheets)) if len(self.sheets) == 1 else self.speaker

    def open_questions(self, key: str, rabbit: RabbitId | None) -> list[Question]:
        return [question for question in self.questions if (question.key, question.rabbit) == (key, rabbit)]

    @property
    def awaits_dice(self) -> bool:
        return any(question.kind == "dice" for question in self.questions)

    def open_question(self, key: str, rabbit: RabbitId | None) -> Question | None:
        return next(iter(self.open_questions(key, rabbit)), None)

    def holders(self, move: str) -> list[RabbitId]:
        return [sheet.rabbit for sheet in self.sheets.values() if sheet.hold.get(move)]

    def owner(self, move: str) -> RabbitId | None:
        return next((sheet.rabbit for sheet in self.sheets.values() if move in sheet.moves), None)

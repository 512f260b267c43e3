"""One line on its way to a reply, and what the conversation remembers between lines without saving it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from gm_assistant.campaign.log import UNSEEN, Kind
from gm_assistant.game.history.replaying import Revision
from gm_assistant.game.history.timeline import Record, Timeline
from gm_assistant.gm.play import GmPlay
from gm_assistant.narration.readings import Reading
from gm_assistant.rules.acts import Act, Input, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.play import Moment
from gm_assistant.views.layout import WIDTH

if TYPE_CHECKING:
    from gm_assistant.game.listeners import Listeners

_NAMES_REMEMBERED = 8


@dataclass
class Conversation:
    recent: tuple[RabbitId, ...] = ()  # latest first
    last_heard: tuple[str, Reading] | None = None
    overrulable: Act | None = None
    locked: tuple[Question, str] | None = None  # a first secret pick is never saved until the second is in
    awaiting_secret: bool = False
    # A question about the line itself ("which Hazel?"): given the next turn, it says whether that answered it.
    follow_up: Callable[["Turn"], bool] | None = None

    def note_named(self, *rabbits: RabbitId) -> None:
        self.recent = tuple(dict.fromkeys([*reversed(rabbits), *self.recent]))[:_NAMES_REMEMBERED]


@dataclass
class Turn:
    line: str
    timeline: Timeline
    conversation: Conversation
    listeners: "Listeners"
    moment: Moment
    width: int = WIDTH
    kind: Kind = "story"
    inputs: list[Input] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
    answer: dict[str, Any] | None = None
    revision: Revision | None = None
    walk: Literal["undo", "redo"] | None = None
    journalled: bool = False  # worth keeping though it changed nothing
    self_explanatory: bool = False  # `told` says it all, so the events need no words
    private: bool = False
    quit: bool = False

    def __post_init__(self) -> None:
        self.world = self.timeline.world
        self.play = GmPlay(self.world, self.moment)

    def take(self, *inputs: Input) -> bool:
        """Resolves each input, and keeps those that the rules accept. Returns whether that was all of them."""
        accepted = [given for given in inputs if self.play.take(given)]
        self.inputs += accepted
        return len(accepted) == len(inputs)

    def tell(self, text: str) -> None:
        self.told.append(text)

    def name(self, rabbit: RabbitId) -> str:
        return self.world.kin.rabbit(rabbit).name

    @property
    def record(self) -> Record:
        line = UNSEEN if self.private else self.line
        return Record(self.moment.position, self.kind, line, self.moment.seed, self.inputs, self.play.events)

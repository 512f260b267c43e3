"""One line on its way into the log."""

from dataclasses import dataclass, field
from itertools import tee
from typing import TYPE_CHECKING, Literal

from gm_assistant.campaign.log import UNSEEN, Kind
from gm_assistant.game.conversation import Conversation
from gm_assistant.game.draft import Draft, Told
from gm_assistant.game.history.replaying import Revision
from gm_assistant.game.history.timeline import Record, Timeline
from gm_assistant.gm.play import GmPlay
from gm_assistant.gm.voice import Voice
from gm_assistant.narration.context import Context
from gm_assistant.narration.readings import Lesson
from gm_assistant.rules.acts import Input
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.play import Moment

if TYPE_CHECKING:
    from gm_assistant.game.listeners import Listeners


@dataclass
class Turn:
    line: str
    timeline: Timeline
    conversation: Conversation
    listeners: "Listeners"
    moment: Moment
    reply: Draft
    kind: Kind = "story"
    inputs: list[Input] = field(default_factory=list)
    revision: Revision | None = None
    walk: Literal["undo", "redo"] | None = None
    journalled: bool = False  # worth keeping though it changed nothing
    overheard: bool = False  # the line was not said to the program

    def __post_init__(self) -> None:
        self.world = self.timeline.world
        self.play = GmPlay(self.world, self.moment)

    @property
    def voice(self) -> Voice:
        return Voice(self.play)

    def take(self, *inputs: Input, instead: str = "") -> bool:
        """Resolves each input, and keeps those that the rules accept. Returns whether that was all of them.

        With `instead`, the reply says that rather than telling what came of them.
        """
        start = len(self.play.events)
        accepted = [given for given in inputs if self.play.take(given)]
        self.inputs += accepted
        self.tell(instead, since=start)
        return len(accepted) == len(inputs)

    def tell(self, text: str, since: int | None = None) -> None:
        if text:
            end = len(self.play.events)
            self.reply.told.append(Told(end if since is None else since, end, text))

    def name(self, rabbit: RabbitId) -> str:
        return self.world.kin.rabbit(rabbit).name

    def context(self) -> Context:
        world, talk = self.world, self.conversation
        past = tee(self.timeline.past())[0]
        return Context(
            world.table,
            world.stage,
            world.kin,
            world.book,
            self.listeners,
            self.moment.position,
            lambda: tee(past)[1],  # read once, for the dozens of recognisers that look back
            tuple(Lesson(*lesson) for lesson in world.notebook.lessons),
            tuple(rabbit for rabbit in talk.recent if rabbit in world.kin),
            talk.last_named,
            talk.addressed if talk.addressed in world.table.sheets else None,
            talk.awaiting_secret,
            talk.locked[0] if talk.locked else None,
            talk.explained,
            self.overheard,
            asked=talk.asked,
            thread=talk.thread,
            prep_topic=talk.prep_topic,
            last_line=talk.last_line,
            just_undid=talk.just_undid,
        )

    @property
    def record(self) -> Record:
        line = UNSEEN if self.reply.private else self.line
        return Record(self.moment.position, self.kind, line, self.moment.seed, self.inputs, self.play.events)

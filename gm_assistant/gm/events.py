"""What the GM does."""

from msgspec.structs import replace

from gm_assistant.gm.stage import Stage, StageEvent
from gm_assistant.rules.base import RabbitId


class GmMove(StageEvent, frozen=True):
    text: str
    rabbits: tuple[RabbitId, ...] = ()
    topics: tuple[str, ...] = ()


class TopicsBanned(StageEvent, frozen=True):
    topics: tuple[str, ...]

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, banned=(*stage.banned, *self.topics))

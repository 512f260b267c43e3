"""What the GM keeps between turns."""

from gm_assistant.rules.base import Event, Value


class Stage(Value, frozen=True):
    banned: tuple[str, ...] = ()


class StageEvent(Event, frozen=True):
    def fold(self, stage: Stage) -> Stage:
        return stage

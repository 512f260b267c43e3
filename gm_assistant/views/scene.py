"""The GM's side of a reply."""

from typing import Any

from gm_assistant.gm.events import GmMove
from gm_assistant.gm.stage import Stage, StageEvent
from gm_assistant.rules.table import Table


def scene_phrase(event: StageEvent, table: Table) -> str:
    """A sentence or two for the reply. It starts a new line if it begins with a line break."""
    return f"\n{event.text}" if isinstance(event, GmMove) else ""


def without_secrets(event: StageEvent, fields: dict[str, Any], table: Table) -> dict[str, Any] | None:
    """The event's fields as scripts and exports may see them, or None to leave it out."""
    return fields


def scene_status(stage: Stage, table: Table) -> list[str]:
    """Short items for the toolbar."""
    return []


def scene_recap(stage: Stage, table: Table) -> list[str]:
    """Two lines at most, for resuming: the place and its threats, then loose ends."""
    return []


def scene_changes(before: Stage, after: Stage, table: Table) -> list[str]:
    """What undo or a correction changed, as short sentences."""
    return []

"""Events as scripts see them: plain JSON, with names in place of ids, and no secrets."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, structs

from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import Kin
from gm_assistant.rules.sheet_events import Acted
from gm_assistant.rules.table_events import Asked, Remarked, Settled, UsedThisScene
from gm_assistant.views.scene import without_secrets
from gm_assistant.world.stage import StageEvent

_BOOKKEEPING = (Acted, Asked, Remarked, Settled, UsedThisScene)
_NOT_IDS = frozenset({"text", "name", "trigger", "value", "cause", "player"})
_INTERNAL = frozenset({"key", "group", "roll", "litter"})


def _plain(value: object, kin: Kin, field: str = "") -> Any:
    match value:
        case Struct():
            fields = structs.asdict(value).items()
            return {name: _plain(inner, kin, name) for name, inner in fields if name not in _INTERNAL}
        case tuple():
            return [_plain(item, kin, field) for item in value]
        case dict():
            return {key: _plain(item, kin, field) for key, item in value.items()}
        case str() if field not in _NOT_IDS and value in kin:
            return kin.rabbit(value).name
    return value


def public_events(events: Iterable[Event], kin: Kin, *, secrets: bool = False) -> list[dict[str, Any]]:
    shown = []
    for event in events:
        if isinstance(event, _BOOKKEEPING):
            continue
        fields = _plain(event, kin) if secrets or not getattr(event, "is_secret", False) else {}
        if not secrets and isinstance(event, StageEvent) and (fields := without_secrets(event, fields)) is None:
            continue
        shown.append({"type": event.__struct_config__.tag, **fields})
    return shown

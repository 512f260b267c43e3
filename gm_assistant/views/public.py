"""Events as scripts see them: plain JSON, with names in place of ids. What is not listed here is not shown."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, structs

from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import Kin, Noted
from gm_assistant.world.deeds import DEED
from gm_assistant.world.events import DeedDone, ErrandSet, ThreatGone, ThreatMoved
from gm_assistant.world.prep_events import PrepKept
from gm_assistant.world.scenery import ThingSet

# Types of event that hide nothing, and are shown whole.
OPEN = frozenset(
    {
        *("player_named", "aid_lapsed"),
        *("mode_set", "dice_set", "gentle_set", "speaker_set", "chose", "recorded", "rolled", "revealed", "aided"),
        *("move_innovated", "trigger_forbidden", "joined", "retired", "retire_hold_set", "scene_began", "closing_set"),
        *("chapter_closed", "time_passed", "panic_changed", "forward_taken", "forward_spent", "hold_set", "scarred"),
        *("move_taken", "advance_used", "detail_set", "boasts_set", "held_set", "apart_set", "presumed_dead_set"),
        *("rabbit_added", "renamed", "sex_set", "played_set", "litter_born", "littermates_found", "mated", "bonded"),
        *("conceived", "died", "noted", "chapter_began", "parent_set", "parent_unset", "litter_unset", "tie_made"),
        *("litter_numbered", "tie_ended", "joined_warren", "left_warren", "death_unset", "kit_set", "milestone_dated"),
        *("rabbit_removed", "alias_added", "alias_removed", "rabbits_merged", "taught", "secret_revealed"),
    }
)
# The GM's events, and the fields of each that the players may know.
IN_PART = {
    "gm_move": ("text", "rabbits", "effect"),
    "told": ("text",),
    "panic_played_out": ("rabbit", "way", "text"),
    "oracle_answered": ("question", "odds", "yes", "text"),
    "setting_chosen": ("setting",),
    "arrived": ("place", "way", "heading"),
    "time_set": ("time",),
    "threat_moved": ("name", "kind", "distance", "step", "intent"),
    "threat_gone": ("name",),
    "refuge_lost": (),
    "dug": ("place",),
    "thing_set": ("name", "kind", "place", "holder", "marks"),
    "face_set": ("rabbit", "stranger"),
    "errand_set": ("aim", "goal", "phase"),
    "loose_end_set": ("end", "open"),
    "thread_set": ("thread", "open"),
    "home_set": ("home",),
    "deed_done": ("kind", "text", "rabbits", "chapter"),
    "chapter_titled": ("title",),
    "vision_set": ("vision",),
    "prep_kept": ("number", "sort", "text", "about"),
    "prep_struck": ("number",),
    "secret_kept": (),
}
# Shown only in an export that asks for secrets, which also has the GM's events whole.
SECRET = frozenset(
    {
        "fact_set",
        "handed_back",
        "handed_over",
        "kits_noticed",
        "nook_set",
        "placed",
        "scene_cleared",
        "talk_set",
        "quest_set",
        "saga_set",
    }
)
_NOT_IDS = frozenset({"text", "name", "trigger", "value", "cause", "player"})
_INTERNAL = frozenset({"key", "group", "roll", "litter", "terms", "topics"})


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


def _noticed(event: Event) -> Struct | None:
    """What holds the fields that the players may know, if they know of the event at all."""
    match event:
        case ThreatMoved():
            return event.threat if event.announced and event.threat.distance != "lurking" else None
        case ThreatGone(announced=False):
            return None
        case DeedDone():
            return event.deed
        case ThingSet():
            return event.thing
        case PrepKept():
            return None if event.entry.secret or event.entry.in_passing else event.entry
        case ErrandSet():
            return event.errand
    return event


def public_events(events: Iterable[Event], kin: Kin, *, secrets: bool = False) -> list[dict[str, Any]]:
    shown = []
    for event in events:
        kind = str(event.__struct_config__.tag)
        if isinstance(event, Noted) and event.topic == DEED:
            continue  # `deed_done` has told it
        if kind in OPEN or (secrets and (kind in IN_PART or kind in SECRET)):
            shown.append({"type": kind, **_plain(event, kin)})
        elif kind in IN_PART and (noticed := _noticed(event)) is not None:
            shown.append({"type": kind, **{name: _plain(getattr(noticed, name), kin, name) for name in IN_PART[kind]}})
    return shown

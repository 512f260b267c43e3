"""The story so far, in a few lines."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gm_assistant.game.glance import glance_at
from gm_assistant.game.turn import Turn
from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.sheet_events import Scarred
from gm_assistant.rules.table_events import Rolled
from gm_assistant.text import listing
from gm_assistant.world.events import Arrived, ErrandSet, FaceSet, ThreatGone

_TURNS_RECALLED, _DEEDS_TOLD = 30, 4


def _deeds(turn: Turn, events: Sequence[Event]) -> Iterator[str]:
    kin, rolled = turn.world.kin, any(isinstance(event, Rolled) for event in events)
    for event in events:
        match event:
            case Arrived():
                yield f"came to {event.place.name}"
            case ThreatGone(announced=True):
                yield f"{'got away from' if rolled else 'saw the last of'} the {event.name}"
            case FaceSet(rabbit=str(rabbit)) if rabbit in kin:
                yield f"met {kin.name(rabbit)}"
            case Died(rabbit=rabbit) if rabbit in kin:
                yield f"lost {kin.name(rabbit)}"
            case Scarred():
                yield "took a scar"
            case ErrandSet() if event.errand and event.errand.phase == "won":
                yield f"saw to {event.errand.aim}"


def story_so_far(turn: Turn) -> str:
    recap = glance_at(turn.world).recap
    if turn.world.table.mode != "solo":
        return recap
    records = reversed(list(islice(turn.timeline.past(), _TURNS_RECALLED)))
    deeds = list(dict.fromkeys(deed for record in records for deed in _deeds(turn, record.events)))
    told = [deed for deed in deeds if turn.voice.may_mention(deed)][-_DEEDS_TOLD:]
    return f"Lately you {listing(told)}.\n{recap}" if len(told) > 1 else recap

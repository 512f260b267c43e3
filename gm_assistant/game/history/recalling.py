"""The story so far, in a few lines."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from gm_assistant.game.glance import glance_at
from gm_assistant.game.turn import Turn
from gm_assistant.gm.threads import welcome_ones
from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.sheet_events import Scarred
from gm_assistant.rules.table_events import Rolled
from gm_assistant.text import listing
from gm_assistant.views.scene import thread_text
from gm_assistant.world.events import Arrived, ErrandSet, FaceSet, ThreatGone

_TURNS_RECALLED, _DEEDS_TOLD, _THREADS_TOLD = 30, 4, 3


def _deeds(turn: Turn, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    kin, rolled = turn.world.kin, any(isinstance(event, Rolled) for event in events)
    for event in events:
        match event:
            case Arrived():
                yield "came to", event.place.name
            case ThreatGone(announced=True):
                yield "got away from" if rolled else "saw the last of", f"the {event.name}"
            case FaceSet(rabbit=str(rabbit)) if rabbit in kin:
                yield "met", kin.name(rabbit)
            case Died(rabbit=rabbit) if rabbit in kin:
                yield "lost", kin.name(rabbit)
            case Scarred():
                yield "took", "a scar"
            case ErrandSet() if event.errand and event.errand.phase == "won":
                yield "saw to", event.errand.aim


def story_so_far(turn: Turn) -> str:
    if turn.world.table.mode != "solo":
        return glance_at(turn.world).recap
    records = reversed(list(islice(turn.timeline.past(), _TURNS_RECALLED)))
    deeds = (deed for record in records for deed in _deeds(turn, record.events) if turn.voice.may_mention(deed[1]))
    runs = ((verb, list(dict.fromkeys(what for _, what in run))) for verb, run in groupby(deeds, lambda deed: deed[0]))
    told = [f"{verb} {whats[-1] if verb == 'came to' else listing(whats)}" for verb, whats in runs][-_DEEDS_TOLD:]
    still_open = " ".join(map(thread_text, welcome_ones(turn.voice)[-_THREADS_TOLD:]))
    lines = [
        f"Lately you {', then '.join(told)}." * (len(told) > 1),
        f"Threads: {still_open}" * bool(still_open),
        glance_at(turn.world, with_threads=False).recap,
    ]
    return "\n".join(filter(None, lines))

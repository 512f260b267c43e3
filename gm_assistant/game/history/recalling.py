"""The story so far, in a few lines."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gm_assistant.game.glance import glance_at
from gm_assistant.game.turn import Turn
from gm_assistant.gm import plain_sight, portraits
from gm_assistant.gm.threads import welcome_ones
from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.sheet_events import Scarred
from gm_assistant.rules.table_events import Rolled
from gm_assistant.text import listing
from gm_assistant.views.scene import thread_text
from gm_assistant.world.events import FaceSet, ThreatGone

_TURNS_RECALLED = 30
_MOST_NAMED = 3  # for each sort of deed
_THREADS_TOLD = 3


def _deeds(turn: Turn, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    kin, rolled = turn.world.kin, any(isinstance(event, Rolled) for event in events)
    for event in events:
        match event:
            case ThreatGone(announced=True):
                yield "got away from" if rolled else "seen the last of", f"the {event.name}"
            case FaceSet(rabbit=str(rabbit)) if rabbit in kin and kin.rabbit(rabbit).alive:
                yield "met", kin.name(rabbit)
            case Died(rabbit=rabbit) if rabbit in kin:
                yield "lost", kin.name(rabbit)
            case Scarred():
                yield "taken", "a scar"


def _lately(turn: Turn) -> str:
    done: dict[str, dict[str, None]] = {}
    for record in reversed(list(islice(turn.timeline.past(), _TURNS_RECALLED))):
        for verb, what in _deeds(turn, record.events):
            if turn.voice.may_mention(what):
                done.setdefault(verb, {})[what] = None
    told = [f"{verb} {listing(list(whats)[-_MOST_NAMED:])}" for verb, whats in done.items()]
    return f"Lately you have {', and '.join(told)}." if told else ""


def story_so_far(turn: Turn) -> str:
    voice, stage, table = turn.voice, turn.world.stage, turn.world.table
    if table.mode != "solo" or not stage.place:
        return glance_at(turn.world).recap
    errand, company = stage.errand, listing(portraits.present(voice))
    sentences = [
        voice.aside(f"recap.{errand.phase}", None, words=errand.goal) if errand else "",
        _lately(turn),
        f"Now it is {stage.time}, and you are at {stage.place_name}{f' with {company}' * bool(company)}.",
        *(plain_sight.how_far(voice, threat) for threat in stage.seen[:1]),
        f"There is still {listing(stage.ends)} to think of." * bool(stage.ends),
        *map(thread_text, welcome_ones(voice)[-_THREADS_TOLD:]),
    ]
    return " ".join(filter(None, sentences))

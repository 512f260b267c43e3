"""What home and its residents make of whatever has happened in solo play."""

from collections.abc import Sequence

from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import deaths
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import Event
from gm_assistant.rules.lineage import Died, RabbitAdded
from gm_assistant.rules.table_events import TimePassed
from gm_assistant.world.events import Dug, ThreatMoved

_MOST_MET = 4


def notice(voice: Voice, events: Sequence[Event]) -> None:
    if not voice.stage.home.founded:
        return
    only_now_heard_of = {event.rabbit for event in events if isinstance(event, RabbitAdded)}
    unseen = any(isinstance(event, TimePassed) for event in events)
    for event in events:
        match event:
            case Died(rabbit) if rabbit not in only_now_heard_of:
                deaths.mourn(voice, rabbit, with_cause=unseen, asking=not voice.warren.notes(rabbit, "legend"))
            case ThreatMoved(threat) if threat.distance != "lurking" and threat.kind != "weather":
                hearth.change(voice, met=tuple(dict.fromkeys((*voice.stage.home.met, threat.name)))[-_MOST_MET:])
            case Dug() if voice.stage.at_home and hearth.once_a_chapter(voice, "dug"):
                voice.tell(hearth.shift(voice, crowding=-1))
    deaths.put_the_question(voice)

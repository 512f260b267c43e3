"""What home and its residents make of whatever has happened in solo play."""

from collections.abc import Sequence
from itertools import takewhile

from gm_assistant.gm import threats
from gm_assistant.gm.home import hearth, homecoming, reports
from gm_assistant.gm.lives import births, deaths, heritage, prospects, quarrels, traits
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.lineage import Conceived, Died, LitterBorn, Noted, PlayedSet, RabbitAdded, SexSet
from gm_assistant.rules.moves.generations import told_cause
from gm_assistant.rules.table_events import Chose, Rolled, SceneBegan, TimePassed
from gm_assistant.warren.events import TieMade
from gm_assistant.world import residents
from gm_assistant.world.events import Arrived, Dug, ThreatMoved, TimeSet
from gm_assistant.world.home import HEIR, PEACE
from gm_assistant.world.residents import COURTED, NOTICED
from gm_assistant.world.scenery import ThingSet
from gm_assistant.world.things import CARRIED, GONE

_MOST_MET = 4


def _is_agreed(event: Rolled | Chose) -> bool:
    return event.move == "speak-plainly" and (
        event.band == "strong" if isinstance(event, Rolled) else event.picks == ("accept",)
    )


def farewell(voice: Voice, rabbit: RabbitId) -> None:
    """To a player's rabbit. Its one question is its epitaph, and whatever took it is content with that."""
    for threat in voice.stage.seen:
        if voice.warren.life(rabbit).cause == f"the {threat.name}":
            voice.tell(hearth.line(voice, "lives.not-in-vain", rabbit, threat=f"the {threat.name}"), apart=True)
            threats.see_off(voice, threat)
    deaths.mourn(voice, rabbit, asking=False)
    if not voice.play.table.sheets and (known := next(iter([*voice.company, *residents.residents(voice)[1:]]), None)):
        voice.advise(f'You can go on as anyone you know, as in "I\'ll play {voice.play.name(known)}".')


def notice(voice: Voice, act: Act, events: Sequence[Event]) -> None:
    since_courting = takewhile(lambda one: not (isinstance(one, Noted) and one.topic == COURTED), reversed(events))
    if any(isinstance(event, TimeSet | SceneBegan | Arrived | TimePassed) for event in since_courting):
        hearth.change(voice, wooed=())
    if not voice.stage.home.founded:
        return
    only_now_heard_of = {event.rabbit for event in events if isinstance(event, RabbitAdded)}
    unseen = any(isinstance(event, TimePassed) for event in events)
    for event in events:
        match event:
            case Died(rabbit) if rabbit not in only_now_heard_of:
                deaths.mourn(voice, rabbit, with_cause=unseen and not told_cause(act, rabbit))
            case Conceived(doe) if act.move.startswith(("mate", "gm.")):
                prospects.keep_the_chapter_open(voice)
                births.expect(voice, doe)
            case TieMade(rabbit, _, "mate") if rabbit in voice.play.table.sheets and act.move == "gm.speak":
                voice.advise(prospects.hint(voice))
            case LitterBorn():
                births.welcome(voice, event)
            case Noted(_, topic) if topic in (COURTED, NOTICED):
                prospects.keep_the_chapter_open(voice)
            case SexSet(rabbit):
                traits.keep_looks_true(voice, rabbit)
            case PlayedSet(rabbit, True) if act.answer("parent") and not voice.warren.parents(rabbit):
                heritage.claim_parent(Voice(voice.play, [rabbit]), rabbit, act.answer("parent"))
            case PlayedSet(rabbit, True) if rabbit not in only_now_heard_of:
                heritage.take_up(Voice(voice.play, [rabbit]), rabbit)
            case ThreatMoved(threat) if threat.distance != "lurking" and threat.kind != "weather":
                met = (*(name for name in voice.stage.home.met if name != threat.name), threat.name)
                hearth.change(voice, met=() if voice.stage.at_home else met[-_MOST_MET:])
            case Arrived() if not voice.stage.at_home:
                reports.let_lapse(voice)
            case Dug() if voice.stage.at_home and hearth.once_a_chapter(voice, "digging"):
                voice.tell(hearth.shift(voice, crowding=-1))
            case ThingSet(thing) if voice.stage.at_home and thing.place == voice.stage.place_name:
                if CARRIED in thing.marks and GONE not in thing.marks and act.move in ("gm.handle", "gm.rule"):
                    homecoming.share(voice, thing)
            case Rolled() | Chose() if PEACE in act.cues and _is_agreed(event):
                quarrels.make_peace(voice, next(iter(act.targets), voice.face or ""))
    if any(isinstance(one, LitterBorn) and one.kits and one.kits == voice.stage.home.unnamed for one in events):
        births.ask_for_names(voice)
    if act.move == "gm.name-kits" and (choosing := voice.play.table.open_question(HEIR, voice.play.table.me)):
        voice.play.perform(choosing.act)
    elif act.move == "gm.name-kits" and not (voice.stage.quest or voice.stage.home.unnamed):
        voice.advise(prospects.hint(voice))
    deaths.put_the_question(voice)

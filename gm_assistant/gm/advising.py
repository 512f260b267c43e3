"""What NPCs advise, from how things stand."""

from gm_assistant.gm import country, gossip
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.inquiries import Inquiry


def route(talker: Talker) -> str:
    voice, errand = talker.voice, talker.voice.stage.errand
    knows = talker.rabbit in voice.stage.talk.along and not at_the_goal(voice)
    return (
        gossip.of_errand(talker)
        if errand and errand.unfinished and not knows
        else _onward(talker, country.destination(voice))
    )


def _onward(talker: Talker, goal: str) -> str:
    voice = talker.voice
    way = country.route_to(voice, goal)
    if not way:
        return talker.line("advice.rest")
    if way[0] == voice.setting.home and goal == way[0].name:
        return talker.line("advice.nearly-home")
    table = "advice.home" if goal == voice.setting.home.name else "advice.on"
    return f"{talker.line(table, beyond=way[0].name)} {gossip.warning_of(talker, way[0])}".strip()


def advice(talker: Talker) -> str:
    voice = talker.voice
    if threat := voice.stage.threat:
        first = talker.line("advice.flee" if threat.pressing else "advice.wary")
        return f"{first} {gossip.how_to_foil(talker, voice.entry(threat))}"
    if at_the_goal(voice):
        return talker.line("advice.goal")
    lore = gossip.lore(talker) if voice.stage.at_home and talker.first_time("lore") else ""
    return f"{_onward(talker, country.destination(voice))} {lore}".strip()


def has_arrived(voice: Voice, inquiry: Inquiry) -> bool:
    return country.destination(voice) == voice.stage.place_name and inquiry.place in ("", voice.stage.place_name)


def ahead(talker: Talker) -> str:
    way = country.route_to(talker.voice, country.destination(talker.voice))
    return gossip.of_place(talker, way[0].name) if way else gossip.of_danger(talker)


def timing(talker: Talker) -> str:
    stage = talker.voice.stage
    if stage.threat:
        return advice(talker)
    return talker.line(f"timing.{stage.time if stage.time in ('day', 'night') else 'now'}")

"""What NPCs do when they are told to, or have been talked into it."""

from collections.abc import Callable

from msgspec.structs import replace

from gm_assistant.gm import country, faces, gossip, meetings, threats, wishes
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.lineage import Noted
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.world.events import ThreatMoved
from gm_assistant.world.folk import WAITS
from gm_assistant.world.remarks import Party, Remark


def _spot_what_lurks(talker: Talker) -> bool:
    voice = talker.voice
    if threat := voice.stage.lurking:
        talker.says(talker.line("scout.threat", threat=f"the {threat.name}"), plainly=True)
        voice.play.emit(ThreatMoved(replace(threat, distance="far", step=1)))
    return threat is not None


def _scout(talker: Talker, where: str) -> None:
    voice = talker.voice
    if threat := voice.stage.threat:
        talker.says(gossip.of_threat(talker, threat.name), plainly=True)
        return
    voice.tell(talker.line("scouts"), apart=True)
    if not _spot_what_lurks(talker):
        ahead = country.route_to(voice, where or country.destination(voice))
        place = next(iter((*ahead, *voice.setting.neighbours(voice.stage.place_name))), voice.setting.home)
        talker.says(talker.line("scout.clear", place=place.name), gossip.warning_of(talker, place), gossip.hint(talker))


def _earn(talker: Talker, why: str) -> None:
    if talker.me:
        talker.voice.play.emit(ForwardTaken(talker.me, Forward(1, "ally", why)))


def _watch(talker: Talker, where: str) -> None:
    if talker.voice.stage.lurking:
        talker.voice.tell(f"{talker.name} sits up to watch, and soon stiffens.", apart=True)
    if not _spot_what_lurks(talker):
        talker.says(talker.line("watch"))
    if talker.first_time("watch"):
        talker.voice.tell("A lookout leaves you free to attend to one thing.")
        _earn(talker, f"{talker.name} on watch")


def _distract(talker: Talker, where: str) -> None:
    voice, threat = talker.voice, talker.voice.stage.threat
    if threat is None or not ("hunter" in voice.tags() or threat.kind == "rival"):
        talker.says(talker.line("distract.useless" if threat else "distract.nothing"), plainly=True)
    elif not talker.first_time("distract"):
        talker.says(talker.line("order.again"), plainly=True)
    elif threat.holds:
        voice.tell(f"{talker.name} flies at the {threat.name}, and for a moment it has two things to think of.")
        _earn(talker, f"{talker.name}'s diversion")
    else:
        voice.tell(talker.line("distracts"), apart=True)
        if threat.distance == "far":
            threats.see_off(voice, threat)
        else:
            threats.draw_back(voice, threat)


def _assist(talker: Talker, where: str) -> None:
    talker.says(talker.line("assist"))
    if talker.first_time("assist"):
        _earn(talker, f"{talker.name}'s help")


def _stay(talker: Talker, where: str) -> None:
    talker.says(talker.line("stay"))
    if talker.rabbit:
        talker.voice.play.emit(Noted(talker.rabbit, WAITS, talker.voice.stage.place_name))
        faces.release(talker.voice, talker.rabbit)
    meetings.creature_stays(talker.voice, talker.animal)


def _begone(talker: Talker, where: str) -> None:
    talker.says(talker.line("begone"), plainly=True)
    talker.voice.tell(talker.line("goes"))
    if talker.rabbit:
        faces.send_off(talker.voice, talker.rabbit)
    meetings.creature_goes(talker.voice, talker.animal)


def _come_along(talker: Talker, where: str) -> None:
    voice, rabbit = talker.voice, talker.rabbit
    if rabbit in voice.stage.talk.along or talker.animal in voice.stage.talk.tagging_along:
        talker.says(talker.line("following"))
    elif rabbit is None:
        follows = talker.animal and meetings.creature_follows(voice, talker.animal)
        talker.says(talker.line("company.creature" if follows else "company.fenced"))
        voice.tell(talker.line("tags-along") if follows else "")
    else:
        faces.enlist(voice, rabbit)
        if (wish := wishes.wish_of(voice, rabbit)) and "company" in wish.met_by:
            wishes.grant(voice, rabbit)


def confide(talker: Talker, where: str = "") -> None:
    """The secret is not drawn until it is told, so that nothing can give it away."""
    talker.says(talker.line("secret.told"), talker.always("secret", "npc-secrets"), plainly=True)


ORDERS: dict[str, Callable[[Talker, str], None]] = {
    "distract": _distract,
    "scout": _scout,
    "watch": _watch,
    "assist": _assist,
    "stay": _stay,
    "begone": _begone,
    "come-along": _come_along,
    "confide": confide,
}


def creature_agrees(voice: Voice, act: Act) -> None:
    """After a hit on Speak Plainly that was aimed at no rabbit and no threat."""
    animal = act.subject if "beast" in act.cues else voice.stage.talk.listener
    if animal and (talker := meetings.hearer(voice, Remark("order", Party("creature", name=animal)))):
        if order := next((order for order in ORDERS if order in act.cues and order != "confide"), ""):
            ORDERS[order](talker, "")
        else:
            talker.says(talker.line("agreed.creature"), gossip.news(talker))

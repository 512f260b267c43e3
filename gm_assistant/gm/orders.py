"""What NPCs do when they are told to, or have been talked into it."""

from collections.abc import Callable

from msgspec.structs import replace

from gm_assistant.gm import company, country, faces, gossip, meetings, things, threats, wishes
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.world import scenery
from gm_assistant.world.events import ThreatMoved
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
        company.leave_waiting(talker.voice, talker.rabbit)
    meetings.creature_stays(talker.voice, talker.animal)


def _begone(talker: Talker, where: str) -> None:
    talker.says(talker.line("begone"), plainly=True)
    talker.voice.tell(talker.line("goes"))
    if talker.rabbit:
        company.send_off(talker.voice, talker.rabbit)
    meetings.creature_goes(talker.voice, talker.animal)


def _come_along(talker: Talker, where: str) -> None:
    voice, rabbit = talker.voice, talker.rabbit
    if rabbit in voice.stage.talk.along or talker.animal in voice.stage.talk.tagging_along:
        talker.says(talker.line("following"))
    elif rabbit is None:
        follows = talker.animal and meetings.creature_follows(voice, talker.animal)
        talker.says(talker.line("company.creature" if follows else "company.fenced"))
        voice.tell(talker.line("tags-along") if follows else "")
    elif company.enlist(voice, rabbit) and (wish := wishes.wish_of(voice, rabbit)) and "company" in wish.met_by:
        wishes.grant(voice, rabbit)


def confide(talker: Talker, where: str = "") -> None:
    """The secret is not drawn until it is told, so that nothing can give it away."""
    talker.says(talker.line("secret.told"), talker.always("secret", "npc-secrets"), plainly=True)
    faces.note_talk(talker.voice, matter="secret")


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


def _fetch(talker: Talker, remark: Remark) -> bool:
    voice, named = talker.voice, remark.inquiry.thing
    if named is None or scenery.new_thing(voice, named.name, named.kind).kind == "creature":
        return False
    voice.tell(talker.line("fetches", words=things.bring(voice, named.name, named.kind).the))
    return True


def _carry(talker: Talker, remark: Remark) -> bool:
    voice, named = talker.voice, remark.inquiry.thing
    lying = scenery.thing_called(voice, named.name, talker.me) if named else None
    thing = lying or scenery.carried_by(voice, talker.me)
    if not (thing and talker.rabbit and (thing.holder or "portable" in scenery.properties(voice, thing))):
        return False
    voice.play.emit(scenery.ThingSet(replace(thing, holder=talker.rabbit)))
    voice.tell(talker.line("carries", words=thing.the))
    return True


def _study(talker: Talker, remark: Remark) -> bool:
    voice, named = talker.voice, remark.inquiry.thing
    thing = scenery.thing_called(voice, named.name, talker.me) if named else None
    if thing:
        verb = "smell" if "nosing" in remark.cues else "look"
        voice.tell(talker.line("studies", words=thing.the), things.line_for(voice, thing, verb))
    return thing is not None


_WITH_A_THING = {"fetching": _fetch, "carrying": _carry, "studying": _study}


def undertake(talker: Talker, remark: Remark) -> None:
    """A task that is none of the standing orders. They say that they will, and do it, or else say why not."""
    voice, labour = talker.voice, remark.labour
    task = remark.task if voice.may_mention(remark.task) else "do it"
    if labour == "fetching" and (named := remark.inquiry.thing):
        kinds = voice.library.nouns.lineage(named.kind)
        labour = "beyond" if any(kind.name in ("afar", "marvel") for kind in kinds) else labour
    if labour in ("beyond", "tending"):
        talker.says(talker.line(f"task.{labour}"), habit=False)
        voice.tell(talker.line("tends") if labour == "tending" else "")
        return
    agreed = "task.refraining" if labour == "refraining" else "task.creature" if talker.animal else "task"
    talker.says(talker.line(agreed, words=task), habit=False)
    faces.note_talk(voice, matter="saying")
    if (
        labour == "leading"
        and (goal := country.destination(voice)) != voice.stage.place_name
        and not voice.stage.threat
    ):
        if talker.rabbit:
            company.take_along(voice, talker.rabbit)
        voice.play.later(Act("gm.travel", subject=goal))
    elif labour not in ("refraining", "keeping", "leading") and not (
        labour in _WITH_A_THING and _WITH_A_THING[labour](talker, remark)
    ):
        helps = labour == "assist" and talker.first_time("assist")
        done = "lends-a-paw" if helps else "passes-it-on" if labour == "telling" else "sets-to"
        voice.tell(talker.line(done) if labour or remark.inquiry.thing else "")
        if helps:
            _earn(talker, f"{talker.name}'s help")


def creature_agrees(voice: Voice, act: Act) -> None:
    """After a hit on Speak Plainly that was aimed at no rabbit and no threat."""
    animal = act.subject if "beast" in act.cues else voice.stage.talk.listener
    if animal and (talker := meetings.hearer(voice, Remark("order", Party("creature", name=animal)))):
        if order := next((order for order in ORDERS if order in act.cues and order != "confide"), ""):
            ORDERS[order](talker, "")
        else:
            talker.says(talker.line("agreed.creature"), gossip.news(talker))

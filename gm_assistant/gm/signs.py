"""Omens and tracks, and getting at what made them. The cause is fixed first, so nothing told can contradict it."""

from msgspec.structs import replace

from gm_assistant.content.schema import Sense
from gm_assistant.gm import country, journeys, things, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.text import capitalised
from gm_assistant.world import scenery
from gm_assistant.world.events import ThreatMoved
from gm_assistant.world.stage import Menace
from gm_assistant.world.tale import tale_of
from gm_assistant.world.things import READ, SIGN, Thing

_LOOKED_AT = "studied"


def is_telling(voice: Voice, thing: Thing) -> bool:
    """An adventure's tracks mean what it says that they do."""
    tale = tale_of(voice)
    return bool(thing.cause) or ("trail" in scenery.properties(voice, thing) and not (tale and tale.prop(thing.name)))


def _with_cause(voice: Voice, trail: Thing) -> Thing:
    """Tracks are those of whatever is about on foot, or else of something harmless that went somewhere."""
    if trail.cause:
        return trail
    afoot = (one for one in voice.stage.threats if {"prowler", "walker"} & set(voice.entry(one).tags))
    if threat := next(afoot, None):
        return things.change(voice, replace(trail, note=things.line_for(voice, trail, "look"), cause=threat.name), SIGN)
    nearby = voice.setting.neighbours(voice.stage.place_name) or list(voice.setting.places)
    away = [place for place in nearby if "home" not in place.tags] or nearby
    maker = voice.say("thing.makers") or "stranger"
    return things.change(voice, replace(trail, cause=maker, leads=country.any_of(voice, away, "trail").name), READ)


def _bring_out(voice: Voice, sign: Thing, threat: Menace, *lead: str) -> None:
    """Whoever goes looking sees it while it is still far off."""
    things.change(voice, sign, READ)
    voice.tell(*lead)
    voice.play.emit(ThreatMoved(replace(threat, distance="far", step=max(threat.step, 1))))


def _lurker(voice: Voice, sign: Thing) -> Menace | None:
    threat = voice.on_stage(sign.cause) if SIGN in sign.marks else None
    return threat if threat and threat.distance == "lurking" else None


def look(voice: Voice, sign: Thing) -> None:
    sign = _with_cause(voice, sign)
    if _lurker(voice, sign) and _LOOKED_AT in sign.marks:
        voice.tell(things.say(voice, "sign.again", sign))
    else:
        voice.tell(things.line_for(voice, things.change(voice, sign, _LOOKED_AT), "look"))


def study(voice: Voice, sign: Thing, sense: Sense) -> None:
    sign = _with_cause(voice, sign)
    if threat := _lurker(voice, sign):
        told = things.say(voice, "sign.read", sign, threat=f"the {threat.name}")
        _bring_out(voice, sign, threat, told, capitalised(threats.sign_text(voice, threat, sense)))
    else:
        voice.tell(things.line_for(voice, sign, "look"))


def follow(voice: Voice, sign: Thing) -> None:
    sign = _with_cause(voice, sign)
    if threat := _lurker(voice, sign):
        _bring_out(voice, sign, threat, things.say(voice, "sign.followed", sign), threats.step_text(voice, threat, 1))
    elif not sign.leads:
        voice.tell(things.line_for(voice, sign, "look"))
    else:
        voice.tell(things.say(voice, "trail.followed", sign, words=sign.leads))
        journeys.travel(voice, Act("gm.travel", subject=sign.leads))
        if voice.stage.place_name == sign.leads:
            voice.tell(things.say(voice, "trail.ends", things.bring(voice, sign.cause)))

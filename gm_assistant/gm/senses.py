"""Answering the questions of Pay Attention."""

from typing import get_args

from msgspec.structs import replace

from gm_assistant.content.schema import Sense
from gm_assistant.gm import country, faces, hits, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Play
from gm_assistant.world.events import ThreatMoved
from gm_assistant.world.stage import Menace


def _sensed(voice: Voice, threat: Menace, sense: Sense, *more: str) -> None:
    """A sign alone is followed by whose it is, and how near."""
    voice.tell(threats.sign_text(voice, threat, sense), *more)
    shown = threats.advanced(threat) if threat.distance == "lurking" else threat
    voice.play.emit(ThreatMoved(shown, announced=threat.distance == "lurking" or not more))


def _danger(voice: Voice, act: Act, sense: Sense) -> None:
    if threat := voice.stage.threat or voice.stage.lurking:
        _sensed(voice, threat, sense)
    else:
        voice.tell(voice.say(f"calm.{sense}"), "For now there is no danger.")


def _still(voice: Voice, act: Act, sense: Sense) -> None:
    if threat := voice.stage.threat or voice.stage.lurking:
        _sensed(voice, threat, sense, voice.say_of(threat, "still", [voice.entry(threat).still]))
    else:
        voice.tell(voice.say(f"calm.{sense}"), voice.say("still.calm"))


def _flee(voice: Voice, act: Act, sense: Sense) -> None:
    voice.tell(voice.say(f"{'cornered' if voice.stage.cut_off else 'flee'}.{sense}"))


def _of_a_threat(voice: Voice, threat: Menace, question: str, sense: Sense) -> None:
    if question == "wish":
        threat = replace(threat, intent=threats.intent_text(voice, threat))
        more = f"The {threat.name} means {threat.intent}."
    elif question == "sway":
        more = voice.say_of(threat, "sway", [voice.entry(threat).sway])
    else:
        more = f"The {threat.name} is just what it seems, and no better."
    _sensed(voice, threat, sense, more)


def _of_another(voice: Voice, act: Act, sense: Sense) -> None:
    """With nobody on stage, "they" are whoever the player has in mind."""
    party, question = hits.other_party(voice, act) or voice.stage.threat, act.answer("attention")
    if isinstance(party, Menace):
        _of_a_threat(voice, party, question, sense)
    elif question == "truth":
        voice.tell(voice.say(f"{'honest' if faces.is_honest(voice, party or '') else 'lying'}.{sense}"))
    else:
        want = faces.wanting(voice, party) if party else voice.say("plain-wants")
        wanting = f"{voice.play.name(party)} wants {want}." if party else f"They want {want}."
        voice.tell(voice.say(f"tell.{sense}"), wanting, voice.say("levers") if question == "sway" else "")


def _find(voice: Voice, act: Act, sense: Sense) -> None:
    routes = voice.setting.routes_from(voice.stage.place_name)
    others = [place for place in voice.setting.places if place != voice.place]
    place = voice.setting.place(act.to) or country.any_of(voice, others, "find")
    route = routes.get(place.name, ())
    way = f", by way of {route[0].name}" if len(route) > 1 else ""
    where = f"right here, near {place.refuge}." if place == voice.place else f"at {place.name}{way}."
    voice.tell(f"you would look {where}")


def _who_knows(voice: Voice, act: Act, sense: Sense) -> None:
    if face := faces.known_face(voice) or voice.face:
        voice.tell(f"{voice.play.name(face)} would know, {faces.trait(voice, face, 'manner')}.")
    else:
        voice.tell("there is one who would know, and is not far off.")
        faces.meet(voice)


_ANSWERS = {"danger": _danger, "still": _still, "flee": _flee, "find": _find, "who-knows": _who_knows}


def reveal(play: Play, act: Act) -> None:
    """At a table the answer is the GM's, and all that is offered is a sign of what everyone can already see."""
    voice, question = Voice(play, [play.sheet(act).rabbit]), act.answer("attention")
    sense: Sense = next((sense for sense in get_args(Sense) if sense == act.answer("sense")), "sight")
    if not play.has_human_gm:
        _ANSWERS.get(question, _of_another)(voice, act, sense)
    elif question == "danger" and (threat := voice.stage.threat):
        voice.advise(f"GM, answer. Perhaps: {threats.sign_text(voice, threat, sense)}")
    else:
        voice.advise("GM, answer.")

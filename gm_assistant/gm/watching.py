"""What anybody could tell of a threat by watching it. Nothing here changes the scene."""

from gm_assistant.gm import looking, plain_sight, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.world import scenery
from gm_assistant.world.stage import Menace


def _senses(voice: Voice, threat: Menace) -> str:
    entry = voice.entry(threat)
    hunts = entry.finds_by and entry.tags and "machine" not in entry.tags
    return voice.aside(f"watch.by-{entry.finds_by[0]}" if hunts else "watch.blind", threat)


def _reach(voice: Voice, threat: Menace) -> str:
    narrow = (thing for thing in scenery.in_view(voice) if "narrow" in scenery.properties(voice, thing))
    if "hunter" not in voice.tags() or voice.entry(threat).slim:
        return voice.aside("watch.anywhere", threat)
    hole = next(narrow, None)
    return voice.aside("watch.too-big", threat, words=hole.the) if hole else voice.aside("watch.reach", threat)


def tell_of(voice: Voice, threat: Menace, what: str) -> str:
    match what:
        case "noticed" if "hunter" in voice.tags():
            knows = threat.step > 1 or threat.pressing
            return f"{voice.aside('watch.noticed' if knows else 'watch.unaware', threat)} {_senses(voice, threat)}"
        case "senses" | "noticed":
            return _senses(voice, threat)
        case "intent":
            meaning = f"The {threat.name} means {threat.intent or threats.intent_text(voice, threat)}."
            return f"{meaning} {voice.aside('watch.next', threat) if threat.kind == 'predator' else ''}".strip()
        case "weakness":
            return voice.say_of(threat, "sway", [voice.entry(threat).sway])
        case "looks":
            return looking.at_a_threat(voice, threat)
        case "reach":
            return _reach(voice, threat)
    return plain_sight.how_far(voice, threat)


def by_repute(voice: Voice, threat: Menace, what: str) -> str:
    """Of one that has not shown itself."""
    if what in ("senses", "weakness", "looks") and voice.may_mention(threat.name):
        return tell_of(voice, threat, what)
    return plain_sight.no_sign_of(voice, threat.name)

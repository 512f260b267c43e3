"""What anybody could tell of a threat by watching it. Nothing here changes the scene."""

from gm_assistant.gm import counsel, looking, plain_sight, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.world import scenery
from gm_assistant.world.inquiries import Inquiry
from gm_assistant.world.stage import Menace


def _senses(voice: Voice, threat: Menace) -> str:
    entry = voice.entry(threat)
    hunts = "hunter" in voice.tags() and entry.finds_by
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
        case "intent" if threat.kind != "predator":  # these make no secret of it
            return f"The {threat.name} means {threats.intent_text(voice, threat)}."
        case "weakness" if threat.kind != "predator":
            return voice.say_of(threat, "sway", [voice.entry(threat).sway])
        case "intent":
            known = f"The {threat.name} means {threat.intent}." * bool(threat.intent)
            return f"{known} {voice.aside('watch.next', threat)}".strip()
        case "weakness":
            return f"{_senses(voice, threat)} {counsel.use(voice, Inquiry())}"
        case "looks":
            return looking.at_a_threat(voice, threat)
        case "reach":
            return _reach(voice, threat)
    return plain_sight.how_far(voice, threat)

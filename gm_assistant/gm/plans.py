"""What a use of a thing earns. Each plan works once with each thing in a scene."""

from msgspec.structs import replace

from gm_assistant.content.schema import Plan
from gm_assistant.gm import things, threats
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.rules.table_events import UsedThisScene
from gm_assistant.world import scenery
from gm_assistant.world.events import ThreatMoved
from gm_assistant.world.stage import Menace
from gm_assistant.world.things import NAMED, Thing

_KEENEST = 2


def _flaw(voice: Voice, plan: Plan, threat: Menace | None) -> str:
    """The table that says why it does not work on this threat."""
    entry = voice.entry(threat) if threat else None
    if entry and plan.foils and entry.finds_by and plan.foils not in entry.finds_by[:_KEENEST]:
        return f"plan.not-by-{plan.foils}"
    return "plan.too-slim" if entry and entry.slim and plan.needs == "narrow" else ""


def _can_earn(voice: Voice, plan: Plan, thing: Thing, threat: Menace | None) -> bool:
    """A way out that the player has only just thought of wins nothing outright."""
    if plan.earns == "forward":
        return all(forward.source != plan.name for forward in voice.play.table.sheets[voice.rabbits[0]].forwards)
    if threat is None or threat.holds:
        return False
    return NAMED not in thing.marks if plan.earns == "escape" else threat.distance != "far"


def _earn(voice: Voice, plan: Plan, thing: Thing, threat: Menace | None) -> None:
    voice.tell(voice.word(voice.pick(f"plan.{plan.name}", plan.lines), threat, **things.blanks(thing)))
    if plan.earns == "forward" or threat is None:
        forward = Forward(1, plan.name, plan.name, moves=plan.moves, lasting=plan.lasting)
        voice.play.emit(ForwardTaken(voice.rabbits[0], forward))
    elif plan.earns == "escape":
        threats.see_off(voice, threat)
    else:
        voice.play.emit(ThreatMoved(replace(threat, distance=threats.shifted(threat.distance, -1))))


def try_out(voice: Voice, verb: str, thing: Thing, only: str = "") -> bool:
    """The first plan that fits, and whether one did. With `only`, a plan that earns anything less is no use."""
    threat, has, tags, flaws = voice.stage.threat, scenery.properties(voice, thing), voice.tags(), []
    used = voice.play.table.used_this_scene
    for plan in voice.library.plans if voice.rabbits else ():
        key = f"{plan.name}/{thing.name}"
        if verb not in plan.verbs or plan.needs not in has or key in used or not fits(plan.fits, tags):
            continue
        if flaw := _flaw(voice, plan, threat):
            flaws.append(flaw)
        elif only in ("", plan.earns) and _can_earn(voice, plan, thing, threat):
            voice.tell(*(things.say(voice, flaw, thing) for flaw in flaws if flaw == "plan.too-slim"))
            voice.play.emit(UsedThisScene(key))
            _earn(voice, plan, thing, threat)
            return True
    voice.tell(*(things.say(voice, flaw, thing) for flaw in flaws[:1]))
    return False

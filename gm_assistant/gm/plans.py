"""What a scheme, or a use of a thing, earns. Each plan works once with each thing in a scene."""

from collections.abc import Iterable, Iterator

from gm_assistant.content.schema import Plan
from gm_assistant.gm import things, threats
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.acts import Act
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.rules.table_events import UsedThisScene
from gm_assistant.world import scenery
from gm_assistant.world.stage import Menace
from gm_assistant.world.things import NAMED, Thing

_KEENEST = 2
_MOST_IN_HAND = 2  # forwards from plans


def _key(plan: Plan, thing: Thing | None) -> str:
    """What the table remembers its use by."""
    return f"{plan.name}/{thing.name if thing else ''}"


def _flaw(voice: Voice, plan: Plan, threat: Menace | None) -> str:
    """The table that says why it earns nothing."""
    entry, names = voice.entry(threat) if threat else None, {one.name for one in voice.library.plans}
    in_hand = sum(forward.source in names for forward in voice.play.table.sheets[voice.rabbits[0]].forwards)
    if entry and plan.foils and entry.finds_by and plan.foils not in entry.finds_by[:_KEENEST]:
        return f"plan.not-by-{plan.foils}"
    if plan.earns == "forward" and in_hand >= _MOST_IN_HAND:
        return "plan.enough"
    return "plan.too-slim" if entry and entry.slim and plan.needs == "narrow" else ""


def _can_earn(voice: Voice, plan: Plan, thing: Thing | None, threat: Menace | None) -> bool:
    """A way out that the player has only just thought of wins nothing outright."""
    if plan.earns in ("forward", "nothing"):
        return all(forward.source != plan.name for forward in voice.play.table.sheets[voice.rabbits[0]].forwards)
    if threat is None or threat.holds:
        return False
    return not (thing and NAMED in thing.marks) if plan.earns == "escape" else threat.distance != "far"


def _earn(voice: Voice, plan: Plan, threat: Menace | None, blanks: dict[str, str]) -> None:
    voice.tell(voice.word(voice.pick(f"plan.{plan.name}", plan.lines), threat, **blanks))
    if plan.earns == "forward":
        forward = Forward(1, plan.name, plan.name, moves=plan.moves, lasting=plan.lasting)
        voice.play.emit(ForwardTaken(voice.rabbits[0], forward))
    elif threat and plan.earns == "escape":
        threats.see_off(voice, threat)
    elif threat and plan.earns == "distance":
        threats.draw_back(voice, threat)


def _first_of(voice: Voice, plans: Iterable[Plan], thing: Thing | None, only: str = "", deed: str = "") -> bool:
    """The first that fits, and whether one did. With `only`, a plan that earns anything less is no use."""
    threat, tags, flaws = voice.stage.threat, voice.tags(), []
    blanks, used = things.blanks(thing) if thing else {}, voice.play.table.used_this_scene
    for plan in plans if voice.rabbits else ():
        key = _key(plan, thing) + deed * (threat is None)
        if not fits(plan.fits, tags):
            continue
        if key in used:
            flaws += [] if thing else ["plan.stale"]
        elif flaw := _flaw(voice, plan, threat):
            flaws.append(flaw)
        elif plan.earns == "nothing" and flaws:
            break
        elif only in ("", plan.earns) and _can_earn(voice, plan, thing, threat):
            voice.tell(*(voice.aside(f"thing.{flaw}") for flaw in flaws if flaw == "plan.too-slim"))
            voice.play.emit(*[UsedThisScene(key)] * (plan.earns != "nothing"))
            _earn(voice, plan, threat, blanks)
            return True
    voice.tell(*(voice.aside(f"thing.{flaw}") for flaw in flaws[:1]))
    return False


def try_out(voice: Voice, verb: str, thing: Thing, only: str = "") -> bool:
    has = scenery.properties(voice, thing)
    return _first_of(voice, (p for p in voice.library.plans if verb in p.verbs and p.needs in has), thing, only)


def scheme(voice: Voice, act: Act) -> None:
    """The subject is its saying, which tells the doing of it. A plan tells what comes of that."""
    threats.must_be_free(voice)
    deed = "".join(act.answers.get("deed", ()))
    voice.tell(deed or voice.answer_to("schemes", act.subject))
    come_of(voice, act.subject, deed)


def come_of(voice: Voice, scheme: str, deed: str) -> bool:
    """Whether some plan has told the result of one of the schemes."""
    saying = voice.library.sayings["schemes"].get(scheme)
    fitting = (plan for plan in voice.library.plans if saying and saying.means in plan.schemes)
    return _first_of(voice, fitting, None, deed=deed)


def open_to(voice: Voice) -> Iterator[tuple[Plan, Thing]]:
    """The plans that would earn something now, best first, each with a thing that is in view."""
    threat, tags, used = voice.stage.threat, voice.tags(), voice.play.table.used_this_scene
    in_view = [(thing, scenery.properties(voice, thing)) for thing in scenery.in_view(voice)]
    for plan in (plan for plan in voice.library.plans if fits(plan.fits, tags) and not _flaw(voice, plan, threat)):
        for thing, has in in_view:
            harmless = "dangerous" not in has and not thing.cause and _key(plan, thing) not in used
            if plan.needs in has and harmless and _can_earn(voice, plan, thing, threat):
                yield plan, thing

"""The GM's answers to lines that change nothing."""

from msgspec.structs import replace

from gm_assistant.content.schema import as_line
from gm_assistant.gm import chapters, country
from gm_assistant.gm.adventures import pointers
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import capitalised, listing
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.tale import tale_of

_LINES_BETWEEN_NUDGES = 3
_THINGS_OFFERED = 2


def _in_the_scene(voice: Voice, reply: str) -> str:
    """The world's side of it, and now and then what there is to do."""
    stage, beat = voice.stage, voice.play.moment.position % _LINES_BETWEEN_NUDGES
    if voice.anyone_held or (stage.threat and stage.threat.pressing):
        return chapters.nudge(voice)
    if stage.threat:
        return f"{capitalised(reply)} {chapters.looming(voice, stage.threat)}".strip()
    if at_the_goal(voice) or beat == 0:
        return f"{capitalised(reply)}\n{chapters.nudge(voice)}"
    return f"{capitalised(reply)} {voice.aside('aside.uneasy') if stage.lurking and beat == 1 else ''}".strip()


def _to_look_at(voice: Voice) -> str:
    nearest = [thing.the for thing in scenery.in_view(voice)][:_THINGS_OFFERED]
    return f"You could look at {listing(nearest, 'or')}." if nearest else ""


def colour(voice: Voice, mood: str, sort: str, companion: RabbitId | None, words: str = "") -> str:
    """A line for the danger comes first, then one for the company. A reply that gives no lead is followed by one."""
    saying, threat = voice.library.sayings["colour"].get(mood), voice.stage.threat
    lines = list(map(as_line, saying.lines)) if saying else voice.library.table(f"colour.{mood}")
    urgent = voice.in_turn([line for line in lines if any("close" in need for need in line.fits)])
    if not urgent and sort == "deed" and (voice.anyone_held or (threat and threat.pressing)):
        return voice.aside("colour.pressed")
    shared = [replace(line, fits=line.fits[1:]) for line in lines if line.fits[:1] == ("npc",)]
    reply = urgent or (voice.in_turn(shared, npc=voice.play.name(companion), words=words) if companion else "")
    alone = [line for line in lines if "npc" not in line.fits]
    reply = reply or voice.in_turn([line for line in alone if line.fits], words=words)
    reply = (reply or voice.in_turn(alone, words=words) or voice.aside("colour.remark")).strip()
    if mood in ("noise", "unfollowed") and not threat:
        return f"{reply} {_to_look_at(voice)}".strip()
    if mood == "resting" and not (threat or companion):
        return f"{reply} {voice.aside('aside.idle')}"
    return f"{reply} {chapters.nudge(voice)}" if sort == "lost" or mood in ("assent", "dissent", "intention") else reply


def waiting(voice: Voice) -> str:
    return _in_the_scene(voice, "" if voice.stage.threat else voice.aside("aside.waiting"))


def directions(voice: Voice, place: str) -> str:
    if route := country.route_to(voice, place):
        return f"The way is {', then '.join(stop.name for stop in route)}."
    return f"This is {voice.stage.place_name}. {chapters.nudge(voice)}"


def ways_on(voice: Voice) -> str:
    paths = [place.name for place in voice.setting.neighbours(voice.stage.place_name)]
    return (
        f"{f'Paths lead to {listing(paths)}.' if paths else ''} {directions(voice, country.destination(voice))}".strip()
    )


def errand_so_far(voice: Voice) -> str:
    errand = voice.stage.errand
    if tale := tale_of(voice):
        aim = "" if voice.stage.at_home or tale.quest.swaps else f"The errand is {tale.adventure.aim}. "
        return f"{aim}{pointers.task_and_pointer(voice, tale)}"
    if errand is None or not errand.unfinished or at_the_goal(voice):
        return chapters.nudge(voice)
    return f"The errand is {errand.aim}, at {errand.goal}. {chapters.nudge(voice)}"

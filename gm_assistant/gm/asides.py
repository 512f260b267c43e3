"""The GM's answers to lines that change nothing."""

from gm_assistant.gm import chapters, country
from gm_assistant.gm.voice import Voice
from gm_assistant.text import capitalised, listing
from gm_assistant.world import scenery

_LINES_BETWEEN_NUDGES = 3
_THINGS_OFFERED = 2


def _in_the_scene(voice: Voice, reply: str) -> str:
    """The world's side of it, and now and then what there is to do."""
    stage, beat = voice.stage, voice.play.moment.position % _LINES_BETWEEN_NUDGES
    if voice.anyone_held or (stage.threat and stage.threat.pressing):
        return chapters.nudge(voice)
    if stage.threat:
        return f"{capitalised(reply)} {chapters.looming(voice, stage.threat)}".strip()
    if chapters.at_the_goal(voice) or beat == 0:
        return f"{capitalised(reply)}\n{chapters.nudge(voice)}"
    return f"{capitalised(reply)} {voice.aside('aside.uneasy') if stage.lurking and beat == 1 else ''}".strip()


def _to_look_at(voice: Voice) -> str:
    nearest = [thing.the for thing in scenery.in_view(voice)][:_THINGS_OFFERED]
    return f"You could look at {listing(nearest, 'or')}." if nearest else ""


def colour(voice: Voice, mood: str, deed: str) -> str:
    """Company has the first word, where the mood has a line for it. A line that gives no lead is followed by one."""
    lines = voice.library.table(f"colour.{mood}")
    shared = [line for line in lines if "npc" in line.fits]
    reply = voice.in_turn(shared, words=deed) or voice.in_turn(lines, words=deed)
    reply = f"{reply} {voice.aside('aside.idle')}" if mood == "resting" and not voice.stage.threat else reply
    pressed = voice.stage.threat or voice.anyone_held
    if mood in ("noise", "unfollowed") and not pressed:
        reply = f"{reply} {_to_look_at(voice)}".strip()
    return f"{reply} {chapters.nudge(voice)}".strip() if pressed or mood in ("noise", "unfollowed", "assent") else reply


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
    if errand is None or not errand.unfinished or chapters.at_the_goal(voice):
        return chapters.nudge(voice)
    return f"The errand is {errand.aim}, at {errand.goal}. {chapters.nudge(voice)}"

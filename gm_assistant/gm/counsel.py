"""Practical answers: what to do, what to use, and which way to go. Nothing here changes the scene."""

from collections.abc import Iterator

from gm_assistant.content.schema import Place
from gm_assistant.gm import chapters, country, plain_sight, plans, things, threats
from gm_assistant.gm.adventures import pointers
from gm_assistant.gm.voice import Voice
from gm_assistant.text import capitalised, listing
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.inquiries import Inquiry, fresh_sign
from gm_assistant.world.tale import tale_of

_MOST_PLOYS = 2
_MOST_LISTED = 3  # things


def _ploys(voice: Voice) -> Iterator[str]:
    """Each with a different thing, best first."""
    used: set[str] = set()
    for plan, thing in plans.open_to(voice):
        if voice.library.has_table(f"ploy.{plan.name}") and used.isdisjoint((plan.name, thing.name)):
            used |= {plan.name, thing.name}
            yield voice.aside(f"ploy.{plan.name}", None, **things.blanks(thing))


def hidden(voice: Voice, inquiry: Inquiry) -> str:
    hiders = (scenery.thing_called(voice, hider) for _, hider in scenery.hidden_here(voice))
    thing = next(filter(None, (*hiders, fresh_sign(voice))), None)
    return voice.aside("counsel.look", None, **things.blanks(thing)) if thing else voice.aside("counsel.nothing-hidden")


def use(voice: Voice, inquiry: Inquiry) -> str:
    return " ".join(list(_ploys(voice))[:_MOST_PLOYS]) or voice.aside("counsel.no-use")


def advice(voice: Voice, inquiry: Inquiry) -> str:
    stage = voice.stage
    if voice.anyone_held:
        return voice.aside("counsel.held")
    if stage.threat:
        ploy = "" if stage.threat.pressing else next(_ploys(voice), "")
        return f"{voice.aside('counsel.cut-off' if stage.cut_off else 'counsel.threat')} {ploy}".strip()
    if stage.lurking and (sign := fresh_sign(voice)):
        first = voice.aside("counsel.sign", None, **things.blanks(sign))
    else:
        first = hidden(voice, inquiry) if scenery.hidden_here(voice) and not stage.quest else ""
    return f"{first} {chapters.nudge(voice)}".strip()


def having(voice: Voice, wanted: str) -> str:
    """The things here with a property, or else the nearest place that has one."""
    routes = voice.setting.routes_from(voice.stage.place_name)
    for place in routes or [voice.stage.place_name]:
        found = [one.the for one in scenery.things_at(voice, place) if wanted in scenery.properties(voice, one)]
        if found and place == voice.stage.place_name:
            return voice.aside(f"having.{wanted}", None, words=listing(found[:_MOST_LISTED], "or"))
        if found and wanted in ("food", "drink", "high", "soft"):
            elsewhere = voice.aside("having.elsewhere", None, words=found[0], beyond=place)
            return f"{voice.aside(f'having.{wanted}.none')} {elsewhere}"
    return voice.aside(f"having.{wanted}.none")


def whether_it_is(voice: Voice, inquiry: Inquiry, wanted: str) -> str:
    thing = plain_sight.thing_of(voice, inquiry)
    if thing is None:
        return having(voice, wanted)
    has = scenery.properties(voice, thing)
    tainted = thing.cause or any(threat.kind == "sickness" for threat in voice.stage.seen)
    harmful = wanted in ("food", "drink") and ("dangerous" in has or tainted)
    table = "being.harmful" if harmful else f"being.{wanted}{'.not' * (wanted not in has)}"
    return voice.aside(table, None, **things.blanks(thing))


def _risk(voice: Voice, place: Place) -> int:
    return sum(tag in place.tags for tag in ("open", "people", "road")) + 2 * bool(
        threats.haunting(voice.stage, place.name)
    )


def _going(voice: Voice, place: Place) -> str:
    """What a place is like to cross."""
    tag = next(tag for tag in ("home", "people", "road", "open", "cover", "under", "indoors") if tag in place.tags)
    haunt = threats.haunting(voice.stage, place.name)
    warning = f" Remember the {haunt} there." if haunt and voice.may_mention(haunt) else ""
    return voice.aside(f"going.{tag}", None, words=place.name) + warning


def _bound_for(voice: Voice, inquiry: Inquiry) -> str:
    return inquiry.place if inquiry.place not in ("", voice.stage.place_name) else country.destination(voice)


def route(voice: Voice, inquiry: Inquiry) -> str:
    goal = _bound_for(voice, inquiry)
    stops = country.route_to(voice, goal)
    return f"{plain_sight.way_to(voice, goal)} {_going(voice, stops[0]) if stops else chapters.nudge(voice)}"


def safer(voice: Voice, inquiry: Inquiry) -> str:
    """Of the ways that are named, or else of those that lead on."""
    setting, here = voice.setting, voice.stage.place_name
    ways = setting.neighbours(here)
    named = [way for way in ways if way.name in inquiry.options]
    if len(named) < 2:
        goal = next((name for name in inquiry.options if name != here), country.destination(voice))
        onward = ((way, setting.routes_from(way.name).get(goal, ())) for way in ways)
        named = [way for way, rest in onward if all(stop.name != here for stop in rest) and goal != here]
    if len(named) < 2:
        return f"{voice.aside('going.one-way') if named else ''} {route(voice, inquiry)}".strip()
    best, *_, worst = sorted(named, key=lambda way: _risk(voice, way))
    verdict = "going.safer" if _risk(voice, best) < _risk(voice, worst) else "going.alike"
    return f"{voice.aside(verdict, None, words=best.name, beyond=worst.name)} {_going(voice, worst)}"


def going(voice: Voice, inquiry: Inquiry) -> str:
    """What there is to beware of at a place."""
    place = voice.setting.place(inquiry.place)
    return _going(voice, place) if place else ""


def arrival(voice: Voice, inquiry: Inquiry) -> str:
    goal = inquiry.place or country.destination(voice)
    if goal == voice.stage.place_name:
        return f"You are there: this is {goal}."
    return f"You are still at {voice.stage.place_name}. {plain_sight.way_to(voice, goal)}"


def progress(voice: Voice, inquiry: Inquiry) -> str:
    errand = voice.stage.errand
    if errand is None:
        return chapters.nudge(voice)
    if tale := tale_of(voice):
        return pointers.task_and_pointer(voice, tale)
    if at_the_goal(voice):
        return chapters.what_is_left(voice)
    so_far = voice.aside(f"progress.{'seeking' if errand.unfinished else errand.phase}", None, words=errand.goal)
    return f"{so_far} {capitalised(chapters.nudge(voice))}"

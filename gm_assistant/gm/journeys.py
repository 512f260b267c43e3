"""Walking from place to place, with no roll."""

from collections.abc import Sequence
from itertools import takewhile

from gm_assistant.content.schema import Place
from gm_assistant.gm import chapters, company, country, threats
from gm_assistant.gm.adventures import pointers
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Refused
from gm_assistant.rules.table_events import SceneBegan
from gm_assistant.text import listing
from gm_assistant.world.tale import tale_of

_CHANCE_OF_AMBUSH = 0.6


def _is_awaited_at(voice: Voice, place: str) -> bool:
    stage, tale = voice.stage, tale_of(voice)
    waiting = any(post.waiting and post.place == place for post in stage.posts.values())
    errand = stage.errand and stage.errand.unfinished and stage.errand.goal == place
    due = tale.is_awaited_at(place) if tale else errand
    return bool(waiting or due) or any(thread.lead == place for thread in stage.threads)


def _passed_through(voice: Voice, route: Sequence[Place], *, hurrying: bool) -> list[str]:
    """The stages that need no stop: trodden ground where nothing waits, or any where nothing waits if `hurrying`.
    Home is passed by unless there is news for it.
    """
    stage = voice.stage
    news = stage.errand is not None and not stage.errand.unfinished and stage.errand.phase != "home"

    def is_quiet(place: Place) -> bool:
        site = stage.country.get(place.name)
        known = (
            site is not None
            and site.trodden
            and (not site.haunt or bool(stage.quest or (stage.errand and stage.errand.told)))
        )
        return (known or hurrying) and not _is_awaited_at(voice, place.name) and not (news and "home" in place.tags)

    return [place.name for place in takewhile(is_quiet, route[:-1])]


def _is_stopped(voice: Voice) -> bool:
    """A warning that is ignored comes true."""
    threat, lurking = voice.stage.threat, voice.stage.lurking
    if threat and threat.pressing:
        raise Refused(f"The {threat.name} is too close to walk away from. {voice.aside('ways-out')}")
    if threat and threat.distance == "near" and threat.kind != "sickness":
        threats.step_on(voice, threat, voice.aside("too-late"))
    elif lurking and voice.play.chance.fraction("ambush") < _CHANCE_OF_AMBUSH:
        threats.step_on(voice, lurking, voice.aside("not-so-fast"))
    else:
        return False
    return True


def hurry(voice: Voice, towards: str) -> None:
    """After a hit on a move that covers ground."""
    route = country.route_to(voice, towards)
    passed = _passed_through(voice, route, hurrying=False)
    company.set_out(voice)
    voice.tell(voice.aside("passing", words=listing(passed)) if passed else "", apart=True)
    country.go_towards(voice, towards, passing=len(passed))
    _point_on(voice, towards)


def _point_on(voice: Voice, towards: str) -> None:
    stage = voice.stage
    stopped = stage.threat or voice.play.table.question or _is_awaited_at(voice, stage.place_name)
    if stage.place_name != towards and not stopped:
        voice.advise(voice.aside("further", None, words=towards))


def travel(voice: Voice, act: Act) -> None:
    """To the subject, or else onward. The cues are the ground of a place that the setting does not have."""
    play, stage = voice.play, voice.stage
    towards = act.subject or country.destination(voice)
    threats.must_be_free(voice)
    if towards == stage.place_name and act.subject:
        raise Refused(f"This is {towards}, so there is no further to go.")
    if towards == stage.place_name:
        tale = None if stage.threat else tale_of(voice)
        raise Refused(f"Not yet. {pointers.task_and_pointer(voice, tale)}" if tale else chapters.nudge(voice))
    if _is_stopped(voice):
        return
    route = () if act.cues else country.route_to(voice, towards)
    passed = (
        _passed_through(voice, route, hurrying=bool(act.answer("through")))
        if act.subject or stage.quest or act.answer("through")
        else []
    )
    play.emit(SceneBegan(play.table.scene + 1))
    company.set_out(voice)
    threats.leave_behind(voice, spared=[threat for threat in stage.threats if not threat.is_animal])
    short = len(route) > len(passed) + 1
    if passed:
        voice.tell(voice.aside("passing", words=listing(passed)), apart=True)
    elif not act.subject and route and route[0].name == stage.came_from and stage.quest:
        voice.tell(voice.aside("turning-back", words=towards), apart=True)
    elif short and act.subject not in ("", stage.heading):
        voice.tell(voice.aside("stages", words=towards, beyond=route[0].name))
    chapters.next_scene(voice, towards, act.cues, act.until, len(passed))
    if short and act.subject:
        _point_on(voice, towards)

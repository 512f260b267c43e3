"""Where the rabbits are and when, and what they find on arriving."""

from collections.abc import Sequence

from msgspec.structs import replace

from gm_assistant.content.schema import TIMES, Place, Time
from gm_assistant.gm import company, faces, things, threads, threats, wishes
from gm_assistant.gm.home import hearth
from gm_assistant.gm.home.homecoming import homecoming
from gm_assistant.gm.lives import prospects
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.table_events import SceneBegan
from gm_assistant.world.events import Arrived, ErrandSet, FaceSet, ThreatGone, ThreatMoved, TimeSet, VisionSet
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import DISTANCES, Spot
from gm_assistant.world.tale import tale_of

_WHAT_WAITS = {"trouble": 6, "face": 2, "quiet": 2}


def hour_named(name: str) -> Time | None:
    return next((hour for hour in TIMES if hour == name), None)


def pass_time(voice: Voice, until: Time | None = None, *, announced: bool = True) -> None:
    now = voice.stage.time
    voice.play.emit(TimeSet(until or (TIMES[(TIMES.index(now) + 1) % len(TIMES)] if now else "dusk"), announced))
    threats.drop_misplaced(voice)


def keep_the_hour(voice: Voice) -> None:
    """An adventure's scene comes at its own hour, however long the way to it was."""
    tale = tale_of(voice)
    if tale and tale.is_due_at(voice.stage.place_name) and tale.beat.hour not in (None, voice.stage.time):
        pass_time(voice, tale.beat.hour, announced=False)


def any_of(voice: Voice, places: Sequence[Place], what: str) -> Place:
    named = {place.name: place for place in places}
    return named[voice.play.chance.choice(list(named), what)]


def route_to(scene: Scene, name: str) -> tuple[Place, ...]:
    """From somewhere off the setting's map, any of its places is one journey away."""
    goal = scene.setting.place(name) or scene.setting.home
    return scene.setting.routes_from(scene.stage.place_name).get(goal.name, (goal,))


def destination(scene: Scene) -> str:
    stage = scene.stage
    if stage.heading:
        return stage.heading
    return stage.errand.goal if stage.errand and stage.errand.unfinished else scene.setting.home.name


def spot_of(place: Place) -> Spot:
    return Spot(place.name, place.tags, place.refuge)


def move_to(voice: Voice, spot: Spot, heading: str = "", by: Sequence[str] | None = None) -> None:
    """Without a human GM, threats are left behind. With one, they stay if they could follow, or if somebody has.
    A journey on foot goes `by` some places, or by none.
    """
    play, here = voice.play, voice.stage.place_name
    still_out_there = play.has_human_gm and any(sheet.apart for sheet in play.table.present)
    if not play.has_human_gm or ("home" in spot.tags and not still_out_there):
        threats.see_all_off(voice)
    play.emit(Arrived(spot, (here, *(by or ())) if here else (), heading, on_foot=by is not None))
    if not still_out_there:
        threats.drop_misplaced(voice)


def heading_text(voice: Voice) -> str:
    """Bare while the country is new to the player, and for a human GM."""
    table = voice.play.table
    familiar = table.mode == "solo" and table.chapter > 1 and voice.place and voice.stage.time
    return (voice.say("heading") if familiar else "") or f"{voice.stage.whereabouts}."


def look_text(voice: Voice) -> str:
    place = voice.place
    return voice.word(voice.pick(f"{place.name}.looks", place.looks)) if place else ""


def omen_text(voice: Voice) -> str:
    """Sets something lurking."""
    threat = threats.old_foe(voice) or threats.next_to_come(voice)
    if threat is None:
        return ""
    voice.play.emit(ThreatMoved(threat))
    return things.omen(voice, threat)


def _trouble(voice: Voice) -> str:
    """On arriving. An ally's warning takes the place of the omen."""
    omen = omen_text(voice)
    return "" if company.ally(voice) else omen


def _errand_news(voice: Voice) -> str:
    errand, stage = voice.stage.errand, voice.stage
    if errand and errand.phase == "seeking" and errand.goal == stage.place_name and not stage.quest:
        voice.play.emit(ErrandSet(replace(errand, phase="found")))
        return f"{voice.if_welcome(errand.found)} {_trouble(voice)}".strip()
    if errand and errand.phase == "won" and stage.at_home:
        voice.play.emit(ErrandSet(replace(errand, phase="home")))
        return voice.if_welcome(errand.home)
    if errand and errand.phase == "lost" and stage.at_home and not errand.found:
        voice.play.emit(ErrandSet(replace(errand, home="")))
        return voice.if_welcome(errand.home)
    if errand and errand.phase == "lost" and stage.at_home:
        return voice.say("empty-handed")
    return ""


def _what_waits(voice: Voice) -> str:
    play, stage = voice.play, voice.stage
    waits = play.chance.weighted(_WHAT_WAITS)
    if stage.vision and not stage.at_home:
        foretold = voice.say("vision")
        play.emit(VisionSet(""))
        return f"{foretold} {_trouble(voice)}".strip()
    if stage.at_home and stage.errand and stage.errand.phase != "home" and waits == "trouble":
        return voice.say("empty-handed")
    homeward = (
        waits == "trouble" and stage.errand and stage.errand.told
    )  # an adventure's aftermath has one alarm at most
    if waits == "trouble" and not stage.at_home and (not homeward or hearth.once_a_chapter(voice, "waylaid")):
        return _trouble(voice)
    if voice.face:
        return voice.say("ally.follows") if voice.face in (company.ally(voice), *stage.talk.along) else ""
    if waits == "face" and (face := faces.known_face(voice)):
        return faces.bring_on(voice, face)
    if waits == "face" and not stage.at_home:
        play.emit(FaceSet(stranger=True))
        return voice.say("strangers")
    return voice.say("quiet")


def set_the_scene(voice: Voice, *, eventful: bool = True) -> None:
    """Where an adventure has business, nothing else comes along."""
    tale, here = tale_of(voice), voice.stage.place_name
    busy = bool(tale and tale.has_business_at(here))
    cut_to = any(isinstance(event, SceneBegan) for event in voice.play.events)
    coming_home = (
        (eventful or cut_to)
        and not (tale and tale.has_a_scene_at(here))
        and voice.stage.at_home
        and voice.stage.home.founded
    )
    eventful = eventful and not busy
    keep_the_hour(voice)
    voice.tell(heading_text(voice), "" if tale and tale.has_a_scene_at(here) else look_text(voice), apart=True)
    if ally := company.ally(voice):
        voice.play.emit(FaceSet(ally))
    company.those_waiting(voice)
    wishes.grant_by(voice, "arrival")
    news = _errand_news(voice)
    voice.tell(news or (_what_waits(voice) if eventful and not coming_home else ""), apart=bool(news))
    just_over = voice.stage.errand and voice.stage.errand.told  # and what it left open is too fresh to come back
    voice.tell("" if busy else threads.on_arriving(voice, quiet=eventful and not (news or just_over)), apart=True)
    if ally and (threat := voice.stage.lurking):
        voice.tell(voice.say("ally.warns"), threats.step_text(voice, threat, 1), apart=True)
        voice.play.emit(ThreatMoved(replace(threat, distance="far", step=1)))
    over = voice.stage.at_home and voice.stage.errand and voice.stage.errand.phase in ("home", "lost")
    voice.tell(voice.say("ally.home") if over and ally and news else "")
    if coming_home:
        homecoming(voice, asking=not busy)
    if over:
        company.part_at_home(voice)
    if over and not voice.stage.home.report:
        voice.advise(prospects.at_leisure(voice))


def go_towards(voice: Voice, name: str, *, passing: int = 0) -> None:
    """One stage of the way, after `passing` through some without a stop."""
    if route := route_to(voice, name):
        heading = "" if voice.stage.errand and name == voice.stage.errand.goal else name
        move_to(voice, spot_of(route[passing]), heading, [place.name for place in route[:passing]])
    set_the_scene(voice)


def go_astray(voice: Voice, lead: int = 0) -> None:
    """To some place nearby that is neither home nor on the way. A hunter follows if it can, less the `lead` gained."""
    stage, setting = voice.stage, voice.setting
    hunter = stage.threat if "hunter" in voice.tags() else None
    if hunter:
        threats.see_off(voice, hunter, announced=False)
    meant = (setting.home, *route_to(voice, destination(voice))[:1])
    nearby = setting.neighbours(stage.place_name) or list(setting.places)
    elsewhere = [place for place in nearby if place not in meant] or nearby
    company.set_out(voice)
    move_to(voice, spot_of(any_of(voice, elsewhere, "astray")), stage.heading)
    set_the_scene(voice, eventful=False)
    if hunter is None:
        return
    outrun = DISTANCES.index(hunter.distance) <= lead or voice.stage.at_home or voice.stage.lurking
    if outrun or not threats.belongs(voice, voice.entry(hunter)):
        voice.play.emit(ThreatGone(hunter.name))
    else:
        voice.tell(voice.say("followed", hunter))
        voice.play.emit(ThreatMoved(replace(hunter, distance=threats.shifted(hunter.distance, -lead), holds=())))

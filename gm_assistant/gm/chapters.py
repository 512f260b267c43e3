"""The shape of a chapter with no human GM: a want, the way to it, the winning of it, and home."""

from msgspec.structs import replace

from gm_assistant.content.schema import Place, Want
from gm_assistant.gm import company, country, faces, portraits, prep, things, threads, threats
from gm_assistant.gm.adventures import choosing, own_goals, pointers, troubles
from gm_assistant.gm.home import founding, hearth
from gm_assistant.gm.lives import prospects
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.play import Refused
from gm_assistant.text import capitalised
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal, want_of
from gm_assistant.world.events import Arrived, ErrandSet, FaceSet, LooseEndSet, SceneCleared, TimeSet, VisionSet
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Errand, Menace, Spot
from gm_assistant.world.tale import tale_of
from gm_assistant.world.things import CARRIED, NAMED

EFFORT_NEEDED = 2
_WAYS = {"resist-panic": "boldly (Resist Panic)", "sneak": "quietly (Sneak)", "dig": "by main force (Dig)"}
_OWN_WANTS_WEIGHT = 4.0
_THREADS_RECALLED = 2


def _goals(scene: Scene, want: Want) -> list[Place]:
    setting = scene.setting
    if want.goal:
        return [place for place in setting.places if place.name == want.goal]
    routes = setting.routes_from(setting.home.name)
    fitting = [p for p in setting.places if p != setting.home and fits(want.fits, scene.surroundings(p))]
    return [place for place in fitting if len(routes[place.name]) > 1] or fitting


def _draw_want(voice: Voice) -> Want | None:
    every = (*voice.setting.wants, *voice.library.wants)
    wants = {want.line.key: want for want in every if _goals(voice, want) and voice.suits(want.line, ())}
    weights = {card: _OWN_WANTS_WEIGHT if want.goal else 1.0 for card, want in wants.items()}
    return wants[voice.draw(f"{voice.setting.name}.wants", weights)] if weights else None


def open_chapter(voice: Voice) -> None:
    """On an adventure if there is one to be had, and otherwise on a plain errand."""
    chapter = voice.play.table.chapter
    hearth.change(voice, between=False)
    if choosing.on_offer(voice) and founding.found(voice):
        voice.tell(founding.introduction(voice), apart=True)
    voice.play.emit(*[ErrandSet(None)] * bool(choosing.on_offer(voice)))
    heading = f"Chapter {chapter}." if chapter > 1 else ""
    if choosing.begin(voice, choosing.draw(voice), heading=heading) or own_goals.take_up_a_search(voice, heading):
        voice.tell(portraits.companions(voice))
    else:
        _open_on_an_errand(voice)


def _open_on_an_errand(voice: Voice) -> None:
    """On a place, a want and trouble."""
    play, setting, want = voice.play, voice.setting, _draw_want(voice)
    goal = country.any_of(voice, _goals(voice, want) if want else setting.neighbours(setting.home.name), "goal")
    route = setting.routes_from(setting.home.name)[goal.name]
    start = route[0] if len(route) > 1 else setting.home
    threats.see_all_off(voice, announced=False)
    play.emit(
        TimeSet(play.chance.choice(("dusk", "dusk", "dawn")), announced=False),
        Arrived(country.spot_of(start), (setting.home.name,)),
        ErrandSet(Errand(want.aim, goal.name, want.found, want.won, want.home) if want else None),
    )
    if want:
        title = f"Chapter {play.table.chapter}." if play.table.chapter > 1 else ""
        voice.tell(title, voice.word(want.line), f"You are bound for {goal.name}.", apart=True)
    if play.table.chapter > 1 and (open_ones := threads.in_order(voice)[:_THREADS_RECALLED]):
        voice.tell("Still open:", *(thread.text for thread in open_ones), apart=True)
    voice.tell(country.heading_text(voice), country.look_text(voice), country.omen_text(voice), apart=True)
    voice.tell(portraits.companions(voice))
    if founding.found(voice):
        voice.tell(founding.introduction(voice))


def close_chapter(voice: Voice) -> None:
    choosing.abandon(voice, closing=True)
    company.part_at_home(voice)
    if errand := voice.stage.errand:
        won = errand.phase in ("won", "home")
        if errand.phase == "won":
            voice.tell(voice.say("close.away"), voice.if_welcome(errand.home), apart=True)
        elif errand.found:
            voice.tell(voice.say("close.won" if won else "close.lost"), apart=True)
    if choosing.on_offer(voice):
        troubles.step_on(voice)


def next_scene(voice: Voice, towards: str = "", ground: tuple[str, ...] = (), hour: str = "", passing: int = 0) -> None:
    """With a `ground`, the place is one that the setting does not have."""
    threats.see_all_off(voice, announced=False)
    voice.play.emit(SceneCleared())
    country.pass_time(voice, country.hour_named(hour), announced=False)
    if ground:
        country.move_to(voice, Spot(towards, ground))
        country.set_the_scene(voice)
    else:
        country.go_towards(voice, towards or country.destination(voice), passing=passing)


def is_out_of_reach(voice: Voice) -> bool:
    """Whether the rabbits are inside something where the threat can be waited out."""
    shelter, threat = scenery.shelter(voice), voice.stage.threat
    if shelter is None or threat is None or threat.holds or NAMED in shelter.marks:
        return False
    entry = voice.entry(threat)
    narrow = "narrow" in scenery.properties(voice, shelter) and "hunter" in voice.tags()
    unfound = threat.distance == "far" and "hunter" in voice.tags()
    return threat.kind == "weather" or "flier" in entry.tags or unfound or (narrow and not entry.slim)


def wait(voice: Voice, act: Act) -> None:
    """Until the hour that is the subject. Unlike a rest it calms nobody, and what is about makes use of the time."""
    threat = voice.stage.threat
    if voice.anyone_held or (threat and threat.pressing and not is_out_of_reach(voice)):
        raise Refused(nudge(voice))
    country.pass_time(voice, country.hour_named(act.subject))
    if (threat := voice.stage.threat) and ("hunter" not in voice.tags() or is_out_of_reach(voice)):
        threats.shake_off(voice, threat)
    elif threat := threat or voice.stage.lurking:
        threats.step_on(voice, threat)
    else:
        voice.tell(voice.say("aside.waiting"))


def _carry_off(voice: Voice, prize: str) -> None:
    """It is left to be picked up if the mouth is full."""
    thing, rabbit = things.bring(voice, prize), next(iter(voice.rabbits), None)
    free = rabbit and not scenery.carried_by(voice, rabbit)
    things.change(voice, replace(thing, holder=rabbit, place="") if free else thing, CARRIED)


def what_is_left(voice: Voice) -> str:
    errand, want = voice.stage.errand, want_of(voice)
    begun = bool(errand and errand.effort)
    written = want and (want.rest if begun else want.task)
    return (voice.if_welcome(written) if written else "") or voice.aside("headway" if begun else "errand.here")


def make_headway(voice: Voice, effort: int) -> None:
    """A hit at the goal. The first brings out whatever is waiting there; the next, with that at bay, wins."""
    errand, want, play = at_the_goal(voice), want_of(voice), voice.play
    if errand is None:
        return
    errand = replace(errand, effort=min(errand.effort + effort, EFFORT_NEEDED))
    pressed = voice.anyone_held or (voice.stage.threat is not None and voice.stage.threat.pressing)
    if errand.effort == EFFORT_NEEDED and not pressed:
        play.emit(ErrandSet(replace(errand, phase="won")))
        voice.tell(voice.if_welcome(errand.won), voice.say("homeward"), apart=True)
        if want and want.prize:
            _carry_off(voice, want.prize)
    elif effort:
        play.emit(ErrandSet(errand))
        if voice.stage.lurking:
            threats.step_on(voice, voice.stage.lurking, what_is_left(voice))
        elif not pressed:
            voice.tell(what_is_left(voice))


def attempt(voice: Voice, act: Act) -> None:
    """Asks which move the attempt comes down to."""
    ways = [Option(move, label, (Act(move, act.actor, words=act.words),)) for move, label in _WAYS.items()]
    question = Question("attempt", "How?", (*ways, Option("none", "no roll", ())), lasts="turn")
    voice.play.need(act, question)


def looming(voice: Voice, threat: Menace) -> str:
    """A reminder of a threat, changing nothing."""
    if is_out_of_reach(voice):
        return voice.aside("looms.baffled", threat)
    reminder = voice.aside(f"looms.{'close' if threat.pressing else threat.distance}", threat)
    return f"{reminder} {voice.aside('ways-out') if threat.pressing else ''}".strip()


def nudge(voice: Voice) -> str:
    """What there is to do, changing nothing."""
    stage, errand = voice.stage, voice.stage.errand
    if voice.anyone_held:
        return "The hold has not slackened. It will take a struggle."
    if (tale := tale_of(voice)) and not (stage.threat and pointers.is_harried(voice, tale)):
        return pointers.pointer(voice, tale)
    if (threat := stage.threat) and (threat.pressing or not at_the_goal(voice)):
        return looming(voice, threat)
    if errand and at_the_goal(voice):
        return what_is_left(voice)
    if errand and errand.phase in ("home", "lost") and stage.at_home:
        return prospects.at_leisure(voice)
    if route := country.route_to(voice, country.destination(voice)):
        way = f"The way on is by {route[0].name}" if len(route) > 1 else f"{capitalised(route[0].name)} is not far"
        return f'{way}: say "go on" when you are ready.'
    return 'Ask "what now?" when you want something to happen.'


def _pull_loose_end(voice: Voice, end: str) -> None:
    """An old foe comes back if it could be here. Any other trouble draws something new."""
    foe = voice.entry_called(end.removeprefix("the "))
    if foe and threats.belongs(voice, foe):
        threat = threats.called(voice, end.removeprefix("the "))
        threats.step_on(voice, threat, voice.say("foe.returns", threat))
    elif foe:
        voice.tell(voice.say("foe.elsewhere"), country.omen_text(voice))
    else:
        voice.tell(voice.say("end.returns"), voice.say("end.bites"), country.omen_text(voice))
    voice.play.emit(LooseEndSet(end, open=False))


def what_now(voice: Voice, act: Act) -> None:
    """A threat's next step, or a loose end, or a face, or the way on."""
    play, stage = voice.play, voice.stage
    threat = stage.threat or stage.lurking
    if threat and not (threat.pressing or voice.anyone_held or is_out_of_reach(voice)):
        threats.step_on(voice, threat)
    elif threat or voice.anyone_held or at_the_goal(voice):
        voice.advise(nudge(voice))
    elif stage.stranger:
        faces.meet(voice)
    elif stage.vision:
        voice.tell(voice.say("vision"), country.omen_text(voice))
        play.emit(VisionSet(""))
    else:
        ideas = {
            "face": not voice.face and not stage.rules_out("anyone", "rabbit"),
            "end": bool(stage.ends),
            "thread": bool(threads.welcome_ones(voice)),
            "way": True,
        }
        match voice.draw("what-now", {idea: 1.0 for idea, open in ideas.items() if open}):
            case "face" if face := faces.known_face(voice):
                voice.tell(faces.bring_on(voice, face))
            case "face":
                play.emit(FaceSet(stranger=True))
                voice.tell(voice.say("strangers"))
            case "thread":
                voice.tell(threads.stir(voice))
            case "end":
                _pull_loose_end(voice, stage.ends[0])
            case _:
                voice.tell(voice.say("quiet"))
                voice.advise(nudge(voice))


def ideas_for_the_gm(voice: Voice, act: Act) -> None:
    """At a table nothing is changed, and nothing hidden is shown."""
    stage, play = voice.stage, voice.play
    own = prep.ideas(voice, 2 if stage.threat else 3)
    ideas = [*own, *(f"{threat.title or f'the {threat.name}'} takes its next step" for threat in stage.seen[:1])]
    ideas += [f"bring back {end}" for end in stage.ends[:1]]
    if (face := faces.known_face(voice)) and not stage.prep.of_rabbit(face):
        wants = play.kin.notes(face, "want")
        ideas.append(f"{play.name(face)} turns up{f', wanting {wants[-1]}' if wants else ''}")
    if not stage.threat and (threat := threats.next_to_come(voice)):
        ideas.append(f"trouble, such as the {threat.name}")
    ideas.append("a quiet moment to Relax")
    voice.advise(f"Ideas: {capitalised('; or '.join(ideas[:3]))}.")

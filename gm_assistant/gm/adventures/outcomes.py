"""Making an outcome happen, and going on to the beat or the ending that it leads to."""

from collections.abc import Iterable

from msgspec.structs import replace

from gm_assistant.content.adventure import GONE, HERO, WITH_YOU, Beat, Ending, Outcome
from gm_assistant.gm import company, country, faces, meetings, things, threads, threats
from gm_assistant.gm.adventures import telling, troubles
from gm_assistant.gm.home import founding, hearth
from gm_assistant.gm.lives import births, deaths, prospects
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.effects import change_panic
from gm_assistant.rules.lineage import Noted
from gm_assistant.warren.events import JoinedWarren, LeftWarren
from gm_assistant.world import folk, residents, scenery
from gm_assistant.world.deeds import DeedKind
from gm_assistant.world.events import Arrived, ErrandSet, ThreatMoved, TimeSet
from gm_assistant.world.quest import OF_THE_TALE, PRIZE
from gm_assistant.world.stage import Thread
from gm_assistant.world.tale import BROUGHT, QuestSet
from gm_assistant.world.things import CARRIED
from gm_assistant.world.whereabouts import Placed

CHOICE = "adventure"  # the key of the question that a beat asks


def _doer(voice: Voice) -> RabbitId | None:
    sheets = voice.play.table.sheets
    return next((one for one in (*voice.rabbits, *sheets) if one in sheets), None)


def withdraw_choice(voice: Voice) -> None:
    voice.play.withdraw([question for question in voice.play.table.questions if question.key == CHOICE])


def be_at(voice: Voice, name: str) -> None:
    """With no journey told."""
    place = voice.setting.place(name)
    if place and place != voice.place:
        threats.leave_behind(voice, spared=telling.brought(voice))
        way = (voice.stage.place_name, *(stop.name for stop in country.route_to(voice, name)[:-1]))
        voice.play.emit(Arrived(country.spot_of(place), way, on_foot=True))
        country.keep_the_hour(voice)
        voice.tell(country.heading_text(voice), apart=True)


def carry_off(voice: Voice, name: str) -> None:
    """Whatever was in the mouth is left in its place."""
    rabbit = _doer(voice)
    if (held := scenery.carried_by(voice, rabbit)) and held.name == name:
        return
    if held:
        things.change(voice, replace(held, holder=None, place=voice.stage.place_name))
    things.change(voice, replace(things.bring(voice, name), holder=rabbit, place=""), CARRIED)


def move(voice: Voice, key: str, place: str) -> None:
    """One whom the players had taken along is missed."""
    tale = telling.in_hand(voice)
    member, place = tale.member(key), tale.place(place)
    staying = place in (WITH_YOU, voice.stage.place_name)
    rabbit = telling.rabbit_of(voice, key) if place == WITH_YOU or member.rabbit else None
    if rabbit is None:
        telling.recast(voice, replace(member, place=place))
        if member.animal and place != WITH_YOU:
            (meetings.creature_stays if staying else meetings.creature_goes)(voice, member.animal)
        return
    if member.post and member.place == WITH_YOU and place == member.post:
        return
    if member.post and member.place == WITH_YOU and not staying:
        company.tell_of(voice, "missed", [rabbit])
    elif place == tale.home and not staying and rabbit in voice.company and not tale.ending:
        company.tell_of(voice, "goes-home", [rabbit])
    voice.play.emit(Placed(rabbit, place, by_the_story=True))
    if staying and len(voice.company) < telling.ROOM and (place != WITH_YOU or rabbit not in voice.company):
        faces.turn_to(voice, rabbit)


def _change_lives(voice: Voice, outcome: Outcome) -> None:
    play, title, chief = voice.play, telling.in_hand(voice).adventure.aim, residents.chief(voice)

    def rabbits(keys: Iterable[str]) -> list[tuple[str, RabbitId]]:
        return [(key, rabbit) for key in keys if (rabbit := telling.rabbit_of(voice, key))]

    for _, rabbit in rabbits(outcome.favour):
        faces.remember(voice, rabbit, "favour", f"did right by them over {title}")
    for _, rabbit in rabbits(outcome.grudge):
        faces.remember(voice, rabbit, "grudge", f"crossed them over {title}")
    for _, rabbit in rabbits(outcome.joins):
        play.emit(*[JoinedWarren(rabbit)] * voice.warren.rabbit(rabbit).outsider)
    own = [(HERO, doer)] if HERO in outcome.roles and (doer := _doer(voice)) else []
    for key, rabbit in (*rabbits(key for key in outcome.roles if key != HERO), *own):
        if outcome.roles[key] == folk.CHIEF:
            founding.make_chief(voice, rabbit)
        else:
            play.emit(Noted(rabbit, "role", outcome.roles[key]))
    for key, doe in rabbits(outcome.bears if births.is_welcome(voice) else {}):
        mate = residents.mate_of(voice.warren, doe)
        buck = mate if mate and voice.warren.rabbit(mate).sex == "buck" and play.is_npc(mate) else None
        kits = births.to_residents(voice, doe, buck, outcome.bears[key])
        play.emit(*(LeftWarren(kit) for kit in kits if key in outcome.leaves))
    spared = play.table.gentle or not voice.welcome([deaths.DEATH])
    for _, rabbit in rabbits((*outcome.leaves, *(outcome.dies if spared else ()))):
        play.emit(*[LeftWarren(rabbit)] * (not voice.warren.rabbit(rabbit).outsider))
        play.emit(*[Noted(rabbit, "role", "wanderer")] * bool(voice.warren.notes(rabbit, "role")))
    for key in (*outcome.leaves, *outcome.dies):
        if key in outcome.dies or key not in outcome.cast:  # one who settles at a place can still be spoken to there
            move(voice, key, GONE)
        elif rabbit_id := telling.rabbit_of(voice, key):
            play.emit(Placed(rabbit_id, outcome.cast[key], by_the_story=True))
    for key, rabbit in rabbits({} if spared else outcome.dies):
        deaths.die(voice, rabbit, outcome.dies[key])
    heir = next((one for one in residents.residents(voice) if one != chief), None)
    if chief and heir and not residents.chief(voice):
        founding.make_chief(voice, heir)
        voice.tell(voice.say("adventure.new-chief", npc=play.name(heir)))


def _change_the_scene(voice: Voice, outcome: Outcome) -> None:
    play, rabbit = voice.play, _doer(voice)
    if outcome.calm:
        threats.see_all_off(voice)
    if outcome.gives and rabbit:
        carry_off(voice, outcome.gives)
    waits = isinstance(outcome, Beat) and not telling.in_hand(voice).is_due_at(voice.stage.place_name)
    if outcome.hour and outcome.hour != voice.stage.time and not waits:
        headed = not outcome.go and any(isinstance(event, Arrived) for event in play.events)
        play.emit(TimeSet(outcome.hour, announced=headed))  # a heading has just given another hour
    for key, place in outcome.cast.items():
        move(voice, key, place)
    if outcome.go:
        tale = telling.in_hand(voice)
        ahead = tale.adventure.beat(outcome.to) if outcome.to else None
        if ahead and ahead.hour not in (None, voice.stage.time) and tale.place(ahead.at) == tale.place(outcome.go):
            country.pass_time(voice, ahead.hour, announced=False)
        be_at(voice, tale.place(outcome.go))
    if outcome.panic and rabbit:
        change_panic(play, rabbit, outcome.panic)
    if outcome.scar and rabbit and not play.table.gentle:
        play.later(Act("scar", rabbit))


def bring_threat(voice: Voice, name: str | None) -> None:
    entry = voice.entry_called(name) if name else None
    if name and entry and voice.welcome(entry.topics, entry.harsh):
        threat = threats.called(voice, name)
        telling.mark(voice, f"{BROUGHT}{threat.name}")
        voice.play.emit(ThreatMoved(replace(threat, distance="near", step=1) if not threat.step else threat))


def take_effect(voice: Voice, outcome: Outcome, kind: DeedKind = "discovery") -> str:
    """All but its text, and where it leads. A beat's threat and hour wait at the beat's place.

    Returns how home's fortunes now stand, for telling there.
    """
    telling.mark(voice, *outcome.clues, *outcome.sets)
    telling.remember(voice, kind, outcome.deed)
    _change_the_scene(voice, outcome)
    bring_threat(voice, None if isinstance(outcome, Beat) else outcome.threat)
    _change_lives(voice, outcome)
    fortunes = hearth.shift(voice, outcome.food, outcome.safety, outcome.crowding)
    if outcome.custom and (custom := telling.word(voice, outcome.custom)):
        founding.keep_custom(voice, custom)
    if thread := telling.word(voice, outcome.thread):
        threads.open_thread(voice, Thread(thread, "past"))
    if outcome.settles:
        troubles.settle(voice, telling.word(voice, outcome.settles))
    elif outcome.trouble:
        troubles.shift(voice, outcome.trouble)
    voice.topics()
    return fortunes


def happen(voice: Voice, *outcomes: Outcome, kind: DeedKind = "discovery", told: bool = False) -> None:
    """The last of them that leads anywhere is followed."""
    for outcome in outcomes:
        telling.tell(voice, None if told else outcome.text)
    for outcome in outcomes:
        take_effect(voice, outcome, kind)
    telling.got_somewhere(voice)
    if to := next((outcome.to for outcome in reversed(outcomes) if outcome.to), None):
        go_on_to(voice, to)


def go_on_to(voice: Voice, key: str) -> None:
    tale = telling.in_hand(voice)
    withdraw_choice(voice)
    telling.mark(voice, key)
    if beat := tale.adventure.beat(key):
        telling.change(voice, beat=key, ticks=0)
        happen(voice, beat, kind="turn" if beat.turn else "discovery" if tale.quest.beat else "set-out")
    elif ending := tale.adventure.ending(key):
        end(voice, ending)


def dismiss(voice: Voice) -> None:
    """The adventure is over. Those of its cast who have not joined the warren go their own ways."""
    withdraw_choice(voice)
    for member in voice.stage.quest.cast if voice.stage.quest else ():
        if member.animal:
            meetings.creature_stays(voice, member.animal)
        elif (
            member.rabbit
            and (member.place, member.post) == (WITH_YOU, "")
            and voice.warren.rabbit(member.rabbit).outsider
        ):
            company.release(voice, member.rabbit)
    voice.play.emit(QuestSet(None))


def end(voice: Voice, ending: Ending, *, closing: bool = False) -> None:
    """If the chapter is `closing`, or something else is to follow at once, there will be no homecoming to wait for."""
    telling.mark(voice, ending.id)
    threats.leave_behind(voice, spared=telling.brought(voice), moving=False)
    at_home = telling.in_hand(voice).place(ending.go or voice.stage.place_name) == voice.setting.home.name
    telling.tell(voice, ending.text)
    homecoming = telling.word(voice, ending.home)
    voice.tell(homecoming * (at_home or closing))
    fortunes = take_effect(voice, ending, ending.result) * (not ending.dies)  # a death has the last word
    voice.tell(fortunes * (at_home or closing), apart=True)
    homecoming = f"{homecoming} {fortunes}".strip()
    quest = telling.in_hand(voice).quest
    if ending.result == "won" and (prize := dict(quest.swaps).get(PRIZE)):
        carry_off(voice, prize)
    if ending.result == "won":
        threads.keep_those_with(voice, OF_THE_TALE)
    dismiss(voice)
    if errand := voice.stage.errand:
        won = ending.result == "won"
        ended = replace(errand, goal=voice.stage.place_name, home=homecoming * (not at_home), told=quest)
        voice.play.emit(ErrandSet(replace(ended, phase="lost" if not won else "home" if at_home else "won")))
    if at_home or closing:
        company.part_at_home(voice)
    if not closing:
        voice.advise(
            prospects.at_leisure(voice, "adventure.over.home") if at_home else voice.aside("adventure.over.away")
        )

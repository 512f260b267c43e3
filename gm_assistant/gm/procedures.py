"""The procedures that the rules leave to the GM, and those that set the scene by hand."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gm_assistant.gm import (
    answers,
    chapters,
    country,
    dialogue,
    faces,
    fiction,
    handling,
    hits,
    journeys,
    knowing,
    legends,
    looking,
    meetings,
    misses,
    oracle,
    plans,
    rulings,
    senses,
    threats,
)
from gm_assistant.gm.adventures import choosing, goals
from gm_assistant.gm.home.procedures import PROCEDURES as AT_HOME
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Input, Question, options
from gm_assistant.rules.base import Event
from gm_assistant.rules.book import Book, Procedure
from gm_assistant.rules.effects import OVERFLOW_QUESTION, STRUGGLE_QUESTION, recover
from gm_assistant.rules.lineage import SEXES
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.sheet_events import HeldSet
from gm_assistant.rules.table_events import Asked
from gm_assistant.world.events import (
    FaceSet,
    GmMove,
    OracleAnswered,
    PanicPlayedOut,
    SettingChosen,
    ThreatMoved,
    Told,
    TopicsBanned,
)
from gm_assistant.world.stage import DISTANCES, Spot

_EPISODES = options(fight="fight", flight="flight", fright="fright")


def _overflow(play: Play, act: Act) -> None:
    """In solo play the GM tells the episode at once, and the rabbit stays at its maximum until its next line."""
    sheet = play.sheet(act)
    if not sheet.panicked:
        return
    voice = Voice(play, [sheet.rabbit])
    if play.has_human_gm:
        prompt = f"GM, how does it take {play.name(sheet.rabbit)}?"
        way = play.choose(act, Question(OVERFLOW_QUESTION, prompt, _EPISODES, lasts="always"))
    else:
        way = play.chance.choice([way.key for way in _EPISODES if way.key != "flight" or not voice.anyone_held])
    play.emit(PanicPlayedOut(sheet.rabbit, way, voice.say(way), voice.topics()))
    if play.has_human_gm:
        recover(play, act)
        return
    stays_put = not hits.is_getting_away(voice)
    if way == "flight" and stays_put and play.table.mode == "solo" and len(play.table.present) == 1:
        country.go_astray(voice)
    elif way == "fight" and voice.face:
        faces.remember(voice, voice.face, "grudge", "lashed out")
    elif way == "fright" and stays_put and (threat := voice.stage.threat):
        play.emit(ThreatMoved(replace(threat, distance=threats.shifted(threat.distance, 1))))
    play.then(act, "gm.overflow-passes")


def _overflow_passes(play: Play, act: Act) -> None:
    passes = options(passes="let it pass")
    prompt = "How do you come out of it?"
    play.need(act, Question(OVERFLOW_QUESTION, prompt, passes, "text", default="passes", lasts="always"))
    recover(play, act)


def _set_threat(voice: Voice, act: Act) -> None:
    """The cue is a distance, or "closer", "gone", "step" or "reveal". `answers` may give the step."""
    play, change = voice.play, act.cues[0]
    threat = threats.called(voice, act.subject)
    if change in ("gone", "reveal") and threat not in voice.stage.seen:
        raise Refused(f"There is no {act.subject} here.")
    if change == "gone":
        threats.see_off(voice, threat)
    elif change == "reveal":
        threat = replace(threat, intent=threats.intent_text(voice, threat))
        voice.tell(voice.word("{threat} means {words}.", threat, words=threat.intent))
        play.emit(ThreatMoved(threat))
    elif change == "step":
        moved = threats.advanced(threat, last=threats.furthest_step(voice))
        if moved.step == threat.step:
            raise Refused(
                f"The {threat.name} has no step left to take{'' if play.has_human_gm else ' without a miss'}."
            )
        voice.tell(threats.step_text(voice, threat, moved.step))
        play.emit(ThreatMoved(moved))
    else:
        distance = next((known for known in DISTANCES if known == change), threats.advanced(threat).distance)
        nearer = DISTANCES.index(distance) > DISTANCES.index(threat.distance)
        step = int(act.answer("step") or (threats.advanced(threat).step if nearer else threat.step))
        name = act.subject if threat.distance == "lurking" else threat.name
        if name != threat.name:
            threats.see_off(voice, threat)
        play.emit(ThreatMoved(replace(threat, name=name, distance="upon" if threat.holds else distance, step=step)))


def _set_held(voice: Voice, act: Act) -> None:
    """By the threat that is the subject, if there is one."""
    held, rabbit = "held" in act.cues, voice.play.sheet(act).rabbit
    if held and act.subject:
        threat = threats.called(voice, act.subject)
        voice.play.emit(ThreatMoved(replace(threats.advanced(threat), distance="upon", holds=(*threat.holds, rabbit))))
    if not held and voice.play.has_human_gm:
        voice.play.withdraw(voice.play.table.open_questions(STRUGGLE_QUESTION, rabbit))
    voice.play.emit(HeldSet(rabbit, held))


def _set_place(voice: Voice, act: Act) -> None:
    """One of the setting's places, or any other, with its tags as the cues."""
    known = voice.setting.place(act.subject)
    country.move_to(
        voice, country.spot_of(known) if known else Spot(voice.stage.prep.place_name(act.subject), act.cues)
    )
    if voice.play.has_human_gm:
        voice.tell(country.heading_text(voice))
    else:
        country.set_the_scene(voice, eventful=False)


def _set_time(voice: Voice, act: Act) -> None:
    country.pass_time(voice, country.hour_named(act.subject), announced="quietly" not in act.cues)


def _set_setting(voice: Voice, act: Act) -> None:
    threats.see_all_off(voice, announced=False)
    choosing.put_back(voice)
    voice.play.emit(SettingChosen(act.subject))


def _npc(voice: Voice, act: Act) -> None:
    if act.targets:
        voice.play.emit(FaceSet(act.targets[0]))
        voice.tell(faces.introduction(voice, act.targets[0]))
    else:
        faces.meet(voice, act.subject, next((sex for sex in SEXES if sex in act.cues), None))


def _legend(voice: Voice, act: Act) -> None:
    voice.tell(legends.legend(voice))


def _own_move(voice: Voice, act: Act) -> None:
    """The GM has answered a miss in their own words, so the offers go."""
    voice.play.withdraw(_offers(voice.play, act))
    voice.play.emit(GmMove(act.words, voice.rabbits, effect="own"))


def _offers(play: Play, act: Act) -> list[Question]:
    return [q for q in play.table.questions if q.key == misses.OFFER_QUESTION and act.actor in (None, q.rabbit)]


def _ban(voice: Voice, act: Act) -> None:
    voice.play.emit(TopicsBanned(act.answers["topics"]))
    _censor(voice, act)


def _censor(voice: Voice, act: Act) -> None:
    """Takes away the threats and offers that are no longer welcome."""
    play = voice.play
    for threat in voice.stage.threats:
        if (entry := voice.entry_called(threat.entry)) and not voice.welcome(entry.topics, entry.harsh):
            threats.see_off(voice, threat)
    for question in _offers(play, act):
        play.withdraw([question])
        play.perform(question.act)


def topics_in(events: Sequence[Event]) -> tuple[str, ...]:
    """What would keep the content of these events out of the game. Empty when the GM added nothing to them."""
    topics: list[str] = []
    for event in events:
        if isinstance(event, GmMove | Told | PanicPlayedOut | OracleAnswered):
            topics += event.topics
        elif isinstance(event, Asked) and event.question.key == misses.OFFER_QUESTION:
            topics += [
                t for option in event.question.options for act in option.acts or () for t in act.answers["topics"]
            ]
    return tuple(dict.fromkeys(topics))


def with_bans(inputs: Sequence[Input], topics: Sequence[str]) -> list[Input]:
    """The inputs, led by one ban of these topics and of any that they ban already."""
    bans = [given for given in inputs if isinstance(given, Act) and given.move == "gm.ban"]
    banned = tuple(dict.fromkeys([*(topic for ban in bans for topic in ban.answers["topics"]), *topics]))
    others = [given for given in inputs if given not in bans]
    return [Act("gm.ban", answers={"topics": banned}), *others] if banned else others


def _voiced(procedure: Callable[[Voice, Act], None]) -> Procedure:
    def performed(play: Play, act: Act) -> None:
        if any(rabbit not in play.kin for rabbit in filter(None, (act.actor, *act.targets))):
            raise Refused("That rabbit is no longer in the story.")  # a correction has taken them out of it
        procedure(Voice(play, [act.actor] if act.actor else []), act)

    return performed


BOOK = Book.of(
    procedures={
        "gm.miss": misses.miss,
        "gm.choose": misses.choose,
        "gm.pay": misses.pay,
        "gm.overflow": _overflow,
        "gm.overflow-passes": _overflow_passes,
        "gm.reveal": senses.reveal,
        "gm.oracle": oracle.ask,
        "gm.answer": _voiced(answers.respond),
        "gm.know": _voiced(knowing.respond),
        "gm.declare": _voiced(fiction.declare),
        "gm.own-move": _voiced(_own_move),
        "gm.threat": _voiced(_set_threat),
        "gm.hold": _voiced(_set_held),
        "gm.place": _voiced(_set_place),
        "gm.time": _voiced(_set_time),
        "gm.setting": _voiced(_set_setting),
        "gm.travel": _voiced(journeys.travel),
        "gm.look": _voiced(looking.look),
        "gm.handle": _voiced(handling.handle),
        "gm.rule": _voiced(rulings.rule),
        "gm.scheme": _voiced(plans.scheme),
        "gm.wait": _voiced(chapters.wait),
        "gm.attempt": _voiced(chapters.attempt),
        "gm.what-now": _voiced(chapters.what_now),
        "gm.ideas": _voiced(chapters.ideas_for_the_gm),
        "gm.npc": _voiced(_npc),
        "gm.speak": _voiced(dialogue.speak),
        "gm.comes": _voiced(meetings.comes),
        "gm.goes": _voiced(meetings.goes),
        "gm.name": _voiced(meetings.name),
        "gm.legend": _voiced(_legend),
        "gm.censor": _voiced(_censor),
        "gm.ban": _voiced(_ban),
        **{name: _voiced(procedure) for name, procedure in goals.PROCEDURES.items()},
        **{move: _voiced(procedure) for move, procedure in AT_HOME.items()},
    }
)

"""What a hit comes to in the story. It changes no sheet: the rules have done that."""

from msgspec.structs import replace

from gm_assistant.gm import (
    chapters,
    company,
    country,
    faces,
    handling,
    journeys,
    legends,
    looking,
    orders,
    rulings,
    threats,
    wishes,
)
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.moves.innovate import USUAL_OUTCOMES
from gm_assistant.rules.table_events import Chose, Rolled
from gm_assistant.world import scenery, whereabouts
from gm_assistant.world.errands import at_the_goal, want_of
from gm_assistant.world.events import Dug, ThreatMoved
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import DISTANCES, Menace, Spot

# The Sneak option that foils each way of finding a rabbit.
_FOILED_BY = {"sight": "cover", "hearing": "silent", "smell": "downwind", "tracks": "trackless"}
_WINNING_WAYS = ("resist-panic", "sneak", "dig", "speak-plainly", "innovate", "ace-in-the-hole", "tooth-and-claw")


def _pursuers(scene: Scene) -> list[Menace]:
    """One that holds somebody is not left behind."""
    return [threat for threat in scene.stage.seen if not threat.holds]


def _gain_ground(voice: Voice, lead: int, *opening: str) -> None:
    for threat in _pursuers(voice):
        if DISTANCES.index(threat.distance) <= lead:
            threats.shake_off(voice, threat, *opening)
        else:
            hunting = "hunter" in voice.tags()
            voice.tell(*opening, voice.say("bolt.lead" if hunting else "bolt.respite", threat))
            threats.draw_back(voice, threat, lead)
        opening = ()
    voice.tell(*opening)


def _get_there(voice: Voice, act: Act) -> bool:
    """A move that names another place, or home, covers a stage of the way."""
    place = voice.setting.place(act.to)
    if place is None or place == voice.place or voice.anyone_held or voice.stage.threat:
        return False
    journeys.hurry(voice, place.name)
    return True


def _escape(voice: Voice, act: Act, lead: int) -> None:
    place = voice.setting.place(act.to)
    going = place is not None and place != voice.place
    if not _pursuers(voice):
        if not _get_there(voice, act) and not at_the_goal(voice):
            voice.tell(voice.say("bolt.clear" if voice.stage.cut_off else "bolt.safe"))
        return
    clean_away = lead >= len(DISTANCES) and act.move == "bolt" and not going
    _gain_ground(voice, lead, voice.say("bolt.clear" if voice.stage.cut_off else "bolt.safe") if clean_away else "")
    _get_there(voice, act)


def _sneak(voice: Voice, act: Act, picks: tuple[str, ...]) -> None:
    threat = next(iter(_pursuers(voice)), None) or voice.stage.lurking
    senses = voice.entry(threat).finds_by if threat else ()
    if threat is None or not senses:
        shown = threat is not None and threat.distance != "lurking"
        if shown:
            _gain_ground(voice, len(picks), voice.say("sneak.past"))
        if not (_get_there(voice, act) or shown or at_the_goal(voice)):
            voice.tell(voice.say("unnoticed"))
        return
    unpicked = [_FOILED_BY[sense] for sense in senses if _FOILED_BY[sense] not in picks]
    foiled = _FOILED_BY[senses[0]] in picks
    if foiled and (len(picks) > 1 or not unpicked):
        if threat.distance == "lurking":
            voice.tell(voice.say("sneak.unseen", threat))
            threats.see_off(voice, threat)
        else:
            threats.shake_off(voice, threat)
        _get_there(voice, act)
    elif threat.distance == "lurking":
        voice.tell(voice.say(f"betrays.{unpicked[0]}"), threats.step_text(voice, threat, 1))
        voice.play.emit(ThreatMoved(replace(threat, distance="far", step=1)))
    elif foiled or len(picks) > 1:
        voice.tell(voice.say("fooled", threat), voice.say(f"betrays.{unpicked[0]}"))
        threats.draw_back(voice, threat)
    else:
        voice.tell(voice.say(f"betrays.{unpicked[0]}"))
        voice.play.emit(ThreatMoved(threats.advanced(threat)))


def _dig(voice: Voice, act: Act, drawback: str = "") -> None:
    if not (at_the_goal(voice) or rulings.after_a_hit(voice, act)):
        voice.tell(voice.say(f"dug.{drawback}" if drawback else "dug"))
    threat = next(iter(_pursuers(voice)), None)
    if drawback == "slow" and threat:
        threats.step_on(voice, threat, limit="near")
    elif drawback == "slow":
        country.pass_time(voice)
    elif threat and not fits(voice.entry(threat).fits, voice.surroundings(Spot("", ("under",)))):
        threats.shake_off(voice, threat, voice.say("dug.safe", threat) if "hunter" in voice.tags() else "")
    elif threat:
        _gain_ground(voice, 2)


def other_party(voice: Voice, act: Act) -> RabbitId | Menace | None:
    """Whom the act is aimed at: a rabbit it names, a threat it names, or whoever is here."""
    play = voice.play
    at_hand = (one for one in act.targets if play.has_human_gm or whereabouts.is_about(play.kin, voice.stage, one))
    named = next(filter(play.is_npc, at_hand), None)
    threat, talk = threats.named_by(voice, act), voice.stage.talk
    harmless = act.subject in talk.creatures or (
        act.subject and "beast" in act.cues and not voice.entry_called(act.subject)
    )
    if talk.parley and voice.stage.threat and not named and not harmless:
        return threat or voice.stage.threat
    if act.subject and "beast" in act.cues and not voice.entry_called(act.subject) and act.move == "speak-plainly":
        return named  # the crows are asked about the fox
    if named or threat or (act.subject and "beast" in act.cues) or (talk.listener and act.move == "speak-plainly"):
        return named or threat
    if "some-rabbit" in act.cues and act.move == "speak-plainly":
        return voice.face or (None if voice.play.has_human_gm else faces.meet(voice))
    hunter = voice.stage.threat if "hunter" in voice.tags() else None
    if hunter and hunter.pressing:
        return hunter
    return voice.face or (faces.meet(voice) if voice.stage.stranger else hunter)


def _persuade(voice: Voice, act: Act, agreed: bool, *, paid: bool = False) -> None:
    party = other_party(voice, act)
    if isinstance(party, Menace) and party.kind == "rival" and agreed and "come-along" in act.cues:
        threats.see_off(voice, party)
        party = None if voice.play.has_human_gm else faces.meet(voice)
    if isinstance(party, Menace):
        if agreed and not voice.play.has_human_gm:
            voice.tell(voice.say("swayed", party))
            threats.see_off(voice, party)
    elif party:
        faces.turn_to(voice, party)
        order = next((order for order in orders.ORDERS if order in act.cues), "")
        if not voice.play.has_human_gm and not (agreed and order not in ("", "come-along")):
            voice.tell(voice.say("agreed" if agreed else "refused"))
        if agreed:
            faces.remember(voice, party, "favour", "met a demand" if paid else "talked fairly")
        if agreed and order and not voice.play.has_human_gm:
            orders.ORDERS[order](Talker.of(voice, party), "")
    elif agreed and not voice.play.has_human_gm:
        orders.creature_agrees(voice, act)


def _rout(voice: Voice, act: Act) -> None:
    party = other_party(voice, act) or voice.stage.threat
    if isinstance(party, Menace):
        if not voice.play.has_human_gm:
            voice.tell(voice.say("routed", party))
        threats.see_off(voice, party)
    elif party:
        faces.remember(voice, party, "grudge", "came to blows")
        company.send_off(voice, party)


def _fight(voice: Voice, act: Act, outcome: str) -> None:
    party = other_party(voice, act) or voice.stage.threat
    if outcome == "run-off":
        _gain_ground(voice, 1)
    elif isinstance(party, Menace) and not party.holds:
        voice.tell(voice.say("stood", party))
        voice.play.emit(ThreatMoved(replace(party, distance="far")))
    elif isinstance(party, str):
        faces.remember(voice, party, "grudge", "came to blows")


def rest(voice: Voice, act: Act) -> None:
    """Time passes. Weather blows over, and a hunter makes use of it, though never so much as to spoil the rest."""
    country.pass_time(voice, country.hour_named(act.until))
    voice.tell(voice.say("rest"))
    if (threat := voice.stage.threat) and "hunter" not in voice.tags() and not threat.pressing:
        threats.shake_off(voice, threat)
    elif threat and (moved := threats.advanced(threat, "near", 2)) != threat:
        voice.tell(voice.say("ignored", threat))
        voice.play.emit(ThreatMoved(moved))


def keep_the_books(voice: Voice, act: Act, event: Rolled | Chose) -> None:
    """What is recorded whoever the GM is: diggings, routs, and what NPCs have to remember."""
    strong = isinstance(event, Rolled) and event.band == "strong"
    lasting = strong or (isinstance(event, Chose) and event.picks != ("unstable",))
    if event.move == "dig" and lasting and voice.stage.place:
        voice.play.emit(Dug(voice.stage.place_name))
    elif event.move == "speak-plainly" and strong:
        _persuade(voice, act, True)
    elif event.move == "speak-plainly" and isinstance(event, Chose):
        _persuade(voice, act, event.picks == ("accept",), paid=True)
    elif isinstance(event, Chose) and event.picks == ("they-flee",):
        _rout(voice, act)


def is_getting_away(voice: Voice) -> bool:
    """Whether the turn has a hit that settles where the threat is, which an overflow must then leave alone."""
    braving = voice.stage.threat is not None and "hunter" not in voice.tags()
    return any(
        (isinstance(event, Chose) and event.move == "bolt")
        or (braving and isinstance(event, Rolled) and event.move == "resist-panic" and event.band != "miss")
        for event in voice.play.events
    )


def _is_home_made(voice: Voice, move: str) -> bool:
    return any(made.slug == move for made in voice.play.table.innovations)


def _reads_the_goal(voice: Voice, act: Act) -> bool:
    """Where the errand is to find something out, studying anything but a danger is work on it."""
    want, thing = want_of(voice), scenery.thing_called(voice, act.thing)
    return want is not None and act.move in want.by and not act.foe and not (thing and thing.cause)


def _after_roll(voice: Voice, act: Act, rolled: Rolled) -> None:
    match rolled.move, rolled.band:
        case ("bolt", "strong") | ("resist-panic", _) if rulings.after_a_hit(voice, act):
            pass
        case "bolt" | "ace-in-the-hole", "strong":
            _escape(voice, act, len(DISTANCES))
        case "ace-in-the-hole", "weak":
            _escape(voice, act, 2)
        case "pay-attention", band:
            looking.study(voice, act, strong=band == "strong", answered=bool(act.answer("ruling")))
            rulings.after_a_hit(voice, act)
        case "dig", "strong":
            _dig(voice, act)
        case "resist-panic", _ if voice.stage.threat and "hunter" not in voice.tags():
            _gain_ground(voice, 2, voice.say("braved.through"))
            _get_there(voice, act)
        case "resist-panic", _ if not _get_there(voice, act) and not at_the_goal(voice):
            voice.tell(voice.say("braved"))
        case "storyteller", _ if not act.words or "legend" in act.cues:
            voice.tell(legends.legend(voice), apart=True)
        case move, band if _is_home_made(voice, move):
            rulings.after_a_hit(voice, act)
            if band == "weak" and any(
                one.slug == move and one.outcomes[band] == USUAL_OUTCOMES[band] for one in voice.play.table.innovations
            ):
                rulings.exact_the_cost(voice)
            _gain_ground(voice, len(DISTANCES) if band == "strong" else 1)


def _after_choice(voice: Voice, act: Act, chose: Chose) -> None:
    match chose.move, chose.picks:
        case "bolt", (cost,) if rulings.after_a_hit(voice, act) and cost != "astray":
            pass
        case "bolt", ("astray",) if not voice.anyone_held:
            country.go_astray(voice, lead=2)
        case "bolt", _:
            _escape(voice, act, 1 if voice.stage.cut_off else 2)
        case "sneak", picks:
            _sneak(voice, act, picks)
        case "dig", (drawback,):
            _dig(voice, act, drawback)
        case "tooth-and-claw", (outcome,) if outcome != "they-flee":
            _fight(voice, act, outcome)


def play_out(voice: Voice, act: Act, event: Rolled | Chose) -> None:
    """A hit that needed no choice, or else the choice that it needed."""
    here, chased, winning = voice.stage.place, bool(voice.stage.threat), False
    if isinstance(event, Rolled):
        _after_roll(voice, act, event)
        winning = _is_home_made(voice, event.move) or (event.move == "pay-attention" and _reads_the_goal(voice, act))
        settled = winning or event.move in ("resist-panic", "innovate", "ace-in-the-hole")
        settled = settled or (event.band == "strong" and event.move in ("bolt", "dig", "speak-plainly"))
    else:
        _after_choice(voice, act, event)
        settled = event.move != "pay-attention" and event.picks not in (("decline",), ("stay",))
    if settled or event.move == "storyteller":
        wishes.grant_by(voice, event.move)
    if settled and voice.stage.place == here:
        handling.after_a_hit(voice, act)
        chapters.make_headway(
            voice, int(winning or event.move in _WINNING_WAYS or (event.move == "bolt" and not chased))
        )

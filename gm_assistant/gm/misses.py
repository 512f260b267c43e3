"""GM moves: what a miss brings."""

from dataclasses import dataclass

from msgspec.structs import replace

from gm_assistant.content.library import GmCard
from gm_assistant.gm import country, faces, prep, rulings, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.effects import change_panic
from gm_assistant.rules.play import Play
from gm_assistant.rules.sheet_events import ApartSet, HeldSet
from gm_assistant.world.errands import at_the_goal
from gm_assistant.world.events import ErrandSet, FaceSet, GmMove, LooseEndSet, RefugeLost, ThreatMoved
from gm_assistant.world.stage import LAST_STEP, Menace

OFFER_QUESTION = "gm-move"
_OFFERS = 3
_FITS_A_LINE = 62
# These moves print exactly what a miss does to Panic.
_NO_MORE_PANIC = ("resist-panic", "birth-a-litter")
# A miss on these must be answered in its own terms, and not by something that merely happens.
_OWN_ANSWERS = ("bolt", "dig", "speak-plainly", "tooth-and-claw", "ace-in-the-hole", "birth-a-litter")
_SOFT = {"warn", "delay", "spoil", "block", "sour"}
_WEIGHTS = {"warn": 1.5, "advance": 2.5, "sour": 2.0, "delay": 0.6, "spoil": 0.6, "block": 0.6, "panic": 1.5}
_OWN_ANSWER_WEIGHT = 6.0
_SAME_AGAIN_WEIGHT = 0.1
_CHANCE_OF_OWN_STEP = 0.55
_OFFERED_FIRST = {"bolt": ("hold", "apart", "panic"), "dig": ("trap", "advance", "delay"), "speak-plainly": ("sour",)}
_CONSEQUENCES = {
    "hold": "held",
    "trap": "held",
    "scar": "a scar",
    "panic": "+1 Panic",
    "apart": "separated",
    "astray": "somewhere else",
    "block": "no refuge",
    "delay": "time passes",
    "spoil": "a loose end",
    "sour": "a grudge",
    "stir": "your prep",
}


@dataclass(frozen=True)
class Ruling:
    """A GM move, worded but not yet made. `subject` is the threat's name, or the loose end."""

    effect: str
    text: str
    subject: str = ""
    topics: tuple[str, ...] = ()
    horns: tuple[tuple[str, str], ...] = ()

    def as_act(self, procedure: str, miss: Act) -> Act:
        answers = {"effect": (self.effect,), "topics": self.topics}
        return Act(procedure, miss.actor, miss.targets, self.text, self.subject, answers=answers, tied=miss.tied)


def _possible(voice: Voice, missed: str) -> set[str]:
    """The effects that would change something here."""
    play, stage, tags = voice.play, voice.stage, voice.tags()
    threat = stage.threat
    if "held" in tags:
        return {"delay"} if missed in _NO_MORE_PANIC else {"panic"}
    sheltered = play.table.mode == "family" or (stage.at_home and stage.quest is not None)  # it has its own troubles
    possible = {
        "warn": not (threat or sheltered) and bool(stage.lurking or threats.could_come(voice)),
        "advance": threat is not None and threat.step < threats.furthest_step(voice),
        "hold": threat is not None and _can_seize(voice, threat),
        "scar": threat is not None and threat.step >= 2 and threat.misses > 1 and not play.table.gentle,
        "trap": not threat or threat.misses > 0 or play.has_human_gm,
        "panic": missed not in _NO_MORE_PANIC,
        "apart": "company" in tags,
        "astray": play.table.mode == "solo" and not voice.anyone_held and not stage.at_home,
        "block": not stage.cut_off and stage.place is not None,
        "delay": not (threat and threat.pressing) or play.has_human_gm,
        "spoil": True,
        "sour": voice.face is not None,
        "dilemma": play.table.mode == "solo" and not voice.anyone_held and not stage.cut_off,
    }
    return {effect for effect, can in possible.items() if can}


def _can_seize(voice: Voice, threat: Menace) -> bool:
    """It warns before it strikes: two of its steps have been seen, and it is close. Left to us, it strikes once."""
    spent = threat.holds or (threat.has_struck and not voice.play.has_human_gm)
    return threat.pressing and threat.step >= 2 and not spent and bool(voice.entry(threat).seizes)


def _fitting(voice: Voice, missed: str, effects: set[str]) -> dict[str, GmCard]:
    tags = voice.tags()
    return {
        card.line.key: card
        for card in voice.library.moves
        if card.effect in effects and (not card.after or missed in card.after) and voice.suits(card.line, tags)
    }


def _cards(voice: Voice, missed: str, effects: set[str]) -> dict[str, GmCard]:
    fitting = _fitting(voice, missed, effects)
    if told := voice.drawn_before("moves", fitting):
        return {told: fitting[told]}
    fitting = {key: card for key, card in fitting.items() if voice.is_fresh(card.line)} or fitting
    own = {key: card for key, card in fitting.items() if card.after}
    return own if own and (missed in _OWN_ANSWERS or effects == {"warn"}) else fitting


def _draw(voice: Voice, missed: str, effects: set[str]) -> Ruling | None:
    cards = _cards(voice, missed, effects)
    if not cards:
        return None
    weights = {n: _WEIGHTS.get(c.effect, 1.0) * (_OWN_ANSWER_WEIGHT if c.after else 1.0) for n, c in cards.items()}
    weights |= {n: weights[n] * _SAME_AGAIN_WEIGHT for n, c in cards.items() if c.effect == voice.stage.last_effect}
    if voice.play.has_human_gm:
        weights |= {n: weights[n] / _OWN_ANSWER_WEIGHT for n, c in cards.items() if len(c.line.text) > _FITS_A_LINE}
    card = cards[voice.draw("moves", weights)]
    text, threat = voice.word(card.line), voice.stage.threat
    if card.effect == "warn" and (threat := threats.next_to_come(voice)) and not voice.play.has_human_gm:
        text = f"{text} {threats.step_text(voice, threat, 1)}"
    topics = voice.topics()
    subject = voice.word(card.line.end) if card.effect == "spoil" else threat.name if threat else ""
    horns = tuple((cost, voice.word(label)) for cost, label in card.line.choices.items())
    voice.topics()  # drops those of the loose end and the horns, so that they cling to no later line
    if card.effect == "spoil":
        subject = subject[:1].lower() + subject[1:]
    return Ruling(card.effect, text, subject, topics, horns)


def _seizure(voice: Voice, threat: Menace) -> Ruling | None:
    text = voice.say_of(threat, "seizes", voice.entry(threat).seizes)
    return Ruling("hold", text, threat.name, voice.topics()) if text else None


def _next_step(voice: Voice, threat: Menace) -> Ruling:
    text = threats.step_text(voice, threat, min(threat.step + 1, LAST_STEP))
    return Ruling("advance" if threat.step < LAST_STEP - 1 else "fulfil", text, threat.name, voice.topics())


def _against(voice: Voice, threat: Menace, missed: str, possible: set[str]) -> Ruling | None:
    """What a threat that has shown itself makes of the miss, if it does not fall to the deck."""
    chance = voice.play.chance
    if missed == "birth-a-litter":
        return None
    if "hold" in possible and (
        missed in ("bolt", "tooth-and-claw") or (threat.misses and chance.fraction("seize") < 0.5)
    ):
        stale = not all(map(voice.is_fresh, voice.entry(threat).seizes))
        return (_draw(voice, missed, {"hold"}) if stale else None) or _seizure(voice, threat)
    if threat.step >= LAST_STEP - 1:
        return _next_step(voice, threat) if threat.misses and threat.pressing else None
    fresh = all(map(voice.is_fresh, threats.step_wordings(voice, threat, threat.step + 1)))
    if fresh and (chance.fraction("step") < _CHANCE_OF_OWN_STEP or voice.stage.last_effect == "panic"):
        return _next_step(voice, threat)
    return None if threat.misses else _draw(voice, missed, {"advance"}) or _next_step(voice, threat)


def _as_before(voice: Voice, missed: str, possible: set[str]) -> Ruling | None:
    """The move that this miss brought when the turn last came out. If it can still happen, pacing has no say."""
    play, threat = voice.play, voice.stage.threat
    moves = (event for event in play.moment.before if isinstance(event, GmMove) and event not in play.events)
    told = next((move for move in moves if move.rabbits[:1] == voice.rabbits[:1]), None)
    if told is None or not voice.welcome(told.topics):
        return None
    if card := voice.drawn_before("moves", [topic.removeprefix("#") for topic in told.topics]):
        return _draw(voice, missed, {told.effect}) if card in _fitting(voice, missed, possible) else None
    if threat and told.effect == "hold" and "hold" in possible:
        return _seizure(voice, threat)
    last = threat is not None and threat.step >= LAST_STEP - 1
    if threat and told.effect == ("fulfil" if last else "advance") and (threat.pressing or not last):
        return _next_step(voice, threat)
    return None


def _decide(voice: Voice, missed: str) -> Ruling:
    stage, possible = voice.stage, _possible(voice, missed)
    if ruling := _as_before(voice, missed, possible):
        return ruling
    threat = stage.threat
    if missed == "speak-plainly" and "sour" in possible and not (threat and threat.pressing):
        ruling = _draw(voice, missed, {"sour"})
    elif threat:
        ruling = _against(voice, threat, missed, possible)
        possible -= set() if threat.misses else {"hold", "dilemma"}
    elif "warn" in possible and stage.lurking and missed != "birth-a-litter":
        ruling = _draw(voice, missed, {"warn"})
    elif not stage.misses or voice.play.table.mode == "family":
        possible &= _SOFT
    return ruling or _draw(voice, missed, possible) or Ruling("delay", "Time slips away.")


def _fulfil(voice: Voice, threat: Menace, missed: str) -> None:
    """The fourth step: the threat has what it came for, and goes."""
    play, toll = voice.play, voice.entry(threat).toll
    play.emit(ThreatMoved(replace(threat, step=LAST_STEP), announced=False))
    threats.see_off(voice, threat)
    if errand := at_the_goal(voice):
        play.emit(ErrandSet(replace(errand, phase="lost") if toll == "ruin" else replace(errand, effort=0)))
        voice.tell(voice.say("errand.lost") if toll == "ruin" else "")
    if toll == "scar" and not play.table.gentle:
        play.perform(Act("scar", voice.rabbits[0]))
    elif toll in ("scar", "astray") and not voice.anyone_held:
        country.go_astray(voice)
    elif toll == "ruin":
        play.emit(RefugeLost(), LooseEndSet(f"the harm done at {voice.stage.place_name or 'this place'}"))
    elif missed not in _NO_MORE_PANIC:
        take_effect(voice, Ruling("panic", ""))


def _move_threat(voice: Voice, ruling: Ruling) -> None:
    play, threat = voice.play, threats.called(voice, ruling.subject)
    moved = replace(threats.advanced(threat, last=threats.furthest_step(voice)), misses=threat.misses + 1)
    if ruling.effect == "hold":
        moved = replace(moved, distance="upon", holds=voice.rabbits[:1], has_struck=True)
        play.emit(ThreatMoved(moved), HeldSet(voice.rabbits[0], True))
        for helper in voice.rabbits[1:]:
            change_panic(play, helper, 1, "fates tied")
    else:
        play.emit(ThreatMoved(moved))


def take_effect(voice: Voice, ruling: Ruling, missed: str = "") -> None:
    play, rabbits = voice.play, voice.rabbits
    match ruling.effect:
        case "warn" | "advance" | "hold" if ruling.subject:
            _move_threat(voice, ruling)
        case "fulfil":
            _fulfil(voice, threats.called(voice, ruling.subject), missed)
        case "trap":
            play.emit(*(HeldSet(rabbit, True) for rabbit in rabbits))
        case "apart":
            play.emit(*(ApartSet(rabbit, True) for rabbit in rabbits))
        case "panic":
            for rabbit in rabbits:
                change_panic(play, rabbit, 1)
        case "scar":
            play.perform(Act("scar", rabbits[0]))
        case "astray":
            country.go_astray(voice)
        case "block":
            play.emit(RefugeLost())
        case "delay":
            country.pass_time(voice)
        case "spoil":
            play.emit(LooseEndSet(ruling.subject))
        case "sour" if voice.face:
            faces.remember(voice, voice.face, "grudge", "gave offence")
        case "dilemma":
            horns = (
                _option(Ruling(cost, label, ruling.subject), "gm.pay", Act("", rabbits[0]), voice)
                for cost, label in ruling.horns
            )
            _ask(play, Question("dilemma", "Which?", tuple(horns), lasts="roll"), Act("gm.pay", rabbits[0]))


def _ask(play: Play, question: Question, act: Act) -> None:
    """Not `play.need`, which would put the cards that were drawn back in the deck."""
    play.ask(replace(question, act=act))


def _option(ruling: Ruling, procedure: str, miss: Act, voice: Voice) -> Option:
    if ruling.effect in ("warn", "advance") and ruling.subject:
        moved = threats.advanced(threats.called(voice, ruling.subject), last=threats.furthest_step(voice))
        consequence = f"{moved.name} {moved.step}/{LAST_STEP}"
    else:
        consequence = _CONSEQUENCES.get(ruling.effect, "no cost")
    return Option(
        f"gm-{ruling.effect}", f"{ruling.text.rstrip('.')} ({consequence})", (ruling.as_act(procedure, miss),)
    )


def _offer(voice: Voice, miss: Act) -> None:
    """Three moves with different effects. None gives away a threat's coming steps."""
    possible, threat = _possible(voice, miss.subject), voice.stage.threat
    offers: list[Option] = []
    if "held" in voice.tags():
        possible |= {"delay", "spoil"} | ({"advance"} if threat and threat.step < LAST_STEP else set())
    if own := prep.offer(voice):
        text, lead = own
        first = Ruling("warn" if lead.threat else "stir", text, lead.threat, voice.topics())
        offers.append(_option(first, "gm.choose", miss, voice))
        possible.discard(first.effect)
    preferred = [effect for effect in _OFFERED_FIRST.get(miss.subject, ("advance", "warn")) if effect in possible]
    while len(offers) < _OFFERS and possible:
        effects = {preferred.pop(0)} if preferred else set(possible)
        if effects == {"hold"} and threat and (ruling := _seizure(voice, threat)):
            ruling = Ruling("hold", ruling.text, threat.name, tuple(t for t in ruling.topics if t.startswith("#")))
        else:
            ruling = _draw(voice, miss.subject, effects)
        possible -= {ruling.effect} if ruling else effects
        offers += [_option(ruling, "gm.choose", miss, voice)] if ruling else []
    helpable = voice.rabbits[0] in voice.play.table.open_rolls and "company" in voice.tags()
    whose = f" to {voice.play.name(voice.rabbits[0])}" if len(voice.play.table.sheets) > 1 else ""
    prompt = f"{'Still open for Help. ' if helpable else ''}GM, say what happens{whose}, or choose:"
    _ask(voice.play, Question(OFFER_QUESTION, prompt, tuple(offers), lasts="roll"), miss)


def _voice_for(play: Play, act: Act) -> Voice:
    return Voice(play, [rabbit for rabbit in (play.sheet(act).rabbit, *act.tied) if rabbit in play.table.sheets])


def _make(voice: Voice, ruling: Ruling, missed: str = "") -> None:
    voice.play.emit(GmMove(ruling.text, voice.rabbits, ruling.topics, ruling.effect))
    threat = voice.stage.threat
    if threat and ruling.effect not in ("warn", "advance", "hold", "fulfil"):
        voice.play.emit(ThreatMoved(replace(threat, misses=threat.misses + 1), announced=False))
    take_effect(voice, ruling, missed)


def miss(play: Play, act: Act) -> None:
    """`act.subject` is the move that missed, and `act.tied` share the fate."""
    voice = _voice_for(play, act)
    if npc := next((target for target in act.targets if play.is_npc(target)), None):
        play.emit(FaceSet(npc))
    elif act.subject == "speak-plainly" and voice.stage.stranger and not threats.named_by(voice, act):
        faces.meet(voice)
    if play.has_human_gm:
        _offer(voice, act)
    else:
        rulings.after_a_miss(voice, act)
        _make(voice, _decide(voice, act.subject), act.subject)


def _ruling_in(act: Act) -> Ruling:
    return Ruling(act.answer("effect"), act.words, act.subject, act.answers.get("topics", ()))


def choose(play: Play, act: Act) -> None:
    _make(_voice_for(play, act), _ruling_in(act))


def pay(play: Play, act: Act) -> None:
    """The horn of a dilemma that the player has picked."""
    voice, ruling = _voice_for(play, act), _ruling_in(act)
    voice.tell("So be it.")
    if ruling.effect != "advance" or voice.on_stage(ruling.subject):
        take_effect(voice, ruling)

"""Attempts on an adventure's ways, and what the dice make of them."""

from collections.abc import Sequence

from msgspec.structs import replace

from gm_assistant.content.adventure import Way
from gm_assistant.content.filling import blanks_in
from gm_assistant.gm import company, threats
from gm_assistant.gm.adventures import clues, outcomes, pointers, telling
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import Event
from gm_assistant.rules.effects import change_panic
from gm_assistant.rules.play import Refused
from gm_assistant.rules.table_events import Chose, Recorded, Rolled
from gm_assistant.world.events import GmMove
from gm_assistant.world.leads import is_still_possible
from gm_assistant.world.quest import OWN_WAY, WAY, cued
from gm_assistant.world.tale import Tale

MISSED, WON = "missed:", "won:"  # the second is of a way whose roll was made before it was open
_GETTING_THERE = ("sneak", "bolt", "resist-panic")
_ITS_OWN = 3  # a fit
_CHOOSING = {"sneak": ("strong", "weak"), "bolt": ("weak",), "dig": ("weak",), "speak-plainly": ("weak",)}


def _fit(voice: Voice, tale: Tale, way: Way, act: Act) -> int:
    """How surely a move that names no way is a try at this one: by its thing or its hearer, or as the move for it."""
    heard = act.targets or (voice.face,) * (act.move == "speak-plainly" and not voice.stage.talk.listener)
    animal = act.subject or voice.stage.talk.listener * (act.move == "speak-plainly")
    theirs = any(
        (one.rabbit and one.rabbit in heard) or one.animal == animal != "" for one in map(tale.member, way.folk)
    )
    if act.move != way.move:
        return int(act.thing in way.things and act.move in ("sneak", "bolt") and way.move in _GETTING_THERE)
    if theirs or act.thing in way.things:
        return _ITS_OWN * (act.move != "pay-attention" or not tale.given_by(act.thing, "look", "search"))
    elsewhere = act.to not in ("", voice.stage.place_name) and act.move != "pay-attention"
    aside = act.move == "pay-attention" or way.folk or act.targets or (act.move == "dig" and (act.thing or act.subject))
    return 2 * (not (elsewhere or aside or pointers.is_harried(voice, tale)))


def aimed(voice: Voice, tale: Tale, act: Act) -> Act:
    """The act, with the cue of the way that it attempts, if it is a move that does."""
    if cued(act.cues, WAY) or tale.beat.ask or not voice.play.book.find(act.move):
        return act
    here = [way for way in tale.open_ways if way.move and tale.place_of(way) == voice.stage.place_name]
    best = max(here, key=lambda way: _fit(voice, tale, way, act), default=None)
    return replace(act, cues=(*act.cues, f"{WAY}{best.id}")) if best and _fit(voice, tale, best, act) else act


def keep_for_later(voice: Voice, tale: Tale, act: Act) -> None:
    """A hit with a way's own move, on its own folk or thing, need not be made again once its reason is known."""
    here = (way for way in tale.beat.ways if way.move == act.move and tale.place_of(way) == voice.stage.place_name)
    shut = (way for way in here if not tale.is_open(way) and is_still_possible(tale, way))
    if way := next((way for way in shut if _fit(voice, tale, way, act) == _ITS_OWN), None):
        telling.mark(voice, f"{WON}{way.id}")


def attempted(tale: Tale, act: Act) -> Way | None:
    way = next(map(tale.way, (*cued(act.cues, WAY), *[act.subject] * (act.move == "gm.adventure.way"))), None)
    return way if way and tale.is_open(way) else None


def settles(event: Rolled | Chose) -> bool:
    """Whether the hit is complete: it needs no choice, or this is the choice that it needed."""
    if isinstance(event, Rolled):
        return event.band not in _CHOOSING.get(event.move, ())
    return event.move in _CHOOSING and event.picks != ("decline",)


def _slip_away(voice: Voice, tale: Tale, way: Way) -> None:
    """A culprit whom the players have brought along must be gone from their side, to be seen at it."""
    secret = (one.id for one in tale.adventure.cast if one.same_as and one.id not in way.folk)
    named = {blank for part in tale.parts(way.text) for blank in blanks_in(part)}
    for member in (tale.member(key) for key in secret if key in named):
        if member.rabbit and member.post and member.rabbit in voice.stage.talk.along:
            company.tell_of(voice, "missed", [member.rabbit])
            company.send_off(voice, member.rabbit)


def succeed(voice: Voice, tale: Tale, way: Way, *, costly: bool = False) -> None:
    """A way that leads on leaves behind whatever was in it."""
    if way.do:
        outcomes.be_at(voice, tale.place_of(way))
    telling.mark(voice, way.id)
    _slip_away(voice, tale, way)
    own = telling.brought(voice)
    for threat in voice.stage.threats if way.to else ():
        if not threat.holds and (way.do or threat in own):
            threats.let_go(voice, threat, quietly=threat in own)
    price = [way.cost] if costly and way.cost else []
    outcomes.happen(voice, way, *price, kind="choice" if tale.beat.ask else "discovery")


def hit(voice: Voice, tale: Tale, way: Way, event: Rolled | Chose) -> None:
    if settles(event):
        costly = event.band == "weak" if isinstance(event, Rolled) else len(event.picks) == 1
        succeed(voice, tale, way, costly=costly)


def after_an_invention(voice: Voice, tale: Tale, act: Act, events: Sequence[Event]) -> None:
    """A hit on a move of the players' own does a way's work, though not as the way would tell it.
    Its first use is a later act than the Innovate that made it, so the way is marked meanwhile.
    """
    made = {one.slug for one in voice.play.table.innovations}
    hits = {event.move for event in events if isinstance(event, Rolled) and event.band != "miss"}
    if "innovate" in hits:
        telling.mark(voice, *(cue for cue in act.cues if cue.startswith(OWN_WAY)))
    first_use = any(isinstance(event, Recorded) and event.move in made for event in events)
    cues = telling.in_hand(voice).quest.marks if first_use else act.cues * bool(hits & made)
    if way := next(filter(tale.is_open, filter(None, map(tale.way, cued(cues, OWN_WAY)))), None):
        succeed(voice, tale, replace(way, text=voice.aside("adventure.own-way")))


def miss(voice: Voice, tale: Tale, way: Way, missed: str) -> None:
    """A second miss gets through all the same, so that bad dice never stop the story."""
    outcomes.be_at(voice, tale.place_of(way))
    if way.miss and (way.miss.to or telling.mark(voice, f"{MISSED}{way.id}")):
        text = telling.word(voice, way.miss.text) or voice.say("adventure.missed")
        voice.play.emit(GmMove(text, voice.rabbits, voice.topics(), "setback"))
        outcomes.happen(voice, way.miss, told=True)
        return
    voice.play.emit(GmMove(voice.say("adventure.scraped"), voice.rabbits, voice.topics(), "panic"))
    if missed != "resist-panic":
        change_panic(voice.play, voice.rabbits[0], 1)
    succeed(voice, tale, way, costly=True)


def take(voice: Voice, tale: Tale, act: Act) -> None:
    """One that needs no roll, or is not open yet. If the attempt turns up all that it lacked, it goes ahead."""
    way = tale.way(act.subject)
    if way is None:
        raise Refused("The moment for that has gone.")
    threats.must_be_free(voice)
    if tale.is_open(way):
        succeed(voice, tale, way)
    elif tale.is_spent(way):
        voice.advise(f"{voice.aside('adventure.done')} {pointers.pointer(voice, tale)}")
    elif not clues.stumble_on(voice, tale, way):
        voice.tell(telling.word(voice, way.locked) or voice.aside("adventure.locked"))
    elif (tale := telling.in_hand(voice)).is_open(way) and way.move:
        voice.play.later(Act(way.move, act.actor, cues=(f"{WAY}{way.id}",)))
    elif tale.is_open(way):
        succeed(voice, tale, way)
    else:
        voice.tell(telling.word(voice, way.locked), apart=True)

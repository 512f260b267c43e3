"""Giving up an adventure's clues to those who look and search."""

from collections.abc import Sequence

from gm_assistant.content.adventure import Clue, Source, Way
from gm_assistant.gm.adventures import pointers, telling
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.events import FactSet
from gm_assistant.world.leads import source_leads, wanted_for
from gm_assistant.world.quest import Member
from gm_assistant.world.rulings import BODILY, Ruling
from gm_assistant.world.stage import Fact
from gm_assistant.world.tale import SEEN, QuestSet, Tale, tale_of

MET = "met:"
_ONLY_TRYING = ("push", "touch", "use", "approach", "unlock", "count", "seek", "jump")  # verbs
_ONLY_FINDING = (
    "probe",
    "push",
    "other",
    "watch",
    "taste",
    "follow",
    "step",
    "still",
    "scatter",
    "turn",
    "shake",
    "sound",
)  # families that alter nothing
_UNCOVERING = ("climb", "push", "enter", "take", "gnaw", "drag", "uproot", "break", "scratch", "empty", "unlock")


def learn(voice: Voice, clue: Clue) -> None:
    telling.mark(voice, clue.id)
    telling.got_somewhere(voice)
    telling.remember(voice, "discovery", clue.deed)


def find(voice: Voice, found: Sequence[tuple[Clue, Source]]) -> bool:
    """Each clue is told once, from the first of its sources."""
    for clue, source in found:
        if clue.id not in telling.in_hand(voice).marks:
            voice.tell(telling.word(voice, source.text))
            learn(voice, clue)
    return bool(found)


def _in_a_thing(tale: Tale, name: str, *, closely: bool) -> list[tuple[Clue, Source]]:
    """A second look is a close one."""
    return [*tale.given_by(name, "look"), *tale.given_by(name, "search") * (closely or f"{SEEN}{name}" in tale.marks)]


def examine(voice: Voice, tale: Tale, name: str, *, closely: bool) -> bool:
    """Returns whether the thing had anything new to show, which has then been told."""
    prop, found = tale.prop(name, voice.stage.place_name), _in_a_thing(tale, name, closely=closely)
    if prop and telling.mark(voice, f"{SEEN}{name}") and found:
        voice.tell(telling.word(voice, prop.look), apart=True)
    return prop is not None and find(voice, found)


def bear_out(voice: Voice, tale: Tale, name: str) -> bool:
    """A thing whose clue has been learned elsewhere still shows it. Returns whether there was any such."""
    own = (one for clue in tale.known for one in clue.sources if one.means in ("look", "search") and one.of == name)
    source, prop = next((one for one in own if tale.holds(one.when)), None), tale.prop(name, voice.stage.place_name)
    if prop and source:
        voice.tell(telling.word(voice, prop.look), telling.word(voice, source.text), apart=True)
    return bool(prop and source)


def stumble_on(voice: Voice, tale: Tale, way: Way) -> bool:
    """One who has the right idea too soon finds what it lacks, if that lies here."""
    lying = source_leads(voice, tale, wanted_for(tale, [way]))
    here = (lead.source for lead in lying if lead.source and lead.place == voice.stage.place_name)
    found = (one for one in here if one.means in ("look", "search", "notice"))
    source = min(found, key=lambda one: one.of not in way.things, default=None)
    if source and source.means == "notice":
        return find(voice, [each for each in tale.sources if each[1] == source])
    return source is not None and examine(voice, tale, source.of, closely=source.means == "search")


def before_handling(voice: Voice, tale: Tale, act: Act) -> bool:
    """A thing is seen as it was before it is handled. Returns whether what it shows is answer enough."""
    verb, prop = act.cues[0], tale.prop(act.thing)
    shown = examine(voice, tale, act.thing, closely=verb in _UNCOVERING)
    return shown and verb in _ONLY_TRYING and not getattr(prop, verb, None)


def _shown_by(tale: Tale, ruling: Ruling) -> tuple[str, bool]:
    """The thing with a clue that a deed touches, and whether it looks closely."""
    closely = ruling.uncovers or ruling.is_a_test
    return next((name for name in ruling.touches if _in_a_thing(tale, name, closely=closely)), ""), closely


def before_a_ruling(voice: Voice, tale: Tale, ruling: Ruling) -> bool:
    """A thing is seen as it was before it is altered. Returns whether what it shows is all that the deed was for."""
    name, closely = _shown_by(tale, ruling)
    prop = next(filter(None, map(tale.prop, ruling.touches)), None)
    if prop and not name and ruling.family in ("still", "step", "watch") and ruling.whom.sort == "anyone":
        voice.tell(ruling.told)
        if not examine(voice, tale, prop.name, closely=False):
            voice.tell(telling.word(voice, prop.look))
        return True
    answered = bool(name) and (ruling.is_a_test or ruling.family in _ONLY_FINDING)
    if answered or (name and name == ruling.alters):
        voice.tell(ruling.told if answered else voice.aside("ruling.seen-first"))
        examine(voice, tale, name, closely=closely)
    return answered


def after_a_ruling(voice: Voice, tale: Tale, ruling: Ruling) -> None:
    name, closely = _shown_by(tale, ruling)
    if name and not any(isinstance(event, QuestSet) for event in voice.play.events):
        voice.tell(voice.aside("ruling.seen-besides"), apart=True)
        examine(voice, tale, name, closely=closely)
    elif not any(isinstance(event, QuestSet) for event in voice.play.events) and _is_at_the_task(voice, tale, ruling):
        voice.advise(f"{voice.aside('adventure.not-enough')} {pointers.pointer(voice, tale)}")


def after_a_gift(voice: Voice, tale: Tale, act: Act) -> None:
    """A present does not talk round one whom the story has to."""
    here = (way for way in tale.beat.ways if not tale.is_spent(way) and tale.place_of(way) == voice.stage.place_name)
    if not tale.beat.ask and any(tale.member(one).rabbit in act.targets for way in here for one in way.folk):
        voice.advise(f"{voice.aside('adventure.not-enough')} {pointers.pointer(voice, tale)}")


def _is_at_the_task(voice: Voice, tale: Tale, ruling: Ruling) -> bool:
    """Whether it is work on something that one of the ways here is about."""
    here = (way for way in tale.beat.ways if way.to and tale.place_of(way) == voice.stage.place_name)
    at_it = any(name in way.things for way in here for name in ruling.touches)
    return at_it and not tale.beat.ask and ruling.family not in (*BODILY, "watch", "taste", "refrain")


def is_here(voice: Voice, member: Member) -> bool:
    return member.is_at(voice.stage.place_name) or member.rabbit in voice.company


def aimed_at(voice: Voice, tale: Tale, act: Act) -> Member | None:
    """The one of the cast that a move is made on."""
    talk = voice.stage.talk
    named = next(map(tale.member_who_is, act.targets), None) or tale.member_who_is(animal=act.subject)
    listening = tale.member_who_is(animal=talk.listener) if talk.listener else tale.member_who_is(voice.face)
    member = named or (listening if act.move.startswith("speak-plainly") and not (act.targets or act.foe) else None)
    return member if member and is_here(voice, member) else None


def is_holding_back(voice: Voice, tale: Tale, member: Member) -> bool:
    if holding := bool(tale.held_by(member, "press")):
        voice.play.emit(FactSet(Fact(f"honest {member.rabbit or ''}", False)))
    return holding


def notice(voice: Voice, tale: Tale, act: Act) -> bool:
    """A hit at Pay Attention on one of the story's things, or on one of its cast. Returns whether it showed much."""
    if examine(voice, tale, act.thing, closely=True):
        return True
    if member := aimed_at(voice, tale, act):
        holding = is_holding_back(voice, tale, member)
        seen = look_of(voice, member.rabbit, member.animal)
        voice.tell(seen, voice.say("adventure.holding-back", npc=member.name) if holding else "")
        return bool(seen or holding)
    return bear_out(voice, tale, act.thing)


def come_upon(voice: Voice, tale: Tale, *, instead: bool = False) -> bool:
    """Whatever clue lies here, if any does. `instead`, it is not what was being looked for."""
    here = voice.stage.place_name
    if found := tale.given_by(here, "notice")[:1]:
        voice.tell(voice.aside("adventure.instead") * instead)
        return find(voice, found)
    lying = (lead.source for lead in source_leads(voice, tale) if lead.place == here)
    thing = next((source.of for source in lying if source and source.means in ("look", "search")), "")
    voice.tell(voice.say("adventure.drawn-to", thing=f"the {thing}") if thing else "", apart=instead)
    return bool(thing) and examine(voice, tale, thing, closely=True)


def look_of(voice: Voice, rabbit: RabbitId | None = None, animal: str = "") -> str:
    """What a look at one of the cast shows of their part."""
    tale = tale_of(voice)
    member = tale.member_who_is(rabbit, animal) if tale else None
    written = tale.adventure.character(member.id) if tale and member and is_here(voice, member) else None
    return tale.text(written.look) if tale and written else ""


def introduce(voice: Voice, tale: Tale, member: Member) -> None:
    written = tale.adventure.character(member.id)
    if written and written.meet and telling.mark(voice, f"{MET}{member.id}"):
        voice.tell(telling.word(voice, written.meet), apart=True)

"""Giving up an adventure's clues to those who look, search, ask and press."""

from collections.abc import Sequence

from gm_assistant.content.adventure import Clue, Passage, Source
from gm_assistant.gm import faces, meetings
from gm_assistant.gm.adventures import pointers, telling
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world.events import FactSet
from gm_assistant.world.leads import source_leads
from gm_assistant.world.quest import ABOUT, CAST, IN_HAND, TOPIC, Member, cued
from gm_assistant.world.remarks import Remark
from gm_assistant.world.stage import Fact
from gm_assistant.world.tale import SEEN, Tale

MET = "met:"
_UNCOVERING = ("push", "enter", "take", "gnaw", "drag", "uproot", "break", "scratch", "empty", "unlock")


def _learn(voice: Voice, clue: Clue) -> None:
    telling.mark(voice, clue.id)
    telling.got_somewhere(voice)
    telling.remember(voice, "discovery", clue.deed)


def find(voice: Voice, found: Sequence[tuple[Clue, Source]]) -> bool:
    """Each clue is told once, from the first of its sources."""
    for clue, source in found:
        if clue.id not in telling.in_hand(voice).marks:
            voice.tell(telling.word(voice, source.text))
            _learn(voice, clue)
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


def after_handling(voice: Voice, tale: Tale, act: Act) -> None:
    examine(voice, tale, act.thing, closely=act.cues[0] in _UNCOVERING)


def _is_here(voice: Voice, member: Member) -> bool:
    return member.is_at(voice.stage.place_name) or member.rabbit in voice.company


def aimed_at(voice: Voice, tale: Tale, act: Act) -> Member | None:
    """The one of the cast that a move is made on."""
    talk = voice.stage.talk
    named = next(map(tale.member_who_is, act.targets), None) or tale.member_who_is(animal=act.subject)
    listening = tale.member_who_is(animal=talk.listener) if talk.listener else tale.member_who_is(voice.face)
    member = named or (listening if act.move.startswith("speak-plainly") and not (act.targets or act.foe) else None)
    return member if member and _is_here(voice, member) else None


def _is_holding_back(voice: Voice, tale: Tale, member: Member) -> bool:
    if holding := bool(tale.held_by(member, "press")):
        voice.play.emit(FactSet(Fact(f"honest {member.rabbit or ''}", False)))
    return holding


def notice(voice: Voice, tale: Tale, act: Act) -> bool:
    """A hit at Pay Attention: on a thing, on one of the cast, or on the place at large."""
    here = voice.stage.place_name
    if act.foe or (act.thing and examine(voice, tale, act.thing, closely=True)):
        return not act.foe
    if (member := aimed_at(voice, tale, act)) and _is_holding_back(voice, tale, member):
        voice.tell(voice.say("adventure.holding-back", npc=member.name))
        return True
    if act.targets or tale.prop(act.thing):
        return False
    if find(voice, tale.given_by(here, "notice")[:1]):
        return True
    lying = (lead.source for lead in source_leads(voice, tale) if lead.place == here and not act.thing)
    thing = next((source.of for source in lying if source and source.means in ("look", "search")), "")
    voice.tell(voice.say("adventure.drawn-to", thing=f"the {thing}") if thing else "")
    return bool(thing) and examine(voice, tale, thing, closely=True)


def talker_for(voice: Voice, member: Member) -> Talker | None:
    """They take the floor."""
    if member.animal:
        meetings.creature_comes(voice, member.animal)
        return Talker.creature(voice, member.animal)
    if rabbit := telling.rabbit_of(voice, member.id):
        faces.turn_to(voice, rabbit)
        return Talker.of(voice, rabbit)
    return None


def introduce(voice: Voice, tale: Tale, member: Member) -> None:
    written = tale.adventure.character(member.id)
    if written and written.meet and telling.mark(voice, f"{MET}{member.id}"):
        voice.tell(telling.word(voice, written.meet), apart=True)


def _say(talker: Talker, passage: Passage | None) -> bool:
    if text := telling.word(talker.voice, passage):
        talker.says(text, plainly=True)
    return bool(text)


def _confide(talker: Talker, clue: Clue, source: Source) -> None:
    _say(talker, source.text)
    _learn(talker.voice, clue)


def press(voice: Voice, tale: Tale, act: Act) -> bool:
    """A hit at Speak Plainly gets what they were keeping back, or else what they would have told anyway."""
    member = aimed_at(voice, tale, act)
    held = [*tale.held_by(member, "press"), *tale.held_by(member, "ask")] if member else []
    if member and held and (talker := talker_for(voice, member)):
        _confide(talker, *held[0])
        return True
    return False


def _of_their_own(talker: Talker, tale: Tale, member: Member, cues: tuple[str, ...]) -> bool:
    """What is written for them, the most to the point first."""
    voice, written = talker.voice, tale.adventure.character(member.id)
    if written is None:
        return False
    asked = cued(cues, ABOUT)
    held = sorted(tale.held_by(member, "ask"), key=lambda each: [*asked, each[0].id].index(each[0].id))
    topics = [written.talk[int(n)] for n in cued(cues, TOPIC) if int(n) < len(written.talk)]
    withheld = any(clue.id in asked for clue, _ in tale.held_by(member, "press"))
    if not (held and held[0][0].id in asked) and topics and _say(talker, topics[0].text):
        return True
    if held:
        _confide(talker, *held[0])
        voice.tell(voice.say("adventure.more", npc=member.name) if len({clue.id for clue, _ in held}) > 1 else "")
        return True
    says = tale.text(written.says)
    if says and not withheld and talker.first_time(says[:40]):
        return _say(talker, written.says)
    if _is_holding_back(voice, tale, member):
        talker.says(telling.word(voice, written.guarded) or talker.line("adventure.guarded"), plainly=True)
        voice.advise(voice.aside("adventure.lead.press", None, npc=member.name))
        return True
    return False


def answer(voice: Voice, tale: Tale, act: Act) -> bool:
    """Returns whether the remark was of the matter in hand, and has been answered."""
    remark, threat = Remark.of(act), voice.stage.threat
    member = next(map(tale.member, cued(remark.cues, CAST)), None)
    if IN_HAND not in remark.cues or (threat and threat.pressing) or (member and not _is_here(voice, member)):
        return False
    talker = talker_for(voice, member) if member else meetings.hearer(voice, remark)
    if talker is None:
        return member is None
    if member:
        introduce(voice, tale, member)
    if not (member and _of_their_own(talker, tale, member, remark.cues)):
        told = [clue for clue in map(tale.adventure.clue, cued(remark.cues, ABOUT)) if clue in tale.known]
        again = next(
            (s for c in told if c for s in c.sources if member and s.ask == member.id and tale.holds(s.when)), None
        )
        if not (again and _say(talker, again.text)):
            talker.says(talker.line("adventure.no-more"), pointers.in_their_words(talker, tale), plainly=True)
    talker.first_time("greeted")
    faces.note_talk(voice, matter="errand")
    return True

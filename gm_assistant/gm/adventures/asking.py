"""What the cast say when they are asked, or pressed."""

from gm_assistant.content.adventure import Clue, Passage, Source
from gm_assistant.gm import faces, meetings
from gm_assistant.gm.adventures import pointers, telling
from gm_assistant.gm.adventures.clues import aimed_at, introduce, is_here, is_holding_back, learn
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world.quest import ABOUT, CAST, IN_HAND, TOPIC, Member, cued
from gm_assistant.world.remarks import Remark
from gm_assistant.world.tale import Tale


def talker_for(voice: Voice, member: Member) -> Talker | None:
    """They take the floor."""
    if member.animal:
        meetings.creature_comes(voice, member.animal)
        return Talker.creature(voice, member.animal)
    if rabbit := telling.rabbit_of(voice, member.id):
        faces.turn_to(voice, rabbit)
        return Talker.of(voice, rabbit)
    return None


def _say(talker: Talker, passage: Passage | None) -> bool:
    if text := telling.word(talker.voice, passage):
        talker.says(text, plainly=True)
    return bool(text)


def _confide(talker: Talker, clue: Clue, source: Source) -> None:
    _say(talker, source.text)
    learn(talker.voice, clue)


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
    if is_holding_back(voice, tale, member):
        talker.says(telling.word(voice, written.guarded) or talker.line("adventure.guarded"), plainly=True)
        voice.advise(voice.aside("adventure.lead.press", None, npc=member.name))
        return True
    return False


def answer(voice: Voice, tale: Tale, act: Act) -> bool:
    """Returns whether the remark was of the matter in hand, and has been answered."""
    remark, threat = Remark.of(act), voice.stage.threat
    member = next(map(tale.member, cued(remark.cues, CAST)), None)
    if IN_HAND not in remark.cues or (threat and threat.pressing) or (member and not is_here(voice, member)):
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

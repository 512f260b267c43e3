"""What comes of pressing one of the cast."""

from msgspec.structs import replace

from gm_assistant.gm.adventures.clues import aimed_at
from gm_assistant.gm.adventures.confiding import (
    confide,
    say,
    talker_for,
)
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.effects import change_panic
from gm_assistant.world.events import GmMove
from gm_assistant.world.quest import (
    PRESSING,
    cued,
)
from gm_assistant.world.remarks import PLEDGE
from gm_assistant.world.tale import Tale


def press(voice: Voice, tale: Tale, act: Act) -> bool:
    """A hit at Speak Plainly gets what they were keeping back, or else what they would have told anyway."""
    member = aimed_at(voice, tale, act)
    bargaining = cued(act.cues, PLEDGE) and "confide" not in act.cues  # for something other than what they know
    held = [*tale.held_by(member, "press"), *tale.held_by(member, "ask") * (not bargaining)] if member else []
    if member and held and "come-along" not in act.cues and (talker := talker_for(voice, member)):
        confide(talker, *held[0])
        return True
    return False


def stand_firm(voice: Voice, tale: Tale, act: Act) -> bool:
    """One who is pressed in vain for what they are keeping back answers in their own words, and shakes the rabbit."""
    member = aimed_at(voice, tale, replace(act, move=act.subject, subject=""))
    if not (member and act.subject == "speak-plainly" and {PRESSING, "confide"} & {*act.cues}):
        return False
    blame = (part for one in tale.subjects if one.sort == "blame" for part in tale.stance(one, member))
    written = tale.adventure.character(member.id)
    guarded = written.guarded if written and tale.held_by(member, "press") else None
    words = next(blame, guarded) if PRESSING in act.cues else guarded
    if not (words and (talker := talker_for(voice, member))):
        return False
    say(talker, words)
    voice.play.emit(GmMove(voice.say("adventure.stands-firm", npc=member.name), voice.rabbits, voice.topics(), "panic"))
    change_panic(voice.play, voice.rabbits[0], 1)
    return True

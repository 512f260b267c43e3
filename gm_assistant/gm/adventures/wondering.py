"""What the GM says when asked about an adventure, and what its cast say once it is over."""

from gm_assistant.content.adventure import Passage
from gm_assistant.gm import faces
from gm_assistant.gm.adventures import pointers
from gm_assistant.gm.adventures.confiding import (
    has_spoken,
    of_a_clue,
    state,
)
from gm_assistant.gm.adventures.stances import cued_lines, take_a_stance
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world.quest import (
    ABOUT,
    ANSWER,
    AT_LARGE,
    CAST,
    STANCE,
    cued,
)
from gm_assistant.world.tale import Tale, tale_of, tale_told


def _how_it_stands(voice: Voice, tale: Tale) -> list[Passage | None]:
    if ending := next((one for one in tale.adventure.endings if one.id in tale.marks), None):
        return [ending.deed, ending.thread]
    here = tale.place(tale.beat.at) == voice.stage.place_name
    return [(tale.beat.scene if here else None) or tale.beat.text, tale.beat.task]


def wonder(voice: Voice, act: Act) -> None:
    """A question for the GM that is the adventure's to answer, and so is not left to chance.

    Once it is over, one who is asked is the act's target.
    """
    if (tale := tale_of(voice) or tale_told(voice)) is None:
        return
    if member := next(map(tale.member, cued(act.cues, CAST)), None):
        manner = "holding-back" if tale.held_by(member, "press") else "unreadable"
        voice.advise(voice.aside(f"adventure.{manner}", None, npc=member.name))
        return
    if act.targets and cued(act.cues, STANCE):
        faces.turn_to(voice, act.targets[0])
        take_a_stance(Talker.of(voice, act.targets[0]), tale, tale.member_who_is(act.targets[0]), act.cues)
        return
    sought = cued(act.cues, ABOUT)
    written: list[Passage | None] = [
        one.text for n, one in enumerate(tale.adventure.answers) if f"{ANSWER}{n}" in act.cues
    ]
    written += [passage for _, passage in cued_lines(tale, None, act.cues)[:1]]
    if AT_LARGE in act.cues:
        written = _how_it_stands(voice, tale)
    told = " ".join(map(tale.text, (*written, *(clue.fact for clue in tale.known if clue.id in sought))))
    if told and act.targets:
        faces.turn_to(voice, act.targets[0])
        talker, member = Talker.of(voice, act.targets[0]), tale.member_who_is(act.targets[0])
        clue = next((one for one in tale.known if one.id in sought), None)
        has_spoken(talker, of_a_clue(talker, tale, member, clue) if clue else state(talker, act.cues[0], told))
    elif told:
        voice.advise(told)
    elif voice.stage.quest:
        voice.advise(f"{voice.aside('adventure.unknown')} {pointers.pointer(voice, tale, sought)}")
    else:
        voice.advise(voice.aside("adventure.never-known"))

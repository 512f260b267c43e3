"""Telling the lines that an adventure has on its subjects, none twice while there is another."""

import zlib

from gm_assistant.content.adventure import Part
from gm_assistant.gm.adventures import telling
from gm_assistant.gm.adventures.confiding import (
    has_spoken,
    own_words,
    state,
)
from gm_assistant.gm.talkers import Talker
from gm_assistant.world.quest import (
    SAID_ALL,
    STANCE,
    Member,
    cued,
)
from gm_assistant.world.tale import Tale


def _key_of(line: Part) -> str:
    """A name for it that outlasts the turn."""
    return f"{STANCE}{zlib.crc32(line.text.encode()):x}"


def cued_lines(tale: Tale, member: Member | None, cues: tuple[str, ...]) -> list[tuple[str, Part]]:
    """The lines that are cued, each with its key."""
    found = []
    for subject, at in (map(int, cue.split(".")) for cue in cued(cues, STANCE)):
        lines = tale.lines_on(tale.subjects[subject], member) if subject < len(tale.subjects) else []
        found += [(_key_of(one), one) for one in lines[at : at + 1]]
    return found


def take_a_stance(talker: Talker, tale: Tale, member: Member | None, cues: tuple[str, ...]) -> bool:
    """The first that they have not yet said."""
    lines = cued_lines(tale, member, cues)
    if not lines:
        return False
    if SAID_ALL in cues and all(talker.has_said(key) for key, _ in lines):
        talker.says(talker.line("adventure.said-all"), plainly=True)
        return True
    key, passage = next((one for one in lines if not talker.has_said(one[0])), lines[0])
    return has_spoken(talker, state(talker, key, telling.word(talker.voice, passage)))


def of_their_part(talker: Talker, tale: Tale, member: Member, *, first: bool) -> str:
    """Something that they have not yet said of the matter at large, or of themselves, which may come `first`."""
    own = [one for one in tale.subjects if one.who == member.id]
    subjects = filter(None, [*own, tale.matter] if first else [tale.matter, *own])
    lines = (part for subject in subjects for part in tale.stance(subject, member))
    unsaid = next((part for part in lines if talker.first_time(_key_of(part))), None)
    return telling.word(talker.voice, unsaid) or own_words(talker, tale, member) * first

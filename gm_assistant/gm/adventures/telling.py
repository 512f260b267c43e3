"""Telling what an adventure has written, and keeping its marks."""

import zlib

from msgspec.structs import replace

from gm_assistant.content.adventure import GONE, Passage
from gm_assistant.content.filling import touches_on
from gm_assistant.gm import deeds
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Noted, RabbitAdded
from gm_assistant.world import folk
from gm_assistant.world.deeds import DeedKind
from gm_assistant.world.events import FaceSet
from gm_assistant.world.quest import Member
from gm_assistant.world.stage import Menace
from gm_assistant.world.tale import BROUGHT, QuestSet, Tale, tale_of, tale_told
from gm_assistant.world.whereabouts import Placed

ROOM = 6  # for NPCs in a scene


def in_hand(voice: Voice) -> Tale:
    tale = tale_of(voice)
    assert tale is not None
    return tale


def change(voice: Voice, **changes: object) -> None:
    quest = in_hand(voice).quest
    if (changed := replace(quest, **changes)) != quest:
        voice.play.emit(QuestSet(changed))


def mark(voice: Voice, *marks: str) -> bool:
    """Returns whether any of them is new."""
    before = in_hand(voice).quest.marks
    change(voice, marks=tuple(dict.fromkeys((*before, *marks))))
    return not set(marks) <= set(before)


def brought(voice: Voice) -> list[Menace]:
    """The threats that are the adventure's own, whose going it tells for itself."""
    return [threat for threat in voice.stage.threats if f"{BROUGHT}{threat.name}" in in_hand(voice).marks]


def got_somewhere(voice: Voice) -> None:
    change(voice, moved=voice.play.moment.position)


def recast(voice: Voice, member: Member) -> None:
    change(voice, cast=tuple(member if one.id == member.id else one for one in in_hand(voice).quest.cast))


def rabbit_of(voice: Voice, key: str) -> RabbitId | None:
    """An outsider enters the records now. None for an animal, or one who is no longer an NPC."""
    tale, play = in_hand(voice), voice.play
    member, written = tale.member(key), tale.adventure.character(tale.member(key).id)
    if member.rabbit is None and member in tale.quest.cast and written and written.looks:
        added = RabbitAdded(play.mint(), member.name, member.sex, kit=written.age == "kit", outsider=True)
        play.emit(added, Noted(added.rabbit, "looks", written.looks), Placed(added.rabbit, GONE))
        play.emit(*[Noted(added.rabbit, "role", written.role or "")] * (written.role not in (None, folk.CHIEF)))
        recast(voice, member := replace(member, rabbit=added.rabbit))
    return member.rabbit if member.rabbit and play.is_npc(member.rabbit) else None


def word(voice: Voice, passage: Passage | None, *, seen: bool = False) -> str:
    """Whoever it names exists from now on. If it is of what is `seen`, those of them who are here come forward."""
    if over := tale_told(voice) if voice.stage.quest is None else None:
        return over.text(passage)
    tale, told = in_hand(voice), []
    for part in tale.parts(passage):
        own = f"#{zlib.crc32(part.encode()):x}"
        if own not in voice.stage.banned and (text := tale.filled(part)):
            topics = (topic for topic in tale.adventure.topics if touches_on(text, (topic,)))
            told.append(voice.again(text, [own, *topics]))
    for member in reversed(tale.named_in(*tale.parts(passage))):
        rabbit, company = rabbit_of(voice, member.id), voice.company
        if seen and rabbit and member.is_at(voice.stage.place_name) and rabbit not in company and len(company) < ROOM:
            voice.play.emit(FaceSet(rabbit))
    return " ".join(told)


def tell(voice: Voice, passage: Passage | None) -> None:
    voice.tell(word(voice, passage, seen=True), apart=True)


def remember(voice: Voice, kind: DeedKind, deed: Passage | None) -> None:
    if text := word(voice, deed):
        named = (one.rabbit for one in in_hand(voice).named_in(*in_hand(voice).parts(deed)))
        deeds.remember(voice, kind, text, [*(one.rabbit for one in voice.play.table.present), *filter(None, named)])
        voice.topics()

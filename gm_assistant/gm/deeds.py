"""Keeping deeds, for recaps, legends and the chronicle."""

from collections.abc import Sequence

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.deeds import Deed, DeedKind
from gm_assistant.world.events import ChapterTitled, DeedDone


def remember(voice: Voice, kind: DeedKind, text: str, rabbits: Sequence[RabbitId] = ()) -> None:
    """With no `rabbits`, it is a deed of all the players' rabbits who are there."""
    play = voice.play
    doers = tuple(rabbits) or tuple(sheet.rabbit for sheet in play.table.present)
    play.emit(DeedDone(Deed(kind, text, doers, play.table.chapter, voice.pending_topics)))


def entitle(voice: Voice, title: str) -> None:
    """Names the chapter in the chronicle. It says nothing: the caller words it."""
    voice.play.emit(ChapterTitled(title, voice.pending_topics))

"""Keeping deeds, for recaps, legends and the chronicle. `recounting` tells them again."""

from collections.abc import Sequence

from msgspec import json

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Died, Noted
from gm_assistant.rules.table_events import ChapterClosed
from gm_assistant.world.deeds import DEED, WEIGHTS, Deed, DeedKind
from gm_assistant.world.events import ChapterOpened, ChapterTitled, DeedDone, GmMove, Told
from gm_assistant.world.memories import PARTINGS, credit

# The least credit that earns a rabbit's first lifelong note, its second, and so on. There are no more but its death.
_BARS = (3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9)
_OF_THE_WARREN = ("birth", "death", "courtship", "home")
_IF_NO_PLAYERS = 3  # taken off the weight of one of those, when it is only about others
_MOST_NOTED = 8  # rabbits, for one deed


def _topics(voice: Voice, text: str) -> tuple[str, ...]:
    """Its own, those of any threat that it names, and the subjects of whatever else the turn has told."""
    named = (voice.entry_called(word.strip(".,:;").removesuffix("'s")) for word in text.split() if word.islower())
    threats = (topic for entry in named if entry for topic in entry.topics)
    told = (topic for event in voice.play.events if isinstance(event, Told | GmMove) for topic in event.topics)
    return tuple(dict.fromkeys([*voice.pending_topics, *threats, *(one for one in told if one[0] != "#")]))


def _weight(voice: Voice, kind: DeedKind, rabbits: Sequence[RabbitId]) -> int:
    play = voice.play
    players = play.table.sheets.keys()
    fellows = {one for deed in voice.stage.deeds if not players.isdisjoint(deed.rabbits) for one in deed.rabbits}
    fellows.update(players, *(play.kin.living_kin(player) for player in players))
    ours = any(one in fellows or play.kin.notes(one, "legend") for one in rabbits)
    return WEIGHTS[kind] - _IF_NO_PLAYERS * (kind in _OF_THE_WARREN and not ours)


def _chapter(voice: Voice) -> int:
    """What is told in closing a chapter belongs to it."""
    turns = [event for event in voice.play.events if isinstance(event, ChapterClosed | ChapterOpened)]
    return turns[-1].number if turns and isinstance(turns[-1], ChapterClosed) else voice.play.table.chapter


def deed_of(voice: Voice, kind: DeedKind, text: str, rabbits: Sequence[RabbitId] = ()) -> Deed:
    """With no `rabbits`, it is a deed of all the players' rabbits who are there."""
    play = voice.play
    doers = tuple(rabbits) or tuple(sheet.rabbit for sheet in play.table.present)
    dead: tuple[RabbitId, ...] = ()
    if kind == "death":
        named = (e.rabbit for e in play.events if isinstance(e, Died) and play.name(e.rabbit) in text)
        dead = tuple(named) or tuple(one for one in doers if not play.kin.rabbit(one).alive)
    doers = tuple(dict.fromkeys((*doers, *dead)))
    return Deed(
        kind,
        text,
        doers,
        _chapter(voice),
        _topics(voice, text),
        play.moment.position,
        _weight(voice, kind, doers),
        tuple(map(play.name, doers)),
        voice.stage.place_name,
        dead=dead,
        harsh=kind == "death" and not play.table.gentle,
    )


def keep(voice: Voice, deed: Deed) -> None:
    """The more that a rabbit is remembered for, the more it takes to add to it. A kit is not known for being born."""
    play, note = voice.play, json.encode(deed).decode()
    play.emit(DeedDone(deed))
    for rabbit in dict.fromkeys((*deed.dead, *deed.rabbits[:_MOST_NOTED])):
        had = len(play.kin.notes(rabbit, DEED))
        earned = (
            had < len(_BARS) and credit(deed) >= _BARS[had] and (deed.kind != "birth" or not _is_kit(voice, rabbit))
        )
        if earned or (rabbit in (deed.dead or deed.rabbits[:1]) and deed.kind in PARTINGS and had < len(_BARS) + 2):
            play.emit(Noted(rabbit, DEED, note))


def _is_kit(voice: Voice, rabbit: RabbitId) -> bool:
    return voice.play.kin.rabbit(rabbit).kit


def remember(voice: Voice, kind: DeedKind, text: str, rabbits: Sequence[RabbitId] = ()) -> None:
    """With no `rabbits`, it is a deed of all the players' rabbits who are there."""
    if text:
        keep(voice, deed_of(voice, kind, text, rabbits))


def entitle(voice: Voice, title: str) -> None:
    """Names the chapter in the chronicle. It says nothing: the caller words it."""
    voice.play.emit(ChapterTitled(title, voice.pending_topics))

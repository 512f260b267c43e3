"""Inputs, events and snapshots as JSON."""

import zlib
from collections.abc import Sequence
from functools import reduce
from operator import or_
from types import GenericAlias
from typing import Any

import msgspec

from gm_assistant.game.state import State
from gm_assistant.rules import chance, lineage
from gm_assistant.rules import sheet_events as sheets
from gm_assistant.rules import table_events as tables
from gm_assistant.rules.acts import Act, Answer, Dismissal, Input
from gm_assistant.rules.base import Event
from gm_assistant.warren import events as warren
from gm_assistant.world import events as stage
from gm_assistant.world import inquiries, notebook, prep_events, scenery, tale
from gm_assistant.world.whereabouts import Placed

# A saved event is known by its class's name. One that is not listed here cannot be read back.
EVENT_KINDS: tuple[type[Event], ...] = (
    chance.Chanced,
    inquiries.HandedOver,
    lineage.Bonded,
    lineage.ChapterBegan,
    lineage.Conceived,
    lineage.Died,
    lineage.LitterBorn,
    lineage.LittermatesFound,
    lineage.Mated,
    lineage.Noted,
    lineage.PlayedSet,
    lineage.RabbitAdded,
    lineage.Renamed,
    lineage.SexSet,
    notebook.SecretKept,
    notebook.SecretRevealed,
    notebook.Taught,
    prep_events.PrepKept,
    prep_events.PrepStruck,
    scenery.ThingSet,
    tale.QuestSet,
    tale.SagaSet,
    sheets.Acted,
    sheets.AdvanceUsed,
    sheets.ApartSet,
    sheets.BoastsSet,
    sheets.DetailSet,
    sheets.ForwardSpent,
    sheets.ForwardTaken,
    sheets.HeldSet,
    sheets.HoldSet,
    sheets.MoveTaken,
    sheets.PanicChanged,
    sheets.PresumedDeadSet,
    sheets.Scarred,
    stage.Arrived,
    stage.CardDrawn,
    stage.ChapterOpened,
    stage.ChapterTitled,
    stage.DeedDone,
    stage.Dug,
    stage.ErrandSet,
    stage.FaceSet,
    stage.FactSet,
    stage.GmMove,
    stage.HandedBack,
    stage.HomeSet,
    stage.KitsNoticed,
    stage.LooseEndSet,
    stage.NookSet,
    stage.OracleAnswered,
    stage.PanicPlayedOut,
    stage.RefugeLost,
    stage.SceneCleared,
    stage.SettingChosen,
    stage.TalkSet,
    Placed,
    stage.ThreadSet,
    stage.ThreatGone,
    stage.ThreatMoved,
    stage.TimeSet,
    stage.Told,
    stage.TopicsBanned,
    stage.VisionSet,
    tables.Aided,
    tables.AidLapsed,
    tables.Asked,
    tables.ChapterClosed,
    tables.Chose,
    tables.ClosingSet,
    tables.DiceSet,
    tables.GentleSet,
    tables.Joined,
    tables.ModeSet,
    tables.MoveInnovated,
    tables.PlayerNamed,
    tables.Recorded,
    tables.Remarked,
    tables.RetireHoldSet,
    tables.Retired,
    tables.Revealed,
    tables.Rolled,
    tables.SceneBegan,
    tables.Settled,
    tables.SpeakerSet,
    tables.TimePassed,
    tables.TriggerForbidden,
    tables.UsedThisScene,
    warren.AliasAdded,
    warren.AliasRemoved,
    warren.DeathUnset,
    warren.JoinedWarren,
    warren.KitSet,
    warren.LeftWarren,
    warren.LitterNumbered,
    warren.LitterUnset,
    warren.MilestoneDated,
    warren.ParentSet,
    warren.ParentUnset,
    warren.RabbitRemoved,
    warren.RabbitsMerged,
    warren.TieEnded,
    warren.TieMade,
)


def _list_decoder(*kinds: type) -> "msgspec.json.Decoder[list[Any]]":
    return msgspec.json.Decoder(GenericAlias(list, reduce(or_, kinds)))


_EVENTS = _list_decoder(*EVENT_KINDS)
_INPUTS = _list_decoder(Act, Answer, Dismissal, *EVENT_KINDS)
_STATE = msgspec.json.Decoder(State)
# A snapshot of another shape, from another version, is ignored and the log replayed.
STATE_SHAPE = zlib.crc32(msgspec.json.encode(msgspec.json.schema(State), order="sorted"))


def encode(values: Sequence[Input]) -> str:
    return msgspec.json.encode(values).decode()


def decode_events(saved: str) -> list[Event]:
    return _EVENTS.decode(saved)


def decode_inputs(saved: str) -> list[Input]:
    return _INPUTS.decode(saved)


def encode_state(state: State) -> bytes:
    return zlib.compress(msgspec.json.encode(state), 1)


def decode_state(saved: bytes) -> State | None:
    try:
        return _STATE.decode(zlib.decompress(saved))
    except (zlib.error, msgspec.DecodeError):
        return None

"""Inputs, events and snapshots as JSON."""

import zlib
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from types import GenericAlias
from typing import Any

import msgspec

from gm_assistant.game.state import State
from gm_assistant.rules.acts import Act, Answer, Dismissal, Input
from gm_assistant.rules.base import Event


def _kinds(base: type) -> Iterator[type]:
    kinds: list[type] = base.__subclasses__()
    for kind in kinds:
        yield from _kinds(kind) if kind.__subclasses__() else [kind]


# Importing the world has imported every module that defines an event.
EVENT_KINDS = tuple(_kinds(Event))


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

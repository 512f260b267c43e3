"""`gm-assistant classify`: a cast and then utterances in, as JSON Lines; one reading out for each utterance."""

import argparse
import json
import sys
from dataclasses import replace
from typing import TypeVar

import msgspec

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.names import closest_name
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.readings import Cast, PlayerRabbit
from gm_assistant.terminal.piped_text import piped_lines
from gm_assistant.text import clean, fold

T = TypeVar("T")


class CastLine(msgspec.Struct):
    pcs: dict[str, list[str]]
    npcs: list[str] = []


class Utterance(msgspec.Struct):
    text: str
    speaker: str | None = None


def run(args: argparse.Namespace) -> None:
    lines = ((number, line) for number, line in enumerate(piped_lines(), 1) if line.strip())
    first = next(lines, None)
    if first is None:
        raise GmAssistantError('Standard input is empty. Begin with a cast, such as {"pcs": {"Sorrel": []}}.')
    cast = _cast(_decode(*first, CastLine, "a cast"))
    reader = Reader()
    reader.load_encoder(lambda step: print(step, file=sys.stderr))
    for number, line in lines:
        utterance = _decode(number, line, Utterance, "an utterance")
        try:
            reading = reader.read(utterance.text, replace(cast, speaker=_speaker(utterance, cast)))
        except GmAssistantError as error:
            raise GmAssistantError(f"Line {number}: {error}") from error
        moves = [{"move": move.move, "actor": move.actor, "target": move.target} for move in reading.moves]
        answer = {"decision": reading.decision, "moves": moves, "confidence": round(reading.confidence, 3)}
        print(json.dumps(answer), flush=True)


def _decode(number: int, line: str, shape: type[T], what: str) -> T:
    try:
        # The json module accepts escaped lone surrogates, which the reader replaces.
        return msgspec.convert(json.loads(line), shape)
    except json.JSONDecodeError as error:
        raise GmAssistantError(f"Line {number} is not JSON: {error.msg} at column {error.colno}.") from error
    except (ValueError, RecursionError) as error:
        raise GmAssistantError(f"Line {number} is not {what}: {error}.") from error


def _cast(line: CastLine) -> Cast:
    pcs = (
        PlayerRabbit(clean(name), frozenset(fold(move).replace(" ", "-") for move in moves))
        for name, moves in line.pcs.items()
    )
    return Cast(tuple(pcs), tuple(map(clean, line.npcs)))


def _speaker(utterance: Utterance, cast: Cast) -> str | None:
    if utterance.speaker is None:
        return None
    speaker = closest_name(utterance.speaker, (pc.name for pc in cast.pcs))
    if speaker is None:
        raise GmAssistantError(f'The speaker "{clean(utterance.speaker)}" is not a player\'s rabbit in the cast.')
    return speaker

"""Rewriting every turn, in one pass."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import msgspec
from sqlite_utils import Database

from gm_assistant.campaign.format_1.acts import Acts
from gm_assistant.campaign.format_1.chance import Chance
from gm_assistant.campaign.format_1.debts import Questions, mark_if_owed, settle_the_dropped
from gm_assistant.campaign.format_1.saved import Saved, Scene
from gm_assistant.content.library import Library

_TURNS_AT_A_TIME = 2_000
# Turns that were undone or replaced come last, so that those which stand see their decks in order.
_IN_ORDER = """
    SELECT id, turns.position, story.turn IS NOT NULL AS stands
    FROM turns LEFT JOIN story ON story.position = turns.position AND story.turn = id
    WHERE turns.changed ORDER BY NOT stands, turns.position
"""
_BATCH = "SELECT inputs, events FROM json_each(?) AS wanted CROSS JOIN turns ON turns.id = wanted.value"


class _State(NamedTuple):
    scene: Scene = Scene()
    questions: Questions = ()


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class _Converter:
    def __init__(self, content: Library) -> None:
        self._acts, self._chance = Acts(content), Chance(content)

    def turn(self, state: _State, saved_inputs: str, saved_events: str) -> tuple[_State, str, str]:
        inputs, events = msgspec.json.decode(saved_inputs), msgspec.json.decode(saved_events)
        events = self._chance.recorded_in(events, inputs, saved_events)
        scene = state.scene
        for given in inputs:
            if given["type"] == "act":
                self._acts.convert(given, self._with_its_threats(scene, events) if len(inputs) > 1 else scene)
            elif given["type"] == "asked":
                self._question(given["question"], scene)
        for event in events:
            scene = scene.after(event)
            if event["type"] == "asked":
                self._question(event["question"], scene)
        questions = settle_the_dropped(state.questions, inputs, events)
        return _State(scene, questions), _json(inputs), _json(events)

    def _question(self, question: Saved, scene: Scene) -> None:
        self._acts.convert_question(question, scene)
        mark_if_owed(question)

    @staticmethod
    def _with_its_threats(scene: Scene, events: list[Saved]) -> Scene:
        """A line may bring a threat on, and then name it in a move."""
        return reduce(Scene.after, (event for event in events if event["type"] == "threat_moved"), scene)


def _saved(db: Database, ids: list[int]) -> Iterator[tuple[str, str]]:
    for start in range(0, len(ids), _TURNS_AT_A_TIME):
        yield from db.execute(_BATCH, [_json(ids[start : start + _TURNS_AT_A_TIME])]).fetchall()


def convert_turns(db: Database, content: Library) -> None:
    converter, turns = _Converter(content), db.execute(_IN_ORDER).fetchall()
    # A turn that does not stand is read in the scene that the story has at its position.
    fallen = sorted({position for _, position, stands in turns if not stands}, reverse=True)
    state, state_at = _State(), dict[int, _State]()
    for (turn, position, stands), saved in zip(turns, _saved(db, [turn for turn, *_ in turns]), strict=True):
        while fallen and (not stands or fallen[-1] <= position):
            state_at[fallen.pop()] = state
        after, inputs, events = converter.turn(state if stands else state_at[position], *saved)
        if stands:
            state = after
        if (inputs, events) != saved:
            db.conn.execute("UPDATE turns SET inputs = ?, events = ? WHERE id = ?", (inputs, events, turn))

"""Whole warrens, told and asked in different voices, through the game."""

import json
from itertools import cycle
from pathlib import Path

import pytest

WARRENS = sorted((Path(__file__).parent / "warrens").glob("*.jsonl"))
CASES = list(zip(WARRENS, cycle(["solo", "table", "family"])))


def mistakes(session, path):
    for entry in map(json.loads, path.read_text("utf-8").splitlines()):
        if "say" in entry:
            if not (reply := session.game.say(entry["say"])).events:
                yield entry["say"], reply.text
        else:
            question = entry.pop("ask")
            reply = session.game.say(question)
            ((key, expected),) = entry.items()
            got = (reply.answer or {}).get(key)
            got = sorted(got) if key == "rabbits" and got else got[0] if key == "kin" and got else got
            if got != expected or reply.events:
                yield question, reply.text


@pytest.mark.parametrize(("path", "mode"), CASES, ids=lambda each: getattr(each, "stem", each))
def test_every_line_is_recorded_and_every_answer_right(start, path, mode):
    assert list(mistakes(start(mode=mode), path)) == []

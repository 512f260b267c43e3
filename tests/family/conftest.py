import json
from itertools import count
from pathlib import Path

import pytest

from benchmarks.family_alone import Family
from gm_assistant.narration.family.names import FamilyContext
from gm_assistant.warren.graph import Warren


class Keeper:
    """Talks to the family records alone, and commits what they reply, as the game does."""

    def __init__(self, family):
        self.family = family
        self.warren = Warren()
        self.mint = map(str, count()).__next__
        self.recent = ()

    def hear(self, line, **context):
        mark = self.warren.mark()
        reply = self.family.hear(line, self.warren, FamilyContext(self.mint, recent=self.recent, **context))
        assert self.warren.mark() == mark
        return reply

    def say(self, *lines, **context):
        for line in lines:
            reply = self.hear(line, **context)
            for event in reply.events:
                assert self.warren.objection(event) is None
                self.warren.apply(event)
            self.recent = reply.named or self.recent
        return reply

    def who(self, question):
        return sorted(self.say(question).answer["rabbits"])

    def id(self, name, place=0):
        return self.warren.named(name)[place]


@pytest.fixture(scope="session")
def family():
    return Family()


@pytest.fixture
def keeper(family):
    return Keeper(family)


def told_oak_bank(family):
    keeper = Keeper(family)
    lines = (Path(__file__).parent / "warrens" / "oak-bank.jsonl").read_text("utf-8").splitlines()
    keeper.say(*(entry["say"] for entry in map(json.loads, lines) if "say" in entry))
    keeper.recent = ()
    return keeper


@pytest.fixture
def oak(family):
    return told_oak_bank(family)


@pytest.fixture(scope="session")
def unchanging_oak(family):
    """Shared between tests, which may only `hear`."""
    return told_oak_bank(family)

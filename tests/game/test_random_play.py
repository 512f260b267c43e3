"""Thousands of random turns."""

import random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gm_assistant.game.commands.registry import REGISTRY
from gm_assistant.rules.catalog import RULES
from tests.playing import a, b, c

NAMES = ["Sorrel", "Old Moss", "Wick", "Pip", "Fern"]
MOVES = ["aid" if slug == "help" else slug for slug in RULES.moves]
COMMON = [
    "bolt",
    "sneak",
    "resist-panic",
    "struggle",
    "pay-attention",
    "aid",
    "hinder",
    "mate",
    "birth-a-litter",
    "dig",
]
COMMANDS = [command.name for command in REGISTRY if command.name not in ("export", "backup", "quit")]
WORDS = [
    *["1", "2", "3", "1 2 3", "yes", "no", "", "0", "never mind", "/undo", "/redo", "/x", "/scene", "/chapter end"] * 3,
    *["no roll", "that was Sneak", "that was Wick", "I insist", "/dice table", "/dice auto", "/dice auto", "4 and 5"],
    *["I run for the hedge", "A stoat comes out of the wall", "Fern is Wick's daughter", "what now?", "/gentle off"],
    *["Sorrel and Wick creep along the ditch", "Is there a gap in the wall?", "what is the greatest danger?", "buy 2"],
]


def random_line(chance):
    def dice():
        return f"{chance.randint(1, 6)} and {chance.randint(1, 6)}"

    def names():
        return ", ".join(chance.sample(NAMES[: chance.choice([3, 5])], chance.choice([0, 1, 1, 2, 2])))

    return chance.choice(
        [
            lambda: f"/{chance.choice(MOVES)} {names()}",
            lambda: f"/{chance.choice(COMMON)} {names()}",
            lambda: f"/{chance.choice(COMMON)} {names()}, rolled {dice()}",
            lambda: chance.choice(WORDS),
            lambda: chance.choice(WORDS),
            lambda: chance.choice(WORDS),
            lambda: f"/{chance.choice(COMMANDS)} {names()}",
            lambda: chance.choice(
                [
                    f"{chance.choice(NAMES)}'s dice were {dice()}",
                    f"/new {chance.choice(NAMES)} {chance.choice(['doe', 'buck'])} move={chance.choice(MOVES[18:])}",
                    f"/advance {chance.choice(NAMES)}, {chance.choice(MOVES[18:])}",
                    f"/panic {chance.choice(NAMES)} +{chance.randint(1, 4)}",
                    f"that was {chance.choice(MOVES)}",
                ]
            ),
        ]
    )()


def state_of(session):
    world = session.game.engine.world
    kin = world.kin
    return world.state, [(kin.rabbit(r), kin.parents(r), kin.bond(r), list(kin.all_notes(r))) for r in kin.everyone()]


def play_at_random(start, seed, mode, turns):
    chance = random.Random(seed)
    s = start(
        a(chance.choice(MOVES[18:30])),
        b(chance.choice(MOVES[30:40])),
        c(chance.choice(MOVES[40:])),
        mode=mode,
        seed=seed,
    )
    for _ in range(turns):
        reply = s.say(random_line(chance))
        assert all(len(line) <= 80 for line in reply.text.splitlines())
        assert all(0 <= sheet.panic <= sheet.max_panic for sheet in s.game.engine.world.table.sheets.values())
    s.say("")
    live = state_of(s)
    undone = sum(bool(s.game.say("/undo").events) for _ in range(chance.randint(1, 60)))
    for _ in range(undone):
        s.game.say("/redo")
    assert state_of(s) == live
    s.reopen()
    assert state_of(s) == live
    s.game.engine.timeline.log.db.execute("DELETE FROM snapshots")
    s.reopen()
    assert state_of(s) == live


@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 10**6), mode=st.sampled_from(["solo", "table"]))
def test_random_play_keeps_its_books(start, seed, mode):
    play_at_random(start, seed, mode, 250)


@settings(max_examples=400, suppress_health_check=list(HealthCheck))
@given(
    lead=st.sampled_from(
        ["", "I run ", "rolled ", *(f"/{name} " for name in (*COMMANDS, *COMMON, "innovate", "compete"))]
    ),
    tail=st.text()
    | st.lists(st.sampled_from([*NAMES, *"0123456789²٣=,+-/\"'. ", " and ", "move=", "total"])).map("".join),
)
def test_no_line_raises(start, sessions, lead, tail):
    if not sessions:
        start(a(), b(), c(), mode="solo")
    assert "\x1b" not in sessions[0].say(lead + tail).text


@settings(max_examples=3, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 10**6))
def test_random_play_in_adventures_keeps_its_books(start, monkeypatch, seed):
    monkeypatch.delenv("GM_ASSISTANT_ADVENTURES", raising=False)
    play_at_random(start, seed, "solo", 150)

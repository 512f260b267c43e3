"""Each of the fifty moves is reached through `Game.say`, and has its effect."""

import pytest

from gm_assistant.rules.catalog import RULES
from tests.playing import a, b

MATED = ["/mate Sorrel, Old Moss, 1, 1"]
ATTENDING = ["/pay-attention Sorrel, rolled 6 and 6"]

# The move: what comes first, the command's arguments and any answers, and an event that must result.
CASES = {
    "resist-panic": ([], ["rolled 3 and 4"], {"type": "panic_changed", "panic": 1}),
    "pay-attention": ([], ["rolled 6 and 6"], {"type": "hold_set", "hold": 2}),
    "speak-plainly": ([], ["rolled 4 and 4", "deal"], {"type": "chose", "picks": ["accept"]}),
    "bolt": ([], ["rolled 3 and 3", "1"], {"type": "chose", "picks": ["astray"]}),
    "sneak": ([], ["rolled 6 and 6", "1, 2 and 4"], {"type": "chose", "picks": ["cover", "silent", "trackless"]}),
    "help": (["/panic Old Moss 2"], ["Old Moss, rolled 6 and 6"], {"type": "panic_changed", "panic": 1}),
    "relax": (["/panic Sorrel 2"], [""], {"type": "panic_changed", "panic": 1}),
    "struggle": ([], ["rolled 3 and 3", "1", "1"], {"type": "scarred", "move": "resist-panic"}),
    "compete": ([], ["Old Moss", "1", "1"], {"type": "panic_changed", "rabbit": "Old Moss", "panic": 1}),
    "dig": ([], ["rolled 3 and 3", "2"], {"type": "chose", "picks": ["unstable"]}),
    "best-friend": ([], ["Clover"], {"type": "bonded", "other": "Clover", "kind": "best-friend"}),
    "littermate": ([], ["Old Moss", "yes"], {"type": "bonded", "kind": "littermate"}),
    "mate": ([], ["Old Moss", "1", "1"], {"type": "conceived", "doe": "Sorrel", "buck": "Old Moss"}),
    "birth-a-litter": (MATED, ["rolled 6 and 6"], {"type": "litter_born", "father": "Old Moss"}),
    "innovate": ([], ["ride a plank, rolled 6 and 6"], {"type": "move_innovated"}),
    "time-goes-by": ([], ["rolled 3 and 3"], {"type": "time_passed", "births": 3}),
    "retire": ([], ["", "1"], {"type": "died", "rabbit": "Sorrel"}),
    "advance": ([], ["seer"], {"type": "move_taken", "move": "seer"}),
    "ace-in-the-hole": ([], ["rolled 4 and 4"], {"type": "rolled", "total": 7}),
    "charismatic": ([], [""], {"type": "noted", "topic": "follower"}),
    "circles-of-life": ([], ["", "crows"], {"type": "detail_set", "value": "crows"}),
    "cocky": (["/cocky Sorrel, I will steal a carrot"], ["it came true"], {"type": "hold_set", "hold": 1}),
    "composed": (["/panic Sorrel 2"], [""], {"type": "panic_changed", "cause": "Composed"}),
    "conviction": ([], ["rolled 5 and 5"], {"type": "rolled", "total": 10}),
    "dead-eyes": (["/panic Sorrel 4"], ["sneak"], {"type": "panic_changed", "panic": 0}),
    "dominant": (["respect"], ["rolled 5 and 5"], {"type": "rolled", "total": 10}),
    "dull-and-keen": (["taste", "hearing"], ["rolled 4 and 4"], {"type": "rolled", "total": 7, "band": "strong"}),
    "emissary": (["Chalk and beeches"], ["our chief is dying"], {"type": "hold_set", "hold": 2}),
    "engineer": (["/engineer Sorrel, the ditch"], ["the north bank"], {"type": "forward_taken"}),
    "fertile": (MATED, ["9"], {"type": "rolled", "total": 9}),
    "gilded-cage": ([], ["the girl knows my white ear"], {"type": "hold_set", "hold": 0}),
    "greyfur": ([], ["Old Moss"], {"type": "forward_taken", "rabbit": "Old Moss"}),
    "hutchwise": (ATTENDING, ["watching the man", "1"], {"type": "recorded", "move": "hutchwise"}),
    "leader-of-rabbits": ([], [""], {"type": "forward_taken", "rabbit": "Old Moss"}),
    "marked-by-the-black-rabbit": (
        ["/marked-by-the-black-rabbit Sorrel"],
        ["the river spat me out"],
        {"type": "scarred"},
    ),
    "marked-for-death": ([], ["as the one who went first"], {"type": "noted", "topic": "omen"}),
    "not-a-fighter": ([], ["Old Moss"], {"type": "bonded", "rabbit": "Sorrel", "lasting": True}),
    "not-scared-of-you": ([], ["stoats"], {"type": "detail_set", "value": "stoat"}),
    "nurturer": (["/panic Old Moss 3"], ["Old Moss, rolled 6 and 6"], {"type": "panic_changed", "panic": 1}),
    "quite-the-pair": ([], ["", "Pip, a buck"], {"type": "joined", "partner": "Sorrel", "player": "1"}),
    "seer": ([], ["", "wire, snow, crow", "A crow sits on the wire in the snow"], {"type": "recorded", "move": "seer"}),
    "sense-of-space": (ATTENDING, ["water"], {"type": "chose", "picks": ["find", "sense-of-space"]}),
    "sense-of-others": (ATTENDING, ["snares"], {"type": "chose", "picks": ["who-knows", "sense-of-others"]}),
    "squirmy": ([], ["rolled 4 and 4"], {"type": "rolled", "total": 10}),
    "storyteller": (["/panic Old Moss 4"], ["rolled 6 and 6"], {"type": "panic_changed", "panic": 1}),
    "swift-runner": ([], ["rolled 1 and 1"], {"type": "rolled", "band": "weak"}),
    "swift-warning": ([], [""], {"type": "forward_taken", "rabbit": "Old Moss"}),
    "thumper": ([], ["rolled 4 and 5"], {"type": "rolled", "total": 10}),
    "tooth-and-claw": ([], ["rolled 3 and 3", "2", "bolt"], {"type": "scarred", "move": "bolt"}),
    "worrier": (["/panic Old Moss 3"], ["Old Moss"], {"type": "panic_changed", "rabbit": "Sorrel", "panic": 3}),
}


def test_there_are_fifty():
    assert [len(RULES.of_kind(kind)) for kind in ("basic", "special", "character")] == [6, 12, 32]
    assert set(CASES) == set(RULES.moves)


@pytest.mark.parametrize("slug", RULES.moves)
def test_move_is_reached_and_has_its_effect(start, slug):
    first, (arguments, *answers), wanted = CASES[slug]
    own = slug if RULES.moves[slug].kind == "character" else "gilded-cage"
    s = start(b("cocky" if slug == "greyfur" else "greyfur"), a(own), *first)
    command = "aid" if slug == "help" else slug
    lines = [f"/{command} Sorrel, {arguments}", *answers]
    events = [event for line in lines for event in s.say(line).events]
    assert any(wanted.items() <= event.items() for event in events)


@pytest.mark.parametrize("slug", RULES.moves)
def test_every_move_is_explained_without_rolling(start, slug):
    reply = start(a()).say(f"How does {RULES.moves[slug].name} work?")
    assert reply.text.startswith(RULES.moves[slug].name)
    assert reply.events == []

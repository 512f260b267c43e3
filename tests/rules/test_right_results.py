"""Moves whose result hangs on who is meant, where, or what was written."""

import pytest

from tests.playing import a, b, of_type, rolls


@pytest.mark.parametrize(("answer", "partner", "player"), [("yes", "Sorrel", "1"), ("no", None, "2")])
def test_a_table_is_asked_who_is_the_pair(start, answer, partner, player):
    s = start(a("quite-the-pair"))
    assert "Is Birch the second of Sorrel's pair" in s.say("/new Birch buck move=seer").text
    (joined,) = of_type(s.say(answer), "joined")
    assert (joined["partner"], joined["player"]) == (partner, player)


@pytest.mark.parametrize("mode", ["solo", "table"])
@pytest.mark.parametrize(
    ("lines", "bonus"),
    [
        (["/engineer the bank", "/dig the bank"], 1),
        (["/engineer the bank", "/dig"], 1),
        (["/engineer the bank", "/dig the orchard"], 0),
        (["/engineer the bank", "/place the quarry", "/dig"], 0),
        (["/place the lawn", "/engineer the bank", "/place the quarry", "/dig the bank"], 0),
        (["/place the lawn", "/engineer the bank", "/place the quarry", "/place the lawn", "/dig the bank"], 1),
        (["/place the lawn", "/engineer", "/place the quarry", "/dig"], 0),
        (["/place the lawn", "/engineer the orchard", "/place the orchard", "/dig"], 1),
    ],
)
def test_an_engineers_forward_stays_at_the_site(start, mode, lines, bonus):
    *before, dig = lines
    s = start(a("engineer"), *before, mode=mode)
    assert rolls(s.say(f"{dig}, rolled 5 and 5")) == [("dig", 11 + bonus, "strong")]


def test_a_routed_foe_leaves_a_tables_scene(start):
    s = start(a("tooth-and-claw"), "/threat fox close", "/tooth-and-claw rolled 6 and 6")
    assert [gone["name"] for gone in of_type(s.say("the foe flees"), "threat_gone")] == ["fox"]


@pytest.mark.parametrize(
    ("bested", "met", "fearless"),
    [("foxes", "vixen", True), ("vixens", "fox", True), ("stoats", "weasel", True), ("foxes", "stoat", False)],
)
def test_not_scared_of_you_knows_a_threats_other_names(start, bested, met, fearless):
    s = start(a("not-scared-of-you"), f"/not-scared-of-you {bested}", f"/threat {met} near")
    assert ("without dice" in s.say("/resist-panic").text) == fearless


def raft(start, outcome):
    return start(a(), b(), "/panic Sorrel 2", f"/innovate Sorrel, float, rolled 6 and 6, name=Raft weak={outcome}")


@pytest.mark.parametrize(
    ("outcome", "panic", "forward"),
    [
        ("you lose it but take +1 Panic", [3, 0], []),
        ("you lose 1 Panic", [1, 0], []),
        ("you lose your footing and take two Panic", [4, 0], []),
        ("Panic +1 and -1 forward", [3, 0], [-1]),
        ("take +1 forward", [2, 0], [1]),
        ("everyone takes 1 Panic", [3, 1], []),
        ("the others take a Panic", [2, 1], []),
        ("you drift but do not take 1 Panic", [2, 0], []),
        ("you panic a little and float forward", [2, 0], []),
    ],
)
def test_a_written_outcome_is_applied(start, outcome, panic, forward):
    s = raft(start, outcome)
    reply = s.say("/raft Sorrel, rolled 4 and 4")
    assert [taken["forward"]["amount"] for taken in of_type(reply, "forward_taken")] == forward
    assert (s.panic("Sorrel", "Old Moss"), reply.waiting) == (panic, False)


@pytest.mark.parametrize(
    ("outcome", "panic"), [("take 1 Panic or -1 forward", [3, 0]), ("a friend takes 1 Panic", [2, 1])]
)
def test_a_doubtful_outcome_is_asked_about(start, outcome, panic):
    s = raft(start, outcome)
    assert "what applies?" in s.say("/raft Sorrel, rolled 4 and 4").text
    s.say("1")
    assert s.panic("Sorrel", "Old Moss") == panic


def test_the_first_use_applies_its_outcome_too(start):
    s = start(a(), "/innovate float, rolled 4 and 4, name=Raft weak=you sink a little and take +1 Panic")
    assert s.panic("Sorrel") == [1]


@pytest.mark.parametrize("seed", range(8))
def test_an_overflow_leaves_a_bolts_result_alone(start, seed):
    s = start(a(), "/panic 5", "/threat buzzard close", "/bolt rolled 3 and 3", mode="solo", seed=seed)
    reply = s.say("too close")
    assert of_type(reply, "panic_played_out")
    assert [moved["distance"] for moved in of_type(reply, "threat_moved")] == ["far"]


def test_hold_asks_for_the_sense_after_listing_the_questions(start):
    s = start(a(), "/pay-attention rolled 6 and 6", "/hold")
    assert "Through which sense?" in s.say("/hold 1").text
    assert of_type(s.say("smell"), "chose")


@pytest.mark.parametrize("mode", ["solo", "table"])
@pytest.mark.parametrize(
    "line", ["/best-friend Sorrel, Fern", "Fern is Sorrel's mate", "/npc Fern", "Sorrel is Fern's kit"]
)
def test_time_asks_before_taking_anyone_who_matters(start, mode, line):
    s = start(a(), "Hazel and Clover had a litter: Fern and Burr", "Hazel died", "Clover died", line, mode=mode)
    asking = s.say("/time-goes-by rolled 3 and 3")
    assert "Fern" in asking.text
    assert not of_type(asking, "died")
    spared = s.say("nobody" if mode == "solo" else "leave it to chance")
    assert [died["rabbit"] for died in of_type(spared, "died")] == ["Burr"]
    assert "the rest are spared" in spared.text


def test_time_takes_those_named_and_asks_nothing_more(start):
    s = start(a(), "/npc Fern", "/npc Burr")
    assert [died["rabbit"] for died in of_type(s.say("/time-goes-by Burr, rolled 1 and 1"), "died")] == ["Burr"]

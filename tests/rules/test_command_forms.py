"""The ways in which people write a move's command."""

import pytest

from tests.playing import a, b, c, of_type, rolls


@pytest.mark.parametrize("arguments", ["Sorrel 8", "Sorrel, 8", "sorrel 4 4", "Sorrel, rolled 10 total"])
def test_dice_in_a_command_are_never_ignored(start, arguments):
    assert rolls(start(a(), b()).say(f"/bolt {arguments}")) == [("bolt", 10, "strong")]


def test_an_impossible_bare_number_is_queried(start):
    reply = start(a()).say("/bolt 13")
    assert (reply.events, reply.waiting) == ([], True)


@pytest.mark.parametrize(
    "arguments",
    ["Sorrel, Wick, 5 against 2, 2", "Sorrel 5 Wick 2, 2", "Sorrel vs Wick 5 and 2, 2", "Sorrel, Wick, 2 2"],
)
def test_compete_in_one_line(start, arguments):
    s = start(a(), b(), c(), f"/compete {arguments}")
    assert s.panic("Sorrel", "Old Moss", "Wick") == [2, 0, 2]


def test_aid_can_hinder(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 4 and 4")
    assert rolls(s.say("/aid Old Moss, Sorrel, hinder, rolled 5 and 5"))[-1] == ("bolt", 9, "weak")


def test_calming_defaults_to_steady(start):
    assert rolls(start(a(), b()).say("/aid Old Moss, Sorrel, panic, rolled 4 and 4")) == [("help", 10, "strong")]


def test_a_rabbit_may_be_named_after_a_stat(start):
    s = start(a(), "/new Swift buck move=seer")
    assert rolls(s.say("/aid Sorrel, Swift, swift, rolled 4 and 4")) == [("help", 10, "strong")]


@pytest.mark.parametrize("who", ["all", "everyone", "all three"])
def test_a_move_for_everyone(start, who):
    assert len(rolls(start(a(), b(), c()).say(f"/resist-panic {who}"))) == 3


@pytest.mark.parametrize("command", ["advance", "scar", "bequeath", "retire"])
def test_an_unknown_name_does_not_fall_on_the_speaker(start, command):
    reply = start(a()).say(f"/{command} Pip, seer")
    assert (reply.events, reply.waiting) == ([], False)
    assert "Pip" in reply.text


def test_a_character_move_needs_no_name(start):
    assert of_type(start(a(), b("storyteller")).say("/storyteller rolled 5 and 5"), "rolled")[0]["rabbit"] == "Old Moss"


@pytest.mark.parametrize(
    "arguments", ["rolled 2 and 5, 5 deaths", "2 births, 5 deaths", "births=2 deaths=5", "rolled 5 and 2, births=2"]
)
def test_time_goes_by_in_one_line(start, arguments):
    (passed,) = of_type(start(a()).say(f"/time-goes-by {arguments}"), "time_passed")
    assert (sorted(passed["dice"]), passed["births"]) == ([2, 5], 2)


def test_an_innovation_in_one_line(start):
    s = start(a())
    assert not s.say("/innovate count to 3 and 4, name=Tally stat=Swift, rolled 4 and 4").waiting
    assert "count to 3 and 4" in s.say("/help tally").text
    assert rolls(s.say("/tally rolled 4 and 4")) == [("tally", 10, "strong")]


@pytest.mark.parametrize("arguments", ["Sorrel 2", "Sorrel, 2", "2 Sorrel", "Sorrel to two"])
def test_setting_panic(start, arguments):
    assert start(a(), b(), f"/panic {arguments}").panic("Sorrel") == [2]


@pytest.mark.parametrize("name", ["little hazel", "Hazel the Bold", "Big Buck", "Zoë O'Hare"])
def test_a_whole_name_is_kept(start, name):
    (joined,) = of_type(start().say(f"/new {name} doe strong=+1 swift=+2 steady=0 shrewd=-1 move=seer"), "joined")
    assert joined["rabbit"].lower() == name.lower()


def test_senses_go_by_any_of_their_names(start):
    s = start(b("dull-and-keen", "dull=eyes keen=nose"))
    assert rolls(s.say("/pay-attention smell, rolled 3 and 3")) == [("pay-attention", 7, "strong")]
    assert start().say(a("dull-and-keen", "dull=luck keen=smell")).events == []

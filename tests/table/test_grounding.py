"""What is heard to happen at a table is read against its clause, and against what has just been rolled."""

import pytest

from tests.playing import effects, flat, of_type

PLACES = "Places: the old mill, the dew pond"


@pytest.mark.parametrize(
    "line",
    [
        "A path winds down to the old mill.",
        "You pass the dew pond on the way.",
        "Burdock wants you back by dusk.",
        "Inside it's dark, and smells of flour.",
        "There's an owl skull on the gatepost.",
        "Maya: Wick is so dead.",
        "Burdock takes a Panic.",
        "No need to roll, Sorrel, you just hide.",
        "When you Bolt, you roll plus Swift.",
    ],
)
def test_what_only_sounds_like_a_happening_changes_nothing(seated, line):
    assert effects(seated(PLACES).say(line)) == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("It's midnight in the old mill.", {"time night", "go the old mill"}),
        ("The fox leaves the hedge and comes toward you.", {"threat fox close"}),
        ("the fox's a yard off", {"threat fox close"}),
        ("fox grabs wick, sorrel take a panic", {"threat fox upon", "held Wick", "panic Sorrel +1"}),
        ("All of you take a Panic, apart from Wick.", {"panic Sorrel +1", "panic Teasel +1"}),
        ("Teasel, your Panic drops to zero.", {"panic Teasel -2"}),
    ],
)
def test_each_clause_goes_to_its_own(seated, line, expected):
    assert set(effects(seated(PLACES).say(line))) - {"threat fox gone"} == expected


def test_you_is_whoever_is_spoken_to_and_not_whoever_acted_last(seated):
    s = seated("/dig Sorrel, rolled 6 and 6", "Over by the wall, Wick, the fox is still on you. She pins you.")
    assert [s.sheet(name)["held"] for name in ("Sorrel", "Wick")] == [False, True]


def test_a_call_leaves_another_rabbit_its_own_move(seated):
    rolls = of_type(seated().say("Sorrel sneaks left, and Wick, give me a Steady."), "rolled")
    assert [(one["rabbit"], one["move"]) for one in rolls] == [("Sorrel", "sneak"), ("Wick", "resist-panic")]


def test_the_scene_goes_with_most_and_the_threat_stays_with_the_rest(seated):
    s = seated(PLACES)
    reply = s.say("Sorrel and Teasel, you squeeze into the old mill.")
    assert effects(reply) == ["go the old mill"] and "Wick is cut off" in flat(reply)
    assert "Wick is back" in flat(s.say("You all regroup."))


def test_one_rabbit_who_goes_alone_takes_nobody(seated):
    reply = seated(PLACES).say("Wick goes off alone to the dew pond.")
    assert effects(reply) == [] and "Wick is cut off" in flat(reply)


@pytest.mark.parametrize("line", ["You tear across the grass, Sorrel.", "Sorrel runs like the wind.", "Maya: I run!"])
def test_telling_how_a_roll_went_is_no_new_roll(seated, line):
    assert not of_type(seated("/bolt Sorrel, rolled 6 and 6").say(line), "rolled")


@pytest.mark.parametrize("lines", [["Maya: I keep running."], ["The fox is right behind you.", "Maya: I run!"]])
def test_the_same_move_is_made_again_once_the_story_moves_on(seated, lines):
    assert of_type(seated("/bolt Sorrel, rolled 6 and 6").say(*lines), "rolled")


def test_a_go_at_the_fox_helps_and_frees_nobody(seated):
    s = seated("The fox pins Sorrel")
    assert of_type(s.say("Ines: I kick the fox so it drops her."), "rolled")[0]["move"] == "help"
    assert s.sheet("Sorrel")["held"]


def test_following_is_the_same_move(seated):
    assert effects(seated("/sneak Sorrel, rolled 6 and 6").say("Owen: I follow her."))[0].startswith("roll Wick sneak")


def test_a_known_name_that_is_pointed_out_comes_on(seated):
    s = seated("Needle is a stoat with no tail.", "Hob is a hermit rabbit who hates visitors.")
    assert effects(s.say("Something moves, a long way off. It's Needle.")) == ["threat stoat far"]
    assert s.say("There's somebody under that log: a thin grey buck. This is Hob.").text == "Hob is here."


def test_a_plea_to_her_is_not_to_whoever_it_is_about(seated):
    s = seated("/threat fox gone", "Yarrow is an old doe who wants peace.", "Yarrow limps up to you.")
    assert "Yarrow wants" in flat(s.say("Maya: I beg her to let Burdock come with us, rolled 4 and 4"))


def test_forward_that_a_move_has_given_is_not_given_twice(seated):
    assert "already" in seated("/greyfur Teasel, keep low").say("Wick, take +1 forward for the advice.").text


@pytest.mark.parametrize(
    ("line", "rolls"),
    [
        ("Maya says she runs for it.", ["Sorrel bolt"]),
        ("We run.", ["Sorrel bolt", "Wick bolt", "Teasel bolt"]),
        ("Owen, Bolt. Maya, same. Ines, Sneak.", ["Wick bolt", "Sorrel bolt", "Teasel sneak"]),
        ("Maya: I hide. Owen: I go for its throat.", ["Sorrel sneak", "Wick tooth-and-claw"]),
    ],
)
def test_each_move_is_its_own_rabbits(seated, line, rolls):
    assert [f"{one['rabbit']} {one['move']}" for one in of_type(seated().say(line), "rolled")] == rolls


def test_a_near_miss_holds_nobody(seated):
    assert not seated("Her jaws snap shut an inch from your tail, Wick.").sheet("Wick")["held"]


def test_a_roll_that_is_talked_past_is_dropped_at_the_next_journey(seated):
    s = seated(PLACES, "/dice table", "Wick, roll Steady.")
    assert s.say("You all reach the dew pond.").waiting
    assert not s.say("Night falls.", "You all reach the old mill.").waiting


def test_and_then_i_is_the_same_speaker(seated):
    assert effects(seated("/dig Wick, rolled 6 and 6").say("And then I run."))[0].startswith("roll Wick bolt")


def test_help_for_a_caught_rabbit_waits_for_the_struggle(seated):
    s = seated("/bolt Wick, rolled 1 and 1", "The fox pins Wick")
    s.say("Maya: I help Wick by biting its tail, rolled 6 and 6")
    assert "+1 Help" in flat(s.say("/struggle Wick, rolled 3 and 3"))


def test_help_for_him_is_for_whoever_waits_to_roll(seated):
    s = seated("/dig Teasel, rolled 6 and 6", "/dice table", "/speak-plainly Wick, Burdock")
    assert "+1 to Wick's roll" in flat(s.say("Maya: I back him up.", "Maya got five and six"))


def test_a_gm_who_frees_a_rabbit_ends_its_struggle_unscarred(seated):
    s = seated("The fox pins Wick", "/struggle Wick, rolled 3 and 4")
    reply = s.say("You rip free, and leave her a mouthful of fur.")
    assert "freed Wick" in effects(reply) and not reply.waiting


def test_a_dog_that_is_called_in_is_gone_and_its_owner_no_threat(seated):
    s = seated("/threat dog close")
    assert effects(s.say("A man whistles, and the dog trots back into the shed.")) == ["threat dog gone"]

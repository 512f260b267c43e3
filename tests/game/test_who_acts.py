"""Whose line it is, at a table."""

import pytest

from tests.playing import effects, flat, of_type

CAST = (
    "/new Sorrel doe strong=+1 swift=+2 steady=0 shrewd=-1 move=gilded-cage player=Maya",
    "/new Wick buck strong=+2 swift=+1 steady=0 shrewd=-1 move=tooth-and-claw player=Owen",
    "/new Teasel doe strong=-1 swift=0 steady=+2 shrewd=+1 move=greyfur player=Ines",
    "/as Sorrel",
)


@pytest.fixture
def table(start):
    return lambda *lines: start(*CAST, "/place the orchard", *lines)


def rolled(reply):
    return [f"{event['rabbit']} {event['move']}" for event in of_type(reply, "rolled")]


@pytest.mark.parametrize(
    ("before", "line", "rolls"),
    [
        ([], "Owen, give me a Sneak.", ["Wick sneak"]),
        ([], "I'll need a Bolt from you, Ines", ["Teasel bolt"]),
        ([], "Owen, Ines, I want a Resist Panic from both of you", ["Wick resist-panic", "Teasel resist-panic"]),
        (["Teasel, the hen house door is right in front of you."], "Give me a Sneak", ["Teasel sneak"]),
        (["The old buck glares at you, Wick."], "I run for the gate", ["Wick bolt"]),
        (["The owl grabs Teasel"], "I wrench myself out of its claws", ["Teasel struggle"]),
        (["/bolt Wick, rolled 6 and 6"], "Teasel, you as well", ["Teasel bolt"]),
        (["/bolt Wick, rolled 6 and 6"], "and the rest of you", ["Sorrel bolt", "Teasel bolt"]),
        (["/bolt Wick, rolled 6 and 6"], "I'd like some tea as well", []),
        ([], "Owen: I dig under the fence. Ines: I hide in the nettles.", ["Wick dig", "Teasel sneak"]),
        ([], "Little Wick Longears crept along the ditch so as not to be seen.", ["Wick sneak"]),
        (["/npc Brown Rabbit"], "Wick Rabbit ran for his life.", ["Wick bolt"]),
        ([], "Let me have a Sneak from Wick and Teasel", ["Wick sneak", "Teasel sneak"]),
        (["/threat fox near"], "I use Tooth And Claw", ["Wick tooth-and-claw"]),
        ([], "I dig my heels in and glare at the door", []),
        ([], "Wick Bolts", ["Wick bolt"]),
    ],
)
def test_the_roll_goes_to_the_right_rabbit(table, before, line, rolls):
    assert rolled(table(*before).say(line)) == rolls


def test_untagged_speech_belongs_to_whoever_was_just_told_of(table):
    line = 'Teasel turns to Burdock. "You must let us through, or the kits will starve."'
    assert rolled(table("/npc Burdock").say(line)) == ["Teasel speak-plainly"]


def test_a_move_is_never_taken_for_a_new_rabbit(table):
    assert not of_type(table().say("Both bucks, Pay Attention please."), "rabbit_added")


@pytest.mark.parametrize("line", ["sorry, make that 2", "no, two Panic, not one"])
def test_an_amount_of_panic_is_corrected(table, line):
    s = table("Wick takes 1 Panic", line)
    assert s.panic("Wick") == [2]


def test_a_threats_distance_is_corrected(table):
    s = table("A fox comes out of the hedge, right behind you", "no sorry, not close, it's a far way off")
    assert [(one["distance"], one["step"]) for one in s.say("/look").answer["threats"]] == [("far", 1)]


def test_a_threat_that_is_told_of_twice_moves_once(table):
    reply = table("/threat stoat close").say("The stoat gives ground and slinks off. It is far away now, watching.")
    assert len([one for one in effects(reply) if one.startswith("threat")]) == 1


def test_denied_dice_are_left_out(table):
    reply = table("/bolt Wick, rolled 2 and 1").say("oh my mistake that was a six and a four not a two and a one")
    assert effects(reply)[-1] == "roll Wick bolt 11"


def test_a_hesitation_is_no_part_of_a_place(table):
    assert flat(table().say("you all come down to the er the old mill")) == "The old mill."


@pytest.mark.parametrize(
    "line", ["sorry, the second die was a 5", "my mistake, that 1 is really a 5", "oops, it was a 5, not a 1"]
)
def test_one_die_is_corrected(table, line):
    assert effects(table("/bolt Wick, rolled 2 and 1").say(line))[-1] == "roll Wick bolt 8"


def test_a_die_that_is_not_told_apart_is_asked_about(table):
    reply = table("/bolt Wick, rolled 2 and 1").say("sorry, one of the dice was a 5")
    assert "Which die?" in reply.text and not reply.events


@pytest.mark.parametrize(
    "line", ["6 before my bonus", "a two and and a four", "a 2 and a 3, no hang on, it's a 4. 2 and 4", "2d6 came to 6"]
)
def test_dice_may_be_stumbled_over(table, line):
    assert effects(table("/dice table", "/bolt Wick").say(line))[0] == "roll Wick bolt 7"


def test_a_new_place_keeps_its_hour(table):
    assert effects(table().say("You all reach the old quarry at dawn.")) == ["time dawn", "go the old quarry"]


def test_another_players_rabbit_acts_in_the_third_person(start):
    s = start(*CAST, "/place the sunken lane", mode="solo")
    s.say("Wick picks up a flint")
    assert "Wick is carrying a flint" in flat(s.say("/look"))
    s.say("/bolt Sorrel, rolled 6 and 6")
    assert rolled(s.say("Teasel does likewise")) == ["Teasel bolt"]


def test_each_is_each_of_those_named(table):
    s = table("Wick and Teasel, take 1 Panic each.")
    assert s.panic("Sorrel", "Wick", "Teasel") == [0, 1, 1]


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("a nine, without my bonus", 10),
        ("that comes to 7 on the dice", 8),
        ("the dice make eight, Swift adds one, nine", 9),
    ],
)
def test_a_sum_is_told_from_a_total(table, line, total):
    assert effects(table("/dice table", "/bolt Wick").say(line))[0] == f"roll Wick bolt {total}"


def test_dice_that_are_restated_correct_the_last_roll(table):
    reply = table("/bolt Wick, rolled 2 and 1").say("hold on, that one is a four. 2 and 4")
    assert effects(reply)[-1] == "roll Wick bolt 7"


def test_a_misspelt_place_is_no_new_one(table):
    assert effects(table().say("you all reach the high donw")) == ["go the high down"]


def test_a_place_that_is_taken_back_is_not_visited(table):
    assert effects(table().say("you all come out at the dew pond, no sorry, the yew wood")) == ["go the yew wood"]

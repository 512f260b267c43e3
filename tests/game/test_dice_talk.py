"""Dice as people type and say them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_assistant.narration.dice import take_dice
from tests.playing import a, b, c, of_type, rolls


def totals(reply):
    return {event["rabbit"]: event["total"] for event in of_type(reply, "rolled")}


@pytest.mark.parametrize(
    "dice",
    [
        "Three and five.",
        "I rolled an eight",
        "it's a five and a three",
        "Um, three, five.",
        "Ugh, 3 and 5",
        "a pair of fours",
        "two fours",
        "3 and 5, so 8",
        "3+5=8",
        "３ and ５",
        "8 on the dice",
        "3 and 5 plus 2",
        "rolled 8 + 2",
        "ten altogether",
        "that's ten with my swift",
        "my dice were 3 and 5",
        "Sorrel's got an 8",
        "8 for the Bolt",
    ],
)
def test_dice_that_were_asked_for(start, dice):
    assert rolls(start(a(), "/dice table", "/bolt").say(dice)) == [("bolt", 10, "strong")]


@pytest.mark.parametrize("line", ["There are 8 crows", "back in 5", "I have 3 kits", "give me one second", "that one"])
def test_other_numbers_leave_the_roll_waiting(start, line):
    reply = start(a(), "/dice table", "/bolt").say(line)
    assert (rolls(reply), reply.waiting) == ([], True)


@pytest.mark.parametrize(
    "dice",
    [
        "Sorrel got a seven, and Wick got nine.",
        "7 for Sorrel, 9 for Wick",
        "Wick: 4, 5; Sorrel: 3, 4",
        "sorel 3 4 wick 4 5",
        "3 and 4, 4 and 5",
        "Wick rolled 9 and I rolled 7",
    ],
)
def test_several_rabbits_dice(start, dice):
    s = start(a(), c(), "/as Sorrel", "/dice table", "/resist-panic Sorrel, Wick")
    assert totals(s.say(dice)) == {"Sorrel": 7, "Wick": 9}


PIECES = ["rolled", "and", "a", "total", "double", "six", "two", "sixes", "plus", "0", "3", "7", "12", "٣", "²", "run"]


@given(
    st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", "", ", ", "+", "-", ".", "=", "[", "]", ")"]))),
    st.booleans(),
)
def test_any_jumble_gives_possible_dice_or_a_reason(pieces, expected):
    for throw in take_dice("".join(word + gap for word, gap in pieces), expected=expected)[1]:
        faces = throw.dice.faces if throw.dice else ()
        assert bool(throw.problem) != bool(throw.dice)
        assert all(1 <= face <= 6 for face in faces) or (len(faces) == 1 and 2 <= faces[0] <= 12)


def test_my_dice_are_the_speakers(start):
    s = start(a(), b(), c(), "/as Wick", "/dice table", "/resist-panic Sorrel, Wick")
    assert totals(s.say("I rolled 8")) == {"Wick": 8}


@pytest.mark.parametrize(
    "dice", [" three and five", " [3, 5]", ", rolled 3 and 5 +2", ". 3+5=8", ", and my dice were 3 and 5"]
)
def test_dice_in_narration(start, dice):
    s = start(a(), "/dig rolled 6 and 6")
    assert rolls(s.say(f"I run for the hedge{dice}")) == [("bolt", 10, "strong")]


@pytest.mark.parametrize(
    "words", [" with 3 or 4 others", " past rows 3 and 4", " at 5:30", ", one, two, three, go!", " between 2 and 3"]
)
def test_numbers_in_narration_that_are_not_dice(start, words):
    reply = start(a(), "/dice table").say(f"I run for the hedge{words}")
    assert (rolls(reply), reply.waiting) == ([], True)

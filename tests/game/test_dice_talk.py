"""Dice as people type and say them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_assistant.narration.dice import take_dice
from tests.playing import a, b, c, flat, of_type, rolls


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


@pytest.mark.parametrize(
    ("line", "total", "shown"),
    [
        ("/bolt Sorrel -1, rolled 5 and 4", 10, "5+4 +2 Swift -1 as told = 10"),
        ("/bolt Sorrel, rolled 5 and 4 minus 2", 9, "5+4 +2 Swift -2 as told = 9"),
        ("Sorrel runs for the hedge, rolled 5 and 4 minus 2", 9, "-2 as told"),
        ("Sorrel runs for the hedge, rolled 8 - 1", 9, "8 +2 Swift -1 as told = 9"),
        ("Sorrel runs for the hedge, rolled 5 and 4 plus 1", 12, "+1 as told"),
        ("Sorrel runs for the hedge, rolled 3 and 4 plus 2", 9, "3+4 +2 Swift = 9"),
        ("Sorrel runs for the hedge, rolled 3 and 4 plus 2 for the slope", 11, "+2 Swift +2 as told"),
        ("Sorrel runs for the hedge, rolled 3 and 4, plus two Swift, minus one", 8, "+2 Swift -1 as told"),
    ],
)
def test_a_modifier_is_counted_once_and_shown(start, line, total, shown):
    reply = start(a()).say(line)
    assert totals(reply) == {"Sorrel": total} and shown in flat(reply)


def test_a_modifier_outlasts_waiting_and_correction(start):
    s = start(a(), "/dice table", "/bolt Sorrel -1")
    assert totals(s.say("5 and 5")) == {"Sorrel": 11}
    assert totals(s.say("the dice were 6 and 6")) == {"Sorrel": 13}
    assert totals(s.say("that was Dig")) == {"Sorrel": 12}


@pytest.mark.parametrize("dice", ["rolled 6 - 1", "rolled 7 and 2", "rolled 3, 4 and 5", "rolled 3 and 4 minus 40"])
def test_dice_that_cannot_be_used_are_asked_for_and_never_replaced(start, dice):
    s = start(a())
    reply = s.say(f"Sorrel runs for the hedge, {dice}")
    assert (rolls(reply), reply.waiting) == ([], True) and "Dice?" in reply.text
    assert totals(s.say("6 and 1")) == {"Sorrel": 9}


@pytest.mark.parametrize("number", ["3", "Six.", "Sorrel 4"])
def test_a_lone_number_that_could_be_one_die_is_queried(start, number):
    s = start(a(), "/dice table", "/bolt")
    reply = s.say(number)
    assert rolls(reply) == [] and "is one die" in flat(reply)
    assert totals(s.say("rolled 3")) == {"Sorrel": 5}


def test_dice_may_be_given_one_at_a_time(start):
    assert totals(start(a(), "/dice table", "/bolt", "3").say("four")) == {"Sorrel": 9}


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("rolled a for and a two", 8),
        ("to and five", 9),
        ("both fours", 10),
        ("2 and 2, sorry, 2 and 6", 10),
        ("1 and 4, no wait, 2 and 4", 8),
        ("5 and 5, actually 5 and 6", 13),
        ("1 and 5 plus my 2", 8),
        ("a five on the big one and a one on the small", 8),
    ],
)
def test_dice_as_they_are_dictated_and_restated(start, line, total):
    assert totals(start(a(), "/dice table", "/bolt").say(line)) == {"Sorrel": total}


def test_a_modifier_counts_wherever_it_is_told(start):
    assert totals(start(a()).say("I run for the gate. It is uphill, so -1. Rolled 4 and 5.")) == {"Sorrel": 10}


def test_one_throw_may_be_everybodys(start):
    s = start(a(), b(), "/dice table", "/bolt Sorrel", "/bolt Old Moss")
    assert totals(s.say("we both rolled 10")) == {"Sorrel": 12, "Old Moss": 10}


def test_a_waiting_roll_can_be_handed_back(start):
    assert [move for move, _, _ in rolls(start(a(), "/dice table", "/bolt").say("roll for me"))] == ["bolt"]


@pytest.mark.parametrize(("line", "total"), [("I forgot a +1", 12), ("the 9 already includes Swift", 9)])
def test_the_arithmetic_of_the_last_roll_can_be_corrected(start, line, total):
    assert totals(start(a(), "/bolt rolled 9").say(line)) == {"Sorrel": total}


@pytest.mark.parametrize("line", ["/relax rolled 3 and 4", "I curl up and have a nap, rolled 3 and 4"])
def test_dice_with_no_roll_are_not_dropped_unsaid(start, line):
    assert "no roll for those dice" in flat(start(a()).say(line))


@given(st.integers(1, 6), st.integers(1, 6), st.integers(-9, 9).filter(bool), st.sampled_from(["{} and {}", "{}+{}"]))
def test_any_throw_with_any_modifier_is_read_back(one, other, amount, form):
    said = f"I run, rolled {form.format(one, other)} {'plus' if amount > 0 else 'minus'} {abs(amount)}"
    rest, [throw] = take_dice(said)
    assert (rest, throw.dice.faces, [told.amount for told in throw.told]) == ("I run", (one, other), [amount])


def test_one_die_can_be_corrected(start):
    assert totals(start(a(), "/bolt rolled 2 and 5").say("Sorry, that die was a 6, not a 2")) == {"Sorrel": 13}


def test_a_family_tree_has_no_dice(start):
    assert "dice" not in start("Fern and Ash are mates", mode="family").say("and they've got two").text

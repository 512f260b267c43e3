"""Corrections in the ways that people word them, and remarks that correct nothing."""

import pytest

from tests.playing import a, b, c, of_type, rolls

RUN = "I run for the hedge, rolled 3 and 4"


@pytest.fixture
def table(start):
    return start(a(), b(), c(), "/as Sorrel")


def thrown(reply):
    return [(event["rabbit"], event["move"], event["dice"]) for event in of_type(reply, "rolled")]


def each_after_a_run(table, lines):
    for line in lines:
        table.say(RUN)
        reply = table.say(line)
        yield line, reply
        table.say(*["/undo"] * (1 + ("Corrected" in reply.text or "No roll," in reply.text)))


def test_another_move(table):
    lines = [
        "No, I was sneaking",
        "I meant to sneak",
        "that should've been a Sneak roll",
        "Not Bolt, Sneak",
        "Sneak, not Bolt",
        "That wasn't Bolt, it was Sneak",
        "no, Sneak",
        "change that to Sneak",
        "that was Sneak not Bolt",
        "No no, that’s  SNEAK.",
        "Sorrel's roll was Sneak",
        "sorry, that was snaek",
    ]
    for line, reply in each_after_a_run(table, lines):
        assert thrown(reply) == [("Sorrel", "sneak", [3, 4])], line


def test_another_rabbit(table):
    lines = [
        "that was Wick, not Sorrel",
        "it was Wick who ran",
        "Wick did that, not me",
        "no, it's Wick",
        "I meant Wick",
    ]
    for line, reply in each_after_a_run(table, lines):
        assert thrown(reply) == [("Wick", "bolt", [3, 4])], line


def test_other_dice(table):
    lines = [
        "Sorry, it was 4 and 5",
        "I meant 4 and 5",
        "actually four and five",
        "my dice were 4 and 5, not 3 and 4",
        "my dice weren't 3 and 4, they were 4 and 5",
        "change the dice to 4 and 5",
        "Sorrel's Bolt dice were 4 and 5",
        "no, I rolled a 4 and a 5",
    ]
    for line, reply in each_after_a_run(table, lines):
        assert thrown(reply) == [("Sorrel", "bolt", [4, 5])], line


def test_no_roll(table):
    lines = ["I didn't mean to roll", "that shouldn't have been a roll", "no roll needed", "I was just talking"]
    for line, reply in each_after_a_run(table, lines):
        assert ("No roll" in reply.text, reply.waiting) == (True, False), line


def test_remarks_correct_nothing(table):
    lines = ["It is Wick", "That's strong", "that was sneaky", "sorry, Wick", "no, wait", "There were 4 and 5 of them"]
    for line, reply in each_after_a_run(table, lines):
        assert (reply.events, reply.waiting) == ([], True), line


def test_a_remark_in_between_is_passed_over(table):
    assert thrown(table.say(RUN, "ouch", "no, that was Sneak")) == [("Sorrel", "sneak", [3, 4])]


def test_no_roll_can_itself_be_corrected(table):
    table.say("/dig rolled 6 and 6", RUN, "no roll")
    assert thrown(table.say("that was Sneak")) == [("Sorrel", "sneak", [3, 4])]


@pytest.mark.parametrize(
    "line", ["no, I meant the forward", "actually, I'll take 2 instead", "sorry, winded", "sorry, 2"]
)
def test_a_choice_can_be_changed(table, line):
    table.say(RUN, "3", line)
    assert (table.sheet()["panic"], table.sheet()["forward"]) == (0, -1)
    table.say("/undo")
    assert (table.sheet()["panic"], table.sheet()["forward"]) == (1, 0)


def test_a_number_that_picks_an_option_changes_no_dice(table):
    assert of_type(table.say(RUN, "actually 3"), "chose")[0]["picks"] == ["shaken"]


def test_a_correction_is_not_taken_for_the_scar(table):
    reply = table.say("/struggle rolled 3 and 3", "take the scar", "no, that was Sneak")
    assert (thrown(reply), table.sheet()["scars"]) == ([("Sorrel", "sneak", [3, 3])], [])


def test_physical_dice_follow_the_roll_to_another_rabbit(table):
    reply = table.say("/dice table", "I run for the hedge", "4 and 4", "no, that was Wick")
    assert thrown(reply) == [("Wick", "bolt", [4, 4])]


def test_corrected_dice_follow_the_roll_to_another_rabbit(table):
    assert thrown(table.say(RUN, "the dice were 6 and 6", "no, that was Wick")) == [("Wick", "bolt", [6, 6])]


def test_a_group_roll_is_corrected_by_rabbit(table):
    table.say("/dice table", "Sorrel and Wick run for the hedge", "Sorrel 6 and 6, Wick 5 and 5")
    reply = table.say("Sorrel's dice were 5 and 6 and Wick's were 6 and 4")
    assert thrown(reply) == [("Sorrel", "bolt", [5, 6]), ("Wick", "bolt", [6, 4])]
    assert thrown(table.say("Wick's was Dig")) == [("Wick", "dig", [6, 4])]


def test_earlier_dice_are_corrected_while_others_are_awaited(table):
    table.say("/dice table", "/resist-panic Sorrel, Wick", "Wick 3 and 3")
    reply = table.say("Wick's dice were 6 and 6")
    assert (rolls(reply), reply.waiting) == ([("resist-panic", 12, "strong")], True)

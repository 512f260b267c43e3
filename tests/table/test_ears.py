"""Four voices at a table: who speaks, calls for rolls, dice, and the GM's narration."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.playing import effects, flat, of_type


def rolled(reply):
    return [f"{event['rabbit']} {event['move']}" for event in of_type(reply, "rolled")]


def each_undone(session, lines):
    """The reply to each line, played from the same moment."""
    for line in lines:
        reply = session.say(line)
        yield reply
        session.say(*["/undo"] * bool(reply.events))


CALLS = {
    "Everybody except Owen, make a Swift test": ["Sorrel bolt", "Teasel bolt"],
    "Does, I need Resist Panic": ["Sorrel resist-panic", "Teasel resist-panic"],
    "Looks like a Dig to me, Ines": ["Teasel dig"],
    "Maya, roll Shrewd to stay hidden": ["Sorrel sneak"],
    "A Sneak roll from Wick and a Bolt roll from Teasel": ["Wick sneak", "Teasel bolt"],
    "Wick rolls Dig and the others roll Steady": ["Wick dig", "Sorrel resist-panic", "Teasel resist-panic"],
    "owen roll bolt no sorry sneak": ["Wick sneak"],
    "If it sees you, you would have to roll Bolt": [],
    "What do I roll for Sneak?": [],
    "Owen, roll me that apple": [],
}


def test_rolls_are_called_for_by_move_or_stat(seated):
    assert dict(zip(CALLS, map(rolled, each_undone(seated(), CALLS)), strict=True)) == CALLS


def test_a_call_may_carry_a_modifier_and_be_passed_on(seated):
    s = seated("/dice table", "Wick, roll Bolt at -2")
    assert effects(s.say("5 and 5")) == ["roll Wick bolt 9"]
    s.say("Same goes for you, Ines")
    assert effects(s.say("6 and 6")) == ["roll Teasel bolt 12"]


def test_calling_for_the_roll_just_made_makes_no_other(seated):
    s = seated("Wick runs for the wall")
    assert not rolled(s.say("Okay, roll Bolt"))
    assert rolled(s.say("Wick, roll Bolt again")) == ["Wick bolt"]


def test_i_is_the_speaker_then_the_addressed_then_the_as_rabbit(seated):
    s = seated("/as Sorrel")
    assert rolled(s.say("Let's go over to Owen.", "I dig a scrape, this is Ines")) == ["Teasel dig"]
    assert rolled(s.say("Let's go over to Owen.", "I dig a scrape")) == ["Wick dig"]
    assert rolled(s.say("I dig a scrape")) == ["Sorrel dig"]
    assert rolled(s.say("Ines, what do you do? I dig a scrape")) == ["Teasel dig"]


@pytest.mark.parametrize(("answer", "rabbits"), [("Owen", ["Wick"]), ("all of us", ["Sorrel", "Wick", "Teasel"])])
def test_a_word_says_who(seated, answer, rabbits):
    assert rolled(seated("I run for the wall").say(answer)) == [f"{rabbit} bolt" for rabbit in rabbits]


def test_players_are_named_in_plain_words_and_remembered(seated):
    s = seated()
    assert flat(s.say("Bea plays Wick and Teasel is played by Hugo")) == "Bea plays Wick. Hugo plays Teasel."
    s.reopen()
    assert rolled(s.say("Hugo: I dig a scrape")) == ["Teasel dig"]
    s.say("Rafa's rabbit is Dock, a big slow buck")
    assert "Dock, Bolt" in s.say("", "Rafa, roll Bolt").text


def test_a_stranger_is_asked_whom_they_play(seated):
    s = seated("/as Sorrel")
    assert "Who does Zofia play?" in s.say("Zofia: I dig a scrape").text
    assert rolled(s.say("Wick")) == ["Wick dig"]
    assert rolled(s.say("Zofia, roll Steady")) == ["Wick resist-panic"]


def test_help_waits_for_the_roll_that_it_helps(seated):
    s = seated("Wick gives Teasel a shove to help her, before she goes, rolled 5 and 5")
    assert effects(s.say("Teasel runs for the wall, rolled 4 and 5")) == ["roll Teasel bolt 10"]
    assert s.panic("Teasel") == [2]


DICE = {
    "foru and three": ["roll Sorrel bolt 9"],
    "Owen here, a to and a for": ["roll Wick bolt 7"],
    "9 for Owen, and Maya has a pair of fours": ["roll Wick bolt 10", "roll Sorrel bolt 10"],
    "Wick first, eleven with everything": ["roll Wick bolt 11"],
    "Maya: five plus my two, seven": ["roll Sorrel bolt 7"],
    "we've each got a nine": ["roll Sorrel bolt 11", "roll Wick bolt 10"],
}


def test_dice_come_back_in_any_order_and_wording(seated):
    s = seated("/dice table", "Sorrel and Wick, roll Bolt")
    assert dict(zip(DICE, map(effects, each_undone(s, DICE)), strict=True)) == DICE


NARRATION = {
    "She's right on your heels, Wick.": ["threat fox close"],
    "The fox drops back until she is a hundred yards off.": ["threat fox far"],
    "The light is failing, the fox trots away, and Ines, you can clear a Panic.": [
        *("time dusk", "threat fox gone", "panic Teasel -1")
    ],
    "Her teeth close on your shoulder, Sorrel. Owen, mark two Panic.": [
        *("threat fox upon", "held Sorrel", "panic Wick +2")
    ],
    "We pick up at the chalk pit, at dusk.": ["time dusk", "go the chalk pit"],
    "The fox breaks Burdock's neck. He's gone.": ["died Burdock"],
    "The fox kills Wick.": ["died Wick"],
    "If the fox grabs you, Wick, you would take 2 Panic.": [],
    "Our cat caught a mouse last night.": [],
}


def test_narration_moves_the_scene(seated):
    heard = ([one for one in effects(reply) if one[:5] != "chose"] for reply in each_undone(seated(), NARRATION))
    assert dict(zip(NARRATION, heard, strict=True)) == NARRATION


def test_whoever_is_told_that_they_are_free_does_not_struggle(seated):
    assert effects(seated("The fox pins Wick").say("Wick, you squirm out of her grip. You're free."))[0] == "freed Wick"


def test_time_takes_nobody_until_the_table_says(start):
    s = start("Hazel and Clover had a litter: Fern and Burr", "/new Sorrel, a doe move=squirmy")
    assert not of_type(s.say("/time-goes-by rolled 1 and 1"), "died")
    assert len(of_type(s.say("leave it to chance"), "died")) == 1


WORDS = "Wick Owen Maya's fox you roll Bolt Steady , . ? and but everyone panic takes 2 dead plays : \" rewind"


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9))
def test_any_jumble_is_answered_and_cut_without_loss(seated, sessions, words):
    game, line = (sessions[0] if sessions else seated()).game, " ".join(words)
    assert "".join(game.by_speaker(line)).replace(" ", "") == line.replace(" ", "")
    assert game.say(line) and game.glance.last_line[0].startswith("Last line: ")


def test_each_of_you_is_those_who_are_named(seated):
    assert rolled(seated().say("Maya and Ines, I want Sneak from each of you")) == ["Sorrel sneak", "Teasel sneak"]


def test_a_threat_that_only_says_where_does_not_come(seated):
    assert effects(seated().say("A stoat shoots out from behind the tractor, right beside you")) == [
        "threat stoat close"
    ]


def test_a_far_threat_that_comes_on_is_nearer(seated):
    reply = seated("/threat fox far").say("The fox starts trotting across the field towards you")
    assert effects(reply) == ["threat fox near"]


@pytest.mark.parametrize(
    ("line", "done"),
    [
        ("Wick is loose", ["freed Wick"]),
        ("Owen: I won't struggle. I squeal, so that it keeps hold of me", []),
        ("Owen, is that what you want? That's the end of him.", []),
    ],
)
def test_a_held_rabbit_neither_rolls_nor_dies_unasked(seated, line, done):
    reply = seated("The fox grabs Wick").say(line)
    assert [one for one in effects(reply) if not one.startswith("threat")] == done


def test_forward_and_real_dice_need_no_commands(seated):
    s = seated("We'll be rolling our own dice tonight", "Ines, you get plus two forward")
    assert s.say("Teasel, roll Bolt").waiting and effects(s.say("3 and 4")) == ["roll Teasel bolt 9"]


def test_a_part_of_a_place_is_the_place_and_a_wrong_place_is_mended(seated):
    s = seated("place: the tithe barn")
    assert effects(s.say("You all get in by the door of the tithe barn")) == ["go the tithe barn", "threat fox gone"]
    s.say("You reach the sunken lane", "No, you're in the tithe barn")
    assert s.game.engine.world.stage.place_name == "the tithe barn"


def test_a_stranger_who_is_named_is_not_the_threat(seated):
    reply = seated().say("On the wall there's a scarred buck sitting. His name is Flint and he wants you gone.")
    assert "Flint" in reply.text and "fox" not in reply.text

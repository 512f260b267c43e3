"""Schemes, shelter, parser habits and attempts on the errand."""

import pytest

from gm_assistant.content.library import library
from tests.playing import a, effects, flat, of_type


@pytest.fixture
def at(start):
    return lambda place, *lines: start(a(), "/place the high down", f"/place {place}, day", *lines, mode="solo")


@pytest.mark.parametrize(
    ("lines", "holds"),
    [
        (["climb the wall", "d"], "Down from the old wall"),
        (["enter the hollow", "look at the sky", "/look"], "in the shelter of the hollow"),
        (["enter the hollow", "out"], "You are out of the hollow"),
        (["take all"], "one mouth"),
        (["sw"], "Paths lead to"),
        (["take a couple of the flints", "inventory"], "a flint"),
        (["/threat fox far", "offer the fox a flint"], "Speak Plainly"),
        (["/threat fog near", "z"], "Fog: gone"),
        (["take a flint", "drag the flint to the orchard"], ", the orchard.|Not so fast"),
        (["explore"], "old wall"),
        (["plugh"], "rabbit|beetle"),
        (["look under the gate"], "Under the field gate"),
        (["look under the loose stone"], "Hazelnuts"),
        (["take a stick", "bury it", "examine the stick"], "where you put it"),
        (["jump over the puddles"], "far side of the puddles"),
        (["examine the zorb"], "no sign of any zorb"),
        (["/threat gut-gripe near", "examine the vole"], "dull-eyed"),
        (["go to the dew pond"], "lies through|by way of"),
    ],
)
def test_habits_and_things_are_answered(at, lines, holds):
    told = flat(at("the sunken lane", *lines[:-1]).say(lines[-1]))
    assert any(one in told for one in holds.split("|"))


@pytest.mark.parametrize("line", ["examine the other half", "eat nothing", "examine the night watch"])
def test_no_thing_is_made_of_a_word_that_is_none(at, line):
    s = at("the sunken lane")
    before = s.say("/look").answer["things"]
    s.say(line)
    assert s.say("/look").answer["things"] == before


def test_a_question_about_a_way_is_no_journey(at):
    assert effects(at("the sunken lane").say("Shall we go to the orchard?")) == []


def test_a_reminder_of_a_threat_comes_once_and_last(at):
    s = at("the sunken lane", "/threat fox close")
    told = max((flat(s.say("examine the wall and examine the gate")) for _ in range(2)), key=len)
    assert told.lower().count("fox") == 1
    assert told.endswith("Run, hide, dig or talk?")


def test_a_flier_can_be_waited_out_under_cover(at):
    assert "Buzzard: gone" in flat(at("the sunken lane", "enter the hollow", "/threat buzzard near").say("z"))


@pytest.mark.parametrize(
    ("threat", "line", "holds"),
    [
        ("fox near", "I lure it into the bees", "Fox: far"),
        ("fog near", "I lure it into the bees", "cannot be fooled"),
        ("gut-gripe close", "I leave the bad food alone", "gripe: near"),
    ],
)
def test_a_scheme_earns_something_or_says_why_not(at, threat, line, holds):
    assert holds in flat(at("the sunken lane", f"/threat {threat}").say(line))


def test_a_trick_as_old_as_rabbits_is_no_new_move(at):
    assert "forward to Sneak" in flat(at("the far field").say("I wind some fleece about me so I smell like a ewe"))


def test_no_more_than_two_tricks_are_held(at):
    s = at("the far field", "I roll in the dung", "climb the molehills")
    assert not of_type(s.say("I plan an escape route"), "forward_taken")


def test_every_scheme_has_an_answer_and_every_want_a_task():
    content = library()
    assert all(saying.lines for saying in content.sayings["schemes"].values() if saying.means)
    wants = [*content.wants, *(want for setting in content.settings.values() for want in setting.wants)]
    assert all(want.task and want.rest and want.by for want in wants)
    assert {want.aim for want in wants} <= {saying.means for saying in content.sayings["errands"].values()}


def test_work_at_what_was_come_for_is_the_fitting_roll(start):
    s = next(s for seed in range(80) if "hutch rabbit" in flat((s := start(a(), mode="solo", seed=seed)).say("/look")))
    s.say("/place the hay barn")
    assert "Sneak" in flat(s.say("gnaw the peg"))


def test_a_bargain_about_a_threat_is_not_made_with_it(at):
    s = at("the sunken lane", "/threat fox near")
    assert "Fox: gone" not in flat(s.say("/speak-plainly I ask the crows to scold the fox, rolled 6 6"))

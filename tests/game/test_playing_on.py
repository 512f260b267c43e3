"""A solo player who says what they are about is not stopped to be asked."""

import pytest

from tests.playing import a, effects, flat, of_type, rolls


@pytest.fixture
def lane(start):
    return start(a(), "/scene the sunken lane, dusk", mode="solo")


def test_sneaks_picks_are_made_for_one_who_goes_on(lane):
    reply = lane.say("/sneak rolled 6 and 6", "I dig a scrape, rolled 6 and 6")
    assert effects(reply)[:2] == ["chose cover silent downwind", "roll Sorrel dig 13"]


def test_a_cost_is_never_chosen_for_them(lane):
    reply = lane.say("/bolt rolled 3 and 3", "I eat some cow parsley")
    assert not of_type(reply, "chose") and reply.waiting


def test_a_reminder_does_not_follow_every_line(lane):
    lane.say("/bolt rolled 3 and 3")
    replies = [lane.say(line) for line in ("I think of home", "I feel cold", "I yawn", "I shake myself")]
    assert ["Still waiting" in reply.text for reply in replies] == [True, False, False, False]


@pytest.mark.parametrize(
    ("line", "question"), [("I sniff about for predators", "danger"), ("I search for a bolt hole", "flee")]
)
def test_a_search_has_put_its_question(lane, line, question):
    reply = lane.say(line)
    assert of_type(reply, "chose")[0]["picks"][0] == question and "Ask a question" not in flat(reply)


def test_nothing_is_struggled_with_unless_it_has_hold(lane):
    assert not rolls(lane.say("I wriggle out from under the leaves, yawning"))
    assert rolls(lane.say("I kick free of the wire"))[0][0] == "struggle"


def test_setting_off_needs_no_place_named(lane):
    assert of_type(lane.say("After a while we set out again."), "arrived")


def test_a_question_about_the_chief_is_not_left_to_chance(lane):
    replies = [lane.say(f"Is the chief a {sex}?") for sex in ("doe", "buck")]
    assert sorted(flat(reply)[:2] for reply in replies) == ["No", "Ye"]
    assert not any(of_type(reply, "oracle_answered") for reply in replies)


def test_a_fight_needs_a_foe(start):
    s = start(a("tooth-and-claw"), "/scene the sunken lane, dusk", mode="solo")
    assert not rolls(s.say("I attack the woodlouse"))
    assert rolls(s.say("/threat stoat close", "I attack it"))[0][0] == "tooth-and-claw"


def test_one_week_costs_no_lives(start):
    reply = start(a(), mode="solo").say("/place home", "Another week slips by")
    assert of_type(reply, "told") and "Time Goes By" not in reply.text


def test_a_journey_is_mended_without_an_apology(start):
    s = start(a(), "/place home", "go to the far field", "make it the high down", mode="solo", seed=3)
    assert s.game.engine.world.stage.place_name == "the high down"

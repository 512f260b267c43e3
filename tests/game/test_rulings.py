"""Deeds that have no written answer."""

import pytest

from tests.playing import a, effects, flat, of_type, stage


@pytest.fixture
def lane(start):
    return start(a(), "/place the high down", "/place the sunken lane, day", "/npc Tansy", mode="solo")


def test_a_deed_is_told_in_its_own_words_and_its_purpose_comes_true(lane):
    for line, holds in [
        (
            "I wedge a flint against the gate so it can't swing",
            "You wedge a flint against the gate.|Now it can't swing.",
        ),
        ("I plaster mud on my ears against the flies", "It should turn the worst of the flies."),
        ("plug rut with turf", "You plug the rut with the turf."),
        ("I use a bone to prise the hinge off", "You prise the hinge off with a bone."),
        ("Tansy and I heap leaves by the gate for bedding", "You and Tansy heap leaves|soft lying"),
        ("I ease a splinter out of Tansy's foot", "Tansy"),
        ("I poke a straw down the crack to see how deep it is", "length of a rabbit"),
        ("I drag the barn into the hedge", "only your feet move"),
        ("I boil some nettles for supper", "Fire is something"),
        ("I pack snow round the gate", "no sign of any snow"),
    ]:
        reply = lane.say(line)
        assert all(one in flat(reply) for one in holds.split("|")), line
        assert not effects(reply) + of_type(reply, "forward_taken"), line


def test_what_is_fetched_or_made_is_carried_and_what_is_placed_stays(lane):
    assert "moss" in lane.say("I peel some moss off the wall for later", "inventory").text
    assert "cord" in lane.say("I twist some grass into a cord", "inventory").text
    assert "nothing" in lane.say("I hang it on the hedge", "inventory").text
    assert "on the hedge, where you put it" in flat(lane.say("examine the cord"))


def test_a_deed_against_a_hunter_earns_something_if_there_is_time(lane):
    assert "forward to Sneak or Bolt" in flat(lane.say("/threat fox near", "I kick grit in its face"))
    assert "too close" in flat(lane.say("/threat fox close", "I weave some grass into a hat"))


def test_an_errand_that_is_done_before_it_is_asked_for_counts(start, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The Badger's Due")
    s = start(a(), mode="solo", seed=4)
    s.say("look at the claw marks", "look at the old fall", "/place the high down", "ask the hare for advice")
    s.say("ask the hare what the badger eats", "/place the chalk pit")
    assert "The comb lies" not in flat(s.say("I scratch a cross on the ledge"))
    assert "The comb lies" in flat(s.say("I lever the nest loose with a stick, rolled 6 and 6"))
    assert "honeycomb" in s.say("I grab a bit of honeycomb", "inventory").text
    assert "go the old sett" in effects(s.say("we go to where the badger lives"))
    s.say("ask the badger to take something else, rolled 6 and 6")
    assert stage(s).quest.beat == "twice"


def test_a_hit_tells_of_what_was_tried(lane):
    assert "no sign of any snare" in flat(lane.say("I search the verge for a snare, rolled 5 and 4"))
    assert "comes free" in flat(lane.say("I dig up the gatepost, rolled 6 and 6"))
    assert "will not budge" in flat(lane.say("I dig up the stake, rolled 1 and 1"))
    lane.say("/undo", "/innovate balance on a plank 5 5", "keep", "none", "keep")
    assert "The cost is time" in flat(lane.say("/balance-on-a-plank 4 4", "what was the cost?"))


def test_chance_cannot_deny_a_deed(lane):
    reply = lane.say("I roll a stone into the rut to block it", "is the rut blocked now?")
    assert flat(reply).startswith("Yes")
    assert not effects(reply)


def test_an_attempt_that_finds_what_it_lacked_goes_ahead(start, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The Low Runs")
    s = start(a(), mode="solo", seed=6)
    told = flat(s.say("I dig out the patch of wall and carry it up"))
    assert "It comes away whole" in told
    assert "could dig out" not in told

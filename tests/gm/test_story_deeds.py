"""Deeds and looks amid an adventure: the way that they attempt, and what they are answered with."""

import pytest

from tests.playing import cast_as, flat, rolls, stage

HIT = ", rolled 6 and 6"


@pytest.fixture
def begun(solo, monkeypatch):
    def begun(title, *lines):
        monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", title)
        return solo(*lines)

    return begun


@pytest.fixture
def at_the_brook(begun):
    s = begun("The Far Side", "we go to the far field", "x furrow", "lead them along the furrow", "search the holes")
    s.say("look at the holes", f"tell {cast_as(s, 'doe')} what happened to the last tenants", "go on")
    assert stage(s).quest.beat == "halt"
    return s


def test_a_way_is_known_by_its_meaning_and_a_lesser_deed_is_not_it(at_the_brook):
    s = at_the_brook
    for line in ("I lap up some of the brook", "I drop a twig in the brook to see how fast it runs"):
        assert not rolls(s.say(line)) and stage(s).quest.beat == "halt"
    s.say(f"I splash my way over the stream ahead of them{HIT}")
    assert stage(s).quest.beat == "stowaway"


def test_a_deed_outweighs_what_is_called_out_and_standing_by_is_none(at_the_brook):
    s = at_the_brook
    s.say(f"I splash my way over the stream ahead of them{HIT}")
    assert not rolls(s.say("I stand by the water")) and stage(s).quest.beat == "stowaway"
    s.say(f'"{cast_as(s, "tagalong")}, stay where you are!" I plunge in and paddle for the reeds{HIT}')
    assert stage(s).quest.beat == "arrival"


def test_what_the_story_names_is_looked_at_as_itself(at_the_brook):
    s = at_the_brook
    assert "no sign" not in flat(s.say("I look at the heron"))
    assert "under a tussock" in flat(s.say("x camp")) and "under a tussock" in flat(s.say("look at the tussock"))
    assert "no sign of any thorn knoll" in flat(s.say("I study the thorn knoll"))
    assert "To be sure of what you are after" in flat(s.say(f"I search the mud for fish bones{HIT}"))


def test_a_description_is_given_once_in_a_reply(begun):
    told = flat(begun("Three False Alarms").say("I peer up at the cracked roof. How wide is the crack?"))
    assert told.count("A crack runs along the roof") == 1 and "Oracle" not in told


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I drag a stick over the ruts to have a sit on", "ought to have"),
        ("I pull up some grass to take a nap", "ought to take"),
        ("I choose a gate and lean on it", "whole weight"),
    ],
)
def test_a_deed_claims_no_more_than_it_could_do(solo, line, told):
    reply = flat(solo().say(line))
    assert reply.startswith("You ") and told not in reply.replace("be enough to", "ought to")


def test_a_hit_counts_when_the_attempt_itself_has_opened_the_way(begun):
    s = begun("Three False Alarms", "x roof")
    s.say(f"ask {cast_as(s, 'yearling')} what happened", "x nest", f"I get between them{HIT}", "go on")
    s.say("x trough", "x clover", f"I track the doe{HIT}", "go on", "I climb the leaning post and watch")
    assert "sit against the sky" in flat(s.say("it was 6 and 6"))


def test_an_invention_gets_past_what_it_was_made_for(at_the_brook):
    s = at_the_brook
    s.say(f"/innovate raft everybody over the brook on a slab of bark{HIT}", "1", "1", "1")
    s.say(f"I raft everybody over the brook on a slab of bark{HIT}")
    assert stage(s).quest.beat == "stowaway"

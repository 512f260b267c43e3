"""Winning a mate, having kits and going on as one of them, with an adventure in hand."""

import pytest

from tests.playing import cast_as, flat, of_type, stage

HIT = ", rolled 6 and 6"


@pytest.fixture
def haunted(solo, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The Grey Doe;The Boundary Stone")
    return solo("/adventure The Grey Doe")


def win_a_buck(s):
    buck = flat(s.say("who could I court?")).partition(" (buck)")[0].split()[-1]
    for _ in range(3):
        s.say(f"I give {buck} some clover", "I wait until dawn", "I wait until dusk")
        reply = s.say(f"I court {buck}")
    assert "mates" in flat(reply)
    return buck


def test_courting_counts_again_once_time_has_passed_even_to_the_same_hour(haunted):
    win_a_buck(haunted)


def test_wanting_kits_with_a_mate_who_was_won_is_enough(haunted):
    buck = win_a_buck(haunted)
    assert not of_type(haunted.say("I don't want kits yet"), "conceived")
    reply = haunted.say(f"{buck} and I start a family")
    assert of_type(reply, "conceived") and "I give birth" in flat(reply)


def test_going_on_as_a_kit_lets_the_season_turn_and_opens_a_story_for_her(haunted):
    s, buck = haunted, win_a_buck(haunted)
    s.say("we have a litter", "I give birth, rolled 4 and 4", "call the eldest Pipkin", "/retire", "2", "1")
    reply = s.say("I'll play Pipkin")
    assert of_type(reply, "chapter_closed") and stage(s).home.season == "summer"
    opened = flat(s.say("1"))
    assert "Chapter 2." in opened and stage(s).quest.hero.name == "Pipkin"
    assert all(one.name != "Pipkin" for one in stage(s).quest.cast)
    assert f"{buck} is your father" in opened or buck not in opened.partition("Chapter 2.")[2]


def test_nobody_lies_two_days_dying_while_weeks_go_by(haunted):
    haunted.say("look at the untouched food", f"ask {cast_as(haunted, 'marked')} about it")
    reply = haunted.say("/time-goes-by 1 1")
    reply = haunted.say("nobody") if reply.waiting else reply
    assert "better not looked into" in flat(reply) and stage(haunted).quest.title == "The Boundary Stone"
    assert flat(reply).count("Learn what the quarrel is.") == 1


def test_the_right_idea_too_soon_finds_what_it_lacks(haunted):
    haunted.say("look at the untouched food", f"ask {cast_as(haunted, 'marked')} about it")
    assert "licked nearly white" in flat(haunted.say("I tempt her with the core"))


def test_the_cast_can_be_asked_about_it_afterwards_but_only_what_was_found_out(haunted):
    s, teller = haunted, cast_as(haunted, "teller")
    question = f'"{teller}, why did you leave that doe in the wire?"'
    s.say("I give up")
    assert "I ran" not in flat(s.say(question))
    s.say("/undo", "/undo", f"I press {teller} for the truth{HIT}", "I give up")
    assert "I ran" in flat(s.say(question))

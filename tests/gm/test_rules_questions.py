"""Questions about the game itself, which the world must never answer."""

import pytest

from tests.playing import flat


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what could I spend this hold on?", "What is most dangerous here?"),
        ("what does 'less food' mean?", "food, safety and crowding"),
        ("why do I add Steady there?", "Steady for nerve"),
        ("must I save my progress?", "Every turn is saved"),
        ("whats that bar along the bottom", "your Panic beside the most"),
        ("when does my special ability work?", "Gilded Cage"),
        ("is this game suitable for kids?", "/gentle"),
    ],
)
def test_a_question_in_a_players_words_is_about_the_game(solo, question, answer):
    assert answer in flat(solo("/pay-attention, rolled 6 and 6").say(question))


@pytest.mark.parametrize("question", ["can I hold my breath?", "can I get a hold of the root?", "can I save the kit?"])
def test_the_same_words_in_a_rabbits_mouth_are_not(solo, question):
    reply = flat(solo().say(question))
    assert "/hold" not in reply and "/quit" not in reply


def test_a_move_that_is_not_listed_can_be_asked_about_and_then_taken(start):
    s = start("I'm Thistle, a scrappy doe", mode="solo")
    reply = s.say("Hm, and how about Greyfur?")
    assert reply.text.startswith("Greyfur:") and reply.waiting
    assert "takes Greyfur" in s.say("Greyfur it is").text


def test_the_end_of_a_chapter_is_answered_in_passing(solo):
    s = solo("/chapter end")
    assert "takes" not in s.say("I never was a Worrier, mind you.").text
    assert "Sorrel takes Nurturer" in s.say("She looks after everybody, so Nurturer fits her.").text
    assert "Time Goes By" in s.say("I would be glad to let a little time pass now.").text

"""Answers and requests that come wrapped in a solo player's prose."""

import pytest

from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.rules.acts import Option, Question
from tests.playing import a, flat

BLAME = Question(
    "ending", "What do you say?", (Option("tell", "tell it all (Yarrow is shamed)"), Option("hush", "say nothing"))
)


@pytest.mark.parametrize(("line", "picks"), [("shame Yarrow", ("tell",)), ("x yarrow", None), ("ask Yarrow", None)])
def test_a_name_in_an_option(line, picks):
    choice = hear_choice(line, BLAME)
    assert (choice and choice.picks) == picks


@pytest.mark.parametrize(
    ("asking", "line", "chosen"),
    [
        (["I'm Sedge, a shrewd and steady doe"], "Her gran saw things, and I think she's a seer", "takes Seer"),
        ([a(), "/next", "/sneak rolled 4 and 4"], "I hardly tried, but let us say downwind.", "Downwind."),
        ([a(), "/next", "/sneak rolled 4 and 4"], "It has to be no tracks, the ground is baked so hard.", "No tracks."),
    ],
)
def test_an_answer_with_its_reasons(start, asking, line, chosen):
    assert chosen in flat(start(*asking, mode="solo", seed=2).say(line))


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("She sleeps at last. This seems the moment to close the chapter, with the rain coming on.", True),
        ("I don't want to end the chapter until she is home.", False),
    ],
)
def test_ending_the_chapter(start, line, ends):
    assert ("End of chapter 1" in flat(start(a(), "/next", mode="solo").say(line))) == ends


def test_a_gift_that_is_denied_is_a_flaw(start):
    assert "Swift -1" in start(mode="solo").say("I'm Sedge, a clever, calm doe who has never been fast").text

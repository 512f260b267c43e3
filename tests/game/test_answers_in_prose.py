"""Answers and requests that come wrapped in a solo player's prose."""

import pytest

from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.rules.acts import Act, Option, Question
from tests.playing import a, effects, flat, rolls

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


@pytest.mark.parametrize(
    ("demand", "line", "pick"),
    [
        ("your word that the chief will never be told", "He shall never learn it from me.", "accept"),
        ("a scrape dug under the thorn", "My father taught me how. I'll make it myself", "accept"),
        ("a scrape dug under the thorn", '"Do it yourself, you have paws."', "decline"),
        ("to come along", '"No, of course not. You are needed here."', "decline"),
        ("something good to eat, in advance", "I fetch him a dandelion", "accept"),
        ("you to own up to something in front of everyone", "I admit to the stolen parsley", "accept"),
        ("your word that the chief will never be told", "I won't breathe a word", "accept"),
        ("your word that the chief will never be told", "I cannot promise that.", "decline"),
        ("you to go first", "I will never do such a thing.", "decline"),
        ("your word that the chief will never be told", '"I swear it, Burdock. It goes no further."', "accept"),
        ("you to go first", "ok, holes dont bother me", "accept"),
        ("to be told your worst fear", "my worst fear is deep water", "accept"),
        ("to be told your worst fear", "well that is rude! 2", "decline"),
    ],
)
def test_a_demand_is_met_in_its_own_terms(start, demand, line, pick):
    s = start(a(), "/next", "/npc Burdock", "/speak-plainly Burdock, rolled 4 and 5", mode="solo", seed=2)
    named = Act("name-demand", s.game.engine.world.table.me, words=f"Burdock wants {demand}.")
    s.game.take_turn("a demand", lambda turn: turn.take(named))
    assert f"chose {pick}" in effects(s.say(line))


def test_thinking_better_of_another_adventure_is_answered(start, monkeypatch):
    monkeypatch.delenv("GM_ASSISTANT_ADVENTURES")
    assert "goes on as it was" in start(a(), "/next", "could we try a different adventure?", mode="solo").say("no").text


def test_a_knack_that_sounds_like_a_basic_move_is_no_choice_of_one(start):
    reply = flat(start(mode="solo").say("I'm Sedge, a doe with sharp ears, who has a gift for listening"))
    assert "Sedge's Character move" in reply and "is not a Character move" not in reply


def test_an_option_is_chosen_by_its_words_or_its_rabbit_amid_others(start):
    s = start("I'm Sorrel, a quick doe", "1", "/chapter end", mode="solo")
    kits = flat(s.say("My paws are sore and I am tired of roads. Let us skip ahead to a family, I think."))
    heir = kits.partition("Whom do you play? 1 ")[2].partition(",")[0]
    assert heir and "Sorrel retires" in flat(s.say(f"My heart was always set on {heir}."))


@pytest.mark.parametrize(
    "line", ['I flop down in the grass, laughing. "Did you see that?"', "I lie there and try to puzzle it out."]
)
def test_a_gesture_is_no_move(start, line):
    assert not rolls(reply := start(a(), "/next", "/panic 2", mode="solo").say(line)) and "Relax" not in reply.text


def test_a_name_with_a_word_after_it_makes_no_new_rabbit(start):
    s = start(a(), "/npc Burdock, a buck", "/npc Yarrow, a buck", "/next", "/mate")
    assert "Naturally" not in s.say("Burdock, naturally").text and not s.game.engine.world.kin.named(
        "Burdock Naturally"
    )

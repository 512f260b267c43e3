"""Rules questions, commands in words, secrets, the X-card, and stale questions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.rules.catalog import RULES
from tests.playing import a, b, c, of_type, rolls


def test_rules_questions_in_other_words(start):
    s = start(a(), "/struggle rolled 3 and 3")
    for question, explained in {
        "what's the deal with Struggle": "Struggle:",
        "Struggle?": "Struggle:",
        "I don't understand struggling": "Struggle:",
        "what do I roll to dig?": "Dig:",
        "what stat is Dig": "Dig:",
        "which stat does digging use?": "Dig:",
        "can you explain sneaking?": "Sneak:",
        "How does Bolt work if I'm held?": "Bolt:",
        "remind me how Bolt works": "Bolt:",
        "what happens on a 7-9 for Bolt?": "Bolt:",
        "what happens if I hit max panic?": "Panic runs",
        "how much panic can I take?": "Panic runs",
        "how do I get rid of panic?": "Panic runs",
        "what does +1 forward mean": "Forward adds",
        "what is hold for": "Hold is",
        "what are my options?": "Sorrel, your Struggle",
    }.items():
        reply = s.say(question)
        assert (reply.text.startswith(explained), reply.events, reply.waiting) == (True, [], True), question


@pytest.mark.parametrize("line", ["oh never mind then", "Never mind, forget it.", "NEVERMIND", "cancel that, sorry"])
def test_never_mind(start, line):
    assert start(a(), "/dice table", "/bolt").say(line).text == "Dropped."


def test_a_try_that_is_not_understood_is_told_so_but_chatter_is_not(start):
    assert "Still waiting" in start(a(), "/bolt rolled 3 and 3", mode="solo").say("I come over all peculiar").text
    assert start(a(), "/bolt rolled 3 and 3").say("The crows are back").text == ""


def test_an_old_question_needs_a_plain_answer(start):
    s = start(a(), "/bolt rolled 3 and 3", *(f"The bell strikes, stroke {n} of them all" for n in "abcdefg"))
    assert of_type(s.say("I reach the top of the hill, tired and happy"), "chose") == []
    assert of_type(s.say("I'm out of breath"), "chose")


@pytest.mark.parametrize("line", ["Clover is my mother", "Bramble died of fright", "I had a litter: Pip and Burr"])
def test_a_family_statement_leaves_the_question_open(start, line):
    reply = start(a(), "/bolt rolled 3 and 3").say(line)
    assert (of_type(reply, "chose"), reply.waiting) == ([], True)


def test_an_ok_is_not_for_an_older_question(start):
    s = start(a(), b(), "/speak-plainly Sorrel, rolled 4 and 4", "/bolt Old Moss, rolled 4 and 4")
    assert s.say("ok").events == []


def test_a_move_after_the_scar_is_not_the_one_crossed_off(start):
    s = start(a(), "/struggle rolled 3 and 3", "I take the scar and limp off to get help")
    assert s.sheet()["scars"] == []


def everything_shown(s, *lines):
    return str([s.say(line).as_json() for line in (*lines, "/why", "/recap", "/search stoat", "/undo", "/redo")])


@pytest.mark.parametrize("opening", ["/secert ", "/secrets ", "/scret ", "/secret", "secret: ", "/SECRET: "])
def test_a_mistyped_secret_stays_one(start, opening):
    s = start(a())
    reply = s.say(f"{opening}vixen and stoat are allies")
    assert reply.private
    assert "vixen" not in reply.text + everything_shown(s)


def test_a_masked_pick_may_have_words_around_it(start):
    s = start(a(), c(), "/compete Sorrel, Wick")
    lines = ("I pick five because the stoat is mine", "high or low, stoat or weasel, hmm", "Sorrel picks 6")
    assert all(s.say(line).private for line in lines)
    assert "weasel" not in everything_shown(s)
    assert [event["face"] for event in of_type(s.say("I'll go with a three this time"), "revealed")] == [5, 3]


def test_a_fist_in_words_is_not_a_sneak(start):
    s = start(a(), c(), "/mate Sorrel, Wick")
    assert s.say("I hide a die because I want kits").private
    s.say("a die for me too")
    assert s.sheet()["pregnant"]


def test_the_scar_may_name_its_move(start):
    s = start(a(), "/struggle rolled 3 and 3", "take a scar and cross off Speak Plainly")
    assert (s.sheet()["scars"], s.sheet()["held"]) == (["speak-plainly"], False)


def test_chatter_does_not_name_a_new_move(start):
    assert start(a(), "/innovate float on a plank, rolled 5 and 5").say("who wants tea").events == []


def test_too_many_moves_in_a_line_are_refused(start):
    crowd = start(
        *(f"/new Kit{n} doe move={move.slug} player={n + 1}" for n, move in enumerate(RULES.of_kind("character")))
    )
    crowd.say("/scene", "/cancel", "/cancel")
    reply = crowd.say("Everyone digs a hole, and then everyone runs for the hedge.")
    assert ("limit" in reply.text, reply.events) == (True, [])


def test_a_move_can_be_made_while_a_pick_is_awaited(start):
    s = start(a(), c(), "/compete Sorrel, Wick")
    assert rolls(s.say("Wick digs a hole, rolled 6 and 6")) == [("dig", 14, "strong")]


def test_the_x_card_keeps_no_reason(start):
    s = start(a(), "A stoat tears the vixen apart")
    assert "vixen" not in everything_shown(s, "/x no vixen gore")


def test_the_x_card_reaches_past_a_correction(start):
    s = start(a(), "/bolt rolled 6 and 6", mode="solo")
    (move,) = of_type(s.say("the dice were 1 and 1"), "gm_move")
    s.say("/x")
    assert move["text"] not in str([entry.events for entry in s.game.engine.timeline.log.story()])


WORDS = ["no", "not", "that was", "Sorrel", "Wick's", "dice were", "3", "and", "12", "-1", "all but", "the", "panic"]
WORDS += [
    "scar",
    "Sneak",
    "first three",
    "make it",
    "I meant",
    "?",
    ",",
    "=",
    "İ",
    "²",
    "/x",
    "/undo",
    "/teach",
    "/bolt",
]
OPENINGS = ["/bolt rolled 3 and 3", "/sneak rolled 6 and 6", "/struggle rolled 1 and 3", "/compete Sorrel, Wick"]


def test_any_jumble_of_talk_gets_a_reply_and_keeps_panic_in_bounds(start):
    s = start(a(), c(), "/as Sorrel")

    @settings(max_examples=60)
    @given(st.sampled_from(OPENINGS), st.lists(st.sampled_from(WORDS), min_size=1, max_size=5).map(" ".join))
    def play(opening, line):
        s.game.say(opening)
        s.game.say(line)
        assert all(0 <= sheet.panic <= sheet.max_panic for sheet in s.game.engine.world.table.sheets.values())

    play()

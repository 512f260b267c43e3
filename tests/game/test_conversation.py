"""Talking to the game: narration, answers in one's own words, dice, and bad input."""

import pytest

from gm_assistant.game.commands.registry import REGISTRY
from tests.playing import a, b, c, of_type, rolls


def picks(reply):
    return of_type(reply, "chose")[0]["picks"]


def test_a_newcomer_plays_at_once(start):
    s = start(mode="solo")
    assert (
        "Strong -1, Swift +2, Steady +0, Shrewd +1"
        in s.say("/new Bracken, a doe, quick and clever but not strong").text
    )
    assert "Squirmy" in s.say("the wriggly one").text
    assert rolls(s.say("I run for the hedge, rolled 3 and 4")) == [("bolt", 9, "weak")]
    s.say("it nearly gets me")
    s.reopen()
    assert "Bracken 1/5" in s.game.greeting


@pytest.mark.parametrize(
    ("description", "name", "sex"),
    [
        ("bracken doe", "Bracken", "doe"),
        ("a big slow buck called Old Moss", "Old Moss", "buck"),
        ("I'm Zoë, a nervous doe", "Zoë", "doe"),
        ("Buck buck", "Buck", "buck"),
        ("Little Pip, male", "Little Pip", "buck"),
        ("Swift doe", "Swift", "doe"),
        ("Sorrel doe strong=−1 swift = +2", "Sorrel", "doe"),
    ],
)
def test_describing_a_rabbit(start, description, name, sex):
    (added,) = of_type(start().say(f"/new {description}"), "rabbit_added")
    assert (added["name"], added["sex"]) == (name, sex)


@pytest.mark.parametrize(
    "line",
    [
        "/bolt Sorrel, rolled 1 and 2",
        "/BOLT  sorrel rolled 1, 2",
        "/bolt Sorel (1+2)",
        "Sorrel runs for the hedge, rolled 1 and 2",
        "\ufeffI run for the hedge. I rolled a one and a two.\r",
        "I’m gonna run for the hedge, 1 and 2",
    ],
)
def test_every_route_gives_the_same_roll(start, line):
    (rolled,) = of_type(start(a("swift-runner")).say(line), "rolled")
    assert rolled.items() >= {"rabbit": "Sorrel", "move": "bolt", "dice": [1, 2], "total": 5, "band": "weak"}.items()


@pytest.mark.parametrize("line", ["I don't run", "should I run?", "qwzx plmk", "j", "The hedge is white with may.", ""])
def test_story_rolls_nothing(start, line):
    assert start(a()).say(line).events == []


@pytest.mark.parametrize(
    ("roll", "answer", "picked"),
    [
        ("/bolt rolled 3 and 3", "2", ["winded"]),
        ("/bolt rolled 3 and 3", "The second one.", ["winded"]),
        ("/bolt rolled 3 and 3", "the last", ["shaken"]),
        ("/bolt rolled 3 and 3", "I end up in the wrong field", ["astray"]),
        ("/bolt rolled 3 and 3", "I get there but I'm out of breath", ["winded"]),
        ("/bolt rolled 3 and 3", "I'll take the panic", ["shaken"]),
        ("/bolt rolled 3 and 3", "not the panic, the forward", ["winded"]),
        ("/bolt rolled 3 and 3", "she feels its breath on her tail", ["shaken"]),
        ("/sneak rolled 4 and 4", "I don't make a sound", ["silent"]),
        ("/sneak rolled 4 and 4", "I stay behind cover", ["cover"]),
        ("/sneak rolled 4 and 4", "downwnd", ["downwind"]),
        ("/sneak rolled 6 and 6", "all but the tracks", ["cover", "silent", "downwind"]),
        ("/sneak rolled 6 and 6", "quiet, downwind and no tracks", ["silent", "downwind", "trackless"]),
        ("/dig rolled 3 and 3", "it takes ages", ["slow"]),
        ("/speak-plainly rolled 4 and 4", "no deal", ["decline"]),
    ],
)
def test_choosing_in_your_own_words(start, roll, answer, picked):
    assert picks(start(a()).say(roll, answer)) == picked


@pytest.mark.parametrize("answer", ["7", "0", "1 and 1 and 2", "1"])
def test_a_wrong_answer_asks_again(start, answer):
    reply = start(a()).say("/sneak rolled 6 and 6", answer)
    assert (reply.events, reply.waiting) == ([], True)


def test_no_question_traps_anyone(start):
    s = start(a(), "/bolt rolled 3 and 3")
    assert s.say("/sheet").waiting
    assert "crosses off" in s.say("wait, what does a scar do?").text
    assert rolls(s.say("I dig a hole, rolled 6 and 6")) == [("dig", 13, "strong")]
    s.reopen()
    assert picks(s.say("3")) == ["shaken"]
    assert not s.say("/sneak rolled 4 and 4", "never mind").waiting


def test_one_line_answers_two_questions(start):
    s = start(a(), "/struggle rolled 3 and 3")
    assert not s.say("fine, the scar, cross off Sneak").waiting
    assert (s.sheet()["scars"], s.sheet()["held"]) == (["sneak"], False)


def test_a_name_picks_whose_question_is_answered(start):
    s = start(a(), c(), "Sorrel and Wick run for the hedge, Sorrel 3 and 3, Wick 4 and 3", "Wick takes the panic")
    assert s.panic("Sorrel", "Wick") == [0, 1]


@pytest.mark.parametrize(
    ("dice", "total"), [("rolled 8", 10), ("3 and 5", 10), ("9 total", 9), ("seven", 9), ("6, 4", 12)]
)
def test_physical_dice(start, dice, total):
    s = start(a(), "/dice table")
    assert s.say("I run for the hedge").waiting
    assert rolls(s.say(dice))[0][1] == total


@pytest.mark.parametrize("dice", ["7, 0", "rolled 13", "1", "3, 4 and 5", "40 total", "rolled 2.5 and 3", "-1 and 3"])
def test_impossible_dice_are_asked_again(start, dice):
    s = start(a(), "/dice table", "/bolt")
    reply = s.say(dice)
    assert (reply.events, reply.waiting) == ([], True)
    assert rolls(s.say("6 and 6")) == [("bolt", 14, "strong")]


def test_impossible_dice_in_a_line_are_not_replaced_by_a_throw(start):
    reply = start(a()).say("/bolt rolled 7 and 0")
    assert (reply.events, reply.waiting) == ([], True)


def test_a_group_gives_its_dice_in_any_order(start):
    s = start(a(), b(), c(), "/dice table", "/resist-panic Sorrel, Old Moss, Wick")
    reply = s.say("Wick rolled 8, Sorrel 5 and 6")
    assert [(e["rabbit"], e["total"]) for e in of_type(reply, "rolled")] == [("Wick", 8), ("Sorrel", 11)]
    assert not s.say("4 and 4").waiting
    assert rolls(s.say("/aid Old Moss, Wick, steady, rolled 5 and 5"))[-1] == ("resist-panic", 9, "weak")


def test_it_asks_who_when_nobody_is_speaking(start):
    s = start(a(), b())
    assert s.say("/bolt rolled 6 and 6").waiting
    assert of_type(s.say("Moss"), "rolled")[0]["rabbit"] == "Old Moss"
    assert of_type(s.say("/as Sorrel", "I dig a hole"), "rolled")[0]["rabbit"] == "Sorrel"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/bolt Nobody", "No player's rabbit is called Nobody"),
        ("/sheet Nobody", "No player's rabbit is called Nobody"),
        ("/panic Sorrel 99", "a small number"),
        ("/panic x", "a small number"),
        ("/blot", "Did you mean /bolt?"),
        ("/seer", "does not have Seer"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(start, line, cause):
    reply = start(a()).say(line)
    assert (reply.events, reply.waiting) == ([], False)
    assert cause in reply.text


def test_broken_unicode_is_played(start):
    assert rolls(start(a()).say("I dig \udead"))


def test_escape_sequences_never_come_back(start):
    reply = start().say("/new \x1b[31mPip\x1b]0;title\x07\x00\u202e buck move=seer")
    assert of_type(reply, "rabbit_added")[0]["name"] == "Pip"


def test_an_overlong_line_is_refused(start):
    assert "limit" in start(a()).say("I run " * 5000).text


def test_overheard_chatter_is_dropped(start):
    assert start(a(), mode="solo").game.say("who wants more crisps", overheard=True).text == ""


@pytest.mark.parametrize("command", REGISTRY, ids=lambda command: command.name)
def test_every_command_has_help_and_answers_in_80_columns(start, command):
    s = start(a(), b())
    assert command.usage in s.say(f"/help {command.name}").text
    assert max(map(len, s.say(f"/{command.name}").text.splitlines())) <= 80


def test_secrets_stay_hidden_until_revealed(start):
    s = start(a())
    replies = [s.say(line) for line in ("/secret", "the stoat has kits", "/undo", "/redo", "/recap", "/why")]
    assert replies[1].private
    assert not any("stoat has" in str(reply.as_json()) for reply in replies)
    assert "the stoat has kits" in s.say("/reveal 1").text


def test_picks_in_a_refused_command_stay_private(start):
    assert start(a(), b()).say("/compete Sorrel, Nobody, 5, 3").private


def test_a_rabbit_named_twice_rolls_once(start):
    assert len(rolls(start(a(), b()).say("/dig Sorrel, Old Moss, Sorrel"))) == 2


@pytest.mark.parametrize("line", ["I run again", "I run once more!", "Sorrel runs too"])
def test_an_afterthought_does_not_hide_a_plain_move(start, line):
    assert rolls(start(a()).say(line))[0][0] == "bolt"


@pytest.mark.parametrize("seed", range(12))
def test_chatter_that_shares_a_word_with_an_offer_does_not_choose_it(start, seed):
    s = start(a(), b(), seed=seed)
    offer = s.say("/bolt Sorrel, rolled 1 and 1").text.splitlines()[-1]
    assert s.say(f"pizza {max(offer.partition('(')[0].split(), key=len).strip('.,')}").events == []


def test_warming_up_is_no_turn_and_leaves_a_secret_awaited(start):
    s = start(a(), "/secret")
    s.game.warm_up()
    assert s.say("the stoat has kits").private

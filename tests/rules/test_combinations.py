"""Rules where they meet: late Help, unfinished questions, retiring, and closing a chapter."""

import pytest

from tests.playing import a, b, c, of_type, rolls

GOOD_HELP = "/aid Old Moss, Sorrel, steady, rolled 5 and 5"


@pytest.mark.parametrize("attempt", [GOOD_HELP, "/hinder Old Moss, Sorrel, steady, rolled 5 and 5"])
def test_a_miss_that_help_does_not_save_still_owes_its_gm_move(start, attempt):
    s = start(a(), b(), "/bolt Sorrel, rolled 1 and 1")
    assert s.say(attempt).waiting
    assert of_type(s.say("1"), "gm_move")


def test_a_hinder_that_makes_a_miss_brings_a_gm_move(start):
    s = start(a(), b(), "/dig Sorrel, rolled 3 and 3", "/hinder Old Moss, Sorrel, rolled 5 and 5")
    assert of_type(s.say("1"), "gm_move")


def test_a_reopened_roll_is_listed_last_even_if_its_total_stands(start):
    s = start(a(), b(), "/mate Sorrel, Old Moss, 1, 1", "/birth-a-litter Sorrel, rolled 4 and 4")
    last = s.say("/aid Old Moss, Sorrel, panic, rolled 5 and 5").events[-1]
    assert (last["type"], last["move"], last["total"]) == ("rolled", "birth-a-litter", 8)


def test_help_given_before_the_dice_is_that_helpers_one_attempt(start):
    s = start(a(), b(), "/dice table", "/bolt Sorrel", GOOD_HELP)
    assert rolls(s.say("3 and 3")) == [("bolt", 9, "weak")]
    assert s.say(GOOD_HELP).events == []


def test_time_going_by_closes_a_roll(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 6 and 6", "/time-goes-by rolled 1 and 1")
    assert rolls(s.say(GOOD_HELP)) == [("help", 12, "strong")]


def test_late_help_spares_panic_that_a_struggle_no_longer_needs(start):
    s = start(a(), b(), "/struggle Sorrel, rolled 3 and 3", "2")
    assert rolls(s.say(GOOD_HELP))[-1] == ("struggle", 10, "strong")
    assert s.panic("Sorrel") == [2]


def test_late_help_on_sneak_asks_for_three(start):
    s = start(a(), b(), "/sneak Sorrel, rolled 5 and 5", "1", GOOD_HELP)
    assert of_type(s.say("1, 2, 3"), "chose")[0]["picks"] == ["cover", "silent", "downwind"]


def test_late_help_on_pay_attention_counts_the_question_already_asked(start):
    s = start(a(), b(), "/pay-attention Sorrel, smell, rolled 5 and 5", "/hold 1", GOOD_HELP)
    assert (s.sheet()["hold"]["pay-attention"], len(s.sheet()["scoped_forward"])) == (1, 1)


def test_late_help_rescues_an_innovation(start):
    s = start(a(), b(), "/innovate Sorrel, ride a dog, rolled 3 and 3", GOOD_HELP)
    s.reopen()
    assert rolls(s.say("/ride-a-dog Old Moss, rolled 5 and 5")) == [("ride-a-dog", 10, "strong")]


@pytest.mark.parametrize("moving_on", [["/struggle rolled 6 and 6"], ["/scene", "1"]])
def test_a_missed_struggle_scars_even_if_play_moves_on(start, moving_on):
    s = start(a(), "/struggle rolled 1 and 1", *moving_on)
    assert not s.say("Sneak").waiting
    assert (s.sheet()["scars"], s.sheet()["held"]) == (["sneak"], False)


def test_trying_again_replaces_a_question_that_cost_nothing_yet(start):
    s = start(a(), b(), "/struggle Sorrel, rolled 3 and 3")
    assert not s.say("/struggle Sorrel, rolled 6 and 6").waiting
    assert not s.say("/mate Sorrel, Old Moss", "/mate Sorrel, Old Moss", "0", "0").waiting


def test_an_old_question_is_marked_when_it_comes_back(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 3 and 3", "/dig Old Moss, rolled 4 and 4")
    assert "Still waiting: Sorrel" in s.say("1").text


@pytest.mark.parametrize(
    ("faces", "answer", "toll"),
    [
        ("5, 2", "the lower one", 2),
        ("5, 2", "5 panic each", 5),
        ("5, 2", "2", 2),
        ("5, 2", "5", 5),
        ("5, 2", "1", 5),
        ("4, 1", "1", 1),
        ("4, 1", "2", 4),
        ("4, 3", "1", 3),
    ],
)
def test_the_toll_of_compete_is_a_face_or_an_option_and_never_in_doubt(start, faces, answer, toll):
    s = start(a(), b(), f"/compete Sorrel, Old Moss, {faces}", answer)
    assert s.panic("Sorrel", "Old Moss") == [toll, toll]


@pytest.mark.parametrize("move", ["compete", "mate"])
def test_a_panicked_rabbit_cannot_be_drawn_into_a_move(start, move):
    s = start(a(), b(), "/panic Sorrel +6")
    assert s.say(f"/{move} Old Moss, Sorrel, 1, 1").events == []


def test_speaking_of_an_npc_shuts_no_listener_out(start):
    s = start(a("storyteller"), b(), "Clover is a doe", "/panic Old Moss 3")
    s.say("/storyteller Sorrel, Clover, rolled 6 and 6")
    assert s.panic("Old Moss") == [0]


def test_advice_to_an_npc_is_not_for_everyone(start):
    s = start(a(), b(), "Clover is a doe", "/greyfur Old Moss, Clover")
    assert s.sheet()["scoped_forward"] == []


@pytest.mark.parametrize("mode", ["solo", "table"])
def test_retiring_takes_effect_before_its_questions_are_answered(start, mode):
    s = start(a("seer"), "/bolt rolled 3 and 3", mode=mode)
    assert of_type(s.say("/retire Sorrel"), "retired")
    assert not s.say("/new Pip buck move=seer").waiting
    assert (s.sheet("Pip")["moves"], s.sheet("Pip")["retire_hold"]) == (["seer"], 1)


def test_a_fate_alone_is_no_epitaph(start):
    reply = start(a()).say("/retire Sorrel, dies")
    assert of_type(reply, "died")
    assert "remembered?" in reply.text


def test_a_number_is_not_taken_for_the_next_rabbits_name(start):
    (joined,) = of_type(start(a(), "/retire", "1", "1").say("1"), "joined")
    assert joined["rabbit"].isalpha()


def test_the_presumed_dead_come_back_before_telling_how(start):
    s = start(a("marked-by-the-black-rabbit"), *["/marked-by-the-black-rabbit"] * 2)
    assert (s.sheet()["presumed_dead"], s.sheet()["scars"]) == (False, ["marked-by-the-black-rabbit"])


def test_a_chapter_leaves_no_advance_question_behind(start):
    s = start(
        a("quite-the-pair"), "/new Pip buck move=seer player=1", b("marked-by-the-black-rabbit"), "/chapter end", "1"
    )
    assert "Old Moss take" in s.say("/advance Pip, cocky").text
    reply = s.say("/marked-by-the-black-rabbit")
    assert of_type(reply, "chapter_closed")
    assert not reply.waiting


def test_a_chapter_waits_for_a_farewell(start):
    s = start(a(), c(), "/advance Wick, seer", "/chapter end", "1", "/retire Sorrel")
    assert of_type(s.say("1"), "died")
    assert of_type(s.say("1"), "chapter_closed")


def test_an_innovation_cannot_take_the_name_of_a_rule(start):
    s = start(a(), "/innovate scar, rolled 5 and 5", "/cancel", "/scar sneak")
    assert s.sheet()["scars"] == ["sneak"]


def test_circles_of_life_keeps_its_first_species(start):
    s = start(a("circles-of-life"), "/circles-of-life crows")
    assert s.say("/circles-of-life badger").events == []
    assert s.say("/circles-of-life a crow").events


@pytest.mark.parametrize("mode", ["solo", "table"])
def test_a_rabbit_made_after_the_roll_can_still_help_it(start, mode):
    s = start(a(), "/bolt rolled 2 and 2", b(), mode=mode)
    assert rolls(s.say("/aid Old Moss, Sorrel, steady, rolled 3 and 3"))[-1] == ("bolt", 7, "weak")


def test_dead_eyes_during_a_struggle_makes_room_for_a_purchase(start):
    s = start(a("dead-eyes"), "/panic 4", "/struggle rolled 1 and 1", "/dead-eyes sneak")
    assert rolls(s.say("2")) == [("struggle", 7, "weak")]


def test_a_toll_that_help_has_made_needless_goes_without_remark(start):
    s = start(a(), b(), c(), "/compete Sorrel, Old Moss, 5, 4, 5")
    assert "no longer" not in s.say("/hinder Wick, Sorrel, strong, rolled 5 and 5").text
    assert s.panic("Sorrel", "Old Moss") == [5, 4]


def test_time_goes_by_with_dice_on_the_table(start):
    s = start(a(), "/dice table", "/time-goes-by", "2 and 5")
    assert of_type(s.say("1"), "time_passed")[0]["births"] == 2

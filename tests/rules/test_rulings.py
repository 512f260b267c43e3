"""Rulings that the worked examples leave out."""

import pytest

from tests.playing import a, b, c, of_type, rolls


def total(reply):
    return rolls(reply)[-1][1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/new Pip buck strong=+2 swift=+2 steady=0 shrewd=-1 move=seer", "each used once"),
        ("/new Pip buck strong=+3 move=seer", "each used once"),
        ("/new Pip buck strong=lots move=seer", "needs a number"),
        ("/new Pip buck move=gilded-cage", "already Sorrel's"),
        ("/new Pip buck move=bolt", "not a Character move"),
        ("/new sorrel doe move=seer", "already in play"),
        (f"/new {'P' * 61} buck move=seer", "up to 60 characters"),
    ],
)
def test_an_unlawful_rabbit_is_refused(start, line, cause):
    reply = start(a()).say(line)
    assert (reply.events, reply.waiting) == ([], False)
    assert cause in reply.text


def test_forward_counts_once(start):
    s = start("/new Sorrel doe swift=+1 move=seer", "/forward -1")
    assert total(s.say("/bolt rolled 3 and 4")) == 7
    assert total(s.say("1", "/bolt rolled 3 and 4")) == 8


def test_forwards_stack_across_moves_and_wait_within_one(start):
    s = start(
        a(), b(), "/pay-attention Sorrel, smell, rolled 6 and 6", "/hold 1", "/hold 3", "/greyfur Old Moss, Sorrel"
    )
    assert [total(s.say("/dig Sorrel, rolled 6 and 6")) for _ in range(3)] == [15, 14, 13]


def test_repeating_advice_replaces_it(start):
    s = start(a(), b(), "/greyfur Old Moss, Sorrel", "/greyfur Old Moss, Sorrel")
    assert len(s.sheet()["scoped_forward"]) == 1


def test_the_scene_ends_attention_but_not_other_hold(start):
    s = start(a(), "/pay-attention smell, rolled 6 and 6", "/hold 1", "/scene")
    assert (s.sheet()["hold"], s.sheet()["scoped_forward"]) == ({"gilded-cage": 1}, [])


def test_a_survey_fits_only_digging_there(start):
    s = start(a("engineer"), "/engineer the north bank")
    assert s.say("/engineer the north bank").events == []
    assert total(s.say("/bolt rolled 6 and 6")) == 14
    assert total(s.say("/dig the south bank, rolled 6 and 6")) == 13
    assert total(s.say("/scene", "/dig into the north bank, rolled 6 and 6")) == 14


def test_our_own_limits_can_be_overruled(start):
    s = start(a(), "/panic 3", "/relax")
    assert s.say("/relax").events == []
    s.say("I insist")
    assert s.sheet()["panic"] == 1
    s.say("/scene", "/relax")
    assert s.sheet()["panic"] == 0


def test_a_crossed_off_character_move_loses_its_benefit_but_stays_claimed(start):
    s = start(a("swift-runner"), b(), "/scar Sorrel, swift runner")
    assert rolls(s.say("/bolt Sorrel, rolled 1 and 1")) == [("bolt", 4, "miss")]
    assert s.say("/advance Old Moss, swift runner").events == []


def test_a_special_move_cannot_be_scarred(start):
    s = start(a(), "/scar")
    assert s.say("Dig").waiting
    assert s.sheet()["scars"] == []


def test_with_nothing_left_to_cross_off_the_rabbit_retires(start):
    s = start(a(), *["/scar", "1"] * 7)
    assert of_type(s.say("/scar"), "retired")


def test_late_help_closes_at_the_next_unrelated_roll(start):
    s = start(a(), b(), c(), "/bolt Sorrel, rolled 2 and 2", "/dig Wick, rolled 6 and 6")
    assert rolls(s.say("/aid Old Moss, Sorrel, steady, rolled 6 and 6")) == [("help", 14, "strong")]


def test_one_attempt_for_each_helper(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 2 and 2", "/aid Old Moss, Sorrel, steady, rolled 1 and 1")
    assert s.say("/aid Old Moss, Sorrel, steady, rolled 6 and 6").events == []


def test_late_help_replaces_a_cost_already_paid(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 3 and 4", "3")
    reply = s.say("/aid Old Moss, Sorrel, steady, rolled 5 and 5")
    assert reply.events[-1] | {"modifiers": 0} == reply.events[-1] | {"modifiers": 0, "dice": [3, 4], "total": 10}
    assert s.sheet()["panic"] == 0
    s.say("/undo")
    assert s.sheet()["panic"] == 1


def test_late_help_takes_back_a_solo_gm_move(start):
    s = start(a(), b(), mode="solo")
    assert of_type(s.say("/bolt Sorrel, rolled 2 and 2"), "gm_move")
    reply = s.say("/aid Old Moss, Sorrel, steady, rolled 5 and 5")
    assert not of_type(reply, "gm_move")
    assert (s.sheet()["panic"], s.sheet()["held"], reply.waiting) == (0, False, True)


def test_hinder_can_turn_a_hit_into_a_miss(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 2 and 3")
    assert rolls(s.say("/hinder Old Moss, Sorrel, steady, rolled 5 and 5"))[-1] == ("bolt", 6, "miss")


def test_a_tied_helper_copies_forward_without_spending_it_on_the_help(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 3 and 3", "2")
    assert rolls(s.say("/aid Old Moss, Sorrel, steady, rolled 2 and 3")) == [("help", 7, "weak"), ("bolt", 9, "weak")]
    assert (s.sheet()["forward"], s.sheet("Old Moss")["forward"]) == (-1, -1)


def test_a_tie_without_an_open_roll_follows_the_next(start):
    s = start(a(), b(), "/aid Old Moss, Sorrel, steady, rolled 3 and 3", "/resist-panic Sorrel, rolled 4 and 4")
    assert s.panic("Sorrel", "Old Moss") == [1, 1]


def test_a_tied_helper_does_not_copy_purchased_panic(start):
    s = start(a(), b(), "/struggle Sorrel, rolled 3 and 3", "/aid Old Moss, Sorrel, steady, rolled 3 and 3", "2")
    assert s.panic("Sorrel", "Old Moss") == [2, 0]


@pytest.mark.parametrize("move", ["speak-plainly", "tooth-and-claw"])
def test_moves_for_npcs_refuse_a_players_rabbit(start, move):
    reply = start(a("tooth-and-claw"), b()).say(f"/{move} Sorrel, Old Moss, rolled 6 and 6")
    assert reply.events == []
    assert "Compete" in reply.text


def test_secret_picks_leave_no_trace_until_both_are_locked(start):
    s = start(a(), b(), "/compete Sorrel, Old Moss")
    reply = s.say("5")
    assert (reply.events, reply.waiting, reply.private) == ([], True, True)
    assert "5" not in reply.text
    s.reopen()
    assert "Sorrel, unseen" in s.game.greeting


def test_one_person_with_both_rabbits_picks_once(start):
    s = start(a(), "/new Pip buck move=seer player=1", "/compete Sorrel, Pip")
    assert len(of_type(s.say("3"), "revealed")) == 2


def test_mating_close_kin_names_the_kinship_first(start):
    s = start(a(), b(), "Sorrel is Old Moss's daughter")
    reply = s.say("/mate Sorrel, Old Moss")
    assert "father" in reply.text
    s.say("no")
    assert s.sheet()["bond"] is None


def test_mates_of_one_sex_bond_without_fists(start):
    s = start(b(), c())
    assert not s.say("/mate Old Moss, Wick").waiting
    assert s.sheet("Wick")["bond"]["rabbit"] == "Old Moss"


def test_an_innovated_move_is_kept_listed_and_heard(start):
    s = start(a(), "/innovate float across water on a plank, rolled 4 and 4", "Raft", "steady")
    assert "you drift" in s.say("you land dry; you drift; you sink").text.lower()
    s.reopen()
    assert "Raft" in s.say("/moves").text
    assert rolls(s.say("/raft rolled 5 and 5")) == [("raft", 10, "strong")]
    assert rolls(s.say("I float across the water on a plank, rolled 4 and 4")) == [("raft", 8, "weak")]


def test_time_goes_by_gives_the_litter_unrelated_parents(start):
    s = start(a(), *(f"{name} is a doe" for name in ("Fern", "Ivy")), *(f"{name} is a buck" for name in ("Ash", "Elm")))
    (born,) = of_type(s.say("/time-goes-by rolled 1 and 1", "Ivy"), "litter_born")
    assert born["mother"] in ("Fern", "Ivy")
    assert born["father"] in ("Ash", "Elm")


def test_retiring_frees_moves_and_offers_kin(start):
    s = start(a("seer"), "Pip is Sorrel's son")
    assert "Pip" in s.say("/retire she dies under the wheels").text
    s.say("1", "seer")
    assert s.sheet("Pip")["moves"] == ["seer"]
    assert s.say("Is Sorrel alive?").answer["yes"] is False


def test_the_presumed_dead_cannot_act(start):
    s = start(a("marked-by-the-black-rabbit"), "/marked-by-the-black-rabbit")
    assert s.say("/bolt rolled 6 and 6").events == []


def test_a_pair_shares_one_advance(start):
    s = start(a("quite-the-pair"), "/new Pip buck move=seer", "yes", "/advance Pip, cocky")
    assert s.say("/advance Sorrel, squirmy").events == []


def test_not_scared_of_you_needs_no_dice_and_keeps_forward(start):
    s = start(a("not-scared-of-you"), "/not-scared-of-you foxes", "/forward -1", "/scar resist panic")
    assert rolls(s.say("/resist-panic the fox")) == [("resist-panic", 10, "strong")]
    assert s.sheet()["forward"] == -1


def test_dead_eyes_works_while_panicked(start):
    s = start(a("dead-eyes"), "/panic 5", "/panic +1")
    assert not s.say("/dead-eyes sneak").waiting
    assert (s.sheet()["panic"], s.sheet()["panicked"]) == (0, False)


def test_a_vision_must_use_every_word(start):
    s = start(a("seer"), "/seer", "wire, snow")
    assert "snow" in s.say("There is wire everywhere").text
    assert of_type(s.say("There is wire under the snow"), "recorded")


def test_closing_a_chapter(start):
    s = start(a(), b(), "Fern is a doe", "/mate Old Moss, Fern, 1, 1", "/forward Sorrel -1", "/panic Sorrel 2")
    s.say("/advance Old Moss, seer")
    checklist = s.say("/chapter end").text
    assert "Advance: Sorrel" in checklist
    assert "pending: Fern" in checklist
    assert not of_type(s.say("1"), "chapter_closed")
    reply = s.say("Squirmy")
    assert len(of_type(reply, "litter_born")[0]["kits"]) == 4
    assert of_type(reply, "chapter_closed")
    assert (s.sheet()["forward"], s.sheet()["panic"]) == (0, 2)
    assert s.say("/advance Sorrel, cocky").events


def test_gentle_play_has_no_mating_or_death(start):
    s = start(a(), b(), "/gentle")
    assert s.say("/mate Sorrel, Old Moss").events == []
    assert not of_type(s.say("/retire Sorrel"), "died")


def test_time_goes_by_leaves_out_those_who_left_the_warren(start):
    s = start(a(), "Comfrey is a buck", "Comfrey left the warren")
    assert not of_type(s.say("/time-goes-by rolled 3 and 3"), "died")

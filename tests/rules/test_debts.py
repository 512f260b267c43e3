"""What the rules say is owed stays owed."""

import pytest

from tests.playing import a, b, c, of_type

# How each debt comes about, the answer that pays it, and an event that shows the payment.
DEBTS = {
    "a scar": (["/struggle Sorrel, rolled 3 and 3", "1"], "Sneak", "scarred"),
    "Bolt's cost": (["/bolt Sorrel, rolled 3 and 3"], "too close", "panic_changed"),
    "Dig's drawback": (["/dig Sorrel, rolled 3 and 3"], "it takes far longer", "chose"),
    "a Struggle": (["/struggle Sorrel, rolled 3 and 3"], "stay held", "chose"),
    "Compete's Panic": (["/compete Sorrel, Old Moss, 5, 3"], "take 3 Panic", "panic_changed"),
    "a fight": (["/tooth-and-claw Sorrel, rolled 3 and 3"], "1", "chose"),
    "fight, flight or fright": (["/panic Sorrel +6"], "fright", "panic_played_out"),
    "Time Goes By": (["/time-goes-by rolled 2 and 5"], "1", "time_passed"),
    "first Character move": (["/new Pip buck"], "Seer", "move_taken"),
}


@pytest.mark.parametrize("debt", DEBTS)
def test_a_debt_outlasts_dismissal_a_new_scene_and_a_restart(start, debt):
    steps, answer, paid = DEBTS[debt]
    s = start(a("tooth-and-claw"), b(), *steps)
    for line in ("never mind", "/cancel"):
        reply = s.say(line)
        assert (reply.events, reply.waiting) == ([], True)
        assert all(words in " ".join(reply.text.split()) for words in ("still owes", debt, "/undo"))
    s.say("/scene")
    s.reopen()
    assert of_type(s.say(answer), paid)


def test_undo_takes_a_debt_back(start):
    assert not start(a(), "/bolt rolled 3 and 3", "never mind").say("/undo").waiting


def test_each_bolt_has_its_own_cost(start):
    s = start(a(), "/bolt rolled 3 and 3", "/bolt rolled 3 and 3", "too close")
    assert not s.say("too close").waiting
    assert s.panic("Sorrel") == [2]


def test_a_repeated_move_drops_its_own_question_and_not_a_debt_of_the_same_name(start):
    s = start(a("dead-eyes"), "/panic 2", "/dead-eyes", "/struggle rolled 3 and 3", "1", "/dead-eyes", "Bolt")
    assert "still owes a scar" in s.say("never mind").text


def test_a_debt_is_not_crowded_out(start):
    s = start(a(), b(), "/scar Sorrel", *["/sneak Old Moss, rolled 3 and 3"] * 45)
    for _ in range(40):
        assert s.say("/cancel").text.startswith("Dropped.")
    assert of_type(s.say("Bolt"), "scarred")


def test_a_new_scene_is_no_free_way_out_of_a_struggle(start):
    s = start(a(), "/struggle rolled 3 and 3", "/scene", "stay held")
    assert s.sheet()["held"]


def test_a_cost_paid_late_gains_no_ground_on_a_new_threat(start):
    s = start(a(), "/bolt rolled 3 and 3", "/scene", "/threat fox close", mode="solo")
    reply = s.say("winded")
    assert of_type(reply, "forward_taken")
    assert not of_type(reply, "threat_moved") + of_type(reply, "threat_gone")


@pytest.mark.parametrize(("retiring", "left"), [("Sorrel", "Old Moss"), ("Old Moss", "Sorrel")])
def test_a_rivals_retirement_does_not_cancel_the_toll(start, retiring, left):
    s = start(a(), b(), c(), "/compete Sorrel, Old Moss, 5, 3", f"/retire {retiring}", f"{left}: take 3 Panic")
    assert s.panic(left) == [3]


def test_closing_a_chapter_waits_for_an_overflow_to_be_told(start):
    s = start(a(), "/panic +6", "/chapter end")
    assert "how does it take Sorrel?" in s.say("1").text
    assert "Which Character move" in s.say("fright").text


def test_an_overflow_that_is_told_owes_nothing(start):
    s = start(a(), "/panic +6", mode="solo")
    assert not s.say("never mind").waiting
    assert s.panic("Sorrel") == [4]

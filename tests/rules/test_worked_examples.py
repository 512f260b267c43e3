"""The thirty worked examples of the rulings, in their order."""

import pytest

from tests.playing import a, b, c, of_type, rolls


def owes_gm_move(reply):
    return reply.waiting and "GM" in reply.text


def test_01_resist_panic_strong_hit(start):
    s = start(a(), "/panic Sorrel 2")
    assert rolls(s.say("/resist-panic rolled 4 and 6")) == [("resist-panic", 10, "strong")]
    assert s.sheet()["panic"] == 2


def test_02_reaching_the_maximum_is_not_panicking(start):
    s = start(a(), "/panic Sorrel 4")
    reply = s.say("/resist-panic rolled 3 and 4")
    assert rolls(reply) == [("resist-panic", 7, "weak")]
    assert "maximum" in reply.text
    assert (s.sheet()["panic"], s.sheet()["panicked"]) == (5, False)


def test_03_overflow_and_recovery(start):
    s = start(a(), "/panic Sorrel 5")
    assert rolls(s.say("/resist-panic rolled 2 and 3")) == [("resist-panic", 5, "miss")]
    assert (s.sheet()["panic"], s.sheet()["panicked"]) == (5, True)
    assert s.say("/bolt rolled 6 and 6").events == []
    assert owes_gm_move(s.say("flight"))
    assert (s.sheet()["panic"], s.sheet()["panicked"]) == (4, False)


def test_04_a_demanded_move_that_is_crossed_off_misses(start):
    s = start(a(), "/scar Sorrel, resist panic")
    assert s.say("/resist-panic rolled 6 and 6").events == []
    reply = s.say("/resist-panic demanded")
    assert [(e["dice"], e["band"]) for e in of_type(reply, "rolled")] == [([], "miss")]
    assert owes_gm_move(reply)
    assert s.sheet()["panic"] == 1


def test_05_pay_attention_miss_still_holds_one(start):
    s = start(b())
    reply = s.say("/pay-attention smell, rolled 1 and 2")
    assert rolls(reply) == [("pay-attention", 4, "miss")]
    assert owes_gm_move(reply)
    s.say("What is the greatest danger to me?")
    sheet = s.sheet("Old Moss")
    assert (sheet["hold"], sheet["forward"], sheet["scoped_forward"]) == ({}, 0, [{"amount": 1, "scope": "answer"}])


def test_06_keen_sense(start):
    s = start(b("dull-and-keen", "dull=sight keen=smell"))
    assert rolls(s.say("/pay-attention smell, rolled 3 and 3")) == [("pay-attention", 7, "strong")]
    assert s.say("What danger do I hear?").events == []
    assert s.sheet("Old Moss")["hold"] == {"pay-attention": 2}


def test_07_declined_forward_stays(start):
    s = start(a(), b(), "/greyfur Old Moss, Sorrel", "/forward Sorrel -1")
    assert rolls(s.say("/bolt Sorrel, no forward, rolled 4 and 4")) == [("bolt", 9, "weak")]
    s.say("3")
    sheet = s.sheet()
    assert (sheet["panic"], sheet["forward"], sheet["scoped_forward"]) == (1, 0, [{"amount": 1, "scope": "advice"}])


def test_08_swift_runner(start):
    s = start(a("swift-runner"))
    assert rolls(s.say("/bolt rolled 1 and 1")) == [("bolt", 4, "weak")]
    assert not s.say("2").waiting
    assert s.sheet()["forward"] == -1


def test_09_thumper_and_dominant(start):
    s = start(a("thumper"), "/advance dominant, fear")
    assert rolls(s.say("/speak-plainly thumper, dominant, rolled 4 and 4")) == [("speak-plainly", 10, "strong")]
    assert (s.sheet()["forward"], s.sheet()["scoped_forward"]) == (0, [])


def test_10_sneak_miss(start):
    reply = start(a()).say("/sneak rolled 3 and 4")
    assert rolls(reply) == [("sneak", 6, "miss")]
    assert owes_gm_move(reply)
    assert "no tracks" not in reply.text


def test_11_late_help_ties_fates(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 2 and 2")
    reply = s.say("/aid Old Moss, Sorrel, steady, rolled 3 and 3")
    assert rolls(reply) == [("help", 8, "weak"), ("bolt", 7, "weak")]
    assert not s.say("3").waiting
    assert s.panic("Sorrel", "Old Moss") == [1, 1]


def test_12_two_helpers(start):
    s = start(a(), b(), c(), "/dig Sorrel, rolled 3 and 4", "/aid Old Moss, Sorrel, steady, rolled 4 and 4")
    reply = s.say("/aid Wick, Sorrel, strong, rolled 4 and 4")
    assert rolls(reply)[-1] == ("dig", 10, "strong")
    assert reply.events[-1]["tied"] == []
    assert not reply.waiting


def test_13_nurturer_with_a_bond(start):
    s = start(a(), b("nurturer"), "/panic Sorrel 3", "/best-friend Old Moss, Sorrel")
    assert rolls(s.say("/aid Old Moss, Sorrel, steady, rolled 3 and 4")) == [("help", 10, "strong")]
    assert s.sheet()["panic"] == 1


@pytest.mark.parametrize(("steady", "panic"), [("+2", 1), ("0", 2), ("-1", 2)])
def test_14_composed(start, steady, panic):
    s = start(f"/new Sorrel doe steady={steady} move=composed", "/panic 3", "/relax")
    assert s.sheet()["panic"] == panic


def test_15_buying_freedom(start):
    s = start(a(), "/panic 1", "/struggle rolled 3 and 3")
    assert rolls(s.say("I take 3 Panic")) == [("struggle", 10, "strong")]
    assert (s.sheet()["held"], s.sheet()["panic"]) == (False, 4)


def test_16_buying_to_the_limit_overflows(start):
    s = start(a("squirmy"), "/panic 4", "/struggle rolled 3 and 3")
    assert s.say("buy 3").events == []
    assert rolls(s.say("buy 2")) == [("struggle", 10, "strong")]
    assert [s.sheet()[key] for key in ("held", "panic", "panicked")] == [False, 5, True]


def test_17_struggle_miss_scars(start):
    s = start(a())
    assert rolls(s.say("/struggle rolled 1 and 2")) == [("struggle", 4, "miss")]
    assert not s.say("buy 0", "Sneak").waiting
    assert (s.sheet()["held"], s.sheet()["scars"]) == (True, ["sneak"])


def test_18_compete(start):
    s = start(a(), b(), "/compete Sorrel, Old Moss", "5")
    assert "Sorrel wins" in s.say("2").text
    s.say("2")
    assert s.panic("Sorrel", "Old Moss") == [2, 2]


def test_19_compete_tie(start):
    s = start(a(), b(), "/compete Sorrel, Old Moss", "6", "6")
    assert s.panic("Sorrel", "Old Moss") == [5, 6]
    assert (s.sheet()["panicked"], s.sheet("Old Moss")["panicked"]) == (True, False)


def test_20_help_in_compete(start):
    s = start(a(), b(), c(), "/compete Sorrel, Old Moss", "3", "4")
    assert "Neither" in s.say("/aid Wick, Sorrel, strong, rolled 4 and 4").text
    assert s.panic("Sorrel", "Old Moss", "Wick") == [3, 4, 0]


def test_21_not_a_fighter(start):
    s = start(a("not-a-fighter"), b(), c(), "/mate Sorrel, Old Moss, 0, 0", "/best-friend Sorrel, Wick")

    def bonus(helper, target):
        total = rolls(s.say(f"/aid {helper}, {target}, steady, rolled 6 and 6"))[0][1]
        return total - 12 - s.sheet(helper)["stats"]["steady"]

    pairs = [("Sorrel", "Old Moss"), ("Sorrel", "Wick"), ("Old Moss", "Sorrel"), ("Wick", "Sorrel")]
    assert [bonus(*pair) for pair in pairs] == [1, 1, 1, 0]


def test_22_one_empty_paw(start):
    s = start(a(), b(), "/mate Sorrel, Old Moss", "1", "0")
    assert s.sheet()["bond"] == {"kind": "mate", "rabbit": "Old Moss"}
    assert s.sheet("Old Moss")["bond"] == {"kind": "mate", "rabbit": "Sorrel"}
    assert not s.sheet()["pregnant"]


def pregnant(start, panic, move="gilded-cage"):
    return start(a(move), b(), "/mate Sorrel, Old Moss", "1", "1", f"/panic Sorrel {panic}")


def litter(reply):
    (born,) = of_type(reply, "litter_born")
    return len(born["kits"]), born["lost"]


def test_23_birth(start):
    s = pregnant(start, 2)
    assert litter(s.say("/birth-a-litter Sorrel, rolled 5 and 5")) == (8, 0)
    assert (s.sheet()["panic"], s.sheet()["pregnant"]) == (4, False)


def test_24_birth_miss(start):
    s = pregnant(start, 3)
    reply = s.say("/birth-a-litter Sorrel, rolled 4 and 5")
    assert litter(reply) == (2, 4)
    assert owes_gm_move(reply)
    assert s.sheet()["panic"] == 3


def test_25_fertile(start):
    s = pregnant(start, 2, "fertile")
    assert litter(s.say("/birth-a-litter Sorrel", "12")) == (10, 0)
    assert (s.sheet()["panic"], s.sheet()["panicked"]) == (5, False)


def test_26_help_at_a_birth(start):
    s = pregnant(start, 3)
    reply = s.say("/birth-a-litter Sorrel, rolled 4 and 5", "/aid Old Moss, Sorrel, panic, steady, rolled 5 and 5")
    assert litter(reply) == (7, 0)
    assert s.sheet()["panic"] == 4
    assert s.say("How many kits does Sorrel have?").answer["count"] == 7


def test_27_failed_innovation(start):
    s = start(a())
    reply = s.say("/innovate ride on a sheep, rolled 3 and 3")
    assert rolls(reply) == [("innovate", 6, "miss")]
    assert owes_gm_move(reply)
    again = s.say("/innovate When you  RIDE on a sheep!, rolled 6 and 6")
    assert again.events == []
    assert "forbidden" in again.text


def test_28_time_goes_by(start):
    s = start(a(), b(), "Ash is a buck", "Fern is a doe", "Burr is a buck", "/time-goes-by rolled 2 and 5")
    reply = s.say("5 is deaths", "all of them")
    (born,) = of_type(reply, "litter_born")
    assert (len(born["kits"]), born["mother"], born["father"]) == (2, None, None)
    assert sorted(event["rabbit"] for event in of_type(reply, "died")) == ["Ash", "Burr", "Fern"]
    assert s.say("How many rabbits are alive?").answer["count"] == 4


def test_29_marked_for_death(start):
    s = start(a("marked-for-death"), "/retire Sorrel, she dies in the wire")
    s.say("/new Pip buck move=seer", "Cocky", "/bequeath Pip, squirmy")
    assert (s.sheet("Pip")["moves"], s.sheet("Pip")["retire_hold"]) == (["seer", "cocky", "squirmy"], 0)


def test_30_worrier(start):
    s = start(a("worrier"), b(), "/panic Sorrel 3", "/panic Old Moss 4", "/worrier Sorrel, Old Moss")
    assert s.panic("Sorrel", "Old Moss") == [5, 0]
    assert s.sheet()["panicked"]

"""Undo, redo and corrections."""

from tests.playing import a, b, of_type, rolls


def test_undo_and_redo_go_any_depth_across_restarts(start):
    s = start(a(), *(f"/panic {n % 5 + 1}" for n in range(70)))
    for _ in range(68):
        s.game.say("/undo")
    s.reopen()
    assert s.sheet()["panic"] == 2
    s.say("/redo", "/redo")
    assert s.sheet()["panic"] == 4


def test_undo_passes_over_what_was_only_asked_or_refused(start):
    s = start(a(), "/panic 2", "/sheet", "/nonsense", "/undo")
    assert s.sheet()["panic"] == 0


def test_undo_and_redo_take_a_line_that_changed_nothing(start):
    s = start(a(), "/bolt Sorrel, rolled 6 and 6", "The hedge is white with may.")
    assert "The hedge is white" in s.say("/undo").text
    assert [len(s.say(f"/search {word}").answer["hits"]) for word in ("white", "bolt")] == [0, 1]
    s.reopen()
    assert s.say("/redo", "/search white").answer["hits"]


def test_a_new_step_ends_redo(start):
    assert "Nothing to redo" in start(a(), "/panic 2", "/undo", "/panic 1").say("/redo").text


def test_undo_reopens_the_question(start):
    assert start(a(), "/bolt rolled 3 and 3", "3").say("undo that").waiting


def test_undo_reaches_the_family_tree(start):
    s = start(a(), b(), "/mate Sorrel, Old Moss, 1, 1", "/birth-a-litter Sorrel, rolled 4 and 4", "/undo")
    assert s.say("How many kits does Sorrel have?").answer["count"] == 0
    assert s.sheet()["pregnant"]


def test_another_move_keeps_the_dice_and_is_remembered(start):
    s = start(a())
    (first,) = of_type(s.say("I run for the hedge"), "rolled")
    (second,) = of_type(s.say("No, that was Sneak"), "rolled")
    assert (second["move"], second["dice"]) == ("sneak", first["dice"])
    s.reopen()
    assert rolls(s.say("I run for the hedge"))[0][0] == "sneak"


def test_no_roll_takes_the_move_back_and_is_remembered(start):
    s = start(a(), "I run for the hedge, rolled 3 and 3", "3")
    assert not s.say("no roll").waiting
    assert s.sheet()["panic"] == 0
    assert s.say("I run for the hedge").events == []


def test_an_unheard_line_can_be_given_its_move(start):
    s = start(a(), "The usual, then")
    assert rolls(s.say("that was Dig"))[0][0] == "dig"
    assert rolls(s.say("The usual, then"))[0][0] == "dig"


def test_teaching(start):
    s = start(a(), "/teach bolt I do the marmalade")
    assert rolls(s.say("I do the marmalade"))[0][0] == "bolt"


def test_correcting_earlier_dice_keeps_what_followed(start):
    s = start(a(), b(), "/resist-panic Old Moss, rolled 3 and 2")
    (later,) = of_type(s.say("/dig Sorrel"), "rolled")
    reply = s.say("back at the lane, Old Moss's dice were really 4 and 5")
    assert rolls(reply) == [("resist-panic", 11, "strong")]
    assert "Panic 0/7" in reply.text
    assert rolls(s.say("/aid Old Moss, Sorrel, steady, rolled 6 and 6"))[-1][1] == later["total"] + 1
    s.say("/undo", "/undo")
    assert s.panic("Old Moss") == [1]


def test_correcting_a_helps_dice_reopens_the_roll_it_helped(start):
    s = start(a(), b(), "/bolt Sorrel, rolled 3 and 4", "/aid Old Moss, Sorrel, steady, rolled 5 and 5")
    assert ("bolt", 9, "weak") in rolls(s.say("Old Moss's dice were 1 and 1"))


def test_correcting_who_acted(start):
    s = start(a(), b(), "/dig Sorrel, rolled 6 and 6")
    assert [(e["rabbit"], e["total"]) for e in of_type(s.say("no, that was Old Moss"), "rolled")] == [("Old Moss", 11)]


def test_a_correction_that_the_rules_refuse_changes_nothing(start):
    s = start(a(), "/resist-panic rolled 4 and 4")
    assert s.say("that was Seer").events == []
    assert s.sheet()["panic"] == 1

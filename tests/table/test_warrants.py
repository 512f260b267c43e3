"""A costly act needs more than a likely reading: the right speaker, a question still in mind, or the words for it."""

import pytest

from tests.playing import effects, flat, of_type, stage

DICE = "/dice table"
BOLTED, MISSED = "/bolt Sorrel, rolled 3 and 2", "/bolt Sorrel, rolled 1 and 1"


def waiting(session):
    world = session.game.engine.world
    return [f"{world.kin.name(one.rabbit)} {one.act.move}" for one in world.table.questions if one.kind == "dice"]


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ((BOLTED,), "Owen: just take the panic!"),
        ((BOLTED,), "You'd be out of breath if you picked that."),
        ((BOLTED, "Maya: winded"), "Ines: no, too close, surely"),
        ((MISSED,), "Ines: two for me"),
        (("/threat fox close",), "Owen: we head for the barn."),
        ((), "Ines: meadow."),
        (("/pay-attention Wick, rolled 5 and 5", "Owen: where can we run to?"), "The barn, nothing can follow there."),
        ((), "The gatepost reeks of stoat."),
        ((), "A weasel hole gapes in the bank."),
        (("/threat fox near",), "There's a swan on the far bank, and it ignores you."),
        ((), "Burdock says there is a stoat by the pond."),
        ((), "Burdock plays dead."),
        ((), "Ines: Owen, you should Pay Attention."),
        ((), "You all race over the grass and nothing sees you."),
        (("/threat fox gone",), "Owen: I want to go and lie in a hammock for a fortnight."),
        (("That's the doorbell, is it the curry?",), "Owen: I'll dash down and fetch it."),
        ((), "You shelter behind the tractor."),
        (("/npc Sloe, a doe", "/npc Fern, a doe"), "Sloe leaps in front of Fern, and the fox kills her."),
    ],
)
def test_it_is_left_undone(seated, before, line):
    assert effects(seated(*before).say(line)) == []


@pytest.mark.parametrize(
    ("lines", "rolls"),
    [
        (("Maya: I hide in the long grass.", "No, give me a Resist Panic, Maya."), ["Sorrel resist-panic"]),
        (("Sorrel, roll Dig.", "Maya: I run for the wall."), ["Sorrel bolt", "Sorrel dig"]),
        (("Maya: I run for the wall.", "The fox pins Sorrel."), []),
        (("The fox pins Sorrel.", "Owen: I rush in and bite its leg so she can get loose."), ["Wick help"]),
        (("Maya: could I sneak past it?",), []),
        (("Wick and Sorrel, roll Bolt.", "Owen, you don't need the Bolt after all."), ["Sorrel bolt"]),
        ((MISSED, "Owen: can I help her?", "No, you're too far off."), []),
        (("The fox pins Sorrel.", "Ines: I take hold of her scruff and heave her free."), ["Teasel help"]),
    ],
)
def test_what_waits_for_dice(seated, lines, rolls):
    table = seated(DICE, *lines)
    assert waiting(table) == rolls


def test_dice_settle_a_doubt(seated):
    assert effects(seated(DICE, "Maya: could I sneak past it?").say("Maya: five and six")) == ["roll Sorrel sneak 10"]


def test_dice_may_come_with_their_total(seated):
    assert effects(seated(DICE, "Wick, roll Dig.").say("Owen: four and five, eleven.")) == ["roll Wick dig 11"]


def test_a_bonus_goes_to_the_roll_that_waits(seated):
    table = seated(DICE, "Wick, roll Dig.", "The earth is soft, so take plus one on that.")
    assert effects(table.say("Owen: 4 and 4")) == ["roll Wick dig 11"]


def test_one_answer_serves_all_who_were_asked(seated):
    table = seated(BOLTED, "/bolt Wick, rolled 3 and 3")
    assert len(of_type(table.say("Maya: we'll both take the Panic"), "chose")) == 2


def test_whoever_is_narrated_is_there(seated):
    table = seated("Hob is a young buck who wants to be a guard.", "Loose end: what became of Sedge?")
    table.say("Hob told you so yesterday.", "Hob is lazy.")
    assert len({stage(table).face, *stage(table).others}) == 1
    table.say("Hob is perched on a stump.", "And under the stump, there's Sedge.")
    assert {"Hob", "Sedge"} <= {
        table.game.engine.world.kin.name(one) for one in (stage(table).face, *stage(table).others)
    }


def test_a_prepped_animal_needs_no_lines_of_its_own(seated):
    table = seated("Longshanks is a heron who fishes the pond.")
    assert effects(table.say("Longshanks is standing by the reeds, twenty yards off.")) == ["threat heron near"]


def test_an_npc_has_an_epitaph(seated):
    table = seated("Burdock dies.", "He will be remembered as the last to leave the field.")
    assert "the last to leave the field" in flat(table.say("How is Burdock remembered?"))


def test_a_promise_comes_back_next_week(seated):
    table = seated("/speak-plainly Teasel to Burdock, rolled 4 and 3", "He'll come, but only if you fetch him a pear.")
    table.say("Ines: fine, it's a deal.")
    table.reopen()
    assert "fetch him a pear" in table.game.greeting.replace("\n", " ")
    assert "fetch him a pear" in flat(table.say("Ines: what did I promise Burdock?"))


def test_a_cast_is_named_and_then_described(start):
    table = start("Ann is playing Sloe and Ben's playing Dock.")
    table.say("Sloe's a doe with plus two Steady, plus one Swift, zero Strong and minus one Shrewd.")
    assert [(one.player, one.stats["steady"]) for one in table.game.engine.world.table.sheets.values()] == [("ann", 2)]


def test_talk_is_no_word_for_a_vision(seated):
    table = seated("/advance Teasel, seer", "/seer Teasel")
    assert not table.say("Owen: this is going to be grim, I can tell.").events
    assert not table.say("The wind drops, and the grass is still.").events
    assert "frost, ladder, salt and bell" in flat(table.say("Maya: frost, I think. Owen says ladder.", "salt, bell"))


def test_players_answer_in_turn_within_a_line(seated):
    reply = seated(BOLTED, "/bolt Wick, rolled 3 and 3").say("Maya: winded. Owen: Panic.")
    assert [one["picks"] for one in of_type(reply, "chose")] == [["winded"], ["shaken"]]


def test_help_that_is_asked_about_is_for_the_roll_in_hand(seated):
    table = seated(DICE, "Wick, roll Dig.", "Ines: could I help him with the digging?", "yes")
    assert "roll Wick dig 11" in effects(table.say("Owen has 4 and 4, and Ines has 6 and 6."))


def test_terse_clauses_each_count(seated):
    reply = seated().say("Fox close, Panic all round, plus one forward Sorrel, and Wick, roll Dig, 4 and 4.")
    assert {"threat fox close", "panic Sorrel +1", "panic Teasel +1", "roll Wick dig 10"} <= {*effects(reply)}


def test_comfort_does_not_reopen_a_finished_fight(seated):
    table = seated("/panic Wick 2", "/tooth-and-claw Wick, rolled 4 and 3", "Owen: I'll stand and take the scar")
    table.say("Wick crosses off Sneak.", "The fox limps away for good.")
    assert "panic Wick -1" in effects(table.say("Ines: I nuzzle Wick and try to calm him, rolled 5 and 5"))
    assert "sneak" in table.game.engine.world.table.sheets[table.game.engine.world.kin.named("Wick")[0]].scars


def test_narration_neither_triggers_nor_names_a_new_move(seated):
    table = seated("/innovate Wick, rolled 6 and 5")
    assert not of_type(table.say("The gate swings slowly shut behind you."), "rolled")
    table.say("When you ride a floating log.")
    assert "It is called" not in flat(table.say("By noon you have drifted down to Long Reach, soaked and cold."))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Had I jotted anything down about the weir?", "sluice"),
        ("Wick's home first, so what's our custom?", "thumps"),
        ("That answers the one about Sedge.", "Closed"),
    ],
)
def test_prep_is_asked_for_loosely(seated, question, answer):
    table = seated(
        "The weir is a mossy wall with a sluice.",
        "Custom: the first home thumps.",
        "Loose end: who drove off old Sedge?",
    )
    assert answer in flat(table.say(question))


def test_a_new_moves_stat_is_given_in_a_sentence(seated):
    table = seated("/innovate Wick, rolled 6 and 5", "When you ride a floating log.", "Call it Rafting.")
    assert "It adds Steady" in flat(table.say("I'd say it ought to roll Steady."))

"""Play goes on while rolls and questions wait, and each thing said must reach the right one."""

import pytest

from tests.playing import effects, flat, of_type

DICE = "/dice table"
TALK = ("Owen: pass the crisps", "Maya: oh dear", "Ines: that was close", "Owen: ha, yes")
ANSWERED = ("/pay-attention Sorrel, rolled 5 and 4", "Maya: what is most dangerous here?", "sight")


def waiting(session):
    world = session.game.engine.world
    return [(world.kin.rabbit(one.rabbit).name, one.act.move) for one in world.table.questions if one.kind == "dice"]


def test_help_passes_over_a_roll_that_was_talked_past(seated):
    table = seated(DICE, "Sorrel, roll Resist Panic", "The fox pins Sorrel.", "/struggle Sorrel", "Maya: 4 and 4")
    assert "roll Sorrel struggle 10" in effects(table.say("Wick, roll Help with Strong", "Owen: 5 and 5"))


def test_help_reaches_a_roll_whose_dice_came_first(seated):
    table = seated(DICE, "/dig Sorrel", "Owen: I help Sorrel dig", "Maya: 4 and 4")
    assert "roll Sorrel dig 10" in effects(table.say("Owen: 6 and 5"))


@pytest.mark.parametrize(("between", "total"), [((), 10), (TALK, 9)])
def test_help_is_left_behind_unless_it_was_for_the_journey(seated, between, total):
    table = seated("Wick gives Sorrel a shove before she runs, rolled 5 and 6", *between, "You all reach the barn.")
    table.reopen()
    assert f"roll Sorrel dig {total}" in effects(table.say("/dig Sorrel, rolled 4 and 4"))


def test_an_answers_forward_waits_for_a_deed(seated):
    table = seated(*ANSWERED)
    assert "forward" not in flat(table.say("Sorrel, roll Resist Panic, 5 and 5"))
    assert "+1 forward" in flat(table.say("Sorrel bolts, rolled 5 and 5"))


def test_an_answers_forward_stays_in_its_place(seated):
    table = seated(*ANSWERED, *TALK, "You all reach the barn.")
    assert "forward" not in flat(table.say("Sorrel bolts, rolled 5 and 5"))


def test_a_forward_is_taken_off_the_named_rabbits_roll(seated):
    table = seated(*ANSWERED, "Sorrel bolts, rolled 5 and 5")
    assert "roll Sorrel bolt 12" in effects(table.say("Wait, Maya doesn't get the forward there, that was for the fox"))


@pytest.mark.parametrize(
    ("line", "dropped"),
    [
        ("Wick doesn't have to roll.", ("Wick", "bolt")),
        ("Teasel, you don't need to roll that.", ("Teasel", "bolt")),
        ("Sorrel doesn't need to roll Dig after all.", ("Sorrel", "dig")),
        ("Right. Scrap that old roll, Maya.", ("Sorrel", "dig")),
        ("Never mind the Dig.", ("Sorrel", "dig")),
        ("No, Wick isn't bolting.", ("Wick", "bolt")),
        ("Does Wick not need to roll?", None),
        ("Don't forget that roll, Owen.", None),
    ],
)
def test_a_waiver_drops_only_its_own_roll(seated, line, dropped):
    table = seated(DICE, "/dig Sorrel", "Everyone, roll Bolt")
    before = waiting(table)
    table.say(line)
    assert len(before) == 4
    assert waiting(table) == [one for one in before if one != dropped]


def test_a_waiver_leaves_the_call_beside_it(seated):
    table = seated(DICE, "/dig Sorrel", "Sorrel needn't roll, but Wick, roll Bolt.")
    assert waiting(table) == [("Wick", "bolt")]


def test_a_stat_is_for_the_help_that_waits(seated):
    table = seated(DICE, "/bolt Sorrel, rolled 3 and 4", "Ines: I help Sorrel", "Ines, use Steady.")
    assert waiting(table) == [("Teasel", "help")]
    assert "roll Teasel help 10" in effects(table.say("Ines: 4 and 4"))


def test_talking_somebody_down_is_for_their_panic(seated):
    assert "panic Teasel -1" in effects(seated().say("Owen: I help Teasel by talking her down, rolled 5 and 5"))


def test_telling_a_waiting_help_makes_no_other_move(seated):
    table = seated(DICE, "The fox pins Sorrel.", "/struggle Sorrel", "Wick, roll Help")
    table.say("Owen: I dash across right under its nose so she can wriggle loose")
    assert waiting(table) == [("Wick", "help"), ("Sorrel", "struggle")]


def test_denying_a_move_that_was_not_made_changes_nothing(seated):
    table = seated(DICE, "/dig Sorrel", "Wick, roll Help", "/bolt Teasel", "No, Wick isn't sneaking, it's only a Help")
    assert waiting(table) == [("Teasel", "bolt"), ("Wick", "help"), ("Sorrel", "dig")]


def test_panic_is_corrected_while_a_roll_waits(seated):
    table = seated(DICE, "/dig Sorrel", "Wick, take three Panic.", "Sorry, make it two.")
    assert (table.panic("Wick"), waiting(table)) == ([2], [("Sorrel", "dig")])


@pytest.mark.parametrize(
    "line",
    [
        "Owen: is Dig allowed? Sneak then, he limps now.",
        "Wick never picked for his scar, so he strikes out Sneak.",
        "Owen: I'm giving up Sneak",
    ],
)
def test_a_scar_is_answered_long_after(seated, line):
    table = seated("/scar Wick", *TALK, "You all reach the barn.", *TALK, line)
    assert table.sheet("Wick")["scars"] == ["sneak"]


def test_two_players_answer_in_one_line(seated):
    table = seated("/bolt Sorrel, rolled 3 and 3", "/sneak Wick, rolled 4 and 4")
    assert {"chose shaken", "chose silent"} <= set(effects(table.say("Maya takes the Panic, and Owen is silent.")))


def test_an_advance_may_be_asked_for(seated):
    table = seated("Let's end the chapter there.", "Ines: could I take Storyteller?")
    assert "storyteller" in table.sheet("Teasel")["moves"]


@pytest.fixture
def seeing(seated):
    return seated("/advance Teasel seer", "/seer Teasel", "Right, a word from each of you. My word is salt.")


def test_a_seers_words_are_picked_out_of_talk(seeing):
    reply = seeing.say("Maya: frost. Owen says ladder.", "Ines: oh no, I love this bit", "Ines: moth")
    assert "using: salt, frost, ladder and moth." in flat(reply)


def test_a_vision_may_come_before_the_last_word(seeing):
    vision = "I see a ladder white with frost, standing in a field of salt."
    assert vision in of_type(seeing.say("Maya: frost. Owen says ladder.", f"Ines: {vision}"), "recorded")[0]["text"]


@pytest.mark.parametrize(
    ("before", "line", "panic"),
    [
        ((), "Everybody takes a Panic. Not you, Owen, you had your eyes shut.", [1, 0, 3]),
        (("Wick is cut off.",), "Everyone who sees it takes a Panic.", [1, 0, 3]),
        (("/panic Wick 1",), "After a good sleep everybody's back at zero Panic.", [0, 0, 0]),
        (("/threat fox gone", "/panic Wick 1"), "Ines: Wick and I groom one another in the sun.", [0, 0, 1]),
    ],
)
def test_a_group_is_those_who_are_meant(seated, before, line, panic):
    assert seated(*before, line).panic("Sorrel", "Wick", "Teasel") == panic


@pytest.mark.parametrize(
    ("before", "line", "expected"),
    [
        (
            ("The fox pins Wick.",),
            "The fox loses her hold, and Wick slithers free.",
            {"freed Wick", "threat fox close"},
        ),
        ((), "The sun sinks behind the ridge.", {"time dusk"}),
        ((), "You all come in under the branches of the beech wood.", {"go the beech wood"}),
        (
            ("Places: the old mill, the dew pond", "/place the old mill"),
            "You all come out beside a rusty water butt.",
            set(),
        ),
    ],
)
def test_narration_does_no_more_than_it_says(seated, before, line, expected):
    assert set(effects(seated(*before).say(line))) - {"threat fox gone"} == expected


def test_a_clause_of_time_is_no_question(seated):
    table = seated("Note: Burdock saw the heron take a kit.")
    assert "heron take" not in flat(table.say("When he saw the heron Burdock went very quiet."))

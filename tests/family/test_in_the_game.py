import pytest

from gm_assistant.rules.lineage import Noted, RabbitAdded
from gm_assistant.views.family import describe
from gm_assistant.warren.graph import Warren

NEW_RABBIT = "/new Zinnia doe strong=+1 swift=+2 steady=0 shrewd=-1 move=squirmy"


@pytest.mark.parametrize("mode", ["family", "solo"])
@pytest.mark.parametrize("names", ["Pip and Rue", "They are called Pip and Rue", "Pip is a buck and Rue is a doe"])
def test_kits_can_be_named_in_the_next_line(start, mode, names):
    game = start(mode=mode).game
    assert not game.say("Fern and Ash had a litter").events
    game.say(names)
    assert game.say("Who are Fern's kits?").answer["rabbits"] == ["Pip", "Rue"]
    assert game.say("Are Pip and Rue littermates?").answer["yes"]


def test_unnamed_kits_do_not_block_other_lines(start):
    game = start("Fern is a doe", "Fern and Ash had a litter", mode="family").game
    assert game.say("Is Fern alive?").answer["yes"]
    assert game.say("How many rabbits are there?").answer["count"] == 1


@pytest.mark.parametrize(("setup", "alive"), [((), False), ((NEW_RABBIT,), True)])
def test_what_may_be_narration_is_recorded_only_until_somebody_has_a_rabbit(start, setup, alive):
    game = start("Fern is a doe", *setup, "A fox caught Fern").game
    assert game.say("Is Fern alive?").answer["yes"] == alive


@pytest.mark.parametrize("line", ["Winter came", "Fern died of embarrassment", "the cow ate fern", "Is there a gap?"])
def test_other_lines_leave_the_records_alone_with_no_players_rabbit(start, line):
    game = start("Fern is a doe", line, mode="solo").game
    assert game.say("Who is alive?").answer["rabbits"] == ["Fern"]


def test_a_crowd_of_namesakes_is_told_apart():
    warren = Warren()
    for number in range(1500):
        warren.apply(RabbitAdded(str(number), "Hazel", "doe"))
    assert len({describe(warren, rabbit) for rabbit in warren.everyone()}) == 1500


def test_notes_are_indexed_once_and_can_be_taken_back():
    warren = Warren()
    for event in (RabbitAdded("1", "Fern"), RabbitAdded("2", "Ash"), Noted("1", "scar", "ear")):
        warren.apply(event)
    mark = warren.mark()
    for event in (Noted("1", "scar", "paw"), Noted("2", "scar", "tail")):
        warren.apply(event)
    assert warren.noted("scar") == ["1", "2"]
    warren.rewind(mark)
    assert (warren.noted("scar"), warren.notes("1", "scar")) == (["1"], ["ear"])


def test_my_kin_are_mine_however_they_are_named(start):
    s = start("/new Thistle doe", "1", mode="solo")
    assert "Thistle is the daughter of Fern and Oak" in s.say("My mum is called Fern and my dad is called Oak").text

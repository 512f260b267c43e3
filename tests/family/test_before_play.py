"""In solo, before the player has a rabbit."""

import pytest


@pytest.mark.parametrize(
    ("line", "playing"),
    [
        ("Hazel is a buck", 0),
        ("Hazel, a buck, is Clover's mate", 0),
        ("There's a doe named Meadow", 0),
        ("A buck named Comfrey joined the warren", 0),
        ("Bracken, a quick doe", 1),
        ("bracken, a doe, quick and clever but not strong", 1),
        ("My rabbit is Bracken, a doe", 1),
        ("Hi! Bracken is a quick doe", 1),
    ],
)
def test_only_a_rabbit_that_is_offered_becomes_the_players(start, line, playing):
    game = start(mode="solo").game
    assert game.say(line).events and len(game.engine.world.table.sheets) == playing


def test_the_hour_is_not_taken_for_the_next_rabbit(start):
    game = start("/new Sorrel doe move=squirmy", "/retire Sorrel, she dies in the wire at last", mode="solo").game
    assert game.engine.world.table.question.kind == "newcomer"
    assert game.say("Night falls.").events and not game.engine.world.table.sheets

"""Slips that a table mends in plain words."""

import pytest

from tests.playing import effects, rolls


@pytest.mark.parametrize("said", ["Owen: Five. A four and a one. Oh dear.", "nine, that's a six and a three"])
def test_a_sum_and_then_its_dice_are_one_throw(seated, said):
    reply = seated("/dice table", "/bolt Wick").say(said)
    assert [total for _, total, _ in rolls(reply)] == [6 if "Five" in said else 10]
    assert "No roll is waiting" not in reply.text


def test_an_amount_is_mended_while_a_roll_waits(seated):
    s = seated("/dice table", "/bolt Wick", "Sorrel, take three Panic.", "No, wait, too cruel, only two.")
    assert s.panic("Sorrel") == [2]
    assert s.game.glance.awaits_dice


@pytest.mark.parametrize(
    "lines",
    [["Sorry, I meant Thrift."], ["Wick, take a Panic.", "Oh wait, Thrift is the one who was killed, not Burdock."]],
)
def test_the_wrong_death_is_mended(seated, lines):
    s = seated("/npc Thrift")
    assert effects(s.say("The fox kills Burdock."))[-1].startswith("died")
    s.say(*lines)
    kin = s.game.engine.world.kin
    assert [kin.rabbit(kin.named(name)[0]).alive for name in ("Burdock", "Thrift")] == [True, False]


def test_help_is_turned_to_another_after_other_things_have_happened(seated):
    s = seated("/dice table", "/help-hinder Teasel, Sorrel", "/panic Wick 3", "Teasel's helping Wick, not Sorrel.")
    assert s.panic("Teasel", "Wick") == [2, 3]
    (waiting,) = s.game.engine.world.table.questions
    assert [s.game.engine.world.kin.name(one) for one in waiting.act.targets] == ["Wick"]


@pytest.mark.parametrize("line", ["No, that's mean, only one each.", "Oof, a bit steep. Let's say one apiece."])
def test_an_amount_is_mended_for_all_who_took_it(seated, line):
    assert seated("Sorrel and Wick, take three Panic.", line).panic("Sorrel", "Wick") == [1, 1]


def test_a_sum_and_its_dice_beside_another_players(seated):
    reply = seated("/dice table", "/bolt Sorrel", "/bolt Wick").say("Maya: eight, a six and a two. Owen: 5 and 6")
    assert sorted(total for _, total, _ in rolls(reply)) == [10, 12]

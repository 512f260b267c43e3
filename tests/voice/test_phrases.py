"""Dice, commands and the game's words, as the recogniser writes them."""

import pytest

from gm_assistant.terminal.voice_parts import spoken_commands
from gm_assistant.voice.dice_words import mend_dice
from gm_assistant.voice.phrases import familiarity, mend_command, mend_words, said_once


def mended(line):
    return mend_dice(mend_words(said_once(line), lambda word: word not in ("stowt", "stote")))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Three. Four.", "Three and four."),
        ("Three... four", "Three and four"),
        ("Six. Six.", "Six and six."),
        ("I dig. Six. Six.", "I dig. Six and six."),
        ("Rolled 3-4. Plus 1.", "Rolled 3 and 4 plus 1."),
        ("Three and four. Three and four.", "Three and four."),
        ("Six, six, six, six.", "Six and six, six, six."),
        ("Run, run, run, run, run.", "Run."),
        ("3-5.", "3 and 5."),
        ("3, 5", "3 and 5"),
        ("Four in four.", "Four and four."),
        ("Rolled for and to.", "Rolled four and two."),
        ("I dig, rolled 62.", "I dig, rolled 6 and 2."),
        ("I dig, 6-2.", "I dig, 6 and 2."),
        ("Wick's dice were 2-6.", "Wick's dice were 2 and 6."),
        ("I run, road eight.", "I run, rolled eight."),
        ("Rolled ate.", "rolled eight."),
        ("Too.", "two."),
        ("The second won.", "The second one."),
        ("Undue that.", "undo that."),
        ("The stoke leaps.", "The stoat leaps."),
        ("I smell a stowt.", "I smell a stoat."),
        ("Fern is a dough.", "Fern is a doe."),
        ("They are litter mates.", "They are littermates."),
    ],
)
def test_slips_are_mended(written, meant):
    assert mended(written).lower() == meant.lower()


@pytest.mark.parametrize(
    "line",
    [
        "Rolled 11.",
        "12",
        "15",
        "35",
        "Rolled 13.",
        "Rolled five plus one.",
        "There are 35 rabbits here.",
        "I rolled to the side.",
        "The log rolled for a while, and I ran.",
        "One in five is sick.",
        "Free!",
        "I stoke my courage.",
        "A stout fence blocks the way.",
        "Can I borrow a pencil?",
        "I take the old road.",
        "Cross off Dig, option 3.",
    ],
)
def test_what_was_meant_is_left_alone(line):
    assert mended(line) == line


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Slash sheet.", "/sheet"),
        ("Slash Cheat, Fennick.", "/sheet Fennick"),
        ("Slash pay attention Wick", "/pay-attention Wick"),
        ("slash voice off.", "/voice off"),
        ("Slash re cap.", "/recap"),
        ("Slash at the fox.", "Slash at the fox."),
        ("Slash wildly!", "Slash wildly!"),
        ("I slash the net.", "I slash the net."),
    ],
)
def test_commands(written, meant):
    assert mend_command(written, spoken_commands) == meant


@pytest.mark.parametrize(
    ("likely", "unlikely"),
    [
        ("Yes.", "This."),
        ("/scene", "Slash seam."),
        ("I dig, three and five.", "I dig, three in fire."),
        ("2 and 2", "2 and 2 and 2"),
        ("I take the scar.", "I take the skull."),
    ],
)
def test_what_tables_say_is_favoured(likely, unlikely):
    assert familiarity(likely) > familiarity(unlikely)

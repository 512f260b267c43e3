"""Spoken dice, through the real recogniser. The clips are Piper's synthetic voices."""

import numpy as np
import pytest

from gm_assistant.terminal.cli import main
from gm_assistant.terminal.voice_parts import spoken_commands
from gm_assistant.text import fold
from gm_assistant.voice.audio import RATE
from tests.playing import a, rolls
from tests.voice.conftest import said, write_wav

CAST = ["Sorrel", "Wick", "Burr", "Flint", "Tamsin", "Larkspur"]


@pytest.mark.parametrize("dice", [True, False])
@pytest.mark.parametrize(
    ("parts", "total"),
    [(("three", 0.3, "four"), 7), (("six", 0.3, "six"), 12), (("six", 2, "six"), 12), (("nine",), 9)],
)
def test_a_throw_plays_as_it_was_said(recogniser, start, parts, total, dice):
    session = start(a(), "/dice table", "/bolt Sorrel")
    assert session.game.glance.awaits_dice
    [(_, with_swift, _)] = rolls(session.say(recogniser.hear_recording(said(*parts), CAST, dice=dice)))
    assert with_swift == total + 2


def test_transcribe_expects_dice(recogniser, tmp_path, capsys):
    sounds = [said("three", 0.3, "four"), said(2, "four", 1), said("three", 0.2, "four", 0.2, "six"), np.zeros(RATE)]
    files = [str(write_wav(tmp_path / f"{number}.wav", sound)) for number, sound in enumerate(sounds)]
    assert main(["transcribe", *files, "--expect", "dice"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines() == ["3 and 4", "4", "", ""]
    [notice] = err.splitlines()
    assert "2.wav: I did not catch those dice" in notice


@pytest.mark.parametrize(
    ("clip", "line"),
    [
        ("undo", "undo that"),
        ("second", "the second one"),
        ("fives", "two fives"),
        ("modifier", "wick rolled three and four plus one"),
        ("stoat", "larkspur hides from the stoat"),
    ],
)
def test_other_lines_are_heard_while_a_roll_waits(recogniser, clip, line):
    assert fold(recogniser.hear_recording(said(clip), CAST, spoken_commands, dice=True)) == line


@pytest.mark.parametrize(("clip", "numbers"), [("one-two", (1, 2)), ("twelve", (12,))])
def test_one_two_is_not_twelve(recogniser, clip, numbers):
    from gm_assistant.voice.dice_words import numbers_in

    assert numbers_in(recogniser.hear_recording(said(clip))) == numbers


def test_noise_is_never_dice(recogniser):
    from benchmarks.voice_noises import NOISES, without_speech

    rng = np.random.default_rng(1)
    assert not any(recogniser.hear_recording(without_speech(kind, rng), dice=True) for kind in NOISES)


@pytest.mark.parametrize(
    ("expected", "pause", "heard", "lines"),
    [
        (True, 2, ["3", "4"], ["3 and 4"]),
        (True, 2, ["Three and", "4"], ["Three and 4"]),
        (True, 2, ["Wick rolled three.", "And four plus one."], ["Wick rolled three and four plus one."]),
        (False, 2, ["I run, rolled three.", "4"], ["I run, rolled three and 4"]),
        (True, 5, ["3", "4"], ["3", "4"]),
        (True, 2, ["3", "Undo that."], ["3", "Undo that."]),
        (True, 2, ["3", "5 and 6"], ["3", "5 and 6"]),
        (True, 2, ["3 and 4", "5"], ["3 and 4", "5"]),
        (True, 2, ["9", "4"], ["9", "4"]),
        (True, 2, ["The second one.", "4"], ["The second one.", "4"]),
        (False, 2, ["Two.", "Three."], ["Two.", "Three."]),
        (True, 2, ["3", None], [None]),
        (True, 2, [None, "4"], [None]),
        (True, 2, [None, "3 and 4"], ["3 and 4"]),
    ],
)
def test_one_die_waits_for_the_other(recogniser, expected, pause, heard, lines):
    from gm_assistant.voice.lines import Lines

    script = iter(heard)
    stream = Lines(lambda utterance, dice: next(script), lambda: expected)
    sounds = np.array_split(said("three", pause, "four", 4), 100)
    assert [line for sound in sounds for line in stream.feed(sound)] == lines


@pytest.mark.parametrize(("chances", "agreed"), [((-1, -3, -3), True), ((-1, -1.2, -1.2), False)])
def test_dice_in_a_sentence_need_most_of_the_probability(recogniser, chances, agreed):
    from gm_assistant.voice.names import Draft
    from gm_assistant.voice.throws import dice_are_agreed

    lines = ["I dig, rolled four and one.", "I dig, rolled five and one.", "I dig, rolled 4 and 2."]
    assert dice_are_agreed(lines[0], list(map(Draft, lines, chances))) == agreed

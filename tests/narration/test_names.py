import subprocess
import sys

import pytest

from gm_assistant.narration.names import closest_name
from gm_assistant.narration.readings import Cast, PlayerRabbit

NAMES = ["Sorrel", "Old Moss", "Wick", "Zoë", "Burr", "Blackberry", "Fern", "Fenn"]


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("SORREL", "Sorrel"),
        ("sorel", "Sorrel"),
        ("Sorrle", "Sorrel"),
        ("Moss", "Old Moss"),
        ("old  mos", "Old Moss"),
        ("zoe", "Zoë"),
        ("black berry", "Blackberry"),
        ("Fenn", "Fenn"),
        ("Fen", None),
        ("kick", None),
        ("old", None),
        ("Hazel", None),
        ("", None),
    ],
)
def test_closest_name(words, name):
    assert closest_name(words, NAMES) == name


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("sorel's ear twitches at moss", ("Sorrel", "Old Moss")),
        ("black berry and wik wait", ("Blackberry", "Wick")),
        ("I'm sorry, I was quick to kick", ()),
        ("I lie on the moss and eat some sorrel", ()),
    ],
)
def test_names_are_found_in_a_line_and_plain_words_are_not(light_reader, line, named):
    cast = Cast(tuple(map(PlayerRabbit, ["Sorrel", "Wick", "Blackberry"])), ("Old Moss",))
    assert light_reader.read(line, cast).named == named


def test_matching_a_name_does_not_load_spacy():
    code = "import sys, gm_assistant.narration.names; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("line", "actor"), [("I dash for the hedge", "Wick"), ("I try to dash for it", "Wick"), ("dash runs away", "Dash")]
)
def test_a_rabbit_may_be_named_after_a_verb(any_reader, line, actor):
    reading = any_reader.read(line, Cast((PlayerRabbit("Dash"), PlayerRabbit("Wick")), speaker="Wick"))
    assert [(move.move, move.actor) for move in reading.moves] == [("bolt", actor)]

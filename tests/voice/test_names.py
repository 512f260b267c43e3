"""Mending names in a warren of hundreds, where the audio favours neither spelling."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.voice.names import Draft, NameFinder

ROWS = (Path(__file__).parents[2] / "benchmarks/voice_lines/warren.txt").read_text("utf-8").splitlines()[1:]
WARREN = ["Larkspur", "Fennick", "Old Moss", "Zoë", *(name for row in ROWS for name in row.split(", "))]
RARE = {"fenwick", "tormentals", "tormental", "sainfoyne", "yarrow", "bramble", "zoe", "clover", "knap", "confluent"}


def mended(line, names=WARREN, fit=lambda lines, expected: [0] * len(lines), rivals=()):
    return NameFinder(names, lambda word: word not in RARE).mend([Draft(line), *rivals], fit)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Lark Spur runs.", "Larkspur runs."),
        ("I follow lark spur's tracks.", "I follow Larkspur's tracks."),
        ("Fenwick digs.", "Fennick digs."),
        ("I help old moss.", "I help Old Moss."),
        ("Zoe waits.", "Zoë waits."),
        ("Who are tormentals parents?", "Who are Tormentil's parents?"),
        ("Is yarrow the father of Sainfoyne?", "Is Yarrow the father of Sainfoin?"),
        ("Knap Reed mates with Rue.", "Knapweed mates with Rue."),
        ("Was Brackenborn before Myrtle?", "Was Bracken born before Myrtle?"),
        ("Thistlefights the stoat.", "Thistle fights the stoat."),
        ("Thistle down is a doe.", "Thistledown is a doe."),
    ],
)
def test_near_misses(written, meant):
    assert mended(written) == meant


@pytest.mark.parametrize(
    "line",
    [
        "There is no time to rush, so go slow.",
        "The wind rose and the rain came down.",
        "I nibble clover under the willow.",
        "Time goes by.",
        "I try to resist panic.",
        "Sorry, whose turn is it?",
        "Wind shakes the barley.",
        "Do you see the hedge?",
        "Hazel had a litter: Bramble and Pip.",
        "Who are Old Moss's kits?",
        "/sheet Fennick",
        "Hazel had a litter: Fenwick and Pip.",
        "/new Fenwick buck",
    ],
)
def test_ordinary_words_and_new_names_stand(line):
    assert mended(line) == line


def test_the_audio_can_overrule_a_likeness():
    assert (
        mended("Fenwick digs.", fit=lambda lines, expected: [-30 * ("Fenwick" not in line) for line in lines])
        == "Fenwick digs."
    )


@pytest.mark.parametrize(("nats", "meant"), [(-1, "Can Flint hear it?"), (-9, "Confluent here it?")])
def test_a_draft_with_a_name_wins_unless_it_is_far_behind(nats, meant):
    assert mended("Confluent here it?", ["Flint"], rivals=[Draft("Can Flint hear it?", nats)]) == meant


def test_a_name_does_not_beat_likelier_everyday_words():
    assert mended("There is one more.", ["Burr"], rivals=[Draft("Burr is one more.", -1)]) == "There is one more."
    assert mended("Who is pit's son?", ["Pip"], rivals=[Draft("Who is Pip's son?", -1)]) == "Who is Pip's son?"


@settings(max_examples=60)
@given(st.text(max_size=40), st.lists(st.text(max_size=12), max_size=4))
def test_a_line_changes_only_by_gaining_a_name(line, names):
    result = mended(line, names)
    assert result == line or any(name in result for name in names) or "'s" in result

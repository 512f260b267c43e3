import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from gm_assistant.views.tree_text import MOST_LINES, tree_text
from tests.warrens import HOSTILE_NAMES, colony, oak_bank, one_litter, warrens


def test_the_whole_warren_keeps_litters_together_and_has_a_key():
    assert tree_text(oak_bank()).splitlines() == [
        "The warren: 8 recorded, 7 living",
        "Clover♀",
        "└─ litter with Hazel†♂",
        "   ├─ Burr♂",
        "   ├─ Fern♀",
        "   │  └─ litter with Rówan♂: Pip*♀, Hazel♀",
        "   └─ Sedge",
        "♀ doe  ♂ buck  † dead  * a player's",
    ]


def test_one_rabbit_gets_both_directions():
    assert tree_text(oak_bank(), "fern").splitlines() == [
        "Ancestors",
        "Fern♀",
        "├─ littermates: Burr♂, Sedge",
        "├─ mother Clover♀",
        "└─ father Hazel†♂",
        "",
        "Descendants",
        "Fern♀",
        "└─ litter with Rówan♂: Pip*♀, Hazel♀",
        "♀ doe  ♂ buck  † dead  * a player's",
    ]


def test_gaps_are_admitted():
    assert "└─ father unknown" in tree_text(one_litter(["Clover", "Pip"]), "k1")
    assert tree_text(oak_bank(), "pip", "descendants") == "Pip has no recorded descendants."


@given(warrens())
def test_every_rabbit_of_a_small_warren_is_drawn(warren):
    drawing = tree_text(warren)
    if "folded" not in drawing:
        assert set(re.findall(r"N(r\d+)x", drawing)) == set(warren.everyone())


@given(warrens(), st.data())
def test_ancestors_and_descendants_are_all_drawn(warren, data):
    rabbit = data.draw(st.sampled_from(warren.everyone()))
    above, below = (
        set(re.findall(r"N(r\d+)x", tree_text(warren, rabbit, way))) for way in ("ancestors", "descendants")
    )
    assert above == {rabbit, *warren.ancestors(rabbit), *warren.littermates(rabbit)}
    assert below >= warren.descendants(rabbit)


@pytest.mark.parametrize("width", [30, 45, 60, 80])
def test_large_inbred_trees_fold_to_fit(width):
    warren = colony(2000, 40)
    for rabbit in (None, "r60", "r1000", "r1999"):
        lines = tree_text(warren, rabbit, width=width).splitlines()
        assert max(map(wcswidth, lines)) <= width
        assert len(lines) <= MOST_LINES + 8
    assert "+N kits or parents folded" in " ".join(lines)


@pytest.mark.parametrize("width", [30, 80])
def test_long_and_wide_names_fit(width):
    warren = one_litter(["W" * 60, *HOSTILE_NAMES, "7" * 60])
    for rabbit in (None, "k1"):
        assert max(map(wcswidth, tree_text(warren, rabbit, width=width).splitlines())) <= width

"""The chronicle's page, in a real browser."""

import pytest

from tests.playing import a
from tests.views.test_chronicle import AWKWARD, exported
from tests.views.test_tree_page import browser, visit  # noqa: F401 - fixtures


@pytest.fixture
def read_at(start, visit):  # noqa: F811
    s = start(a(), "Sorrel runs for the hedge, rolled 6 and 6", AWKWARD, f"The wind is {'o' * 300}.")
    s.say("/scene", "/panic Sorrel 3", "/scene", "Hazel and Clover had a litter: Burr and Fern")
    return lambda width: visit(exported(s, ".html"), (width, 2000))


def test_the_switch_hides_the_mechanics_and_brings_them_back(read_at):
    page = read_at(1200)
    mechanics = ("rolled 6 and 6", "Bolt", "Panic 3/5", "SCENE 2", "Gilded Cage")
    whole = page["main"].text
    assert all(words in whole for words in (*mechanics, AWKWARD))
    assert whole.count("Sorrel runs for the hedge") == 1
    page["#mechanics"].click()
    story = page["main"].text
    assert not [words for words in mechanics if words in story]
    assert "Sorrel runs for the hedge" in story
    page["#mechanics"].click()
    assert page["main"].text == whole


@pytest.mark.parametrize("width", [320, 1200])
def test_nothing_spills_sideways(read_at, width):
    page = read_at(width)
    for part in (page["html"], page[".chapter"], page[".portrait"]):
        assert part.get_property("scrollWidth") == part.get_property("clientWidth")

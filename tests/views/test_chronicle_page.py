"""The chronicle's page, in a real browser."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.playing import a
from tests.views.test_chronicle import AWKWARD, exported


@pytest.fixture
def read_at(start, visit):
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


TOP_OF = "return document.querySelectorAll('.event')[30].getBoundingClientRect().top"


@pytest.mark.parametrize("size", [(390, 780), (1200, 800)])
def test_the_reader_keeps_their_place_through_the_switch_a_reload_and_back(start, visit, size):
    s = start(a())
    for number in range(45):
        s.say(f"/threat stoat{number} close", "/bolt Sorrel, rolled 6 and 6", "/scene")
    page = visit(exported(s, ".html"), size)
    run = page.browser.execute_script
    run("document.querySelectorAll('.event')[30].scrollIntoView(); scrollBy(0, -60)")
    place = pytest.approx(run(TOP_OF), abs=2)
    ActionChains(page.browser, duration=0).move_to_element_with_offset(page[".bar label"], 30, 0).click().perform()
    assert not page["#mechanics"].is_selected() and run(TOP_OF) == place
    page.browser.refresh()
    assert not page["#mechanics"].is_selected() and run(TOP_OF) == place
    page['.bar a[href="#rabbits"]'].click()
    page.browser.back()
    assert not page["#mechanics"].is_selected() and run(TOP_OF) == place
    ActionChains(page.browser).send_keys("/", "sorrel", Keys.ENTER).perform()
    assert page.readable() == {0}

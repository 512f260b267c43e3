"""The tree's web page, in a real browser."""

import re
from functools import cache

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from benchmarks.pedigrees import grow, name_of
from gm_assistant.rules.lineage import LitterBorn, RabbitAdded
from gm_assistant.views.tree_page import tree_page, tree_viewer
from gm_assistant.warren.events import TieMade
from tests.warrens import HOSTILE_NAMES, colony, oak_bank, one_litter

PHONE, DESKTOP = (390, 780), (1200, 800)


def test_a_click_tells_the_story_and_traces_the_line(visit):
    page = visit(tree_page(oak_bank(), "Oak Bank"))
    page['[data-rabbit="3"]'].click()
    assert "born to Clover and Hazel" in page[".tree-story p"].text
    assert set(page.texts(".rabbit:not(.kin)")) == {"Burr", "Sedge"}
    page[".tree-kin button"].click()
    assert page[".tree-story h3"].text == "Clover"
    page[".tree-close"].click()
    assert not page[".tree-story"].is_displayed()


def test_search_ignores_accents_and_tells_namesakes_apart(visit):
    page = visit(tree_page(oak_bank(), "Oak Bank"))
    page[".tree-search"].send_keys("ROWAN", Keys.ENTER)
    assert page[".tree-story h3"].text == "Rówan"
    page[".tree-canvas"].send_keys("/")
    ActionChains(page.browser).send_keys("haz").perform()
    assert page.texts(".tree-found li")[1] == "Hazel (Fern's kit)"
    page[".tree-found li:nth-child(2)"].click()
    assert "born to Fern" in page[".tree-story p"].text
    page[".tree-search"].send_keys("qq")
    assert page.texts(".tree-found li") == ["No rabbit has that name."]


def test_mouse_and_keys_pan_and_zoom(visit):
    page = visit(tree_page(oak_bank(), "Oak Bank"))
    x, y, scale = page.view()
    ActionChains(page.browser, duration=0).drag_and_drop_by_offset(page['[data-rabbit="3"]'], 60, 40).perform()
    assert page.view() == pytest.approx([x + 60, y + 40, scale])
    assert not page[".tree-story"].is_displayed()
    ActionChains(page.browser).scroll_from_origin(ScrollOrigin.from_viewport(600, 400), 0, -120).perform()
    assert page.view()[2] > scale
    page[".tree-canvas"].send_keys("0", Keys.ARROW_LEFT)
    assert page.view() == pytest.approx([x + 80, y, scale])
    page['[aria-label="Zoom out"]'].click()
    assert page.view()[2] < scale


def test_fingers_pan_pinch_and_tap_on_a_phone(visit):
    page = visit(tree_page(oak_bank(), "Oak Bank"), size=(390, 780))
    x, y, scale = page.view()
    page.touch([(200, 600)], [(230, 640)])
    assert page.view() == pytest.approx([x + 30, y + 40, scale])
    page.touch([(150, 400), (250, 400)], [(100, 400), (300, 400)])
    assert page.view()[2] == pytest.approx(2 * scale)
    page[".tree-canvas"].send_keys("0")
    box = page['[data-rabbit="6"]'].rect
    page.touch([(box["x"] + 10, box["y"] + 5)])
    assert page[".tree-story h3"].text == "Pip"
    assert page.is_on_top(".chosen")
    assert page.browser.execute_script("return document.documentElement.scrollWidth") == 390


def family_of(warren, rabbit):
    everyone = warren.everyone()
    return {
        everyone.index(one)
        for one in (rabbit, *warren.parents(rabbit), *warren.mates(rabbit), *warren.children(rabbit))
    }


@cache
def downland(rabbits):
    warren = colony(rabbits, 4 if rabbits < 100 else 20)
    return warren, tree_page(warren, "Downland")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
@pytest.mark.parametrize("rabbits", [30, 3000])
def test_choosing_a_rabbit_frames_its_parents_mates_and_kits_readably(visit, rabbits, size):
    warren, html = downland(rabbits)
    page = visit(html, size)
    busiest = max(warren.everyone(), key=lambda one: warren.pedigree.degree(one) + len(warren.mates(one)))
    for rabbit in (busiest, *warren.named(name_of(rabbits * 2 // 3))):
        page[".tree-search"].send_keys(warren.name(rabbit), Keys.ENTER)
        assert family_of(warren, rabbit) <= page.readable()
    page[".tree-close"].click()
    assert warren.everyone().index(rabbit) in page.readable()
    assert page.browser.execute_script("return document.querySelectorAll('.card .rabbit').length") == rabbits


def test_a_buck_of_many_mates_still_fits_a_phone(visit):
    events = [RabbitAdded("buck", "Oak", "buck")]
    for doe in range(10):
        kits = [RabbitAdded(f"k{doe}.{kit}", f"Kit {doe}{kit}") for kit in range(2)]
        events += [RabbitAdded(f"d{doe}", f"Doe {doe}", "doe"), *kits]
        events.append(LitterBorn(f"l{doe}", tuple(kit.rabbit for kit in kits), f"d{doe}", "buck"))
    page = visit(tree_page(grow(events), "Oak"), PHONE)
    page[".tree-search"].send_keys("oak", Keys.ENTER)
    assert len(page.readable()) == 31


def test_a_mate_with_no_kits_has_a_line_and_a_button(visit):
    warren = oak_bank()
    for event in (RabbitAdded("tansy", "Tansy", "doe"), TieMade("burr", "tansy", "mate")):
        warren.apply(event)
    page = visit(tree_page(warren, "Oak Bank"))
    assert page[".tree-scene > .line.mate"].is_displayed()
    page['[data-rabbit="2"]'].click()
    assert "Tansy" in page.texts(".rabbit.kin")
    page[".tree-kin button:last-child"].click()
    assert page[".tree-story h3"].text == "Tansy"


def test_a_phone_opens_readably_and_a_tap_presses_nothing_else(visit):
    page = visit(downland(30)[1], PHONE)
    assert len(page.readable()) > 5
    page[".tree-search"].send_keys(name_of(20), Keys.ENTER)
    button = page[".tree-close"].rect
    page[".tree-close"].click()
    row = page['[data-rabbit="20"]']
    under_it = (button["x"] + 8, button["y"] + 15)
    by = (under_it[0] - row.rect["x"] - row.rect["width"] / 2, under_it[1] - row.rect["y"] - row.rect["height"] / 2)
    ActionChains(page.browser, duration=0).drag_and_drop_by_offset(row, *map(round, by)).perform()
    assert page.is_on_top('[data-rabbit="20"]')
    page.touch([under_it])
    assert page[".tree-story h3"].text == name_of(20)


def test_slash_searches_at_once_in_any_order_and_shows_every_match(visit):
    page = visit(tree_page(one_litter(["Old Søren Ståhl", *(f"Moss {n}" for n in range(30))]), "Moss"), PHONE)
    ActionChains(page.browser).send_keys("/", "stahl soren").perform()
    assert page.texts(".tree-found li") == ["Old Søren Ståhl"]
    ActionChains(page.browser).send_keys(Keys.ESCAPE, "/", "moss", Keys.ARROW_UP).perform()
    assert page.is_on_top(".tree-found li:nth-child(30)")


def test_reload_and_back_keep_the_choice(visit):
    page = visit(tree_page(oak_bank(), "Oak Bank"))
    page['[data-rabbit="3"]'].click()
    page[".tree-kin button"].click()
    page.browser.refresh()
    assert page[".tree-story h3"].text == "Clover"
    page.browser.back()
    assert page[".tree-story h3"].text == "Fern"


def brightness(colour):
    channels = [float(part) / 255 for part in re.findall(r"[\d.]+", colour)[:3]]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels]
    return 0.05 + sum(share * part for share, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_follows_dark_mode_and_faded_names_can_be_read(visit, scheme):
    page = visit(tree_page(oak_bank(), "Oak Bank"), scheme=scheme)
    page['[data-rabbit="2"]'].click()
    assert (brightness(page["body"].value_of_css_property("background-color")) < 0.2) == (scheme == "dark")
    for name, ground in ((".rabbit:not(.kin) text", ".card .box"), (".played text", ".played .row")):
        ink, paper = (brightness(page[part].value_of_css_property("fill")) for part in (name, ground))
        assert max(ink / paper, paper / ink) >= 4.5
        assert page[name].value_of_css_property("fill-opacity") == "1"


def test_names_stay_text(visit):
    page = visit(tree_page(one_litter(HOSTILE_NAMES), HOSTILE_NAMES[0]))
    for number, name in enumerate(HOSTILE_NAMES):
        page[".tree-canvas"].send_keys("0")
        page[f'[data-rabbit="{number}"]'].click()
        assert page[".tree-story h3"].text == name
        page[".tree-close"].click()
    page[".tree-search"].send_keys("script")
    assert HOSTILE_NAMES[0] in page.texts(".tree-found li")
    assert page["h1"].text == HOSTILE_NAMES[0]
    assert page.browser.execute_script("return window.hacked") is None


def test_the_viewer_lets_a_longer_page_scroll(visit):
    page = visit(f'<!DOCTYPE html><meta charset="utf-8">{tree_viewer(oak_bank())}<p style="height: 200vh">Story</p>')
    before = page.view()
    ActionChains(page.browser).scroll_from_origin(ScrollOrigin.from_viewport(600, 300), 0, 120).perform()
    assert page.view() == before

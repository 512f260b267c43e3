"""The tree's web page, in a real browser."""

import os
import re
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By

from benchmarks.pedigrees import name_of
from gm_assistant.views.tree_page import tree_page, tree_viewer
from tests.warrens import HOSTILE_NAMES, colony, oak_bank, one_litter

FLAGS = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"


@pytest.fixture(scope="module")
def browser():
    chromium, driver = shutil.which("chromium") or shutil.which("google-chrome"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("needs chromium and chromedriver on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in [*FLAGS.split(), *["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)]:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


class Page:
    def __init__(self, browser, path, size):
        self.browser = browser
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        browser.get(path.as_uri())

    def __getitem__(self, selector):
        self.browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [found.text for found in self.browser.find_elements(By.CSS_SELECTOR, selector)]

    def view(self):
        return [float(number) for number in re.findall(r"-?[\d.]+", self[".tree-scene"].get_attribute("transform"))]

    def touch(self, *moments):
        for kind, points in zip(["touchStart", *["touchMove"] * len(moments)], moments, strict=False):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def is_on_top(self, selector):
        script = """const box = arguments[0].getBoundingClientRect();
            return arguments[0].contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))"""
        return self.browser.execute_script(script, self[selector])


@pytest.fixture
def visit(browser, tmp_path):
    def visit(html, size=(1200, 800)):
        (tmp_path / "tree.html").write_text(html, encoding="utf-8")
        return Page(browser, tmp_path / "tree.html", size)

    yield visit
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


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


def test_search_brings_one_of_thousands_into_sight(visit):
    page = visit(tree_page(colony(3000, 20), "Downland"))
    page[".tree-search"].send_keys(name_of(2222), Keys.ENTER)
    assert page.is_on_top('.chosen[data-rabbit="2222"]')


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

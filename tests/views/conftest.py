"""One real browser for all the tests of pages."""

import os
import re
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

READABLE = """return [...document.querySelectorAll(".rabbit")].filter((row) => {
    const text = row.querySelector("text"), box = text.getBoundingClientRect(), y = box.y + box.height / 2;
    const shows = (x) => row.contains(document.elementFromPoint(x, y));
    return box.width && 13 * text.getScreenCTM().a >= 11 && shows(box.left + 2) && shows(box.right - 4);
}).map((row) => Number(row.dataset.rabbit))"""
FLAGS = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"


@pytest.fixture(scope="session")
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
    def __init__(self, browser, path, size, scheme):
        self.browser = browser
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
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

    def readable(self):
        """The numbers of the rabbits whose names are wholly in sight, uncovered, and at least 11 pixels tall."""
        self["html"]
        return set(self.browser.execute_script(READABLE))

    def is_on_top(self, selector):
        script = """const box = arguments[0].getBoundingClientRect();
            return arguments[0].contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))"""
        return self.browser.execute_script(script, self[selector])


@pytest.fixture
def visit(browser, tmp_path):
    def visit(html, size=(1200, 800), scheme="light"):
        (tmp_path / "tree.html").write_text(html, encoding="utf-8")
        return Page(browser, tmp_path / "tree.html", size, scheme)

    yield visit
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []

import pytest

from tests.playing import a, b, c


@pytest.fixture(autouse=True)
def every_adventure(monkeypatch):
    monkeypatch.delenv("GM_ASSISTANT_ADVENTURES")


@pytest.fixture
def table(start):
    return start(a(), b(), c())

import os

import pytest
from hypothesis import settings

from gm_assistant.game.game import Game
from gm_assistant.game.listeners import Listeners
from tests.hub import serving
from tests.playing import Session

os.environ.setdefault("OMP_NUM_THREADS", "1")  # each core has a worker of its own
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GM_ASSISTANT_CONTENT", str(tmp_path / "content"))
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "none")  # so that a seeded scene does not change with each new one


@pytest.fixture(scope="session")
def listeners():
    return Listeners(print)


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path / "hub") as hub:
        yield hub


@pytest.fixture
def sessions():
    opened = []
    yield opened
    for session in opened:
        session.game.close()


@pytest.fixture
def start(tmp_path, listeners, sessions):
    """Starts a campaign in a real file, and plays the lines given."""

    def start(*lines, mode="table", seed=1):
        path = tmp_path / f"campaign-{len(sessions)}.warren"
        session = Session(Game.open(path, new=True, mode=mode, seed=seed, listeners=listeners), path, listeners)
        sessions.append(session)
        session.say(*lines)
        return session

    return start

"""Preparing the real encoder, and what a line waits for."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Event, Thread

import numpy as np
import pytest
from safetensors.numpy import save_file

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.listeners import Listeners
from gm_assistant.model_cache import intact
from gm_assistant.narration.model.base_model import PARAMETERS, TOKENIZER
from gm_assistant.narration.model.preparing import base_file, prepare
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.weights import ADAPTER, WEIGHTS
from tests.models.mishaps import damage, until
from tests.playing import a
from tests.terminal.running import Terminal


@pytest.fixture(scope="module")
def checkpoint():
    return [base_file(name) for name in (TOKENIZER, PARAMETERS)][-1].parent


@pytest.fixture(scope="module")
def prepared():
    return prepare(WEIGHTS / ADAPTER, print)


def test_a_damaged_model_is_rebuilt_and_an_older_one_cleared(prepared, checkpoint, cache, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ENCODER", str(checkpoint))
    folder = shutil.copytree(prepared, cache / prepared.name)
    damage(max(folder.iterdir(), key=lambda file: file.stat().st_size))
    (older := cache / f"encoder-{'0' * 16}").mkdir()
    os.utime(older, (0, 0))
    assert not intact(folder.name)
    assert prepare(WEIGHTS / ADAPTER, print) == intact(folder.name)
    assert [path for path in cache.iterdir() if path.is_dir()] == [folder]


def test_the_wrong_weights_in_a_named_folder_are_refused(checkpoint, cache, tmp_path, monkeypatch):
    shutil.copy(checkpoint / TOKENIZER, tmp_path)
    save_file({"encoder.layer.weight": np.ones(3, np.float32)}, tmp_path / PARAMETERS)
    monkeypatch.setenv("GM_ASSISTANT_ENCODER", str(tmp_path))
    with pytest.raises(GmAssistantError, match="is damaged, or is not"):
        prepare(WEIGHTS / ADAPTER, print)


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the child in /proc")
def test_preparing_stops_when_the_game_is_killed(checkpoint, cache, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ENCODER", str(checkpoint))
    script = "import gm_assistant.narration.model.preparing as p, gm_assistant.narration.weights as w\n"
    with subprocess.Popen([sys.executable, "-c", f"{script}p.prepare(w.WEIGHTS / w.ADAPTER, print)"]) as game:
        until(Path(f"/proc/{game.pid}/task/{game.pid}/children").read_text)
        game.kill()
    until(lambda: not any(path.is_dir() for path in cache.iterdir()))


def test_a_line_waits_for_loading_but_not_for_a_download(monkeypatch):
    downloaded, loaded, steps = Event(), Event(), []

    def load_encoder(reader, progress, downloading):
        with downloading():
            progress("Downloading")
            downloaded.wait()
        progress("Preparing")
        loaded.wait()

    monkeypatch.setattr(Reader, "load_encoder", load_encoder)
    listeners = Listeners(print, in_background=lambda *step: steps.append(step))
    assert listeners.reader
    downloaded.set()
    until(lambda: len(steps) == 2)
    (line := Thread(target=lambda: listeners.reader)).start()
    line.join(0.1)
    assert line.is_alive()
    loaded.set()
    line.join()
    assert steps[:2] == [("Downloading", True), ("Preparing", False)]


def test_a_fault_in_loading_leaves_no_line_waiting(monkeypatch):
    monkeypatch.setattr(Reader, "load_encoder", lambda *_: 1 / 0)
    notices = []
    assert Listeners(notices.append, in_background=print).reader
    assert "simpler reader" in notices[0]


@pytest.fixture
def campaign(start):
    session = start(a())
    session.game.close()
    return session.path


def test_a_line_typed_at_once_is_read_by_the_model(prepared, campaign, start):
    line = "I am not waiting to find out what that was, I am gone, rolled 6 and 6"
    unhurried = start(a()).game
    replies = [unhurried.say(each).text for each in (line, "/why")]
    why = replies[1].split()
    with Terminal("play", campaign, columns=200) as terminal:
        terminal.enter(line, replies[0][:20])
        terminal.enter("/why", lambda: terminal.text.rpartition(">")[0].split()[-len(why) :] == why)


def test_play_goes_on_during_the_download_and_a_quit_keeps_what_came(campaign, hub, cache):
    hub.files, hub.stall_at = {TOKENIZER: b"{}", PARAMETERS: bytes(12_000_000)}, 8_000_000
    hub.goes_on.set()
    base_file(TOKENIZER)
    hub.goes_on.clear()
    with Terminal("play", campaign) as terminal:
        terminal.wait_for("60% of 12 MB")
        terminal.enter("I run for the hedge, rolled 6 and 6", "Bolt")
        assert terminal.leave() == 0
    hub.stall_at = None
    assert base_file(PARAMETERS).stat().st_size == 12_000_000
    assert hub.starts[-1] > 7_000_000

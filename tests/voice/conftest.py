"""Voice tests use the real recogniser, and skip when its extras are not installed."""

import os
import shutil
import subprocess
import tempfile
import time
import wave
from pathlib import Path

import numpy as np
import pytest

from gm_assistant.voice.audio import RATE
from tests.playing import a, b

CLIPS = Path(__file__).parent / "clips"


@pytest.fixture
def campaign(start):
    session = start(a(), b(), "/as Sorrel")
    session.game.close()
    return session.path


@pytest.fixture(scope="session")
def recogniser():
    pytest.importorskip("faster_whisper")
    from gm_assistant.voice.models import model_folder
    from gm_assistant.voice.recogniser import Recogniser

    return Recogniser(model_folder(None, print), threads=1)


def said(*parts):
    """Clips by name, and seconds of quiet, one after another."""
    from gm_assistant.voice.recordings import read_recording

    sounds = [
        read_recording(CLIPS / f"{part}.ogg") if isinstance(part, str) else np.zeros(int(part * RATE)) for part in parts
    ]
    return np.concatenate(sounds).astype(np.float32)


def write_wav(path, audio, rate=RATE, channels=1):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes((np.repeat(audio, channels) * 32767).astype("<i2").tobytes())
    return path


class Room:
    """A sound server of our own. Its microphone hears whatever is played, the program's own voice included."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.environment = {"PULSE_SERVER": f"unix:{folder}/sock", "PULSE_COOKIE": f"{folder}/cookie"}
        nowhere = f"unix:path={folder}/none"
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        buses = {"DBUS_SESSION_BUS_ADDRESS": nowhere, "DBUS_SYSTEM_BUS_ADDRESS": nowhere}
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no"]
        modules = [
            *("-L", "module-null-sink sink_name=room norewinds=1 sink_properties=device.description=Room"),
            *("-L", f"module-native-protocol-unix socket={folder}/sock auth-anonymous=1"),
        ]
        self.server = subprocess.Popen(
            ["pulseaudio", *options, *modules],
            env={**os.environ, **self.environment, **private, **buses},
            stderr=subprocess.DEVNULL,
        )
        while not (self.folder / "sock").exists():
            assert self.server.poll() is None, "pulseaudio did not start"
            time.sleep(0.02)

    def _run(self, *command):
        environment = {**os.environ, **self.environment}
        return subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout

    def play(self, clip):
        self._run("paplay", "--latency-msec=100", str(clip))

    def is_recorded(self):
        return bool(self._run("pactl", "list", "short", "source-outputs").strip())

    def is_loud(self):
        return bool(self._run("pactl", "list", "short", "sink-inputs").strip())

    def close(self):
        self.server.kill()
        self.server.wait()


@pytest.fixture
def room(recogniser):
    if not all(map(shutil.which, ("pulseaudio", "paplay", "pactl"))):
        pytest.skip("the virtual microphone needs pulseaudio and pulseaudio-utils")
    # The path of a socket must be short, and tmp_path is not.
    with tempfile.TemporaryDirectory() as folder:
        room = Room(folder)
        yield room
        room.close()

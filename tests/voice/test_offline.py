"""With models on disk, the real libraries reach for no network and leave nothing in the home folder."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from gm_assistant.model_cache import cache_folder
from tests.terminal.running import PATIENCE, Terminal
from tests.voice.conftest import CLIPS

# In a namespace with no network, so that a failing test reaches nobody.
CUT_OFF = ["unshare", "--map-root-user", "--net"]
TRACED = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=socket,bind,connect,sendto,sendmsg,sendmmsg,execve"]
# spaCy imports urllib3, which learns whether IPv6 works by binding to the loopback address. It sends nothing.
IPV6_CHECK = re.compile(r'socket\(AF_INET6, SOCK_STREAM|bind\(.*htons\(0\).*"::1"')
# The program must throw the switches itself. onnxruntime also keeps quiet where it sees signs of CI.
UNSET = ["ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY", "CI", "GITHUB_ACTIONS", "GITLAB_CI"]


class Watch:
    def __init__(self, folder):
        self._trace, self._home = folder / "trace", folder / "user"
        self._home.mkdir()
        self.command = ["env", *(f"--unset={name}" for name in UNSET), *CUT_OFF, *TRACED, f"--output={self._trace}"]
        homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "HF_HOME"], self._home)
        settings = {**homes, "GM_ASSISTANT_CACHE": cache_folder()}
        self.environment = {name: str(value) for name, value in settings.items()}

    def run(self, *command):
        options = {"env": {**os.environ, **self.environment}, "timeout": PATIENCE}
        return subprocess.check_output([*self.command, *command], text=True, **options)

    def leaks(self):
        trace = self._trace.read_text()
        assert "execve" in trace
        calls = [call for call in trace.splitlines() if "AF_INET" in call and not IPV6_CHECK.search(call)]
        return calls + [path for path in self._home.rglob("*") if path.is_file()]


@pytest.fixture
def watch(tmp_path, listeners):
    tools = all(map(shutil.which, ("unshare", "strace")))
    if not tools or subprocess.run([*CUT_OFF, *TRACED, "true"], capture_output=True).returncode:
        pytest.skip("watching needs strace, and leave to make a network namespace")
    listeners.load_model()
    return Watch(tmp_path)


def test_play_from_python(watch, campaign):
    play = (
        "import sys, gm_assistant\n"
        "print(gm_assistant.Game.open(sys.argv[1]).say('I run for the hedge').text, 'onnxruntime' in sys.modules)\n"
        "import huggingface_hub.constants\n"
        "assert huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY"
    )
    assert re.search(r"Bolt.*True", watch.run(sys.executable, "-c", play, campaign), re.DOTALL)
    assert watch.leaks() == []


def test_listening_and_speaking(watch, room, campaign):
    pytest.importorskip("piper")
    from gm_assistant.voice.synthesis import Synthesiser

    Synthesiser()
    environment = watch.environment | room.environment
    with Terminal("play", campaign, "--hands-free", "--speak", under=watch.command, **environment) as terminal:
        terminal.wait_for("MIC OPEN")
        room.play(CLIPS / "bolt.ogg")
        terminal.wait_for("Bolt: 3+4")
        terminal.enter("/panic 2", "Speaking")
        terminal.wait_for(room.is_loud)
        assert terminal.leave() == 0
    assert watch.leaks() == []

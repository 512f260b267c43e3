"""The real REPL in a real terminal, listening to a virtual microphone. The clips are Piper's synthetic voices."""

import json
import time

import pytest

from tests.terminal.running import Terminal, run
from tests.voice.conftest import CLIPS, said, write_wav

TALK, ESCAPE = "\x14", "\x1b"


def saved(campaign):
    log = campaign.with_suffix(".jsonl")
    assert run("export", campaign, log).returncode == 0
    return json.dumps([json.loads(line) for line in log.read_text("utf-8").splitlines()])


def talk(terminal, room, clip):
    terminal.wait_for("Ctrl-T talks")
    terminal.child.send(TALK)
    terminal.wait_for("MIC OPEN")
    room.play(CLIPS / f"{clip}.ogg")


def test_a_spoken_move_is_played_and_saved(room, campaign):
    with Terminal("play", campaign, "--voice", "--mic", "room", **room.environment) as terminal:
        terminal.wait_for("Ctrl-T talks")
        assert not room.is_recorded()
        terminal.child.send("half typ")
        talk(terminal, room, "bolt")
        terminal.wait_for("Heard: Sorrel runs for the hedge")
        terminal.wait_for("Bolt: 3+4 +2 Swift = 9")
        terminal.wait_for("> half typ")
        assert not room.is_recorded()
        terminal.child.sendintr()
        talk(terminal, room, "secret")
        terminal.wait_for("Kept as secret 1")
        assert terminal.leave() == 0
    assert "#" in terminal.raw, "the level never showed"
    assert "ferret" not in terminal.raw
    assert '"move": "bolt"' in saved(campaign)


def test_hands_free_passes_over_chatter_and_closes_for_secrets(room, campaign):
    with Terminal("play", campaign, "--hands-free", **room.environment) as terminal:
        terminal.wait_for("MIC OPEN")
        room.play(CLIPS / "chatter.ogg")
        terminal.wait_for("pass me the")
        room.play(CLIPS / "bolt.ogg")
        terminal.wait_for("Bolt: 3+4")
        terminal.enter("/secret", "Mic closed for a secret")
        assert not room.is_recorded()
        terminal.enter("xyzzy", "MIC OPEN")
        room.close()
        terminal.wait_for("Typing still works")
        terminal.enter("/panic 2", "Panic 2/5")
        assert terminal.leave() == 0
    assert "crisps" not in saved(campaign)


def test_hands_free_dice_are_joined_across_a_pause(room, campaign, tmp_path):
    with Terminal("play", campaign, "--hands-free", **room.environment) as terminal:
        terminal.wait_for("MIC OPEN")
        terminal.enter("/dice table", "dice")
        terminal.enter("/bolt Sorrel", "? ")
        room.play(write_wav(tmp_path / "three.wav", said(0.3, "three", 0.2, "four", 0.2, "six")))
        terminal.wait_for("Say them again")
        room.play(write_wav(tmp_path / "two.wav", said("six", 1.5, "six")))
        terminal.wait_for("Bolt: 6+6")


def test_it_speaks_without_hearing_itself(room, campaign):
    pytest.importorskip("piper")
    with Terminal("play", campaign, "--hands-free", "--speak", **room.environment) as terminal:
        terminal.wait_for("MIC OPEN")
        terminal.enter("/panic 2", "Speaking")
        terminal.wait_for(room.is_loud)
        assert not room.is_recorded()
        terminal.wait_for("MIC OPEN")
        terminal.enter("/help", "Speaking")
        terminal.wait_for(room.is_loud)
        terminal.child.send(ESCAPE)
        cut_off = time.monotonic()
        terminal.wait_for("MIC OPEN")
        assert not room.is_loud()
        assert time.monotonic() - cut_off < 20, "the whole of /help was read"
        before = len(terminal.raw)
        terminal.enter("/secret plugh", "Kept as secret")
        terminal.enter("/voice quiet", "will not be read")
        assert "Speaking" not in terminal.raw[before:]
        assert terminal.leave() == 0
    assert "eard" not in terminal.raw


def test_an_unknown_microphone_lists_the_real_ones(room, campaign):
    with Terminal("play", campaign, **room.environment) as terminal:
        terminal.enter("/voice mic kazoo", "1 Monitor of Room")
        terminal.enter("/voice mic 1", "Voice is ready")
        terminal.enter("/voice off", "Voice is off")


@pytest.fixture
def alsa_alone(tmp_path):
    """A machine with no sound server or card, where ALSA offers its null device and these others."""

    def with_devices(*others):
        (tmp_path / "alsa.conf").write_text("\n".join(['pcm.null { type null hint.description "Discard" }', *others]))
        return {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "PULSE_SERVER": f"unix:{tmp_path}/none"}

    return with_devices


def test_no_microphone_is_not_ready(room, campaign, alsa_alone):
    with Terminal("play", campaign, **alsa_alone()) as terminal:
        terminal.enter("/voice mics", "No microphone")
        terminal.enter("/voice", "Typing still works")
    assert "ready" not in terminal.raw
    assert "Discard" not in terminal.raw


def test_no_loudspeaker_is_told_before_the_first_reply(room, campaign, alsa_alone):
    pytest.importorskip("piper")
    with Terminal("play", campaign, "--speak", **alsa_alone()) as terminal:
        terminal.wait_for("No loudspeaker")


def test_a_device_that_will_not_open_hides_no_other(room, campaign, alsa_alone):
    gone, desk = (
        'pcm.gone { type hw card 31 hint.description "Gone" }',
        'pcm.desk { type null hint.description "Desk" }',
    )
    with Terminal("play", campaign, **alsa_alone(gone, desk)) as terminal:
        terminal.enter("/voice mics", "Microphones: 1 Desk. Choose")


def test_without_the_extras_typing_goes_on(campaign, tmp_path):
    (tmp_path / "miniaudio.py").write_text("raise ImportError")
    with Terminal("play", campaign, "--voice", "--speak", PYTHONPATH=str(tmp_path)) as terminal:
        terminal.wait_for('pip install ".[voice]"')
        terminal.wait_for("speech extra")
        terminal.enter("/panic 2", "Panic 2/5")
        assert terminal.leave() == 0

"""`gm-assistant transcribe`, and getting a model."""

import os

import numpy as np
import pytest

from gm_assistant.terminal.cli import main
from gm_assistant.voice.audio import RATE
from gm_assistant.voice.models import model_folder
from tests.terminal.running import run
from tests.voice.conftest import CLIPS, said, write_wav
from tests.voice.test_names import WARREN


def test_files_are_heard_in_order_and_offline(recogniser, tmp_path):
    silence = write_wav(tmp_path / "silence.wav", np.zeros(3 * RATE))
    empty = write_wav(tmp_path / "empty.wav", np.zeros(0))
    files = [CLIPS / "stoat.ogg", silence, CLIPS / "parents.ogg", empty, CLIPS / "ordinary.ogg"]
    nothing_downloaded = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    result = run("transcribe", *files, "--names", ", ".join(WARREN), env=nothing_downloaded)
    *lines, ordinary = result.stdout.splitlines()
    assert lines == ["Larkspur hides from the stoat.", "", "Who are Tormentil's parents?", ""]
    assert ordinary.replace(". So", ", so") == "There is no time to rush, so go slow."
    assert result.stderr == ""


def test_a_long_faint_stereo_recording_is_heard_whole(recogniser, tmp_path):
    from gm_assistant.voice.recordings import read_recording

    undo, second = (read_recording(CLIPS / name) for name in ("undo.ogg", "second.ogg"))
    sound = np.concatenate([undo, np.zeros(40 * RATE), second]) / 20
    recording = read_recording(write_wav(tmp_path / "long.wav", np.repeat(sound, 3), 3 * RATE, channels=2))
    assert recogniser.hear_recording(recording).lower().replace(",", ".") == "undo that. the second one."


@pytest.mark.parametrize(("clip", "word"), [("four", "four"), ("thin", "thin"), ("tossing", "tossing")])
def test_names_do_not_displace_ordinary_words(recogniser, clip, word):
    assert word in recogniser.hear_recording(said(clip), ["Burr", "Flint", "Tamsin", "Thorn"]).lower()


def test_noise_is_not_words(recogniser):
    from benchmarks.voice_noises import NOISES, without_speech

    rng = np.random.default_rng(1)
    heard = {kind: recogniser.hear_recording(without_speech(kind, rng), WARREN) for kind in NOISES}
    assert heard == dict.fromkeys(NOISES, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.wav"], "no audio file at missing.wav"),
        ([__file__], "is not audio"),
        ([CLIPS / "undo.ogg", "--model", "huge"], "no speech model 'huge'"),
        ([CLIPS / "undo.ogg", "--model", CLIPS], "is not a Whisper model"),
    ],
)
def test_bad_input_names_its_cause(recogniser, capsys, arguments, cause):
    assert main(["transcribe", *map(str, arguments)]) == 1
    assert cause in capsys.readouterr().err


def test_a_converted_folder_is_used_as_it_is(recogniser):
    folder = model_folder(None, print)
    assert model_folder(str(folder), print) == folder


def test_a_download_that_fails_is_one_line(recogniser, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path), "GM_ASSISTANT_CACHE": str(tmp_path)}
    result = run("transcribe", CLIPS / "undo.ogg", env={**os.environ, **offline})
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert "could not be downloaded" in line


def test_a_models_folder_may_be_dragged_in(tmp_path):
    (folder := tmp_path / "My Models").mkdir()
    for file in ("model.bin", "tokenizer.json"):
        (folder / file).touch()
    assert model_folder(f"'{folder}' ", print) == model_folder(folder.as_uri(), print) == folder

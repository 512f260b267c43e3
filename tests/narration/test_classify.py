import io
import json
import subprocess
import sys

import pytest

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.reader import Reader
from gm_assistant.terminal.cli import main
from tests.narration.casts import TABLE, heard

CAST = '{"pcs": {"Sorrel": ["storyteller"], "Wick": []}, "npcs": ["Old Teasel"]}\n'


@pytest.fixture
def broken_hub(hub):
    """A model hub that has nothing. The list that it gives fills with what is asked for."""
    return hub.asked


def test_each_utterance_is_answered_before_the_next_is_read_with_no_network(full_reader, broken_hub):
    command = [sys.executable, "-m", "gm_assistant", "classify"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:

        def answer(text, speaker):
            print(json.dumps({"text": text, "speaker": speaker}), file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            return reply["decision"], reply["moves"]

        process.stdin.write("\ufeff" + CAST + "\n")
        assert answer("I run for the hedge", "sorrel") == ("act", [{"move": "bolt", "actor": "Sorrel", "target": None}])
        assert answer("Wick helps Sorrel", None) == ("act", [{"move": "help", "actor": "Wick", "target": "Sorrel"}])
        assert answer("\udead", None) == ("none", [])
    assert process.returncode == 0
    assert broken_hub == []


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("", "Begin with a cast"),
        ("{pcs", "Line 1 is not JSON"),
        ('{"text": "I run"}', "Line 1 is not a cast: Object missing required field `pcs`"),
        (CAST + '{"text": 3}', "Line 2 is not an utterance"),
        (CAST + '{"text": "I run", "speaker": "Hazel"}', 'Line 2: The speaker "Hazel"'),
    ],
)
def test_bad_input_is_named(monkeypatch, capsys, lines, message):
    monkeypatch.setattr(sys, "stdin", io.StringIO(lines))
    assert main(["classify"]) == 1
    assert message in capsys.readouterr().err


def test_without_the_hub_classify_fails_in_one_line(broken_hub, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("GM_ASSISTANT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "stdin", io.StringIO(CAST + '{"text": "I run"}'))
    assert main(["classify"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "could not be downloaded" in err
    assert len(broken_hub) <= 2


def test_a_named_folder_without_the_encoder_is_reported_and_reading_goes_on(monkeypatch, tmp_path):
    monkeypatch.setenv("GM_ASSISTANT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GM_ASSISTANT_ENCODER", str(tmp_path))
    reader = Reader()
    with pytest.raises(GmAssistantError, match="has no tokenizer"):
        reader.load_encoder()
    assert heard(reader.read("Nettle runs for the hedge", TABLE)) == "bolt Nettle"
    assert not list((tmp_path / "cache").glob("encoder-*"))

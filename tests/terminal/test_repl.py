"""The REPL, in a real terminal."""

import re
import time

import pytest

from tests.playing import a, b
from tests.terminal.running import Terminal


@pytest.fixture
def campaign(start):
    session = start(a(), b(), "/as Sorrel")
    session.game.close()
    return session.path


def test_a_newcomer_plays_quits_and_resumes():
    with Terminal() as terminal:
        terminal.wait_for("Playing solo")
        terminal.enter("solo", "Describe your rabbit")
        terminal.enter("Bracken, a doe, quick and clever but not strong", "Character move")
        terminal.enter("", "takes Squirmy")
        terminal.enter("I run for the hedge, rolled 3 and 4", "Bolt: 3+4 +2 Swift = 9")
        terminal.wait_for("? Bracken, choose one")
        terminal.enter("it's far too close", " Bracken: Panic 1/5")
        assert terminal.leave() == 0
    with Terminal() as terminal:
        terminal.wait_for("Bracken 1/5")
        terminal.wait_for_prompt()
        terminal.child.send("\x1b[A")
        terminal.wait_for("> it's far too close")


def test_completion_and_ctrl_c(campaign):
    with Terminal("play", campaign) as terminal:
        terminal.wait_for_prompt()
        terminal.child.send("/she")
        terminal.wait_for("show a rabbit's sheet")
        terminal.child.send("et old m")
        terminal.wait_for(lambda: "old m" in terminal.text and "rabbit's sheet" not in terminal.text)
        time.sleep(0.5)  # a Tab is dropped while completions for the keys before it are still being worked out
        terminal.child.send("\t")
        terminal.wait_for("> /sheet Old Moss")
        terminal.child.sendintr()
        terminal.enter("/panic 2", "Panic 2/5")
        assert "Steady +2" not in terminal.text


def test_secrets_reach_neither_screen_nor_history(campaign, tmp_path):
    with Terminal("play", campaign) as terminal:
        terminal.enter("/secret", "will not show")
        terminal.enter("xyzzy", "secret 1")
        terminal.enter("/secret plugh", "secret 2")
        terminal.enter("/compete Sorrel, Old Moss", "Sorrel, unseen")
        terminal.enter("six", "Old Moss, unseen")
        terminal.leave()
    seen = terminal.raw + (tmp_path / "home" / "history.txt").read_text()
    assert "/compete" in seen
    assert not re.search("xyzzy|plugh|six", seen)


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_respects_no_color(campaign, environment, coloured):
    with Terminal("play", campaign, **environment) as terminal:
        terminal.enter("/bolt rolled 1 and 1", "Miss.")
    assert bool(re.search(r"\x1b\[(?:\d+;)*3[1-8][;m]", terminal.raw)) == coloured


def test_a_narrow_terminal_a_damaged_history_and_a_hostile_paste(campaign, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "history.txt").write_bytes(b"+\xff\xfe\x00\x1b[2J\n#\n+" + bytes(range(256)))
    with Terminal("play", campaign, columns=30) as terminal:
        terminal.enter("\x1b[200~/bolt\x1b]0;owned\x07,\r\nrolled 3 and 3\x1b[201~", "2 winded")
        assert "3 too close (+1 Panic)" in terminal.text
        assert terminal.leave() == 0
    assert "owned" not in terminal.raw


def test_a_missing_file_needs_a_yes(tmp_path):
    with Terminal("play", tmp_path / "new.warren") as terminal:
        terminal.wait_for("Start one?")
        assert not (tmp_path / "new.warren").exists()
        terminal.child.send("y\r")
        terminal.enter("family", "Tell me of the warren")


def test_play_goes_on_when_the_model_cannot_be_had(campaign, tmp_path):
    nowhere = {"GM_ASSISTANT_CACHE": str(tmp_path / "cache"), "GM_ASSISTANT_ENCODER": str(tmp_path)}
    with Terminal("play", campaign, **nowhere) as terminal:
        terminal.wait_for(lambda: "simpler reader" in " ".join(terminal.text.split()))
        terminal.enter("I run for the hedge", "Sorrel, Bolt")

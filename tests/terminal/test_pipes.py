"""`play` and `ask` from scripts."""

import json
import subprocess

import pytest

from tests.playing import a
from tests.terminal.running import PROGRAM, Bot, run


def test_json_writes_one_object_for_each_line(tmp_path):
    lines = [f"\ufeff{a()}\r", "", "/bolt Sorrel, rolled 3 and 4", "3", "/sheet Sorrel", "/nonsense"]
    done = run("play", tmp_path / "c.warren", "--new", "--json", lines=lines)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [reply["waiting"] for reply in replies] == [False, False, True, False, False, False]
    wanted = {"type": "rolled", "rabbit": "Sorrel", "move": "bolt", "dice": [3, 4], "total": 9, "band": "weak"}
    assert replies[2]["events"][0].items() >= wanted.items()
    assert replies[4]["answer"].items() >= {"panic": 1, "max_panic": 5, "forward": 0, "scars": []}.items()


def test_a_seed_repeats_a_game(tmp_path):
    lines = [a(), "/dig", "/sneak", "/bolt", "/resist-panic"]
    first, second, other = (
        run("play", tmp_path / name, "--new", "--seed", seed, lines=lines).stdout
        for name, seed in (("a", 7), ("b", 7), ("c", 8))
    )
    assert first == second != other


def test_bytes_that_are_not_text_are_replaced(tmp_path):
    command = [*PROGRAM, "play", str(tmp_path / "c"), "--new", "--json"]
    done = subprocess.run(command, input=f"{a()}\n/dig ".encode() + b"\xed\xba\xad\xff\n", capture_output=True)
    assert json.loads(done.stdout.splitlines()[1])["events"][0]["move"] == "dig"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_script_keeps_its_accents_in_any_usual_encoding(tmp_path, encoding):
    command = [*PROGRAM, "play", str(tmp_path / "c"), "--new", "--json"]
    script = f"{a().replace('Sorrel', 'Zoë')}\r\n/sheet Zoë\r\n"
    done = subprocess.run(command, input=script.encode(encoding), capture_output=True)
    assert [json.loads(line)["text"][:4] for line in done.stdout.splitlines()] == ["Zoë,"] * 2
    assert done.stderr.count(b"Windows-1252") == (encoding == "cp1252")


def test_a_closed_pipe_ends_play_quietly(tmp_path):
    with Bot(tmp_path / "c", "--new") as bot:
        bot.say(a())
        bot.process.stdout.close()
        bot.send("/panic 3")
        assert bot.process.stderr.read() == ""
        bot.process.stdout = None


def test_ask_answers_while_the_campaign_is_open_and_records_nothing(start):
    s = start("Hazel and Clover had a litter: Burr and Fern", mode="family")
    answer = json.loads(run("ask", s.path, "Who are Burr's parents?", "--json").stdout)["answer"]
    assert sorted(answer["rabbits"]) == ["Clover", "Hazel"]
    assert "didn't follow" in run("ask", s.path, "Burr is dead").stdout
    s.reopen()
    assert s.say("Is Burr alive?").answer["yes"] is True

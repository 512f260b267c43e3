"""A campaign file is safe: from kills, full disks, second processes and mistakes."""

import os
import random
import resource
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from gm_assistant import Game, GmAssistantError
from tests.playing import a
from tests.terminal.running import Bot, run


@pytest.fixture
def saved(start):
    session = start(a(), *(f"/panic {n % 5}" for n in range(60)))
    session.game.close()
    return session.path


def with_sql(sql):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(sql)

    return change


def foreign_database(path):
    path.unlink()
    with_sql("CREATE TABLE recipes (name)")(path)


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:-12_000] + b"\xa5" * 12_000)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("shopping: carrots\n" * 50), "not a gm-assistant campaign"),
        (lambda path: path.write_bytes(b""), "not a gm-assistant campaign"),
        (foreign_database, "not a gm-assistant campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "damaged"),
        (scribble, "damaged"),
        (with_sql("UPDATE turns SET events = '[{' WHERE id > 50"), "damaged"),
        (with_sql("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('campaign', 'v99')"), "newer"),
        (with_sql("PRAGMA user_version = 99"), "newer"),
        (lambda path: path.chmod(0o444), "read-only"),
    ],
)
def test_an_unusable_file_gets_a_clear_message_and_is_left_alone(saved, spoil, message):
    spoil(saved)
    before = saved.read_bytes()
    done = run("play", saved, "--json", lines=["/panic 1"])
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert message in done.stderr
    assert saved.read_bytes() == before


def test_a_missing_file_is_not_created(tmp_path):
    done = run("play", tmp_path / "typo.warren", lines=["/help"])
    assert (done.returncode, list(tmp_path.glob("*typo*"))) == (1, [])
    assert "--new" in done.stderr


def test_new_never_overwrites(saved):
    with pytest.raises(GmAssistantError, match="already exists"):
        Game.open(saved, new=True)


def test_a_second_process_is_turned_away(saved):
    with Bot(saved) as first:
        first.say("/panic 2")
        assert "in use" in run("play", saved, lines=["/panic 5"]).stderr
        assert first.say("/sheet")["answer"]["panic"] == 2


def test_a_writer_that_got_past_the_lock_cannot_interleave(start):
    s = start(a())
    with_sql("INSERT INTO turns (id, line, reply) SELECT max(id) + 1, '', '' FROM turns")(s.path)
    assert "Another program" in s.say("/panic 3").text
    assert s.sheet()["panic"] == 0


def test_a_spoiled_snapshot_is_thrown_away(saved):
    with_sql("UPDATE snapshots SET state = x'00'")(saved)
    with Game.open(saved) as game:
        assert game.say("/sheet").answer["panic"] == 4


def test_a_full_disk_loses_only_the_turn_that_it_refuses(start):
    s = start(a(), "/panic 1")
    connection = s.game.engine.timeline.log.db
    connection.execute("PRAGMA max_page_count = 1")
    assert "disk is full" in s.say(f"/new Pip, a buck move=seer player={'x' * 9000}").text
    assert s.say("/sheet Pip").answer is None
    connection.execute("PRAGMA max_page_count = 100000")
    s.say("/panic 2")
    s.reopen()
    assert s.sheet()["panic"] == 2


def test_failing_writes_are_reported_and_nothing_answered_is_lost(saved):
    size = saved.stat().st_size + 8_192

    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    with Bot(saved, preexec_fn=limit_file_size) as bot:
        replies = [bot.say("/forward +1") for _ in range(100)]
    answered = sum(bool(reply["events"]) for reply in replies)
    assert 0 < answered < 100
    assert "saved before is safe" in replies[-1]["text"]
    with Game.open(saved) as game:
        assert game.say("/sheet").answer["forward"] == answered


def play_until_killed(path, answers):
    try:
        game = Game.open(path)
        game.say("/forward 0")
        while True:
            os.write(answers, b".")
            game.say("/forward +1")
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_two_hundred_kills_lose_nothing_that_was_answered(saved):
    chance = random.Random(1)
    for _ in range(200):
        reading, writing = os.pipe()
        if (player := os.fork()) == 0:
            play_until_killed(saved, writing)
        os.close(writing)
        with os.fdopen(reading, "rb", buffering=0) as answers:
            assert answers.read(1)
            time.sleep(chance.uniform(0, 0.01))
            os.kill(player, signal.SIGKILL)
            os.waitpid(player, 0)
            answered = len(answers.readall())
        with Game.open(saved) as game:
            assert game.say("/sheet").answer["forward"] in (answered, answered + 1)
    assert not list(saved.parent.glob("*.stale-*"))

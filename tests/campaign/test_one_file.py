"""The file alone is the campaign: it can be copied, renamed, synced, or replaced by a backup."""

import gzip
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from gm_assistant import Game, GmAssistantError
from gm_assistant.campaign import connecting, home
from gm_assistant.campaign.file import CampaignFile
from tests.campaign.keepsake import FIXTURES
from tests.playing import a
from tests.terminal.running import Bot, Terminal, run


def forward(path):
    with Game.open(path) as game:
        return game.say("/sheet Sorrel").answer["forward"]


def beside(path):
    return sorted(each.name.removeprefix(path.name) for each in path.parent.glob(f"{path.name}?*"))


def press_on(path, turns):
    with Game.open(path) as game:
        for _ in range(turns):
            game.say("/forward Sorrel +1")


@pytest.fixture
def campaign(start):
    session = start(a(), "/forward Sorrel +1")
    session.game.close()
    return session.path


def test_a_copy_made_in_play_or_after_a_kill_has_every_answered_turn(campaign, tmp_path):
    with Bot(campaign) as bot:
        bot.say("/forward +1")
        assert forward(shutil.copy(campaign, tmp_path / "during")) == 2
        bot.say("/forward +1")
    assert (beside(campaign), forward(shutil.copy(campaign, tmp_path / "after"))) == ([], 3)


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_being_told_to_stop_never_leaves_a_turn_half_written(campaign, ending):
    with Bot(campaign) as bot:
        bot.send("/forward +1\n" * 200)
        bot.process.stdout.readline()
        bot.process.send_signal(ending)
        answered = 1 + len(bot.process.stdout.readlines())
        assert (bot.process.wait(), bot.process.stderr.read(), beside(campaign)) == (128 + ending, "", [])
    assert forward(campaign) - 1 in (answered, answered + 1)


def test_closing_the_terminal_keeps_even_a_deleted_campaign(campaign):
    with Terminal("play", campaign) as terminal:
        terminal.enter("/forward +1", "+2")
        terminal.wait_for_prompt()
        campaign.unlink()
        terminal.child.ptyproc.fileobj.close()
        os.waitpid(terminal.child.pid, 0)
        terminal.child.ptyproc.terminated = terminal.child.ptyproc.closed = True
    assert forward(campaign) == 2


# As version 0.1.0 saved: each of the later copy's new turns is one commit to a log that is never merged.
LEAVE_A_WAL = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.execute("PRAGMA journal_mode = WAL")
db.execute("ATTACH ? AS later", [sys.argv[2]])
for turn in db.execute("SELECT id FROM later.turns WHERE id > (SELECT max(id) FROM main.turns)").fetchall():
    db.execute("BEGIN")
    db.execute("INSERT INTO main.turns SELECT * FROM later.turns WHERE id = ?", turn)
    db.execute("INSERT INTO main.story SELECT * FROM later.story WHERE turn = ?", turn)
    db.execute("COMMIT")
os._exit(0)
"""


def in_wal_mode(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")


def leave_a_wal(campaign):
    later = shutil.copy(campaign, campaign.with_name("later"))
    press_on(later, 5)
    subprocess.run([sys.executable, "-c", LEAVE_A_WAL, campaign, later], check=True)
    assert "-wal" in beside(campaign)


def leave_a_journal(campaign):
    """As a kill does just before the journal is deleted, which is what commits a turn."""
    journal, held = campaign.with_name(f"{campaign.name}-journal"), campaign.with_name("held")
    with closing(sqlite3.connect(campaign)) as connection, connection:
        connection.execute("UPDATE turns SET events = '[]'")
        held.hardlink_to(journal)
    held.rename(journal)


def test_a_campaign_left_with_a_wal_opens_whole_and_becomes_one_file(campaign):
    leave_a_wal(campaign)
    assert (forward(campaign), beside(campaign)) == (6, [])


def test_a_released_campaign_becomes_one_file(tmp_path):
    path = tmp_path / "old.warren"
    path.write_bytes(gzip.decompress((FIXTURES / "v1_event_log.warren.gz").read_bytes()))
    before = path.read_bytes()
    assert run("export", path, tmp_path / "old.md").returncode == 0
    assert path.read_bytes() == before
    with Game.open(path) as game:
        assert (bool(game.say("/undo").events), beside(path)) == (True, [])


def test_a_half_saved_turn_is_rolled_back(campaign):
    leave_a_journal(campaign)
    assert (forward(campaign), beside(campaign)) == (1, [])


@pytest.mark.parametrize("leave", [leave_a_wal, leave_a_journal])
@pytest.mark.parametrize("made_by", ["backup", "old backup", "copying", "old copying"])
@pytest.mark.parametrize("turns_since", [1, 40])
def test_a_restored_backup_is_not_spoiled_by_a_stale_journal(campaign, tmp_path, leave, made_by, turns_since):
    backup = tmp_path / "backup.warren"
    if made_by.endswith("backup"):
        with Game.open(campaign) as game:
            game.say(f"/backup {backup}")
    else:
        shutil.copy(campaign, backup)
    if made_by.startswith("old"):
        in_wal_mode(backup)
    press_on(campaign, turns_since)
    leave(campaign)
    shutil.copy2(backup, campaign)
    CampaignFile(campaign, read_only=True).close()
    assert campaign.read_bytes() == backup.read_bytes()
    assert forward(campaign) == 1
    assert any(name.endswith(".stale-1") for name in beside(campaign))


def test_a_new_campaign_does_not_destroy_the_wal_of_one_that_was_moved(campaign, capsys):
    leave_a_wal(campaign)
    campaign.rename(campaign.with_name("moved.warren"))
    Game.open(campaign, new=True).close()
    assert f"{campaign.name}-wal.stale-1" in capsys.readouterr().err


def test_play_follows_a_renamed_file_and_remembers_it(campaign):
    renamed = campaign.with_name("renamed.warren")
    with Terminal("play", campaign) as terminal:
        terminal.enter("/secret", "will not show")
        campaign.rename(renamed)
        terminal.enter("xyzzy", "secret 1")
        terminal.enter("/forward +1", "+2")
        assert "has been renamed" in terminal.text
        assert terminal.leave() == 0
    assert (campaign.exists(), forward(renamed), home.recent_campaigns()[0]) == (False, 2, renamed)


@pytest.mark.parametrize("line", ["/forward +1", "/quit"])
def test_a_deleted_file_is_saved_again(start, line):
    s = start(a(), "/mode solo", "/forward +1")
    s.path.unlink()
    assert "saved again" in s.say(line).text
    assert s.game.engine.world.table.mode == "solo"
    s.game.close()
    assert forward(s.path) == 1 + (line != "/quit")


def test_a_campaign_whose_folder_is_deleted_goes_to_the_data_folder(tmp_path):
    (tmp_path / "stick").mkdir()
    with Game.open(tmp_path / "stick" / "c.warren", new=True) as game:
        game.say(a())
        shutil.rmtree(tmp_path / "stick")
        assert str(home.home()) in game.say("/forward +1").text
    assert forward(home.recent_campaigns()[0]) == 1


@pytest.mark.parametrize(("restore", "kept"), [(shutil.copy, []), (os.replace, [2])])
def test_a_file_replaced_in_play_is_noticed_at_once(start, tmp_path, restore, kept):
    s = start(a(), "/forward +1", f"/backup {tmp_path}/older.warren", "/forward +1")
    restore(tmp_path / "older.warren", s.path)
    reply = s.say("/quit")
    assert ("Another program" in reply.text, "Saved" in reply.text, s.sheet()["forward"]) == (True, False, 1)
    assert [forward(path) for path in tmp_path.glob(f"{s.path.stem}-*.warren")] == kept


def test_a_backup_restored_in_the_middle_of_a_turn_is_not_added_to(start, tmp_path):
    s = start(a(), f"/backup {tmp_path}/older.warren", "/forward +1")

    def slow_turn(turn):
        shutil.copy(tmp_path / "older.warren", s.path)
        turn.journalled = True

    assert "not played" in s.game.take_turn("Night falls.", slow_turn).text
    assert s.path.read_bytes() == (tmp_path / "older.warren").read_bytes()
    assert "Another program" in s.say("/forward +1").text


def test_a_file_overwritten_with_rubbish_is_never_called_saved(start):
    s = start(a())
    s.path.write_text("shopping: carrots\n" * 50)
    with pytest.raises(GmAssistantError, match="Another program has changed"):
        s.game.farewell()
    assert s.path.read_text() == "shopping: carrots\n" * 50


def test_a_sync_that_puts_back_the_same_campaign_goes_unremarked(start, tmp_path):
    s = start(a(), "/forward +1")
    shutil.copy(s.path, tmp_path / "synced").replace(s.path)
    assert s.path.name not in s.say("/forward +1").text
    s.game.close()
    assert forward(s.path) == 2


def test_a_reader_holds_nothing_up_and_saves_nothing(start):
    s = start(a())
    with Game.open(s.path, read_only=True) as reader, reader.engine.timeline.log.transaction() as db:
        db.execute("SELECT * FROM turns").fetchone()
        began = time.monotonic()
        assert s.say("/forward +1").events
        assert time.monotonic() - began < 5
        assert not reader.say("/panic 3").events


def test_a_reader_gets_its_copy_though_play_never_pauses(campaign, monkeypatch):
    monkeypatch.setattr(connecting, "_PAGES_AT_A_TIME", 1)
    with Bot(campaign) as bot:
        bot.say("/forward +1")
        done = threading.Event()

        def play():
            while not done.is_set():
                assert bot.say("/forward +1")["events"]

        player = threading.Thread(target=play)
        player.start()
        try:
            for _ in range(5):
                with closing(CampaignFile(campaign, read_only=True)) as file:
                    assert connecting.is_sound(file.connection)
        finally:
            done.set()
            player.join()


def test_a_windows_network_path_has_no_host_in_its_uri():
    assert connecting.sqlite_uri(PureWindowsPath(r"\\nas\games\a b?.warren")) == "file:////nas/games/a%20b%3F.warren"
    assert connecting.sqlite_uri(PureWindowsPath(r"C:\a.warren")) == "file:///C:/a.warren"

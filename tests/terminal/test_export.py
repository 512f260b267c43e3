"""`export`, `backup` and `list`, on real files."""

import json
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from gm_assistant import Game
from gm_assistant.campaign import home
from gm_assistant.game.history import exporting
from gm_assistant.terminal.cli import main
from tests.playing import a
from tests.terminal.running import run


@pytest.fixture
def playing(start):
    """It stays open for play throughout the test."""
    return start(a(), "/bolt Sorrel, rolled 6 and 6", "/secret the beans are poisoned", "/panic Sorrel 2")


@pytest.fixture
def command(capsys):
    def command(*words):
        capsys.readouterr()
        status = main([*map(str, words)])
        return status, "".join(capsys.readouterr())

    return command


def files_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_log_has_names_and_holds_secrets_only_when_asked(playing, command, tmp_path):
    out = tmp_path / "log.jsonl"
    assert command("export", playing.path, out)[0] == 0
    turns = [json.loads(line) for line in out.read_text("utf-8").splitlines()]
    bolt = next(turn for turn in turns if turn["line"].startswith("/bolt"))
    assert list(bolt) == ["turn", "saved_at", "chapter", "scene", "kind", "line", "reply", "events"]
    assert bolt["events"][0].items() >= {"type": "rolled", "rabbit": "Sorrel", "dice": [6, 6], "total": 14}.items()
    assert "secret" not in out.read_text("utf-8")
    command("export", playing.path, out, "--secrets")
    assert '{"type":"secret_kept","number":1,"text":"the beans are poisoned"}' in out.read_text("utf-8")


def test_every_format_is_written_during_play_without_spacy(playing, tmp_path):
    script = (
        "import sys; from gm_assistant.terminal.cli import main\n"
        "sys.exit(any(main(['export', sys.argv[1], out]) for out in sys.argv[2:]) or 'spacy' in sys.modules)"
    )
    outs = [tmp_path / f"tale{suffix.upper()}" for suffix in exporting.FORMATS]
    subprocess.run([sys.executable, "-c", script, playing.path, *outs], check=True)
    assert all((b"PNG" if out.suffix == ".PNG" else b"Sorrel") in out.read_bytes() for out in outs)
    assert playing.say("/panic Sorrel 3").events


def test_an_export_shows_one_moment_though_play_goes_on(playing, command, tmp_path, monkeypatch):
    write_whole = exporting.write_whole

    def play_then_write(out, pieces, force):
        playing.say("/panic Sorrel 4")
        write_whole(out, pieces, force=force)

    monkeypatch.setattr(exporting, "write_whole", play_then_write)
    command("export", playing.path, tmp_path / "tale.md", "--title", "The Long Field")
    tale = (tmp_path / "tale.md").read_text("utf-8")
    assert playing.panic("Sorrel") == [4]
    assert ("# The Long Field" in tale, "2/5" in tale, "4/5" in tale) == (True, True, False)


@pytest.mark.parametrize(
    "disguise",
    [
        lambda campaign, out: out.symlink_to(campaign),
        lambda campaign, out: out.symlink_to(f"{campaign}-wal"),
        lambda campaign, out: out.hardlink_to(campaign),
        lambda campaign, out: Game.open(out, new=True).close(),
    ],
)
def test_an_export_never_replaces_a_campaign(playing, command, tmp_path, disguise):
    out = tmp_path / "tale.md"
    disguise(playing.path, out)
    before = out.lstat()
    status, said = command("export", playing.path, out, "--force")
    assert (status, "is a campaign" in said) == (1, True)
    assert "is a campaign" in " ".join(playing.say(f"/export {out}").text.split())
    assert (out.lstat().st_ino, out.lstat().st_size) == (before.st_ino, before.st_size)
    playing.reopen()
    assert playing.panic("Sorrel") == [2]


@pytest.mark.parametrize("old", ["", "x", "An earlier chronicle.\n" * 500])
def test_a_file_is_forced_through_its_link_and_stays_private(playing, command, tmp_path, old):
    note, link = tmp_path / "note.md", tmp_path / "link.md"
    note.write_text(old)
    note.chmod(0o600)
    link.symlink_to(note)
    assert command("export", playing.path, link, "--force")[0] == 0
    assert (link.is_symlink(), "Sorrel" in note.read_text("utf-8"), note.stat().st_mode & 0o777) == (True, True, 0o600)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["tale.pdf"], "must end in .md, .html"),
        (["nowhere/tale.md"], "no folder"),
        (["folder.md"], "not a file"),
        (["pipe.md"], "not a file"),
        (["t" * 300 + ".md"], "too long"),
        (["tale.md", "--secrets"], "only to .jsonl"),
        (["tale.ged", "--story-only"], "story alone"),
    ],
)
def test_a_refused_export_leaves_nothing_behind(playing, command, tmp_path, words, message):
    (tmp_path / "folder.md").mkdir()
    os.mkfifo(tmp_path / "pipe.md")
    before = files_in(tmp_path)
    status, said = command("export", playing.path, tmp_path / words[0], *words[1:])
    assert (status, message in said, files_in(tmp_path)) == (1, True, before)


@pytest.mark.parametrize("words", [("export", "tale.html", "--force"), ("backup", "copy.warren")])
def test_a_full_disk_leaves_things_as_they_were(playing, tmp_path, words):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4_000, 4_000))

    (tmp_path / "tale.html").write_text("old")
    before = files_in(tmp_path)
    result = run(words[0], playing.path, tmp_path / words[1], *words[2:], preexec_fn=small_disk)
    assert (result.returncode, f"Cannot write {tmp_path / words[1]}" in result.stderr) == (1, True)
    assert (files_in(tmp_path), (tmp_path / "tale.html").read_text()) == (before, "old")


def test_a_backup_made_during_play_has_every_turn_and_plays_on(playing, command, tmp_path, listeners):
    copy = tmp_path / "it's a copy.warren"
    assert command("backup", playing.path, copy) == (0, f"Backed up to {copy}\n")
    with Game.open(copy, listeners=listeners) as game:
        assert game.say("/sheet").answer["panic"] == 2
        assert game.say("/search bolt").answer["hits"]
        game.say("/undo")
        assert game.say("/sheet").answer["panic"] == 0
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_a_backup_never_replaces_a_file(playing, command, tmp_path):
    status, said = command("backup", playing.path, playing.path)
    assert (status, "already exists" in said) == (1, True)
    paths = {playing.say("/backup").answer["path"] for _ in range(3)}
    assert paths == set(map(str, (tmp_path / "backups").iterdir()))
    assert len(paths) == 3


@pytest.mark.parametrize(
    "words",
    [
        "“{}/My Games/Pip's tale.md”",
        "{}/My Games/Pip's tale.md",
        r"{}/My\ Games/Pip\'s\ tale.md ",
        r"'{}/My Games/Pip'\''s tale.md' ",
        '"{}/My Games/Pip\'s tale.md"',
        "file://{}/My%20Games/Pip%27s%20tale.md",
        "'file://localhost{}/My%20Games/Pip%27s%20tale.md'",
    ],
)
def test_a_path_may_be_quoted_or_dragged_in(playing, tmp_path, words):
    (tmp_path / "My Games").mkdir()
    playing.say(f"/export {words.format(tmp_path)} --story-only")
    assert "Swift" not in (tmp_path / "My Games" / "Pip's tale.md").read_text("utf-8")


def test_the_command_line_takes_file_uris(playing, command, tmp_path):
    assert command("backup", playing.path.as_uri(), (tmp_path / "a b.warren").as_uri())[0] == 0
    assert (tmp_path / "a b.warren").exists()


def test_campaigns_are_listed_even_beside_a_broken_one(playing, command):
    assert command("list") == (0, "No campaigns yet. Start one with: gm-assistant\n")
    (home.home() / "broken.warren").write_text("shopping: carrots\n" * 50)
    home.remember(playing.path)
    status, said = command("list")
    assert (status, said.splitlines()[0]) == (0, str(playing.path))
    assert all(words in said for words in ("5 turns, last played", "Sorrel 2/5", "not a gm-assistant campaign"))


def test_an_imported_pedigree_with_no_story_gets_a_page_of_its_tree_alone(playing, command, tmp_path):
    pedigree, campaign, page = tmp_path / "line.ged", tmp_path / "line.warren", tmp_path / "line.html"
    command("export", playing.path, pedigree)
    command("import", campaign, pedigree, "--new")
    assert command("export", campaign, page)[0] == 0
    assert ("Sorrel" in page.read_text("utf-8"), "A chronicle" in page.read_text("utf-8")) == (True, False)

"""We overwrite only what we made, and a relayed line keeps to the campaign's folder."""

import pytest

from gm_assistant import Game
from gm_assistant.game.history.exporting import FORMATS
from gm_assistant.terminal.cli import main
from tests.playing import a
from tests.terminal.running import Bot, Terminal


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    """In a folder of its own, with the player's notes, and played from another."""
    folder, elsewhere = tmp_path / "games", tmp_path / "elsewhere"
    folder.mkdir()
    elsewhere.mkdir()
    (folder / "notes.md").write_text("mine")
    monkeypatch.chdir(elsewhere)
    monkeypatch.setenv("HOME", str(elsewhere))
    with Game.open(folder / "c.warren", new=True) as game:
        game.say(a())
    return folder / "c.warren"


@pytest.mark.parametrize("suffix", FORMATS)
def test_only_an_unedited_export_is_replaced_unasked(campaign, suffix, capsys):
    out = campaign.with_suffix(suffix)
    words = ["export", str(campaign), str(out)]
    with Game.open(campaign) as game:
        assert game.say(f"/export {out}").answer
        assert main(words) == 0
        assert game.say(f"/export {out}").answer
        out.write_bytes(edited := out.read_bytes()[:-1] + b"!")
        assert not game.say(f"/export {out}").answer
    assert (main(words), "--force" in capsys.readouterr().err, out.read_bytes()) == (1, True, edited)
    assert (main([*words, "--force"]), main(words), out.read_bytes() != edited) == (0, 0, True)


@pytest.mark.parametrize(("answer", "outcome"), [("y", "Exported to"), ("", "Nothing was exported")])
def test_the_command_line_asks_at_a_terminal(campaign, answer, outcome):
    notes = campaign.with_name("notes.md")
    with Terminal("export", campaign, notes, columns=200) as terminal:
        terminal.wait_for("Replace it?")
        terminal.child.send(f"{answer}\r")
        terminal.wait_for(outcome)
    assert (notes.read_text("utf-8") == "mine") == (not answer)


def test_the_prompt_writes_anywhere_and_can_force(campaign, tmp_path):
    notes = tmp_path / "elsewhere" / "notes.md"
    notes.write_text("mine")
    with Terminal("play", campaign) as terminal:
        terminal.enter("/export notes.md", '"force"')
        assert notes.read_text() == "mine"
        terminal.enter("/export notes.md force story-only", "Exported to")
    assert "Sorrel" in notes.read_text("utf-8")


def test_a_relayed_line_writes_nothing_outside_and_forces_nothing(campaign, tmp_path):
    folder, elsewhere = campaign.parent, tmp_path / "elsewhere"
    (folder / "backups").symlink_to(elsewhere)
    (folder / "link.md").symlink_to(elsewhere / "a.md")
    paths = ["../a.md", "~/a.md", f"{elsewhere}/a.md", "backups/a.md", "backups/../a.md", "link.md", ".hidden.md"]
    paths += [f"{folder}/../a.md", f"{folder}2.md", (elsewhere / "a.md").as_uri()]
    lines = ["/backup", "/backup ..", "/export notes.md force", "/export --force notes.md"]
    lines += [f"/{command} {path}" for command in ("export", "backup") for path in paths]
    with Bot(campaign) as bot:
        bot.say("/sheet")
        before = sorted(tmp_path.rglob("*"))
        assert [line for line in lines if bot.say(line)["answer"]] == []
        assert [path for path in tmp_path.rglob("*") if path not in before and path.name != "home"] == []
    assert (folder / "notes.md").read_text() == "mine"


def test_a_relayed_name_lands_beside_the_campaign(campaign):
    with Game.open(campaign) as game:
        assert game.say("/export the force.md").answer == {"path": str(campaign.with_name("the force.md"))}
        assert game.say("/backup copy.warren").answer == {"path": str(campaign.with_name("copy.warren"))}


def test_the_caller_can_allow_more(campaign, tmp_path):
    with Bot(campaign, "--write-anywhere") as bot:
        assert bot.say("/export a.md")["answer"] == {"path": str(tmp_path / "elsewhere" / "a.md")}
    with Game.open(campaign, write_anywhere=True) as game:
        assert game.say(f"/export {campaign.with_name('notes.md')} force").answer

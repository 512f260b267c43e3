"""A correction changes only what follows from it, whatever has become of the content since."""

import gzip
import re
import sqlite3
from contextlib import closing

import pytest

from gm_assistant import Game, GmAssistantError
from gm_assistant.content import library as content_library
from gm_assistant.content.library import Library, read_again
from gm_assistant.game.history.timeline import Record
from gm_assistant.rules.lineage import Died, RabbitAdded
from gm_assistant.terminal.cli import main
from gm_assistant.world.events import Arrived, GmMove, OracleAnswered, PanicPlayedOut, Told
from tests.campaign.keepsake import FIXTURES
from tests.playing import Session, a, b, of_type

HERON = "threats: [{name: heron, kind: predator, intent: to spear, steps: [One., Two., Three., Four.]}]\n"
MORE = f"{HERON}names: [Zig, Zag]\ntables: {{legends: [A new tale.]}}\nmoves: [{{effect: delay, lines: [Fog.]}}]\n"
LATER = (
    *("/sneak Sorrel, rolled 1 and 1", "/cancel", "/legend", "/oracle is there a gate?", "/npc", "/scene", "/next"),
    *("/time-goes-by rolled 3 and 3", "nobody", "/dig Sorrel, rolled 1 and 1", "/cancel", "/scene", "/legend"),
)


def told(s, since=0):
    """What the GM and chance have put into the story."""
    records = [Record.of(entry) for entry in s.game.engine.timeline.log.story() if entry.position >= since]
    kinds = GmMove | Told | OracleAnswered | PanicPlayedOut | Arrived | RabbitAdded | Died
    return [event for record in records for event in record.events if isinstance(event, kinds)]


@pytest.fixture
def change_content(tmp_path, monkeypatch):
    """Adds a file of the user's, and stands in for a release in which every built-in file is different."""

    def rewritten(text):
        if "- effect:" in text:
            text = re.sub(r"(?m)(?:^      - .*\n)+", lambda run: "".join(reversed(run[0].splitlines(True))), text)
        return re.sub(r'(?m)(?<=[a-z]{3})\.(?="|$)', " anew.", text)

    def change():
        files = content_library.our_library().files
        kept = {name: rewritten(text) for name, text in reversed(files.items()) if "others" not in name}
        changed = Library(kept)
        monkeypatch.setattr(content_library, "our_library", lambda: changed)
        (tmp_path / "content").mkdir(exist_ok=True)
        (tmp_path / "content" / "more.yaml").write_text(MORE)
        read_again()
        assert content_library.library().mistakes == []

    yield change
    read_again()


@pytest.fixture
def released(tmp_path):
    path = tmp_path / "released.warren"
    path.write_bytes(gzip.decompress((FIXTURES / "v1_event_log.warren.gz").read_bytes()))
    return path


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("correction", ["Old Moss's dice were 6 and 5", "Old Moss's dice were 3 and 3"])
def test_later_turns_stand_after_the_content_has_changed(start, change_content, seed, correction):
    """The second correction costs Panic, so every later turn is resolved again."""
    s = start(a(), b(), "/resist-panic Old Moss, rolled 6 and 6", *LATER, mode="solo", seed=seed)
    before = told(s)
    change_content()
    s.reopen()
    assert of_type(s.say(correction), "rolled")
    assert told(s) == before


@pytest.mark.parametrize("seed", range(4))
def test_late_help_leaves_the_rest_as_it_was_told(start, change_content, seed):
    s = start(a(), b(), "/resist-panic Sorrel, rolled 4 and 5", "/legend", "/npc", mode="solo", seed=seed)
    before = told(s)
    change_content()
    assert of_type(s.say("/aid Old Moss, Sorrel, steady, rolled 6 and 6"), "rolled")[-1]["total"] == 10
    assert told(s) == before


@pytest.mark.parametrize("seed", range(6))
def test_a_later_gm_move_stands_when_an_earlier_one_is_taken_back(start, seed):
    s = start(a(), b(), "/dig Old Moss, rolled 1 and 1", "1", "/scene", seed=seed)
    since = s.game.engine.next_id
    offers = s.say("/dig Sorrel, rolled 1 and 1").text.splitlines()[-3:]
    s.say("Old Moss's dice were 6 and 6")
    assert s.say("/question").text.splitlines()[-3:] == offers
    assert told(s, since) == []


def test_a_corrected_litter_keeps_its_kits_and_takes_no_later_name(start):
    s = start(a(), b(), "/mate Sorrel, Old Moss, 1, 1", "/birth-a-litter Sorrel, rolled 4 and 3")
    s.say(*["/time-goes-by rolled 6 and 6", "nobody"] * 8)
    before = {(event.name, event.sex) for event in told(s) if isinstance(event, RabbitAdded)}
    s.say("Sorrel's dice were 6 and 6")
    after = {(event.name, event.sex) for event in told(s) if isinstance(event, RabbitAdded)}
    assert before < after and len(after - before) == 5


def test_x_changes_only_the_line_that_it_withdraws(start, change_content):
    s = start(a(), b(), *LATER, mode="solo")
    before = told(s)
    change_content()
    s.say("/x")
    assert told(s) == before[:-1]


def test_a_ban_follows_the_id_through_a_rewording(start, tmp_path):
    (tmp_path / "content").mkdir()
    mine = tmp_path / "content" / "mine.yaml"
    mine.write_text("tables: {legends: [{id: 1234, text: The well was grisly.}]}")
    s = start(a())
    next(None for _ in range(60) if "grisly" in s.say("/legend").text)
    s.say("/x")
    mine.write_text("tables: {legends: [A new tale., {id: 1234, text: The pond was grisly.}]}")
    s.say("/setting")
    tales = "".join(s.say("/legend").text for _ in range(60))
    assert "A new tale" in tales and "grisly" not in tales


@pytest.mark.parametrize("correction", ["Old Moss's dice were 1 and 2", "Sorrel's Dig dice were 6 and 5"])
def test_a_released_campaign_holds_still(released, listeners, sessions, change_content, correction):
    change_content()
    sessions.append(s := Session(Game.open(released, listeners=listeners), released, listeners))
    before = told(s)
    assert of_type(s.say(correction), "rolled")
    assert told(s) == before


def test_a_released_campaign_keeps_its_decks_and_can_undo_its_story(released, listeners):
    with Game.open(released, listeners=listeners) as game:
        stage = game.engine.world.stage
        assert {f"#{card}" for card in stage.decks["moves"]} & set(stage.lately)
        assert "spiders" in stage.banned and game.say("/search pigeon").answer["hits"]
        assert any("pigeon" in game.say("/undo").text for _ in range(130))


def test_reading_a_released_campaign_does_not_upgrade_it(released, tmp_path, capsys):
    saved = released.read_bytes()
    for command in (["ask", "Is Sorrel alive?"], ["export", tmp_path / "out.jsonl"], ["backup", tmp_path / "b.warren"]):
        assert main([command[0], str(released), str(command[1])]) == 0
    assert "Yes" in capsys.readouterr().out and "pigeon" in (tmp_path / "out.jsonl").read_text("utf-8")
    assert released.read_bytes() == saved


def test_an_upgrade_that_fails_changes_nothing(released, listeners):
    with closing(sqlite3.connect(released)) as db, db:
        db.execute("UPDATE turns SET events = '[{' WHERE id = 100")
    with pytest.raises(GmAssistantError, match="damaged"), Game.open(released, listeners=listeners) as game:
        game.say("/recap")
    with closing(sqlite3.connect(released)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        assert not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'editions'").fetchall()


@pytest.mark.parametrize("seed", range(6))
def test_a_later_miss_keeps_its_move_when_an_earlier_one_becomes_a_hit(start, seed):
    s = start(a(), b(), "/threat fox far", "/pay-attention Old Moss, rolled 1 and 1", mode="solo", seed=seed)
    s.say("/threat fox near 1", "/place the far field", "/threat fox near 1")
    since = s.game.engine.next_id
    s.say("/sneak Sorrel, rolled 1 and 1")
    before = told(s, since)
    s.say("Old Moss's dice were 6 and 6")
    assert told(s, since)[0] == before[0]

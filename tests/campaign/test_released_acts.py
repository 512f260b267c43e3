"""What 0.1.0 saved is resolved again as it was meant. That version played `v1_acts.txt`, solo and with seed 1."""

import gzip

import pytest

from gm_assistant import Game
from gm_assistant.game.history.timeline import Record
from gm_assistant.rules.acts import Act
from gm_assistant.rules.sheet_events import PanicChanged
from gm_assistant.rules.table_events import Recorded
from gm_assistant.world.events import Arrived, FactSet, OracleAnswered, ThreatGone, ThreatMoved, TimeSet, Told
from tests.campaign.keepsake import FIXTURES
from tests.playing import Session, effects, flat


@pytest.fixture
def s(tmp_path, listeners, sessions):
    path = tmp_path / "released.warren"
    path.write_bytes(gzip.decompress((FIXTURES / "v1_acts.warren.gz").read_bytes()))
    sessions.append(Session(Game.open(path, listeners=listeners), path, listeners))
    return sessions[-1]


def story(s):
    return [Record.of(entry) for entry in s.game.engine.timeline.log.story()]


def waiting(s):
    return [question.act.move for question in s.game.engine.world.table.questions]


def undo_to(s, words):
    while words not in story(s)[-1].line:
        assert s.say("/undo").text.startswith("Undone")


def test_a_bolt_left_waiting_on_its_cost_gets_there(s):
    assert "go the sunken lane" in effects(s.say("winded"))


def test_a_missed_bolt_corrected_to_a_hit_gets_there(s):
    undo_to(s, "rolled 1 and 1")
    assert "go the sunken lane" in effects(s.say("the dice were 6 and 6"))


def test_a_plea_left_waiting_on_its_demand_wins_an_ally(s):
    s.say("/undo", "meet the demand")
    world = s.game.engine.world
    assert world.kin.name(world.stage.errand.ally) == "Burdock"


def test_later_turns_come_out_the_same_after_a_corrected_roll(s):
    """The correction costs Panic, so each of them is resolved again: waiting, the oracle, a plea, a search, a rest."""
    undo_to(s, "first light")
    kinds = Arrived | FactSet | OracleAnswered | Recorded | ThreatGone | ThreatMoved | TimeSet | Told
    waited = next(record.position for record in story(s) if record.line == "I wait until dark")

    def later():
        records = (record for record in story(s) if record.position >= waited)
        return [event for record in records for event in record.events if isinstance(event, kinds)]

    before = later()
    assert "roll Sorrel resist-panic 8" in effects(s.say("Sorrel's Resist Panic dice were 4 and 4"))
    assert any(isinstance(event, PanicChanged) and event.panic for record in story(s) for event in record.events)
    assert later() == before
    assert TimeSet("night") in before and sum(isinstance(event, OracleAnswered) for event in before) == 2


def test_acts_carry_what_their_words_meant(s):
    acts = [given for record in story(s) for given in record.inputs if isinstance(given, Act)]
    assert [act.subject for act in acts if act.move in ("gm.time", "gm.wait")] == ["dawn", "night"]
    assert [(act.move, act.foe or act.until) for act in acts if act.foe or act.until] == [
        ("speak-plainly", "stoat"),
        ("relax", "dawn"),
    ]


def test_a_debt_left_open_outlasts_the_scene(s):
    s.say("/scene")
    assert waiting(s) == ["bolt.cost"]
    assert "still owes Bolt's cost" in flat(s.say("never mind"))


def test_debts_that_had_been_dropped_stay_dropped_through_a_correction(s):
    undo_to(s, "never mind")
    assert waiting(s) == []
    s.say("Sorrel's Dig dice were 4 and 4")
    assert waiting(s) == []


def test_undoing_the_scene_that_dropped_a_debt_leaves_it_owed(s):
    undo_to(s, "never mind")
    s.say("/undo", "/undo", "/undo", "/scene")
    assert waiting(s) == ["dig.drawback"]

import pytest

from benchmarks.solo import Tally, play_campaign
from tests.playing import of_type, rolls


def stage(s):
    return s.game.engine.world.stage


def reach(s, phase):
    for _ in range(8):
        if stage(s).errand.phase == phase:
            return
        s.say("/scene")
    raise AssertionError(f"never {phase}")


@pytest.mark.parametrize("setting", ["downland", "town", "winter"])
def test_play_opens_on_a_place_a_want_and_trouble_and_adds_nobody(solo, setting):
    s = solo(f"/setting {setting}")
    assert stage(s).place and stage(s).errand and stage(s).lurking
    founders = s.game.engine.world.kin.everyone()
    for _ in range(12):
        assert not s.say("/scene").waiting
        assert of_type(s.say("/relax"), "panic_changed")
    assert s.game.engine.world.kin.everyone() == founders


def test_a_chapter_builds_and_closes(solo):
    s = solo()
    first = stage(s).errand
    reach(s, "found")
    s.say("/resist-panic, rolled 6 and 6")
    assert stage(s).threat and stage(s).errand.phase == "found"
    s.say("/dig, rolled 6 and 6")
    assert stage(s).errand.phase == "won"
    reach(s, "home")
    assert first.goal in s.say("/map").text
    closing = s.say("/advance Seer", "/chapter end", "1")
    assert first.aim in " ".join(closing.text.split()) and stage(s).errand.aim != first.aim


def test_you_cannot_stroll_away_from_what_is_near(solo):
    s = solo("/threat fox near")
    here = stage(s).place
    assert "Fox: close, 2/4" in s.say("I press on").text
    assert s.say("I press on").events == [] and stage(s).place == here


def test_what_now_moves_a_threat_then_pulls_a_loose_end(solo):
    s = solo("/place far field, dusk", "/threat fox near")
    assert "Fox: close, 2/4" in s.say("what now?").text
    s.say("/bolt, rolled 6 and 6", "/place dew pond")
    assert "the fox" in s.say("/recap").text
    assert any("Fox: near" in s.say("what now?").text for _ in range(4))


def test_kits_grow_into_the_cast(solo):
    s = solo("/advance Seer", "/time-goes-by, rolled 2 and 2")
    kits = [event["name"] for event in of_type(s.say("nobody"), "rabbit_added")]
    s.say("/chapter end", "1", "/place home")
    assert any(kit in reply.text for reply in [s.say("what now?") for _ in range(2)] for kit in kits)


def test_the_retired_join_the_legends(solo):
    s = solo("/threat fox close", "/retire", "1", "She never looked back")
    legend = " ".join(s.say("/legend Sorrel").text.split())
    assert "faced the fox" in legend and "She never looked back" in legend


def test_the_map_joins_places_and_marks_where_you_are(start):
    s = start(*(f"/place {name}" for name in ("home", "far field", "barley", "far field", "dew pond", "barley")))
    assert s.say("/map").text.splitlines()[:4] == [
        "the home bank",
        "└─ the far field",
        "   ├─ the barley (also to the dew pond)  < here",
        "   └─ the dew pond",
    ]


def test_the_stage_stays_small(solo):
    s = solo()
    for number in range(45):
        s.say(f"/place the field of {number}", f"/threat beast{number}", f"/oracle is there a thing{number}")
    assert (len(stage(s).country), len(stage(s).facts)) == (40, 45)
    assert max(map(len, s.say("/map").text.splitlines())) <= 80


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_bot_plays_without_a_fault(tmp_path, listeners, seed):
    tally = Tally()
    play_campaign(tmp_path / "bot.warren", seed, 2, listeners, tally, gentle=seed == 3)
    assert tally.faults == [] and tally.counts["chapters"] == 2


def test_an_npc_who_agrees_to_come_along_gives_warning_and_shares_the_homecoming(solo):
    s = solo("/npc Clover", "/speak-plainly Sorrel, Clover, come with me, rolled 6 and 6")
    reach(s, "found")
    assert "Clover" in s.say("/look").text
    assert (stage(s).lurking, stage(s).threat.distance) == (None, "far")
    s.say("/dig, rolled 6 and 6", "/dig, rolled 6 and 6")
    while not stage(s).at_home:
        homecoming = s.say("/scene")
    assert "Clover" in homecoming.text
    assert "Clover" in s.say("/place high down", "/look").text


@pytest.mark.parametrize("who", ["I take", "Sorrel takes"])
def test_reaching_for_the_want_calls_for_a_move(solo, who):
    s = solo()
    reach(s, "found")
    assert len(rolls(s.say(f"{who} what we came for"))) == 1

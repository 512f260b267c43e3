import pytest

from tests.playing import a, b, c, of_type

MISS = "rolled 1 and 1"
STORY = {"gm_move", "rolled", "forward_spent", "detail_set", "hold_set"}


def threat(s):
    return s.game.engine.world.stage.threat


@pytest.mark.parametrize("move", ["bolt", "sneak", "dig", "pay-attention", "speak-plainly", "resist-panic"])
def test_every_solo_miss_brings_one_move_that_changes_something(solo, move):
    s = solo()
    for _ in range(12):
        for _ in range(3):
            reply = s.say(f"/{move}, {MISS}")
            if of_type(reply, "rolled"):
                assert len(of_type(reply, "gm_move")) == 1
                assert reply.waiting or {event["type"] for event in reply.events} - STORY
        s.say("/cancel", "/panic 0", "/scene")


@pytest.mark.parametrize("seed", range(8))
def test_the_first_miss_only_warns(solo, seed):
    s = solo(seed=seed)
    reply = s.say(f"/bolt, {MISS}")
    assert (threat(s).distance, threat(s).step) == ("near", 1)
    assert not reply.waiting
    assert [s.sheet()[key] for key in ("panic", "forward", "scars")] == [0, 0, []]
    assert of_type(s.say("/relax"), "panic_changed")


@pytest.mark.parametrize("step", [1, 3])
def test_a_threat_that_arrives_close_still_warns_first(solo, step):
    for seed in range(4):
        s = solo(f"/threat fox close {step}", seed=seed)
        reply = s.say(f"/sneak, {MISS}")
        assert not of_type(reply, "held_set") and not reply.waiting


def test_a_chase_ends(solo):
    s = solo("/threat fox close 2")
    assert of_type(s.say(f"/bolt, {MISS}"), "held_set")
    s.say("/struggle, rolled 6 and 6")
    assert threat(s).distance == "close"
    assert "Cross off which move" in s.say(f"/bolt, {MISS}").text
    assert threat(s) is None


def test_gentle_play_loses_a_rabbit_instead_of_scarring_it(solo):
    s = solo("/threat gunman near", "/gentle on")
    assert threat(s) is None
    s.say("/threat fox close 2", f"/bolt, {MISS}", "/struggle, rolled 6 and 6")
    reply = s.say(f"/bolt, {MISS}")
    assert of_type(reply, "arrived") and not reply.waiting and "teeth" not in reply.text


def test_a_missed_resist_panic_costs_exactly_one_panic(solo):
    s = solo("/threat fox close")
    for _ in range(15):
        s.say("/cancel", "/panic 0", f"/resist-panic, {MISS}")
        assert s.panic("Sorrel") == [1]


def test_panic_past_the_maximum_plays_out(solo):
    s = solo("/panic 5")
    reply = s.say(f"/resist-panic, {MISS}")
    assert of_type(reply, "panic_played_out")[0]["way"] in ("fight", "flight", "fright")
    assert len(of_type(reply, "gm_move")) == 1
    s.say("")
    assert s.panic("Sorrel") == [4]


def test_family_mode_answers_a_miss_and_nothing_else(start):
    s = start(mode="family")
    assert not of_type(s.say(a()), "arrived")
    assert len(of_type(s.say(f"/bolt, {MISS}"), "gm_move")) == 1
    assert threat(s) is None


@pytest.mark.parametrize("move", ["bolt", "sneak", "dig", "pay-attention", "speak-plainly", "resist-panic"])
@pytest.mark.parametrize("scene", [(), ("/place lane, dawn", "/threat stoat close 2"), ("/place burrow",)])
def test_a_table_is_offered_three_moves_and_none_is_made(start, move, scene):
    s = start(a(), b(), *scene)
    before = threat(s)
    reply = s.say(f"/{move} Sorrel, {MISS}")
    assert reply.waiting and not of_type(reply, "gm_move") and threat(s) == before
    assert len(s.game.engine.world.table.question.options) == 3
    assert s.say("that stoat is really scary, pass the crisps").events == []
    assert len(of_type(s.say("2"), "gm_move")) == 1


def test_the_gms_own_move_replaces_the_offers(start):
    s = start(a(), b(), f"/bolt Sorrel, {MISS}")
    reply = s.say("She takes 2 Panic")
    assert not reply.waiting and len(of_type(reply, "gm_move")) == 1
    assert s.panic("Sorrel", "Old Moss") == [2, 0]


def test_a_table_never_sees_an_intent_until_it_is_revealed(start, tmp_path):
    s = start(a(), b(), c())
    lines = ("/place lane", "/threat fox close", "/threat", f"/bolt Sorrel, {MISS}", "2", "/next", "/look", "/recap")
    lines += ("/pay-attention Wick, smell, rolled 6 and 6", "what do they want from me?", f"/export {tmp_path}/a.jsonl")
    shown = "".join(str(s.say(line).as_json()) for line in lines) + (tmp_path / "a.jsonl").read_text()
    assert "cubs" not in shown and "intent hidden" in shown
    assert "cubs" in s.say("/threat fox reveal").text


def test_x_replaces_a_move_and_keeps_its_topic_out(solo):
    s = solo("/threat fox close 2", f"/bolt, {MISS}")
    assert "No more foxes" in s.say("/x").text
    assert threat(s) is None or threat(s).name != "fox"
    told = [s.say(line).text for _ in range(14) for line in ("/legend", "/scene", "/next")]
    assert not any("fox" in text.lower() for text in told)

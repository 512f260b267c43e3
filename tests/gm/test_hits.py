import pytest

from gm_assistant.content.library import library
from gm_assistant.content.schema import as_line
from tests.playing import of_type

STRONG, WEAK = "rolled 6 and 6", "rolled 4 and 4"


def told(reply):
    return " ".join(event["text"] for event in of_type(reply, "told"))


def stage(s):
    return s.game.engine.world.stage


@pytest.mark.parametrize("sense", ["sight", "hearing", "smell", "taste", "touch"])
def test_pay_attention_answers_through_the_sense(solo, sense):
    s = solo("/place far field, dusk", "/threat fox near")
    signs = [as_line(sign).text for sign in library().threats["fox"].signs[sense]]
    for question in ("what is the greatest danger?", "what if I keep still?", "what do they want from me?"):
        answer = told(s.say(f"/pay-attention {sense}, {STRONG}", question))
        assert answer.startswith(tuple(signs))
    assert "the gap in the hedge" in told(s.say("where can I flee to?"))


def test_paying_attention_brings_what_lurks_into_the_open(solo):
    s = solo()
    lurking = stage(s).lurking
    s.say(f"/pay-attention smell, {STRONG}", "what is the greatest danger?")
    assert (stage(s).threat.name, stage(s).threat.distance) == (lurking.name, "near")


@pytest.mark.parametrize(
    ("name", "pick", "distance"), [("fox", 2, "close"), ("fox", 3, "far"), ("owl", 3, "close"), ("owl", 2, "far")]
)
def test_what_sneak_leaves_unpicked_gives_you_away(solo, name, pick, distance):
    s = solo("/place far field, dusk", f"/threat {name} near", f"/sneak, {WEAK}")
    assert "But " in told(s.say(str(pick)))
    assert stage(s).threat.distance == distance
    assert s.panic("Sorrel") == [0]


def test_escapes_buy_distance(solo):
    s = solo("/threat fox close", "/bolt, rolled 3 and 3", "2")
    assert stage(s).threat.distance == "far"
    s.say(f"/bolt, {STRONG}")
    assert stage(s).threat is None


@pytest.mark.parametrize(("name", "follows"), [("owl", False), ("stoat", True)])
def test_a_hole_stops_only_what_cannot_follow(solo, name, follows):
    s = solo("/place far field, dusk", f"/threat {name} close", f"/dig, {STRONG}")
    assert (stage(s).threat is not None) == follows
    assert "1 burrow dug" in s.say("/map").text


def test_an_npc_makes_a_demand_and_remembers(solo):
    s = solo("/npc Clover", "/speak-plainly Clover, rolled 1 and 1", "/scene")
    assert "Clover, who has not forgotten, wants" in s.say(f"/speak-plainly Clover, {WEAK}").text
    s.say("1")
    s.reopen()
    remembered = " ".join(s.say("/npc Clover").text.split())
    assert "Sorrel gave offence" in remembered and "Sorrel met a demand" in remembered


def test_the_senses_and_the_oracle_agree_about_a_liar(solo):
    for seed in range(4):
        s = solo("/npc Clover", seed=seed)
        honest = of_type(s.say("/oracle is Clover telling the truth?"), "oracle_answered")[0]["yes"]
        answer = told(s.say(f"/pay-attention sight, {STRONG}", "are they telling the truth?"))
        assert (answer in [line.text for line in library().tables["honest.sight"]]) == honest


def test_a_threat_can_be_bargained_with(solo):
    s = solo("/threat fox close")
    assert "The fox wants" in s.say(f"/speak-plainly the fox, {WEAK}").text
    s.say("1")
    assert stage(s).threat is None

from collections import Counter
from random import Random

import pytest

from gm_assistant.gm.oracle import consult
from gm_assistant.gm.play import GmPlay
from gm_assistant.gm.threats import could_come
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.play import Moment
from gm_assistant.world.queries import ODDS
from tests.playing import a, flat, of_type


def answer(reply):
    return (of_type(reply, "oracle_answered") or [reply.answer])[0]["yes"]


@pytest.mark.parametrize("odds", ODDS)
def test_the_odds_are_as_stated(odds):
    chance = Random(1)
    answers = Counter(consult(odds, chance.random()) for _ in range(5000))
    assert sum(count for (yes, _), count in answers.items() if yes) / 50 == pytest.approx(ODDS[odds], abs=2.5)
    assert len(answers) == 6


@pytest.mark.parametrize(
    "line", ["likely, is the gate open?", "is the gate open? (likely)", "/oracle likely is the gate open"]
)
def test_odds_come_first_or_last(solo, line):
    assert of_type(solo().say(line), "oracle_answered")[0]["odds"] == "likely"


def test_it_remembers_through_rewording_negation_and_resuming(solo):
    s = solo()
    for thing in ("a ladder", "a bucket", "a feather", "an acorn", "a boot"):
        first = answer(s.say(f"is there {thing}?"))
        s.reopen()
        again = s.say(f"Is there still {thing.upper()} here")
        assert answer(again) == first and again.events == []
        assert answer(s.say(f"is there no {thing.split()[1]}?")) != first


@pytest.mark.parametrize(
    ("scene", "question", "expected"),
    [
        ("/threat fox close", "is the fox still here?", True),
        ("/threat fox close", "has the fox gone?", False),
        ("/threat fox far", "is the fox close?", False),
        ("/threat fox close", "is it safe?", False),
        ("/place old sett", "is there an owl here?", False),
        ("/place old sett", "are we underground?", True),
        ("/place dew pond", "is there water nearby?", True),
        ("/place orchard", "is there anything to eat?", True),
        ("/threat fox near", "is something following me?", True),
        ("/place night", "is it dark?", True),
        ("/npc Clover", "am I alone?", False),
        ("/npc Clover", "is Clover still here?", True),
        ("/npc Clover", "has Clover gone?", False),
        ("/place home", "is anyone here?", True),
        ("/place orchard", "am I in the orchard?", True),
        ("/place orchard", "are we at the pond yet?", False),
        ("The fox pins Sorrel", "is Sorrel free?", False),
    ],
)
def test_known_facts_outrank_dice(solo, scene, question, expected):
    reply = solo(scene).say(f"/oracle {'very unlikely' if expected else 'very likely'} {question}")
    assert reply.answer == {"yes": expected} and reply.events == []


@pytest.mark.parametrize("seed", range(4))
def test_it_does_not_contradict_itself(solo, seed):
    s = solo(seed=seed)
    assert answer(s.say("is the gate open?")) != answer(s.say("is the gate shut?"))


def test_what_it_has_ruled_out_does_not_turn_up(solo):
    s = solo("/place far field, dusk")
    assert not any(answer(s.say(f"/oracle very unlikely is there {one} here?")) for one in ("a fox", "anyone"))
    for _ in range(6):
        s.say("what now?")
        assert not s.game.engine.world.stage.stranger
    assert "fox" not in [
        threat.name for threat in could_come(Voice(GmPlay(s.game.engine.world, Moment(1, 1)))).values()
    ]


def test_it_does_not_choose_for_a_player_or_interrupt_a_table(solo, start):
    assert not of_type(solo().say("should I run?"), "oracle_answered")
    reply = start(a()).say("is there a gap in the hedge?")
    assert (reply.text, reply.events) == ("", [])


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("is my burrow dry?", ("no. Your burrow is not dry", "yes. Your burrow is dry")),
        ("are there any beetles here?", ("no. There are no beetles here", "yes. There are beetles here")),
        ("will the wall hold?", ("no. The wall will not hold", "yes. The wall will hold")),
    ],
)
def test_it_says_what_is_so(solo, question, told):
    reply = solo().say(f"/oracle {question}")
    assert told[answer(reply)] in flat(reply)


def test_it_does_not_say_back_what_it_cannot_parse(solo):
    assert "wibbel" not in solo().say("/oracle is the wall wibbel or what?").text


def test_the_dead_stay_dead(solo):
    assert solo("/npc Clover", "Clover died").say("/oracle very likely, is Clover alive?").answer == {"yes": False}

import pytest

from gm_assistant.content.library import library
from gm_assistant.narration.lexicon import intents
from tests.playing import a, effects, flat, of_type

HOLD = "/pay-attention smell, rolled 6 and 6"


@pytest.mark.parametrize(
    ("question", "holds"),
    [
        ("what lies beyond the hedge?", "the hedge"),
        ("how tall is the gate?", "The gate is"),
        ("who built this wall?", "the wall"),
        ("how old are the flints?", "The flints are"),
        ("why did the rooks fly off?", "the rooks"),
        ("what is kept in the shed?", "Inside the shed"),
        ("who is our chief?", "is chief"),
        ("how old is Clover?", "Clover "),
        ("which way is the wind blowing?", "wind"),
        ("where is the farmyard?", "The farmyard is the next place"),
    ],
)
def test_a_question_is_answered_about_what_was_asked_and_the_same_way_again(solo, question, holds):
    s = solo("/place sunken lane", "/npc Clover")
    first = flat(s.say(question))
    s.reopen()
    assert holds in first and "Pay Attention" not in first and flat(s.say(question)) == first


def test_an_answer_holds_in_other_words_and_on_coming_back(solo):
    s = solo("/place sunken lane")
    first = s.say("what lies beyond the hedge?").text
    assert s.say("/place orchard", "/place sunken lane", "so what's on the far side of that hedge?").text == first


def test_either_or_picks_one(solo):
    assert solo().say("is the bridge stone or timber?").text.startswith(("Stone,", "Timber,"))


def test_what_nothing_can_answer_is_said_to_be_unknown_and_costs_no_hold(solo):
    reply = solo(HOLD).say("why was the number seventeen chosen?")
    assert "why" in reply.text and not of_type(reply, "hold_set")


def test_a_rabbits_own_past_is_handed_over_and_kept(solo):
    s = solo()
    assert "you decide" in flat(s.say("where was I born?"))
    s.say("under a hawthorn root")
    assert "hawthorn root" in flat(s.say("where was I born?"))


def test_a_question_that_is_handed_back_is_answered(solo):
    s = solo("what am I most afraid of?")
    answer = s.say("you decide").text
    assert answer.startswith("Sorrel is afraid of") and s.say("what am I most afraid of?").text == answer


def test_a_move_is_not_taken_for_the_answer(solo):
    s = solo("/threat fox near", "where was I born?")
    assert of_type(s.say("I run for my life"), "rolled")


def test_hold_buys_the_players_own_question_but_not_what_is_plain_or_known(solo):
    s = solo("/place sunken lane", HOLD)
    assert not of_type(s.say("how tall is the gate?"), "hold_set")
    bought = s.say("what is under the gate?")
    assert "the gate" in bought.text and "+1 forward" in flat(bought) and of_type(bought, "hold_set")[0]["hold"] == 1
    assert not of_type(s.say("what is under the gate?"), "hold_set")


def test_an_answer_does_not_name_what_is_lurking(solo):
    s = solo()
    lurking = s.game.engine.world.stage.lurking.name
    for line in ("what is dangerous here?", f"where is the {lurking}?"):
        reply = s.say(line)
        assert not of_type(reply, "threat_moved") and "hops" not in reply.text


def test_x_takes_an_answer_away_for_good(solo):
    s = solo("/place sunken lane")
    first = s.say("what lies beyond the hedge?").text
    assert s.say("/x", "what lies beyond the hedge?").text != first


@pytest.mark.parametrize("seed", range(4))
def test_the_oracle_and_the_weather_agree(solo, seed):
    s = solo(seed=seed)
    raining = of_type(s.say("/oracle is it raining?"), "oracle_answered")[0]["yes"]
    weather = flat(s.say("how is the weather?"))
    assert any(line.text == weather for line in library().table("answer.weather.rain")) == raining


def test_a_yes_makes_the_thing_and_a_no_holds(solo):
    s = solo("/place high down")
    assert of_type(s.say("/oracle very likely, is there a tin bath here?"), "thing_set")[0]["name"] == "tin bath"
    assert "no" in s.say("/oracle very unlikely, is there a culvert?").text
    assert not effects(s.say("/oracle is there a culvert under the turf?"))
    assert "oracle has said otherwise" in flat(s.say("There is a culvert under the turf."))


def test_a_yes_brings_the_rabbit_that_was_asked_about(solo):
    s = solo("/place high down", "/oracle very likely, is there a one-eared buck here?")
    assert "eared buck" in flat(s.say("/look"))


@pytest.mark.parametrize(
    ("scene", "question", "holds"),
    [
        ("/threat fox far", "has it seen me?", "The fox has not found you yet"),
        ("/threat fox near", "what is it doing?", "The fox is casting"),
        ("/threat trapper far", "where has the man got to?", "The trapper is a good way off"),
        ("/threat fox near", "what could I use here?", "the fox"),
        ("/threat fox close", "what should I do?", "the hollow under the field gate"),
        ("/threat badger far", "what is the badger going to do?", "The badger means to dig"),
        ("/threat rat pack near", "how many rats are there?", "Six"),
        ("/look", "what is an owl's weakness?", "any rustle"),
        ("/look", "did we get the apple bark?", "still to do"),
        ("/look", "how fresh are the prints?", "Very fresh"),
        ("/npc Clover", "is Clover all right?", "Clover is here with you"),
        ("/look", "what crossed here?", "small, quick and thin"),
        ("/look", "where is the high ground?", "the old wall"),
        ("/look", "is the cow parsley good to eat?", "good eating"),
        ("/look", "have I won?", "still to do"),
        ("/look", "have we arrived?", "still at the sunken lane"),
        ("/look", "who am I?", "You are Sorrel, a doe"),
        ("/look", "what is a sett?", "badger's burrow"),
        ("/look", "what has happened so far?", "The warren has sent you to the orchard"),
        ("/place far field", "which is safer, the barley or the dew pond?", "The barley is the safer way"),
    ],
)
def test_a_practical_question_is_answered_from_the_world(solo, scene, question, holds):
    reply = solo(scene).say(question)
    assert holds in flat(reply) and not effects(reply)


def test_every_familiar_question_has_an_answer(solo):
    s, sayings = solo("/threat fox near"), library().sayings
    for saying in (*sayings["questions"].values(), *sayings["whethers"].values()):
        if saying.means not in ("none", "next", "mine"):
            assert "{" not in (text := s.say(saying.like[0]).text) and text, saying.like[0]


def test_users_add_to_the_tables(solo, content):
    (content / "mine.yaml").write_text('tables:\n  answer.tied: ["{thing} {is} tied to a goat."]\n')
    s = solo()
    assert any("tied to a goat" in s.say(f"what is the {thing} tied to?").text for thing in ("rope", "wire"))


def test_every_mood_and_answer_has_its_table():
    tables, facets = library().tables, intents("inquiries")["asks"]
    assert {*intents("fiction")["moods"], *intents("fiction")["remarks"]} <= set(library().sayings["colour"])
    assert {name.split(".")[1] for name in tables if name.startswith("answer.")} <= {*facets, "unseen"}


def test_at_a_table_questions_are_the_gms(start):
    assert start(a()).say("who built this wall?").text == ""

"""Lines that are easily answered badly: orders to the program, fragments, and questions about options."""

import pytest

from gm_assistant.game.handlers.fiction import colour
from gm_assistant.narration import arbiter, gazetteer, retelling, things
from gm_assistant.narration.intents import Colour, Go
from gm_assistant.narration.line import Line
from gm_assistant.narration.recognisers import fiction, handling
from tests.playing import effects, flat

BOLTED = "/bolt, rolled 3 and 3"


@pytest.fixture
def line(solo):
    """A line for one recogniser, so that no reading by the model comes into it."""

    def line(text, s=None):
        contexts = []
        (s or solo("/place sunken lane")).game.take_turn("", lambda turn: contexts.append(turn.context()))
        return Line(text, contexts[0])

    return line


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("Whoops, wrong place. I wanted the yew wood", "mistyped"),
        ("Option one pls", "mistyped"),
        ("Scrap the last roll", "mistyped"),
        ("but you told me the hedge was thick", "contradicted"),
        ("hehe the crow fell off", "amused"),
        ("do a binky", "binky"),
        ("the", "unfollowed"),
        ("save the game", "farewell"),
    ],
)
def test_an_order_or_a_fragment_is_not_taken_for_story(line, text, mood):
    assert [intent.mood for intent in fiction.completed([], line(text))] == [mood]


@pytest.mark.parametrize("text", ["Rain falls on the lane", "Clouds gather overhead", "Nothing stirs"])
def test_a_sentence_about_the_world_is(line, text):
    assert [intent.sort for intent in fiction.completed([], line(text))] == ["scene"]


def test_what_is_not_followed_is_not_said_back_and_gets_a_lead(solo):
    intent = Colour(mood="unfollowed")
    reply = solo("/place sunken lane").game.take_turn("build a nest", lambda turn: colour(turn, intent))
    assert "nest" not in reply.text and "You could look at the old wall" in flat(reply)


def test_only_a_plain_sentence_is_turned_round():
    assert retelling.retold("I am afraid of my own shadow") == "You are afraid of your own shadow."
    assert retelling.retold("i never was as quick as you") == 'You said, "I never was as quick as you."'


def test_thanks_with_nobody_by_are_the_gms(solo):
    assert solo("/place high down").say("thanks").text.startswith("You are welcome")


@pytest.mark.parametrize("words", ["the", "a", "my", "in", "in shed", "and"])
def test_no_thing_is_made_of_a_small_word(line, words):
    assert things.thing_meant(line("").context, words) is None


def test_a_noun_alone_names_its_thing(line):
    context = line("").context
    assert [things.lone_noun(context, text) for text in ("Carrots!", "drink", "eat carrots")] == ["carrots", "", ""]


def test_no_small_word_clings_to_a_name():
    assert (gazetteer.bare("in the shed"), things.name_in("it a seed")) == ("shed", "seed")


@pytest.mark.parametrize(
    ("scene", "text", "place"),
    [
        (("/setting town", "/place allotments"), "go in shed", "the potting shed"),
        (("/setting winter", "/place sheepfold"), "climb onto the moor", "the bare tops"),
        (("/setting town", "/place allotments"), "climb the shed", None),
        (("/place sunken lane",), "climb the bank", None),
    ],
)
def test_to_enter_the_next_place_is_to_go_there(solo, line, scene, text, place):
    [claim] = handling.worded(line(text, solo(*scene)))
    assert getattr(claim.intents[0], "place", None) == place


def test_a_rabbit_who_is_here_can_be_him_or_her(solo, line):
    s = solo("/npc Clover")
    [claim] = handling.worded(line("poke her", s))
    assert (claim.intents[0].whom, claim.intents[0].thing) == (s.game.engine.world.stage.face, None)


@pytest.mark.parametrize("text", ["go on", "ok, keep going", "Onward!"])
def test_going_on_needs_no_model(line, text):
    assert arbiter.closed_claim(line(text)).intents == (Go(),)


def test_the_way_out_is_the_way_in(solo):
    s = solo("/setting town", "/place allotments", "/place potting shed")
    assert "go the allotments" in effects(s.say("go out"))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does winded mean?", "take 1 off your next roll"),
        ("what does the third option do", "Panic goes up by 1"),
        ("what happens if I pick 1?", "end up somewhere else"),
        ("what's the difference?", "somewhere else. Winded (-1 forward)"),
    ],
)
def test_an_open_option_is_explained_and_stays_open(solo, question, answer):
    reply = solo(BOLTED).say(question)
    assert answer in flat(reply) and reply.events == [] and reply.waiting


def test_so_is_one_that_is_not_on_offer(solo):
    assert solo().say("what does downwind mean?").text.startswith("Downwind: you cannot be smelled.")


def test_a_character_move_is_explained_by_its_number(start):
    reply = start("/new Thistle, a scrappy doe", mode="solo").say("what does the first one do?")
    assert reply.text.startswith("Tooth And Claw: when you fight") and reply.waiting


@pytest.mark.parametrize("words", ["bye", "I love you"])
def test_a_word_in_the_midst_of_talk_is_for_the_one_who_is_here(solo, words):
    assert "Clover" in solo("/npc Clover", "greet Clover").say(words).text

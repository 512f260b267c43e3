"""A long line is answered for what it is for."""

import pytest

from tests.playing import a, effects, flat, of_type


@pytest.fixture
def lane(start):
    return lambda *lines: start(a(), "/place the sunken lane, dusk", *lines, mode="solo")


def test_words_muttered_on_the_run_get_no_answer(lane):
    reply = lane("/threat fox near").say('"Not today," I mutter, and I sprint for the hedge. Rolled 6 and 6')
    assert effects(reply)[0] == "roll Sorrel bolt 14" and '"' not in reply.text


def test_a_glance_beside_a_move_is_let_go(lane):
    reply = lane().say("I glance at the wall, and then I dig under it. Rolled 6 and 6")
    assert flat(reply).startswith("Sorrel, Dig")


def test_paying_a_price_in_words_is_no_second_plea(lane):
    s = lane("/npc Teasel", "/speak-plainly Teasel, rolled 5 and 4")
    reply = s.say('I accept the price. "You shall have it, Teasel, so now come along."')
    assert effects(reply)[0] == "chose accept" and not of_type(reply, "rolled")


def test_an_answer_may_be_one_sentence_among_others(lane):
    reply = lane("/bolt rolled 3 and 3").say("Winded, I think. It has been a long night and my best years are gone.")
    assert effects(reply) == ["chose winded"]


@pytest.mark.parametrize("line", ["Seer sounds just like her", "I reckon Seer fits. She has always had odd dreams."])
def test_naming_a_character_move_chooses_it(start, line):
    assert "Thistle takes Seer" in start("/new Thistle doe", mode="solo").say(line).text


@pytest.mark.parametrize("line", ["close the chapter", "Yes, let us end the chapter. I want to know what happens."])
def test_the_checklist_is_answered_in_the_words_that_opened_it(lane, line):
    assert "Chapter 1 is closed" in lane("/advance seer", "end the chapter").say(line).text


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("how does this oracle thing work", "odds are even"),
        ("what do those numbers after the fox mean?", "four steps"),
        ("is it possible for my rabbit to be killed in this game?", "only when you say so"),
    ],
)
def test_the_rules_are_asked_about_in_any_words(lane, line, says):
    assert says in flat(lane("/threat fox far").say(line))


def test_picks_may_be_made_by_leaving_one_out(lane):
    reply = lane("/sneak rolled 6 and 6").say("Owls have no nose to speak of, so all of them bar downwind.")
    assert effects(reply) == ["chose cover silent trackless"]


def test_a_move_that_has_just_been_explained_can_be_taken(start):
    s = start("/new Thistle doe", "what does Seer do?", mode="solo")
    assert "Cocky:" in s.say("and Cocky?").text
    assert "Thistle takes Cocky" in s.say("ooh, I'll have that one").text


def test_taking_a_first_move_is_no_advance(start):
    s = start("/new Thistle doe", mode="solo")
    reply = s.say("I'll take Seer, it sounds a laugh")
    assert "Thistle takes Seer" in reply.text and not reply.waiting
    assert "Thistle takes Cocky" in s.say("/advance cocky").text


def test_a_demand_for_news_is_met_by_telling_it(lane):
    s = lane("/threat rat pack near", "/speak-plainly rolled 5 and 4")
    assert effects(s.say("I tell them about the grain that is spilt behind the barn."))[0] == "chose accept"


def test_deaths_that_are_refused_are_not_chosen(start):
    s = start(a(), "/time-goes-by rolled 5 and 2")
    assert "5 born" in s.say("I do not want five deaths.").text


def test_a_cost_may_be_chosen_with_the_dice(lane):
    reply = lane().say("I run for the hedge, rolled 2 and 3, and I take the panic")
    assert effects(reply)[:3] == ["roll Sorrel bolt 7", "chose shaken", "panic Sorrel +1"]


def test_a_promise_in_two_sentences_is_a_thread(lane):
    s = lane("/npc Teasel", '"I will fetch you a turnip, Teasel. You have my word."')
    assert "turnip" in s.say("/threads").text

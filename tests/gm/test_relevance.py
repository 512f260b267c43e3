"""What is asked in an adventure gets its own answer, and what is asked for is done."""

import pytest

from tests.playing import cast_as, flat, of_type, stage


@pytest.fixture
def cough(solo, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The Cough")
    s = solo()
    names = {part: cast_as(s, part) for part in ("healer", "chief", "patient", "stranger")}
    return s, lambda line: s.say(line.format(**names)), names


def test_a_question_gets_its_own_answer_and_not_a_clue_that_is_beside_the_point(cough):
    _, say, names = cough
    assert "Five days ago" in flat(say("{healer}, when did they first begin coughing?"))
    assert names["patient"] in flat(say("who exactly is sick?"))


def test_one_who_does_not_know_says_so_and_keeps_to_the_question(cough):
    _, say, _ = cough
    told = flat(say("{healer}, who chewed the roots over the sick burrow?"))
    assert "who" in told and "bitter herb" not in told and "chewed" not in told


def test_the_oracle_does_not_guess_at_what_is_still_to_be_found(cough):
    _, say, _ = cough
    assert not of_type(say("could it have been something they ate?"), "oracle_answered")


def test_an_open_question_presses_nobody(cough):
    _, say, _ = cough
    assert not of_type(say('"{chief}, what will you do if I fail?"'), "rolled")


def test_each_of_two_takes_their_own_task(cough):
    _, say, _ = cough
    told = flat(say("{healer}, keep them warm. {chief}, don't let anybody near my bed."))
    assert "I will keep them warm" in told and "I will not let anybody near your bed" in told


def test_what_is_sent_for_is_brought(cough):
    s, say, _ = cough
    say("{stranger}, fetch me some moss")
    assert any("moss" in thing.name for thing in stage(s).things)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("{healer}, what do hedgehogs eat?", "beetles"),
        ("GM, is a weasel dangerous?", "small stoat"),
        ("My sister Fern coughed like that on her last night.", "without Fern"),
    ],
)
def test_what_any_rabbit_knows_is_told(cough, line, told):
    assert told in flat(cough[1](line))


@pytest.mark.parametrize(
    "line", ["{chief}, my brother died of a cough like this.", "{chief}, I don't trust that rabbit one bit"]
)
def test_what_is_said_by_name_is_theirs_to_answer(cough, line):
    _, say, names = cough
    reply = say(line)
    assert f"says {names['chief']}" in flat(reply) and not of_type(reply, "died")


def test_a_name_may_begin_like_a_question(solo):
    s = solo("/place far field", "/npc Whinbush", "/npc Clover")
    assert "says Whinbush" in flat(s.say("ask Whinbush about the barley"))


def test_one_whom_the_story_keeps_at_home_is_said_to_be_there(cough):
    _, say, names = cough
    say("/place far field")
    assert f"{names['healer']} is at the home bank" in flat(say("{healer}, can you hear me?"))


def test_a_commitment_is_a_thread_without_being_called_a_promise(cough):
    _, say, _ = cough
    say("{patient}, I will be back by morning.")
    assert "to be back by morning" in flat(say("/threads"))


def test_a_rabbits_own_mind_is_not_the_oracles(cough):
    assert not of_type(cough[1]("do I believe it?"), "oracle_answered")


def test_a_promise_that_wins_a_plea_is_a_thread(cough):
    _, say, _ = cough
    say("{chief}, you must give me one more night. I promise I'll bring back a cure. rolled 6 and 6")
    assert "to bring back a cure" in flat(say("/threads"))


def test_a_gift_may_be_made_in_words(cough):
    assert "For me?" in (told := flat(cough[1]("{stranger}, here, have some clover"))) or "eaten that yourself" in told

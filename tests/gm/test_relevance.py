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


def test_one_who_does_not_know_says_so_before_turning_to_a_clue(cough):
    _, say, _ = cough
    told = flat(say("{healer}, who chewed the roots over the sick burrow?"))
    assert "who" in told.partition("bitter herb")[0] and "bitter herb" in told and "chewed" not in told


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

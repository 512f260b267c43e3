"""The cast of an adventure have something to say of whatever concerns them, and it moves with the story."""

import pytest

from gm_assistant.content.adventure_check import faults_in
from gm_assistant.content.library import our_library
from gm_assistant.content.parsing import parse
from tests.playing import flat, of_type, stage

ALARMS = "Three False Alarms"


@pytest.fixture
def playing(solo, monkeypatch):
    def begin(title):
        monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", title)
        s = solo()
        names = {one.id: one.name for one in stage(s).quest.cast}
        return lambda *lines: s.say(*(line.format(**names) for line in lines))

    return begin


def test_a_subject_is_found_by_its_words_a_name_or_a_pronoun(playing):
    say = playing(ALARMS)
    assert "underground for nothing" in flat(say("{chief}, what do you make of all this thumping?"))
    assert "generally awake" in flat(say("why?"))
    assert "Bring me a better" in flat(say("and your view of {yearling}?"))
    assert "last till about teatime" in flat(say("{yearling}, you seem nervous"))
    assert "had the watch" in flat(say("who is {sentry}?"))


def test_a_stance_follows_what_is_found_out_and_tells_nothing_sooner(playing):
    say = playing(ALARMS)
    assert "arrot" not in flat(say("{yearling}, tell me about your whisker"))
    say("search the scrape, rolled 6 and 6")
    assert "garden fence" in flat(say("{yearling}, tell me about your whisker"))
    assert "Carrots" in flat(say("ask {chief} about {yearling}"))


def test_a_charge_is_answered_in_their_own_words_and_so_is_pressing_that_fails(playing):
    say = playing(ALARMS)
    assert "more than a feeling" in flat(say("{sentry}, was it you?"))
    missed = say("I accuse {yearling}, rolled 1 and 1")
    assert "Look at my feet" in flat(missed) and of_type(missed, "panic_changed")


def test_what_is_kept_for_a_good_ending_is_not_said_after_giving_up(playing):
    say = playing("The Cough")
    say("/adventure abandon")
    assert "had its way" in flat(say("{healer}, tell me about the cough"))


def test_what_is_avoided_is_left_out_of_a_stance(playing):
    say = playing("The Sitter")
    say("/avoid ferrets")
    told = flat(say("{elder}, tell me about yourself"))
    assert "ate the bedding" in told and "ferret" not in told


def _faults(old, new):
    name, library = "packs/adventures/three-false-alarms.yaml", our_library()
    text = library.files[name]
    assert old in text
    return faults_in(parse(text.replace(old, new, 1), name).adventure, library)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("        bird: Awake!\n", "", "bird has nothing to say of feelings."),
        ("mother: It's kept for us", "yearling: It's kept for us", "mother has nothing to say of clover."),
        ("bird: Awake!", "owl: Awake!", "subject feelings: there is no one of the cast called owl."),
        ("bird: Awake!", "bird if asleep: Awake!", "called asleep."),
    ],
)
def test_the_checker_names_whoever_has_nothing_to_say(old, new, fault):
    assert any(fault in one for one in _faults(old, new))


@pytest.mark.parametrize("prompt", ["go on", "Finish what you were saying."])
def test_one_who_is_seen_to_have_more_to_say_says_it_when_prompted(playing, prompt):
    say = playing("The Far Side")
    assert "Two days" not in flat(say("{digger}, what do you think of {scout}?"))
    assert "Two days" in flat(say(prompt))

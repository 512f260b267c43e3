"""NPCs answer the question that was put, and not some other on the same topic."""

import re

import pytest

from gm_assistant.content.library import our_library
from gm_assistant.content.schema import as_line
from tests.playing import effects, flat, rolls


def is_from(reply, *tables):
    """Whether it has the first sentence of one of their lines, blanks aside."""
    lines = (as_line(one).text for table in tables for one in our_library().table(f"talk.{table}"))
    openings = (re.split(r"(?<=[.!?]) ", text.removeprefix("{words} "))[0][:-1] for text in lines)
    return any(re.search(".+".join(map(re.escape, re.split(r"\{\w+\}", one))), flat(reply)) for one in openings)


@pytest.fixture
def clover(solo):
    return solo("/place far field", "/npc Clover")


@pytest.fixture
def adventure(solo, monkeypatch):
    def begin(title):
        monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", title)
        return solo()

    return begin


@pytest.mark.parametrize(
    ("line", "table"),
    [
        ('"Where does the owl take its kills?"', "asked.place"),
        ('"When did you last wash your ears?"', "asked.time.you.past"),
        ('"Who taught the chief to swim?"', "asked.who.past"),
        ('"Why did you move the bedding?"', "asked.why.you.past"),
        ('"What does your father make of all this running about?"', "asked.view.they"),
        ('"What if we camped in the orchard?"', "asked.proposal"),
    ],
)
def test_a_question_gets_the_kind_of_answer_that_it_seeks(clover, line, table):
    assert is_from(clover.say(line), table)


def test_an_answer_that_was_drawn_is_kept(clover):
    first, second = (re.search(r'"(.*?)[,?]"', flat(clover.say('"Who mends the roof?"')))[1] for _ in range(2))
    assert first == second


def test_he_is_never_the_one_who_is_asked(clover):
    assert flat(clover.say('"How did he get so thin?"')).count("Clover") == 1


def test_a_pronoun_is_whoever_the_line_has_named(solo):
    s = solo("/place far field", "/npc Dock", "/npc Clover")
    assert "Clover" not in s.say("I thank Dock for the help and give him a cuddle.").text


def test_the_cast_answer_with_the_clue_that_is_asked_for(adventure):
    s = adventure("Three False Alarms")
    assert "Nowhere" in flat(s.say('"Underleaf, where were you last night?"'))


def test_the_cast_keep_their_clues_out_of_small_talk(adventure):
    s = adventure("Three False Alarms")
    s.say('"Larchcone, do you like turnips?"', '"Will you mind my burrow for me?"')
    assert "no more than you were told" in flat(s.say("what do I know?"))


def test_a_question_that_no_clue_answers_is_taken_up_and_the_clue_only_hinted_at(adventure):
    reply = adventure("Three False Alarms").say('"Larchcone, how many of the kits woke up?"')
    assert is_from(reply, "hedged.count") and "shut the holes" not in flat(reply) and not flat(reply).endswith('"')


def test_a_witness_does_not_plead_ignorance_of_what_they_have_told(adventure):
    s = adventure("Three False Alarms")
    s.say('"Gorsebeard, what did you hear?"')
    assert "far field" in flat(s.say('"And where did the stamping come from?"')).partition("go on")[0]


def test_go_on_in_quotes_is_said_to_whoever_is_talking(clover):
    clover.say('"Clover, where are you from?"')
    assert effects(clover.say('"Go on."')) == []


def test_unquoted_talk_goes_on_to_the_same_hearer(clover):
    clover.say("clover who looked after you when you were little")
    reply = clover.say("was she strict")
    assert "says Clover" in flat(reply) and effects(reply) == []


def test_a_second_question_is_for_the_hearer_too(clover):
    assert effects(clover.say("I ask Clover why the grass is so thin. Is it the sheep?")) == []


def test_two_questions_of_one_sort_get_one_answer(solo):
    assert flat(solo().say("Who is about? Who is with me?")).count("Nobody but you") == 1


def test_a_plea_among_other_sentences_is_rolled(clover):
    reply = clover.say('"Listen, Clover. The frost is coming. You must leave this field tonight."')
    assert [move for move, _, _ in rolls(reply)] == ["speak-plainly"]


def test_an_offer_to_a_hunter_who_is_listening_is_rolled(solo):
    s = solo("/place far field", "/threat fox near", "ask the fox about the weather")
    assert [
        move for move, _, _ in rolls(s.say("There are fat hens near here. Spare me, then I'll take you to them."))
    ] == ["speak-plainly"]


def test_a_creature_is_spoken_to_without_an_article(solo):
    s = solo("/place far field", "A mouse comes out of the grass.")
    assert re.search("name|[Cc]all me", flat(s.say("ask mouse its name")))


def test_a_guess_is_answered_as_one(solo):
    assert re.search(
        "settle it|for certain", flat(solo().say("I suspect that somebody has been here before us, and lately."))
    )

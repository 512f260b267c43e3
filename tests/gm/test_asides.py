import pytest

from gm_assistant.content.library import library
from tests.playing import a, b, effects, flat, of_type


def comes_from(table, reply):
    return any(line.text.rpartition("}")[2] in flat(reply) for line in library().tables[table] if line.text[-2] != "}")


@pytest.mark.parametrize(
    "line",
    ["qwzx plmk", "j", "The dog wanders off"],
)
def test_story_changes_nothing(solo, line):
    reply = solo().say(line)
    assert reply.events == [] and reply.text and not reply.waiting


def test_words_to_nobody_are_answered_and_not_twice_alike(solo):
    s = solo("/place high down")
    replies = [s.say('I say "the thyme is late this year"') for _ in range(4)]
    assert all(effects(reply) == [] and comes_from("aside.talking", reply) for reply in replies)
    assert len({reply.text[:20] for reply in replies}) == 4


def test_a_threat_hangs_over_whatever_else_is_done(solo):
    assert "fox" in solo("/threat fox close").say("I nibble some clover").text


def test_an_npc_answers_small_talk_until_left_behind(solo):
    s = solo("/npc Clover")
    assert "Clover" in s.say("I chat to Clover about the weather").text
    assert "last seen" in flat(s.say("/place high down", "/place yew wood", "I chat to Clover about the weather"))


def test_what_the_rabbits_know_is_simply_told(solo):
    s = solo()
    errand = s.game.engine.world.stage.errand
    assert errand.goal in flat(s.say("what am I doing here?"))
    assert errand.goal in flat(s.say(f"where is {errand.aim}?"))
    assert "The fox is near" in s.say("/threat fox near", "how far off is the fox?").text


def test_waiting_passes_time_and_a_hunter_uses_it(solo):
    s = solo("/place far field, dusk", "/threat fox near")
    reply = s.say("I wait until dark")
    assert "It is night" in reply.text and "Fox: close, 2/4" in reply.text
    assert s.say("I wait until dawn").events == []


def test_the_gms_prose_starts_on_its_own_line(solo):
    reply = solo("/threat fox near").say("/bolt, rolled 6 and 6")
    assert reply.text.splitlines()[1].startswith(of_type(reply, "told")[0]["text"][:20])


@pytest.mark.parametrize(
    ("lines", "helpable"),
    [
        ((b(), "/bolt Sorrel, rolled 1 and 1"), True),
        (("/bolt Sorrel, rolled 1 and 1",), False),
        ((b(), "Old Moss is cut off", "/bolt Sorrel, rolled 1 and 1"), False),
        ((b(), "/scar Sorrel, resist panic", "/resist-panic Sorrel, demanded"), False),
    ],
)
def test_an_offer_speaks_of_help_only_if_help_can_come(start, lines, helpable):
    text = start(a()).say(*lines).text
    assert "GM, say what happens" in text and ("open for Help" in text) == helpable


def test_a_question_is_answered_while_a_choice_waits(solo):
    reply = solo("/threat fox near", "/sneak, rolled 4 and 4").say("how far off is the fox?")
    assert reply.text.startswith("The fox is near") and "Still waiting" in reply.text and reply.waiting

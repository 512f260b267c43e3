"""Who hears a line, and what they know of their own business."""

import re

import pytest

from gm_assistant.content.library import our_library
from gm_assistant.content.schema import as_line
from tests.playing import flat, of_type, rolls


def speakers(reply):
    return set(re.findall(r'[,?!]" \w+s (?:the )?(\w+)', flat(reply)))


def test_the_hearer_is_chosen_by_the_best_evidence(solo):
    s = solo("/place far field", "/npc Dock", "Dock comes with me", "/npc Clover", "Clover comes with me")
    s.say("A magpie lands on a thistle.")
    for line, hearer in [
        ('I turn away from Clover and face Dock. "Is it going to rain?"', "Dock"),
        ('"I have been thinking about Clover. Are you tired?"', "Dock"),
        ('I swallow, feeling like a mouse. "Are you cold?"', "Dock"),
        ('"Good day, sir. What do you want?"', "magpie"),
        ('"And what are you afraid of?"', "magpie"),
        ('I catch Clover\'s eye. "Are you hungry, my girl?"', "Clover"),
        ('"Are you sleepy, you daft buck?"', "Clover"),
        ("I was talking to Dock.", "Dock"),
        ('Clover nudges me, but I ignore her. "Are you cold?" I ask under my breath.', "Dock"),
    ]:
        reply = s.say(line)
        assert speakers(reply) == {hearer} and not of_type(reply, "rabbit_added"), line


def test_follow_ups_draw_on_the_particulars_of_what_was_just_told(solo):
    s = solo("/place far field", "/npc Clover")
    [fear] = [one["text"] for one in of_type(s.say('"What are you afraid of?"'), "noted") if one["topic"] == "fear"]
    written = our_library().folk.particulars_of(fear)
    for line, facet in [
        ("why?", "why"),
        ('"How long has it been so?"', "when"),
        ("where did it happen", "where"),
        ('"Is there anything I can do?"', "how"),
        ('"Tell me more."', "what"),
    ]:
        longest = max(re.split(r"[.!?] ?|\{\w+\}", as_line(written[facet]).text), key=len).strip(", ")
        assert longest in flat(s.say(line)), line


def test_every_want_role_fear_and_secret_has_its_particulars():
    library = our_library()
    lines = (as_line(one).text for table in ("npc-fears", "npc-secrets", "npc-wants") for one in library.table(table))
    for text in (*library.folk.wants, *library.folk.roles, *lines):
        assert set(library.folk.particulars_of(text)) >= {"what", "who", "where", "when", "how"}, text


def test_their_own_words_are_taken_up(solo):
    s = solo("/place far field", "/npc Clover")
    for line, holds in [
        ('"Did you ever climb that gate?"', "I did (never )?climb that gate"),
        ('"Well, you left your mark on the gatepost."', r"I left my mark on the gatepost\?"),
        ('"Don\'t they count for anything?"', "^(?!.*I will)"),
        ('"You snore like a badger."', "^(?!.*(nose|downwind))"),
    ]:
        reply = s.say(line)
        assert re.search(holds, flat(reply)) and not rolls(reply), line


@pytest.mark.parametrize(
    ("line", "holds"), [("is there a chief in the warren?", "Yes. For a chief"), ("do I have any enemies?", "Nobody")]
)
def test_what_the_records_hold_is_not_left_to_the_oracle(solo, line, holds):
    reply = solo().say(line)
    assert holds in flat(reply) and not of_type(reply, "oracle_answered")

"""Talk with NPCs and creatures."""

import json
import re

import pytest

from tests.playing import a, effects, flat, of_type, rolls


@pytest.fixture
def pond(solo):
    return lambda *lines: solo("/place far field", "/place dew pond, day", *lines)


def wanting(s, words):
    """Brings rabbits on until one wants that."""
    for letter in "abcdefghijklmnopqrstuvwxyz":
        if words in flat(s.say(f"/npc Pip{letter}{letter}")):
            return f"Pip{letter}{letter}"
    raise AssertionError(f"Nobody wants {words}")


def noted(reply, topic):
    return [event["text"] for event in of_type(reply, "noted") if event["topic"] == topic]


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("ask Clover about the chalk pit", "fallen slab"),
        ('"How do I get to the orchard, Clover?"', "barley|far field"),
        ("ask Clover about foxes", "nose"),
        ('"Clover, when does the owl come?"', "dusk|night"),
        ("ask Clover about the errand", "orchard"),
        ('"Clover, where can I find a ladder?"', "orchard"),
        ('"What is your name?"', "Clover"),
        ("ask Clover about Bigwig", "Bigwig"),
        ('"Can you swim, Clover?"', "I can"),
        ("I tell Clover that there is a stoat in the lane", "stoat"),
    ],
)
def test_the_answer_is_quoted_and_about_what_was_said(pond, line, holds):
    reply = pond("/npc Clover").say(line)
    assert re.search(r'" says Clover', flat(reply)) and re.search(holds, flat(reply), re.IGNORECASE)
    assert effects(reply) == []


def test_what_they_tell_is_the_same_next_time_and_from_anyone(pond):
    s = pond("/npc Clover", "/npc Dock")
    [fear] = noted(s.say('"Clover, what are you afraid of?"'), "fear")
    haunt = re.search(
        r"(?:Mind|for|\") ?[Tt]he ([a-z ]+?)(?: there| has been known|\.)", flat(s.say('"Is the barley safe?"'))
    )[1]
    s.reopen()
    assert fear in flat(s.say('"Clover, what are you afraid of?"')).lower()
    assert haunt in flat(s.say("ask Dock about the barley"))


def test_the_oracle_agrees_with_them(pond):
    s = pond("/npc Clover")
    yes = "It is not" not in s.say('"Is the mud soft, Clover?"').text
    assert s.say("/oracle is the mud soft?").answer == {"yes": yes}


def test_the_one_addressed_answers(pond):
    s = pond("A young buck comes out of the rushes.", "His name is Teasel.", "A lame old doe limps up.")
    [met] = of_type(s.say("greet the old doe"), "rabbit_added")
    assert met["sex"] == "doe"
    assert "says Teasel" in flat(s.say("ask him about foxes"))
    assert "says Teasel" in flat(s.say("ask about owls"))
    assert f"says {met['name']}" in flat(s.say("ask her about foxes"))
    assert "young buck" in s.say("who is Teasel?").text
    assert "Teasel is not here" in s.say("Teasel leaves.", "talk to Teasel").text


def test_the_warren_has_one_chief(solo):
    s = solo("/place home bank")
    chief = s.say("who is the chief?").text.split()[0]
    assert f"says {chief}" in flat(s.say("talk to the chief"))


def test_opinions_come_from_the_tree_and_from_deeds(pond):
    s = pond("/npc Clover", "/npc Dock", "Clover is Dock's mother")
    assert "mother" in s.say("ask Dock about Clover").text
    assert "insulted me" in flat(s.say("insult Dock", "ask Dock about me"))
    assert "fallen slab" not in flat(s.say("ask Dock about the chalk pit"))
    assert "fallen slab" in flat(s.say("apologise to Dock", "ask Dock about the chalk pit"))


def test_a_want_is_met_and_then_is_over_and_buys_a_secret(pond):
    s = pond()
    name = wanting(s, "keep in the shed")
    refused = s.say(f"ask {name} about secrets")
    assert not noted(refused, "secret")
    assert noted(s.say(f"tell {name} about the shed"), "want met")
    assert "shed" not in flat(s.say(f'"What do you want, {name}?"'))
    [secret] = noted(told := s.say(f"ask {name} about secrets"), "secret")
    assert secret[:20] in flat(told) and secret[:20] not in json.dumps(refused.events)


def test_offering_a_want_is_worth_one_forward_once(pond):
    s = pond()
    name = wanting(s, "carrot")
    plea = f"/speak-plainly {name}, I will find you a carrot, rolled 6 and 5"
    assert f"+1 forward (what {name} wants)" in flat(s.say(plea))
    assert rolls(s.say(plea)) == [("speak-plainly", 10, "strong")]


def test_a_promise_is_a_thread_until_it_is_kept(pond):
    s = pond("/npc Clover", '"I promise I will come back, Clover."')
    assert "You promised Clover to come back" in flat(s.say("/threads"))
    assert "Clover" not in s.say("I tell Clover that I have kept my word, as promised", "/threads").text


def test_orders(pond):
    s = pond("/npc Clover")
    assert of_type(s.say("tell Clover to keep watch"), "forward_taken")
    s.say("/threat fox close")
    assert "threat fox near" in effects(s.say("/speak-plainly Clover, distract it, rolled 6 and 6"))
    s.say("/threat fox gone", "tell Clover to wait here", "/place barley")
    assert "Clover has waited" in s.say("/place dew pond").text


def test_a_stranger_must_be_talked_into_coming(pond):
    assert [move for move, *_ in rolls(pond("/npc Clover").say("Clover, come with me"))] == ["speak-plainly"]


def test_creatures_talk_and_stay_out_of_the_records(pond):
    s = pond("A robin lands on the rushes.")
    reply = s.say("ask the bird about foxes")
    assert "pipes the robin" in flat(reply) and not of_type(reply, "rabbit_added")


def test_words_to_nobody_bring_nobody_on(pond):
    reply = pond().say("ask about the fox")
    assert reply.text and not of_type(reply, "rabbit_added")


def test_a_correction_leaves_later_talk_as_it_was(pond):
    s = pond("/npc Clover", "/resist-panic, rolled 6 and 6")
    [fear] = noted(s.say('"Clover, what are you afraid of?"'), "fear")
    s.say("the dice were 5 and 6")
    assert fear in flat(s.say("who is Clover?"))


def test_nobody_speaks_of_what_is_avoided(pond):
    assert "fox" not in pond("/npc Clover", "/avoid foxes").say("ask Clover about foxes").text.lower()


def test_undo_unsays_it(pond):
    s = pond("/npc Clover", "insult Clover", "/undo")
    assert "grudge" not in s.say("who is Clover?").text


def test_at_a_table_npcs_are_the_gms(start):
    s = start(a(), "/npc Clover")
    assert [s.say(line).text for line in ("talk to Clover", "A robin lands on the gate.")] == ["", ""]


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("clover whats your favourite colour", "Green|yellow|blue"),
        ("are you hungry clover", "[Tt]ry |always the"),
        ('"Was it my fault, old friend?"', "You did what a rabbit could"),
        ("Clover, what should we do?", "press on|I would go by"),
        ('"I forgive you, Clover. Nobody blames you."', "You mean that"),
        ("clover dont eat that!!", "shan't go near it"),
        ('"Your sister is dead, Clover. I am so sorry."', "Sit with me"),
        ("I whisper: 'Are you a buck or a doe? I can't tell.'", "A (buck|doe)"),
        ("Clover, climb the bank", "I will|All right|Very well|can do that|Leave it to me"),
        ("i give clover a hug", "That is nice|don't stop"),
        ('"What is your name? Where do you come from?"', "born|come from|live|warren"),
    ],
)
def test_small_talk_gets_one_answer_and_no_roll(pond, line, holds):
    reply = pond("/npc Clover").say(line)
    assert flat(reply).count("says Clover") == 1 and re.search(holds, flat(reply))
    assert effects(reply) == [] and not reply.waiting and not of_type(reply, "rabbit_added")


def test_a_name_in_the_topic_is_not_the_hearer(pond):
    s = pond("/npc Dock", "/npc Clover")
    assert "says Clover" in flat(s.say('"You know Dock? When did you meet him?"'))


def test_the_dead_and_the_hunter_do_not_answer_what_is_not_for_them(pond):
    s = pond("/npc Dock", "Dock is dead.")
    assert "says" not in s.say('"Oh, Dock, I wish you were here."').text
    reply = s.say("/threat fox near", '"Come on, legs," I mutter, and I run for the rushes, rolled 6 and 6')
    assert "says" not in reply.text and rolls(reply)


def test_a_mother_is_at_home_and_needs_no_name(solo):
    reply = solo("/place home bank").say('"Mother, do you love me?"')
    assert "says your mother" in flat(reply) and not of_type(reply, "rabbit_added")


def test_friends_and_creatures_come_along_and_stay(pond):
    s = pond("I have a friend. Her name is Toffee and she comes with me.", "A robin lands on the rushes.")
    s.say("I call the robin Pip", "pip do you want to come with us?", "/npc Dock", "Dock comes with me")
    here = flat(s.say("/place home bank", "/place barley", "/look"))
    assert all(name in here for name in ("Toffee", "Pip", "Dock"))


def test_whoever_is_looked_for_at_home_is_found(solo):
    s = solo("/place home bank", "/npc Clover", "/place far field", "/place dew pond")
    assert "home bank" in flat(s.say("call Clover"))
    assert "says Clover" in flat(s.say("/place home bank", "I go looking for Clover"))


def test_a_name_that_is_given_in_speech_sticks(pond):
    s = pond("A robin lands on the rushes.", '"Then I will call you Crumb, since you are so small," I tell her.')
    reply = s.say('"What do you eat, Crumb?"')
    assert "pipes Crumb" in flat(reply) and not of_type(reply, "rabbit_added")


def test_a_plea_is_to_whoever_hears_it(pond):
    s = pond("/npc Clover", "/threat owl far")
    reply = s.say('"Clover, I fear the owl too, but you must come with me," I say. Rolled 4 and 5.')
    assert "Clover wants" in flat(reply)


def test_a_favour_that_is_asked_of_a_hunter_is_a_plea(pond):
    reply = pond("/npc Clover", "/threat badger near").say('"Old father," I say to the badger, "will you let us by?"')
    assert [move for move, *_ in rolls(reply)] == ["speak-plainly"]


def test_showing_is_not_giving(pond):
    s = pond("/npc Clover", "take the feather")
    assert "says Clover" in flat(s.say("show the feather to Clover"))
    assert "feather" in s.say("inventory").text


FOLK = """
folk:
  roles: [{name: ferrywife, says: I know the shallows., knows: Cross at the willow.}]
  creatures: [{animals: [wombat], verb: booms, hello: Good day to you.}]
creatures: [wombat]
"""


def test_users_add_folk(solo, content):
    (content / "folk.yaml").write_text(FOLK)
    s = solo("/place home bank")
    assert "booms the wombat" in flat(s.say("greet the wombat"))
    assert "Cross at the willow" in flat(s.say("talk to the ferrywife", '"Any advice?"'))

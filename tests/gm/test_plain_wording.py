"""Lines that are reworded before they are read, and deeds that no saying tells."""

import pytest

from gm_assistant.gm.adventures import outcomes
from gm_assistant.world.tale import tale_of
from tests.playing import effects, flat, of_type


@pytest.fixture
def clover(solo):
    return solo("/place far field", "/npc Clover")


@pytest.fixture
def visited(solo, monkeypatch):
    """At home, with the chief, a stranger and one other."""
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The Kind Warren")
    return solo()


def part(s, key):
    casts = []
    s.game.take_turn("", lambda turn: casts.append(turn.world.stage.quest.cast))
    return next(one.name for one in casts[0] if one.id == key)


@pytest.mark.parametrize("line", ["can i talk to clover", "May I ask Clover her name?", "is it ok if i hug clover"])
def test_to_ask_leave_is_to_do_it(clover, line):
    reply = clover.say(line)
    assert "says Clover" in flat(reply)
    assert not of_type(reply, "oracle_answered")


def test_one_who_may_come_does(clover):
    clover.say("can clover come too")
    assert "Clover" in flat(clover.say("/scene the barley", "who is here?"))


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("Could we ferry the kits over on a plank?", "ferry the kits over on a plank"),
        ("Could I use a snail shell as a cup?", "use a snail shell as a cup"),
    ],
)
def test_a_deed_that_is_only_mooted_is_not_rolled_for(clover, line, deed):
    reply = clover.say(line)
    assert deed in flat(reply)
    assert effects(reply) == []


def test_what_can_be_reached_is_still_for_the_oracle(clover):
    assert of_type(clover.say("can i reach the top of the post?"), "oracle_answered")


@pytest.mark.parametrize("line", ["i tickle the chief", "I give the carrot to our chief"])
def test_the_chief_is_not_whoever_has_the_floor(visited, line):
    visited.say(f"greet {part(visited, 'envoy')}")
    assert part(visited, "chief") in flat(visited.say(line))


def test_one_of_the_cast_is_known_by_their_looks(visited):
    visited.say(f"greet {part(visited, 'chief')}")
    assert f"says {part(visited, 'envoy')}" in flat(visited.say("i go over to the glossy one and say what do you want"))


def test_a_misspelt_promise_beside_a_hug_is_kept(clover):
    clover.say("i give clover a cuddle and promiss i will bring her a turnip")
    assert "turnip" in flat(clover.say("/threads"))


def test_to_help_an_npc_dig_is_to_dig(clover):
    assert [roll["move"] for roll in of_type(clover.say("help Clover dig a bolt-hole"), "rolled")] == ["dig"]


def test_a_deed_like_no_saying_is_said_back(clover):
    assert "You alphabetise your troubles." in flat(clover.say("I alphabetise my troubles."))


def test_a_deed_with_a_design_in_it_has_its_effect(clover):
    reply = flat(clover.say("I put it about that the barley is haunted, so that nobody goes there."))
    assert "the barley is haunted" in reply
    assert reply.endswith("nobody goes there.")


def test_a_proposal_is_taken_up_in_its_own_words(solo):
    assert "drain the lower runs" in flat(solo("/place far field").say("We ought to drain the lower runs."))


def test_a_question_about_the_story_is_not_made_up_by_a_table(visited):
    assert "carrot" in flat(visited.say("When did it begin?"))


def test_a_signal_is_agreed_and_not_given(clover):
    reply = flat(clover.say("Clover, if I stamp twice, you make for the ditch."))
    assert "signal" in reply or "sign" in reply


def test_a_plan_that_is_laid_out_is_not_filed_as_a_fact(clover):
    reply = clover.say("I have an idea. The moles could undermine the whole fence for us.")
    assert "What do you do first?" in flat(reply)
    assert not of_type(reply, "fact_set")


def test_the_oracle_does_not_undo_a_trick_that_has_worked(clover):
    clover.say("/threat fox near", "I flick a pebble into the ditch to distract it")
    reply = clover.say("Did it work?")
    assert "So far it has" in flat(reply)


def test_a_tale_that_is_told_to_a_hunter_is_a_plea(clover):
    reply = clover.say("/threat fox near", "I tell the fox that there are plump ducks on the pond")
    assert [roll["move"] for roll in of_type(reply, "rolled")] == ["speak-plainly"]


def test_to_scatter_something_is_not_to_run(clover):
    assert not of_type(clover.say("I scatter thistledown along the ditch"), "rolled")


def test_a_promise_about_the_story_is_kept_by_ending_it_well(visited):
    visited.say(f"I promise {part(visited, 'chief')} that I will find {part(visited, 'truant')}")
    assert "You promised" in flat(visited.say("/threads"))

    def win(turn):
        ending = next(one for one in tale_of(turn.voice).adventure.endings if one.result == "won")
        outcomes.end(turn.voice, ending)

    visited.game.take_turn("", win)
    assert "You promised" not in flat(visited.say("/threads"))


def test_the_next_deed_is_not_the_name_of_a_new_move(clover):
    assert "called?" in flat(clover.say("/innovate you ride a roof slate downhill, rolled 6 and 5"))
    assert "It is called" not in flat(clover.say("I look at the ditch."))


@pytest.mark.parametrize("line", ["I explain my plan to Clover.", "I tell Clover what I found."])
def test_what_is_told_to_somebody_is_not_a_question(clover, line):
    reply = flat(clover.say("/npc Dock", line))
    assert "says Clover" in reply
    assert "know" not in reply


def test_a_thing_that_is_dropped_somewhere_is_fetched_first(clover):
    assert "not in your mouth" not in flat(clover.say("I drop a pebble in the ditch"))


def test_a_question_that_addresses_nobody_spends_hold(clover):
    clover.say('"Are you well?"', "/pay-attention, rolled 6 and 6")
    assert "Hold 1" in flat(clover.say("ok so what happens if i keep really still"))


def test_a_request_about_the_game_is_no_deed(clover):
    assert "You pick" not in flat(clover.say("can i pick another move"))
    assert not of_type(clover.say("can i play as a badger"), "oracle_answered")

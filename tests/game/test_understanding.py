"""Who gets the line: every clause counts, and the scene is evidence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.narration.understanding import understand
from tests.playing import a, b, effects, flat, of_type


@pytest.fixture
def lane(start):
    return lambda *lines: start(a(), "/place the orchard", "/place the sunken lane, dusk", *lines, mode="solo")


def test_a_move_and_a_question_are_both_played(lane):
    done = effects(lane().say("I run for the hedge, rolled 6 and 6. Is there a gap?"))
    assert done == ["roll Sorrel bolt 14", "oracle even"]


def test_a_death_and_a_move_are_both_played(start):
    done = effects(start(a(), b(), "/npc Pip").say("Pip died. Sorrel runs for the hedge, rolled 5 and 5"))
    assert done == ["died Pip", "roll Sorrel bolt 12"]


def test_an_answer_and_a_move_are_both_played(lane):
    done = effects(lane("/bolt rolled 3 and 4").say("I take the panic and dig under the wall, rolled 6 and 5"))
    assert done == ["chose shaken", "panic Sorrel +1", "roll Sorrel dig 12"]


def test_what_follows_a_taking_back_is_played_after_it(start):
    s = start(a(), b(), "/threat dog near")
    assert s.say("Wait, let's rewind that last bit. A stoat comes out of the wall.").events[0] == {"type": "undone"}
    assert "Stoat" in (look := s.say("/look").text) and "Dog" not in look


@pytest.mark.parametrize("line", ["where am I?", "what time is it?", "which way is home?"])
def test_what_is_known_costs_no_hold(lane, line):
    s = lane("/pay-attention smell, rolled 6 and 6")
    assert not effects(s.say(line)) and s.sheet()["hold"]["pay-attention"] == 2


@pytest.mark.parametrize(
    ("line", "arrivals"),
    [
        ("I run away from the orchard", []),
        ("I creep out of sight of the orchard", []),
        ("I run to the orchard", ["go the orchard"]),
        ("I run from the orchard to the farmyard", ["go the farmyard"]),
    ],
)
def test_a_move_goes_only_where_it_is_headed(lane, line, arrivals):
    assert [one for one in effects(lane().say(f"{line}, rolled 6 and 6")) if one.startswith("go")] == arrivals


@pytest.mark.parametrize(("plea", "joins"), [("to come with me", True), ("not to come with me", False)])
def test_an_npc_comes_along_only_if_asked_to(lane, plea, joins):
    s = lane("/npc Bramble", f"I persuade Bramble {plea}, rolled 6 and 6")
    assert (s.game.engine.world.stage.errand.ally is not None) == joins


def test_a_rival_who_is_talked_into_joining_stays(lane):
    s = lane("/threat rogue buck near", "I persuade the rogue buck to join me, rolled 6 and 6")
    stage = s.game.engine.world.stage
    assert stage.seen == [] and stage.errand.ally == stage.face is not None


@pytest.mark.parametrize(("line", "move"), [("run", "bolt"), ("hide", "sneak"), ("sniff", "pay-attention")])
def test_a_bare_verb_under_a_threat_is_its_move(lane, line, move):
    assert [rolled["move"] for rolled in of_type(lane("/threat badger close").say(line), "rolled")] == [move]


def test_freezing_is_never_digging(lane):
    reply = lane("/threat badger close").say("freeze")
    assert "Dig" not in reply.text and ("Sneak" in reply.text or "Resist Panic" in reply.text)


def test_a_look_is_answered_about_the_thing(lane):
    reply = lane().say("examine wall")
    assert "wall" in reply.text or of_type(reply, "rolled")[0]["move"] == "pay-attention"


@pytest.mark.parametrize("again", ["again", "do that again"])
def test_again_repeats_the_move_with_new_dice(lane, again):
    s = lane("/dice table", "I dig under the wall, rolled 6 and 6")
    assert "Dig" in s.say(again).text and effects(s.say("5 and 5")) == ["roll Sorrel dig 11"]


@pytest.mark.parametrize(
    ("line", "pick"), [("much too close", "shaken"), ("the second one, Sorrel has always believed that", "winded")]
)
def test_answers_amid_other_words(lane, line, pick):
    assert f"chose {pick}" in effects(lane("/bolt rolled 3 and 4").say(line))


@pytest.mark.parametrize("line", ["I run for the hedge, scratch that", "I dig under the wall. No wait, never mind"])
def test_what_is_taken_back_in_the_same_breath_is_not_done(lane, line):
    reply = lane().say(line)
    assert reply.events == [] and "Nothing happens" in reply.text


@pytest.mark.parametrize("remark", ["That was a struggle", "that was quite a dig", "Well, that was a help."])
def test_a_remark_rewrites_and_teaches_nothing(lane, remark):
    s = lane("I run for the hedge, rolled 6 and 6")
    assert {event["type"] for event in s.say(remark).events} <= {"told"} and s.game.engine.world.notebook.lessons == ()


@pytest.mark.parametrize(
    ("line", "odds"),
    [
        ("Is the tractor running? Not likely.", "unlikely"),
        ("/oracle highly unlikely, is the gate open?", "very unlikely"),
        ("/oracle is the gate open? not very likely", "unlikely"),
        ("is the gate open? (very likely)", "very likely"),
        ("I doubt it, but is the gate open?", "unlikely"),
        ("Is it even possible that the gate is open?", "even"),
    ],
)
def test_odds(lane, line, odds):
    assert effects(lane().say(line)) == [f"oracle {odds}"]


def test_a_time_of_day_is_no_excuse_to_ignore_a_fox(start):
    assert effects(start(a(), b()).say("A fox comes out of the hedge tonight")) == ["threat fox near"]


def test_the_hour_is_no_name_for_a_rabbit(lane):
    s = lane("/retire Sorrel, she dies in the wire at last")
    assert effects(s.say("Night falls.")) == ["time night"] and s.game.engine.world.table.sheets == {}


def test_names_and_words_are_taken_out_of_their_sentences(start):
    s = start(a("seer"), b(), "/innovate Sorrel, lay a wire, rolled 6 and 6")
    assert "It is called Set A Wire" in s.say("Let's call it Set A Wire").text
    met = of_type(s.say("/npc a young buck"), "rabbit_added")[0]
    assert met["sex"] == "buck" and "buck" not in met["name"].lower()
    assert "using: iron, winter and smoke" in flat(s.say("/seer Sorrel", "iron, says one, and mine is winter", "smoke"))


def test_who_speaks_and_who_is_addressed(start):
    s = start(a(), "/new Wick buck strong=+2 swift=+1 steady=0 shrewd=-1 move=seer player=Maya", "/as Sorrel")
    assert effects(s.say("Maya here, I dig under the fence, rolled 6 and 5")) == ["roll Wick dig 13"]
    assert effects(s.say("Wick, what do you do?", "I run for it, rolled 6 and 5")) == ["roll Wick bolt 12"]
    assert effects(s.say("I run for it, rolled 6 and 5")) == ["roll Sorrel bolt 13"]


def test_which_namesake_survives_a_restart(start):
    s = start("Clover (doe) had a litter: Hazel and Burr", "Fern (doe) had a litter: Hazel and Dock", mode="family")
    assert "Which Hazel?" in s.say("Who is Hazel's mother?").text
    s.reopen()
    assert s.say("2").answer["rabbits"] == ["Fern"]


def test_why_shows_every_intent(lane):
    why = lane("I run for the hedge, rolled 6 and 6. Is there a gap?").say("/why")
    assert [intent["kind"] for intent in why.answer["intents"]] == ["make move", "throw", "consult"]
    assert "Bolt by Sorrel" in why.text and 'from "Is there a gap?"' in flat(why)


def test_understanding_changes_nothing(lane):
    game = lane("/npc Pip", "/bolt rolled 3 and 4").game
    line, understood = "I take the panic. Pip had a son, Dock. I head for the orchard", []

    def twice(turn):
        before = turn.world.mark()
        understood.extend(understand(line, turn.context()).intents for _ in range(2))
        assert turn.world.mark() == before and not turn.inputs

    game.take_turn(line, twice)
    assert understood[0] == understood[1] and len(understood[0]) == 3


LINES = [
    *("I sit", "hello", "wall", "is it raining?", "why?", "no", "yes", "2", "rolled 4", "night falls", "brb", "north"),
    *("eat grass", "a fox appears", "the fox leaves", "I wait", "tell Pip a joke", "I lose 1 Panic", "no roll", "hm"),
    *("I sort of edge along", "just Sneak", "Pip leaves", "again", "I am free", "never mind", "go on", "?", "…"),
]


@settings(max_examples=12)
@given(lines=st.lists(st.sampled_from(LINES), min_size=8, max_size=14))
def test_no_reply_in_solo_play_is_empty(tmp_path_factory, listeners, lines):
    from gm_assistant import Game

    with Game.open(tmp_path_factory.mktemp("solo") / "a.warren", new=True, seed=3, listeners=listeners) as game:
        for line in (a(), "/npc Pip", *lines):
            assert game.say(line).text, line


@pytest.mark.parametrize("line", ["orchard", "The orchard.", "to the orchard", "go orchard"])
def test_a_place_alone_is_a_journey(lane, line):
    assert "go the orchard" in effects(lane().say(line))


def test_a_journey_can_be_corrected(lane):
    reply = lane("I go to the orchard").say("oops, I meant the farmyard")
    assert "go the farmyard" in effects(reply) and "Corrected" in reply.text


def test_an_undo_and_a_move_are_both_played(lane):
    reply = lane("/bolt rolled 6 and 6").say("undo that and I dig under the wall, rolled 6 and 5")
    assert reply.events[0] == {"type": "undone"} and "roll Sorrel dig 12" in effects(reply)


def test_two_questions_get_two_answers(lane):
    assert effects(lane().say("Is the gate open? Is there any clover?")) == ["oracle even"] * 2


@pytest.mark.parametrize(
    ("line", "picks"),
    [
        ("Sorrel is winded and Old Moss takes the panic", {"Sorrel": "winded", "Old Moss": "shaken"}),
        ("3 for Sorrel, 2 for Old Moss", {"Sorrel": "shaken", "Old Moss": "winded"}),
        ("we're both winded", {"Sorrel": "winded", "Old Moss": "winded"}),
        ("winded for Sorrel", {"Sorrel": "winded"}),
    ],
)
def test_each_rabbit_gets_its_own_answer(start, line, picks):
    s = start(a(), b(), "/bolt Sorrel, rolled 3 and 3", "/bolt Old Moss, rolled 4 and 4")
    assert {chose["rabbit"]: chose["picks"][0] for chose in of_type(s.say(line), "chose")} == picks


def test_an_option_is_picked_by_turning_down_the_others(lane):
    assert "chose winded" in effects(lane("/bolt rolled 3 and 4").say("neither 1 nor 3"))


def test_a_rabbit_who_takes_back_its_words_undoes_nothing(lane):
    assert {"type": "undone"} not in lane("/npc Pip", "/dig rolled 6 and 6").say(
        '"I take that back, Pip. Sorry."'
    ).events


def test_what_befell_the_wrong_rabbit_can_be_corrected(start):
    s = start(a(), b(), "Sorrel takes 1 Panic", "Sorry, I meant Old Moss, not Sorrel")
    assert s.panic("Sorrel", "Old Moss") == [0, 1]


def test_a_question_after_paying_attention_spends_the_new_hold(lane):
    done = effects(lane().say("I prick up my ears, rolled 6 and 6. Where could I run to?"))
    assert done == ["roll Sorrel pay-attention 11", "chose flee hearing"]


def test_asking_what_a_sense_tells_spends_hold_and_does_not_roll_again(lane):
    assert effects(lane("/pay-attention rolled 6 and 6").say("What do I smell?"))[0] == "chose danger smell"


def test_a_solo_question_needs_no_sense_named(lane):
    assert effects(lane("/pay-attention rolled 6 and 6").say("where could I run to?")) == ["chose flee sight"]


def test_a_what_if_is_not_carried_out(lane):
    assert not of_type(lane().say("If I made a dash for the wall, would I get there?"), "rolled")


def test_a_denial_that_names_no_place_corrects_no_journey(lane):
    assert not of_type(lane("go to the orchard").say("Not a chance. I trot home"), "undone")


@pytest.mark.parametrize("line", ["come again?", "Tansy, say that again", "sorry, what did she say?"])
def test_what_was_said_is_said_again(lane, line):
    s = lane("/npc Tansy")
    answer = flat(s.say("Tansy, what are you afraid of?"))
    assert flat(s.say(line)) == answer

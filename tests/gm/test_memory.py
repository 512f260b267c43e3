"""Deeds, and all that is told from them: recaps, answers about the past, legends and epitaphs."""

import pytest

from tests.playing import a, b, flat, of_type

CHASE = ("/place orchard", "/threat fox close", "/bolt Sorrel, rolled 6 and 6")
LOSS = ("/npc Pip", "The owl got Pip")
PROMISE = ("/npc Linden", '"Linden, I promise I will bring you a carrot."')


def deeds(reply):
    return [(event["kind"], event["text"]) for event in of_type(reply, "deed_done")]


@pytest.fixture
def lived(start):
    return start(a(), *CHASE, *LOSS, *PROMISE, mode="solo")


@pytest.mark.parametrize("mode", ["solo", "table"])
def test_a_narrow_escape_is_a_deed_and_is_told_on_resuming(start, mode):
    s = start(a(), *CHASE[:2], mode=mode)
    ((_, text),) = deeds(s.say(CHASE[2]))
    assert not deeds(s.say("/threat fox gone"))
    assert all(word in text for word in ("Sorrel", "the fox", "at the orchard"))
    s.reopen()
    assert s.game.greeting.startswith("Last time:") and text in s.game.greeting
    assert text in flat(s.say("/recap"))


def test_a_scar_says_what_gave_it_and_what_it_took(start):
    s = start(a(), "/threat stoat close", "/scar Sorrel")
    ((kind, text),) = deeds(s.say("Bolt"))
    assert kind == "scar" and "the stoat" in text and "never ran so well again" in text


ASKED = {
    "the fox": (
        *("what happened last time?", "the story so far", "catch me up", "sorry, where did we leave off", "recap"),
        *("Can you remind me what we did last session?", "what did Sorrel do?", "what have I done so far?"),
        *("what is Sorrel known for", "tell me Sorrel's story", "what happened with the fox?"),
        *(
            "what happened in chapter one?",
            "I forget what happened last week",
            "give me the highlights",
            "what have I achieved?",
        ),
    ),
    "owl": ("how did Pip die?", "what became of Pip", "remind me how Pip died", "what killed pip", "Pip's death?"),
    "carrot": (
        *("what did I promise?", "do I owe anyone anything?", "what did i promise linden", "what's still open?"),
        *("remind me of my promises", "who is Linden?", "who's Linden again", "what do I know about Linden?"),
    ),
}


def test_questions_about_the_past_are_answered_and_change_nothing(lived):
    for expected, questions in ASKED.items():
        for question in questions:
            reply = lived.say(question)
            assert expected in flat(reply) and not reply.events, question


def test_words_that_only_sound_like_them_are_play(lived):
    for line in ("I promise Linden a turnip too", '"Linden, what did you do last time?"', "what did the owl do?"):
        assert "Still open" not in lived.say(line).text
    assert "turnip" in lived.say("/threads").text


def test_other_questions_about_a_rabbit_are_not_taken_for_memories(lived):
    for line in ("what does Linden want?", "what did Linden see?", "can I help Linden?", "and Linden?"):
        assert "carrot" not in flat(lived.say(line)), line


def test_a_life_is_told_by_kinship_and_by_pronoun(start):
    s = start(a(), b(), "/threat fox close", "/bolt Old Moss, rolled 6 and 6", "/threat fox gone")
    s.say("Old Moss is Sorrel's grandfather", "Fern is Sorrel's mother", "Old Moss is Fern's father")
    assert "the fox" in flat(s.say("what did Sorrel's grandfather do?"))
    assert "the fox" in flat(s.say("what is he known for?"))


def test_legends_and_epitaphs_are_made_of_deeds(lived):
    assert '"Sorrel, who' in flat(lived.say("/retire Sorrel, she dies", "leave it unsaid"))
    assert "the fox" in flat(lived.say("/legend Sorrel"))
    assert "the fox" in flat(lived.say("how is Sorrel remembered?"))


def test_what_is_avoided_withdrawn_or_undone_is_never_retold(lived):
    asked = ("/recap", "what did Sorrel do?", "/legend Sorrel", "what happened in chapter 1?", "who is Sorrel?")
    lived.say("/npc Rue", "The vixen got Rue", "/avoid foxes")
    lived.say("/threat stoat close", "/bolt Sorrel, rolled 6 and 6", "/undo", "/undo")
    lived.say("/npc Yarrow", "The badger got Yarrow", "/x")
    lived.reopen()
    told = lived.game.greeting + " ".join(flat(lived.say(line)) for line in asked)
    assert "Pip" in told and not [word for word in ("fox", "vixen", "stoat", "badger") if word in told]


def test_gentle_play_retells_no_killing(lived):
    assert "owl" not in flat(lived.say("/gentle on", "/recap"))


def test_a_renamed_rabbit_keeps_its_deeds(lived):
    told = flat(lived.say("Rename Sorrel to Bryony", "what did Bryony do?"))
    assert "the fox" in told and "Sorrel" not in told


def test_a_long_life_keeps_its_best_deeds_in_bounded_room(start):
    s = start(a(), "/threat stoat close", "/scar Sorrel", "Sneak", "/threat stoat gone")
    for _ in range(70):
        s.say("/threat fox close", "/bolt Sorrel, rolled 6 and 6", "/threat fox gone")
    world = s.game.engine.world
    assert len(world.stage.deeds) <= 60 and len(world.kin.all_notes(next(iter(world.table.sheets)))) <= 26
    assert "scar" in flat(s.say("what did Sorrel do?"))


def test_a_threat_that_kills_was_not_escaped(start):
    s = start(a(), "/threat dog close", "I run at the dog to draw it off, and it kills me", mode="solo")
    told = flat(s.say("what did Sorrel do?"))
    assert told.count("the dog") + told.count("The dog") == 1

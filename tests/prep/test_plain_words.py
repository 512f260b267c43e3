"""Prep that is told in plain words comes back when it is asked for."""

import re
from pathlib import Path

import pytest

from tests.playing import a, b, c, effects, flat, of_type

NPCS = ("/npc Comfrey", "/npc Larkspur", "/npc Granny Tansy")
SCENES = {
    "bank": ("/place the far field, day",),
    "hunted": ("/place the orchard, night", "/threat owl far", "/as Wick"),
}


def cases_in(scene):
    for block in Path(__file__).with_name("lines.txt").read_text("utf-8").split("\n@ ")[1:]:
        name, *lines = block.splitlines()
        yield from (line.split(" | ") for line in lines if name == scene)


@pytest.mark.parametrize("scene", SCENES)
def test_it_comes_back_and_changes_nothing_in_the_scene(start, scene):
    s, failed = start(a(), b(), c(), *NPCS, *SCENES[scene]), []
    for line, question, wanted in cases_in(scene):
        told = s.say(line)
        if effects(told) or not re.search(wanted, flat(s.say(question)), re.IGNORECASE):
            failed.append(line)
        while s.game.engine.world.stage.prep.count:
            s.say("/undo")
    assert failed == []


@pytest.mark.parametrize(
    "line",
    [
        "My cat is called Biscuit and she hates the hoover.",
        "Quick question: does anyone want the last slice?",
        "Next week I'm at my sister's, sorry.",
        "Remind me to pay you for the pizza.",
        "Follow the fox!",
        "It's tradition that the host doesn't do the washing up, and I've brought beer.",
    ],
)
def test_talk_of_the_room_is_not_prep(table, line):
    assert "Kept" not in table.say(line).text


def test_a_named_predator_is_the_same_animal_by_any_word(table):
    assert effects(table.say("Old Redtooth is a one-eyed vixen with cubs to feed.")) == []
    assert "Old Redtooth (vixen): far" in table.say("Old Redtooth slinks out of the hedge, a long way off.").text
    assert effects(table.say("She creeps closer.")) == ["threat vixen near"]
    assert effects(table.say("The fox is right behind you.")) == ["threat vixen close"]
    assert effects(table.say("Redtooth pins Wick.")) == ["threat vixen upon", "held Wick"]
    assert effects(table.say("/threat Redtooth gone")) == ["threat vixen gone", "freed Wick"]


def test_two_foxes_are_told_apart_and_a_weasel_is_not_the_stoat(table):
    table.say("/threat Rusty, a lame fox", "/threat Scarback, a bold fox", "/threat Needle, a quick stoat")
    assert "Rusty (fox): near" in table.say("Rusty appears.").text
    assert "Weasel: far" in table.say("/threat weasel far").text


def test_a_rabbit_waits_off_stage_and_comes_on_as_it_was_told(table):
    assert of_type(table.say("NPC: Sedge, a captain who wants a promotion"), "face_set") == []
    brought = table.say("/npc Sedge")
    assert brought.text == "Sedge, a captain who wants a promotion."
    assert [event["type"] for event in brought.events] == ["face_set"]


def test_the_gms_words_outrank_the_tables_which_fill_only_what_is_asked(table):
    table.say("/npc Teasel", "Teasel is a sly young buck who wants the top burrow.")
    assert table.say("Who is Teasel?").text == "Teasel is a sly young buck who wants the top burrow."
    assert "You have not told me" in flat(table.say("What is he afraid of?"))
    filled = flat(table.say("/prep fill Teasel"))
    assert "Fears" in filled
    assert "Wants" not in filled


def test_a_new_want_replaces_the_old_and_leaves_the_rest(table):
    table.say("Teasel is a sly young buck who wants the top burrow.", "Actually Teasel wants to leave.")
    assert flat(table.say("Who is Teasel?")) == "Teasel is a sly young buck. Teasel wants to leave."


def test_a_tie_amid_a_description_reaches_the_family_records(table):
    table.say("/npc Hemlock", "Yarrow is the eldest doe. She is Hemlock's sister and she is going blind.")
    assert "Yarrow" in table.say("Who is Hemlock's sister?").text
    assert len(table.game.engine.world.kin.named("Yarrow")) == 1


def test_striking_out_editing_and_undoing(table):
    table.say("Custom: the eldest doe eats first.", "Open question: who set the snares?")
    assert table.say("The question about the snares is answered.").text == "Closed: Who set the snares?"
    table.say("/prep edit 1 The eldest doe eats last")
    assert table.game.engine.world.stage.home.customs == ("The eldest doe eats last.",)
    table.say("strike the custom about the eldest doe")
    assert "No customs" in table.say("What are our customs?").text
    table.say("/undo")
    assert "eats last" in table.say("What are our customs?").text


def test_a_miss_and_next_draw_first_on_the_prep(table):
    table.say("/place the orchard, dusk", "/threat Old Redtooth, a one-eyed vixen")
    assert "Old Redtooth" in table.say("/next").text.partition(";")[0]
    assert re.search(r"^1 .*Old Redtooth", table.say("/sneak Sorrel, rolled 1 and 1").text, re.MULTILINE)
    assert effects(table.say("1")) == ["threat vixen near"]


def test_a_topic_that_is_avoided_is_neither_offered_nor_recapped(table):
    table.say("Open question: where do the foxes den?", "/avoid foxes")
    assert "foxes" not in table.say("/next").text + table.say("/recap").text


def test_resuming_gives_the_open_questions_and_the_plan(table):
    table.say("Open question: who set the snares?", "Next time: open on the flood")
    table.reopen()
    assert "Who set the snares?" in table.game.greeting
    assert "Open on the flood." in table.game.greeting


def test_a_long_list_comes_a_page_at_a_time(table):
    table.say(*(f"/note errand number {number}" for number in range(1, 26)))
    assert len(table.say("/note").text.splitlines()) == 22
    assert "1 Errand number 1." in table.say("/prep notes page 2").text


def test_a_note_about_a_rabbit_comes_back_with_the_rabbit(table):
    table.say("/npc Comfrey", "Note: Comfrey owes the mice a favour")
    assert re.search("Comfrey: .*Wants.*Also: .*owes the mice", flat(table.say("who is Comfrey?")))

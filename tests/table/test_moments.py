"""Big moments in plain words, one word for what a line was, and talk that is only overheard."""

import pytest

from tests.playing import effects, flat, of_type
from tests.terminal.running import Terminal


def test_a_chapter_ends_in_plain_words(seated):
    s = seated()
    assert not s.say("I finished the last chapter of that novel on the bus").text
    assert "End of chapter 1" in s.say("Good place to wrap up the chapter, I think").text


def test_rewinding_goes_by_count_or_to_a_moment(seated):
    s = seated("Night falls", "The fox pins Wick", "Teasel takes 1 Panic", "Sorrel takes 2 Panic")
    s.say("can we rewind two lines?")
    assert s.panic("Sorrel", "Teasel") == [0, 2] and s.sheet("Wick")["held"]
    s.say("Sorrel takes 1 Panic", "let's go back to before the fox pinned Wick")
    assert not s.sheet("Wick")["held"] and s.say("/look").answer["time"] == "night"
    assert "None of the last" in s.say("rewind to before the earthquake").text


def test_retires_hold_is_spent_in_plain_words(seated):
    s = seated("The fox kills Wick.", "")
    assert "Teasel takes Swift Runner" in s.say("Owen spends his hold so that Teasel gets Swift Runner").text


def test_a_move_is_written_in_plain_words_over_several_lines(seated):
    s = seated("/innovate Wick, ride a plank, rolled 4 and 4", "Call it Rafting, and it uses Steady")
    assert "7-9 and a miss" in s.say("On a 10+ you land dry").text
    reply = s.say("On a seven to nine, you land soaked; on a miss you go under")
    assert "on the same 8: You land soaked." in flat(reply)
    assert "+2 Steady = 4. Miss. You go under." in flat(s.say("/rafting Teasel, rolled 1 and 1"))


def test_one_word_says_what_the_last_line_was(seated):
    s = seated("Teasel takes 2 Panic")
    assert s.game.glance.last_line[0] == "Last line: scene (panic up for Teasel)."
    s.say("chatter")
    assert s.panic("Teasel") == [2] and s.game.glance.last_line[0] == "Last line: chatter."
    assert effects(s.say("scene")) == ["panic Teasel +2"]
    s.say("note")
    assert s.panic("Teasel") == [2] and "Teasel takes 2 Panic" in s.say("/note").text


def test_a_line_is_turned_into_a_move(seated):
    s = seated("Wick ambles over to the wall")
    assert "Which move?" in s.say("move").text
    assert of_type(s.say("Dig"), "rolled")[0]["rabbit"] == "Wick"
    assert effects(s.say("Sorrel runs for the wall, rolled 5 and 6", "sneak"))[0] == "roll Sorrel sneak 10"


def test_overheard_chatter_is_neither_saved_nor_acted_on(seated):
    s = seated()
    for line in ("Is there any more of that cake?", "Owen, you're sitting on my coat", "three and four", "Maya?"):
        reply = s.game.say(line, overheard=True)
        assert (reply.text, reply.events) == ("", [])
    assert "/panic Teasel 2" in s.say("/undo").text


def test_what_was_overheard_and_dropped_can_still_be_turned(seated):
    s = seated()
    s.game.say("the hedge is thick with sloes this year", overheard=True)
    s.game.say("note", overheard=True)
    assert "thick with sloes" in s.say("/note").text


@pytest.mark.parametrize(
    "lines",
    [
        ["Wick, what do you do?", "I run for the wall.", "Okay, roll Swift.", "Three and four."],
        ["Maya here. I dig.", "Owen here, I keep watch."],
        ["The fox is close. She stops. She sniffs the air."],
        ["I run for the wall. I rolled three and four."],
    ],
)
def test_back_to_back_speakers_are_separate_lines(seated, lines):
    assert seated().game.by_speaker(" ".join(lines)) == lines


def test_the_toolbar_shows_what_the_last_line_was_taken_for(seated):
    s = seated()
    s.game.close()
    with Terminal("play", s.path) as terminal:
        terminal.enter("Wick takes 1 Panic", "Last line: scene (panic up for Wick). Or say: chatter, note, move")
        terminal.enter("chatter", "Last line: chatter. Or say: note, move, scene, dice")
        terminal.wait_for("Wick 0/5")
        assert terminal.leave() == 0


def test_the_gm_names_a_demand_and_the_player_answers_it(seated):
    s = seated("/speak-plainly Teasel, Burdock, rolled 3 and 3")
    named = s.say("He'll do it, but only if you bring him an apple.")
    assert not of_type(named, "chose") and "bring him an apple" in flat(named)
    assert "No deal" in s.say("Ines: no deal").text


def test_a_table_says_that_a_doe_is_pregnant(seated):
    s = seated()
    assert "not pregnant" in s.say("/birth-a-litter Sorrel, rolled 4 and 4").text
    assert "Sorrel is pregnant" in s.say("Sorrel is expecting Wick's kits.").text
    assert "to Sorrel and Wick" in flat(s.say("/birth-a-litter Sorrel, rolled 4 and 4"))


def test_talk_after_a_death_is_no_epitaph_and_no_new_rabbit(seated):
    s = seated("The fox kills Wick.")
    assert not s.say("Maya: oh no, Owen.").text
    assert "Wick is remembered: the one who stayed" in s.say("We remember him as the one who stayed.").text
    assert not s.say("Ines: nooo").text
    assert "Sloe, doe" in s.say("Owen: Sloe, a quick doe").text


def test_dice_wait_for_an_innovations_trigger(seated):
    s = seated("/dice table", "That's an Innovate, Wick.", "Four and five!")
    assert effects(s.say("When you ride a plank")) == ["roll Wick innovate 9"]


def test_advances_are_taken_or_skipped_from_the_checklist(seated):
    s = seated("/chapter end")
    assert "Stats never rise" in s.say("Maya: can I raise my Swift?").text
    assert "Still to Advance: Wick and Teasel." in flat(s.say("Maya: I'd like Seer."))
    s.say("Owen is skipping his.", "Teasel takes Worrier.")
    assert "Chapter 1 is closed" in s.say("That's everyone, close it out.").text


def test_a_late_advance_does_not_end_the_next_scene(seated):
    s = seated("/chapter end", "Sorrel takes Seer and Wick takes Worrier", "1", "/threat owl near")
    assert "Chapter 1 is closed" in s.say("Teasel takes Storyteller").text
    assert "Owl: near" in s.say("/threat").text


def test_times_toll_is_told_in_plain_words(seated):
    s = seated("/npc Yarrow", "/npc Hob", "/time-goes-by rolled 3 and 3")
    reply = s.say("We lose Burdock and Hob, and nobody else.")
    assert [one["rabbit"] for one in of_type(reply, "died")] == ["Burdock", "Hob"] and not reply.waiting


@pytest.mark.parametrize(
    ("line", "cast"),
    [
        ("Ola has a clever doe called Sloe.", {"Sloe": "Ola"}),
        ("Ola plays Sloe, a clever doe, and Cal plays Moth, a big buck.", {"Sloe": "Ola", "Moth": "Cal"}),
        ("Ola will be playing Burdock.", {"Burdock": "Ola"}),
    ],
)
def test_players_join_in_plain_words(start, line, cast):
    s = start("/npc Burdock", line)
    assert {name: s.sheet(name)["player"].title() for name in cast} == cast


def test_a_move_takes_its_name_before_its_outcomes(seated):
    s = seated("/innovate Wick, ride a plank, rolled 4 and 4")
    assert not effects(s.say("On a 10+ it holds. On a miss it snaps shut on you."))
    assert "Rafting: /rafting. It adds Shrewd" in flat(s.say("Owen: let's call it Rafting, and it should use Shrewd."))


def test_the_doe_who_says_that_she_is_expecting_is_the_one(seated):
    assert "Teasel is pregnant" in seated().say("Ines: I tell Sorrel that I'm expecting kits.").text


def test_a_hint_at_the_end_asks_before_it_retires(seated):
    s = seated("The fox pins Wick")
    assert "1 Retire" in s.say("Owen: I think this is it for Wick. He hangs on so that the others can get away.").text
    assert "Wick retires" in s.say("1").text


def test_a_player_takes_up_a_new_name(seated):
    assert "Rowan." in seated("The fox kills Wick.", "1").say("Owen: yeah, I'll play Rowan.").text


@pytest.mark.parametrize(
    "line",
    [
        "Owen: I'll have to skip next week.",
        "Can someone close the window? Close it, it's freezing.",
        "Maya put in a strong showing tonight.",
        "Cal's going to play Burdock next week, maybe.",
    ],
)
def test_talk_over_the_checklist_is_only_talk(seated, line):
    assert not seated("/chapter end").say(line).text

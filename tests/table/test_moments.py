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

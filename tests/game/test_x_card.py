"""/x keeps its word."""

import pytest

from tests.playing import a, b, of_type

GORE = "I run from the wombat gore"


def everywhere(s):
    """All that a player, a script or a reader of exports can see."""
    shown = [s.say(line).as_json() for line in ("/recap", "/why", "/question", "/sheet Sorrel", "/look", "/threat")]
    shown += [s.say(f"/search {word}").answer for word in ("wombat", "gore", "born")]
    s.reopen()
    shown += [s.game.greeting, s.game.glance]
    for suffix in (".md", ".html", ".jsonl", ".ged", ".graphml"):
        s.say(f"/export {s.path.with_suffix(suffix)}")
        shown.append(s.path.with_suffix(suffix).read_text("utf-8"))
    return str([*shown, *s.game.engine.timeline.log.story(), s.game.engine.world.state]).lower()


def found(s, word):
    return bool(s.say(f"/search {word}").answer["hits"])


@pytest.mark.parametrize("mode", ["solo", "table"])
@pytest.mark.parametrize(
    "lines",
    [
        ["The wombat gore is everywhere."],
        ["The wombat gore is everywhere.", "/secret the well is dry", "/panic 1", "/dice table", "/avoid spiders"],
        [f"{GORE}, rolled 1 and 1"],
        [f"{GORE}, rolled 6 and 6"],
        [f"{GORE}, rolled 3 and 3", "3"],
        [f"{GORE}, rolled 1 and 1", "that was Sneak"],
        [f"{GORE}, rolled 6 and 6", "no roll"],
        [f"{GORE}, rolled 6 and 6", "the dice were 1 and 1"],
        ["/dice table", GORE, "1 and 1"],
        ["The usual wombat gore, then", "that was Dig"],
        ["I dig under the wombat gore, rolled 1 and 1"],
        ["/innovate Sorrel, wade in wombat gore, rolled 1 and 1"],
        ["/teach bolt I do the wombat gore"],
        ["/oracle is there wombat gore?"],
        ["/threat wombat near"],
        ["/npc Wombat Gore"],
        ["/secret wombat gore", "/reveal 1", "/x", "/undo", "/undo", "/undo", "Wombat is Gore's father"],
        ["/new Wombat Gore buck move=squirmy"],
    ],
    ids=lambda lines: " | ".join(lines),
)
def test_the_words_are_gone(start, mode, lines):
    s = start(a(), "/as Sorrel", *lines, mode=mode)
    reply = s.say("/x")
    assert reply.text.startswith("Withdrawn")
    assert "wombat" not in str(reply.as_json()).lower() + everywhere(s)
    assert any("wombat" in line.lower() for line in reply.withdrawn)


def test_the_roll_stands_and_the_gm_says_something_else(start):
    s = start(a(), mode="solo")
    moves = of_type(s.say(f"{GORE}, rolled 1 and 1"), "gm_move")
    for _ in range(2):
        moves += of_type(s.say("/x"), "gm_move")
    first, second, third = (move["text"].lower() for move in moves)
    seen = everywhere(s)
    assert [text in seen for text in (first, second, third, "1+1")] == [False, False, True, True]


def test_an_offer_that_was_picked_goes_with_the_line_that_missed(start):
    s = start(a(), f"{GORE}, rolled 1 and 1")
    (move,) = of_type(s.say("1"), "gm_move")
    assert s.say("/x").waiting
    assert not [text for text in ("wombat", move["text"].lower()) if text in everywhere(s)]


def test_a_secret_and_a_ban_made_meanwhile_are_kept(start):
    s = start(a(), "The sky is gruesome.", "/secret the well is dry", "/avoid spiders", "/x")
    assert "the well is dry" in s.say("/reveal").text
    assert "spiders" not in s.say("/avoid").text


def test_a_second_x_goes_further_back(start):
    s = start(a(), "The sky is gruesome.", "The pond is grisly.", "/x")
    assert s.say("/x").withdrawn == ("The sky is gruesome.",)


def test_what_a_correction_had_the_gm_say_is_the_last_content(start):
    s = start(a(), "/dig rolled 6 and 6", "The hedge is white with may.", mode="solo")
    (move,) = of_type(s.say("the dice were 1 and 1"), "gm_move")
    s.say("/x")
    assert found(s, "white") and move["text"].lower() not in everywhere(s)


def test_the_opening_scene_is_told_afresh_and_the_rabbit_stays(start):
    s = start(mode="solo")
    opening = of_type(s.say(a()), "told")[0]["text"]
    assert of_type(s.say("/x"), "told")
    assert s.sheet() and opening.lower() not in everywhere(s)


@pytest.mark.parametrize("mode", ["solo", "table"])
def test_a_lost_litter_was_never_born(start, mode):
    s = start(a(), b(), "/mate Sorrel, Old Moss, 1, 1", mode=mode)
    (litter,) = of_type(s.say("/birth-a-litter Sorrel, rolled 2 and 3"), "litter_born")
    s.say("/x")
    assert litter["lost"] and s.sheet()["pregnant"]
    assert not [word for word in ("born,", "litter_born", *litter["kits"]) if word.lower() in everywhere(s)]


def test_undo_takes_the_line_after_an_x(start):
    s = start(a(), "The sky is gruesome.", "/x", "The hedge is white with may.", "/undo")
    assert not found(s, "white") and not found(s, "gruesome")


def test_undoing_an_x_says_so_and_repeats_nothing(start):
    s = start(a(), "The sky is gruesome.", "/x")
    replies = [s.say(line).text for line in ("/undo", "/undo", "/redo", "/redo")]
    assert "back in the story" in replies[0]
    assert "gruesome" not in str(replies) and not found(s, "gruesome")


def test_lines_that_were_never_saved_go_too(start):
    s = start(a(), "/recap", "The frost is hard.", "/wombat gore", "/panic 1")
    withdrawn = s.say("/x").withdrawn
    assert {"The frost is hard.", "/wombat gore"} <= set(withdrawn) and "/recap" not in withdrawn


def test_a_refused_line_goes_though_there_is_nothing_else_to_withdraw(start):
    s = start("/wombat gore")
    assert s.say("/x").withdrawn == ("/wombat gore",)
    assert s.say("/x").withdrawn == ()

"""Pasted lines, and what must not stay on the screen."""

import textwrap

import pytest

from gm_assistant.pasting import turns_in
from tests.playing import a, b, of_type
from tests.terminal.running import Terminal

FOUR = [
    "Hazel and Clover had a litter: Burr, Fern and Sedge",
    "/bolt Sorrel, rolled 6 and 6",
    "/secret xyzzy is the traitor",
    "/panic Sorrel 2",
]
PROSE = (
    "The frost has come early to the down, and Old Moss says it will be a hard winter. I creep along the ditch with "
    "Wick behind me. Nothing moves. When the fox looks away, I run for the hedge as fast as I can."
)


def paste(*lines):
    return "\x1b[200~" + "\r".join(lines) + "\x1b[201~"


@pytest.fixture
def campaign(start):
    session = start(a(), b(), "/as Sorrel")
    session.game.close()
    return session.path


@pytest.mark.parametrize(
    "lines",
    [
        FOUR,
        [FOUR[0], "Sorrel runs for the hedge, rolled 6 and 6", "secret: Wick did it", "Night falls."],
        [f"{FOUR[0]}.", "Sorrel runs for the hedge, as fast as she can.", "Night falls."],
        ["i run for the hedge", "too close", "i dig", "2"],
        ["Sorrel runs for the hedge, rolled 3 and 4", "too close", "Night falls."],
        ["/bolt Sorrel, rolled 3 and 4", "too close"],
        ["/secret", "the beans are poisoned", "/panic 2"],
        [a(), "i run for the hedge"],
        ["/secret wick did it", "i dig"],
    ],
)
def test_separate_lines_are_separate_turns(lines):
    assert turns_in("\r\n".join([*lines, ""])) == [line.strip() for line in lines]


@pytest.mark.parametrize("opening", ["", "/secret ", "secret: "])
def test_a_wrapped_paragraph_is_one_turn(opening):
    for width in range(30, 121):
        wrapped = textwrap.fill(opening + PROSE, width)
        assert turns_in(f"{wrapped}\n\n{wrapped}\n/panic 2") == [opening + PROSE] * 2 + ["/panic 2"], width


def test_say_plays_each_line_and_gives_one_reply(start):
    s = start(a())
    reply = s.say("\n".join([*FOUR, "/quit", "/panic Sorrel 4"]))
    assert all(of_type(reply, kind) for kind in ("parent_set", "rolled", "panic_changed"))
    assert (reply.private, "xyzzy" in repr(reply), s.panic("Sorrel")) == (True, False, [2])


def test_four_pasted_lines_are_four_turns(campaign, tmp_path):
    with Terminal("play", campaign) as terminal:
        terminal.wait_for_prompt()
        terminal.child.send(paste("/panic Sorrel 4", "/panic Old Moss 4"))
        terminal.wait_for("(and 1 more line)")
        terminal.child.sendintr()
        terminal.enter(paste(*FOUR, "/secret", "plugh", "/compete Sorrel, Old Moss", "six", ""), "Old Moss, unseen")
        assert all(words in terminal.text for words in ("New: Hazel", "Bolt: 6+6", "secret 2", "Panic 2/5"))
        terminal.leave()
    seen = terminal.raw + (tmp_path / "home" / "history.txt").read_text()
    assert [word for word in ("xyzzy", "plugh", "six", "Panic 4/") if word in seen] == []


@pytest.mark.parametrize("opening", ["secret:", "GM secret :", "/secert"])
def test_every_way_of_typing_a_secret_is_masked(campaign, tmp_path, opening):
    with Terminal("play", campaign) as terminal:
        terminal.enter("/panic 1", "Panic 1/5")
        terminal.enter(f"{opening} xyzzy", f"{opening} *****")
        terminal.leave()
    assert "xyzzy" not in terminal.raw + (tmp_path / "home" / "history.txt").read_text()


def test_a_secret_typed_during_a_slow_turn_is_not_echoed(campaign):
    with Terminal("play", campaign) as terminal:
        terminal.wait_for_prompt()
        terminal.child.send("Night falls.\r")
        terminal.wait_for(lambda: "\x1b[?2004l" in terminal.raw)  # the prompt has ended
        terminal.child.send("/secret xyzzy\r")
        terminal.wait_for("secret 1")
        terminal.leave()
    assert "xyzzy" not in terminal.raw


def test_x_leaves_nothing_on_the_screen_or_in_the_history(campaign, tmp_path):
    with Terminal("play", campaign) as terminal:
        terminal.enter("/panic 1", "Panic 1/5")
        terminal.enter("The wombat lies gored.", "> The wombat lies gored.")
        terminal.enter("/wombat gore", "There is no")
        terminal.enter("/x no wombats", "Withdrawn")
        terminal.wait_for_prompt()
        terminal.child.send("The w\x15\x1b[A")
        terminal.wait_for(lambda: terminal.text.count("> /panic 1") == 2)
        assert "wombat" not in terminal.text + terminal.raw.partition("\x1b[3J")[2]
    assert "\x1b[3J" in terminal.raw
    assert "wombat" not in (tmp_path / "home" / "history.txt").read_text()


def test_a_table_pasted_at_the_prompt_is_one_turn(campaign):
    with Terminal("play", campaign) as terminal:
        terminal.wait_for_prompt()
        terminal.enter(paste("Name\tSex\tDam", "Pip\tbuck\tFern", "Rue\tdoe\tFern", ""), "Imported 3 rabbits")
        terminal.enter("who are Fern's kits?", "Pip and Rue.")
        terminal.leave()

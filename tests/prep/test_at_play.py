"""Prep amid play: what is asked for by its sort, and what is no prep at all."""

import pytest

PREP = (
    "Sloe is the chief, a stern old doe who wants order.",
    "Pip is a kit who went missing.",
    "Custom: nobody crosses the road by day.",
    "Custom: the eldest drinks first.",
    "Clue: red wool on the fence.",
    "Open question: who is setting the snares?",
)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("What was that clue I wrote about the fence?", "Red wool on the fence."),
        ("Is there a custom about drinking?", "The eldest drinks first."),
        ("Who's in charge?", PREP[0]),
        ("We found out who is setting the snares.", "Closed: Who is setting the snares?"),
        ("Right, let's get going.", ""),
        ("Sloe is a menace, I love her.", ""),
        ("There's an owl called Hush and a badger named Grunt.", "Kept: Hush, the owl; Grunt, the badger."),
        ("Hob is a digger, Wisp is his apprentice, and Tam is a runt.", "Kept: Hob; Wisp; Tam."),
        ("NPCs: Hob the digger, Tam the runt.", "Kept: Hob; Tam."),
        ("Another clue is a chewed rope.", "Kept: a clue (9)."),
        ("Burr runs the guard. He's a bully.", "Kept: Burr."),
        ("We're playing in a warren called Longdown.", "Kept: Longdown, the warren."),
    ],
)
def test_a_line_about_prep(start, line, answer):
    assert start(*PREP).say(line).text == answer

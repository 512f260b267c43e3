"""Prep from a file of notes, and from an adventure."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gm_assistant.content.library import library
from gm_assistant.terminal.cli import main
from tests.playing import flat

HERE = Path(__file__).parent
NOTES = (HERE / "notes.md").read_text("utf-8")


def read(session, text, encoding="utf-8"):
    session.path.with_name("notes.md").write_bytes(text.encode(encoding))
    return session.say("/prep notes.md")


def kept(session, *sorts):
    return [entry.text for entry in session.game.engine.world.stage.prep.shown(*sorts)]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", " \r")])
def test_headings_bullets_and_tables_say_what_each_part_is(start, encoding, newline):
    s = start()
    reply = read(s, NOTES.replace("\n", newline), encoding)
    assert kept(s, "rabbit") == ["Hemlock", "Mother Yarrow", "Teasel", "Captain Sedge"]
    assert kept(s, "animal", "warren") == ["Thornbank", "Old Redtooth", "Needle"]
    assert kept(s, "place") == ["the signal box", "the lime kiln", "Gallows Copse"]
    assert kept(s, "next") == ["Open on the flood."]
    assert len(kept(s, "custom")) == len(kept(s, "question")) == 2
    assert s.say("What does Sedge want?").text == "Captain Sedge: Wants: a promotion."
    secrets = flat(s.say("/prep secrets"))
    for secret in ("the collapse", "sleeps on watch", "leads her", "man-made"):
        assert secret in secrets
        assert secret not in str(reply.as_json())


def test_notes_with_no_markup(start):
    s = start()
    read(s, (HERE / "notes.txt").read_text("utf-8"))
    assert kept(s, "rabbit") == ["Alder", "Pennycress", "Sloe", "Harebell", "Bracket"]
    assert kept(s, "place", "animal") == ["the pump house", "the sheep dip", "Scarback"]
    assert "will flood" in s.say("/prep secrets").text


def test_it_is_one_step_and_can_be_read_again(start):
    s = start()
    read(s, NOTES)
    assert s.say("/prep notes.md").text == "All of that is kept already."
    assert "Kept: 1 note." in read(s, f"{NOTES}\n## Notes\nThe ford is down.").text
    s.say("/undo", "/undo")
    assert s.game.names() == kept(s, "rabbit", "note") == []


MARKUP = ["", "# ", "### ", "- ", "  - ", "1. ", "> ", "    ", "**Ash** ", "Wants: ", "| Ash | ", "Secret: "]
FIXED = ["", "## NPCs", "## Places", "## Customs", "NPCs:", "---", "```", "| Name | Wants |\n|-|-|"]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.one_of(st.sampled_from(MARKUP).map(lambda mark: mark + "{}"), st.sampled_from(FIXED)), max_size=9))
def test_no_word_is_ever_dropped(start, lines):
    s, words = start(), [f"zo{letter}ble" for letter in "bcdfghjkm"]
    read(s, "\n".join(line.format(f"{word} moss") for line, word in zip(lines, words, strict=False)))
    everything = " ".join(entry.text for entry in s.game.engine.world.stage.prep.entries).lower()
    assert [word for line, word in zip(lines, words, strict=False) if "{}" in line and word not in everything] == []


def test_a_file_that_cannot_be_used_says_why(start, tmp_path):
    s = start()
    assert "no file" in s.say("/prep missing.md").text
    assert "campaign's folder" in flat(s.say(f"/prep {tmp_path.parent / 'other.md'}"))
    assert "no notes" in read(s, "\n\n").text
    assert "over the limit" in flat(read(s, "moss " * 70_000))
    assert ".md and .txt" in s.say("/prep load notes.docx").text


def test_an_evening_is_a_page_and_its_cast_and_clues_are_prep(start):
    s = start("Hemlock is the chief, a scarred old buck.", "Our warren is called Thornbank.")
    reply = s.say("/prep evening Three False Alarms")
    page = Path(reply.answer["path"]).read_text("utf-8")
    assert "says Hemlock" in page
    assert "Scene A: Thornbank" in page
    assert "stamps" not in str(reply.as_json()) + s.say("/recap").text + s.say("/prep clues").text
    number = re.search(r"<b>(\d+)\. The stamps come from outside", page)[1]
    assert "from outside" in s.say(f"/prep reveal {number}").text
    assert "prepped already" in s.say("/prep evening Three False Alarms").text


def test_an_evening_never_replaces_somebodys_file(start):
    s = start()
    (page := s.path.with_name("mine.html")).write_text("mine")
    assert "already exists" in flat(s.say("/prep evening to mine.html"))
    assert (page.read_text(), kept(s, "rabbit")) == ("mine", [])


def test_a_page_of_each_shape_has_no_blank_left(start):
    shelf = library().adventures
    for heading in list({one.shape: one for one in shelf.suited_to("downland farm")}.values())[:8]:
        reply = start().say(f"/prep evening {heading.title}")
        assert "{" not in Path(reply.answer["path"]).read_text("utf-8").partition("<body>")[2]


def test_from_the_command_line(tmp_path, capsys):
    page = tmp_path / "tonight.html"
    assert main(["prep", str(tmp_path / "a.warren"), str(HERE / "notes.md"), "--new", "--page", str(page)]) == 0
    assert "4 rabbits" in capsys.readouterr().out
    assert "The truth" in page.read_text("utf-8")
    assert main(["prep", str(tmp_path / "b.warren"), str(tmp_path / "missing.md"), "--new"]) == 1
    assert not (tmp_path / "b.warren").exists()

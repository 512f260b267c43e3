"""The chronicle, as a reader meets it: rendered Markdown, and the words of the page."""

import json
import random
import re
from html.parser import HTMLParser

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gm_assistant.text import clean
from gm_assistant.views.chronicle_markdown import as_text
from tests.game.test_random_play import random_line
from tests.playing import a, b, c

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
AWKWARD = "Wick hums [/] <b> & waits &amp; *so* [[long]] #tag ==lit== %%shh%% $5 or $6 <script>alert(1)</script>"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.pieces = [], []
        self.feed(html)
        self.text = " ".join("".join(self.pieces).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        if self.lasttag not in ("style", "script"):
            self.pieces.append(data)


def exported(session, suffix, option=""):
    out = session.path.with_suffix(suffix)
    assert session.say(f"/export {out} {option}").answer == {"path": str(out)}
    return out.read_text("utf-8")


@pytest.fixture(params=[".md", ".html"])
def read(request):
    def read(session, option=""):
        source = exported(session, request.param, option)
        return Page(MARKDOWN.render(source) if request.param == ".md" else source)

    return read


def assert_in_order(text, *phrases):
    at = 0
    for phrase in phrases:
        assert phrase in text[at:], f"no {phrase!r} in {text[at:]!r}"
        at = text.index(phrase, at) + len(phrase)


def test_choices_and_sheet_changes_come_in_order(start, read):
    s = start(a(), "Sorrel runs for the hedge, rolled 2 and 3", "3", "/panic Sorrel 3")
    roll = "Sorrel, Bolt: 2+3 +2 Swift = 7. Fast enough"
    assert_in_order(read(s).text, "runs for the hedge, rolled 2 and 3", roll, "Too close", "Panic 1/5", "Panic 3/5")


def test_the_story_alone_has_no_dice_or_sheets(start, read):
    s = start(a(), "The dew is heavy.", "Sorrel runs for the hedge, rolled 2 and 3", "3")
    text = read(s, "story-only").text
    assert_in_order(text, "The dew is heavy.", "Sorrel runs for the hedge", "The rabbits", "Still in the story")
    assert not [word for word in ("rolled", "Swift", "Panic", "Mechanics") if word in text]


def test_chapters_hold_their_scenes_and_empty_scenes_are_passed_over(start, read):
    s = start("The dew is heavy.", "/scene", "/scene", "The sky is grey.", "/chapter end", "1", "The snow is deep.")
    text = read(s).text
    assert_in_order(text, "Chapter 1", "Scene 1", "dew", "Scene 2", "grey", "Chapter 2", "Scene 1", "snow")
    assert "Scene 3" not in text


def test_a_retired_rabbit_keeps_its_last_sheet_and_its_epitaph(start, read):
    s = start(a(), b(), "/panic Old Moss 6", "/retire Old Moss", "dies", "He was never the first to leave.")
    story, rabbits = read(s).text.split("The rabbits")
    assert story.count("never the first to leave") == 1
    assert_in_order(rabbits, "Sorrel", "Still in the story", "Old Moss", "Died", "never the first", "6/7", "Greyfur")


def test_the_family_is_there(start, read):
    s = start(a(), "Hazel and Clover had a litter: Burr, Fern and Sedge")
    story, family = read(s).text.split("The family tree")
    assert story.count("Burr, Fern and Sedge") == 1
    assert "Sedge" in family


def test_a_campaign_with_nothing_in_it_still_has_a_title(start, read):
    assert "Campaign 0" in read(start()).text


def test_a_correction_leaves_only_what_is_now_true(start, read):
    s = start(a(), "/bolt Sorrel, rolled 1 and 1", "the dice were 6 and 5")
    text = read(s).text
    assert "6+5 +2 Swift = 13" in text
    assert "1+1" not in text
    assert "dice were" not in text


def test_players_text_reads_as_typed_and_makes_no_markup(start, read):
    plain = read(start(a(), "Wick hums."))
    awkward = read(start(a(), AWKWARD))
    assert AWKWARD in awkward.text
    assert awkward.tags == plain.tags


def test_names_stay_text(start, read):
    s = start(a().replace("Sorrel", "<i>*So|rr```el*</i>"))
    page = read(s)
    assert f"{s.game.names()[0]} enters the story" in page.text
    assert page.tags == read(start(a())).tags


@given(st.text("\\`*_[]()<>#$~^|@&;:=%+-.!/{} 1awé", min_size=1).map(clean).filter(bool))
@example("1. first")
@example("---")
@example("[a]: b")
def test_any_line_renders_as_one_plain_paragraph(line):
    page = Page(MARKDOWN.render(as_text(line)))
    assert (page.tags, page.text) == (["p"], line)


def test_obsidian_finds_no_links_tags_or_comments():
    escaped = as_text("[[a]] #b ==c== %%d%% $e$ ^f g:: h https://i.org www.j.org")
    assert escaped == r"\[\[a\]\] \#b \=\=c\=\= \%\%d\%\% \$e\$ \^f g\:: h https\://i.org www\.j.org"
    assert as_text("Salt & pepper, 5% = fine: 3+4.") == "Salt & pepper, 5% = fine: 3+4."


def test_front_matter_is_yaml(start):
    properties = yaml.safe_load(exported(start(a()), ".md").split("---\n")[1])
    assert (properties["title"], properties["chapters"], properties["tags"]) == ("Campaign 0", 1, ["the-warren"])


@pytest.mark.parametrize("suffix", [".md", ".html", ".jsonl", ".svg", ".ged", ".graphml"])
def test_undone_withdrawn_and_secret_things_stay_out(start, suffix):
    s = start(a(), b(), "Hazel and Clover had a litter: Burr and Ghostly", "/undo", "The sky is gruesome.", "/x")
    s.say("/secret the beans are poisoned", "/secret", "the farmer is lurking", "/secret the gate is open", "/reveal 3")
    source = exported(s, suffix)
    assert "Sorrel" in source
    assert not [word for word in ("Ghostly", "gruesome", "poisoned", "lurking", "unseen") if word in source]
    assert ("the gate is open" in source) == (suffix in (".md", ".html", ".jsonl"))


def test_a_secret_pick_is_in_no_export_until_both_are_shown(start):
    s = start(a(), b(), "/compete Sorrel, Old Moss")
    before = exported(s, ".jsonl")
    s.say("3")
    assert exported(s, ".jsonl") == before
    s.say("5")
    last = json.loads(exported(s, ".jsonl").splitlines()[-1])
    assert last["line"] is None
    assert [event["face"] for event in last["events"] if event["type"] == "revealed"] == [3, 5]


def test_scenes_are_titled_by_their_place(start, read):
    s = start(a(), "/place the mill pond", "The dew is heavy.", "/place the old quarry", "The sky is grey.")
    text = read(s).text.replace(":", "")
    assert_in_order(text, "Scene 1 The mill pond", "Sorrel enters", "dew", "Scene 2 The old quarry", "grey")


def test_the_solo_gm_is_in_the_story_until_withdrawn(start, read):
    s = start(a(), mode="solo")
    first, second = (
        next(event["text"] for event in reply.events if event["type"] == "gm_move")
        for reply in (s.say("/sneak, rolled 1 and 1"), s.say("/x"))
    )
    text = read(s, "story-only").text
    assert (first in text, second in text, "What do you do?" in text) == (False, True, False)
    log = exported(s, ".jsonl")
    assert not [word for word in (first, "topics", "lurking", "card_drawn") if word in log]


@pytest.mark.parametrize("mode", ["solo", "table"])
@pytest.mark.parametrize("seed", range(2))
def test_random_play_keeps_every_roll_and_gives_no_advice_on_typing(start, mode, seed):
    chance = random.Random(seed)
    s = start(a(), b(), c(), *(random_line(chance) for _ in range(300)), mode=mode, seed=seed)
    events = [event for line in exported(s, ".jsonl").splitlines() for event in json.loads(line)["events"]]
    bands = [event["band"] for event in events if event["type"] == "rolled"]
    page = exported(s, ".html")
    assert bands
    assert re.findall(r'<p class="rules (\w+)">', page) == bands
    assert not re.findall(r".{20}(?:[ (]/[a-z]|\ue000)", Page(page).text)


def test_a_chapter_is_titled_from_its_deeds_unless_they_are_avoided(start, read):
    s = start(a(), "/place the mill pond", "/threat fox close", "/bolt Sorrel, rolled 6 and 6", "/threat fox gone")
    assert "Chapter 1 The Fox at the Mill Pond" in read(s).text.replace(":", "")
    s.say("/avoid foxes")
    assert "The Fox at" not in read(s).text


def test_the_last_word_on_a_chapter_is_in_that_chapter(start, read):
    s = start(a(), "/advance Sorrel Swift Runner", "/chapter end", mode="solo")
    closing, *_, opening = (event["text"] for event in s.say("close the chapter").events if event["type"] == "told")
    text = read(s, "story-only").text
    assert_in_order(text, "Chapter 1", closing, "Chapter 2", "Scene 1", opening)
    assert text.count("Chapter 2") == 1


def test_the_story_has_no_commands_or_bookkeeping(start, read):
    s = start(a(), "Hazel and Clover had a litter: Burr and Dock", "Remove Dock", "Rename Burr to Bur", mode="solo")
    s.say("/npc Linden", '"Linden, I promise I will bring you a carrot."', "x wall", "what should I do?", "what now?")
    story = read(s, "story-only").text.split("The rabbits")[0]
    assert "I will bring you a carrot" in story and "had a litter" in story
    assert not [
        words for words in ("Remove", "Rename", "A thread", "x wall", "should I", "what now", 'ay "') if words in story
    ]


def test_an_adventure_names_its_chapter_once_and_is_in_the_recap(start, read):
    s = start(mode="solo")
    title = "Three False Alarms"
    s.say(a(), f"/adventure {title}")
    assert "Sorrel set out to learn who was stamping" in " ".join(s.say("what happened so far?").text.split())
    assert read(s, "story-only").text.replace(":", "").count(f"Chapter 1 {title}") == 1

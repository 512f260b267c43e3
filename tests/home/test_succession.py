import pytest

from gm_assistant.content.library import our_library
from gm_assistant.world.stage import Thread
from tests.playing import flat, of_type

MATES = ("/place home", "/npc Linden", "Linden is a buck")
FAMILY = (*MATES, "/mate Linden, 1, 1", "/birth-a-litter rolled 4 and 3", "Pip and Dot", "Pip is a doe")


@pytest.mark.parametrize(
    ("lines", "sex"),
    [
        (("Sorrel retires, and I will play her kit Pip", "2", "1"), "doe"),
        (("Sorrel retires. I want to play as my son, Pip.", "2", "1"), "buck"),
        (("I die in my sleep. Pip takes over.",), "doe"),
        (("Sorrel retires", "2", "1", "I'm Pip, Sorrel's son, a bold buck"), "buck"),
    ],
)
def test_the_heir_is_the_kit_in_the_records(warren, lines, sex):
    w = warren(*FAMILY)
    reply = w.say(*lines)
    (pip,) = w.kin.named("Pip")
    assert w.kin.rabbit(pip).played and w.kin.rabbit(pip).sex == sex and w.id("Sorrel") in w.kin.parents(pip)
    assert f" {sex} with " in flat(reply).partition("You are Pip")[2]
    assert not any("Pip" in words for words in w.kin.notes(w.id("Sorrel"), "epitaph"))


def test_an_heir_who_is_described_afterwards_is_the_same_rabbit(warren):
    w = warren(*FAMILY, "Sorrel retires, and I will play her kit Pip", "2", "1", "I'm Pip, Sorrel's son, a bold buck")
    (pip,) = w.kin.named("Pip")
    assert w.kin.rabbit(pip).sex == "buck" and " buck with " in w.kin.notes(pip, "looks")[-1]
    assert "Pip takes" in flat(w.say("1"))


def test_a_parent_is_not_doubled_or_changed(warren):
    w = warren(*FAMILY, "Sorrel retires", "2", "1")
    assert "Linden is a buck, and a parent" in flat(w.say("I'm Linden, a bold doe"))
    assert len(w.kin.named("Linden")) == 1


@pytest.mark.parametrize("line", ["I'm Fern, Sorrel's daughter, a swift doe", "Fern, a doe, youngest kit of Sorrel"])
def test_a_new_rabbit_can_be_somebodys_kit(warren, line):
    w = warren("/place home", "Sorrel retires", "2", "1", line)
    assert list(w.kin.parents(w.id("Fern"))) == [w.id("Sorrel")]


def test_an_epitaph_is_no_new_rabbit(warren):
    w = warren("/place home", "/retire", "2")
    assert not of_type(w.say("As the doe who never once ran"), "joined")
    assert "never once ran" in w.kin.notes(w.id("Sorrel"), "epitaph")[0]


def test_what_is_owed_stays_the_old_rabbits(warren):
    w = warren(*FAMILY, "I promise Linden I will bring a carrot", "I owe Linden my life")
    w.say("I die in my sleep. Pip takes over.", "1")
    told = flat(w.say("what did I promise?"))
    assert "Sorrel promised Linden" in told and "Sorrel said" in told and "You " not in told
    assert "You owe" not in flat(w.say("who is my mother?"))


def test_no_adventure_leaves_a_thread_to_whoever_is_playing():
    shelf = our_library().adventures
    tales = [shelf.adventure(heading.title) for heading in shelf.headings]
    threads = [str(one.thread) for tale in tales for one in tale.outcomes if one.thread]
    threads = [Thread(text, left_by="Sorrel").told for text in threads]
    assert threads and not [one for one in threads if {"you", "your"} & set(one.lower().replace(",", "").split())]


@pytest.mark.parametrize(("line", "pregnant"), [("yes, we want kits", True), ("I don't want any kits", False)])
def test_the_hidden_die_can_be_said_in_words(warren, line, pregnant):
    w = warren(*MATES, "/mate Linden")
    assert f"Sorrel {'a die' if pregnant else 'none'}" in flat(w.say(line))


def test_two_does_are_told_why_there_is_no_litter(warren):
    assert "Both are does" in flat(warren("/place home", "/npc Linden", "Linden is a doe").say("/mate Linden"))


@pytest.mark.parametrize(("line", "count"), [("{} and {}", 2), ("{}, of a chill", 1)])
def test_times_dead_can_be_listed(warren, line, count):
    w = warren("/place home")
    names = w.role("elder"), w.home["chief"]
    w.say("/time-goes-by rolled 6 and 6", line.format(*names), "1")
    assert [one for one in names if not w.kin.rabbit(w.id(one)).alive] == list(names[:count])


def test_time_can_be_let_go_by_at_the_chapters_end(warren):
    assert "Time Goes By:" in flat(warren("/place home", "/chapter end").say("Let a little time go by"))


@pytest.mark.parametrize("line", ["I ask Linden again if he'll be my mate", "I groom Linden and ask him to be my mate"])
def test_a_proposal_is_courting(warren, line):
    w = warren(*MATES, line)
    assert w.kin.notes(w.id("Linden"), "courted by")

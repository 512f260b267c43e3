from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.rules.lineage import Bond, LitterBorn, PlayedSet, RabbitAdded


def lines_of(name):
    return [line for line in (Path(__file__).parent / name).read_text("utf-8").splitlines() if line[0] != "#"]


STATEMENTS = [line.split(" => ") for line in lines_of("statements.txt")]


@pytest.mark.parametrize(("line", "echo"), STATEMENTS, ids=[line for line, _ in STATEMENTS])
def test_statements_are_echoed_as_recorded(unchanging_oak, line, echo):
    assert unchanging_oak.hear(line).text == echo


@pytest.mark.parametrize("line", lines_of("narration.txt"))
def test_narration_passes_on_amid_play(unchanging_oak, line):
    assert unchanging_oak.hear(line, strict=True, speaker=unchanging_oak.id("Rowan")) is None


@pytest.mark.parametrize("line", ["The fox got Dock", "Dock left the warren", "I mated with Rowan"])
def test_what_may_be_a_players_scrape_or_move_passes_on(oak, line):
    oak.warren.apply(PlayedSet(oak.id("Dock"), played=True))
    assert oak.hear(line, strict=True, speaker=oak.id("Dock")) is None


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Make Nettle the parent of Nettle's mother", "loop of ancestry"),
        ("Rowan is her own mother", "loop of ancestry"),
        ("Sorrel is Burr's mother", "already Clover"),
        ("Burr is Pip's mother", "Burr is a buck"),
        ("Rowan and Tansy had a litter: Pip and Rue", "cannot be a second mother"),
        ("Burr and Tansy are littermates", "cannot share both parents"),
        ("Fern and Poppy are littermates", "different litters"),
        ("Moss is a doe", 'start with "actually"'),
        ("Sedge is alive", "recorded as dead"),
        ("The owl killed Sedge", "put down to the stoat"),
        ("Rowan had two kits: Pip, Rue and Ivy", "counted 2"),
        (f"Rename Dock to D{'o' * 70}ck", "at most 60"),
    ],
)
def test_contradictions_are_refused_whole(unchanging_oak, line, reason):
    reply = unchanging_oak.hear(line)
    assert (reply.kind, reply.events) == ("refused", ())
    assert reason in reply.text


def test_a_corrected_father_is_the_whole_litters_but_a_corrected_mother_is_not(oak):
    oak.say("Actually, Daisy's father is Dock", "No, Burr's mother is Sorrel")
    assert oak.who("Who is Moss's father?") == ["Dock"]
    assert oak.who("Who is Burr's mother?") == ["Sorrel"]
    assert oak.who("Who is Fern's mother?") == ["Clover"]
    assert oak.who("Who are Fern's littermates?") == ["Sedge"]


def test_unknown_fathers_never_become_one_buck(keeper):
    keeper.say("Clover had a daughter, Rue, father unknown", "Clover had a son, Pip, father unknown")
    assert keeper.say("How is Rue related to Pip?").answer["kin"] == ["half-sister"]
    assert keeper.who("Who is Pip's father?") == []


def test_kits_by_different_bucks_in_one_line_are_half_siblings(keeper):
    keeper.say("Clover has Pip by Sorrel, Moss by Wick")
    assert keeper.say("How is Pip related to Moss?").text == "Pip is Moss's half-sibling: half-siblings through Clover."


def test_a_parent_is_mother_or_father_once_either_sex_is_known(keeper):
    keeper.say("Hazel and Clover had a litter: Burr and Fern")
    assert "No sex is recorded for Hazel and Clover" in keeper.say("Who is Burr's father?").text
    keeper.say("Clover is a doe")
    assert keeper.who("Who is Burr's father?") == ["Hazel"]


def test_told_ties_fill_the_bond_slot_and_keep_their_history(oak):
    fern = oak.id("Fern")
    assert oak.warren.bond(fern) == Bond(oak.id("Rowan"), "best-friend")
    oak.say("Fern took Dock as her mate")
    assert oak.warren.bond(fern) == Bond(oak.id("Dock"), "mate")
    assert oak.who("Who is Fern's mate?") == ["Dock"]
    assert oak.who("Who were Fern's mates?") == ["Ash", "Dock"]
    oak.say("Fern and Dock are no longer mates")
    assert oak.warren.bond(fern) is None


def test_a_kit_named_for_an_ancestor_is_another_rabbit(oak):
    oak.say("Pebble and Moss had a litter: Hazel and Pip", "Hazel is a doe")
    old, young = oak.warren.named("Hazel")
    assert [oak.warren.rabbit(one).sex for one in (old, young)] == ["buck", "doe"]
    asked = oak.hear("Who is Hazel's mother?")
    assert asked.namesakes == ((old, "Hazel, Burr's father"), (young, "Hazel, Pebble's kit"))
    for context in ({"chosen": (young,)}, {"present": (young,)}):
        assert oak.hear("Who is Hazel's mother?", **context).answer["rabbits"] == ["Pebble"]
    assert oak.who("Who is young Hazel's father?") == ["Moss"]
    assert oak.who("Who are the littermates of Hazel, Pebble's kit?") == ["Pip"]
    assert oak.hear("How is Hazel related to Hazel?", chosen=(old,)).answer["kin"][0].endswith("grandfather")


def test_the_latest_litter_is_renamed_in_plain_words(oak):
    for event in [RabbitAdded("a", "Sloe"), RabbitAdded("b", "Haw"), LitterBorn("l", ("a", "b"), oak.id("Rowan"))]:
        oak.warren.apply(event)
    oak.say("call the kits Tuft and Big Ears", strict=True)
    assert oak.who("Who are Rowan's kits?") == ["Big Ears", "Tuft"]


@pytest.mark.parametrize("name", ["Buck", "Will", "O'Hare", "Mr. Nibbles", "Hazel-rah", "Éloïse", "小白", "Hazel II"])
def test_odd_names(keeper, name):
    keeper.say(f"{name} is a doe", f"Pip is {name}'s son")
    assert keeper.who("Who is Pip's mother?") == [name]
    assert keeper.who(f"who are {name.lower()}’s kits") == ["Pip"]


def test_a_sentence_too_long_to_read_says_so(keeper):
    assert "too long" in keeper.hear("Fern had a litter: " + ", ".join(f"Kit{n}" for n in range(500))).text


@settings(max_examples=300)
@given(
    first=st.sampled_from(STATEMENTS),
    second=st.sampled_from(STATEMENTS),
    opener=st.sampled_from(["", "who", "is", "how many", "which", "did"]),
    cut=st.integers(0, 8),
    noise=st.text(max_size=4),
    strict=st.booleans(),
)
def test_spliced_lines_never_crash_or_change_the_warren(unchanging_oak, first, second, opener, cut, noise, strict):
    line = " ".join([opener, *first[0].split()[:cut], noise, *second[0].split()[cut:]])
    reply = unchanging_oak.hear(line, strict=strict)
    assert reply.text if reply else strict

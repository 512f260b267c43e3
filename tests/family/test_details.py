"""Details, other names, merges, and kin who are not tied through recorded parents."""

import pytest

from tests.playing import a, flat, of_type

WARREN = ("Hazel and Clover had a litter: Burr (buck), Fern (doe) and Pip (buck)", "Hazel is a buck", "Ash is a buck")


@pytest.fixture
def s(start):
    return start(*WARREN, mode="family")


def who(s, question):
    return sorted(s.say(question).answer["rabbits"])


def test_each_detail_is_told_asked_and_shown(s):
    for told, question, answer in [
        ("Pip was born on 3 March 2020", "when was Pip born?", "Pip was born on 3 March 2020."),
        ("Ash was born in the spring", "when's Ash's birthday", "Ash was born in the spring."),
        ("Ash has a torn ear", "what does Ash look like?", "Ash's looks: a torn ear."),
        ("He is grey", "what colour is he", "Ash's looks: a torn ear; grey."),
        ("Hazel is the Chief Rabbit", "who is the chief?", "Hazel."),
        ("Sam plays Fern", "who plays Fern?", "Fern is played by Sam."),
        ("Campion came from Efrafa", "who came from Efrafa?", "Campion."),
        ("Burr's home warren is Nuthanger", "where is Burr from", "Burr is from Nuthanger."),
        ("Note on Fern: hates rain. Loves peas.", "any notes on Fern?", "Note on Fern: hates rain. Loves peas."),
        ("/detail Clover rank healer", "/detail Clover rank", "Clover's rank: healer."),
        ("Ash is now the chief", "who is the chief's mate", "None known."),
        ("Ash died in 2024", "when did Ash die?", "Ash died in 2024."),
        ("forget Fern's notes", "Fern's notes?", "The records give no notes for Fern."),
    ]:
        assert s.say(told).events
        assert flat(s.say(question)) == answer
    s.reopen()
    assert "Rank: former Chief Rabbit." in flat(s.say("/sheet Hazel"))
    assert "Born: 3 March 2020." in flat(s.say("Tell me about Pip"))
    assert who(s, "who was born in spring?") == ["Ash", "Pip"]
    assert s.say("is Campion from Efrafa?").answer["yes"] is True


def test_details_can_stand_beside_other_sentences(s):
    reply = s.say("Rue is Fern's daughter. She was born in 2022.")
    assert [event["text"] for event in of_type(reply, "noted")] == ["2022"]
    assert who(s, "who is Rue's mother") == ["Fern"]


def test_a_title_is_no_parent(s):
    s.say("Woundwort is the Chief Rabbit of Efrafa")
    assert (who(s, "who leads Efrafa?"), who(s, "who are Woundwort's parents?")) == (["Woundwort"], [])
    assert "Efrafa" not in s.game.names()


def test_dates_settle_who_is_older(s):
    s.say("Ash was born in May 2019", "Hazel was born on 2018-01-05")
    assert s.say("is Hazel older than Ash?").answer["yes"] is True


def test_an_alias_is_known_everywhere(s):
    s.say("Pip is also called Hlao")
    assert who(s, "who is Hlao's mother?") == ["Clover"]
    assert "Pip" in s.say("/tree Hlao").text
    assert ("Hlao", 2, "Pip") in s.game.completions("who is Hl")
    assert "Burr" in flat(s.say("/search Hlao"))
    assert 'say "merge Ash into Pip"' in flat(s.say("/alias Pip Ash"))
    s.say("Pip is no longer called Hlao")
    assert "no rabbit called Hlao" in flat(s.say("who is Hlao's mother?"))


def test_a_merge_keeps_everything_and_can_be_undone(s):
    s.say("Pipkin and Ivy had a litter: Rue and Dock", "Pipkin has a white tail", "Pipkin killed Ash")
    assert of_type(s.say("Pip and Pipkin are the same rabbit"), "rabbits_merged")
    s.reopen()
    assert who(s, "who is Rue's father") == who(s, "who killed Ash") == ["Pip"]
    assert who(s, "who is Pipkin's mother") == ["Clover"]
    assert "white tail" in flat(s.say("what does Pip look like"))
    s.say("/undo")
    assert who(s, "who are Rue's parents") == ["Ivy", "Pipkin"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("merge Fern into Burr", "Fern is a doe, and Burr is a buck"),
        ("/merge Pip into Hazel", "Pip is Hazel's son"),
        ("Dock is the same rabbit as Pip", "cannot share both parents"),
    ],
)
def test_a_merge_that_cannot_be_is_refused_with_the_cause(s, line, cause):
    s.say("Ash and Ivy had a litter: Dock")
    reply = s.say(line)
    assert (reply.events, cause in flat(reply)) == ([], True)


def test_foster_and_step_kin_are_not_blood(s):
    s.say("Clover adopted Rue", "Ash is Pip's stepfather")
    assert (who(s, "who raised Rue?"), who(s, "who is Rue's mother?")) == (["Clover"], [])
    assert who(s, "who are Rue's foster brothers?") == ["Burr", "Pip"]
    assert who(s, "who is Ash's stepson?") == ["Pip"]
    assert s.say("how is Clover related to Rue?").answer["kin"] == ["foster mother"]
    assert s.say("are Rue and Pip related?").answer["yes"] is False
    s.say("Clover is not Rue's foster mother")
    assert who(s, "who raised Rue?") == []


def test_kin_whose_link_is_unknown_are_blood(s):
    s.say("Ivy is a doe", "Ivy is Pip's cousin", "Willow is Ash's grandmother")
    assert (who(s, "who are Ivy's cousins?"), who(s, "Willow's grandsons?")) == (["Burr", "Fern", "Pip"], ["Ash"])
    assert s.say("are Ivy and Burr related?").answer["yes"] is True
    assert "Pip" not in who(s, "who could Ivy safely mate with?")
    assert "the true figure is higher" in flat(s.say("how inbred would Ivy and Pip's kits be?"))
    assert "cannot also be the grandfather" in flat(s.say("Ash is Willow's grandfather"))


def test_a_follow_up_asks_which_namesake_and_does_not_outlast_the_subject(s):
    s.say("Fern had a son called Hazel")
    s.say("who is Pip's mother?")
    assert "Which Hazel?" in s.say("what about Hazel").text
    assert who(s, "2") == ["Fern"]
    s.say("who are Clover's kits?", "/undo")
    assert s.say("how many is that?").answer is None


def test_follow_ups_and_details_are_heard_amid_play(start):
    s = start(*WARREN, "Pip was born in 2020", a(), mode="table")
    assert who(s, "Who are Clover's kits?") == ["Burr", "Fern", "Pip"]
    assert who(s, "just the does") == ["Fern"]
    assert flat(s.say("When was Pip born?")) == "Pip was born in 2020."
    assert of_type(s.say("Sorrel bolts for the hedge, rolled 4 and 4"), "rolled")
    assert s.say("just the bucks").answer is None

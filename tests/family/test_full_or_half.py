"""Siblings of whom a file does not say how many parents they share."""

import pytest

from gm_assistant.terminal.cli import main
from tests.playing import flat

FILE = (
    "0 HEAD|0 @C@ INDI|1 NAME Clover|1 SEX F|0 @F@ INDI|1 NAME Fern|0 @P@ INDI|1 NAME Pip|"
    "0 @F1@ FAM|1 WIFE @C@|1 CHIL @F@|0 @F2@ FAM|1 CHIL @F@|1 CHIL @P@|0 TRLR"
)
KINSHIP = "How is Pip related to Fern?"


@pytest.fixture
def s(start, tmp_path):
    session = start(mode="family")
    session.game.close()
    (tmp_path / "family.ged").write_text(FILE.replace("|", "\n"))
    assert main(["import", str(session.path), str(tmp_path / "family.ged")]) == 0
    session.reopen()
    return session


def test_they_are_siblings_and_no_more(s):
    assert flat(s.say(KINSHIP)) == "Pip is Fern's sibling: siblings, full or half."
    assert s.say("Who are Fern's siblings?").text == "Pip."
    for question in ("Who is Pip's mother?", "Who are Fern's half-siblings?", "Who are Fern's full siblings?"):
        assert s.say(question).answer["rabbits"] == []


@pytest.mark.parametrize(
    ("question", "yes"),
    [
        ("Is Pip Fern's sibling?", True),
        ("Is Pip Fern's half-sibling?", None),
        ("Are Pip and Fern full siblings?", None),
    ],
)
def test_the_records_do_not_say_which(s, question, yes):
    assert s.say(question).answer["yes"] is yes


def test_their_kits_are_cousins(s):
    s.say("Fern is Burr's mother", "Pip is Rue's father")
    assert s.say("How is Rue related to Burr?").answer["kin"] == ["first cousin"]


@pytest.mark.parametrize(
    ("told", "kin", "mothers"),
    [
        ("Pip is Fern's sibling", ["sibling"], []),
        ("Pip is Fern's half-brother", ["half-brother"], []),
        ("Pip is Fern's full brother", ["brother"], ["Clover"]),
        ("Dill is Pip's mother", ["half-sibling"], ["Dill"]),
        ("Pip is not Fern's sibling", [], []),
    ],
)
def test_what_is_told_later_settles_it(s, told, kin, mothers):
    s.say(told)
    assert s.say(KINSHIP).answer["kin"] == kin
    assert s.say("Who is Pip's mother?").answer["rabbits"] == mothers

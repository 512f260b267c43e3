"""An import invents no parent or sex, and owns up to whatever it leaves out."""

import pytest

from gm_assistant.warren.gedcom import to_gedcom
from tests.terminal.test_import_pedigree import imported, portrait

COUPLE = "0 @S@ INDI|1 NAME Sloe|1 SEX M|0 @D@ INDI|1 NAME Dill|1 SEX F|0 @F@ FAM|1 HUSB @S@|1 WIFE @D@|1 CHIL @K@"
KIT = "0 @K@ INDI|1 NAME Rue"


def gedcom(*records):
    return "|".join(["0 HEAD", *records, "0 TRLR"]).replace("|", "\n")


def the(warren, name):
    (rabbit,) = warren.named(name)
    return rabbit


def parents(warren, name):
    return [warren.name(parent) for parent in warren.parents(the(warren, name))]


def summary(capsys):
    return " ".join(capsys.readouterr().out.split())


def test_rabbits_without_an_id_are_kept(capsys):
    warren = imported(gedcom(KIT, "0 INDI|1 NAME Tansy", "0 INDI|1 NAME Vetch"))
    assert list(map(warren.name, warren.everyone())) == ["Rue", "Tansy", "Vetch"]
    assert "Nothing was left out" in summary(capsys)


@pytest.mark.parametrize("tie", ["0 @G@ FAM|1 CHIL @K@|1 CHIL @T@", "1 ASSO @K@|2 RELA sibling"])
def test_a_sibling_is_not_given_the_others_parents(tie, capsys):
    warren = imported(gedcom(COUPLE, KIT, "0 @T@ INDI|1 NAME Tansy", tie))
    assert parents(warren, "Tansy") == []
    assert warren.siblings(the(warren, "Tansy")) == [the(warren, "Rue")]
    assert "Nothing was left out" in summary(capsys)
    assert warren.close_kinship(the(warren, "Tansy"), the(warren, "Rue")) == "sibling"
    assert portrait(imported(to_gedcom(warren))) == portrait(warren)


@pytest.mark.parametrize(
    ("on_the_family", "on_the_kit", "kept", "words"),
    [
        ("2 _FREL Private|2 _MREL Natural", "", ["Dill", "Sloe"], "Nothing was left out"),
        ("2 _FREL Step", "", ["Dill"], "step parents: 1"),
        ("", "1 FAMC @F@|2 PEDI adopted|1 ADOP|2 FAMC @F@|3 ADOP WIFE", ["Sloe"], "step parents: 1"),
        ("", "1 ADOP|2 FAMC @F@|3 ADOP HUSB|1 FAMC @F@|2 PEDI adopted", ["Dill"], "step parents: 1"),
        ("", "1 ADOP|2 FAMC @F@|3 ADOP BOTH", [], "step parents: 2"),
        ("", "1 FAMC @F@|2 PEDI foster|1 ADOP|2 FAMC @F@|3 ADOP HUSB", [], "step parents: 2"),
        ("2 _MREL Natural", "1 FAMC @F@|2 PEDI adopted", ["Dill"], "step parents: 1"),
        ("2 _MREL Private", "1 FAMC @F@|2 PEDI adopted", [], "step parents: 2"),
        ("", "1 FAMC @F@|2 STAT DISPROVEN", [], "disproven: 2"),
        ("", "1 FAMC @F@|2 STAT challenged", ["Dill", "Sloe"], "doubts them: 1"),
    ],
)
def test_only_parents_by_blood_are_kept(on_the_family, on_the_kit, kept, words, capsys):
    assert parents(imported(gedcom(COUPLE, on_the_family, KIT, on_the_kit)), "Rue") == kept
    assert words in summary(capsys)


@pytest.mark.parametrize(
    "extra",
    [
        "2 NPFX Sir",
        "1 BIRT|2 AGE 0",
        "1 SEX F|1 SEX M",
        "1 SEX perhaps",
        "1 DEAT|2 CAUS fox|2 CAUS stoat",
        "1 FAMC @F@|2 NOTE found in a ditch",
        "1 FACT a nick|2 TYPE Scar|2 DATE 2020",
        "1 FACT many|2 TYPE Kits lost",
        "1 ASSO @S@|2 RELA killer",
        "0 @N@ NOTE of nobody",
        "0 _PLACE the bank",
        "0 @G@ FAM|1 WIFE @D@|1 MARR Y",
        "3 DATE 2020",
        "1 _UID 12",
    ],
)
def test_whatever_is_left_out_is_owned_up_to(extra, capsys):
    assert imported(gedcom(COUPLE, KIT, extra))
    assert "Nothing was left out" not in summary(capsys)


def test_a_long_note_is_kept_whole():
    warren = imported(gedcom(KIT, "1 NOTE " + "dig " * 6000))
    assert " ".join(warren.notes(the(warren, "Rue"), "note")).split() == ["dig"] * 6000


def test_unknown_sexes_survive_a_program_that_drops_them():
    ours = to_gedcom(imported(gedcom(COUPLE.replace("SEX M", "SEX U").replace("SEX F", "SEX U"), KIT)))
    warren = imported(ours.replace("GM_ASSISTANT", "Gramps").replace("1 SEX U\n", ""))
    assert parents(warren, "Rue") == ["Sloe", "Dill"]
    assert [warren.rabbit(rabbit).sex for rabbit in warren.everyone()] == [None] * 3


def test_sex_x_is_no_buck_even_beside_a_doe():
    first = imported(gedcom(COUPLE.replace("SEX M", "SEX X"), KIT))
    for warren in (first, imported(to_gedcom(first))):
        assert (warren.rabbit(the(warren, "Sloe")).sex, parents(warren, "Rue")) == (None, ["Dill", "Sloe"])


def test_a_calendar_is_exported_as_it_came():
    exported = to_gedcom(imported(gedcom(KIT, "1 BIRT|2 DATE @#DJULIAN@ 2 FEB 1700|2 PLAC Bank @@ Lane")))
    assert "2 DATE @#DJULIAN@ 2 FEB 1700\n2 PLAC Bank @@ Lane\n" in exported

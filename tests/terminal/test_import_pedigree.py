"""GEDCOM, in and out, through the command line."""

import io
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.game.game import Game
from gm_assistant.rules.lineage import Bonded, LitterBorn, Noted
from gm_assistant.terminal.cli import main
from gm_assistant.warren import events, files, gedcom_file, pedigree_import
from gm_assistant.warren.gedcom import to_gedcom
from tests.warrens import HOSTILE_NAMES, colony, oak_bank, one_litter, warrens

BREEDER = (Path(__file__).parents[1] / "warren/pedigrees/breeder.ged").read_text(encoding="utf-8")


def imported(content, *options):
    """The warren, or None if the file was refused, in which case no campaign was made."""
    with tempfile.TemporaryDirectory() as folder:
        source, campaign = Path(folder, "tree.ged"), Path(folder, "new.warren")
        source.write_bytes(content if isinstance(content, bytes) else content.encode())
        if main(["import", str(campaign), str(source), "--new", *options]):
            assert not campaign.exists()
            return None
        with Game.open(campaign, read_only=True) as game:
            return game.engine.world.kin


def portrait(warren):
    """Everything that should survive, with rabbits numbered in order."""
    number = {rabbit: index for index, rabbit in enumerate(warren.everyone())}

    def of(rabbit):
        record, life, litter = warren.rabbit(rabbit), warren.life(rabbit), warren.litter(rabbit)
        groups = [warren.parents(rabbit), warren.littermates(rabbit), warren.brood(rabbit)]
        groups += [
            warren.tied(rabbit, kind) for kind in ("mate", "rival", "friend", "best-friend", *events.LOOSE_SIBLINGS)
        ]
        return (
            (record.name, record.sex, record.alive, life.cause, number.get(life.killer), life.arrived, life.origin),
            (litter and (litter.lost, litter.number), life.departed is None, set(warren.all_notes(rabbit))),
            [sorted(map(number.get, group)) for group in groups],
            {(number[tie.other], tie.kind) for tie in warren.ties(rabbit) if tie.ended and tie.kind != "mate"},
            sorted(litter.lost for litter in warren.litters(rabbit) if not litter.kits),
        )

    return [of(rabbit) for rabbit in number]


def test_a_breeders_file_imports_whole(capsys):
    warren = imported(BREEDER)
    zoe, rene, burr, fern, other_burr, unnamed, sedge = everyone = warren.everyone()
    assert list(map(warren.name, everyone)) == ["Zoë Müller", "René", "Burr", "Fern", "Burr", "Unnamed 1", "Sedge"]
    assert (warren.mother(fern), warren.father(fern), warren.littermates(fern)) == (zoe, rene, [burr])
    assert warren.parents(other_burr) == warren.parents(unnamed) == [zoe]
    assert not warren.full_siblings(other_burr, unnamed)
    assert warren.parents(sedge) == []
    assert (warren.rabbit(rene).alive, warren.life(rene).cause) == (False, "old age")
    assert warren.notes(rene, "note") == ["Dug the long run alone. Feared nothing."]
    assert warren.notes(rene, "birthplace") == ["Oak Bank"]
    summary = " ".join(capsys.readouterr().out.split())
    for words in ("7 rabbits, with 1 litter", "_COAT tags (1)", "occupations (1)", "step parents: 2", "in the file: 1"):
        assert words in summary


def saved_as(char, codec):
    return BREEDER.replace("CHAR UTF-8", f"CHAR {char}").encode(codec)


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


SAVED = {
    "zipped": zipped({"gedcom.ged": BREEDER}),
    "utf-16 with no mark": saved_as("UNICODE", "utf-16-le"),
    "big-endian utf-16 with no mark": saved_as("UNICODE", "utf-16-be"),
    "utf-8, though it says otherwise": saved_as("ANSI", "utf-8"),
    "a stray character on a line": BREEDER.replace("0 @I2@", "x\n0 @I2@"),
    "a mistyped level": BREEDER.replace("0 @I2@ INDI", "O @I2@INDI"),
    "bom": saved_as("UTF-8", "utf-8-sig"),
    "bom, though it says otherwise": saved_as("ANSEL", "utf-8-sig"),
    "utf-16": saved_as("UNICODE", "utf-16"),
    "ansi": saved_as("ANSI", "cp1252"),
    "ibm windows": saved_as("IBM WINDOWS", "cp1252"),
    "dos": saved_as("IBMPC", "cp437"),
    "mac": saved_as("MACINTOSH", "mac-roman").replace(b"\n", b"\r"),
    "ansel": saved_as("ANSEL", "cp1252")
    .replace(b"\xeb", b"\xe8e")
    .replace(b"\xfc", b"\xe8u")
    .replace(b"\xe9", b"\xe2e"),
    "no char line": BREEDER.replace("1 CHAR UTF-8\n", ""),
    "crlf": BREEDER.replace("\n", "\r\n"),
    "indented, with blank lines": BREEDER.replace("\n", " \n\n\t").replace("1 ", "1  "),
    "no-break spaces": BREEDER.replace(" ", "\xa0").replace("1\xa0CHAR\xa0", "1 CHAR "),
    "a space carried over": BREEDER.replace("long ru\n1 CONC n", "long\n1 CONC  run"),
    "dos end mark": BREEDER + "\x1a",
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_warren(form):
    assert portrait(imported(SAVED[form])) == portrait(imported(BREEDER))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is not a GEDCOM file"),
        (b"\x89PNG\r\n\x00\xff", "is not a GEDCOM file"),
        ("0 HEAD\n0 TRLR\n", "holds no individuals"),
        (saved_as("KLINGON", "cp1252"), "unknown encoding, klingon"),
        (saved_as("HEX", "cp1252"), "unknown encoding, hex"),
        (BREEDER.encode("cp1252"), "does not fit its encoding, utf-8. Name the right one"),
        (zipped({"a.ged": BREEDER, "b.ged": BREEDER}), "2 .ged files"),
        (zipped({"gedcom.ged": BREEDER})[:-30], "damaged"),
        (BREEDER.replace("0 TRLR", "0 @I4@ NOTE lost\n0 TRLR"), "two records with the id @I4@"),
        (BREEDER.replace("0 @I5@", "0 @I4@"), "two records with the id @I4@"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause(content, words, capsys):
    assert imported(content) is None
    assert words in capsys.readouterr().err


def test_an_encoding_can_be_named(capsys):
    assert portrait(imported(BREEDER.encode("cp1252"), "--encoding", "windows-1252")) == portrait(imported(BREEDER))
    assert imported(BREEDER.encode("cp1252"), "--encoding", "utf-8")
    assert "do not fit the file's encoding" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("limit", "words"), [("MAX_PEOPLE", "more than the"), ("MAX_MEGABYTES", "larger than the")])
def test_limits_are_stated(limit, words, monkeypatch, capsys):
    monkeypatch.setattr(files if limit == "MAX_MEGABYTES" else gedcom_file, limit, 0)
    assert imported(BREEDER) is None
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (BREEDER.replace("0 TRLR", "0 @F3@ FAM\n1 WIFE @I4@\n1 CHIL @I1@\n0 TRLR"), "loop of ancestry"),
        (BREEDER.replace("0 TRLR", "0 @F3@ FAM\n1 WIFE @I4@\n1 CHIL @I5@\n0 TRLR"), "second mother"),
        (BREEDER.replace("0 TRLR", ""), "cut short"),
        (BREEDER.replace("1 OCCU", "stray words\n1 OCCU"), "not GEDCOM, first at line 41"),
        (BREEDER.replace("Sedge", "Sedge" * 20), "cut to 60 characters, and kept whole in a note: 1"),
        (zipped({"gedcom.ged": BREEDER, "fern.jpg": ""}), "Other files in the zip: 1"),
    ],
    ids=range(6),
)
def test_what_is_amiss_is_reported_and_the_rest_imported(content, words, capsys):
    assert len(imported(content).everyone()) == 7
    assert words in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [
        ("MAX_SIBLINGS", 1, "Litters or sibling ties of more than 100: 1"),
        ("MAX_NAMESAKES", 1, "shared by more than 1,000: 1"),
        ("MAX_TIES", 0, "past one rabbit's first 0: 3"),
    ],
)
def test_a_crowd_is_reported_and_everyone_imported(limit, most, words, monkeypatch, capsys):
    monkeypatch.setattr(pedigree_import, limit, most)
    assert len(imported(BREEDER).everyone()) == 7
    assert words in " ".join(capsys.readouterr().out.split())


def test_an_import_is_one_step_in_a_family_campaign_and_needs_no_spacy(tmp_path):
    source, campaign = tmp_path / "tree.ged", tmp_path / "new.warren"
    source.write_text(BREEDER, encoding="utf-8")
    script = "import sys; from gm_assistant.terminal.cli import main; sys.exit(main() or 'spacy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script, "import", campaign, source, "--new"], check=True)
    assert main(["import", str(campaign), str(source)]) == 0
    with Game.open(campaign) as game:
        assert game.engine.world.table.mode == "family"
        for line, count in (("/tree", 14), ("/undo", 7), ("/undo", 0), ("/redo", 7)):
            game.say(line)
            assert len(game.engine.world.kin.everyone()) == count


@given(warrens())
@settings(max_examples=30)
def test_any_small_warren_survives_the_round_trip(warren):
    assert portrait(imported(to_gedcom(warren))) == portrait(warren)


@pytest.mark.parametrize("make", [lambda: colony(300, 8), lambda: one_litter(HOSTILE_NAMES), lambda: imported(BREEDER)])
def test_larger_and_odder_warrens_survive_the_round_trip(make):
    warren = make()
    assert portrait(imported(to_gedcom(warren))) == portrait(warren)


def test_ties_and_long_notes_survive_the_round_trip():
    warren = oak_bank()
    for event in (
        Noted("hazel", "epitaph", " ".join(["He ran @ dawn, 兔子 and all."] * 40)),
        Bonded("pip", "burr", "best-friend"),
        events.TieMade("rówan", "sedge", "half-sibling"),
        events.TieMade("burr", "clover", "mate"),
        events.TieEnded("burr", "clover", "mate"),
        events.LitterNumbered("pip", 3),
        events.LeftWarren("sedge"),
        events.TieMade("burr", "fern", "rival"),
        events.TieEnded("burr", "fern", "rival"),
        LitterBorn("none lived", (), "clover", "hazel", lost=2),
    ):
        warren.apply(event)
    text = to_gedcom(warren)
    assert portrait(imported(text)) == portrait(warren)
    assert max(len(line.encode()) for line in text.splitlines()) < 255


@given(st.data())
@settings(max_examples=30)
def test_a_mangled_file_is_imported_or_refused(data):
    lines = (BREEDER + to_gedcom(oak_bank()).replace("@I", "@J").replace("@F", "@G")).encode().splitlines()
    for _ in range(data.draw(st.integers(1, 12))):
        place = data.draw(st.integers(0, len(lines) - 1))
        lines[place] = data.draw(st.sampled_from(lines) | st.binary(max_size=6).map(lines[place][:7].__add__))
    warren = imported(b"\n".join(lines))
    assert warren is None or len(imported(to_gedcom(warren)).everyone()) == len(warren.everyone())

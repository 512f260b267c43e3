"""Spreadsheets, tables and outlines, in and out."""

import csv
import io
import tempfile
import zipfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from openpyxl import Workbook

from gm_assistant.game.game import Game
from gm_assistant.rules.lineage import Noted, RabbitAdded
from gm_assistant.terminal.cli import main
from gm_assistant.warren import events
from gm_assistant.warren.details import DETAILS, detail
from gm_assistant.warren.gedcom import to_gedcom
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.sheets import entries, files
from gm_assistant.warren.sheets.writing import to_csv
from tests.terminal.test_import_pedigree import portrait
from tests.warrens import oak_bank, warrens

ROWS = [
    ["Name", "Gender", "Sire", "Dam", "Born", "Status"],
    ["Pip", "M", "René", "Zoë", "2023-05-14", "dead"],
    ["Rue", "female", "?", "Zoë", "spring 2024", ""],
    ["Zoë", "doe", "unknown", "-", "", "alive"],
    ["René", "", "", "", "", ""],
]
FAMILY = {
    "Pip": ("buck", ["Zoë", "René"], False, "14 May 2023"),
    "Rue": ("doe", ["Zoë"], True, "spring 2024"),
    "Zoë": ("doe", [], True, ""),
    "René": ("buck", [], True, ""),
}


def imported(content, name="sheet.csv", times=1):
    """The warren, or None if the file was refused, in which case no campaign was made."""
    with tempfile.TemporaryDirectory() as folder:
        source, campaign = Path(folder, name), Path(folder, "new.warren")
        source.write_bytes(content if isinstance(content, bytes) else content.encode())
        for time in range(times):
            if main(["import", str(campaign), str(source), *["--new"] * (not time)]):
                assert not campaign.exists()
                return None
        with Game.open(campaign, read_only=True) as game:
            return game.engine.world.kin


def family(warren):
    def of(one):
        record = warren.rabbit(one)
        return record.sex, [*map(warren.name, warren.parents(one))], record.alive, detail(warren, one, "born")

    return {warren.name(one): of(one) for one in warren.everyone()}


def parents(warren):
    return [(warren.name(one), sorted(map(warren.name, warren.parents(one)))) for one in warren.everyone()]


def text(separator=",", end="\n", rows=ROWS):
    return "".join(separator.join(row) + end for row in rows)


def workbook(*sheets, merged=()):
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def said(capsys):
    return " ".join(" ".join(capsys.readouterr()).split())


MARKDOWN = "# Our warren\n\n" + "".join(
    f"| {' | '.join(row)} |\n" for row in [[f"**{cell}**" for cell in ROWS[0]], [":--"] * 6, *ROWS[1:]]
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", text()),
        ("a.csv", ("sep=;\r\nOur warren;;\r\n;;;\r\n" + text(";", "\r\n\r\n") + "Total: 4").encode("cp1252")),
        ("a.tsv", text("\t", "\r").encode("utf-16")),
        ("a.csv", text(rows=[[cell.upper() for cell in ROWS[0]][::-1], *(row[::-1] for row in ROWS[1:])])),
        ("a.csv", text().replace("2023-05-14", "14/5/23").replace("Sire,Dam", "Father's name,Mum")),
        ("a.csv", text().replace("2023-05-14", '"May 14th, 2023"').encode("utf-8-sig")),
        ("a.md", MARKDOWN),
        ("a.txt", "".join("".join(cell.ljust(14) for cell in row) + "\n" for row in ROWS)),
        (
            "a.xlsx",
            workbook(
                [["Read me"]], [["Our warren"], [], ROWS[0], [*ROWS[1][:4], date(2023, 5, 14), "dead"], *ROWS[2:]]
            ),
        ),
    ],
    ids=range(9),
)
def test_a_sheet_is_read_however_it_was_saved(name, content):
    assert family(imported(content, name)) == FAMILY


def test_every_row_left_out_is_counted_with_its_cause(capsys):
    warren = imported(
        "Name,Sex,Dam,Sire,Favourite food,Born\n"
        "Fern,doe,,,clover,01/02/2020\n,doe,Fern\nFern,doe,,,clover,01/02/2020\n"
        "Ash,buck,Pip\nPip,doe,Fern,Ash\nRue,banana,Ash,Dock?\n"
    )
    summary = said(capsys)
    for cause in ("no name: 1 (row 3)", "an earlier one: 1 (row 4)", "Mothers who are bucks, kept as notes: 1 (row 7)"):
        assert cause in summary
    for cause in ("in doubt", "neither doe nor buck", "loop of ancestry", "as notes: Favourite food", "the month"):
        assert cause in summary
    fern, rue = (warren.named(name)[0] for name in ("Fern", "Rue"))
    assert [detail(warren, fern, topic) for topic in ("note", "born")] == ["Favourite food: clover", "01/02/2020"]
    assert (warren.parents(rue), warren.notes(rue, "note")) == ([], ["Sex: banana", "Father: Dock?", "Mother: Ash"])


def test_namesakes_are_told_apart_or_reported(capsys):
    warren = imported("Name,Dam,Sire\nHazel,Fern,Ash\nFern,Hazel,Oak\nBurr,Hazel,Oak\nHazel,,\nPip,Hazel,\n")
    young, fern, burr, old, pip, *_ = warren.everyone()
    assert [warren.mother(one) for one in (young, fern, burr, old, pip)] == [fern, old, old, None, None]
    assert "several namesakes (an ID column tells them apart), kept as notes: 1 (row 6)" in said(capsys)
    by_id = imported("ID,Name,Dam ID\n1,Hazel,\n2,Hazel,1\n3,Pip,2\n")
    assert [by_id.mother(one) for one in by_id.everyone()] == [None, *by_id.everyone()[:2]]


def test_other_shapes_of_sheet():
    litters = imported('Dam,Sire,Kits,Date\nFern,Ash,"Pip (m), Rue and Ivy †",3 Mar 2021\nFern,Ash,Dock,\n')
    assert [[*map(litters.name, each.kits)] for each in litters.litters()] == [["Pip", "Rue", "Ivy"], ["Dock"]]
    assert family(litters)["Ivy"] == (None, ["Fern", "Ash"], False, "3 March 2021")
    lists = imported("Rabbit,Parents,Mate,Kits,Killed by\nPip,Fern & Ash,Rue,Bean; Pea,fox\nRue,,,Bean,Pip\n")
    pip, rue = lists.everyone()[:2]
    assert dict(parents(lists)).items() >= {"Pip": ["Ash", "Fern"], "Bean": ["Pip", "Rue"], "Pea": ["Pip"]}.items()
    assert (lists.tied(pip, "mate"), lists.life(pip).cause, lists.life(rue).killer) == ([rue], "a fox", pip)
    merged = imported(workbook([["Dam", "Name"], ["Fern", "Pip"], [None, "Rue"]], merged=["A2:A3"]), "a.xlsx")
    assert dict(parents(merged))["Rue"] == ["Fern"]


def test_the_same_sheet_again_adds_nobody(capsys):
    assert family(imported(text(), times=2)) == FAMILY
    assert "Nothing was new" in said(capsys)


def zipped(name, content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "date,amount\n2020-01-01,3\n", "no row of headings with a Name column"),
        ("a.csv", "Name,Sex\n", "no rabbit's name"),
        ("a.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "is not text"),
        ("a.xls", b"\xd0\xcf\x11\xe0\0\0", "old format"),
        ("a.ods", zipped("content.xml", "<a/>"), "not an Excel workbook"),
        ("a.xlsx", workbook(ROWS)[:900], "damaged"),
        ("a.xlsx", zipped("xl/bomb.xml", "0" * 2**21), "unpacks to more than the 1 MB"),
        ("a.csv", text() + "Ivy,doe\n", "more than the 4 rows"),
    ],
    ids=range(9),
)
def test_the_wrong_file_is_refused_with_the_cause(name, content, message, capsys, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_MEGABYTES", 1)
    monkeypatch.setattr(entries, "MAX_ROWS", 4)
    assert imported(content, name) is None
    assert message in said(capsys)


OUTLINE = """The Oak Bank family tree
- Hazel (buck) + Clover
  - Burr (m), Sedge
  - Fern (doe) - a good digger
    - with Ash
      - Hazel †
"""


@pytest.mark.parametrize("pasted", [text("\t"), text(), MARKDOWN])
def test_a_pasted_table_is_one_step(start, pasted):
    s = start(mode="family")
    assert "Imported 4 rabbits" in s.say(pasted).text
    assert family(s.game.engine.world.kin) == FAMILY
    s.say("/undo")
    assert s.game.engine.world.kin.everyone() == []


def test_an_outline_is_read_and_a_list_of_lines_is_not_one(start):
    s = start(mode="family")
    s.say(OUTLINE)
    couple = ["Clover", "Hazel"]
    expected = [("Hazel", []), ("Clover", []), ("Burr", couple), ("Sedge", couple), ("Fern", couple), ("Ash", [])]
    assert parents(s.game.engine.world.kin) == [*expected, ("Hazel", ["Ash", "Fern"])]
    assert parents(imported(OUTLINE, "a.txt")) == parents(s.game.engine.world.kin)
    assert "a good digger" in s.say("/sheet Fern").text
    assert "Imported" not in s.say("Pip is a buck\n  Rue is a doe").text


def whole(warren):
    number = {rabbit: index for index, rabbit in enumerate(warren.everyone())}
    return portrait(warren), [
        (
            warren.aliases(one),
            [detail(warren, one, topic) for topic in DETAILS],
            {(number[tie.other], tie.kind) for tie in warren.ties(one) if "sibling" not in tie.kind},
        )
        for one in number
    ]


def awkward():
    warren = Warren()
    names = ["=SUM(A1)", "Hazel", "Hazel", "Hazel #1", "Unknown", "Pip; Rue, and Ivy?", "'Twas (doe)", "@x", "Name"]
    for number, name in enumerate(names):
        warren.apply(RabbitAdded(str(number), name, ("doe", "buck", None)[number % 3]))
    told = {
        "born": "late spring",
        "looks": "-grey, torn ear",
        "rank": "chief",
        "player": "Sam",
        "home warren": "Efrafa",
    }
    for event in (
        *(events.ParentSet(kit, parent) for kit, parent in ("20", "21", "52", "43", "65", "74", "87")),
        *(Noted("1", topic, words) for topic, words in told.items()),
        *(Noted("2", "note", words) for words in ("+1 to dig", 'She said "no", twice')),
        events.AliasAdded("1", "Hazel-rah"),
        events.TieMade("8", "0", "foster-parent"),
        events.TieMade("6", "3", "step-parent"),
        events.TieMade("5", "3", "cousin"),
        events.TieMade("3", "1", "grandparent"),
    ):
        warren.apply(event)
    return warren


@pytest.mark.parametrize("make", [awkward, oak_bank])
def test_an_export_comes_back_exactly(make):
    assert whole(imported(to_csv(make()))) == whole(make())
    assert to_csv(imported(to_csv(make()))) == to_csv(make())


def test_details_and_other_kin_come_back_through_gedcom():
    assert whole(imported(to_gedcom(awkward()), "a.ged")) == whole(awkward())


@settings(max_examples=12, deadline=None, derandomize=True)
@given(warrens())
def test_any_warren_comes_back_through_csv(warren):
    assert not warren.everyone() or portrait(imported(to_csv(warren))) == portrait(warren)


def test_an_export_holds_no_live_formula(start, tmp_path):
    s = start(mode="family")
    s.say(to_csv(awkward()), "/export out.csv")
    cells = [
        cell for row in csv.reader(io.StringIO((s.path.parent / "out.csv").read_text("utf-8-sig"))) for cell in row
    ]
    assert "'=SUM(A1)" in cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_a_rabbit_may_be_called_nan(start):
    game = start(mode="family").game
    game.say("Name,Sex,Dam,Sire\nNan,doe,,\nPip,buck,Nan,NaN")
    assert game.say("Who are Pip's parents?").answer["rabbits"] == ["Nan"]

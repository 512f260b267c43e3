"""`gm-assistant import`: a pedigree, a spreadsheet or notes, as one turn."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.game.handlers.imports import record_pedigree, record_rows
from gm_assistant.game.turn import Turn
from gm_assistant.text import clean
from gm_assistant.warren.files import kind_of, read_text
from gm_assistant.warren.gedcom_file import read_pedigree
from gm_assistant.warren.sheets.columns import Row
from gm_assistant.warren.sheets.entries import Entries
from gm_assistant.warren.sheets.files import read_rows
from gm_assistant.warren.sheets.tables import tables_within, whole_table

Recording = Callable[[Turn], None]

_WORTH_PROGRESS = 2_000  # characters


def _notes(source: Path, text: str) -> Recording:
    """Prose, and any tables amid it. Only this kind of file is worth the wait for spaCy."""
    from gm_assistant.game.notes_import import record_notes
    from gm_assistant.narration.notes.documents import MOST_WORDS, paragraphs

    if len(text.split()) > MOST_WORDS:
        raise GmAssistantError(f"{source} has more than {MOST_WORDS:,} words. Split it into smaller files.")
    tables, rest = tables_within(text)
    sheets = [sheet for sheet in map(Entries, tables) if sheet.entries]
    prose = list(paragraphs(rest))

    def record(turn: Turn) -> None:
        for sheet in sheets:
            record_rows(turn, sheet)
        record_notes(turn, _with_progress(prose))

    return record


def _with_progress(prose: list[str]) -> Iterator[str]:
    """A terminal sees one line count up, and a log a line for each tenth of a long file."""
    live, whole, done, shown = sys.stderr.isatty(), sum(map(len, prose)), 0, 0
    for paragraph in prose:
        yield paragraph
        done += len(paragraph)
        step = 100 * done // whole if live else 10 * (10 * done // whole)
        if step > shown and (live or whole > _WORTH_PROGRESS):
            shown, end = step, "\r" if live and step < 100 else "\n"
            print(f"Reading the notes: {step}%", end=end, file=sys.stderr, flush=True)


def _sheet(source: Path, rows: list[Row]) -> Recording:
    read = Entries(rows)
    if not read.entries:
        raise GmAssistantError(f"{source} has headings, but no rabbit's name under them.")
    return lambda turn: record_rows(turn, read)


def _read(source: Path, encoding: str | None) -> Recording:
    """A file that cannot be read is refused here, before the campaign is opened."""
    match kind_of(source):
        case "sheet":
            return _sheet(source, read_rows(source, encoding))
        case "text":
            text = read_text(source, encoding)
            return _sheet(source, rows) if (rows := whole_table(text)) else _notes(source, text)
    pedigree = read_pedigree(source, encoding)
    return lambda turn: record_pedigree(turn, pedigree)


def _import(args: Namespace) -> str:
    record = _read(args.source, args.encoding)
    with Game.open(args.file, new=args.new, mode="family" if args.new else None) as game:
        reply = game.take_turn(clean(f"import {args.source.name}"), record)
    if not (reply.events or reply.answer):
        raise GmAssistantError(reply.text)
    return reply.text


def run(args: Namespace) -> None:
    gc.disable()  # nearly everything that an import makes is kept, so looking for garbage only slows it
    try:
        print(_import(args))
    finally:
        gc.enable()

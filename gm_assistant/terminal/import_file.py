"""`gm-assistant import`: a pedigree, a spreadsheet or notes, as one turn."""

import gc
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.game.handlers.imports import record_pedigree
from gm_assistant.game.turn import Turn
from gm_assistant.text import clean
from gm_assistant.warren.files import kind_of, read_text
from gm_assistant.warren.gedcom_file import read_pedigree

Recording = Callable[[Turn], None]


def _notes(source: Path, text: str) -> Recording:
    """Prose, in a text or Markdown file."""
    raise GmAssistantError(f"{source} is not a GEDCOM file.")


def _read(source: Path, encoding: str | None) -> Recording:
    """A file that cannot be read is refused here, before the campaign is opened."""
    if kind_of(source) == "text":
        return _notes(source, read_text(source, encoding))
    pedigree = read_pedigree(source, encoding)
    return lambda turn: record_pedigree(turn, pedigree)


def _import(args: Namespace) -> str:
    record = _read(args.source, args.encoding)
    with Game.open(args.file, new=args.new, mode="family" if args.new else None) as game:
        reply = game.take_turn(clean(f"import {args.source.name}"), record)
    if not reply.events:
        raise GmAssistantError(reply.text)
    return reply.text


def run(args: Namespace) -> None:
    gc.disable()  # nearly everything that an import makes is kept, so looking for garbage only slows it
    try:
        print(_import(args))
    finally:
        gc.enable()

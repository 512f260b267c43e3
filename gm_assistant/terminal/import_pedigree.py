"""`gm-assistant import`: a GEDCOM pedigree, as one turn."""

import gc
from argparse import Namespace

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.game.turn import Turn
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.text import clean
from gm_assistant.views.imported import import_summary
from gm_assistant.warren.gedcom_file import read_pedigree
from gm_assistant.warren.gedcom_import import Import
from gm_assistant.warren.gedcom_pedigree import Pedigree


def _record(turn: Turn, pedigree: Pedigree) -> None:
    def offer(event: WarrenEvent) -> str | None:
        return None if turn.take(event) else str(turn.play.refusals.pop())

    turn.kind = "import"
    importing = Import(pedigree, turn.world.kin, turn.play.mint, offer)
    importing.run()
    turn.tell(import_summary(pedigree, importing), since=0)


def _import(args: Namespace) -> str:
    pedigree = read_pedigree(args.source, args.encoding)
    with Game.open(args.file, new=args.new, mode="family" if args.new else None) as game:
        reply = game.take_turn(clean(f"import {args.source.name}"), lambda turn: _record(turn, pedigree))
    if not reply.events:
        raise GmAssistantError(reply.text)
    return reply.text


def run(args: Namespace) -> None:
    gc.disable()  # nearly everything that an import makes is kept, so looking for garbage only slows it
    try:
        print(_import(args))
    finally:
        gc.enable()

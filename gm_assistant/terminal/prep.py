"""`gm-assistant prep`: reading a GM's notes into a campaign, or prepping an evening from an adventure."""

from argparse import Namespace
from functools import partial

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.commands.prep_evening import prep_an_evening
from gm_assistant.game.commands.prep_files import read_notes, text_of
from gm_assistant.game.game import Game
from gm_assistant.rules.play import Refused
from gm_assistant.text import clean


def run(args: Namespace) -> None:
    try:
        texts = [(clean(path.name), text_of(path)) for path in args.notes]
    except Refused as refusal:
        raise GmAssistantError(str(refusal)) from refusal
    steps = [(f"/prep {name}", partial(read_notes, text=text)) for name, text in texts]
    if args.adventure is not None or args.page or not steps:
        steps.append(("/prep evening", partial(prep_an_evening, title=clean(args.adventure or ""), page=args.page)))
    with Game.open(
        args.file, new=args.new, mode="table" if args.new else None, seed=args.seed, write_anywhere=True
    ) as game:
        for line, step in steps:
            reply = game.take_turn(line, step)
            if reply.answer is None:
                raise GmAssistantError(reply.text)
            print(reply.text)

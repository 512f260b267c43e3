"""`gm-assistant ask`: one family question, which changes nothing."""

import json
from argparse import Namespace

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.game.kinfolk import read_family, use_family
from gm_assistant.game.tree import hear_tree
from gm_assistant.game.turn import Turn
from gm_assistant.text import MAX_LINE, clean


def _answer(turn: Turn) -> None:
    if hear_tree(turn):
        return
    reply = read_family(turn, turn.line, strict=False)
    if reply is None or reply.kind == "told":
        turn.tell("I didn't follow that as a question. To record something, use: gm-assistant play")
    else:
        use_family(turn, reply)


def run(args: Namespace) -> None:
    question = clean(" ".join(args.question))
    if len(question) > MAX_LINE:
        raise GmAssistantError(f"A question can be up to {MAX_LINE:,} characters long.")
    with Game.open(args.file, read_only=True) as game:
        reply = game.take_turn(question, _answer)
    print(json.dumps(reply.as_json()) if args.json else reply.text)

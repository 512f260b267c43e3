"""`gm-assistant ask`: one family question, which changes nothing."""

import json
from argparse import Namespace

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.game.handlers.dispatch import carry_out
from gm_assistant.game.turn import Turn
from gm_assistant.narration.family.reader import Heard
from gm_assistant.narration.intents import Kinship
from gm_assistant.narration.line import Line
from gm_assistant.narration.recognisers import trees
from gm_assistant.narration.recognisers.family import read_family
from gm_assistant.text import MAX_LINE, clean


def _answer(turn: Turn) -> None:
    context = turn.context()
    if claim := next(trees.request(Line(turn.line, context)), None):
        carry_out(turn, claim.intents)
        return
    outcome = read_family(context, turn.line, strict=False)
    if outcome is None or (isinstance(outcome, Heard) and (outcome.events or not outcome.answer)):
        turn.tell("I didn't follow that as a question. To record something, use: gm-assistant play")
    else:
        carry_out(turn, [Kinship(outcome, turn.line)])


def run(args: Namespace) -> None:
    question = clean(" ".join(args.question))
    if len(question) > MAX_LINE:
        raise GmAssistantError(f"A question can be up to {MAX_LINE:,} characters long.")
    with Game.open(args.file, read_only=True) as game:
        reply = game.take_turn(question, _answer)
    print(json.dumps(reply.as_json()) if args.json else reply.text)

"""Play from standard input: plain text, or one JSON object for each line."""

import json

from gm_assistant.game.game import Game
from gm_assistant.terminal.piped_text import piped_lines
from gm_assistant.terminal.safely import say_safely


def play_from_pipe(game: Game, *, as_json: bool) -> None:
    game.engine  # noqa: B018 - a damaged campaign fails now, even if no line ever comes
    for line in piped_lines():
        reply = say_safely(game, line.rstrip("\n"))
        if as_json or reply.text:
            print(json.dumps(reply.as_json()) if as_json else reply.text, flush=True)
        if reply.quit:
            return

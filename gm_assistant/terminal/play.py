"""`gm-assistant play`: choosing the campaign, and the skin over it."""

import contextlib
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from gm_assistant.campaign import home
from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.game.listeners import Listeners
from gm_assistant.terminal.confirming import at_a_terminal, confirm


def _choose_campaign(args: Namespace, at_terminal: bool) -> tuple[Path, bool]:
    if args.file is None:
        recent = [] if args.new else home.recent_campaigns()
        return (recent[0], False) if recent else (home.unused_path(), True)
    if args.new or args.file.exists() or not at_terminal:
        return args.file, args.new
    if confirm(f"There is no campaign at {args.file}. Start one?"):
        return args.file, True
    raise GmAssistantError("No campaign was started.")


def run(args: Namespace) -> None:
    at_terminal = at_a_terminal() and not args.json
    path, new = _choose_campaign(args, at_terminal)

    def remember(campaign: Path) -> None:
        if at_terminal or args.file is None:
            with contextlib.suppress(OSError):  # the list is only a convenience
                home.remember(campaign)

    @contextlib.contextmanager
    def open_game(listeners: Listeners | None = None) -> Iterator[Game]:
        game = Game.open(
            path,
            new=new,
            mode=args.mode,
            seed=args.seed,
            write_anywhere=at_terminal or args.write_anywhere,
            guided=at_terminal,
            listeners=listeners,
        )
        remember(path)
        try:
            with game:
                yield game
        finally:
            if game.path != path:
                remember(game.path)

    if at_terminal:
        from gm_assistant.terminal.news import News
        from gm_assistant.terminal.repl import Repl

        news = News()
        with open_game(Listeners(news.tell, in_background=news.note_progress)) as game:
            Repl(game, args, news).run()
    else:
        from gm_assistant.terminal.pipe import play_from_pipe

        with open_game() as game:
            if args.voice or args.hands_free or args.speak:
                print("Voice needs the prompt in a terminal, so lines are read as text.", file=sys.stderr)
            play_from_pipe(game, as_json=args.json)

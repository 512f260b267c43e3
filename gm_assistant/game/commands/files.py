"""`/export` and `/backup`: copies of the campaign in play."""

import os
import re
from pathlib import Path

from gm_assistant.campaign.writing import back_up
from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.rules.play import Refused

_STORY_ONLY = re.compile(r"(?:^|,? )(?:--)?story[ -]only(?: |$)", re.IGNORECASE)


def _path(words: str) -> Path:
    """As typed or dragged into a terminal, with or without quotes."""
    return Path(os.path.expanduser(words.strip(" \"'“”‘’")))  # noqa: PTH111 - it leaves an unknown ~name alone


def _export(turn: Turn, arguments: str) -> None:
    from gm_assistant.game.history.exporting import Export

    words, story_only = _STORY_ONLY.subn("", arguments)
    if not words:
        raise Refused("Export to which file? As in: /export chronicle.html, or /export chronicle.md story-only")
    out = _path(words)
    Export(out, story_only=bool(story_only)).write(turn.timeline.log, turn.world)
    turn.tell(f"Exported to {out.absolute()}")
    turn.answer = {"path": str(out.absolute())}


def _backup(turn: Turn, arguments: str) -> None:
    out = back_up(turn.timeline.log.file, _path(arguments) if arguments else None)
    turn.tell(f"Backed up to {out.absolute()}")
    turn.answer = {"path": str(out.absolute())}


COMMANDS = (
    Command("export", "PATH [story-only]", "write the chronicle (.html, .md), tree or log", _export, ("story-only",)),
    Command("backup", "[PATH]", "copy the campaign to a new file", _backup),
)

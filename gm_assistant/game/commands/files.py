"""`/export` and `/backup`: copies of the campaign in play."""

import os
import re
from pathlib import Path

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.writing import NotOursError, back_up, backups_folder
from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.paths import typed_path
from gm_assistant.rules.play import Refused

_STORY_ONLY = re.compile(r"(?:^|,? )(?:--)?story[ -]only(?= |,|$)", re.IGNORECASE)
_FORCE = re.compile(r",? force$|(?:^| )--force(?= |$)", re.IGNORECASE)
_ALLOWING = "Whoever runs gm-assistant can allow that with --write-anywhere."


def _allowed(out: Path, file: CampaignFile, verb: str = "write") -> Path:
    """A relayed line keeps to the campaign's folder, and away from the hidden files that programs take orders from."""
    if file.write_anywhere:
        return out
    folder = Path(os.path.realpath(file.path.parent))
    for meant in (out, folder / out):
        real = Path(os.path.realpath(meant))
        if real.is_relative_to(folder) and not any(part.startswith(".") for part in real.relative_to(folder).parts):
            return meant
    raise Refused(f"From here I {verb} only plain files within the campaign's folder. {_ALLOWING}")


def writable(path: Path, file: CampaignFile) -> Path:
    return _allowed(path, file)


def readable(path: Path, file: CampaignFile) -> Path:
    """Reading keeps to the same bounds as writing. A bare name may be of a file beside the campaign."""
    beside = file.path.parent / path
    return _allowed(beside if os.path.lexists(beside) and not os.path.lexists(path) else path, file, "read")


def _export(turn: Turn, arguments: str) -> None:
    from gm_assistant.game.history.exporting import Export

    file = turn.timeline.log.file
    words, story_only = _STORY_ONLY.subn("", arguments)
    words, force = _FORCE.subn("", words)
    if not words:
        raise Refused("Export to which file? As in: /export chronicle.html, or /export chronicle.md story-only")
    out = _allowed(typed_path(words), file)
    try:
        Export(out, bool(story_only), force=bool(force) and file.write_anywhere).write(turn.timeline.log, turn.world)
    except NotOursError as error:
        here = 'To replace it, add the word "force".' if file.write_anywhere else "It cannot be replaced from here."
        raise Refused(f"{error} {here} Or choose another name.") from error
    turn.tell(f"Exported to {out.absolute()}")
    turn.reply.answer = {"path": str(out.absolute())}


def _backup(turn: Turn, arguments: str) -> None:
    file = turn.timeline.log.file
    place = _allowed(typed_path(arguments) if arguments else backups_folder(file).absolute(), file)
    out = back_up(file, place if arguments else None)
    turn.tell(f"Backed up to {out.absolute()}")
    turn.reply.answer = {"path": str(out.absolute())}


COMMANDS = (
    Command("export", "PATH [story-only]", "write the chronicle (.html, .md), tree or log", _export, ("story-only",)),
    Command("backup", "[PATH]", "copy the campaign to a new file", _backup),
)

"""Going on when another program has renamed, deleted or replaced the campaign in play."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.home import home
from gm_assistant.campaign.writing import back_up
from gm_assistant.errors import GmAssistantError


@dataclass(frozen=True)
class Reclaimed:
    notice: str = ""
    as_before: bool = True  # the story is where the player left it, and can be added to


def reclaim(file: CampaignFile) -> Reclaimed:
    """Keeps what was played, if it is still to be had, and opens the file that play should go on in."""
    name = file.path.name
    still_there = _is_at(file, file.real_path)
    if not still_there and (renamed := _renamed(file)):
        file.reopen(renamed)
        return Reclaimed(f"{name} has been renamed, so play goes on in {renamed}")
    if not still_there and not os.path.lexists(file.real_path):
        if (kept := _rescue(file, file.real_path)) is None:
            return _unsaved(name)
        file.reopen(kept)
        return Reclaimed(f"{name} was moved or deleted. Nothing is lost: all of it has been saved again as {kept}")
    if file.path_holds_our_story():
        file.reopen(file.real_path)
        return Reclaimed()
    notice = f"Another program has changed {name}."
    if not still_there:
        if (kept := _rescue(file, file.real_path.parent)) is None:
            return _unsaved(name)
        notice = f"Another program has replaced {name}. What you had played is kept in {kept}."
    try:
        file.reopen(file.real_path)
    except GmAssistantError as error:
        raise GmAssistantError(f"{notice} {error}") from error
    return Reclaimed(f"{notice} Play goes on from what {name} now holds.", as_before=False)


def _is_at(file: CampaignFile, path: Path) -> bool:
    try:
        return os.path.samestat(path.lstat(), file.status)
    except OSError:
        return False


def _renamed(file: CampaignFile) -> Path | None:
    with suppress(OSError):
        return next((path for path in file.real_path.parent.iterdir() if _is_at(file, path)), None)
    return None


def _rescue(file: CampaignFile, out: Path) -> Path | None:
    """The open connection can still read a file that has lost its name."""
    with suppress(GmAssistantError):
        return back_up(file, out)
    with suppress(GmAssistantError, OSError):
        return back_up(file, home())
    return None


def _unsaved(name: str) -> Reclaimed:
    notice = f"{name} is gone from its place, and no copy could be written. Put it back or make room before you leave."
    return Reclaimed(notice, as_before=False)

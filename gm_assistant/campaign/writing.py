"""Files that are written whole or not at all, never over a campaign, and never unasked over someone's work."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from uuid import uuid4

from gm_assistant.campaign.connecting import connect_alone
from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.home import SUFFIX
from gm_assistant.campaign.leftovers import ENDINGS
from gm_assistant.campaign.own_exports import is_own_export, note_exported
from gm_assistant.errors import GmAssistantError

_COMPANIONS = (*ENDINGS, "-shm")


class NotOursError(GmAssistantError):
    """The file could be replaced, given leave."""


def _is_database(path: Path) -> bool:
    """Asks SQLite: closing a file of our own on an open campaign would drop this process's locks on it."""
    if not path.is_file():
        return False
    try:
        with connect_alone(path) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorname != "SQLITE_NOTADB"
    return path.stat().st_size > 1  # SQLite takes anything shorter for an empty database


def _belongs_to_a_database(path: Path) -> bool:
    owners = (Path(str(path).removesuffix(ending)) for ending in _COMPANIONS if path.name.endswith(ending))
    return any(map(_is_database, (*owners, path)))


def _unwritten(out: Path, cause: object) -> GmAssistantError:
    return GmAssistantError(f"Cannot write {out}: {cause}. Nothing was changed.")


@contextmanager
def drafting(out: Path) -> Iterator[tuple[Path, Path]]:
    """A draft to write, and the real path that it then replaces."""
    real = Path(os.path.realpath(out))
    draft = real.parent / f".gm-assistant-{uuid4().hex}.part"
    try:
        if not real.parent.is_dir():
            raise GmAssistantError(f"There is no folder {out.parent} to put {out.name} in.")
        if _belongs_to_a_database(real):
            raise GmAssistantError(f"{out} is a campaign or another database, so it was left as it is.")
        draft.touch(exist_ok=False)
        try:
            yield draft, real
            with draft.open("ab") as written:
                os.fsync(written.fileno())
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritten(out, str(error.strerror).lower()) from error


def _check_ours(out: Path, real: Path, force: bool) -> None:
    if not force and real.exists() and not is_own_export(real):
        raise NotOursError(f"{out} already exists, and is not an unedited export of mine.")


def write_whole(out: Path, pieces: Iterable[str | bytes], *, force: bool) -> None:
    with drafting(out) as (draft, real):
        if real.exists():
            if not real.is_file() or not os.access(real, os.W_OK):
                raise GmAssistantError(f"{out} is not a file that can be replaced.")
            shutil.copymode(real, draft)
        _check_ours(out, real, force)
        with draft.open("wb") as stream:
            stream.writelines(one if isinstance(one, bytes) else one.encode(errors="replace") for one in pieces)
        _check_ours(out, real, force)  # again, since a long export gives time to save something there
    note_exported(real)


def _dated_path(campaign: Path, folder: Path) -> Path:
    stem = f"{campaign.stem}-{datetime.now():%Y-%m-%d-%H%M}"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def backups_folder(file: CampaignFile) -> Path:
    return file.path.parent / "backups"


def back_up(file: CampaignFile, out: Path | None = None) -> Path:
    """Copies a campaign, even one in play, to a new file. `out` may be a folder."""
    if out is None:
        out = backups_folder(file)
        try:
            out.mkdir(exist_ok=True)
        except OSError as error:
            raise GmAssistantError(f"Cannot make the folder {out}. Name another place for the backup.") from error
    if os.path.isdir(out):  # noqa: PTH112 - it also survives a name that is too long
        out = _dated_path(file.path, out)
    if os.path.lexists(out):
        raise GmAssistantError(f"{out} already exists, and a backup never replaces a file.")
    with drafting(out) as (draft, real), file.explaining_errors():
        try:
            file.connection.execute("VACUUM INTO ?", [str(draft)])
        except sqlite3.OperationalError as error:
            raise _unwritten(out, error) from error
        real.touch(exist_ok=False)  # fails if another program took the name meanwhile
    return out

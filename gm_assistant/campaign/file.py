"""Opening a campaign file safely. This is on the way to the first prompt, so it uses sqlite3 alone."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gm_assistant.errors import GmAssistantError

APPLICATION_ID = int.from_bytes(b"Wrrn")
MIGRATION_SET = "campaign"
# One name for each format version, oldest first. `migrations.py` has what they do.
FORMAT_VERSIONS = ("v1_event_log",)
_ANYONE_MAY_WRITE = 0o222


class CampaignFile:
    """An open campaign. Only one process at a time holds it for writing; any number may read it meanwhile."""

    def __init__(self, path: Path, *, new: bool = False, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        self._check_path(new)
        with ExitStack() as opened, self.explaining_errors():
            if not read_only:
                self._lock(opened)
            uri = f"{path.resolve().as_uri()}?mode={'rwc' if new else 'rw'}"
            self.connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
            opened.callback(self.connection.close)
            if new:
                self.connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self.connection.execute("PRAGMA journal_mode = WAL")
            self._check_format()
            self.connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._opened.close()

    def glance(self) -> str | None:
        """What the last turn left for the next session to show at once."""
        with self.explaining_errors():
            if not self._has_table("glance"):
                return None
            row = self.connection.execute("SELECT glance FROM glance").fetchone()
        return str(row[0]) if row else None

    def damaged(self) -> GmAssistantError:
        return GmAssistantError(f"{self.path} is damaged, and has been left as it is. Restore it from a backup.")

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorname", "")
            if code == "SQLITE_NOTADB":
                raise self._foreign() from error
            if code.startswith("SQLITE_CORRUPT"):
                raise self.damaged() from error
            if code.startswith("SQLITE_CONSTRAINT"):
                raise GmAssistantError(f"Another program has changed {self.path}. Open it again.") from error
            cause = "the disk is full" if code == "SQLITE_FULL" else error
            raise GmAssistantError(f"Cannot use {self.path}: {cause}. What was saved before is safe.") from error

    def _check_path(self, new: bool) -> None:
        if self.path.is_dir():
            raise GmAssistantError(f"{self.path} is a folder, not a campaign.")
        if not self.path.exists():
            if not new:
                raise GmAssistantError(f"There is no campaign at {self.path}. Add --new to start one.")
            if not self.path.parent.is_dir():
                raise GmAssistantError(f"There is no folder {self.path.parent} to put the campaign in.")
            return
        status = self.path.stat()
        if new and status.st_size:
            raise GmAssistantError(f"{self.path} already exists. Leave out --new to open it.")
        if not self.read_only and not (status.st_mode & _ANYONE_MAY_WRITE and os.access(self.path, os.W_OK)):
            raise GmAssistantError(f"{self.path} is read-only, so play could not be saved.")

    def _lock(self, opened: ExitStack) -> None:
        real = self.path.resolve()
        try:
            opened.enter_context(FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False))
        except Timeout as error:
            raise GmAssistantError(f"{self.path} is in use by another gm-assistant. Close that one first.") from error
        except PermissionError as error:
            raise GmAssistantError(f"The folder {real.parent} is read-only, so play could not be saved.") from error

    def _foreign(self) -> GmAssistantError:
        return GmAssistantError(f"{self.path} is not a gm-assistant campaign, and has been left as it is.")

    def _has_table(self, name: str) -> bool:
        return self.connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchone() is not None

    def _check_format(self) -> None:
        if self.connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise self._foreign()
        version = self.connection.execute("PRAGMA user_version").fetchone()[0]
        migrated = self._has_table("_sqlite_migrations")
        applied = self.connection.execute("SELECT name FROM _sqlite_migrations").fetchall() if migrated else []
        if version > len(FORMAT_VERSIONS) or any(name not in FORMAT_VERSIONS for (name,) in applied):
            raise GmAssistantError(f"{self.path} was saved by a newer gm-assistant. Upgrade to open it.")

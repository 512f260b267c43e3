"""Opening a campaign file safely. This is on the way to the first prompt, so it uses sqlite3 alone."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from gm_assistant.campaign.connecting import connect, connect_alone, is_sound, last_turn, private_copy
from gm_assistant.campaign.leftovers import leftovers, set_aside_strays
from gm_assistant.errors import GmAssistantError

APPLICATION_ID = int.from_bytes(b"Wrrn")
MIGRATION_SET = "campaign"
# One name for each format version, oldest first. `migrations.py` has what they do.
FORMAT_VERSIONS = ("v1_event_log", "v2_stable_content")
_ANYONE_MAY_WRITE = 0o222


class CampaignFile:
    """An open campaign. Only one process at a time holds it for writing; any number may read it meanwhile.

    A reader gets a private copy of one moment, unless it promises to be `brief`: reading the file holds up its player.
    """

    def __init__(
        self,
        path: Path,
        *,
        new: bool = False,
        read_only: bool = False,
        brief: bool = False,
        write_anywhere: bool = False,
    ) -> None:
        self.read_only = read_only
        self.write_anywhere = write_anywhere  # whether lines played in it are trusted with other files
        self.set_aside: list[Path] = []  # journals found beside it that were some other file's
        self._copied = read_only and not brief
        self._open(path, new)

    def _open(self, path: Path, new: bool) -> None:
        self.path = path
        self._check_path(new)
        self.real_path = path.resolve()
        with ExitStack() as opened, self.explaining_errors():
            if self.read_only:
                self._tidy_if_unattended()
            else:
                opened.enter_context(self._lock())
                self._tidy()
            self.connection = opened.enter_context(closing(connect(path, f"mode={'rwc' if new else 'rw'}")))
            if new:
                self.connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self._check_format()
            if self._copied:
                with closing(self.connection) as shared:
                    self.connection = opened.enter_context(closing(private_copy(shared)))
            elif not self.read_only:
                self._keep_to_one_file()
                self.status, self._version = self.real_path.stat(), self._data_version()
            self.connection.execute("PRAGMA foreign_keys = ON")
            self.note_saved()
            self._opened = opened.pop_all()
        self._watched = not self.read_only

    def close(self) -> None:
        self._watched = False
        self._opened.close()

    def reopen(self, path: Path) -> None:
        self.close()
        self._open(path, new=False)

    def note_saved(self) -> None:
        """What the file now holds is our own work."""
        if not self.read_only:
            with self.explaining_errors():
                if self._data_version() != self._version:
                    return
                self._last_turn = last_turn(self.connection)
            with suppress(OSError):
                if os.path.samestat(status := self.real_path.stat(), self.status):
                    self.status = status

    def was_disturbed(self) -> bool:
        """Whether another program has renamed, deleted or written to the file since `note_saved`."""
        if not self._watched:
            return False
        try:
            status = self.real_path.stat()
            same = os.path.samestat(status, self.status) and status.st_mtime_ns == self.status.st_mtime_ns
            return not same or self._data_version() != self._version
        except (OSError, sqlite3.Error):
            return True

    def check_unchanged(self) -> None:
        """A turn may take long enough for the file to be overwritten meanwhile."""
        if self._watched and self._data_version() != self._version:
            raise GmAssistantError(f"Another program has just changed {self.path}. That line was not played.")

    def path_holds_our_story(self) -> bool:
        """As it does when a syncing program has put back the very same campaign."""
        try:
            with connect_alone(self.real_path) as there:
                return last_turn(there) == self._last_turn
        except sqlite3.Error:
            return False

    def glance(self) -> str | None:
        """What the last turn left for the next session to show at once."""
        with self.explaining_errors():
            if not self._has_table("glance"):
                return None
            row = self.connection.execute("SELECT glance FROM glance").fetchone()
        return str(row[0]) if row else None

    def notices(self) -> list[str]:
        return [
            f"A journal beside {self.path} was another file's, so it is set aside as {p.name}" for p in self.set_aside
        ]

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

    @contextmanager
    def _lock(self) -> Iterator[None]:
        real = self.real_path
        lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout as error:
            raise GmAssistantError(f"{self.path} is in use by another gm-assistant. Close that one first.") from error
        except PermissionError as error:
            raise GmAssistantError(f"The folder {real.parent} is read-only, so play could not be saved.") from error
        try:
            yield
        finally:
            lock.release()

    def _tidy(self) -> None:
        try:
            self.set_aside += set_aside_strays(self.real_path)
        except OSError as error:
            raise GmAssistantError(f"Cannot check {self.path} after it was left open: {error.strerror}.") from error

    def _tidy_if_unattended(self) -> None:
        if leftovers(self.real_path):
            with ExitStack() as held:
                try:
                    held.enter_context(self._lock())
                except (GmAssistantError, OSError):
                    return  # the journal is a player's, or nothing here can be written to
                self._tidy()

    def _keep_to_one_file(self) -> None:
        """With a rollback journal and no spilling, the file is touched only while a turn is being committed."""
        if self.connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal" and not is_sound(self.connection):
            raise self.damaged()
        # Short of EXTRA, a power cut could bring back a deleted journal, and so undo an answered turn.
        self.connection.executescript(
            "PRAGMA synchronous = EXTRA; PRAGMA journal_mode = DELETE; PRAGMA cache_spill = OFF"
        )

    def _data_version(self) -> int:
        return int(self.connection.execute("PRAGMA data_version").fetchone()[0])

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

"""Connections to SQLite files, and private copies of them."""

import sqlite3
from contextlib import closing
from pathlib import Path, PurePath

_PATIENCE = 10.0  # seconds to wait for another program's transaction
_PAGES_AT_A_TIME = 512
_RESTARTS_BORNE = 3


class _OvertakenError(Exception):
    pass


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows network path goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{sqlite_uri(path.resolve())}?{options}"
    return sqlite3.connect(uri, uri=True, timeout=_PATIENCE, check_same_thread=False)


def connect_alone(path: Path) -> closing[sqlite3.Connection]:
    """Reads the file as it lies, whatever journal is beside it."""
    return closing(connect(path, "mode=ro&immutable=1"))


def is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            raise
        return False


def last_turn(connection: sqlite3.Connection, up_to: int = 2**62) -> tuple[int, str, int] | None:
    """Enough of the latest turn to tell one campaign, at one moment, from any other."""
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'turns'").fetchall():
        return None
    sql = "SELECT id, saved_at, seed FROM turns WHERE id <= ? ORDER BY id DESC LIMIT 1"
    return next(iter(connection.execute(sql, [up_to]).fetchall()), None)


def private_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """One moment of a database, in a temporary file. Whoever reads that keeps no player waiting.

    It is copied a little at a time, so that turns are saved in between. Each turn starts the copying again, so if play
    never pauses it is copied in one go.
    """
    copy = sqlite3.connect("", check_same_thread=False)
    least, restarts = 2**62, 0

    def watch(status: int, remaining: int, total: int) -> None:
        nonlocal least, restarts
        if status == sqlite3.SQLITE_BUSY:  # or Python would wait for ever
            raise sqlite3.OperationalError("database is locked")
        restarts, least = restarts + (remaining >= least), remaining
        if remaining and restarts > _RESTARTS_BORNE:
            raise _OvertakenError

    try:
        try:
            source.backup(copy, pages=_PAGES_AT_A_TIME, progress=watch)
        except _OvertakenError:
            source.backup(copy, progress=watch)
    except BaseException:
        copy.close()
        raise
    return copy

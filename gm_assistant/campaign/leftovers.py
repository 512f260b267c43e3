"""Journals that a stopped program left beside a campaign.

SQLite applies whichever journal it finds to whichever file has that name, which ruins a backup put in the campaign's
place. So each is tried on a copy first. A `-journal` is left by a kill in mid-save, and a `-wal` by version 0.1.0.
"""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from gm_assistant.campaign.connecting import connect, connect_alone, is_sound, last_turn

ENDINGS = ("-wal", "-journal")
# https://sqlite.org/fileformat2.html
_WRITE_VERSION, _CHANGE_COUNTER, _SCHEMA_COOKIE = slice(18, 19), slice(24, 28), slice(40, 44)
_WAL_HEADER, _FRAME_HEADER, _WAL_PAGE_SIZE, _PAGES_AFTER_COMMIT = 32, 24, slice(8, 12), slice(4, 8)


def leftovers(campaign: Path) -> list[Path]:
    found = []
    for path in (Path(f"{campaign}{ending}") for ending in ENDINGS):
        try:
            found += [path] * bool(path.stat().st_size)
        except OSError:
            continue
    return found


def set_aside_strays(campaign: Path) -> list[Path]:
    """Renames those that belong to some other file, and returns their new names. Nobody may be playing."""
    moved = []
    for leftover in leftovers(campaign):
        if not (campaign.exists() and campaign.stat().st_size and _belongs(leftover, campaign)):
            names = (Path(f"{leftover}.stale-{number}") for number in count(1))
            moved.append(leftover.rename(next(name for name in names if not os.path.lexists(name))))
    return moved


def _header(path: Path, field: slice) -> int:
    with path.open("rb") as stream:
        return int.from_bytes(stream.read(field.stop)[field])


@contextmanager
def _tried(leftover: Path, campaign: Path, length: int | None = None) -> Iterator[Path]:
    """A copy of the campaign, with a copy of the leftover's first `length` bytes beside it."""
    with tempfile.TemporaryDirectory() as folder:
        beside = shutil.copyfile(leftover, Path(folder, leftover.name))
        if length:
            os.truncate(beside, length)
        yield shutil.copyfile(campaign, Path(folder, campaign.name))


def _belongs(leftover: Path, campaign: Path) -> bool:
    with connect_alone(campaign) as alone:
        if not is_sound(alone):
            return True  # half written, so the journal is its only hope
        own_last = last_turn(alone)
    with _tried(leftover, campaign) as trial:
        with closing(connect(trial)) as recovered:
            if not is_sound(recovered):
                return False
            last, shared = last_turn(recovered), last_turn(recovered, own_last[0] if own_last else 0)
        # A backup's cookie is one more than its campaign's.
        same_cookie = _header(trial, _SCHEMA_COOKIE) == _header(campaign, _SCHEMA_COOKIE)
        changes_undone = _header(campaign, _CHANGE_COUNTER) - _header(trial, _CHANGE_COUNTER)
    if leftover.name.endswith("-journal"):
        with connect_alone(campaign) as alone:
            return changes_undone in (0, 1) and last_turn(alone, last[0] if last else 0) == last
    if _header(campaign, _WRITE_VERSION) != 2:
        return False
    return own_last is None or (
        same_cookie and shared == own_last and not _skips_turns(leftover, campaign, own_last[0])
    )


def _first_commit_ends(wal: Path) -> int:
    page_size = _header(wal, _WAL_PAGE_SIZE)
    with wal.open("rb") as stream:
        end = stream.seek(_WAL_HEADER)
        while frame := stream.read(_FRAME_HEADER):
            end = stream.seek(page_size, os.SEEK_CUR)
            if any(frame[_PAGES_AFTER_COMMIT]):
                break
    return end


def _skips_turns(wal: Path, campaign: Path, last: int) -> bool:
    """Whether the log begins later than the file ends, as it does beside an older copy of its own campaign."""
    played = "SELECT max(id) FROM turns WHERE adds != '[]' OR drops != '[]'"  # not those that one resolved again
    with _tried(wal, campaign, _first_commit_ends(wal)) as trial, closing(connect(trial)) as connection:
        try:
            return bool((connection.execute(played).fetchone()[0] or 0) > last + 1)
        except sqlite3.DatabaseError:
            return False  # part of the log is in the file already

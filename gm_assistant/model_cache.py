"""Keeping prepared models: each folder appears whole or not at all, and is made again if it is damaged."""

import json
import os
import shutil
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock
from platformdirs import user_cache_path

from gm_assistant.errors import GmAssistantError

_CHECKSUMS = "checksums.json"
_SECONDS_UNUSED = 24 * 60 * 60  # so that two installed versions do not clear each other's models


def cache_folder() -> Path:
    chosen = os.environ.get("GM_ASSISTANT_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("gm-assistant", appauthor=False)


def intact(name: str) -> Path | None:
    """The folder, if every file that it was made with is as it was. It is noted as being in use."""
    folder = cache_folder() / name
    try:
        recorded = json.loads((folder / _CHECKSUMS).read_bytes())
        if not recorded or recorded != {file: _checksum(folder / file) for file in recorded}:
            return None
    except (OSError, ValueError, TypeError):
        return None
    with suppress(OSError):  # a cache may be read-only
        os.utime(folder)
    return folder


def kept(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder in the cache, filled now unless it is intact. For Windows, `fill` must leave no file open."""
    if folder := intact(name):
        return folder
    folder = cache_folder() / name
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(_lock_of(folder)):
            if not intact(name):
                _make(folder, fill)
    except OSError as error:
        raise GmAssistantError(f"A model cannot be kept in {folder.parent}: {error.strerror or error}.") from error
    return folder


def clear_unused(pattern: str, current: Path) -> None:
    """Removes the folders that `current` supersedes, once nothing has loaded them for a day."""
    for folder in [*current.parent.glob(pattern), *current.parent.glob(f".{pattern}.unfinished*")]:
        with suppress(OSError):
            if folder != current and time.time() - folder.stat().st_mtime > _SECONDS_UNUSED:
                _remove(folder)
                _lock_of(folder).unlink(missing_ok=True)


def _make(folder: Path, fill: Callable[[Path], None]) -> None:
    for abandoned in folder.parent.glob(f".{folder.name}.unfinished*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    draft = _draft_of(folder)
    draft.mkdir()
    try:
        fill(draft)
        files = sorted(file for file in draft.rglob("*") if file.is_file())
        checksums = {file.relative_to(draft).as_posix(): _checksum(file) for file in files}
        (draft / _CHECKSUMS).write_text(json.dumps(checksums), "utf-8")
        if folder.exists():
            _remove(folder)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _remove(folder: Path) -> None:
    """All or nothing. Windows refuses to rename files that are in use; elsewhere, a process keeps its hold on them."""
    shutil.rmtree(folder.rename(_draft_of(folder)), ignore_errors=True)


def _draft_of(folder: Path) -> Path:
    # Never the same twice: the process that was filling an abandoned one may take a moment to stop.
    return folder.with_name(f".{folder.name.lstrip('.')}.unfinished-{uuid4().hex[:8]}")


def _lock_of(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.lock")


def _checksum(file: Path) -> int:
    """CRC-32, since this runs at every launch and guards only against accidents."""
    checksum = 0
    with file.open("rb", buffering=0) as stream:
        while block := stream.read(2**20):
            checksum = zlib.crc32(block, checksum)
    return checksum

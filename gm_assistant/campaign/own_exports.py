"""Knowing our own unedited exports. Not every format can bear a mark, so their digests are kept in the data folder."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from gm_assistant.campaign.home import home


def _record(real: Path) -> Path:
    return home() / "exports" / hashlib.sha256(os.fsencode(real)).hexdigest()


def _digest(real: Path) -> bytes:
    with real.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def note_exported(real: Path) -> None:
    with suppress(OSError):  # the next export will ask, which is safe
        record = _record(real)
        record.parent.mkdir(exist_ok=True)
        record.write_bytes(_digest(real))


def is_own_export(real: Path) -> bool:
    try:
        return _record(real).read_bytes() == _digest(real)
    except OSError:
        return False

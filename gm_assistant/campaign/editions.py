"""The content files that a campaign has been played with, so that an old turn can be resolved with its own."""

import json
import zlib
from functools import lru_cache

from sqlite_utils import Database

from gm_assistant.content.library import Library, library

_MANIFEST = "SELECT files FROM editions WHERE position <= ? ORDER BY position DESC LIMIT 1"


@lru_cache(maxsize=256)
def _packed(text: str) -> bytes:
    return zlib.compress(text.encode())


class Editions:
    """An edition holds from its position until the next. A file that is in several is kept once."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._recalled: dict[str, Library] = {}

    def keep(self, position: int, content: Library) -> None:
        if self._manifest(position) == content.manifest:
            return
        self._db.execute("REPLACE INTO editions (position, files) VALUES (?, ?)", [position, content.manifest])
        for name, digest in json.loads(content.manifest).items():
            if not self._db.execute("SELECT 1 FROM content_files WHERE digest = ?", [digest]).fetchall():
                packed = _packed(content.files[name])
                self._db.execute("INSERT INTO content_files (digest, text) VALUES (?, ?)", [digest, packed])

    def at(self, position: int) -> Library:
        manifest, current = self._manifest(position), library()
        if manifest is None or manifest == current.manifest:
            return current
        if manifest not in self._recalled:
            self._recalled[manifest] = Library({name: self._text(file) for name, file in json.loads(manifest).items()})
        return self._recalled[manifest]

    def _manifest(self, position: int) -> str | None:
        return next((str(files) for (files,) in self._db.execute(_MANIFEST, [position]).fetchall()), None)

    def _text(self, digest: str) -> str:
        (packed,) = self._db.execute("SELECT text FROM content_files WHERE digest = ?", [digest]).fetchone()
        return zlib.decompress(packed).decode()

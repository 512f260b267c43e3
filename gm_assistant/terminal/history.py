"""Input history that never holds a secret."""

import contextlib
import shutil
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from prompt_toolkit.history import FileHistory, History

from gm_assistant.campaign.home import home
from gm_assistant.campaign.writing import drafting
from gm_assistant.errors import GmAssistantError
from gm_assistant.secrecy import secret_begins
from gm_assistant.text import clean

LINES_RECALLED = 1_000


def _path() -> Path:
    return home() / "history.txt"


class PrivateHistory(History):
    """The prompt's own saving is switched off: only once a line is played is it known to be no secret.

    History is a convenience, so a file that cannot be read or written is done without.
    """

    def load_history_strings(self) -> Iterable[str]:
        with contextlib.suppress(OSError):
            lines = FileHistory(_path()).load_history_strings()
            return [clean(line) for line in islice(lines, LINES_RECALLED)]
        return []

    def append_string(self, string: str) -> None:
        return

    def store_string(self, string: str) -> None:
        with contextlib.suppress(OSError):
            FileHistory(_path()).store_string(string)

    def keep(self, line: str) -> None:
        line = clean(line)
        if line and secret_begins(line) is None and self.get_strings()[-1:] != [line]:
            super().append_string(line)

    def forget(self, lines: Sequence[str]) -> None:
        gone = set(map(clean, lines))
        self._loaded_strings = [line for line in self._loaded_strings if line not in gone]
        with contextlib.suppress(OSError, GmAssistantError):
            rows = _path().read_bytes().splitlines(keepends=True)
            kept = (row for row in rows if not (row[:1] == b"+" and clean(row[1:].decode(errors="replace")) in gone))
            with drafting(_path()) as (draft, real):
                shutil.copymode(real, draft)
                draft.write_bytes(b"".join(kept))

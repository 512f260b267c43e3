"""Input history that never holds a secret."""

import contextlib
from collections.abc import Iterable
from itertools import islice

from prompt_toolkit.history import FileHistory, History

from gm_assistant.campaign.home import home
from gm_assistant.text import clean

LINES_RECALLED = 1_000


class PrivateHistory(History):
    """The prompt's own saving is switched off: only once a line is played is it known to be no secret.

    History is a convenience, so a file that cannot be read or written is done without.
    """

    def load_history_strings(self) -> Iterable[str]:
        with contextlib.suppress(OSError):
            lines = FileHistory(home() / "history.txt").load_history_strings()
            return [clean(line) for line in islice(lines, LINES_RECALLED)]
        return []

    def append_string(self, string: str) -> None:
        return

    def store_string(self, string: str) -> None:
        with contextlib.suppress(OSError):
            FileHistory(home() / "history.txt").store_string(string)

    def keep(self, line: str) -> None:
        line = clean(line)
        if line and self.get_strings()[-1:] != [line]:
            super().append_string(line)

"""What the terminal shows between prompts, and taking it back."""

import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import Output
from prompt_toolkit.utils import is_dumb_terminal

from gm_assistant.terminal.display import PROMPT, STYLE, reply_width, show
from gm_assistant.text import clean

_TURNS_REDRAWN = 50
_ERASE_SCROLLBACK = "\x1b[3J"


def echo(line: str) -> None:
    print_formatted_text(FormattedText([*PROMPT, ("", line)]), style=STYLE)


class Transcript:
    """The latest turns, as they were shown."""

    def __init__(self) -> None:
        self._turns: deque[tuple[str, str]] = deque(maxlen=_TURNS_REDRAWN)

    def add(self, line: str, reply: str) -> None:
        self._turns.append((clean(line), reply))

    def wipe(self, withdrawn: Sequence[str], output: Output) -> None:
        """A terminal can only forget everything, so the earlier turns are drawn again. Later ones may be quotations."""
        earlier = list(takewhile(lambda turn: not any(line in turn[0] for line in withdrawn), self._turns))
        self._turns = deque(earlier if len(earlier) < len(self._turns) else [], _TURNS_REDRAWN)
        output.erase_screen()
        output.cursor_goto(0, 0)
        if not is_dumb_terminal():
            output.write_raw(_ERASE_SCROLLBACK)
        output.flush()
        for line, reply in self._turns:
            echo(line)
            show(reply, reply_width())


@contextmanager
def typing_unechoed() -> Iterator[None]:
    """Or the terminal itself would show a secret that is typed while a turn is still being played."""
    if sys.platform == "win32":  # it echoes only what a program reads
        yield
        return
    import termios

    before = termios.tcgetattr(sys.stdin)
    quiet = [*before]
    quiet[3] &= ~termios.ECHO
    termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        with suppress(termios.error):  # the terminal may have been closed
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)

"""Pasting at the prompt. The first turn goes in the line, and the rest wait unseen for Enter."""

from collections.abc import Callable

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from gm_assistant.pasting import pasted_table, turns_in
from gm_assistant.secrecy import secret_begins
from gm_assistant.text import MAX_LINE, clean, counted


class Pastes:
    def __init__(self, is_masked: Callable[[], bool]) -> None:
        self._is_masked = is_masked
        self._waiting: list[str] = []
        self._table = ("", "")  # what stands for it in the line, and its text

    def meant_by(self, line: str) -> str:
        return self._table[1] if line and line == self._table[0] else line

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def note(self) -> str:
        return f"  (and {counted(len(self._waiting), 'more line')})" if self._waiting else ""

    def key_bindings(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add(Keys.BracketedPaste)
        def _paste(event: KeyPressEvent) -> None:
            buffer = event.current_buffer
            all_secret = self._is_masked() or secret_begins(buffer.text) is not None
            if not (all_secret or buffer.text) and (rows := pasted_table(event.data)):
                self._table, self._waiting = (f"[a table of {counted(len(rows), 'line')}]", event.data), []
                buffer.insert_text(self._table[0])
                return
            turns = [clean(event.data)] if all_secret and not self._waiting else turns_in(event.data)
            if turns and not (self._waiting and buffer.text):
                buffer.insert_text(turns.pop(0)[: 2 * MAX_LINE])
                self._waiting = []
            self._waiting += turns

        return keys

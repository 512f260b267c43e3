"""Completion and keys at the prompt."""

from collections.abc import Callable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game


class GameCompleter(Completer):
    def __init__(self, game: Game) -> None:
        self._game = game

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        try:
            offered = self._game.completions(document.text_before_cursor)
        except GmAssistantError:
            return
        for word, replaced, note in offered:
            yield Completion(word, -replaced, display_meta=note)


def key_bindings(is_masked: Callable[[], bool]) -> KeyBindings:
    keys = KeyBindings()

    @keys.add("tab")
    def _complete(event: KeyPressEvent) -> None:
        if event.current_buffer.complete_state:
            event.current_buffer.complete_next()
        elif not is_masked():
            event.current_buffer.start_completion(select_first=True)

    return keys

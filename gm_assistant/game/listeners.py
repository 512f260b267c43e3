"""The parts that need spaCy, loaded once, by whichever thread wants them first."""

from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING

from gm_assistant.errors import GmAssistantError

if TYPE_CHECKING:
    from gm_assistant.game.family import Family
    from gm_assistant.narration.reader import Reader


class Listeners:
    def __init__(self, notify: Callable[[str], None], *, in_background: Callable[[str], None] | None = None) -> None:
        """Reading waits for the model, unless it loads `in_background`: that is told each step, then nothing."""
        self.notify = notify
        self._in_background = in_background
        self._loading, self._loading_model = RLock(), RLock()
        self._parts: tuple[Reader, Family] | None = None
        self._model_tried = False

    def _load(self) -> "tuple[Reader, Family]":
        with self._loading:
            if self._parts is None:
                from gm_assistant.game.family import Family
                from gm_assistant.narration.reader import Reader

                reader = Reader()
                self._parts = reader, Family(reader.nlp)
            return self._parts

    def load_model(self) -> None:
        with self._loading_model:
            if not self._model_tried:
                try:
                    self._load()[0].load_encoder(self._in_background or self.notify)
                except GmAssistantError as error:
                    self.notify(f"{error} Play goes on with the simpler reader.")
                self._model_tried = True
                if self._in_background:
                    self._in_background("")

    @property
    def reader(self) -> "Reader":
        if not self._in_background:
            self.load_model()
        return self._load()[0]

    @property
    def family(self) -> "Family":
        return self._load()[1]

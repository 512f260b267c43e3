"""The parts that need spaCy, loaded once, by whichever thread wants them first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from threading import Event, RLock, Thread
from typing import TYPE_CHECKING

from gm_assistant.errors import GmAssistantError

if TYPE_CHECKING:
    from gm_assistant.narration.family.sentences import Tokenizer
    from gm_assistant.narration.reader import Reader


@lru_cache(maxsize=1)
def _reader_for(models: Path) -> "Reader":
    """One for all the games of a process, since it holds nothing of theirs and takes a second to load."""
    from gm_assistant.narration.family.grammar import grammar
    from gm_assistant.narration.reader import Reader

    grammar()
    return Reader()


class Listeners:
    def __init__(
        self, notify: Callable[[str], None], *, in_background: Callable[[str, bool], None] | None = None
    ) -> None:
        """Reading waits for the model, so that a line is read alike whenever it is typed.

        With `in_background`, it does not wait for a download. That is told each step and whether play can go on
        meanwhile, and then an empty step.
        """
        self.notify = notify
        self._in_background = in_background
        self._loading, self._loading_model = RLock(), RLock()
        self._reader: Reader | None = None
        self._model_tried = False
        self._may_read = Event()

    def _load(self) -> "Reader":
        with self._loading:
            if self._reader is None:
                from gm_assistant.model_cache import cache_folder

                self._reader = _reader_for(cache_folder())
            return self._reader

    def load_model(self) -> None:
        with self._loading_model:
            if self._model_tried:
                return
            try:
                self._load().load_encoder(self._note_step, self._downloading)
            except GmAssistantError as error:
                self.notify(f"{error} Play goes on with the simpler reader.")
            except Exception as fault:  # such as a library that will not load on this machine
                self.notify(
                    f"The narration model could not be loaded ({fault!r}). Play goes on with the simpler reader."
                )
            self._model_tried = True
            self._may_read.set()
            if self._in_background:
                self._in_background("", True)

    def _note_step(self, step: str) -> None:
        if self._in_background:
            self._in_background(step, self._may_read.is_set())
        else:
            self.notify(step)

    @contextmanager
    def _downloading(self) -> Iterator[None]:
        self._may_read.set()
        yield
        self._may_read.clear()

    @property
    def reader(self) -> "Reader":
        if not self._in_background:
            self.load_model()
        elif not self._may_read.is_set():
            # The thread that warms up may itself be waiting for this turn to end.
            Thread(target=self.load_model, daemon=True).start()
            self._may_read.wait()
        return self._load()

    @property
    def tokenizer(self) -> "Tokenizer":
        return self._load().nlp.tokenizer

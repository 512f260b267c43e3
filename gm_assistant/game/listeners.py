"""The parts that need spaCy, loaded once, by whichever thread wants them first."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from threading import Event, Lock, RLock, Thread
from typing import TYPE_CHECKING

from gm_assistant.errors import GmAssistantError

if TYPE_CHECKING:
    from gm_assistant.narration.family.sentences import Tokenizer
    from gm_assistant.narration.notes.model import NotesModel
    from gm_assistant.narration.reader import Reader


@lru_cache(maxsize=1)
def _reader_for(models: Path) -> "Reader":
    """One for all the games of a process, since it holds nothing of theirs and takes a second to load."""
    from gm_assistant.narration.family.grammar import grammar
    from gm_assistant.narration.reader import Reader

    grammar()
    return Reader()


@lru_cache(maxsize=1)
def _notes_model(tokenizer: Path, parameters: Path) -> "NotesModel":
    from gm_assistant.narration.notes.fetching import NOTES_WEIGHTS
    from gm_assistant.narration.notes.model import NotesModel

    return NotesModel(tokenizer, parameters, NOTES_WEIGHTS)


class Listeners:
    def __init__(
        self,
        notify: Callable[[str], None],
        *,
        in_background: Callable[[str, bool], None] | None = None,
        brief: bool = False,
    ) -> None:
        """Reading waits for the model, so that a line is read alike whenever it is typed.

        With `in_background`, it does not wait for a download. That is told each step and whether play can go on
        meanwhile, and then an empty step. Otherwise the first line also waits for all that later lines would stall on,
        unless the session is to be `brief`.
        """
        self.notify = notify
        self._in_background = in_background
        self._loading, self._loading_model = RLock(), RLock()
        self._reader: Reader | None = None
        self._model_tried, self._warm = False, brief
        self._may_read = Event()
        self._fetching_notes = Lock()
        self._notes_files: tuple[Path, Path] | None = None
        self._notes_tried = False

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

    def warm_up(self) -> None:
        if not self._warm:
            from gm_assistant.narration.warming import warm_up

            self._warm = True
            warm_up(self._load())
            gc.collect()
            gc.freeze()  # what is loaded stays for good, and looking through it again would stall a later reply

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
            self.warm_up()
        elif not self._may_read.is_set():
            # The thread that warms up may itself be waiting for this turn to end.
            Thread(target=self.load_model, daemon=True).start()
            self._may_read.wait()
        return self._load()

    @property
    def tokenizer(self) -> "Tokenizer":
        return self._load().nlp.tokenizer

    def fetch_notes_model(self, wait: bool = True) -> None:
        """Downloads it, if need be, and says once if that fails."""
        from gm_assistant.narration.notes.fetching import base_files

        if not self._fetching_notes.acquire(blocking=wait):
            return
        try:
            if not self._notes_tried:
                self._notes_tried = True
                self._notes_files = base_files(self._note_step)
        except GmAssistantError as error:
            self.notify(f"{error} Families can be told only in plain sentences.")
        finally:
            self._fetching_notes.release()
            if self._in_background and self._model_tried:
                self._in_background("", True)

    @property
    def notes(self) -> "NotesModel | None":
        """None if it cannot be had, or is still being downloaded in the background."""
        if not self._notes_files:
            self.fetch_notes_model(wait=not self._in_background)
        try:
            return _notes_model(*self._notes_files) if self._notes_files else None
        except GmAssistantError as error:
            self._notes_files = None
            self.notify(f"{error} Delete that folder. Till then, families can be told only in plain sentences.")
            return None

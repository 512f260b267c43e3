"""Fetching a model once, and keeping it."""

import io
import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from gm_assistant.errors import GmAssistantError

Progress = Callable[[str], None]

_SECONDS_TO_ANSWER = 8


def cache_folder() -> Path:
    chosen = os.environ.get("GM_ASSISTANT_CACHE")
    return Path(chosen).expanduser() if chosen else user_cache_path("gm-assistant", appauthor=False)


def kept(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder in the cache, filled now if this is the first time. It appears whole or not at all."""
    folder = cache_folder() / name
    if not folder.is_dir():
        draft = folder.with_name(f"{name}.unfinished")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if not folder.is_dir():
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    return folder


def download(repository: str, revision: str, file: str, progress: Progress) -> Path:
    import huggingface_hub as hub

    known = hub.try_to_load_from_cache(repository, file, revision=revision)
    if isinstance(known, str):
        return Path(known)
    hub.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    try:
        # Without a network, the download itself would go on trying for minutes.
        hub.get_hf_file_metadata(hub.hf_hub_url(repository, file, revision=revision), timeout=_SECONDS_TO_ANSWER)
        return Path(hub.hf_hub_download(repository, file, revision=revision, tqdm_class=_bar(repository, progress)))
    except Exception as error:  # which errors these are depends on the hub's HTTP library
        cause = " ".join(str(error).split())[:70] or type(error).__name__
        raise GmAssistantError(f"{repository} could not be downloaded ({cause}). Try again when online.") from error


def _bar(repository: str, progress: Progress) -> Any:
    """A progress bar that tells of a large file by the quarter, instead of drawing itself."""
    from tqdm import tqdm

    told: set[int] = set()

    class Quarters(tqdm):  # type: ignore[type-arg]
        def __init__(self, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), disable=False)

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            megabytes = int(self.total or 0) // 10**6
            if self.total and megabytes > 10 and (quarter := int(4 * self.n / self.total)) not in told:
                told.add(quarter)
                progress(f"Downloading {repository}, once: {25 * quarter}% of {megabytes} MB")

    return Quarters

"""Fetching a model once, and keeping it."""

import io
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from gm_assistant.errors import GmAssistantError

Progress = Callable[[str], None]


def cache_folder() -> Path:
    chosen = os.environ.get("GM_ASSISTANT_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("gm-assistant", appauthor=False)


def kept(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder in the cache, filled now if this is the first time. It appears whole or not at all."""
    folder = cache_folder() / name
    if not folder.is_dir():
        draft = folder.with_name(f".{name}.unfinished")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{name}.lock")):
            if not folder.is_dir():
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    return folder


@dataclass(frozen=True)
class Published:
    """A model on the Hugging Face hub, at a pinned revision."""

    title: str  # what a player knows it as
    repository: str
    revision: str

    def file(self, name: str, progress: Progress) -> Path:
        """One of its files. No network call is made for a file that is already here."""
        import huggingface_hub as hub

        if isinstance(known := hub.try_to_load_from_cache(self.repository, name, revision=self.revision), str):
            return Path(known)
        hub.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        address, bar = hub.hf_hub_url(self.repository, name, revision=self.revision), _bar(self.title, progress)
        try:
            # Without a network, the download itself would go on trying for minutes.
            hub.get_hf_file_metadata(address, timeout=hub.constants.HF_HUB_ETAG_TIMEOUT)
            return Path(hub.hf_hub_download(self.repository, name, revision=self.revision, tqdm_class=bar))
        except Exception as error:  # which errors these are depends on the hub's HTTP library
            cause = str(error).strip().partition("\n")[0][:100] or type(error).__name__
            raise GmAssistantError(f"The {self.title} could not be downloaded from the model hub ({cause}).") from error


def _bar(title: str, progress: Progress) -> Any:
    """A progress bar that tells of each tenth of a large file, instead of drawing itself."""
    from tqdm import tqdm

    told: set[int] = set()

    class Tenths(tqdm):  # type: ignore[type-arg]
        def __init__(self, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), disable=False)

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.total and self.total > 10**7 and (tenths := int(10 * self.n / self.total)) not in told:
                told.add(tenths)
                progress(f"Downloading the {title}, once: {10 * tenths}% of {self.total / 10**6:.0f} MB")

    return Tenths

"""Fetching a model's published files once, in as many sittings as it takes.

The hub's client finds each file and carries the requests. Its own download is not used, because that starts from
nothing in each process, leaves the part behind when it is killed, and never checks a file that it has.
"""

import hashlib
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from gm_assistant.errors import GmAssistantError
from gm_assistant.model_cache import cache_folder

Progress = Callable[[str], None]

_DIGEST = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_PAUSES = (0.5, 1, 2)  # seconds between tries that bring nothing
_LARGE = 10**7


@dataclass(frozen=True)
class Published:
    """A model on the Hugging Face hub, at a pinned revision."""

    title: str  # what a player knows it as
    repository: str
    revision: str

    @property
    def folder(self) -> Path:
        return cache_folder() / "downloads" / f"{self.repository.replace('/', '--')}-{self.revision[:8]}"

    def file(self, name: str, progress: Progress) -> Path:
        """One of its files, in `folder`. No network call is made for a sound file that is already here."""
        return self.on_disk(name) or self._download(name, progress)

    def on_disk(self, name: str) -> Path | None:
        path = self.folder / name
        return path if _is_sound(path) or self._borrow(name) else None

    def _borrow(self, name: str, digest: str = "") -> bool:
        """Takes a sound copy from the hub's own cache, where a file is usually a link to its digest."""
        import huggingface_hub as hub

        with suppress(OSError):
            if isinstance(found := hub.try_to_load_from_cache(self.repository, name, revision=self.revision), str):
                theirs, ours = Path(found).resolve(), self.folder / name
                if _matches(theirs, digest := digest or theirs.name):
                    _adopt(theirs, ours, digest)
                    return True
        return False

    def _download(self, name: str, progress: Progress) -> Path:
        import huggingface_hub as hub

        hub.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        path, address = self.folder / name, hub.hf_hub_url(self.repository, name, revision=self.revision)
        try:
            published = hub.get_hf_file_metadata(address, timeout=hub.constants.HF_HUB_ETAG_TIMEOUT)
            digest = published.etag if published.etag and _DIGEST.fullmatch(published.etag) else ""
            with _lock_of(path):
                if not (self.on_disk(name) or self._borrow(name, digest)):
                    _fetch(address, path, published.size, digest, self._teller(published.size or 0, progress))
        except Exception as error:  # which errors these are depends on the hub's HTTP library
            cause = str(error).strip().partition("\n")[0][:100] or type(error).__name__
            raise GmAssistantError(f"The {self.title} could not be downloaded from the model hub ({cause}).") from error
        return path

    def _teller(self, size: int, progress: Progress) -> Callable[[int], None]:
        """Tells of each tenth of a large file."""
        told: set[int] = set()

        def tell(have: int) -> None:
            if size > _LARGE and (tenths := 10 * have // size) not in told:
                told.add(tenths)
                progress(f"Downloading the {self.title}, once: {10 * tenths}% of {size / 10**6:.0f} MB")

        return tell


def _is_sound(path: Path) -> bool:
    try:
        return _matches(path, _beside(path, "digest").read_text("ascii"))
    except (OSError, ValueError):
        return False


def _adopt(copy: Path, path: Path, digest: str) -> None:
    with _lock_of(path):
        if _is_sound(path):  # another launch was first, and may be reading it
            return
        _beside(path, "part").unlink(missing_ok=True)
        path.unlink(missing_ok=True)
        try:
            path.hardlink_to(copy)
        except OSError:
            shutil.copyfile(copy, path)
        _beside(path, "digest").write_text(digest, "ascii")


def _fetch(address: str, path: Path, size: int | None, digest: str, tell: Callable[[int], None]) -> None:
    part = _beside(path, "part")
    resumed = part.exists()
    _complete(address, part, size, tell)
    if digest and not _matches(part, digest):
        part.unlink()
        if not resumed:
            raise GmAssistantError("it arrived damaged")
        return _fetch(address, path, size, digest, tell)
    _beside(path, "digest").write_text(digest or _digest_of(part, by_git=False), "ascii")
    part.replace(path)
    return None


def _complete(address: str, part: Path, size: int | None, tell: Callable[[int], None]) -> None:
    """Adds to the part until it is whole. A dropped connection is taken up again for as long as that brings more."""
    part.touch()
    furthest, pauses = part.stat().st_size, iter(_PAUSES)
    while size is None or furthest < size:
        try:
            for have in _append(address, part):
                tell(have)
            if size is None or part.stat().st_size >= size:
                return
            raise GmAssistantError("it was cut short")
        except Exception:
            if part.stat().st_size > furthest:
                furthest, pauses = part.stat().st_size, iter(_PAUSES)
            elif pause := next(pauses, None):
                time.sleep(pause)
            else:
                raise


def _append(address: str, part: Path) -> Iterator[int]:
    """One request. Yields how many bytes the part holds."""
    import huggingface_hub as hub
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    have = part.stat().st_size
    headers = {**build_hf_headers(), "Accept-Encoding": "identity", **({"Range": f"bytes={have}-"} if have else {})}
    timeout = hub.constants.HF_HUB_DOWNLOAD_TIMEOUT
    with hub.get_session().stream("GET", address, headers=headers, timeout=timeout, follow_redirects=True) as response:
        response.raise_for_status()
        with part.open("ab" if response.status_code == 206 else "wb") as stream:  # a mirror may ignore the range
            for block in response.iter_bytes():
                stream.write(block)
                yield stream.tell()


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}.{suffix}")


def _lock_of(path: Path) -> FileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(_beside(path, "lock"), is_singleton=True)


def _matches(path: Path, digest: str) -> bool:
    return bool(_DIGEST.fullmatch(digest)) and _digest_of(path, by_git=len(digest) == 40) == digest


def _digest_of(path: Path, *, by_git: bool) -> str:
    """As the hub gives it: SHA-256 for a large file, and git's hash for a small one."""
    start = hashlib.sha1(b"blob %d\0" % path.stat().st_size, usedforsecurity=False) if by_git else hashlib.sha256()
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, lambda: start).hexdigest()

"""Fetching the pretrained encoder and caching it as ONNX, once.

That needs about a gigabyte of memory for a few seconds, so a process of its own does it: this module, run as a script.
"""

import hashlib
import io
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.base_model import PARAMETERS, REPOSITORY, REVISION, TOKENIZER

Progress = Callable[[str], None]

GRAPH = "encoder.onnx"
_GRAPH_VERSION = 1
_HUB_TIMEOUT = 8
_FAILED = "failed: "


def cache_folder(adapter: Path) -> Path:
    root = os.environ.get("GM_ASSISTANT_CACHE") or user_cache_path("gm-assistant", appauthor=False)
    digest = hashlib.sha256(f"{REVISION} {_GRAPH_VERSION}".encode() + adapter.read_bytes()).hexdigest()
    return Path(root).expanduser().absolute() / f"encoder-{digest[:16]}"


def prepare(adapter: Path, progress: Progress) -> Path:
    """The folder that holds the graph and its tokenizer, made now if this is the first time."""
    folder = cache_folder(adapter)
    if folder.is_dir():
        return folder
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, str(adapter), str(folder)]
    failure = "The narration model could not be prepared: its process was stopped, perhaps for lack of memory."
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
    ) as process:
        for line in process.stdout or ():
            if line.startswith(_FAILED):
                failure = line.removeprefix(_FAILED).strip()
            else:
                progress(line.strip())
    if process.returncode:
        raise GmAssistantError(failure)
    return folder


def base_file(name: str, progress: Progress = print) -> Path:
    """A file of the pretrained encoder: from the folder that the user names, or else from the model hub."""
    if folder := os.environ.get("GM_ASSISTANT_ENCODER"):
        path = Path(folder).expanduser() / name
        if not path.is_file():
            raise GmAssistantError(f"GM_ASSISTANT_ENCODER names {folder}, which has no {name}.")
        return path
    import huggingface_hub as hub

    if isinstance(cached := hub.try_to_load_from_cache(REPOSITORY, name, revision=REVISION), str):
        return Path(cached)
    try:
        # A download retries for minutes. Asking once, briefly, finds out at once that there is no network.
        hub.get_hf_file_metadata(hub.hf_hub_url(REPOSITORY, name, revision=REVISION), timeout=_HUB_TIMEOUT)
        return Path(hub.hf_hub_download(REPOSITORY, name, revision=REVISION, tqdm_class=_reporter(progress)))
    except Exception as error:  # the hub's client raises the errors of whichever HTTP library it is built on
        cause = str(error).strip().partition("\n")[0][:100] or type(error).__name__
        raise GmAssistantError(f"The narration model could not be downloaded from the model hub ({cause}).") from error


def _reporter(progress: Progress) -> Any:
    """A progress bar that draws nothing, and reports each tenth of a large download."""
    from tqdm import tqdm

    class Reporter(tqdm):  # type: ignore[type-arg]
        told = -1

        def __init__(self, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), disable=False)

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.total and self.total > 10**7 and (tenths := int(10 * self.n / self.total)) > self.told:
                self.told = tenths
                progress(f"Downloading the narration model, once: {10 * tenths}% of {self.total / 10**6:.0f} MB")

    return Reporter


def _build(adapter: Path, folder: Path, progress: Progress) -> None:
    from safetensors.numpy import load_file

    from gm_assistant.narration.graph import write_graph

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name("encoder.lock")):
        if folder.is_dir():
            return
        tokenizer, parameters = base_file(TOKENIZER, progress), base_file(PARAMETERS, progress)
        progress("Preparing the narration model")
        unfinished = folder.with_name("encoder.unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir()
        shutil.copyfile(tokenizer, unfinished / TOKENIZER)
        write_graph(load_file(parameters), load_file(adapter), unfinished / GRAPH)
        unfinished.rename(folder)


def _main() -> None:
    try:
        _build(Path(sys.argv[1]), Path(sys.argv[2]), lambda step: print(step, flush=True))
        return
    except GmAssistantError as error:
        failure = str(error)
    except KeyError:
        failure = f"The narration model's {PARAMETERS} is not that of {REPOSITORY}."
    except Exception as error:  # whatever it is, the player gets one line and plays on
        failure = f"The narration model could not be prepared: {error}"
    print(_FAILED + " ".join(failure.split()), flush=True)
    sys.exit(1)


if __name__ == "__main__":
    _main()

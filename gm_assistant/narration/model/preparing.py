"""Fetching the pretrained encoder and caching it as ONNX, once.

That needs about a gigabyte of memory for a few seconds, so a process of its own does it: this module, run as a script.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from threading import Thread

from gm_assistant.downloads import Progress, Published
from gm_assistant.errors import GmAssistantError
from gm_assistant.model_cache import clear_unused, intact, kept
from gm_assistant.narration.model.base_model import PARAMETERS, REPOSITORY, REVISION, TOKENIZER, WEIGHTS_CHECKSUM

GRAPH = "encoder.onnx"
_GRAPH_VERSION = 5
_BASE = Published("narration model", REPOSITORY, REVISION)

Downloading = Callable[[], AbstractContextManager[object]]
"""Entered for as long as the network is needed."""


def prepare(adapter: Path, progress: Progress, downloading: Downloading = nullcontext) -> Path:
    """The folder that holds the graph and its tokenizer, made now if it is missing or damaged."""
    digest = hashlib.sha256(f"{REVISION} {_GRAPH_VERSION}".encode() + adapter.read_bytes()).hexdigest()
    name = f"encoder-{digest[:16]}"
    if not (folder := intact(name)):
        tokenizer, parameters = (base_file(file, progress, downloading) for file in (TOKENIZER, PARAMETERS))
        progress("Preparing the narration model")
        folder = kept(name, lambda draft: _build_apart(adapter, tokenizer, parameters, draft))
    clear_unused(f"encoder-{'[0-9a-f]' * 16}", folder)
    return folder


def base_file(name: str, progress: Progress = print, downloading: Downloading = nullcontext) -> Path:
    return pretrained_file(_BASE, "GM_ASSISTANT_ENCODER", name, progress, downloading)


def pretrained_file(model: Published, variable: str, name: str, progress: Progress, downloading: Downloading) -> Path:
    """From the folder that the environment's `variable` names, or else from the model hub."""
    if folder := os.environ.get(variable):
        path = Path(folder).expanduser() / name
        if not path.is_file():
            raise GmAssistantError(f"{variable} names {folder}, which has no {name}.")
        return path
    if here := model.on_disk(name):
        return here
    with downloading():
        return model.file(name, progress)


def _build_apart(*paths: Path) -> None:
    """Returns only once the process has ended, and so has let go of every file."""
    with subprocess.Popen(
        [sys.executable, "-P", "-X", "utf8", "-m", __name__, *paths],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        # Ctrl-C cancels a line, not the model.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as process:
        failure = "".join(process.stdout or ()).strip()
        process.wait()  # before its input is closed, which would tell it that we have gone
    if process.returncode:
        stopped = "The narration model could not be prepared: its process was stopped, perhaps for lack of memory."
        raise GmAssistantError(failure or stopped)


def _stop_with_parent(folder: Path) -> None:
    """However the parent ends, its pipe closes."""
    os.read(sys.stdin.fileno(), 1)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


def _build(adapter: Path, tokenizer: Path, parameters: Path, folder: Path) -> None:
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    from gm_assistant.narration.model.graph import write_graph

    # After the imports: on Windows, loading a library can hang while a thread reads the standard input.
    Thread(target=_stop_with_parent, args=(folder,), daemon=True).start()
    try:
        Tokenizer.from_file(str(tokenizer))
    except Exception as error:  # it has no error class of its own
        raise GmAssistantError(f"{tokenizer} is damaged.") from error
    base, checksum = load_file(parameters), 0
    for name in sorted(base):
        if name.startswith(("embeddings.", "encoder.")) and name.endswith((".weight", ".bias")):
            checksum = zlib.crc32(base[name].data, checksum)
    if checksum != WEIGHTS_CHECKSUM:
        raise GmAssistantError(f"{parameters} is damaged, or is not that of {REPOSITORY}.")
    shutil.copyfile(tokenizer, folder / TOKENIZER)
    write_graph(base, load_file(adapter), folder / GRAPH)


def _main() -> None:
    try:
        _build(*map(Path, sys.argv[1:]))
        return
    except GmAssistantError as error:
        failure = str(error)
    except Exception as error:  # whatever it is, the player gets one line and plays on
        failure = f"The narration model could not be prepared: {error}"
    print(" ".join(failure.split()), flush=True)
    sys.exit(1)


if __name__ == "__main__":
    _main()

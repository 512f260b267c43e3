"""Fetching the pretrained encoder and caching it as ONNX, once.

That needs about a gigabyte of memory for a few seconds, so a process of its own does it: this module, run as a script.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from gm_assistant.downloads import Progress, Published, cache_folder, kept
from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.model.base_model import PARAMETERS, REPOSITORY, REVISION, TOKENIZER

GRAPH = "encoder.onnx"
_GRAPH_VERSION = 2
_FAILED = "failed: "


def prepare(adapter: Path, progress: Progress) -> Path:
    """The folder that holds the graph and its tokenizer, made now if this is the first time."""
    digest = hashlib.sha256(f"{REVISION} {_GRAPH_VERSION}".encode() + adapter.read_bytes()).hexdigest()
    folder = cache_folder() / f"encoder-{digest[:16]}"
    if folder.is_dir():
        return folder
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, str(adapter), folder.name]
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
    return Published("narration model", REPOSITORY, REVISION).file(name, progress)


def _build(adapter: Path, name: str, progress: Progress) -> None:
    from safetensors.numpy import load_file

    from gm_assistant.narration.grammar import intents
    from gm_assistant.narration.model.encoder import Encoder
    from gm_assistant.narration.model.graph import write_graph

    def fill(folder: Path) -> None:
        tokenizer, parameters = base_file(TOKENIZER, progress), base_file(PARAMETERS, progress)
        progress("Preparing the narration model")
        shutil.copyfile(tokenizer, folder / TOKENIZER)
        write_graph(load_file(parameters), load_file(adapter), folder / GRAPH)
        by_option = (sentences for options in intents("meanings").values() for sentences in options.values())
        Encoder(folder).keep_meanings(sentence for sentences in by_option for sentence in sentences)

    kept(name, fill)


def _main() -> None:
    try:
        _build(Path(sys.argv[1]), sys.argv[2], lambda step: print(step, flush=True))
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

"""Where the model of notes comes from: a small pretrained encoder, and our own changes to it."""

import os
from contextlib import nullcontext
from pathlib import Path

from gm_assistant.downloads import Progress, Published
from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.model.base_model import PARAMETERS, TOKENIZER
from gm_assistant.narration.model.preparing import Downloading
from gm_assistant.narration.notes.shape import REPOSITORY, REVISION
from gm_assistant.narration.weights import WEIGHTS

NOTES_WEIGHTS = WEIGHTS / "notes.safetensors"
_BASE = Published("model of family notes", REPOSITORY, REVISION)
_FOLDER = "GM_ASSISTANT_NOTES_ENCODER"


def base_files(progress: Progress, downloading: Downloading = nullcontext) -> tuple[Path, Path]:
    """The tokenizer and the parameters: from the folder that the user names, or else from the model hub."""
    tokenizer, parameters = (_file(name, progress, downloading) for name in (TOKENIZER, PARAMETERS))
    return tokenizer, parameters


def _file(name: str, progress: Progress, downloading: Downloading) -> Path:
    if folder := os.environ.get(_FOLDER):
        if not (path := Path(folder).expanduser() / name).is_file():
            raise GmAssistantError(f"{_FOLDER} names {folder}, which has no {name}.")
        return path
    if here := _BASE.on_disk(name):
        return here
    with downloading():
        return _BASE.file(name, progress)

"""Where the model of notes comes from: a small pretrained encoder, and our own changes to it."""

from contextlib import nullcontext
from pathlib import Path

from gm_assistant.downloads import Progress, Published
from gm_assistant.narration.model.base_model import PARAMETERS, TOKENIZER
from gm_assistant.narration.model.preparing import Downloading, pretrained_file
from gm_assistant.narration.notes.shape import REPOSITORY, REVISION
from gm_assistant.narration.weights import WEIGHTS

NOTES_WEIGHTS = WEIGHTS / "notes.safetensors"
_BASE = Published("model of family notes", REPOSITORY, REVISION)
_FOLDER = "GM_ASSISTANT_NOTES_ENCODER"


def base_files(progress: Progress, downloading: Downloading = nullcontext) -> tuple[Path, Path]:
    """The tokenizer and the parameters: from the folder that the user names, or else from the model hub."""
    files = (pretrained_file(_BASE, _FOLDER, name, progress, downloading) for name in (TOKENIZER, PARAMETERS))
    return next(files), next(files)

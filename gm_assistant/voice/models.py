"""Which speech model to use, and where it is."""

import hashlib
from pathlib import Path

from gm_assistant.downloads import Progress, Published
from gm_assistant.errors import GmAssistantError
from gm_assistant.model_cache import kept
from gm_assistant.paths import typed_path
from gm_assistant.text import listing

DEFAULT_MODEL = "base"
REVISIONS = {
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "tiny.en": "87c7102498dcde7456f24cfd30239ca606ed9063",
    "base.en": "911407f4214e0e1d82085af863093ec0b66f9cd6",
    "small.en": "e8727524f962ee844a7319d92be39ac1bd25655a",
}
_PUBLISHED_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_CONVERTED_FILES = ("model.bin", "tokenizer.json")


def model_folder(choice: str | None, progress: Progress) -> Path:
    """The converted model for a size, or for a folder that holds Whisper as published or for faster-whisper."""
    size = (choice or DEFAULT_MODEL).strip().lower()
    if revision := REVISIONS.get(size):

        def fetch(target: Path) -> None:
            model = Published(f"speech model {size}", f"openai/whisper-{size}", revision)
            files = [model.file(file, progress) for file in _PUBLISHED_FILES]
            _convert(files[0].parent, target)

        return kept(f"whisper-{size}-{revision[:8]}", fetch)
    folder = typed_path(choice or "")
    if not folder.is_dir():
        raise GmAssistantError(f"There is no speech model '{choice}'. Give a folder, or {listing(REVISIONS, 'or')}.")
    if all((folder / file).is_file() for file in _CONVERTED_FILES):
        return folder
    if missing := [file for file in _PUBLISHED_FILES if not (folder / file).is_file()]:
        raise GmAssistantError(f"{folder} is not a Whisper model: it has no {listing(missing, 'or')}.")
    with (folder / "model.safetensors").open("rb") as weights:
        digest = hashlib.file_digest(weights, "sha256").hexdigest()
    return kept(f"whisper-{digest[:16]}", lambda target: _convert(folder, target))


def _convert(source: Path, target: Path) -> None:
    from gm_assistant.voice.conversion import convert

    try:
        convert(source, target)
    except Exception as error:  # safetensors and tokenizers raise nothing narrower
        raise GmAssistantError(f"The speech model in {source} cannot be converted: {error!r}") from error

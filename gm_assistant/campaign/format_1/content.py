"""The content that format 1 was played with."""

from pathlib import Path
from zipfile import ZipFile

from gm_assistant.content.library import Library, library


def released_content() -> dict[str, str]:
    """The built-in files."""
    with ZipFile(Path(__file__).with_name("content.zip")) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def content_played_with() -> Library:
    """Of the user's own files, today's are all that can be known."""
    return Library(released_content() | library().added_files)

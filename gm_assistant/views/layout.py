"""Fitting words to a terminal."""

import textwrap
from collections.abc import Iterable

from gm_assistant.text import capitalised

WIDTH = 80
_GLUE = "\ue000"


def unbroken(words: str) -> str:
    """Words that stay on one line where they fit."""
    return words.replace(" ", _GLUE)


def wrap(text: str, width: int = WIDTH) -> str:
    lines = []
    for line in text.splitlines():
        words = (word if len(word) <= width else word.replace(_GLUE, " ") for word in line.split(" "))
        indent = " " * min(len(line) - len(line.lstrip()), width // 4)
        fits = len(line) <= width
        lines += (
            [line] if fits else textwrap.wrap(" ".join(words), width, subsequent_indent=indent, break_on_hyphens=False)
        )
    return "\n".join(lines).replace(_GLUE, " ")


def paragraphs(phrases: Iterable[str]) -> str:
    """Phrases run on; one that begins with a line break starts a new line."""
    lines = " ".join(phrase for phrase in phrases if phrase).splitlines()
    return "\n".join(line.strip() for line in lines if line.strip())


def sentence(words: str) -> str:
    return capitalised(words) + ("" if words.endswith((".", "!", "?", '"')) else ".")


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def unwrapped(text: str) -> str:
    """Plain text with its lines left whole, for saving."""
    return "\n".join(text.splitlines()).replace(_GLUE, " ")

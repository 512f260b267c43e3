"""Knowing a secret by its first words, so that it can be hidden while it is still being typed."""

import re

_LABEL = re.compile(r"\s*(?:gm\s+)?secret\s*:", re.IGNORECASE)
_SECRET_PREP = re.compile(r"\s*/\s*(?:prep|note)\s+secret\b", re.IGNORECASE)
_COMMAND = re.compile(r"\s*(?:/\s*|slash\s+)([^\W\d_]+)", re.IGNORECASE)


def is_labelled_secret(line: str) -> bool:
    return bool(_LABEL.match(line))


def is_secret_command(name: str) -> bool:
    """A slip in the name counts too, as does a missing space after it."""
    from rapidfuzz.distance import OSA

    name = name.casefold()
    return name.startswith("secr") or (OSA.distance(name, "secret") <= 2 and name != "seer")


def secret_begins(line: str) -> int | None:
    """Where the hidden part of the line starts, if it has one."""
    if label := _LABEL.match(line) or _SECRET_PREP.match(line):
        return label.end()
    if (command := _COMMAND.match(line)) and is_secret_command(command[1]):
        return min(command.end(), command.start(1) + len("secret"))
    return None

"""Files that are brought in: what kind each is, and its bytes or its text."""

import re
from pathlib import Path
from typing import Literal

from gm_assistant.errors import GmAssistantError
from gm_assistant.text import MAX_NAME, clean

MAX_MEGABYTES = 50

Kind = Literal["gedcom", "sheet", "text"]
_KINDS: dict[str, Kind] = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"), "sheet"),
    **dict.fromkeys((".txt", ".text", ".md", ".markdown"), "text"),
}
_GEDCOM_OPENING = re.compile(rb"[^\w]*0\s+(?:HEAD\b|@\S+@)", re.IGNORECASE)


def kind_of(path: Path) -> Kind:
    """By its name, unless it opens as GEDCOM does."""
    opening = read_bytes(path, 200).replace(b"\0", b"")
    return "gedcom" if _GEDCOM_OPENING.match(opening) else _KINDS.get(path.suffix.lower(), "gedcom")


def read_bytes(path: Path, only: int | None = None) -> bytes:
    if not path.is_file():
        raise GmAssistantError(f"There is no file at {path}.")
    with path.open("rb") as file:
        return within_limit(path, file.read(only or MAX_MEGABYTES * 2**20 + 1))


def within_limit(path: Path, data: bytes) -> bytes:
    if len(data) > MAX_MEGABYTES * 2**20:
        raise GmAssistantError(f"{path} is larger than the {MAX_MEGABYTES} MB that can be imported.")
    return data


def read_text(path: Path, encoding: str | None = None) -> str:
    """In the encoding named, or else in the one that fits its bytes best."""
    from charset_normalizer import from_bytes

    data = read_bytes(path)
    if encoding:
        try:
            return data.decode(encoding, "replace").removeprefix("\ufeff")
        except (LookupError, ValueError) as error:
            raise GmAssistantError(f"I know no encoding called {clean(encoding)[:MAX_NAME]}.") from error
    # A few accented names are too little to tell a hundred encodings apart, so the usual ones are tried first.
    for among in (["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be"], ["cp1252", "mac_roman", "cp1251"], None):
        best = from_bytes(data, cp_isolation=among, preemptive_behaviour=False).best()
        if best is not None and "\0" not in str(best):
            return str(best).removeprefix("\ufeff")
    raise GmAssistantError(f"{path} is not text. If it is, name its encoding, as in: --encoding windows-1252")

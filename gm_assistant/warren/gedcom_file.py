"""From a file to GEDCOM records: unzipping, decoding, and the lines that the parser would lose."""

import io
import json
import re
import zipfile
import zlib
from collections import Counter
from pathlib import Path

from fastgedcom.parser import LevelInconsistencyWarning, LevelParsingWarning, LineParsingWarning, parse

from gm_assistant.errors import GmAssistantError
from gm_assistant.text import MAX_NAME, clean
from gm_assistant.warren import files
from gm_assistant.warren.gedcom_pedigree import Gedcom

MAX_PEOPLE = 50_000

# What genealogy programs call the encodings that Python knows by other names.
_CODECS = {
    **dict.fromkeys(("ansi", "windows", "ibm windows", "ibm_windows"), "cp1252"),
    **dict.fromkeys(("ibmpc", "ibm pc", "ibm-pc", "ibm", "oem"), "cp437"),
    **dict.fromkeys(("msdos", "ms-dos", "ibm dos"), "cp850"),
    **dict.fromkeys(("", "unicode", "ascii"), "utf-8"),
    "ansel": "gedcom",
}
_CHAR = re.compile(rb"\b1\s+CHAR\s+([ -~]*)", re.IGNORECASE)
_LOOKS_LIKE_GEDCOM = re.compile(r"\b0\s+(?:HEAD|@\S+@)", re.IGNORECASE)
# Even with its level mistyped, or else its lines would pass to the record before.
_RECORD = re.compile(r"[^@\s]{0,2}\s*(@[^@\s]+@)\s*(INDI|FAM)", re.IGNORECASE)
_LOST_LINES = (LineParsingWarning, LevelParsingWarning, LevelInconsistencyWarning)


def _unzipped(path: Path, most: int) -> tuple[bytes, int]:
    """The one GEDCOM file in a zip, and how many other files are there."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith("__MACOSX/")]
            found = ["gedcom.ged"] if "gedcom.ged" in names else [n for n in names if n.lower().endswith(".ged")]
            if len(found) != 1:
                advice = "Unzip it, and import one." if found else "Export a GEDCOM file."
                raise GmAssistantError(f"{path} is a zip file with {len(found) or 'no'} .ged files. {advice}")
            with archive.open(found[0]) as member:
                return member.read(most), len(names) - 1
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise GmAssistantError(f"{path} is a zip file that is damaged or locked. Unzip it, and try again.") from error


def _contents(path: Path) -> tuple[bytes, int]:
    data = files.read_bytes(path)
    data, attachments = (
        _unzipped(path, files.MAX_MEGABYTES * 2**20 + 1) if data.startswith(b"PK\x03\x04") else (data, 0)
    )
    return files.within_limit(path, data), attachments


def _encoding_of(data: bytes) -> str:
    """An editor that saves a file as Unicode leaves its CHAR line as it was, so the bytes outrank that line."""
    encoding = json.detect_encoding(data)
    if encoding != "utf-8" or data.decode(errors="ignore").encode() == data:
        return encoding
    declared = _CHAR.search(data)
    return declared[1].decode().strip().lower() if declared else encoding


def _decoded(path: Path, data: bytes, chosen: str | None) -> str:
    encoding = (chosen or _encoding_of(data)).lower()
    advice = "Name the right one, as in: --encoding windows-1252"
    try:
        return data.decode(_CODECS.get(encoding, encoding), "replace" if chosen else "strict")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode("latin-1").replace("\0", "")
        if not _LOOKS_LIKE_GEDCOM.search(before):
            raise GmAssistantError(f"{path} is not a GEDCOM file.") from error
        line = len(re.split(r"\r\n?|\n", before))
        raise GmAssistantError(f"Line {line:,} of {path} does not fit its encoding, {encoding}. {advice}") from error
    except (LookupError, ValueError) as error:
        raise GmAssistantError(f"{path} is in an unknown encoding, {clean(encoding)[:MAX_NAME]}. {advice}") from error


def _parts(number: int, line: str) -> list[str]:
    """Level, tag and value. The parser keeps one record for each id, so a record without one is given its own."""
    if record := _RECORD.fullmatch(line.strip()):
        return ["0", record[1], record[2].upper()]
    parts = line.lstrip("\ufeff").split(None, 2)
    if parts[1:2] == ["CONC"]:
        parts[2:] = [line.partition("CONC")[2][1:]]  # it may begin with a space
    elif len(parts) > 1 and parts[0] == "0" and not parts[1].startswith("@"):
        if parts[1].upper() in ("HEAD", "TRLR"):
            return ["0", parts[1].upper()]
        if "".join(parts[2:]).strip().upper() not in ("INDI", "FAM"):
            return ["0", f"@#{number}@", " ".join(parts[1:])]
    return parts


def _check_ids(path: Path, lines: list[list[str]]) -> None:
    records = [
        (line[1], line[2].upper().split()[0]) for line in lines if len(line) == 3 and line[0] == "0" and line[2].strip()
    ]
    if sum(kind == "INDI" for _, kind in records) > MAX_PEOPLE:
        raise GmAssistantError(f"{path} holds more than the {MAX_PEOPLE:,} individuals that can be imported.")
    uses = Counter(xref for xref, _ in records)
    for xref, kind in records:
        if uses[xref] > 1 and kind in ("INDI", "FAM", "NOTE", "SNOTE"):
            repeated = clean(xref)[:MAX_NAME]
            raise GmAssistantError(f"{path} has two records with the id {repeated}. Give one of them another id.")


def read_pedigree(path: Path, encoding: str | None = None) -> Gedcom:
    data, attachments = _contents(path)
    text = _decoded(path, data, encoding).rstrip("\x1a\0")
    lines = [_parts(number, line.rstrip("\n")) for number, line in enumerate(io.StringIO(text, newline=None))]
    _check_ids(path, lines)
    # Without its newline, a line of one character would end the parsing.
    document, warnings = parse(" ".join(parts) + "\n" for parts in lines)
    pedigree = Gedcom(document)
    if not pedigree.people:
        raise GmAssistantError(f"{path} {'holds no individuals' if 'HEAD' in document else 'is not a GEDCOM file'}.")
    if garbled := [warning.line_number for warning in warnings if isinstance(warning, _LOST_LINES)]:
        pedigree.faults[f"lines that are not GEDCOM, first at line {garbled[0]}"] = len(garbled)
    pedigree.faults["characters that do not fit the file's encoding, shown as \ufffd"] += text.count("\ufffd")
    pedigree.faults["other files in the zip"] += attachments
    return pedigree

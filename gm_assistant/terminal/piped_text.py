"""The lines of standard input, in whichever encoding an editor or a shell saved them."""

import io
import json
import sys
from collections.abc import Iterator


def _encoding(head: bytes) -> str:
    """UTF-16 shows itself by its mark, or else by two zero bytes in its first four. One may be a stray."""
    encoding = json.detect_encoding(head)
    stray = encoding.endswith(("-le", "-be")) and head[:4].count(0) < 2
    return "utf-8-sig" if stray or encoding == "utf-8" else encoding


def piped_lines() -> Iterator[str]:
    stream = sys.stdin
    if not (isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader)) or stream.isatty():
        yield from stream
        return
    encoding = _encoding(stream.buffer.peek(4))
    if encoding != "utf-8-sig":
        stream.reconfigure(encoding=encoding, errors="replace", newline=None)
        yield from stream
        return
    stream.reconfigure(encoding=encoding, errors="surrogateescape", newline=None)
    told = False
    for number, line in enumerate(stream, 1):
        raw = line.encode("utf-8", "surrogateescape")
        try:
            yield raw.decode("utf-8", "surrogatepass")
        except UnicodeDecodeError:
            if not told:
                print(f"Line {number} is not UTF-8. Such lines are read as Windows-1252.", file=sys.stderr)
            told = True
            yield raw.decode("cp1252", "replace")

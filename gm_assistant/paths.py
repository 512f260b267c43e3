"""Paths as people give them: typed, pasted, or dragged into a terminal."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit


def path_or_uri(text: str) -> Path:
    """For words that a shell has already unquoted."""
    if not text.lower().startswith("file://"):
        return Path(os.path.expanduser(text))  # noqa: PTH111 - it leaves an unknown ~name alone
    from urllib.request import url2pathname

    try:
        uri = urlsplit(text, allow_fragments=False)
    except ValueError:
        return Path(text)
    # Elsewhere than on Windows, a file manager names only the machine that it runs on.
    host = f"//{uri.netloc}" if os.name == "nt" and uri.netloc not in ("", "localhost") else ""
    return Path(url2pathname(host + uri.path).replace("\0", ""))


def typed_path(words: str) -> Path:
    words = words.strip()
    if os.name != "nt":
        if not words.startswith(("'", '"')):
            words = re.sub(r"\\(\W)", r"\1", words)
        else:
            with suppress(ValueError):
                return path_or_uri(" ".join(shlex.split(words)))
    return path_or_uri(words.strip(" \"'“”‘’"))

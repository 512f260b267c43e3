"""Cleaning, comparing and listing people's words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

MAX_LINE = 10_000
MAX_NAME = 60

_ESCAPE_SEQUENCE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u00ad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_UNENCODABLE = re.compile(r"[\ud800-\udfff\ufffe\uffff]")
_STRAIGHT = str.maketrans("‘’‚ʼ´`“”„−–‑", "''''''\"\"\"---")


def clean(text: str) -> str:
    """One line that is safe to show and to store: no escapes, control characters or lone surrogates."""
    visible = _INVISIBLE.sub("", _ESCAPE_SEQUENCE.sub("", _UNENCODABLE.sub("\ufffd", text)))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def straighten(text: str) -> str:
    """The same text, of the same length, with plain quotes and hyphens."""
    return text if text.isascii() and "`" not in text else text.translate(_STRAIGHT)


@lru_cache(maxsize=2_048)
def fold(text: str) -> str:
    """A key that ignores case, accents, spacing and punctuation: "Old  Móss!" is "old moss"."""
    letters = straighten(text).casefold().replace("'", "")
    if not letters.isascii():
        letters = "".join(c for c in unicodedata.normalize("NFKD", letters) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", letters))


def listing(items: Iterable[str], last: str = "and") -> str:
    """Words joined as in a sentence: "Burr, Fern and Sedge"."""
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 litter", "1,200 rabbits"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"

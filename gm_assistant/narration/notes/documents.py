"""A text or Markdown file of notes, as paragraphs of plain prose."""

import re
from collections.abc import Iterator

from gm_assistant.text import clean, straighten

MOST_WORDS = 200_000

_UNREAD = re.compile(r"^```.*?^```|<!--.*?-->|\A---\n.*?\n---$", re.DOTALL | re.MULTILINE)
_LEAD = re.compile(r"\s*(?:>\s*)*(#{1,6} |[-*+•] (?:\[[ xX]\] )?|\d{1,3}[.)] )?\s*")
_LINK = re.compile(r"!?\[([^][]*)\]\([^()\s]*\)|\[\[(?:[^][|]*\|)?([^][|]*)\]\]")
_MARKUP = re.compile(r"~~[^~]*~~|[*`]+|(?<!\w)_+|_+(?!\w)|</?[a-z]{1,10} ?/?>|^[-=]{3,}$")
_LABELLED = re.compile(r"[A-Z]\w+: ")  # an entry, or a line of chat
_WRAPPED = 55  # a line as long as this may have been wrapped in mid-sentence


def paragraphs(text: str) -> Iterator[str]:
    """A heading, an item of a list, or a short line stands alone."""
    held: list[str] = []
    for raw in _UNREAD.sub("", text).splitlines():
        lead = _LEAD.match(raw)
        mark = (lead and lead[1]) or ""
        line = clean(_MARKUP.sub("", _LINK.sub(r"\1\2", straighten(raw[lead.end() if lead else 0 :]))))
        runs_on = held and (line[:1].islower() or held[-1].endswith(",") or len(held[-1]) >= _WRAPPED)
        if held and (mark or not line or not runs_on or _LABELLED.match(line)):
            yield " ".join(held)
            held = []
        if line and mark.startswith("#"):
            yield line
        elif line:
            held.append(line)
    if held:
        yield " ".join(held)

"""Full-text search of the turns that stand."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gm_assistant.campaign.log import UNSEEN, Log
from gm_assistant.campaign.migrations import CLOSES_A_CHAPTER
from gm_assistant.errors import GmAssistantError
from gm_assistant.text import fold, straighten

MAX_WORDS = 20
_EXCERPT_WORDS = 14
_STANDING = "JOIN story ON story.position = turns.position AND story.turn = turns.id"
# CROSS JOIN makes the text index lead, so that it is read latest first and only as far as one page.
_HITS = f"""
    SELECT turns.position, snippet(turns_fts, -1, '', '', '…', {_EXCERPT_WORDS})
    FROM turns_fts CROSS JOIN turns ON turns.id = turns_fts.rowid CROSS {_STANDING}
    WHERE turns_fts MATCH ? AND kind NOT IN ('withdrawn', 'setup') AND turns.line != ?
    ORDER BY turns_fts.rowid DESC LIMIT ? OFFSET ?
"""
_CHAPTER = f"SELECT 1 + count(*) FROM turns CROSS {_STANDING} WHERE {CLOSES_A_CHAPTER} AND turns.position < ?"


@dataclass(frozen=True)
class Hit:
    turn: int
    chapter: int
    text: str


def _query(words: str, other_names: Callable[[str], Sequence[str]]) -> str:
    """Each word, and each "quoted phrase", as an FTS5 string, in which nothing is an operator."""
    if len(fold(words).split()) > MAX_WORDS:
        raise GmAssistantError(f"Search for up to {MAX_WORDS} words at a time.")
    terms = (phrase or word for phrase, word in re.findall(r'"([^"]*)"|([^\s"]+)', straighten(words)))
    choices = ([term, *other_names(term)] for term in ([words] if other_names(words) else terms) if fold(term))
    quoted = (['"{}"'.format(name.replace('"', " ")) for name in names] for names in choices)
    return " AND ".join(f"({' OR '.join(names)})" for names in quoted)


def search(
    log: Log, words: str, count: int, skip: int = 0, other_names: Callable[[str], Sequence[str]] = lambda _: ()
) -> list[Hit]:
    """Turns whose line or reply has all the words, in any of their forms. The latest comes first."""
    if not (query := _query(words, other_names)):
        return []
    rows = log.db.execute(_HITS, [query, UNSEEN, count, skip]).fetchall()
    return [Hit(turn, log.db.execute(_CHAPTER, [turn]).fetchone()[0], " ".join(text.split())) for turn, text in rows]

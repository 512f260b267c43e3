"""Telling the writer's name that opens a line of chat, "Sam: we lost Pip", from an entry, "Pip: a buck, dead"."""

import re
from collections.abc import Container

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.notes.cues import CORRECTION
from gm_assistant.narration.notes.labels import PRONOUNS, SEX_WORDS
from gm_assistant.narration.notes.sentences import names_kin
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

_LABEL = re.compile(r"([^\W\d_][\w.]{1,20}): (?=\S)")
_TALK = re.compile(
    r"\b(?:i|i'm|i've|me|my|we|we're|our|you|your|lol|omg|btw|ok|okay|yeah|yep|nope|thanks|ty)\b|^(?:so|oh|do)\b|[?!]",
    re.IGNORECASE,
)
_ANOTHERS_SENTENCE = re.compile(r"[A-Z]\w+(?: and [A-Z]\w+)?(?:'s the| is| was| are| were| has| had| died)\b")
_OPENING = 3  # words


def writer_of(text: str, warren: Warren, no_rabbits: Container[str]) -> str:
    """Nothing, unless the line opens with a name that is no rabbit's."""
    label = _LABEL.match(text)
    if not label or warren.named(name := label[1]) or name.lower() in grammar().vocabulary or CORRECTION.search(name):
        return ""
    rest = text[label.end() :]
    said = fold(rest).split()
    an_entry = names_kin(said[:_OPENING]) or not SEX_WORDS.keys().isdisjoint(said[:_OPENING])
    of_another = _ANOTHERS_SENTENCE.match(rest) and PRONOUNS.isdisjoint(said)
    return name if fold(name) in no_rabbits or of_another or (_TALK.search(rest) and not an_entry) else ""

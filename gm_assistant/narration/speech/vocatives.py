"""Finding whom some words call on, with or without the commas that should set the name off."""

import re
from functools import cache
from itertools import islice
from typing import NamedTuple

from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.parties import has
from gm_assistant.text import fold

_LONGEST = 40  # words, of a sentence that is searched
_LATELY = 8  # turns
_OPENING, _LONGEST_HAIL = 4, 3  # words
_NAME_CALLING = re.compile(r"(?<=, )you (?:\w+ ){1,2}(?:buck|doe|rabbit|thing|creature)(?=[,.;!?]|$)")


class Call(NamedTuple):
    whom: str
    start: int  # in the passage's words
    end: int


def _is_a_new_name(context: Context, passage: Passage, word: str) -> bool:
    """One that the reader takes for a hearer's, and that is capitalised or has been used lately."""
    tagged = any(slot.role == "whom" and slot.words == word for slot in passage.slots)
    if word.istitle() and passage.words.rstrip(".!?").endswith(f", {word}") and has("you", passage.words):
        return fold(word) not in listed("pronouns")
    if (
        not tagged
        or fold(word) in listed("pronouns") | listed("filler")
        or context.scene.library.nouns.kind_of(fold(word))
    ):
        return False
    return word.istitle() or any(fold(word) in fold(turn.line).split() for turn in islice(context.past(), _LATELY))


def _may_be_called(context: Context, passage: Passage, word: str, before: str, after: str) -> bool:
    set_off = before.rstrip().endswith(",") or has("hailing", before)
    closed = after.strip()[:1] in ("", *",.!?:")
    opens = not fold(before) or has("before_a_name", before)
    ends = not fold(after) and has("you", before) and not has("before_an_object", before)
    if not (opens or set_off or ends) or fold(word) in listed("pronouns") or "'" in word:
        return False
    following = "" if closed else after.split()[0]
    if (
        has("before_a_title", word)
        and following
        and (parties.is_a_form_of_address(f"{word} {following}") or parties.party_in(context, following))
    ):
        return False  # "mister frog"
    known = parties.is_a_form_of_address(word) or parties.is_a_form_of_address(f"dear {word}")
    party = None if known else parties.party_in(context, word)
    if party is None and not (known or _is_a_new_name(context, passage, word)):
        return False
    if party and party.rabbit in context.table.sheets and (party.rabbit == context.me or (opens and not closed)):
        return False  # "Wick hides" is what Wick does
    if opens:
        generic = party and party.sort in ("creature", "threat") and word.endswith("s") and not has("you", after)
        if known and has("may_somebody", after):
            return True
        if (
            has("you", after)
            and has("auxiliary", following)
            and party
            and party.rabbit
            and has("a_subject", " ".join(after.split()[1:]))
        ):
            return True  # "Tansy did the fox see you"
        if fold(before) and party and party.rabbit and parties.is_here(context, party) and not has("its_verb", after):
            return True  # "here Tansy just one bite"
        return closed or (has("after_a_name", after) and not generic) or has("hailing", before)
    here = party is not None and parties.is_here(context, party)
    if set_off:
        in_apposition = not (here or known) and not has("hailing", before) and has("a_description", before)
        return (closed or (has("hailing", before) and (here or known))) and not in_apposition
    return here


@cache
def _no_names() -> frozenset[str]:
    return listed("pronouns") | listed("determiners") | listed("joiners") | listed("auxiliaries") - {"will", "may"}


def call_in(context: Context, passage: Passage) -> Call | None:
    text = passage.words
    if found := _NAME_CALLING.search(text):
        return Call(found[0], *found.span())
    said = list(islice(re.finditer(r"[\w'-]+", text), _LONGEST))
    for at, word in enumerate(said):
        if word[0].lower() in _no_names():
            continue
        first = at
        while first and has("before_a_title", said[first - 1][0]):
            first -= 1
        start = said[first].start()
        if said[first][0].lower() == "your" and not parties.is_a_form_of_address(text[start : word.end()]):
            continue
        if has("good_rabbit", text):
            return None
        amid = first > _OPENING and at < len(said) - 1 and not text[:start].rstrip().endswith(",")
        if amid and not has("hailing", text[said[first - _LONGEST_HAIL].start() : start]):
            continue
        if "poor" not in fold(text[start : word.start()]) and _may_be_called(
            context, passage, word[0], text[:start], text[word.end() :]
        ):
            return Call(text[start : word.end()], start, word.end())
    return None

"""Nicknames that the words give away, which the model may miss. Each would then become a second rabbit."""

import re
from collections.abc import Mapping
from itertools import islice

from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.narration.notes.sentences import Sentence, names_kin
from gm_assistant.narration.notes.thread import Who
from gm_assistant.narration.spelling import common_words

_HINT = re.compile(
    r"\b(?:call(?:s|ed|ing)?|says?|aka|a\.k\.a|alias|nick\w+|known as|go(?:es)? by|short|friends|hereafter|answers to"
    r"|from (?:here|now) on|i mean|or just|familiarly|everyone|that'?s|meaning)\b|[(\"=]|, or [A-Z]",
    re.IGNORECASE,
)
_ADOPTED = re.compile(
    r"\b(?:answer(?:s|ed) to|other name is|(?:goes|went) by|nick-?name(?:d| is| was)?|dubbed(?: him| her)?"
    r"|call(?:s|ed|ing) (?:him|her)self"
    r"|(?:now|better|also|is|was|became) known(?: to \w+)? as|earn(?:s|ed|ing)(?: him| her)? the name)"
    r"(?: the(?: name(?: of)?)?)? \"?([A-Z]\w+)"
    r"|\b(?:is|as|be|been|was|became|'s)(?: now| just| only| always| plain| simply| called)* \"?([A-Z]\w+)\"? "
    r"(?:from (?:here|now|then|th\w+ day) on|ever (?:since|after)|for (?:good|ever|the rest)"
    r"|(?:to|by) (?:every|all\b|us\b|the (?:whole|table|rest)|(?:his|her) friends))"
    r"|\b[sS]?[hH]e(?:'s| is) \"?([A-Z]\w+)\"? now\b"
)
_ENDEARING = re.compile(r"(?:e?y|ie|i|s|z|o)$")
_LISTING = frozenset((",", "and", "&", "n", "+", "x", "/", "a", "the", "son", "daughter", "buck", "doe", "boy", "girl"))
_DUBBING = ("call", "calls", "calling", "nicknamed", "nicknames", "dubbed")
_BEING = ("is", "was", "be", "been", "became", "as", "him", "her", "now", "just", "always", "only", "hence", '"')
_NEAR = 12  # words


def _is_short_for(short: str, name: str) -> bool:
    """Cort for Cortado, Goldie for Marigold and Aggie for Agnes."""
    stem = re.sub(r"(.)\1$", r"\1", _ENDEARING.sub("", short))
    inside = len(stem) > 3 - (stem != short)
    alike = stem in name if inside else name.startswith(stem)
    return alike and len(stem) > 1 + (stem == short) and short not in (name, f"{name}s") and len(short) <= len(name) + 2


def _may_be_one(sentence: Sentence, place: int) -> bool:
    word = sentence.words[place]
    unusual = word.islower() and sentence.text[1:].islower() and word not in common_words()
    return (
        word.isalpha() and not sentence.known[place] and word.lower() not in STOP_WORDS and (word.istitle() or unusual)
    )


def nicknames(sentence: Sentence, rabbits: Mapping[Who, str]) -> dict[int, Who]:
    """The place of each new word that is short for one of these rabbits' names, and whose it is."""
    found: dict[int, Who] = {}
    for place, word in enumerate(sentence.words if _HINT.search(sentence.text) else ()):
        if place and _may_be_one(sentence, place):
            owners = [who for who, name in rabbits.items() if _is_short_for(word.lower(), name.lower())]
            found |= {place: owners[0]} if len(owners) == 1 else {}
    return found


def is_glossed_by(sentence: Sentence, name: int, short: int) -> bool:
    """Whether the word at `short` is given as a nickname for the one at `name`, and is not the next in a list."""
    first, last = sorted((name, short))
    between = [sentence.word(place) for place in range(first + 1, last)]
    if len(between) > _NEAR or not _may_be_one(sentence, short):
        return False
    if not _is_short_for(sentence.word(short), sentence.word(name)):
        return False
    if [sentence.word(short + 1), sentence.word(short + 2)] == ["for", "short"]:
        return True
    unlisted = ")" not in between and not ({"and", "&", "n"} & set(between) and _LISTING.issuperset(between[:-1]))
    return unlisted and bool(_HINT.search(" ".join(between)))


def may_be_bynames(sentence: Sentence) -> list[int]:
    """The place of each new word that somebody is said to be, as in "so he was Stumps after that"."""
    said_to_be = (place for place in range(2, len(sentence.words)) if sentence.word(place - 1) in _BEING)
    said_to_be = (place for place in said_to_be if sentence.word(place - 2) not in ("that", "this", "there", "who"))
    alone = (place for place in said_to_be if sentence.word(place + 1) != "'s" and sentence.words[place].istitle())
    return [place for place in alone if _may_be_one(sentence, place) and not names_kin([sentence.words[place]])]


def adopted_names(sentence: Sentence) -> list[int]:
    """The place of each new word that somebody is said to go by."""
    starts = {found.start(found.lastindex or 0) for found in _ADOPTED.finditer(sentence.text)}
    places = [place for place, span in enumerate(sentence.spans) if span[0] in starts and not sentence.known[place]]
    for place, key in enumerate(sentence.known):  # "we call Marigold Mags"
        if key and sentence.word(place - 1) in _DUBBING:
            after = (at for at in range(place + 1, len(sentence.words)) if sentence.word(at) not in ('"', "the"))
            places += [at for at in islice(after, 1) if _may_be_one(sentence, at)]
    return [place for place in places if not names_kin([sentence.words[place]])]

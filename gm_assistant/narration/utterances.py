"""Taking speech apart: whom it calls on, and its own words, whether they are quoted or reported."""

import re
from functools import lru_cache
from typing import NamedTuple

from gm_assistant.narration import parties
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, spelt_out
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.remarks import is_asking
from gm_assistant.text import fold, straighten

_CALLING = re.compile(r"(?i)\W*((?:hey|hi|hello|so|well|oh|please)\W+)?([\w-]+(?: [\w-]+)?(?=[,!:])|[\w-]+)(\W*)(.*)")
_CALLED = re.compile(r"(?i)(?:,|\b(?:hi|hello|thanks|bye|sorry)) (\w+(?: \w+)?)([.!?,]*)\W*$")
_AFTER_WHOM = re.compile(
    r"(?i)[,:.]|(?:^| )(?:about|whether|if|wh\w+|how|that|to|for)\b| (?:an?|i|we|s?he|his|my|(?:her|their) name)\b"
)
_A_LULL = 4  # turns, after which a "you" is the GM again


class Utterance(NamedTuple):
    manner: str  # as far as its verb shows
    whom: str
    words: str
    reported: bool
    plainly: bool  # its form shows that it is speech


def _quoted(text: str, passage: Passage) -> str:
    quotes = re.finditer(r'"([^"]*)"?', straighten(text))
    parts = (text[max(quote.start(1), passage.start) : min(quote.end(1), passage.end)] for quote in quotes)
    return " ".join(part for part in parts if fold(part))


def _respelt(words: str) -> str:
    spelt = intents("inquiries")["spelt"] | intents("speech")["spelt"]
    return re.sub(r"(?<![\w'’])\w+(?![\w'’])", lambda word: spelt.get(word[0], word[0]), words)


def _is_somebody(context: Context, words: str) -> bool:
    return fold(words) not in listed("pronouns") and parties.party_in(context, words) is not None


def _vocative(context: Context, words: str) -> tuple[str, str]:
    """Whom the words call on, and the rest of them."""
    if (opening := _CALLING.match(words)) and _is_somebody(context, opening[2]):
        asking = parties.rabbit_named(context, opening[2]) and is_asking(opening[4]) and parties.has("you", opening[4])
        if opening[1] or set(opening[3]) & set(",!:?") or asking:
            return opening[2], opening[4] or opening[1] or ""
    if (closing := _CALLED.search(words)) and _is_somebody(context, closing[1]):
        return closing[1], words[: closing.start(1)].rstrip(", ") + closing[2]
    return "", words


def _whom(passage: Passage) -> str:
    """A topic is sometimes tagged as the hearer."""
    slots = (slot for slot in passage.slots if slot.role == "whom")
    hearers = (slot for slot in slots if not passage.words[: slot.start - passage.start].endswith("about "))
    return next((slot.words for slot in hearers), "")


@lru_cache(maxsize=4)
def _reports(playing: tuple[str, ...]) -> list[tuple[str, re.Pattern[str]]]:
    subjects = "|".join(["i", "we", *map(re.escape, playing)])
    opening = spelt_out(r"(?:(?:$lead_ins|and|then) )*") + rf"(?:(?:{subjects}) )?(?:\w+ly )?"
    verbs = intents("speech")["verbs"].items()
    return [(manner, re.compile(rf"(?i){opening}(?:{'|'.join(each)}) (?P<rest>\S.*)")) for manner, each in verbs]


def reported(context: Context, passage: Passage) -> Utterance | None:
    """Such as "I ask the mouse about the farm"."""
    for manner, report in _reports(tuple(map(context.name, context.table.sheets))):
        if found := report.match(passage.words.strip()):
            rest = found["rest"]
            split = _AFTER_WHOM.search(rest)
            until_topic = rest[: split.start() if split else None]
            first = rest.split()[0]
            by_name = first if parties.rabbit_named(context, first) or fold(first) in listed("pronouns") else ""
            candidates = (by_name if len(until_topic.split()) > 2 else "", _whom(passage), until_topic)
            whom = next((one for one in candidates if one and one in rest and parties.party_in(context, one)), "")
            if fold(until_topic) in ("me", "us"):
                return None
            plainly, whom = (
                bool(whom) or not until_topic or parties.has("everyone", until_topic),
                whom or _whom(passage),
            )
            return Utterance(manner, whom, (rest.partition(whom)[2] if whom else rest).strip(" ,:."), True, plainly)
    return None


def utterance_in(context: Context, text: str, passage: Passage) -> Utterance:
    """What the passage says, if it is speech."""
    quoted, report, whom = _quoted(text, passage), reported(context, passage), _whom(passage)
    if report and not quoted:
        return report
    called, rest = _vocative(context, quoted or passage.words)
    rest = _respelt(rest)
    if whom and not (quoted or called) and not passage.words.strip().endswith(("?", whom)):
        return Utterance("", whom, passage.words.partition(whom)[2].strip(" ,:."), True, False)
    to_you = is_asking(rest) and parties.has("you", rest) and parties.is_in_talk(context, _A_LULL)
    to_all = parties.has("volunteers", rest) and (context.stage.at_home or bool(context.scene.company))
    plainly = bool(quoted or called or to_you or to_all)
    return Utterance("", called or whom or (report.whom if report else ""), rest, False, plainly)

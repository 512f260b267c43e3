"""Questions about what has happened: the story so far, a rabbit's life or end, and what was promised."""

import re
from collections.abc import Iterator
from functools import cache

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Recall
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, wording
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_exactly
from gm_assistant.narration.recognisers.family import read_family
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold, straighten
from gm_assistant.world import memories

_LONGEST = 20  # words
_RABBIT = "RABBIT"
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def _has(section: str, key: str, words: str) -> bool:
    return bool(phrasing("memories", section, key).search(words))


@cache
def _edges() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    padding, request = (phrasing("memories", "shape", key).pattern for key in ("padding", "request"))
    return (
        re.compile(rf"^(?:{padding} )+|(?: {padding})+$| (?:exactly|actually|ever|again)\b"),
        re.compile(rf"^(?:{request}(?: {padding})*(?: |$))+"),
        wording(intents("memories")["kin"]),
    )


def _asked(line: Line) -> tuple[str, str] | None:
    """The words without padding, and the same without "remind me" and its like, if they are put to the GM."""
    text = straighten(line.text)
    if '"' in text or len(line.folded.split()) > _LONGEST:
        return None
    padding, request, _ = _edges()
    words = padding.sub("", fold(re.sub(r"(?i)\b(?!(?:what|who|how|where|it|that)')(\w+)'s\b", r"\1", text)))
    rest = padding.sub("", request.sub("", words))
    opening = rest.partition(" ")[0]
    asking = _has("shape", "asking", opening) and not text.endswith(("!", "..."))
    inverted = _has("shape", "yes_or_no", opening) and (text.endswith("?") or rest.split()[1:2] in (["i"], ["we"]))
    if not (asking or inverted or rest != words or any(map(_is_terse, (words, rest))) or text.endswith("?")):
        return None
    alone = len(line.sentences) == 1 or rest != words or words != line.folded
    return (words, rest) if alone and not _has("shape", "to_somebody", rest) else None


def _is_terse(words: str) -> bool:
    return bool(phrasing("memories", "story", "terse").fullmatch(words))


def _relative(context: Context, phrase: str, of: RabbitId | None) -> list[RabbitId]:
    whose = phrase.replace(_RABBIT, f"{context.name(of)}'s") if of else phrase
    outcome = read_family(context, f"who is {whose}?", strict=False)
    return list(getattr(getattr(outcome, "answer", None), "rabbits", ()))


def _with_rabbit(context: Context, words: str) -> tuple[str, RabbitId | None]:
    """The words, with RABBIT for the one rabbit that they name."""
    names = list(dict.fromkeys(fold(context.name(one)) for one in context.kin.names_in(words)))
    if len(names) > 1:
        return words, None
    rabbit = find_exactly(context, names[0]) if names else None
    words = re.sub(rf"\b{re.escape(names[0])}\b", _RABBIT, words) if names else words
    if kin := _edges()[2].search(words):
        relatives = _relative(context, kin[0], rabbit)
        rabbit = max(relatives, key=lambda one: len(memories.deeds_of(context, one)), default=None)
        return words.replace(kin[0], _RABBIT), rabbit
    if rabbit is None and context.recent and (pronoun := re.search(r"\b(she|he|her|him|his)\b", words)):
        sex = "doe" if pronoun[1] in ("she", "her") else "buck"
        fitting = (one for one in context.recent[:2] if context.kin.rabbit(one).sex in (sex, None))
        return f"{words[: pronoun.start()]}{_RABBIT}{words[pronoun.end() :]}", next(fitting, None)
    return words, rabbit


def _of_a_rabbit(context: Context, words: str, rabbit: RabbitId, requested: bool) -> Recall | None:
    """With no deed to tell, the family records and the scene answer as they can."""
    about = next(keys_matching("memories", "rabbit", words), "")
    deeds, kin = memories.deeds_of(context, rabbit), context.kin
    if words == _RABBIT and not requested:
        return None
    if about == "died" and (kin.rabbit(rabbit).alive or not memories.ending(context, rabbit)):
        about = "deeds" if kin.rabbit(rabbit).alive and deeds and _has("story", "past", words) else ""
    known = {"who": deeds or kin.notes(rabbit, "role") or kin.notes(rabbit, "manner")}.get(about, True)
    return Recall(about, rabbit) if about and known else None


def _chapter_in(context: Context, words: str) -> int:
    found = re.search(r"\bchapter (\w+)|\b(\w+) chapter$", words)
    said = (found[1] or found[2]) if found else ""
    named = {word: number for row in (_NUMBERS, _ORDINALS) for number, word in enumerate(row, 1)}
    named |= {"this": context.table.chapter} | dict.fromkeys(("last", "previous"), context.table.chapter - 1)
    return int(said) if said.isascii() and said.isdigit() else named.get(said, 0)


def _of_the_story(context: Context, whole: str, words: str) -> Recall | None:
    terse = _is_terse(whole) or _is_terse(words)
    if _has("story", "open", words):
        return Recall("open")
    if not (terse or _has("story", "past", words)) or _has("story", "present", words):
        return None
    if chapter := _chapter_in(context, words):
        return Recall("chapter", chapter=chapter)
    if _has("story", "happened", words):
        place = gazetteer.place_in(context.scene, words)
        foe, where = gazetteer.threat_in(context.scene, words), place.name if place else ""
        ours = any(
            (foe and f"the {foe}" in deed.text) or (where and deed.place == where) for deed in context.stage.deeds
        )
        if ours and not context.scene.on_stage(foe) and where != (context.stage.place_name or None):
            return Recall("matter", foe=foe, place=where)
    if _has("story", "last", words):
        return Recall("last")
    return Recall("story") if terse or _has("story", "whole", words) else None


def recalled(line: Line) -> Iterator[Claim]:
    context, table = line.context, line.context.table
    playing = table.mode != "family" and (table.sheets or context.stage.deeds) and not context.overheard
    if not playing or (asked := _asked(line)) is None:
        return
    whole, bare = asked
    words, rabbit = _with_rabbit(context, bare)
    recall = None
    if words.startswith(f"{_RABBIT} ") and _has("shape", "asking", words.split()[1]) and words.split()[2:]:
        return  # it is put to that rabbit
    if _has("story", "promised", words) and _has("story", "mine", words):
        looking_back = line.text.endswith("?") or _has("shape", "asking", words) or whole != bare
        inquiring = _has("shape", "asking", words) or _has("shape", "yes_or_no", words.partition(" ")[0])
        listed = re.fullmatch(r"(?:my|our|the)(?: \w+){1,3}", words)
        recall = Recall("promises", rabbit) if looking_back and (inquiring or listed) else None
        recall = None if re.search(r"\b(?:should|shall|can|could|if|how do)\b", words) else recall
    elif _has("shape", "supposing", words):
        return
    elif rabbit:
        recall = _of_a_rabbit(context, words, rabbit, whole != bare)
    elif _RABBIT not in words:
        recall = _of_the_story(context, whole, words)
    if recall:
        yield line.whole(recall)

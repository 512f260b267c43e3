"""Questions about what has happened: the story so far, a rabbit's life or end, and what was promised."""

import re
from collections.abc import Iterator
from functools import cache

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Recall
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, wording
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.names import closest_name
from gm_assistant.narration.naming import find_exactly
from gm_assistant.narration.recognisers.family import read_family
from gm_assistant.narration.sayings.likeness import Likeness, saying_in, sorted_into
from gm_assistant.narration.spelling import common_words
from gm_assistant.narration.ways import roots
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold, straighten
from gm_assistant.world import memories
from gm_assistant.world.deeds import Deed

_SHORTEST, _LONGEST = 3, 20  # words
_RABBIT = "RABBIT"
_ALIKE, _ALIKE_OF_NOBODY = 0.66, 0.7  # cosines with the nearest example
_OVER_OTHER_QUESTIONS = 1.45
_A_FIT = 4  # two words shared
_UNDECIDED = ("set-out", "meeting", "promise")  # deeds that say nothing of how a thing came out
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
    only_asks = len(line.sentences) <= 1 or rest != line.folded or len(line.sentences[0][0].split()) == 1
    return (words, rest) if only_asks and not _has("shape", "to_somebody", rest) else None


def _is_terse(words: str) -> bool:
    return any(phrasing("memories", "story", key).fullmatch(words) for key in ("terse", "listed"))


def _relative(context: Context, phrase: str, of: RabbitId | None) -> list[RabbitId]:
    whose = phrase.replace(_RABBIT, f"{context.name(of)}'s") if of else phrase
    outcome = read_family(context, f"who is {whose}?", strict=False)
    return list(getattr(getattr(outcome, "answer", None), "rabbits", ()))


def _with_rabbit(context: Context, words: str) -> tuple[str, RabbitId | None]:
    """The words, with RABBIT for the one rabbit that they name."""
    names = list(dict.fromkeys(fold(context.name(one)) for one in context.kin.names_in(words)))
    if len(names) > 1:
        return words, None
    if not names and (found := re.fullmatch(r"who(?: is|s| was) (\w+)", words)):
        met = (*context.scene.company, *(one for deed in context.stage.deeds for one in deed.rabbits))
        known = {fold(context.name(one)) for one in met if one in context.kin}
        if found[1] not in common_words() and (meant := closest_name(found[1], known)):
            words, names = words.replace(found[1], meant), [meant]
    rabbit = find_exactly(context, names[0]) if names else None
    words = re.sub(rf"\b{re.escape(names[0])}\b", _RABBIT, words) if names else words
    if kin := _edges()[2].search(words):
        relatives = _relative(context, kin[0], rabbit)
        rabbit = max(relatives, key=lambda one: len(memories.deeds_of(context, one)), default=None)
        return words.replace(kin[0], _RABBIT), rabbit
    if (
        rabbit is None
        and (post := re.search(r"\b(?:the|our) (old |late |last )?(\w+)", words))
        and _has("rabbit", "died", words.replace(post[0], _RABBIT))
    ):
        holders = (one for one in context.kin.noted("role") if post[2] in context.kin.notes(one, "role"))
        if dead := [one for one in holders if not context.kin.rabbit(one).alive]:
            return words.replace(post[0], _RABBIT), dead[-1]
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
    if about == "mourned" and kin.rabbit(rabbit).alive:
        return None
    if about == "died" and (kin.rabbit(rabbit).alive or not memories.ending(context, rabbit)):
        about = "deeds" if kin.rabbit(rabbit).alive and deeds and _has("story", "past", words) else ""
    return Recall(about, rabbit) if about and (about != "who" or _is_known(context, rabbit)) else None


def _is_known(context: Context, rabbit: RabbitId) -> bool:
    """From play, and not only from the family records."""
    if any(thread.rabbit == rabbit for thread in context.stage.threads):
        return True
    return bool(
        memories.deeds_of(context, rabbit) or any(context.kin.notes(rabbit, one) for one in ("role", "manner", "looks"))
    )


def _chapter_in(context: Context, words: str) -> int:
    found = re.search(r"\bchapter (?!called)(\w+)|\b(\w+) chapter(?: called)?$", words)
    said = (found[1] or found[2]) if found else ""
    named = {word: number for row in (_NUMBERS, _ORDINALS) for number, word in enumerate(row, 1)}
    titles = context.stage.saga.played.items()
    if titled := next((when for title, when in titles if fold(title).removeprefix("the ") in words), 0):
        return titled * (context.stage.quest is None or titled < context.table.chapter)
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


def _of_a_deed(context: Context, words: str) -> Recall | None:
    """ "Did we get the oats?" is settled already, if a deed has its words. One will do for how an adventure ended."""
    if not _has("story", "our_doing", words):
        return None
    asked, errand = set(roots(phrasing("memories", "story", "our_doing").sub("", words))), context.stage.errand
    named = set(context.kin.names_in(words)) - set(context.table.sheets)
    aim = set(roots(errand.aim)) if errand and errand.told else set()

    def fit(deed: Deed) -> int:
        ended = deed.kind in ("won", "lost")
        bears = named & set(deed.rabbits) or (deed.chapter == context.table.chapter and asked & aim)
        return 2 * (len(asked & set(roots(deed.text))) + bool(ended and bears)) + ended

    deeds = [deed for deed in memories.known_deeds(context) if deed.kind not in _UNDECIDED]
    best = max(reversed(deeds), key=fit, default=None)
    return Recall("deed", deed=best) if best and fit(best) >= _A_FIT else None


def _is_of_promises(words: str) -> bool:
    looking_back = _has("shape", "asking", words) or _has("shape", "yes_or_no", words.partition(" ")[0])
    listed = phrasing("memories", "story", "listed").fullmatch(words)
    ours = _has("story", "mine", words) and not _has("story", "promising", words)
    return _has("story", "promised", words) and ours and bool(looking_back or listed)


def _is_in_play(context: Context) -> bool:
    return (
        context.table.mode != "family" and bool(context.table.sheets or context.stage.deeds) and not context.overheard
    )


def _is_put_to_a_rabbit(words: str) -> bool:
    first, *rest = words.split() or [""]
    return first == _RABBIT and len(rest) > 2 and _has("shape", "asking", rest[0])


def recalled(line: Line) -> Iterator[Claim]:
    """By its words alone."""
    context = line.context
    if _is_in_play(context) and _has("story", "counting_promises", line.folded) and '"' not in line.text:
        yield line.whole(Recall("promises"))
    if not _is_in_play(context) or (asked := _asked(line)) is None:
        return
    whole, bare = asked
    words, rabbit = _with_rabbit(context, bare)
    if _is_put_to_a_rabbit(words):
        return
    recall = None
    if _is_of_promises(words.replace(_RABBIT, "i") if rabbit in context.table.sheets else words):
        recall = Recall("promises", rabbit)
    elif context.me and _has("story", "own_epitaph", words):
        recall = Recall("remembered", context.me)
    elif _has("shape", "supposing", words):
        return
    elif rabbit:
        recall = _of_a_rabbit(context, words, rabbit, whole != bare) or _of_a_deed(context, bare)
    elif context.me and _has("story", "own_life", words):
        recall = Recall("deeds", context.me)
    elif _RABBIT not in words:
        recall = _of_the_story(context, whole, words) or _of_a_deed(context, bare)
    if recall:
        yield line.whole(recall)


def _with_something_to_tell(context: Context, like: Likeness, rabbit: RabbitId | None) -> Recall | None:
    rabbit = rabbit or (context.me if like.name == "own-deeds" else None)
    match like.means:
        case "story" | "last" if not rabbit:
            return Recall(like.means)
        case "promises":
            return Recall("promises", rabbit)
        case "who" if rabbit:
            return Recall("who", rabbit) if _is_known(context, rabbit) else None
        case "deeds" | "died" if rabbit and memories.ending(context, rabbit):
            return Recall(like.means, rabbit)
        case "deeds" if rabbit and (rabbit in context.table.sheets or memories.deeds_of(context, rabbit)):
            return Recall("deeds", rabbit)
    return None


def by_meaning(line: Line) -> Iterator[Claim]:
    """A question that is most like one of these by two measures, and is near enough by the stricter."""
    context = line.context
    if not _is_in_play(context) or (asked := _asked(line)) is None or len(asked[0].split()) < _SHORTEST:
        return
    if (
        line.reading.moves
        or _has("shape", "yes_or_no", asked[1].partition(" ")[0])
        or _has("shape", "supposing", asked[1])
    ):
        return
    words, rabbit = _with_rabbit(context, asked[1])
    like = saying_in(line, "memories", at_least=_ALIKE if rabbit else _ALIKE_OF_NOBODY)
    agreed = like.name and sorted_into(line, "memories").means == like.means and not _is_put_to_a_rabbit(words)
    another = not rabbit and (context.kin.names_in(words) or gazetteer.threat_in(context.scene, words))
    if agreed and not another and (recall := _with_something_to_tell(context, like, rabbit)):
        yield line.whole(recall, score=_OVER_OTHER_QUESTIONS, source="learned")

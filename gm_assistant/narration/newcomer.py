"""Reading a new rabbit: "Sorrel doe strong=+1 move=squirmy", or "Bracken, a doe, quick and clever but not strong"."""

import re
from functools import cache

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.dice import number_of
from gm_assistant.narration.labels import CHARACTER_MOVES
from gm_assistant.narration.lexicon import intents, spelt_out, wording
from gm_assistant.rules.acts import Answers
from gm_assistant.rules.book import slug_of
from gm_assistant.rules.dice import STATS
from gm_assistant.text import fold, straighten

_SETTING = re.compile(r"\b([a-z]+)\s?=\s?(\"[^\"]*\"|[^=]*?)(?=[\s,;]+[a-z]+\s?=|[\s,;]*$)", re.IGNORECASE)
_STAT_WITH_SCORE = re.compile(rf"\b({'|'.join(STATS)}):?\s?([+-]?\d)\b", re.IGNORECASE)
_SPOKEN_SCORES = {"plus two": "+2", "plus one": "+1", "zero": "0", "minus one": "-1", "plus ": "+", "minus ": "-"}
_SCORE_THEN_STAT = re.compile(rf"(?<![\w+-])([+-]?\d) (?:in )?({'|'.join(STATS)})\b", re.IGNORECASE)
_SEXES = {"doe": "doe", "female": "doe", "girl": "doe", "buck": "buck", "male": "buck", "boy": "buck"}
_INTRODUCTION = re.compile(
    r"^(?:(?:i am|i'?m|i'll|i will)(?: going to| gonna)?(?: be)? play(?:ing)?(?: as)?"
    r"|i am|i'?m|this is|meet|(?:i'll |i |(?:i'?d like|i would like|i want) to |can i |let me )?(?:play(?: as)?|be)"
    r"|my (?:new |next )?(?:rabbit|bunny|character) is)\s",
    re.IGNORECASE,
)
_CALLED = re.compile(r"\b(?:called|named|name is|name'?s|call (?:me|him|her))\s", re.IGNORECASE)
_AFTER_A_NAME = re.compile(r"(?: (?:now|then|instead|next|tonight|today|again|please|from now on))+$")
_PLAYED_BY = re.compile(
    r"\(?\b(?:[Pp]layed by|[Pp]layer(?: is|:)) (?P<by>[A-Z]\w+)\)?|"
    r"\b(?P<who>[A-Z]\w+) (?:plays|is playing) (?:her|him)\b|"
    r"^(?:(?:And|So|Okay|OK|Right|Then),? )*(?!My|The|Our|He|She|It)(?P<whose>[A-Z]\w+)"
    r"(?:'s (?:new )?(?:rabbit|bunny|character) is|(?:(?:'s|'ll| is| will| wants| going| gonna| to| be|, you're)* "
    r"(?:plays?|playing)(?: as)?)|(?:'s| has) (?:made|rolled up))\b"
)
_ENDS_A_NAME = frozenset({"a", "an", "the", "is", "who", "and", "but", "with", "very", "rabbit", "i", "not"})
_NEGATION = re.compile(spelt_out(r"\b(?:$negations|no)(?: (?:very|so|too|that|the|a|all|at|much|been|ever|\w+ly))* $"))
_NAME_WORDS = 4


def take_settings(text: str) -> tuple[str, Answers]:
    """The text without its `key=value` pairs, and the pairs."""
    settings: Answers = {}
    for found in _SETTING.finditer(text):
        settings[found[1].lower()] = (*settings.get(found[1].lower(), ()), found[2].strip('" '))
    return _SETTING.sub("", text).strip(" ,;"), settings


@cache
def _traits(kind: str) -> dict[str, re.Pattern[str]]:
    return {stat: wording(words[kind]) for stat, words in intents("cues")["traits"].items()}


def _is_trait(word: str) -> bool:
    return any(pattern.fullmatch(word) for kind in ("gift", "flaw") for pattern in _traits(kind).values())


def _split_name(text: str, *, has_scores: bool) -> tuple[str, str]:
    """With scores given, no word is needed to describe the rabbit, so all before its sex is its name."""
    introduced = (opening := _INTRODUCTION.match(text)) and text[opening.end() :][:1].isupper()
    called = None if introduced else _CALLED.search(text)
    before, text = (text[: called.start()], text[called.end() :]) if called else ("", _INTRODUCTION.sub("", text))
    first, *others = re.split(r"(?=[,;:(!]|(?<!\b[MmDd]r)(?<!\b[Mm]rs)\.\s|\s-\s)", text, maxsplit=1)
    words = first.split()
    keys = [fold(word) for word in words]
    last_sex = max((index for index, key in enumerate(keys) if key in _SEXES), default=len(words))
    length = 0
    for word, key in zip(words[:last_sex], keys, strict=False):
        describes = _is_trait(key) and not (has_scores or word[0].isupper()) and (length or len(words) != 2)
        starts_a_title = key == "the" and 0 < length < last_sex - 1 and words[length + 1][0].isupper()
        if describes or (key in _ENDS_A_NAME and not starts_a_title):
            break
        length += 1
    only_describes = length == 1 and _is_trait(keys[0]) and length < min(last_sex, len(words))
    length = 0 if only_describes else length
    name = " ".join(words[:length]).strip(' .!"')
    return name.title() if name.islower() else name, " ".join([before, *words[length:], *others])


def _gifts_and_flaws(description: str) -> Answers:
    text = fold(description)
    found = sorted(
        (hit.start(), stat, (kind == "gift") != bool(_NEGATION.search(text, 0, hit.start())))
        for kind in ("gift", "flaw")
        for stat, pattern in _traits(kind).items()
        for hit in pattern.finditer(text)
    )
    kinds = {"gifts": True, "flaws": False}
    traits = {key: tuple(stat for _, stat, good in found if good == wanted) for key, wanted in kinds.items()}
    return {key: stats for key, stats in traits.items() if stats}


def _with_written_scores(text: str) -> str:
    """ "Swift plus two" and "+2 Swift" are "Swift +2"."""
    spoken = rf"\b(?:{'|'.join(_SPOKEN_SCORES)})\b(?<! )|\b(?:plus|minus) (?=\d)"
    text = re.sub(spoken, lambda found: _SPOKEN_SCORES[found[0].lower()], text, flags=re.IGNORECASE)
    before, after = (one.search(text) for one in (_SCORE_THEN_STAT, _STAT_WITH_SCORE))
    return _SCORE_THEN_STAT.sub(r"\2 \1", text) if before and (not after or before.start() < after.start()) else text


def read_newcomer(line: str) -> tuple[Answers, str]:
    """What the line settles, and the description that follows the name."""
    text, answers = take_settings(straighten(line))
    text = _with_written_scores(text)
    if played := _PLAYED_BY.search(text):
        text = text.replace(played[0], "", 1).strip(" ,.")
        answers.setdefault("player", (played["by"] or played["who"] or played["whose"],))
    answers |= {stat.lower(): (score,) for stat, score in _STAT_WITH_SCORE.findall(text)}
    name, description = _split_name(_STAT_WITH_SCORE.sub("", text), has_scores=set(STATS) <= set(answers))
    for stat in STATS:
        if stat in answers:
            if (score := number_of(answers[stat][0].replace(" ", ""))) is None:
                raise GmAssistantError(f"{stat.title()} needs a number, not '{answers[stat][0]}'.")
            answers[stat] = (str(score),)
    said = fold(" ".join([*answers.pop("sex", ()), description])).split()
    if sex := next((_SEXES[word] for word in said if word in _SEXES), None):
        answers["sex"] = (sex,)
    listed = (slug_of(part) for part in re.split(r"[,.;]", description))
    if move := next((slug for slug in listed if slug in CHARACTER_MOVES and "-" in slug), None):
        answers.setdefault("move", (move,))
    if fold(name):
        answers.setdefault("name", (_AFTER_A_NAME.sub("", name),))
    return answers | _gifts_and_flaws(description), description


def looks_like_a_rabbit(answers: Answers) -> bool:
    """Whether a line said at the prompt for a new rabbit describes one, rather than being something else."""
    name = answers.get("name", ("",))[0]
    return bool(answers) and len(name.split()) <= (_NAME_WORDS if len(answers) > 1 else 2)

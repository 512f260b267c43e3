"""Dice as people write and say them: "rolled 3 and 4", "three and five", "rolled 8 minus 1", "9 total"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA

from gm_assistant.narration.readings import Extent
from gm_assistant.narration.spelling import common_words
from gm_assistant.narration.talk import DENYING
from gm_assistant.rules.dice import STATS, TOLD, Dice, Modifier
from gm_assistant.text import straighten

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
MOST_TOLD = 9  # the largest modifier
_WORD = rf"\b(?:{'|'.join(NUMBERS)})\b"
_N = rf"(?:(?<![\w.])-?\d{{1,9}}(?:\.\d{{1,3}})?(?!\w)|{_WORD})"
_COUNT = rf"(?:\d{{1,9}}\b|{_WORD})"
_PLURAL = r"(?:ones|twos|threes|fours|fives|sixes|[1-6]'?s)\b"
_FACE = rf"\b(?:[1-6]|{'|'.join(list(NUMBERS)[1:7])})\b"
_JOIN = (
    r"(?:\]\s?\[|\s?,\s?(?:and\s)?|\s?[&+/]\s?|(?<=\d)-(?=\d)|"
    r"\s(?:and(?:\sand)?|plus|n)\s|\s?(?:\.\.\.|…)\s?|\s)(?:an?\s)?"
)
_SHOWING = r"(?:dice|2d6)(?:\s(?:are|were|show|say|(?:came|come|comes|add\sup)\s(?:up|to)))?"
_VERB = rf"\b(?:(?:i|he|she|we|they)(?:'ve)?\s)?(?:just\s)?(?:roll(?:ed|s|ing)?|threw|{_SHOWING})\b"
_RAW = r"\b(?:raw|nat(?:ural)?)\b(?=\s\d)"
_LEAD = rf"(?:{_VERB}|{_RAW}|\b(?:i\s)?got\b(?=.{{1,22}}$))[:=\s]{{0,3}}[(\[]?(?:really\s|actually\s)?(?:an?\s)?"
_PAIRED = (
    rf"\b(?:double|(?:an?\s)?(?:pair|brace|couple|set)\sof(?=\s{_PLURAL})|(?:two|both)(?=\s{_PLURAL}))\s(?:{_PLURAL}|{_N})|"
    rf"\bboth(?:\sdice|\sof\sthem)?\s(?:came\sup|landed\son|show(?:ed|ing)?|are|were)\s(?:an?\s)?(?:{_PLURAL}|{_FACE})|"
    rf"(?:\ban?\s)?{_FACE}\s(?:on\s(?:both|each)(?:\sdic?e)?|twice)\b(?!\sof)|"
    rf"\b{_PLURAL}(?=,?\s(?:on\s)?both\b)|\bsnake\s?eyes\b|\bbox\s?cars\b"
)
_DICE = re.compile(
    rf"(?P<lead>{_LEAD})?(?:(?P<pair>{_PAIRED})|\b(?:total|result|final\s(?:score|number))(?:\sof|\sis|:)?\s(?P<total>{_N})|"
    rf"(?:\ban?\s)?(?P<faces>{_N}(?:{_JOIN}(?:{_N}|(?<=-)\d\b)){{0,5}}))",
    re.IGNORECASE,
)
_OWN = rf"(?:{'|'.join(STATS)}|stat|bonus|modifiers?|mods?|forward)"
_SIGN = r"(?P<sign>[+-]\s?|\b(?:plus|minus|less|add|take(?:\saway|\soff)?|subtract|knock(?:\soff)?)\s)"
_PLAIN_SIGNS = ("+", "-", "plus", "minus")
_BECAUSE = r"(?:for|from|because(?:\sof)?|since|due\sto|thanks\sto|'?cos|'?cause)"
_MODIFIER = re.compile(
    rf"[\s,(]*(?:(?:but|and|with)\s(?:an?\s|the\s)?)?{_SIGN}(?P<mine>(?:my|her|his)\s)?(?P<amount>{_COUNT})(?!\s(?:more\s|extra\s)?panic)(?:\soff)?"
    rf"(?:\s(?:(?:for|from)\s)?(?:my\s|her\s|his\s)?(?P<own>{_OWN})\b|\s(?P<why>{_BECAUSE}\s(?:the\s)?[a-z]+))?",
    re.IGNORECASE,
)
_RESULT = re.compile(
    rf",?\s?(?:=|(?:so|is|makes|that's|equals|for)\s)\s?(?:an?\s)?{_N}(?:\stotal)?(?=[.!,]|$|\s(?:plus|minus))", re.I
)
_BARE_RESULT = re.compile(rf",\s(?:an?\s)?{_N}(?=[.!]?$)", re.IGNORECASE)
_COMES_TO = re.compile(rf"=|\b(?:so|makes?|that's|equals|total|gives|comes\sto|with|plus|{_OWN})\b", re.IGNORECASE)
_LIKELY_BONUSES = range(-3, 6)
_IS_TOTAL = re.compile(
    rf",?\s(?:(?:in\s)?total|all\s(?:told|in|together)|altogether|in\sall|overall|modified|net|final|"
    rf"(?:even\s)?(?:with|after|including|counting|once\sI\sadd)\s(?:adding\s)?(?:all\s)?(?:my\s|the\s|her\s|his\s)?"
    rf"(?:{_OWN}|everything|bonuses|(?:plus\s|minus\s|[+-])(?:\d|one|two|three))(?:\s(?:added|counted|included)(?:\s[io]n)?)?|"
    rf"{_OWN}\s(?:included|counted|and\sall))\b",
    re.IGNORECASE,
)
_ON_THE_DICE = re.compile(
    rf",?\s(?:(?:and\s|but\s)?that(?:'s|\sis)\s)?(?:on\s(?:the|both)\sdice|together|between\sthem|(?:before|without)\s(?:my\s|the\s|any\s)?{_OWN}|"
    r"unmodified|natural|flat|raw|before\s(?:anything|bonuses|adding|I\sadd))\b",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"\s?(?:$|[,.;!?)\]]|(?:and|then|so|but)\b)", re.IGNORECASE)
_AFTER_A_THROW = re.compile(r"\s(?:for|to|on|with|as|while|i)\b", re.IGNORECASE)
_COUNTING = re.compile(r"\b(?:between|chapters?|of|aged?|from|at|numbers?|rows?|options?|counts?|scenes?|to)\s$", re.I)
_BIRTHS_OR_DEATHS = rf"({_N})\s(?:births?|born|deaths?|died?|dead)\b"
_BIRTHS_AND_DEATHS = re.compile(rf"{_BIRTHS_OR_DEATHS}(?:,?\sand|,)\s{_BIRTHS_OR_DEATHS}", re.IGNORECASE)
_TWO_THROWS = re.compile(rf"{_N}\sand\s{_N}(?=,\s{_N}\sand\s{_N})", re.IGNORECASE)
_SIGNED_FIRST = re.compile(rf"(?<!\d)(?:[+-]|\b(?:plus|minus)\s){_FACE}(?=,\s{_FACE}.+{_FACE})", re.IGNORECASE)
_NUMBER = re.compile(rf"{_PAIRED}|{_N}|(?<=-)\d\b", re.IGNORECASE)
_SOUNDS_LIKE = {"won": 1, "to": 2, "too": 2, "tree": 3, "free": 3, "for": 4, "fore": 4, "ate": 8}
_SOUNDS_LIKE |= {"sicks": 6, "sick": 6, "sex": 6, "fife": 5, "wan": 1, "nein": 9, "tin": 10}
_DIE = rf"(?:[1-6]|{_WORD}|{'|'.join(_SOUNDS_LIKE)})"
_RESTATED = re.compile(
    rf"\b(?:(?:no|not|wait|oops|sorry|h\w+\son)\b.{{0,44}}?|so|actually|i\smean|make\sthat|rather|but\s(?:it'?s|it\swas|they\swere))"
    rf"[,.]?\s(?P<pair>(?:an?\s)?{_N}\sand\s(?:an?\s)?{_N})[.!]?$",
    re.I,
)
_DENIED = re.compile(rf"{DENYING}(?:an?\s)?(?:{_PAIRED}|{_N}(?:(?:\sand\s|,\s?|\+)(?:an?\s)?{_N})?)", re.I)
_STUTTERED = re.compile(r"\b(seven|eight|nine|ten|eleven|twelve)(?= \1\b)", re.IGNORECASE)
_LONGEST_RESTATING = 90  # characters; a longer line may have had another roll
_MISHEARD = re.compile(
    rf"(?:^|{_VERB}\s)(?:an?\s)?(?:{_DIE}\sand\s(?:an?\s)?{_DIE}|(?<=\ban\s)ate)(?=$|[.,!]|\s(?:plus|minus)\b)", re.I
)


@dataclass(frozen=True)
class Thrown(Extent):
    """Dice in a line, or the `problem` with them. They are `announced` by a word such as "rolled"."""

    dice: Dice | None = None
    told: tuple[Modifier, ...] = ()
    problem: str = ""
    announced: bool = False
    lone_face: int = 0
    too_many: bool = False
    raw: bool = False  # it is said to have no modifier counted


def number_of(word: str) -> int | None:
    word = word.lower()
    return int(word) if re.fullmatch(r"[+-]?\d{1,9}", word) else NUMBERS.get(word)


@lru_cache(maxsize=64)
def _as_meant(line: str) -> str:
    """With digits in "rolled a for and a two", and without numbers that are then restated. No word moves."""

    def digits(word: re.Match[str]) -> str:
        return str(_SOUNDS_LIKE.get(word[0].lower(), word[0])).zfill(len(word[0]))

    text = _MISHEARD.sub(lambda throw: re.sub(r"\w+", digits, throw[0]), straighten(line))
    text = re.sub(r"(\b(?:on\sthe\s[a-z]+|the\s(?:other|first|second))\s)one\b", r"\1die", text)
    text = re.sub(rf"(?i)(?<!the )(?<!that )\bone(?=(?:'s|\sis|\swas|\sshows)\san?\s{_FACE}.*\bother)", "die", text)
    text = re.sub(rf"(?i)(?<=[a-z])-(?={_FACE})", " ", text)
    text = _STUTTERED.sub(lambda first: "x" * len(first[0]), text)
    restated = _RESTATED.search(text)
    before = text[: restated.start("pair")] if restated and len(text) < _LONGEST_RESTATING else ""
    return _NUMBER.sub(lambda number: "x" * len(number[0]), before) + text[len(before) :]


def as_numbers(line: str) -> str:
    """A line of dice, with the numbers that its words sound or look like: "for to", "fiev and two", "45"."""

    def number(found: re.Match[str]) -> str:
        word, before, after = found[0].lower(), line[: found.start()].lower(), line[found.end() :]
        if word in ("for", "to") and re.match(
            rf"\s(?!(?:and|an?|plus|minus|{_DIE}|{_PLURAL})\b)[a-z]", after, re.IGNORECASE
        ):
            return word
        if word == "too" and not re.search(r"(?:^|\b(?:and|an?)\s)$", before):
            return word
        if word.removesuffix("s") in list(NUMBERS)[7:]:  # "sevens", for two rabbits
            return word.removesuffix("s")
        slips = (name for name in NUMBERS if name[0] == word[0] and OSA.distance(word, name) == 1)
        meant = _SOUNDS_LIKE.get(word) or NUMBERS.get(next(slips, "") if word not in common_words() else "")
        return list(NUMBERS)[meant] if meant and word not in NUMBERS else found[0]

    return re.sub(r"\b([2-6])([1-6])\b", r"\1 and \2", re.sub(r"[^\W\d_]+", number, line))


def is_restated(line: str) -> bool:
    return len(line) < _LONGEST_RESTATING and bool(_RESTATED.search(straighten(line)))


def numbers_in(text: str) -> list[Extent]:
    return [Extent(*found.span()) for found in _NUMBER.finditer(_as_meant(text))]


def numbers_of(text: str) -> list[int]:
    return [number_of(text[at.start : at.end]) or 0 for at in numbers_in(text)]


def without_denied_dice(text: str) -> str:
    """ "5 and 4, not 5 and 1"."""
    return _DENIED.sub("", straighten(text))


def faces_in(words: str) -> list[str]:
    """The numbers in some words, with a pair as two."""
    words = words.lower()
    if pair := re.search(_PAIRED, words) or re.match(rf"{_PLURAL}(?=\W*$|\W+(?:on )?both)", words):
        last = re.sub(r" (?:on (?:both|each).*|twice)", "", pair[0]).split()[-1]
        face = "1" if "eyes" in last else "6" if "cars" in last else re.sub(r"(?<=x)es$|'?s$", "", last)
        return [face, face]
    return re.findall(_N, re.sub(r"(?<=\d)-(?=\d)", " ", words))


def _opens_with_its_sum(numbers: Sequence[int]) -> bool:
    """As in "nine, a five and a four"."""
    return len(numbers) > 2 and numbers[0] == numbers[1] + numbers[2]


def checked(thrown: Thrown, words: Sequence[str], is_total: bool) -> Thrown:
    numbers = [number for word in words if (number := number_of(word)) is not None]
    if len(words) == len(numbers) == 3 and _opens_with_its_sum(numbers):
        return checked(thrown, words[1:], False)
    shown, problem = " and ".join(words), ""
    if len(words) > 2:
        return replace(thrown, problem=f"A roll is two dice, not {len(words)}.", dice=None, too_many=True)
    if len(numbers) != len(words):
        problem = f"Dice show whole numbers, not {shown}."
    elif any(abs(modifier.amount) > MOST_TOLD for modifier in thrown.told):
        problem = f"A modifier can be up to {MOST_TOLD}."
    elif is_total and len(numbers) == 1:
        return replace(thrown, dice=Dice(total=numbers[0]))
    elif len(numbers) == 1 and not 2 <= numbers[0] <= 12:
        problem = f"Two dice make 2 to 12, not {shown}. With modifiers counted, say '{shown} total'."
    elif len(numbers) == 2 and not all(1 <= number <= 6 for number in numbers):
        problem = f"A die shows 1 to 6, so {shown} cannot be right."
    bare = len(words) == len(numbers) == 1 and 1 <= numbers[0] <= 6 and not (thrown.announced or thrown.told)
    dice = None if problem else Dice(tuple(numbers))
    return replace(thrown, problem=problem, dice=dice, lone_face=numbers[0] if bare else 0)


def _sign(modifier: re.Match[str]) -> int:
    return 1 if modifier["sign"].strip().lower() in ("+", "plus", "add") else -1


def _modifier(found: re.Match[str]) -> list[Modifier]:
    """The rabbit's own are in the books already. One with no reason may be, which only the rules can tell."""
    amount = (number_of(found["amount"]) or 0) * _sign(found)
    return [] if found["own"] or found["mine"] or not amount else [Modifier(amount, TOLD if found["why"] else "")]


def _faces_end(found: re.Match[str]) -> int:
    """Where the faces stop, since "3 and 4 plus 1" and "8 + 1" run on into a modifier."""
    text, start = found.string, found.start("faces")
    if two := _TWO_THROWS.match(text, start):
        return two.end()
    numbers = list(_NUMBER.finditer(text, start, found.end()))
    dice = 1 if (number_of(numbers[0][0]) or 0) > 6 else 2
    after = _MODIFIER.match(text, numbers[dice - 1].end()) if len(numbers) > dice else None
    named = len(numbers) == 2 and (one := _MODIFIER.match(text, numbers[0].end())) and one["own"]
    return numbers[0].end() if named else numbers[dice - 1].end() if after else found.end()


def _read(found: re.Match[str]) -> tuple[Thrown, list[str], bool]:
    """The throw with all that trails it, its numbers, and whether they are said to be a total."""
    text = found.string
    end = _faces_end(found) if found["faces"] else found.end()
    words = faces_in(found["pair"] or found["total"] or text[found.start("faces") : end])
    dashed = len(words) == 1 and re.match(r"\s-\s?[1-6]\b(?!\s?[a-z])", text[end : end + 8])
    told, is_total, announced = list[Modifier](), bool(found["total"]), bool(found["lead"] or found["total"])
    raw, tails = False, (*[_IS_TOTAL] * (len(words) == 1), _ON_THE_DICE, _MODIFIER, _RESULT, _IS_TOTAL)
    while tail := next(filter(None, (one.match(text, end) for one in tails)), None):
        told += _modifier(tail) if tail.re is _MODIFIER else []
        is_total |= tail.re is _IS_TOTAL and not told and text[found.start() : end] == found[0]
        announced |= tail.re in (_IS_TOTAL, _ON_THE_DICE, _RESULT)
        raw |= tail.re is _ON_THE_DICE
        end = tail.end()
        if tail.re is _MODIFIER and (result := _BARE_RESULT.match(text, end)):
            end, announced = result.end(), True
    thrown = checked(Thrown(found.start(), end, told=tuple(told), announced=announced, raw=raw), words, is_total)
    if dashed and (first := number_of(words[0]) or 0) <= 6:
        other = dashed[0][-1]
        thrown = replace(
            thrown, dice=None, lone_face=0, problem=f'Was that "{first} and {other}", or "{first} minus {other}"?'
        )
    return thrown, words, is_total


def is_counting(text: str, start: int) -> bool:
    """Whether the numbers here follow a word such as "rows" or "between"."""
    return bool(_COUNTING.search(text, max(start - 12, 0), start))


def _is_a_throw(found: re.Match[str], end: int, words: list[str], is_total: bool) -> bool:
    text = found.string
    ends = bool(_CLAUSE_END.match(text, end))
    if found["lead"]:
        return ends or bool(_AFTER_A_THROW.match(text, end)) or len(words) == 2
    if is_total:
        return ends
    if is_counting(text, found.start()):
        return False
    set_apart = text[max(found.start() - 2, 0) : found.start()].rstrip()[-1:] in ",.;:([!-"
    in_digits = all(word[-1].isdigit() for word in words)
    as_spoken = " and " in found[0] and text[end : end + 2] in ("", ".", "!")
    return ends and len(words) == 2 and (set_apart or in_digits or as_spoken)


def throws_in(line: str, *, expected: bool = False) -> Iterator[Thrown]:
    """When dice are `expected`, any number will do."""
    return iter(_throws_in(line, expected))


@lru_cache(maxsize=64)
def _throws_in(line: str, expected: bool) -> tuple[Thrown, ...]:
    """Many recognisers ask this of the same line."""
    return tuple(_each_throw(line, expected))


def _each_throw(line: str, expected: bool) -> Iterator[Thrown]:
    text, done = _as_meant(line), 0
    if counts := _BIRTHS_AND_DEATHS.search(text):
        yield checked(Thrown(counts.start(), counts.start(), announced=True), counts.groups(), False)
        return
    while found := _DICE.search(text, done):
        thrown, words, is_total = _read(found)
        if len(words) == 3 and (signed := _SIGNED_FIRST.search(text, max(found.start() - 6, 0), found.end())):
            done = signed.end()
            continue
        if expected or _is_a_throw(found, thrown.end, words, is_total):
            yield thrown
        done = thrown.end


def added_up(line: str) -> Thrown | None:
    """One throw with its arithmetic, however it is broken up: "Four and three. Seven. Minus one. Ugh, six"."""
    text = _as_meant(line)
    modifiers = list(_MODIFIER.finditer(text))
    numbers = list(_NUMBER.finditer(text))
    values = [number_of(number[0]) or 0 for number in numbers[:3]]
    if _opens_with_its_sum(values) and all(one.start() >= numbers[2].end() for one in modifiers):
        del numbers[0]
    opening = 1 if numbers and len(faces_in(numbers[0][0])) == 2 else 2
    faces = [face for number in numbers[:opening] for face in faces_in(number[0])]
    thrown = checked(Thrown(0, len(line), announced=True), faces, False) if len(faces) == 2 else None
    if not (thrown and thrown.dice):
        return None
    total, told = sum(thrown.dice.faces), list[Modifier]()
    for before, number in pairwise(numbers[opening - 1 :]):
        said, between = number_of(number[0]) or 0, text[before.end() : number.start()]
        is_the_last = said > 6 and between == ", " and number is numbers[-1] and "and" in text  # "5 and 5, 12"
        if signed := next((one for one in modifiers if one.end("amount") == number.end()), None):
            total += abs(said) * _sign(signed)
            told += _modifier(signed)
        elif said == total or ((_COMES_TO.search(between) or is_the_last) and said - total in _LIKELY_BONUSES):
            total = said
        else:
            return None
    return replace(thrown, told=tuple(told)) if all(abs(one.amount) <= MOST_TOLD for one in told) else None


def without_dice(line: str, throws: Sequence[Extent]) -> str:
    rest, done = "", 0
    for thrown in throws:
        rest += line[done : thrown.start].rstrip(" ,([:-") if thrown.end > thrown.start else line[done : thrown.start]
        done = thrown.end + line.startswith((")", "]"), thrown.end)
    return re.sub(r",?\s(?:and|with)$", "", (rest + line[done:]).rstrip(" ,")) if throws else line


def take_dice(line: str, *, expected: bool = False) -> tuple[str, list[Thrown]]:
    """The line without its dice, and the dice."""
    throws = list(throws_in(line, expected=expected))
    return without_dice(straighten(line), throws), throws


def take_modifier(text: str) -> tuple[str, tuple[Modifier, ...]]:
    """A command's arguments without a signed number that stands by itself, as in "Sorrel -1", and that number."""
    found = re.search(r"(?<![^\s,])([+-]\d)(?![^\s,])", text)
    if not found:
        return text, ()
    return text[: found.start()] + text[found.end() :], (Modifier(int(found[1]), ""),)


def modifiers_in(text: str, *, any_verb: bool = False) -> tuple[Modifier, ...]:
    """Those that are told apart from any dice: "it's muddy, so -1". With `any_verb`, "add one" is one too."""
    said = _MODIFIER.finditer(straighten(text))
    signed = (found for found in said if any_verb or found["sign"].strip().lower() in _PLAIN_SIGNS)
    apart = (found for found in signed if not found.string[: found.start("sign")][-1:].isalnum())
    return tuple(one for found in apart for one in _modifier(found) if abs(one.amount) <= MOST_TOLD)

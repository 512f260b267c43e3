"""Dice as people write and say them: "rolled 3 and 4", "three and five", "rolled 8", "9 total"."""

import re
from dataclasses import dataclass

from gm_assistant.rules.dice import STATS, Dice
from gm_assistant.text import straighten

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
_N = rf"(?:(?<![\w.])-?\d{{1,9}}(?:\.\d{{1,3}})?(?!\w)|\b(?:{'|'.join(NUMBERS)})\b)"
_PLURAL = "ones|twos|threes|fours|fives|sixes"
_JOIN = r"(?:\s?,\s?(?:and\s)?|\s?[&+/]\s?|(?<=\d)-(?=\d)|\s(?:and|plus|n)\s|\s)(?:an?\s)?"
_VERB = (
    r"\b(?:(?:i|he|she|we|they)(?:'ve)?\s)?(?:just\s)?(?:roll(?:ed|s|ing)?|threw|dice(?:\s(?:are|were|show|say))?)\b"
)
_LEAD = rf"(?:{_VERB}|\b(?:i\s)?got\b(?=.{{1,18}}$))[:\s]{{0,2}}(?:really\s|actually\s)?(?:an?\s)?"
_DICE = re.compile(
    rf"(?P<lead>{_LEAD})?(?:(?P<before>\btotal(?:\sof|\sis|:)?\s)(?P<total>{_N})|"
    rf"(?:\ban?\s)?(?P<faces>{_N}(?:{_JOIN}(?:{_N}|(?<=-)\d\b)){{0,5}})(?P<after>\s(?:in\s)?total\b|\sall\stold\b)?|"
    rf"\bdouble\s(?P<double>{_N}|{_PLURAL})|(?P<snake_eyes>\bsnake\seyes\b))",
    re.IGNORECASE,
)
_PAIR = rf"{_N}(?:\s?[,&+]\s?|\s(?:and|plus)\s)(?:an?\s)?{_N}"
_STAT = "|".join(STATS)
# Other ways of giving dice, and the arithmetic that people add to them.
_REWORDINGS = tuple(
    (re.compile(pattern, re.IGNORECASE), plainly)
    for pattern, plainly in (
        (r"\[([^\[\]]{1,30})\]", r"(\1)"),
        (r"\bbox\s?cars\b", "double six"),
        (rf"\b(?:(?:an?\s)?pair\sof|two)\s({_PLURAL})\b", r"double \1"),
        (
            rf"({_PAIR}|\b(?:[7-9]|1[0-2])),?(?:\s?\+\s?|\s-\s?|\s(?:plus|minus)\s)(?:[0-3]|one|two)\b(?:\s(?:{_STAT}))?",
            r"\1",
        ),
        (rf"({_PAIR}),?\s?(?:=|so|is|makes|that's|equals|for)\s?(?:an?\s)?{_N}(?:\stotal)?(?=[.!]?$)", r"\1"),
        (
            rf"({_N})\s(?:altogether|in\sall|(?:with|after|including)\s(?:my\s(?:{_STAT}|bonus)|modifiers))\b",
            r"\1 total",
        ),
        (rf"({_N})\son\sthe\sdice\b", r"\1"),
        (rf"({_N}\sand\s{_N}),(?=\s{_N}\sand\s{_N})", r"\1;"),
    )
)
_CLAUSE_END = re.compile(r"\s?(?:$|[,.;!?)]|(?:and|then|so|but)\b)", re.IGNORECASE)
_AFTER_A_THROW = re.compile(r"\s(?:for|to|on|with|as|while|i)\b", re.IGNORECASE)
_COUNTING = re.compile(r"\b(?:between|chapters?|of|aged?|from|at|numbers?|rows?|options?|counts?|scenes?|to)\s$", re.I)
_BIRTHS_OR_DEATHS = rf"({_N})\s(?:births?|born|deaths?|died?|dead)\b"
_BIRTHS_AND_DEATHS = re.compile(rf"{_BIRTHS_OR_DEATHS}(?:,?\sand|,)\s{_BIRTHS_OR_DEATHS}", re.IGNORECASE)


@dataclass(frozen=True)
class Throw:
    """Dice found at `start` in the line as it is without them, or the `problem` with them."""

    start: int
    dice: Dice | None = None
    problem: str = ""


def number_of(word: str) -> int | None:
    word = word.lower()
    return int(word) if re.fullmatch(r"[+-]?\d{1,9}", word) else NUMBERS.get(word)


def _throw(start: int, words: list[str], is_total: bool) -> Throw:
    numbers = [number for word in words if (number := number_of(word)) is not None]
    shown = " and ".join(words)
    if len(words) > 2:
        return Throw(start, problem=f"A roll is two dice, not {len(words)}.")
    if len(numbers) != len(words):
        return Throw(start, problem=f"Dice show whole numbers, not {shown}.")
    if is_total and len(numbers) == 1:
        return Throw(start, Dice(total=numbers[0]))
    if len(numbers) == 1 and not 2 <= numbers[0] <= 12:
        return Throw(start, problem=f"Two dice make 2 to 12, not {shown}. With modifiers counted, say '{shown} total'.")
    if len(numbers) == 2 and not all(1 <= number <= 6 for number in numbers):
        return Throw(start, problem=f"A die shows 1 to 6, so {shown} cannot be right.")
    return Throw(start, Dice(tuple(numbers)))


def _faces(found: re.Match[str]) -> list[str]:
    if found["snake_eyes"]:
        return ["1", "1"]
    if double := found["double"]:
        return [double if number_of(double) is not None else re.sub(r"(?<=x)es$|s$", "", double.lower())] * 2
    return re.findall(_N, re.sub(r"(?<=\d)-(?=\d)", " ", found["faces"] or found["total"]), re.IGNORECASE)


def _is_a_throw(found: re.Match[str], expected: bool) -> bool:
    text = found.string
    ends = bool(_CLAUSE_END.match(text, found.end()))
    if expected:
        return True
    if found["lead"]:
        return ends or bool(_AFTER_A_THROW.match(text, found.end())) or len(_faces(found)) == 2
    if found["before"] or found["after"]:
        return ends
    if _COUNTING.search(text, max(found.start() - 12, 0), found.start()):
        return False
    words = _faces(found)
    set_apart = text[max(found.start() - 2, 0) : found.start()].rstrip()[-1:] in ",.;:(!-"
    in_digits = all(word[-1].isdigit() for word in words)
    as_spoken = " and " in found[0] and text[found.end() : found.end() + 2] in ("", ".", "!")
    return ends and len(words) == 2 and (set_apart or in_digits or as_spoken)


def take_dice(line: str, *, expected: bool = False) -> tuple[str, list[Throw]]:
    """The line without its dice, and the dice. When dice are `expected`, any number will do."""
    text = straighten(line)
    if counts := _BIRTHS_AND_DEATHS.search(text):
        return text, [_throw(counts.start(), list(counts.groups()), False)]
    for pattern, plainly in _REWORDINGS:
        text = pattern.sub(plainly, text)
    rest, throws, end = "", [], 0
    for found in _DICE.finditer(text):
        if _is_a_throw(found, expected):
            rest += text[end : found.start()].rstrip(" ,(:-")
            throws.append(_throw(len(rest), _faces(found), bool(found["before"] or found["after"])))
            end = found.end() + text.startswith(")", found.end())
    rest += text[end:]
    return re.sub(r",?\s(?:and|with)$", "", rest.rstrip(" ,")) if throws else straighten(line), throws

"""Dice in what the recogniser wrote."""

import re

from gm_assistant.text import fold

_SOUNDS_LIKE_NUMBER = {
    "won": "one",
    "to": "two",
    "too": "two",
    "tree": "three",
    "free": "three",
    "for": "four",
    "fore": "four",
    "sex": "six",
    "sick": "six",
    "sticks": "six",
    "ate": "eight",
}
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
SURE_DIE = rf"(?:[1-6]|{'|'.join(NUMBER_WORDS[:6])})"
DIE = rf"(?:{SURE_DIE}|{'|'.join(_SOUNDS_LIKE_NUMBER)})"
NUMBER = rf"(?:\d\d?|{'|'.join(NUMBER_WORDS)})"
_THROW_WORDS = {*NUMBER_WORDS, *map(str, range(1, 13)), "and", "a", "an"}
_PAUSE = r"(?:[.!?]+|\u2026) "
BETWEEN_DICE = rf"(?:(?:,? |{_PAUSE})(?:and|in|an|n|on|&)(?: an?)?(?:,? |{_PAUSE})|{_PAUSE}|\s*[-,/&]\s*|\.{{3}}|[.: ])"
_ENDS = r"(?=\s*(?:$|[.,!?](?!\d))| (?:plus|minus)\b)"
_ROLLED = r"\b(?:roll(?:ed|s)?|dice (?:were|are)(?: really)?),? (?:an? )?"
_PAIR = re.compile(rf"({_ROLLED}|^)({DIE}){BETWEEN_DICE}({DIE}){_ENDS}", re.I)
_CLOSING_PAIR = re.compile(rf"([a-z][,.] )({SURE_DIE})(?:-| in | & |{_PAUSE})({SURE_DIE})(?=\W*$)", re.I)
# 11 to 16 may be totals, and with no "rolled" before it 35 may be thirty-five.
_RUN_TOGETHER = re.compile(rf"({_ROLLED})(?!1[1-6])([1-6])[0n]?([1-6]){_ENDS}", re.I)
_LONE_NUMBER = re.compile(
    rf"(\b(?:rolled|option|number) (?:an? )?|^(?!free|sick|tree|sticks))({DIE})(?=(?: total)?\W*$)", re.I
)
_WHOLE_THROW = rf"\b{SURE_DIE}{BETWEEN_DICE}{SURE_DIE}\b"
_HAS_DICE = re.compile(rf"{_ROLLED}{NUMBER}\b|\b{SURE_DIE} and (?:an? )?{SURE_DIE}{_ENDS}|\b{NUMBER} total", re.I)
_DOUBLE = re.compile(rf"\bdouble\b|\b(?:two|2|pair of)[- ]{SURE_DIE}(?:'?s|es)\b", re.I)
_ARITHMETIC = re.compile(r"\b(?:plus|minus|total)\b|\+", re.I)
_SUM_OR_PAIR = re.compile(rf"({_ROLLED})1([12]){_ENDS}", re.I)
_STRANDED_MODIFIER = re.compile(rf"\b({NUMBER})[.,]+ (plus|minus)(?= {NUMBER}\b)", re.I)
_LAST_DIE = re.compile(rf"(?P<said>.*\b{SURE_DIE})(?P<more>\W+and(?: an?)?)?\W*", re.I)
_FIRST_DIE = re.compile(rf"(?:and\W+)?(?:an? )?(?!{_WHOLE_THROW})({SURE_DIE}(?:{_ENDS}).*)", re.I)


def mend_dice(line: str) -> str:
    """Dice as they would be typed: "rolled 35", "3-5" and "for and to" are each a pair."""

    def number(word: str) -> str:
        return _SOUNDS_LIKE_NUMBER.get(word.lower(), word)

    line = _STRANDED_MODIFIER.sub(lambda found: f"{found[1]} {found[2].lower()}", line)
    for pattern in (_PAIR, _CLOSING_PAIR, _RUN_TOGETHER):
        line = pattern.sub(lambda dice: f"{dice[1]}{number(dice[2])} and {number(dice[3])}", line)
    return _LONE_NUMBER.sub(lambda roll: roll[1] + number(roll[2]), line)


def numbers_in(line: str) -> tuple[int, ...]:
    words = re.findall(rf"\b{NUMBER}\b", fold(line))
    return tuple(NUMBER_WORDS.index(word) + 1 if word in NUMBER_WORDS else int(word) for word in words)


def has_dice(line: str) -> bool:
    return bool(_HAS_DICE.search(line))


def names_a_double(line: str) -> bool:
    return bool(_DOUBLE.search(line))


def has_arithmetic(line: str) -> bool:
    return bool(_ARITHMETIC.search(line))


def two_ways(line: str) -> list[str]:
    """A line with "rolled 11" or "rolled 12", spelled as a sum and as a pair. Any other line has no such ways."""
    if not (found := _SUM_OR_PAIR.search(line)):
        return []
    second = int(found[2])
    spellings = NUMBER_WORDS[9 + second], f"one, {NUMBER_WORDS[second - 1]}"
    return [f"{line[: found.end(1)]}{spelling}{line[found.end() :]}" for spelling in spellings]


def other_words(line: str) -> int:
    """How many words are neither numbers that two dice can make, nor what joins them."""
    return sum(word not in _THROW_WORDS for word in fold(line).split())


def up_to_first_die(line: str, *, expected: bool) -> str:
    """The line as far as its last number, if that may be the first of two dice. Otherwise nothing."""
    found = _LAST_DIE.fullmatch(line)
    if not found or re.search(rf"(?:{_WHOLE_THROW}|\b(?:plus|minus|double|option|the \w+) \w+)$", found["said"], re.I):
        return ""
    is_a_die = expected or found["more"] or re.search(rf"{_ROLLED}\w+$", found["said"], re.I)
    return found["said"] if is_a_die else ""


def from_second_die(line: str) -> str:
    """The line from its first number on, if it begins with one die and not with two. Otherwise nothing."""
    found = _FIRST_DIE.fullmatch(line)
    return found[1] if found else ""

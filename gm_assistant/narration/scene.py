"""Hearing what a line says of the scene, or asks of it. The phrasings are in intents/scene.yaml."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from gm_assistant.narration.grammar import intents, stem
from gm_assistant.text import fold, straighten

_EFFECTS = ("panic_up", "panic_down", "held", "freed", "apart", "rejoins", "scar")
_EVERYONE = re.compile(r"\b(?:everyone|everybody|all|both|they|we)\b")
_SPEECH = re.compile(r'"[^"]*"')
_MOST_SENTENCES = 40


@dataclass(frozen=True)
class Statement:
    """`kind` is "threat", "journey", "onward", "hour", "wait" or an effect on rabbits.

    `whom` is names, "all" or "I".
    """

    kind: str
    subject: str = ""
    detail: str = ""
    whom: tuple[str, ...] = ()


@dataclass(frozen=True)
class YesOrNo:
    words: tuple[str, ...]
    there: bool
    negated: bool
    ill: bool
    contrary: tuple[str, ...]
    where: bool


@cache
def _pattern(phrase: str) -> tuple[re.Pattern[str], ...]:
    scene = intents("scene")
    slots = {"THREAT": r"T\d+", "RABBIT": r"R\d+", "NUMBER": rf"\d{{1,2}}|{'|'.join(scene['numbers'])}"}

    def expand(template: str) -> str:
        listed = re.sub(r"\{([a-z]+)\}", lambda name: f"(?:{'|'.join(scene['lists'][name[1]])})", template)
        return re.sub("|".join(slots), lambda slot: f"(?:{slots[slot[0]]})", listed)

    return tuple(re.compile(expand(template)) for template in scene["phrases"][phrase])


def _matches(phrase: str, text: str) -> Iterator[re.Match[str]]:
    return (match for pattern in _pattern(phrase) for match in pattern.finditer(text))


def says(phrase: str, line: str) -> bool:
    return any(_matches(phrase, fold(line)))


@lru_cache(maxsize=8)
def _any_of(names: tuple[str, ...], ending: str) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first)) or '(?!)'}){ending}\b")


def _masked(text: str, letter: str, names: tuple[str, ...], ending: str = "") -> str:
    """Each name becomes a capital and its number, which nothing else in folded text can be."""
    return _any_of(names, ending).sub(lambda name: f"{letter}{names.index(name[1])}", text)


def _real(phrase: str, text: str) -> Iterator[re.Match[str]]:
    return (match for match in _matches(phrase, text) if not any(_matches("unreal", text[: match.end()])))


def _threats(text: str, names: tuple[str, ...]) -> Iterator[Statement]:
    def named(match: re.Match[str]) -> str:
        return names[int(re.findall(r"T(\d+)", match[0])[-1])]

    going = [named(match) for match in _real("threat_goes", text)]
    distance = "far" if any(_matches("far", text)) else "close" if any(_matches("close", text)) else "closer"
    yield from (
        Statement("threat", name, distance)
        for name in dict.fromkeys(map(named, _real("threat_comes", text)))
        if name not in going
    )
    yield from (Statement("threat", name, "gone") for name in dict.fromkeys(going))


def _whom(text: str, match: re.Match[str], rabbits: tuple[str, ...]) -> tuple[str, ...]:
    """The nearest run of names before the effect. A pronoun leaves it open."""
    before = match.groupdict().get("whom") or text[: match.end()]
    mentions = re.findall(
        r"R\d+(?: (?:and )?R\d+)*|\b(?:i|me|she|he|her|him|you|everyone|everybody|all|both|they|we)\b", before
    )
    named = [mention for mention in mentions if mention.startswith("R")]
    last = mentions[-1] if mentions else ""
    if named and last not in ("i", "me", "everyone", "everybody"):
        return tuple(rabbits[int(number)] for number in re.findall(r"\d+", named[-1]))
    return ("all",) if _EVERYONE.match(last) else ("I",) if last in ("i", "me") else ()


def _effects(text: str, rabbits: tuple[str, ...], threats: tuple[str, ...]) -> Iterator[Statement]:
    for kind in _EFFECTS:
        for match in _real(kind, text):
            amount = match.groupdict().get("amount", "")
            by = "".join(threats[int(number)] for number in re.findall(r"T(\d+)", match[0])[:1])
            yield Statement(kind, by, intents("scene")["numbers"].get(amount, amount), _whom(text, match, rabbits))


def _journey(match: re.Match[str]) -> Statement:
    """What is arrived at is surely a place, whatever it is called."""
    return Statement("journey", match["where"], "arrival" if re.search(r"\barriv", match[0]) else "")


def _journeys(text: str) -> list[Statement]:
    """The first way of going that the text has. A "stroll" counts only if it is to a place on the map."""
    ways = (
        *(Statement("onward") for _ in _matches("onward", text)),
        *(Statement("journey", "home") for _ in _real("homeward", text)),
        *map(_journey, _real("journey", text)),
        *(Statement("journey", match["where"], "stroll") for match in _real("stroll", text)),
    )
    return list(ways[:1])


def statements(line: str, threats: Iterable[str], rabbits: Iterable[str]) -> list[Statement]:
    """What the line says is so, here and now. Names come back folded."""
    threat_names = tuple(dict.fromkeys(map(fold, (*threats, *intents("scene")["creatures"]))))
    rabbit_names = tuple(map(fold, rabbits))
    heard: list[Statement] = []
    for sentence in re.findall(r"[^.;!?]+[.;!?]?", _SPEECH.sub("", straighten(line)))[:_MOST_SENTENCES]:
        if sentence.endswith("?") or says("table_talk", sentence):
            continue
        plain = _masked(fold(sentence), "R", rabbit_names)
        text = _masked(plain, "T", threat_names, "(?:e?s)?")
        journey, hours = _journeys(plain), list(_matches("hour", plain))[:1]
        heard += [Statement("hour", match["hour"], "quietly" if journey else "") for match in hours]
        heard += [*journey, *(Statement("wait", match["hour"]) for match in _matches("wait", plain))]
        heard += [*_threats(text, threat_names), *_effects(text, rabbit_names, threat_names)]
    return heard


def ground_of(words: str) -> tuple[str, ...]:
    """The tags of a place that no setting describes, going by its last word. Empty if it does not sound like one."""
    head = fold(words).rpartition(" ")[2]
    tags = [tag for tag, names in intents("scene")["ground"].items() if head in names]
    return tuple(tags if not tags or {"under", "indoors", "cover", "open"} & set(tags) else ["open", *tags])


def mentions(line: str, description: str) -> bool:
    things = [{stem(word) for word in re.findall(r"\w{3,}", fold(text))} for text in (line, description)]
    return bool(things[0] & things[1] - set(map(stem, intents("scene")["idle"])))


def is_about(line: str, description: str) -> bool:
    """Whether the speaker is doing something, now, to a thing that the description of an errand mentions."""
    outright = next(_matches("what_we_came_for", fold(line)), None)
    deed = fold(line)[: outright.start() if outright else None]
    return any(_real("doing", deed)) and "?" not in line and bool(outright or mentions(line, description))


def has_grammar(line: str) -> bool:
    """Whether it has any of the small words that sentences are made with."""
    return not set(fold(line).split()).isdisjoint((*intents("scene")["idle"], "he", "she", "they", "you", "im"))


def last_sentence(line: str) -> str:
    return re.split(r"[.!;] ", line)[-1]


def is_yes_or_no(line: str) -> bool:
    """Speech comes without question marks, so the plainest openings need none."""
    last = last_sentence(line)
    marked = "?" in last and says("yes_or_no", last)
    return marked or (says("unmarked_question", line) and line[-1:] not in ".!")


def yes_or_no(question: str) -> YesOrNo:
    idle, same = {"", *intents("scene")["idle"]}, intents("scene")["same"]
    words = tuple(same.get(word, word) for word in fold(question).split() if same.get(word, word) not in idle)
    opposite = {one: other for pair in intents("scene")["opposites"] for one, other in (pair, pair[::-1])}
    contrary = tuple(opposite.get(word, word) for word in words) if sum(word in opposite for word in words) == 1 else ()
    there, negated, ill, where = (says(phrase, question) for phrase in ("existence", "negated", "ill", "are_we_at"))
    return YesOrNo(words, there, negated, ill, contrary, where)

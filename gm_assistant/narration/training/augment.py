"""Varying lines at training time: who acts, the scene, speech noise, typos, and lines joined into longer ones."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from gm_assistant.narration.labels import QUESTIONS, traits
from gm_assistant.narration.training.corpus import Line, Part

_STRANGERS = (
    "Hawkbit", "Fennel", "Captain Thorn", "Mrs. Tibbs", "Benjamin", "Blackthorn", "Mr. Fox", "Reddy", "Marigold",
    "Grandfather Frog", "Kestrel", "Dorn", "Lady Ashe", "Gorse", "Tobias", "Nutmeg", "Granny", "Jimmy Skunk", "Elara",
)  # fmt: skip
_CREATURES = ("the fox", "the old buck", "the sentry", "the stranger", "the hare", "the doe", "the stoat", "the guard")
_FILLERS = ("um", "uh", "like", "you know", "I mean", "kind of", "er", "sort of", "just", "basically")
_OPENERS = ("okay so", "um", "yeah", "all right", "so", "oh", "well", "okay", "right so", "and", "yeah so", "uh")
_LONGEST_JOINED = 30  # words
_DEEDS = ("move", "go", "look", "handle", "speak", "wait")
_SAID_ALONE = ("answer", "dice", "mend", "command", "speaker")
_REFILLED = ("to", "from", "threat")


def augmented(lines: list[Line], random: Random) -> Iterator[Line]:
    """One pass over the corpus, in which each line is seen as written, varied, or joined to others, in some scene."""
    fillers = _fillers(lines)
    throws = [line for line in lines if _kinds(line) == ["dice"] and all(part.slot != "who" for part in line.parts)]
    for by_gm in (True, False):
        pool = [_refilled(_recast(line, random), fillers, random) for line in lines if line.by_gm == by_gm]
        random.shuffle(pool)
        company = [line for line in pool if _joinable(line)]
        single = [line for line in company if len(line.marks) == 1 and line.marks[0].kind in _DEEDS]
        varied = [_in_company(line, company, throws, random) for line in pool]
        varied += [_by_an_npc(line, random) for line in pool if _swappable(line, random)]
        for first, second in zip(single[: len(single) // 6], reversed(single), strict=False):
            if set(first.marks[0].labels).isdisjoint(second.marks[0].labels):
                varied.append(_run_on(first, second, random))
        yield from (_in_a_scene(_noisy(line, random), random) for line in varied)


def _kinds(line: Line) -> list[str]:
    return [mark.kind for mark in line.marks]


def _is_named_and_present(line: Line) -> bool:
    """Whether a player might as well say a line: it is about named rabbits, in the present tense."""
    named = all(set(mark.actors) <= set("ABC") for mark in line.moves)
    return line.by_gm and bool(line.moves) and named and not re.search(r"\b[Yy]ou|ed\b", line.text)


def _joinable(line: Line) -> bool:
    alone = any("?" in mark.actors or mark.kind in _SAID_ALONE for mark in line.marks)
    return len(line.text.split()) < _LONGEST_JOINED and not alone and "held" not in line.scene


def _in_company(line: Line, company: list[Line], throws: list[Line], random: Random) -> Line:
    """Sometimes with dice, or among other sentences."""
    chance = random.random()
    if chance < 0.1 and line.moves and throws:
        return _joined([line, random.choice(throws)], line, random.choice((". ", ", ", " ")))
    if chance < 0.2 and _kinds(line)[:1] == ["answer"]:
        return _joined([line, random.choice([other for other in company[:200] if line.marks != other.marks])], line)
    if 0.1 < chance < 0.19 and _joinable(line):
        others = random.sample(company, random.choice((1, 1, 1, 2, 3)))
        others.insert(random.choice((len(others), random.randint(0, len(others)))), line)
        return _joined(others, line)
    return line


def _joined(lines: list[Line], main: Line, stop: str = ". ") -> Line:
    gaps = [" " if line.text.rstrip('" ')[-1:] in ".!?" else stop for line in lines[:-1]] + [""]
    parts = (part for line, gap in zip(lines, gaps, strict=True) for part in (*line.parts, Part(gap)))
    return replace(main, parts=tuple(parts))


def _run_on(first: Line, second: Line, random: Random) -> Line:
    """Two deeds in one line, and where the first ends on its mark, in one sentence."""
    if first.parts[-1].words not in ("", ".") or first.text.endswith('"'):
        return _joined([first, second], first)
    if first.text.startswith(("I ", "{A} ", "{B} ", "{C} ")) and random.random() < 0.25:
        lead = random.choice(("While ", "As ", "After "))
        return replace(first, parts=(Part(lead), *first.parts[:-1], Part(", "), *second.parts))
    joiner = random.choice((" and ", " and ", ", then ", " and then ", ", and ", ", ", " while ", " as "))
    opening, *rest = (part for part in second.parts if part.words)
    same_doer = first.text.startswith("I ") or first.text[0].islower()
    if opening.words.startswith("I ") and same_doer and joiner not in (" while ", " as ") and random.random() < 0.7:
        opening = replace(opening, words=opening.words[2:])
    return replace(first, parts=(*first.parts[:-1], Part(joiner), opening, *rest))


def _rewritten(line: Line, change: Callable[[str], str]) -> Line:
    """Dice are left as they are: "4,4" is not "44"."""
    parts = (
        part if part.mark and part.mark.labels[0].endswith("dice") else replace(part, words=change(part.words))
        for part in line.parts
    )
    return replace(line, parts=tuple(parts))


def _recast(line: Line, random: Random) -> Line:
    """Sometimes give an NPC a name that is not in the cast."""
    if random.random() > 0.25:
        return line
    stranger = random.choice(_STRANGERS)
    return _rewritten(line, lambda words: words.replace("{N}", stranger))


def _filler_sort(part: Part) -> tuple[str, str] | None:
    """Slots of one sort can stand in for each other."""
    article, _, noun = part.words.lower().partition(" ")
    return (part.slot, article) if part.slot in _REFILLED and article in ("a", "the") and "{" not in noun else None


def _fillers(lines: list[Line]) -> dict[tuple[str, str], list[str]]:
    fillers = defaultdict(list)
    for part in (part for line in lines for part in line.parts):
        if sort := _filler_sort(part):
            fillers[sort].append(part.words)
    return fillers


def _refilled(line: Line, fillers: dict[tuple[str, str], list[str]], random: Random) -> Line:
    def refill(part: Part) -> Part:
        sort = _filler_sort(part)
        return replace(part, words=random.choice(fillers[sort])) if sort and random.random() < 0.15 else part

    return replace(line, parts=tuple(map(refill, line.parts)))


def _swappable(line: Line, random: Random) -> bool:
    alone = all(mark.actors == ("A",) and not traits(mark.labels[0]).mutual for mark in line.marks)
    return bool(line.marks) and alone and not re.search(r"\{N\}|\b[Yy]ou", line.text) and random.random() < 0.14


def _by_an_npc(line: Line, random: Random) -> Line:
    """The same deed, done by somebody who is not a player's rabbit, is no move."""
    npc = random.choice(("{N}", "{N}", random.choice(_STRANGERS), random.choice(_CREATURES)))
    return replace(line, parts=(Part(line.text.replace("{A}", npc), complete=False),))


def _in_a_scene(line: Line, random: Random) -> Line:
    """The line's own scene, but for what does not bear on it. A third of lines are heard with no scene at all."""
    mode, *cues = line.scene or ("table" if random.random() < 0.25 else "solo",)
    if line.scene and random.random() < 0.2:
        mode = "solo" if mode == "table" else "table"
    needed = [cue for cue in cues if cue not in ("danger", "company")]
    if not needed and random.random() < (0.2 if line.scene else 0.55):
        return replace(line, scene=(mode,))
    about = [cue for cue in ("danger", "company") if random.random() < (0.85 if cue in cues else 0.3)]
    if not needed and not {"dice", "mend"} & set(_kinds(line)) and random.random() < 0.15:
        made = {label for mark in line.marks for label in mark.labels}
        needed = [random.choice(["dice", *(f"asked:{q}" for q in (*QUESTIONS.values(), "other") if q not in made)])]
    return replace(line, scene=(mode, *about, *needed))


def _noisy(line: Line, random: Random) -> Line:
    if _is_named_and_present(line) and random.random() < 0.15:
        line = replace(line, by_gm=False)
    chance = random.random()
    if chance < 0.12:
        line = _rewritten(line, lambda words: _spoken(words, random))
        opener = f"{random.choice(_OPENERS)} " if random.random() < 0.5 else ""
        return replace(line, parts=(Part(opener, complete=False), *line.parts))
    if chance < 0.19:
        return _rewritten(line, lambda words: re.sub(r"[a-z]{3,}", lambda word: _mistyped(word[0], random), words))
    if chance < 0.25:
        return _rewritten(line, lambda words: words.replace('"', "") if chance < 0.22 else words.replace("'", ""))
    if chance < 0.6:
        *body, last = (part for part in line.parts if part.words)
        ending = [Part(".")] if chance > 0.52 and last.words[-1].isalnum() else []
        return replace(line, parts=(*body, replace(last, words=last.words.rstrip(". ")), *ending))
    return line


def _spoken(words: str, random: Random) -> str:
    def stumble(match: re.Match[str]) -> str:
        chance = random.random()
        return f"{random.choice(_FILLERS)} {match[0]}" if chance < 0.05 else match[0] * (2 if chance < 0.08 else 1)

    return re.sub(r"(?<!\S)[\w']+ ", stumble, re.sub(r'[.,!?";:]', "", words.replace("—", " ")))


def _mistyped(word: str, random: Random) -> str:
    if random.random() > 0.16:
        return word
    at = random.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    wrong_key = word[:at] + random.choice("aeiounrstl") + word[at + 1 :]
    return random.choice((swapped, swapped, wrong_key, word[:at] + word[at + 1 :], word[:at] + word[at] + word[at:]))

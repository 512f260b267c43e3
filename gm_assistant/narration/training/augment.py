"""Varying lines at training time: who acts, speech noise, typos, and lines joined into longer ones."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from gm_assistant.narration.labels import MUTUAL
from gm_assistant.narration.training.corpus import Line

_STRANGERS = (
    "Hawkbit", "Fennel", "Captain Thorn", "Mrs. Tibbs", "Benjamin", "Blackthorn", "Mr. Fox", "Reddy", "Marigold",
    "Grandfather Frog", "Kestrel", "Dorn", "Lady Ashe", "Gorse", "Tobias", "Nutmeg", "Granny", "Jimmy Skunk", "Elara",
)  # fmt: skip
_CREATURES = ("the fox", "the old buck", "the sentry", "the stranger", "the hare", "the doe", "the stoat", "the guard")
_FILLERS = ("um", "uh", "like", "you know", "I mean", "kind of", "er", "sort of", "just", "basically")
_OPENERS = ("okay so", "um", "yeah", "all right", "so", "oh", "well", "okay", "right so", "and", "yeah so", "uh")
_LONGEST_JOINED = 30  # words


def augmented(lines: list[Line], random: Random) -> Iterator[Line]:
    """One pass over the corpus, in which each line is seen once: as written, varied, or joined to others."""
    for by_gm in (True, False):
        pool = [_recast(line, random) for line in lines if line.by_gm == by_gm]
        random.shuffle(pool)
        quiet = [line for line in pool if not line.marks]
        for line in pool:
            if not line.marks:
                continue
            if quiet and _joinable(line) and random.random() < 0.08:
                company = [quiet.pop() for _ in range(min(random.choice((1, 1, 2, 3)), len(quiet)))]
                company.insert(random.choice((len(company), random.randint(0, len(company)))), line)
                line = _joined(company)
            yield _noisy(line, random)
        yield from (_noisy(line, random) for line in quiet)
        others = [] if by_gm else [replace(line, by_gm=False) for line in lines if _is_named_and_present(line)]
        single = [line for line in pool + others if len(line.marks) == 1 and _joinable(line)]
        random.shuffle(single)
        for first, second in zip(single[: len(single) // 8], reversed(single), strict=False):
            if set(first.marks[0].moves).isdisjoint(second.marks[0].moves):
                yield _noisy(_run_on(first, second, random), random)
        yield from (_noisy(_by_an_npc(line, random), random) for line in pool if _swappable(line, random))


def _is_named_and_present(line: Line) -> bool:
    """Whether a player might as well say a line: it is about named rabbits, in the present tense."""
    named = all(set(mark.actors) <= set("ABC") for mark in line.marks)
    return line.by_gm and bool(line.marks) and named and not re.search(r"\b[Yy]ou|ed\b", line.text)


def _joinable(line: Line) -> bool:
    return len(line.text.split()) < _LONGEST_JOINED and all("?" not in mark.actors for mark in line.marks)


def _joined(lines: list[Line]) -> Line:
    gaps = [" " if line.text.rstrip('"')[-1] in ".!?" else ". " for line in lines]
    parts = (part for line, gap in zip(lines, gaps, strict=True) for part in (*line.parts, (gap, None)))
    return Line(tuple(parts), lines[0].by_gm)


def _run_on(first: Line, second: Line, random: Random) -> Line:
    """Two moves in one line, and where the first ends on its mark, in one sentence."""
    if first.parts[-1][0] not in ("", ".") or first.text.endswith('"'):
        return _joined([first, second])
    if first.parts[0][0] in ("I ", "{A} ", "{B} ", "{C} ") and random.random() < 0.35:
        lead = random.choice(("While ", "As ", "After "))
        return Line(((lead, None), *first.parts[:-1], (", ", None), *second.parts), first.by_gm)
    joiner = random.choice((" and ", ", then ", " and then ", ", and ", ", ", " while ", " as "))
    opening, *rest = second.parts
    if (
        opening[0] == "I "
        and first.marks[0].actors == ("I",)
        and first.parts[0][0] == "I "
        and joiner not in (" while ", " as ")
        and random.random() < 0.7
    ):
        opening = ("", None)
    return Line((*first.parts[:-1], (joiner, None), opening, *rest), first.by_gm)


def _rewritten(line: Line, change: Callable[[str], str]) -> Line:
    return replace(line, parts=tuple((change(words), mark) for words, mark in line.parts))


def _recast(line: Line, random: Random) -> Line:
    """Sometimes give an NPC a name that is not in the cast."""
    if random.random() > 0.25:
        return line
    stranger = random.choice(_STRANGERS)
    line = _rewritten(line, lambda words: words.replace("{N}", stranger))
    parts = ((words, replace(mark, target=None) if mark and mark.target == "N" else mark) for words, mark in line.parts)
    return replace(line, parts=tuple(parts))


def _swappable(line: Line, random: Random) -> bool:
    alone = all(mark.actors == ("A",) and MUTUAL.isdisjoint(mark.moves) for mark in line.marks)
    return bool(line.marks) and alone and not re.search(r"\{N\}|\b[Yy]ou", line.text) and random.random() < 0.14


def _by_an_npc(line: Line, random: Random) -> Line:
    """The same deed, done by somebody who is not a player's rabbit, is no move."""
    npc = random.choice(("{N}", "{N}", random.choice(_STRANGERS), random.choice(_CREATURES)))
    return replace(line, parts=((line.text.replace("{A}", npc), None),))


def _noisy(line: Line, random: Random) -> Line:
    if _is_named_and_present(line) and random.random() < 0.15:
        line = replace(line, by_gm=False)
    chance = random.random()
    if chance < 0.13:
        line = _rewritten(line, lambda words: _spoken(words, random))
        opener = f"{random.choice(_OPENERS)} " if random.random() < 0.5 else ""
        return replace(line, parts=((opener, None), *line.parts))
    if chance < 0.21:
        return _rewritten(line, lambda words: re.sub(r"[a-z]{3,}", lambda word: _mistyped(word[0], random), words))
    if chance < 0.27:
        return _rewritten(line, lambda words: words.replace('"', "") if chance < 0.23 else words.replace("'", ""))
    if chance < 0.55:
        *body, (last, mark) = line.parts
        return replace(line, parts=(*body, (last.rstrip(". "), mark)))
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

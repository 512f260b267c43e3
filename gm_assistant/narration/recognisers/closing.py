"""Making an adventure's closing choice in the player's own words, by the words that tell its options apart."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from gm_assistant.content.adventure import Way
from gm_assistant.narration.intents import Doubt, Intent
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.text import fold
from gm_assistant.world.tale import Tale

MEANT = "meant"  # the key of the question that is asked in doubt
_POSSIBLE, _LIKELY, _SURE, _CLEAR_LEAD = 0.34, 0.56, 0.68, 0.25
_MOSTLY = 0.6


def _terms(text: str) -> set[str]:
    """Its roots, and what comes before each "me" or "us": "it was me" has no other."""
    return {*roots(text), *(" ".join(pair) for pair in pairwise(fold(text).split()) if pair[1] in ("me", "us"))}


def _wordings(tale: Tale, way: Way) -> list[str]:
    return [*map(tale.phrase, (way.do or "", *way.like, *tale.adventure.chosen_by.get(way.id, ())))]


def _uses(tale: Tale, way: Way) -> Counter[str]:
    """In how many of its wordings each root is."""
    told = f"{tale.phrase(way.price or '')} {tale.text(way.text)}"
    return Counter(root for wording in (*_wordings(tale, way), told) for root in _terms(wording))


def _decided(words: str) -> set[str]:
    """Without what is only asked, or what is refused on the way to something else."""
    stated = " ".join(one for one in re.findall(r"[^.!?]+[.!?]*", words) if not is_asking(one.strip('" ')))
    clauses = [one for one in re.split(r"[.!;,:]| but ", stated) if _terms(one)]
    return _terms(" ".join([one for one in clauses if not says("refusing", one)] or clauses))


def _is_as_written(tale: Tale, way: Way, words: str) -> bool:
    wordings = [{*roots(tale.phrase(wording))} for wording in (way.do or "", *way.like)]
    return not is_asking(words) and bool(roots(words)) and {*roots(words)} in wordings


def _tells_of_its_deed(tale: Tale, way: Way, said: set[str]) -> bool:
    """A name that it shares with the way is not enough, nor is a word of its price."""
    names = {root for one in tale.quest.cast for root in roots(one.name)}
    return bool(said & _terms(" ".join(_wordings(tale, way))) - names)


def _ranked(tale: Tale, said: set[str], ways: list[Way]) -> list[tuple[float, Way]]:
    uses = {way.id: _uses(tale, way) for way in ways}
    everywhere = sum(uses.values(), Counter[str]())

    def fit(way: Way) -> float:
        return sum(uses[way.id][root] / (everywhere[root] + 1) for root in said) / math.sqrt(len(said) or 1)

    return sorted(((fit(way), way) for way in ways), key=lambda each: -each[0])


def _confirming(line: Line, option: Option, tale: Tale, way: Way) -> Intent:
    prompt = f"Is that your choice, to {tale.phrase(way.do or '')}?"
    options = (Option("yes", "yes", option.acts), Option("no", "not that", ()))
    return Doubt(Question(MEANT, prompt, options, lasts="turn", act=Act(MEANT), turn=line.context.position))


def chosen(line: Line, choice: Question, tale: Tale, words: str) -> Iterator[Way | Intent]:
    """The way that the words choose, or a question if another comes close: it ends the story."""
    options = {option.key.removeprefix("way-"): option for option in choice.options}
    offered = [way for way in tale.open_ways if way.id in options]
    if written := [way for way in offered if _is_as_written(tale, way, words)]:
        yield written[0]
    elif offered:
        said = _decided(words)
        (fit, way), *others = _ranked(tale, said, offered)
        aside = words.rstrip('"').endswith("?") or line.chance("look", "pay-attention", "mend", "command") > _MOSTLY
        if fit >= (_LIKELY if aside else _POSSIBLE) and _tells_of_its_deed(tale, way, said):
            clear = not aside and fit >= _SURE and fit - max((other for other, _ in others), default=0) >= _CLEAR_LEAD
            yield way if clear else _confirming(line, options[way.id], tale, way)

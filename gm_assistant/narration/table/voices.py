"""Where a line says who is speaking, or turns to somebody."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from gm_assistant.narration.readings import Extent
from gm_assistant.narration.spelling import common_words
from gm_assistant.narration.table.script import Part, Script, has, pattern
from gm_assistant.rules.base import RabbitId

_RARE = 1500  # a word's rank, past which it may be a name
A_STRANGER = "player"  # the act of the question that asks whom a stranger plays


class Voice(NamedTuple):
    words: Extent  # in the line
    rabbit: RabbitId


def _voices(script: Script, key: str) -> list[Voice]:
    return [Voice(script.in_line(*found.span()), script.named(found[0])[-1]) for found in script.found(key)]


def announced(script: Script) -> list[Voice]:
    """ "Maya here", "Maya:", "as Sorrel, I"."""
    return _voices(script, "announcing")


def own_words(script: Script, line: str, rabbitless: Collection[str] = ()) -> str:
    """Without the "Maya:" or "Maya here" that it opens with. A script knows only players who have a rabbit."""
    if (label := line.partition(":"))[0].casefold() in map(str.casefold, rabbitless) and label[2]:
        return label[2].strip()
    opening = next((voice.words.end for voice in announced(script) if voice.words.start == 0), 0)
    return line[opening:].lstrip(" ,.:-")


def turned_to(script: Script) -> list[Voice]:
    """ "Wick, what do you do?", "over to Owen"."""
    own = announced(script)
    return [voice for voice in _voices(script, "turning") if not any(voice.words.overlaps(one.words) for one in own)]


def speakers(script: Script) -> list[Voice]:
    """Those who announce themselves, and those who are asked what they do and answer in the same line."""
    answering = (
        Voice(script.in_line(*found.span()), script.named(found[0])[-1])
        for found in script.found("turning")
        if has("replying", script.text[script.sentence_at(found.end()).end :].strip())
    )
    return announced(script) or list(answering)


def stranger_in(script: Script, line: str) -> str:
    """The name of somebody who speaks or is called on, and is not known to play anyone."""
    found = next(script.found("a_stranger"), None)
    at = script.in_line(*found.span("player")) if found else Extent(0, 0)
    name = line[at.start : at.end]
    a_name = name.istitle() and name.isalpha() and not has("no_player", name.lower())
    return name if a_name and found and (found["labelled"] or common_words().get(name.lower(), _RARE) >= _RARE) else ""


def _is_another_voice(script: Script, before: Part, sentence: Part) -> bool:
    last = sentence is script.sentences[-1]
    if pattern("announcing").match(script.text, sentence.start):
        return not (last and has("only_announcing", sentence.text))  # "I run. This is Maya"
    if has("replying", before.text):
        return has("ruling", sentence.text)
    prompted = any(has(key, before.text) for key in ("turning", "to_you", "call_mark", "ruling"))
    return prompted and (has("replying", sentence.text) or has("only_dice", sentence.text))


def by_speaker(script: Script, line: str) -> list[str]:
    """What was heard in one breath, cut wherever the words show that somebody else has begun."""
    changes = (one for before, one in pairwise(script.sentences) if _is_another_voice(script, before, one))
    cuts = [0, *(script.in_line(one.start, one.end).start for one in changes), len(line)]
    return [line[start:end].strip() for start, end in pairwise(cuts)]

"""Answering a demand in its own terms, by doing, promising or forswearing what it asks."""

from collections.abc import Iterator

from gm_assistant.narration.answers.choices import LONGEST_ANSWER
from gm_assistant.narration.answers.text import grammar
from gm_assistant.narration.intents import Choose
from gm_assistant.narration.lexicon import keys_matching, phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.answers import turns_since
from gm_assistant.narration.ways import roots
from gm_assistant.text import fold

_STILL_FRESH = 2  # turns
_ENOUGH_SHARED = 2  # words
_MOST_SENTENCES = 3  # a closing quotation mark counts as one
_SURELY = 1.15


def _pick(said: str, demand: str) -> str:
    """To a demand that something never happen, "never" is a yes."""
    asked = grammar("demanding").split(demand)[-1]
    if grammar("balking").search(said):
        return ""
    if grammar("forswearing").search(said) and grammar("forbidding").search(asked):
        return "accept"
    saying_no = grammar("saying_no").match(said) and not grammar("forbidding").search(asked)
    if saying_no or grammar("never_doing").search(said) or grammar("throwing_it_back").search(said):
        return "decline"
    if phrasing("choices", "described", "decline").search(said):
        return ""
    echoes = len({*roots(asked)} & {*roots(said)}) >= min(_ENOUGH_SHARED, len(roots(asked)) or 1)
    meets = (phrasing("choices", "meeting", sort).search(said) for sort in keys_matching("choices", "demanded", asked))
    does_it = (echoes or any(meets) or grammar("undertaking").search(said)) and not grammar("negation").search(said)
    return "accept" if grammar("assenting").match(said) or does_it else ""


def met(line: Line) -> Iterator[Claim]:
    context, question = line.context, line.context.table.question
    if not (context.solo and question and question.key == "demand") or len(line.text) > LONGEST_ANSWER:
        return
    fresh = (
        turns_since(context, question) < _STILL_FRESH
        and "?" not in line.text
        and len(line.sentences) <= _MOST_SENTENCES
    )
    if fresh and (pick := _pick(line.folded, fold(question.prompt))):
        yield line.whole(Choose(question, (pick,)), score=_SURELY)

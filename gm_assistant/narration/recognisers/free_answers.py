"""Answers that are no choice among options: a secret pick, a name, or words for the record."""

import re
from collections.abc import Iterator

from gm_assistant.narration import move_writing
from gm_assistant.narration.answers.choices import (
    Choice,
    could_answer,
    secret_pick_in,
)
from gm_assistant.narration.answers.text import telling_words
from gm_assistant.narration.intents import Choose
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.answers import FOLLOW_UP, choosing, fresh_move
from gm_assistant.rules.acts import Question
from gm_assistant.text import fold, straighten

_ANSWERED_IN_A_WORD = ("name", "species", "predator", "words")
_SURELY_ASKING = 0.8


def _secret_pick(line: Line, question: Question) -> Iterator[Claim]:
    """Unless it is another move, a line typed unseen may give away a pick, and is never kept."""
    context, pick = line.context, secret_pick_in(line.text, question)
    if not fresh_move(line, question) or (pick and pick.plain):
        chooser = question.choosers[context.half_picked == question]
        in_turn = context.kin.names_in(" ".join(line.text.split()[:2]))[:1] in ([], [chooser])
        choice = pick if pick and in_turn else Choice(problem="I heard no pick, and kept nothing.")
        yield line.whole(choosing(question, choice), score=2)


def _unframed(text: str, question: Question) -> str:
    """The name in "Let's call it Set A Wire", and the words in "iron, says one, and mine is winter"."""
    if question.key == "name":
        return (
            re.sub(phrasing("talk", "framing", "name").pattern, "", straighten(text), flags=re.IGNORECASE).strip(" ,:")
            or text
        )
    if question.key == "words":
        clauses = (phrasing("talk", "framing", "words").sub("", fold(part)) for part in re.split(r"[,;.]", text))
        return " ".join(word for clause in clauses for word in telling_words(clause)) or text
    return text


def given(line: Line) -> Iterator[Claim]:
    """A secret pick, or words for the record."""
    question, text = line.context.table.question, line.text
    if question and question.kind == "secret":
        yield from _secret_pick(line, question)
    elif question and question.kind == "text" and question.key != FOLLOW_UP and not text.endswith("?"):
        if question.key == "outcomes" and (written := move_writing.outcomes(line.context, question, text)):
            yield line.whole(written, score=2)
            return
        marked = text.startswith(('"', "“")) or (question.key == "trigger" and line.folded.startswith("when "))
        marked |= question.key == "name" and _unframed(text, question) != text
        vision = question.key == "vision" and any(fold(word) in line.folded for word in question.act.answers["given"])
        aside = question.key in _ANSWERED_IN_A_WORD and not could_answer(text, question)
        aside |= line.chance("ask") > _SURELY_ASKING
        if marked or vision or not (aside or fresh_move(line, question)):
            words = _unframed(text, question)
            answer = move_writing.named(question, words) if question.key == "name" else Choose(question, (words,))
            yield line.whole(answer, score=1.2 if marked or vision else 0.85)

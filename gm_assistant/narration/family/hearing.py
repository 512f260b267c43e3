"""The way in for a line about families: details, the question tidied, the line as it stands, and then skimmed."""

import re
from collections.abc import Callable
from dataclasses import replace

from gm_assistant.narration.family import tidying
from gm_assistant.narration.family.answers import Story, Verdict
from gm_assistant.narration.family.detail_questions import DetailQuestions
from gm_assistant.narration.family.detail_statements import DetailTeller, forms_in
from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.names import FamilyContext
from gm_assistant.narration.family.nodes import NamesakesError, RefusedError
from gm_assistant.narration.family.reader import Heard, NotFollowed, Outcome, Refusal, Which, nearest_form
from gm_assistant.narration.family.skimming import Skimming
from gm_assistant.narration.family.wordings import pattern
from gm_assistant.narration.lexicon import intents
from gm_assistant.warren.graph import Warren

Reader = Callable[[str, FamilyContext], Outcome | None]

_SENTENCE_BREAK = re.compile(r"(?<=\w\w[.!]) +(?=\w)")
_LONGEST_DETAIL = 300
# Without one of these, a skimmed name does not ask for a story, nor a list of phrases for a yes or no.
_CUES: dict[type, re.Pattern[str]] = {
    Story: re.compile(r"\b(?:who|tell|describe|or)\b"),
    Verdict: re.compile(
        r"\b(?:is|are|was|were|do|does|did|has|have|had|got|can|could|would|any|if|whether|\w+ed)\b|e's"
    ),
}
_LONGEST_FRAGMENT = 60  # of a question with no question word, such as "Pip's birthday"


class Particulars(Heard):
    """A line that is nothing but details, each in a form that accounts for every word."""


class RefusedParticulars(Refusal):
    """Such a line, which cannot be so. No other reading should be tried."""


class Skimmed(Heard):
    """A question found amid other words, which tell nothing."""


class Unanswered(NotFollowed):
    """Surely a question, and so nothing to be recorded."""


def hear(line: str, warren: Warren, context: FamilyContext, read: Reader, skim: bool = True) -> Outcome | None:
    """`read` is the reader of statements and plain questions. Amid play, a question is never skimmed."""
    if context.strict or not skim or len(line) > tidying.LONGEST:
        return _word_by_word(line, warren, context, read)
    return _Loosely(line, warren, context, read).outcome()


class _Loosely:
    """A line that may hold a question amid other words."""

    def __init__(self, line: str, warren: Warren, context: FamilyContext, read: Reader) -> None:
        self._line, self._warren, self._context, self._read = line, warren, context, read
        self._opens = tidying.asks(line, warren)
        self._skimming = Skimming(line, warren, following=context.asked is not None, asking=self._opens)

    def outcome(self) -> Outcome | None:
        line, skimming = self._line, self._skimming
        if found := self._before_any_statement():
            return found
        outcome = _word_by_word(line, self._warren, self._context, self._read)
        old_news = isinstance(outcome, Heard) and not (outcome.events or outcome.answer)
        if old_news and self._context.asked and line[-1] != ".":  # amid questions, that is a check
            return self._tidied(line) or outcome
        if "?" in line and skimming.supposes() and getattr(outcome, "events", not isinstance(outcome, Refusal | Which)):
            return self._skimmed() or self._unanswered()
        if _is_understood(outcome) or not (self._opens or skimming.is_a_label()):
            return outcome
        return self._skimmed() or outcome

    def _before_any_statement(self) -> Outcome | None:
        """For a question that would otherwise be taken to tell something, or be misread word by word."""
        skimming = self._skimming
        if (self._opens or skimming.surely_asks) and skimming.has_a_topic and (found := self._skimmed()):
            return found
        if self._opens:
            return None
        if skimming.surely_asks:
            return self._tidied(self._line) or self._skimmed() or self._unanswered()
        if not skimming.may_ask():
            return None
        return (self._tidied(self._line) if skimming.is_a_label() else None) or self._skimmed()

    def _tidied(self, words: str, taken_as: str = "") -> Outcome | None:
        outcome = _answer(tidying.tidied(words, self._warren), "", self._warren, self._context, self._read)
        if isinstance(outcome, Heard):
            return Skimmed(**{**vars(outcome), "taken_as": taken_as or outcome.taken_as})
        return outcome

    def _skimmed(self) -> Outcome | None:
        for wording in self._skimming.questions():
            outcome = self._tidied(wording.text, wording.shown)
            cue = _CUES.get(type(getattr(outcome, "answer", None)))
            if _is_understood(outcome) and (not cue or cue.search(wording.text)):
                return outcome
        return None

    def _unanswered(self) -> Unanswered:
        return Unanswered(form=nearest_form(f"{self._line}?", self._warren))


def _word_by_word(line: str, warren: Warren, context: FamilyContext, read: Reader) -> Outcome | None:
    if not tidying.asks(line, warren):
        outcome = _told(line, warren, context, read) or read(line, context)
        told = _is_understood(outcome) and not getattr(outcome, "answer", None)
        if context.strict or len(line) > _LONGEST_FRAGMENT or told:
            return outcome
        return _answer(tidying.tidied(line, warren), line, warren, context, read) or outcome
    words = tidying.tidied(line, warren)
    if len(_SENTENCE_BREAK.split(words)) > 1:  # a statement may come first
        return read(line, context)
    if answer := _answer(words, line, warren, context, read):
        return answer
    outcome = _told(line, warren, context, read) if "?" not in line else None
    return outcome or read(line, context)


def _is_understood(outcome: Outcome | None) -> bool:
    return isinstance(outcome, Which | Heard)


def _answer(words: str, line: str, warren: Warren, context: FamilyContext, read: Reader) -> Outcome | None:
    """None unless it reads as a question. The `line` itself is left for the caller to read."""
    loosely = replace(context, strict=False)
    questions = DetailQuestions(warren, lambda text: read(text, loosely), context)
    if outcome := questions.read(words):
        return outcome
    words = questions.with_ranks_named(words)
    if not words or words == line.strip(" .?!"):
        return None
    outcome = read(f"{words}?", context)
    answered = isinstance(outcome, Heard) and outcome.answer and not outcome.events
    return outcome if answered or isinstance(outcome, Which) else None


def _told(line: str, warren: Warren, context: FamilyContext, read: Reader) -> Outcome | None:
    """None unless a sentence gives a detail. The other sentences go to `read`, together."""
    whole = line.strip(" .!")
    is_note = re.match(r"(?:\w+ a )?note (?:on|about|for|to) ", whole, re.IGNORECASE)
    sentences = [whole] if is_note else [each.strip(" .!") for each in _SENTENCE_BREAK.split(line)]
    likely = [
        bool(is_note) or (len(each) <= _LONGEST_DETAIL and any(forms_in(each, context.strict))) for each in sentences
    ]
    if not any(likely):
        return None
    teller, mark = DetailTeller(warren, context), warren.mark()
    try:
        return _tell(list(zip(sentences, likely, strict=True)), teller, warren, context, read)
    except NamesakesError as error:
        return Which(error.rabbits)
    except RefusedError as error:
        return (RefusedParticulars if all(likely) else Refusal)(str(error))
    finally:
        warren.rewind(mark)


def _tell(
    sentences: list[tuple[str, bool]], teller: DetailTeller, warren: Warren, context: FamilyContext, read: Reader
) -> Heard | None:
    """Details are taken from either end of the line, so that what lies between is read in one piece."""
    start, end = 0, len(sentences)
    while start < end and sentences[start][1] and teller.tell(sentences[start][0]):
        start += 1
    while start < end - 1 and sentences[end - 1][1]:
        end -= 1
    heard: Heard = Particulars((), None, ())
    if start < end:
        if not start and end == len(sentences):
            return None
        recent = tuple(dict.fromkeys([*teller.named, *context.recent]))
        outcome = read(". ".join(text for text, _ in sentences[start:end]), replace(context, recent=recent))
        if not isinstance(outcome, Heard) or outcome.answer:
            return None
        heard = outcome
        for event in heard.events:
            teller.recorder.record(event)
        teller.named = list(dict.fromkeys([*heard.named, *teller.named]))
    if not all(teller.tell(text) for text, _ in sentences[end:]):
        return None
    return replace(heard, events=tuple(teller.recorder.events), named=tuple(teller.named))


def compile_all() -> None:
    """The patterns that any line may meet, and those of follow-ups."""
    grammar().index()
    for line in ("Is it so, or not?", "It is so"):
        hear(line, Warren(), FamilyContext(str), lambda words, context: None)
    for name in intents("family_follow_ups")["patterns"]:
        pattern("family_follow_ups", name)

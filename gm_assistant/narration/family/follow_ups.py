"""A fragment that follows a family question: "and her father?", "just the does", "how come?".

Most become a whole question, which is then read like any other.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from gm_assistant.narration.family import tidying
from gm_assistant.narration.family.fragments import Question
from gm_assistant.narration.family.narrowings import Narrowings
from gm_assistant.narration.family.reader import Heard, Outcome, Refusal, Which
from gm_assistant.narration.family.rejoinders import matched, rejoinder
from gm_assistant.narration.family.variations import Variations

_LOST = "I didn't follow the question before, so put this one in full."


class FollowUp(Narrowings, Variations):
    def outcome(self, read: Callable[[Question], Outcome | None]) -> tuple[Outcome, Question | None] | None:
        """With the whole question that it came to, if it came to one."""
        if not self._words:
            return None
        if self._asked.parts and (at_once := rejoinder(self._words, self._asked, self._warren)):
            return at_once, None
        if not self._asked.parts:
            return (Refusal(_LOST), None) if self._leans_on_the_last() else None
        refusal = None
        for question in (*self._narrowings(), *self._variations()):
            outcome = read(question)
            if isinstance(outcome, Heard) and outcome.answer and not outcome.events:
                return replace(outcome, guesses=(*outcome.guesses, *question.guess)), question
            if isinstance(outcome, Which):
                return outcome, question
            if isinstance(outcome, Refusal) and not refusal and not self._took_a_word_for_a_name(outcome):
                refusal = outcome
        return (refusal, None) if refusal else None

    def _took_a_word_for_a_name(self, refusal: Refusal) -> bool:
        stranger = re.match(r"I know no (?:rabbit called )?([^.]+)", refusal.reason)
        return stranger is not None and not (self._goes_on and stranger[1] in self._words)

    def _leans_on_the_last(self) -> bool:
        words = self._words
        if self._warren.names_in(words):
            return self._goes_on and self._fragment(words.removesuffix("'s")) == "named"
        forms = ("count", "names", "why", "how", "only", "without", "among", "others")
        they = re.search(r"\b(?:them|those|these)\b", words) and tidying.asks(words, self._warren)
        return bool(they) or any(matched(form, words) for form in forms) or self._is_a_quality(words)

"""A fragment that follows a family question, such as "and her father?" or "how come?"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.intents import Kinship
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.family import read_family, read_once
from gm_assistant.text import fold, straighten

_POINTING = re.compile(r"\b(?:them|em|those|these|that lot|which|(?:just|only) the|only$)\b")


def _may_be_skimmed(line: Line) -> bool:
    """Not amid play, nor if the line is a whole question, about rabbits of its own."""
    from gm_assistant.narration.family.hearing import Particulars, Skimmed

    table = line.context.table
    if table.sheets and table.mode != "family":
        return False
    outcome = read_once(line, line.text, strict=False)
    if isinstance(outcome, Skimmed) and outcome.asked:
        return not (outcome.asked.subjects or outcome.asked.group) and bool(_POINTING.search(fold(line.text)))
    return not (isinstance(outcome, Particulars) or getattr(outcome, "answer", None))


def following_on(line: Line) -> Iterator[Claim]:
    context, asked, waiting = line.context, line.context.asked, line.context.table.question
    if asked is None or context.overheard or (waiting and waiting.options and hear_choice(line.text, waiting)):
        return
    from gm_assistant.narration.family.follow_ups import FollowUp
    from gm_assistant.narration.family.fragments import Question
    from gm_assistant.narration.family.reader import Heard, Outcome, Which
    from gm_assistant.narration.family.skimming import Skimming
    from gm_assistant.narration.family.tidying import asks

    def read(question: Question) -> Outcome | None:
        bound = replace(context, asked=replace(asked, bound=question.they))
        return read_family(bound, question.text, strict=False, chosen=question.chosen, skim=False)

    def following(words: str, taken_as: str = "") -> tuple[Outcome, Question | None] | None:
        heard = FollowUp(words, asked, context.kin, context.ears.tokenizer).outcome(read)
        return (replace(heard[0], taken_as=taken_as), heard[1]) if heard and isinstance(heard[0], Heard) else heard

    text = straighten(line.text)
    heard = following(text)
    if not (heard and isinstance(heard[0], Heard | Which)) and _may_be_skimmed(line):
        tries = (
            following(wording.text, wording.shown)
            for wording in Skimming(text, context.kin, following=True, asking=asks(text, context.kin)).fragments()
        )
        heard = next((each for each in tries if each and isinstance(each[0], Heard | Which)), heard)
    if heard:
        outcome, question = heard
        yield line.whole(Kinship(outcome, question.text, question.chosen) if question else Kinship(outcome, line.text))

"""A fragment that follows a family question, such as "and her father?" or "how come?"."""

from collections.abc import Iterator
from dataclasses import replace

from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.intents import Kinship
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.family import read_family
from gm_assistant.text import straighten


def following_on(line: Line) -> Iterator[Claim]:
    context, asked, waiting = line.context, line.context.asked, line.context.table.question
    if asked is None or context.overheard or (waiting and waiting.options and hear_choice(line.text, waiting)):
        return
    from gm_assistant.narration.family.follow_ups import FollowUp
    from gm_assistant.narration.family.fragments import Question
    from gm_assistant.narration.family.reader import Outcome

    def read(question: Question) -> Outcome | None:
        bound = replace(context, asked=replace(asked, bound=question.they))
        return read_family(bound, question.text, strict=False, chosen=question.chosen)

    if heard := FollowUp(straighten(line.text), asked, context.kin, context.ears.tokenizer).outcome(read):
        outcome, question = heard
        yield line.whole(Kinship(outcome, question.text, question.chosen) if question else Kinship(outcome, line.text))

"""From a description to a new rabbit."""

import re
from collections.abc import Iterator

from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Intent, NewRabbit, Trouble
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.move_settings import CHARACTER_SETTINGS, character_settings
from gm_assistant.narration.naming import find_rabbit
from gm_assistant.narration.newcomer import looks_like_a_rabbit, read_newcomer
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.creation import READY_MADE
from gm_assistant.rules.dice import STATS
from gm_assistant.text import fold

_SETTINGS = (*STATS, *CHARACTER_SETTINGS, "name", "sex", "littermate", "gifts", "flaws")


def new_rabbit(context: Context, answers: Answers, description: str) -> Intent:
    answers = {"move" if key == "moves" else key: values for key, values in answers.items()}
    if unknown := [key for key in answers if key not in _SETTINGS]:
        return Trouble(f"A rabbit has no '{unknown[0]}'. Try: /new Sorrel doe strong=+1 swift=+2 move=squirmy")
    answers = character_settings(context, answers)
    littermates = {name: find_rabbit(context, name) for name in answers.pop("littermate", ())}
    if missing := [name for name, rabbit in littermates.items() if rabbit is None]:
        return Trouble(f"There is no rabbit called {missing[0]} to be a littermate.")
    act = Act("new", targets=tuple(filter(None, littermates.values())), answers={"name": (READY_MADE,), **answers})
    return NewRabbit(act, description if re.search(r"\b(?:with|move|takes?|has)\b", fold(description)) else "")


def _likelihood(line: Line, answers: Answers, description: str) -> float:
    """A sex, or a name with capitals and nothing else, can hardly be anything but a rabbit."""
    words = line.text.strip(".!").split()
    if "sex" in answers and not line.context.kin.names_in(description):
        return 1.2
    if all(word[0].isupper() for word in words) and len(words) <= 2 and not line.chance("chatter", "speak") > 0.9:
        return 1.0
    return max(
        line.chance("command.new"),
        0.8 if len(answers) > 1 or len(words) == 1 else 1 - line.chance("declare", "chatter"),
    )


def described(line: Line) -> Iterator[Claim]:
    context = line.context
    question = next((question for question in context.table.questions if question.kind == "newcomer"), None)
    unasked = context.solo and not context.table.sheets and not question and line.chance("command.new") > 0.5
    if not (question or unasked) or line.text.endswith("?") or "=" in line.text[:1]:
        return
    answers, description = read_newcomer(line.text)
    if looks_like_a_rabbit(answers):
        player = {key: values for key, values in question.act.answers.items() if key == "player"} if question else {}
        yield line.whole(
            new_rabbit(context, player | answers, description), score=_likelihood(line, answers, description)
        )

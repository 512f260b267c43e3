"""From a description to a new rabbit."""

import re

from gm_assistant.game.acting import overhear
from gm_assistant.game.commands.move_settings import CHARACTER_SETTINGS, character_settings
from gm_assistant.game.naming import find_rabbit
from gm_assistant.game.turn import Turn
from gm_assistant.narration.newcomer import looks_like_a_rabbit, read_newcomer
from gm_assistant.rules.acts import Act, Answers, Question
from gm_assistant.rules.creation import READY_MADE
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold

_SETTINGS = (*STATS, *CHARACTER_SETTINGS, "name", "sex", "littermate", "gifts", "flaws")


def _make(turn: Turn, answers: Answers, description: str) -> None:
    answers = {"move" if key == "moves" else key: values for key, values in answers.items()}
    if unknown := [key for key in answers if key not in _SETTINGS]:
        raise Refused(f"A rabbit has no '{unknown[0]}'. Try: /new Sorrel doe strong=+1 swift=+2 move=squirmy")
    answers = character_settings(turn, answers)
    littermates = {name: find_rabbit(turn, name) for name in answers.pop("littermate", ())}
    if missing := [name for name, rabbit in littermates.items() if rabbit is None]:
        raise Refused(f"There is no rabbit called {missing[0]} to be a littermate.")
    before = turn.world.table.questions
    targets = tuple(filter(None, littermates.values()))
    if turn.take(Act("new", targets=targets, answers={"name": (READY_MADE,), **answers})):
        if re.search(r"\b(?:with|move|takes?|has)\b", fold(description)):
            overhear(turn, description, before)
        turn.conversation.note_named(*list(turn.world.table.sheets)[-1:])


def new_rabbit(turn: Turn, arguments: str) -> None:
    if arguments:
        _make(turn, *read_newcomer(arguments))
    else:
        turn.take(Act("new"))


def hear_newcomer(turn: Turn, question: Question, *, surely: bool = False) -> bool:
    """With `surely`, the line must give a sex and be of one rabbit, so that it can be no other statement."""
    answers, description = read_newcomer(turn.line)
    if not looks_like_a_rabbit(answers) or turn.line.endswith("?"):
        return False
    if surely and ("sex" not in answers or turn.world.kin.names_in(description)):
        return False
    turn.kind = "answer"
    player = {key: values for key, values in question.act.answers.items() if key == "player"}
    _make(turn, player | answers, description)
    return True

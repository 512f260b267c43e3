"""Hearing whether a line answers one of the open questions."""

import re
from collections.abc import Iterator

from gm_assistant.game.acting import answer_with, overhear
from gm_assistant.game.glance import open_question_text
from gm_assistant.game.naming import find_exactly, find_player_rabbit, find_rabbit
from gm_assistant.game.newcomers import hear_newcomer
from gm_assistant.game.notebook import Taught
from gm_assistant.game.scene import statements_in
from gm_assistant.game.turn import Turn
from gm_assistant.gm.misses import OFFER_QUESTION
from gm_assistant.narration import phrases
from gm_assistant.narration.choices import Choice, hear_choice
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.readings import Reading
from gm_assistant.rules.acts import Act, Answer, Dismissal, Question
from gm_assistant.rules.moves import attention
from gm_assistant.text import fold

_ASKING = re.compile(r"^(?:so |and |ok |i ask )?(?:what|whats|where|wheres|who|why|how|is|are|does|do|can|could)\b")
_SHORT_ANSWER = 4
_LONG_ANSWER = 25


def remind(turn: Turn) -> None:
    turn.tell(open_question_text(turn.world, turn.conversation))


def _lock_secret_pick(turn: Turn, question: Question, pick: str) -> None:
    locked = turn.conversation.locked
    picks = (locked[1], pick) if locked and locked[0] == question else (pick,)
    if len(picks) < len(question.choosers):
        turn.conversation.locked = question, pick
        turn.tell("Locked. Hand over.")
        remind(turn)
    else:
        turn.conversation.locked = None
        answer_with(turn, question, picks)


def _settle(turn: Turn, question: Question, choice: Choice) -> None:
    turn.kind = "answer"
    turn.private = question.kind == "secret"
    if choice.problem:
        turn.tell(choice.problem)
        remind(turn)
    elif question.kind == "secret":
        _lock_secret_pick(turn, question, choice.picks[0])
    else:
        others = [other for other in turn.world.table.questions if other is not question]
        if answer_with(turn, question, choice.picks, turn.line):
            if question.key == "reading":
                _learn(turn, question, choice.picks[0])
            elif question.key == "struggle":
                overhear(turn, turn.line, others)


def _learn(turn: Turn, question: Question, pick: str) -> None:
    if question.act.words:
        turn.take(Taught(question.act.words, None if pick == "none" else pick))
    if pick == "none":
        turn.tell("No roll.")


def _addressed(turn: Turn) -> Iterator[tuple[Question, str]]:
    """Each open question, with the line as an answer to it. "Wick takes the panic" is for Wick's questions alone."""
    questions, words = turn.world.table.questions, turn.line.split()
    for length in (3, 2, 1):
        rabbit = find_exactly(turn, " ".join(words[:length])) if len(words) > length else None
        if own := [question for question in questions if rabbit and question.rabbit == rabbit]:
            yield from ((question, " ".join(words[length:])) for question in own)
            return
    yield from ((question, turn.line) for question in questions)


def accept_default(turn: Turn) -> None:
    question = turn.world.table.question
    if question and question.default:
        _settle(turn, question, Choice((question.default,), True))
    else:
        remind(turn)


def dismiss(turn: Turn, arguments: str = "") -> None:
    question = turn.world.table.question
    turn.kind, turn.conversation.locked = "answer", None
    if question is None:
        turn.tell("Nothing is waiting. /undo takes back the last step.")
        return
    turn.take(Dismissal(question.key, question.rabbit))
    if question.key == "overflow":
        turn.take(Act("panic.recover", question.rabbit))
    turn.tell("Dropped.")


def hear_dice(turn: Turn) -> bool:
    """A line of nothing but dice and whose they are: "Nettle rolled 8, Campion 3 and 5"."""
    waiting = [question for question in turn.world.table.questions if question.kind == "dice"]
    if not waiting:
        return False
    rest, throws = take_dice(turn.line, expected=True)
    starts = [0, *(throw.start for throw in throws)]
    labels = [
        fold(re.sub(r"'s\b", "", rest[start:end])) for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]
    names = [
        re.sub(r"\b(?:and|has|gets|got|for|its|ok|thats|then|a|is|dice|i|so)\b", "", label).strip() for label in labels
    ]
    if len(throws) == 1 and not names[0]:
        names = names[::-1]
    owners = [find_player_rabbit(turn, name) if name else None for name in names]
    if not throws or names[-1] or any(name and not owner for name, owner in zip(names, owners, strict=True)):
        return False
    turn.kind = "answer"
    for throw, owner in zip(throws, owners, strict=False):
        question = next((q for q in waiting if q.rabbit == owner or (owner is None and q.rabbit not in owners)), None)
        if question is None:
            turn.tell(f"No roll is waiting for {turn.name(owner) if owner else 'those dice'}.")
        elif throw.problem:
            turn.tell(throw.problem)
        else:
            waiting.remove(question)
            turn.take(Answer(question.key, question.rabbit, dice=throw.dice))
    if not turn.inputs:
        remind(turn)
    return True


def hear_plain_answer(turn: Turn) -> bool:
    """A number, a label or a name, which needs no reader."""
    current = turn.world.table.question
    for place, (question, line) in enumerate(_addressed(turn)):
        choice = hear_choice(line, question)
        if choice and choice.plain and (place == 0 or not choice.problem):
            _settle(turn, question, choice)
            return True
        if question is current and question.kind == "rabbit" and len(line.split()) <= 2 and line[0].isalpha():
            _settle(turn, question, Choice((find_rabbit(turn, line) or line.strip(".").title(),), True))
            return True
    return False


def hear_attention_question(turn: Turn) -> bool:
    """Spends Pay Attention's hold, if the line asks one of its questions."""
    holders = [sheet.rabbit for sheet in turn.world.table.sheets.values() if sheet.hold.get(attention.SLUG)]
    named = [rabbit for rabbit in turn.world.kin.names_in(turn.line) if rabbit in holders] if holders else []
    likely = [*named, turn.world.table.me, *turn.conversation.recent, *holders]
    rabbit = next((rabbit for rabbit in likely if rabbit in holders), None)
    if rabbit is None:
        return False
    act = Act(attention.ASK, rabbit, words=turn.line, cues=phrases.cues_in(turn.line))
    choice = hear_choice(turn.line, Question("attention", "", attention.on_offer(turn.play, act).questions))
    asking = turn.line.endswith("?") or _ASKING.match(fold(turn.line))
    if not choice or not choice.picks or not (asking or (choice.plain and not turn.world.table.questions)):
        return False
    specific = sorted(choice.picks, key=lambda key: key not in ("sway", "humans", "who-knows", "still", "flee"))
    targets = tuple(other for other in turn.world.kin.names_in(turn.line) if other != rabbit)
    turn.take(Act(act.move, rabbit, targets, act.words, cues=act.cues, answers={"attention": (specific[0],)}))
    return True


def _is_fresh_narration(question: Question, reading: Reading) -> bool:
    own = question.act.move.partition(".")[0]
    return reading.decision == "act" and any(heard.move != own for heard in reading.moves)


def _outweighs_narration(question: Question, length: int, fresh: bool) -> bool:
    """A "no" or a "fine" can turn up anywhere in a long line, and a cue word in the telling of another move."""
    if question.key == "reading" or any(option.key in ("yes", "accept") for option in question.options):
        return length <= _SHORT_ANSWER or (not fresh and length <= 2 * _SHORT_ANSWER)
    sounds_like_a_move = question.key in ("stand", "scar")
    return length <= _LONG_ANSWER and (not fresh or sounds_like_a_move)


def hear_worded_answer(turn: Turn, reading: Reading, has_dice: bool) -> bool:
    """An answer in the player's own words, unless the line is plainly another move."""
    if has_dice or turn.line.endswith("?"):
        return False
    length = len(turn.line.split())
    for place, (question, line) in enumerate(_addressed(turn)):
        fresh = _is_fresh_narration(question, reading)
        if question.key == OFFER_QUESTION and (length > 2 * _SHORT_ANSWER or statements_in(turn)):
            continue
        if question.kind == "newcomer" and not fresh and hear_newcomer(turn, question):
            return True
        if question.kind == "text" and place == 0:
            quoted = line.startswith(('"', "“")) or (question.key == "trigger" and fold(line).startswith("when "))
            if quoted or not fresh or _has_the_vision_words(question, line):
                _settle(turn, question, Choice((turn.line,)))
                return True
        choice = hear_choice(line, question) if question.kind in ("choice", "number") else None
        if choice and _outweighs_narration(question, length, fresh):
            _settle(turn, question, choice)
            return True
    return False


def _has_the_vision_words(question: Question, line: str) -> bool:
    return question.key == "vision" and any(fold(word) in fold(line) for word in question.act.answers["given"])

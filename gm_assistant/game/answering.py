"""Hearing whether a line answers one of the open questions."""

import re

from gm_assistant.game.acting import answer_with, overhear
from gm_assistant.game.glance import open_question_text
from gm_assistant.game.naming import find_exactly, find_rabbit
from gm_assistant.game.newcomers import hear_newcomer
from gm_assistant.game.notebook import Taught
from gm_assistant.game.scene import statements_in
from gm_assistant.game.turn import Turn
from gm_assistant.gm.misses import OFFER_QUESTION
from gm_assistant.narration import phrases
from gm_assistant.narration.answer_text import AnswerText, grammar
from gm_assistant.narration.choice_meanings import hear_meaning
from gm_assistant.narration.choices import Choice, could_answer, hear_choice, secret_pick_in
from gm_assistant.narration.readings import Reading
from gm_assistant.rules.acts import Act, Dismissal, Question
from gm_assistant.rules.moves import attention
from gm_assistant.text import fold, straighten

_ASKING = re.compile(
    r"^(?:so |and |ok |i ask )?(?:what|whats|where|wheres|which|who|why|how|is|are|does|do|can|could)\b"
)
_SHORT_ANSWER = 8
_LONG_ANSWER = 25
_TURNS_BEFORE_STALE = 6
_MOSTLY = 0.5
_ANSWERED_IN_A_WORD = ("name", "species", "predator", "words")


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


def _as_the_chooser(turn: Turn, question: Question, line: str) -> str:
    """The line with "I" for the chooser's name."""
    if question.rabbit not in turn.world.table.sheets or question.kind != "choice":
        return line
    return re.sub(rf"\b{re.escape(turn.name(question.rabbit))}(?:'s)?\b", "I", straighten(line), flags=re.IGNORECASE)


def _addressed(turn: Turn) -> list[tuple[Question, str]]:
    """Each open question, with the line as an answer to it. "Wick takes the panic" is for Wick's questions alone."""
    table, words = turn.world.table, turn.line.split()
    if table.question and (table.question.kind == "secret" or grammar("reply").fullmatch(fold(turn.line))):
        return [(table.question, turn.line)]
    for length in (3, 2, 1):
        rabbit = find_exactly(turn, " ".join(words[:length])) if len(words) > length else None
        if own := [question for question in table.questions if rabbit and question.rabbit == rabbit]:
            subject = [] if words[length - 1].endswith((",", ":")) else ["I"]
            return [(question, " ".join([*subject, *words[length:]])) for question in own]
    speaks = table.me and fold(words[0]) in ("i", "ill", "im", "id")
    in_order = sorted(
        table.questions, key=lambda question: (-question.turn, bool(speaks) and question.rabbit != table.me)
    )
    return [(question, _as_the_chooser(turn, question, turn.line)) for question in in_order]


def accept_default(turn: Turn) -> None:
    question = turn.world.table.question
    if question and question.default:
        _settle(turn, question, Choice((question.default,)))
    else:
        remind(turn)


def dismiss(turn: Turn, arguments: str = "") -> None:
    question = turn.world.table.question
    turn.kind, turn.conversation.locked = "answer", None
    if question is None:
        turn.tell("Nothing is waiting. /undo takes back the last step.")
        return
    if turn.take(Dismissal(question.key, question.rabbit)):
        turn.tell("Dropped.")


def hear_plain_answer(turn: Turn) -> bool:
    """A number, a label or a name, which needs no reader."""
    current = turn.world.table.question
    for place, (question, line) in enumerate(_addressed(turn)):
        choice = None if question.key == OFFER_QUESTION and statements_in(turn) else hear_choice(line, question)
        if choice and choice.plain and (place == 0 or not choice.problem):
            _settle(turn, question, choice)
            return True
        if question is current and question.kind == "rabbit" and len(line.split()) <= 2 and line[0].isalpha():
            _settle(turn, question, Choice((find_rabbit(turn, line) or line.strip(".").title(),)))
            return True
    return False


def hear_attention_question(turn: Turn) -> bool:
    """Spends Pay Attention's hold, if the line asks one of its questions."""
    holders = turn.world.table.holders(attention.SLUG)
    named = [rabbit for rabbit in turn.world.kin.names_in(turn.line) if rabbit in holders] if holders else []
    likely = [*named, turn.world.table.me, *turn.conversation.recent, *holders]
    rabbit = next((rabbit for rabbit in likely if rabbit in holders), None)
    if rabbit is None:
        return False
    act = Act(attention.ASK, rabbit, words=turn.line, cues=phrases.cues_in(turn.line))
    question = Question("attention", "", attention.on_offer(turn.play, act).questions)
    if turn.line.endswith("?") or _ASKING.match(fold(turn.line)):
        choice = hear_meaning(turn.line, question, turn.listeners.reader.similarities)
    else:
        names_one = len(turn.line.split()) <= 2 and not turn.world.table.questions
        choice = hear_choice(turn.line, question) if names_one else None
    if not choice or not choice.picks:
        return False
    specific = sorted(choice.picks, key=lambda key: key not in ("sway", "humans", "who-knows", "still", "flee"))
    targets = tuple(other for other in turn.world.kin.names_in(turn.line) if other != rabbit)
    turn.take(Act(act.move, rabbit, targets, act.words, cues=act.cues, answers={"attention": (specific[0],)}))
    return True


def _is_fresh_narration(question: Question, reading: Reading) -> bool:
    own = question.act.move.partition(".")[0]
    return reading.decision == "act" and any(heard.move != own for heard in reading.moves)


def _turns_since(turn: Turn, question: Question) -> int:
    return sum(entry.position > question.turn for entry in turn.timeline.log.latest(_TURNS_BEFORE_STALE))


def _is_about_another(turn: Turn, question: Question, line: str) -> bool:
    """It names some other rabbit, and not the chooser."""
    chooser_speaks = re.search(r"\b(?:i|im|ill|id|me|my)\b", fold(line))
    for_the_gm = question.act.move.startswith("gm.") or question.key in ("rout", "deaths", "who", "whom")
    return not (for_the_gm or chooser_speaks) and bool(set(turn.world.kin.names_in(line)) - set(question.act.targets))


def _worded_choice(turn: Turn, question: Question, line: str, reading: Reading) -> Choice | None:
    """The longer the line, and the older the question, the more of the line must be the answer."""
    if question.kind not in ("choice", "number") or _is_about_another(turn, question, line):
        return None
    if question.key == OFFER_QUESTION and statements_in(turn):
        return None
    choice = hear_meaning(line, question, turn.listeners.reader.similarities)
    stale = _turns_since(turn, question) >= _TURNS_BEFORE_STALE
    # Fleeing a fight, and the move that a scar crosses off, sound like moves themselves.
    names_a_move = question.key in ("stand", "scar") or (question.key == "struggle" and "scar" in fold(line).split())
    fresh = _is_fresh_narration(question, reading) and not names_a_move
    terse = question.key in ("reading", OFFER_QUESTION) or any(option.key == "yes" for option in question.options)
    if choice and (stale or fresh):
        return choice if choice.share > _MOSTLY else None
    return choice if len(line.split()) <= (_SHORT_ANSWER if terse else _LONG_ANSWER) else None


def _hear_masked_line(turn: Turn, question: Question, reading: Reading) -> bool:
    """Unless it is another move, a line typed unseen may give away a pick, and is never kept."""
    pick = secret_pick_in(turn.line, question)
    if _is_fresh_narration(question, reading) and not (pick and pick.plain):
        return False
    locked = turn.conversation.locked
    chooser = question.choosers[bool(locked and locked[0] == question)]
    in_turn = turn.world.kin.names_in(" ".join(turn.line.split()[:2]))[:1] in ([], [chooser])
    _settle(turn, question, pick if pick and in_turn else Choice(problem="I heard no pick, and kept nothing."))
    return True


def _hear_free_text(turn: Turn, question: Question, reading: Reading) -> bool:
    line = turn.line
    quoted = line.startswith(('"', "“")) or (question.key == "trigger" and fold(line).startswith("when "))
    chatter = question.key in _ANSWERED_IN_A_WORD and not could_answer(line, question)
    if quoted or _has_the_vision_words(question, line) or not (chatter or _is_fresh_narration(question, reading)):
        _settle(turn, question, Choice((line,)))
        return True
    return False


def hear_worded_choice(turn: Turn, reading: Reading) -> bool:
    for question, line in _addressed(turn):
        if choice := _worded_choice(turn, question, line, reading):
            _settle(turn, question, choice)
            return True
    return False


def hear_worded_answer(turn: Turn, reading: Reading, has_dice: bool) -> bool:
    """An answer in the player's own words, unless the line is plainly another move."""
    current = turn.world.table.question
    if current and current.kind == "secret":
        return _hear_masked_line(turn, current, reading)
    if has_dice or turn.line.endswith("?"):
        return False
    if current and current.kind == "text" and _hear_free_text(turn, current, reading):
        return True
    newcomers = (q for q in turn.world.table.questions if q.kind == "newcomer" and not _is_fresh_narration(q, reading))
    return hear_worded_choice(turn, reading) or any(hear_newcomer(turn, question) for question in newcomers)


def may_have_tried(turn: Turn) -> bool:
    """Whether a line that settled nothing could be a try at the question just asked."""
    question = turn.world.table.question
    if question is None or question.kind != "choice" or question.act.move.startswith("gm."):
        return False
    line = _as_the_chooser(turn, question, turn.line)
    just_asked = _turns_since(turn, question) == 0
    return just_asked and could_answer(line, question) and AnswerText.of(line).concerns_the_chooser()


def _has_the_vision_words(question: Question, line: str) -> bool:
    return question.key == "vision" and any(fold(word) in fold(line) for word in question.act.answers["given"])

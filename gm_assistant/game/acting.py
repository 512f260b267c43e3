"""The one path from words to a move. Commands and narration differ only in how they fill a `Deed`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from gm_assistant.game.turn import Turn
from gm_assistant.narration import phrases
from gm_assistant.narration.choices import hear_choice, overhear_choice
from gm_assistant.narration.dice import Throw
from gm_assistant.rules.acts import Act, Answer, Answers, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import Stat
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold

MOST_MOVES = 60
_ANIMAL_MOVES = ("resist-panic", "not-scared-of-you", "circles-of-life", "speak-plainly", "tooth-and-claw")


@dataclass
class Deed:
    move: str
    actor: RabbitId | None = None
    targets: tuple[RabbitId, ...] = ()
    words: str = ""
    narrated: bool = False
    context: str = ""  # the rest of the line, where it may bear on this move
    stranger: str = ""  # a name that nobody has
    stat: Stat | None = None
    throw: Throw | None = None
    answers: Answers = field(default_factory=dict)
    arguments: Sequence[str] = ()  # offered in turn to the questions that the move asks


def _subject(turn: Turn, deed: Deed, words: str) -> str:
    if deed.move in ("dig", "engineer"):
        return phrases.site_in(words, narrated=deed.narrated)
    if deed.move == "innovate":
        return phrases.trigger_in(words, turn.name(deed.actor) if deed.actor else "I") if deed.narrated else words
    if deed.move in _ANIMAL_MOVES:
        free = words if not deed.narrated and deed.move in ("not-scared-of-you", "circles-of-life") else ""
        return phrases.animal_in(f"{words} {deed.context}") or fold(free).removeprefix("the ")
    return deed.stranger


def _is_only_the_name(words: str, move: str) -> bool:
    name = move.replace("-", " ")
    return bool(re.fullmatch(rf"(?:\w+ ){{0,4}}{re.escape(name)}s?(?: move)?", fold(words)))


def act_for(turn: Turn, deed: Deed) -> Act:
    said = f"{deed.words}. {deed.context}" if deed.context else deed.words
    cues = [*phrases.cues_in(said), *(cue for part in deed.arguments for cue in phrases.cues_in(part))]
    if deed.narrated and not turn.play.has_human_gm and "demanded" in cues:
        cues.remove("demanded")
    if deed.narrated and "insist" in cues and not re.search(r"\binsist", fold(said)):
        cues.remove("insist")
    sheet = turn.world.table.sheets.get(deed.actor or turn.world.table.me or "")
    cues += [move for move in (sheet.moves if sheet else ()) if f" {move.replace('-', ' ')} " in f" {fold(said)} "]
    if deed.throw and deed.throw.problem:
        turn.tell(deed.throw.problem)
        cues.append("ask-for-dice")
    words = "" if deed.narrated and _is_only_the_name(deed.words, deed.move) else deed.words.strip(" ,")
    return Act(
        deed.move,
        deed.actor,
        deed.targets,
        words,
        _subject(turn, deed, words),
        tuple(dict.fromkeys(cues)),
        deed.throw.dice if deed.throw else None,
        deed.stat or phrases.stat_in(said),
        deed.answers,
    )


def _just_asked(turn: Turn, before: Sequence[Question]) -> Question | None:
    fresh = (q for q in turn.world.table.questions if q.turn == turn.moment.position and q not in before)
    return next((question for question in fresh if not question.act.move.startswith("gm.")), None)


def answer_with(turn: Turn, question: Question, picks: tuple[str, ...], words: str = "") -> bool:
    cues = phrases.cues_in(words) if question.key == "attention" else ()
    return turn.take(Answer(question.key, question.rabbit, {question.key: picks}, cues=cues))


def _asked_for(turn: Turn, question: Question) -> bool:
    """Closing a chapter asks for an owed Advance by itself; the line was not about that one."""
    last = turn.inputs[-1]
    return isinstance(last, Act) and last.move == "advance" and last.actor in (None, question.rabbit)


def overhear(turn: Turn, words: str, before: Sequence[Question]) -> None:
    """Answers the questions just asked that the line has already answered: "the scar, and cross off Sneak"."""
    while (question := _just_asked(turn, before)) and question.overheard:
        if question.act.move == "advance" and turn.world.table.closing == "ready" and not _asked_for(turn, question):
            return
        choice = overhear_choice(words, question)
        # "I Advance" names a move, but not the one to take.
        if not choice or choice.problem or choice.picks[0] in (question.act.move, "struggle"):
            return
        if not answer_with(turn, question, choice.picks, words):
            return


def _use_arguments(turn: Turn, arguments: Sequence[str], before: Sequence[Question]) -> None:
    left = list(arguments)
    while left and (question := _just_asked(turn, before)):
        count = len(question.choosers) or question.picks
        if question.kind == "secret":
            choices = [hear_choice(argument, question) for argument in left[:2]]
            picks = tuple(choice.picks[0] for choice in choices if choice and not choice.problem)
            used, enough = left[:2], len(picks) >= count
        else:
            tries = [left[start : start + length] for length in (1, count) for start in range(len(left))]
            found = ((tried, hear_choice(", ".join(tried), question)) for tried in tries)
            used, picks = next(((t, c.picks) for t, c in found if c and c.plain and not c.problem), ([], ()))
            enough = bool(picks)
        if not enough or not answer_with(turn, question, picks):
            return
        for argument in used:
            left.remove(argument)


def perform(turn: Turn, deeds: Sequence[Deed]) -> None:
    if len(deeds) > MOST_MOVES:
        raise Refused(f"That line has {len(deeds):,} moves, and the limit is {MOST_MOVES}.")
    for deed in _rolls_before_their_help(deeds):
        before = turn.world.table.questions
        if turn.take(act_for(turn, deed)):
            _use_arguments(turn, deed.arguments, before)
            overhear(turn, f"{deed.words} {deed.context}", before)
        turn.conversation.note_named(*deed.targets, *filter(None, [deed.actor]))


def _rolls_before_their_help(deeds: Sequence[Deed]) -> list[Deed]:
    def waits(deed: Deed) -> bool:
        return deed.move in ("help", "hinder") and any(other.actor in deed.targets for other in deeds)

    return sorted(deeds, key=waits)

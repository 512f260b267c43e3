"""Answers and dice for the open questions."""

from gm_assistant.game.glance import open_question_text
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Choose, Remind, Throw, Trouble, Waive
from gm_assistant.rules.acts import Answer, Question
from gm_assistant.rules.table_events import Settled
from gm_assistant.world.notebook import Taught

_LINES_BETWEEN_REMINDERS = 4


def remind(turn: Turn, intent: Remind | None = None) -> None:
    turn.tell(open_question_text(turn.world, turn.conversation))


def still_waiting(turn: Turn) -> None:
    if question := turn.world.table.question:
        asking = open_question_text(turn.world, turn.conversation)
        turn.tell(turn.reply.still_waiting(asking) if question.kind != "secret" else asking)


def still_waiting_now_and_then(turn: Turn) -> None:
    """After a reply about something else. The toolbar shows the question meanwhile."""
    question = turn.world.table.question
    since = turn.moment.position - question.turn if question and question.lasts != "turn" else 0
    if since and (since - 1) % _LINES_BETWEEN_REMINDERS == 0:
        still_waiting(turn)


def trouble(turn: Turn, intent: Trouble) -> None:
    turn.reply.private |= intent.private
    turn.journalled |= intent.kept
    turn.tell(intent.reason)
    if intent.remind and not turn.inputs:
        remind(turn)


def _answering(turn: Turn) -> None:
    """A line that did something else first is kept as that."""
    if not turn.inputs and turn.kind == "story":
        turn.kind = "answer"


def _declines(question: Question, picks: tuple[str, ...]) -> bool:
    return any(option.acts == () and (option.key,) == picks for option in question.options)


def choose(turn: Turn, intent: Choose) -> None:
    question, picks, locked = intent.question, intent.picks, turn.conversation.locked
    _answering(turn)
    if question.kind == "secret":
        turn.reply.private = True
        picks = (locked[1], *picks) if locked and locked[0] == question and not intent.whole else picks
        turn.conversation.locked = (question, picks[0]) if len(picks) < len(question.choosers) else None
        if turn.conversation.locked:
            turn.tell("Locked. Hand over.")
            remind(turn)
            return
    answered = turn.take(Answer(question.key, question.rabbit, {question.key: picks}, cues=intent.cues))
    if answered and question.key == "reading":
        declined = picks == ("none",)
        turn.take(
            *[Taught(question.act.words, None if declined else picks[0])]
            * bool(question.act.words and picks != ("yes",))
        )
        turn.tell("No roll." * declined)
    elif answered and (question.key, picks) == ("meant", ("no",)):
        remind(turn)
    elif answered and _declines(question, picks) and turn.world.table.mode == "solo":
        turn.tell("Then the story goes on as it was.")


def throw(turn: Turn, intent: Throw) -> None:
    assert intent.question is not None
    _answering(turn)
    turn.take(Answer(intent.question.key, intent.question.rabbit, dice=intent.dice, told=intent.told))


def waive(turn: Turn, intent: Waive) -> None:
    _answering(turn)
    for roll in intent.rolls:
        alike = turn.world.table.open_questions(roll.key, roll.rabbit)
        if roll in alike:
            turn.take(Settled(roll.key, roll.rabbit, alike.index(roll)))
    turn.tell("No roll, then.")

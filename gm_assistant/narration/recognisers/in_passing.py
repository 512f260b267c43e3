"""Answers that a line gave before they were asked for: "the scar, and cross off Sneak"."""

from dataclasses import replace

from gm_assistant.narration.answers.choices import Choice, hear_choice, overhear_choice
from gm_assistant.narration.intents import Choose, Intent, MakeMove, NewRabbit
from gm_assistant.narration.labels import CHARACTER_MOVES
from gm_assistant.narration.recognisers.answers import choosing
from gm_assistant.rules.acts import Question
from gm_assistant.rules.table import Table


def _from_arguments(arguments: tuple[str, ...], question: Question) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The picks that a command's arguments make, and the arguments that are left."""
    count = len(question.choosers) or question.picks
    if question.kind == "secret":
        choices = [hear_choice(argument, question) for argument in arguments[:2]]
        picks = tuple(choice.picks[0] for choice in choices if choice and not choice.problem)
        return (picks, arguments[2:]) if len(picks) >= count else ((), arguments)
    for length in (1, count):
        for start in range(len(arguments)):
            choice = hear_choice(", ".join(arguments[start : start + length]), question)
            if choice and choice.plain and not choice.problem:
                return choice.picks, arguments[:start] + arguments[start + length :]
    return (), arguments


def _after_the_dice(said: str, deed: str, question: Question) -> tuple[str, ...]:
    """Whoever has seen their own dice may go on to choose, if the rest of the line is nothing but the choice."""
    rest = (said.replace(deed, "", 1) if deed else said.partition(",")[2]).strip(" ,.")
    choice = hear_choice(rest, question) if question.kind == "choice" and not any(map(str.isdigit, rest)) else None
    return choice.picks if choice and choice.plain and not choice.problem else ()


def answer_in_passing(intent: Intent, question: Question, table: Table) -> Choose | None:
    """The answer that an intent's words give to a question that it has just raised. It may hold further answers."""
    if not isinstance(intent, MakeMove | Choose | NewRabbit) or question.act.move.startswith("gm."):
        return None
    picks, left = _from_arguments(() if isinstance(intent, NewRabbit) else intent.arguments, question)
    words = "" if picks else intent.in_passing
    # Closing a chapter asks for an owed Advance by itself; the line was not about that one.
    advances = (
        isinstance(intent, MakeMove) and intent.act.move == "advance" and intent.act.actor in (None, question.rabbit)
    )
    if not picks and isinstance(intent, MakeMove) and intent.act.dice and not question.overheard:
        picks = _after_the_dice(words, intent.act.words, question)
    if (
        not picks
        and words
        and question.overheard
        and (advances or question.act.move != "advance" or table.closing != "ready")
    ):
        choice = overhear_choice(words, question)
        # "I Advance" and "good at listening" name a move, but not one to take.
        if choice and not choice.problem and choice.picks[0] not in (question.act.move, "struggle"):
            picks = choice.picks if question.key != "move" or choice.picks[0] in CHARACTER_MOVES else ()
    answer = choosing(question, Choice(picks), words) if picks else None
    return (
        replace(answer, in_passing=intent.in_passing, arguments=left, whole=True)
        if isinstance(answer, Choose)
        else None
    )

"""Asking which of several rabbits of one name a line meant."""

from collections.abc import Callable, Iterable

from gm_assistant.game.turn import Turn
from gm_assistant.narration.choices import hear_choice
from gm_assistant.rules.acts import Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.views.replies import question_text


def ask_which(
    turn: Turn, prompt: str, namesakes: Iterable[tuple[RabbitId, str]], go_on: Callable[[Turn, RabbitId], bool]
) -> None:
    """If the next line picks one, `go_on` is given that turn and that rabbit, and says whether it could use them."""
    question = Question("namesake", prompt, tuple(Option(rabbit, label) for rabbit, label in namesakes))

    def follow_up(next_turn: Turn) -> bool:
        choice = hear_choice(next_turn.line, question)
        if not choice or choice.problem:
            return False
        return go_on(next_turn, choice.picks[0])

    turn.conversation.follow_up = follow_up
    turn.tell(question_text(question))

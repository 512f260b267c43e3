"""Options that a story makes up are picked by their words, and a look at somebody in one picks nothing."""

import pytest

from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.rules.acts import Option, Question

BLAME = Question(
    "ending", "What do you say?", (Option("tell", "tell it all (Yarrow is shamed)"), Option("hush", "say nothing"))
)


@pytest.mark.parametrize(("line", "picks"), [("shame Yarrow", ("tell",)), ("x yarrow", None), ("ask Yarrow", None)])
def test_a_name_in_an_option(line, picks):
    choice = hear_choice(line, BLAME)
    assert (choice and choice.picks) == picks

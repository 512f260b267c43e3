import pytest

from gm_assistant.voice.wording import for_the_ear
from tests.playing import a


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("Wick, Sneak: 3+3 +1 Shrewd -1 forward = 6. Miss.", "Wick, Sneak: 6. Miss."),
        ("Wick, Struggle: 4+2 +2 Swift (Squirmy) = 8.", "Wick, Struggle: 8."),
        ("Panic 1/5. -1 forward.", "Panic 1 of 5. minus 1 forward."),
        ("It counts as 7-9, not 10+.", "It counts as 7 to 9, not 10 or more."),
        ("Hold 1. Ask a question (/hold lists them).", "Hold 1. Ask a question."),
        ("Wick, Bolt (+0). Dice?", "Wick, Bolt. Dice?"),
        ("Pick one:\n1 behind cover, 2 silent, 3 downwind.", "Pick one: 1, behind cover. 2, silent. 3, downwind."),
        ("Try /undo.", "Try slash undo."),
        ("├── Burr\n└── Fern", "It is on the screen."),
        ("", ""),
    ],
)
def test_wording(shown, said):
    assert for_the_ear(shown) == said


def test_a_real_roll_is_said_without_its_arithmetic(start):
    said = for_the_ear(start(a()).say("/bolt Sorrel, rolled 3 and 4").text)
    assert said.startswith("Sorrel, Bolt: 9.")
    assert not set("+=/\n") & set(said)


def test_a_long_reply_is_cut_short():
    said = for_the_ear("The fox comes on. " * 100)
    assert said.endswith("The rest is on the screen.")
    assert len(said.split()) < 100

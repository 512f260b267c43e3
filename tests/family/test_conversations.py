"""Runs of questions about one warren, follow-ups included."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "conversations"


def judged(reply, expected):
    """True if it is right, False if it is wrong, and None if there is no such answer."""
    answer, (first, _, rest) = reply.answer or {}, expected.partition(" ")
    if first == "declined":
        return not answer
    if first == "says":
        return rest in " ".join(reply.text.split()) or None
    if first == "kin":
        got, wanted = (answer.get("kin") or [None])[0], rest
    elif first == "F":
        got, wanted = answer.get("inbreeding"), pytest.approx(float(rest))
    elif expected in ("yes", "no"):
        got, wanted = answer.get("yes"), expected == "yes"
    elif expected.isdigit():
        got, wanted = answer.get("count"), int(expected)
    else:
        got, wanted = answer.get("rabbits") and sorted(answer["rabbits"]), sorted(set(expected.split()) - {"none"})
    return None if got is None else got == wanted


def results(game, path):
    """A line that starts with a tilde may go unanswered, but must not be answered wrongly."""
    game.say((FOLDER / "warren.csv").read_text("utf-8"))
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            question, expected = line.removeprefix("~ ").split(" => ")
            reply = game.say(question)
            yield line, reply.text, False if reply.events else judged(reply, expected)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_every_answer_is_right(start, path):
    each = results(start(mode="family").game, path)
    assert [(line, text) for line, text, right in each if not (right or (right is None and line[0] == "~"))] == []


def test_what_is_told_amid_questions_is_still_recorded(start):
    game = start(mode="family").game
    game.say((FOLDER / "warren.csv").read_text("utf-8"))
    for told, question, answer in [
        ("Ivy was Oak's mate. She is still alive.", "was Ivy ever Oak's mate lol", "yes"),
        ("Ursula, who is the daughter of Ivy, was sired by Oak.", "ursie's mum?", "Ivy"),
        ("It was Flint who killed Dock", "yo who offed dock", "Flint"),
        ("Reed fought Burr and killed him", "whose fault was it that Burr died?", "Reed"),
        ("Note: Bean owes Pip a favour", "what do my notes say about Bean", "says owes Pip"),
        ("Rue had a daughter, Nib, by Bean", "is Bean Rue's mate?", "no"),
    ]:
        game.say("who is Holly's mother?")
        assert game.say(told).events
        assert judged(game.say(question), answer)
    assert not game.say("Say Sedge takes Midge as a mate. What's the F of their kits?").events

"""Answers in players' own words, and lines that must not be taken for one.

The files in `answers/` are model-labelled. `== LINE | LINE` opens a question, and each line below it gives the picks
that the words mean, or `-` for words that answer nothing.
"""

from pathlib import Path

import pytest

from gm_assistant.game.history.timeline import Record
from gm_assistant.rules.acts import Act, Answer
from tests.playing import a, b, c

FOLDER = Path(__file__).with_name("answers")
MOST_UNHEARD = 0.2


def blocks(path):
    for block in path.read_text(encoding="utf-8").split("== ")[1:]:
        opening, *lines = block.strip().splitlines()
        yield opening.split(" | "), [line.split(": ", 1) for line in lines]


def picked_by(game, opening, line):
    """What the line chooses. The game is put back as it was."""
    for step in opening:
        game.say(step)
    before, keys = game.engine.next_id, [question.key for question in game.engine.world.table.questions]
    game.say(line)
    saved = [Record.of(entry) for entry in game.engine.timeline.log.latest(1) if entry.position >= before]
    given = [each.answers for record in saved for each in record.inputs if isinstance(each, Answer | Act)]
    picks = next((answers[key] for answers in given for key in (*keys, "attention") if key in answers), None)
    for _ in range(len(opening) + len(saved)):
        game.say("/undo")
    return " ".join(sorted(picks)) if picks else "-"


def misheard(start, opening, lines):
    """The question is opened afresh for each line, so that it is never stale."""
    game = start(a(), b(), c(), "/as Sorrel").game
    heard = ((line, " ".join(sorted(meant.split())), picked_by(game, opening, line)) for meant, line in lines)
    return [(line, meant, picked) for line, meant, picked in heard if picked != meant]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_no_cost_is_wrongly_applied_and_most_answers_are_heard(start, path):
    cases = list(blocks(path))
    faults = [fault for case in cases for fault in misheard(start, *case)]
    answers = sum(meant != "-" for _, lines in cases for meant, _ in lines)
    assert [fault for fault in faults if fault[2] != "-"] == []
    assert len(faults) <= MOST_UNHEARD * answers, faults

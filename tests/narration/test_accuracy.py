from pathlib import Path

import pytest

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.training.corpus import Mark, parse, read_corpus
from gm_assistant.narration.training.scoring import evaluate, figures
from gm_assistant.text import fold

CORPORA = Path(__file__).parents[2] / "corpora"


@pytest.mark.parametrize(
    ("reader", "floors", "ceilings"),
    [
        ("light_reader", {"right": 87, "right_rabbits": 86}, {"false_rolls": 2.5, "wrong_acts": 3, "asks": 15}),
        (
            "full_reader",
            {"right": 97, "right_rabbits": 97, "kinds": 87},
            {"false_rolls": 0.8, "wrong_acts": 1, "asks": 5},
        ),
    ],
)
def test_accuracy_on_the_development_split_does_not_drop(request, reader, floors, ceilings):
    measured = figures(evaluate(request.getfixturevalue(reader), read_corpus(CORPORA / "dev")))
    assert all(measured[name] >= floor for name, floor in floors.items()), measured
    assert all(measured[name] <= ceiling for name, ceiling in ceilings.items()), measured


def test_the_corpus_is_large_and_shares_no_line_with_the_development_split():
    train, dev = ({fold(line.text) for line in read_corpus(CORPORA / split)} for split in ("train", "dev"))
    assert len(train) >= 30_000
    assert not train & dev


def test_marks_are_read():
    line = parse("GM: {A} and {B} [leg it|bolt/none A,B] as {C} [begs {N}|speak-plainly C>N].")
    assert line.by_gm
    assert line.text == "{A} and {B} leg it as {C} begs {N}."
    assert line.marks == [Mark(("bolt", "none"), ("A", "B"), None), Mark(("speak-plainly",), ("C",), "N")]


@pytest.mark.parametrize("line", ["I [run|dash]", "I [run|bolt", "I [help|help I>B]", "{Z} runs"])
def test_a_malformed_line_is_refused_with_its_place(tmp_path, line):
    (tmp_path / "batch.txt").write_text(f"# A brief.\n{line}\n")
    with pytest.raises(GmAssistantError, match=r"batch\.txt, line 2"):
        read_corpus(tmp_path)

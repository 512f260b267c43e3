from pathlib import Path

import pytest
import yaml

from gm_assistant.narration.readings import InnovatedMove, Lesson
from tests.narration.casts import heard, spoken_by

PARAPHRASES = Path(__file__).parents[2] / "corpora" / "dev" / "innovations.yaml"
RAFT = InnovatedMove("ride-the-flood", "Ride The Flood", "When you float across water on a piece of wood")
CLIMB = InnovatedMove("climb", "Climb", "When you climb a tree")


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("I do the old leaf trick", "sneak Mallow"),
        ("i do the old leaf trick!", "sneak Mallow"),
        ("Campion does the old leaf trick", "sneak Campion"),
        ("I do the old leaf trick by the gate", "sneak Mallow"),
        ("I do the old leaf trick. Then I run for the hedge", "sneak Mallow; bolt Mallow"),
        ("I don't do the old leaf trick", "none"),
        ("Old Moss does the old leaf trick", "none"),
    ],
)
def test_a_lesson_is_heard_in_near_same_words(any_reader, line, wanted):
    cast = spoken_by("Mallow", lessons=(Lesson("I do the old leaf trick", "sneak"),))
    assert heard(any_reader.read(line, cast)) == wanted


def test_a_lesson_outranks_the_model_and_the_latest_lesson_wins(any_reader):
    line = "I run for the hedge"
    lessons = (Lesson(line, "sneak"), Lesson(line, None))
    assert heard(any_reader.read(line, spoken_by("Mallow", lessons=lessons[:1]))) == "sneak Mallow"
    assert heard(any_reader.read(line, spoken_by("Mallow", lessons=lessons))) == "none"
    assert heard(any_reader.read("I dash for the barn", spoken_by("Mallow", lessons=lessons))) == "bolt Mallow"


def test_a_lesson_carries_over_to_other_names(any_reader):
    cast = spoken_by("Mallow", lessons=(Lesson("I give Nettle the look", "hinder"),))
    assert heard(any_reader.read("I give Campion the look", cast)) == "hinder Mallow>Campion"


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("I use Ride The Flood", "ride-the-flood Mallow"),
        ("Campion rides the flood", "ride-the-flood Campion"),
        ("I float across the water on some wood", "ride-the-flood Mallow"),
        ("I climb the apple tree", "climb Mallow"),
        ("I don't climb the tree", "none"),
        ("The cat climbs a tree", "none"),
        ("I run for the tree", "bolt Mallow"),
        ("I hide behind a piece of wood", "sneak Mallow"),
        ("I drink some water", "none"),
        ("I wait by a tree", "none"),
    ],
)
def test_an_innovated_move_is_heard_by_name_and_by_trigger(any_reader, line, wanted):
    assert heard(any_reader.read(line, spoken_by("Mallow", innovations=(RAFT, CLIMB)))) == wanted


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("I drift over the stream on a plank", "ride-the-flood"),
        ("I hop on a log and ride it across the river", "ride-the-flood"),
        ("I scramble up the oak", "climb"),
        ("I shin up the trunk into the branches", "climb"),
    ],
)
def test_the_encoder_hears_a_paraphrased_trigger(full_reader, line, move):
    reading = full_reader.read(line, spoken_by("Mallow", innovations=(RAFT, CLIMB)))
    assert [heard.move for heard in reading.moves] == [move]


def test_most_paraphrases_of_a_trigger_are_heard_and_other_lines_on_its_subject_are_not(full_reader):
    found = {"is": [], "is_not": []}
    for trigger, kinds in yaml.safe_load(PARAPHRASES.read_text("utf-8")).items():
        cast = spoken_by("Mallow", innovations=(InnovatedMove("new", "Novelty", trigger),))
        for kind, lines in kinds.items():
            found[kind] += ["new" in [move.move for move in full_reader.read(line, cast).moves] for line in lines]
    assert sum(found["is"]) >= 0.8 * len(found["is"])
    assert not any(found["is_not"])

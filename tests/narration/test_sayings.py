"""Sayings are found by their meaning."""

from gm_assistant.narration.readings import Cast, Extent
from gm_assistant.narration.training.meanings import our_examples


def test_every_example_of_ours_has_its_meaning_shipped(listeners):
    assert listeners.reader.meanings.unknown(our_examples()) == []


def test_the_shipped_meanings_are_those_of_the_shipped_adapter(listeners):
    examples = tuple(sorted(example for example in our_examples() if "{" not in example))[::150]
    for at, example in enumerate(examples):
        reading = listeners.reader.read(example, Cast(speaker="I"))
        nearest, cosine = reading.likest(Extent(0, len(example)), examples)
        assert nearest == at and cosine > 0.99

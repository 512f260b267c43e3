"""Work out what the examples of our sayings mean. Run it after changing them; it needs no torch."""

from pathlib import Path

from gm_assistant.content.library import our_library
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.weights import MEANINGS, WEIGHTS


def our_examples() -> set[str]:
    return {example for each in our_library().sayings.values() for saying in each.values() for example in saying.like}


def save_meanings(weights: Path = WEIGHTS, *, afresh: bool = False) -> None:
    if afresh:
        (weights / MEANINGS).unlink(missing_ok=True)
    reader = Reader(weights)
    reader.load_encoder(print)
    reader.meanings.save(our_examples())


if __name__ == "__main__":
    save_meanings()

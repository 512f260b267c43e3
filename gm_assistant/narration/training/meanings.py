"""Work out what the examples of our sayings, answers and ways mean. Run it after changing them; it needs no torch."""

from pathlib import Path

from gm_assistant.content.library import our_library
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.weights import MEANINGS, WEIGHTS


def our_examples() -> set[str]:
    library = our_library()
    shelf = library.adventures
    tellings = [*filter(None, (shelf.adventure(one.title, place) for one in shelf.headings for place in one.settings))]
    answers = (answer.examples for adventure in tellings for answer in adventure.answers)
    replies = (reply.examples for adventure in tellings for reply in adventure.replies)
    ways = (way.examples for adventure in tellings for _, way in adventure.ways)
    sayings = (saying.like for each in library.sayings.values() for saying in each.values())
    return {example for examples in (*sayings, *answers, *replies, *ways) for example in examples}


def save_meanings(weights: Path = WEIGHTS, *, afresh: bool = False) -> None:
    if afresh:
        (weights / MEANINGS).unlink(missing_ok=True)
    reader = Reader(weights)
    reader.load_encoder(print)
    reader.meanings.save(our_examples())


if __name__ == "__main__":
    save_meanings()

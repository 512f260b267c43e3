"""Options chosen by number: "2", "the last one", "option B", "1-3", "all but 2"."""

import re
from itertools import pairwise

from gm_assistant.narration.answers.text import grammar
from gm_assistant.narration.dice import NUMBERS, as_numbers, number_of
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.names import closest_name
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import fold, straighten

_ORDINALS = {
    word: number
    for number, words in enumerate(
        ("first 1st former top", "second 2nd", "third 3rd", "fourth 4th", "fifth 5th", "sixth 6th"), 1
    )
    for word in words.split()
}


def _spelt_out(line: str, count: int) -> str:
    """The folded line, with each run of options as its numbers."""

    def run(first: int, last: int) -> str:
        return " ".join(map(str, range(first, last + 1)))

    text = fold(re.sub(r"\b(\d) ?(?:-|to|through) ?(\d)\b", lambda m: run(int(m[1]), int(m[2])), straighten(line)))
    text = re.sub(
        r"\b(option|choice|number) (\w+)(?=(?: please| thanks)?$)", lambda m: f"{m[1]} {as_numbers(m[2])}", text
    )
    text = re.sub(r"\bfirst (two|three)\b", lambda m: run(1, NUMBERS[m[1]]), text)
    text = re.sub(r"\blast (two|three)\b", lambda m: run(count - NUMBERS[m[1]] + 1, count), text)
    return re.sub(r"\b(?:option|choice) ([a-f])$", lambda m: str("abcdef".index(m[1]) + 1), text)


def numbers_in(line: str, count: int) -> list[int]:
    """The numbers of the options, out of `count`, in a line that says nothing else."""
    text = _spelt_out(line, count)
    text = re.sub(r"^(?:not|neither)\b.*", lambda m: "not" + re.sub(r"\b(?:not|neither|nor)\b", "", m[0]), text)
    words = grammar("all_but").sub("", grammar("around_a_number").sub("", text)).split()
    places = {**_ORDINALS, "last": count, "latter": count, "bottom": count, "middle": (count + 1) // 2}
    words = [word if word in common_words() or word.isdigit() else closest_name(word, places) or word for word in words]
    if places.keys() & words:
        read = [places.get(word) for word in words]
    else:
        # The "one" of "that one" is no number.
        pronouns = (word == "one" and ahead in ("that", "this", "the") for ahead, word in pairwise(["", *words]))
        read = [None if pronoun else number_of(word) for word, pronoun in zip(words, pronouns, strict=True)]
    numbers = [number for number in read if number is not None]
    if any(number is None and word not in listed("filler") for word, number in zip(words, read, strict=True)):
        return []
    if numbers and grammar("all_but").search(text):
        return [number for number in range(1, count + 1) if number not in numbers]
    return numbers

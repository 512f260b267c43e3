"""Dice and modifiers as the encoder marks them, for wordings that no pattern of `dice.py` reads."""

import re
from dataclasses import replace

from gm_assistant.narration.dice import Thrown, as_numbers, checked, faces_in, modifiers_in, number_of
from gm_assistant.narration.readings import Passage
from gm_assistant.rules.dice import Modifier
from gm_assistant.text import straighten

_LESSENING = re.compile(r"[-−]|\b(?:minus|less|take|off|subtract|knock|lose|penalty|down|negative|dock)", re.IGNORECASE)


def modifiers_by_slots(words: Passage) -> tuple[Modifier, ...]:
    """None at all if the encoder hears a minus that no word bears out."""
    signs = {"plus": 1, "minus": -1}
    said = (
        (signs[slot.role], word)
        for slot in words.slots
        if slot.role in signs
        for word in faces_in(straighten(slot.words))
    )
    told = tuple(Modifier(sign * abs(number_of(word) or 0), "") for sign, word in said)
    return told if all(one.amount >= 0 for one in told) or _LESSENING.search(words.words) else ()


def thrown_by_slots(words: Passage) -> Thrown | None:
    """What the encoder's slots come to, if they make one whole throw that agrees with its own arithmetic."""
    said: dict[str, list[str]] = {}
    for slot in words.slots:
        said.setdefault("die" if slot.role == "pair" else slot.role, []).extend(
            faces_in(as_numbers(straighten(slot.words)))
        )
    told, written = modifiers_by_slots(words), modifiers_in(words.words)
    told = written if [one.amount for one in written] == [one.amount for one in told] else told
    if said.get("minus") and not told:
        return None
    faces, added, total = (said.get(role, []) for role in ("die", "sum", "total"))
    thrown = Thrown(words.start, words.end, told=told, announced=True)
    if len(faces) == 2:
        thrown = checked(thrown, faces, False)
        checkable = thrown.dice and added and not (told or "own" in said)
        return None if checkable and thrown.dice and number_of(added[-1]) != sum(thrown.dice.faces) else thrown
    if faces or len(added) > 1 or len(total) > 1 or not (added or total):
        return None
    return checked(thrown, added, False) if added else checked(replace(thrown, told=()), total, True)

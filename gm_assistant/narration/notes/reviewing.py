"""Doubtful facts wait in a question, to be accepted, mended or dropped one at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from gm_assistant.narration.family.nodes import RefusedError
from gm_assistant.narration.notes.reading import FromNotes, taking_notes
from gm_assistant.narration.notes.thread import UNRECORDED, Doubt, Fact, Thread
from gm_assistant.warren.graph import Warren


def packed(doubts: Sequence[Doubt]) -> str:
    return msgspec.json.encode(doubts).decode()


def unpacked(text: str) -> tuple[Doubt, ...]:
    return msgspec.json.decode(text, type=tuple[Doubt, ...])


def _as_new(doubts: Sequence[Doubt]) -> list[Fact]:
    return [each.fact.swapped(each.meant, UNRECORDED + each.typed) for each in doubts]


def reviewed(
    choice: str, doubts: Sequence[Doubt], warren: Warren, mint: Callable[[], str], thread: Thread
) -> FromNotes:
    """What a misspelt name means is settled once, for every doubt that has it."""
    first = doubts[0]
    alike = [each for each in doubts if each is first or (first.typed and each.typed == first.typed)]
    settled = list(doubts) if choice in ("all", "none") else alike
    facts = {"new": _as_new(settled), "yes": [each.fact for each in settled], "all": [each.fact for each in settled]}
    refused = []
    with taking_notes(warren, mint, thread) as notes:
        for doubt, fact in zip(settled, facts.get(choice, ()), strict=False):
            try:
                notes.accept(fact, correcting=bool(doubt.reason))
            except RefusedError as error:
                refused.append(str(error))
        outcome = notes.outcome()
    rest = tuple(each for each in doubts if each not in settled)
    return replace(outcome, doubts=rest, refused=tuple(refused), review=choice)

"""Statements that name, rename or remove a rabbit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gm_assistant.narration.family.nodes import Node, NotFollowedError, RefusedError, as_noun, items
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.warren import events

if TYPE_CHECKING:
    from gm_assistant.narration.family.telling import Teller


def rename(teller: Teller, clause: Node) -> list[RabbitId]:
    names, subject = clause.one("names"), as_noun(clause.get("subject") or Node("they", 0, 0))
    if clause.has("calling") and teller.births.awaited:
        teller.sure = True
        return teller.births.tell([], items(names), born=True)
    if subject.tag == "they" and not teller.names.kits():
        raise NotFollowedError("Say which kits you mean.")
    rabbits = (
        teller.rabbits(subject, "kits") if subject.tag not in ("named", "group") else teller.select.rabbits(subject)
    )
    teller.sure = teller.sure or not clause.has("calling") or subject.tag != "named"
    new = items(names)
    if len(new) != len(rabbits):
        have = listing(map(teller.warren.name, rabbits[:12]))
        raise RefusedError(f"That is {len(new)} name{'s' * (len(new) > 1)} for {have}.")
    for rabbit, name in zip(rabbits, new, strict=True):
        teller.recorder.rename(rabbit, teller.names.spelling(name))
    teller.gloss(new, rabbits)
    return rabbits


def forget(teller: Teller, clause: Node) -> list[RabbitId]:
    for name in items(clause.one("subject")):
        if not teller.names.candidates(name):
            raise RefusedError(f"I know no rabbit called {teller.names.spelling(name)}.")
        rabbit = teller.select.rabbits(name)[0]
        teller.recorder.record(events.RabbitRemoved(rabbit))
        teller.names.forget(rabbit)
    teller.sure = True
    return []

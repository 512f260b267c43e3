"""What it records that a rabbit died, came or went, or parted from a mate."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.nodes import Node, NotFollowedError
from gm_assistant.narration.family.predators import predators_in
from gm_assistant.narration.family.predicates import cause_of
from gm_assistant.narration.family.sentences import listed
from gm_assistant.rules.base import RabbitId
from gm_assistant.warren import events

if TYPE_CHECKING:
    from gm_assistant.narration.family.telling import Teller


def died(teller: Teller, rabbits: Sequence[RabbitId], node: Node) -> None:
    sentence = teller.names.sentence
    cause = node.get("cause")
    keys = [word.key for word in sentence.words[node.start :] if not word.capital]
    unlisted = bool(cause and cause.tag == "text")
    if unlisted and not {"ate", "eaten", "eats", "devoured"}.isdisjoint(keys) and _is_food(teller, rabbits):
        raise NotFollowedError
    killer = teller.owners(node.one("killer"), "", besides=rabbits)[0] if node.has("killer") else None
    known = not teller.recorder.added.intersection(rabbits) or (cause and not unlisted)
    teller.sure |= bool(known and (not unlisted or _is_surely_fatal(teller, node)))
    later = (part for _, part in teller.statement.walk() if part.tag == "died" and part.start > node.start)
    explained = killer or any(part.has("cause", "killer") for part in later)
    blamed = cause_of(cause, sentence) if cause else "" if explained else _predator_in(teller, node)
    for rabbit in rabbits:
        if node.has("cause", "killer") or not (teller.warren.life(rabbit).cause or teller.warren.life(rabbit).killer):
            teller.recorder.death(rabbit, blamed, killer)
        circumstances(teller, rabbit, node)


def _keys(teller: Teller, node: Node) -> list[str]:
    return [word.key for word in teller.names.sentence.words[node.start : node.end]]


def _is_food(teller: Teller, rabbits: Sequence[RabbitId]) -> bool:
    """In "the cow ate clover", nothing says that it was Clover."""
    typed = {word.text for word in teller.names.sentence.words}
    return any(teller.warren.name(rabbit).lower() in typed for rabbit in rabbits)


def _is_surely_fatal(teller: Teller, node: Node) -> bool:
    """For a cause that is no known peril: "the darkness took Fern" and "Fern died of nerves" are only narration."""
    keys = _keys(teller, node)
    if node.has("fatal") or node.has("seized"):
        return node.has("fatal")
    ailing = not {"of", "from"}.isdisjoint(keys)
    return not ailing or not (listed("mortal") | listed("natural_deaths")).isdisjoint(keys)


def _predator_in(teller: Teller, node: Node) -> str:
    """The killer in "Sedge died when the stoat attacked", or "in a fox raid"."""
    starts = [clause.start for clause in teller.statement.all("clause")]
    start = max(start for start in starts if start <= node.start)
    words = teller.names.sentence.words[start : next((each for each in starts if each > start), None)]
    keys = [word.key for word in words if not word.capital]
    predators = predators_in(" ".join(keys))
    if len(predators) != 1 or listed("attacks").isdisjoint(keys):
        return ""
    return f"the {min(predators)}"


def circumstances(teller: Teller, rabbit: RabbitId, node: Node) -> None:
    """Records how and when it died, or stops at "died laughing" and "killed with kindness"."""
    last = teller.names.sentence.words[-1]
    blamed = [key for cause in node.all("cause") for key in _keys(teller, cause)]
    if not listed("figures_of_speech").isdisjoint(blamed or [last.text]):
        raise NotFollowedError("That sounds like a figure of speech, so I recorded no death.")
    for how in node.all("how"):
        teller.recorder.note(rabbit, "death", teller.names.sentence.text(how))
    teller.recorder.date(rabbit, "died", teller.select.chapter(node))


def moved(teller: Teller, rabbits: Sequence[RabbitId], node: Node) -> None:
    warren, recorder = teller.warren, teller.recorder
    teller.sure |= (node.tag != "born" and not node.has("bare")) or "elsewhere" in node.tags("origin")
    if node.tag == "born" and (couple := teller.mates_in_mind()) and recorder.added.issuperset(rabbits):
        recorder.litter(rabbits, couple)
    origin = teller.names.sentence.text(node.one("origin")) if node.has("origin") else ""
    for rabbit in rabbits:
        life, record = warren.life(rabbit), warren.rabbit(rabbit)
        if rabbit in recorder.added and node.has("bare") and not (record.sex or origin) and _is_weather(record.name):
            raise NotFollowedError
        if node.tag == "left" and not life.departed:
            recorder.record(events.LeftWarren(rabbit))
        elif node.tag == "joined" and (life.departed or not life.arrived or origin not in ("", life.origin)):
            recorder.record(events.JoinedWarren(rabbit, origin))
        recorder.date(rabbit, "departed" if node.tag == "left" else "entered", teller.select.chapter(node))


def _is_weather(name: str) -> bool:
    """In "Winter came" and "Dawn arrived", nobody joined the warren."""
    return name.lower() in grammar().words["season"] | grammar().words["peril"]


def parted(teller: Teller, rabbits: Sequence[RabbitId], predicate: Node) -> None:
    pair = [*rabbits, *(one for other in predicate.all("other") for one in teller.rabbits(other))]
    if len(pair) != 2 or pair[0] not in teller.warren.mates(pair[1]):
        raise NotFollowedError
    teller.recorder.untie(pair[0], pair[1], "mate", mistaken=False)
    teller.sure = True

"""Something that a player says is so, as the GM needs it."""

from typing import Literal

from msgspec import json

from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.rules.lineage import Sex
from gm_assistant.world.stage import Fact, ThreadKind

Doubt = Literal["known", "threat", "sway", "errand", "boast"]


class Person(Value, frozen=True):
    """A rabbit whom a statement names. `tie` is what they are to the speaker: sibling, parent, child, friend, rival."""

    name: str
    sex: Sex | None = None
    tie: str = ""
    state: Literal["", "here", "dead"] = ""


class Statement(Value, frozen=True):
    fact: Fact
    quoted: str  # as a thread would have it
    sort: str = ""  # what it is of: self, rabbit, threat, place, thing, state, scene, or an answer to the GM
    rabbit: RabbitId | None = None  # an NPC whom it names
    person: Person | None = None
    thing: str = ""
    thread: ThreadKind | None = None
    settles: str = ""  # the thread that it closes
    doubt: Doubt | None = None  # why it cannot simply be so
    against: str = ""  # what is known, that it contradicts
    noun: str = ""  # a name, or a known thing, that can safely be said back
    warren: str = ""  # the name that it gives the home warren
    custom: str = ""  # the sentence itself, if it tells of one of the warren's


def declaring(statements: tuple[Statement, ...], actor: RabbitId | None, *cues: str) -> Act:
    told = tuple(json.encode(statement).decode() for statement in statements)
    return Act("gm.declare", actor, cues=cues, answers={"statements": told})


def statements_in(act: Act) -> list[Statement]:
    return [json.decode(told, type=Statement) for told in act.answers["statements"]]

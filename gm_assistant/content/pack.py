"""The shape of a content file."""

from gm_assistant.content.adventure import Adventure
from gm_assistant.content.folk import Folk
from gm_assistant.content.schema import (
    Lines,
    Moves,
    Name,
    Plan,
    Saying,
    Setting,
    ThingKind,
    Threat,
    Want,
    Written,
    WrittenThing,
)
from gm_assistant.content.trouble import Trouble


class Pack(Written, frozen=True):
    """One file."""

    settings: tuple[Setting, ...] = ()
    threats: tuple[Threat, ...] = ()
    wants: tuple[Want, ...] = ()
    adventure: Adventure | None = None
    troubles: tuple[Trouble, ...] = ()
    moves: tuple[Moves, ...] = ()
    tables: dict[str, Lines] = {}
    names: tuple[Name, ...] = ()
    kinds: tuple[ThingKind, ...] = ()
    things: dict[Name, dict[Name, tuple[WrittenThing, ...]]] = {}  # by setting, then by place
    plans: tuple[Plan, ...] = ()
    sayings: dict[Name, dict[Name, Saying]] = {}  # by their set, then by name
    folk: Folk = Folk()
    creatures: tuple[Name, ...] = ()  # animals that need no threat entry
    predators: tuple[Name, ...] = ()  # likewise, but these kill rabbits

"""Completing commands, names and moves."""

import re
from collections.abc import Iterator
from itertools import islice

from gm_assistant.content.library import library
from gm_assistant.content.nouns import core_of
from gm_assistant.game.commands.registry import COMMANDS, REGISTRY
from gm_assistant.game.state import World
from gm_assistant.text import fold
from gm_assistant.views.rulebook import command_for
from gm_assistant.world.scene import Scene
from gm_assistant.world.scenery import in_view

MAX_OFFERED = 80


def _commands(world: World) -> Iterator[tuple[str, str]]:
    yield from ((f"/{command.name}", command.summary) for command in REGISTRY)
    yield from ((command_for(move), f"when {move.trigger}") for move in world.book.moves.values())
    yield "/hinder", "when you make things harder for another player's rabbit"


def _scene_words(world: World) -> Iterator[tuple[str, str]]:
    """What /look shows. A thing is also offered by its noun alone: "wall" for the old wall."""
    scene = Scene(world, library())
    for thing in in_view(scene) if world.table.mode == "solo" else ():
        yield from ((thing.name, "here"), (core_of(thing.name)[-1], "here"))
    yield from ((world.kin.name(rabbit), "here") for rabbit in scene.company)
    yield from ((threat.name, "threat") for threat in scene.stage.seen)
    for place in scene.setting.neighbours(scene.stage.place_name):
        yield place.name.removeprefix("the "), "way on"


def _words(world: World, text: str, typed: str) -> Iterator[tuple[str, str]]:
    command = COMMANDS.get(text[1:].partition(" ")[0].lower()) if text.startswith("/") else None
    yield from ((word, "") for word in (command.words if command else ()))
    yield from ((world.kin.name(rabbit), "in play") for rabbit in world.table.sheets)
    if typed:
        yield from _scene_words(world)
        for rabbit in (world.kin.named(name)[0] for name in world.kin.names() if name.startswith(typed)):
            yield world.kin.name(rabbit), ""
            yield from ((alias, world.kin.name(rabbit)) for alias in world.kin.aliases(rabbit))
        yield from (
            (move.slug if text.endswith(f"={typed}") else move.name, "move") for move in world.book.moves.values()
        )


def completions(text: str, world: World) -> list[tuple[str, int, str]]:
    if text.startswith("/") and " " not in text:
        return [(name, len(text), note) for name, note in _commands(world) if name.startswith(text.lower())]
    # A name may be of several words, so try the longest ending first.
    starts = [word.start() for word in re.finditer(r"[^\s,=]+", text)][-3:] if text[-1:].strip(" ,=") else []
    for start in starts or [len(text)]:
        typed = fold(text[start:])
        fitting = ((word, note) for word, note in _words(world, text, typed) if fold(word).startswith(typed))
        offered: dict[str, str] = {}
        for word, note in islice(fitting, MAX_OFFERED):
            offered.setdefault(word, note)
        if offered and not text[start:].startswith("/"):
            return [(word, len(text) - start, note) for word, note in offered.items()]
    return []

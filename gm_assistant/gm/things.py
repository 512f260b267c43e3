"""Bringing things into being, and finding words for them."""

import zlib

from msgspec.structs import replace

from gm_assistant.content.nouns import is_plural
from gm_assistant.content.schema import as_line
from gm_assistant.gm.voice import Voice
from gm_assistant.world import scenery
from gm_assistant.world.things import Thing

_FOR_MANY = {
    "they": "they", "it": "them", "its": "their", "is": "are", "has": "have", "s": "", "es": "", "ies": "y", "was": "were"
}  # fmt: skip
_LONGEST_NOTE = 200


def bring(voice: Voice, name: str, kind: str = "", *, place: str = "", note: str = "") -> Thing:
    """The thing of that name ("old wheelbarrow") here or at `place`, which exists from now on if it did not before."""
    there = scenery.things_at(voice, place or voice.stage.place_name)
    known = next((thing for thing in there if thing.name == name), None)
    thing = known or scenery.new_thing(voice, name, kind, place)
    if not known and any(other.key == thing.key for other in voice.stage.things):
        thing = replace(thing, key=f"{voice.play.moment.position}/{name}")  # its namesake has been taken away
    thing = replace(thing, note=note[:_LONGEST_NOTE] or thing.note)
    return thing if thing == known else change(voice, thing)


def change(voice: Voice, thing: Thing, *marks: str) -> Thing:
    thing = replace(thing, marks=tuple(dict.fromkeys((*thing.marks, *marks))))
    voice.play.emit(scenery.ThingSet(thing))
    return thing


def agreeing(name: str, many: bool) -> dict[str, str]:
    return {"thing": name, **(_FOR_MANY if many else {})}


def blanks(thing: Thing) -> dict[str, str]:
    return agreeing(thing.the, is_plural(thing.name))


def line_for(voice: Voice, thing: Thing, verb: str) -> str:
    """Its own line, or else its kind's. A thing always looks the same; other lines take turns."""
    tags = voice.tags()
    for source in scenery.sources(voice, thing):
        if lines := [line for line in map(as_line, source.lines(verb)) if voice.suits(line, tags)]:
            turn = zlib.crc32(thing.key.encode()) if verb == "look" else voice.play.moment.position
            return voice.word(lines[turn % len(lines)], None, **blanks(thing))
    return ""


def say(voice: Voice, table: str, thing: Thing, **more: str) -> str:
    return voice.aside(f"thing.{table}", None, **blanks(thing), **more)

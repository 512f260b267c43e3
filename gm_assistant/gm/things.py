"""Bringing things into being, and finding words for them."""

import zlib

from msgspec.structs import replace

from gm_assistant.content.nouns import PLAIN, PORTION, is_plural
from gm_assistant.content.schema import as_line
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.world import scenery
from gm_assistant.world.stage import Menace
from gm_assistant.world.things import NAMED, SIGN, Thing

_FOR_MANY = {
    "they": "they", "it": "them", "its": "their", "is": "are", "has": "have", "s": "", "es": "",
    "ies": "y", "was": "were"
}  # fmt: skip
_SENSING = ("look", "smell", "listen")
_LONGEST_NOTE = 200


def fresh(voice: Voice, name: str, kind: str, place: str = "") -> Thing:
    """It is not a namesake that has been taken away, or is still hidden."""
    thing = scenery.new_thing(voice, name, kind, place)
    taken = scenery.entry_of(voice, thing) or any(other.key == thing.key for other in voice.stage.things)
    return replace(thing, key=f"{voice.play.moment.position}/{name}") if taken else thing


def bring(voice: Voice, name: str, kind: str = "", *, place: str = "", note: str = "") -> Thing:
    """The thing of that name ("old wheelbarrow") here or at `place`, which exists from now on if it did not before."""
    there = scenery.things_at(voice, place or voice.stage.place_name)
    known = next((thing for thing in there if thing.name == name), None)
    thing = known or fresh(voice, name, kind, place)
    thing = replace(thing, note=note[:_LONGEST_NOTE] or thing.note)
    return thing if thing == known else change(voice, thing)


def meant_by(voice: Voice, act: Act) -> Thing:
    """What a player names exists."""
    known = scenery.thing_called(voice, act.thing, act.actor)
    return known or change(voice, fresh(voice, act.thing, act.answer("kind")), NAMED)


def omen(voice: Voice, threat: Menace) -> str:
    """Its words. What it tells of stays here to be looked at, in place of any older sign."""
    entry = voice.entry(threat)
    line = voice.pick(f"{entry.name}.omens", entry.omens)
    text = voice.say_of(threat, "omens", [line]) if line else ""
    if line and voice.stage.place:
        sign = replace(scenery.new_thing(voice, line.sign), note=text[:_LONGEST_NOTE], cause=threat.name)
        change(voice, replace(sign, key=f"{voice.stage.place_name}/{SIGN}"), SIGN)
    return text


def change(voice: Voice, thing: Thing, *marks: str) -> Thing:
    thing = replace(thing, marks=tuple(dict.fromkeys((*thing.marks, *marks))))
    voice.play.emit(scenery.ThingSet(thing))
    return thing


def agreeing(name: str, many: bool) -> dict[str, str]:
    return {"thing": name, **(_FOR_MANY if many else {})}


def blanks(thing: Thing) -> dict[str, str]:
    return agreeing(thing.the, is_plural(thing.name))


def line_for(voice: Voice, thing: Thing, verb: str, said: str = "") -> str:
    """Its own line, or else its kind's. A thing always looks the same; other lines take turns.

    One of many goes by what was `said`: "the lettuce" of the lettuces. So does a part of another kind.
    """
    if said and is_plural(thing.name) and voice.library.nouns.kind_of(said) == thing.kind:
        return _written(voice, thing, verb, agreeing(f"the {said}", is_plural(said)))
    entry, kind = scenery.entry_of(voice, thing), voice.library.nouns.kind_of(said) if said else ""
    if entry and not entry.lines(verb) and kind not in ("", PLAIN, PORTION, thing.kind):
        return _written(voice, Thing("", said, kind), verb)
    if SIGN in thing.marks and verb in _SENSING:
        return _of_a_sign(voice, thing)
    if thing.leads and verb in _SENSING:
        maker = voice.library.nouns.with_article(thing.cause)
        return f"{_written(voice, thing, verb)} {say(voice, 'trail.read', thing, words=maker, beyond=thing.leads)}"
    return _written(voice, thing, verb)


def _of_a_sign(voice: Voice, sign: Thing) -> str:
    """Of what still lurks it gives only a clue."""
    threat = voice.on_stage(sign.cause)
    if threat and threat.distance == "lurking":
        clue = voice.entry(threat).clue
        return f"{sign.note} {voice.say_of(threat, 'clue', [clue]) if clue else say(voice, 'sign.clue', sign)}"
    return say(
        voice, "sign.plain" if threat else "sign.stale", sign, threat=f"the {(threat.name if threat else sign.cause)}"
    )


def _written(voice: Voice, thing: Thing, verb: str, called: dict[str, str] | None = None) -> str:
    tags = voice.tags()
    for source in scenery.sources(voice, thing):
        if lines := [line for line in map(as_line, source.lines(verb)) if voice.suits(line, tags)]:
            turn = zlib.crc32(thing.key.encode()) if verb == "look" else voice.play.moment.position
            return voice.word(lines[turn % len(lines)], None, **(called or blanks(thing)))
    return ""


def say(voice: Voice, table: str, thing: Thing, **more: str) -> str:
    return voice.aside(f"thing.{table}", None, **blanks(thing), **more)

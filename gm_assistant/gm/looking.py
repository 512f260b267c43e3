"""Looking at a thing, studying it, and turning up what it hides."""

import zlib
from typing import get_args

from gm_assistant.content.schema import Sense
from gm_assistant.gm import chapters, signs, things
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import scenery
from gm_assistant.world.errands import at_the_goal, want_of
from gm_assistant.world.inquiries import looks_of
from gm_assistant.world.rulings import AT_LARGE
from gm_assistant.world.stage import Menace
from gm_assistant.world.things import HINTED, Thing

_SHOWN_MARKS = ("nibbled", "gnawed", "moved", "chinned", "bury", "plant", "hide")
_VERB_FOR: dict[Sense, str] = {"smell": "smell", "hearing": "listen", "touch": "touch"}


def turn_up(voice: Voice, within: Thing) -> bool:
    """Whether it was hiding anything."""
    found = [thing for thing, hider in scenery.hidden_here(voice) if hider == within.name]
    for thing in found:
        voice.tell(
            things.say(voice, "found", within), things.line_for(voice, things.change(voice, thing, "found"), "look")
        )
    return bool(found)


def describe(voice: Voice, act: Act, thing: Thing) -> None:
    if signs.is_telling(voice, thing):
        signs.look(voice, thing)
        return
    want, sought = want_of(voice), "sought" in act.cues and at_the_goal(voice)
    sight = want.sights.get(voice.library.nouns.noun_in(thing.name)) if want and at_the_goal(voice) else None
    if sight:
        voice.tell(voice.if_welcome(sight))
    elif want and thing.name == want.prize:
        voice.tell(things.say(voice, "prize", thing))
    else:
        changes = [things.say(voice, f"marks.{mark}", thing) for mark in thing.marks if mark in _SHOWN_MARKS]
        own = things.line_for(voice, thing, "look") if scenery.entry_of(voice, thing) or not sought else ""
        voice.tell(own, *changes[-2:], thing.left, chapters.what_is_left(voice) if sought else "")


def turn_up_at(voice: Voice, act: Act, thing: Thing) -> bool:
    """To get at the loose stone is to get at what the wall hides."""
    return turn_up(voice, thing) or turn_up(voice, scenery.thing_called(voice, act.answer("whole")) or thing)


def look(voice: Voice, act: Act) -> None:
    if told := act.answer("told"):
        voice.tell(voice.aside("thing.as-told", None, words=told))
        return
    thing = things.meant_by(voice, act)
    if "searching" not in act.cues or "sought" in act.cues or signs.is_telling(voice, thing):
        describe(voice, act, thing)
        if HINTED in thing.marks:
            turn_up(voice, thing)
    elif not turn_up_at(voice, act, thing):
        voice.tell(things.line_for(voice, thing, "search"))


def study(voice: Voice, act: Act, *, strong: bool, answered: bool = False) -> None:
    """After a hit at Pay Attention. With nothing else to attend to, a strong one notices where to look.

    A search that is `answered` otherwise needs no description of where it was made.
    """
    sense: Sense = next((sense for sense in get_args(Sense) if sense in act.cues), "sight")
    if not act.thing:
        hiders = (scenery.thing_called(voice, hider) for _, hider in scenery.hidden_here(voice))
        hider = next(hiders, None)
        if studied := next((one for one in act.targets if one in voice.company), None):
            voice.tell("" if act.answer("attention") else at_a_rabbit(voice, studied))
        elif "rummaging" in act.cues and hider:
            voice.tell(things.line_for(voice, hider, "look"))
            turn_up(voice, hider)
        elif strong and hider and not voice.stage.threats and not act.targets:
            voice.tell(things.say(voice, "hint", things.change(voice, hider, HINTED)))
        elif (AT_LARGE in act.cues or (sense != "sight" and not act.targets)) and not (
            answered or voice.stage.threat or act.answer("attention") or at_the_goal(voice)
        ):
            voice.tell(voice.aside("ruling.uneasy" if voice.stage.lurking else f"ruling.all-quiet.{sense}"))
        return
    thing = things.meant_by(voice, act)
    if signs.is_telling(voice, thing):
        signs.study(voice, thing, sense)
    else:
        if sense in _VERB_FOR:
            voice.tell(things.line_for(voice, thing, _VERB_FOR[sense]))
        elif not answered:
            describe(voice, act, thing)
        turn_up(voice, thing)


def at_a_threat(voice: Voice, threat: Menace) -> str:
    entry = voice.entry(threat)
    seen = voice.say_of(threat, "looks", [entry.looks] if entry.looks else voice.library.table("thing.threat")[:1])
    return f"{seen} {looks_of(voice.stage, f'the {threat.name}')}".strip()


def at_a_rabbit(voice: Voice, rabbit: RabbitId | None) -> str:
    """A rabbit always looks the same. With no `rabbit`, it is the stranger."""
    if rabbit is None:
        return voice.aside("thing.stranger")
    lines, name = voice.library.table("thing.coats"), voice.play.name(rabbit)
    coat = looks_of(voice.stage, name) or voice.word(lines[zlib.crc32(name.encode()) % len(lines)], None, words=name)
    return f"{coat} {carrying(voice, rabbit)}" if scenery.carried_by(voice, rabbit) else coat


def at_a_creature(voice: Voice, animal: str) -> str:
    """One that is here to be talked to, though others of its kind may be threats."""
    entry = voice.entry_called(animal)
    if entry and entry.looks:
        return voice.word(entry.looks, Menace(animal, entry.name, entry.kind))
    return things.line_for(voice, scenery.new_thing(voice, animal), "look")


def carrying(voice: Voice, rabbit: RabbitId) -> str:
    thing, alone = scenery.carried_by(voice, rabbit), list(voice.play.table.sheets) == [rabbit]
    what = voice.library.nouns.with_article(thing.name) if thing else "nothing"
    return f"{'You are' if alone else f'{voice.play.name(rabbit)} is'} carrying {what}."


def absent(voice: Voice, name: str) -> str:
    """With the nearest place that is known to have one."""
    nouns = voice.library.nouns
    noun, routes = nouns.noun_in(name), voice.setting.routes_from(voice.stage.place_name)
    having = (
        p for p in routes if routes[p] and any(nouns.noun_in(t.name) == noun for t in scenery.things_at(voice, p))
    )
    where = next(having, "") if noun else ""
    if not voice.may_mention(name):
        return "There is nothing like that here."
    return voice.aside("thing.elsewhere" if where else "thing.absent", None, words=name, beyond=where)


def whereabouts(voice: Voice) -> str:
    nook = scenery.thing_called(voice, voice.stage.nook)
    return f"You are {'up on' if voice.stage.aloft else 'in the shelter of'} {nook.the}." if nook else ""

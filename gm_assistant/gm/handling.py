"""Doing something to a thing: what stops it, what changes, and what is told."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from gm_assistant.content.nouns import is_plural
from gm_assistant.content.schema import Verb
from gm_assistant.gm import gifts, looking, plans, signs, things, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Refused
from gm_assistant.world import scenery
from gm_assistant.world.events import NookSet
from gm_assistant.world.remarks import Party
from gm_assistant.world.things import CARRIED, GONE, NAMED, Thing

_NEED_FREEDOM = ("take", "climb", "enter", "roll", "follow", "approach", "push", "drag", "jump", "seek")
_TAKE_TIME = ("climb", "enter", "roll", "follow", "approach", "bury", "plant", "drag", "seek")
_MOVING = (*_TAKE_TIME, "jump", "leave")
_UNCOVERING = ("push", "enter", "roll", "gnaw")
_TELLING = ("alive", "wet", "portable", "high", "diggable", "noisy")  # properties, the most telling first
# What a verb leaves its mark on.
_MARKS = {"gnaw": ("gnawed", {"gnawable"}), "push": ("moved", {"noisy", "loose", "portable"})}


def _is_plenty(voice: Voice, thing: Thing) -> bool:
    """Whether a mouthful leaves the rest where it was."""
    nouns = voice.library.nouns
    many = (
        is_plural(thing.name)
        or nouns.is_mass(thing.name)
        or (nouns.is_portion(thing.name) and NAMED not in thing.marks)
    )
    return CARRIED not in thing.marks and (many or "diggable" in scenery.properties(voice, thing))


def _other(voice: Voice, act: Act) -> Thing | None:
    return things.meant_by(voice, Act("", thing=act.answer("other"))) if act.answer("other") else None


def _put_down(voice: Voice, thing: Thing, *marks: str) -> Thing:
    return things.change(voice, replace(thing, holder=None, place=voice.stage.place_name), *marks)


def mouthful(voice: Voice, thing: Thing, said: str) -> Thing:
    """The part of it that comes away: a flint of the flints, or the tuft of wool that was asked for."""
    if not _is_plenty(voice, thing):
        return thing
    nouns = voice.library.nouns
    name = said if nouns.kind_of(said) else thing.name
    start, _, last = name.rpartition(" ")
    name = f"{start} {nouns.singular(last)}".strip() if is_plural(name) and " of " not in name else name
    return Thing(f"{voice.play.moment.position}/{name}", name, thing.kind, marks=tuple({NAMED} & set(thing.marks)))


def pick_up(voice: Voice, act: Act, thing: Thing, said: str) -> Thing:
    """As much of it as a mouth holds, in place of whatever was there."""
    if (held := scenery.carried_by(voice, act.actor)) and held.key != thing.key:
        voice.tell(things.say(voice, "swapped", _put_down(voice, held)))
    return things.change(voice, replace(mouthful(voice, thing, said), holder=act.actor, place="", left=""), CARRIED)


def _take(voice: Voice, act: Act, thing: Thing) -> None:
    entry, held = scenery.entry_of(voice, thing), scenery.carried_by(voice, act.actor)
    if thing == held and (onto := _other(voice, act)):
        _land(voice, "drop", thing, onto)
    elif thing == held:
        voice.tell(things.say(voice, "already", thing))
    elif "portable" not in scenery.properties(voice, thing) or (entry and entry.fixed):
        voice.tell(things.line_for(voice, thing, "take"))
    else:
        part = pick_up(voice, act, thing, act.subject)
        voice.tell(things.line_for(voice, thing if entry and entry.take else part, "take"))


def _in_the_mouth(voice: Voice, act: Act, thing: Thing) -> Thing | None:
    """What can be lifted need not be picked up first."""
    if "portable" in scenery.properties(voice, thing):
        return mouthful(voice, thing, act.subject)
    voice.tell(things.line_for(voice, thing, "take"))
    return None


def _let_go(voice: Voice, act: Act, thing: Thing) -> None:
    verb, onto = act.cues[0], _other(voice, act)
    if verb == "drop" and not thing.holder and not onto:
        voice.tell(things.say(voice, "not-carried", thing))
    elif part := _in_the_mouth(voice, act, thing):
        _land(voice, "throw" if verb == "throw" else "drop", part, onto)


def _land(voice: Voice, verb: str, thing: Thing, onto: Thing | None) -> None:
    alone = verb if verb == "throw" or thing.holder else "left"
    thing = _put_down(voice, thing, CARRIED)
    if onto and {"wet", "drink"} <= scenery.properties(voice, onto):
        voice.tell(things.say(voice, "sunk", things.change(voice, thing, GONE), words=onto.the))
    else:
        has = scenery.properties(voice, onto) if onto else set()
        way = "into" if "cover" in has and ("high" not in has or "noisy" in has) else "onto"
        voice.tell(things.say(voice, f"{verb}.{way}" if onto else alone, thing, words=onto.the if onto else ""))
    if plans.try_out(voice, verb, thing) and "tempting" in scenery.properties(voice, thing):
        things.change(voice, thing, GONE)


def _can_talk(voice: Voice, creature: Thing) -> bool:
    return creature.name in voice.stage.talk.creatures


def _give(voice: Voice, act: Act, thing: Thing) -> None:
    whom = next(iter(act.targets), None)
    if not (part := _in_the_mouth(voice, act, thing)):
        return
    creature = None if whom else _other(voice, act)
    if act.foe and "tempting" in scenery.properties(voice, part):
        _land(voice, "throw", part, None)
    elif act.foe:
        voice.tell(things.say(voice, "offered", part))
        plans.try_out(voice, "give", part)
    elif whom and (whom in voice.play.table.sheets or ("lend" in act.cues and whom in voice.company)):
        if held := scenery.carried_by(voice, whom):
            voice.tell(things.say(voice, "swapped", _put_down(voice, held)))
        things.change(voice, replace(part, holder=whom, place=""), CARRIED)
        voice.tell(looking.carrying(voice, whom))
    elif creature and "alive" in scenery.properties(voice, creature) and not _can_talk(voice, creature):
        eaten = "food" in scenery.properties(voice, part)
        voice.tell(things.say(voice, "fed" if eaten else "fed.no-food", creature, words=part.the))
        _put_down(voice, part, GONE if eaten else CARRIED)
    else:
        voice.tell(things.say(voice, "offered", part))
        taker = Party("creature", name=creature.name) if creature and _can_talk(voice, creature) else whom
        if gifts.receive(voice, taker, part.name, scenery.properties(voice, part)):
            things.change(voice, replace(part, holder=None), GONE)


def _eat(voice: Voice, act: Act, thing: Thing) -> None:
    voice.tell(things.line_for(voice, thing, "eat", act.subject))
    has = scenery.properties(voice, thing)
    if "food" in has and "dangerous" not in has:
        whole = "portable" in has and not _is_plenty(voice, thing)
        things.change(voice, replace(thing, holder=None), GONE if whole else "nibbled")


def _mark(voice: Voice, act: Act, thing: Thing) -> None:
    voice.tell(things.say(voice, "mark", things.change(voice, thing, "chinned")))


def _put_by(voice: Voice, act: Act, thing: Thing) -> None:
    """Buries, plants or hides it."""
    verb = act.cues[0]
    if verb == "plant" and "food" not in scenery.properties(voice, thing):
        verb = "bury"
    if part := _in_the_mouth(voice, act, thing):
        part = _put_down(voice, part, CARRIED, verb)
        voice.tell(things.say(voice, verb, part))


def _drag(voice: Voice, act: Act, thing: Thing) -> None:
    onto = _other(voice, act)
    if "portable" not in scenery.properties(voice, thing):
        _otherwise(voice, replace(act, cues=("push",)), thing)
    else:
        voice.tell(things.say(voice, "drag.onto" if onto else "drag", thing, words=onto.the if onto else ""))


def _by_its_nature(voice: Voice, act: Act, thing: Thing) -> None:
    """A verb that changes nothing has a table, and may have others for things with some property."""
    verb, has = act.cues[0], scenery.properties(voice, thing)
    tables = (f"{verb}.{trait}" for trait in _TELLING if trait in has)
    voice.tell(things.say(voice, next((one for one in tables if voice.library.has_table(f"thing.{one}")), verb), thing))


def _show(voice: Voice, act: Act, thing: Thing) -> None:
    whom = next((one for one in (*act.targets, voice.face) if one), None)
    voice.tell(things.say(voice, "show" if whom else "show.alone", thing, words=voice.play.name(whom) if whom else ""))


def _seek(voice: Voice, act: Act, thing: Thing) -> None:
    voice.tell(things.say(voice, "seek", thing))
    looking.describe(voice, act, thing)


def _leave(voice: Voice, act: Act, thing: Thing) -> None:
    if thing.holder:
        _land(voice, "drop", thing, None)
    elif thing.name == voice.stage.nook:
        voice.tell(things.say(voice, "leave.down" if voice.stage.aloft else "leave.out", thing))
    else:
        voice.tell(things.say(voice, "leave", thing))


def _follow(voice: Voice, act: Act, thing: Thing) -> None:
    if signs.is_telling(voice, thing):
        signs.follow(voice, thing)
    else:
        voice.tell(things.say(voice, "follow" if "alive" in scenery.properties(voice, thing) else "along", thing))


def _otherwise(voice: Voice, act: Act, thing: Thing) -> None:
    verb, has = act.cues[0], scenery.properties(voice, thing)
    onto = _other(voice, act)
    if onto and verb in ("push", "use") and "portable" in has:
        _land(voice, "drop", mouthful(voice, thing, act.subject), onto)
        return
    mark, markable = _MARKS.get(verb, ("", set()))
    spent = mark == "moved" and mark in thing.marks and "noisy" in has and "portable" not in has
    voice.tell(things.say(voice, "spent", thing) if spent else things.line_for(voice, thing, verb, act.subject))
    if has & markable and mark not in thing.marks:
        things.change(voice, thing, mark)
    if not spent:
        plans.try_out(voice, verb, thing)


_BY_VERB: dict[str, Callable[[Voice, Act, Thing], None]] = {
    "take": _take,
    "uproot": _take,
    "drop": _let_go,
    "put": _let_go,
    "throw": _let_go,
    "give": _give,
    "lend": _give,
    "eat": _eat,
    "drink": _eat,
    "mark": _mark,
    "approach": looking.describe,
    "bury": _put_by,
    "plant": _put_by,
    "hide": _put_by,
    "drag": _drag,
    "show": _show,
    "seek": _seek,
    "leave": _leave,
    "follow": _follow,
}


def _is_barred(voice: Voice, thing: Thing | None) -> bool:
    """A thing with a line of its own about getting in, and no room promised, is one that says why not."""
    entry = scenery.entry_of(voice, thing) if thing else None
    return bool(entry and entry.enter and not {"cover", "narrow"} & set(entry.properties))


def _settle(voice: Voice, verb: str, thing: Thing | None) -> None:
    """In or on the thing, if the verb comes to that, or else back on open ground."""
    has = scenery.properties(voice, thing) if thing else set()
    aloft = verb == "climb" and "high" in has
    inside = verb == "enter" and has & {"cover", "narrow"} and "alive" not in has and not _is_barred(voice, thing)
    nook = NookSet(thing.name, aloft) if thing and (aloft or inside) else NookSet()
    if nook != NookSet(voice.stage.nook, voice.stage.aloft):
        voice.play.emit(nook)


def handle(voice: Voice, act: Act) -> None:
    """The first cue is the verb."""
    verb, threat = act.cues[0], voice.stage.threat
    if verb in _NEED_FREEDOM:
        threats.must_be_free(voice)
    thing = things.meant_by(voice, act)
    if verb in _TAKE_TIME and threat and threat.pressing and "hunter" in voice.tags():
        raise Refused(things.say(voice, "too-close", thing))
    _BY_VERB.get(verb, _otherwise if verb in get_args(Verb) else _by_its_nature)(voice, act, thing)
    if verb in _UNCOVERING or (verb == "take" and not scenery.carried_by(voice, act.actor)):
        looking.turn_up_at(voice, act, thing)
    if verb in _MOVING and not thing.holder:
        _settle(voice, verb, thing)


def after_a_hit(voice: Voice, act: Act) -> None:
    """Digging at a thing uncovers it, and running or creeping into one makes use of it."""
    thing = scenery.thing_called(voice, act.thing)
    if thing and act.move.startswith("dig"):
        looking.turn_up(voice, thing)
    elif act.move.startswith(("bolt", "sneak")) and not voice.anyone_held:
        _settle(voice, "enter", thing)
        if thing:
            plans.try_out(voice, "enter", thing, only="escape")

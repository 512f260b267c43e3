"""Making a `Look` or a `Handle` of a verb and the words for its thing."""

import re

from msgspec import structs

from gm_assistant.content.nouns import PLAIN, PORTION, core_of, is_plural
from gm_assistant.narration import gazetteer, mentions, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Go, Handle, Look
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.speech import parties
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import straighten
from gm_assistant.world import scenery
from gm_assistant.world.errands import want_of
from gm_assistant.world.things import Named

_LIFTING = ("take", "give", "lend", "throw")  # what a player lifts is small, if nothing else is known of it
_LETTING_GO = ("drop", "put", "give", "lend", "throw", "show")
PLACING = ("drop", "put", "throw", "drag", "hide", "bury", "plant", "wear")
_FIRM = ("take", "put", "drop", "give", "lend", "hide", "bury", "plant", "climb", "cross", "wake")


def _named(context: Context, words: str, clause: str, actor: RabbitId | None) -> Named | None:
    """A slot may be cut short, or missing."""
    scene, nouns = context.scene, context.scene.library.nouns
    longer = re.split(r"[.,;:!?]", clause[clause.find(words) :])[0] if words and words in clause else ""
    readings = [things.thing_meant(context, one, actor) for one in (longer, words) if one]
    for named in filter(None, readings):
        if scenery.thing_called(scene, named.name, actor) or nouns.kind_of(named.said) not in ("", PORTION):
            return named
    in_clause = things.thing_in(context, clause, actor) or things.thing_meant(context, things.noun_in(context, clause))
    return (readings[-1] if readings else None) or in_clause


def traits_of(context: Context, named: Named) -> set[str]:
    scene = context.scene
    thing = scenery.thing_called(scene, named.name, context.me)
    return scenery.properties(scene, thing or scenery.new_thing(scene, named.name, named.kind))


def is_sought(context: Context, named: Named | None, words: str = "") -> bool:
    """Whether it is what the rabbits came for. Given the `words` of a deed, whatever stands in the way counts too."""
    errand, want = context.stage.errand, want_of(context.scene)
    if errand is None or not errand.unfinished or context.stage.quest:
        return False
    if (outright := gazetteer.says("what_we_came_for", words)) or named is None:
        return outright
    noun, thing = named.said.rpartition(" ")[2], scenery.thing_called(context.scene, named.name)
    if errand.goal != context.stage.place_name:
        return not thing and gazetteer.shares_a_thing(noun, core_of(errand.aim)[-1])
    if words and want and want.things:
        return noun in want.things or context.scene.library.nouns.singular(noun) in want.things
    if thing and scenery.entry_of(context.scene, thing):
        return gazetteer.shares_a_thing(noun, f"{core_of(errand.aim)[-1]} {core_of(errand.found)[-1]}")
    told = f"{errand.found} {errand.won}" if words else re.split(r"[,.]", errand.found)[0]
    return gazetteer.shares_a_thing(noun, f"{errand.aim} {told}")


def _is_new(context: Context, named: Named) -> bool:
    """Whether it is so far only a word in some description, and neither a creature nor the ground."""
    return not (
        scenery.thing_called(context.scene, named.name) or traits_of(context, named) & {"alive", "diggable", "vague"}
    )


def creature_meant(context: Context, words: str) -> str:
    """The one here that the words are for, or for a part of."""
    owner = things.name_in(straighten(words).partition("'s ")[0])
    animal = parties.animal_named(context, owner.rpartition(" ")[2]) if owner else ""
    return animal * (animal in context.stage.talk.creatures)


def _of_the_part(context: Context, words: str) -> str:
    nouns, part = context.scene.library.nouns, things.name_in(straighten(words).partition("'s ")[2])
    return mentions.lately(context, {nouns.singular(part.rpartition(" ")[2])}) if part and context.stage.quest else ""


def _of_a_bystander(context: Context, words: str) -> str:
    """What an adventure has said of a man or a beast who is only in its telling."""
    scene, name = context.scene, things.name_in(words)
    noun = scene.library.nouns.singular(name.rpartition(" ")[2])
    living = name and (things.has("somebody", name) or scene.entry_called(noun)) and not things.thing_in(context, name)
    return mentions.lately(context, {noun}) if living and context.stage.quest else ""


def looking(context: Context, words: str, clause: str = "", actor: RabbitId | None = None) -> Look:
    """At what the `words` name."""
    scene, about = context.scene, words or clause
    if threat := gazetteer.threat_here(scene, things.name_in(words) or clause):
        return Look(threat=threat.name)
    if things.has("myself", words or clause.rpartition(" ")[2]):
        return Look(rabbit=actor or context.me)
    if rabbit := next((one for one in context.kin.names_in(about) if words or one != actor), None):
        return Look(rabbit=rabbit, told=_of_the_part(context, words))
    if animal := creature_meant(context, words):
        return Look(creature=animal, told=_of_the_part(context, words))
    if scene.stage.talk.listener and words.lower() in ("her", "him"):
        return Look(creature=scene.stage.talk.listener)
    if scene.stage.stranger and gazetteer.says("a_rabbit", words):
        return Look(stranger=True)
    if told := _of_a_bystander(context, words):
        return Look(told=told)
    owner, _, part = words.lower().partition(" ")
    if owner in ("her", "his") and scene.library.nouns.kind_of(part) == "body":
        party = parties.party_in(context, "him" if owner == "his" else "her")
        if party and parties.is_here(context, party) and party.sort in ("rabbit", "creature"):
            return Look(rabbit=party.rabbit, creature=party.name, told=_of_the_part(context, f"one's {part}"))
    if scene.face and words.lower() in ("her", "him"):
        return Look(rabbit=scene.face)
    named = _named(context, words, clause, actor)
    if named is None and (way := next((way for way in ("up", "down") if things.has(way, clause)), None)):
        above = "sky" if "outdoors" in scene.surroundings() else "roof"
        named = things.thing_meant(context, above if way == "up" else "ground")
    place = gazetteer.place_in(scene, things.name_in(words))
    if named and place and named.kind not in ("ground", "building") and named.said != gazetteer.bare(place.name):
        place = place if named.absent or place == scene.place else None  # any bank is not the home bank
    if named and place and gazetteer.is_called(place, named.said) and not scenery.thing_called(scene, named.name):
        return Look(place=place.name) if place != scene.place else Look()
    if named and _is_new(context, named) and (threat := things.threat_telling_of(context, named.name)):
        return Look(threat=threat.name)
    searching = bool(things.object_of(clause, "search") or (named and named.part_of and named.kind == PLAIN))
    return Look(named, actor=actor or context.me, searching=searching, sought=is_sought(context, named))


def _beyond(context: Context, words: str, actor: RabbitId | None) -> Named | None:
    """What a thing is put in, or dragged to."""
    new = things.thing_meant(context, things.noun_in(context, words))
    could_be = new and not new.absent and not traits_of(context, new) & {"vague", "alive"}
    return things.thing_in(context, words, actor) or (new if could_be else None)


def handling(context: Context, verb: str, words: str, clause: str, actor: RabbitId | None) -> Handle:
    scene = context.scene
    if verb in PLACING:
        words = phrasing("things", "phrases", "onto").split(words, 1)[0].strip() or words
    after = clause[clause.find(words) + len(things.name_in(words)) :] if words else clause
    beyond = phrasing("things", "phrases", "onto").split(after.lower(), 1)[1:]
    threat = gazetteer.threat_here(scene, things.name_in(words) or clause)
    rabbit = next((one for one in context.kin.names_in(things.name_in(words)) if one != actor), None)
    rabbit = rabbit or (scene.face if things.name_in(words) in ("him", "her") else None)
    if rabbit and scene.library.nouns.kind_of(things.name_in(words)) and words.islower():
        rabbit = None  # clover is for eating, though there is a Clover
    named = None if threat or rabbit else _named(context, words, clause, actor)
    if named and named.kind == PLAIN and verb in _LIFTING and not named.absent:
        named = structs.replace(named, kind="small thing")
    if named and named.kind == "stone" and verb == "climb" and not is_plural(named.said):
        named = structs.replace(named, kind="rock")  # whatever is sat on is big enough
    held = scenery.carried_by(scene, actor)
    if held and verb in _LETTING_GO and things.has("pronoun", things.name_in(words)):
        named = Named.of(held)
    other = _beyond(context, beyond[0], actor) if beyond and named else None
    if verb == "drop" and beyond and named and not (held and held.name == named.name):
        verb = "put"  # it is fetched first
    if verb == "give" and named and not other:
        rest = clause.replace(named.said, "")
        other = things.thing_in(context, rest, actor) or things.thing_meant(context, "".join(beyond))
    if verb == "give" and other and other.absent and "alive" in traits_of(context, other):
        named, other = other, None  # it is the taker who is lacking
    if named and named.kind == "body" and other:
        named, other = other, None  # to dip a paw in the pond is to touch the pond
    whom = rabbit or next((one for one in context.kin.names_in(after) if one != actor), None)
    if verb == "take" and whom and named and f" to {context.name(whom)}".lower() in after.lower():
        verb = "give"
    if verb == "give" and things.has("to_carry", clause):
        verb = "lend"
    foe = threat or gazetteer.threat_here(scene, clause if verb == "give" else after)
    sought = is_sought(context, named, clause) and verb not in (*_LETTING_GO, "leave", "seek")
    firm = bool(
        named and not named.absent and verb in _FIRM and (verb in ("give", "lend") or things.object_of(clause, verb))
    )
    return Handle(verb, named, actor, whom, other.name if other else "", foe.name if foe else "", sought, firm, clause)


def or_a_journey(context: Context, handle: Handle) -> Handle | Go:
    """To enter or climb what the next place is called is to go there."""
    named = handle.thing if handle.verb in ("enter", "climb") else None
    place = things.next_door(context, named.said) if named else None
    return Go(place.name) if place and not (handle.verb == "climb" and "indoors" in place.tags) else handle

"""Looking at things, and doing something to them short of a move. At a table these are the GM's to answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from msgspec import structs

from gm_assistant.content.nouns import PLAIN, PORTION, core_of
from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Ask, Go, Handle, Intent, Look
from gm_assistant.narration.lexicon import intents, phrasing, spelt_out
from gm_assistant.narration.line import MOST_OF_A_KIND, Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit, npc_in
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.rules.base import RabbitId
from gm_assistant.world import scenery
from gm_assistant.world.things import Named

_SURE = 1.1  # enough to outrank a move
_WHOLE_LINE, _LIKELY = 0.85, 0.55
_FINER = {"eat": ("drink",), "look": ("search",)}  # verbs that a label does not tell apart
_LIFTING = ("take", "give", "throw")  # what a player lifts is small, if nothing else is known of it
_TRYING = r"(?:(?:wanna|want to|try to|decide to|just|\w+ly) )*"
_PLAIN_VERBS = ("eat", "gnaw", "enter", "climb", "drop", "take", "push", "touch")
_SORTS = ("look", "handle")


def _is_sought(context: Context, named: Named | None, words: str = "") -> bool:
    """Whether it is what the rabbits came for. Given the `words` of a deed, whatever stands in the way counts too."""
    errand = context.stage.errand
    if errand is None or not errand.unfinished:
        return False
    if (outright := gazetteer.says("what_we_came_for", words)) or named is None:
        return outright
    noun, thing = named.said.rpartition(" ")[2], scenery.thing_called(context.scene, named.name)
    if errand.goal != context.stage.place_name:
        return not thing and gazetteer.shares_a_thing(noun, core_of(errand.aim)[-1])
    if thing and scenery.entry_of(context.scene, thing):
        return gazetteer.shares_a_thing(noun, f"{core_of(errand.aim)[-1]} {core_of(errand.found)[-1]}")
    told = f"{errand.found} {errand.won}" if words else re.split(r"[,.]", errand.found)[0]
    return gazetteer.shares_a_thing(noun, f"{errand.aim} {told}")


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


def looking(context: Context, words: str, clause: str = "", actor: RabbitId | None = None) -> Look:
    """At what the `words` name."""
    scene, about = context.scene, words or clause
    if threat := gazetteer.threat_here(scene, things.name_in(words) or clause):
        return Look(threat=threat.name)
    if things.has("myself", words or clause.rpartition(" ")[2]):
        return Look(rabbit=actor or context.me)
    if rabbit := next((one for one in context.kin.names_in(about) if words or one != actor), None):
        return Look(rabbit=rabbit)
    if scene.stage.stranger and gazetteer.says("a_rabbit", words):
        return Look(stranger=True)
    if scene.face and words.lower() in ("her", "him"):
        return Look(rabbit=scene.face)
    named = _named(context, words, clause, actor)
    if named is None and (way := next((way for way in ("up", "down") if things.has(way, clause)), None)):
        above = "sky" if "outdoors" in scene.surroundings() else "roof"
        named = things.thing_meant(context, above if way == "up" else "ground")
    place = gazetteer.place_in(scene, things.name_in(words))
    if named and place and gazetteer.is_called(place, named.said) and not scenery.thing_called(scene, named.name):
        return Look(place=place.name) if place != scene.place else Look()
    searching = bool(things.object_of(clause, "search"))
    return Look(named, actor=actor or context.me, searching=searching, sought=_is_sought(context, named))


def _handling(context: Context, verb: str, words: str, clause: str, actor: RabbitId | None) -> Handle:
    scene = context.scene
    after = clause[clause.find(words) + len(things.name_in(words)) :] if words else clause
    beyond = phrasing("things", "phrases", "onto").split(after.lower(), 1)[1:]
    threat = gazetteer.threat_here(scene, things.name_in(words) or clause)
    rabbit = next((one for one in context.kin.names_in(things.name_in(words)) if one != actor), None)
    rabbit = rabbit or (scene.face if things.name_in(words) in ("him", "her") else None)
    if rabbit and scene.library.nouns.kind_of(things.name_in(words)) and words.islower():
        rabbit = None  # clover is for eating, though there is a Clover
    named = None if threat or rabbit else _named(context, words, clause, actor)
    if named and named.kind == PLAIN and verb in _LIFTING:
        named = structs.replace(named, kind="small thing")
    held = scenery.carried_by(scene, actor)
    if held and verb in ("drop", "give", "throw") and things.has("pronoun", things.name_in(words)):
        named = Named(held.name, held.kind, held.name)
    other = things.thing_in(context, beyond[0], actor) if beyond and named else None
    if named and named.kind == "body" and other:
        named, other = other, None  # to dip a paw in the pond is to touch the pond
    whom = rabbit or next((one for one in context.kin.names_in(after) if one != actor), None)
    foe = threat or gazetteer.threat_here(scene, after)
    sought = _is_sought(context, named, clause) and verb not in ("drop", "give", "throw")
    return Handle(verb, named, actor, whom, other.name if other else "", foe.name if foe else "", sought, clause)


def _or_a_journey(context: Context, handle: Handle) -> Handle | Go:
    """To enter or climb what the next place is called is to go there."""
    named = handle.thing if handle.verb in ("enter", "climb") else None
    place = things.next_door(context, named.said) if named else None
    return Go(place.name) if place and not (handle.verb == "climb" and "indoors" in place.tags) else handle


def _verb_in(passage: Passage) -> str:
    label = passage.detail("handle")
    finer = _PLAIN_VERBS if label == "use" else _FINER.get(label, ())
    worded = (*intents("things")["sure"], *finer)
    return next((verb for verb in worded if phrasing("things", "verbs", verb).search(passage.words.lower())), label)


def _antecedent(line: Line, passage: Passage) -> str:
    """What "it" is, if the line itself has said."""
    slots = (slot for other in line.reading.passages for slot in other.slots if slot.end <= passage.start)
    named = [slot.words for slot in slots if slot.role == "thing" and not things.has("pronoun", slot.words)]
    return named[-1] if named else things.subject_in(line.context, line.text[: passage.start])


def _heard(line: Line, passage: Passage, sort: str) -> Look | Handle:
    context = line.context
    actor = (find_player_rabbit(context, passage.rabbits[0]) if passage.rabbits else None) or context.me
    slot = next((slot for slot in passage.slots if slot.role == "thing"), None)
    words = slot.words if slot else things.object_of(passage.words, sort)
    words = words or things.lone_noun(context, line.text)
    if things.has("pronoun", words) or (not slot and things.has("refers", passage.words)):
        words = _antecedent(line, passage) or words or "it"
    # A clause is sometimes cut in two in the middle of its thing's name.
    clause = passage.words + re.split(r"[.,;:!?]|\b(?:and|then|but)\b", line.text[passage.end :])[0].rstrip()
    if sort == "look":
        aimed = not things.has("all_round", words) if words else things.has("up", passage.words)
        around = passage.detail("look") == "around" and not aimed
        return Look() if around else looking(context, words, clause, actor)
    handle = _handling(context, _verb_in(passage), words, clause, actor)
    return replace(handle, whom=npc_in(context, passage.slot("whom")) or handle.whom)


def learned(line: Line) -> Iterator[Claim]:
    """Words that name no thing are the tail of a clause that does."""
    sorts = _SORTS if line.context.solo else ()
    heard = [
        (passage, chance, _heard(line, passage, sort)) for sort in sorts for passage, chance in line.passages(sort)
    ]
    named = [passage for passage, chance, intent in heard if intent.thing and chance > _LIKELY]
    for passage, chance, intent in heard:
        if isinstance(intent, Look):
            yield claim_on(passage, chance, intent)
        elif intent.thing or intent.whom or (chance > _LIKELY and all(other == passage for other in named)):
            yield claim_on(passage, chance, _or_a_journey(line.context, intent))


def _order(context: Context, verb: str, words: str, clause: str, actor: RabbitId | None) -> Intent | None:
    """Only of a thing that is known, so that "push on" and "take cover" are left alone."""
    scene = context.scene
    named = things.thing_meant(context, words, actor)
    if verb in ("push", "touch", "gnaw") and words.lower() in ("him", "her") and scene.face and not scene.stage.threat:
        return _handling(context, verb, words, clause, actor)
    if named is None or gazetteer.threat_here(scene, things.name_in(words)):
        return None
    thing = scenery.thing_called(scene, named.name, actor)
    traits = scenery.properties(scene, thing or scenery.new_thing(scene, named.name, named.kind))
    if verb in ("look", "search"):
        return looking(context, words, clause, actor) if thing or named.absent or named.kind != PLAIN else None
    if verb == "follow":
        fitting = (
            (named.absent and "alive" in traits)
            or bool(thing and thing.cause)
            or "trail" in traits
            or (bool(thing) and "alive" in traits)
        )
    else:
        fitting = bool(thing) or (named.kind not in (PLAIN, PORTION) and "vague" not in traits)
    meant = _or_a_journey(context, _handling(context, verb, words, clause, actor))
    return meant if fitting or isinstance(meant, Go) else None


def _taken_home(context: Context, taking: Intent) -> tuple[Intent, ...]:
    """A prize that has been won is not picked up again."""
    errand, home = context.stage.errand, Go(context.scene.setting.home.name)
    return (home,) if errand and errand.phase == "won" else (taking, home)


def worded(line: Line) -> Iterator[Claim]:
    """A clause that is plainly a verb and a thing."""
    context, text = line.context, line.text.lower()
    if not (context.solo and context.stage.place) or len(text) != len(line.text) or '"' in text or "?" in text:
        return
    if things.has("carrying", text):
        yield line.whole(Ask("carrying"))
    if gazetteer.says("what_we_came_for", text):
        yield line.whole(Handle("take", None, context.me, sought=True, words=line.text), score=_LIKELY)
    playing = {context.name(rabbit).lower(): rabbit for rabbit in context.table.sheets}
    subjects = "|".join(map(re.escape, ("i", "we", *playing)))
    opening = spelt_out(rf"(?:^|[.!;,] |\b(?:and|then|so) )(?:$lead_ins,? )*(?:({subjects}) )?{_TRYING}(?=\w)")
    for start in islice(re.finditer(opening, text), MOST_OF_A_KIND):
        hits = (
            (verb, phrasing("things", "verbs", verb).match(text, start.end())) for verb in intents("things")["verbs"]
        )
        verb, hit = next(((verb, hit) for verb, hit in hits if hit and verb != "sense"), ("", None))
        if hit is None or (hit[0].split()[0].endswith("s") and hit[0] != "toss" and start[1] not in playing):
            continue
        words = re.split(r"[.,;:!()]|\b(?:and|then|but|so)\b", line.text[hit.end() :])[0]
        extent = Extent(start.start(1) if start[1] else start.end(), hit.end() + len(words.rstrip()))
        actor, clause = playing.get(start[1], context.me), line.text[extent.start : extent.end]
        if things.has("pronoun", things.name_in(words)):
            words = things.subject_in(context, text[: extent.start]) or words
        if intent := _order(context, verb, words.strip(), clause, actor):
            why = phrasing("things", "phrases", "purpose").match(text, extent.end + 1)
            extent = Extent(extent.start, why.end()) if why and verb in intents("things")["sure"] else extent
            score = _WHOLE_LINE if start.start() == 0 and extent.end >= len(text.rstrip(".!")) else _LIKELY
            homeward = verb == "take" and things.has("homeward", clause)
            yield Claim(
                _taken_home(context, intent) if homeward else (intent,),
                extent,
                _SURE if verb in intents("things")["sure"] else score,
                "pattern",
            )


def letting_go(line: Line) -> Iterator[Claim]:
    """ "Drop it" is about a question only if one is open."""
    context = line.context
    if context.solo and not context.table.question and things.has("drop_it", line.text):
        yield line.whole(Handle("drop", None, context.me))

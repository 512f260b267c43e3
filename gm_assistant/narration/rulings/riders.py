"""The deed that rides on a move, so that a hit can tell of it; and questions about how a deed came out."""

from dataclasses import replace
from itertools import islice

from msgspec import structs

from gm_assistant.content.nouns import PLAIN, PORTION
from gm_assistant.narration import attempts, gazetteer, mentions, things
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing
from gm_assistant.narration.line import Line
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.retelling import as_you
from gm_assistant.narration.rulings.grammar import has
from gm_assistant.narration.rulings.making import aim_of, ruling_on
from gm_assistant.narration.rulings.parts import Told, deed_told
from gm_assistant.narration.thing_deeds import creature_meant, traits_of
from gm_assistant.narration.ways import matter_of, roots
from gm_assistant.narration.whereabouts import where_is
from gm_assistant.rules.acts import Act
from gm_assistant.rules.table_events import Chose, Rolled
from gm_assistant.text import fold
from gm_assistant.world import events, scenery
from gm_assistant.world.quest import OWN_WAY, WAY, cued
from gm_assistant.world.rulings import AT_LARGE, BEYOND, Ruling
from gm_assistant.world.tale import tale_of
from gm_assistant.world.things import Named
from gm_assistant.world.whereabouts import is_about

_LATELY = 3  # turns
_LIKELY = 0.5


def _sought(context: Context, words: str) -> Ruling | None:
    """What a search is for, unless that is here already. What is for the story to say is neither found nor denied."""
    found = phrasing("deeds", "phrases", "searching_for").search(fold(words))
    if not found or has("anything", found["what"]) or any(keys_matching("cues", "searches", fold(words))):
        return None
    name = things.name_in(phrasing("deeds", "phrases", "signs_of").sub("", found["what"]).strip())
    named, tale = things.thing_meant(context, name) if name else None, tale_of(context.scene)
    if named and scenery.thing_called(context.scene, named.name, context.me):
        return None
    if any(is_about(context.kin, context.stage, rabbit) for rabbit in context.kin.names_in(name)):
        return None
    traits = traits_of(context, named) if named else set()
    unknown = named is None or named.kind in (PLAIN, PORTION) or "vague" in traits
    of_the_story = tale and ({*roots(name)} & matter_of(tale) or tale.has_business_at(context.stage.place_name))
    if named is None or unknown or (of_the_story and not {"food", "cover", "drink"} & traits):
        return Ruling("unsure", "", Named(name, PLAIN, as_you(name))) if name and tale else None
    unwelcome = "dangerous" in traits or gazetteer.threat_in(context.scene, name) or has("signs_of", found["what"])
    return Ruling("unfound" if unwelcome or named.absent or context.kin.names_in(name) else "found", "", named)


def _out_of_sight(context: Context, words: str) -> i.Look | None:
    """A thing of the story that is somewhere else cannot be studied here."""
    named = things.thing_meant(context, things.object_of(words, "sense") or things.object_of(words, "look"))
    away = named and named.absent and mentions.is_elsewhere(context, named.name, named.name.split()[-1:])
    return i.Look(named) if away else None


def _dug(told: Told) -> Ruling | None:
    """Any digging but that of a place to be in."""
    context, dig = told.context, next((step for step in told.steps if step.verb == "dig"), None)
    if dig is None or not dig.rest:
        return None
    thing, (aim, said) = told.meant(dig.thing).thing, aim_of(context, dig.purpose)
    if dig.particle in ("up", "out") and thing and "cover" not in traits_of(context, thing):
        return Ruling("unearth", "", thing, aim=aim, aim_words=said)
    sheltering = context.stage.threat or has("a_burrow", said if aim else dig.words)
    return None if sheltering else Ruling("delve", "", aim=aim, aim_words=said)


def with_its_deed(line: Line, move: i.MakeMove) -> i.MakeMove:
    context, act, told, ruling = line.context, move.act, deed_told(line), None
    made = context.book.made(act.move)
    if act.move == "resist-panic" and has("calming", line.text) and not (context.stage.threat or cued(act.cues, WAY)):
        return move if line.chance("dice") > _LIKELY else replace(move, act=Act("relax", act.actor, words=act.words))
    if act.move == "pay-attention":
        ruling = _sought(context, act.words) or _sought(context, take_dice(line.text)[0].rpartition(". ")[2])
        studied = things.object_of(act.words, "sense") or things.object_of(act.words, "look")
        if animal := creature_meant(context, studied):
            act = structs.replace(act, subject=animal, thing="")
        elif (rabbit := npc_in(context, things.name_in(studied))) in context.scene.company and rabbit:
            act = structs.replace(act, targets=(rabbit,))
        act = structs.replace(act, cues=(*act.cues, AT_LARGE)) if has("at_large", act.words) else act
    elif told and act.move == "dig":
        ruling, tale, named = _dug(told), tale_of(context.scene), things.thing_in(context, line.text)
        act = (
            structs.replace(act, thing=named.name)
            if tale and named and tale.prop(named.name) and not tale.prop(act.thing)
            else act
        )
    elif told and told.work and any(one.slug == act.move for one in context.table.innovations):
        ruling = ruling_on(told, [told.steps.index(step) for step in told.work])
    elif told and made and made.travels and not act.to and told.steps[-1].where[0] in ("to", "towards"):
        act = structs.replace(act, to=where_is(context, told.steps[-1].where[1]))
    invented = act.move == "innovate" or any(one.slug == act.move for one in context.table.innovations)
    if invented and (way := attempts.served_by(line)):
        act = structs.replace(act, cues=(*act.cues, f"{OWN_WAY}{way.id}"))
    return replace(move, act=ruling.riding_on(act) if ruling and not act.answer("ruling") else act)


def _last_ruling(context: Context) -> Ruling | None:
    acts = (one for turn in islice(context.past(), _LATELY) for one in turn.inputs if isinstance(one, Act))
    ruling = next((Ruling.of(act) for act in acts if act.move == "gm.rule"), None)
    return ruling if ruling and ruling.family not in (*BEYOND, "too-heavy") and not ruling.lacking else None


def _the_cost(context: Context) -> i.Intent:
    if context.table.question:
        return i.Remind()
    turns = islice(context.past(), _LATELY)
    rolled = next((turn.events for turn in turns if any(isinstance(one, Rolled | Chose) for one in turn.events)), ())
    told = [one.text for one in rolled if isinstance(one, events.Told | events.GmMove)]
    return i.Repeat(told[-1]) if told else i.Colour(mood="no-cost")


def with_its_outcome(line: Line, intent: i.Intent) -> i.Intent:
    """Chance has no say in whether a deed was done, nor a table in what a roll has cost."""
    table = line.context.table
    resting = isinstance(intent, i.MakeMove | i.HomeLife) and intent.act.move == "relax"
    if resting and f"relax {line.context.me}" in table.used_this_scene:
        hour = gazetteer.hour_in(line.text)
        return i.Wait(hour) if hour else i.Colour(mood="rested-already")
    doubted = isinstance(intent, i.Doubt) and intent.question.default == "pay-attention"
    if doubted or (isinstance(intent, i.MakeMove) and intent.act.move == "pay-attention"):
        return _out_of_sight(line.context, line.text) or intent
    if isinstance(intent, i.Ask | i.Consult) and has("what_cost", line.text):
        return _the_cost(line.context)
    if not isinstance(intent, i.Consult) or has("denial", intent.words) or not (ruling := _last_ruling(line.context)):
        return intent
    known = {*roots(" ".join((ruling.told, ruling.aim_words, *intents("deeds")["results"])))}
    return i.Colour(mood="it-is-done") if roots(intent.words) and {*roots(intent.words)} <= known else intent

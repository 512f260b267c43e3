"""What rabbits do that is no move: going, waiting, looking, handling things and talking."""

import re
from collections.abc import Iterator

from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Ask, Go, Handle, Intent, Look, Wait
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.readings import Passage
from gm_assistant.text import MAX_NAME, fold

_LONGEST_NEW_PLACE = 4  # words


def _new_place(words: str) -> Go | None:
    noun = gazetteer.bare(words)
    if noun == "underground":
        return Go("a hole in the ground", ("under",))
    fits = 0 < len(noun.split()) <= _LONGEST_NEW_PLACE and len(noun) < MAX_NAME - 4
    return Go(f"the {noun}", gazetteer.ground_of(noun) or ("open",)) if fits else None


def _journey(context: Context, passage: Passage) -> Intent | None:
    scene, to, detail = context.scene, passage.slot("to"), passage.detail("go")
    without_origin = passage.words.replace(passage.slot("from"), "") if passage.slot("from") else passage.words
    place = gazetteer.place_meant(scene, to) if to else gazetteer.place_in(scene, without_origin)
    noun = gazetteer.bare(to)
    if place and not context.solo and len(noun.split()) > 1 and not gazetteer.is_called(place, noun):
        place = None  # the GM's "old mill field" is not our "far field"
    if place and things.is_a_thing_here(context, to, place):
        place = None
    if place and (place != scene.place or not passage.slot("from")):
        return Go(place.name, hour=gazetteer.hour_in(passage.slot("hour")))
    if known := next((name for name in context.stage.country if noun and gazetteer.bare(name) == noun), ""):
        return Go(known, gazetteer.ground_of(known) or ("open",))
    if detail == "back" or noun == "back":
        return Go(context.stage.came_from or scene.setting.home.name)
    if not context.solo:
        # A GM does not set a scene in the first person singular.
        return (
            _new_place(to)
            if not re.search(r"\b(?:i|im|ill)\b", fold(passage.words)) and not gazetteer.is_local(scene, noun)
            else None
        )
    if detail == "on" or not to or gazetteer.shares_a_thing(noun, "goal destination place stop"):
        return Go()
    if (named := things.thing_meant(context, to)) and things.is_at_hand(context, named):
        return Handle("enter" if things.object_of(passage.words, "enter") else "approach", named, context.me)
    if rabbit := npc_in(context, to):
        return Look(rabbit=rabbit)
    return _new_place(to) if gazetteer.ground_of(noun) else Ask("ways", topic=noun)


def journeys(line: Line) -> Iterator[Claim]:
    context = line.context
    for passage, chance in line.passages("go", "handle.enter") if context.table.mode != "family" else ():
        thing = passage.slot("thing") if not passage.slot("to") else ""
        place = gazetteer.place_meant(context.scene, thing) if thing else None
        place = None if place and things.is_a_thing_here(context, thing, place) else place
        if place and place != context.scene.place and (context.solo or passage.chance("go") > 0.5):
            yield claim_on(passage, chance, Go(place.name))
        elif passage.chance("go") and not thing and (intent := _journey(context, passage)):
            yield claim_on(passage, chance if isinstance(intent, Go) and intent.place else passage.chance("go"), intent)
    for passage, chance in line.passages("wait"):
        until = gazetteer.hour_in(passage.slot("hour") or passage.words)
        if until or context.solo:
            yield claim_on(passage, chance, Wait(until))

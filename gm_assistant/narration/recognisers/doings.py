"""What rabbits do that is no move: going, waiting, looking, handling things and talking."""

import re
from collections.abc import Iterator

from gm_assistant.narration import gazetteer, things
from gm_assistant.narration.intents import Ask, Go, Handle, Intent, Look, Wait
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import WORTH_PROPOSING, Claim, Line, claim_on
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.text import MAX_NAME, fold

_LONGEST_NEW_PLACE = 4  # words
_FOR_A_KNOWN_PLACE = 0.15


def _new_place(words: str) -> Go | None:
    noun = gazetteer.bare(words)
    if noun == "underground":
        return Go("a hole in the ground", ("under",))
    fits = 0 < len(noun.split()) <= _LONGEST_NEW_PLACE and len(noun) < MAX_NAME - 4 and not things.has("no_name", noun)
    return Go(f"the {noun}", gazetteer.ground_of(noun) or ("open",)) if fits else None


def _journey(line: Line, passage: Passage) -> Intent | None:
    context, rest_of_line = line.context, re.split(r"[.!?]", line.text[passage.end :])[0]
    scene, to, detail = context.scene, passage.slot("to"), passage.detail("go")
    without_origin = passage.words.replace(passage.slot("from"), "") if passage.slot("from") else passage.words
    to, in_clause = re.sub(r"^(?:in|to|into|onto)\s", "", to), gazetteer.place_in(scene, without_origin)
    if in_clause and to and fold(in_clause.name).startswith(fold(to)):
        to = in_clause.name  # the slot was cut short
    place = gazetteer.place_meant(scene, to) if to and context.solo else gazetteer.place_in(scene, to or without_origin)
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
        if len(passage.words.split()) < 3 and fold(to) == noun:
            return None
        # A GM does not set a scene in the first person singular.
        return (
            _new_place(to)
            if not re.search(r"\b(?:i|im|ill)\b", fold(passage.words)) and not gazetteer.is_local(scene, noun)
            else None
        )
    if not to and (beside := gazetteer.place_in(scene, rest_of_line)) and beside != scene.place:
        return Go(beside.name)
    if detail == "on" or not to or gazetteer.shares_a_thing(noun, "goal destination place stop"):
        return Go()
    if beside := things.next_door(context, noun):
        return Go(beside.name)
    if (named := things.thing_meant(context, to)) and things.is_at_hand(context, named):
        return Handle("enter" if things.object_of(passage.words, "enter") else "approach", named, context.me)
    if rabbit := npc_in(context, to):
        return Look(rabbit=rabbit)
    return _new_place(to) if gazetteer.ground_of(noun) else Ask("ways", topic=noun)


def journeys(line: Line) -> Iterator[Claim]:
    context = line.context
    for passage, chance in (
        (line.passages if context.solo else line.told)("go", "handle.enter") if context.table.mode != "family" else ()
    ):
        thing = passage.slot("thing") if not passage.slot("to") else ""
        place = gazetteer.place_meant(context.scene, thing) if thing else None
        place = None if place and things.is_a_thing_here(context, thing, place) else place
        if place and place != context.scene.place and (context.solo or passage.chance("go") > 0.5):
            yield claim_on(passage, chance, Go(place.name))
        elif passage.chance("go") and not thing and (intent := _journey(line, passage)):
            named = isinstance(intent, Go) and intent.place
            known = context.solo and isinstance(intent, Go) and context.scene.setting.place(intent.place)
            yield claim_on(
                passage, (chance if named else passage.chance("go")) + _FOR_A_KNOWN_PLACE * bool(known), intent
            )
    for passage, chance in line.passages("wait"):
        until = gazetteer.hour_in(passage.slot("hour") or passage.words)
        if until or context.solo:
            yield claim_on(passage, chance, Wait(until))


def just_a_place(line: Line) -> Iterator[Claim]:
    """A solo player who says only where, goes there."""
    unsaid = [passage.end for passage, chance in line.passages("mend.unsaid") if chance > 0.5]
    start = unsaid[-1] if unsaid else 0
    scene, words = line.context.scene, re.sub(r"^(?:go )?(?:(?:in|on)?to |in )?", "", fold(line.text[start:]))
    if line.context.solo and not line.text.endswith("?") and len(words) < MAX_NAME:
        place = gazetteer.place_in(scene, words)
        if gazetteer.says("going_on", words):
            yield line.whole(Go(), score=0.9)
        if place and place != scene.place and gazetteer.is_called(place, words.removeprefix("the ")):
            yield Claim((Go(place.name),), Extent(start, len(line.text)), 0.9, "pattern")


def heading_for(line: Line) -> Iterator[Claim]:
    """Too weak to go on by itself, since it does not know who goes, or when."""
    scene = line.context.scene
    for clause in re.finditer(r"[^,.;!]+", line.text) if line.chance("go") >= WORTH_PROPOSING else ():
        heading = phrasing("scene", "phrases", "heading_for").search(said := fold(clause[0]))
        place = gazetteer.place_in(scene, gazetteer.bare(said[heading.end() :])) if heading else None
        if place and place != scene.place:
            yield Claim((Go(place.name),), Extent(*clause.span()), 0.4, "pattern")

"""What rabbits do that is no move: going, waiting, looking, handling things and talking."""

import re
from collections.abc import Iterator

from gm_assistant.narration import gazetteer, talk, things
from gm_assistant.narration.intents import Ask, Go, Handle, Intent, Look, Wait
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import WORTH_PROPOSING, Claim, Line, claim_on
from gm_assistant.narration.naming import npc_in
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.rulings.parts import doings
from gm_assistant.narration.whereabouts import where_is
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.world import scenery

_LONGEST_NEW_PLACE, _LONGEST_VERB = 4, 4  # words
_BY_NAME = 1.3  # a score that outranks calling for somebody
_FOR_A_KNOWN_PLACE, _MOSTLY = 0.15, 0.5


def _new_place(words: str) -> Go | None:
    noun = gazetteer.bare(words)
    if noun == "underground":
        return Go("a hole in the ground", ("under",))
    fits = 0 < len(noun.split()) <= _LONGEST_NEW_PLACE and len(noun) < MAX_NAME - 4 and not things.has("no_name", noun)
    return Go(f"the {noun}", gazetteer.ground_of(noun) or ("open",)) if fits else None


def _known_place(line: Line, passage: Passage, to: str) -> Go | None:
    """One of the setting, or one that has been visited."""
    context, scene, noun = line.context, line.context.scene, gazetteer.bare(to)
    place = gazetteer.place_meant(scene, to) if to else gazetteer.place_in(scene, _onward(passage))
    hour = gazetteer.hour_in(passage.slot("hour"))
    if not place and (slip := gazetteer.place_misspelt(scene, noun)):
        return Go(slip.name, hour=hour)
    left = place == scene.place and passage.slot("from")
    if place and not (left or things.is_a_thing_here(context, to, place)):
        return Go(place.name, hour=hour)
    if visited := next((name for name in context.stage.country if noun and gazetteer.bare(name) == noun), ""):
        return Go(visited, gazetteer.ground_of(visited) or ("open",))
    staying = things.has("back_to_it", line.text) or things.thing_in(context, to)
    back = "back" in (passage.detail("go"), noun) and not staying
    return Go(context.stage.came_from or scene.setting.home.name) if back else None


def _decided_on(line: Line, before: int) -> str:
    """The neighbouring place that was last spoken of, for a journey that names none."""
    return gazetteer.neighbour_in(
        line.context.scene, *reversed(re.split(r"[,.;!?]", talk.affirmed(line.text[:before])))
    )


def _made_for(line: Line, passage: Passage, to: str) -> Intent | None:
    """A solo player may be going on, up to something, or to somewhere that is not on the map."""
    context, noun = line.context, gazetteer.bare(to)
    scene, rest_of_sentence = context.scene, re.split(r"[.!?]", line.text[passage.end :])[0]
    if (
        not (to or passage.slot("whom"))
        and (beside := gazetteer.place_in(scene, rest_of_sentence))
        and beside != scene.place
    ):
        return Go(beside.name)
    if not to and passage.detail("go") != "back" and (decided := _decided_on(line, passage.start)):
        return Go(decided)
    left = things.thing_meant(context, passage.slot("from")) if not to else None
    here = left and scenery.thing_called(scene, left.name) and not gazetteer.place_in(scene, left.said)
    if left and (left.name == context.stage.nook or (here and passage.words.strip() == line.text.rstrip("."))):
        return Handle("leave", left, context.me)
    if passage.detail("go") == "back" and not to:
        return None  # to something here
    if passage.detail("go") == "on" or not to or gazetteer.shares_a_thing(noun, "goal destination place stop"):
        return Go()
    if beside := things.next_door(context, noun):
        return Go(beside.name)
    if (named := things.thing_meant(context, to)) and things.is_at_hand(context, named):
        return Handle("enter" if things.object_of(passage.words, "enter") else "approach", named, context.me)
    if rabbit := npc_in(context, to):
        return Look(rabbit=rabbit)
    lost = Ask("ways", topic=noun) if 2 * len(passage.words) > len(line.text) else None
    return (_new_place(to) if gazetteer.ground_of(noun) else None) or lost


def _hereabouts(line: Line, passage: Passage, to: str, known: Go | None) -> Intent | None:
    """Going that names no other place. To go into the pond at the dew pond is to get wet."""
    context = line.context
    if things.has("an_outing", passage.words):
        return None
    if things.has("roaming", passage.words):
        return Handle("roam", None, context.me)
    if known and (other := gazetteer.place_in(context.scene, _onward(passage), elsewhere=True)):
        return Go(other.name)
    if known and things.has("keeping_to", line.text):
        return None
    if known and (named := things.thing_in(context, passage.words)):
        return Handle("enter" if things.object_of(passage.words, "enter") else "approach", named, context.me)
    return known or _made_for(line, passage, to)


def _onward(passage: Passage) -> str:
    return passage.words.replace(passage.slot("from"), "") if passage.slot("from") else passage.words


def _journey(line: Line, passage: Passage) -> Intent | None:
    to = re.sub(r"^(?:in|to|into|onto)\s", "", passage.slot("to"))
    in_clause = gazetteer.place_in(line.context.scene, _onward(passage))
    if in_clause and to and fold(in_clause.name).startswith(fold(to)):
        to = in_clause.name  # the slot was cut short
    elif to and (
        slip := gazetteer.place_misspelt(line.context.scene, gazetteer.bare(to + passage.words.partition(to)[2]))
    ):
        to = slip.name
    known = _known_place(line, passage, to)
    return known if known and known.place != line.context.stage.place_name else _hereabouts(line, passage, to, known)


def _or_asking(line: Line, passage: Passage, intent: Intent) -> Intent:
    """To ask about a way is not to take it."""
    sentence = line.sentence_of(passage)
    asking = sentence.endswith("?")
    return Ask("ways", place="" if intent.ground else intent.place) if asking and isinstance(intent, Go) else intent


def journeys(line: Line) -> Iterator[Claim]:
    context = line.context
    for passage, chance in line.passages("go", "handle.enter", "handle.climb") if context.solo else ():
        thing = passage.slot("thing") if not passage.slot("to") else ""
        place = gazetteer.place_meant(context.scene, thing) if thing else None
        place = None if place and things.is_a_thing_here(context, thing, place) else place
        if place and place != context.scene.place:
            yield claim_on(passage, chance, _or_asking(line, passage, Go(place.name)))
        elif passage.chance("go") and not thing and (intent := _journey(line, passage)):
            named = isinstance(intent, Go) and intent.place
            known = isinstance(intent, Go) and context.scene.setting.place(intent.place)
            score = (chance if named else passage.chance("go")) + _FOR_A_KNOWN_PLACE * bool(known)
            yield claim_on(passage, score, _or_asking(line, passage, intent))
    for passage, chance in line.passages("wait"):
        until = gazetteer.hour_in(passage.slot("hour") or passage.words)
        if until or context.solo:
            yield claim_on(passage, chance, Wait(until))


def just_a_place(line: Line) -> Iterator[Claim]:
    """A solo player who ends by saying only where, goes there: "orchard", "so the pond it is", "up to the down"."""
    if not line.context.solo or line.text.endswith("?") or '"' in straighten(line.text):
        return
    unsaid = [passage.end for passage, chance in line.passages("mend.unsaid") if chance > _MOSTLY]
    breaks = (found.end() for found in re.finditer(r"[.!;] |\bso ", line.text))
    scene, start, last = line.context.scene, max([0, *unsaid]), max([0, *unsaid, *breaks])
    said = fold(line.text[last:])
    words = phrasing("scene", "phrases", "around_a_place").sub("", said).strip()
    place = gazetteer.place_in(scene, words) if len(words) < MAX_NAME and (last == start or words != said) else None
    if place and place != scene.place and gazetteer.is_called(place, words.removeprefix("the ")):
        yield Claim((Go(place.name),), Extent(last, len(line.text)), 0.9, "pattern")
    elif gazetteer.says("going_there", said) and (decided := _decided_on(line, last)):
        yield Claim((Go(decided),), Extent(last, len(line.text)), 0.9, "pattern")


def setting_out(line: Line) -> Iterator[Claim]:
    """ "Let's try the barn": whatever the verb, a place that is elsewhere has to be gone to."""
    context, scene = line.context, line.context.scene
    lead = phrasing("scene", "phrases", "setting_out").match(line.folded) if context.in_a_solo_scene else None
    if (
        lead
        and len(line.sentences) == 1
        and "," not in line.text[lead.end() + 2 :]
        and {heard.move for heard in line.reading.moves} <= {"pay-attention"}
        and line.chance("speak", "mend") < _MOSTLY
    ):
        said = line.folded[lead.end() :].removesuffix(" now").split()
        ends = [" ".join(said[at:]) for at in range(1, _LONGEST_VERB + 2)]
        slip = next(filter(None, (gazetteer.place_misspelt(scene, end) for end in ends)), None)
        place = slip if slip != scene.place else None
        place = place or gazetteer.place_in(scene, " ".join(said), elsewhere=True)
        if place and (slip or any(end == "home" or gazetteer.is_called(place, end) for end in ends)):
            yield from [line.whole(Go(place.name))] * (not gazetteer.says("not_going", line.text))


def heading_for(line: Line) -> Iterator[Claim]:
    """Too weak to go on by itself, since it does not know who goes, or when."""
    scene = line.context.scene
    for clause in re.finditer(r"[^,.;!]+", line.text) if line.chance("go") >= WORTH_PROPOSING else ():
        heading = phrasing("scene", "phrases", "heading_for").search(said := fold(clause[0]))
        place = gazetteer.place_in(scene, gazetteer.bare(said[heading.end() :])) if heading else None
        if place and place != scene.place:
            yield Claim((Go(place.name),), Extent(*clause.span()), 0.4, "pattern")


def to_somebody(line: Line) -> Iterator[Claim]:
    """ "Back to the badger" and "to where I left the stick" are journeys to wherever that is."""
    context = line.context
    for step in (step for doing in doings(line) for step in doing.steps):
        said = f"{step.words} to {step.purpose.words}" if step.purpose and step.purpose.form == "to" else step.words
        lead = phrasing("deeds", "phrases", "making_for").match(folded := fold(said))
        if lead is None or gazetteer.place_in(context.scene, folded, elsewhere=True):
            continue
        whom = phrasing("deeds", "phrases", "whereabouts").sub("", folded[lead.end() :]).strip()
        place, start = where_is(context, whom), line.text.lower().find(step.words.lower())
        if place != context.stage.place_name and context.scene.setting.place(place) and start >= 0:
            yield Claim((Go(place, through=True),), Extent(0, start + len(said)), _BY_NAME, "pattern")
            return

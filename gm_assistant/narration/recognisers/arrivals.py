"""At a table, where the rabbits go or are put, whoever tells it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.intents import Go
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.table.places import place_told
from gm_assistant.narration.table.script import has
from gm_assistant.narration.table.telling import Told
from gm_assistant.text import fold

_FOR_A_KNOWN_PLACE, _POSSIBLE = 0.15, 0.2


def _is_the_whole_partys(line: Line, passage: Passage) -> bool:
    """One rabbit who hops over to a peg has not left the field, and nobody sets a scene in a word or two."""
    script = line.script
    told = " ".join(word.text for word in script.words if word.start < passage.end)
    alone = len(script.named(told)) == 1 or has("myself", told) or len(passage.words.split()) < 3
    return has("all_of_you", told) or not alone or len(line.context.table.sheets) < 2


def _is_anothers(line: Line, told: Sequence[Told]) -> bool:
    """A fox that makes for the farm takes nobody there."""
    sheets = line.context.table.sheets
    if any(one.text.startswith("they") and not one.threat.endswith(("s", "men")) and not one.subject for one in told):
        return False  # one owl is not "they"
    others = all(one.threat or (one.subject and not set(one.subject) & {"", *sheets}) for one in told)
    return bool(told) and others and not any(has("with_them", one.text) for one in told)


def _is_only_scenery(line: Line, passage: Passage, told: Sequence[Told], going: Go) -> bool:
    """A track that leads somewhere moves nobody, and nor does a place that they only pass."""
    to = next((slot for slot in reversed(passage.slots) if slot.role == "to"), passage)
    clause = next((one for one in told if one.words.overlaps(to)), None)
    stage, before = line.context.stage, fold(line.text[passage.start : to.start])
    known = not going.ground or going.place in stage.country or stage.prep.called(going.place)
    if has("passing", before) or (has("by_way_of", before) and not known):
        return True
    if clause and has("opens_with_her", clause.opening) and not (clause.subject or has("setting_it", clause.opening)):
        return not has("with_them", f"{clause.opening} {clause.text}")
    if clause is None or not has("a_thing_does", clause.opening) or has("cutting_to", clause.sentence):
        return False
    only_named = clause.text == clause.opening and to.start <= clause.words.start + len("the ")
    if only_named:
        return has("a_statement", clause.text) or not (known or going.hour or gazetteer.hour_in(line.text))
    return not (has("with_them", clause.sentence) or line.script.named(clause.sentence))


def _going(line: Line, passage: Passage) -> Go | None:
    context = line.context
    slots = [slot for slot in passage.slots if slot.role == "to"] or [s for s in passage.slots if s.role == "thing"]
    if slots and fold(slots[-1].words) != "back":
        to, together = slots[-1], _is_the_whole_partys(line, passage)
        going = place_told(context, to.words, line.text[to.end :], any_noun=together and to.role == "to")
        known = going and (going.place in context.stage.country or not going.ground or "home" in going.ground)
        return going if known or together or not re.match(r"(?:I|i)\b", passage.words) else None
    onward = passage.words.replace(passage.slot("from"), "")
    if place := gazetteer.place_in(context.scene, onward, elsewhere=True):
        return place_told(context, "home" if place == context.scene.setting.home else place.name)
    back = passage.detail("go") == "back" and _is_the_whole_partys(line, passage)
    return place_told(context, context.stage.came_from or "home", any_noun=True) if back else None


def journeys(line: Line, clauses: Sequence[Told]) -> Iterator[Claim]:
    for passage, chance in line.told("go", "handle.enter") if line.context.table.mode == "table" else ():
        sentence = line.sentence_of(passage)
        proposed = has("proposing", fold(sentence))
        meant = passage.chance("go") > _POSSIBLE and (proposed or "?" not in sentence)
        told = [one for one in clauses if one.words.overlaps(passage)]
        going = _going(line, passage) if meant and not _is_anothers(line, told) else None
        if going and not _is_only_scenery(line, passage, told, going):
            hour = gazetteer.hour_in(passage.slot("hour") or passage.words.replace(passage.slot("to"), ""))
            known = _FOR_A_KNOWN_PLACE * (not going.ground and line.chance("chatter") < _FOR_A_KNOWN_PLACE)
            yield claim_on(passage, chance + known, replace(going, hour=hour))

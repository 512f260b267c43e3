"""A GM who mends what was just told: "sorry, the dog, not the cat", "not Wick, he didn't see it"."""

from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from gm_assistant.narration import gazetteer, talk
from gm_assistant.narration.context import Context, Earlier
from gm_assistant.narration.intents import Command, Intent, Rewrite
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import player_rabbits_in
from gm_assistant.narration.phrases import cues_in, stat_in
from gm_assistant.narration.rewrites import moves_in, with_act_changed
from gm_assistant.narration.table.places import place_told
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.rules.acts import Act
from gm_assistant.rules.table_events import AID_MOVES
from gm_assistant.text import fold

_OUTRIGHT = 1.25
_TURNS_REACHED = 8
_LONGEST_VALUE = 4  # words
_OF_RABBITS = ("panic.adjust", "gm.hold")


def _acts(earlier: Earlier, *procedures: str) -> list[Act]:
    return [given for given in earlier.inputs if isinstance(given, Act) and given.move in procedures]


def _with(earlier: Earlier, old: list[Act], new: list[Act]) -> Rewrite:
    """The first of the old acts gives way to all the new."""
    inputs = (one for given in earlier.inputs for one in (new * (given is old[0]) if given in old else [given]))
    return Rewrite(earlier.position, tuple(inputs))


def _value(text: str) -> str:
    """What is put in place of something else, without the words that say so."""
    said = fold(talk.affirmed(text))
    meant = max((found.end() for found in pattern("meaning").finditer(said)), default=0)
    return pattern("before_a_value").sub("", pattern("after_a_value").sub("", said[meant:].strip())).strip()


def _instead(context: Context, act: Act, value: str, denied: str) -> tuple[Act | None, bool]:
    """The act with the value in it, and whether its own is what is denied."""
    scene = context.scene
    match act.move:
        case "gm.threat" if name := gazetteer.threat_in(scene, value):
            return structs.replace(act, subject=name), gazetteer.threat_in(scene, denied) == act.subject
        case "gm.time" if hour := gazetteer.hour_in(value):
            return structs.replace(act, subject=hour), gazetteer.hour_in(denied) == act.subject
        case "gm.place" if going := place_told(context, value, any_noun=gazetteer.shares_a_thing(denied, act.subject)):
            named = gazetteer.shares_a_thing(denied, act.subject)
            return structs.replace(act, subject=going.place, cues=going.ground), named
        case "panic.adjust" | "gm.hold" if len(rabbits := player_rabbits_in(context, value)) == 1:
            return structs.replace(act, actor=rabbits[0]), act.actor in player_rabbits_in(context, denied)
    return None, False


def _another(line: Line, last: Earlier) -> Rewrite | None:
    value, denied = _value(line.text), talk.denied(line.text)
    short = len(value.split()) <= _LONGEST_VALUE
    for act in _acts(last, "gm.threat", "gm.time", "gm.place", *_OF_RABBITS):
        new, denies_it = _instead(line.context, act, value, denied)
        plainly = short and has("meaning", line.folded) and line.chance("chatter") < 0.9
        if new and new != act and (denies_it or plainly) and new not in last.inputs:
            return _with(last, [act], [new])
    return None


def _spared(line: Line) -> Rewrite | None:
    """Panic that should not have been given, to one of several or to all."""
    context, text = line.context, line.script.text
    named = line.script.named(next((found[0] for found in line.script.found("sparing")), ""))
    for earlier in islice(context.past(), _TURNS_REACHED if "panic" in text else 1):
        given = _acts(earlier, "panic.adjust") if has("sparing", text) else []
        if spared := [act for act in given if not named or act.actor in named]:
            return _with(earlier, spared, [])
    return None


def _helped_another(line: Line, last: Earlier) -> Intent | None:
    """ "No, he is helping Sorrel, to calm her"."""
    context, found = line.context, next(line.script.found("helping_whom"), None)
    if not (found and talk.objects(line.text) and any(act.move in AID_MOVES for act in moves_in(context, last))):
        return None
    targets, cues, stat = line.script.named(found[0]), cues_in(line.text), stat_in(line.text)

    def changed(act: Act) -> Act:
        return structs.replace(act, targets=targets, cues=(*act.cues, *cues), stat=stat or act.stat)

    return with_act_changed(context, None, changed)


def mended(line: Line) -> Iterator[Claim]:
    context, text = line.context, line.script.text
    if not text or "?" in text or len(line.text) > talk.LONGEST_REMARK:
        return
    last = next((earlier for earlier in islice(context.past(), 2) if earlier.inputs), None)
    told = last if last and not moves_in(context, last) else None
    if rewrite := (_another(line, told) if told else last and _helped_another(line, last)) or _spared(line):
        yield line.whole(rewrite, score=_OUTRIGHT)
    elif told and talk.objects(line.text) and told.position == next(context.past()).position:
        unseized = has("not_after_all", text) and _acts(told, "gm.hold", "gm.threat")
        stayed = has("staying_put", text) and _acts(told, "gm.place")
        yield from [line.whole(Command("undo"), score=_OUTRIGHT)] * bool(unseized or stayed)

"""Mending what was just told of the scene: "sorry, the dog, not the cat", "make that two", "no, not yet".

The last turn's acts say what there is to mend. A line that names another value of the same sort puts it in its place.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from msgspec import structs

from gm_assistant.narration import gazetteer, talk
from gm_assistant.narration.context import Context, Earlier
from gm_assistant.narration.dice import numbers_of, throws_in
from gm_assistant.narration.intents import Command, Go, Intent, Rewrite
from gm_assistant.narration.lexicon import phrasing, words
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import npc_in, player_rabbits_in
from gm_assistant.narration.phrases import cues_in, stat_in
from gm_assistant.narration.recognisers.taking_back import undoing_first
from gm_assistant.narration.rewrites import moves_in
from gm_assistant.narration.table.places import place_told
from gm_assistant.narration.table.script import has
from gm_assistant.rules.acts import Act
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.table_events import AID_MOVES
from gm_assistant.text import fold, straighten

_OUTRIGHT, _IN_SO_MANY_WORDS = 1.25, 2.3
_TURNS_REACHED = 8
_LONGEST_VALUE = 4  # words
_MAY_BE_MENDING, _WITHIN_THE_LINE = 0.4, 0.65
_DISTANCES = ("far", "near", "close")
_Value = TypeVar("_Value")


def _cue(key: str) -> re.Pattern[str]:
    return phrasing("talk", "mending", key)


@dataclass(frozen=True)
class _Mending:
    context: Context
    affirmed: str
    denied: str
    clauses: tuple[str, ...]  # those that are affirmed, without the words that frame a correction
    value: str  # the one that says what was meant
    objects: bool
    means: bool  # it has such words as "I meant"

    @classmethod
    def of(cls, line: Line) -> "_Mending":
        affirmed = talk.affirmed(line.text)
        said = [fold(clause) for clause in re.split(r"[,.;:!?]", affirmed)]
        framed = max((at for at, clause in enumerate(said) if _cue("meaning").search(clause)), default=0)
        clauses = [_cue("around_a_value").sub("", _cue("meaning").split(one)[-1].strip()).strip() for one in said]
        value = next(filter(None, (*clauses[framed:], *clauses[:framed][::-1])), "")
        means = talk.means_otherwise(line.text)
        objects = means or talk.objects(line.text) or line.chance("mend") > _MAY_BE_MENDING
        objects = objects or bool(_cue("relenting").search(line.folded))
        return cls(line.context, affirmed, talk.denied(line.text), tuple(clauses), value, objects, means)

    @property
    def terse(self) -> bool:
        return 0 < len(self.value.split()) <= _LONGEST_VALUE

    def says(self, key: str) -> bool:
        return bool(_cue(key).search(fold(self.affirmed)))

    def other(self, find: Callable[[str], _Value], old: _Value) -> _Value | None:
        """The one value of a sort that is affirmed, besides the old."""
        found = {value for clause in re.split(r"[,.;:!?]", self.affirmed) if (value := find(clause))} - {old}
        return found.pop() if len(found) == 1 else None

    def replacing(self, find: Callable[[str], _Value], old: _Value) -> _Value | None:
        """As `other`, where the line plainly puts it in the old one's place."""
        denies = self.objects and find(self.denied) == old
        return self.other(find, old) if denies or (self.means and self.terse and find(self.value)) else None


def _threat(said: _Mending, act: Act) -> Act:
    def threat_in(text: str) -> str:
        return gazetteer.threat_in(said.context.scene, text)

    if said.other(threat_in, act.subject):
        return structs.replace(act, subject=said.replacing(threat_in, act.subject) or act.subject)
    told = {one for one in _DISTANCES if gazetteer.says(f"called_{one}", said.affirmed)} - {*act.cues}
    overshot = any(f"too {cue}" in fold(said.affirmed) for cue in act.cues)
    return (
        structs.replace(act, cues=tuple(told))
        if len(told) == 1 and (said.objects or overshot) and not said.says("since_then")
        else act
    )


def _hour(said: _Mending, act: Act) -> Act:
    plainly = said.objects and (said.says("as_it_was") or (gazetteer.hour_in(said.value) and " " not in said.value))
    hour = (said.other if plainly else said.replacing)(lambda text: gazetteer.hour_in(text) or "", act.subject)
    return structs.replace(act, subject=hour or act.subject)


def _place(said: _Mending, act: Act) -> Act:
    context, scene = said.context, said.context.scene
    denies = gazetteer.shares_a_thing(said.denied, act.subject) or bool(gazetteer.place_in(scene, said.denied))
    prepped = (one.text for one in context.stage.prep.shown("place") if gazetteer.bare(one.text) in fold(said.affirmed))
    known = gazetteer.place_in(scene, said.affirmed, elsewhere=True)
    name = next(prepped, known.name if known else "")
    a_noun = said.terse and words("pronouns").isdisjoint(said.value.split())
    going = place_told(context, said.value, any_noun=denies) if a_noun and not context.solo else None
    going = going or Go(name)
    meant = said.means or said.says("wanting_elsewhere") or (said.objects and said.says("really_there"))
    if going.place in ("", context.stage.place_name) or not (meant or (denies and (said.terse or said.objects))):
        return act
    return structs.replace(act, subject=going.place, cues=going.ground)


def _rabbit(said: _Mending, act: Act) -> Act:
    def rabbit_in(text: str) -> str:
        return next(iter(player_rabbits_in(said.context, text)), "")

    return structs.replace(act, actor=said.replacing(rabbit_in, act.actor or "") or act.actor)


def _panic(said: _Mending, act: Act) -> Act:
    named = player_rabbits_in(said.context, said.affirmed)
    if named and act.actor not in named:
        return _rabbit(said, act)
    names = {word for rabbit in named for word in fold(said.context.name(rabbit)).split()}
    clauses = (" ".join(word for word in clause.split() if word not in names) for clause in said.clauses)
    amounts = [clause for clause in clauses if _cue("an_amount").fullmatch(clause)]
    of_something_else = any(numbers_of(clause) for clause in said.clauses[1:] if clause not in amounts)
    question = said.context.table.question
    plainly = said.means or (said.objects and said.says("only"))
    may_answer = question and not (plainly and question.turn < next(said.context.past()).position)
    if not ((said.objects or said.says("only")) and amounts) or of_something_else or may_answer:
        return act
    sign, numbers = act.subject.rstrip("0123456789"), numbers_of(amounts[-1])
    turned = sign and _cue("panic_down" if sign == "+" else "panic_up").search(" ".join(amounts))
    amount = numbers[-1] if numbers and numbers[-1] else act.subject.removeprefix(sign)
    return structs.replace(act, subject=f"{'+-'[sign == '+'] if turned else sign}{amount}")


_MENDERS: dict[str, Callable[[_Mending, Act], Act]] = {
    "gm.threat": _threat,
    "gm.time": _hour,
    "gm.place": _place,
    "gm.travel": _place,
    "gm.hold": _rabbit,
    "panic.adjust": _panic,
}


def _acts(earlier: Earlier, *procedures: str) -> list[Act]:
    return [given for given in earlier.inputs if isinstance(given, Act) and given.move in procedures]


def _without(earlier: Earlier, acts: list[Act]) -> Rewrite:
    return Rewrite(earlier.position, tuple(given for given in earlier.inputs if given not in acts))


def _another(said: _Mending, told: Earlier) -> Rewrite | None:
    given = _acts(told, "panic.adjust")
    named = player_rabbits_in(said.context, said.affirmed)
    others = [act for act in given if act.actor not in named]
    if said.says("only") and (said.objects or said.terse) and 0 < len(others) < len(given):
        return _without(told, others)
    mended = {id(act): _MENDERS[act.move](said, act) for act in _acts(told, *_MENDERS)}
    inputs = tuple(mended.get(id(given), given) for given in told.inputs)
    doubled = any(inputs.count(act) > 1 for act in mended.values())
    return None if doubled or inputs == tuple(told.inputs) else Rewrite(told.position, inputs)


def _another_died(said: _Mending) -> Rewrite | None:
    """ "It was Fern who died, not Ash", or straight after the death, "I meant Fern"."""
    context = said.context
    kin, living = context.kin, npc_in(context, said.affirmed)
    for ago, earlier in enumerate(islice(context.past(), _TURNS_REACHED) if living and said.objects else ()):
        deaths = [given for given in earlier.inputs if isinstance(given, Died)] + _acts(earlier, "gm.dies")
        for death in deaths:
            dead = (death.rabbit,) if isinstance(death, Died) else death.targets
            denied = {*dead} & {*kin.names_in(said.denied)} and (not ago or said.says("of_a_death"))
            if living and len(dead) == 1 and (denied or (not ago and said.means and said.terse and not deaths[1:])):
                whom = {"rabbit": living} if isinstance(death, Died) else {"targets": (living,)}
                inputs = (structs.replace(death, **whom) if given is death else given for given in earlier.inputs)
                return Rewrite(earlier.position, tuple(inputs))
    return None


def _spared(line: Line) -> Rewrite | None:
    """Panic that should not have been given, to one of several or to all."""
    context, text = line.context, line.script.text
    named = line.script.named(next((found[0] for found in line.script.found("sparing")), ""))
    for earlier in islice(context.past(), _TURNS_REACHED if "panic" in text else 1):
        given = _acts(earlier, "panic.adjust") if has("sparing", text) else []
        if spared := [act for act in given if not named or act.actor in named]:
            return _without(earlier, spared)
    return None


def _helped_another(line: Line) -> Intent | None:
    """ "No, he is helping Sorrel, to calm her"."""
    context, found = line.context, next(line.script.found("helping_whom"), None)
    if not (found and (talk.objects(line.text) or player_rabbits_in(context, talk.denied(line.text)))):
        return None
    recent = islice(context.past(), _TURNS_REACHED)
    earlier = next((one for one in recent if _acts(one, *AID_MOVES)), None)
    if earlier is None:
        return None
    aids, named = _acts(earlier, *AID_MOVES), player_rabbits_in(context, line.text)
    helper = next((act.actor for act in aids if act.actor in named), aids[-1].actor)
    first, *others = (act for act in aids if act.actor == helper)
    cues, stat = (*first.cues, *cues_in(line.text)), stat_in(line.text) or first.stat
    meant = structs.replace(first, targets=line.script.named(found[0]), cues=cues, stat=stat)
    inputs = (meant if given is first else given for given in _without(earlier, others).inputs)
    return Rewrite(earlier.position, tuple(inputs))


def _is_withdrawn(line: Line, told: Earlier) -> bool:
    """Whether the line says that what was told is not so, and puts nothing in its place."""
    text, acts = line.script.text, _acts(told, *_MENDERS)
    struck = (line.folded[found.end() :].split()[:3] for found in _cue("striking").finditer(line.folded))
    if any(gazetteer.shares_a_thing(" ".join(what), act.subject) for what in struck for act in acts):
        return True
    unseized = has("not_after_all", text) and _acts(told, "gm.hold", "gm.threat")
    stayed = has("staying_put", text) and _acts(told, "gm.place")
    twice = _cue("counted_twice").search(line.folded) and _acts(told, "panic.adjust")
    too_soon = acts and _cue("too_soon").search(line.folded)
    return bool(twice or too_soon or (talk.objects(line.text) and (unseized or stayed)))


def _is_a_question(line: Line) -> bool:
    """As opposed to a request: "can we make it dusk instead?"."""
    return line.text.endswith("?") and not line.folded.endswith("instead")


def mended(line: Line) -> Iterator[Claim]:
    context, at_a_table = line.context, bool(line.script.text)
    last = next((earlier for earlier in islice(context.past(), 1 + at_a_table) if earlier.inputs), None)
    if last is None or _is_a_question(line) or '"' in straighten(line.text) or len(line.text) > talk.LONGEST_REMARK:
        return
    if (
        any(undoing_first(line))
        or line.chance("mend.unsaid") > _WITHIN_THE_LINE
        or (line.reading.moves and any(throws_in(line.text)))
    ):
        return
    score = _IN_SO_MANY_WORDS if talk.means_otherwise(line.text) else _OUTRIGHT - line.chance("chatter") ** 2 / 2
    told = None if moves_in(context, last) else last
    said = _Mending.of(line)
    if death := _another_died(said):
        yield line.whole(death, score=_IN_SO_MANY_WORDS)
    elif rewrite := _helped_another(line) or (_another(said, told) if told else None) or _spared(line):
        yield line.whole(rewrite, score=score)
    elif at_a_table and told and told.position == next(context.past()).position and _is_withdrawn(line, told):
        yield line.whole(Command("undo"), score=score)


def amid_dice(line: Line) -> Iterator[Claim]:
    """Straight after Panic is given, "make it two" is no die for a roll that was already waiting."""
    last = next(line.context.past(), None) if line.context.table.awaits_dice else None
    if last and _acts(last, "panic.adjust") and talk.means_otherwise(line.text):
        yield from mended(line)

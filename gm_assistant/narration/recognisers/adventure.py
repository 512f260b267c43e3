"""Attempts on an adventure's ways, and on what its cast keep back."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from gm_assistant.content.adventure import Way
from gm_assistant.narration import gazetteer, things, ways
from gm_assistant.narration import intents as i
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.rulings.grammar import Step
from gm_assistant.narration.rulings.parts import doings, is_only_doing
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.cast import (
    listening,
    member_named,
)
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.acts import Act
from gm_assistant.text import fold
from gm_assistant.world.quest import WAY
from gm_assistant.world.tale import Tale, tale_of

SOURCE = "adventure"  # of a claim that is the whole of what its words attempt
_OUTRIGHT = 1.45  # a score that outranks any other reading
_BY_ITS_MOVE = 0.4  # added to the fit of a way, when its own move is heard
_TELLING = ("tell", "ask", "say", "explain", "warn", "promise")
_ROLLED = ("resist-panic", "speak-plainly", "sneak", "bolt", "dig")


def _deed_of(line: Line) -> tuple[str, Extent]:
    """The line without its dice, which are left for another claim."""
    words = take_dice(line.text)[0].strip(" ,")
    start = line.text.find(words)
    return words, Extent(start, start + len(words)) if start >= 0 else Extent(0, len(line.text))


def _attempt(line: Line, tale: Tale, way: Way, words: str) -> i.Intent:
    """By the move that the line tells of, if it plainly tells of one, or else by the way's own."""
    context = line.context
    route = context.scene.setting.routes_from(context.stage.place_name).get(tale.place_of(way), ())
    if tale.is_open(way) and len(route) > 1:
        return i.Go(tale.place_of(way))
    if not (way.move and tale.is_open(way)):
        return i.Pursue(Act("gm.adventure.way", context.me, subject=way.id))
    heard = [one.move for one in line.reading.moves if line.reading.decision == "act" and one.move in _ROLLED]
    written = {*roots(tale.phrase(way.do or ""))} <= {*roots(words)} or way.move in heard
    sheet = context.table.sheets.get(context.me or "")
    choices = (*heard[:1] * (not written), way.move, *_ROLLED)
    move = next((one for one in choices if not (sheet and one in sheet.scars)), way.move)
    hearers = (one.rabbit for one in map(tale.member, way.folk) if one.rabbit and move == "speak-plainly")
    act = act_for(context, Deed(move, context.me, tuple(hearers)[:1], words, True, cues=(f"{WAY}{way.id}",)))
    return i.MakeMove(structs.replace(act, to=""), words)


def _is_ruled_out(line: Line, tale: Tale, way: Way, steps: Sequence[Step]) -> bool:
    """Whatever words it shares with the way, the line only talks of it, or is about another of the story's things."""
    context, question = line.context, line.context.table.question
    if not steps:
        return says("no_attempt", line.text) or bool(question and question.key == "demand")
    speaking = intents("deeds")["speaking"]
    said_too = (
        way.folk
        or way.move == "speak-plainly"
        or any(one.partition(" ")[0] in speaking for one in (way.do or "", *way.like))
    )
    if steps[0].verb in _TELLING and " then " not in line.folded and not said_too:
        return True
    own = {root for wording in (way.do or "", *way.like) for root in roots(tale.phrase(wording))}
    phrases = [words for step in steps for words in (step.thing, step.where[1]) if roots(words)]
    props = {words: one.name for words in phrases if (one := things.thing_in(context, words)) and tale.prop(one.name)}
    return bool(props and way.things) and not any(
        name in way.things or roots(words)[-1] in own for words, name in props.items()
    )


def _way(line: Line, tale: Tale) -> Iterator[Claim]:
    (words, extent), context = _deed_of(line), line.context
    question = context.table.question
    if question and question.key != "adventure" and question.kind == "choice" and line.chance("answer") > 0.5:
        return
    moves = frozenset(one.move for one in line.reading.moves if line.reading.decision == "act")
    sensing = things.has("studying", words) or says("searching", words) or says("idly", words)
    working = not sensing and line.chance("speak", "look", "ask", "oracle", "declare", "pay-attention") < 0.5
    clauses = re.split(r"[.!;]| but ", re.sub(r"[^.!?]*\?", "", words))
    meant, asking = " ".join(one for one in clauses if not says("undone", one)), words.rstrip('"').endswith("?")
    places = frozenset(root for place in context.scene.setting.places for root in roots(place.name))
    choosing = bool(question and question.key == "adventure")
    steps = [step for doing in doings(line) for step in doing.steps]
    heard = ways.Heard(frozenset(roots(meant)), moves, working, places, choosing, ways.sorts_of_work(steps))
    known = [way for way in tale.beat.ways if way.do and (tale.is_open(way) or way.locked or tale.is_spent(way))]
    known += (way for way in tale.ways_out_of_turn if tale.place_of(way) == context.stage.place_name)
    known = [way for way in known if choosing or not _is_ruled_out(line, tale, way, steps)]
    if says("only_looking", words):
        known = [way for way in known if any(says("only_looking", one or "") for one in (way.do, *way.like))]
    fits = [(fit + 0.05 * tale.is_open(way), way) for way in known if (fit := ways.fit(tale, way, heard))]
    if not fits:
        return
    fit, way = max(fits, key=lambda each: each[0] + _BY_ITS_MOVE * (each[1].move in moves and tale.is_open(each[1])))
    leaving = gazetteer.place_in(context.scene, words, elsewhere=True)
    only_going = leaving and fit < (1.8 if line.chance("go") > 0.5 else 1)
    only_fleeing = context.stage.threat and tale.place_of(way) != context.stage.place_name and fit < 1.6
    only_looking = (asking or line.chance("look", "ask", "speak.ask") > 0.6) and fit < 1.6
    only_a_move = moves and not tale.is_open(way) and fit < 1.6
    far_off = tale.place_of(way) != context.stage.place_name and (leaving or words != line.text.strip(" ,"))
    if not (only_going or only_fleeing or only_looking or (moves and far_off) or only_a_move):
        yield Claim((_attempt(line, tale, way, words),), extent, _OUTRIGHT, SOURCE)


def _pressing(line: Line, tale: Tale) -> Iterator[Claim]:
    (words, extent), context = _deed_of(line), line.context
    if (
        not says("pressing", words)
        or says("undone", line.sentences[-1][0])
        or things.thing_in(context, things.object_of(words, "push"))
        or is_only_doing(line)
    ):
        return
    member = member_named(context, tale, words) or listening(context, tale, parties.whoever(context))
    if member and (tale.held_by(member, "press", "ask") or says("pressing", " ".join(fold(words).split()[:2]))):
        act = act_for(context, Deed("speak-plainly", context.me, tuple(filter(None, [member.rabbit])), words, True))
        yield Claim((i.MakeMove(structs.replace(act, subject=member.animal)),), extent, _OUTRIGHT - 0.1, SOURCE)


def attempted(line: Line) -> Iterator[Claim]:
    context = line.context
    tale = tale_of(context.scene) if context.in_a_solo_scene and context.table.sheets else None
    if tale is None or context.scene.anyone_held or context.declined:
        return
    if says("studying", _deed_of(line)[0]):
        yield Claim((i.MakeMove(Act("pay-attention", context.me)),), _deed_of(line)[1], _OUTRIGHT, SOURCE)
    yield from _pressing(line, tale)
    if not ((tale.beat.ask and line.text.rstrip('"').endswith("?")) or line.chance("mend", "command") > 0.6):
        yield from _way(line, tale)

"""Attempts on an adventure's ways, and on what its cast keep back."""

from collections.abc import Iterator

from msgspec import structs

from gm_assistant.content.adventure import Way
from gm_assistant.narration import attempts, gazetteer, things
from gm_assistant.narration import intents as i
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers import closing
from gm_assistant.narration.rulings.parts import is_only_doing
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.cast import (
    listening,
    member_named,
)
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.acts import Act
from gm_assistant.text import fold
from gm_assistant.world.quest import PRESSING, WAY
from gm_assistant.world.tale import BROUGHT, Tale, tale_of

SOURCE = "adventure"  # of a claim that is the whole of what its words attempt
_OUTRIGHT = 1.45  # a score that outranks any other reading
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


def _way(line: Line, tale: Tale) -> Iterator[Claim]:
    (words, extent), context = _deed_of(line), line.context
    question, here = context.table.question, context.stage.place_name
    if question and question.key != "adventure" and question.kind == "choice" and line.chance("answer") > 0.5:
        return
    if (likeliest := attempts.likeliest(line, tale, words, extent)) is None:
        return
    fit, way = likeliest
    moves = {one.move for one in line.reading.moves if line.reading.decision == "act"}
    place, away = gazetteer.place_in(context.scene, words, elsewhere=True), tale.place_of(way) != here
    leaving = place and (
        gazetteer.bare(place.name) in fold(words) or not things.thing_in(context, words) or "home" in place.tags
    )
    only_going = leaving and fit < (1.8 if line.chance("go") > 0.5 else 1)
    only_looking = words.rstrip('"').endswith("?") or line.chance("look", "ask", "speak.ask") > 0.6
    only_a_move = moves and not tale.is_open(way) and way.move not in moves and fit < 1
    far_off = away and moves and (leaving or words != line.text.strip(" ,"))
    harried = moves and any(f"{BROUGHT}{one.name}" not in tale.marks for one in context.stage.seen)
    only_digging = "dig" in moves and way.move not in ("dig", None) and fit < attempts.PLAINLY
    if not (
        only_digging
        or only_going
        or far_off
        or only_a_move
        or ((away or only_looking or leaving or harried) and fit < attempts.PLAINLY - 0.05)
    ):
        yield Claim((_attempt(line, tale, way, words),), extent, _OUTRIGHT, SOURCE)


def chosen(line: Line) -> Iterator[Claim]:
    """The closing choice takes the whole line, but for any dice."""
    context = line.context
    question = context.table.open_question("adventure", None) if context.in_a_solo_scene else None
    tale = tale_of(context.scene) if question and not (context.scene.anyone_held or context.declined) else None
    if question and tale and context.table.questions[0].key in ("adventure", closing.MEANT, "attention"):
        words, dice = take_dice(line.text)
        for meant in closing.chosen(line, question, tale, words):
            intent = _attempt(line, tale, meant, words) if isinstance(meant, Way) else meant
            if isinstance(intent, i.MakeMove) and dice:
                intent = i.MakeMove(structs.replace(intent.act, dice=dice[0].dice, told=dice[0].told), words)
            yield line.whole(intent, source=SOURCE)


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
        yield Claim(
            (i.MakeMove(structs.replace(act, subject=member.animal, cues=(*act.cues, PRESSING))),),
            extent,
            _OUTRIGHT - 0.1,
            SOURCE,
        )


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

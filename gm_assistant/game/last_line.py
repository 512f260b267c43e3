"""What the last line at a table was taken for, which the toolbar shows and one word can change."""

from dataclasses import replace
from types import UnionType

from gm_assistant.game.turn import Turn
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import LastLine
from gm_assistant.narration.understanding import Understanding
from gm_assistant.views.understanding import described

_SORTS: dict[i.Sort, type | UnionType] = {
    "move": i.MakeMove | i.Doubt,
    "dice": i.Throw,
    "scene": i.ThreatMoves | i.Befalls | i.HourComes | i.Dies | i.Go | i.Wait | i.ComesOrGoes,
}
_SURELY_OF_THE_ROOM, _STILL_OF_THE_ROOM = 0.8, 0.2
_UNHEEDED = i.Chatter | i.Colour | i.Unsaid | i.Retake | i.Look | i.Handle | i.Speak | i.Declare | i.Ask | i.Consult


def last_line_after(turn: Turn, understood: Understanding) -> LastLine | None:
    """A command that only shows something leaves the line before it as the last."""
    last, intents, world = turn.conversation.last_line, understood.intents, turn.world
    changed = bool(turn.play.events or turn.walk or turn.revision or turn.reply.withdrawn)
    retake = next((one for one in intents if isinstance(one, i.Retake)), None)
    if not turn.play.has_human_gm:
        return None
    if turn.reply.private:
        return LastLine("", "", "a secret")
    if last and understood.rest == understood.line:  # it is undone, and about to be taken for something else
        return replace(last, position=0, undid=False)
    if understood.line.startswith("/") or not understood.line or turn.reply.withdrawn:
        return LastLine("", "", "a command") if changed else last
    answered = changed or bool(turn.reply.told or turn.play.refusals)
    heeded = [one for one in intents if not isinstance(one, i.Retake) and (answered or not isinstance(one, _UNHEEDED))]
    heeded = [one for one in heeded if not isinstance(one, i.Chatter | i.Colour | i.Unsaid)]
    heeded = [one for one in heeded if not (isinstance(one, i.Address) and one.speaking)]
    needed = _STILL_OF_THE_ROOM if last and last.of_the_room else _SURELY_OF_THE_ROOM
    passages = understood.reading.passages if understood.reading else ()
    sorts = (sort for sort, kinds in _SORTS.items() if any(isinstance(one, kinds) for one in heeded))
    told = [one for one in heeded if not (isinstance(one, i.Prepare) or getattr(one, "name", "") == "note")]
    noted = any(not getattr(one, "quietly", False) or not told for one in heeded if one not in told)
    sort = next(sorts, "note" if noted else "" if heeded else "chatter")
    return LastLine(
        retake.words if retake else turn.line,
        sort,
        "" if sort == "note" else "; ".join(dict.fromkeys(described(one, world.kin, world.book) for one in told)),
        turn.moment.position if turn.play.events or turn.journalled or turn.revision else 0,
        tuple(one.act.move for one in heeded if isinstance(one, i.MakeMove)),
        turn.walk == "undo",
        sort == "chatter" and any(one.chance("chatter") > needed for one in passages),
    )


def last_line_text(last: LastLine | None) -> tuple[str, str]:
    """What it was taken for, and the words that would change that."""
    if last is None:
        return "", ""
    sort = next((name for sort, name in i.SORTS.items() if sort == last.sort), "")
    others = [sort for sort in i.SORTS if sort != last.sort and (sort != "dice" or last.sort == "chatter")]
    what = f"{sort} ({last.detail})" if sort and last.detail not in ("", sort) else sort or last.detail
    return f"Last line: {what}.", f"Or say: {', '.join(others)}" * bool(last.words)

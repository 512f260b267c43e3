"""Who is speaking, whom the GM turns to, and who else must roll."""

import re
from collections.abc import Iterator
from itertools import islice

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Address, MakeMove
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit, player_rabbits_in
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.rewrites import afresh, moves_in
from gm_assistant.rules.acts import Act

_VOCATIVE = re.compile(r"(?:^|(?<=[.!?] ))(\w[\w ]{1,24}), |, (\w[\w ]{1,24})[.!?]*$")
_LONGEST_ECHO = 12  # words
_TURNS_AN_ECHO_REACHES = 3


def learned(line: Line) -> Iterator[Claim]:
    context = line.context
    for passage, chance in line.passages("speaker") if context.table.mode == "table" else ():
        if len(passage.rabbits) == 1 and (rabbit := find_player_rabbit(context, passage.rabbits[0])):
            yield claim_on(passage, chance, Address(rabbit))


def turned_to(line: Line) -> Iterator[Claim]:
    """Narration that is told to one rabbit by name: "Wick, the sentry has his back to you"."""
    context = line.context
    if context.table.mode != "table" or '"' in line.text or not re.search(r"\byou", line.folded):
        return
    called = {
        rabbit: Extent(*found.span())
        for found in _VOCATIVE.finditer(line.text)
        if (rabbit := find_player_rabbit(context, found[1] or found[2]))
    }
    if len(called) == 1 and line.reading.decision == "none":
        [(rabbit, extent)] = called.items()
        yield Claim((Address(rabbit),), extent, 0.9 * (1 - line.chance("chatter")), "pattern")


def _lately_rolled(context: Context) -> list[Act]:
    """The last move that was made, once for each who has just made it."""
    recent = (moves_in(context, earlier) for earlier in islice(context.past(), _TURNS_AN_ECHO_REACHES))
    acts = [act for acts in recent for act in reversed(acts)]
    return [act for act in acts if act.move == acts[0].move]


def called_on_too(line: Line) -> Iterator[Claim]:
    """ "Wick, you too", "and the rest of you"."""
    context = line.context
    short = len(line.folded.split()) <= _LONGEST_ECHO and not line.text.endswith("?")
    if not (len(context.table.sheets) > 1 and short and gazetteer.says("likewise", line.text)):
        return
    rolled = _lately_rolled(context)
    if not rolled or any(heard.move != rolled[0].move for heard in line.reading.moves if heard.confidence > 0.5):
        return
    done = {act.actor or context.table.me for act in rolled}
    others = [sheet.rabbit for sheet in context.table.present] if gazetteer.says("the_others", line.text) else []
    if rabbits := [rabbit for rabbit in player_rabbits_in(context, line.text) or others if rabbit not in done]:
        moves = (MakeMove(afresh(rolled[0], actor=rabbit)) for rabbit in rabbits)
        yield line.whole(*moves, score=1.1 - line.chance("chatter", "declare", "answer", "go"))

"""Joining in a roll at a table: "you too", "me too", and "can I help?"."""

from collections.abc import Iterator

from msgspec import structs

from gm_assistant.narration import gazetteer
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.intents import MakeMove, Remind
from gm_assistant.narration.line import CALLED, Claim, Line
from gm_assistant.narration.naming import player_rabbits_in
from gm_assistant.narration.recognisers.calls import waiting_help
from gm_assistant.narration.rewrites import afresh
from gm_assistant.narration.table.company import lately_made
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.table.voices import announced
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.table_events import AID_MOVES

_LONGEST_ECHO = 14  # words
_SURE, _LIKELY = 1.1, 0.9


def called_on_too(line: Line) -> Iterator[Claim]:
    """ "Wick, you too", "and the rest of you", "me too"."""
    context, script = line.context, line.script
    short = len(line.folded.split()) <= _LONGEST_ECHO and not line.text.endswith("?")
    plainly = has("only_likewise", " ".join(pattern("company").sub("", script.text).split()))
    following = has("following_suit", script.text)
    if not (
        len(context.table.sheets) > 1 and short and (plainly or following or gazetteer.says("likewise", line.text))
    ):
        return
    made = lately_made(context)
    traits = context.book.made(made[0].move) if made else None
    if following and not (traits and traits.travels):
        return
    if not made or any(heard.move != made[0].move for heard in line.reading.moves if heard.confidence > 0.5):
        return
    done = {act.actor or context.table.me for act in made}
    called = [rabbit for one in line.companies for rabbit in one.rabbits] or player_rabbits_in(context, line.text)
    others = [sheet.rabbit for sheet in context.table.present] if gazetteer.says("the_others", line.text) else []
    rabbits: list[RabbitId | None] = [rabbit for rabbit in dict.fromkeys(called or others) if rabbit not in done]
    if plainly and not (called or others or announced(script)):
        left = [sheet.rabbit for sheet in context.table.present if sheet.rabbit not in done]
        rabbits = [*left] if len(left) == 1 else [context.me] if context.me not in done else []
    if rabbits:
        moves = (MakeMove(structs.replace(afresh(made[0]), actor=rabbit)) for rabbit in rabbits)
        doubt = line.chance("chatter", "declare", "answer", *["go"] * (not following))
        doubt *= 0.5 if (plainly or following) and called else 1
        yield line.whole(*moves, score=_SURE - doubt, source=CALLED)


def offered_help(line: Line) -> Iterator[Claim]:
    """ "Can I help?", while somebody's roll is open to it; or a go at whatever holds them."""
    context, script, table = line.context, line.script, line.context.table
    rolling = [one for one in table.sheets if one in table.open_rolls or table.open_question("dice", one)]
    offering = has("offering_help", script.text) and not any(one.move in AID_MOVES for one in line.reading.moves)
    held = [sheet.rabbit for sheet in table.present if sheet.held]
    if held and context.me not in held and has("rescuing", script.text) and has("a_players_deed", script.text):
        if context.me and waiting_help(context, context.me) and not any(throws_in(line.text)):
            yield line.whole(Remind(), score=_SURE)
            return
        rolling, offering = held, line.reading.decision != "act"
    if rolling and offering:
        able = [one for one in (*script.named(script.text), context.me) if one in table.sheets and one not in rolling]
        deed = Deed("help", next(iter(able), None), tuple(rolling[:1] * (len(rolling) == 1)), line.text, narrated=True)
        yield line.whole(MakeMove(act_for(context, deed)), score=_LIKELY - line.chance("chatter") / 2)

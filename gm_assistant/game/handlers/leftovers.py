"""What a table has talked past. Left waiting, it would take the next dice, or be put to the table again and again."""

from collections.abc import Iterator
from itertools import islice

from gm_assistant.game.turn import Turn
from gm_assistant.rules.acts import Act, Dismissal, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.sheet_events import ForwardSpent, ForwardTaken
from gm_assistant.rules.table_events import Aided, AidLapsed

_TURNS_TO_ANSWER, _TURNS_TO_USE = 2, 3


def _waiting(turn: Turn) -> list[Question]:
    questions = turn.world.table.questions if turn.play.has_human_gm else ()
    return [one for one in questions if not one.owed and one.lasts != "always" and one.turn < turn.moment.position]


def _drop(turn: Turn, questions: list[Question]) -> None:
    """An answer reaches the first that waits under its key, so none is dropped from behind one that stays."""
    for one in questions:
        if turn.world.table.open_question(one.key, one.rabbit) == one:
            turn.take(Dismissal(one.key, one.rabbit))


def before_a_move(turn: Turn, act: Act) -> None:
    """A rabbit does one thing at a time. A roll that the GM called for stands until the table has talked past it."""
    move, rolls = turn.world.book.made(act.move), [one for one in _waiting(turn) if one.kind == "dice"]
    if rolls and move and move.takes_dice:
        context, actor = turn.context(), act.actor or turn.world.table.me
        own = [one for one in rolls if one.rabbit == actor and one.act.words and "demanded" not in one.act.cues]
        _drop(turn, [one for one in rolls if one.act.move != act.move and (one in own or context.has_talked_past(one))])


def on_being_held(turn: Turn, rabbits: tuple[RabbitId, ...]) -> None:
    """The GM has told how the escape went."""
    rolls = ((one, turn.world.book.made(one.act.move)) for one in _waiting(turn) if one.kind == "dice")
    _drop(turn, [one for one, move in rolls if one.rabbit in rabbits and move and move.needs_freedom])


def _bonuses(turn: Turn) -> Iterator[AidLapsed | ForwardSpent]:
    """Help and answers belong to their place, unless they were got for this very journey."""
    table = turn.world.table
    lately = (event for record in islice(turn.timeline.past(), _TURNS_TO_USE) for event in record.events)
    fresh = {event.rabbit for event in (*lately, *turn.play.events) if isinstance(event, Aided | ForwardTaken)}
    for sheet in table.present:
        if sheet.rabbit not in fresh and not table.open_question("dice", sheet.rabbit):
            yield from [AidLapsed(sheet.rabbit)] * bool(sheet.aids)
            yield from (ForwardSpent(sheet.rabbit, one) for one in sheet.forwards if one.scope == "answer")


def before_a_journey(turn: Turn) -> None:
    old = (one for one in _waiting(turn) if turn.moment.position - one.turn > _TURNS_TO_ANSWER or one.lasts == "roll")
    _drop(turn, [one for one in old if one.kind in ("dice", "choice")])
    turn.take(*_bonuses(turn))

"""Giving an earlier turn another move, rabbit, choice or throw of the dice."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.game.acting import Deed, act_for
from gm_assistant.game.history.replaying import Revision
from gm_assistant.game.history.timeline import Record
from gm_assistant.game.notebook import Taught
from gm_assistant.game.turn import Turn
from gm_assistant.narration.answer_text import AnswerText
from gm_assistant.narration.dice import Throw, take_dice
from gm_assistant.rules.acts import Act, Answer, Input, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import Dice
from gm_assistant.rules.play import Refused
from gm_assistant.rules.sheet_events import Acted
from gm_assistant.rules.table_events import Asked, Rolled
from gm_assistant.text import fold

REACH = 200
_REMARKS_SKIPPED = 3


def recent_turns(turn: Turn) -> Iterator[Record]:
    """Latest first."""
    return (Record.of(entry) for entry in list(turn.timeline.log.latest(REACH)))


def _throws(record: Record) -> list[Rolled]:
    return [event for event in record.events if isinstance(event, Rolled) and event.thrown and not event.again]


def _moves_in(turn: Turn, record: Record, rabbit: RabbitId | None = None) -> list[Act]:
    """The moves that a turn called for, whether directly or by settling a doubt."""
    made = [event for event in record.events if isinstance(event, Acted)]
    acts = [given for given in record.inputs if isinstance(given, Act) and turn.world.book.find(given.move)]
    if made and not acts and any(isinstance(given, Answer) and given.key == "reading" for given in record.inputs):
        phrase = next((given.phrase for given in record.inputs if isinstance(given, Taught)), "")
        acts = [Act(event.move, event.rabbit, words=phrase) for event in made]
    return [act for act in acts if rabbit is None or (act.actor or turn.world.table.me) == rabbit]


def _last_move(turn: Turn, rabbit: RabbitId | None) -> tuple[Record, list[Act]]:
    for record in recent_turns(turn):
        if acts := _moves_in(turn, record, rabbit):
            return record, [act for act in acts if (act.move, act.words) == (acts[-1].move, acts[-1].words)]
    raise Refused("There is no recent move to correct.")


def _amend(turn: Turn, revision: Revision) -> None:
    turn.kind, turn.revision = "mend", revision
    turn.tell("Corrected.")


def _dice_of(turn: Turn, record: Record, act: Act, new: Act) -> Dice | None:
    """Dice that were given in a later turn stay there, unless they pass to another rabbit."""
    later = [each for each in recent_turns(turn) if each.position > record.position] if new.actor != act.actor else []
    rolls = (rolled for each in (record, *reversed(later)) for rolled in _throws(each))
    return next((rolled.thrown for rolled in rolls if act.actor in (None, rolled.rabbit)), act.dice)


def _revise(turn: Turn, record: Record, acts: list[Act], change: Callable[[Act], Act | None]) -> None:
    def changed(act: Act) -> list[Input]:
        new = change(act)
        return [structs.replace(new, dice=_dice_of(turn, record, act, new))] if new else []

    given = record.inputs
    if not any(act in given for act in acts):
        given = [Answer("reading", None, {"reading": ("none",)}), *_moves_in(turn, record)]
    inputs = [new for each in given for new in (changed(each) if each in acts else [each])]
    _amend(turn, Revision([replace(record, inputs=inputs)]))


def _teach(turn: Turn, record: Record, phrase: str, move: str | None) -> None:
    if phrase and record.kind != "command":
        turn.take(Taught(phrase, move))


def _has_a_doer(turn: Turn, line: str) -> bool:
    someone = re.search(r"\b(?:i|im|ill|we|you|he|she|they|lets)\b", fold(line)) or turn.world.kin.names_in(line)
    return bool(someone or take_dice(line)[1]) and not AnswerText.of(line[:REACH]).says("aside")


def unheard_line(turn: Turn) -> Record | None:
    """The last narration, if no move was heard in it. A remark made since the last move ("ouch") is passed over."""
    story: list[Record] = []
    for record in recent_turns(turn):
        if _moves_in(turn, record):
            return None
        doubted = any(isinstance(given, Asked) for given in record.inputs)
        if record.kind == "story" and (doubted or _has_a_doer(turn, record.line)):
            return record
        story += [record] * (record.kind == "story")
        if len(story) > _REMARKS_SKIPPED:
            break
    return story[0] if story else None


def _give_move(turn: Turn, record: Record, move: str) -> None:
    text, throws = take_dice(record.line)
    named = turn.world.kin.names_in(text)
    playing = [who for who in named if who in turn.world.table.sheets]
    actor = turn.world.table.me if re.search(r"\b(?:i|im|we)\b", fold(text)) or not playing else playing[0]
    others = tuple(who for who in named if who != actor)[:1]
    act = act_for(turn, Deed(move, actor, others, text, narrated=True, throw=throws[0] if throws else None))
    kept = [given for given in record.inputs if not isinstance(given, Asked)]
    turn.kind, turn.revision = "mend", Revision([replace(record, inputs=[*kept, act])])
    _teach(turn, record, text, move)


def change_move(turn: Turn, move: str, rabbit: RabbitId | None) -> None:
    if rabbit is None and (unheard := unheard_line(turn)):
        _give_move(turn, unheard, move)
        return
    record, acts = _last_move(turn, rabbit)

    def as_move(act: Act) -> Act:
        others = act.targets or tuple(who for who in turn.world.kin.names_in(act.words) if who != act.actor)[:1]
        return act_for(turn, Deed(move, act.actor, others, act.words, narrated=record.kind != "command"))

    _revise(turn, record, acts, as_move)
    _teach(turn, record, acts[0].words, move)


def change_last(turn: Turn, rabbit: RabbitId | None, change: Callable[[Act], Act]) -> None:
    _revise(turn, *_last_move(turn, rabbit), change)


def drop_move(turn: Turn) -> None:
    if unheard_line(turn):
        turn.tell("There was no roll for that.")
        return
    record, acts = _last_move(turn, None)
    _revise(turn, record, acts, lambda act: None)
    _teach(turn, record, acts[0].words, None)
    turn.told[-1] = "No roll, then."


def change_dice(turn: Turn, throws: Sequence[tuple[RabbitId | None, Throw]], moves: Sequence[str]) -> None:
    """Each rabbit's last roll, or their last for one of these moves."""
    dice = {}
    for rabbit, throw in throws:
        if throw.dice is None:
            raise Refused(throw.problem)
        rolls = (rolled for record in recent_turns(turn) for rolled in reversed(_throws(record)))
        rolled = next((r for r in rolls if rabbit in (None, r.rabbit) and r.move in (moves or [r.move])), None)
        if rolled is None:
            raise Refused(f"There is no recent roll{f' by {turn.name(rabbit)}' if rabbit else ''} to correct.")
        dice[rolled.key] = throw.dice
    _amend(turn, Revision(dice=dice))


def last_choice(turn: Turn) -> tuple[Record, Question] | None:
    """The last turn that changed anything, and its question, if all it did was choose."""
    changes = (record for record in recent_turns(turn) if record.events and record.kind != "mend")
    record = next(changes, None)
    if record is None or not isinstance(answer := next(iter(record.inputs), None), Answer):
        return None
    asked = (event.question for earlier in changes for event in earlier.events if isinstance(event, Asked))
    question = next((each for each in asked if (each.key, each.rabbit) == (answer.key, answer.rabbit)), None)
    return (record, question) if question and question.kind == "choice" and question.key != "reading" else None


def change_choice(turn: Turn, record: Record, question: Question, picks: tuple[str, ...]) -> None:
    _amend(turn, Revision([replace(record, inputs=[Answer(question.key, question.rabbit, {question.key: picks})])]))

"""Mending an earlier turn: "that was Sneak", "no roll", "Mallow's dice were 4 and 5", and `/x`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from msgspec import structs

from gm_assistant.game.acting import Deed, act_for
from gm_assistant.game.mending import Revision
from gm_assistant.game.naming import find_move, find_player_rabbit
from gm_assistant.game.notebook import Taught
from gm_assistant.game.timeline import Record
from gm_assistant.game.turn import Turn
from gm_assistant.gm.procedures import bans_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.rules.acts import Act, Answer, Input
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.play import Refused
from gm_assistant.rules.sheet_events import Acted
from gm_assistant.rules.table_events import Asked, Rolled
from gm_assistant.text import fold, straighten

REACH = 200
_OPENER = r"^(?:(?:no|nope|sorry|oops|wait|actually|hang on|hold on|oh|um|correction) )*"
_WAS = re.compile(
    rf"{_OPENER}(?:(?:that|this|it|(?P<whose>.+?) (?:roll|move)) (?:was|is|should be|should have been|was meant to be)|"
    r"thats|i meant|make (?:that|it)) (?:really |actually |meant as |to |a |an |with |for )*(?P<what>.+?)"
    r"(?: roll| move| instead)?(?: not .+)?$"
)
_NO_ROLL = re.compile(
    rf"{_OPENER}(?:no (?:roll|move|dice)(?: for that| needed| there| please)?|dont roll(?: for)?(?: that)?|"
    r"that (?:wasnt|was not|isnt) (?:a|meant as a) (?:roll|move)|"
    r"that was (?:just|only) (?:story|talk|flavou?r|narration))$"
)
_NO_FORWARD = re.compile(rf"{_OPENER}(?:no|without|dont use|decline|i decline|keep|save) (?:the |my |that )?forward$")
_DICE_WERE = re.compile(
    r"\b(?:dice|roll) (?:were|was|should (?:be|have been))\b|\b(?:actually|really) (?:\w+ ){0,2}rolled\b|"
    r"^(?:no|sorry|oops|wait|correction),? (?:\w+ ){0,2}rolled\b",
    re.IGNORECASE,
)


def _recent(turn: Turn) -> Iterator[Record]:
    return (Record.of(entry) for entry in list(turn.timeline.log.latest(REACH)))


def _moves_in(turn: Turn, record: Record, rabbit: RabbitId | None = None) -> list[Act]:
    """The moves that a turn called for, whether directly or by settling a doubt."""
    made = [event for event in record.events if isinstance(event, Acted)]
    acts = [given for given in record.inputs if isinstance(given, Act) and turn.world.book.find(given.move)]
    if made and any(isinstance(given, Answer) and given.key == "reading" for given in record.inputs):
        phrase = next((given.phrase for given in record.inputs if isinstance(given, Taught)), "")
        acts = [Act(made[0].move, made[0].rabbit, words=phrase)]
    return [act for act in acts if rabbit is None or (act.actor or turn.world.table.me) == rabbit]


def _last_move(turn: Turn, rabbit: RabbitId | None) -> tuple[Record, list[Act]] | None:
    for record in _recent(turn):
        if acts := _moves_in(turn, record, rabbit):
            return record, [act for act in acts if (act.move, act.words) == (acts[-1].move, acts[-1].words)]
    return None


def _revise(turn: Turn, record: Record, acts: list[Act], change: Callable[[Act], Act | None]) -> None:
    dice = {event.rabbit: event.thrown for event in reversed(record.events) if isinstance(event, Rolled)}

    def changed(act: Act) -> list[Input]:
        new = change(act)
        return [structs.replace(new, dice=new.dice or dice.get(act.actor or ""))] if new else []

    if any(act in record.inputs for act in acts):
        inputs = [new for given in record.inputs for new in (changed(given) if given in acts else [given])]
    else:
        inputs = [Answer("reading", None, {"reading": ("none",)}), *changed(acts[0])]
    turn.kind = "mend"
    turn.revision = Revision([replace(record, inputs=inputs)])
    turn.tell("Corrected.")


def _teach(turn: Turn, record: Record, phrase: str, move: str | None) -> None:
    if phrase and record.kind != "command":
        turn.take(Taught(phrase, move))


def _unheard_line(turn: Turn) -> Record | None:
    """The last line, if it was narration in which no move was heard."""
    record = next(_recent(turn), None)
    if record is None or record.kind != "story":
        return None
    return record if not any(isinstance(given, Act | Answer) for given in record.inputs) else None


def _was_move(turn: Turn, move: str, rabbit: RabbitId | None) -> None:
    if rabbit is None and (record := _unheard_line(turn)):
        text, throws = take_dice(record.line)
        named = [who for who in turn.world.kin.names_in(text) if who in turn.world.table.sheets]
        speaks = re.search(r"\b(?:i|im|we|my|me)\b", fold(text))
        actor = turn.world.table.me if speaks or not named else named[0]
        others = tuple(who for who in turn.world.kin.names_in(text) if who != actor)[:1]
        act = act_for(turn, Deed(move, actor, others, text, narrated=True, throw=throws[0] if throws else None))
        kept = [given for given in record.inputs if not isinstance(given, Asked)]
        turn.kind, turn.revision = "mend", Revision([replace(record, inputs=[*kept, act])])
        _teach(turn, record, text, move)
        return
    record, acts = _last_move(turn, rabbit) or _nothing_to_correct()

    def as_move(act: Act) -> Act:
        others = act.targets or tuple(who for who in turn.world.kin.names_in(act.words) if who != act.actor)[:1]
        fresh = act_for(turn, Deed(move, act.actor, others, act.words, narrated=record.kind != "command"))
        return structs.replace(fresh, dice=act.dice)

    _revise(turn, record, acts, as_move)
    _teach(turn, record, acts[0].words, move)


def _nothing_to_correct() -> tuple[Record, list[Act]]:
    raise Refused("There is no recent move to correct.")


def _change_last(turn: Turn, rabbit: RabbitId | None, change: Callable[[Act], Act]) -> None:
    _revise(turn, *(_last_move(turn, rabbit) or _nothing_to_correct()), change)


def _no_roll(turn: Turn) -> None:
    if _unheard_line(turn):
        turn.tell("There was no roll for that.")
        return
    record, acts = _last_move(turn, None) or _nothing_to_correct()
    _revise(turn, record, acts, lambda act: None)
    _teach(turn, record, acts[0].words, None)
    turn.told[-1] = "No roll, then."


def _correct_dice(turn: Turn) -> bool:
    said = re.sub(
        r"\b(?:was|were|should (?:be|have been))(?: really| actually)?\b", "rolled", straighten(turn.line), flags=re.I
    )
    rest, throws = take_dice(said)
    if not throws:
        return False
    if throws[0].dice is None:
        raise Refused(throws[0].problem)
    named = [rabbit for rabbit in turn.world.kin.names_in(rest) if rabbit in turn.world.table.sheets]
    rabbit = named[0] if named else turn.world.table.me if re.search(r"\b(?:i|my)\b", fold(turn.line)) else None
    moves = [slug for slug in (*turn.world.book.moves, "hinder") if slug.replace("-", " ") in fold(rest)]
    for record in _recent(turn):
        for rolled in reversed([event for event in record.events if isinstance(event, Rolled)]):
            if (
                rolled.thrown
                and not rolled.again
                and rabbit in (None, rolled.rabbit)
                and rolled.move in (moves or [rolled.move])
            ):
                turn.kind, turn.revision = "mend", Revision(dice={rolled.key: throws[0].dice})
                turn.tell("Corrected.")
                return True
    raise Refused(f"There is no recent roll{f' by {turn.name(rabbit)}' if rabbit else ''} to correct.")


def _hear_was(turn: Turn, whose: str | None, what: str) -> bool:
    rabbit = whose and (find_player_rabbit(turn, whose) or find_player_rabbit(turn, whose.removesuffix("s")))
    if whose and not rabbit and whose not in ("that", "the", "the last", "that last"):
        return False
    if stat := next((stat for stat in STATS if stat == what), None):
        _change_last(turn, rabbit or None, lambda act: structs.replace(act, stat=stat))
    elif move := find_move(turn.world.book, what) or find_move(turn.world.book, re.sub(r"(?:ing|s)$", "", what)):
        _was_move(turn, move, rabbit or None)
    elif (other := find_player_rabbit(turn, what)) and _last_move(turn, None) and not _unheard_line(turn):
        _change_last(turn, rabbit or None, lambda act: structs.replace(act, actor=other))
    else:
        return False
    return True


def hear_correction(turn: Turn) -> bool:
    text = fold(turn.line)
    if turn.line.endswith("?"):
        return False
    if _NO_ROLL.match(text):
        _no_roll(turn)
    elif _NO_FORWARD.match(text):
        _change_last(turn, None, lambda act: structs.replace(act, cues=(*act.cues, "decline-forward")))
    elif _DICE_WERE.search(turn.line):
        return _correct_dice(turn) or bool((was := _WAS.match(text)) and _hear_was(turn, was["whose"], was["what"]))
    else:
        return bool((was := _WAS.match(text)) and _hear_was(turn, was["whose"], was["what"]))
    return True


def withdraw(turn: Turn, arguments: str) -> None:
    """The X-card. A roll stands while the GM finds something else to say; any other turn goes, words and all."""
    record = next(
        (record for record in _recent(turn) if record.kind not in ("setup", "withdrawn") and record.line), None
    )
    if record is None:
        raise Refused("There is nothing to withdraw.")
    bans = bans_for(record.events)
    if bans and any(isinstance(event, Rolled) for event in record.events):
        edited = replace(record, inputs=[*bans, *record.inputs])
    else:
        edited = replace(record, kind="withdrawn", line="", inputs=bans)
    turn.kind, turn.revision = "withdrawn", Revision([edited])
    turn.conversation.last_heard = None
    turn.tell("Withdrawn, and it stays out of this game." if bans else "Withdrawn.")

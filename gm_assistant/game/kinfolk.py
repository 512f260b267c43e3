"""Family statements and questions, as part of a turn."""

from typing import TYPE_CHECKING

from gm_assistant.game.namesakes import ask_which
from gm_assistant.game.turn import Turn
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Bonded, Conceived, Died, Mated
from gm_assistant.rules.play import Refused

if TYPE_CHECKING:
    from gm_assistant.game.family import FamilyReply


def read_family(turn: Turn, line: str, *, strict: bool, chosen: tuple[RabbitId, ...] = ()) -> "FamilyReply | None":
    from gm_assistant.game.family import FamilyContext

    table, kin = turn.world.table, turn.world.kin
    recent = tuple(rabbit for rabbit in turn.conversation.recent if rabbit in kin)
    context = FamilyContext(
        mint=turn.play.mint, speaker=table.me, present=tuple(table.sheets), recent=recent, chosen=chosen, strict=strict
    )
    return turn.listeners.family.hear(line, kin, context)


def read_amid_play(turn: Turn, line: str) -> "FamilyReply | None":
    """Until somebody has a rabbit there are no moves to narrate, so whatever reads as family is taken so."""
    table = turn.world.table
    if not (table.sheets or table.question) and (reply := read_family(turn, line, strict=False)):
        kin = turn.world.kin
        answered = reply.answer and (kin.names_in(line) or (reply.answer.get("rabbits") and "yes" not in reply.answer))
        if reply.events or answered or reply.kind in ("which", "unfinished"):
            return reply
    return read_family(turn, line, strict=True)


def is_for_the_rules(turn: Turn, reply: "FamilyReply") -> bool:
    """A mating or a bond of a player's rabbit may be a move, with a procedure of its own."""
    playing = turn.world.table.sheets
    return any(
        (isinstance(event, Mated) and (event.rabbit in playing or event.mate in playing))
        or (isinstance(event, Bonded) and event.rabbit in playing)
        or (isinstance(event, Conceived) and event.doe in playing)
        for event in reply.events
    )


def _ask_which(turn: Turn, line: str, reply: "FamilyReply", chosen: tuple[RabbitId, ...]) -> None:
    def hear_again(next_turn: Turn, rabbit: RabbitId) -> bool:
        picked = (*chosen, rabbit)
        next_turn.line = line
        again = read_family(next_turn, line, strict=False, chosen=picked)
        if again:
            use_family(next_turn, again, picked)
        return again is not None

    ask_which(turn, reply.text, reply.namesakes, hear_again)


def _await_names(turn: Turn, line: str) -> None:
    def follow_up(next_turn: Turn) -> bool:
        whole = f"{line.rstrip('.! ')}. {next_turn.line}"
        reply = read_family(next_turn, whole, strict=False)
        if not (reply and reply.events):
            return False
        next_turn.line = whole
        use_family(next_turn, reply)
        return True

    turn.conversation.follow_up = follow_up


def use_family(turn: Turn, reply: "FamilyReply", chosen: tuple[RabbitId, ...] = ()) -> None:
    turn.kind = "told"
    if reply.kind == "which":
        _ask_which(turn, turn.line, reply, chosen)
        return
    if reply.kind == "unfinished":
        _await_names(turn, turn.line)
    dying = [
        event.rabbit for event in reply.events if isinstance(event, Died) and event.rabbit in turn.world.table.sheets
    ]
    if dying:
        name = turn.name(dying[0])
        raise Refused(f"{name} is a player's rabbit, and dies only by Retire: /retire {name}")
    if not turn.take(*reply.events):
        raise turn.play.refusals[0]
    turn.self_explanatory = True
    turn.tell(reply.text)
    turn.answer = reply.answer
    turn.conversation.note_named(*reversed(reply.named))

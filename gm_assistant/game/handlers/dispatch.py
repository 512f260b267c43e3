"""Carrying out intents, each by its handler."""

from collections.abc import Callable, Iterable
from typing import Any

from gm_assistant.game.commands.registry import explain_rule, run_command
from gm_assistant.game.commands.secrets import keep_typed_secret
from gm_assistant.game.handlers import (
    answers,
    corrections,
    declarations,
    doings,
    family,
    fiction,
    home,
    memories,
    moves,
    prep,
    questions,
    speech,
    things,
)
from gm_assistant.game.turn import Turn
from gm_assistant.narration import intents as i
from gm_assistant.narration.recognisers.in_passing import answer_in_passing

# A handler may return further intents, as a slash command does.
HANDLERS: dict[type[i.Intent], Callable[[Turn, Any], Iterable[i.Intent] | None]] = {
    i.Command: run_command,
    i.Explain: explain_rule,
    i.Secret: keep_typed_secret,
    i.Trouble: answers.trouble,
    i.Remind: answers.remind,
    i.Choose: answers.choose,
    i.Waive: answers.waive,
    i.Throw: answers.throw,
    i.MakeMove: moves.make_move,
    i.Doubt: moves.doubt,
    i.SpendHold: moves.spend_hold,
    i.NewRabbit: moves.new_rabbit,
    i.Rewrite: corrections.rewrite,
    i.Rethrow: corrections.rethrow,
    i.Unsaid: corrections.unsaid,
    i.Go: doings.go,
    i.Wait: doings.wait,
    i.Look: things.look,
    i.Handle: things.handle,
    i.Scheme: things.scheme,
    i.Rule: things.rule,
    i.Pursue: doings.pursue,
    i.Speak: speech.speak,
    i.Colour: fiction.colour,
    i.Chatter: doings.chatter,
    i.Ask: questions.ask,
    i.Repeat: questions.repeat,
    i.Recall: memories.recall,
    i.Consult: questions.consult,
    i.ThreatMoves: declarations.threat_moves,
    i.HourComes: declarations.hour_comes,
    i.Befalls: declarations.befalls,
    i.Dies: declarations.dies,
    i.HomeLife: home.live,
    i.ComesOrGoes: speech.comes_or_goes,
    i.NameIs: speech.name_is,
    i.Declare: fiction.declare,
    i.Address: declarations.address,
    i.Prepare: prep.prepare,
    i.LookUp: prep.recall,
    i.Amend: prep.amend,
    i.Plays: declarations.plays,
    i.Retake: declarations.retake,
    i.Kinship: family.kinship,
    i.DrawTree: family.draw_tree,
}


def carry_out(turn: Turn, intents: Iterable[i.Intent]) -> None:
    for intent in intents:
        before = turn.world.table.questions
        carry_out(turn, HANDLERS[type(intent)](turn, intent) or ())
        table = turn.world.table
        fresh = next((q for q in table.questions if q not in before and not q.act.move.startswith("gm.")), None)
        if fresh and (answer := answer_in_passing(intent, fresh, table)):
            carry_out(turn, [answer])

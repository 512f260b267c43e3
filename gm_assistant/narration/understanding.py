"""`understand`: from a line to what it means. It changes nothing."""

from dataclasses import dataclass, replace
from itertools import dropwhile

from gm_assistant.narration import arbiter, binding
from gm_assistant.narration import intents as i
from gm_assistant.narration.arbiter import Verdict
from gm_assistant.narration.context import Context
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.prep.names import with_animals
from gm_assistant.narration.readings import Reading
from gm_assistant.narration.recognisers import adventure, fiction, newcomers
from gm_assistant.narration.rewrites import afresh, moves_in
from gm_assistant.rules.acts import Question
from gm_assistant.text import fold

_CHANGING_THE_PAST = ("undo", "redo", "x")


@dataclass(frozen=True)
class Understanding:
    """`rest` is what follows a change to the past, and can only be understood once that is made."""

    line: str
    intents: tuple[i.Intent, ...]
    verdicts: tuple[Verdict, ...]
    unproven: tuple[Claim, ...] = ()
    reading: Reading | None = None
    rest: str = ""


def understand(text: str, context: Context) -> Understanding:
    line = Line(text, context)
    if claim := arbiter.closed_claim(line):
        return Understanding(
            text, _spelt_out(tuple(adventure.completed(claim.intents, line)), context), (Verdict(claim),)
        )
    if (plainer := with_animals(context, text)) != text:
        line, text = Line(plainer, context, text), plainer
    verdicts, unproven = arbiter.decide(line)
    claims, rest = [verdict.claim for verdict in verdicts], ""
    if change := next(filter(_changes_the_past, claims), None):
        later = [claim for claim in claims[claims.index(change) + 1 :] if not _changes_the_past(claim)]
        acts = any(not isinstance(claim.intents[0], i.Chatter | i.Declare | i.Throw) for claim in later)
        claims, rest = [change], text[later[0].extent.start :] if acts else ""
    intents = newcomers.welcomed(fiction.completed(binding.bound(claims, line), line), line)
    intents = adventure.completed(intents, line)
    if context.overheard:
        intents = [intent for intent in intents if not isinstance(intent, i.Colour | i.Chatter)]
    return Understanding(
        text, _spelt_out(tuple(intents), context), tuple(verdicts), tuple(unproven), line.reading, rest
    )


def _changes_the_past(claim: Claim) -> bool:
    first = claim.intents[0]
    return isinstance(first, i.Rewrite | i.Rethrow) or (
        isinstance(first, i.Command) and first.name in _CHANGING_THE_PAST
    )


def _spelt_out(intents: tuple[i.Intent, ...], context: Context) -> tuple[i.Intent, ...]:
    """With "again" as the thing done again, and a declined roll followed by what its words still do."""
    spelt: list[i.Intent] = []
    for intent in intents:
        match intent:
            case i.Again():
                spelt += _again(context)
            case i.Choose(question, ("none",)) if _is_all_that_is_said(question, intents) and context.solo:
                settled = replace(context, table=binding.without(context.table, question), declined=True)
                spelt += [intent, *understand(question.act.words, settled).intents]
            case _:
                spelt.append(intent)
    return tuple(spelt)


def _is_all_that_is_said(declined: Question, intents: tuple[i.Intent, ...]) -> bool:
    """Otherwise the line goes on to say what was meant."""
    retold = any(isinstance(intent, i.MakeMove | i.Go | i.Handle) for intent in intents)
    return declined.key == "reading" and bool(declined.act.words) and not retold


def _again(context: Context) -> tuple[i.Intent, ...]:
    for earlier in context.past():
        if acts := moves_in(context, earlier):
            return tuple(i.MakeMove(afresh(act)) for act in acts)
        if earlier.kind == "story" and fold(earlier.line):
            position = earlier.position
            before = replace(context, past=lambda: dropwhile(lambda one: one.position >= position, context.past()))  # noqa: B023
            return understand(earlier.line, before).intents
    return (i.Trouble("There is nothing to do again yet."),)

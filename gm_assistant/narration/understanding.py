"""`understand`: from a line to what it means. It changes nothing."""

from dataclasses import dataclass, replace
from itertools import dropwhile

from gm_assistant.narration import arbiter, binding, talk
from gm_assistant.narration import intents as i
from gm_assistant.narration.arbiter import Verdict
from gm_assistant.narration.context import Context
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.moving_on import picked_for_them
from gm_assistant.narration.plain_wording import plainly_worded
from gm_assistant.narration.prep.jottings import of_a_choice
from gm_assistant.narration.prep.names import with_animals
from gm_assistant.narration.readings import Reading
from gm_assistant.narration.recognisers import (
    adventure_talk,
    fiction,
    newcomers,
    notes,
    questions,
    reminiscing,
    retakes,
    travelling,
    wooing,
)
from gm_assistant.narration.rewrites import afresh, moves_in
from gm_assistant.narration.rulings import standing
from gm_assistant.narration.table.company import with_rabbits_for_players
from gm_assistant.narration.table.floor import in_its_speakers_voice
from gm_assistant.rules.acts import Act, Question
from gm_assistant.text import fold

_NO_SCENE = i.Trouble("I found no threat, place, hour, hold or Panic in that. /threat, /place and /panic set them.")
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
    context = notes.heedless_of_doubts(text, context)
    if review := next(notes.review(Line(text, context)), None):
        return Understanding(text, review.intents, (Verdict(review),))
    if (meant_instead := talk.starred(text)) and not context.awaiting_secret:
        mended = understand(f"I meant {meant_instead}", context)
        if any(isinstance(intent, i.Rewrite | i.Rethrow) for intent in mended.intents):
            return mended
    line, own_words = in_its_speakers_voice(Line(text, context))
    text, context = line.text, line.context
    if claim := arbiter.closed_claim(line) or (own_words and arbiter.closed_claim(Line(own_words, context))):
        meant = tuple(adventure_talk.completed(reminiscing.completed(claim.intents, line), line))
        return Understanding(text, _spelt_out(meant, context), (Verdict(claim),), rest=claim.rest)
    if (plainer := plainly_worded(context, with_animals(context, with_rabbits_for_players(context, text)))) != text:
        line, text = Line(plainer, context, text), plainer
    verdicts, unproven = arbiter.decide(line)
    claims, rest = [verdict.claim for verdict in verdicts], ""
    if change := next(filter(_changes_the_past, claims), None):
        later = [claim for claim in claims[claims.index(change) + 1 :] if not _changes_the_past(claim)]
        acts = any(not _only_explains(claim.intents[0], change.intents[0]) for claim in later)
        claims, rest = [change], text[later[0].extent.start :] if acts else change.rest
    claims = [replace(one, intents=_again(context)) if one.intents == (i.Again(),) else one for one in claims]
    intents = newcomers.welcomed(fiction.completed(binding.bound(claims, line), line), line)
    intents = reminiscing.completed(questions.completed(standing.completed(intents, line), line), line)
    intents = adventure_talk.completed(intents, line)
    intents = wooing.completed(intents, line)
    intents = travelling.with_the_company(intents, line)
    if picked := picked_for_them(intents, context):
        return Understanding(text, picked, tuple(verdicts), rest=(line.written or text) * bool(context.stage.place))
    if context.overheard:
        intents = [intent for intent in intents if not _is_idle(intent, line)]
    return Understanding(
        text, _spelt_out(tuple(intents), context), tuple(verdicts), tuple(unproven), line.reading, rest
    )


def _is_idle(intent: i.Intent, line: Line) -> bool:
    """Overheard, it gets no reply and is not saved. Numbers are dice only while a roll waits for some."""
    stray = isinstance(intent, i.Trouble) and intent.kept and not line.context.table.awaits_dice
    return isinstance(intent, i.Colour | i.Chatter) or (stray and line.context.table.mode == "table")


def _retaken(retake: i.Retake, context: Context) -> list[i.Intent]:
    words = with_animals(context, retake.words)
    line = in_its_speakers_voice(Line(words, replace(context, taken_for=retake.sort)))[0]
    match retake.sort:
        case "note":
            return [i.Command("note", retake.words)]
        case "move":
            return retakes.as_a_move(line, retake.move)
        case "dice":
            return retakes.as_dice(line)
        case "scene":
            return binding.bound(arbiter.as_scene(line), line) or [_NO_SCENE]
    return []


def _only_explains(intent: i.Intent, change: i.Intent) -> bool:
    """As the last words of "that was Bolt, you are running for your life" do."""
    moves = {given.move for given in change.inputs if isinstance(given, Act)} if isinstance(change, i.Rewrite) else ()
    retold = isinstance(intent, i.MakeMove) and intent.act.move in moves and not intent.act.dice
    return retold or isinstance(intent, i.Chatter | i.Declare | i.Throw)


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
            case i.Retake():
                spelt += [intent, *_retaken(intent, context)]
            case i.Again():
                spelt += _again(context)
            case i.Choose(question, ("none",)) if _is_all_that_is_said(question, intents) and context.solo:
                settled = replace(context, table=binding.without(context.table, question), declined=True)
                spelt += [intent, *understand(question.act.words, settled).intents]
            case i.Choose():
                spelt += [intent, *of_a_choice(context, intent)]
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

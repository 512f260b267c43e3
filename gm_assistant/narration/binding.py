"""Fitting claims together: dice to their rolls, a journey to the move that makes it, Help to its roll."""

from dataclasses import replace
from itertools import takewhile

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration.labels import traits
from gm_assistant.narration.line import CALLED, MOST_OF_A_KIND, Claim, Line
from gm_assistant.narration.recognisers.throws import for_waiting_rolls, with_throw
from gm_assistant.narration.speech.pleas import one_speech, to_who_is_here, with_its_pledge
from gm_assistant.narration.table.outcomes import at_a_table
from gm_assistant.rules.acts import Act, Question
from gm_assistant.rules.table import Table
from gm_assistant.rules.table_events import AID_MOVES

_Placed = list[tuple[Claim, i.Intent]]


def bound(claims: list[Claim], line: Line) -> list[i.Intent]:
    placed = _called_once([(claim, intent) for claim in claims for intent in claim.intents])
    if (count := sum(isinstance(intent, i.MakeMove) for _, intent in placed)) > MOST_OF_A_KIND:
        return [i.Trouble(f"That line has {count:,} moves, and the limit is {MOST_OF_A_KIND}.")]
    intents = [intent for _, intent in _with_journeys(_with_dice(placed, line), line)]
    if any(not isinstance(intent, i.Chatter | i.Unsaid) for intent in intents):
        intents = [intent for intent in intents if not isinstance(intent, i.Chatter | i.Unsaid)]
    intents = [
        with_its_pledge(to_who_is_here(one, line.context), line)
        for one in one_speech(_at_one_hour(_without_repeats(_closing_once(intents))))
    ]
    if line.context.table.mode == "table":
        intents = at_a_table(intents, line)
    actors = {intent.act.actor for intent in intents if isinstance(intent, i.MakeMove)}

    def waits(intent: i.Intent) -> bool:
        helps = isinstance(intent, i.MakeMove) and intent.act.move in AID_MOVES and actors & set(intent.act.targets)
        return bool(helps) or isinstance(intent, i.Doubt | i.Address)

    return sorted(intents, key=waits)


def without(table: Table, question: Question) -> Table:
    return structs.replace(table, questions=tuple(other for other in table.questions if other != question))


def _called_once(placed: _Placed) -> _Placed:
    """Beside a call, the same move is not made again, nor asked about."""
    called = [one.act for claim, one in placed if claim.source == CALLED and isinstance(one, i.MakeMove)]

    def repeats(intent: i.Intent) -> bool:
        told = intent.act if isinstance(intent, i.MakeMove) else None
        again = told and any(
            told.move == act.move or (told.actor == act.actor and "demanded" in told.cues) for act in called
        )
        return bool(again or (called and isinstance(intent, i.Doubt)))

    return [(claim, intent) for claim, intent in placed if claim.source == CALLED or not repeats(intent)]


def _closing_once(intents: list[i.Intent]) -> list[i.Intent]:
    """Time Goes By closes the chapter by itself, so "and then close it" is no second answer."""
    answers = [one for one in intents if isinstance(one, i.Choose) and one.question.key == "checklist"]
    moves = (one.act.move for one in intents if isinstance(one, i.MakeMove))
    otherwise = any(one.picks != ("close",) for one in answers) or "time-goes-by" in moves
    return [one for one in intents if not (otherwise and isinstance(one, i.Choose) and one.picks == ("close",))]


def _without_repeats(intents: list[i.Intent]) -> list[i.Intent]:
    """Of journeys told one after another only the last is made: "I leave the pond and go to the field"."""
    kept: list[i.Intent] = []
    for intent in intents:
        if kept and isinstance(intent, i.Go) and isinstance(last := kept[-1], i.Go):
            kept[-1] = intent if intent.place or not last.place else last
        elif isinstance(intent, i.ThreatMoves) and (told := _told_already(intent, kept)):
            kept[kept.index(told)] = told if intent.distance == "about" else intent
        elif isinstance(intent, i.MakeMove | i.Throw) or intent not in kept:
            kept.append(intent)
    return kept


def _told_already(moving: i.ThreatMoves, earlier: list[i.Intent]) -> i.ThreatMoves | None:
    """ "She backs off. She is far away now" is one move, unless a roll comes between."""
    since = takewhile(lambda one: not isinstance(one, i.MakeMove), reversed(earlier))
    return next((one for one in since if isinstance(one, i.ThreatMoves) and one.name == moving.name), None)


def _at_one_hour(intents: list[i.Intent]) -> list[i.Intent]:
    """ "The lane, at dawn" is one arrival."""
    hour = next((intent for intent in intents if isinstance(intent, i.HourComes)), None)
    if hour is None or not any(isinstance(intent, i.Go) for intent in intents):
        return intents
    return [replace(one, hour=hour.hour) if isinstance(one, i.Go) else one for one in intents if one is not hour]


def _with_journeys(placed: _Placed, line: Line) -> _Placed:
    """Without a human GM, a journey beside a move that covers ground waits for that move's roll."""
    movers = [at for at, (_, one) in enumerate(placed) if isinstance(one, i.MakeMove) and traits(one.act.move).travels]
    journeys = [intent for _, intent in placed if isinstance(intent, i.Go)]
    if not (line.context.solo and movers and journeys):
        return placed
    for at in movers:
        claim, move = placed[at]
        if isinstance(move, i.MakeMove) and not (move.act.to or journeys[-1].ground):
            placed[at] = claim, replace(move, act=structs.replace(move.act, to=journeys[-1].place))
    return [(claim, intent) for claim, intent in placed if not isinstance(intent, i.Go)]


def _settled(placed: _Placed) -> _Placed:
    """Dice in the line settle any doubt that a move is meant."""
    settled: _Placed = []
    for claim, intent in placed:
        acts = intent.question.options[0].acts or () if isinstance(intent, i.Doubt) else None
        settled += [(claim, intent)] if acts is None else [(claim, i.MakeMove(act, act.words)) for act in acts]
    return settled


def _with_dice(placed: _Placed, line: Line) -> _Placed:
    """Dice go to the rabbit who is named with them; otherwise in order, or to the move that they follow."""
    throws = [(claim, intent) for claim, intent in placed if isinstance(intent, i.Throw)]
    if not throws:
        return placed
    table = line.context.table
    spoken_for = i.Throw | i.Doubt if table.awaits_dice else i.Throw
    rest = [(claim, intent) for claim, intent in placed if not isinstance(intent, spoken_for)]
    sure = sum(isinstance(intent, i.MakeMove) and _takes_dice(intent.act, line) for _, intent in rest)
    rest = _settled(rest) if line.context.solo or sure < len(throws) else rest
    acts = {at: intent.act for at, (_, intent) in enumerate(rest) if isinstance(intent, i.MakeMove)}
    left = [at for at, act in acts.items() if _takes_dice(act, line)]
    spare: list[i.Throw] = []
    shared_out = len({throw.owner for _, throw in throws} - {None}) > 1
    throws.sort(key=lambda each: len(throws) == 1 or each[1].owner is None)
    for place, (claim, throw) in enumerate(throws):
        own = [at for at in left if acts[at].actor == throw.owner]
        waits = throw.owner and table.open_question("dice", throw.owner)
        fitting = own or ([] if waits or (throw.owner and shared_out) else left)
        passed = [at for at in fitting if rest[at][0].extent.start < claim.extent.start]
        in_order = len(fitting) <= len(throws) - place or len({rest[at][0].extent for at in fitting}) == 1
        if not fitting or (not passed and not own and len(throws) - place > len(fitting) and table.awaits_dice):
            spare.append(throw)
            continue
        at = fitting[0] if in_order or not passed else passed[-1]
        left.remove(at)
        move = rest[at][1]
        assert isinstance(move, i.MakeMove)
        rest[at] = rest[at][0], with_throw(move, throw)
    if spare and acts and not table.awaits_dice:
        return [*rest, (throws[0][0], i.Trouble("There was no roll for those dice, so they were not used."))]
    return [*((throws[0][0], intent) for intent in for_waiting_rolls(spare, line)), *rest]


def _takes_dice(act: Act, line: Line) -> bool:
    move = line.context.book.made(act.move)
    return move is not None and move.takes_dice

"""Making one story of all that a line at a table was heard to do."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration.line import Line
from gm_assistant.narration.recognisers.calls import moves_named
from gm_assistant.narration.recognisers.moves import could_happen
from gm_assistant.narration.rewrites import afresh
from gm_assistant.narration.table.company import lately_made
from gm_assistant.narration.table.helping import with_help_aimed
from gm_assistant.narration.table.script import has
from gm_assistant.narration.table.surplus import is_surplus, needs_somebody
from gm_assistant.narration.table.voices import A_STRANGER, announced, own_words, stranger_in
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.table_events import AID_MOVES

_LIKELY = 0.5


def _as_remembered(move: i.MakeMove, line: Line) -> i.MakeMove:
    """A Retire's words are its epitaph, but not where they only say that the player is retiring."""
    if move.act.move != "retire":
        return move
    words = "" if has("retiring", line.script.text) else own_words(line.script, move.act.words)
    return replace(move, act=structs.replace(move.act, words=words))


def _to_whoever_is_meant(move: i.MakeMove, line: Line) -> i.MakeMove:
    """In "I beg her to spare Pip", the one who is begged is whoever was last told of, and not Pip."""
    context, script = line.context, line.script
    found = next(script.found("to_a_pronoun"), None) if move.act.move == "speak-plainly" else None
    if found is None or move.act.foe or "NPC" in script.text[: found.start()]:
        return move
    sex = "doe" if has("of_a_doe", found[0]) else "buck"
    lately = (one for one in (*context.scene.company, *context.recent) if one not in context.table.sheets)
    others = (context.kin.rabbit(one) for one in lately if one not in script.named(script.text))
    meant = [one.id for one in others if one.alive and one.sex in (sex, None) and not context.stage.threat]
    return replace(move, act=structs.replace(move.act, targets=tuple(meant[:1])))


def _by_the_only_one(move: i.MakeMove, line: Line) -> i.MakeMove:
    """An "I" that nobody has claimed is the only rabbit who could make the move, before it is the /as rabbit."""
    context, act = line.context, move.act
    if (
        context.addressed
        or act.actor not in (None, context.table.me)
        or act.actor in line.script.named(line.script.text)
    ):
        return move
    others = (sheet.rabbit for sheet in context.table.present if sheet.rabbit not in act.targets)
    able = [rabbit for rabbit in others if could_happen(context, structs.replace(act, actor=rabbit))]
    alone = len(able) == 1 and not any(one.rabbits and not one.by_name for one in line.companies)
    return replace(move, act=structs.replace(act, actor=able[0])) if alone and needs_somebody(move, line) else move


def _by_whoever_is_named(move: i.MakeMove, line: Line) -> i.MakeMove:
    """The reader does not know that "Maya is running" is told of Sorrel."""
    found = next(line.script.found("opens_with_a_name"), None)
    if found is None or move.act.actor in line.script.named(line.script.text) or has("myself", line.script.text):
        return move
    return replace(move, act=structs.replace(move.act, actor=line.script.named(found[0])[0]))


def _by_whoever_goes_on(move: i.MakeMove, line: Line) -> i.MakeMove:
    """ "And then I dig" is said by whoever has just acted."""
    going_on = move.act.actor is None and has("going_on", line.script.text)
    last = [one.actor for one in lately_made(line.context)] if going_on else []
    return replace(move, act=structs.replace(move.act, actor=last[0])) if len(last) == 1 else move


def _with_company(intents: list[i.Intent], line: Line) -> list[i.Intent]:
    """ "We're all running" is everyone's move, and "me and Wick run" is two."""
    context, script = line.context, line.script
    moves = [one for one in intents if isinstance(one, i.MakeMove)]
    traits = context.book.made(moves[0].act.move) if len(moves) == 1 else None
    if traits is None or not traits.in_company or "demanded" in moves[0].act.cues:
        return intents
    pair = next(script.found("with_me"), None)
    present = [sheet.rabbit for sheet in context.table.present if not sheet.apart]
    rabbits = [context.me, *script.named(pair[0])] if pair else present * has("all_of_us", script.text)
    partners = [one for one in script.named(script.text) if one in present]
    if partners and not pair and has("mutually", script.text):
        rabbits = [moves[0].act.actor, *partners]
    first, *others = dict.fromkeys(rabbits or [moves[0].act.actor])
    acts = [structs.replace(moves[0].act, actor=first), *(afresh(moves[0].act, one) for one in others)]
    at = intents.index(moves[0])
    return [*intents[:at], *(replace(moves[0], act=act) for act in acts), *intents[at + 1 :]]


def _keeping_an_answer(move: i.MakeMove, line: Line) -> i.MakeMove:
    """To Resist Panic is not to act on what Pay Attention told, unless the line says so."""
    act, sheet = move.act, line.context.table.sheets.get(move.act.actor or line.context.me or "")
    scopes = {one.scope for one in sheet.forwards if one.scope} if sheet else set()
    if act.move != "resist-panic" or scopes != {"answer"} or has("using_forward", line.script.text):
        return move
    return replace(move, act=structs.replace(act, cues=(*act.cues, "decline-forward")))


def _asked_of_a_stranger(move: i.MakeMove, line: Line) -> i.MakeMove | i.Doubt:
    """The move of somebody unknown is nobody else's. The answer also says whom they play."""
    context, player = line.context, stranger_in(line.script, line.text)
    if not player or move.act.actor in line.script.named(line.script.text) or len(context.table.sheets) < 2:
        return move
    rabbits = (sheet.rabbit for sheet in context.table.present)
    options = tuple(Option(one, context.name(one), (structs.replace(move.act, actor=one),)) for one in rabbits)
    asking = Act(A_STRANGER, subject=player)
    return i.Doubt(
        Question("who", f"Who does {player} play?", options, lasts="turn", act=asking, turn=context.position)
    )


def _with_the_rout(intents: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """To tell that the beaten foe has gone is to choose that it flees."""
    rout = next((one for one in line.context.table.questions if one.key == "rout"), None)
    gone = any(isinstance(one, i.ThreatMoves) and one.distance == "gone" for one in intents) or (
        has("routed", line.script.text) and not has("a_players_deed", line.script.text)
    )
    if not (rout and gone) or any(isinstance(one, i.Choose) for one in intents):
        return list(intents)
    return [i.Choose(rout, ("they-flee",)), *intents]


def _freed_by_the_gm(intent: i.Intent, line: Line) -> i.Intent:
    """A GM's "you pull free" costs no scar that it does not tell of."""
    text = line.script.text
    if not (
        isinstance(intent, i.Choose) and intent.question.act.move.startswith("struggle.") and intent.picks == ("scar",)
    ):
        return intent
    told = has("you_did", text) and has("freeing", text) and not (has("a_wound", text) or has("myself", text))
    return i.Befalls("freed", (intent.question.rabbit or "",), words=line.text) if told else intent


def _with_its_move(intent: i.Intent, line: Line) -> i.Intent:
    """A scar may be told with the move that it crosses off."""
    scarring = isinstance(intent, i.Befalls) and intent.effect == "scar" and len(intent.rabbits) == 1
    named = moves_named(tuple(line.context.book.moves), line.script.text) if scarring else []
    if isinstance(intent, i.Befalls) and len(named) == 1 and has("crossing_off", line.script.text):
        return i.MakeMove(Act("scar", intent.rabbits[0], answers={"scar": (named[0],)}))
    return intent


def _beyond_doubt(intent: i.Intent, line: Line) -> list[i.Intent]:
    """As are a move that the GM names, Help in so many words, and flight from what is close.

    A friend who takes up a Struggle Helps.
    """
    speaker, threat = next((one.rabbit for one in announced(line.script)), None), line.context.stage.threat
    if isinstance(intent, i.Doubt):
        move, heard = intent.question.default, line.reading.moves
        fleeing = move == "bolt" and speaker and threat and threat.pressing and "?" not in line.text
        fleeing = fleeing and any(one.move == move and one.confidence > _LIKELY for one in heard)
        ruled = (
            has("that_is", line.script.text)
            and moves_named((move or "none",), line.script.text)
            and "?" not in line.text
        )
        if fleeing or ruled or (move in AID_MOVES and has("to_help", line.script.text)):
            return [i.MakeMove(act) for act in intent.question.options[0].acts or ()]
    if isinstance(intent, i.MakeMove) and intent.act.move == "struggle" and speaker not in (None, intent.act.actor):
        pulling = structs.replace(intent.act, move="help", actor=speaker, targets=(intent.act.actor or "",))
        return [replace(intent, act=pulling) if has("myself", line.script.text) and intent.act.actor else intent]
    return [intent]


def at_a_table(intents: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    intents = [meant for intent in intents for meant in _beyond_doubt(intent, line)]
    intents = [_with_its_move(_freed_by_the_gm(intent, line), line) for intent in _with_the_rout(intents, line)]
    kept = _with_company([intent for intent in intents if not is_surplus(intent, intents, line)], line)
    moves = [one for one in kept if isinstance(one, i.MakeMove)]

    def settled(move: i.MakeMove) -> i.Intent:
        move = _by_whoever_is_named(move, line) if len(moves) == 1 else move
        move = _as_remembered(_to_whoever_is_meant(_by_whoever_goes_on(move, line), line), line)
        move = _keeping_an_answer(move, line)
        return _asked_of_a_stranger(_by_the_only_one(move, line), line) if len(moves) == 1 else move

    told = [settled(one) if isinstance(one, i.MakeMove) else one for one in kept]
    told = [with_help_aimed(one, line) for one in told] if len(moves) < 2 else told
    journeying = any(isinstance(one, i.Go) for one in told)  # whoever is met on the way is there at the end of it
    return sorted(told, key=lambda one: journeying and isinstance(one, i.ComesOrGoes))

"""Making one story of all that a line at a table was heard to do."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration.line import Line
from gm_assistant.narration.recognisers.moves import could_happen
from gm_assistant.narration.rewrites import afresh
from gm_assistant.narration.table.company import in_the_spotlight, lately_made, relative_in
from gm_assistant.narration.table.script import has
from gm_assistant.narration.table.voices import A_STRANGER, own_words, stranger_in
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.table_events import AID_MOVES

_MAYBE_CHATTER, _LIKELY_CHATTER = 0.1, 0.4


def _befallen(intents: Sequence[i.Intent], effect: i.Effect) -> list[i.Befalls]:
    return [one for one in intents if isinstance(one, i.Befalls) and one.effect == effect]


def _is_the_gms_telling(doubt: Question, line: Line) -> bool:
    """Narration is not interrupted to ask whether it was a move, nor is what may be only overheard talk."""
    text = line.script.text
    if has("call_mark", text) or not text:
        return False
    missed = {question.rabbit for question in line.context.table.questions if question.key == "gm-move"}
    if missed.intersection(line.script.named(text)[:1]) and not has("myself", text):
        return True
    a_season = doubt.default == "time-goes-by" and len(line.script.sentences) > 1
    idle = line.chance("chatter") > (_MAYBE_CHATTER if line.context.overheard else _LIKELY_CHATTER)
    return a_season or idle or (has("to_you", text) and not has("a_players_deed", text) and "QUOTE" not in text)


def _is_no_players(intents: Sequence[i.Intent], line: Line) -> bool:
    """Beside what befalls them, or words that are said to them, a move needs a player's rabbit to make it."""
    text = line.script.text
    befalling = any(isinstance(one, i.ThreatMoves | i.Befalls | i.Dies) for one in intents)
    spoken_to = "QUOTE" in text and (has("to_you", text) or has("anothers_words", text))
    context = line.context
    of_another = has("opens_with_her", text) and bool(context.stage.threat or context.scene.face)
    of_another = of_another and not (in_the_spotlight(context) or line.companies)
    return (befalling or spoken_to or of_another) and not (has("a_players_deed", text) or has("myself", text))


def _is_a_new_human(name: str, line: Line) -> bool:
    entry = line.context.scene.entry_called(name)
    return entry is not None and entry.kind == "human" and not line.context.scene.on_stage(name)


def _is_waived(act: Act, line: Line) -> bool:
    """The GM says that it needs no roll, or only says when a move is made."""
    script = line.script
    writing = any(question.act.move.startswith("innovate.") for question in line.context.table.questions)
    if has("a_trigger", script.text) and (writing or not (act.actor in script.named(script.text) or act.dice)):
        return True
    spared = (script.sentence_at(found.start()).text for found in script.found("waiving"))
    for_another = any(one.rabbits and act.actor not in one.rabbits for one in line.companies)
    return (
        not act.dice
        and any(act.actor in script.named(one) or not for_another for one in spared)
        and (not has("told_to_roll", script.text))
    )


def _is_only_bravado(act: Act, intents: Sequence[i.Intent], line: Line) -> bool:
    """With no threat about, to go boldly up to somebody is part of what the rabbit does next."""
    others = (one.act for one in intents if isinstance(one, i.MakeMove) and one.act.move != act.move)
    unasked = act.move == "resist-panic" and not (act.dice or "demanded" in act.cues or line.context.stage.threat)
    return unasked and any(one.actor == act.actor and one.move == "speak-plainly" for one in others)


def _is_spoken_for(act: Act, intents: Sequence[i.Intent], line: Line) -> bool:
    """The "we" of a plea is one rabbit's speech, and one roll."""
    alike = [one.act for one in intents if isinstance(one, i.MakeMove) and one.act.words == act.words]
    named = line.script.named(line.script.text)
    likeliest = max(alike, key=lambda one: (one.actor in named, one.actor == line.context.me))
    return "demanded" not in act.cues and act.actor not in named and act is not likeliest and not act.dice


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


def _follows_from_another(intent: i.Intent, intents: Sequence[i.Intent], line: Line) -> bool:
    """What holds a rabbit is upon it, what goes lets go, and whoever is told that they are free need not Struggle."""
    gone = [one.name for one in intents if isinstance(one, i.ThreatMoves) and one.distance == "gone"]
    let_go = {rabbit for threat in line.context.stage.threats if threat.name in gone for rabbit in threat.holds}
    acting: set[RabbitId | None] = {one.act.actor for one in intents if isinstance(one, i.MakeMove)}
    match intent:
        case i.ThreatMoves(name, "about") if gone and _is_a_new_human(name, line):  # who only calls the dog in
            return not has("to_you", line.script.text)
        case i.ThreatMoves(name, distance):
            return distance != "gone" and any(one.by == name for one in _befallen(intents, "held"))
        case i.Befalls("freed", rabbits):
            return let_go.issuperset(rabbits)
        case i.MakeMove() if any(isinstance(one, i.Doubt) and one.question.default == "retire" for one in intents):
            return not has("call_mark", line.script.text)
        case i.MakeMove(act) if _is_waived(act, line) or _is_only_bravado(act, intents, line):
            return True
        case i.MakeMove(act) if act.move == "speak-plainly" and _is_spoken_for(act, intents, line):
            return True
        case i.MakeMove(act) if act.move == "struggle" and not act.dice and "demanded" not in act.cues:
            return has("to_you", line.script.text) and any(
                act.actor in one.rabbits for one in _befallen(intents, "freed")
            )
        case i.MakeMove(act) if act.move == "advance" and not act.answers:
            acts = (one.act for one in intents if isinstance(one, i.MakeMove))
            chosen = any(one.actor == act.actor and (one.answer("move") or one.move == "skip-advance") for one in acts)
            return chosen or any(isinstance(one, i.Choose) and one.question.rabbit == act.actor for one in intents)
        case i.MakeMove(act) if act.move == "retire":
            return any(isinstance(one, i.Dies) and one.rabbit in line.context.table.sheets for one in intents)
        case i.Doubt(question) if question.act.words:
            helped = any(isinstance(one, i.MakeMove) and one.act.move in AID_MOVES for one in intents)
            early = helped and has("ahead", line.script.text)
            return early or _is_the_gms_telling(question, line) or _is_no_players(intents, line)
        case i.MakeMove(act) if act.actor not in line.script.named(line.script.text) or act.move == "speak-plainly":
            unasked = "demanded" not in act.cues and not act.dice and not has("all_of_you", line.script.text)
            return unasked and _needs_somebody(intent, line) and _is_no_players(intents, line)
        case i.Prepare():
            return any(isinstance(one, i.Command) and one.name == "new" for one in intents)
        case i.Address(rabbit):
            return rabbit in acting
    return False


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
    return replace(move, act=structs.replace(act, actor=able[0])) if alone and _needs_somebody(move, line) else move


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
    first, *others = dict.fromkeys(rabbits or [moves[0].act.actor])
    acts = [structs.replace(moves[0].act, actor=first), *(afresh(moves[0].act, one) for one in others)]
    at = intents.index(moves[0])
    return [*intents[:at], *(replace(moves[0], act=act) for act in acts), *intents[at + 1 :]]


def _needs_somebody(move: i.MakeMove, line: Line) -> bool:
    traits = line.context.book.made(move.act.move)
    return traits is not None and traits.needs_actor


def _ahead_of_the_roll(move: i.MakeMove, line: Line) -> i.MakeMove:
    """Help that is told before there is a roll to help waits for it, unless it is for Panic."""
    act, table = move.act, line.context.table
    if act.move in AID_MOVES and (relative := relative_in(line.context, line.script, act.actor or line.context.me)):
        move = replace(move, act=(act := structs.replace(act, targets=(relative,))))
    waiting = {one.rabbit for one in table.questions if one.kind == "dice" and one.rabbit} - {act.actor}
    guessed = set(act.targets).isdisjoint(line.script.named(line.script.text)) and not has(
        "a_relative", line.script.text
    )
    if act.move in AID_MOVES and guessed and len(waiting) == 1 and "on-panic" not in act.cues:
        move = replace(move, act=(act := structs.replace(act, targets=tuple(waiting))))
    rolls = [(table.sheets.get(one), table.open_rolls.get(one)) for one in act.targets or table.sheets]
    # The roll that got a rabbit caught is over, and what helps now is for the Struggle.
    rolling = any(sheet and roll and (roll.move == "struggle" or not sheet.held) for sheet, roll in rolls)
    if act.move not in AID_MOVES or "on-panic" in act.cues or (rolling and not has("ahead", line.script.text)):
        return move
    return replace(move, act=structs.replace(act, cues=(*act.cues, "ahead")))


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
    gone = [one for one in intents if isinstance(one, i.ThreatMoves) and one.distance == "gone"]
    if not (rout and gone) or any(isinstance(one, i.Choose) for one in intents):
        return list(intents)
    return [i.Choose(rout, ("they-flee",)), *intents]


def _freed_by_the_gm(intent: i.Intent, line: Line) -> i.Intent:
    """A GM's "you pull free" costs no scar that it does not tell of."""
    text = line.script.text
    if not (isinstance(intent, i.Choose) and intent.question.key == "struggle" and intent.picks == ("scar",)):
        return intent
    told = has("you_did", text) and has("freeing", text) and not (has("a_wound", text) or has("myself", text))
    return i.Befalls("freed", (intent.question.rabbit or "",), words=line.text) if told else intent


def at_a_table(intents: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    intents = [_freed_by_the_gm(intent, line) for intent in _with_the_rout(intents, line)]
    kept = _with_company([intent for intent in intents if not _follows_from_another(intent, intents, line)], line)
    moves = [one for one in kept if isinstance(one, i.MakeMove)]

    def settled(move: i.MakeMove) -> i.Intent:
        move = _as_remembered(_to_whoever_is_meant(_by_whoever_goes_on(move, line), line), line)
        return (
            _asked_of_a_stranger(_ahead_of_the_roll(_by_the_only_one(move, line), line), line)
            if len(moves) == 1
            else move
        )

    return [settled(one) if isinstance(one, i.MakeMove) else one for one in kept]

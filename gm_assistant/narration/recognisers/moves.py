"""The moves that the reader hears in narration."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.gazetteer import animal_in, neighbour_in, place_in, threat_in
from gm_assistant.narration.intents import Doubt, Go, MakeMove
from gm_assistant.narration.labels import CALL, ESCAPES, FORBIDDEN, traits
from gm_assistant.narration.lexicon import pattern_verbs, phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_rabbit
from gm_assistant.narration.readings import HeardMove
from gm_assistant.narration.rewrites import moves_in
from gm_assistant.narration.statements import says
from gm_assistant.narration.table.retold import is_retold
from gm_assistant.narration.table.script import has
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.moves import attention
from gm_assistant.rules.table_events import AID_MOVES
from gm_assistant.text import fold, listing, straighten

_TERSE = 5  # words
_TOLD_BY = {"sneak": "stealth", "resist-panic": "nerve"}  # the words without which a calm journey is no such move
_NOT_NAMES = ("im", "ill", "youre", "best", "friend", "mate", "littermate")
_LIKELY_AT_A_TABLE, _LIKELY_IN_DANGER, _IN_DANGER = 0.75, 0.6, 0.5
_WORTH_OFFERING, _LIKELY_ENOUGH, _NO_MERE_LOOK, _SURELY = 0.1, 0.7, 0.75, 0.9


def narrated(line: Line) -> Iterator[Claim]:
    reading = line.reading
    if _is_only_asking(line):
        return
    unsure = reading.decision == "ask" and not _is_worth_a_roll(line)
    doubtful = [one for one in (reading.candidates or reading.moves)[:1] if unsure and not is_retold(line, one)]
    question = line.context.table.question
    picking = "advance" if question and question.key == "move" else ""  # "I'll take Seer" is then the answer
    idle = [one for one in reading.moves if _is_idle(line, one)]
    possible = (one for one in reading.moves if one.move != picking and one not in idle)
    walks = ((one, _walked_to(line, one)) for one in idle if one.move in _TOLD_BY)
    yield from (claim_on(one.extent, _LIKELY_ENOUGH, Go(place)) for one, place in walks if place)
    for extent, group in groupby(possible, lambda one: one.extent):
        heard = list(group)
        if not doubtful or extent != doubtful[0].extent:
            yield claim_on(extent, heard[0].confidence, *(_making(line, one) for one in heard))
    if doubtful and doubtful[0].move != picking and (which := _which(line, reading.candidates or doubtful)):
        yield claim_on(doubtful[0].extent, doubtful[0].confidence, which)


def _walked_to(line: Line, heard: HeardMove) -> str:
    """The neighbouring place that a move's own words lead into or across."""
    way = phrasing("scene", "phrases", "leading_into").search(fold(heard.words))
    return neighbour_in(line.context.scene, way.string[way.end() :]) if way else ""


def _is_a_gesture(line: Line, heard: HeardMove) -> bool:
    """Flopping down to talk lets no hours pass, and thinking a thing over is no search."""
    if heard.move == "relax":
        return ('"' in straighten(line.text) or "?" in line.text) and not says("resting", heard.words)
    return heard.move == attention.SLUG and says("pondering", heard.words) and not says("sensing", heard.words)


def _is_idle(line: Line, heard: HeardMove) -> bool:
    """Being free, or giving in, is no Struggle.

    Alone and in no danger, a Struggle also needs a grip and a fight a foe, and a plain walk is no move.
    """
    context, stage = line.context, line.context.stage
    if (heard.move == "struggle" and has("no_struggle", line.script.text)) or is_retold(line, heard):
        return True
    calm = context.in_a_solo_scene and not ((stage.threat and stage.threat.pressing) or context.scene.anyone_held)
    if not calm or line.chance("dice") > _WORTH_OFFERING:
        return False
    if _is_a_gesture(line, heard):
        return True
    if heard.move in _TOLD_BY and not stage.threat:
        going = any(slot.role == "to" for slot in heard.slots) or line.chance("go") > _WORTH_OFFERING
        elsewhere = going and place_in(context.scene, line.text, elsewhere=True)
        return bool(elsewhere or _walked_to(line, heard)) and not says(_TOLD_BY[heard.move], line.text)
    if heard.move == "tooth-and-claw":
        harmless = animal_in(line.text) or not context.scene.face
        return bool(harmless) and not (stage.threat or heard.target or threat_in(context.scene, line.text))
    return heard.move == "struggle" and not says("a_grip", line.text)


def _is_only_asking(line: Line) -> bool:
    """A solo player's "what if" is not done, and "what do I smell?" is not rolled for again while there is hold."""
    context, moves = line.context, {heard.move for heard in line.reading.moves}
    if not (context.solo and len(line.sentences) == 1 and line.text.endswith("?")):
        return False
    attending = moves == {attention.SLUG} and context.me in context.table.holders(attention.SLUG)
    return attending or bool(phrasing("talk", "padding", "supposing").match(line.folded))


def _is_plainly_a_players(line: Line) -> bool:
    """At a table, likely moves that are told of a player's rabbit. Persuasion needs somebody to persuade."""
    text, moves = line.script.text, line.reading.moves
    heard = all(one.move != "speak-plainly" or "NPC" in text or line.context.scene.face for one in moves)
    fleeing = line.context.stage.threat and all(one.move in ESCAPES for one in moves)
    in_turn = len({one.actor for one in moves}) == len({one.extent for one in moves}) > 1  # each bears the others out
    needed = _IN_DANGER if in_turn else _LIKELY_IN_DANGER if fleeing else _LIKELY_AT_A_TABLE
    likely = all(one.confidence >= needed for one in moves) and line.chance("chatter") < _WORTH_OFFERING
    return likely and heard and has("a_players_deed", text) and not text.endswith("?")


def _moves_just_made(context: Context) -> set[str]:
    return {act.move for earlier in islice(context.past(), 2) for act in moves_in(context, earlier)}


def _is_an_order(line: Line) -> bool:
    """As to a parser: a few words, which open with a move's verb."""
    said = line.folded.split()
    return len(said) <= _TERSE and said[0] in pattern_verbs() and not line.text.endswith("?")


def _is_worth_a_roll(line: Line) -> bool:
    """Alone, a likely move that the scene bears out is rolled: being asked spoils more than "no roll" costs."""
    context, moves = line.context, line.reading.moves
    if line.script.text and moves:
        return _is_plainly_a_players(line)
    if not context.solo or len({heard.move for heard in moves}) != 1:
        return False
    move, threat = moves[0].move, context.stage.threat
    if move in _moves_just_made(context) and phrasing("talk", "repeating", "keeping_on").search(line.folded):
        return could_happen(context, _making(line, moves[0]).act)
    if move == "speak-plainly" and line.chance(move) > _SURELY and (threat or context.scene.face):
        return True
    if move in ("pay-attention", "dig") and _is_an_order(line) and line.chance(move) > _LIKELY_IN_DANGER:
        return could_happen(context, _making(line, moves[0]).act)
    if line.reading.confidence < (_IN_DANGER if threat and threat.pressing and move in ESCAPES else _LIKELY_ENOUGH):
        return False
    fitting = (
        (move == "advance" and "advance" in line.folded.split())
        or (move in ("pay-attention", "dig") and line.chance(move) > _NO_MERE_LOOK)
        or (threat and move in ESCAPES)
    )
    return bool(fitting) and could_happen(context, _making(line, moves[0]).act)


def _making(line: Line, heard: HeardMove) -> MakeMove:
    deed = _deed(line, heard)
    return MakeMove(act_for(line.context, deed), f"{deed.words} {deed.rest}")


def _stranger(context: Context, words: str) -> str:
    """The one capitalised name in the clause that nobody has: "Clover is my best friend"."""
    capitalised = [word.strip(',.!?"').removesuffix("'s") for word in words.split() if word[0].isupper()]
    plain = {*_NOT_NAMES, *listed("pronouns"), *listed("determiners")}
    names = [word for word in capitalised if fold(word) not in plain and not find_rabbit(context, word)]
    return names[0] if len(names) == 1 else ""


def _rolling(context: Context, helper: RabbitId | None, guess: RabbitId | None) -> tuple[RabbitId, ...]:
    """A "him" or a "her" who is helped is most likely whoever has a roll open."""
    rolling = [rabbit for rabbit in context.table.open_rolls if rabbit != helper]
    return tuple(rolling) if len(rolling) == 1 and (guess is None or guess != context.me) else ()


def _deed(line: Line, heard: HeardMove) -> Deed:
    context, reading = line.context, line.reading
    actor, target = (find_rabbit(context, name) if name else None for name in (heard.actor, heard.target))
    text = take_dice(line.text)[0]
    words, roles = heard.words or text, {slot.role: slot.words for slot in heard.slots}
    cues = (*filter(None, [heard.invokes]), *["demanded"] * (CALL in roles))
    deed = Deed(heard.move, actor, (target,) if target else (), words, True, cues=cues, leaves=roles.get("from", ""))
    alone = len({other.words for other in reading.moves}) <= 1
    if alone or heard.move == "time-goes-by":
        deed.rest = text.replace(words, " ", 1).strip(" ,.")
    if heard.move.startswith(FORBIDDEN):
        deed.move, deed.narrated = "innovate", False
        deed.words = context.table.forbidden[int(heard.move.removeprefix(FORBIDDEN))]
    elif traits(heard.move).aim == "rabbit" and not target:
        deed.stranger = _stranger(context, words)
    elif traits(heard.move).quotes and alone:
        deed.words, deed.rest = text, ""
    elif heard.move in AID_MOVES and context.table.open_rolls and heard.target not in reading.named:
        deed.targets = _rolling(context, actor, target) or deed.targets
    elif heard.move in ("tooth-and-claw", "charismatic") and not target:
        deed.targets = tuple(rabbit for rabbit in context.kin.names_in(words) if rabbit != actor)[:1]
    return deed


def could_happen(context: Context, act: Act) -> bool:
    move, sheet = context.book.made(act.move), context.table.sheets.get(act.actor or context.me or "")
    if move is None or sheet is None:
        return move is not None
    threat = context.stage.threat
    barred = {
        "birth-a-litter": all(pregnancy.doe != sheet.rabbit for pregnancy in context.kin.pregnancies()),
        "struggle": not sheet.held and context.solo,
        "relax": bool(threat and threat.pressing) or f"relax {sheet.rabbit}" in context.table.used_this_scene,
        "mate": context.table.gentle,
        "advance": sheet.advanced,
    }
    alone = move.aim == "player" and len(context.table.present) < 2
    return not (barred.get(move.slug) or alone or move.slug in sheet.scars or (sheet.held and move.needs_freedom))


def which_move(context: Context, offered: dict[str, tuple[Act, ...]], prompt: str, words: str = "") -> Doubt:
    """The likeliest comes first. Any other move may be named, and the answer teaches what `words` mean."""
    shown = [
        Option(move, listing(dict.fromkeys(context.book.name(act.move) for act in acts), "then"), acts)
        for move, acts in offered.items()
    ]
    best = next(iter(offered.values()), ())
    actors = dict.fromkeys(act.actor for act in best) or [None]
    others = (slug for slug in (*context.book.moves, "hinder") if slug not in offered)
    named = (
        Option(slug, context.book.name(slug), tuple(Act(slug, one, words=words) for one in actors)) for slug in others
    )
    question = Question(
        "reading",
        prompt,
        (*shown, Option("none", "no roll", ())),
        unlisted=(Option("yes", "yes", best), *named),
        default=next(iter(offered), "none"),
        lasts="turn",
        act=Act("reading", words=words),
        turn=context.position,
    )
    return Doubt(question)


def _which(line: Line, candidates: Sequence[HeardMove]) -> Doubt | None:
    context, offered = line.context, dict[str, tuple[Act, ...]]()
    for candidate in [candidates[0], *(other for other in candidates[1:] if other.confidence >= _WORTH_OFFERING)]:
        same = (h for h in line.reading.moves if (h.extent, h.move) == (candidate.extent, candidate.move))
        acts = tuple(_making(line, heard).act for heard in [*same] or [candidate])
        if any(could_happen(context, act) for act in acts):
            offered.setdefault(candidate.move, acts)
    return which_move(context, offered, "Is that a move?", candidates[0].words) if offered else None

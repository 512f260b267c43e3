"""What the last line should have been taken for: as one word says, or as the dice that follow it show."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.narration import talk
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.intents import (
    SORTS,
    Choose,
    Command,
    Intent,
    MakeMove,
    Remind,
    Retake,
    Sort,
    Throw,
    Trouble,
)
from gm_assistant.narration.labels import ESCAPES
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_move
from gm_assistant.narration.recognisers.moves import could_happen, which_move
from gm_assistant.narration.recognisers.throws import for_waiting_rolls, owned_throws, throw_of, with_throw
from gm_assistant.narration.rewrites import unheard_line, with_move
from gm_assistant.narration.table.floor import in_its_speakers_voice
from gm_assistant.narration.table.script import has, pattern, script_of
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId

_WHICH = "Which move?"
_MOVES_OFFERED = 3
_LIKELY_ENOUGH = 0.25


def _sort_in(line: Line) -> tuple[Sort | None, str]:
    """And the move, if the word is the name of one. A "Bolt!" is a call."""
    context, last, found = line.context, line.context.last_line, pattern("retaking").fullmatch(line.script.text)
    said = found["word"] if found else ""
    if sort := next((sort for sort in SORTS if pattern(f"as_{sort}").fullmatch(said)), None):
        return sort, ""
    move = find_move(context.book, said) if said and "!" not in line.text and said != "help" else None
    if move and last and move.replace("-", " ") == said and last.sort in ("chatter", "move") and last.moves != (move,):
        script = script_of(context, last.words)
        return ("move", move) if has("a_players_deed", script.text) and len(last.moves) < 2 else (None, "")
    return None, ""


def in_a_word(line: Line) -> Iterator[Claim]:
    """What the line did is undone first, as a turn of its own."""
    context, last, question = line.context, line.context.last_line, line.context.table.question
    sort, move = _sort_in(line)
    if sort is None or (question and question.kind in ("text", "secret") and sort != "chatter"):
        return
    stands = last is not None and any(earlier.position == last.position for earlier in [next(context.past(), last)])
    if last is None or not last.words:
        yield line.whole(Trouble(f"There is no line to take for {SORTS[sort]}."))
    elif move and last.moves and stands:
        yield line.whole(with_move(context, move, None))
    elif last.undid or (stands and last.position):
        yield replace(line.whole(Command("redo" if last.undid else "undo")), rest=line.text)
    else:
        yield line.whole(Retake(sort, last.words, move))


def _acts(line: Line, move: str) -> tuple[Act, ...]:
    context, words = line.context, take_dice(line.text)[0]
    called = next((one.rabbits for one in line.companies if one.rabbits), ())
    own = has("i_do", line.script.text) or not called
    actors = (context.me,) if own else called
    targets = tuple(rabbit for rabbit in line.script.named(line.script.text) if rabbit not in actors)[:1]
    return tuple(act_for(context, Deed(move, actor, targets, words, narrated=True)) for actor in actors)


def _likeliest_moves(line: Line, context: Context) -> dict[str, float]:
    usual = (
        *["struggle"] * context.scene.anyone_held,
        *(ESCAPES if context.stage.threat else ()),
        "pay-attention",
        "speak-plainly",
        "resist-panic",
    )
    chances = {move: line.chance(move) for move in (*usual, *context.book.moves)}
    doers = {act.actor for act in _acts(line, "bolt")}
    owned = {move for sheet in context.table.present if doers & {None, sheet.rabbit} for move in sheet.moves}
    lacking = {move.slug for move in context.book.of_kind("character")} - owned
    likeliest = sorted((move for move in chances if move not in lacking), key=lambda move: -round(chances[move], 2))[
        : 2 * _MOVES_OFFERED
    ]
    return {move: chances[move] for move in likeliest if could_happen(context, _acts(line, move)[0])}


def as_a_move(line: Line, move: str, thrown: Sequence[Throw] = ()) -> list[Intent]:
    """The one named, or the only likely one. Otherwise, or if a move is what was wrong, it asks."""
    last, likeliest = line.context.last_line, _likeliest_moves(line, line.context)
    likely = [one for one, chance in likeliest.items() if chance > _LIKELY_ENOUGH]
    move = move or (likely[0] if len(likely) == 1 and not (last and last.moves) else "")
    throws = iter(thrown or [*map(throw_of, take_dice(line.text)[1])])
    if move:
        return [with_throw(MakeMove(act), next(throws, None)) for act in _acts(line, move)]
    dice = next((throw.dice for throw in thrown), None)
    offered = {
        one: tuple(structs.replace(act, dice=dice) for act in _acts(line, one))
        for one in list(likeliest)[:_MOVES_OFFERED]
    }
    return [which_move(line.context, offered, _WHICH, line.text)]


def as_dice(line: Line) -> list[Intent]:
    throws = owned_throws(line.context, line.text)[0]
    return list(for_waiting_rolls(throws, line)) or [Trouble('I found no dice in that. Give both, as in "3 and 4".')]


def _deed_just_told(line: Line, owner: RabbitId | None) -> Line | None:
    """A player's, if nothing was made of it."""
    context, question, unheard = line.context, line.context.table.question, unheard_line(line.context)
    if unheard is None or unheard.events or (question and question.turn > unheard.position):
        return None
    told = in_its_speakers_voice(Line(unheard.line, context))[0]
    own = owner in (None, told.context.me) and has("a_players_deed", told.script.text)
    return told if own and told.chance("chatter") < _LIKELY_ENOUGH else None


def after_all(line: Line) -> Iterator[Claim]:
    """Dice that no roll waits for, or a bare "roll for that", settle a doubt or make a move of the deed just told."""
    context, question = line.context, line.context.table.question
    if context.table.awaits_dice and has("a_bare_call", line.script.text) and question and question.kind == "dice":
        yield from [line.whole(Remind())] * ({*line.script.named(line.script.text)} <= {question.rabbit})
    if question and question.key == "reading" and has("waiving", line.script.text) and not line.companies:
        yield from [line.whole(Choose(question, ("none",)))] * (not has("told_to_roll", line.script.text))
    if not line.script.text or context.table.awaits_dice or talk.objects(line.text):
        return
    throws, rest = owned_throws(context, line.text)
    thrown = len(throws) == 1 and throws[0].dice and not (rest or throws[0].lone_face)
    if not (thrown or has("a_bare_call", line.script.text)):
        return
    owner = throws[0].owner if thrown else next(iter(line.script.named(line.script.text)), None)
    if question and question.prompt == _WHICH and thrown:
        kept = {
            one.key: tuple(structs.replace(act, dice=throws[0].dice) for act in one.acts)
            for one in question.options
            if one.acts
        }
        yield line.whole(which_move(context, kept, _WHICH, question.act.words))
    elif question and question.key == "reading":
        acts, dice = question.options[0].acts or (), iter(throws)
        yield from [line.whole(*(with_throw(MakeMove(act), next(dice, None)) for act in acts))] * bool(thrown)
    elif told := _deed_just_told(line, owner):
        yield line.whole(*as_a_move(told, "", throws))

"""Working out what an earlier turn should have been: another move, rabbit, choice or throw of the dice."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from msgspec import structs

from gm_assistant.narration.answers.text import AnswerText
from gm_assistant.narration.context import Context, Earlier
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.intents import Chatter, Intent, Rethrow, Rewrite, Throw, Trouble
from gm_assistant.narration.talk import LONGEST_REMARK
from gm_assistant.rules.acts import Act, Answer, Input, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import Dice
from gm_assistant.rules.sheet_events import Acted
from gm_assistant.rules.table_events import Asked, Rolled
from gm_assistant.text import fold
from gm_assistant.world.notebook import Taught

_REMARKS_SKIPPED = 3
_NO_MOVE = Trouble("There is no recent move to correct.")


def _throws(earlier: Earlier) -> list[Rolled]:
    return [event for event in earlier.events if isinstance(event, Rolled) and event.thrown and not event.again]


def _recent_rolls(context: Context) -> Iterator[tuple[Earlier, Rolled]]:
    """Latest first."""
    return ((earlier, rolled) for earlier in context.past() for rolled in reversed(_throws(earlier)))


def moves_in(context: Context, earlier: Earlier, rabbit: RabbitId | None = None) -> list[Act]:
    """The moves that a turn called for, whether directly or by settling a doubt."""
    made = [event for event in earlier.events if isinstance(event, Acted)]
    acts = [given for given in earlier.inputs if isinstance(given, Act) and context.book.find(given.move)]
    if made and not acts and any(isinstance(given, Answer) and given.key == "reading" for given in earlier.inputs):
        phrase = next((given.phrase for given in earlier.inputs if isinstance(given, Taught)), "")
        acts = [Act(event.move, event.rabbit, words=phrase) for event in made]
    return [act for act in acts if rabbit is None or (act.actor or context.table.me) == rabbit]


def latest_moves(context: Context) -> list[Act]:
    """Those of the last turn that called for any."""
    return next(filter(None, (moves_in(context, earlier) for earlier in context.past())), [])


def afresh(act: Act, actor: RabbitId | None = None) -> Act:
    """The same move, to be rolled anew."""
    return structs.replace(act, actor=actor or act.actor, dice=None, told=(), group=0)


def _last_move(context: Context, rabbit: RabbitId | None) -> tuple[Earlier, list[Act]] | None:
    for earlier in context.past():
        if acts := moves_in(context, earlier, rabbit):
            return earlier, [act for act in acts if (act.move, act.words) == (acts[-1].move, acts[-1].words)]
    return None


def _dice_of(context: Context, earlier: Earlier, act: Act, new: Act) -> Dice | None:
    """Dice that were given in a later turn stay there, unless they pass to another rabbit."""
    since = takewhile(lambda each: each.position > earlier.position, context.past())
    later = list(since) if new.actor != act.actor else []
    rolls = (rolled for each in (earlier, *reversed(later)) for rolled in _throws(each))
    return next((rolled.thrown for rolled in rolls if act.actor in (None, rolled.rabbit)), act.dice)


def _changed(
    context: Context, earlier: Earlier, acts: list[Act], change: Callable[[Act], Act | None]
) -> tuple[Input, ...]:
    def changed(act: Act) -> list[Input]:
        new = change(act)
        return [structs.replace(new, dice=_dice_of(context, earlier, act, new), told=act.told)] if new else []

    given = earlier.inputs
    if not any(act in given for act in acts):
        given = [Answer("reading", None, {"reading": ("none",)}), *moves_in(context, earlier)]
    return tuple(new for each in given for new in (changed(each) if isinstance(each, Act) and each in acts else [each]))


def _lesson(earlier: Earlier, phrase: str, move: str | None) -> Taught | None:
    return Taught(phrase, move) if phrase and earlier.kind != "command" else None


def _has_a_doer(context: Context, line: str) -> bool:
    someone = re.search(r"\b(?:i|im|ill|we|you|he|she|they|lets)\b", fold(line)) or context.kin.names_in(line)
    return bool(someone or take_dice(line)[1]) and not AnswerText.of(line[:LONGEST_REMARK]).says("aside")


def unheard_line(context: Context) -> Earlier | None:
    """The last narration, if no move was heard in it. A remark made since the last move ("ouch") is passed over."""
    story: list[Earlier] = []
    for earlier in context.past():
        if moves_in(context, earlier):
            return None
        doubted = any(isinstance(given, Asked) for given in earlier.inputs)
        if earlier.kind == "story" and (doubted or _has_a_doer(context, earlier.line)):
            return earlier
        story += [earlier] * (earlier.kind == "story")
        if len(story) > _REMARKS_SKIPPED:
            break
    return story[0] if story else None


def _given_a_move(context: Context, earlier: Earlier, move: str) -> Rewrite:
    text, throws = take_dice(earlier.line)
    named = context.kin.names_in(text)
    playing = [who for who in named if who in context.table.sheets]
    actor = context.me if re.search(r"\b(?:i|im|we)\b", fold(text)) or not playing else playing[0]
    act = act_for(context, Deed(move, actor, tuple(who for who in named if who != actor)[:1], text, narrated=True))
    if throws:
        act = structs.replace(act, dice=throws[0].dice, told=throws[0].told, cues=(*act.cues, "ask-for-dice"))
    # A journey that was really a move is made by that move, if at all.
    kept = (
        given for given in earlier.inputs if not isinstance(given, Asked) and getattr(given, "move", "") != "gm.travel"
    )
    return Rewrite(earlier.position, (*kept, act), _lesson(earlier, text, move), note="")


def with_move(context: Context, move: str, rabbit: RabbitId | None, actor: RabbitId | None = None) -> Intent:
    """The last move of that `rabbit`, or of any, was this one; and was made by `actor`, if there is one."""
    if rabbit is None and (unheard := unheard_line(context)):
        return _given_a_move(context, unheard, move)
    if (last := _last_move(context, rabbit)) is None:
        return _NO_MOVE
    earlier, acts = last

    def as_move(act: Act) -> Act:
        others = act.targets or tuple(who for who in context.kin.names_in(act.words) if who != act.actor)[:1]
        return act_for(context, Deed(move, actor or act.actor, others, act.words, narrated=earlier.kind != "command"))

    return Rewrite(earlier.position, _changed(context, earlier, acts, as_move), _lesson(earlier, acts[0].words, move))


def with_act_changed(context: Context, rabbit: RabbitId | None, change: Callable[[Act], Act]) -> Intent:
    last = _last_move(context, rabbit)
    return Rewrite(last[0].position, _changed(context, *last, change)) if last else _NO_MOVE


def with_actor(context: Context, rabbit: RabbitId | None, actor: RabbitId) -> Intent | None:
    """None if the move was theirs already."""
    last = _last_move(context, rabbit)
    if last and all((act.actor or context.table.me) == actor for act in last[1]):
        return None
    return with_act_changed(context, rabbit, lambda act: structs.replace(act, actor=actor))


def without_move(context: Context) -> Intent:
    if unheard_line(context):
        return Chatter() if context.table.mode == "table" else Trouble("There was no roll for that.")
    if (last := _last_move(context, None)) is None:
        return _NO_MOVE
    earlier, acts = last
    inputs = _changed(context, earlier, acts, lambda act: None)
    return Rewrite(earlier.position, inputs, _lesson(earlier, acts[0].words, None), "No roll, then.")


def with_dice(context: Context, throws: Sequence[Throw], speaker: RabbitId | None, moves: Sequence[str]) -> Intent:
    """Each rabbit's last roll, or their last for one of these moves. A throw may be only a modifier."""
    dice, edits = [], []
    for throw in throws:
        rabbit = throw.owner or next((one.rabbit for _, one in _recent_rolls(context) if one.rabbit == speaker), None)
        if throw.problem:
            return Trouble(throw.problem)
        rolls = _recent_rolls(context)
        last = next(((e, r) for e, r in rolls if rabbit in (None, r.rabbit) and r.move in (moves or [r.move])), None)
        if last is None:
            return Trouble(f"There is no recent roll{f' by {context.name(rabbit)}' if rabbit else ''} to correct.")
        earlier, rolled = last
        dice.append((rolled.key, throw.dice or rolled.thrown or Dice()))
        if throw.told:
            edits.append(Rewrite(earlier.position, tuple(_retold(given, rolled, throw) for given in earlier.inputs)))
    return Rethrow(tuple(dice), tuple(edits))


def _retold(given: Input, rolled: Rolled, throw: Throw) -> Input:
    made = isinstance(given, Act) and given.actor in (None, rolled.rabbit)
    answered = isinstance(given, Answer) and given.rabbit in (None, rolled.rabbit)
    return structs.replace(given, told=throw.told) if made or answered else given


def last_choice(context: Context) -> tuple[Earlier, Question, tuple[str, ...]] | None:
    """The last turn that changed anything, its question and its picks, if it began by choosing."""
    changes = (earlier for earlier in context.past() if earlier.events and earlier.kind != "mend")
    last = next(changes, None)
    if last is None or not isinstance(answer := next(iter(last.inputs), None), Answer):
        return None
    asked = (event.question for earlier in changes for event in earlier.events if isinstance(event, Asked))
    question = next((each for each in asked if (each.key, each.rabbit) == (answer.key, answer.rabbit)), None)
    chosen = question and question.kind == "choice" and question.key != "reading"
    return (last, question, tuple(answer.answers.get(answer.key, ()))) if question and chosen else None


def with_choice(earlier: Earlier, question: Question, picks: tuple[str, ...]) -> Rewrite:
    others = (given for given in earlier.inputs if not isinstance(given, Answer))
    return Rewrite(earlier.position, (Answer(question.key, question.rabbit, {question.key: picks}), *others))


def last_faces(context: Context) -> tuple[int, ...]:
    rolled = next((rolled for _, rolled in _recent_rolls(context)), None)
    return rolled.thrown.faces if rolled and rolled.thrown else ()


def with_one_die(context: Context, place: int, face: int) -> Rethrow | None:
    """Of the last roll, which had two."""
    faces = list(last_faces(context))
    faces[place] = face
    return Rethrow(((next(_recent_rolls(context))[1].key, Dice(tuple(faces))),)) if 1 <= face <= 6 else None


def with_other_rabbit(context: Context, rabbit: RabbitId) -> Rewrite | None:
    """If all that the last turn did was to befall one rabbit."""
    last = next(context.past(), None)
    acts = [given for given in last.inputs if isinstance(given, Act)] if last else []
    if not last or moves_in(context, last) or len(acts) != 1 or acts[0].actor in (None, rabbit):
        return None
    return Rewrite(last.position, _changed(context, last, acts, lambda act: structs.replace(act, actor=rabbit)))

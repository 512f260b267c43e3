"""Who takes or loses which move, as a table says it: "Dan's having Seer, and Sloe will be a Worrier"."""

from collections.abc import Iterator

from gm_assistant.narration import home_words
from gm_assistant.narration.answers.text import grammar
from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.intents import Choose, Intent, MakeMove, Trouble
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.naming import find_move
from gm_assistant.narration.recognisers.calls import moves_named
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.table.voices import announced
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId

_OUTRIGHT = 1.3
_NO_STATS = "Stats never rise: an Advance is a new Character move. Name one (/moves lists them), or skip it."
_HOW_TO_GROW = 'Stats never rise. A rabbit grows by one new Character move a chapter: say "I advance" to choose it.'
_LONGEST = 100  # characters


def _taking(line: Line, rabbit: RabbitId, move: str) -> Intent:
    context = line.context
    if context.table.owner(move) == rabbit:
        return Trouble(f"{context.name(rabbit)} has {context.book.name(move)} already.")
    question = context.table.open_question("move", rabbit)
    return Choose(question, (move,)) if question else MakeMove(Act("advance", rabbit, answers={"move": (move,)}))


def picked(line: Line) -> Iterator[Claim]:
    """While moves are being chosen, any way of having one will do. At other times it must be taken or learned."""
    context, script, picks = line.context, line.script, []
    choosing = any(question.key in ("move", "checklist") for question in context.table.questions)
    slugs = [move.slug for move in context.book.of_kind("character")]
    requests = [*script.found("asking_to_have")] * choosing
    for found in (*script.found("having_a_move"), *requests) if choosing or has("advancing", script.text) else ():
        sentence, after = script.sentence_at(found.start()), f"{script.text[found.end() :]} "
        move = next((slug for slug in slugs if after.startswith(f" {slug.replace('-', ' ')} ")), None)
        rabbit = next(reversed(script.named(found[0])), context.addressed)
        meant = (found in requests or not sentence.text.endswith("?")) and not has("undecided", sentence.text)
        if move and rabbit and meant and (taking := _taking(line, rabbit, move)) not in picks:
            picks.append(taking)
    if picks and not has("spending_hold", script.text):
        yield line.whole(*picks, score=_OUTRIGHT)


def otherwise(line: Line) -> Iterator[Claim]:
    """As a chapter ends, somebody goes without, or looks to raise a stat as other games would."""
    context, script = line.context, line.script
    for sentence in script.sentences if context.table.closing or has("advancing", script.text) else ():
        words = script.in_line(sentence.start, sentence.end)
        without, raising = (next(script.found(key, sentence), None) for key in ("going_without", "raising_a_stat"))
        if not (found := raising or (without if context.table.closing and "?" not in sentence.text else None)):
            continue
        asked = (one.rabbit for one in context.table.questions if one.act.move == "advance")
        meant = (*script.named(script.text[sentence.start : found.start()])[-1:], context.me, *asked)
        rabbit = next((one for one in meant if one and one in context.table.sheets), None)
        rolling = context.table.awaits_dice and not context.table.closing
        if raising and not has("call_mark", sentence.text.replace(raising[0], "")) and not rolling:
            yield Claim((Trouble(_NO_STATS),), words, _OUTRIGHT, "pattern")
        elif rabbit and not raising and not context.table.sheets[rabbit].advanced:
            words = script.in_line(sentence.start, found.end())
            yield Claim(
                (MakeMove(Act("skip-advance", rabbit)),), words, _OUTRIGHT - line.chance("chatter") / 2, "pattern"
            )


def _asked_for(line: Line) -> str | None:
    """The Character move that is all there is to a line, but for words of wanting or the menu's words for it."""
    wanted = home_words.found("wanting_a_move", line.folded)
    name = wanted["move"] if wanted else line.text.partition(" (when ")[0] * ("(when " in line.text)
    slug = find_move(line.context.book, name) if name and "?" not in line.text else None
    return slug if slug and line.context.book.moves[slug].kind == "character" else None


def _is_hesitant(line: Line) -> bool:
    return is_asking(line.text) or has("undecided", line.folded) or bool(grammar("negation").search(line.folded))


def _settled_on(line: Line) -> str | None:
    """The one Character move that a line names with a capital, and does not turn down or wonder about."""
    slugs = tuple(move.slug for move in line.context.book.of_kind("character"))
    named = {slug for slug in moves_named(slugs, line.folded) if line.context.book.name(slug)[:4] in line.text[1:]}
    return named.pop() if len(named) == 1 and not _is_hesitant(line) else None


def time_passing(line: Line) -> Iterator[Claim]:
    """At the end of a chapter, letting time go by is one of the choices, and no idle stay at home."""
    checklist = line.context.table.open_question("checklist", None) if line.context.solo else None
    passes = checklist and len(line.text) <= _LONGEST and phrasing("choices", "described", "time").search(line.folded)
    if checklist and passes and not (_is_hesitant(line) or any(throws_in(line.text))):
        yield line.whole(Choose(checklist, ("time",)))


def alone(line: Line) -> Iterator[Claim]:
    """A solo player looks to grow as other games would have it, or is at the choice and would rather not make it."""
    context, said = line.context, line.folded
    if not (context.solo and context.me and len(said) <= _LONGEST) or '"' in line.text:
        return
    question = context.table.open_question("move", context.me)
    advancing = question and question.act.move == "advance"
    if home_words.found("grown_by_advance", said) and not advancing:
        yield line.whole(MakeMove(Act("advance", context.me)))
    elif home_words.found("raising_a_stat", said) or home_words.found("grown_by_advance", said):
        yield line.whole(Trouble(_NO_STATS if advancing else _HOW_TO_GROW))
    elif (context.table.closing or advancing) and (move := _asked_for(line) or _settled_on(line)):
        yield line.whole(_taking(line, context.me, move))
    elif question and home_words.found("any_move", said):
        yield line.whole(Choose(question, (question.options[0].key,)))
    elif (advancing and home_words.found("no_move", said)) or (
        context.table.closing and home_words.found("no_advance", said)
    ):
        yield line.whole(MakeMove(Act("skip-advance", context.me)))


def crossed_off(line: Line) -> Iterator[Claim]:
    """A scar's move, however long it has been owed. Unless the line says what for, its own player must name it."""
    script = line.script
    owed = [one for one in line.context.table.questions if one.key == "scar"]
    named = [one for one in script.named(script.text) if one in line.context.table.sheets]
    for question in (one for one in owed if one.rabbit in named or (len(owed) == 1 and not named)):
        own = any(voice.rabbit == question.rabbit for voice in announced(script))
        slugs = tuple(option.key for option in question.options)
        for sentence in (one for one in script.sentences if "?" not in one.text and not has("undecided", one.text)):
            moves, said = moves_named(slugs, sentence.text), pattern("a_label").sub("", sentence.text).strip()
            settling = own and has("settling_on", said) and moves_named(slugs, " ".join(said.split()[:2]))
            striking = (cue := pattern("crossing_off").search(said)) and not has("denying", said[: cue.start()].strip())
            if len(moves) == 1 and (striking or settling):
                yield line.whole(Choose(question, (moves[0],)))

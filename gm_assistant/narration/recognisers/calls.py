"""The GM's calls for rolls: by move or by stat, to one, some or all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from msgspec import structs

from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import modifiers_in, throws_in
from gm_assistant.narration.intents import Intent, MakeMove, Remind, Trouble
from gm_assistant.narration.labels import CALL
from gm_assistant.narration.line import CALLED, Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers.moves import which_move
from gm_assistant.narration.rewrites import moves_in, with_act_changed
from gm_assistant.narration.table.company import Company, clauses, in_the_spotlight, spoken_to
from gm_assistant.narration.table.script import Part, has, pattern
from gm_assistant.narration.table.telling import chance_over
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS, TOLD, Modifier, Stat
from gm_assistant.rules.table_events import AID_MOVES

_SURE, _LIKELY = 1.1, 0.9
_SOME_EVIDENCE = 0.1
_BY_STAT = {
    "swift": ("bolt",),
    "steady": ("resist-panic",),
    "strong": ("struggle", "dig", "tooth-and-claw"),
    "shrewd": ("pay-attention", "sneak", "speak-plainly", "ace-in-the-hole", "storyteller"),
}


@dataclass(frozen=True)
class _Roll(Extent):
    """Words of a script that name a move, a stat or both."""

    move: str = ""
    stat: Stat | None = None
    restated: bool = False  # it takes the place of one just said


@lru_cache(maxsize=8)
def _naming(slugs: tuple[str, ...]) -> re.Pattern[str]:
    def inflected(slug: str) -> str:
        first, *rest = slug.split("-")
        return " ".join([rf"(?:{first}s?|{first.removesuffix('e')}{first[-1]}?ing)", *rest])

    return re.compile(rf"\b(?:{'|'.join(f'({inflected(slug)})' for slug in slugs)})\b")


def moves_named(slugs: tuple[str, ...], text: str) -> list[str]:
    return [slugs[(found.lastindex or 1) - 1] for found in _naming(slugs).finditer(text)]


def _rolls_in(line: Line, sentence: Part) -> list[_Roll]:
    """A stat and a move are one roll, unless somebody is called on between them."""
    text, book = line.script.text, line.context.book
    called = (slug for slug, move in book.moves.items() if move.needs_actor and (move.takes_dice or move.secret_picks))
    slugs = (*(slug for slug in called if slug != "mate"), "hinder", *STATS)
    rolls: list[_Roll] = []
    for found in _naming(slugs).finditer(text, sentence.start, sentence.end):
        said, before, after = slugs[(found.lastindex or 1) - 1], text[: found.start()], text[found.end() :].strip()
        stat = next((stat for stat in STATS if stat == said), None)
        roll = _Roll(*found.span(), "" if stat else said, stat)
        runs_on = after and not has("after_a_roll", after) and said not in AID_MOVES and not has("rolling", before)
        if runs_on or has("denying", before.strip()):
            continue
        between = Extent(rolls[-1].end, roll.start) if rolls else None
        if between and has("second_thoughts", text[between.start : between.end]):
            rolls[-1] = replace(roll, restated=True)
        elif (
            between
            and (bool(stat) != bool(rolls[-1].stat) or roll.move == rolls[-1].move != "")
            and not any((one.vocative or not stat) and one.overlaps(between) for one in line.companies)
        ):
            rolls[-1] = _Roll(rolls[-1].start, roll.end, rolls[-1].move or roll.move, rolls[-1].stat or stat)
        else:
            rolls.append(roll)
    return rolls


def _is_aimed_at(line: Line, company: Company, roll: _Roll) -> bool:
    move = line.context.book.made(roll.move)
    aimed = move is not None and move.aim == "player" and not move.mutual
    return aimed and company.start > roll.start and has("aiming", line.script.text[: company.start].strip())


def _excuses(line: Line, sentence: Part) -> Iterator[int]:
    """Where it turns to somebody who need not roll."""
    return (one.start for one in line.companies if has("excused", line.script.text[one.end : sentence.end].strip()))


def _called_on(line: Line, sentence: Part, rolls: list[_Roll], roll: _Roll) -> tuple[RabbitId, ...]:
    """With several rolls in a sentence, their rabbits all come before them or all after."""
    text, at = line.script.text, rolls.index(roll)
    excused = set(_excuses(line, sentence))
    among = [one for one in line.companies if one.start not in excused and not _is_aimed_at(line, one, roll)]
    here = [one for one in among if one.overlaps(sentence)]
    start, end = rolls[at - 1].end if at else 0, rolls[at + 1].start if at + 1 < len(rolls) else sentence.end
    before = [one for one in here if start <= one.start < roll.end]
    after = [one for one in here if roll.end <= one.start < end]
    asked_of = [one for one in after if has("asked_of", text[roll.end : one.start].strip())]
    subjects = [one for one in before if one.vocative or has("obliged", text[one.end : roll.start].strip())]
    following = [one for one in after if one.vocative or not text[one.end : sentence.end].strip(" .?")]
    following += after * (len(here) == len(rolls) == 1)
    leading = len(rolls) == 1 or any(one.start < rolls[0].start for one in here)
    likeliest = [*asked_of[:1], *(subjects[-1:] if leading else ()), *following[:1]]
    if not likeliest:
        opening = [one for one in before if has("opening", text[sentence.start : one.start].strip() or ",")]
        elsewhere = spoken_to(line.script, [one for one in among if one not in here], roll)
        return elsewhere or (opening[0].rabbits if len(opening) == len(here) == 1 else ())
    until = rolls[at + 1].start if at + 1 < len(rolls) else line.script.sentence_at(sentence.end + 1).end
    later = (one for one in among if roll.end <= one.start < until)
    echoing = (one for one in later if has("as_well", text[one.end : until].strip()))
    return tuple(dict.fromkeys(rabbit for one in (likeliest[0], *echoing) for rabbit in one.rabbits))


def _as_the_reader_has_it(line: Line, roll: _Roll) -> tuple[RabbitId, ...]:
    words, named = line.script.in_line(roll.start, roll.end), line.script.named(line.script.text)
    actors = (heard.actor for heard in line.reading.moves if heard.extent.overlaps(words))
    return tuple(rabbit for name in actors for rabbit in named if line.context.name(rabbit) == name)


def _last_narrated(context: Context) -> list[Act]:
    """The moves that the last line told, unless it was itself a call."""
    last = next(context.past(), None)
    acts = moves_in(context, last) if last and last.kind == "story" else []
    return [act for act in acts if "demanded" not in act.cues]


def waiting_help(context: Context, rabbit: RabbitId | None) -> Act | None:
    waiting = (one.act for one in context.table.questions if one.kind == "dice" and rabbit in (None, one.rabbit))
    return next((act for act in waiting if act.move in AID_MOVES), None)


def _by_stat(line: Line, stat: Stat, rabbit: RabbitId | None) -> list[str]:
    """The move that the words or the scene point to, or else all that it could be."""
    context, table = line.context, line.context.table
    sheet = table.sheets.get(rabbit or "")
    held = sheet.held if sheet else any(one.held for one in table.present)
    fitting = [
        slug
        for slug in _BY_STAT[stat]
        if (context.book.moves[slug].kind != "character" or (sheet and slug in sheet.usable_moves))
        and (slug != "struggle" or held)
    ]
    weights = {slug: line.chance(slug) + has(f"for_{slug.replace('-', '_')}", line.script.text) for slug in fitting}
    told = [act.move for act in _last_narrated(context) if rabbit in (None, act.actor)]
    doubted = [option.key for question in table.open_questions("reading", None) for option in question.options]
    likeliest = max(weights, key=weights.__getitem__)
    if line.chance("help") > max(0.5, weights[likeliest]) and table.open_rolls:
        return ["help"]
    if has("no_such_move", line.script.text):
        return ["innovate", *fitting]
    if weights[likeliest] > 0.6:
        return [likeliest]
    helping = waiting_help(context, rabbit)
    to_one = all(len(one.rabbits) == 1 for one in line.companies)
    if helping and to_one and table.question and table.question.act == helping:
        return [helping.move]
    if doubted[:1] == ["help"]:
        return doubted[:1]
    known = [slug for slug in (*told, *doubted, *["struggle"] * held) if slug in fitting]
    return known[:1] or ([likeliest] if weights[likeliest] > _SOME_EVIDENCE else fitting)


def _nobody_named(context: Context, move: str) -> RabbitId | None:
    held = [sheet.rabbit for sheet in context.table.present if sheet.held]
    only = held[0] if move == "struggle" and len(held) == 1 else context.table.owner(move)
    rabbit = only or in_the_spotlight(context) or context.table.me
    waiting = [one.rabbit for one in context.table.questions if one.kind == "dice"]
    in_need = [*context.table.open_rolls, *held] or waiting
    return None if move in AID_MOVES and rabbit in in_need and not context.addressed else rabbit


def _told_for(line: Line, words: Extent, rabbit: RabbitId | None) -> tuple[Modifier, ...]:
    """A modifier in the call, unless its clause is about somebody else: "and Wick is at -1, he was nearest"."""
    script, told = line.script, list[Modifier]()
    for clause in clauses(script, line.companies) if not any(throws_in(line.text)) else ():
        text, at = script.text[clause.start : clause.end], script.in_line(clause.start, clause.end)
        named = script.named(text)
        if (rabbit in named) if named else at.overlaps(words) or has("only_a_change", text):
            found = modifiers_in(line.text[at.start : at.end])
            told += (Modifier(one.amount, TOLD) if has("on_top", text) else one for one in found)
    return tuple(told)


def _as_narrated(context: Context, move: str, rabbit: RabbitId | None) -> Act | None:
    """The deed that was just asked about, or the Help that waits for its dice, which a call settles."""
    options = (option for question in context.table.open_questions("reading", None) for option in question.options)
    acts = [act for option in options if option.key == move for act in option.acts or ()]
    acts += [act for act in [waiting_help(context, rabbit)] if act and act.move == move]
    return next((act for act in acts if act.actor and rabbit in (None, act.actor)), None)


def _making(line: Line, roll: _Roll, words: Extent, move: str, rabbit: RabbitId | None) -> Act:
    context, said = line.context, line.text[words.start : words.end]
    deed, traits = _as_narrated(context, move, rabbit), context.book.made(move)
    unclear = any(not one.rabbits for one in line.companies)  # "both of you", to three
    actor = rabbit or (deed.actor if deed else None if unclear else _nobody_named(context, move))
    aim = traits.aim if traits else "nobody"
    others = (one for one in line.script.named(line.script.text) if one != actor)
    targets = [one for one in others if aim != "nobody" and (one in context.table.sheets) == (aim == "player")]
    act = act_for(context, Deed(move, actor, tuple(targets[:1]), said, narrated=True, cues=("demanded",)))
    if deed:
        act = structs.replace(deed, targets=act.targets or deed.targets, cues=(*deed.cues, "demanded"))
    elif traits and traits.about == "trigger":
        act = structs.replace(act, subject="")  # the words of a call are not the deed
    return structs.replace(
        act, stat=(roll.stat or act.stat) if move in AID_MOVES else None, told=_told_for(line, words, actor)
    )


def _intents(line: Line, roll: _Roll, words: Extent, rabbits: tuple[RabbitId, ...]) -> Iterator[Intent]:
    context, traits = line.context, line.context.book.made(roll.move)
    anyone: tuple[RabbitId | None, ...] = rabbits[: 1 if traits and traits.mutual else None] or (None,)
    for rabbit in anyone:
        moves = [roll.move] if roll.move or not roll.stat else _by_stat(line, roll.stat, rabbit)
        if len(moves) > 1:
            acts = {move: tuple(_making(line, roll, words, move, one) for one in anyone) for move in moves}
            yield which_move(context, acts, "Which move?")
            return
        act = _making(line, roll, words, moves[0], rabbit)
        made = any(
            (one.move, one.actor or context.table.me) == (act.move, act.actor) for one in _last_narrated(context)
        )
        waits = context.table.open_question("dice", act.actor)
        if made and act.actor and act.stat:
            yield with_act_changed(context, act.actor, partial(structs.replace, stat=act.stat))
        elif made and act.actor and not (act.told or has("anew", line.script.text) or any(throws_in(line.text))):
            rolled = f'{context.name(act.actor)} has just rolled that. "Roll again" makes another.'
            yield Remind() if waits else Trouble(rolled)
        else:
            yield MakeMove(act, line.text[words.start : words.end])


def _sureness(line: Line, sentence: Part, rolls: list[_Roll], roll: _Roll, rabbits: tuple[RabbitId, ...]) -> float:
    script, question = line.script, line.context.table.question
    before, words = script.text[sentence.start : roll.start], script.in_line(sentence.start, sentence.end)
    ordered = has("told_to_roll", sentence.text) or has("only_told_to_roll", script.text[sentence.end :].strip())
    if has("not_a_call", sentence.text) or has("ones_own_roll", before) or has("elsewhen", sentence.text):
        return 0
    if not ordered and (has("supposing", before) or (question and question.key in ("scar", "move", "stat"))):
        return 0
    real = 1 - chance_over(line, words, "chatter", "dice", "ask.rules", *["mend"] * (not roll.restated))
    unheard = roll.move in AID_MOVES and not any(heard.move in AID_MOVES for heard in line.reading.moves)
    if unheard and has("helping", sentence.text) and (line.context.table.open_rolls or line.context.table.awaits_dice):
        return _SURE * (1 - line.chance("chatter"))
    if has("call_mark", sentence.text) or ordered:
        return _SURE * (1 - (1 - real) ** 2) if ordered or not has("a_result", sentence.text) else 0
    at = script.in_line(roll.start, roll.end).start
    as_a_name = line.text[at].isupper() and (at > 0 or bool(rabbits))
    after = script.text[roll.end : sentence.end].strip()
    distinct = as_a_name or "-" in roll.move or not roll.move or len(rolls) > 1
    distinct = distinct or has("plainly_asking", before.strip()) or after.startswith("from ")
    edges = [sentence.start, *(edge for one in rolls for edge in (one.start, one.end)), sentence.end]
    edges[-1] = roll.end if has("for_a_purpose", after) else next(_excuses(line, sentence), sentence.end)
    left = pattern("company").sub("", " ".join(script.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)))
    terse = (as_a_name and has("ordering", before.strip())) or (
        rabbits and has("only_padding", " ".join(left.split()) or ".")
    )
    terse = terse or bool(
        pattern("only_a_stat").fullmatch(script.text) and (question or in_the_spotlight(line.context))
    )
    asking = has("asking_for", before.strip()) and roll.move not in (*AID_MOVES, "")
    spoken_to_one = any(one.vocative and one.by_name for one in line.companies) or has("to_you", sentence.text)
    in_hand = as_a_name and at > 0 and roll.move and rabbits and spoken_to_one and not has("of_a_move", sentence.text)
    if (distinct and (asking or terse)) or in_hand:
        return _SURE * (1 - (1 - real) ** (1 + as_a_name))
    return _LIKELY * real**2 if asking and rabbits else 0


def _after_other_deeds(line: Line, words: Extent, roll: _Roll, rabbits: tuple[RabbitId, ...]) -> Extent:
    """The call in "Wick creeps off, and Sorrel, roll Steady" leaves Wick his own move."""
    at, called = line.script.in_line(roll.start, roll.end).start, {None, *map(line.context.name, rabbits)}
    others = (one for one in line.reading.moves if rabbits and one.actor not in called and one.move != roll.move)
    return Extent(max([words.start, *(one.extent.end for one in others if one.extent.end < at)]), words.end)


def called_for(line: Line) -> Iterator[Claim]:
    script, seen = line.script, set[tuple[str, Stat | None, tuple[RabbitId, ...]]]()
    for sentence in script.sentences if line.context.table.sheets else ():
        rolls = _rolls_in(line, sentence)
        for at, roll in enumerate(rolls):
            rabbits = _called_on(line, sentence, rolls, roll) or _as_the_reader_has_it(line, roll)
            if not rabbits and script.text[roll.start : roll.end] == f"{roll.move}s":  # "some Bolts"
                rabbits = tuple(sheet.rabbit for sheet in line.context.table.present)
            # "That is Sneak, Wick. Roll plus Shrewd" is one call.
            again = any(
                rabbits in ((), whom) and (roll.move == move if roll.move else bool(move or stat == roll.stat))
                for move, stat, whom in seen
            )
            if again or not (score := _sureness(line, sentence, rolls, roll, rabbits)):
                continue
            seen.add((roll.move, roll.stat, rabbits))
            start, end = (
                rolls[at - 1].end + 1 if at else sentence.start,
                roll.end if at + 1 < len(rolls) else sentence.end,
            )
            later = pattern("only_a_stat").match(script.text, sentence.end + 1)
            roll = replace(roll, stat=roll.stat or next((stat for stat in STATS if later and stat in later[0]), None))
            words = script.in_line(start, later.end() if later and roll.move else end)
            words = _after_other_deeds(line, words, roll, rabbits)
            agreeing = (one for one in line.reading.moves if one.move == roll.move and one.extent.overlaps(words))
            score = max([score, *(one.confidence for one in agreeing if any(slot.role == CALL for slot in one.slots))])
            yield Claim(tuple(_intents(line, roll, words, rabbits)), words, score, CALLED)

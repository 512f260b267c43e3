"""A table's big moments in plain words: ending a chapter, spending hold, a demand, a pregnancy and an epitaph."""

from collections.abc import Iterator
from itertools import islice

from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.intents import Choose, Command, HomeLife, MakeMove
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.move_writing import epitaph_in
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers.moves import which_move
from gm_assistant.narration.table.script import has
from gm_assistant.narration.table.telling import chance_over
from gm_assistant.narration.table.voices import announced
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.lineage import Died
from gm_assistant.rules.moves import attention
from gm_assistant.text import fold

_SURE, _POSSIBLE, _SURELY_CHATTER = 1.2, 0.3, 0.85
_AT_LEAST, _OVER_A_SECRET_PICK = 0.8, 2.3  # scores
_RISKS = ("tooth-and-claw", "bolt")
_MOURNED_FOR = 20  # turns


def chapter_ends(line: Line) -> Iterator[Claim]:
    """The first time, this only opens the checklist, so it costs little to be wrong."""
    script, checklist = line.script, line.context.table.open_question("checklist", None)
    if checklist and (line.chance("time-goes-by") > _POSSIBLE or "time goes by" in script.text):
        return
    tersely = checklist and line.chance("chatter") < _SURELY_CHATTER
    for found in (*script.found("chapter_ends"), *(script.found("closing_it") if tersely else ())):
        sentence = script.sentence_at(found.start())
        words, before = script.in_line(sentence.start, sentence.end), script.text[sentence.start : found.end()]
        before = before.rpartition(",")[2] if checklist else before
        if not (has("denial", before) or has("not_yet", sentence.text) or has("elsewhen", sentence.text)):
            heard = chance_over(line, words, "command.chapter")
            score = _SURE - 0.45 * chance_over(line, words, "chatter") + heard
            opening = found.start() if checklist else max(sentence.start, script.text.rfind(", ", 0, found.start()))
            words = script.in_line(opening, found.end() if checklist else sentence.end)
            yield Claim(
                (Choose(checklist, ("close",)) if checklist else Command("chapter", "end"),), words, score, "pattern"
            )
            return


def _bequest(line: Line) -> Command | None:
    context, script = line.context, line.script
    said = f" {' '.join(fold(line.text).split())} "
    moves = [move for move in context.book.of_kind("character") if f" {fold(move.name)} " in said]
    heirs = [rabbit for found in script.found("heir") for rabbit in script.named(found[0])]
    heir = next(iter([*heirs, *(one for one in script.named(script.text) if one in context.table.sheets)]), None)
    others_hold = any(sheet.hold for sheet in context.table.sheets.values())
    unowned = [move for move in moves if not context.table.owner(move.slug)]
    if not any(context.table.retire_hold.values()) or (others_hold and not (unowned or has("retire", script.text))):
        return None
    return Command("bequeath", ", ".join([*map(context.name, filter(None, [heir])), *(m.name for m in moves[-1:])]))


def spending_hold(line: Line) -> Iterator[Claim]:
    """Whichever hold it is. A question for Pay Attention is heard without these words."""
    context, script = line.context, line.script
    found = next(script.found("spending_hold"), None)
    if "?" in script.text and context.addressed in context.table.holders(attention.SLUG) and announced(script):
        listing = Command("hold", context.name(context.addressed))  # unless the question is heard as one of them
        yield from [line.whole(listing, score=_AT_LEAST)] * bool(found or has("asking_for_hold", script.text))
    if found is None or any(has(key, script.text[: found.end()]) for key in ("supposing", "denial")):
        return
    score = _SURE - 0.6 * line.chance("chatter", "ask.rules") - 0.7 * has("not_a_call", script.text)
    if bequest := _bequest(line):
        yield line.whole(bequest, score=score)
        return
    sheets = context.table.sheets
    likely = (*script.named(script.text), context.me, *context.recent, *sheets)
    holder = next((sheets[rabbit] for rabbit in likely if rabbit in sheets and sheets[rabbit].hold), None)
    named = (move for move in (holder.hold if holder else ()) if move.replace("-", " ") in script.text)
    move = next(named, None) or (list(holder.hold)[-1] if holder else attention.SLUG)
    if holder and move != attention.SLUG:
        act = act_for(context, Deed(move, holder.rabbit, (), line.text, cues=("remind",)))
        yield line.whole(MakeMove(act), score=score)
    elif line.chance("ask", "oracle") < 0.5:
        command = Command("hold", context.name(holder.rabbit) if holder else "")
        yield Claim((command,), script.in_line(*found.span()), score, "pattern")


def naming_a_demand(line: Line) -> Iterator[Claim]:
    """The GM's price for Speak Plainly is no answer to it, unless the line goes on to give one."""
    script = line.script
    question = next((one for one in line.context.table.questions if one.key == "demand"), None)
    found = next(script.found("a_demand"), None) if question else None
    if not (question and found) or announced(script) or has("a_players_deed", script.text):
        return
    sentence = script.sentence_at(found.start())
    rest = Extent(script.in_line(sentence.start, sentence.end).end, len(line.text))
    if (
        "?" not in sentence.text
        and not has("settling_it", script.text[found.end() :])
        and chance_over(line, rest, "answer") < _POSSIBLE
        and line.chance("chatter") < 1 - _POSSIBLE
    ):
        yield line.whole(MakeMove(Act("name-demand", question.rabbit, words=line.text)), score=_SURE + _POSSIBLE)


def times_toll(line: Line) -> Iterator[Claim]:
    """Whoever is named while Time Goes By asks who dies, in whatever words."""
    context, script = line.context, line.script
    question = next((one for one in context.table.questions if one.key.startswith("taken-")), None)
    offered = [one.key for one in (*question.options, *question.unlisted)] if question else []
    named = [rabbit for rabbit in script.named(script.text) if rabbit in offered]
    taken = has("dying", script.text) or has("time_takes", script.text)
    if question and named and taken and not (has("sparing_them", script.text) or "?" in script.text):
        more = (*map(context.name, named[1:]), *["1"] * has("nobody_else", script.text))
        yield line.whole(Choose(question, (named[0],), arguments=more))


def expecting(line: Line) -> Iterator[Claim]:
    """A table's word that a player's doe is pregnant needs no hidden dice."""
    context, script = line.context, line.script
    for found in script.found("expecting"):
        sentence, kin = script.sentence_at(found.start()), context.kin
        before, named = script.text[sentence.start : found.end()], script.named(sentence.text)
        if "?" in sentence.text or has("denial", before) or has("supposing", before) or has("ones_own", before):
            continue
        meant = (context.me,) if has("myself", found[0]) else script.named(before)[::-1]
        lately = context.recent if has("person", found[0]) else ()
        does = (one for one in (*meant, *lately) if one and kin.rabbit(one).sex == "doe")
        if (doe := next(does, None)) in context.table.sheets:
            bucks = tuple(one for one in named if kin.rabbit(one).sex == "buck")[-1:]
            words = script.in_line(sentence.start, sentence.end)
            score = _OVER_A_SECRET_PICK * (line.chance("chatter") < 1 - _POSSIBLE)
            yield Claim((MakeMove(Act("conceive", doe, bucks)),), words, score, "pattern")
            return


def worth_asking(line: Line) -> Iterator[Claim]:
    """A player who hints at a Retire or a fight, or comforts a rabbit who has Panic, is asked about it."""
    context, script, me = line.context, line.script, line.context.addressed
    if me is None or not has("myself", script.text) or "?" in script.text or has("denial", script.text):
        return
    moves = {heard.move for heard in line.reading.moves}
    if has("bowing_out", script.text) and not (moves & {"retire"} or line.chance("declare.death") > _POSSIBLE):
        yield line.whole(which_move(context, {"retire": (Act("retire", me),)}, "Is that a move?"), score=_SURE)
    elif (
        has("a_vision", script.text) and not moves and context.table.owner("seer") == me and not context.table.question
    ):
        yield line.whole(MakeMove(Act("seer", me)), score=1 - line.chance("chatter"))
    elif risked := next((move for move in _RISKS if has(f"hinting_{move.replace('-', '_')}", script.text)), None):
        act = act_for(context, Deed(risked, me, (), line.text, narrated=True))
        able = context.book.moves[risked].kind == "basic" or context.table.owner(risked) == me
        if able and context.stage.threat and not moves:
            yield line.whole(which_move(context, {risked: (act,)}, "Is that a move?"))
    elif (found := next(script.found("comforting"), None)) and not moves:
        others = (one for one in (*script.named(found[0]), *context.recent) if one != me)
        sheet = next(filter(None, map(context.table.sheets.get, others)), None)
        if sheet and sheet.panic and "NPC" not in script.text:
            act = Act("help", me, (sheet.rabbit,), cues=("on-panic",))
            yield line.whole(which_move(context, {"help": (act,)}, "Is that a move?"), score=1 - line.chance("chatter"))


def an_epitaph(line: Line) -> Iterator[Claim]:
    """Of one of the GM's rabbits: the dead one who is named, or else the last to die."""
    context, words = line.context, epitaph_in(line.text) if line.script.text else line.text
    if words == line.text or "?" in line.text or any(one.key == "epitaph" for one in context.table.questions):
        return
    lately = (
        one.rabbit for turn in islice(context.past(), _MOURNED_FOR) for one in turn.events if isinstance(one, Died)
    )
    meant = context.kin.names_in(line.text.removesuffix(words)) or lately
    if rabbit := next((one for one in meant if one in context.kin and not context.kin.rabbit(one).alive), None):
        answers: Answers = {"epitaph": (words.strip('"“”. '),)}
        yield line.whole(HomeLife(Act("retire.epitaph", subject=rabbit, answers=answers)), score=_OVER_A_SECRET_PICK)

"""What bears on an adventure: attempts on its ways, talk with its cast, and questions that only it can answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.content.adventure import Way
from gm_assistant.content.filling import blanks_in
from gm_assistant.narration import gazetteer, things, ways
from gm_assistant.narration import intents as i
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.lexicon import intents, stem
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.remarks import is_asking
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.acts import Act
from gm_assistant.text import fold
from gm_assistant.world.quest import ABOUT, CAST, IN_HAND, TOPIC, WAY, Member
from gm_assistant.world.remarks import Party, Remark
from gm_assistant.world.tale import Tale, tale_of

SOURCE = "adventure"  # of a claim that is the whole of what its words attempt
_OUTRIGHT = 1.45  # a score that outranks any other reading
_ROLLED = ("resist-panic", "speak-plainly", "sneak", "bolt", "dig")


def _deed_of(line: Line) -> tuple[str, Extent]:
    """The line without its dice, which are left for another claim."""
    words = take_dice(line.text)[0].strip(" ,")
    start = line.text.find(words)
    return words, Extent(start, start + len(words)) if start >= 0 else Extent(0, len(line.text))


def _attempt(line: Line, tale: Tale, way: Way, words: str) -> i.Intent:
    """By the move that the line tells of, if it plainly tells of one, or else by the way's own."""
    context = line.context
    route = context.scene.setting.routes_from(context.stage.place_name).get(tale.place_of(way), ())
    if tale.is_open(way) and len(route) > 1:
        return i.Go(tale.place_of(way))
    if not (way.move and tale.is_open(way)):
        return i.Pursue(Act("gm.adventure.way", context.me, subject=way.id))
    heard = [one.move for one in line.reading.moves if line.reading.decision == "act" and one.move in _ROLLED]
    written = {*roots(tale.phrase(way.do or ""))} <= {*roots(words)} or way.move in heard
    sheet = context.table.sheets.get(context.me or "")
    choices = (*heard[:1] * (not written), way.move, *_ROLLED)
    move = next((one for one in choices if not (sheet and one in sheet.scars)), way.move)
    hearers = (one.rabbit for one in map(tale.member, way.folk) if one.rabbit and move == "speak-plainly")
    act = act_for(context, Deed(move, context.me, tuple(hearers)[:1], words, True, cues=(f"{WAY}{way.id}",)))
    return i.MakeMove(structs.replace(act, to=""), words)


def _way(line: Line, tale: Tale) -> Iterator[Claim]:
    (words, extent), context = _deed_of(line), line.context
    question = context.table.question
    if question and question.key != "adventure" and question.kind == "choice" and line.chance("answer") > 0.5:
        return
    moves = frozenset(one.move for one in line.reading.moves if line.reading.decision == "act")
    sensing = things.has("studying", words) or says("searching", words) or says("idly", words)
    working = not sensing and line.chance("speak", "look", "ask", "oracle", "declare", "pay-attention") < 0.5
    meant = " ".join(one for one in re.split(r"[.!?;]| but ", words) if not says("undone", one))
    places = frozenset(root for place in context.scene.setting.places for root in roots(place.name))
    heard = ways.Heard(frozenset(roots(meant)), moves, working, places, bool(question and question.key == "adventure"))
    known = (way for way in tale.beat.ways if way.do and (tale.is_open(way) or way.locked or tale.is_spent(way)))
    fits = [(fit + 0.05 * tale.is_open(way), way) for way in known if (fit := ways.fit(tale, way, heard))]
    if not fits:
        return
    fit, way = max(fits, key=lambda each: each[0])
    only_going = line.chance("go") > 0.5 and gazetteer.place_in(context.scene, words, elsewhere=True) and fit < 1.8
    only_looking = line.chance("look", "ask", "speak.ask") > 0.6 and fit < 1.6
    if not (only_going or only_looking):
        yield Claim((_attempt(line, tale, way, words),), extent, _OUTRIGHT, SOURCE)


def _member_named(context: Context, tale: Tale, text: str) -> Member | None:
    """The first that is named of those who are here, by name or by the last word of their looks."""
    said = roots(text)
    here = (
        one for one in tale.quest.cast if one.is_at(context.stage.place_name) or one.rabbit in context.scene.company
    )
    found = [(said.index(name[-1]), one.id, one) for one in here if (name := roots(one.name)) and name[-1] in said]
    return min(found)[2] if found else None


def _listening(context: Context, tale: Tale, to: Party) -> Member | None:
    return tale.member_who_is(to.rabbit, to.name if to.sort in ("creature", "threat") else "")


def _pressing(line: Line, tale: Tale) -> Iterator[Claim]:
    (words, extent), context = _deed_of(line), line.context
    if (
        not says("pressing", words)
        or says("undone", line.sentences[-1][0])
        or things.thing_in(context, things.object_of(words, "push"))
    ):
        return
    member = _member_named(context, tale, words) or _listening(context, tale, parties.whoever(context))
    if member and (tale.held_by(member, "press", "ask") or says("pressing", " ".join(fold(words).split()[:2]))):
        act = act_for(context, Deed("speak-plainly", context.me, tuple(filter(None, [member.rabbit])), words, True))
        yield Claim((i.MakeMove(structs.replace(act, subject=member.animal)),), extent, _OUTRIGHT - 0.1, SOURCE)


def attempted(line: Line) -> Iterator[Claim]:
    context = line.context
    tale = tale_of(context.scene) if context.in_a_solo_scene and context.table.sheets else None
    if tale is None or context.scene.anyone_held or context.declined:
        return
    if says("studying", _deed_of(line)[0]):
        yield Claim((i.MakeMove(Act("pay-attention", context.me)),), _deed_of(line)[1], _OUTRIGHT, SOURCE)
    yield from _pressing(line, tale)
    if not (line.text.rstrip('"').endswith("?") or line.chance("mend", "command") > 0.6):
        yield from _way(line, tale)


def _of_the_matter(line: Line, tale: Tale, speak: i.Speak) -> i.Speak:
    """With the cues that tell the GM who of the cast is spoken to, and which of their answers is wanted."""
    remark, member = speak.remark, _listening(line.context, tale, speak.remark.to)
    written = tale.adventure.character(member.id) if member else None
    words = line.text.replace(member.name, "") if member else line.text
    said = frozenset({*map(stem, fold(words).split()), *roots(words)})
    talk = enumerate(written.talk if written else ())
    topics = sorted(
        (-shared, n) for n, one in talk if tale.holds(one.when) and (shared := ways.sharing(said, one.about))
    )
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    bears = bool(topics or said & (ways.matter_of(tale) - cast)) or remark.matter == "errand"
    about = ways.clues_asked_about(tale, words)
    theirs = any(clue.id in about for clue, _ in (tale.held_by(member, "ask", "press") if member else ()))
    impersonal = remark.matter not in intents("adventure")["personal"] and (theirs or not remark.saying)
    if member:
        asked = remark.manner == "ask" and (impersonal or says("open_ended", words))
        fresh = remark.manner in ("greet", "tell") and not remark.saying and bool(tale.held_by(member, "ask"))
        in_hand = asked or fresh or (bears and remark.manner in ("ask", "tell")) or remark.manner == "greet"
    else:
        in_hand = remark.manner == "ask" and (bears or remark.matter == "advice") and remark.to.sort != "threat"
    if not in_hand or (remark.matter in ("threat", "danger") and line.context.stage.threat and not topics):
        return speak
    cues = [IN_HAND, *(f"{ABOUT}{key}" for key in about)]
    cues += [*(f"{TOPIC}{n}" for _, n in topics[:1]), *([f"{CAST}{member.id}"] if member else [])]
    return replace(speak, remark=structs.replace(remark, cues=(*remark.cues, *cues)))


def _wondered(line: Line, tale: Tale, intent: i.Intent) -> i.Intent:
    """A question that only the adventure can answer goes to whoever is being talked to, or else is not guessed at."""
    context, said = line.context, frozenset(roots(line.text))
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    facts = {clue.id: {*roots(tale.text(clue.fact))} for clue in tale.adventure.clues}
    at_hand = {root for prop in tale.props for root in roots(prop.name)}
    crux = {*roots(tale.adventure.aim)} | (ways.matter_of(tale) - at_hand) & set().union(*facts.values())
    suspects = cast | {root for one in tale.adventure.cast for root in roots(one.role or "")}
    guess = not isinstance(intent, i.Ask) and bool(said & suspects) and not says("whereabouts", line.text)
    secret = guess or (said - cast) & crux or any(len(said & own) > 1 for own in facts.values())
    general = isinstance(intent, i.Ask) and intent.about not in ("", "truth", "who-knows", "sign")
    listener = _listening(context, tale, parties.whoever(context)) if parties.is_in_talk(context) else None
    if (
        listener
        and isinstance(intent, i.Ask | i.Consult)
        and not general
        and (secret or says("open_ended", line.text) or "you" in line.folded.split())
    ):
        return _of_the_matter(line, tale, i.Speak(Remark("ask", parties.whoever(context), "errand"), context.me))
    if general or not secret:
        return intent
    hidden = {one.id for one in tale.adventure.cast if one.same_as}
    naming = (clue.id for clue in tale.known if guess and hidden & {*blanks_in(" ".join(tale.parts(clue.fact)))})
    best = max(facts, key=lambda key: (len(said & facts[key]), key in tale.marks), default="")
    known = next(naming, best * (best in tale.marks and bool(said & facts[best] - cast)))
    return i.Pursue(Act("gm.adventure.wonder", context.me, subject=known))


def _to_a_creature(line: Line, tale: Tale, found: Sequence[i.Intent]) -> Sequence[i.Intent]:
    """An animal of the cast can be spoken to, whatever else it is."""
    member = _member_named(line.context, tale, line.text)
    idle = all(isinstance(one, i.Speak | i.Ask | i.Colour | i.Look | i.Declare | i.Consult) for one in found)
    if member and member.animal and idle and says("speaking", " ".join(line.folded.split()[:3])):
        heard = next((one.remark for one in found if isinstance(one, i.Speak)), Remark("ask"))
        if not heard.to.rabbit:
            manner = "ask" if is_asking(line.text) else heard.manner
            remark = structs.replace(heard, manner=manner, to=Party("creature", name=member.animal))
            return [i.Speak(remark, line.context.me)]
    return found


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """Talk, questions and searches, as the adventure in hand takes them."""
    tale = tale_of(line.context.scene) if line.context.in_a_solo_scene else None
    if tale is None or line.text.startswith("/"):
        return list(found)

    def taken(intent: i.Intent) -> i.Intent:
        match intent:
            case i.Speak():
                return _of_the_matter(line, tale, intent)
            case i.Ask() | i.Consult():
                return _wondered(line, tale, intent)
            case i.Declare() | i.Colour() if says("suspecting", line.text) and len(found) == 1:
                return _wondered(line, tale, intent)
            case i.Look(thing) if thing and tale.prop(thing.name) and says("searching", line.text):
                return replace(intent, searching=True)
        return intent

    return list(map(taken, _to_a_creature(line, tale, found)))

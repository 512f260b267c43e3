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
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.inquiries import OPEN_ENDED
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.queries import named_odds
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.recognisers.ideas import deed_in
from gm_assistant.narration.rulings.grammar import Step
from gm_assistant.narration.rulings.parts import doings
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.cast import (
    as_remembered,
    as_written,
    listening,
    member_named,
    of_the_matter,
    to_a_creature,
)
from gm_assistant.narration.speech.evidence import talks_on
from gm_assistant.narration.speech.relevance import finding_in
from gm_assistant.narration.ways import roots, says
from gm_assistant.rules.acts import Act
from gm_assistant.text import fold
from gm_assistant.world import folk
from gm_assistant.world.inquiries import Inquiry
from gm_assistant.world.quest import ABOUT, ANSWER, AT_LARGE, CAST, FOUND, WAY, cued
from gm_assistant.world.remarks import Remark
from gm_assistant.world.scenery import things_here
from gm_assistant.world.tale import Tale, tale_of, tale_told

SOURCE = "adventure"  # of a claim that is the whole of what its words attempt
_OUTRIGHT = 1.45  # a score that outranks any other reading
_IN_PASSING = 0.45  # of the words of a question for the oracle, that may be the adventure's too
_BY_ITS_MOVE = 0.4  # added to the fit of a way, when its own move is heard
_TO_THE_POINT = 2  # words shared
_OF_ITS_MAKING = ("count", "owner", "maker", "duration", "when", "why", "departure")  # which a table would make up
_BY_CHANCE = 2  # words that a question may share with a secret
_IN_PLAIN_SIGHT = ("companion", "clear", "hour", "place", "held", "company")  # topics of a yes-or-no question
_TELLING = ("tell", "ask", "say", "explain", "warn", "promise")
_FOR_A_WITNESS = (*_OF_ITS_MAKING, "supposing", "fearing", "how")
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


def _is_ruled_out(line: Line, tale: Tale, way: Way, steps: Sequence[Step]) -> bool:
    """Whatever words it shares with the way, the line only talks of it, or is about another of the story's things."""
    context, question = line.context, line.context.table.question
    if not steps:
        return says("no_attempt", line.text) or bool(question and question.key == "demand")
    speaking = intents("deeds")["speaking"]
    said_too = (
        way.folk
        or way.move == "speak-plainly"
        or any(one.partition(" ")[0] in speaking for one in (way.do or "", *way.like))
    )
    if steps[0].verb in _TELLING and " then " not in line.folded and not said_too:
        return True
    named = (things.thing_in(context, words) for step in steps for words in (step.thing, step.where[1]) if words)
    props = {one.name for one in named if one and tale.prop(one.name)}
    own = {root for wording in (way.do or "", *way.like) for root in roots(tale.phrase(wording))}
    return bool(props and way.things) and not any(name in way.things or roots(name)[-1] in own for name in props)


def _way(line: Line, tale: Tale) -> Iterator[Claim]:
    (words, extent), context = _deed_of(line), line.context
    question = context.table.question
    if question and question.key != "adventure" and question.kind == "choice" and line.chance("answer") > 0.5:
        return
    moves = frozenset(one.move for one in line.reading.moves if line.reading.decision == "act")
    sensing = things.has("studying", words) or says("searching", words) or says("idly", words)
    working = not sensing and line.chance("speak", "look", "ask", "oracle", "declare", "pay-attention") < 0.5
    clauses = re.split(r"[.!;]| but ", re.sub(r"[^.!?]*\?", "", words))
    meant, asking = " ".join(one for one in clauses if not says("undone", one)), words.rstrip('"').endswith("?")
    places = frozenset(root for place in context.scene.setting.places for root in roots(place.name))
    choosing = bool(question and question.key == "adventure")
    steps = [step for doing in doings(line) for step in doing.steps]
    heard = ways.Heard(frozenset(roots(meant)), moves, working, places, choosing, ways.sorts_of_work(steps))
    known = [way for way in tale.beat.ways if way.do and (tale.is_open(way) or way.locked or tale.is_spent(way))]
    known += (way for way in tale.ways_out_of_turn if tale.place_of(way) == context.stage.place_name)
    known = [way for way in known if choosing or not _is_ruled_out(line, tale, way, steps)]
    if says("only_looking", words):
        known = [way for way in known if any(says("only_looking", one or "") for one in (way.do, *way.like))]
    fits = [(fit + 0.05 * tale.is_open(way), way) for way in known if (fit := ways.fit(tale, way, heard))]
    if not fits:
        return
    fit, way = max(fits, key=lambda each: each[0] + _BY_ITS_MOVE * (each[1].move in moves and tale.is_open(each[1])))
    leaving = gazetteer.place_in(context.scene, words, elsewhere=True)
    only_going = leaving and fit < (1.8 if line.chance("go") > 0.5 else 1)
    only_fleeing = context.stage.threat and tale.place_of(way) != context.stage.place_name and fit < 1.6
    only_looking = (asking or line.chance("look", "ask", "speak.ask") > 0.6) and fit < 1.6
    only_a_move = moves and not tale.is_open(way) and fit < 1.6
    far_off = tale.place_of(way) != context.stage.place_name and (leaving or words != line.text.strip(" ,"))
    if not (only_going or only_fleeing or only_looking or (moves and far_off) or only_a_move):
        yield Claim((_attempt(line, tale, way, words),), extent, _OUTRIGHT, SOURCE)


def _pressing(line: Line, tale: Tale) -> Iterator[Claim]:
    (words, extent), context = _deed_of(line), line.context
    if (
        not says("pressing", words)
        or says("undone", line.sentences[-1][0])
        or things.thing_in(context, things.object_of(words, "push"))
    ):
        return
    member = member_named(context, tale, words) or listening(context, tale, parties.whoever(context))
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
    if not ((tale.beat.ask and line.text.rstrip('"').endswith("?")) or line.chance("mend", "command") > 0.6):
        yield from _way(line, tale)


def _weighed(line: Line, tale: Tale) -> i.Intent | None:
    """A question of what would come of one of the ways, or whether one still holds, which chance must not answer."""
    done = (way for _, way in tale.adventure.ways if way.do and tale.is_spent(way) and says("lasting", line.text))
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    if step := next((way for way in done if {*roots(line.text)} - cast & {*roots(tale.phrase(way.do or ""))}), None):
        return i.Pursue(Act("gm.adventure.weigh", line.context.me, subject=step.id))
    heard = ways.Heard(frozenset(roots(line.text)), frozenset(), False, frozenset(), bool(tale.beat.ask))
    fits = {
        way.id: ways.fit(tale, way, heard) for way in tale.beat.ways if way.do and (tale.is_open(way) or way.locked)
    }
    best = max(fits, key=fits.__getitem__, default="")
    weighing = best and fits[best] >= 1 and says("weighing", line.text)
    return i.Pursue(Act("gm.adventure.weigh", line.context.me, subject=best)) if weighing else None


def _is_of_the_story(line: Line, tale: Tale, asked: Inquiry, cast: set[str]) -> bool:
    """Whether a table's answer, or a shrug, would be about what has been told or found."""
    said, thing = frozenset(roots(line.text)), things.thing_in(line.context, line.text)
    now = {root for part in (tale.beat.text, tale.beat.scene, tale.beat.task) for root in roots(tale.text(part))}
    if len(said & now - cast) >= _TO_THE_POINT and asked.facet in OPEN_ENDED and not asked.thing:
        return True
    if asked.facet in ("who", "what") and not asked.rabbit:
        return bool(said & cast) or (asked.facet == "who" and not asked.subject and bool(said))
    if asked.facet not in _OF_ITS_MAKING:
        return False
    told = (*(beat.text for beat in tale.adventure.beats if beat.id in tale.marks), *(one.fact for one in tale.known))
    story = {root for passage in told for root in roots(tale.text(passage))} & {*line.context.scene.library.nouns.known}
    vague = asked.facet in ("owner", "maker") or says("of_the_trouble", line.text)
    return bool(said & story - cast) or (vague and not thing)


def _of_the_scenery(context: Context, tale: Tale) -> frozenset[str]:
    """The roots of what is plainly here and is no prop. A question does not touch a secret by naming those."""
    about = (thing.name for thing in things_here(context.scene) if not tale.prop(thing.name))
    places = (place.name for place in context.scene.setting.places)
    threats = (threat.name for threat in context.stage.seen)
    return frozenset(root for name in (*about, *places, *threats) for root in roots(name))


def _wondered(line: Line, tale: Tale, intent: i.Intent) -> i.Intent:
    """A question that only the adventure can answer goes to whoever is being talked to, or else is not guessed at."""
    context, said = line.context, frozenset(roots(line.text))
    said -= _of_the_scenery(context, tale) if isinstance(intent, i.Consult) else frozenset()
    cast = {root for one in tale.quest.cast for root in roots(one.name)}
    facts = {clue.id: {*roots(tale.text(clue.fact))} for clue in tale.adventure.clues}
    at_hand = {root for prop in tale.props for root in roots(prop.name)}
    crux = {*roots(tale.adventure.aim)} | (ways.matter_of(tale) - at_hand) & set().union(*facts.values())
    suspects = cast | {root for one in tale.adventure.cast for root in roots(one.role or "")}
    guess = not isinstance(intent, i.Ask) and bool(said & suspects) and not says("no_guess", line.text)
    shared = max([len((said - cast) & crux), *(len(said & own) for own in facts.values() if len(said & own) > 1)])
    secret = guess or shared > (max(len(said) * _IN_PASSING, len(said) > 1) if isinstance(intent, i.Consult) else 0)
    if isinstance(intent, i.Consult) and named_odds(line.text):  # whoever gives odds wants the oracle, if it is safe
        secret = bool(guess and said & cast) or shared > _BY_CHANCE
    general = isinstance(intent, i.Ask) and intent.about not in ("", "truth", "who-knows", "sign")
    sought = {root for clue, _ in tale.sources for word in clue.about for root in roots(word)}
    if isinstance(intent, i.Ask) and not intent.about and intent.inquiry:
        secret = secret or _is_of_the_story(line, tale, intent.inquiry, cast)
    if (
        isinstance(intent, i.Ask)
        and intent.about != "company"
        and (said - cast) & sought & {*roots(tale.text(tale.beat.task))}
    ):
        general, secret = False, True  # the country's usual answer would give the task the lie
    asked = intent.inquiry if isinstance(intent, i.Ask) and not intent.about else None
    for_anybody = asked and asked.facet in _FOR_A_WITNESS and not (asked.thing or asked.rabbit or asked.place)
    listener = listening(context, tale, parties.whoever(context)) if talks_on(line) else None
    if (
        listener
        and isinstance(intent, i.Ask | i.Consult)
        and not general
        and (secret or for_anybody or says("open_ended", line.text) or "you" in line.folded.split())
    ):
        return of_the_matter(line, tale, i.Speak(Remark("ask", parties.whoever(context), "errand"), context.me))
    mistaken = isinstance(intent, i.Ask) and intent.about == "threat" and not context.stage.threat
    thing = None if (general and not mistaken) or guess else things.thing_in(context, line.text)
    if thing and tale.prop(thing.name, context.stage.place_name):
        unseen = tale.given_by(thing.name, "look")
        if (unseen and (secret or says("weighing", line.text))) or (
            isinstance(intent, i.Ask) and (unseen or not secret)
        ):
            return i.Look(thing)
    of_the_scenery = thing and not tale.prop(thing.name) and fold(thing.said).split()[-1] in line.folded.split()[:4]
    if general or not secret or (of_the_scenery and isinstance(intent, i.Consult)):
        return intent
    hidden = {one.id for one in tale.adventure.cast if one.same_as}
    naming = (clue.id for clue in tale.known if guess and hidden & {*blanks_in(" ".join(tale.parts(clue.fact)))})
    best = max(facts, key=lambda key: (len(said & facts[key]), key in tale.marks), default="")
    known = next(naming, best * (best in tale.marks and bool(said & facts[best] - cast) and said & cast <= facts[best]))
    return i.Pursue(Act("gm.adventure.wonder", context.me, cues=(f"{ABOUT}{known}",) * bool(known)))


def _asked(line: Line, tale: Tale, question: i.Ask | i.Consult) -> i.Intent:
    """What can be told comes before what can be looked at, and that before a word on where to find out."""
    if says("of_myself", line.text) or (isinstance(question, i.Consult) and question.query.topic in _IN_PLAIN_SIGHT):
        return question
    written = as_written(line, tale, question)
    known = {f"{ABOUT}{clue.id}" for clue in tale.known}
    unfound = isinstance(written, i.Pursue) and not (cued(written.act.cues, ANSWER) or known & {*written.act.cues})
    if written and not unfound:
        return written
    if isinstance(question, i.Ask) and (
        question.about == "word" or (question.about.startswith("threat") and line.context.stage.threat)
    ):
        return question
    asked = question.inquiry if isinstance(question, i.Ask) and says("how_they_are", line.text) else None
    rabbit = next(iter(line.context.kin.names_in(line.text)), None) if asked else None
    if rabbit in line.context.scene.company:
        return i.Look(rabbit=rabbit, actor=line.context.me)
    doubted = isinstance(question, i.Consult) and question.query.topic == "honesty" and not named_odds(line.text)
    if doubted and (member := member_named(line.context, tale, line.text)):
        return i.Pursue(Act("gm.adventure.wonder", line.context.me, cues=(f"{CAST}{member.id}",)))
    if says("whom_to_ask", line.text):
        return i.Ask("next")
    if says("how_it_stands", line.text) and not line.context.stage.threat:
        return i.Pursue(Act("gm.adventure.wonder", line.context.me, cues=(AT_LARGE,)))
    otherwise = _weighed(line, tale) or _wondered(line, tale, question)
    return written if written and (otherwise is question or _wonders(otherwise)) else otherwise


def _looking_back(line: Line, tale: Tale, speak: i.Speak) -> i.Intent:
    """Words to one who had a part in the adventure that is over, about that part."""
    context, rabbit = line.context, speak.remark.to.rabbit
    member = tale.member_who_is(rabbit)
    if not (member and rabbit and folk.is_about(context.kin, context.stage, rabbit)):
        return speak
    said = frozenset(roots(line.text)) - {*roots(member.name)}
    fits = {
        key: len(said & {root for word in about if " " not in word for root in roots(word)})
        + len(said & {*roots(" ".join((tale.text(text), *about)))})
        for key, (text, about) in tale.afterwords(member).items()
        if speak.remark.manner == "ask" or key.startswith("after-")
    }
    best = max(fits, key=fits.__getitem__, default="")
    if fits.get(best, 0) < _TO_THE_POINT or speak.remark.manner not in ("ask", "tell"):
        return speak
    return i.Pursue(Act("gm.adventure.look-back", context.me, (rabbit,), subject=best))


def _studies(tale: Tale, intent: i.Intent) -> bool:
    looking = isinstance(intent, i.Look) and intent.thing and tale.prop(intent.thing.name)
    return bool(looking) or (
        isinstance(intent, i.MakeMove) and intent.act.move == "pay-attention" and bool(tale.prop(intent.act.thing))
    )


def _wonders(intent: i.Intent) -> bool:
    return (
        isinstance(intent, i.Pursue) and intent.act.move == "gm.adventure.wonder" and not cued(intent.act.cues, ANSWER)
    )


def _afterwards(line: Line, tale: Tale, intent: i.Intent) -> i.Intent:
    if isinstance(intent, i.Speak):
        written = as_remembered(line, tale, intent)
        return written or _looking_back(line, tale, intent)
    if not isinstance(intent, i.Ask | i.Consult):
        return intent
    endings = (one for one in tale.adventure.endings if one.id in tale.marks)
    told = {root for one in endings for root in roots(tale.text(one.deed) + " " + tale.text(one.thread))}
    beasts = {root for one in tale.quest.cast if one.animal for root in roots(one.animal)}
    settled = told & beasts & {*roots(line.text)} and (isinstance(intent, i.Consult) or not intent.about)
    outcome = i.Pursue(Act("gm.adventure.wonder", line.context.me, cues=(AT_LARGE,))) if settled else intent
    return as_written(line, tale, intent) or outcome


def completed(found: Sequence[i.Intent], line: Line) -> list[i.Intent]:
    """Talk, questions and searches, as the adventure in hand takes them."""
    tale = tale_of(line.context.scene) if line.context.in_a_solo_scene else None
    if line.text.startswith("/"):
        return list(found)
    if tale is None:
        told = tale_told(line.context.scene) if line.context.in_a_solo_scene else None
        return [_afterwards(line, told, one) if told else one for one in found]

    def taken(intent: i.Intent) -> i.Intent:
        match intent:
            case i.Speak(remark) if remark.manner == "ask" and says("of_it", line.text):
                return of_the_matter(line, tale, replace(intent, remark=structs.replace(remark, matter="errand")))
            case i.Speak():
                return of_the_matter(line, tale, intent)
            case i.Ask() | i.Consult():
                return _asked(line, tale, intent)
            case i.Declare() | i.Colour() if says("suspecting", line.text) and len(found) == 1 and not deed_in(line):
                proven = tuple(f"{ABOUT}{clue}" for clue in cued(tuple(finding_in(line, tale, None)), FOUND))
                known = i.Pursue(Act("gm.adventure.wonder", line.context.me, cues=proven))
                return known if proven else _wondered(line, tale, intent)
            case i.Look(thing) if thing and tale.prop(thing.name) and says("searching", line.text):
                return replace(intent, searching=True)
        return intent

    meant = list(map(taken, to_a_creature(line, tale, found)))
    if any(_studies(tale, one) for one in meant):  # what is found will answer, and chance might contradict it
        meant = [one for one in meant if not (isinstance(one, i.Consult | i.Ask) or _wonders(one))]
    return [one for n, one in enumerate(meant) if not (isinstance(one, i.Pursue | i.Look) and one in meant[:n])]

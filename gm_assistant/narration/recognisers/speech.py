"""What the players' rabbits say, and to whom. At a table it is the GM's to answer."""

import re
from collections.abc import Iterator
from dataclasses import replace as replace_fields
from itertools import islice

from msgspec.structs import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.inquiries import inquiry_of, terms_of
from gm_assistant.narration.intents import Ask, ComesOrGoes, Go, Intent, MakeMove, Repeat, Speak
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import TAKEN_AS_READ, WORTH_PROPOSING, Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers import moves
from gm_assistant.narration.speech import evidence, parties
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.narration.speech.hearers import addressee, hearer_of
from gm_assistant.narration.speech.hearing import SPEECH_KINDS, Heard, besides, hear, point_of, with_its_topic
from gm_assistant.narration.speech.own_business import with_their_business
from gm_assistant.narration.speech.pleas import PLEAD, is_a_plea
from gm_assistant.narration.speech.remarks import first_of, remark_of
from gm_assistant.narration.speech.utterances import Utterance, reported, utterances_in
from gm_assistant.rules.acts import Act
from gm_assistant.text import fold, straighten
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.events import Told
from gm_assistant.world.inquiries import declared_of
from gm_assistant.world.remarks import Party, Remark

_A_PLEA = 0.35  # a chance of Speak Plainly
_REMEMBERED = 30  # turns
_TERSE, _A_FOLLOW_UP = 4, 8  # words


def _presses(context: Context, remark: Remark, words: str) -> bool:
    """A favour that is asked of a hunter, or a deal that is put to anyone but a friend."""
    to = remark.to
    in_earshot = to.sort == "creature" or parties.is_here(context, to)
    if to.sort == "parent" or evidence.only_asks(remark) or not (in_earshot and parties.can_talk(context, to)):
        return False
    deal = parties.has("if_then", words) and parties.has("a_favour", words) and remark.manner != "order"
    deal = deal or parties.has("in_return", words)
    friend = to.rabbit and folk.is_a_friend(context.kin, context.stage, to.rabbit)
    if to.sort == "threat":
        return deal or parties.has("a_favour", words) or (remark.manner != "ask" and parties.has("a_lure", words))
    cast = to.rabbit and whereabouts.in_the_cast(context.stage, to.rabbit)
    kindly = remark.saying or remark.gist in ("take-care", "caution", "advice", "reassuring")
    return bool(deal and not friend) or bool(cast and parties.has("demanding", words) and not kindly)


def _makes_a_case(line: Line, remark: Remark) -> bool:
    """They have just been asked along, and have said that they would need talking into it."""
    acts = (one for turn in islice(line.context.past(), 2) for one in turn.inputs if isinstance(one, Act))
    asked = (Remark.of(act) for act in acts if act.move == "gm.speak")
    invited = any(one.matter == "company" and one.to.rabbit == remark.to.rabbit for one in asked)
    loth = remark.to.rabbit and remark.to.rabbit not in line.context.stage.talk.along
    return bool(invited and loth) and parties.has("their_case", line.text) and not evidence.only_asks(remark)


def _meaning(line: Line, passage: Passage, remark: Remark, *, dice: bool) -> Intent:
    """An order that they are not ready to take is Speak Plainly, and so is one that comes with `dice`."""
    context, rabbit = line.context, remark.to.rabbit
    speakers = (find_player_rabbit(context, name) for name in passage.rabbits)
    actor = next((one for one in speakers if one != rabbit), None) or context.me
    if _makes_a_case(line, remark):
        remark = replace(remark, manner="order", matter="come-along")
    if _presses(context, remark, passage.words) and not context.declined:
        return MakeMove(act_for(context, Deed("speak-plainly", actor, (), passage.words, True)))
    if remark.manner == "order" and remark.matter and not context.declined:
        unknown = remark.to.sort == "stranger" and remark.matter == "come-along"
        here = rabbit in context.scene.company
        loth = rabbit and not folk.is_willing(context.kin, context.stage, rabbit, remark.matter)
        if unknown or (here and (loth or dice)):
            deed = Deed("speak-plainly", actor, (rabbit,) if rabbit else (), passage.words, True, cues=(remark.matter,))
            return MakeMove(act_for(context, deed))
    return Speak(remark, actor)


def terse(line: Line) -> Iterator[Claim]:
    """ "Greet Tansy", "ask her about the pegs", and a word or two in the midst of talk."""
    context, whole = line.context, Passage(0, len(line.text), line.text, {})
    if not (context.in_a_solo_scene and re.fullmatch(r"[^\d,;:.!?\"]{1,60}[.!?]*", straighten(line.text))):
        return
    said = reported(context, whole) if listed("joiners").isdisjoint(line.folded.split()) else None
    if said and said.form and not said.words:
        to = addressee(context, said.whom)
        remark = remark_of(context, said.manner, to, said.words, reported=True, clause=line.text)
        yield from [line.whole(Speak(remark, context.me))] * (to.rabbit not in context.table.sheets)
    elif (found := phrasing("speech", "phrases", "consulting").search(line.folded)) and (
        (rabbit := parties.rabbit_named(context, found["adviser"] or found["judge"])) in context.scene.company
    ):
        yield line.whole(
            Speak(Remark("ask", Party("rabbit", rabbit), "advice" if found["adviser"] else "me"), context.me)
        )
    elif parties.has("seeking", line.text):
        yield line.whole(Speak(Remark("greet", parties.whoever(context)), context.me))
    elif parties.has("follow_me", line.text) and (to := parties.whoever(context)).sort not in ("anyone", "threat"):
        yield line.whole(_meaning(line, whole, Remark("order", to, "come-along"), dice=False))
    elif len(line.folded.split()) <= _TERSE and parties.is_in_talk(context) and not context.table.question:
        follows_up = first_of("asked", line.folded) in ("why", "more", "honest")
        manner = "ask" if follows_up else first_of("manners", line.folded) * parties.has("civility", line.folded)
        if manner:
            remark = remark_of(context, manner, parties.whoever(context), line.text, reported=False, clause=line.text)
            remark = with_their_business(context, remark, line.text)
            yield line.whole(Speak(remark, context.me))


def following_up(line: Line) -> Iterator[Claim]:
    """A short question with no quotes, about the want or the fear that they have just told of: "who was it?"."""
    context = line.context
    short = len(line.sentences) == 1 and len(line.text.split()) <= _A_FOLLOW_UP and '"' not in straighten(line.text)
    if short and context.in_a_solo_scene and is_asking(line.text) and evidence.talks_on(line):
        remark = remark_of(context, "ask", parties.whoever(context), line.text, reported=False, clause=line.text)
        remark = with_their_business(context, remark, line.text)
        in_hand = remark.own[:1] == (context.stage.talk.matter,) and not parties.has("you", line.text)
        yield from [line.whole(Speak(remark, context.me))] * (in_hand and not context.table.question)


def meant_for(line: Line) -> Iterator[Claim]:
    """ "I was talking to Tansy": she has the floor, and what was just said to another is said to her."""
    context, found = line.context, phrasing("speech", "phrases", "meant_for").search(line.folded)
    to = parties.party_in(context, found["who"]) if found and context.in_a_solo_scene else None
    if to and parties.is_at_hand(context, to):
        last = next((turn.line for turn in context.past()), "")
        again = parties.is_in_talk(context) and not (context.kin.names_in(last) or parties.has("meant_for", last))
        yield Claim((ComesOrGoes(to, True),), Extent(0, len(line.text)), 1.0, "pattern", last * again)


def what_they_said(line: Line) -> Iterator[Claim]:
    """ "What did Tansy say again?"."""
    context, found = line.context, phrasing("speech", "phrases", "what_they_said").fullmatch(line.folded)
    party = parties.party_in(context, found["who"]) if found and context.in_a_solo_scene else None
    name = (context.name(party.rabbit) if party.rabbit else party.name) if party else ""
    told = (
        event.text for turn in islice(context.past(), _REMEMBERED) for event in turn.events if isinstance(event, Told)
    )
    spoken = (text for text in told if text.startswith('"') and name in "".join(text.split('"')[2:3]))
    yield from (line.whole(Repeat(text)) for text in islice(spoken, bool(name)))


def who_is(line: Line) -> Iterator[Claim]:
    """Of an NPC whom the player has told of, or has met, if the family records have nothing to add."""
    context, found = line.context, re.fullmatch(r"who(?: is|s) (.+)", line.folded)
    for rabbit in context.kin.named(found[1])[-1:] if found and context.in_a_solo_scene else ():
        told_of = rabbit not in context.table.sheets and declared_of(
            context.stage, *terms_of(found[1] if found else "")
        )
        if told_of or (context.kin.notes(rabbit, "manner") and not context.kin.dear_to(rabbit)):
            yield line.whole(Ask("", inquiry=inquiry_of(context, line.text)))


def going_on_talking(line: Line) -> Speak | None:
    """Words that are nothing else, just after some that were said without quotes, are more of the same."""
    context, last = line.context, next((turn.line for turn in line.context.past()), "")
    plainly = '"' not in straighten(last + line.text) and not (last.startswith("/") or parties.has("reporting", last))
    to, every = parties.whoever(context), utterances_in(line) if plainly and evidence.talks_on(line) else []
    if len(every) > 1 and len(line.sentences) == 1 and parties.has("a_liking", line.text):
        whole = replace_fields(every[0].passage, start=0, end=len(line.text), words=line.text)
        every = [Utterance(whole, line.text, whole)]
    of_them = to.rabbit in context.kin.names_in(line.text) or context.stage.threat
    return (
        Speak(point_of([hear(line, said, to) for said in every]).remark, context.me) if every and not of_them else None
    )


def _setting_off(line: Line, point: Heard) -> list[Go]:
    """ "Let's go home" is also done, unless the rest of the line tells what is."""
    place = gazetteer.place_in(line.context.scene, point.said.words)
    proposed = point.remark.saying == "lets-go" and parties.has("proposing", point.said.words)
    proposed = proposed or parties.has("setting_off", point.said.words)
    alone = not fold(line.text[point.said.passage.end :]) and not line.context.stage.threat
    return [Go(place.name)] if place and proposed and alone and place != line.context.scene.place else []


def _offered(line: Line) -> Iterator[Claim]:
    """Terms that are put to a hunter who has stopped to talk."""
    context, to = line.context, parties.whoever(line.context)
    bargaining = context.stage.talk.parley and to.sort == "threat" and parties.has("an_offer", line.text)
    if bargaining and not (context.declined or line.reading.decision == "act"):
        yield claim_on(TAKEN_AS_READ, 1.0, Speak(Remark(PLEAD, to)))
        yield line.whole(MakeMove(act_for(context, Deed("speak-plainly", context.me, (), line.text, True))))


def _by_hearer(context: Context, every: list[Utterance]) -> list[list[Utterance]]:
    """Words that turn to another by name are a speech of their own."""
    speeches: list[tuple[Party | None, list[Utterance]]] = [(None, [])]
    for said in every:
        to, (last, speech) = parties.party_in(context, said.whom) if said.whom else None, speeches[-1]
        to = to if to and fold(said.whom) not in listed("pronouns") and parties.is_here(context, to) else None
        if to and last and to != last and fold(said.words) and any(len(one.words.split()) > 1 for one in speech):
            speeches.append((to, [said]))
        else:
            speeches[-1] = (last or to, [*speech, said])
    return [speech for _, speech in speeches]


def spoken(line: Line) -> Iterator[Claim]:
    question = line.context.table.question
    naming_the_dead = question and question.key.startswith("taken-") and '"' not in straighten(line.text)
    if line.context.solo and not (naming_the_dead or evidence.is_for_the_gm(line)):
        yield from _offered(line)
        for speech in _by_hearer(line.context, utterances_in(line)):
            yield from _to_one_hearer(line, speech)


def _to_one_hearer(line: Line, every: list[Utterance]) -> Iterator[Claim]:
    """All that is said to them has one answer."""
    context = line.context
    plain = [said for said in every if evidence.is_said(line, said, every)]
    company = parties.whoever(context).sort != "anyone"
    if not (plain or company or line.chance(*SPEECH_KINDS) >= WORTH_PROPOSING):
        return
    to = hearer_of(line, plain or [said for said in every if said.passage.chance(*SPEECH_KINDS) >= WORTH_PROPOSING])
    calling = any(said.form == "called" for said in plain) or (not plain and evidence.opens_to_them(context, every))
    heard = [
        hear(line, said, to)
        for said in every
        if said in plain or evidence.may_be_speech(context, said, calling=calling)
    ]
    theirs = [one for one in heard if one.said in plain or calling or evidence.is_to_them(context, one)]
    talk = evidence.is_only_talk(line, theirs, to)
    scored = [
        (
            one,
            evidence.addressed_score(line, one, talk=talk)
            if one in theirs
            else evidence.unaddressed_score(context, one),
        )
        for one in heard
    ]
    if not (scored := [(one, score) for one, score in scored if score >= WORTH_PROPOSING]):
        return
    quoted = [one for one, _ in scored if one.said.form == "quoted"]
    answerable = quoted or [one for one, score in scored if score >= 0.5] or [one for one, _ in scored]
    point = with_its_topic(context, point_of(answerable), answerable)
    bids = talk and point.like.means == "plea" and point.remark.manner == "tell"
    remark = replace(Remark("order", to) if bids else point.remark, besides=besides(answerable, point))
    point = point._replace(remark=remark)
    dice = line.chance("dice") > 0.5
    meaning = _meaning(line, point.said.passage, point.remark, dice=dice)
    pleads = isinstance(meaning, MakeMove) or (theirs and not talk and line.chance("speak-plainly") > _A_PLEA)
    if pleads and to.sort in ("threat", "creature", "rabbit") and to.rabbit not in context.table.sheets:
        yield claim_on(TAKEN_AS_READ, 1.0, Speak(Remark(PLEAD, to)))
    if isinstance(meaning, Speak):
        setting_off = _setting_off(line, point)
        yield from (claim_on(one.said.passage, score, meaning, *setting_off) for one, score in scored)
    elif not any(is_a_plea(one, doubted=dice) for claim in moves.narrated(line) for one in claim.intents):
        score = max(score for one, score in scored if one.said is point.said) + line.chance("speak-plainly") / 2
        score = max(score, 0.5 * bool(to.sort == "threat" and point.said.form and point.said.whom))
        yield from [claim_on(point.said.passage, score, meaning)] * (score >= 0.5)

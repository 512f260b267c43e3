"""What the players' rabbits say, and to whom. At a table it is the GM's to answer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gm_assistant.narration import parties
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.intents import Doubt, Intent, MakeMove, Speak
from gm_assistant.narration.labels import KINDS, NONE
from gm_assistant.narration.lexicon import intents, spelt_out
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.remarks import first_of, is_asking, remark_of
from gm_assistant.text import fold, straighten
from gm_assistant.world import folk
from gm_assistant.world.remarks import Party, Remark

_SPEECH = tuple(kind for kind in KINDS if kind.startswith("speak."))  # "speak" would take in Speak Plainly
# What words may be taken for, that are speech if they are plainly addressed to somebody.
_MISTAKABLE = (*_SPEECH, "ask", "oracle", "family", "chatter", "declare.fact", "declare.backstory", "command", NONE)
_WEIGHTS = ("greet", "tell", "farewell", "thank", "apologise", "court", "insult", "bargain", "promise", "order", "ask")
_MOST_ANSWERS = 2
_PLAINLY = 0.9


class _Said(NamedTuple):
    manner: str  # as far as its verb shows
    whom: str
    words: str
    reported: bool
    plainly: bool  # its form shows that it is speech


def _quoted(line: Line, passage: Passage) -> str:
    quotes = re.finditer(r'"([^"]*)"?', straighten(line.text))
    parts = (line.text[max(q.start(1), passage.start) : min(q.end(1), passage.end)] for q in quotes)
    return " ".join(part for part in parts if fold(part))


def _vocative(context: Context, words: str) -> tuple[str, str]:
    """Whom the words call on, and the rest of them."""
    opening = re.match(
        r"(?i)\W*((?:hey|hi|hello|so|well|oh|please)\W+)?([\w-]+(?: [\w-]+)?(?=[,!:])|[\w-]+)(\W*)(.*)", words
    )
    if opening and fold(opening[2]) not in listed("pronouns") and (party := parties.party_in(context, opening[2])):
        calling = opening[1] or set(opening[3]) & set(",!:?")
        asking = party.rabbit and is_asking(opening[4]) and parties.has("you", opening[4])
        if calling or asking:
            return opening[2], opening[4] or opening[1] or ""
    closing = re.search(r"(?:,|\b(?:hi|hello|thanks|bye|sorry)) (\w+(?: \w+)?)([.!?,]*)\W*$", words, re.IGNORECASE)
    if closing and fold(closing[1]) not in listed("pronouns") and parties.party_in(context, closing[1]):
        return closing[1], words[: closing.start(1)].rstrip(", ") + closing[2]
    return "", words


def _report(context: Context, passage: Passage) -> _Said | None:
    """ "I ask the mouse about the farm"."""
    text, subjects = (
        passage.words.strip(),
        "|".join(["i", "we", *(re.escape(context.name(one)) for one in context.table.sheets)]),
    )
    for manner, verbs in intents("speech")["verbs"].items():
        opening = spelt_out(rf"(?:(?:$lead_ins|and|then) )*(?:(?:{subjects}) )?(?:\w+ly )?(?:{'|'.join(verbs)}) ")
        if found := re.match(opening + r"(?P<rest>.+)", text, re.IGNORECASE):
            split = re.search(
                r"(?i)[,:.]| (?:about|whether|if|wh\w+|how|that|to|for|an?|i|we|s?he|his|my)\b", found["rest"]
            )
            whom = passage.slot("whom") or found["rest"][: split.start() if split else None]
            if not parties.party_in(context, whom) and parties.party_in(context, found["rest"].split()[0]):
                whom = found["rest"].split()[0]
            known = fold(whom) not in ("me", "us") and parties.party_in(context, whom) is not None
            if known or passage.slot("whom"):
                return _Said(manner, whom, found["rest"].partition(whom)[2].strip(" ,:."), True, known)
            return _Said(manner, "", found["rest"].strip(" ."), fold(whom) not in ("me", "us"), False)
    return None


def _said(line: Line, passage: Passage) -> _Said:
    context, quoted = line.context, _quoted(line, passage)
    report, whom = _report(context, passage), passage.slot("whom")
    if report and not quoted:
        return report
    called, rest = _vocative(context, quoted or passage.words)
    if whom and not (quoted or called) and not passage.words.strip().endswith(("?", whom)):
        return _Said("", whom, passage.words.partition(whom)[2].strip(" ,:."), True, False)
    listening = parties.whoever(context).sort not in ("anyone", "threat")
    to_you = listening and is_asking(rest) and parties.has("you", rest) and _is_in_talk(context)
    return _Said("", called or whom or (report.whom if report else ""), rest, False, bool(quoted or called or to_you))


def _is_in_talk(context: Context) -> bool:
    return any(
        getattr(given, "move", "") in ("gm.speak", "gm.npc")
        for _, turn in zip(range(2), context.past(), strict=False)
        for given in turn.inputs
    )


def _manner(passage: Passage, said: _Said) -> str:
    learned = next(iter(passage.among(*_SPEECH))).removeprefix("speak.") if passage.chance(*_SPEECH) > 0.3 else ""
    if not said.reported and is_asking(said.words) and learned in ("", "tell", "greet"):
        return "ask"
    if said.manner not in ("", "tell", "ask") or (said.manner and learned in ("tell", "ask", "greet")):
        return said.manner
    return learned or said.manner or first_of("manners", fold(said.words)) or "tell"


def _hearer(line: Line, said: _Said, others: list[_Said]) -> Party:
    """Failing its own words, whoever the rest of the line is addressed to, or is about and is here."""
    context = line.context
    whom = next((one.whom for one in (said, *others) if one.whom and fold(one.whom) not in listed("pronouns")), "")
    if said.whom and fold(said.whom) not in listed("pronouns"):
        return parties.addressee(context, said.whom)
    unsaid = line.text
    for one in (said, *others):
        unsaid = unsaid.replace(one.words, "") if one.plainly or one.reported else unsaid
    beside = (one for one in context.kin.names_in(unsaid.replace(said.words, "")) if one in context.scene.company)
    if not whom and (rabbit := next(beside, None)):
        return Party("rabbit", rabbit)
    return parties.addressee(context, whom or said.whom)


def _meaning(line: Line, passage: Passage, remark: Remark) -> Intent:
    """An order that they are not ready to take is Speak Plainly."""
    context, rabbit = line.context, remark.to.rabbit
    speakers = (find_player_rabbit(context, name) for name in passage.rabbits)
    actor = next((one for one in speakers if one != rabbit), None) or context.me
    if remark.manner == "order" and remark.matter and not context.declined:
        unknown = remark.to.sort == "stranger" and remark.matter == "come-along"
        here = rabbit in context.scene.company
        if unknown or (rabbit and here and not folk.is_willing(context.kin, context.stage, rabbit, remark.matter)):
            deed = Deed("speak-plainly", actor, (rabbit,) if rabbit else (), passage.words, True, cues=(remark.matter,))
            return MakeMove(act_for(context, deed))
    return Speak(remark, actor)


def _remarks(line: Line, passage: Passage, said: _Said, to: Party) -> list[Remark]:
    manner = _manner(passage, said)
    questions = re.findall(r"[^.!?]+\?", said.words) if manner == "ask" and not said.reported else []
    parts = [question.strip() for question in questions[-_MOST_ANSWERS:]] or [said.words]
    return [remark_of(line.context, manner, to, part, reported=said.reported, clause=passage.words) for part in parts]


def spoken(line: Line) -> Iterator[Claim]:
    if not line.context.solo:
        return
    every = [(passage, _said(line, passage)) for passage in line.reading.passages if fold(passage.words)]
    heard = [(passage, said) for passage, said in every if said.plainly or passage.chance(*_SPEECH) >= 0.15]
    for passage, said in heard:
        to = _hearer(line, said, [other for _, other in heard if other is not said])
        plainly = said.plainly and to.sort != "anyone"
        score = passage.chance(*_MISTAKABLE) if plainly else passage.chance(*_SPEECH)
        score = max(score, _PLAINLY * passage.chance(*_MISTAKABLE)) if said.plainly else score
        meanings = [_meaning(line, passage, remark) for remark in _remarks(line, passage, said, to)]
        if score >= 0.5 or not isinstance(meanings[0], MakeMove):
            yield claim_on(passage, score, *meanings)


def sought_out(line: Line) -> Iterator[Claim]:
    """Going up to somebody, and seeing to what ails them, are ways of speaking."""
    context = line.context
    for passage, chance in line.passages("go") if context.solo else ():
        words = passage.slot("to")
        party = parties.party_in(context, words) if words and fold(words) not in listed("pronouns") else None
        if party and party.sort in ("rabbit", "role", "stranger") and "'s" not in straighten(words):
            yield claim_on(passage, chance + 0.01, Speak(Remark("greet", party), context.me))
    for rabbit in context.scene.company if context.solo else ():
        want = folk.want_of(context.kin, rabbit)
        for passage, _ in line.passages("look", "handle", NONE) if want else ():
            theirs = parties.sex_in(passage.words) or rabbit in context.kin.names_in(passage.words)
            if (
                theirs
                and "care" in context.scene.library.folk.want(want).met_by
                and parties.touches_want(context, rabbit, passage.words)
            ):
                remark = Remark("tell", Party("rabbit", rabbit), cues=(folk.THEIR_WANT,))
                yield claim_on(passage, 1.0, Speak(remark, context.me))


def one_speech(found: list[Intent]) -> list[Intent]:
    """A speech gets one answer, or two if it asks two things. If it is a plea, the dice answer it."""
    said = [one for one in found if isinstance(one, Speak)]
    pleads = any(isinstance(one, MakeMove) and one.act.move == "speak-plainly" for one in found)

    def weight(one: Speak) -> tuple[int, bool, bool]:
        remark = one.remark
        return _WEIGHTS.index(remark.manner), folk.THEIR_WANT in remark.cues, bool(remark.matter)

    ranked = sorted(said, key=weight)[::-1]
    more = [
        one
        for one in ranked[1:]
        if weight(one) >= (_WEIGHTS.index("promise"), False, False)
        and (one.remark.matter != ranked[0].remark.matter or not one.remark.matter)
    ]
    kept = [] if pleads else [*ranked[:1], *more][:_MOST_ANSWERS]

    def stands(one: Intent) -> bool:
        if isinstance(one, Doubt) and (kept or pleads):
            return one.question.default == "speak-plainly" and not pleads
        return not isinstance(one, Speak) or one in kept

    return list(filter(stands, found))

"""What the players' rabbits say, and to whom. At a table it is the GM's to answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gm_assistant.narration import parties
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.inquiries import inquiry_of, terms_of
from gm_assistant.narration.intents import Ask, Doubt, Intent, MakeMove, Speak
from gm_assistant.narration.labels import KINDS, NONE
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import MOST_OF_A_KIND, WORTH_PROPOSING, Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.recognisers import moves
from gm_assistant.narration.remarks import first_of, is_asking, remark_of
from gm_assistant.narration.utterances import Utterance, reported, utterance_in
from gm_assistant.text import fold, straighten
from gm_assistant.world import folk
from gm_assistant.world.inquiries import declared_of
from gm_assistant.world.remarks import Party, Remark

_SPEECH = tuple(kind for kind in KINDS if kind.startswith("speak."))  # "speak" would take in Speak Plainly
# What words may be taken for, that are speech if they are plainly addressed to somebody.
_MISTAKABLE = (*_SPEECH, "ask", "oracle", "family", "chatter", "declare.fact", "declare.backstory", "command", NONE)
_WEIGHTS = ("greet", "tell", "farewell", "thank", "apologise", "court", "insult", "bargain", "promise", "order", "ask")
_OF_THEMSELVES = ("name", "role", "want", "fear", "origin", "age", "health", "me", "likes")
_MOST_ANSWERS = 2
_PLAINLY = 0.9
_FAILING_ALL_ELSE = 0.4
_A_WORD_OR_TWO = 4


def _manner(passage: Passage, said: Utterance) -> str:
    learned = next(iter(passage.among(*_SPEECH))).removeprefix("speak.") if passage.chance(*_SPEECH) > 0.3 else ""
    if parties.has("civility", said.words) and not said.reported:
        return first_of("manners", fold(said.words)) or "greet"
    if not said.reported and is_asking(said.words) and learned in ("", "tell", "greet"):
        return "ask"
    if said.manner not in ("", "tell", "ask") or (said.manner and learned in ("tell", "ask", "greet")):
        return said.manner
    return learned or said.manner or first_of("manners", fold(said.words)) or "tell"


def _gone_to(context: Context, passage: Passage) -> Party | None:
    words = passage.slot("to")
    party = parties.party_in(context, words) if words and fold(words) not in listed("pronouns") else None
    return party if party and party.sort in ("rabbit", "role", "stranger") and "'s" not in straighten(words) else None


def _hearer(line: Line, said: Utterance, others: list[Utterance]) -> Party:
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
    if not whom and (sought := next(filter(None, (_gone_to(context, one) for one in line.reading.passages)), None)):
        return sought
    return parties.addressee(context, whom or said.whom)


def _meaning(line: Line, passage: Passage, remark: Remark, *, dice: bool) -> Intent:
    """An order that they are not ready to take is Speak Plainly, and so is one that comes with `dice`."""
    context, rabbit = line.context, remark.to.rabbit
    speakers = (find_player_rabbit(context, name) for name in passage.rabbits)
    actor = next((one for one in speakers if one != rabbit), None) or context.me
    if remark.manner == "order" and remark.matter and not context.declined:
        unknown = remark.to.sort == "stranger" and remark.matter == "come-along"
        here = rabbit in context.scene.company
        loth = rabbit and not folk.is_willing(context.kin, context.stage, rabbit, remark.matter)
        if unknown or (here and (loth or dice)):
            deed = Deed("speak-plainly", actor, (rabbit,) if rabbit else (), passage.words, True, cues=(remark.matter,))
            return MakeMove(act_for(context, deed))
    return Speak(remark, actor)


def _remarks(line: Line, passage: Passage, said: Utterance, to: Party) -> list[Remark]:
    manner = _manner(passage, said)
    questions = re.findall(r"[^.!?]+\?", said.words) if manner == "ask" and not said.reported else []
    parts = [question.strip() for question in questions[-_MOST_ANSWERS:]] or [said.words]
    return [remark_of(line.context, manner, to, part, reported=said.reported, clause=passage.words) for part in parts]


def terse(line: Line) -> Iterator[Claim]:
    """ "Greet Tansy", "ask her about the pegs", and a word or two in the midst of talk."""
    context, whole = line.context, Passage(0, len(line.text), line.text, {})
    if not (context.solo and context.stage.place and re.fullmatch(r"[^\d,;:.!?\"]{1,60}[.!?]*", straighten(line.text))):
        return
    said = reported(context, whole) if listed("joiners").isdisjoint(line.folded.split()) else None
    if said and said.plainly and (said.words.startswith("about ") if said.manner == "ask" else not said.words):
        to = parties.addressee(context, said.whom)
        remark = remark_of(context, said.manner, to, said.words, reported=True, clause=line.text)
        yield from [line.whole(Speak(remark, context.me))] * (to.rabbit not in context.table.sheets)
    elif parties.has("seeking", line.text):
        yield line.whole(Speak(Remark("greet", parties.whoever(context)), context.me))
    elif parties.has("follow_me", line.text) and (to := parties.whoever(context)).sort in ("rabbit", "stranger"):
        yield line.whole(_meaning(line, whole, Remark("order", to, "come-along"), dice=False))
    elif (asked := utterance_in(context, line.text, whole)).plainly and not (asked.whom or asked.reported):
        remark = remark_of(context, "ask", parties.whoever(context), asked.words, reported=False, clause=line.text)
        yield from [line.whole(Speak(remark, context.me))] * (remark.matter in _OF_THEMSELVES)
    elif len(line.folded.split()) <= _A_WORD_OR_TWO and parties.is_in_talk(context) and not context.table.question:
        follows_up = first_of("asked", line.folded) in ("why", "more", "honest")
        manner = "ask" if follows_up else first_of("manners", line.folded) * parties.has("civility", line.folded)
        if manner:
            remark = remark_of(context, manner, parties.whoever(context), line.text, reported=False, clause=line.text)
            yield line.whole(Speak(remark, context.me))


def who_is(line: Line) -> Iterator[Claim]:
    """Of an NPC whom the player has told of, or has met, if the family records have nothing to add."""
    context, found = line.context, re.fullmatch(r"who(?: is|s) (.+)", line.folded)
    for rabbit in context.kin.named(found[1])[-1:] if found and context.solo and context.stage.place else ():
        told_of = rabbit not in context.table.sheets and declared_of(
            context.stage, *terms_of(found[1] if found else "")
        )
        if told_of or (context.kin.notes(rabbit, "manner") and not context.kin.dear_to(rabbit)):
            yield line.whole(Ask("", inquiry=inquiry_of(context, line.text)))


def _passages(line: Line) -> Iterator[Passage]:
    """Reported speech takes in whatever follows its "that", however much that sounds like news."""
    taken = 0
    for passage in line.reading.passages:
        if passage.start < taken or not fold(passage.words):
            continue
        said, rest = reported(line.context, passage), re.split(r"[.!?;]", line.text[passage.end :])[0]
        unfinished = fold(said.words) in ("", "that") if said and said.plainly else fold(passage.words).endswith(" ask")
        if unfinished and fold(rest) and not fold(rest).startswith(("and ", "then ")):
            taken = passage.end + len(rest)
            yield replace(passage, end=taken, words=line.text[passage.start : taken])
        else:
            yield passage


def _is_a_plea(intent: Intent) -> bool:
    return isinstance(intent, MakeMove) and intent.act.move == "speak-plainly"


def _score(context: Context, passage: Passage, said: Utterance, to: Party) -> float:
    learned = passage.chance(*_SPEECH)
    if not said.plainly:
        # In the midst of talk, a remark is likelier made to them than to the GM.
        return learned + passage.chance("chatter", "declare.fact") * parties.is_in_talk(context)
    mistaken = passage.chance(*_MISTAKABLE, *["declare", "look", "handle"] * said.reported)
    return max(learned, mistaken * _PLAINLY) if to.sort == "anyone" else max(mistaken, _FAILING_ALL_ELSE)


def spoken(line: Line) -> Iterator[Claim]:
    if not line.context.solo:
        return
    every = ((passage, utterance_in(line.context, line.text, passage)) for passage in _passages(line))
    spoken = ((passage, said) for passage, said in every if said.plainly or passage.chance(*_SPEECH) >= WORTH_PROPOSING)
    heard = list(islice(spoken, MOST_OF_A_KIND))
    pleaded = any(_is_a_plea(intent) for claim in moves.narrated(line) for intent in claim.intents) if heard else False
    for passage, said in heard:
        to = _hearer(line, said, [other for _, other in heard if other is not said])
        score = _score(line.context, passage, said, to)
        dice = line.chance("dice") > 0.5
        meanings = [_meaning(line, passage, remark, dice=dice) for remark in _remarks(line, passage, said, to)]
        if not isinstance(meanings[0], MakeMove):
            yield claim_on(passage, score, *meanings)
        elif not pleaded and (score := min(1.0, score + passage.chance("speak-plainly"))) >= 0.5:
            pleaded = True
            yield claim_on(passage, score, *meanings)


def sought_out(line: Line) -> Iterator[Claim]:
    """Going up to somebody, and seeing to what ails them, are ways of speaking."""
    context = line.context
    for passage, chance in line.passages("go") if context.solo else ():
        if party := _gone_to(context, passage):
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


def _is_worth_its_own_answer(remark: Remark, main: Remark) -> bool:
    different = (
        remark.matter != main.matter if remark.matter else bool(remark.query or remark.pledge or "open" in remark.cues)
    )
    return different and remark.manner in ("promise", "order", "ask")


def one_speech(found: list[Intent]) -> list[Intent]:
    """A speech gets one answer, or two if it asks two things. If it is a plea, the dice answer it."""
    said = [one for one in found if isinstance(one, Speak)]
    pleads = any(map(_is_a_plea, found))

    def weight(one: Speak) -> tuple[int, bool, bool]:
        remark = one.remark
        return _WEIGHTS.index(remark.manner), folk.THEIR_WANT in remark.cues, bool(remark.matter)

    ranked = sorted(said, key=weight)[::-1]
    more = [one for one in ranked[1:] if _is_worth_its_own_answer(one.remark, ranked[0].remark)]
    kept = [] if pleads else [*ranked[:1], *more][:_MOST_ANSWERS]

    def stands(one: Intent) -> bool:
        if isinstance(one, Doubt) and (kept or pleads):
            return one.question.default == "speak-plainly" and not pleads
        return not isinstance(one, Speak) or one in kept

    return list(filter(stands, found))

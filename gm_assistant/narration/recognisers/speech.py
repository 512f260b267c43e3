"""What the players' rabbits say, and to whom. At a table it is the GM's to answer."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.inquiries import inquiry_of, terms_of
from gm_assistant.narration.intents import Ask, Go, Intent, MakeMove, Speak
from gm_assistant.narration.labels import KINDS, NONE
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import TAKEN_AS_READ, WORTH_PROPOSING, Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.recognisers import moves
from gm_assistant.narration.sayings.likeness import SURELY, Likeness
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.hearers import addressee, hearer_of
from gm_assistant.narration.speech.pleas import CALL, PLEAD, is_a_plea, weight_of
from gm_assistant.narration.speech.remarks import first_of, is_asking, remark_of
from gm_assistant.narration.speech.small_talk import as_it_means, like_of
from gm_assistant.narration.speech.utterances import Utterance, double_quoted, reported, utterances_in
from gm_assistant.text import fold, straighten
from gm_assistant.world import folk
from gm_assistant.world.inquiries import declared_of
from gm_assistant.world.remarks import Party, Remark

_SPEECH = tuple(kind for kind in KINDS if kind.startswith("speak."))  # "speak" would take in Speak Plainly
# What words may be taken for, that are speech if they are plainly addressed to somebody.
_MISTAKABLE = (*_SPEECH, "ask", "oracle", "family", "chatter", "declare.fact", "declare.backstory", "command", NONE)
_NEEDING_A_SIGN = ("court", "insult", "farewell", "thank", "apologise")
_PLAINLY = 0.9
_FAILING_ALL_ELSE = 0.4
_OVER_A_PLEA, _OVER_THE_GM = 0.3, 1.0  # added to the score of talk that sounds like either
_A_PLEA = 0.35
_A_WORD_OR_TWO = 4
_A_LULL = 4  # turns, after which a "you" may be the GM again


class _Heard(NamedTuple):
    said: Utterance
    like: Likeness
    remark: Remark


def _manner(said: Utterance) -> str:
    passage = said.passage
    learned = next(iter(passage.among(*_SPEECH))).removeprefix("speak.") if passage.chance(*_SPEECH) > 0.3 else ""
    if learned in _NEEDING_A_SIGN and learned != first_of("manners", fold(passage.words)):
        learned = ""  # a saying may yet bear it out
    if not said.reported and (parties.has("civility", said.words) or not fold(said.words)):
        return first_of("manners", fold(said.words)) or "greet"
    if not said.reported and is_asking(said.words) and learned not in ("order", "bargain"):
        return "ask"
    if not said.reported and learned == "ask" and said.words.rstrip().endswith((".", "!")):
        return "tell"  # it was the next sentence that asked
    if said.manner not in ("", "tell", "ask") or (said.manner and learned in ("tell", "ask", "greet", "")):
        return said.manner
    return learned or said.manner or first_of("manners", fold(said.words)) or "tell"


def _heard(line: Line, said: Utterance, to: Party) -> _Heard:
    remark = remark_of(line.context, _manner(said), to, said.words, reported=said.reported, clause=said.passage.words)
    like = like_of(line, said.gist, asking=remark.manner == "ask") if fold(said.words) or said.reported else Likeness()
    remark = remark if fold(said.words) or said.reported else replace(remark, matter=CALL)
    return _Heard(said, like, as_it_means(line.context, remark, like, said.passage.words))


def _point_of(speech: list[_Heard]) -> _Heard:
    """The sentence that is answered. "The blind one?" only adds to the question before it."""

    def weight(one: _Heard) -> float:
        fragment = one.remark.manner == "ask" and not one.said.reported and not is_asking(one.said.words.strip("?! "))
        length = len(fold(one.said.words).split())
        slight = (length < 3) + (length < 2) + (one.like.means == "gm")
        return weight_of(one.remark) + max(one.like.cosine, SURELY) - 0.4 * fragment - 0.25 * slight

    if len(speech) > 1 and speech[0].remark.saying == "joke-offered?":
        return speech[0]._replace(remark=Remark("tell", speech[0].remark.to, saying="joke"))
    return max(reversed(speech), key=weight)


def _presses(context: Context, remark: Remark, words: str) -> bool:
    """A favour that is asked of a hunter, or a deal that is put to anyone but a friend."""
    to = remark.to
    if (
        not ((to.sort == "creature" or parties.is_here(context, to)) and parties.can_talk(context, to))
        or to.sort == "parent"
    ):
        return False
    deal = parties.has("if_then", words) and parties.has("a_favour", words) and remark.manner != "order"
    deal = deal or parties.has("in_return", words)
    friend = to.rabbit and folk.is_a_friend(context.kin, context.stage, to.rabbit)
    return (deal or parties.has("a_favour", words)) if to.sort == "threat" else deal and not friend


def _meaning(line: Line, passage: Passage, remark: Remark, *, dice: bool) -> Intent:
    """An order that they are not ready to take is Speak Plainly, and so is one that comes with `dice`."""
    context, rabbit = line.context, remark.to.rabbit
    speakers = (find_player_rabbit(context, name) for name in passage.rabbits)
    actor = next((one for one in speakers if one != rabbit), None) or context.me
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
    if not (context.solo and context.stage.place and re.fullmatch(r"[^\d,;:.!?\"]{1,60}[.!?]*", straighten(line.text))):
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


def _is_only_talk(line: Line, speech: list[_Heard], to: Party) -> bool:
    """Whether words that sound like a plea press nobody who might refuse."""
    context = line.context
    if to.sort == "threat" or line.chance("dice") > 0.5 or parties.has("pleading", line.text):
        return False
    if to.sort in ("nobody", "parent") or (to.rabbit and not folk.is_about(context.kin, context.stage, to.rabbit)):
        return True
    if to.rabbit and folk.is_a_friend(context.kin, context.stage, to.rabbit):
        return True
    pleas = [one for one in speech if one.said.passage.chance("speak-plainly") >= WORTH_PROPOSING]
    asks_much = ("bargain", *["order"] * any(one.said.reported for one in pleas))
    if any(one.like.means == "plea" or one.remark.manner in asks_much for one in pleas):
        return False
    if any(parties.has("if_then", one.said.words) for one in pleas):
        return False
    if pleas and not any(one.said.reported or parties.has("pressing", one.said.words) for one in pleas):
        return True
    return any(one.like.cosine >= SURELY or one.remark.saying or one.remark.manner == "ask" for one in pleas)


def _addressed(line: Line, one: _Heard, *, talk: bool) -> float:
    """The score of words whose form shows that they are speech."""
    said, to = one.said, one.remark.to
    kinds = (*_MISTAKABLE, *["declare", "look", "handle"] * said.reported, *["speak-plainly"] * talk)
    score = said.passage.chance(*kinds, *["declare", "speaker"] * bool(said.whom))
    if to.sort == "anyone":
        return score * _PLAINLY
    asking = one.remark.manner == "ask" or parties.has("put_to_you", said.words)
    bonus = _OVER_THE_GM if asking and said.form != "quoted" and to.sort != "nobody" else 0.0
    told_in_parts = sum(said.passage.shared_with(one) > _A_WORD_OR_TWO for one in line.reading.passages) > 1
    planned = one.remark.saying == "plan" and ":" in said.passage.words
    ordered = said.reported and one.remark.manner == "order" and one.remark.matter
    if said.form in ("reported", "called") and (planned or ordered or (told_in_parts and score > 0.5)):
        return 1 + _OVER_A_PLEA + bonus
    bonus += _OVER_A_PLEA * (talk and said.passage.chance("speak-plainly") >= WORTH_PROPOSING)
    return score + bonus if score > 0.5 else max(score, _FAILING_ALL_ELSE * bool(said.form))


def _unaddressed(context: Context, one: _Heard) -> float:
    """The score of words that may as well be narration, or for the GM."""
    said, passage, like = one.said, one.said.passage, one.like
    learned, to = passage.chance(*_SPEECH), one.remark.to
    if said.reported:
        return learned
    quoting = any('"' in double_quoted(turn.line) for turn in islice(context.past(), 3 * _A_LULL))
    unheard = to.sort == "nobody" or (to.sort == "anyone" and not context.stage.at_home)
    if (unheard or to.sort == "threat" or quoting) and not (one.remark.manner == "greet" or "you" in one.remark.cues):
        return learned * (one.remark.manner == "ask" and not unheard and parties.is_in_talk(context))
    if like.means == "gm" or (to.rabbit in context.kin.names_in(said.words) and one.remark.manner == "ask"):
        return learned / 4
    # In the midst of talk, a remark is likelier made to them than to the GM.
    return learned + passage.chance("chatter") * (like.cosine >= SURELY and parties.is_in_talk(context))


def _is_to_them(context: Context, one: _Heard) -> bool:
    """A "you" is whoever is here, unless it sounds like the GM."""
    words, to = one.said.words, one.remark.to
    if one.like.means.startswith("order") and to.rabbit in context.kin.names_in(words.partition(" ")[0]):
        return one.like.cosine >= SURELY  # "Tansy keeps watch"
    if parties.has("volunteers", words):
        return context.stage.at_home or bool(context.scene.company)
    if (
        not parties.has("you", words)
        or one.like.means == "gm"
        or to.sort == "threat"
        or not parties.is_here(context, to)
    ):
        return False
    return one.like.cosine >= SURELY or parties.is_in_talk(context, _A_LULL if is_asking(words) else 1)


def _is_said(line: Line, said: Utterance, every: list[Utterance]) -> bool:
    """A name by itself may be a cry, or the start of a description."""
    if said.form != "called" or parties.has("hailing", said.passage.words):
        return bool(said.form)
    party = parties.party_in(line.context, said.whom)
    to_somebody = any(parties.has("you", one.words) or "?" in one.words for one in every) or is_asking(said.words)
    if party and party.sort in ("threat", "creature") and not to_somebody:
        return party.name in line.context.stage.talk.creatures
    return to_somebody or not gazetteer.says("a_rabbit", said.words)


def _setting_off(line: Line, point: _Heard) -> list[Go]:
    """ "Let's go home" is also done, unless the rest of the line tells what is."""
    place = gazetteer.place_in(line.context.scene, point.said.words)
    proposed = point.remark.saying == "lets-go" and parties.has("proposing", point.said.words)
    alone = not fold(line.text[point.said.passage.end :]) and not line.context.stage.threat
    return [Go(place.name)] if place and proposed and alone and place != line.context.scene.place else []


def _may_be_speech(context: Context, said: Utterance, *, calling: bool) -> bool:
    words, passage = said.words, said.passage
    addressed = calling or parties.has("you", words) or parties.has("volunteers", words) or context.kin.names_in(words)
    likely = addressed or passage.chance(*_SPEECH, "chatter") >= WORTH_PROPOSING
    return bool(likely) and passage.chance(*_MISTAKABLE, "speak") > _FAILING_ALL_ELSE


def _opens_to_them(context: Context, every: list[Utterance]) -> bool:
    """After "Thank you" or "You scared me", the rest of the line is for them too."""
    first = every[0] if len(every) > 1 and parties.is_in_talk(context) else None
    return first is not None and parties.has("you", first.words) and first.passage.chance(*_SPEECH) > 0.5


def spoken(line: Line) -> Iterator[Claim]:
    """The speech in a line has one hearer, and one answer."""
    context = line.context
    if not context.solo:
        return
    every = utterances_in(line)
    plain = [said for said in every if _is_said(line, said, every)]
    company = parties.whoever(context).sort != "anyone"
    if not (plain or company or line.chance(*_SPEECH) >= WORTH_PROPOSING):
        return
    to = hearer_of(line, plain or [said for said in every if said.passage.chance(*_SPEECH) >= WORTH_PROPOSING])
    calling = any(said.form == "called" for said in plain) or (not plain and _opens_to_them(context, every))
    heard = [
        _heard(line, said, to) for said in every if said in plain or _may_be_speech(context, said, calling=calling)
    ]
    theirs = [one for one in heard if one.said in plain or calling or _is_to_them(context, one)]
    talk = _is_only_talk(line, theirs, to)
    scored = [(one, _addressed(line, one, talk=talk) if one in theirs else _unaddressed(context, one)) for one in heard]
    if not (scored := [(one, score) for one, score in scored if score >= WORTH_PROPOSING]):
        return
    quoted = [one for one, _ in scored if one.said.form == "quoted"]
    point = _point_of(quoted or [one for one, score in scored if score >= 0.5] or [one for one, _ in scored])
    if talk and point.like.means == "plea" and point.remark.manner == "tell":
        point = point._replace(remark=Remark("order", to))
    dice = line.chance("dice") > 0.5
    meaning = _meaning(line, point.said.passage, point.remark, dice=dice)
    pleads = isinstance(meaning, MakeMove) or (theirs and not talk and line.chance("speak-plainly") > _A_PLEA)
    if pleads and to.sort in ("threat", "creature", "rabbit") and to.rabbit not in context.table.sheets:
        yield claim_on(TAKEN_AS_READ, 1.0, Speak(Remark(PLEAD, to)))
    if isinstance(meaning, Speak):
        setting_off = _setting_off(line, point)
        yield from (claim_on(one.said.passage, score, meaning, *setting_off) for one, score in scored)
    elif not any(is_a_plea(one, doubted=dice) for claim in moves.narrated(line) for one in claim.intents):
        score = max(score for one, score in scored if one is point) + line.chance("speak-plainly") / 2
        yield from [claim_on(point.said.passage, score, meaning)] * (score >= 0.5)

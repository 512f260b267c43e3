"""How likely it is that words are said to somebody, and are not narration, a plea or a question for the GM."""

import re
from itertools import islice

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.line import WORTH_PROPOSING, Claim, Line
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.sayings.likeness import SURELY
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.narration.speech.hearing import SPEECH_KINDS, Heard
from gm_assistant.narration.speech.remarks import is_of_the_hearer
from gm_assistant.narration.speech.utterances import Utterance, double_quoted, opens_with_a_call, spoken_in
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.events import Told
from gm_assistant.world.remarks import SMALL_TALK, Party, Remark

# What words may be taken for, that are speech if they are plainly addressed to somebody.
_MISTAKABLE = (
    *SPEECH_KINDS,
    "ask",
    "oracle",
    "family",
    "chatter",
    "declare.fact",
    "declare.backstory",
    "command",
    NONE,
)
_SMALL_FAVOURS = ("tending", "studying", "fetching", "carrying", "leading")
_PLAINLY = 0.9
_BY_NAME = 1.05  # the least score of words that call on somebody who can hear them
_FAILING_ALL_ELSE = 0.4
_OVER_A_PLEA = 0.3  # added to the score of talk that sounds like one
_OVER_THE_GM = 1.0  # added to the score of a question that is put to somebody
_A_WORD_OR_TWO = 4  # characters
_A_LULL = 4  # turns, after which a "you" may be the GM again


def is_said(line: Line, said: Utterance, every: list[Utterance]) -> bool:
    """A name by itself may be a cry, or the start of a description."""
    if said.form != "called" or parties.has("hailing", said.passage.words):
        return bool(said.form)
    if opens_with_a_call(line.context, said.passage):
        return True
    party = parties.party_in(line.context, said.whom)
    to_somebody = any(parties.has("you", one.words) or "?" in one.words for one in every) or is_asking(said.words)
    away = party and party.rabbit and not whereabouts.is_about(line.context.kin, line.context.stage, party.rabbit)
    if away and len(said.words.split()) < 2 and len(every) > 1 and '"' not in double_quoted(line.text):
        return any(
            parties.has("you", one.words) for one in every
        )  # or else it is a thought: "So, Tansy! Who else knew?"
    to_somebody = to_somebody or (
        not said.words.strip("!., ") and any(parties.has("bidding", one.words) for one in every)
    )
    if party and party.sort in ("threat", "creature") and not to_somebody:
        return party.name in line.context.stage.talk.creatures
    return to_somebody or not gazetteer.says("a_rabbit", said.words)


def addresses_somebody(line: Line) -> bool:
    """By quotes, a name, a "you" or a verb of speaking."""
    marked = '"' in double_quoted(line.text) or parties.has("you", line.text) or parties.has("addressing", line.text)
    return bool(marked or line.context.kin.names_in(line.text) or parties.animal_named(line.context, line.text))


def is_said_by_name(line: Line) -> bool:
    """Whether it opens by calling on somebody, who is then no part of what it tells."""
    first = line.sentences[0] if line.sentences and line.context.in_a_solo_scene else None
    return first is not None and opens_with_a_call(line.context, Passage(*first.span(), first[0], {}))


def is_aloud(line: Line, claim: Claim) -> bool:
    """Whether its words are a question in quotes, with somebody there to hear it."""
    asked = line.text[claim.extent.start : claim.extent.end].rstrip('"” ').endswith("?")
    heard = line.context.in_a_solo_scene and parties.whoever(line.context).sort != "anyone"
    return asked and heard and line.is_quoted_at(claim.extent.start + 1)


def is_one_question(line: Line) -> bool:
    """And no more: nothing in it urges anything."""
    spoken = spoken_in(line.text).strip()
    return spoken.endswith("?") and not re.search(r"[.!?,] ", spoken) and line.chance("dice") < WORTH_PROPOSING


def is_for_the_gm(line: Line) -> bool:
    return bool(phrasing("plain_wording", "phrases", "to_the_gm").search((line.written or line.text).lower()))


def talks_on(line: Line) -> bool:
    """Whether it may be for whoever was spoken to last, though it does not say so."""
    return parties.is_in_talk(line.context) and not is_for_the_gm(line)


def only_asks(remark: Remark) -> bool:
    """It seeks knowledge, and so presses nobody."""
    return remark.manner == "ask" and remark.frame.seeks not in ("", "whether", "proposal", "tag", "denial")


def is_reported(line: Line) -> bool:
    return parties.has("reporting", line.text)


def _needs_no_quotes(context: Context) -> bool:
    """The last line was said to somebody, just as it was typed."""
    last = next((turn.line for turn in context.past()), "")
    return '"' not in double_quoted(last) and not parties.has("reporting", last) and parties.is_in_talk(context)


def _talks_on(context: Context, words: str) -> bool:
    """A player who has just spoken without quotes goes on so: "tansy who was it", and then "was she nice"."""
    asks = is_asking(words) or parties.has("request", words)
    return asks and parties.has("talking_on", words) and _needs_no_quotes(context)


def _answers_them(context: Context, words: str) -> bool:
    """News that is told just after somebody has asked something, or the next thing in a chat that needs no quotes."""
    told = (event.text for event in context.last_events if isinstance(event, Told))
    asked = context.scene.face is not None and any(text.endswith('?"') for text in told)
    last = next((turn.line for turn in context.past()), "")
    chatting = parties.has("chatting", words) and parties.is_in_talk(context) and '"' not in double_quoted(last)
    meant = (asked and parties.has("bygone", words)) or (chatting and not context.table.question)
    return meant and not (is_asking(words) or context.stage.threat)


def _bids_them(context: Context, words: str) -> bool:
    """A promise, or an order that could not be the player's own deed: "stay hidden, I'll be back"."""
    meant = parties.has("bidding_another", words) or (
        parties.has("pledging", words) and parties.is_in_talk(context, _A_LULL)
    )
    return meant and parties.is_here(context, parties.whoever(context)) and not context.stage.threat


def _puts_terms(words: str) -> bool:
    """Nobody bargains with the GM."""
    return is_asking(words) and parties.has("a_favour", words)


def may_be_speech(context: Context, said: Utterance, *, calling: bool) -> bool:
    words, passage = said.words, said.passage
    addressed = (
        calling
        or (_needs_no_quotes(context) and is_asking(words))
        or _talks_on(context, words)
        or _answers_them(context, words)
        or parties.has("you", words)
        or parties.has("volunteers", words)
        or context.kin.names_in(words)
    )
    likely = addressed or passage.chance(*SPEECH_KINDS, "chatter") >= WORTH_PROPOSING
    return (
        _puts_terms(words)
        or (calling and words.endswith("?"))
        or _bids_them(context, words)
        or (bool(likely) and passage.chance(*_MISTAKABLE, "speak") > _FAILING_ALL_ELSE)
    )


def opens_to_them(context: Context, every: list[Utterance]) -> bool:
    """After "Thank you" or "You scared me", the rest of the line is for them too."""
    first = every[0] if len(every) > 1 and parties.is_in_talk(context) else None
    return first is not None and parties.has("you", first.words) and first.passage.chance(*SPEECH_KINDS) > 0.5


def is_to_them(context: Context, one: Heard) -> bool:
    """A "you" is whoever is here, unless it sounds like the GM."""
    words, to = one.said.words, one.remark.to
    if one.like.means.startswith("order") and to.rabbit in context.kin.names_in(words.partition(" ")[0]):
        return one.like.cosine >= SURELY  # "Tansy keeps watch"
    if _talks_on(context, words) and not context.stage.threat and to.rabbit not in (one.remark.inquiry.rabbit, None):
        return not is_of_the_hearer(context, to, words) or not parties.sex_in(words) or bool(one.remark.frame.tense)
    if SMALL_TALK in one.remark.cues and one.remark.manner == "ask" and _needs_no_quotes(context):
        return not context.stage.threat
    if _answers_them(context, words) or _bids_them(context, words):
        return True
    if parties.has("volunteers", words):
        return context.stage.at_home or bool(context.scene.company)
    if (
        not parties.has("you", words)
        or one.like.means == "gm"
        or to.sort == "threat"
        or not parties.is_here(context, to)
    ):
        return False
    if _puts_terms(words) and parties.has("ourselves", words) and parties.has("setting_up", words):
        return True
    if to.sort == "creature" and is_asking(words) and context.stage.quest:
        return True
    return one.like.cosine >= SURELY or parties.is_in_talk(context, _A_LULL if is_asking(words) else 1)


def is_only_talk(line: Line, speech: list[Heard], to: Party) -> bool:
    """Whether words that sound like a plea press nobody who might refuse."""
    context = line.context
    if to.sort == "threat" or line.chance("dice") > 0.5 or parties.has("pleading", line.text):
        return False
    if to.sort in ("nobody", "parent") or (
        to.rabbit and not whereabouts.is_about(context.kin, context.stage, to.rabbit)
    ):
        return True
    if to.rabbit and folk.is_a_friend(context.kin, context.stage, to.rabbit):
        return True
    if (
        speech
        and only_asks(speech[-1].remark)
        and not any(parties.has(key, line.text) for key in ("insisting", "urging"))
    ):
        return True
    if any(one.remark.gist == "take-care" or (one.remark.saying and one.like.means == "kind") for one in speech) and (
        not parties.has("if_then", line.text)
        and not parties.has("insisting", line.text)
        and not parties.has("with_me", line.text)
    ):
        return True
    if speech and all(one.remark.labour in _SMALL_FAVOURS for one in speech):
        return True
    pleas = [one for one in speech if one.said.passage.chance("speak-plainly") >= WORTH_PROPOSING]
    asks_much = ("bargain", *["order"] * any(one.said.reported for one in pleas))
    if any(one.like.means == "plea" or one.remark.manner in asks_much for one in pleas):
        return False
    urged = line.chance("speak-plainly") > _PLAINLY and parties.has("urging", line.text)
    if urged or any(parties.has("if_then", one.said.words) for one in pleas):
        return False
    if (
        len(pleas) > 1
        and line.chance("speak-plainly") > _PLAINLY
        and any(parties.has("insisting", one.said.words) for one in pleas)
    ):
        return False
    if pleas and not any(one.said.reported or parties.has("pressing", one.said.words) for one in pleas):
        return True
    return any(one.like.cosine >= SURELY or one.remark.saying or one.remark.manner == "ask" for one in pleas)


def _is_choosing(line: Line) -> bool:
    question = line.context.table.question
    return question is not None and line.chance("answer") > WORTH_PROPOSING


def addressed_score(line: Line, one: Heard, *, talk: bool) -> float:
    """The score of words whose form shows that they are speech."""
    said, to = one.said, one.remark.to
    kinds = (*_MISTAKABLE, *["declare", "look", "handle"] * said.reported, *["speak-plainly"] * talk)
    score = said.passage.chance(*kinds, *["declare", "speaker"] * bool(said.whom))
    if to.sort == "anyone":
        return score * _PLAINLY
    score = max(score, _BY_NAME * (_bids_them(line.context, said.words) and not parties.has("to_oneself", line.text)))
    score = max(score, _PLAINLY * (said.form == "quoted" and one.remark.matter == "more"))
    score = max(score, _BY_NAME * (said.words.endswith("?") and not said.form and is_said_by_name(line)))
    asking = one.remark.manner == "ask" or parties.has("put_to_you", said.words)
    bonus = _OVER_THE_GM if asking and said.form != "quoted" and to.sort != "nobody" else 0.0
    told_in_parts = sum(said.passage.shared_with(one) > _A_WORD_OR_TWO for one in line.reading.passages) > 1
    planned = one.remark.saying == "plan" and ":" in said.passage.words
    ordered = said.reported and one.remark.manner == "order" and one.remark.matter
    offered = said.reported and one.remark.pledge and parties.has("offering_to", said.passage.words)
    if said.form in ("reported", "called") and (planned or ordered or offered or (told_in_parts and score > 0.5)):
        return 1 + _OVER_A_PLEA + bonus
    if (
        said.form == "called"
        and parties.is_at_hand(line.context, to)
        and (talk or said.passage.chance("speak-plainly") < 0.5)
    ):
        score = max(score, _BY_NAME * (not _is_choosing(line)))
    bonus += _OVER_A_PLEA * (talk and said.passage.chance("speak-plainly") >= WORTH_PROPOSING)
    return score + bonus if score > 0.5 else max(score, _FAILING_ALL_ELSE * bool(said.form or _puts_terms(said.words)))


def unaddressed_score(context: Context, one: Heard) -> float:
    """The score of words that may as well be narration, or for the GM."""
    said, passage, like = one.said, one.said.passage, one.like
    learned, to = passage.chance(*SPEECH_KINDS), one.remark.to
    if said.reported:
        return learned
    quoting = any('"' in double_quoted(turn.line) for turn in islice(context.past(), 3 * _A_LULL))
    unheard = to.sort == "nobody" or (to.sort == "anyone" and not context.stage.at_home)
    if (unheard or to.sort == "threat" or quoting) and not (one.remark.manner == "greet" or "you" in one.remark.cues):
        return learned * (one.remark.manner == "ask" and not unheard and parties.is_in_talk(context))
    aside = to.rabbit in context.kin.names_in(said.words) or not (
        parties.has("you", said.words) or parties.is_in_talk(context, _A_LULL)
    )
    if like.means == "gm" or (aside and one.remark.manner == "ask"):
        return learned / 4
    # In the midst of talk, a remark is likelier made to them than to the GM.
    return learned + passage.chance("chatter") * (like.cosine >= SURELY and parties.is_in_talk(context))

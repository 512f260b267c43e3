"""Hearing each utterance as a remark, and choosing the one that is answered."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from gm_assistant.narration import things
from gm_assistant.narration.context import Context
from gm_assistant.narration.labels import KINDS
from gm_assistant.narration.line import Line
from gm_assistant.narration.sayings.likeness import SURELY, Likeness
from gm_assistant.narration.speech import parties, presence
from gm_assistant.narration.speech.forms import form_of, frame_of, is_asking, tone_of, traits_of
from gm_assistant.narration.speech.own_business import with_their_business
from gm_assistant.narration.speech.pleas import CALL, weight_of
from gm_assistant.narration.speech.remarks import first_of, is_of_the_hearer, order_in, remark_of
from gm_assistant.narration.speech.small_talk import as_it_means, gist_of, like_of, with_its_gist
from gm_assistant.narration.speech.topics import noun_of, of_the_world, taken_up
from gm_assistant.narration.speech.turning import as_direct, owned_to, said_back, task_in
from gm_assistant.narration.speech.utterances import Utterance, unsaid_in
from gm_assistant.text import fold
from gm_assistant.world.events import Told
from gm_assistant.world.remarks import BY_NAME, IN_FULL, PARTICULAR, SMALL_TALK, Party, Remark

SPEECH_KINDS = tuple(kind for kind in KINDS if kind.startswith("speak."))  # "speak" would take in Speak Plainly
_NEEDING_A_SIGN = ("court", "insult", "farewell", "thank", "apologise")
_TO_A_SAYING = 0.2  # added to a cosine with a gist, to compare it
_AT_MOST = 0.75  # of a cosine: that "Thank you" is exactly a saying does not make it the point
_OF_NO_ACCOUNT = 0.2  # the same, for a few words that are like nothing
_WORTH_A_WORD = 0.33  # a cosine with a gist
_WORTH_A_WORD_OF_THEIR_OWN = (
    "thank",
    "apologise",
    "greet",
    "sorrow",
    "praise",
    "faith",
    "affection",
    "sympathy",
    "glad-news",
)


class Heard(NamedTuple):
    said: Utterance
    like: Likeness
    gist: Likeness
    remark: Remark


def _manner(said: Utterance) -> str:
    passage = said.passage
    learned = (
        next(iter(passage.among(*SPEECH_KINDS))).removeprefix("speak.") if passage.chance(*SPEECH_KINDS) > 0.3 else ""
    )
    if learned in _NEEDING_A_SIGN and learned != first_of("manners", fold(passage.words)):
        learned = ""  # a saying may yet bear it out
    if not said.reported and (parties.has("civility", said.words) or not fold(said.words)):
        return first_of("manners", fold(said.words)) or "greet"
    bids = learned == "bargain" or (learned == "order" and form_of(said.words) in ("request?", "leave?", "tag?"))
    if not said.reported and is_asking(said.words) and not bids:
        return "ask"
    if not said.reported and learned == "ask" and said.words.rstrip().endswith((".", "!")):
        return "tell"  # it was the next sentence that asked
    if said.manner not in ("", "tell", "ask") or (said.manner and learned in ("tell", "ask", "greet", "")):
        return said.manner
    return learned or said.manner or first_of("manners", fold(said.words)) or "tell"


def _direct(context: Context, said: Utterance, to: Party, *, asking: bool) -> str:
    if not said.reported:
        return f"{said.words}?" if asking and not is_asking(said.words) else said.words
    return as_direct(said.words, asking=asking, of_the_hearer=is_of_the_hearer(context, to, said.words))


def _with_its_task(context: Context, remark: Remark, task: str) -> Remark:
    thing = things.thing_in(context, task) if task and context.stage.place else None
    noun = things.noun_in(context, task) if task and context.stage.place and not thing else ""
    inquiry = replace(remark.inquiry, thing=things.thing_meant(context, noun) if noun else thing)
    cues = (*remark.cues, *["nosing"] * parties.has("nosing", task))
    labour = first_of("labours", fold(task))
    matter = remark.matter if labour in ("", "assist", "telling") else ""
    return replace(remark, task=task, labour=labour, matter=matter, inquiry=inquiry, cues=cues)


def _as_it_is_put(context: Context, remark: Remark, said: Utterance, direct: str) -> Remark:
    """With its form and tone, and the words that its hearer may say back."""
    names = [context.name(one) for one in context.kin.names_in(direct.replace("'s", ""))]
    opening = (
        r"(?:all )?(?:about|of|for(?= (?:your|the|an?) )) "
        if said.reported
        else r"(?:\w+,? )?tell (?:me|us) (?:\w+ )?(?:about|of) "
    )
    topic = re.sub(rf"(?i)^{opening}", "", direct)
    retold = said.reported and not said.form and remark.manner == "tell"  # "I explain it all to her"
    topic = "" if retold else topic
    form = "about" if topic != direct or retold else form_of(direct)
    if said.reported and remark.manner == "tell" and form.endswith("?"):  # "I tell her where I have been"
        form, topic = ("other", topic) if form == "whether?" else ("about", "")
    echo = taken_up(context, remark.noun if form == "about" else "", topic)
    task = (
        task_in(direct, names)
        if form != "about" and not (remark.saying or remark.manner not in ("ask", "tell", "order"))
        else ""
    )
    task = (
        ""
        if said.reported and not (said.form and said.words.startswith(("to ", "not to ", "if ", "whether ")))
        else task
    )
    task *= said.reported or not form.endswith("?") or form in ("request?", "tag?")
    if task or (form == "bid" and remark.manner == "tell" and not remark.saying):
        order = "come-along" if task and parties.has("with_me", direct) else order_in(said.passage.words)
        asks = remark.manner == "ask" and remark.matter in ("company", "story", "secret", "advice")
        remark = remark if asks else _with_its_task(context, replace(remark, manner="order", matter=order), task)
    told = (event.text for event in context.last_events if isinstance(event, Told))
    answering = (
        remark.manner == "tell"
        and not parties.has("a_clause", direct)
        and form in ("self", "other")
        and "".join(told).endswith('?"')
    )
    form, frame = "answer" if answering else form, frame_of(direct)
    form = "you" if form == "other" and "you" in remark.cues and parties.has("you", direct) else form
    if parties.has("a_signal", direct) and "?" not in direct and remark.manner in ("tell", "order"):
        return replace(remark, manner="tell", matter="", saying="", form="signal")
    rid = remark.inquiry.threat and parties.has("riddance", direct) and not parties.has("negated", direct)
    tone = "good" if rid and not frame.subject else tone_of(direct)
    frame = replace(frame, subject=frame.subject or "they" * bool(remark.inquiry.rabbit))
    if frame.seeks not in ("", "whether", "either", "tag", "denial", "proposal") and "opinion" not in remark.cues:
        remark = replace(remark, query=None)  # whatever went before it, an open question takes no yes or no
    if remark.matter == "role-holder" and frame.seeks in ("view", "why", "time", "event", "supposing"):
        remark = replace(remark, cues=(*remark.cues, PARTICULAR))
    if not remark.task and "either" not in remark.cues and remark.manner == "ask" and (owned := owned_to(direct)):
        remark = replace(remark, replies=owned, cues=(*remark.cues, IN_FULL))
        tone = tone or "good" * parties.has("apt_to_be_so", direct)
        tone = "bad" if parties.has("having_any", direct) else tone  # a yes would have nothing to show
    return replace(remark, frame=frame, form=form, tone=tone, echo=echo)


def hear(line: Line, said: Utterance, to: Party) -> Heard:
    context = line.context
    remark = remark_of(context, _manner(said), to, said.words, reported=said.reported, clause=said.passage.words)
    remark = replace(remark, cues=(*remark.cues, *[BY_NAME] * bool(context.kin.names_in(said.whom))))
    if not (fold(said.words) or said.reported):
        return Heard(said, Likeness(), Likeness(), replace(remark, matter=CALL))
    direct = _direct(context, said, to, asking=remark.manner == "ask")
    put = _as_it_is_put(context, remark, said, direct)
    if put.form == "signal":
        return Heard(said, Likeness(), Likeness(cosine=SURELY), put)
    traits = traits_of(direct)
    like, gist = like_of(line, said.gist, traits), gist_of(line, said.gist, traits)
    remark = as_it_means(context, put, like, gist, said.passage.words)
    remark = (
        with_their_business(context, with_its_gist(remark, gist), direct, like.cosine) if fold(said.words) else remark
    )
    if remark.manner == "tell" and not remark.saying and parties.has("in_jest", unsaid_in(line.text, [said])):
        remark = replace(remark, saying="joke", cues=(*remark.cues, SMALL_TALK))
    unanswered = remark.manner == "tell" and not (
        remark.saying or remark.gist or remark.form in ("about", "bid", "lets")
    )
    if unanswered and (echo := said_back(direct, ours=presence.is_a_companion(context, to))):
        remark = replace(remark, echo=echo, tone=remark.tone and tone_of(echo))
    return Heard(said, like, gist, remark)


def point_of(speech: list[Heard]) -> Heard:
    """The sentence that is answered. "The blind one?" only adds to the question before it."""

    def weight(one: Heard) -> float:
        fragment = one.remark.manner == "ask" and not one.said.reported and not is_asking(one.said.words.strip("?! "))
        fragment = fragment and one.remark.form != "tag?"
        length = len(fold(one.said.words).split()) + 2 * (one.remark.manner == "farewell")
        slight = (length < 3) + (length < 2) + (one.like.means == "gm")
        slight -= fold(one.said.passage.words).startswith(("but ", "and yet "))  # what went before was only conceded
        slight -= 3 * parties.has("demanding", one.said.words)
        only_sworn = one.remark.manner == "promise" and not one.remark.pledge  # "You have my word"
        least = SURELY if one.remark.manner != "tell" or len(one.remark.frame.terms) > 1 else _OF_NO_ACCOUNT
        fit = SURELY if only_sworn else min(max(one.like.cosine, one.gist.cosine + _TO_A_SAYING, least), _AT_MOST)
        return (
            weight_of(one.remark)
            + fit
            - (0.4 + 0.4 * (one is not speech[-1])) * fragment
            - 0.25 * (slight + only_sworn)
        )

    if len(speech) > 1 and speech[0].remark.saying == "joke-offered?":
        return speech[0]._replace(remark=Remark("tell", speech[0].remark.to, saying="joke"))
    substance = [one for one in speech if not parties.has("a_preamble", one.said.words)]
    return max(reversed(substance or speech), key=weight)


def with_its_topic(context: Context, point: Heard, speech: list[Heard]) -> Heard:
    """ "We want parsley. Where is there any?" is about the parsley."""
    remark, before = point.remark, speech[: speech.index(point)][-1:]
    if not before or remark.manner != "ask" or remark.matter or remark.saying or remark.own:
        return point
    if remark.frame.seeks not in ("place", "distance") or not parties.has("harking_back", point.said.words):
        return point
    words = before[0].said.words
    worldly = of_the_world(
        context, replace(remark, noun=noun_of(context, fold(words), whole=False)), words, fold(words)
    )
    return point._replace(remark=worldly)


def besides(speech: list[Heard], point: Heard) -> str:
    """What else was said that it would be rude to pass over."""
    own = (point.remark.manner, point.remark.gist)
    others = (one for one in speech if one is not point and one.gist.name not in own and one.remark.manner != "ask")
    sorts = (sort for one in others for sort in (one.remark.manner, one.gist.name * (one.gist.cosine >= _WORTH_A_WORD)))
    return next((sort for sort in sorts if sort in _WORTH_A_WORD_OF_THEIR_OWN and sort not in own), "")

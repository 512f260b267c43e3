"""Whether a question is about its hearer's own want, fear, work or past, or about what they have just said."""

import re
from itertools import islice

from msgspec.structs import replace

from gm_assistant.content.schema import as_line
from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, keys_matching, spelt_out
from gm_assistant.narration.speech.forms import frame_of, telling_terms
from gm_assistant.narration.speech.parties import has, nouns_in, whoever
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world import folk
from gm_assistant.world.events import Told
from gm_assistant.world.remarks import OWN_BUSINESS, OWN_SAYING, Remark

_TOPICS = ("want", "fear", "secret", "origin", "family", "role")
_VAGUE = ("", "thing", "why", "more", "meaning", "honest", "it", "omen", "advice", "help", "others", "span", "news")
_WELL_WORN = 0.75  # a cosine with a saying
_TERSE = 4  # words
_LATELY, _A_WHILE = 2, 6  # turns
_QUOTED = re.compile(r'"([^"]*)"')


def _terms(text: str) -> set[str]:
    return {term for term in telling_terms(text) if not has("of_anything", term)}


def touches_want(context: Context, rabbit: RabbitId | None, words: str) -> bool:
    """Whether the words speak of what the rabbit is known to want, other than to deny it."""
    if not rabbit or not (want := folk.want_of(context.kin, rabbit)):
        return False
    if not (about := context.scene.library.folk.want(want).about):
        return gazetteer.shares_a_thing(words, want)
    said = fold(re.sub(rf"\b{re.escape(context.name(rabbit))}\b", "", words))  # Clover may want clover
    denial = spelt_out(r"\b$negations (?:\w+ )?$")
    found = (hit for phrase in about for hit in re.finditer(rf"\b{re.escape(fold(phrase))}(?:e?s|e?d|ing)?\b", said))
    return any(not re.search(denial, said[: hit.start()]) for hit in found)


def last_words(context: Context, replies: int = 1) -> str:
    """What was in quotes in the latest replies that had any."""
    turns = islice(context.past(), _LATELY + replies)
    told = (" ".join(event.text for event in turn.events if isinstance(event, Told)) for turn in turns)
    return " ".join(islice(filter(None, (" ".join(_QUOTED.findall(text)) for text in told)), replies))


def _as_told(context: Context, rabbit: RabbitId, topic: str) -> dict[str, set[str]]:
    """The terms of each facet of it, with "" for the thing itself."""
    census = context.scene.library.folk
    text = folk.latest(context.kin, rabbit, topic)
    written = {"": text, **{facet: as_line(one).text for facet, one in census.particulars_of(text).items()}}
    if topic == "want" and text:
        wish = census.want(text)
        written |= {"": " ".join((text, as_line(wish.says or text).text)), "why": as_line(wish.why).text}
    return {facet: _terms(one) for facet, one in written.items()} if text else {}


def _facet(remark: Remark, words: str, told: dict[str, set[str]]) -> str:
    """By the question's wording, or else its type, or else the words that it shares."""
    if worded := next(keys_matching("speech", "follow_ups", fold(words)), ""):
        return worded
    asked = _terms(words) - told[""]
    nearest = max(told, key=lambda facet: len(asked & told[facet]))
    return str(intents("speech")["facets_sought"].get(remark.frame.seeks, "")) or nearest * bool(asked & told[nearest])


def _follows_on(words: str, said: set[str]) -> bool:
    """It has little that is new, and is terse, or takes up what was `said`, or points back with an "it"."""
    asked = _terms(words)
    worded = next(keys_matching("speech", "follow_ups", fold(words)), "")
    linked = asked & said or worded or has("pointing_back", words) or (not asked and len(words.split()) <= _TERSE)
    if _terms(" ".join(nouns_in(words))) - said and not (asked & said or worded):
        return False
    return bool(linked) and len(asked - said) <= 1 + bool(asked & said) and not has("afresh", words)


def _topic_of(context: Context, remark: Remark, words: str, rabbit: RabbitId) -> tuple[str, str] | None:
    in_hand = context.stage.talk.matter if remark.to == whoever(context) else ""
    if (told := _as_told(context, rabbit, in_hand) if in_hand.startswith((*_TOPICS, OWN_SAYING)) else {}) and (
        remark.matter in (*_VAGUE, in_hand) or (remark.matter == "want" and has("offering_help", words))
    ):
        said = _terms(last_words(context)).union(*told.values())
        facet = _facet(remark, words, told)
        fits = has("offering_help", words) or _follows_on(words, said)
        known = facet in (*told, "sure", "more") or (facet in ("why", "what", "how") and in_hand in _TOPICS)
        if facet and known and fits and (remark.matter != in_hand or facet != "what"):
            return in_hand, facet
    for topic in _TOPICS if remark.matter in (*_VAGUE, "want", "fear") else ():
        told, asked = _as_told(context, rabbit, topic), _terms(words)
        shared = asked & told.get("", set())
        shared |= (
            _terms(" ".join(nouns_in(words))) & _terms(last_words(context, _A_WHILE)) & set().union(*told.values())
        )
        touched = topic == "want" and folk.THEIR_WANT in remark.cues and told
        if touched or (shared and 2 * len(shared) >= len(asked) and ("you" in remark.cues or topic == "want")):
            return topic, _facet(remark, words, told) or "why"
    return None


def with_their_business(context: Context, remark: Remark, words: str, likeness: float = 0.0) -> Remark:
    """With the topic and the facet of their own that it asks after, or else a cue that they must know the answer."""
    rabbit = remark.to.rabbit
    if remark.manner != "ask" or (remark.form in ("request?", "leave?") and not has("offering_help", words)):
        return remark
    if remark.saying not in ("", *intents("speech")["probing"]) and likeness >= _WELL_WORN and _terms(words):
        return remark
    remark = remark if remark.form else replace(remark, frame=frame_of(f"{words.rstrip('?')}?"))
    if rabbit and (own := _topic_of(context, remark, words, rabbit)):
        return replace(remark, own=own, saying="", cues=(*remark.cues, OWN_BUSINESS))
    in_chat = context.stage.talk.matter not in ("", "errand") and remark.to == whoever(context)
    if in_chat and remark.matter in _VAGUE and _follows_on(words, _terms(last_words(context))):
        return replace(remark, cues=(*remark.cues, OWN_BUSINESS))
    return remark

"""Which of the things that an adventure has written is an answer to what was said.

Its topic must be the same, and it must be of the type that is sought: a place for a "where", a number for a "how many".
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from gm_assistant.content.adventure import Answer, Clue
from gm_assistant.content.filling import blanks_in
from gm_assistant.narration import gazetteer
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents, keys_matching, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.forms import as_direct, frame_of, is_asking, telling_terms
from gm_assistant.narration.speech.utterances import utterances_in
from gm_assistant.narration.ways import roots
from gm_assistant.text import fold
from gm_assistant.world.quest import ABOUT, ANSWER, FOUND, NEARLY, OWN_WORDS, TOPIC, Member
from gm_assistant.world.remarks import Frame
from gm_assistant.world.tale import Tale

TO_THE_POINT, SURELY = 0.59, 0.72  # between the two, it may only bear on what was said
# A score is a cosine, with these added.
_SAME_TYPE, _OTHER_TYPE, _OTHER_MOOD = 0.07, -0.16, -0.2
_ALL_TERMS, _OTHER_NAME, _OTHER_SUBJECT, _THEIR_OWN = 0.4, -0.14, -0.07, 0.03
_UNTOLD = 0.4  # for a clue that they would tell, when they are asked about its topic at large
_TIMELY, _LATELY = 0.07, 4  # the second is in marks
_UNASKED = -0.07
_NO_TERMS = 0.3  # the share of its terms that is counted, for a question that has none
_IN_HAND, _KNOWN, _NOT_TO_HAND = 0.06, -0.08, -0.08  # for a clue, by whether they have it to give
_BY_WORDS_ALONE = 0.5  # in place of a cosine, with no encoder, if all terms are shared
_BY_KEYWORDS, _FOR_EACH_MORE = 0.66, 0.03
_NEAR_A_SECRET = 0.5
_ENOUGH = 2  # of a fit by keywords
_MOST_ANSWERS = 2
_ANY_TYPE = ("", "about", "whether", "tag", "denial", "either")


class Saying(NamedTuple):
    """One sentence that may be answered."""

    words: str
    extent: Extent
    frame: Frame
    asking: bool


def telling(text: str) -> frozenset[str]:
    return frozenset(telling_terms(text)).difference(intents("adventure")["light_verbs"])


@lru_cache(maxsize=2_048)
def _frame(example: str) -> Frame:
    return frame_of(example.replace("{npc}", "he"))


def _whole(line: Line) -> Saying:
    return Saying(line.text, Extent(0, len(line.text)), frame_of(line.text), is_asking(line.text))


def sayings_in(line: Line, member: Member | None = None) -> list[Saying]:
    """Its questions, or else whatever it says."""
    found = []
    for said in (one for one in utterances_in(line) if fold(one.words)):
        at = line.text.find(said.words, said.passage.start) if said.reported else -1
        extent = Extent(at, at + len(said.words)) if at >= 0 else said.gist
        asking = said.manner == "ask" if said.reported else is_asking(said.words)
        words = as_direct(said.words, asking=asking, of_the_hearer=member is not None) if said.reported else said.words
        words = re.sub(rf"(?i)\b{re.escape(member.name)}\b", "", words) if member else words
        frame = frame_of(words)
        charged = frame.subject == "you" and parties.has(
            "a_charge", words
        )  # it calls for an answer, as a question does
        found.append(Saying(words, extent, frame, asking or charged))
    return [one for one in found if one.asking] or found or [_whole(line)]


def _type_of(seeks: str) -> str:
    return str(intents("adventure")["types"].get(seeks, seeks))


def _named(tale: Tale, words: str) -> set[str]:
    said = roots(words)
    return {one.id for one in tale.quest.cast if not one.animal and set(roots(one.name)[-1:]) & set(said)}


def _nameless(written: str) -> str:
    return re.sub(r"\{[^}]*\}", "", written)


@cache
def _akin() -> dict[str, frozenset[str]]:
    groups = [frozenset(terms_of(group)) for group in intents("adventure")["akin"]]
    return {term: frozenset().union(*(one for one in groups if term in one)) for group in groups for term in group}


@lru_cache(maxsize=1_024)
def _covered(words: str, told: str = "") -> frozenset[str]:
    return telling(_nameless(told)).union(*(_akin().get(term, {term}) for term in telling(_nameless(words))))


def _covered_by(tale: Tale, answer: Answer) -> frozenset[str]:
    clue = tale.adventure.clue(answer.clue or "")
    told = " ".join((*tale.parts(clue.fact if clue else answer.text), *(clue.about if clue else ())))
    return _covered(answer.like, told)


def _weighted(tale: Tale, words: str) -> dict[str, float]:
    """Its terms. One that many answers have tells little of which is meant."""
    names = {root for one in tale.quest.cast if not one.animal for root in roots(one.name)}
    every = [_covered_by(tale, answer) for answer in tale.adventure.answers]
    return {term: max(1, sum(term in one for one in every)) ** -0.5 for term in telling(words) - names}


def _is_personal(said: Saying) -> bool:
    """It asks after its hearer, and not what they have seen."""
    return said.frame.subject == "you" and said.frame.seeks != "about" and not parties.has("as_a_witness", said.words)


def _timeliness(line: Line, tale: Tale, answer: Answer) -> float:
    """What has just come up is likelier meant than what was known at home from the start."""
    if any(need in tale.quest.marks[-_LATELY:] or need == tale.quest.beat for need in answer.when):
        return _TIMELY
    from_the_start = not (answer.by or answer.clue) and all(need.startswith("not ") for need in answer.when)
    return -2 * _TIMELY * (from_the_start and line.context.stage.place_name != tale.home)


def _likeness(line: Line, tale: Tale, answer: Answer, said: Saying, terms: dict[str, float]) -> float:
    likest, examples, covered = line.reading.likest, answer.examples, _covered_by(tale, answer)
    shared = sum(terms[term] for term in covered.intersection(terms)) / sum(terms.values()) if terms else _NO_TERMS
    if likest:
        at, score = likest(said.extent, examples)
    else:
        at = max(range(len(examples)), key=lambda n: len(_covered(examples[n]).intersection(terms)))
        score = _BY_WORDS_ALONE * bool(terms)
    frames, sought = [_frame(one) for one in examples], _type_of(said.frame.seeks)
    types = {_type_of(one.seeks) for one in frames}
    if sought in types:
        score += _SAME_TYPE
    elif said.frame.seeks not in _ANY_TYPE:
        score += _OTHER_TYPE * (1 if sought == "what" else 2)
    elif sought == "whether":
        score += _OTHER_TYPE / 2
    if said.frame.seeks == "span" and (said.frame.tense == "past") != (frames[at].tense == "past"):
        score += _OTHER_TYPE
    if not any(said.asking == one.endswith("?") for one in examples):
        score += _OTHER_MOOD * (1 if said.asking else 3)
    if _is_personal(said) and frames[at].subject != "you":
        score += _OTHER_SUBJECT * (1 if answer.by or answer.clue else 3)
    elif frames[at].subject == "you" and said.frame.subject != "you" and said.frame.seeks != "about":
        score += _OTHER_SUBJECT
    score += _OTHER_TYPE * (parties.has("my_doing", said.words) and not any(one.subject == "me" for one in frames))
    of, named = {tale.member(key).id for key in blanks_in(answer.like)}, _named(tale, said.words)
    spoken_of = of | {one.id for one in tale.named_in(*tale.parts(answer.text))}
    unnamed = "{npc}" in examples[at] and not (named & of or parties.sex_in(said.words))
    score += _OTHER_NAME * (bool(named - spoken_of) + unnamed + bool(named and of and not named & of))
    nouns = line.context.scene.library.nouns.known
    score += _OTHER_NAME * any(term in nouns and term not in covered for term in terms)
    introduces = named & of and not terms and said.frame.seeks == "about" and types & {"who", "state", "why"}
    score += _UNTOLD * bool(introduces) * (1 if "who" in types else 0.5)
    score += _UNASKED * (not said.asking or said.frame.seeks == "proposal")
    return score + _ALL_TERMS * (shared - 0.5) + _THEIR_OWN * bool(answer.by) + _timeliness(line, tale, answer)


def _is_of_the_type(line: Line, tale: Tale, frame: Frame, about: Iterable[str], text: str) -> bool:
    sought = _type_of(frame.seeks)
    if frame.seeks in _ANY_TYPE or sought == "what":
        return True
    offered = {_type_of(frame_of(f"{word} is it?").seeks) for word in about if parties.has("open", word)}
    offered |= {*keys_matching("adventure", "gives", fold(f"{text} {' '.join(about)}"))}
    offered |= {"place"} if gazetteer.place_in(line.context.scene, text) else set()
    return sought in offered or (sought == "who" and bool(_named(tale, text)))


def _by_keywords(line: Line, tale: Tale, said: Saying, about: Iterable[str], text: str) -> float:
    """Two for each telling word that it is written to be about, and one for any other that it shares."""
    words, terms = frozenset(map(stem, fold(said.words).split())), telling(said.words)
    asked = [phrase for phrase in about if words.issuperset(map(stem, fold(phrase).split()))]
    met = terms & {*terms_of(f"{text} {' '.join(asked)}")}
    fit = sum(bool(terms_of(one)) for one in asked) + len(met)
    fit += sum(parties.has("open", one) for one in asked) * (
        _ENOUGH if said.frame.subject == "you" and not terms else 1
    )
    enough = fit >= (1 if said.frame.seeks == "about" else _ENOUGH) and 2 * len(met) > len(terms) - bool(asked)
    fitting = enough and (said.asking or len(met) >= _ENOUGH) and _is_of_the_type(line, tale, said.frame, about, text)
    return _BY_KEYWORDS + _FOR_EACH_MORE * min(fit - _ENOUGH, 4) if fitting else 0.0


def _scored(line: Line, tale: Tale, member: Member | None, said: Saying, *, local: bool) -> Iterator[tuple[float, str]]:
    held = {clue.id: one for clue, one in tale.held_by(member, "press", "ask")} if member else {}
    terms = _weighted(tale, said.words)
    for n, answer in tale.answers(member, local=local):
        score, clue = _likeness(line, tale, answer, said, terms), tale.adventure.clue(answer.clue or "")
        if clue is None:
            of_them = member and member.animal and not answer.by and member.animal in answer.like
            hearsay = not (local or answer.by) and _timeliness(line, tale, answer) <= 0
            yield score * (not (of_them or hearsay)), f"{ANSWER}{n}"
            continue
        theirs = any(tale.member(one.of) == member for one in clue.sources if one.means in ("ask", "press"))
        if clue in tale.known and not (local or theirs):
            continue
        score += _IN_HAND if clue.id in held else _KNOWN if clue in tale.known else _NOT_TO_HAND
        yield score + _OTHER_TYPE * (_is_personal(said) and not theirs), f"{ABOUT}{clue.id}"
    for clue in tale.adventure.clues if said.asking else ():
        if clue.id in held or (clue in tale.known and local and said.frame.subject != "you"):
            fresh = (_UNTOLD if said.frame.seeks == "about" else _FOR_EACH_MORE) * (
                clue.id in held and bool(held[clue.id].ask)
            )
            text = tale.text(held[clue.id].text) if clue.id in held else _nameless(" ".join(tale.parts(clue.fact)))
            fit = _by_keywords(line, tale, said, clue.about, text)
            yield fit + fresh * bool(fit), f"{ABOUT}{clue.id}"
    written = tale.adventure.character(member.id) if member else None
    for n, topic in enumerate(written.talk if written else ()):
        if tale.holds(topic.when):
            fit = _by_keywords(line, tale, said, topic.about, tale.text(topic.text))
            yield fit + _THEIR_OWN if said.asking else min(fit, TO_THE_POINT), f"{TOPIC}{n}"
    if written and said.asking:
        yield _by_keywords(line, tale, said, (), tale.text(written.says)), OWN_WORDS


def finding_in(line: Line, tale: Tale, member: Member | None) -> list[str]:
    """The cue of the clue that it brings word of, if that has been found."""
    said = sayings_in(line, member)
    terms = frozenset().union(*(telling(one.words) for one in said))
    about = any(one.frame.seeks == "about" or parties.has("of_a_topic", one.words) for one in said)

    def fit(clue: Clue) -> int:
        told = " ".join(map(tale.text, (clue.fact, *(one.text for one in clue.sources if tale.holds(one.when)))))
        return len(terms & telling(tale.text(clue.fact))) + (len(terms & telling(told)) >= _ENOUGH)

    best = max(reversed(tale.known), key=fit, default=None)
    return [f"{FOUND}{best.id}"] if best and fit(best) >= (1 if about else _ENOUGH) else []


def touches_a_secret(line: Line, tale: Tale) -> list[str]:
    """The cue of the clue that a yes or a no might give the lie to, if it is still to be found."""
    unfound = {f"{ABOUT}{clue.id}" for clue in tale.adventure.clues if clue not in tale.known}
    scored = (each for said in sayings_in(line) for each in _scored(line, tale, None, said, local=True))
    score, cue = max((each for each in scored if each[1] in unfound), default=(0.0, ""))
    return [cue] * (score >= _NEAR_A_SECRET)


def best_answers(
    line: Line, tale: Tale, member: Member | None, *, local: bool = True, least: float = TO_THE_POINT
) -> list[str]:
    """The cue of the best answer to each thing that is said. One who is `local` knows what the warren knows."""
    each = (max(_scored(line, tale, member, said, local=local), default=(0.0, "")) for said in sayings_in(line, member))
    found = [(score, cue) for score, cue in each if score >= least]
    best = sorted(found, reverse=True)[:_MOST_ANSWERS]
    best = [one for one in best if one[0] >= SURELY] or best[:1]
    cues = list(dict.fromkeys(cue for score, cue in found if (score, cue) in best))
    return [*cues, *[NEARLY] * any(score < SURELY for score, _ in best)]

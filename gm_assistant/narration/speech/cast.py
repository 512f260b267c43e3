"""What is said to an adventure's cast, or of its matter."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration import ways
from gm_assistant.narration.context import Context
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents, stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.forms import frame_of, is_asking, telling_terms
from gm_assistant.narration.speech.utterances import spoken_in
from gm_assistant.narration.ways import roots, says
from gm_assistant.text import fold
from gm_assistant.world.quest import ABOUT, AT_LARGE, CAST, GUESS, IN_HAND, OF_THE_TALE, OWN_WORDS, TOPIC, Member
from gm_assistant.world.remarks import Frame, Party, Remark
from gm_assistant.world.tale import Tale

_TO_THE_POINT = 2  # a fit
_EXACT = (
    "time",
    "span",
    "count",
    "degree",
    "amount",
    "size",
    "age",
    "often",
    "name",
    "looks",
    "whether",
    "proposal",
)  # of what is sought
_VAGUE = ("errand", "news", "more", "advice", "why")


def member_named(context: Context, tale: Tale, text: str) -> Member | None:
    """The first that is named of those who are here, by name or by the last word of their looks."""
    said = roots(text)
    here = (
        one for one in tale.quest.cast if one.is_at(context.stage.place_name) or one.rabbit in context.scene.company
    )
    found = [(said.index(name[-1]), one.id, one) for one in here if (name := roots(one.name)) and name[-1] in said]
    return min(found)[2] if found else None


def listening(context: Context, tale: Tale, to: Party) -> Member | None:
    return tale.member_who_is(to.rabbit, to.name if to.sort in ("creature", "threat") else "")


def _terms(text: str) -> frozenset[str]:
    return frozenset(telling_terms(text)).difference(intents("adventure")["light_verbs"])


def _fit(speech: str, about: Iterable[str], text: str = "") -> int:
    """Two for each telling word that it is written to be about, and one for any other that it shares.

    A word that only asks, as "where" does, counts beside another.
    """
    said, terms = frozenset(map(stem, fold(speech).split())), _terms(speech)
    asked = [phrase for phrase in about if said.issuperset(map(stem, fold(phrase).split()))]
    shared = 2 * sum(bool(terms_of(one)) for one in asked) + len(terms.intersection(terms_of(text)))
    return shared + (bool(shared) and any(parties.has("open", one) for one in asked))


def _cues(tale: Tale, member: Member | None, frame: Frame, speech: str) -> list[str]:
    """For what is written that bears on it, the most to the point first. What they would tell comes before a secret."""
    written = tale.adventure.character(member.id) if member else None
    fits: dict[str, int] = {}
    untold = member and tale.held_by(member, "ask")
    for clue in tale.adventure.clues:
        spoken = (one for one in clue.sources if one.means in ("ask", "press") and tale.holds(one.when))
        if (own := [one for one in spoken if tale.member(one.of) == member]) or clue in tale.known:
            text = " ".join(map(tale.text, (clue.fact, *(one.text for one in own))))
            fits[f"{ABOUT}{clue.id}"] = _fit(speech, clue.about, text) - bool(untold and own and own[0].press)
    for n, topic in enumerate(written.talk if written else ()):
        of_theirs = frame.subject == "you" and frame.seeks in topic.about
        glancing = frame.seeks == "who" and frame.subject != "you" and len(frame.terms) > _TO_THE_POINT
        if tale.holds(topic.when) and (of_theirs or _fit(speech, topic.about) > _TO_THE_POINT * glancing):
            fits[f"{TOPIC}{n}"] = max(_fit(speech, topic.about, tale.text(topic.text)), _TO_THE_POINT)
    fits[OWN_WORDS] = _fit(speech, (), tale.text(written.says)) if written else 0
    enough = 1 if len(frame.terms) == 1 else _TO_THE_POINT
    return sorted((cue for cue in fits if fits[cue] >= enough), key=lambda cue: -fits[cue])


def _bears_on(tale: Tale, remark: Remark, speech: str) -> bool:
    """Whether it has any word of the story so far, or a pronoun that may stand for one."""
    beats = (beat for beat in tale.adventure.beats if beat.id in tale.marks)
    told = (*(part for beat in beats for part in (beat.text, beat.scene)), *(clue.fact for clue in tale.known))
    nouns = ways.matter_of(tale) | {term for passage in told for term in telling_terms(tale.text(passage))}
    return bool(nouns & {*telling_terms(speech)}) or remark.matter == "errand" or parties.has("a_pronoun", speech)


def _names_one_away(line: Line, tale: Tale) -> bool:
    said, here = roots(line.text), line.context.stage.place_name
    return any(name[-1] in said for one in tale.quest.cast if not one.is_at(here) and (name := roots(one.name)))


def _is_a_guess(tale: Tale, remark: Remark, speech: str) -> bool:
    """Whether a yes or a no to it could give the lie to something that is still to be found."""
    terms, unfound = _terms(speech), (clue for clue in tale.adventure.clues if clue not in tale.known)
    texts = (" ".join(map(tale.text, (clue.fact, *(one.text for one in clue.sources)))) for clue in unfound)
    settled = remark.frame.tense != "past" and remark.frame.subject == "you"
    return not settled and any(len(terms & _terms(text)) >= min(len(terms), _TO_THE_POINT) for text in texts)


def _is_chat(line: Line, tale: Tale, remark: Remark, cues: Sequence[str]) -> bool:
    """Whether anybody could answer it as well as the story could."""
    frame, rabbit = remark.frame, remark.inquiry.rabbit
    if cues and cues[0].startswith(TOPIC):
        return False
    if remark.matter in intents("adventure")["personal"] or "tie" in remark.cues:
        return True
    if remark.matter in ("threat", "danger") and line.context.stage.threat:
        return True
    of_the_story = (
        bool(cues)
        and remark.manner == "ask"
        and (frame.subject != "you" or frame.tense == "past" or frame.seeks == "why")
    )
    bystander = remark.matter == "rabbit" and rabbit and not tale.member_who_is(rabbit)
    return not of_the_story and bool(remark.saying or bystander or remark.form in ("request?", "leave?"))


def of_the_matter(line: Line, tale: Tale, speak: i.Speak) -> i.Speak:
    """With the cues that tell the GM who of the cast is spoken to, and which of their answers is wanted."""
    remark, member = speak.remark, listening(line.context, tale, speak.remark.to)
    speech, asking = spoken_in(line.text), remark.manner == "ask"
    speech = re.sub(rf"(?i)\b{re.escape(member.name)}\b", "", speech) if member else speech
    if remark.manner == "promise" and (_bears_on(tale, remark, speech) or _names_one_away(line, tale)):
        return replace(speak, remark=structs.replace(remark, cues=(*remark.cues, OF_THE_TALE)))
    vague = remark.matter in _VAGUE and bool(remark.form)
    frame = remark.frame if remark.form else frame_of(speech)
    cues = _cues(tale, member, frame, speech) if frame.seeks != "proposal" else []
    if member and asking and remark.matter == "health" and not line.context.stage.threat:
        return replace(speak, remark=structs.replace(remark, cues=(*remark.cues, IN_HAND, f"{CAST}{member.id}")))
    if not (asking or (member and remark.manner in ("tell", "greet"))) or (remark.to.sort == "threat" and not member):
        return speak
    impersonal = (
        asking and remark.matter in ("", "thing") and remark.form != "about" and frame.subject not in ("you", "yours")
    )
    means = ["ask"] * impersonal + ["press"] * (asking and (frame.subject, frame.tense) == ("you", "past"))
    bears = bool(cues or _bears_on(tale, remark, speech) or (member and tale.held_by(member, *means)))
    vague = (vague or not frame.terms or remark.gist == "witness?") and frame.seeks not in _EXACT
    vague = vague or parties.has("open_ended", speech)
    at_large = remark.manner == "greet" or (asking and (vague or (bears and frame.seeks in ("about", ""))))
    if _is_chat(line, tale, remark, cues) or not (at_large or bears):
        return speak
    guess = frame.seeks == "whether" and (
        frame.tense == "past" or (frame.subject == "they" and frame.tense) or _is_a_guess(tale, remark, speech)
    )
    cues = [IN_HAND, *cues, *[GUESS] * bool(guess), *[AT_LARGE] * at_large, *([f"{CAST}{member.id}"] if member else [])]
    return replace(speak, remark=structs.replace(remark, frame=frame, cues=(*remark.cues, *cues)))


def to_a_creature(line: Line, tale: Tale, found: Sequence[i.Intent]) -> Sequence[i.Intent]:
    """An animal of the cast can be spoken to, whatever else it is."""
    member = member_named(line.context, tale, line.text)
    idle = all(isinstance(one, i.Speak | i.Ask | i.Colour | i.Look | i.Declare | i.Consult) for one in found)
    opening = line.folded.split()[:4]
    hailed = member and re.match(rf'(?i)"?{re.escape(member.animal)},', line.text)
    if member and member.animal and idle and (hailed or says("speaking", " ".join(opening[:3]))):
        heard = next((one.remark for one in found if isinstance(one, i.Speak)), Remark("ask"))
        if not heard.to.rabbit or (member.animal in opening and not line.context.kin.names_in(" ".join(opening))):
            manner = "ask" if is_asking(line.text) else heard.manner
            remark = structs.replace(heard, manner=manner, to=Party("creature", name=member.animal))
            return [i.Speak(remark, line.context.me)]
    return found

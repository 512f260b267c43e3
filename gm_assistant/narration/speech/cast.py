"""What is said to an adventure's cast, or of its matter."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import structs

from gm_assistant.narration import intents as i
from gm_assistant.narration import ways
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.asked import is_a_charge, telling
from gm_assistant.narration.speech.forms import frame_of, is_asking, telling_terms
from gm_assistant.narration.speech.relevance import (
    TO_THE_POINT,
    best_answers,
    finding_in,
)
from gm_assistant.narration.speech.subjects import mention
from gm_assistant.narration.speech.utterances import spoken_in
from gm_assistant.narration.ways import roots, says
from gm_assistant.world import folk
from gm_assistant.world.quest import (
    ABOUT,
    ANSWER,
    AT_LARGE,
    CAST,
    GUESS,
    IN_HAND,
    OF_THE_TALE,
    OF_THEMSELVES,
    PROBING,
    STANCE,
    TOO_MUCH,
    Member,
)
from gm_assistant.world.remarks import OWN_BUSINESS, SMALL_TALK, Frame, Party, Remark
from gm_assistant.world.tale import Tale

_ALIKE = 2  # terms shared
_OVER_ALL_THEY_KNOW = 0.35  # added to the score that is needed, for such as "what happened?"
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
    "view",
)  # of what is sought
_OF_THE_MOMENT = ("threat", "danger", "advice", "errand", "refuge", "safe-way", "timing")  # with a threat in sight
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


def is_local(context: Context, tale: Tale, to: Party) -> bool:
    """Whether they know what the warren knows."""
    rabbit = to.rabbit
    belongs = rabbit and (not context.kin.rabbit(rabbit).outsider or rabbit in context.stage.talk.along)
    return bool(belongs) or (context.stage.place_name == tale.home and to.sort not in ("creature", "threat"))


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
    terms, unfound = telling(speech), (clue for clue in tale.adventure.clues if clue not in tale.known)
    texts = (" ".join(map(tale.text, (clue.fact, *(one.text for one in clue.sources)))) for clue in unfound)
    settled = remark.frame.tense != "past" and remark.frame.subject == "you"
    return not settled and any(len(terms & telling(text)) >= min(len(terms), _ALIKE) for text in texts)


def _is_a_step(tale: Tale, member: Member, task: str) -> bool:
    """Whether it is what some way is still to bring about, and so more than a word can get."""
    deeds = (way for _, way in tale.adventure.ways if way.do and way.id not in tale.marks)
    wordings = (tale.phrase(one) for way in deeds for one in (way.do or "", *way.like))
    asked = telling(task) - telling(member.name)
    if (tale.beat.ask or len(task.split()) == _ALIKE) and parties.has("a_pronoun", task):
        return True  # "take it down"
    in_the_way = any(member in map(tale.member, way.folk) and way.move == "speak-plainly" for way in tale.open_ways)
    return in_the_way or says("momentous", task) or any(len(asked & telling(one)) >= _ALIKE for one in wordings)


def _is_of_their_past(remark: Remark, frame: Frame) -> bool:
    """For one of the cast, a life story that is drawn at random might give the adventure the lie."""
    probing = frame.seeks in ("why", "who") or (frame.subject, frame.tense) == ("you", "past")
    return probing and remark.matter in ("", "thing", "origin") and "recalling" not in remark.cues


def _is_chat(line: Line, tale: Tale, remark: Remark, cues: Sequence[str]) -> bool:
    """Whether anybody could answer it as well as the story could."""
    rabbit = remark.inquiry.rabbit
    yonder = line.folded.endswith(" there") or (remark.matter == "story" and says("its_own_story", line.text))
    if (remark.matter in intents("adventure")["personal"] and not (cues or yonder)) or "tie" in remark.cues:
        return True
    of_the_story = bool(cues) and remark.manner in ("ask", "insult")
    if remark.matter == "place" and remark.frame.seeks in ("means", "place", "distance") and not cues:
        return True
    named = rabbit in line.context.kin.names_in(line.text)
    bystander = remark.matter == "rabbit" and named and not tale.member_who_is(rabbit)
    return not (of_the_story or yonder) and bool(remark.saying or bystander or remark.form in ("request?", "leave?"))


def _names_a_subject(tale: Tale, words: str) -> bool:
    return any(mention(tale, one, words) for one in tale.subjects if not one.sort)


def _calls_for_a_stance(tale: Tale, remark: Remark, frame: Frame, member: Member | None) -> bool:
    """It is neither the small talk that anybody can make, nor an everyday bidding. A stranger is not simply bidden."""
    written = tale.adventure.character(member.id) if member else None
    if remark.task and (remark.manner != "ask" or remark.form in ("request?", "leave?")):
        touchy = (remark.task.startswith("not ") or not remark.labour) and _names_a_subject(tale, remark.task)
        return remark.labour == "telling" or bool(written and (touchy or not written.is_resident))
    if remark.manner != "ask":
        return bool(member) and remark.manner in ("tell", "insult", "warn")
    return bool(member) or not (frame.subject in ("you", "yours") and remark.matter in intents("adventure")["personal"])


@dataclass(frozen=True)
class _Heard:
    """A remark, as the adventure hears it. Each way of taking it gives the remark back with its cues, or None."""

    line: Line
    tale: Tale
    remark: Remark
    member: Member | None

    @cached_property
    def speech(self) -> str:
        speech = spoken_in(self.line.text)
        return re.sub(rf"(?i)\b{re.escape(self.member.name)}\b", "", speech) if self.member else speech

    @cached_property
    def frame(self) -> Frame:
        return self.remark.frame if self.remark.form else frame_of(self.speech)

    @property
    def asking(self) -> bool:
        return self.remark.manner == "ask"

    @property
    def charged(self) -> bool:
        return is_a_charge(self.speech)

    @property
    def open_ended(self) -> bool:
        vague = parties.has("open_ended", self.speech) and len(self.frame.terms) < _ALIKE
        return vague and (self.owed or not _names_a_subject(self.tale, self.speech))

    @property
    def owed(self) -> bool:
        """They have a clue to give, as a pointer may have said."""
        return bool(self.remark.matter == "errand" and self.member and self.tale.held_by(self.member, "ask"))

    @cached_property
    def cues(self) -> list[str]:
        """Of whatever is written that answers it."""
        line, tale, remark, member = self.line, self.tale, self.remark, self.member
        at_large = self.open_ended or (self.owed and says("of_it", self.speech))
        stances = self.charged or (not at_large and _calls_for_a_stance(tale, remark, self.frame, member))
        least = TO_THE_POINT + _OVER_ALL_THEY_KNOW * self.open_ended
        local = is_local(line.context, tale, remark.to)
        return best_answers(line, tale, member, local=local, least=least, stances=stances)

    @property
    def _is_held(self) -> bool:
        """What best answers it is a clue that they have."""
        held = self.tale.held_by(self.member, "ask", "press") if self.member else []
        return any(f"{ABOUT}{clue.id}" in self.cues for clue, _ in held)

    def _in_hand(self, *cues: str) -> Remark:
        whose = [f"{CAST}{self.member.id}"] if self.member else []
        return structs.replace(self.remark, frame=self.frame, cues=(*self.remark.cues, IN_HAND, *cues, *whose))

    def as_a_promise(self) -> Remark | None:
        remark = self.remark
        if remark.manner == "promise" and (
            _bears_on(self.tale, remark, self.speech) or _names_one_away(self.line, self.tale)
        ):
            return structs.replace(remark, cues=(*remark.cues, OF_THE_TALE))
        return None

    def as_a_prompt(self) -> Remark | None:
        """To go on, for one who has more to tell."""
        if not (self.member and self.tale.held_by(self.member, "ask") and says("prompting", self.speech)):
            return None
        if self.charged and self.tale.held_by(self.member, "press"):
            return None
        return structs.replace(self._in_hand(AT_LARGE), manner="ask", matter="errand", task="")

    def as_anybodys(self) -> Remark | None:
        """What would be said and answered just the same with no adventure."""
        remark, member, speech = self.remark, self.member, self.speech
        if self.line.context.stage.threat and remark.matter in _OF_THE_MOMENT and not self.owed:
            return remark
        written = self.tale.adventure.character(member.id) if member else None
        of_them = says("feeling", speech) or says("of_yourself", speech) or _names_a_subject(self.tale, speech)
        own = written and self.asking and (of_them or not written.is_resident)
        particular = self.cues and (own or self.cues[0].startswith(ANSWER) or (self.asking and self._is_held))
        if SMALL_TALK in remark.cues and not (self.charged or particular):
            return remark
        untroubled = member and not (self.cues or self.charged or self.tale.held_by(member, "press", "ask"))
        if untroubled and remark.saying and not (remark.matter or self.frame.seeks in _EXACT):
            return remark
        if OWN_BUSINESS in remark.cues and (remark.own or not self.cues) and not (member and self.open_ended):
            probing = member and not (remark.own or remark.saying) and self.frame.seeks in PROBING
            return self._in_hand() if probing else remark
        lore = remark.matter == "lore" and not (member and self.cues and not self.cues[0].startswith(STANCE))
        return remark if lore or (folk.THEIR_WANT in remark.cues and self.asking and not member) else None

    def as_written(self) -> Remark | None:
        heard = self.member or self.remark.to.sort not in ("threat", "nobody", "thing")
        return self._in_hand(*self.cues) if heard and self.cues and self.cues[0].startswith((ANSWER, STANCE)) else None

    def as_news(self) -> Remark | None:
        remark, charged = self.remark, self.charged
        of_us = remark.frame.subject == "me" and parties.has("you", self.speech) and not charged
        told = (remark.manner == "tell" or charged or remark.form == "echo?") and remark.to.rabbit
        found = finding_in(self.line, self.tale, self.member) if told and not (self.cues or of_us) else []
        return self._in_hand(*found) if found else None

    def as_a_charge(self) -> Remark | None:
        if not (self.member and self.charged):
            return None
        return structs.replace(self._in_hand(*self.cues), matter="secret", gist="accusing", saying="")

    def as_too_much(self) -> Remark | None:
        """A request for what only the story can bring about."""
        remark, member = self.remark, self.member
        if not member or remark.matter:
            return None
        a_step = remark.task and remark.labour in ("", "telling") and _is_a_step(self.tale, member, remark.task)
        a_share = remark.form == "leave?" and says("a_share", self.speech)
        return self._in_hand(TOO_MUCH) if a_step or a_share else None

    def as_of_themselves(self) -> Remark | None:
        brief = self.remark.matter in OF_THEMSELVES and len(self.frame.terms) <= _ALIKE
        fitting = self.member and self.asking and brief and not self.line.context.stage.threat
        return self._in_hand(*self.cues) if fitting else None

    def _bears(self) -> bool:
        remark, member, frame, asking = self.remark, self.member, self.frame, self.asking
        impersonal = remark.matter in ("", "thing") and remark.form != "about" and frame.subject not in ("you", "yours")
        means = ["ask"] * impersonal + ["press"] * ((frame.subject, frame.tense) == ("you", "past"))
        elsewhere = member and remark.matter == "threat" and frame.seeks == "whether" and "here" not in self.speech
        held = member and asking and self.tale.held_by(member, *means)
        return bool(self.cues or elsewhere or held or _bears_on(self.tale, remark, self.speech))

    def _is_at_large(self) -> bool:
        remark, frame, speech = self.remark, self.frame, self.speech
        vague = (remark.matter in _VAGUE and remark.form) or not frame.terms or remark.gist == "witness?"
        vague = (vague and frame.seeks not in _EXACT) or parties.has("open_ended", speech)
        return remark.manner == "greet" or (self.asking and bool(vague or says("its_own_story", speech)))

    def as_bearing_on_it(self) -> Remark | None:
        """Nothing is written for it, but an answer at random might give the story the lie."""
        remark, member, frame = self.remark, self.member, self.frame
        if not (self.asking or (member and (self.cues or remark.manner in ("tell", "greet")))):
            return None
        if remark.to.sort == "threat" and not member:
            return None
        at_large, their_past = self._is_at_large(), member and self.asking and _is_of_their_past(remark, frame)
        if not their_past and (_is_chat(self.line, self.tale, remark, self.cues) or not (at_large or self._bears())):
            return None
        settled = frame.tense == "past" or (frame.subject == "they" and frame.tense)
        guess = frame.seeks == "whether" and (settled or _is_a_guess(self.tale, remark, self.speech))
        return self._in_hand(*self.cues, *[GUESS] * bool(guess), *[AT_LARGE] * at_large)


def of_the_matter(line: Line, tale: Tale, speak: i.Speak) -> i.Speak:
    """With the cues that tell the GM who of the cast is spoken to, and which of their answers is wanted."""
    heard = _Heard(line, tale, speak.remark, listening(line.context, tale, speak.remark.to))
    ways_to_take_it = (
        heard.as_a_promise,
        heard.as_a_prompt,
        heard.as_anybodys,
        heard.as_written,
        heard.as_news,
        heard.as_a_charge,
        heard.as_too_much,
        heard.as_of_themselves,
        heard.as_bearing_on_it,
    )
    return replace(speak, remark=next(filter(None, (take() for take in ways_to_take_it)), speak.remark))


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

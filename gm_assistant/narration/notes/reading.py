"""Reads notes a sentence at a time. It records what is sure, sets aside what is doubtful, and owns up to the rest."""

import math
import re
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import fields, replace
from rapidfuzz import fuzz, process

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.nodes import RefusedError
from gm_assistant.narration.family.reader import Heard
from gm_assistant.narration.family.sentences import kin_words, listed
from gm_assistant.narration.notes.finding import Findings
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import SEX_WORDS
from gm_assistant.narration.notes.model import NotesModel
from gm_assistant.narration.notes.naming import LIKELY
from gm_assistant.narration.notes.sentences import Sentence, is_a_question, retold, sentence_of, sentences_in
from gm_assistant.narration.notes.thread import NO_THREAD, UNRECORDED, Doubt, Fact, Thread, Who
from gm_assistant.narration.spelling import common_words
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.ledger import OTHER_SEX

SURE, SURE_OF_A_DEATH, SURE_DESPITE_A_HEDGE = 0.6, 0.7, 0.9
_HEDGE = re.compile(
    r"\b(?:will|would|might|may|could|if|maybe|nearly|almost|thought|believed|wants?|hop(?:es|ing)|plan(?:s|ned|ning)?"
    r"|step-?(?:mother|father|mum|dad|son|daughter)|foster\w*|adopt\w*|propos\w+|promised|practically|missing)\b",
    re.IGNORECASE,
)
# No score is high enough to record a weighty fact beside these.
_HEARSAY = re.compile(
    r"\b(?:rumou?r\w*|gossip\w*|alleg\w+|claim(?:s|ing)|theory|fore(?:told|tells)|prophe\w+|dream\w*|pretend\w*"
    r"|presumed|assumes?|suspects?|(?<!who )thinks|(?<!i )(?<!me )think|unconfirmed|unproven"
    r"|supposed(?:ly)?|given up|todo|reportedly|some say|(?:talk|word|whisper)(?: \w+){0,4} (?:is|has it) that"
    r"|said \w+'d|as (?:if|though)|will (?:\w+ )?(?:die|kill|bury|bear|have|mate))\b",
    re.IGNORECASE,
)
_UNBORN = re.compile(r"\bif (?:\w+ ){1,3}(?:ha(?:s|d|ve)|gets?|is) an? ", re.IGNORECASE)
_HEADING = re.compile(r"[#=* ]*([^\W\d_a-z][a-zà-ÿ'-]+(?: [^\W\d_a-z][a-zà-ÿ'-]+)?)[=*: ]*")
_ALIKE = 60  # of two names, out of 100
_SEXES = ("doe", "buck")
_WEIGHTY = ("dead", "cause", "kill", "mate", "parent", "sib")
# These add to what is known. They are never asked about, and do not show that a sentence was understood.
_ASIDES = ("pronoun", "alive", "only", "rabbit", "rank", "player", "origin", "joined", "left", "instead", "like")
_TELLING = frozenset(
    ("died", "dies", "dead", "death", "killed", "drowned", "born", "birth", "kit", "kits", "mate", "mates")
)
_TELLING |= frozenset(SEX_WORDS)


@dataclass(frozen=True)
class FromNotes(Heard):
    """Without events, it is `already_so` only if it told facts that the records hold."""

    passed_over: tuple[str, ...] = ()  # sentences that looked like facts, and gave none
    thread: Thread = NO_THREAD
    doubts: tuple[Doubt, ...] = ()
    already_so: bool = False
    facts: tuple[Fact, ...] = ()
    review: str = ""  # the answer that was given about a doubt
    refused: tuple[str, ...] = ()  # why accepted doubts could not be recorded
    awaits_names: bool = False  # it told of kits, and named none
    names: frozenset[str] = frozenset()  # folded, of all whom it takes for rabbits


class Notes:
    """Applies what it reads to the warren, so use it through `taking_notes`."""

    def __init__(self, warren: Warren, mint: Callable[[], str], thread: Thread, spared: Container[str]) -> None:
        self._warren = warren
        self._keeper = Keeper(warren, mint, spared)
        self._thread = recast_thread(thread, self._keeper.settled)
        self._doubts: list[Doubt] = []
        self._kept: list[Fact] = []
        self._unread: list[str] = []
        self._names: set[str] = set()
        self._awaits_names = False
        self._guesses: dict[str, RabbitId] = {}

    def read(self, text: str, model: NotesModel) -> None:
        if name := self._heading(text):
            self._thread = Thread((name,), (name,), (name,), places=self._thread.places, narrator=self._thread.narrator)
        correcting, mending, awaited = False, False, ""
        for words in sentences_in(text):
            sentence = sentence_of(self._in_the_third_person(words), self._warren)
            scores = model.read(sentence.words, sentence.known)
            found = Findings(sentence, scores, self._thread, self._keeper)
            named = (at for at, mention in enumerate(scores.mentions) if mention.kind == "name" and found.links.who[at])
            self._names |= {fold(found.links.spelling(at)) for at in named}
            doubts, correcting = len(self._doubts), correcting or scores.trait("fix", 0) > LIKELY
            if is_a_question(words):  # it tells nothing, but says whom the next sentence is about
                self._thread = found.thread([])
                continue
            facts = [each for fact in found.facts for each in self._spelt_out(fact, found.facts)]
            mending |= correcting  # "No, Ash died. Fern is alive": the second sentence is part of it
            kept = [
                fact
                for fact in facts
                if self._weigh(fact, words, correcting or (mending and fact.label == "alive"), found)
            ]
            if awaited in self._unread and any(fact.label in ("litter", "parent", "mate") for fact in kept):
                self._unread.remove(awaited)
            expecting, self._thread = self._thread.expecting, found.thread(kept)
            self._awaits_names = self._thread.expecting not in ((), expecting)
            awaited = words.rstrip(".!") if self._thread.expecting or self._thread.paired else ""
            correcting &= not any(found.links.who)  # "Scratch that." speaks for the next sentence
            self._kept += kept
            self._guesses |= found.links.taken if kept else {}
            understood = len(self._doubts) > doubts or any(fact.label not in (*_ASIDES, *_SEXES) for fact in kept)
            sexed = any(fact.label in ("pronoun", *_SEXES) for fact in kept)
            someone = any(found.links.who) or any(map(may_be_a_name, sentence.words))
            if someone and not understood and _looks_like_a_fact(sentence, sexed):
                self._unread.append(words.rstrip(".!"))

    def _heading(self, text: str) -> Who:
        """The rabbit whose entry begins here. It is recorded only if something is then said of it."""
        if not (found := _HEADING.fullmatch(text)) or self._thread.expecting:
            return ""
        name, words = found[1], fold(found[1]).split()
        if rabbits := self._warren.named(name):
            return rabbits[-1]
        ordinary = (grammar().vocabulary | listed("not_names") | listed("sections")) - listed("also_names")
        return "" if words[-1] in ordinary or " ".join(words) in self._thread.places else UNRECORDED + name

    def _in_the_third_person(self, words: str) -> str:
        """The model knows nothing of "I", so a rabbit's own story is shown to it with that rabbit's name."""
        for who in self._thread.narrator:
            name = self._warren.name(who) if who in self._warren else who.lstrip(UNRECORDED)
            words = retold(words, name)
        return words

    def accept(self, fact: Fact, correcting: bool) -> None:
        self._keeper.keep(fact, correcting or fact.label == "same")
        self._kept.append(fact)

    def _spelt_out(self, fact: Fact, beside: list[Fact]) -> Iterator[Fact]:
        """ "So did Pip" and "Fern, not Clover" say again what was last said, of another rabbit."""
        if fact.label not in ("like", "instead") or fact.chance < SURE:
            yield fact
            return
        earlier = [each for each in (*beside, *self._thread.facts) if each.label not in _ASIDES]
        if fact.label == "instead":
            earlier = [each for each in self._thread.facts if each.label not in (*_ASIDES, "doe", "buck")]
            told = [each for each in earlier if each.label != "notparent"]
            wrong = fact.second or self._misnamed(fact.first[0]) or self._slip_for(fact.first[0], told)
            if wrong and wrong[0] in self._thread.newest and self._keeper.renamed(wrong[0], fact.first[0]):
                yield Fact("rabbit", wrong[:1])
                return
            denied = (each for each in earlier if each.label == "notparent" and not wrong)
            yield from (Fact("parent", fact.first, each.second) for each in denied)  # "Not Ash. It's Reed."
        else:
            wrong = fact.second or self._thread.subject
            earlier = [each for each in earlier if not fact.second or each in beside] or earlier
        for each in (each for each in earlier if wrong and wrong[0] in (*each.first, *each.second)):
            if fact.label == "instead":
                self._keeper.retract(each, wrong[0])
                yield swapped(each, wrong[0], fact.first[0])
            elif each.label == "litter" and not each.first and len(beside) > 1:
                yield replace(each, second=tuple(one for like in beside if like.label == "like" for one in like.first))
            elif len(wrong) == 1 or not each.second:
                yield swapped(each, wrong[0], fact.first[0])

    def _misnamed(self, meant: Who) -> tuple[Who, ...]:
        """The new rabbit whose name was a slip for this one."""
        names = {one: self._warren.name(one) for one in self._thread.newest if one in self._warren}
        near = process.extractOne(meant.lstrip(UNRECORDED), names, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        return (near[2],) if near else ()

    def _slip_for(self, meant: Who, facts: list[Fact]) -> tuple[Who, ...]:
        """The one rabbit of the last facts whom another of the same sex can stand for."""
        sex = self._keeper.sex(meant)
        parts = (fact.first if fact.label in ("litter", "parent") else (*fact.first, *fact.second) for fact in facts)
        rabbits = {one for part in parts for one in part if not sex or self._keeper.sex(one) in (sex, None)}
        return tuple(rabbits) if len(rabbits) == 1 else ()

    def _weigh(self, fact: Fact, words: str, correcting: bool, found: Findings) -> bool:
        """Whether it is now in the records."""
        slips = found.links.slips
        slip = next((one for one in (*fact.first, *fact.second) if one in slips), "")
        typed = slips.get(slip, "")
        garbled = bool(slip) and sorted(fold(typed)) == sorted(fold(self._warren.name(slip)))
        unsure = fact.chance < _needed(fact, words) or self._pairs_parent_and_kit(fact) or self._joins_families(fact)
        unsure |= fact.label in _SEXES and not self._keeper.known(fact.first[0]) and bool(_UNBORN.search(words))
        if unsure and self._trial(fact) != "news":
            return False  # the records settle it
        if unsure or (slip and not garbled):
            self._doubt(Doubt(fact, words, typed=typed, meant=slip))
            return False
        assumed = fact.label == "parent" and set(fact.second) <= set(self._thread.assumed)
        assumed |= fact.label in _SEXES and fact.first[0] in self._thread.unsure_sex
        assumed |= fact.label == "alive" and any(
            (last.label, last.first) == ("dead", fact.first) for last in self._thread.facts
        )
        assumed |= fact.label == "same" and fact.chance > SURE_DESPITE_A_HEDGE and self._has_no_parents(fact)
        self._make_a_pair(fact, [*found.faintly_sexed, *self._thread.unsure_sex])
        try:
            self._keeper.keep(fact, correcting or assumed)
        except RefusedError as error:
            self._doubt(Doubt(fact, words, str(error).partition(" To correct")[0], typed, slip))
            return False
        self._guesses |= {typed: slip} if slip else {}
        return True

    def _has_no_parents(self, fact: Fact) -> bool:
        """A nickname that was taken for another rabbit has none."""
        rabbits = [one for who in (*fact.first, *fact.second) if (one := self._keeper.known(who))]
        return not all(map(self._warren.parents, rabbits))

    def _make_a_pair(self, fact: Fact, unsure: list[Who]) -> None:
        """Two parents cannot be of one sex, so the sex that was least surely told gives way."""
        keeper = self._keeper
        parents = keeper.settled(fact.first) if fact.label in ("litter", "parent") else ()
        if len(parents) == 2 and (sex := keeper.sex(parents[0])) and sex == keeper.sex(parents[1]):
            for one in [one for one in keeper.settled(unsure) if one in parents][:1]:
                with suppress(RefusedError):
                    keeper.keep(Fact(OTHER_SEX[sex], (one,)), correcting=True)

    def _pairs_parent_and_kit(self, fact: Fact) -> bool:
        """That happens in a warren, but less often than a misreading does."""
        warren, known = self._warren, self._keeper.known
        first, second = ({one for who in side if (one := known(who))} for side in (fact.first, fact.second))
        if fact.label in ("parent", "litter"):
            partners = {other for one in second for kit in warren.children(one) for other in warren.parents(kit)}
            partners.update(mate for one in second for mate in warren.tied(one, "mate"))
            return not first.isdisjoint(partners - second)
        pair = first | second
        return fact.label == "mate" and any(pair.intersection(warren.parents(one)) for one in pair)

    def _joins_families(self, fact: Fact) -> bool:
        """Siblings would each get the other's parents, and these two have none in common."""
        rabbits = [one for who in (*fact.first, *fact.second) if (one := self._keeper.known(who))]
        parents = [set(self._warren.parents(one)) for one in rabbits] if fact.label == "sib" else []
        return len(parents) == 2 and all(parents) and parents[0].isdisjoint(parents[1])

    def _doubt(self, doubt: Doubt) -> None:
        if doubt.fact.label not in _ASIDES or (doubt.fact.label == "alive" and doubt.reason):
            self._doubts.append(doubt)

    def _trial(self, fact: Fact) -> Literal["news", "known", "impossible"]:
        mark, events = self._warren.mark(), self._keeper.recorder.events
        told = len(events)
        try:
            self._keeper.keep(fact)
            return "news" if len(events) > told else "known"
        except RefusedError:
            return "impossible"
        finally:
            self._warren.rewind(mark)
            del events[told:]

    def outcome(self) -> FromNotes:
        """New rabbits are kept in mind by name, since another reading of the line may give them other ids."""
        warren, keeper = self._warren, self._keeper

        def by_name(rabbits: Iterable[Who]) -> tuple[Who, ...]:
            added = keeper.recorder.added
            return tuple(UNRECORDED + warren.name(one) if one in added else one for one in keeper.settled(rabbits))

        doubts = {_recast_fact(replace(each.fact, chance=0), by_name): each for each in self._doubts}
        return FromNotes(
            tuple(keeper.recorder.events),
            None,
            tuple(one for one in keeper.settled([*self._thread.subject, *self._thread.said]) if one in warren),
            tuple(self._guesses.items()),
            passed_over=tuple(self._unread),
            thread=recast_thread(self._thread, by_name),
            doubts=tuple(replace(doubt, fact=fact) for fact, doubt in doubts.items() if self._trial(fact) != "known"),
            already_so=any(fact.label not in _ASIDES for fact in self._kept),
            facts=tuple(self._kept),
            awaits_names=self._awaits_names,
            names=frozenset(self._names),
        )


@contextmanager
def taking_notes(
    warren: Warren, mint: Callable[[], str], thread: Thread, spared: Container[str] = ()
) -> Iterator[Notes]:
    """Leaves the warren as it was. No death is recorded for those who are `spared`."""
    mark = warren.mark()
    try:
        yield Notes(warren, mint, thread, spared)
    finally:
        warren.rewind(mark)


def _needed(fact: Fact, words: str) -> float:
    """The chance from which it is recorded unasked."""
    if fact.label not in _WEIGHTY:
        return SURE
    if _HEARSAY.search(words):
        return math.inf
    return SURE_DESPITE_A_HEDGE if _HEDGE.search(words) else SURE_OF_A_DEATH if fact.label == "dead" else SURE


def names_kin(words: Iterable[str]) -> bool:
    kin = kin_words() - listed("everyday_kin") - listed("small_words")
    return any(len(word) > 2 and word.lower() in kin for word in words)


def may_be_a_name(word: str) -> bool:
    return word.istitle() and word.lower() not in grammar().vocabulary and word.lower() not in common_words()


def _looks_like_a_fact(sentence: Sentence, sexed: bool) -> bool:
    words = [word for word in map(str.lower, sentence.words) if not (sexed and word.removesuffix("s") in SEX_WORDS)]
    return names_kin(words) or not _TELLING.isdisjoint(words)


def swapped(fact: Fact, old: Who, new: Who) -> Fact:
    return _recast_fact(fact, lambda rabbits: tuple(new if one == old else one for one in rabbits))


def _recast_fact(fact: Fact, recast: Callable[[Iterable[Who]], tuple[Who, ...]]) -> Fact:
    return replace(fact, first=recast(fact.first), second=recast(fact.second))


def recast_thread(thread: Thread, recast: Callable[[Iterable[Who]], tuple[Who, ...]]) -> Thread:
    groups = [field.name for field in fields(Thread) if field.type == tuple[Who, ...] and field.name != "places"]
    facts = ((fact, _recast_fact(fact, recast)) for fact in thread.facts)
    whole = (new for old, new in facts if (len(old.first), len(old.second)) == (len(new.first), len(new.second)))
    return replace(thread, facts=tuple(whole), **{name: recast(getattr(thread, name)) for name in groups})

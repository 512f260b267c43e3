"""Reads notes a sentence at a time. It records what is sure, sets aside what is doubtful, and owns up to the rest."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.nodes import RefusedError
from gm_assistant.narration.family.reader import Heard
from gm_assistant.narration.family.sentences import listed
from gm_assistant.narration.notes.chats import writer_of
from gm_assistant.narration.notes.cues import ADDING, is_a_correction
from gm_assistant.narration.notes.finding import Findings
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import ASIDES, LIKELY, SEX_WORDS, SEXES
from gm_assistant.narration.notes.mending import Mender
from gm_assistant.narration.notes.model import NotesModel
from gm_assistant.narration.notes.sentences import (
    Sentence,
    is_a_question,
    may_be_a_name,
    names_kin,
    retold,
    sentence_of,
    sentences_in,
)
from gm_assistant.narration.notes.thread import NO_THREAD, UNRECORDED, Doubt, Fact, Thread, Who
from gm_assistant.narration.notes.weighing import SURE, SURE_DESPITE_A_HEDGE, is_only_faint, is_sure
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.ledger import OTHER_SEX

_HEADING = re.compile(r"[#=* ]*([^\W\d_a-z][a-zà-ÿ'-]+(?: [^\W\d_a-z][a-zà-ÿ'-]+)?)[=*: ]*")
_TITLED = re.compile(r"(={2,}) ?([^=]{1,40}?) ?\1 (.+)")
_MENDING = 4  # sentences about rabbits, that one word of correction speaks for
_TELLING = frozenset(
    ("died", "dies", "dead", "death", "killed", "drowned", "born", "birth", "kit", "kits", "mate", "mates")
)
_TELLING |= {*SEX_WORDS, "fathered", "sired", "mothered", "bore", "mated", "married", "pregnant", "litter", "slain"}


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
    mends: bool = False  # it had words of correction
    awaits_names: bool = False  # it told of kits, and named none
    names: frozenset[str] = frozenset()  # folded, of all whom it takes for rabbits


class Notes:
    """Applies what it reads to the warren, so use it through `taking_notes`."""

    def __init__(self, warren: Warren, mint: Callable[[], str], thread: Thread, spared: Container[str]) -> None:
        self._warren = warren
        self._keeper = Keeper(warren, mint, spared)
        self._thread = thread.recast(self._keeper.settled)
        self._doubts: list[Doubt] = []
        self._kept: list[Fact] = []
        self._unread: list[str] = []
        self._names: set[str] = set()
        self._awaits_names = self._mends = False
        self._awaited = ""  # a sentence whose names may be in the next
        self._guesses: dict[str, RabbitId] = {}

    def read(self, text: str, model: NotesModel) -> None:
        if writer := writer_of(text, self._warren, self._thread.places):
            text = text.removeprefix(f"{writer}: ")
            self._thread = replace(self._thread, places=(*dict.fromkeys((fold(writer), *self._thread.places)),))
        title, text = _titled(text)
        if name := self._heading(title):
            self._thread = self._thread.afresh(name)
        elif title != text:
            self._thread = self._thread.afresh()
        self._awaited, before = "", len(self._kept)
        for words, following in pairwise([*sentences_in(text), ""]):
            self._read_sentence(sentence_of(self._in_the_third_person(words), self._warren, following), words, model)
        announces = self._thread.mending == _MENDING and len(self._kept) == before  # "Scratch that."
        self._thread = replace(self._thread, mending=int(announces))

    def _read_sentence(self, sentence: Sentence, words: str, model: NotesModel) -> None:
        """`words` are as they were written."""
        scores = model.read(sentence.words, sentence.known)
        mending = _MENDING if scores.trait("fix", 0) > LIKELY or is_a_correction(sentence) else self._thread.mending
        self._mends |= bool(mending)
        found = Findings(sentence, scores.correcting() if mending else scores, self._thread, self._keeper)
        named = (at for at, mention in enumerate(scores.mentions) if mention.kind == "name" and found.links.who[at])
        self._names |= {fold(found.links.spelling(at)) for at in named}
        if is_a_question(words):  # it tells nothing, but says whom the next sentence is about
            self._thread = replace(found.thread([]), mending=mending)
            return
        doubts, expecting = len(self._doubts), self._thread.expecting
        kept = self._take_all(found, sentence, words, bool(mending))
        if self._awaited in self._unread and any(fact.label in ("litter", "parent", "mate") for fact in kept):
            self._unread.remove(self._awaited)
        self._thread = replace(found.thread(kept), mending=max(0, mending - any(found.links.who)))
        self._suspect([fact for fact in found.facts if fact.label == "mate" and fact not in kept], sentence)
        self._awaits_names = self._thread.expecting not in ((), expecting)
        self._awaited = words.rstrip(".!") if self._thread.expecting or self._thread.paired else ""
        self._kept += kept
        self._guesses |= found.links.taken if kept else {}
        understood = len(self._doubts) > doubts or any(fact.label not in (*ASIDES, *SEXES) for fact in kept)
        sexed = any(fact.label in ("pronoun", *SEXES) for fact in kept)
        someone = any(found.links.who) or any(map(may_be_a_name, sentence.words))
        if someone and not understood and _looks_like_a_fact(sentence, sexed):
            self._unread.append(words.rstrip(".!"))

    def _take_all(self, found: Findings, sentence: Sentence, words: str, mending: bool) -> list[Fact]:
        """Those that are now in the records. A correction of kin changes no sex in passing."""
        mender = Mender(self._thread, self._keeper, found.facts)
        facts, kept = list(mender.spelt_out()), []
        weighed = [is_sure(one, sentence, self._keeper) if one in found.facts else one.chance >= SURE for one in facts]
        kin = (fact for fact in facts if fact.label in ("parent", "litter", "mate"))
        of_kin = mending and not sentence.has(*SEX_WORDS) and any(self._trial(fact) != "known" for fact in kin)
        for fact, sure in zip(facts, weighed, strict=True):
            if mending and sure and fact in found.facts and not ADDING.search(words):
                mender.displace(fact)
            if self._take(fact, words, found, sure=sure, correcting=mending and not (of_kin and fact.label in SEXES)):
                kept.append(fact)
        return kept + self._borne_out(kept)

    def _suspect(self, matings: list[Fact], sentence: Sentence) -> None:
        """The two may be the "they" of the next sentence."""
        if len(matings) == 1 and is_only_faint(matings[0], sentence, self._keeper) and self._thread.since_couple:
            self._thread = replace(self._thread, suspected=(matings[0],), couple=matings[0].rabbits, since_couple=0)

    def _borne_out(self, kept: list[Fact]) -> list[Fact]:
        settled = self._keeper.settled
        parents = [set(settled(fact.first)) for fact in kept if fact.label in ("parent", "litter")]
        matings = [fact for fact in self._thread.suspected if set(settled(fact.rabbits)) in parents]
        with suppress(RefusedError):
            for fact in matings:
                self._keeper.keep(fact)
        return matings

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

    def _take(self, fact: Fact, words: str, found: Findings, *, sure: bool, correcting: bool) -> bool:
        """Whether it is now in the records."""
        slips = found.links.slips
        slip = next((one for one in fact.rabbits if one in slips), "")
        typed = slips.get(slip, "")
        garbled = bool(slip) and sorted(fold(typed)) == sorted(fold(self._warren.name(slip)))
        if not sure and self._trial(fact) != "news":
            return False  # the records settle it
        if not sure or (slip and not garbled):
            self._doubt(Doubt(fact, words, typed=typed, meant=slip))
            return False
        assumed = fact.label == "parent" and set(fact.second) <= set(self._thread.assumed)
        assumed |= fact.label in SEXES and fact.first[0] in self._thread.unsure_sex
        assumed |= fact.label == "alive" and any(
            (last.label, last.first) == ("dead", fact.first) for last in self._thread.lately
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
        return not all(map(self._warren.parents, self._keeper.recorded(fact.rabbits)))

    def _make_a_pair(self, fact: Fact, unsure: list[Who]) -> None:
        """Two parents cannot be of one sex, so the sex that was least surely told gives way."""
        keeper = self._keeper
        parents = keeper.settled(fact.first) if fact.label in ("litter", "parent") else ()
        if len(parents) == 2 and (sex := keeper.sex(parents[0])) and sex == keeper.sex(parents[1]):
            for one in [one for one in keeper.settled(unsure) if one in parents][:1]:
                with suppress(RefusedError):
                    keeper.keep(Fact(OTHER_SEX[sex], (one,)), correcting=True)

    def _doubt(self, doubt: Doubt) -> None:
        if doubt.fact.label not in ASIDES or (doubt.fact.label == "alive" and doubt.reason):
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

        doubts = {replace(each.fact, chance=0).recast(by_name): each for each in self._doubts}
        return FromNotes(
            tuple(keeper.recorder.events),
            None,
            tuple(one for one in keeper.settled([*self._thread.subject, *self._thread.said]) if one in warren),
            tuple(self._guesses.items()),
            passed_over=tuple(self._unread),
            thread=self._thread.recast(by_name),
            doubts=tuple(replace(doubt, fact=fact) for fact, doubt in doubts.items() if self._trial(fact) != "known"),
            already_so=any(fact.label not in ASIDES for fact in self._kept),
            facts=tuple(self._kept),
            mends=self._mends,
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


def _titled(text: str) -> tuple[str, str]:
    """A heading and the words that follow it on its line. Any other line may be either."""
    found = _TITLED.fullmatch(text)
    return (found[2], found[3]) if found else (text, text)


def _looks_like_a_fact(sentence: Sentence, sexed: bool) -> bool:
    words = [word for word in map(str.lower, sentence.words) if not (sexed and word.removesuffix("s") in SEX_WORDS)]
    return names_kin(words) or not _TELLING.isdisjoint(words)

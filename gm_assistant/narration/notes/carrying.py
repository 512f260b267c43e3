"""The thread that one sentence hands on to the next."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from msgspec.structs import replace

from gm_assistant.narration.notes.evidence import FIRMLY, Evidence
from gm_assistant.narration.notes.labels import JOINERS, LIKELY
from gm_assistant.narration.notes.nicknames import may_be_bynames
from gm_assistant.narration.notes.sentences import may_be_a_name
from gm_assistant.narration.notes.thread import UNRECORDED, Fact, Group, Thread
from gm_assistant.narration.spelling import common_words

_BRACKETED = re.compile(r"\(.*\)")
_INTRODUCING = re.compile(r"\b(?:i am|i'm|my name (?:is|'s)|i am called|call me)$|^i ,$", re.IGNORECASE)
_A_BIRTH = re.compile(
    r"\b(?:had|has|have|bore) (?:a|one) (?:little |baby )?(son|daughter|kit|litter)\b(?! (?:called|named))"
)
_ONE_OF_THEM = re.compile(
    r"(?:and )?(?:one\b|the (?:first|elde\w+|olde\w+|bigg\w+|(?:son|daughter|boy|girl|buck|doe)s?))"
    r"(?!.*\b(?:other|second|and the)\b)",
    re.I,
)
_A_MATE = re.compile(r"\ba (?:new |second )?mate\b|\b(?:two|three) mates\b|\bpaired (?:off|up)\b", re.IGNORECASE)
_A_VERB = re.compile(r"(?!Miss|Mrs|Perhaps|Thus|Plus|This|Yes|Was|Is|As|Boss)[A-Z][a-z]+[^s]s")  # "Hates Fern."
_MOST_LATELY, _MOST_RECENT, _MOST_UNSURE = 3, 12, 40


class Carrying(Evidence):
    def thread(self, kept: list[Fact]) -> Thread:
        """`kept` are the facts that were recorded, or were so already."""
        thread, who, settled = self._thread, self.links.who, self._keeper.settled
        births = [fact for fact in kept if fact.label in ("litter", "parent")]
        kits = settled(kit for fact in births if fact.first == births[-1].first for kit in fact.second)
        expecting, sex = self._expecting(kits)
        said = settled(one for each in who for one in each)
        couples = [(*fact.first, *fact.second) for fact in kept if fact.label == "mate"]
        couples += [each for each in (*(fact.first for fact in births), expecting) if len(each) == 2]
        places = tuple(dict.fromkeys([*self.links.places, *thread.places]))[:_MOST_UNSURE]
        narrator = settled(self._narrator() or thread.narrator)
        idle = len(self._sentence.words) < 3 and not any(self._sentence.known)  # "Trouble."
        if not kept and (not said or (idle and self._sentence.word(0) in common_words())):
            missed = any(word.istitle() and len(word) > 2 for word in self._sentence.words[1:])
            return replace(thread, expecting=settled(expecting), places=places, broken=thread.broken or missed)
        passing = not kept and all(one.startswith(UNRECORDED) for one in said)  # perhaps a player, or a dog
        told = {fact.first[0] for fact in kept if fact.label in ("doe", "buck") and fact.chance >= FIRMLY}
        guessed = settled(fact.first[0] for fact in kept if fact.label == "pronoun" and fact.first[0] in self._unsexed)
        guessed, subject = (*settled(self.faintly_sexed), *guessed), settled(self._subject(kept))
        matched = [one for fact in kept if fact.label == "mate" for one in settled((*fact.first, *fact.second))]
        facts = tuple(fact.recast(settled) for fact in kept)
        return Thread(
            subject,
            said or thread.said,
            tuple(dict.fromkeys([*subject, *said, *thread.recent]))[:_MOST_RECENT],
            settled(couples[-1]) if couples else thread.couple,
            tuple(matched) if len(matched) > 2 else () if matched else thread.couples,
            kits or thread.kits,
            settled(self._strangers) if kept else thread.newest,
            thread.paired * self._sentence.has("first") if matched else settled(self._paired()),
            0 if couples else thread.since_couple + bool(said and not passing),
            0 if kits else thread.since_kits + bool(said),
            settled(expecting),
            sex,
            (*settled(self.assumed), *thread.assumed)[:_MOST_UNSURE],
            tuple(one for one in (*guessed, *thread.unsure_sex) if one not in settled(told))[:_MOST_UNSURE],
            places,
            facts or thread.facts,
            narrator,
            broken=self._is_guessed(subject),
            unheard=any(map(may_be_a_name, self._unmentioned()[1:])),
            bynames=(*self._bynames(subject), *thread.bynames)[:_MOST_RECENT],
            lately=(*(fact for fact in facts[::-1] if fact.label in ("mate", "dead")), *thread.lately)[:_MOST_LATELY],
            entry=thread.entry,
        )

    def _bynames(self, subject: Group) -> Iterator[Fact]:
        sentence, keeper = self._sentence, self._keeper
        first = next(
            (one for one, who in zip(self._scores.mentions, self.links.who, strict=True) if who == subject), None
        )
        if not first or sentence.word(first.end) == "'s" or sentence.word(first.start) in ("his", "her"):
            return
        if len(subject) == 1 and keeper.known(subject[0]) and not self._is_guessed(subject):
            words = (UNRECORDED + sentence.words[place] for place in may_be_bynames(sentence) if place > first.start)
            yield from (Fact("same", subject, (word,)) for word in words if not keeper.known(word))

    def _is_guessed(self, subject: Group) -> bool:
        """A guess at whom a sentence is about is no surer for being handed on."""
        mentions = [at for at, who in enumerate(self.links.who) if who == subject]
        return bool(mentions) and self.links.guessed.issuperset(mentions)

    def _expecting(self, kits: Group) -> tuple[Group, str]:
        scores, thread, who = self._scores, self._thread, self.links.who
        for at in self.links.unnamed:
            told = sorted(((chance, one) for one, other, chance in self._pairs("parent") if other == at), reverse=True)
            sure = (other for chance, other in told if chance > LIKELY)
            parents = [one for other in sure for one in self._who(other, "parent", first=True)]
            return tuple(dict.fromkeys(parents))[:2] if not kits else (), self.links.told_sex(at)
        if bearers := [one for at in range(len(who)) if scores.trait("bore", at) > LIKELY for one in who[at]]:
            return tuple(dict.fromkeys(bearers))[:2] if not kits else (), ""
        rabbits = tuple(dict.fromkeys(one for each in who for one in each))
        born = None if any(self._pairs("parent")) or self._negated() else _A_BIRTH.search(self._sentence.text)
        if born and 0 < len(rabbits) < 3:
            return rabbits, {"son": "buck", "daughter": "doe"}.get(born[1], "")
        if thread.expecting and kits and _ONE_OF_THEM.match(self._sentence.text):
            return thread.expecting, ""
        fathers = [one for at in self._names if scores.link("parent")[at, 0] > LIKELY for one in who[at]]
        if thread.expecting and not kits and (fathers or not self._names):
            return tuple(dict.fromkeys([*thread.expecting, *fathers]))[:2], thread.expected_sex
        return (), ""

    def _paired(self) -> Group:
        """The rabbit who is said to have a mate, with no name for it."""
        found, sentence = _A_MATE.search(self._sentence.text), self._sentence
        if not found or self._negated():
            return ()
        mentions = zip(self.links.who, self._scores.mentions, strict=True)
        before = [
            who for who, mention in mentions if len(who) == 1 and sentence.spans[mention.start][0] < found.start()
        ]
        return before[-1] if before else ()

    def _negated(self) -> bool:
        return self._sentence.has("never", "not", "n't", "no", "without", "if", "would", "might", "will")

    def _narrator(self) -> Group:
        """The rabbit who says "I am Fern"."""
        leads = ((at, self._sentence.words[: self._scores.mentions[at].start]) for at in self._names)
        return next((self.links.who[at] for at, lead in leads if _INTRODUCING.search(" ".join(lead))), ())

    def _subject(self, kept: list[Fact]) -> Group:
        """The first rabbit mentioned and any listed with it, unless the sentence goes on about the last subject."""
        mentions, who = self._scores.mentions, self.links.who
        places = [at for at in range(len(who)) if who[at]]
        unsaid = max(self._scores.links[0, 1:].max(initial=0), self._scores.links[1:, 0].max(initial=0))
        told = {one for fact in kept for one in self._keeper.settled(fact.rabbits)}
        goes_on = unsaid > LIKELY and not (told and told <= set(self._keeper.settled(chain(*who))))
        goes_on |= bool(places) and mentions[places[0]].start == 1 and bool(_A_VERB.fullmatch(self._sentence.words[0]))
        if not places or (goes_on and self._thread.subject):
            return self._thread.subject
        subject = list(who[places[0]])
        for before, at in pairwise(places):
            between = _BRACKETED.sub("", " ".join(self._sentence.words[mentions[before].end : mentions[at].start]))
            if not set(between.lower().split()) <= set(JOINERS) or at not in self._names or before not in self._names:
                break
            subject += who[at]
        return tuple(subject)

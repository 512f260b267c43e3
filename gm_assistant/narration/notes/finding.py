"""From one sentence's scores and links to its facts, and to the thread that the next sentence takes up."""

import re
from collections.abc import Iterator
from itertools import pairwise

import networkx as nx
import numpy as np
from msgspec.structs import replace

from gm_assistant.narration.family.predators import is_harmless
from gm_assistant.narration.family.sentences import listed
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import DETAILS, MUTUAL, RANKS, SEX_WORDS
from gm_assistant.narration.notes.linking import FRESH, OF_A_BIRTH, Links
from gm_assistant.narration.notes.model import Scores
from gm_assistant.narration.notes.naming import JOINERS, LIKELY, Group
from gm_assistant.narration.notes.pronouns import pronoun_sex
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import UNRECORDED, Fact, Thread, Who
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import fold

WORTH_ASKING = 0.35
_BONDS = ("notparent", "notmate", "mate", "ex", "sib", "half", "best", "friend", "rival", "kill")
_TIES = (*_BONDS, "grand", "uncle", "cousin", "foster", "step", "instead", "like")
_OF_THE_GROWN = ("parent", "mate", "kill", "sib", "half", "best")
_TRAITS = ("dead", "alive", "joined", "left", "only", "rabbit")
_DANGLING = re.compile(r"(?: (?:over|in|of|at|on|the|a|by|and|during|last|that|this))+$")
_BRACKETED = re.compile(r"\(.*\)")
_INTRODUCING = re.compile(r"\b(?:i am|i'm|my name (?:is|'s)|i am called|call me)$|^i ,$", re.IGNORECASE)
_OF_OFFSPRING: tuple[str, ...] = (
    *OF_A_BIRTH,
    "litters",
    "born",
    "by",
    "with",
    "had",
    "issue",
    "offspring",
    "progeny",
    "young",
    "kids",
)
_OF_OFFSPRING += ("child", "children", "son", "sons", "daughter", "daughters", "father", "mother", "sire", "dam", "of")
_MARKS = SEX_WORDS | dict.fromkeys(("f", "daughter", "sister"), "doe") | dict.fromkeys(("m", "son", "brother"), "buck")
_FATHERLESS = re.compile(
    r"\b(?:father|dad|sire)\b.{0,20}\b(?:unknown|not known|mystery|secret|n[o']t (?:recorded|named))"
    r"|\b(?:no(?:body| one| idea| clue)|n[o']t know|never (?:found|said|told)|wo?n't say|unknown)\b.{0,30}"
    r"\b(?:father|dad|sire|whose|by whom)",
    re.IGNORECASE,
)
_NICKNAMING = ("call", "calls", "aka", "nicknamed", "known", "goes", "(", '"')
# All that stands beside a name when the teller only turns to that rabbit.
_TURNING = re.compile(r"(?:(?:ok|okay|so|now|next|then|right|and|on|to|as|for|back|anyway|um|uh|oh|well|up|is) ?)+")
_RETYPED = re.compile(r"^\*\w+(?!.*\*)|\b(?:typo|autocorrect|misspel\w+|spelling)\b", re.IGNORECASE)
_A_MATE = re.compile(r"\ba (?:new |second )?mate\b|\bpaired (?:off|up)\b", re.IGNORECASE)
_NO_FATHER = (
    *("unknown", "who", "whom", "mystery", "stranger", "idea", "dunno", "secret", "father", "dad", "sire"),
    *("else", "not", "n't", "before", "by", "another", "affair", "fling"),
)
_FIRMLY, _BY_ORDER = 0.9, 0.8
_MOST_RECENT, _MOST_UNSURE, _BRIEF = 12, 40, 10
_RIVALLING = 0.85  # of the score of a detail's likeliest owner, for another to share it


def _unknown(sentence: Sentence) -> Iterator[int]:
    return (place for place, key in enumerate(sentence.known) if not key and sentence.words[place].isalpha())


class Findings:
    def __init__(self, sentence: Sentence, scores: Scores, thread: Thread, keeper: Keeper) -> None:
        turning = any(sentence.known) and _TURNING.fullmatch(" ".join(map(sentence.word, _unknown(sentence))))
        self.links = Links(sentence, scores.without_the_unsaid() if turning else scores, thread, keeper)
        self._sentence, self._scores, self._thread, self._keeper = sentence, self.links.scores, thread, keeper
        self._names = [at for at, each in enumerate(scores.mentions) if each.kind == "name" and self.links.who[at]]
        self.assumed: Group = ()
        self._unsexed = {one for who in self.links.who for one in who if not keeper.sex(one)}
        self._strangers = {one for who in self.links.who for one in who if not keeper.known(one)}
        sexes = list(self._sexes())
        self.faintly_sexed = [
            fact.first[0]
            for fact in sorted(sexes, key=lambda fact: fact.chance)
            if fact.chance < _FIRMLY and not keeper.sex(fact.first[0])
        ]
        found = dict.fromkeys([*sexes, *self._births(), *self._others(), *self._implied(), *self._pronouns()])
        self.facts = sorted(found, key=lambda fact: fact.label != "same")  # or else a nickname becomes a rabbit

    def _unsaid(self, label: str, first: bool) -> Group:
        """Whom a sentence means without a word for them, as in "Ash is the father" or "Died in the flood"."""
        thread = self._thread
        if label in ("parent", "litter") and first:
            couple = self.links.couple()
            shared = thread.since_couple <= FRESH and not {*thread.subject, *thread.said}.isdisjoint(couple)
            subject = thread.subject if len(thread.subject) <= 2 else ()
            return thread.expecting or (couple if shared and couple == thread.couple else subject)
        if label in ("parent", "notparent", "litter"):
            if thread.expecting:
                return ()
            about_them = not thread.since_kits or set(thread.said) <= {*thread.kits, *thread.couple}
            return thread.kits if thread.kits and about_them else thread.subject
        if label in ("doe", "buck") and not thread.since_kits and thread.kits:
            return tuple(kit for kit in thread.kits if not self._keeper.sex(kit)) or thread.subject
        return () if label in ("instead", "like") else thread.subject

    def _who(self, at: int, label: str, first: bool = False) -> Group:
        if not at and label in ("doe", "buck", *_TRAITS, *DETAILS) and any(self.links.who):
            return ()
        return self.links.who[at] if at else self._unsaid(label, first)

    def _capped(self, chance: float, *mentions: int) -> float:
        """No fact is surer than that its words are rabbits at all, and which."""
        guessed = [LIKELY for at in mentions if at in self.links.guessed]
        chance = chance**2 if 0 in mentions else chance  # there is less to go on when nobody is named
        return round(min([float(chance), *guessed, *(self._scores.mentions[at].chance for at in mentions)]), 2)

    def _pairs(self, label: str) -> Iterator[tuple[int, int, float]]:
        table = self._scores.link(label)
        table = np.triu((table + table.T) / 2) if label in MUTUAL else table
        table = table * (table >= table.T) if label == "kill" else table
        for one, other in np.argwhere(table > WORTH_ASKING).tolist():
            yield one, other, self._capped(table[one, other], one, other)

    def _sexes(self) -> Iterator[Fact]:
        """Names first, so that "all does except Pip" leaves Pip a buck."""
        in_order = self._sexes_in_order()
        yield from (Fact(sex, (one,), chance=_BY_ORDER) for one, sex in in_order.items())
        done = set(in_order)
        mixed = len({_MARKS.get(word.lower().removesuffix("s")) for word in self._sentence.words} - {None}) > 1
        for at in sorted(range(len(self.links.who)), key=lambda at: at not in self._names):
            chance, sex = max((self._scores.trait(sex, at), sex) for sex in ("doe", "buck"))
            told = chance > WORTH_ASKING and not pronoun_sex(self.links.word(at)) and (at or not mixed)
            for one in self._who(at, sex) if told else ():
                if one not in done:
                    done.add(one)
                    yield Fact(sex, (one,), chance=self._capped(chance, at))

    def _sexes_in_order(self) -> dict[Who, str]:
        """As in "Pip, Rue and Ivy (buck, doe, doe)"."""
        mentions, sentence = self._scores.mentions, self._sentence
        start = mentions[self._names[-1]].end if self._names else 0
        sexes = [sex for word in map(str.lower, sentence.words[start:]) if (sex := _MARKS.get(word))]
        litter = [self.links.who[at][0] for at in self._names if self._scores.link("litter")[at].max() > LIKELY]
        litter = litter or [self.links.who[at][0] for at in self._names if self._is_born(at)]
        kits = litter if self._names or self._thread.since_kits else self._thread.kits
        bare = not any(self.links.who[at] for at in range(1, len(mentions)) if mentions[at].start >= start)
        unmarked = not any(word.lower() in _MARKS for word in sentence.words[:start])
        ordered = len(sexes) > 2 or sentence.has("respectively", "order") or (len(set(sexes)) == 2 and unmarked)
        return dict(zip(kits, sexes, strict=True)) if bare and ordered and len(kits) == len(sexes) else {}

    def _is_born(self, at: int) -> bool:
        return any(self._scores.link(label)[:, at].max() > LIKELY for label in ("parent", "naming"))

    def _is_introduced(self, at: int) -> bool:
        """As in "They are Pip and Rue" or "She is called Pip", which name nobody else."""
        called = self._sentence.word(self._scores.mentions[at].start - 1) in ("called", "named")
        alone = sum(map(bool, self.links.who)) == 1
        return bool(self._scores.link("naming")[0, at] > LIKELY) or (called and alone)

    def _short_for(self, at: int) -> Group:
        """The name in this sentence of which this one is the short form, if the words hint at a nickname."""
        links, start = self.links, self._scores.mentions[at].start
        before = {self._sentence.word(start - back) for back in (1, 2, 3)}
        hinted = not before.isdisjoint(_NICKNAMING) or self._sentence.has("short", "nickname", "friends")
        if self._keeper.known(links.who[at][0]) or self._is_born(at) or not hinted:
            return ()
        short = links.spelling(at)
        earlier = (other for other in self._names if other < at and links.who[other] != links.who[at])
        return next((links.who[other] for other in earlier if short[:3].lower() in links.spelling(other).lower()), ())

    def _implied(self) -> Iterator[Fact]:
        """What the model has no label for: a title, the name of a mate just told of, and a father who is unknown."""
        thread, sentence, who = self._thread, self._sentence, self.links.who
        for at in self._names:
            start = self._scores.mentions[at].start
            if sentence.word(start - 1) in RANKS and sentence.words[start - 1].istitle():
                yield Fact("rank", who[at], text=sentence.words[start - 1])
            if len(self._names) == 1 and len(sentence.words) < _BRIEF and _RETYPED.search(sentence.text):
                yield Fact("instead", who[at])
            if longer := self._short_for(at):
                yield Fact("same", longer, who[at])
            introduced = self._is_introduced(at) or len(self._unmentioned()) < 2
            if thread.paired and len(self._names) == 1 and introduced and who[at] != thread.paired:
                yield Fact("mate", thread.paired, who[at])
        if thread.kits and set(thread.kits) <= set(thread.assumed) and _FATHERLESS.search(sentence.text):
            warren, kit = self._keeper.warren, self._keeper.known(thread.kits[0])
            fathers = [one for one in (warren.parents(kit) if kit else ()) if self._keeper.sex(one) == "buck"]
            yield from (Fact("notparent", (one,), thread.kits) for one in fathers if not thread.since_kits)

    def _pronouns(self) -> Iterator[Fact]:
        for at, who in enumerate(self.links.who):
            if who and at not in self.links.guessed and (sex := pronoun_sex(self.links.word(at))):
                told = self._sentence.has(*SEX_WORDS) and self._scores.trait("fix", 0) > LIKELY
                told |= any(self.links.who[name] == who and self.links.is_missexed(name, sex) for name in self._names)
                yield Fact(sex, who) if told else Fact("pronoun", who, text=sex)

    def _christened(self) -> list[Who]:
        """The kits whose birth was told before, and whose names come now."""
        scores, who = self._scores, self.links.who
        named = [at for at in self._names if self._is_introduced(at)]
        if not self._thread.expecting:
            return []
        if all(word.lower() in JOINERS or not word.isalpha() for word in self._unmentioned()):
            named = self._names
        for at in self._names if not named else ():
            born = max(scores.link("litter")[at].max(), scores.link("parent")[:, at].max()) > LIKELY
            grown = max(scores.trait("joined", at), *(scores.link(label)[at].max() for label in _OF_THE_GROWN)) > LIKELY
            parents = {
                one
                for other, chance in enumerate(scores.link("parent")[:, at])
                if chance > LIKELY
                for one in who[other]
            }
            if self._keeper.known(who[at][0]) or grown or len({*parents, *self._thread.expecting}) > 2:
                if not named:
                    break
            elif born or self.links.told_sex(at):
                named.append(at)
        return [who[at][0] for at in named if who[at][0] not in self._thread.expecting]

    def _unmentioned(self) -> list[str]:
        taken = {place for mention in self._scores.mentions for place in range(mention.start, mention.end)}
        return [word for place, word in enumerate(self._sentence.words) if place not in taken]

    def _births(self) -> Iterator[Fact]:
        """Littermates are judged together, so that one weak score does not split a litter."""
        chances: dict[Who, dict[Who, float]] = {}
        litters: nx.Graph[Who] = nx.Graph()
        for one, other, chance in sorted(self._parent_pairs(), key=lambda pair: not pair[0]):
            for kit in self._who(other, "parent"):
                told = chances.setdefault(kit, {})
                sure = [parent for parent in told if told[parent] > LIKELY]
                for parent in set(self.links.who[one] if one else self._other_parents(sure)) - {kit}:
                    told[parent] = max(chance, told.get(parent, 0))
        for one, other, chance in self._pairs("litter"):
            if chance > LIKELY:
                nx.add_path(litters, dict.fromkeys([*self._who(one, "litter"), *self._who(other, "litter")]))
        if named := self._christened():
            nx.add_path(litters, named)
            chances |= {kit: chances.get(kit, {}) | dict.fromkeys(self._thread.expecting, 1.0) for kit in named}
            yield from (Fact(self._thread.expected_sex, (kit,)) for kit in named if self._thread.expected_sex)
        order = list(dict.fromkeys([*(one for who in self.links.who for one in who), *chances, *litters]))
        litters.add_nodes_from(chances)
        groups = [sorted(group, key=order.index) for group in nx.connected_components(litters)]
        for kits in sorted(groups, key=lambda kits: order.index(kits[0])):
            yield from self._birth(tuple(kits), [chances[kit] for kit in kits if chances.get(kit)], order)

    def _parent_pairs(self) -> Iterator[tuple[int, int, float]]:
        """Kits named with no word of their parents belong to those just spoken of, if they are clearly kits."""
        thread = self._thread
        topical = thread.expecting or (thread.kits and not thread.since_kits) or self._sentence.has(*_OF_OFFSPRING)
        yield from (pair for pair in self._pairs("parent") if (pair[0] or topical) and not self._is_styled(*pair[:2]))
        for one, other, chance in self._pairs("naming") if thread.since_couple <= FRESH else ():
            born = self._sentence.has(*OF_A_BIRTH) or self._scores.link("litter")[other].max() > LIKELY
            if not one and thread.couple and born:
                yield one, other, chance

    def _is_styled(self, parent: int, kit: int) -> bool:
        """ "Mother Ivy died" gives Ivy no kit."""
        mention, word = self._scores.mentions[parent], self._sentence.word
        verb = word(mention.end).isalpha() and word(mention.end) not in (*listed("kin_titles"), "and", "dad", "mum")
        return not kit and verb and word(mention.start - 1) in listed("kin_titles")

    def _other_parents(self, named: list[Who]) -> Group:
        """Those who go unsaid, as far as the parents who are `named` leave room for them."""
        unsaid = self._unsaid("parent", first=True)
        if not named or set(named) <= set(unsaid):
            return unsaid
        sexes = {
            self._keeper.sex(named[0]) or self.links.told_sex(at)
            for at in self._names
            if self.links.who[at][0] in named
        }
        subject = self._thread.subject
        return subject if len(named) == len(subject) == 1 and self._keeper.sex(subject[0]) not in sexes else ()

    def _birth(self, kits: Group, chances: list[dict[Who, float]], order: list[Who]) -> Iterator[Fact]:
        told = sorted({parent for each in chances for parent in each} - set(kits))
        mean = {parent: sum(each.get(parent, WORTH_ASKING / 2) for each in chances) / len(chances) for parent in told}
        best = sorted(told, key=lambda parent: -mean[parent])[:2]
        sure = tuple(sorted((one for one in best if mean[one] > LIKELY), key=[*order, *told].index))
        if len(kits) > 1 or sure:
            chance = min((mean[one] for one in sure), default=1)
            yield Fact("litter" if len(kits) > 1 else "parent", self._with_mate(sure, kits), kits, chance=chance)
        yield from (
            Fact("parent", (one,), kits, chance=mean[one]) for one in best if WORTH_ASKING < mean[one] <= LIKELY
        )

    def _with_mate(self, parents: Group, kits: Group) -> Group:
        """A doe's litter is her mate's, as is a kit born just after a mating, unless the words leave room for doubt."""
        couples = [(*fact.first, *fact.second) for fact in self._thread.facts if fact.label == "mate"]
        couples += [(*self.links.who[a], *self.links.who[b]) for a, b, chance in self._pairs("mate") if chance > LIKELY]
        theirs = [couple for couple in couples if len(parents) == 1 and parents[0] in couple and len(couple) == 2]
        born = self._sentence.has(*OF_A_BIRTH) or self._christened()
        doe = self._keeper.known(parents[0]) if len(parents) == 1 else None
        if not theirs and doe and len(kits) > 1 and self._keeper.sex(doe) != "buck":
            warren = self._keeper.warren
            theirs = [(doe, mate) for mate in warren.tied(doe, "mate") if warren.rabbit(mate).alive]
        if len(theirs) != 1 or not born or self._sentence.has(*_NO_FATHER) or any(map(self._keeper.known, kits)):
            return parents
        self.assumed = kits
        return theirs[0]

    def _others(self) -> Iterator[Fact]:
        mentions = self._scores.mentions
        figurative = ("dead", "cause") if is_harmless("", fold(self._sentence.text)) else ()
        for one, other, chance in self._pairs("same"):
            if other in self._names and one != other and (one in self._names or not one or self._dubs(one, other)):
                yield from self._each("same", self._who(one, "same"), self.links.who[other], chance)
        for label in _TIES:
            for one, other, chance in self._pairs(label):
                yield from self._each(label, self._who(one, label, first=True), self._who(other, label), chance)
        for label in (label for label in DETAILS if label not in figurative):
            best = {other: (one, chance) for one, other, chance in sorted(self._pairs(label), key=lambda pair: pair[2])}
            for other, (one, chance) in best.items():
                if chance < _RIVALLING * self._scores.link(label)[one].max():
                    continue
                if mentions[one].kind == "detail" and (label != "cause" or self._scores.trait("dead", other) > LIKELY):
                    text = _DANGLING.sub("", self._sentence.quote(mentions[one].start, mentions[one].end))
                    yield from (Fact(label, (each,), text=text, chance=chance) for each in self._who(other, label))
        for label in (label for label in _TRAITS if label not in figurative):
            for at in range(len(mentions)):
                if (chance := self._scores.trait(label, at)) > WORTH_ASKING:
                    yield from (Fact(label, (each,), chance=self._capped(chance, at)) for each in self._who(at, label))

    def _dubs(self, pronoun: int, name: int) -> bool:
        """As in "we call him Hlao", of a rabbit who has a name already."""
        scores, who = self._scores, self.links.who
        newborn = self._thread.expecting or self._thread.paired or self._is_born(name)
        close = scores.mentions[name].start - scores.mentions[pronoun].end < 3
        topical = {*self._thread.said, *(who[at][0] for at in self._names)}.issuperset(who[pronoun])
        return close and topical and len(who[pronoun]) == 1 and not (newborn or self._keeper.known(who[name][0]))

    def _each(self, label: str, first: Group, second: Group, chance: float) -> Iterator[Fact]:
        if label in ("instead", "like"):
            brief = label == "like" or len(self._sentence.words) < 2 * _BRIEF
            yield from [Fact(label, first, second, chance=chance)] if first and brief else []
            return
        if label == "friend" and self._sentence.has("best"):
            return
        if label == "best" and first != second and self._sentence.has("friends", "pals", "buddies", "bffs"):
            first = second = tuple(sorted({*first, *second}))
        if label in ("mate", "ex") and len({*first, *second}) > 2:
            chance = min(chance, LIKELY)
        for place, one in enumerate(first):
            for other in second[place + 1 :] if first == second and label in MUTUAL else second:
                yield from [Fact(label, (one,), (other,), chance=chance)] if one != other else []

    def _expecting(self, kits: Group) -> tuple[Group, str]:
        scores, thread, who = self._scores, self._thread, self.links.who
        for at in self.links.unnamed:
            told = sorted(((chance, one) for one, other, chance in self._pairs("parent") if other == at), reverse=True)
            sure = (other for chance, other in told if chance > LIKELY)
            parents = [one for other in sure for one in self._who(other, "parent", first=True)]
            return tuple(dict.fromkeys(parents))[:2] if not kits else (), self.links.told_sex(at)
        if bearers := [one for at in range(len(who)) if scores.trait("bore", at) > LIKELY for one in who[at]]:
            return tuple(dict.fromkeys(bearers))[:2] if not kits else (), ""
        fathers = [one for at in self._names if scores.link("parent")[at, 0] > LIKELY for one in who[at]]
        if thread.expecting and not kits and (fathers or not self._names):
            return tuple(dict.fromkeys([*thread.expecting, *fathers]))[:2], thread.expected_sex
        return (), ""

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
        told = {fact.first[0] for fact in kept if fact.label in ("doe", "buck") and fact.chance >= _FIRMLY}
        guessed = settled(fact.first[0] for fact in kept if fact.label == "pronoun" and fact.first[0] in self._unsexed)
        guessed, subject = (*settled(self.faintly_sexed), *guessed), settled(self._subject())
        matched = [one for fact in kept if fact.label == "mate" for one in settled((*fact.first, *fact.second))]
        unmatched = not matched and len(subject) == 1 and _A_MATE.search(self._sentence.text)
        return Thread(
            subject,
            said or thread.said,
            tuple(dict.fromkeys([*subject, *said, *thread.recent]))[:_MOST_RECENT],
            settled(couples[-1]) if couples else thread.couple,
            tuple(matched) if len(matched) > 2 else () if matched else thread.couples,
            kits or thread.kits,
            settled(self._strangers) if kept else thread.newest,
            subject if unmatched and not self._sentence.has("never", "not", "n't", "no", "without") else (),
            0 if couples else thread.since_couple + bool(said and not passing),
            0 if kits else thread.since_kits + bool(said),
            settled(expecting),
            sex,
            (*settled(self.assumed), *thread.assumed)[:_MOST_UNSURE],
            tuple(one for one in (*guessed, *thread.unsure_sex) if one not in settled(told))[:_MOST_UNSURE],
            places,
            tuple(replace(fact, first=settled(fact.first), second=settled(fact.second)) for fact in kept)
            or thread.facts,
            narrator,
        )

    def _narrator(self) -> Group:
        """The rabbit who says "I am Fern"."""
        leads = ((at, self._sentence.words[: self._scores.mentions[at].start]) for at in self._names)
        return next((self.links.who[at] for at, lead in leads if _INTRODUCING.search(" ".join(lead))), ())

    def _subject(self) -> Group:
        """The first rabbit mentioned and any listed with it, unless the sentence goes on about the last subject."""
        mentions, who = self._scores.mentions, self.links.who
        places = [at for at in range(len(who)) if who[at]]
        unsaid = max(self._scores.links[0, 1:].max(initial=0), self._scores.links[1:, 0].max(initial=0))
        if not places or (unsaid > LIKELY and self._thread.subject):
            return self._thread.subject
        subject = list(who[places[0]])
        for before, at in pairwise(places):
            between = _BRACKETED.sub("", " ".join(self._sentence.words[mentions[before].end : mentions[at].start]))
            if not set(between.lower().split()) <= set(JOINERS) or at not in self._names or before not in self._names:
                break
            subject += who[at]
        return tuple(subject)

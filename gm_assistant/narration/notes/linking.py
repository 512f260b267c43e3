"""Works out whom each mention means. The model links within a sentence; the thread and the records do the rest."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.narration.family.names import is_slip
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import HE, PRONOUNS, SHE, THEY
from gm_assistant.narration.notes.model import Scores
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import UNRECORDED, Thread, Who
from gm_assistant.text import fold
from gm_assistant.warren import details
from gm_assistant.warren.relatives import partners

LIKELY = 0.5
FRESH = 2  # sentences for which a couple or a litter stays the topic
Group = tuple[Who, ...]

_ELDER, _JUNIOR = ("old", "elder", "senior", "sr", "late", "original"), ("young", "younger", "junior", "jr", "little")
_TITLES = ("captain", "chief", "general", "lady", "lord", "old", "young", "little", "big", "mr", "mrs", "miss")
_KIN = ("parent", "mate", "sib", "litter", "half", "kill", "best", "friend")
_FAINTLY = 0.2
_PLACES = ("warren", "hill", "farm", "down", "downs", "wood", "woods", "bank", "hollow", "field", "ridge", "lane")
_REST = ("other", "others", "rest", "remaining")
_COUPLES = ("pair", "couple", "union", "pairing", "match", "marriage")
_GROUPS = (*THEY, *_COUPLES, "both", "all", "two", "three", "four", "five", "neither", "none", "those", "these")
_ORDINALS = {"first": 0, "former": 0, "second": 1, "third": 2, "latter": -1, "last": -1}
_AGAIN = ("another", "also", "second", "after", "name", "too", "younger", "junior")
_NAMED_AFTER = re.compile(
    r"\b(?:nam(?:ed?|ing)|call(?:ed|ing))\b(?: \S+){0,6} (?:after|for|memory|honou?r)\b|\bnamesake"
    r"|\b(?:after|for|memory of|honou?r of) (?:his|her|its|their) (?:\w+ )?(?:gran|great|aunt|uncle|mother|father)",
    re.IGNORECASE,
)


def pronoun_sex(word: str) -> str:
    return "buck" if word in HE else "doe" if word in SHE else ""


class Links:
    """`who` has the rabbits of each mention. `slips` are misspelt names, by whom they seem to mean."""

    def __init__(self, sentence: Sentence, scores: Scores, thread: Thread, keeper: Keeper) -> None:
        self._sentence, self._scores, self._thread, self._keeper = sentence, scores, thread, keeper
        self._warren = keeper.warren
        self.slips: dict[Who, str] = {}
        self.unnamed: list[int] = []
        self.guessed: set[int] = set()  # mentions that may well mean somebody else
        mentions = scores.mentions
        self.who: list[Group] = [() for _ in mentions]
        self.places: list[str] = []
        for at, mention in enumerate(mentions):
            if mention.kind != "reference" and at and self._is_place(at):
                self.places.append(fold(self.spelling(at)))
            elif mention.kind == "name":
                self.who[at] = (self._named(at),)
        for at, mention in enumerate(mentions):
            if mention.kind == "reference":
                self.who[at] = self._referred(at)
        for at, mention in enumerate(mentions):
            if mention.kind == "name" and self._is_namesake(at):
                self.who[at] = (keeper.namesake(self.spelling(at)),)
        self.guessed |= self._victims_in_doubt()

    def _victims_in_doubt(self) -> set[int]:
        """The model takes the quarrel before a killing for another, as in "Ash insulted Fern, so she killed him"."""
        killings = [(at, victim) for at in range(1, len(self.who)) for victim in self._linked(at, "kill")]
        killers, victims = {at for at, _ in killings}, {victim for _, victim in killings}
        retold = len(killers) > 1 and len(victims) > 1 and any(pronoun_sex(self.word(one)) for one in victims)
        return victims if retold else set()

    def word(self, at: int) -> str:
        return self._sentence.word(self._scores.mentions[at].start)

    def _linked(self, at: int, *labels: str, towards: bool = False) -> list[int]:
        """The mentions that this one is linked to, or those linked `towards` it."""
        tables = (self._scores.link(label) for label in labels)
        rows = (table[:, at] if towards else table[at] for table in tables)
        return [other for row in rows for other, chance in enumerate(row) if chance > LIKELY]

    def _rabbits(self, mentions: Iterable[int]) -> Group:
        return tuple(dict.fromkeys(one for at in mentions for one in self.who[at]))

    def spelling(self, at: int) -> str:
        mention = self._scores.mentions[at]
        name = self._sentence.quote(mention.start, mention.end)
        if self._scores.trait("bare_s", at) > LIKELY and not self._sentence.known[mention.start] and name.islower():
            name = name.removesuffix("s")
        return " ".join(map(str.capitalize, name.split())) if name.islower() or name.isupper() else name

    def _is_place(self, at: int) -> bool:
        mention, words = self._scores.mentions[at], fold(self.spelling(at)).split()
        if self._sentence.known[mention.start] or not words:
            return False
        before = self._sentence.word(mention.start - 1 - (self._sentence.word(mention.start - 1) == ","))
        located = before in ("at", "near", "warren") and not self._linked(at, "litter")
        return located or (len(words) > 1 and words[-1] in _PLACES) or " ".join(words) in self._thread.places

    def _named(self, at: int) -> Who:
        name, warren, mention = self.spelling(at), self._warren, self._scores.mentions[at]
        rabbits = list(warren.named(name))
        if not rabbits and not self._linked(at, "parent", towards=True):
            key = fold(name)
            titled = (each for title in _TITLES for each in (f"{title} {key}", key.removeprefix(f"{title} ")))
            rabbits = [one for each in titled for one in warren.named(each)][:1]
        if not rabbits:
            return self._misspelt(at, name) or UNRECORDED + name
        around = {self._sentence.word(mention.start - 1), self._sentence.word(mention.end)}
        around |= {self._sentence.word(mention.end + 1)} if "the" in around else set()
        if not around.isdisjoint(_ELDER):
            return rabbits[0]
        lately = [one for one in self._thread.recent if one in rabbits and around.isdisjoint(_JUNIOR)]
        return [*lately, *(one for one in rabbits[::-1] if warren.rabbit(one).alive), rabbits[-1]][0]

    def _is_namesake(self, at: int) -> bool:
        """Whether a known name is given to a new kit: the words say so, or it cannot be that kit."""
        warren, sentence = self._warren, self._sentence
        if not (rabbits := warren.named(self.spelling(at))):
            return False
        told = [*self._linked(at, "parent", "naming", towards=True)]
        unsaid = self._thread.expecting if 0 in told else ()
        parents = [one for who in (*self._rabbits(told), *unsaid) if (one := self._keeper.known(who))]
        if not told:
            before = {sentence.word(self._scores.mentions[at].start - back) for back in (1, 2, 3)}
            return self._scores.trait("new", at) > LIKELY and not before.isdisjoint(("another", "second", "different"))
        if any(one in warren.parents(rabbit) for rabbit in rabbits for one in parents):
            return False
        if _NAMED_AFTER.search(sentence.text) or (self._scores.trait("new", at) > LIKELY and sentence.has(*_AGAIN)):
            return True
        elders = {*parents, *warren.ancestors(*parents)}
        born = bool(self._linked(at, "litter") or unsaid) or sentence.has("born", "birth", "had", "called", "named")
        has_place = (
            one in elders or (len(warren.parents(one)) == 2 and not warren.rabbit(one).alive) for one in rabbits
        )
        return born and self._scores.trait("fix", 0) < LIKELY and all(has_place)

    def _misspelt(self, at: int, name: str) -> Who:
        """A name that a rabbit is born or brought in with is its own, however like another's."""
        key, scores = fold(name), self._scores
        if self._linked(at, "litter", "same") or self._linked(at, "naming", towards=True):
            return ""
        near = process.extract(key, self._warren.names(), scorer=OSA.distance, score_cutoff=1)
        slips = [known for known, _, _ in near if is_slip(key, known)]
        if len(slips) != 1 or max(scores.trait(label, at) for label in ("joined", "rabbit", "new")) > LIKELY:
            return ""
        rabbit = self._warren.named(slips[0])[-1]
        if fold(self._warren.name(rabbit)) in self._sentence.known:
            return ""
        self.slips[rabbit] = name
        return rabbit

    def _referred(self, at: int) -> Group:
        word, same = self.word(at), self._scores.link("same")[at]
        earlier = [other for other in range(1, at) if self.who[other]]
        if sex := pronoun_sex(word):
            return self._one_rabbit(at, sex, earlier)
        if word in _REST:
            return self._rest(at)
        if word in _ORDINALS:
            group, place = () if earlier and self._thread.since_kits else self._group(), _ORDINALS[word]
            if self._sentence.word(self._scores.mentions[at].end) == "two":
                return group[-2:] if place else group[:2]
            return group[place:][:1]
        linked = self._rabbits(other for other in earlier if same[other] > LIKELY)
        if word in _GROUPS:
            return linked if len(linked) > 1 else self._they(at, earlier)
        return self._described(at) or linked

    def _one_rabbit(self, at: int, sex: str, earlier: list[int]) -> Group:
        same, here = self._scores.link("same")[at], [self.who[one] for one in earlier]
        others = self._rabbits([*self._linked(at, *_KIN), *self._linked(at, *_KIN, towards=True)])
        fitting = [one for one in earlier if self._may_be(one, sex) and self.who[one][0] not in others]
        fitting.sort(key=lambda other: -same[other])
        done_to = self.word(at) in ("him", "her") and not self._owns(at)
        if fitting and same[fitting[0]] > (LIKELY if done_to else _FAINTLY):
            return self.who[fitting[0]]
        near = self._rabbits(fitting)
        if done_to and len(near) == 1 and any(here.count((one,)) > 1 for one in others):
            return near  # "Pip and Hazel fought, and Pip killed him"
        meant = self._he_or_she(at, sex, near, others)
        if meant not in here and (self._thread.broken or (done_to and near and others)):
            self.guessed.add(at)
        return meant

    def _may_be(self, at: int, sex: str) -> bool:
        other = "doe" if sex == "buck" else "buck"
        told = self._scores.trait(other, at) > LIKELY or pronoun_sex(self.word(at)) == other
        correcting = self._scores.trait("fix", 0) > LIKELY
        return len(self.who[at]) == 1 and not told and (correcting or self._keeper.sex(self.who[at][0]) != other)

    def _owns(self, at: int) -> bool:
        following = self._sentence.word(self._scores.mentions[at].end)
        return self.word(at) == "her" and following.isalpha() and following not in STOP_WORDS - {"own", "first", "two"}

    def _he_or_she(self, at: int, sex: str, near: Group, others: Group) -> Group:
        """`near` are those of this sentence whom it could mean, and `others` those whom it cannot."""
        thread, sex_of = self._thread, self._keeper.sex
        if self._scores.trait("fix", 0) > LIKELY and self._scores.trait(sex, at) > LIKELY and len(thread.said) == 1:
            return thread.said
        last = [one for one in (*thread.subject, *thread.said) if one not in others]
        if self._sentence.word(self._scores.mentions[at].end) in ("name", "name's") and thread.expecting:
            return ()
        sexing = self._sentence.has("doe", "buck", "girl", "boy", "male", "female")
        if sexing and len(thread.kits) == 1 and not thread.since_kits and not sex_of(thread.kits[0]):
            return thread.kits
        pools = (
            near if self.word(at) in ("he", "she", "his") or self._owns(at) else (),
            [one for one in last if sex_of(one) == sex],
            [one for one in last if not sex_of(one)],
            near,
            [one for one in thread.recent[:6] if sex_of(one) == sex and one not in others],
        )
        return next(((pool[0],) for pool in pools if pool), ())

    def couple(self) -> Group:
        thread = self._thread
        if thread.couple and not thread.since_couple:
            return thread.couple
        if len(thread.subject) == 2 and set(thread.subject).isdisjoint(thread.kits):
            return thread.subject
        if thread.couple and thread.since_couple <= FRESH and set(thread.said) <= {*thread.couple, *thread.kits}:
            return thread.couple
        if len(thread.said) == 2:
            return thread.said
        for one in thread.subject[:1]:
            if one in self._warren and (mates := partners(self._warren, one, "mate")):
                return one, mates[-1]
        return thread.recent[:2] if len(thread.said) == 1 and len(thread.recent) > 1 else ()

    def _group(self) -> Group:
        """The kits who are the topic, or else those just spoken of."""
        thread = self._thread
        if len(thread.kits) > 1 and (not thread.since_kits or set(thread.said) <= {*thread.kits, *thread.couple}):
            return thread.kits
        return thread.subject if len(thread.subject) > 1 else thread.said

    def _they(self, at: int, earlier: list[int]) -> Group:
        here = self._rabbits(earlier)
        if self._linked(at, "parent", "mate", "ex"):
            kits = self._rabbits(self._linked(at, "parent"))
            here = tuple(one for one in here if one not in kits)
            return here if len(here) == 2 else self.couple()
        if self._linked(at, "parent", "sib", towards=True) and not self._thread.since_kits and self._thread.kits:
            return self._thread.kits
        kits = self._rabbits(other for other in earlier if self._linked(other, "litter"))
        return kits or self._group()

    def _rest(self, at: int) -> Group:
        thread, warren = self._thread, self._warren
        here = self._rabbits(range(1, at))
        born = [other for other in range(1, at) if self._linked(other, "litter")]
        singled = [one for one in here or thread.said if one in warren and one not in thread.kits][:1]
        group = self._rabbits(born) or tuple(kit for one in singled for kit in warren.littermates(one)) or thread.kits
        sexing = max(self._scores.trait(sex, at) for sex in ("doe", "buck")) > LIKELY
        if born:
            here = self._rabbits(other for other in range(1, at) if other not in born)
        spoken = here or (() if set(group) <= set(thread.said) else thread.said)
        return tuple(one for one in group if one not in spoken and not (sexing and self._keeper.sex(one)))

    def _described(self, at: int) -> Group:
        """Such as "Pip's mother" or "the chief"."""
        warren, word = self._warren, self.word(at)
        sex = next((sex for sex in ("doe", "buck") if self._scores.trait(sex, at) > LIKELY), None)
        for kit in self._rabbits(other for other in self._linked(at, "parent") if other < at):
            parents = warren.parents(kit) if kit in warren else []
            return tuple(one for one in parents if sex in (None, warren.rabbit(one).sex))
        for mate in self._rabbits(other for other in self._linked(at, "mate") if other < at):
            return tuple(partners(warren, mate, "mate")[-1:]) if mate in warren else ()
        if word not in PRONOUNS and self._linked(at, "parent", towards=True):
            self.unnamed.append(at)
            return ()
        if word in ("newcomer", "stranger"):
            return tuple(one for one in self._thread.recent if one in warren and warren.life(one).arrived)[:1]
        held = (one for one in warren.noted(details.RANK) if word in details.detail(warren, one, details.RANK).lower())
        return tuple(held)[-1:]

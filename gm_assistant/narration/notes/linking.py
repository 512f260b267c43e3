"""Works out whom each mention means: names, then "he" and "she", groups, and the likes of "Pip's mother"."""

import re

from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import LIKELY, PRONOUNS, THEY
from gm_assistant.narration.notes.model import Scores
from gm_assistant.narration.notes.pronouns import Pronouns, pronoun_sex
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import UNRECORDED, Group, Thread, Who
from gm_assistant.warren import details
from gm_assistant.warren.relatives import partners

_NAMED_FOR = re.compile(r"\b(?:named|called)(?: \w+){0,3} (?:after|for|in (?:memory|honou?r) of)(?: \w+){0,3},? \w+$")
FRESH = 2  # sentences for which a couple or a litter stays the topic
OF_A_BIRTH = ("litter", "birth", "births", "bore", "kindled", "kindles", "kit", "kits", "babies", "twins")
_REST = ("other", "others", "rest", "remaining")
_SMALL = ("little", "young", "wee", "baby", "lil")
_COUPLES = ("pair", "couple", "union", "pairing", "match", "marriage")
_NUMBERS = ("two", "three", "four", "five")
_GROUPS = (*THEY, *_COUPLES, *_NUMBERS, "both", "all", "neither", "none", "those", "these")
_ORDINALS = {"first": 0, "former": 0, "second": 1, "third": 2, "latter": -1, "last": -1}


class Links(Pronouns):
    """`unnamed` are the mentions of kits whose names are yet to come. `scores` are the model's, put right."""

    def __init__(self, sentence: Sentence, scores: Scores, thread: Thread, keeper: Keeper) -> None:
        super().__init__(sentence, scores, thread, keeper)
        self.unnamed: list[int] = []
        mentions = scores.mentions
        self._part(lambda pronoun, name: self._may_be(name, pronoun_sex(self.word(pronoun))))
        for at, mention in enumerate(mentions):
            if mention.kind == "reference":
                self.who[at] = self._referred(at)
        self._part(lambda pronoun, name: self.who[pronoun] in ((), self.who[name]))
        self.scores = self._scores
        for at, mention in enumerate(mentions):
            if mention.kind == "name" and self.who[at] and self._is_namesake(at):
                self.who[at] = (self._namesake(at),)
        honoured = [at for at, each in enumerate(mentions) if each.kind == "name" and sentence.known[each.start]][-1:]
        for at in honoured * bool(self.unnamed):
            if _NAMED_FOR.search(sentence.quote(0, mentions[at].end)):
                self.who[self.unnamed.pop()] = (keeper.namesake(self.spelling(at)),)

    def _namesake(self, at: int) -> Who:
        """In notes without capitals, "wee" before the name is the only sign that it is part of it."""
        before, name = self._sentence.word(self._scores.mentions[at].start - 1), self.spelling(at)
        styled = before in _SMALL and self._sentence.text[1:].islower()
        return f"{UNRECORDED}{before.capitalize()} {name}" if styled else self._keeper.namesake(name)

    def _referred(self, at: int) -> Group:
        word, same = self.word(at), self._scores.link("same")[at]
        earlier = [other for other in range(1, at) if self.who[other]]
        if sex := pronoun_sex(word):
            christened = self.unnamed and self._sentence.word(self._scores.mentions[at].start - 1) in (
                "named",
                "called",
            )
            return () if christened else self._one_rabbit(at, sex, earlier)
        if word in _REST:
            return self._thread.couple if self._linked(at, "parent") else self._rest(at)  # "the other two are..."
        start = self._scores.mentions[at].start
        places = [_ORDINALS[each] for back in range(4) if (each := self._sentence.word(start - back)) in _ORDINALS]
        if places and self._thread.couples and self._linked(at, "parent") and word not in PRONOUNS:
            return self._thread.couples[2 * places[0] :][:2]  # "the first of these unions"
        if word in _ORDINALS:
            place = _ORDINALS[word]
            born = self._rabbits(other for other in earlier if self._linked(other, "litter"))
            group = born or (() if earlier and self._thread.since_kits else self._group())
            if self._sentence.word(self._scores.mentions[at].end) == "two":
                return group[-2:] if place else group[:2]
            return group[place:][:1]
        linked = self._rabbits(other for other in earlier if same[other] > LIKELY)
        counted = word in _NUMBERS and self._around(at).isdisjoint(("the", "all", "those", "these", "of"))
        if word in _GROUPS and not (counted and self._linked(at, "parent", towards=True)):
            return linked if len(linked) > 1 else self._they(at, earlier)
        return self._described(at) or linked

    def couple(self) -> Group:
        """The likeliest two who could have kits together."""
        thread, warren = self._thread, self._warren
        fresh = thread.couple if thread.since_couple <= FRESH else ()
        mated = [(one, *partners(warren, one, "mate")[-1:]) for one in thread.subject[:1] if one in warren]
        likeliest = (
            () if thread.since_couple else thread.couple,
            thread.subject if set(thread.subject).isdisjoint(thread.kits) else (),
            fresh if set(thread.said) <= {*thread.couple, *thread.kits} else (),
            thread.said,
            *(pair for pair in mated if pair[-1] in thread.recent[:3]),
            fresh if not set(thread.said).isdisjoint((*thread.couple, *thread.kits)) else (),
            *mated,
            thread.recent[:2] if len(thread.said) == 1 and not fresh else (),
            fresh if thread.since_couple < FRESH else (),
        )
        return next((pair for pair in likeliest if len(pair) == 2 and self._could_pair(pair)), ())

    def _could_pair(self, pair: Group) -> bool:
        warren, (one, other) = self._warren, map(self._keeper.known, pair)
        if not (one and other) or other in (*warren.tied(one, "mate"), *warren.co_parents(one)):
            return True
        alike = self._keeper.sex(one) is not None and self._keeper.sex(one) == self._keeper.sex(other)
        barred = (
            {*warren.parents(a), *warren.siblings(a), warren.life(a).killer} & {b}
            for a, b in ((one, other), (other, one))
        )
        return not (alike or any(barred))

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
        if self._linked(at, "parent", towards=True) and not self._thread.since_kits and self._thread.kits:
            return self._thread.kits
        if self._linked(at, "sib", "half", towards=True) and self._thread.since_kits <= FRESH and self._thread.kits:
            return self._thread.kits  # "their little brother"
        kits = self._rabbits(other for other in earlier if self._linked(other, "litter"))
        before = {word.lower() for word in self._sentence.words[: self._scores.mentions[at].start]}
        return kits or (self._group() if before.isdisjoint(OF_A_BIRTH) else ())  # "she had kits, but they died"

    def _rest(self, at: int) -> Group:
        thread, warren = self._thread, self._warren
        here = self._rabbits(range(1, at))
        born = [other for other in range(1, at) if self._linked(other, "litter")]
        singled = [one for one in here or thread.said if one in warren and one not in thread.kits][:1]
        group = self._rabbits(born) or tuple(kit for one in singled for kit in warren.littermates(one)) or thread.kits
        sexing = self.told_sex(at)
        if born:
            here = self._rabbits(other for other in range(1, at) if other not in born)
        spoken = here or (() if set(group) <= set(thread.said) else thread.said)
        return tuple(one for one in group if one not in spoken and not (sexing and self._keeper.sex(one)))

    def _described(self, at: int) -> Group:
        """Such as "Pip's mother" or "the chief"."""
        warren, word = self._warren, self.word(at)
        sex = self.told_sex(at)
        for kit in self._rabbits(other for other in self._linked(at, "parent") if other < at):
            parents = warren.parents(kit) if kit in warren else []
            return tuple(one for one in parents if sex in ("", warren.rabbit(one).sex))
        for mate in self._rabbits(other for other in self._linked(at, "mate") if other < at):
            return tuple(partners(warren, mate, "mate")[-1:]) if mate in warren else ()
        if word not in PRONOUNS and self._linked(at, "parent", towards=True):
            if (
                not self._around(at).isdisjoint(("the", "those", "these", "that"))
                and self._thread.kits
                and not self._thread.since_kits
            ):
                return self._thread.kits  # "the twins' father"
            self.unnamed.append(at)
            return ()
        if word in ("newcomer", "stranger"):
            return tuple(one for one in self._thread.recent if one in warren and warren.life(one).arrived)[:1]
        held = (one for one in warren.noted(details.RANK) if word in details.detail(warren, one, details.RANK).lower())
        return tuple(held)[-1:]

"""What a correction says was wrong, where its words show that: "not Ash", "*Samosa", "the other way round"."""

import re

from rapidfuzz import fuzz
from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.narration.notes.cues import SWAP
from gm_assistant.narration.notes.evidence import Evidence
from gm_assistant.narration.notes.labels import ASIDES, LIKELY, SEX_WORDS, SEXES
from gm_assistant.narration.notes.pronouns import pronoun_sex
from gm_assistant.narration.notes.thread import UNRECORDED, Fact, Who
from gm_assistant.warren.ledger import OTHER_SEX

ALIKE = 60  # of two names, out of 100
_BRIEF = 10  # words
_RETYPED = re.compile(r"^\*\w+(?!.*\*)|\b(?:typo|autocorrect|misspel\w+|spelling)\b", re.IGNORECASE)
_DISOWNING = ("not", "said", "wrote", "put", "than")
_OFFERING = ("was", "'s", "its", "meant", "with", "by")
_LIVING = re.compile(
    r"(?:survived|lived|lives|pulled through|got (?:away|better)|(?:is|'s) (?:\w+ )?(?:alive|fine|ok))\b"
)


class Slips(Evidence):
    def _put_right(self, facts: list[Fact]) -> list[Fact]:
        """`facts` are the model's."""
        sentence, who = self._sentence, self.links.who
        brief = len(sentence.words) < _BRIEF
        if brief and len(self._names) == 1 and _RETYPED.search(sentence.text):
            facts = [*facts, Fact("instead", who[self._names[0]])]
        if self._scores.trait("fix", 0) < LIKELY:
            return facts
        told = [fact for fact in facts if fact.label not in ASIDES]
        if brief and not told and (retyped := self._retyped() or self._sexed_anew()):
            return retyped
        for at, mention in enumerate(self._scores.mentions):
            if pronoun_sex(self.links.word(at)) and _LIVING.match(" ".join(sentence.words[mention.end :])):
                facts = [*facts, *(Fact("alive", (one,)) for one in who[at])]
        return self._replaced(facts)

    def _retyped(self) -> list[Fact]:
        """A new word that is much like the name just given."""
        warren, sentence = self._keeper.warren, self._sentence
        words = (word.lower() for word, key in zip(sentence.words, sentence.known, strict=True) if not key)
        for word in (word for word in words if word.isalpha() and word not in STOP_WORDS):
            for one in self._keeper.recorded(self._thread.newest):
                name = warren.name(one).lower()
                if name[0] == word[0] and fuzz.ratio(name, word) >= ALIKE and len(word) > 3:
                    return [Fact("instead", (UNRECORDED + word.capitalize(),), (one,))]
        return []

    def _sexed_anew(self) -> list[Fact]:
        told = {fact.first: fact.label for fact in self._thread.facts if fact.label in SEXES}
        said = {SEX_WORDS[word] for word in map(str.lower, self._sentence.words) if word in SEX_WORDS}
        swapped = sorted(told.values()) == sorted(SEXES) and SWAP.search(self._sentence.text)
        other = len(told) == len(said) == 1 and said.isdisjoint(told.values())
        flipped = [Fact(OTHER_SEX["doe" if sex == "doe" else "buck"], one) for one, sex in told.items()]
        return flipped if not self._names and (swapped or other) else []

    def _replaced(self, facts: list[Fact]) -> list[Fact]:
        """One rabbit of the last facts is disowned, and one who was not in them is named."""
        told = [fact for fact in self._thread.facts if fact.label not in (*ASIDES, *SEXES)]
        before = {one for fact in told for one in fact.rabbits}
        names = {at: self._keeper.settled(self.links.who[at])[0] for at in self._names}
        wrong = {one for at, one in names.items() if one in before and self._is_disowned(at)}
        meant: set[Who] = set(names.values()) - before
        offered = [at for at in names if self._sentence.word(self._scores.mentions[at].start - 1) in _OFFERING]
        bare = all(fact.label in ASIDES and fact.label != "instead" for fact in facts)
        if bare and not wrong and len(names) == len(meant) == len(offered) == 1 and self._keeper.recorded(meant):
            return [*facts, Fact("instead", tuple(meant))]
        if len(wrong) != 1 or len(meant) > 1:
            return facts
        if not meant:
            mated = (fact for fact in told if fact.label == "mate" and wrong <= set(fact.rabbits))
            return [*facts, *(Fact("notmate", fact.first, fact.second) for fact in mated if len(names) == 1)]
        rest = (
            fact
            for fact in facts
            if fact.label in ("alive", *SEXES) or not (wrong | meant) & set(self._keeper.settled(fact.rabbits))
        )
        return [Fact("instead", tuple(meant), tuple(wrong)), *rest]

    def _is_disowned(self, at: int) -> bool:
        mention, word = self._scores.mentions[at], self._sentence.word
        single = word(mention.end) in ("is", "'s") and word(mention.end + 1) == "single"
        owns = word(mention.end) == "'s" and word(mention.end + 1).isalpha()  # "not Ash's sister" is about another
        return single or (word(mention.start - 1) in _DISOWNING and not owns and word(mention.end) not in ("is", "was"))

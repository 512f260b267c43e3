"""From one sentence's scores and links to its facts."""

import re
from collections.abc import Iterator

from gm_assistant.narration.family.predators import is_harmless
from gm_assistant.narration.notes.aliases import Aliases
from gm_assistant.narration.notes.births import Births
from gm_assistant.narration.notes.carrying import Carrying
from gm_assistant.narration.notes.cues import FOUNDLING, is_hearsay, says_died, tells_of_death
from gm_assistant.narration.notes.evidence import FIRMLY, PLAIN_TRAITS, WORTH_ASKING
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import DETAILS, LIKELY, MUTUAL, RANKS, SEX_WORDS
from gm_assistant.narration.notes.linking import OF_A_BIRTH
from gm_assistant.narration.notes.model import Scores
from gm_assistant.narration.notes.naming import NAMED_AFTER
from gm_assistant.narration.notes.pronouns import pronoun_sex
from gm_assistant.narration.notes.sentences import Sentence, names_kin
from gm_assistant.narration.notes.sexing import Sexing
from gm_assistant.narration.notes.slips import Slips
from gm_assistant.narration.notes.thread import Fact, Group, Thread
from gm_assistant.text import fold

_BONDS = ("notparent", "notmate", "mate", "ex", "sib", "half", "best", "friend", "rival", "kill")
_TIES = (*_BONDS, "grand", "uncle", "cousin", "foster", "step", "instead", "like")
_DANGLING = re.compile(r"(?:(?:^| )(?:over|in|of|at|on|the|an?|by|and|during|last|that|this))+$")
_FATHERLESS = re.compile(
    r"\b(?:father|dad|sire)\b.{0,20}\b(?:unknown|not known|mystery|secret|n[o']t (?:recorded|named))"
    r"|\b(?:no(?:body| one| idea| clue)|n[o']t know|never (?:found|said|told)|wo?n't say|unknown)\b.{0,30}"
    r"\b(?:father|dad|sire|whose|by whom)",
    re.IGNORECASE,
)
_MATES_APIECE = re.compile(r"\b(?:both|each|all) (?:now )?(?:ha(?:ve|s|d)|took|found) (?:a )?mates?\W*$")
_UNHARMED = re.compile(r"(?:is|'s) (?:\w+ly |still )?(?:fine|okay|ok|unharmed|unhurt|alive)(?: [.,;!]| and|$)")
_BRACKET = re.compile(r" ?\([^()]*\)")
_OUTLIVING = ("outlived", "outlives", "outlasted", "survived", "survives", "buried", "mourned", "mourns")
_RIVALLING = 0.85  # of the score of a detail's likeliest owner, for another to share it
_BRIEF = 10  # words, of a correction


class Findings(Aliases, Births, Sexing, Slips, Carrying):
    def __init__(self, sentence: Sentence, scores: Scores, thread: Thread, keeper: Keeper) -> None:
        super().__init__(sentence, scores, thread, keeper)
        sexes = list(self._sexes())
        self.faintly_sexed = [
            fact.first[0]
            for fact in sorted(sexes, key=lambda fact: fact.chance)
            if fact.chance < FIRMLY and not keeper.sex(fact.first[0])
        ]
        found = dict.fromkeys(
            [*self._aliases(), *sexes, *self._births(), *self._others(), *self._implied(), *self._pronouns()]
        )
        # Else a nickname becomes a rabbit, and a pronoun finds nobody to give a sex.
        self.facts = sorted(
            self._put_right(list(found)), key=lambda fact: {"same": -1, "pronoun": 1}.get(fact.label, 0)
        )

    def _implied(self) -> Iterator[Fact]:
        """What the model has no label for: a title, the name of a mate just told of, and a father who is unknown."""
        thread, sentence, who = self._thread, self._sentence, self.links.who
        for at in self._names:
            start = self._scores.mentions[at].start
            if sentence.word(start - 1) in RANKS and sentence.words[start - 1].istitle():
                yield Fact("rank", who[at], text=sentence.words[start - 1])
            if _UNHARMED.match(" ".join(sentence.words[self._scores.mentions[at].end :])):
                yield Fact("alive", who[at])
            if len(self._names) == 1 and FOUNDLING.search(f"{sentence.text} {sentence.following}"):
                yield Fact("rabbit", who[at], chance=self._capped(1, at))
            introduced = self._is_introduced(at) or len(self._unmentioned()) < 5
            if thread.paired and len(self._names) == 1 and introduced and who[at] != thread.paired:
                yield Fact("mate", thread.paired, who[at])
        if thread.kits and set(thread.kits) <= set(thread.assumed) and _FATHERLESS.search(sentence.text):
            warren, kit = self._keeper.warren, self._keeper.known(thread.kits[0])
            fathers = [one for one in (warren.parents(kit) if kit else ()) if self._keeper.sex(one) == "buck"]
            yield from (Fact("notparent", (one,), thread.kits) for one in fathers if not thread.since_kits)

    def _pronouns(self) -> Iterator[Fact]:
        unsure = self.links.unordered or is_hearsay(self._sentence)  # "her theory" may be a player's
        for at, who in enumerate(() if unsure else self.links.who):
            if who and at not in self.links.guessed and (sex := pronoun_sex(self.links.word(at))):
                told = self._sentence.has(*SEX_WORDS) and self._scores.trait("fix", 0) > LIKELY
                told |= any(self.links.who[name] == who and self.links.is_missexed(name, sex) for name in self._names)
                yield Fact(sex, who) if told else Fact("pronoun", who, text=sex)

    def _others(self) -> Iterator[Fact]:
        mentions = self._scores.mentions
        figurative = ("dead", "cause") if is_harmless("", fold(self._sentence.text)) else ()
        honouring = NAMED_AFTER.search(self._sentence.text)  # whose grandmother is seldom clear
        for label in (label for label in _TIES if not (honouring and label in ("grand", "uncle"))):
            for one, other, chance in self._pairs(label):
                sides = self._who(one, label, first=True), self._who(other, label)
                unsaid = label in ("mate", "ex") and not (one or other)  # "Mates for life."
                yield from self._each(label, *((self.links.couple(),) * 2 if unsaid else sides), chance)
        for label in (label for label in DETAILS if label not in figurative):
            best = {other: (one, chance) for one, other, chance in sorted(self._pairs(label), key=lambda pair: pair[2])}
            for other, (one, chance) in best.items():
                if chance < _RIVALLING * self._scores.link(label)[one].max():
                    continue
                if mentions[one].kind == "detail" and (label != "cause" or self._scores.trait("dead", other) > LIKELY):
                    text = _DANGLING.sub("", self._sentence.quote(mentions[one].start, mentions[one].end))
                    yield from (
                        Fact(label, (each,), text=text, chance=chance) for each in self._who(other, label) if text
                    )
        for label in (label for label in PLAIN_TRAITS if label not in figurative):
            for at in range(len(mentions)):
                chance = self._scores.trait(label, at)
                if chance > WORTH_ASKING and not (label == "dead" and self._is_spared(at)):
                    yield from (Fact(label, (each,), chance=self._capped(chance, at)) for each in self._who(at, label))

    def _is_spared(self, at: int) -> bool:
        """Of Fern, in "Fern outlived him", "Fern's litter died" and "Fern (doe) and Pip (dead)"."""
        sentence, end = self._sentence, self._scores.mentions[at].end
        if (
            at
            and sentence.word(end) == "'s"
            and names_kin([sentence.word(end + 1)]) | (sentence.word(end + 1) in OF_A_BIRTH)
        ):
            return True
        if not at or sentence.word(end) in _OUTLIVING:
            return bool(at) and not says_died(sentence.text)
        bracket = _BRACKET.match(sentence.text, sentence.spans[end - 1][1])
        elsewhere = tells_of_death(sentence.text) and not tells_of_death(_BRACKET.sub("", sentence.text))
        return bool(bracket and elsewhere and not tells_of_death(bracket[0]))

    def _each(self, label: str, first: Group, second: Group, chance: float) -> Iterator[Fact]:
        if label in ("instead", "like"):
            brief = label == "like" or len(self._sentence.words) < 2 * _BRIEF
            yield from [Fact(label, first, second, chance=chance)] if first and brief else []
            return
        if label == "friend" and self._sentence.has("best"):
            return
        if label == "best" and first != second and self._sentence.has("friends", "pals", "buddies", "bffs"):
            first = second = tuple(sorted({*first, *second}))
        if label == "mate" and first != second and _MATES_APIECE.search(self._sentence.text):
            return
        if label in ("mate", "ex") and len({*first, *second}) > 2:
            chance = min(chance, LIKELY)
        for place, one in enumerate(first):
            for other in second[place + 1 :] if first == second and label in MUTUAL else second:
                yield from [Fact(label, (one,), (other,), chance=chance)] if one != other else []

"""Works out which rabbit each name in a sentence means: a known one, a new one, a namesake, or none."""

import re
from collections.abc import Iterable
from itertools import chain, permutations

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gm_assistant.narration.family.names import is_slip
from gm_assistant.narration.family.titles import by_another_title
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import BORN, JOINERS, LIKELY, SEXES
from gm_assistant.narration.notes.model import Scores
from gm_assistant.narration.notes.nicknames import is_glossed_by
from gm_assistant.narration.notes.others import Others
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import UNRECORDED, Group, Thread, Who
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

_ELDER, _JUNIOR = ("old", "elder", "senior", "sr", "late", "original"), ("young", "younger", "junior", "jr", "little")
_NUMERALS = ("ii", "iii", "iv", "jr", "junior", "younger", "little", "young")
_SHORTEST_CLIPPING = 4  # letters
_AGAIN = ("another", "also", "second", "after", "name", "too", "younger", "junior")
_DISOWNED = re.compile(r"\b(?:no|sorry|wait)\W+not (\w+)", re.IGNORECASE)
_TAKEN_BACK = re.compile(r"[,-]?(?: ?(?:no|sorry|i mean|or rather)\b ?,?)+(?: (?:wait|it 's|that 's|um|uh|er))* ?,?")
NAMED_AFTER = re.compile(
    r"\b(?:nam(?:ed?|ing)|call(?:ed|ing))\b(?: \S+){0,6} (?:memory|honou?r|(?:after|for) (?!(?:\w+ )?mate\b)"
    r"(?:him\b|her\b|his |their |its |the (?:\w+ )?(?:one|first|late|dead|doe|buck|chief|founder)|(?-i:[A-Z])))"
    r"|\bnamesake"
    r"|\b(?:g[ai]ven?|got|takes?|took|bears?|inherit\w+)\b(?: \S+){0,4} (?:his|her|\w+'s|the same) name\b"
    r"|\b(?:after|for|memory of|honou?r of) (?:his|her|its|their) (?:\w+ )?(?:gran|great|aunt|uncle|mother|father)",
    re.IGNORECASE,
)


def slips_for(key: str, warren: Warren) -> list[str]:
    """The known names for which this one may be a slip, all folded."""
    near = process.extract(key, warren.names(), scorer=OSA.distance, score_cutoff=1)
    return [known for known, _, _ in near if is_slip(key, known)]


class Naming(Others):
    """`who` has the rabbits of each mention. `slips` are misspelt names, by whom they seem to mean."""

    def __init__(self, sentence: Sentence, scores: Scores, thread: Thread, keeper: Keeper) -> None:
        super().__init__(sentence, scores, thread, keeper)
        self.slips: dict[Who, str] = {}
        self.taken: dict[str, Who] = {}  # names given in part
        self.guessed: set[int] = set()  # mentions that may well mean somebody else
        self.glosses: dict[int, str] = {}  # nicknames that are given beside the name, or were before
        mentions = scores.mentions
        self.who: list[Group] = [() for _ in mentions]
        for at, mention in enumerate(mentions):
            if at and mention.kind != "reference" and self._is_no_rabbit(at):
                self.places.append(fold(self.spelling(at)))
            elif mention.kind == "name" and not (self._is_taken_back(at) or self._is_a_byname(at)):
                self.who[at] = (self._named(at),)
                self.guessed |= {at} if self.who[at][0].startswith(UNRECORDED) and self._may_be_a_place(at) else set()
        for name, short in permutations([at for at, who in enumerate(self.who) if who], 2):
            if not keeper.known(self.who[short][0]) and is_glossed_by(
                sentence, mentions[name].start, mentions[short].start
            ):
                self.who[short], self.glosses[short] = self.who[name], self.spelling(short)

    def _rabbits(self, mentions: Iterable[int]) -> Group:
        return tuple(dict.fromkeys(one for at in mentions for one in self.who[at]))

    def _is_a_byname(self, at: int) -> bool:
        """The second word of "Rowan Longears", where Rowan is known. A list without commas goes on."""
        sentence, mention = self._sentence, self._scores.mentions[at]
        after_a_name = mention.start > 0 and sentence.known[mention.start - 1] and not sentence.known[mention.start]
        listed = self._linked(at, "litter", "same") or self._linked(at, "parent", towards=True)
        capital = sentence.words[mention.start].istitle() and sentence.word(mention.end) not in JOINERS
        shares = at > 1 and set(self._linked(at, "parent", "mate")) & set(self._linked(at - 1, "parent", "mate"))
        return bool(after_a_name and capital and shares and not listed)

    def _is_taken_back(self, at: int) -> bool:
        """The first name of "Fern, no, Clover"."""
        mention, *later = self._scores.mentions[at : at + 2]
        between = (self._sentence.words[mention.end : each.start] for each in later if each.kind == "name")
        disowned = self.word(at) in (word.lower() for word in _DISOWNED.findall(self._sentence.text))
        unknown = not self._sentence.known[mention.start]
        return bool(disowned and unknown) or any(_TAKEN_BACK.fullmatch(" ".join(words).lower()) for words in between)

    def _named(self, at: int) -> Who:
        name, warren = self.spelling(at), self._warren
        first, _, byname = name.partition(" ")
        for other in range(1, at) if byname and byname.lower() not in _NUMERALS else ():
            if self.who[other] and self.spelling(other) == first and not warren.named(name):
                return self.who[other][0]  # "Furrow, later Furrow Longclaw"
        rabbits = list(warren.named(name)) or self._shortened(at)
        if not (rabbits or self._linked(at, "parent", towards=True) or self._thread.expecting):
            key = fold(name)
            aged = (each for age in _JUNIOR for each in (f"{age} {key}", key.removeprefix(f"{age} ")))
            rabbits = [one for each in aged for one in warren.named(each)][:1]
        rabbits = rabbits or ([] if self._is_newborn(at) else by_another_title(name, warren) or self._in_part(at))
        if not (rabbits := rabbits or self._clipped(at) or self._by_initials(at) or self._by_byname(at)):
            return self._misspelt(at, name) or UNRECORDED + name
        around = self._around(at)
        if not around.isdisjoint(_ELDER):
            return rabbits[0]
        lately = [one for one in self._thread.recent if one in rabbits and around.isdisjoint(_JUNIOR)]
        return [*lately, *(one for one in rabbits[::-1] if warren.rabbit(one).alive), rabbits[-1]][0]

    def _shortened(self, at: int) -> list[Who]:
        """A rabbit lately spoken of whose name begins so, if this short form was heard then too."""
        name, warren, recent = self.spelling(at), self._warren, self._thread.recent
        if UNRECORDED + name not in recent or self._is_new(at) or self._linked(at, "parent", towards=True):
            return []
        names = {one: fold(warren.name(one)) for one in recent if one in warren}
        found = [one for one, whole in names.items() if whole.startswith(fold(name))]
        found = [one for one in found if names[one] not in self._sentence.known]
        self.taken |= dict.fromkeys([name], found[0]) if found else {}
        return found

    def _in_part(self, at: int) -> list[Who]:
        """The one rabbit whose name is a word of this one, or has it as a word: "Birch" and "Silver Birch"."""
        name = self.spelling(at)
        key, words = fold(name), fold(name).split()
        alike = [known for known in self._warren.names() if known in words or (key in known and key in known.split())]
        numbered = any(word in _NUMERALS for each in (key, *alike) for word in each.split())
        if len(alike) != 1 or numbered or self._is_introduced(at) or alike[0] in self._sentence.known:
            return []
        self.taken[name] = self._warren.named(alike[0])[-1]
        return [self.taken[name]]

    def _clipped(self, at: int) -> list[Who]:
        """The one rabbit whose name begins with this one, which is no word and belongs to nobody new."""
        name = self.spelling(at)
        key, told = fold(name), self._linked(at, "parent", "naming", towards=True)
        if len(key) < _SHORTEST_CLIPPING or key in common_words() or told or self._is_new(at):
            return []
        whole = [known for known in self._warren.names() if known.startswith(key) and len(known) > len(key) + 1]
        if len(whole) != 1 or whole[0] in self._sentence.known:
            return []
        self.taken[name] = self._warren.named(whole[0])[-1]
        return [self.taken[name]]

    def _is_newborn(self, at: int) -> bool:
        told = self._linked(at, "parent", "naming", towards=True)
        return bool(told) and (bool(self._linked(at, "litter")) or self._sentence.has(*BORN))

    def _is_introduced(self, at: int) -> bool:
        before = self._sentence.word(self._scores.mentions[at].start - 1)
        return self._is_new(at) and (before in (*BORN, *SEXES, ",") or self._is_newborn(at) or " " in self.spelling(at))

    def _by_byname(self, at: int) -> list[Who]:
        name, sex = self.spelling(at), self.told_sex(at)
        owners = [fact.first[0] for fact in self._thread.bynames if fact.second == (UNRECORDED + name,)]
        owners = [
            one for one in owners[:1] if one in self._warren and (not sex or self._keeper.sex(one) in (sex, None))
        ]
        if not owners or self._is_newborn(at) or self._is_introduced(at) or owners[0] in chain(*self.who):
            return []
        self.taken[name], self.glosses[at] = owners[0], name
        return owners

    def _by_initials(self, at: int) -> list[Who]:
        name = self.spelling(at)
        key = fold(name)
        if not 1 < len(key) < _SHORTEST_CLIPPING or not set(key).isdisjoint("aeiouy"):
            return []
        whole = [known for known in self._warren.names() if "".join(word[0] for word in known.split()) == key]
        self.taken |= {name: self._warren.named(whole[0])[-1]} if len(whole) == 1 else {}
        return [self.taken[name]] if len(whole) == 1 else []

    def _is_new(self, at: int) -> bool:
        """A name that a rabbit is born or brought in with is its own, however like another's."""
        brought = max(self._scores.trait(label, at) for label in ("joined", "rabbit", "new")) > LIKELY
        return brought or bool(self._linked(at, "litter", "same") or self._linked(at, "naming", towards=True))

    def _around(self, at: int) -> set[str]:
        """The words that may say which of two namesakes it is."""
        mention, word = self._scores.mentions[at], self._sentence.word
        around = {word(mention.start - 1), word(mention.end)}
        return around | {word(mention.end + 1)} if "the" in around else around

    def _is_junior(self, at: int) -> bool:
        return not self._around(at).isdisjoint(_JUNIOR)

    def _is_namesake(self, at: int) -> bool:
        """Whether a known name is given to a new kit: the words say so, or it cannot be that kit."""
        warren, sentence = self._warren, self._sentence
        if not (rabbits := warren.named(self.spelling(at))):
            return False
        told = [*self._linked(at, "parent", "naming", towards=True)]
        told += [0] * bool(self._thread.expecting and self._around(at) & {"called", "named"})
        unsaid = self._thread.expecting if 0 in told else ()
        parents = [one for who in (*self._rabbits(told), *unsaid) if (one := self._keeper.known(who))]
        if not told:
            before = {sentence.word(self._scores.mentions[at].start - back) for back in (1, 2, 3)}
            return self._scores.trait("new", at) > LIKELY and not before.isdisjoint(("another", "second", "different"))
        if any(one in warren.parents(rabbit) for rabbit in rabbits for one in parents):
            return False
        start = self._scores.mentions[at].start
        if start > 1 and sentence.word(start - 1) in _JUNIOR and sentence.words[start - 1].istitle():
            return True
        born = bool(self._linked(at, "litter") or unsaid) or self._is_junior(at) or sentence.has(*BORN)
        again = born and (self._scores.trait("new", at) > LIKELY or unsaid) and sentence.has(*_AGAIN)
        if again or NAMED_AFTER.search(sentence.text):
            return True
        elders = {*parents, *warren.ancestors(*parents)}
        has_place = (
            one in elders or (len(warren.parents(one)) == 2 and not warren.rabbit(one).alive) for one in rabbits
        )
        return born and self._scores.trait("fix", 0) < LIKELY and all(has_place)

    def _lengthened(self, at: int) -> list[str]:
        """The names for which this may be short, if it is used as though it were known: "Saff's father"."""
        key = fold(self.spelling(at))
        familiar = self._sentence.word(self._scores.mentions[at].end) == "'s" and not self.told_sex(at)
        short = familiar and len(key) > 2 and key not in common_words()
        return [known for known in self._warren.names() if short and known.startswith(key)]

    def _misspelt(self, at: int, name: str) -> Who:
        slips = slips_for(fold(name), self._warren) or self._lengthened(at)
        if len(slips) != 1 or self._is_new(at):
            return ""
        rabbit = self._warren.named(slips[0])[-1]
        if fold(self._warren.name(rabbit)) in self._sentence.known:
            return ""
        self.slips[rabbit] = name
        return rabbit

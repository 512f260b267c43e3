"""Names that are no rabbit's: those of places, of the people at the table, and of other animals."""

import re

from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.narration.family.predators import predator_forms
from gm_assistant.narration.family.sentences import listed
from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import BORN, JOINERS, LIKELY
from gm_assistant.narration.notes.model import Scores
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import Thread
from gm_assistant.text import fold

_PLACES = (
    *("warren", "hill", "farm", "down", "downs", "wood", "woods", "bank", "hollow", "field", "ridge", "lane"),
    *("meadow", "copse", "common", "end", "heath", "moor", "marsh", "burrows", "quarry", "valley", "ditch"),
)
_PLACE_ENDINGS = ("field", "wood", "ford", "bury", "combe", "dale", "moor", "mere", "bank", "hill", "down", "side")
_LOCATED = re.compile(
    r"\b(?:at|in|near|from|[Ww]arren (?:of|called|named|is)) (?:the )?([A-Z]\w+(?: [A-Z]\w+)?)\b(?!'s)"
    r"|\b(?:(?:left|leaves|leaving|set out) for|(?:embassy|sent|moved|exiled|raid) (?:to|on)|see) ([A-Z]\w+)\b(?!'s)"
    r"|\b((?!The|Our|This)[A-Z]\w+(?: [A-Z]\w+)?) [Ww]arren\b"
)
_OF_A_PLACE = re.compile(r"[Ww]arren\b|was (?:dug|founded|settled|built|flooded|abandoned)")
# Those at the table, who may well have a rabbit's sort of name.
_PEOPLE = re.compile(
    r"^(?:Hi|Hey|Hello|Dear) ([A-Z]\w+)|^\W*(?:Players?|GM): ([\w ,&]+)\.?$"
    r"|\b([A-Z]\w+)(?:'s (?:\w+ )?(?:character|PC)\b|'s \w+ play(?:s|ed|ing)\b| (?:moved|emigrated) to [A-Z]"
    r"| (?:(?:is|was) )?(?:now |still )?(?:play(?:s|ing) (?=[A-Z]|his|her)|(?:runs|ran|running) the (?:game|session)))"
)
_NOT_OWNED = (*JOINERS, "is", "was", "are", "r", "has", "had", "who", "with")
_SIZES = ("little", "old", "big", "young", "great", "wee")
_BEFORE_A_NAME = ("called", "named", "old", "big", "mr", "mrs", "too", ",")


class Others:
    """`places` are the folded names of any of them that the sentence gives."""

    def __init__(self, sentence: Sentence, scores: Scores, thread: Thread, keeper: Keeper) -> None:
        self._sentence, self._scores, self._thread, self._keeper = sentence, scores, thread, keeper
        self._warren = keeper.warren
        people = (found[found.lastindex or 0] for found in _PEOPLE.finditer(sentence.text))
        self.places = [name for names in people for name in fold(names).split()] + self._located()

    def word(self, at: int) -> str:
        return self._sentence.word(self._scores.mentions[at].start)

    def told_sex(self, at: int) -> str:
        return next((sex for sex in ("doe", "buck") if self._scores.trait(sex, at) > LIKELY), "")

    def _linked(self, at: int, *labels: str, towards: bool = False) -> list[int]:
        """The mentions that this one is linked to, or those linked `towards` it."""
        tables = (self._scores.link(label) for label in labels)
        rows = (table[:, at] if towards else table[at] for table in tables)
        return [other for row in rows for other, chance in enumerate(row) if chance > LIKELY]

    def spelling(self, at: int) -> str:
        mention = self._scores.mentions[at]
        name = self._sentence.quote(mention.start, mention.end)
        following, unknown = self._sentence.word(mention.end), not self._sentence.known[mention.start]
        owns = (
            following.isalpha() and following not in _NOT_OWNED and self._sentence.word(mention.start - 1) not in BORN
        )
        if self._scores.trait("bare_s", at) > LIKELY and unknown and owns and name.islower():
            name = name.removesuffix("s")
        return (
            " ".join(map(str.capitalize, name.split())).replace(" The ", " the ")
            if name.islower() or name.isupper()
            else name
        )

    def _is_no_rabbit(self, at: int) -> bool:
        plays = self._scores.mentions[at].kind == "detail" and self._linked(at, "player")
        return bool(plays) or self._is_place(at) or self._is_a_beast(at) or self._only_opens(at)

    def _only_opens(self, at: int) -> bool:
        """Its capital is the sentence's, as in "Lovely little chap" and "Council at the ford"."""
        mention, word = self._scores.mentions[at], self._sentence.word
        if mention.kind != "name" or mention.start or mention.end > 1 or self._sentence.known[0]:
            return False
        describes = word(0) in listed("not_names") - listed("also_names") and word(1) not in JOINERS
        tied = self._linked(at, "parent", "mate", "litter", "sib") or self._linked(at, "parent", towards=True)
        return not tied and (
            word(1) in _SIZES or (word(1) == "at" and not self.told_sex(at)) or (describes and word(1) != "is")
        )

    def _is_a_beast(self, at: int) -> bool:
        """ "The gull Old Hook" and "Rex, the farm collie", but not "after the fox, Pip led them"."""
        mention, word = self._scores.mentions[at], self._sentence.word
        if mention.kind != "name" or self._sentence.known[mention.start] or self.told_sex(at):
            return False
        animals, place = listed("creatures") | predator_forms().keys(), mention.start - 1
        while word(place) in _BEFORE_A_NAME:
            place -= 1
        if word(place + 1) in ("called", "named") and word(place - 2) in animals and word(place - 1) in STOP_WORDS:
            place -= 2  # "a hound next door called Rex"
        capital = self._sentence.words[mention.start].istitle() or word(mention.start - 1) in ("called", "named")
        before = capital and self._sentence.words[place].islower() and word(place) in animals and place > 0
        if before and (word(place + 1) != "," or word(place - 1) in ("a", "an")):
            return not self._linked(at, "parent", "mate") and self._scores.trait("dead", at) < LIKELY
        after = [word(mention.end + step) for step in range(6)]
        rest = after[1:] if after[0] in (",", "(", "is") else after
        ends = [at for at, each in enumerate(rest[:4]) if each in animals and rest[at + 1] in ("", ",", ".", ")")]
        return rest[0] in ("the", "a", "an") and bool(ends) and {"by", "of", "and"}.isdisjoint(rest[: ends[0]])

    def _located(self) -> list[str]:
        """Names of places, which must not become rabbits later, in "a daughter of Efrafa"."""
        mentions, text = self._scores.mentions, self._sentence.text
        named = {fold(self.spelling(at)) for at, mention in enumerate(mentions) if mention.kind == "name"}
        found = (fold(each[each.lastindex or 0]) for each in _LOCATED.finditer(text))
        return [place for place in found if place not in named and not self._warren.named(place)]

    def _may_be_a_place(self, at: int) -> bool:
        start = self._scores.mentions[at].start
        whence = self._sentence.word(start - 1) in ("of", "from")
        alone = not self._linked(at, "mate") and self._sentence.word(self._scores.mentions[at].end) not in JOINERS[1:]
        return whence and alone and self.spelling(at).endswith(_PLACE_ENDINGS)

    def _is_place(self, at: int) -> bool:
        mention, words = self._scores.mentions[at], fold(self.spelling(at)).split()
        if self._sentence.known[mention.start] or not words:
            return False
        before = self._sentence.word(mention.start - 1 - (self._sentence.word(mention.start - 1) == ","))
        located = before in ("at", "near", "warren") and not (self._linked(at, "litter") or self.told_sex(at))
        seen = " ".join(words) in (*self.places, *self._thread.places) and not self._linked(at, "litter")
        after = " ".join(self._sentence.words[mention.end : mention.end + 2])
        whence = before == "from" or (before == "of" and self._sentence.word(mention.start - 2) == "out")
        two_before = f"{self._sentence.word(mention.start - 2)} {before}"
        located |= before in ("styled", "titled") or two_before in ("title of", "rank of", "office of")  # nor a rabbit
        located |= bool(_OF_A_PLACE.match(after)) or (whence and after.startswith("came "))
        return located or seen or (len(words) > 1 and words[-1] in _PLACES)

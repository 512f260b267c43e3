"""The sexes that a sentence tells. Where it says one outright, the words outrank the model."""

import re
from collections.abc import Iterator

from gm_assistant.narration.notes.evidence import WORTH_ASKING, Evidence
from gm_assistant.narration.notes.labels import LIKELY, SEX_WORDS, SEXES
from gm_assistant.narration.notes.pronouns import pronoun_sex
from gm_assistant.narration.notes.thread import Fact, Who

_MARKS = SEX_WORDS | dict.fromkeys(("f", "daughter", "sister"), "doe") | dict.fromkeys(("m", "son", "brother"), "buck")
_TITLES = dict.fromkeys(("lady", "queen", "princess", "dame", "duchess", "abbess", "granny", "grandma", "nana"), "doe")
_TITLES |= dict.fromkeys(("lord", "king", "prince", "sir", "duke", "baron", "abbot", "grandad", "grandpa"), "buck")
_BY_ORDER = 0.8  # the chance of a sex that is told only by its place in a list
# Of a sentence with "@" for each name.
_OUTRIGHT = re.compile(
    rf"(?<!of )(?<!if )(?<!whether )(?<!if @ and )@ (?:is|was|'s|being|=) (?:still |also |actually )?(?:a|the|the only)"
    rf" (?P<one>{'|'.join(SEX_WORDS)})\b(?! 's| or| '| name)"
    rf"|(?<!of )(?<!if )@ (?:and|n|&|\+) @ (?:are|were|r) (?:the |both )?(?P<two>{'|'.join(SEX_WORDS)})s\b(?! or| ')"
    r"|\btwo (?P<pair>son|daughter)s [,:] @ and @(?! 's)"
)


class Sexing(Evidence):
    def _sexes(self) -> Iterator[Fact]:
        """Names first, so that "all does except Pip" leaves Pip a buck."""
        outright, in_order = self._sexes_outright(), self._sexes_in_order()
        yield from (Fact(sex, self.links.who[at], chance=self._capped(1, at)) for at, sex in outright.items())
        done = {self.links.who[at][0] for at in outright}
        yield from (Fact(sex, (one,), chance=_BY_ORDER) for one, sex in in_order.items() if one not in done)
        done.update(in_order)
        marks = [sex for word in self._sentence.words if (sex := _MARKS.get(word.lower().removesuffix("s")))]
        spent = 0 < len(marks) <= len(set(outright.values()))  # every word of sex has been given its rabbit
        for at in sorted(range(len(self.links.who)), key=lambda at: at not in self._names):
            chance, sex = max((self._scores.trait(sex, at), sex) for sex in SEXES)
            told = chance > WORTH_ASKING and not pronoun_sex(self.links.word(at)) and (at or len(set(marks)) < 2)
            for one in self._who(at, sex) if told and not (spent and self._is_born(at)) else ():
                if one not in done:
                    done.add(one)
                    yield Fact(sex, (one,), chance=self._capped(chance, at))
        for at in self._names:
            title = self._sentence.word(self._scores.mentions[at].start - 1)
            if title in _TITLES and self.links.who[at][0] not in done and not self._keeper.sex(self.links.who[at][0]):
                yield Fact("pronoun", self.links.who[at], text=_TITLES[title])

    def _sexes_outright(self) -> dict[int, str]:
        """By mention. Speech without stops leaves the model unsure where a list ends and "Pip is a buck" begins."""
        words: list[str] = []
        mentions, ends = {self._scores.mentions[at].start: at for at in self._names}, 0
        for place in range(len(self._sentence.words)):
            if place in mentions:
                ends = self._scores.mentions[mentions[place]].end
            words += ["@"] if place in mentions else [self._sentence.word(place).strip("@")] * (place >= ends)
        shape, told = " ".join(words), {}
        for found in _OUTRIGHT.finditer(shape):
            first = shape.count("@", 0, found.start())
            for at in self._names[first : first + found[0].count("@")]:
                told[self.links.who[at]] = at, _MARKS[found["one"] or found["two"] or found["pair"]]
        kin = self._scores.link("parent")
        # In "Pip's kit by Fern is a doe" the words are of another rabbit, and in a correction the last word stands.
        return {at: sex for at, sex in told.values() if self._stands(at, sex) and kin[at].max() < LIKELY}

    def _stands(self, at: int, sex: str) -> bool:
        who = self.links.who
        said = (self._scores.trait(sex, each) for each in self._names if who[each] == who[at])
        return max(said) > WORTH_ASKING or (self._is_listed(at) and self._scores.trait("fix", 0) < LIKELY)

    def _is_listed(self, at: int) -> bool:
        who = self.links.who
        return any(self._is_born(each) for each in self._names if who[each] == who[at])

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

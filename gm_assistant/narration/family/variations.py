"""Follow-ups that change one part of the last question: "what about Pip?", "and her father?"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gm_assistant.narration.family.answers import (
    Details,
    Fates,
    Inbreeding,
    Listing,
    Tally,
    Verdict,
)
from gm_assistant.narration.family.asked import Part, pinned, worded
from gm_assistant.narration.family.fragments import FILE, OF_A_SEX, PRONOUN_SEX, Fragment, Question
from gm_assistant.narration.family.rejoinders import matched
from gm_assistant.narration.family.wordings import pattern, slots
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold

_PARENTS = ("father", "dad", "sire", "mother", "mum", "mom", "dam")
_ANY_RABBITS = (*OF_A_SEX, "rabbits", "bunnies")
_PLACES = {"former": 0, "first": 0, "second": 1, "third": 2, "latter": -1, "last": -1}
_PAIRED = re.compile(" (?:and|n|&|x|with|to) | ?/ ?")
_OWNER = re.compile(r"(?:(her)s|(his)|(their)s|(.+?)(?:'s|(?<=s)'))(?: ones?)?", re.IGNORECASE)


class Variations(Fragment):
    def _variations(self) -> Iterator[Question]:
        """The last question, with one part changed."""
        words, places = self._words, self._places("rabbit")
        if matched("reversed", words) and len(places) == 2:
            first, second = (self._whole.parts[at] for at in places)
            yield self._with({places[0]: [second], places[1]: [first]})
            return
        if matched("remaining", words) and isinstance(self._whole.answer, Verdict) and places[:1] == [1]:
            yield Question([Part("who"), self._whole.parts[0], *self._whole.parts[2:]])
        if self._goes_on and not self._warren.names_in(words):
            value = re.sub("^(?:from|in|the) ", "", words)
            yield from (
                self._with({at: [Part(value, "value")]}) for at in self._places("value") if len(value.split()) < 4
            )
        yield from self._with_words_left_out(words)
        yield from self._of_the_rabbit_in_mind(words)
        if (elided := slots(matched("elided", words))) and self._warren.named(elided["who"]):
            yield from self._about_another(elided["who"], places, directed=True)
        if swap := slots(matched("instead", words)):
            old = self._warren.names_in(swap["old"])
            places = [at for at in places if self._whole.parts[at].rabbits[0] in old]
            words = swap["new"]
        if (side := slots(matched("other_side", words))) and (sides := self._places("side")):
            yield self._with({sides[0]: [Part("mother" if side["parent"][0] == "m" else "father")]})
        if matched("opposite_side", words) and (sides := self._places("side")):
            of_mother = self._whole.parts[sides[0]].text.startswith("m")
            yield self._with({sides[0]: [Part("father" if of_mother else "mother", "side")]})
        if (led := slots(matched("preposition", words))) and (places or self._places("they")):
            before = [at for at in places if self._whole.parts[at - 1].text == led["word"].split()[-1].lower()]
            places, words = before[-1:] or places[-1:], led["rest"]
        if self._marked or led or swap or not self._warren.named(words):
            yield from self._about_another(words, places, directed=bool(led or swap))
        if not self._warren.names_in(words):
            yield from self._of_another_kind(words)

    def _with_words_left_out(self, words: str) -> Iterator[Question]:
        asked = self._asked
        if had := slots(matched("how_many_had", words)):
            counted = isinstance(asked.answer, Tally) or (isinstance(asked.answer, Listing) and len(asked.found) != 1)
            kin = [
                part.text for part in self._whole.parts if part.role == "kin" and counted and part.text.endswith("s")
            ]
            noun = next((text for text in kin if text not in ("parents", "mates")), "kits")
            yield Question([Part(f"how many {noun} {had['verb']} {had['who']} {had['have']}")])
        if (what := slots(matched("was_it", words)).get("what")) and not self._is_a_quality(what):
            killers = asked.found if isinstance(asked.answer, Fates) else ()
            dead = [one for one in asked.in_mind if one not in killers and not self._warren.rabbit(one).alive]
            if self._warren.named(what) and isinstance(asked.answer, Listing) and asked.subjects and asked.found:
                yield Question([Part(f"is {what} one of them")], asked.found)
            elif dead:
                yield Question([Part("was"), pinned(self._warren, dead[0]), Part(f"killed by {what}")])
        if found := pattern(FILE, "place_in_list", r"\b{}\b").search(words):
            at = _PLACES[found["which"].split()[0].lower()]
            if len(asked.found) > max(at, 1) or (asked.found and found["which"].lower() == "latter"):
                one, rest = pinned(self._warren, asked.found[at]), words[found.end() :].strip()
                yield Question([Part(words[: found.start()].strip()), one, Part(rest)])

    def _of_the_rabbit_in_mind(self, words: str) -> Iterator[Question]:
        owners = [pinned(self._warren, one) for one in self._whole.subjects]
        about_litters = any("litter" in part.text.split() or "litters" in part.text for part in self._whole.parts)
        if (nth := slots(matched("nth", words))) and about_litters and 0 < len(owners) < 3:
            yield Question(
                [
                    Part("who is in"),
                    *[owners[0], Part("and"), owners[-1]][2 * (len(owners) == 1) :],
                    Part("'s"),
                    Part(f"{nth['nth']} litter"),
                ]
            )
        if (nth := slots(matched("nth", words))) and self._whole.of_mates and len(owners) == 1:
            yield Question([Part("who was"), owners[0], Part("'s"), Part(f"{nth['nth']} mate", "kin")])
        if matched("whose", words) and isinstance(self._whole.answer, Verdict) and owners:
            yield Question([owners[0], Part("'s"), Part("parents", "kin")])
        if matched("rest_of_litter", words) and owners:
            besides = [part for other in owners[1:2] for part in (Part("other than"), other)]
            yield Question([Part("who are"), owners[0], Part("'s"), Part("littermates"), *besides])
        if re.fullmatch("how many litters(?: (?:is|was|are|were) that)?", words) and len(owners) == 2:
            yield Question([Part("how many litters did"), owners[0], Part("and"), owners[1], Part("have")])
        said = slots(matched("ownerless", re.sub(" (?:is|was) that$", "", words)))
        if not (said and owners) or fold(said["what"]).split()[-1:] in [[word] for word in _ANY_RABBITS]:
            return
        what, asks = said["what"], said["asks"].lower()
        asks = asks if asks.startswith("who") or asks.endswith("any") else "how many"
        if self._fragment(what) != "kin" or re.search(r"\b(?:\w+est|most|founders?|outsiders?|orphans?)\b", what):
            return
        if re.match("(?:shared|common|mutual) ", what) and len(owners) == 2:
            yield Question([Part(f"who is the {what} of"), owners[0], Part("and"), owners[1]])
        elif len(owners) == 1 and asks == "how many":
            yield Question([Part("how many"), Part(what), Part("does"), owners[0], Part("have")])
        elif len(owners) == 1 and asks.endswith("any"):
            yield Question([Part("does"), owners[0], Part("have any"), Part(what)])
        elif (
            len(owners) == 1
            and self._whole.found
            and all(owners[0].rabbits[0] in self._warren.parents(one) for one in self._whole.found)
            and fold(what) in _PARENTS
        ):
            yield Question([Part(f"who is the {what} of"), Part("them", "they", self._asked.found)], self._asked.found)
        elif len(owners) == 1:
            yield Question([owners[0], Part("'s"), Part(what)])

    def _about_another(self, words: str, places: list[int], directed: bool) -> Iterator[Question]:
        parts, owner = self._whole.parts, _OWNER.fullmatch(words)
        if owner:
            words = next(filter(None, owner.groups()))
            places = [at for at in places if parts[at + 1 : at + 2] == (Part("'s"),)] or places
        elif words.lower().endswith("s") and not self._warren.named(words) and self._warren.named(words[:-1]):
            words = words[:-1]
        places = places or self._places("they")
        kind = "pronoun" if fold(words) in (*PRONOUN_SEX, "their") else self._fragment(words)
        if kind == "pronoun":
            others = [one for one in self._fitting(words) if one not in self._whole.subjects]
            if fold(words) in ("they", "them", "their") and places:
                yield self._with({places[0]: [Part("them", "they", self._asked.they(""))]})
            elif others and places:
                yield self._with({places[0]: [pinned(self._warren, others[0])]})
        elif kind in ("named", "pair") and not (self._marked or owner or directed):
            return
        elif kind == "pair" and len(places) == 2 and len(names := _PAIRED.split(words)) == 2:
            yield self._with({at: [Part(name)] for at, name in zip(places, names, strict=True)})
        elif kind in ("named", "pair") and places:
            couple = len(places) == 2 and kind == "pair"
            yield from (self._with({at: [Part(words)]}) for at in places[:1] if not couple)
        elif kind == "named" and isinstance(self._whole.answer, Listing):
            yield Question([Part(f"is {words} one of them")], self._whole.found)
        elif kind == "owned":
            yield from self._about_kin(words, places, directed or bool(owner))

    def _about_kin(self, words: str, places: list[int], directed: bool) -> Iterator[Question]:
        """ "And her father?" asks who he is, unless the last question asked something else of one rabbit."""
        first, _, rest = words.partition(" ")
        phrase = [Part(words)]
        guess: tuple[tuple[str, RabbitId], ...] = ()
        if fitting := self._fitting(first) if fold(first) in PRONOUN_SEX else []:
            asked_for = [fold(part.text) for part in self._whole.parts if part.role == "kin"]
            same = fold(rest) in asked_for or (fold(rest) == "parents" and not set(asked_for).isdisjoint(_PARENTS))
            parallel = [one for one in fitting if one in self._whole.subjects and self._goes_on and not same]
            meant = (parallel or fitting)[0]
            doubtful = len(self._asked.found) == 1 and self._asked.found[0] in fitting and parallel
            phrase = [pinned(self._warren, meant), Part("'s"), Part(rest)]
            guess = (('"her"' if fold(first) == "her" else '"his"', meant),) if doubtful else ()
        answer = self._whole.answer
        of_one = isinstance(answer, Details | Fates | Inbreeding | Verdict) and len(places) == 1
        if places and (directed or (self._goes_on and of_one and not self._places("kin"))):
            yield replace(self._with({places[0]: phrase}), guess=guess)
        elif fitting:
            yield Question(phrase, guess=guess)

    def _of_another_kind(self, words: str) -> Iterator[Question]:
        bare = slots(matched("ones", words)).get("what", words)
        extreme = re.fullmatch(r"(?:who has )?(?:the )?(most|fewest|least)", words, re.IGNORECASE)
        kind = "extreme" if extreme else self._fragment(bare) or self._fragment(words)
        new = extreme[1] if extreme else words if kind == "cause" else re.sub(r"^(?:an?|any) ", "", bare)
        subjects = self._whole.subjects
        if kind == "kin" and not self._goes_on and fold(new).split()[-1] in _ANY_RABBITS:
            return  # "dead bucks" is a question of its own
        sides = [at for at in self._places("trait") if self._whole.parts[at].text in ("maternal", "paternal")]
        if kind == "kin" and sides and re.match("[mp]aternal ", new):
            yield self._with({sides[0]: [], self._places("kin")[0]: [Part(new)]})
        if kind in ("trait", "cause", "extreme") or (kind == "kin" and (subjects or self._goes_on)):
            yield from (self._with({at: [Part(new, kind)]}) for at in self._places(kind)[-1:])
        if kind == "kin" and len(subjects) == 1:
            yield Question([pinned(self._warren, subjects[0]), Part("'s"), Part(new)])
        elif kind == "trait" and len(self._asked.in_mind) == 1:
            yield Question([Part("is"), pinned(self._warren, self._asked.in_mind[0]), Part(new)])
        elif kind == "chapter":
            text = re.sub(r" (?:in|during) chapter \w+", "", worded(self._whole.parts)[:-1])
            yield replace(self._with({}), parts=[Part(text), Part(words)])

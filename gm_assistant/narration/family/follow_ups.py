"""A fragment that follows a family question: "and her father?", "just the does", "how come?".

Most become a whole question, which is then read like any other.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from gm_assistant.narration.family import tidying
from gm_assistant.narration.family.answers import (
    Details,
    Fates,
    Inbreeding,
    Listing,
    Verdict,
)
from gm_assistant.narration.family.asked import Asked, Part, pinned, worded
from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.pricing import chart_of
from gm_assistant.narration.family.reader import Heard, Outcome, Refusal, Which
from gm_assistant.narration.family.rejoinders import counts_the_warren, matched, rejoinder
from gm_assistant.narration.family.sentences import Tokenizer, split
from gm_assistant.narration.family.wordings import compiled, pattern, slots
from gm_assistant.narration.lexicon import intents
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

_FILE = "family_follow_ups"
_MOST_WORDS = 16
_OF_A_SEX = tuple(word + end for word in ("doe", "buck", "girl", "boy", "female", "male") for end in ("", "s"))
_ANY_RABBITS = (*_OF_A_SEX, "rabbits", "bunnies")
_OWNER = re.compile(r"(?:(her)s|(his)|(their)s|(.+?)(?:'s|(?<=s)'))(?: ones?)?", re.IGNORECASE)
_PRONOUN_SEX = {"her": "doe", "she": "doe", "his": "buck", "him": "buck", "he": "buck"}
_VERB = re.compile(r"(?:is|are|r|was|were|has|have|had|died|survived?|lived?|got|did|do|came|left|joined)\b")


@dataclass(frozen=True)
class Question:
    """`they` are those whom it calls so. `guess` is a doubtful pronoun, and who it was taken for."""

    parts: Sequence[Part]
    they: tuple[RabbitId, ...] = ()
    guess: tuple[tuple[str, RabbitId], ...] = ()

    @property
    def text(self) -> str:
        return worded(self.parts)

    @property
    def chosen(self) -> tuple[RabbitId, ...]:
        return tuple(one for part in self.parts if part.role == "rabbit" for one in part.rabbits)


class FollowUp:
    def __init__(self, line: str, asked: Asked, warren: Warren, tokenizer: Tokenizer) -> None:
        self._asked, self._warren, self._tokenizer = asked, warren, tokenizer
        self._whole = asked.whole or asked
        words = tidying.tidied(line, warren) if len(line.split()) <= _MOST_WORDS else ""
        turning = pattern(_FILE, "turning", r"{}[ ,:]+").match(words)
        # Without one of these, a name or a phrase alone is a question of its own.
        self._goes_on = bool(turning) or not {"and", "also", "now", "then", "but"}.isdisjoint(fold(line).split()[:3])
        self._marked = self._goes_on or "?" in line
        words = words[turning.end() :] if turning else words
        self._words = pattern(_FILE, "trailing", r",? {}$").sub("", words) or ("names" * ("name" in line.lower()))

    def outcome(self, read: Callable[[Question], Outcome | None]) -> tuple[Outcome, Question | None] | None:
        """With the whole question that it came to, if it came to one."""
        if not self._words:
            return None
        if at_once := rejoinder(self._words, self._asked, self._warren):
            return at_once, None
        refusal = None
        for question in (*self._narrowings(), *self._variations()):
            outcome = read(question)
            if isinstance(outcome, Heard) and outcome.answer and not outcome.events:
                return replace(outcome, guesses=(*outcome.guesses, *question.guess)), question
            if isinstance(outcome, Which):
                return outcome, question
            refusal = refusal or (outcome if isinstance(outcome, Refusal) else None)
        return (refusal, None) if refusal else None

    def _narrowings(self) -> Iterator[Question]:
        """Those of the last answer who are, or are not, something more."""
        asked, words = self._asked, self._words
        if counts_the_warren(words):
            yield Question([Part("how many rabbits are there")])
        if not (asked.found or isinstance(asked.answer, Listing)):
            return
        field = asked.found
        if among := slots(matched("among", words)):
            if len(field) > 1 or len(self._whole.found) > 1:
                asks = "how many" if among["asks"].lower().startswith("how") else "which"
                rest = re.sub(r"^'?s ", "is ", among["rest"])
                state = self._state(rest.partition(" ")[2]) if re.match("(?:is|are|r|were) ", rest) else rest
                yield from (self._of(asks, each, self._field(each)) for each in (rest, state))
        elif what := slots(matched("only", words)).get("what"):
            yield from self._by_degree(what)
            yield self._of("which", self._state(what), self._field(what))
        elif what := slots(matched("without", words)).get("what"):
            yield from self._by_degree(what, negated=True)
            yield self._of("which", self._state(what).replace("are ", "are not ", 1), field)
            yield Question([Part("list the rabbits except"), Part(what), Part("among them")], field)
        elif what := slots(matched("any", words)).get("what"):
            state = self._state(what)
            opening = "are any of them" if state.startswith("are ") else "have any of them"
            yield Question([Part(opening), Part(state.removeprefix("are ").removeprefix("have "))], field)
            yield Question([Part("do any of them"), Part(what)], field)
        elif (what := slots(matched("how_many", words)).get("what")) and self._is_a_quality(what):
            yield self._of("how many", self._state(what), self._field(what))
        elif self._is_a_quality(words) and not self._would_replace(words):
            yield self._of("which", self._state(words), self._field(words))

    def _of(self, asks: str, state: str, field: tuple[RabbitId, ...]) -> Question:
        return Question([Part(f"{asks} of"), Part("them", "they", field), Part(state)], field)

    def _field(self, words: str) -> tuple[RabbitId, ...]:
        """After "just the bucks", "the does" are those of the list before."""
        asked = self._asked

        def aspects(text: str) -> tuple[bool, ...]:
            sex = any(map(_sex_of, fold(text).split()))
            return sex, *(bool(re.search(each, text)) for each in ("alive|living|dead|died|surviv", "est\\b"))

        again = any(map(all, zip(aspects(words), aspects(worded(asked.parts)), strict=True)))
        return asked.whole.found if asked.whole and (again or len(asked.found) < 2) else asked.found

    def _state(self, words: str) -> str:
        """What follows "which of them"."""
        what = slots(matched("ones", words)).get("what", words)
        if sex := _sex_of(what):
            return f"are {sex}"
        if what.lower().startswith("with "):
            return f"have {what[5:]}"
        return what if _VERB.match(what) else f"are {'the ' * what.endswith('est')}{what}"

    def _is_a_quality(self, words: str) -> bool:
        what = slots(matched("ones", words)).get("what", words)
        plain_sex = fold(what) in _OF_A_SEX
        selects = bool(re.match(r"(?:the ones?|those) ", words, re.IGNORECASE))
        return plain_sex or selects or self._fragment(what) == "trait"

    def _would_replace(self, words: str) -> bool:
        """ "And the dead?" takes the place of "alive", and "and the does?" that of "bucks"."""
        if self._asked.whole:
            return False
        if _sex_of(slots(matched("ones", words)).get("what", words)):
            return any(part.role == "kin" and _sex_of(part.text) for part in self._asked.parts)
        return self._goes_on and any(part.role == "trait" for part in self._asked.parts)

    def _by_degree(self, words: str, negated: bool = False) -> Iterator[Question]:
        """Full or half kin are so only to someone, so the first question is asked again."""
        if found := re.match(r"(?:the |any )?(full|hal[fv])", words, re.IGNORECASE):
            degree = "full" if (found[1].lower() == "full") != negated else "half"
            for at in self._places("kin")[:1]:
                yield self._with({at: [Part(f"{degree} {self._whole.parts[at].text}")]})

    def _variations(self) -> Iterator[Question]:
        """The last question, with one part changed."""
        words, places = self._words, self._places("rabbit")
        if matched("reversed", words) and len(places) == 2:
            first, second = (self._whole.parts[at] for at in places)
            yield self._with({places[0]: [second], places[1]: [first]})
            return
        if swap := slots(matched("instead", words)):
            old = self._warren.names_in(swap["old"])
            places = [at for at in places if self._whole.parts[at].rabbits[0] in old]
            words = swap["new"]
        if (led := slots(matched("preposition", words))) and (places or self._places("they")):
            before = [at for at in places if self._whole.parts[at - 1].text == led["word"].split()[-1].lower()]
            places, words = before[-1:] or places[-1:], led["rest"]
        if self._marked or led or swap or not self._warren.named(words):
            yield from self._about_another(words, places, directed=bool(led or swap))
        if not self._warren.names_in(words):
            yield from self._of_another_kind(words)

    def _about_another(self, words: str, places: list[int], directed: bool) -> Iterator[Question]:
        parts, owner = self._whole.parts, _OWNER.fullmatch(words)
        if owner:
            words = next(filter(None, owner.groups()))
            places = [at for at in places if parts[at + 1 : at + 2] == (Part("'s"),)] or places
        elif words.lower().endswith("s") and not self._warren.named(words) and self._warren.named(words[:-1]):
            words = words[:-1]
        places = places or self._places("they")
        kind = "pronoun" if fold(words) in (*_PRONOUN_SEX, "their") else self._fragment(words)
        if kind == "pronoun":
            others = [one for one in self._fitting(words) if one not in self._whole.subjects]
            if fold(words) in ("they", "them", "their") and places:
                yield self._with({places[0]: [Part("them", "they", self._asked.they(""))]})
            elif others and places:
                yield self._with({places[0]: [pinned(self._warren, others[0])]})
        elif kind in ("named", "pair") and not (self._marked or owner or directed):
            return
        elif kind == "pair" and len(places) == 2 and len(names := re.split(" (?:and|&|x|with|to) ", words)) == 2:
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
        if fitting := self._fitting(first) if fold(first) in _PRONOUN_SEX else []:
            same = any(part.role == "kin" and fold(part.text) == fold(rest) for part in self._whole.parts)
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
        if kind in ("trait", "cause", "extreme") or (kind == "kin" and (subjects or self._goes_on)):
            yield from (self._with({at: [Part(new, kind)]}) for at in self._places(kind)[-1:])
        if kind == "kin" and len(subjects) == 1:
            yield Question([pinned(self._warren, subjects[0]), Part("'s"), Part(new)])
        elif kind == "trait" and len(self._asked.in_mind) == 1:
            yield Question([Part("is"), pinned(self._warren, self._asked.in_mind[0]), Part(new)])
        elif kind == "chapter":
            text = re.sub(r" (?:in|during) chapter \w+", "", worded(self._whole.parts)[:-1])
            yield replace(self._with({}), parts=[Part(text), Part(words)])

    def _fitting(self, pronoun: str) -> list[RabbitId]:
        sex = _PRONOUN_SEX.get(fold(pronoun))
        return [one for one in dict.fromkeys(self._asked.in_mind) if self._warren.rabbit(one).sex in (sex, None)]

    def _places(self, role: str) -> list[int]:
        return [at for at, part in enumerate(self._whole.parts) if part.role == role]

    def _with(self, changes: dict[int, list[Part]]) -> Question:
        parts = [new for at, part in enumerate(self._whole.parts) for new in changes.get(at, [part])]
        they = next((part.rabbits for part in parts if part.role == "they"), ())
        return Question(_with_their(parts), they)

    def _fragment(self, words: str) -> str:
        sentences = split(words, self._tokenizer, self._warren)
        reading = grammar().read("fragment", chart_of(sentences[0], self._warren)) if len(sentences) == 1 else None
        kind = reading[1].tag if reading else ""
        unknown = kind in ("named", "pair") and not self._warren.names_in(words)
        return "" if unknown and not (self._goes_on and words[0].isupper()) else kind


def _with_their(parts: Sequence[Part]) -> list[Part]:
    mended: list[Part] = []
    for part in parts:
        if part.text == "'s" and mended and mended[-1].role == "they":
            mended[-1] = replace(mended[-1], text="their")
        else:
            mended.append(part)
    return mended


def _sex_of(word: str) -> str:
    sexes = intents(_FILE)["sexes"].items()
    return next((sex for sex, words in sexes if compiled(words.replace(" ", "|")).fullmatch(word)), "")

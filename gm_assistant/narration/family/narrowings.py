"""Follow-ups that keep some of the last answer: "just the does", "which are alive?"."""

import re
from collections.abc import Iterator

from gm_assistant.narration.family.answers import (
    Listing,
    Tally,
    Verdict,
)
from gm_assistant.narration.family.asked import Part, pinned, worded
from gm_assistant.narration.family.fragments import Fragment, Question, sex_of, sort_of
from gm_assistant.narration.family.rejoinders import counts_the_warren, matched
from gm_assistant.narration.family.wordings import slots
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold

_VERB = re.compile(r"(?:is|are|r|was|were|has|have|had|died|survived?|lived?|got|did|do|came|left|joined)\b")
_OF_THEM = re.compile(r"(?:which|who|how many)(?: ones?)? of (?:them|those|these)\b", re.IGNORECASE)
_OF_LIFE = re.compile("alive|living|dead|died|death|surviv")
_OPPOSITES = {"full": "half", "half": "full", "maternal": "paternal", "paternal": "maternal"}


class Narrowings(Fragment):
    def _narrowings(self) -> Iterator[Question]:
        """Those of the last answer who are, or are not, something more."""
        asked, words = self._asked, self._words
        if counts_the_warren(words):
            yield Question([Part("how many rabbits are there")])
        if matched("left_over", words):
            yield Question([Part("how many rabbits are alive")])
        if (left := matched("remaining", words)) and asked.group and isinstance(asked.answer, Verdict):
            state = " ".join(part.text for part in asked.parts if part.role in ("trait", "kin"))
            verb = "have" if any(part.text in ("have", "had", "got") for part in asked.parts) else "are"
            yield self._of(
                "which", f"{verb} {('no ' if verb == 'have' else 'not ') * bool(left['not'])}{state}", asked.group
            )
        field = asked.found or asked.group * isinstance(asked.answer, Verdict)
        if (
            not field
            and isinstance(asked.answer, Listing | Tally)
            and (_OF_THEM.match(words) or (matched("among", words) and words.lower().startswith("which")))
        ):
            yield Question(list(asked.parts))  # there are none to choose among
        if not (field or isinstance(asked.answer, Listing)):
            return
        if side := matched("side", words):
            yield from self._by_degree("maternal" if sex_of(side[1]) == "female" else "paternal")
        elif among := slots(matched("among", words)):
            stands_alone = words.lower().startswith("how many") and (
                self._warren.names_in(words) or self._reverses(words)
            )
            if (len(field) > 1 or len(self._whole.found) > 1) and not stands_alone:
                asks = "how many" if among["asks"].lower().startswith("how") else "which"
                rest = re.sub(r"^'?s ", "is ", among["rest"])
                state = self._state(rest.partition(" ")[2]) if re.match("(?:is|are|r|were) ", rest) else rest
                yield from (self._of(asks, each, self._field(each)) for each in (rest, state))
        elif what := slots(matched("only", words)).get("what"):
            yield from self._by_degree(what)
            yield self._of("which", self._state(what), self._field(what))
        elif what := slots(matched("without", words)).get("what"):
            yield from self._by_degree(what, negated=True)
            negated, changed = re.subn("^(are|have) ", r"\1 not ", re.sub("^died", "are dead", self._state(what)))
            yield from [self._of("which", negated, field)] * changed
            yield Question([Part("list the rabbits except"), Part(what), Part("among them")], field)
        elif (what := slots(matched("any", words)).get("what")) and self._is_any_of_them(what):
            state = self._state(what)
            opening = "are any of them" if state.startswith("are ") else "have any of them"
            yield Question([Part(opening), Part(state.removeprefix("are ").removeprefix("have "))], field)
            yield Question([Part("do any of them"), Part(what)], field)
        elif (what := slots(matched("how_many", words)).get("what")) and self._is_a_quality(what):
            yield self._of("how many", self._state(what), self._field(what))
        elif self._is_a_quality(words) and not self._would_replace(words):
            yield from self._by_degree(words)
            if len(field) == 1 and not asked.whole and not words.lower().startswith("the "):
                yield Question(
                    [Part("is"), pinned(self._warren, field[0]), Part(self._state(words).removeprefix("are "))]
                )
            yield self._of("which", self._state(words), self._field(words))

    def _reverses(self, words: str) -> bool:
        """As "how many are alive?" does after "who is dead?"."""
        asked = self._asked
        return not (asked.subjects or asked.whole) and all(map(_OF_LIFE.search, (words, worded(asked.parts))))

    def _is_any_of_them(self, what: str) -> bool:
        of_them = re.search(r"\b(?:them|those|these|either)\b", self._words, re.IGNORECASE)
        return bool(of_them) or (self._is_a_quality(what) and not re.search("there|rabbit", self._words))

    def _of(self, asks: str, state: str, field: tuple[RabbitId, ...]) -> Question:
        return Question([Part(f"{asks} of"), Part("them", "they", field), Part(state)], field)

    def _field(self, words: str) -> tuple[RabbitId, ...]:
        """After "just the bucks", "the does" are those of the list before."""
        asked = self._asked

        def aspects(text: str) -> tuple[bool, ...]:
            sex = any(map(sex_of, fold(text).split()))
            return sex, bool(_OF_LIFE.search(text)), bool(re.search(r"est\b", text))

        if not asked.found and isinstance(asked.answer, Verdict):
            return asked.group
        again = any(map(all, zip(aspects(words), aspects(worded(asked.parts)), strict=True)))
        return asked.whole.found if asked.whole and (again or len(asked.found) < 2) else asked.found

    def _state(self, words: str) -> str:
        """What follows "which of them"."""
        what = slots(matched("ones", words)).get("what", words)
        if sort := sex_of(what) or sort_of(what):
            return f"are {sort}"
        if (by := re.match("(?:by|with|from|out of) (.+)", what, re.IGNORECASE)) and self._warren.named(by[1]):
            return f"are descended from {by[1]}"
        if what.lower().startswith("with "):
            return f"have {what[5:]}"
        return what if _VERB.match(what) else f"are {'the ' * what.endswith('est')}{what}"

    def _would_replace(self, words: str) -> bool:
        """ "And the dead?" takes the place of "alive", and "and the does?" that of "bucks"."""
        if self._asked.whole:
            return False
        if sex_of(slots(matched("ones", words)).get("what", words)):
            return any(part.role == "kin" and any(map(sex_of, part.text.split())) for part in self._asked.parts)
        return self._goes_on and any(part.role == "trait" for part in self._asked.parts)

    def _by_degree(self, words: str, negated: bool = False) -> Iterator[Question]:
        """Full, half, maternal or paternal kin are so only to someone, so the first question is asked again."""
        found = re.match(r"(?:the |any )?(full|hal[fv]|[mp]aternal)", words, re.IGNORECASE)
        if found and not (self._goes_on and self._places("trait")):
            degree = found[1].lower().replace("halv", "half")
            for at in self._places("kin")[:1]:
                yield self._with(
                    {at: [Part(f"{_OPPOSITES[degree] if negated else degree} {self._whole.parts[at].text}")]}
                )

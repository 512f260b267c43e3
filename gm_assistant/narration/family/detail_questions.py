"""Questions about details: what a rabbit's is ("when was Pip born?"), and who has one ("who is the chief?")."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from gm_assistant.narration.family.answers import Answer, Details, Listing, Story, Verdict
from gm_assistant.narration.family.asked import Part, pinned, remembered
from gm_assistant.narration.family.names import FamilyContext
from gm_assistant.narration.family.reader import Heard, Outcome, Refusal, Which
from gm_assistant.narration.family.sentences import listed
from gm_assistant.narration.family.wordings import compiled, pattern, slots
from gm_assistant.narration.lexicon import intents
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.warren import dates, details
from gm_assistant.warren.graph import Warren

_FILE = "family_details"
_IDLE = frozenset({"the", "a", "an", "of", "at", "in", "on", "our", "this", "rabbit", "warren", "fur", "coat"})
_SAME = {"gray": "grey", "leader": "chief", "chieftain": "chief", "fall": "autumn", "ex": "former", "old": "former"}
_LEADING = re.compile(r"le(?:ads|d)$|ru[ln]e?[sd]$|is ", re.IGNORECASE)
_PAST = re.compile(r"\b(?:was|were|led|ruled|served|became)\b", re.IGNORECASE)


def _gist(text: str) -> set[str]:
    words = (_SAME.get(word, word) for word in fold(text).split() if word not in _IDLE)
    return {dates.MONTHS[month - 1] if (month := dates.month_of(word)) else word.removesuffix("s") for word in words}


def is_a_time(text: str) -> bool:
    words = fold(text)
    return bool(pattern(_FILE, "time", r"\b{}\b").search(words)) or any(map(dates.month_of, words.split()))


class DetailQuestions:
    """`ask` reads a plain family question.

    Amid play, which is `strict`, the records answer only what they know, and the GM has the rest.
    """

    def __init__(self, warren: Warren, ask: Callable[[str], Outcome | None], context: FamilyContext) -> None:
        self._warren, self._ask, self._context = warren, ask, context
        self._players, self._strict = context.players, context.strict

    def read(self, words: str) -> Outcome | None:
        words = re.sub(
            r"^who'?s (?=the|a |an |our|from|in |got|gr[ae]y|\w+$|\w+ playing)", "who is ", words, flags=re.IGNORECASE
        )
        words = words.replace(" is got ", " has got ")
        return next(filter(None, self._of_a_rabbit(words)), None) or next(filter(None, self._of_a_value(words)), None)

    def with_ranks_named(self, words: str) -> str:
        """ "The chief's mate" as "Hazel's mate"."""

        def named(found: re.Match[str]) -> str:
            holders = self._holders(details.RANK, slots(found)["value"], past=False)
            return pinned(self._warren, holders[0]).text if len(holders) == 1 else found[0]

        return pattern(_FILE, "ranked").sub(named, words) if self._warren.noted(details.RANK) else words

    def _pick_out(self, phrase: str) -> Outcome | None:
        return self._ask(f"list {self.with_ranks_named(f'of {phrase}')[3:]}?")

    def _of_a_rabbit(self, words: str) -> Iterator[Outcome | None]:
        for topic, forms in intents(_FILE)["of_a_rabbit"].items():
            for found in filter(None, (compiled(form).fullmatch(words) for form in forms)):
                group = next(name for name, text in found.groupdict().items() if text)
                heard = self._pick_out(found[group])
                if not (isinstance(heard, Heard) and isinstance(heard.answer, Story | Listing)):
                    yield (
                        heard if isinstance(heard, Which) or (isinstance(heard, Refusal) and not self._strict) else None
                    )
                    continue
                rabbits = heard.answer.rabbits
                if not rabbits:
                    yield None if self._strict else Refusal(f"The records do not show {found[group]}.")
                elif not self._strict or (topic != details.LOOKS and any(self._value(one, topic) for one in rabbits)):
                    who = pinned(self._warren, rabbits[0]) if len(rabbits) == 1 else Part("them", "they", rabbits)
                    after = words[found.end(group) :]
                    owns = [Part("'s")] * after.startswith("'")
                    parts = (
                        Part(words[: found.start(group)].strip()),
                        who,
                        *owns,
                        Part(re.sub("^'s?", "", after).strip()),
                    )
                    played = tuple((one, self._players[one]) for one in rabbits if one in self._players)
                    yield self._answered(heard, parts, Details(topic, rabbits, played * (topic == details.PLAYER)))

    def _of_a_value(self, words: str) -> Iterator[Outcome | None]:
        asker, whether = intents(_FILE)["patterns"]["asker"], pattern(_FILE, "whether").match(words)
        for topic, forms in intents(_FILE)["of_a_value"].items():
            for form in forms:
                if found := compiled(f"(?:{asker}) (?:{form})").fullmatch(words):
                    yield self._who_has(topic, found, words)
                elif whether:
                    yield from self._whether(topic, form, words)

    def _whether(self, topic: str, form: str, words: str) -> Iterator[Outcome | None]:
        verb, *rest = words.split()
        for length in range(1, min(len(rest), 5)):
            tail = " ".join(rest[length:])
            said = re.sub("^come", "came", tail) if verb.lower() in ("does", "did") else f"{verb} {tail}"
            if (found := compiled(form).fullmatch(said)) and (value := self._wanted(topic, slots(found))):
                heard = self._pick_out(" ".join(rest[:length]))
                if isinstance(heard, Which):
                    yield heard
                elif isinstance(heard, Heard) and isinstance(heard.answer, Story | Listing) and heard.answer.rabbits:
                    rabbits = heard.answer.rabbits
                    known = all(self._value(one, topic) for one in rabbits)
                    holders = self._holders(topic, value, bool(_PAST.search(words)))
                    yes = set(rabbits) <= set(holders) if known or (topic == details.RANK and holders) else None
                    who = pinned(self._warren, rabbits[0]) if len(rabbits) == 1 else Part("they", "they", rabbits)
                    answer = Verdict(yes, Details(topic, rabbits) if known else None)
                    yield (
                        self._answered(heard, (Part(verb), who, Part(tail)), answer)
                        if known or not self._strict
                        else None
                    )

    def _who_has(self, topic: str, found: re.Match[str], words: str) -> Outcome | None:
        said = slots(found)
        if not (value := self._wanted(topic, said)):
            return None
        rabbits = self._holders(topic, value, bool(_PAST.search(words)))
        if (self._strict or topic == details.PLAYER or value.lower() == "elder") and not rabbits:
            return None
        if topic == details.HOME and not rabbits and not said["value"][0].isupper():
            return None  # as in "who came from outside?"
        heard: Outcome | None = Heard((), None, ())
        if among := said.get("among"):
            heard = self._pick_out(re.sub(r"^(?:of|ones?$)", "", among).strip() or "them")
            field = getattr(getattr(heard, "answer", None), "rabbits", None)
            if field is None:
                return heard if isinstance(heard, Which) else None
            rabbits = self._warren.by_age(set(rabbits).intersection(field))
        assert isinstance(heard, Heard)
        before, _, after = words.rpartition(said["value"])
        parts = (Part(before.strip()), Part(said["value"], "value"), Part(after.strip()))
        return self._answered(heard, parts, Listing(tuple(rabbits), counted="count" in said))

    def _wanted(self, topic: str, said: Mapping[str, str]) -> str:
        """Empty if the words are no such detail after all."""
        value = said["value"]
        if topic == details.RANK and _LEADING.match(value):
            value = f"chief {said.get('place', '')}"
        vague = not _gist(value) - listed("anywhere_else") or "chapter" in value.lower()
        if vague or (
            topic != details.PLAYER and self._warren.names_in(value) and not self._holders(topic, value, True)
        ):
            return ""
        return value if topic != details.BORN or is_a_time(value) or value[0].isupper() else ""

    def _answered(self, heard: Heard, parts: Sequence[Part], answer: Answer) -> Heard:
        asked = remembered(tuple(part for part in parts if part.text), answer, self._warren, self._context.asked)
        return replace(heard, answer=answer, named=asked.in_mind, asked=asked)

    def _value(self, rabbit: RabbitId, topic: str) -> str:
        if topic == details.PLAYER and rabbit in self._players:
            return self._players[rabbit]
        return details.detail(self._warren, rabbit, topic)

    def _holders(self, topic: str, value: str, past: bool) -> list[RabbitId]:
        warren = self._warren
        if topic == details.BORN and not is_a_time(value):
            topic = details.BIRTHPLACE
        field = warren.everyone() if topic == details.HOME else warren.by_age({*warren.noted(topic), *self._players})
        found = [one for one in field if (text := self._value(one, topic)) and self._fits(one, topic, text, value)]
        if topic != details.RANK or past:
            return found
        found = [one for one in found if "former" not in _gist(self._value(one, topic)) - _gist(value)]
        return [one for one in found if warren.rabbit(one).alive] or found

    def _fits(self, rabbit: RabbitId, topic: str, text: str, value: str) -> bool:
        wanted, held = _gist(value), _gist(text)
        if topic == details.RANK:
            lesser = {"deputy", "second"} & held - wanted or "'s " in text.replace("warren's", "")
            return not lesser and bool(wanted & held) and wanted <= held | _gist(self._value(rabbit, details.HOME))
        if topic == details.HOME:
            return wanted <= held or wanted <= _gist(self._warren.life(rabbit).origin)
        if topic == details.BORN:
            return _born_so(text, value, wanted, held)
        return wanted <= held


def _born_so(text: str, value: str, wanted: set[str], held: set[str]) -> bool:
    side, _, rest = value.lower().partition(" ")
    born = dates.span(text)
    if side in ("before", "after", "since"):
        limit = dates.span(rest)
        return bool(born and limit and (born[1] < limit[0] if side == "before" else born[0] > limit[1]))
    if born and (born[0].year, born[0].month) == (born[1].year, born[1].month):
        month = born[0].month
        seasons = (name for name, (first, _) in dates.SEASONS.items() if (month - first) % 12 < 3)
        held = {*held, *seasons, dates.MONTHS[month - 1]}
    return wanted <= held or bool(born and born == dates.span(value))

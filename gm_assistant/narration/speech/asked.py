"""The sentences of a line that an adventure may answer, and the words that they share with what it has written."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents, keys_matching
from gm_assistant.narration.line import Line
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.forms import frame_of, is_asking, telling_terms
from gm_assistant.narration.speech.turning import as_direct
from gm_assistant.narration.speech.utterances import utterances_in
from gm_assistant.narration.ways import roots, says
from gm_assistant.text import fold
from gm_assistant.world.quest import Member
from gm_assistant.world.remarks import Frame
from gm_assistant.world.tale import Tale

ANY_TYPE = ("", "about", "whether", "tag", "denial", "either")


class Saying(NamedTuple):
    """One sentence that may be answered."""

    words: str
    extent: Extent
    frame: Frame
    asking: bool

    @property
    def sought(self) -> str:
        return type_of(self.frame.seeks)

    @property
    def is_personal(self) -> bool:
        """It asks after its hearer, and not what they have seen."""
        frame = self.frame
        return frame.subject == "you" and frame.seeks != "about" and not parties.has("as_a_witness", self.words)

    @property
    def is_of_them(self) -> bool:
        """It is of its hearer, or of something of theirs."""
        said = fold(self.words).split()
        return self.is_personal or "your" in said or said[-1:] == ["you"]

    @property
    def is_of_their_past(self) -> bool:
        return self.is_personal and self.frame.tense == "past"


def is_a_charge(words: str) -> bool:
    return parties.has("a_charge", words) or says("accusing", words)


def sayings_in(line: Line, member: Member | None = None) -> list[Saying]:
    """Its questions, or else whatever it says. A charge calls for an answer, as a question does."""
    found = []
    for said in (one for one in utterances_in(line) if fold(one.words)):
        at = line.text.find(said.words, said.passage.start) if said.reported else -1
        extent = Extent(at, at + len(said.words)) if at >= 0 else said.gist
        asking = said.manner == "ask" if said.reported else is_asking(said.words)
        words = as_direct(said.words, asking=asking, of_the_hearer=member is not None) if said.reported else said.words
        words = re.sub(rf"(?i)\b{re.escape(member.name)}\b", "", words) if member else words
        found.append(Saying(words, extent, frame_of(words), asking or bool(member and is_a_charge(words))))
    whole = Saying(line.text, Extent(0, len(line.text)), frame_of(line.text), is_asking(line.text))
    return [one for one in found if one.asking] or found or [whole]


def type_of(seeks: str) -> str:
    return str(intents("adventure")["types"].get(seeks, seeks))


@lru_cache(maxsize=2_048)
def types_given(text: str) -> frozenset[str]:
    """Those that its words show it to be an answer of."""
    return frozenset(keys_matching("adventure", "gives", fold(text)))


@lru_cache(maxsize=4_096)
def telling(text: str) -> frozenset[str]:
    """Its terms. A blank has none."""
    return frozenset(telling_terms(re.sub(r"\{[^}]*\}", "", text))).difference(intents("adventure")["light_verbs"])


@cache
def _akin() -> dict[str, frozenset[str]]:
    groups = [frozenset(terms_of(group)) for group in intents("adventure")["akin"]]
    return {term: frozenset().union(*(one for one in groups if term in one)) for group in groups for term in group}


@lru_cache(maxsize=4_096)
def covered(text: str) -> frozenset[str]:
    """Its terms, and those that may be used for the same things."""
    return frozenset[str]().union(*(_akin().get(term, {term}) for term in telling(text)))


def names_of(tale: Tale) -> frozenset[str]:
    return frozenset(root for one in tale.quest.cast if not one.animal for root in roots(one.name))


def named(tale: Tale, words: str) -> set[str]:
    """The ids of the cast's rabbits that it names."""
    said = {*roots(words)}
    return {one.id for one in tale.quest.cast if not one.animal and said.intersection(roots(one.name)[-1:])}

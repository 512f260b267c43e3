"""A yes-or-no question, as the oracle needs it."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import convert

from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import Value
from gm_assistant.world.stage import Fact

Topic = Literal[
    "threat", "danger", "clear", "hour", "ground", "held", "company", "honesty", "rabbit", "place",
    "feature", "refuge", "errand", "living", "companion", "resident", "other"
]  # fmt: skip
_FLAGS = ("inverted", "there", "negated", "ill", "company", "lasting")

ODDS = {"very unlikely": 10, "unlikely": 25, "even": 50, "likely": 75, "very likely": 90}  # per cent


class Query(Value, frozen=True):
    """Its answer is filed under `key`. `contrary` is the key of the same question turned about: "shut" for "open"."""

    key: str
    contrary: str = ""
    topic: Topic = "other"  # what in the scene may settle it
    subject: str = ""  # the threat, hour, ground, rabbit or place
    inverted: bool = False  # it asks the topic's opposite: gone, safe, free, alone, lying
    distance: str = ""
    there: bool = False  # it asks whether something exists
    negated: bool = False
    ill: bool = False  # a yes is bad news
    company: bool = False  # it is about somebody
    lasting: bool = False  # its answer will not change with the scene
    terms: tuple[str, ...] = ()  # as a fact has them
    opposed: tuple[str, ...] = ()  # the terms of the question turned about
    thing: str = ""  # what a yes brings into being, or how the stranger that it brings looks
    sex: str = ""  # of that stranger
    told: tuple[str, ...] = ()  # what a yes comes to, and a no: "The gate is open"
    mood: str = ""  # "future" or "possible"

    def as_act(self, question: str, odds: str) -> Act:
        cues = tuple(flag for flag in _FLAGS if getattr(self, flag))
        query = (self.key, self.topic, self.subject, self.distance)
        answers = {"query": query, "terms": self.terms, "thing": (self.thing,), "sex": (self.sex,)}
        answers |= {"told": self.told, "mood": (self.mood,)}
        return Act("gm.oracle", words=question, subject=odds, cues=cues, answers=answers)

    @classmethod
    def of(cls, act: Act) -> "Query":
        key, topic, subject, distance = act.answers["query"]
        flags = {flag: flag in act.cues for flag in _FLAGS}
        more = {"terms": act.answers.get("terms", ()), "thing": act.answer("thing"), "sex": act.answer("sex")}
        more |= {"told": act.answers.get("told", ()), "mood": act.answer("mood")}
        return convert({"key": key, "topic": topic, "subject": subject, "distance": distance, **flags, **more}, cls)


def _says(fact: Fact, terms: set[str]) -> bool | None:
    """Where there is no gap there is no gap in the hedge, and where there is a rusty bucket there is a bucket."""
    if fact.key == "weather" and len(terms) == 1 and terms < set(fact.terms):
        return terms.isdisjoint(fact.denied)
    if not terms or not fact.terms or (fact.text and not fact.declared):
        return None
    if terms == set(fact.terms):
        return fact.yes and not fact.denied
    if not fact.yes:
        return False if fact.place and terms > set(fact.terms) else None
    passing_mention = len(terms) == 1 and (fact.lasting or not (fact.declared or fact.place))
    return terms.isdisjoint(fact.denied) if terms < set(fact.terms) and not passing_mention else None


def verdict_on(facts: Iterable[Fact], terms: Sequence[str], opposed: Sequence[str]) -> tuple[bool, Fact] | None:
    """Whether it is so, by the first of the facts that settles it."""
    for fact in facts:
        if (so := _says(fact, set(terms))) is not None:
            return so, fact
        if (so := _says(fact, set(opposed))) is not None:
            return not so, fact
    return None

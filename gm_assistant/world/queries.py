"""A yes-or-no question, as the oracle needs it."""

from typing import Literal

from msgspec import convert

from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import Value

Topic = Literal[
    "threat", "danger", "hour", "ground", "held", "company", "honesty", "rabbit", "place",
    "feature", "refuge", "errand", "other"
]  # fmt: skip
_FLAGS = ("inverted", "there", "negated", "ill", "company")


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

    def as_act(self, question: str, odds: str) -> Act:
        cues = tuple(flag for flag in _FLAGS if getattr(self, flag))
        query = (self.key, self.topic, self.subject, self.distance)
        return Act("gm.oracle", words=question, subject=odds, cues=cues, answers={"query": query})

    @classmethod
    def of(cls, act: Act) -> "Query":
        key, topic, subject, distance = act.answers["query"]
        flags = {flag: flag in act.cues for flag in _FLAGS}
        return convert({"key": key, "topic": topic, "subject": subject, "distance": distance, **flags}, cls)

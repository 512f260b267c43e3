"""An open question, or a topic, as the GM needs it; and finding the facts that bear on it."""

from collections.abc import Iterable

from msgspec import json

from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.world.stage import Fact, Stage, key_of

ANYTHING = ("about", "what", "who")  # facets that any fact about the subject will do for
_MOST = 0.6


class Inquiry(Value, frozen=True):
    facet: str = "about"  # what it is after, as intents/inquiries.yaml names it: "depth", "leader", "why"
    terms: tuple[str, ...] = ()  # the roots of the words that matter
    subject: str = ""  # for quoting: "the blue smell"
    rabbit: RabbitId | None = None
    threat: str = ""
    place: str = ""

    @property
    def key(self) -> str:
        return key_of((f"?{self.facet}", *self.terms))

    def as_answers(self) -> Answers:
        """To be carried in an act."""
        return {"inquiry": (json.encode(self).decode(),)}

    @classmethod
    def of(cls, act: Act) -> "Inquiry":
        return json.decode(act.answer("inquiry") or "{}", type=cls)


def share(terms: Iterable[str], among: Iterable[str]) -> float:
    wanted = set(terms)
    return len(wanted.intersection(among)) / len(wanted) if wanted else 0.0


def in_force(stage: Stage, place: str = "") -> list[Fact]:
    """The facts that hold at a place, by default this one, latest first."""
    return [fact for fact in reversed(stage.facts) if fact.place in ("", place or stage.place_name)]


def _fit(fact: Fact, inquiry: Inquiry) -> float:
    if not inquiry.terms:
        return float(inquiry.facet in fact.facets and inquiry.facet not in ANYTHING and not fact.subject)
    shared = share(inquiry.terms, fact.terms)
    if inquiry.facet in fact.facets and (fact.declared or inquiry.facet not in ANYTHING):
        return 1 + shared if shared >= (0.5 if fact.declared else _MOST) else 0.0
    return shared if fact.declared and inquiry.facet in ANYTHING and shared >= _MOST else 0.0


def bearing_on(stage: Stage, inquiry: Inquiry) -> list[Fact]:
    """The facts that answer it, best first."""
    key, facts = inquiry.key, in_force(stage, inquiry.place)
    fits = ((_fit(fact, inquiry) or float(fact.key == key), fact) for fact in facts if fact.text)
    return [fact for fit, fact in sorted(fits, key=lambda each: (-each[0], not each[1].declared)) if fit]


def declared_of(stage: Stage, *terms: str) -> list[str]:
    """What the player has said of whatever has all these terms, latest first. A rabbit's term is its folded name."""
    return [fact.text for fact in in_force(stage) if fact.declared and terms and set(terms) <= set(fact.terms)]

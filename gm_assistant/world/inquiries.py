"""An open question, or a topic, as the GM needs it; and finding the facts that bear on it."""

from collections.abc import Iterable

from msgspec import json

from gm_assistant.content.filling import touches_on
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.world.scene import Scene
from gm_assistant.world.scenery import in_view
from gm_assistant.world.stage import Fact, Stage, StageEvent, key_of
from gm_assistant.world.things import READ, SIGN, Named, Thing

ANYTHING = ("about", "what", "who")  # facets that any fact about the subject will do for
GENERAL = (
    "owed",
    "weather",
    "wind",
    "season",
    "leader",
    "population",
    "cover",
    "drink",
    "news",
)  # these have no subject
_MOST = 0.6


class Inquiry(Value, frozen=True):
    facet: str = "about"  # what it is after, as intents/inquiries.yaml names it: "depth", "leader", "why"
    terms: tuple[str, ...] = ()  # the roots of the words that matter
    subject: str = ""  # for quoting: "the blue smell"
    rabbit: RabbitId | None = None
    threat: str = ""
    place: str = ""
    sorts: tuple[str, ...] = ()  # what the subject is, most particular first: "rabbit", "beast", a kind of thing
    options: tuple[str, ...] = ()  # of an either-or question
    thing: Named | None = None
    saying: tuple[str, ...] = ()  # the set and the name of the one that it is known as

    @property
    def key(self) -> str:
        return key_of((f"?{self.facet}", *self.terms))

    def as_answers(self) -> Answers:
        """To be carried in an act."""
        return {"inquiry": (json.encode(self).decode(),)}

    @classmethod
    def of(cls, act: Act) -> "Inquiry":
        return json.decode(act.answer("inquiry") or "{}", type=cls)


class HandedOver(StageEvent, frozen=True):
    """The player's next line may answer it."""

    inquiry: Inquiry


def fresh_sign(scene: Scene) -> Thing | None:
    """The omen here whose cause is not known yet."""
    return next((thing for thing in in_view(scene) if SIGN in thing.marks and READ not in thing.marks), None)


def share(terms: Iterable[str], among: Iterable[str]) -> float:
    wanted = set(terms)
    return len(wanted.intersection(among)) / len(wanted) if wanted else 0.0


def in_force(stage: Stage, place: str = "") -> list[Fact]:
    """The facts that hold here, or at another place, latest first."""
    facts = [fact for fact in reversed(stage.facts) if fact.place in ("", stage.place_name, place)]
    if banned := stage.banned:
        return [fact for fact in facts if set(fact.topics).isdisjoint(banned) and not touches_on(fact.text, banned)]
    return facts


def _fit(fact: Fact, inquiry: Inquiry) -> float:
    if not inquiry.terms:
        return float(inquiry.facet in GENERAL and inquiry.facet in fact.facets)
    shared = share(inquiry.terms, fact.terms)
    if inquiry.facet in (*ANYTHING, "which"):
        return (
            shared + (fact.subject == inquiry.subject) if fact.declared and not fact.place and shared >= _MOST else 0.0
        )
    if inquiry.facet == "foremost" and fact.declared and shared == 1 and len(inquiry.terms) > 1:
        return shared
    of_another = inquiry.rabbit and fact.subject != inquiry.subject
    enough = shared >= (0.5 if fact.declared and len(inquiry.terms) > 2 else _MOST)
    return 1 + shared if inquiry.facet in fact.facets and enough and not of_another else 0.0


def bearing_on(stage: Stage, inquiry: Inquiry) -> list[Fact]:
    """The facts that answer it, best first."""
    key, facts = inquiry.key, in_force(stage, inquiry.place)
    fits = ((2.0 if fact.key == key else _fit(fact, inquiry), fact) for fact in facts if fact.text)
    return [fact for fit, fact in sorted(fits, key=lambda each: -each[0]) if fit]


def declared_of(stage: Stage, *terms: str) -> list[str]:
    """What the player has said of whatever has all these terms, latest first. A rabbit's term is its folded name."""
    return [fact.text for fact in in_force(stage) if fact.declared and terms and set(terms) <= set(fact.terms)]


def looks_of(stage: Stage, subject: str) -> str:
    """What the player has said that anybody could see of a rabbit, or of "the fox"."""
    facts = (fact for fact in in_force(stage) if fact.declared and fact.subject == subject)
    return " ".join([fact.text for fact in facts if {"looks", "hurt"} & set(fact.facets)][:2])

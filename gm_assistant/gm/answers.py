"""Answering an open question: from what is known, or else from a table, and the same way from then on."""

from gm_assistant.gm.voice import Voice
from gm_assistant.world.events import FactSet
from gm_assistant.world.inquiries import Inquiry, bearing_on
from gm_assistant.world.stage import Fact


def known(voice: Voice, inquiry: Inquiry) -> str:
    """What is settled already, or "". It changes nothing."""
    return next((fact.text for fact in bearing_on(voice.stage, inquiry)), "")


def remember(voice: Voice, inquiry: Inquiry, text: str) -> str:
    """Makes this the answer from now on."""
    fact = Fact(inquiry.key, True, lasting=True, text=text, terms=inquiry.terms, facets=(inquiry.facet,))
    voice.play.emit(FactSet(fact))
    return text


def answer(voice: Voice, inquiry: Inquiry) -> str:
    """A sentence or two that an NPC could also say, or "" if there is nothing to say. It may draw and remember."""
    return known(voice, inquiry)

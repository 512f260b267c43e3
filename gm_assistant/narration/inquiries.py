"""Reading an open question, or a bare topic: what it is after, and about what."""

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, stem
from gm_assistant.text import fold
from gm_assistant.world.inquiries import Inquiry


def terms_of(text: str) -> tuple[str, ...]:
    """The roots of the words that matter."""
    idle = intents("scene")["idle"]
    return tuple(dict.fromkeys(stem(word) for word in fold(text).split() if word not in idle))


def inquiry_of(context: Context, words: str) -> Inquiry:
    """From a question ("why did the others leave?") or a topic ("the pegs")."""
    place = gazetteer.place_in(context.scene, words)
    rabbit = next(iter(context.kin.names_in(words)), None)
    threat = gazetteer.threat_in(context.scene, words)
    return Inquiry("about", terms_of(words), words, rabbit, threat, place.name if place else "")

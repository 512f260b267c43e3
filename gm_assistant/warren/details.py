"""What is kept about a rabbit besides its kin: the topics of its notes."""

from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.warren.graph import Warren

BORN, LOOKS, RANK, PLAYER, HOME, NOTE = "born", "looks", "rank", "player", "home warren", "note"
ALIAS = "alias"  # it is asked about as a detail is, though it is no note
BIRTHPLACE, DEATH_DATE, PLACE_OF_DEATH = "birthplace", "death date", "place of death"
DETAILS = (BORN, BIRTHPLACE, LOOKS, RANK, PLAYER, HOME, DEATH_DATE, PLACE_OF_DEATH, NOTE)


def noted(warren: Warren, rabbit: RabbitId, topic: str) -> str:
    """The latest word on the topic stands, and an empty one clears it. Plain notes add up, one to a line."""
    return "\n".join(plain_notes(warren, rabbit) if topic == NOTE else warren.notes(rabbit, topic)[-1:])


def detail(warren: Warren, rabbit: RabbitId, topic: str) -> str:
    """A rabbit with no home warren noted is from wherever it came."""
    if topic == ALIAS:
        return listing(warren.aliases(rabbit))
    return noted(warren, rabbit, topic) or warren.life(rabbit).origin * (topic == HOME)


def plain_notes(warren: Warren, rabbit: RabbitId) -> list[str]:
    told = warren.notes(rabbit, NOTE)
    return told[max((at + 1 for at, text in enumerate(told) if not text), default=0) :]

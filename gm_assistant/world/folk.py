"""What is known of NPC rabbits. It is all in the warren's notes."""

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Kin
from gm_assistant.world.stage import Stage

CHIEF = "chief"
FOND = 2  # the regard at which they will confide in you, and follow you unasked
THEIR_WANT = "their-want"  # the cue of words that touch on it
_ASKING_MUCH = {"scout": 1, "distract": 1, "come-along": FOND, "stay": -FOND, "begone": -FOND}


def latest(kin: Kin, rabbit: RabbitId, topic: str) -> str:
    return "".join(kin.notes(rabbit, topic)[-1:])


def regard(kin: Kin, rabbit: RabbitId) -> int:
    """Favours done them, less grudges borne."""
    return len(kin.notes(rabbit, "favour")) - len(kin.notes(rabbit, "grudge"))


def want_of(kin: Kin, rabbit: RabbitId) -> str:
    """What they are known to want, and have not had."""
    unmet = len(kin.notes(rabbit, "want")) > len(kin.notes(rabbit, "want met"))
    want = latest(kin, rabbit, "want")
    return want if unmet and want != latest(kin, rabbit, "want met") else ""


def is_chief(kin: Kin, rabbit: RabbitId) -> bool:
    return latest(kin, rabbit, "role") == CHIEF


def holder_of(kin: Kin, role: str) -> RabbitId | None:
    holders = (one for one in reversed(kin.noted("role")) if latest(kin, one, "role") == role)
    return next((one for one in holders if kin.rabbit(one).alive), None)


def is_a_friend(kin: Kin, stage: Stage, rabbit: RabbitId) -> bool:
    along = rabbit in stage.talk.along or (stage.errand is not None and stage.errand.ally == rabbit)
    return regard(kin, rabbit) >= (0 if along else FOND)


def is_willing(kin: Kin, stage: Stage, rabbit: RabbitId, order: str) -> bool:
    """Whether they will do it without being talked round."""
    return is_a_friend(kin, stage, rabbit) or regard(kin, rabbit) >= _ASKING_MUCH.get(order, 0)

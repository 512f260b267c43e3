"""What is known of NPC rabbits. It is all in the warren's notes."""

from gm_assistant.content.adventure import WITH_YOU
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Kin
from gm_assistant.world.stage import Stage

CHIEF = "chief"
FOND = 2  # the regard at which they will confide in you, and follow you unasked
THEIR_WANT = "their-want"  # the cue of words that touch on it
# The topics of notes that name a place, or else NOWHERE.
SEEN = "last seen at"
WAITS = "waits at"
NOWHERE = "nowhere"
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


def holder_of(kin: Kin, role: str) -> RabbitId | None:
    holders = (one for one in reversed(kin.noted("role")) if latest(kin, one, "role") == role)
    return next((one for one in holders if kin.rabbit(one).alive), None)


def is_lost(stage: Stage, rabbit: RabbitId) -> bool:
    sought = any(thread.rabbit == rabbit and thread.kind == "search" for thread in stage.threads)
    sought = sought or (stage.quest is not None and stage.quest.keeps_away(rabbit, stage.place_name))
    return sought and rabbit not in (stage.face, *stage.others)


def _placed(stage: Stage, rabbit: RabbitId) -> str:
    """Where the adventure has them, if they are in its cast."""
    return next((one.place for one in (stage.quest.cast if stage.quest else ()) if one.rabbit == rabbit), "")


def is_about(kin: Kin, stage: Stage, rabbit: RabbitId) -> bool:
    """Whether they are here, or near enough to come when called. One who is not known to be elsewhere is."""
    if not kin.rabbit(rabbit).alive or is_lost(stage, rabbit):
        return False
    seen, waits = latest(kin, rabbit, SEEN), latest(kin, rabbit, WAITS)
    if rabbit in (stage.face, *stage.others):
        return True
    if waits not in ("", NOWHERE):
        return waits == stage.place_name
    if not stage.at_home and (placed := _placed(stage, rabbit)):
        return placed in (stage.place_name, WITH_YOU)
    if stage.at_home:
        return not kin.rabbit(rabbit).outsider or (seen != NOWHERE and regard(kin, rabbit) >= 0)
    return seen in ("", stage.place_name, stage.came_from) and latest(kin, rabbit, "role") != CHIEF


def known_to_be_at(kin: Kin, stage: Stage, rabbit: RabbitId) -> str:
    """Some other place than this, where they were left and have stayed."""
    seen, waits, placed = latest(kin, rabbit, SEEN), latest(kin, rabbit, WAITS), _placed(stage, rabbit)
    known = placed == seen or (stage.quest is not None and placed == stage.quest.home)
    place = waits if waits not in ("", NOWHERE) else placed * known
    return "" if is_about(kin, stage, rabbit) or place == stage.place_name or not kin.rabbit(rabbit).alive else place


def is_a_friend(kin: Kin, stage: Stage, rabbit: RabbitId) -> bool:
    along = rabbit in stage.talk.along or (stage.errand is not None and stage.errand.ally == rabbit)
    return regard(kin, rabbit) >= (0 if along else FOND)


def is_willing(kin: Kin, stage: Stage, rabbit: RabbitId, order: str) -> bool:
    """Whether they will do it without being talked round."""
    return is_a_friend(kin, stage, rabbit) or regard(kin, rabbit) >= _ASKING_MUCH.get(order, 0)

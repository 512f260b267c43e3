"""Who lives in the home warren, how old they are, and what they are to each other."""

from itertools import chain

from gm_assistant.rules.base import RabbitId
from gm_assistant.warren.graph import Warren
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.scene import Scene

# Ages are in chapters. The note on YEARS gives a rabbit's when it came into the records.
YEARS = "years"
AGES = {"young": 2, "grown": 4, "greying": 9, "old": 12}
AILING, COURTED, NOTICED = "ailing", "courted by", "noticed by"  # the topics of notes
_MOST_FOLLOWED = 24


def lives_at_home(scene: Scene, rabbit: RabbitId) -> bool:
    record = scene.warren.rabbit(rabbit)
    return record.alive and not (record.outsider or record.played or whereabouts.is_lost(scene.stage, rabbit))


def residents(scene: Scene) -> list[RabbitId]:
    """The grown NPCs of the home warren: the chief, then those with a role. Of a great warren, only the first few."""
    warren = scene.warren
    found: dict[RabbitId, None] = {}
    for rabbit in filter(None, chain([chief(scene)], warren.noted("role"), warren.pedigree)):
        if lives_at_home(scene, rabbit) and not warren.rabbit(rabbit).kit:
            found[rabbit] = None
        if len(found) == _MOST_FOLLOWED:
            break
    return list(found)


def at_home(scene: Scene) -> list[RabbitId]:
    """The residents who have not gone along with the players, nor been left to wait elsewhere."""
    waiting = ("", scene.setting.home.name)
    return [
        one
        for one in residents(scene)
        if one not in scene.stage.talk.along and whereabouts.waits_at(scene.stage, one) in waiting
    ]


def chief(scene: Scene) -> RabbitId | None:
    return folk.holder_of(scene.warren, folk.CHIEF)


def age(warren: Warren, rabbit: RabbitId) -> int:
    litter = warren.litter(rabbit)
    at_first = AGES.get(folk.latest(warren, rabbit, YEARS), 0 if litter and litter.born else AGES["young"])
    return at_first + warren.chapter - warren.life(rabbit).entered


def mate_of(warren: Warren, rabbit: RabbitId) -> RabbitId | None:
    """The latest who is living."""
    bond = warren.bond(rabbit)
    mates = [*warren.tied(rabbit, "mate"), *([bond.other] if bond and bond.kind == "mate" else [])]
    return next((mate for mate in reversed(mates) if warren.rabbit(mate).alive), None)


def sweethearts(warren: Warren, rabbit: RabbitId) -> list[RabbitId]:
    """The living whom it has courted, latest last."""
    name = warren.rabbit(rabbit).name
    return [one for one in warren.noted(COURTED) if name in warren.notes(one, COURTED) and warren.rabbit(one).alive]


def noticed_by(warren: Warren, rabbit: RabbitId) -> list[RabbitId]:
    """Those who have been shown to it as somebody to court, latest last."""
    return [one for one in warren.noted(NOTICED) if warren.rabbit(rabbit).name in warren.notes(one, NOTICED)]


def heirs(scene: Scene, rabbit: RabbitId) -> list[RabbitId]:
    """Its kits who live at home, whether born to it or taken in."""
    kits = (*scene.warren.children(rabbit), *scene.warren.tied(rabbit, "foster-kit"))
    return [kit for kit in kits if lives_at_home(scene, kit)]


def those_close(warren: Warren, rabbit: RabbitId) -> dict[RabbitId, str]:
    """The living who were close, closest first, each as "mate", "child", "parent", "sibling", "friend" or "rival"."""
    ties = {
        "mate": warren.tied(rabbit, "mate"),
        "child": [*warren.children(rabbit), *warren.tied(rabbit, "foster-kit")],
        "parent": [*warren.parents(rabbit), *warren.tied(rabbit, "foster-parent")],
        "sibling": warren.siblings(rabbit),
        "friend": [*warren.tied(rabbit, "best-friend"), *warren.tied(rabbit, "friend")],
        "rival": warren.tied(rabbit, "rival"),
    }
    close: dict[RabbitId, str] = {}
    for tie, rabbits in ties.items():
        close |= {one: tie for one in rabbits if one not in close and warren.rabbit(one).alive}
    return close


def stage_of_life(warren: Warren, rabbit: RabbitId) -> str:
    """ "Kit", or one of `AGES`. It is empty for a rabbit whose age nothing has settled."""
    litter = warren.litter(rabbit)
    if not (warren.notes(rabbit, YEARS) or (litter and litter.born)):
        return ""
    reached = [stage for stage, least in AGES.items() if age(warren, rabbit) >= least]
    return "kit" if warren.rabbit(rabbit).kit else reached[-1] if reached else "young"

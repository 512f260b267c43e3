"""The errand, read against the want that it came from."""

from gm_assistant.content.schema import Want
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Errand


def at_the_goal(scene: Scene) -> Errand | None:
    errand = scene.stage.errand
    return errand if errand and errand.phase == "found" and errand.goal == scene.stage.place_name else None


def want_of(scene: Scene) -> Want | None:
    errand = scene.stage.errand
    return next(
        (want for want in (*scene.setting.wants, *scene.library.wants) if errand and want.aim == errand.aim), None
    )


def want_at_hand(scene: Scene) -> Want | None:
    """The errand's want, while the rabbits are at its goal."""
    return want_of(scene) if at_the_goal(scene) else None

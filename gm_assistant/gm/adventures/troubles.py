"""The long trouble, which takes a step with each chapter until it is settled or has done its worst."""

from msgspec.structs import replace

from gm_assistant.content.trouble import Trouble
from gm_assistant.gm import deeds
from gm_assistant.gm.home import hearth
from gm_assistant.gm.voice import Voice
from gm_assistant.world.quest import Course
from gm_assistant.world.scene import Scene
from gm_assistant.world.tale import SagaSet

_MOST_COURSES = 8


def trouble_of(scene: Scene) -> Trouble | None:
    trouble = scene.library.troubles.get(scene.setting.name)
    return trouble if trouble and scene.welcome(trouble.topics) and scene.may_mention(trouble.name) else None


def under_way(scene: Scene) -> Course | None:
    course = scene.stage.saga.course_in(scene.setting.name)
    return course if course and course.step and not course.over and trouble_of(scene) else None


def _keep(voice: Voice, course: Course) -> None:
    saga = voice.stage.saga
    others = (other for other in saga.courses if other.setting != course.setting)
    voice.play.emit(SagaSet(replace(saga, courses=(*others, course)[-_MOST_COURSES:])))


def step_on(voice: Voice) -> None:
    trouble, before = trouble_of(voice), voice.stage.saga.course_in(voice.setting.name)
    step = before.step if before else 0
    if trouble is None or (before and before.over) or step >= len(trouble.steps):
        return
    stride, last = trouble.steps[step], step + 1 == len(trouble.steps)
    stands, told = voice.if_welcome(stride.stands), voice.in_turn([stride.text])
    course = Course(trouble.name, voice.setting.name, step + 1, len(trouble.steps), stands, last)
    _keep(voice, course)
    if stands:
        deeds.remember(voice, "lost" if last else "home", voice.again(stands, trouble.topics))
        hearth.spread(voice, stands)
    voice.tell(voice.again(told, trouble.topics), apart=True)
    hearth.shift(voice, stride.food, stride.safety, stride.crowding)
    voice.topics()
    if not last:
        voice.advise(voice.aside("trouble.stands", None, words=course.loose_end, thing=trouble.name))


def shift(voice: Voice, steps: int) -> None:
    """An adventure can hasten it or set it back, but only a new chapter brings its last step."""
    course, trouble = under_way(voice), trouble_of(voice)
    if course and trouble:
        step = max(1, min(course.step + steps, len(trouble.steps) - 1))
        moved = replace(course, step=step, stands=voice.if_welcome(trouble.steps[step - 1].stands))
        if step != course.step:
            _keep(voice, moved)
            voice.advise(voice.aside(f"trouble.{'nearer' if steps > 0 else 'eased'}", None, words=moved.loose_end))


def settle(voice: Voice, how: str) -> None:
    if course := under_way(voice):
        _keep(voice, replace(course, stands=how, over=True))
        hearth.spread(voice, how)
        voice.tell(how, apart=True)

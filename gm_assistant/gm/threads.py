"""The players' own unfinished business: promises, debts, vows and searches."""

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.events import ThreadSet
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Thread


def open_thread(voice: Voice, thread: Thread) -> None:
    """It says nothing: the caller words it."""
    if all(other.text != thread.text for other in voice.stage.threads):
        voice.play.emit(ThreadSet(thread))


def close_thread(voice: Voice, thread: Thread) -> None:
    voice.play.emit(ThreadSet(thread, open=False))


def threads_with(scene: Scene, rabbit: RabbitId) -> list[Thread]:
    return [thread for thread in scene.stage.threads if thread.rabbit == rabbit]

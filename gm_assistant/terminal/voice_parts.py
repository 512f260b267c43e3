"""The threads behind voice play. None of the voice extras is imported until one of them runs."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from threading import Event, Thread
from typing import TYPE_CHECKING

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.voice.extras import needing
from gm_assistant.voice.wording import for_the_ear

if TYPE_CHECKING:
    from gm_assistant.voice.listening import Listening
    from gm_assistant.voice.recogniser import Recogniser
    from gm_assistant.voice.synthesis import Synthesiser

_SECONDS_TO_STOP = 2
# Whisper's threads spin while they wait for each other. With no core to spare, a line can take half a minute.
_THREADS = min(max((os.cpu_count() or 1) // 2, 1), 4)


@dataclass(frozen=True)
class Heard:
    line: str
    hands_free: bool


Post = Heard | str  # a line for the game, or a notice for the player


@cache
def spoken_commands() -> list[str]:
    from gm_assistant.game.commands.registry import REGISTRY
    from gm_assistant.rules.catalog import RULES
    from gm_assistant.views.rulebook import command_for

    return [*(command.name for command in REGISTRY), *(command_for(move)[1:] for move in RULES.moves.values())]


class _Worker:
    """Does one job at a time. A fault turns it off, with one line to say why."""

    def __init__(self, post: Callable[[Post], None], after_a_fault: str) -> None:
        self.on = False
        self._post, self._after_a_fault = post, after_a_fault
        self._thread = Thread()

    @property
    def _working(self) -> bool:
        return self._thread.is_alive()

    def _start(self, job: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                job()
            except Exception as fault:  # whatever it is, typed play goes on
                cause = fault if isinstance(fault, GmAssistantError | OSError) else f"Voice hit a fault ({fault!r})."
                self.on = False
                self._post(f"{cause} {self._after_a_fault}")

        self._thread = Thread(target=guarded, daemon=True)
        self._thread.start()

    def _wait(self) -> None:
        """Leaving while native code still runs on another thread can abort the process."""
        if self._working:
            self._thread.join(_SECONDS_TO_STOP)


class Ears(_Worker):
    def __init__(
        self, game: Game, post: Callable[[Post], None], microphone: str | None, model: str | None, hands_free: bool
    ) -> None:
        super().__init__(post, "Typing still works.")
        self.microphone, self.model, self.hands_free = microphone, model, hands_free
        self._game = game
        self._recogniser: Recogniser | None = None
        self._listening: Listening | None = None
        self._loaded = self._wanted = False

    @property
    def ready(self) -> bool:
        return self._loaded and self._recogniser is not None

    @property
    def busy(self) -> bool:
        return self._working or self._wanted

    @property
    def pushed(self) -> bool:
        return self.on and self.ready and self.busy and not self.hands_free

    @property
    def level(self) -> float | None:
        return self._listening.level if self._listening else None

    def restart(self) -> None:
        self.close()
        self.on, self._loaded = True, False

    def press(self) -> None:
        """The talk key. It opens the microphone, or closes it if it is open."""
        if self._listening and self._working and not self._listening.abandoned:
            self._listening.finish()
            self._wanted = False
        elif self.ready:
            self._wanted = True

    def cancel(self) -> None:
        if not self.hands_free:
            self._wanted = False
            self.close()

    def close(self) -> None:
        """Hands-free listening opens again when it may."""
        if self._listening:
            self._listening.abandon()

    def shut_down(self) -> None:
        self.close()
        self._wait()

    def tend(self, *, may_listen: bool) -> None:
        if not may_listen:
            self.close()
        if not self.on or self._working:
            return
        if not self._loaded:
            self._loaded, self._wanted = True, self.hands_free
            self._recogniser = self._listening = None
            self._start(self._load)
        elif self._wanted and may_listen and (recogniser := self._recogniser):
            from gm_assistant.voice.lines import Lines
            from gm_assistant.voice.listening import Listening

            lines = Lines(
                lambda utterance, *, dice: recogniser.hear(utterance, self._game.names(), spoken_commands, dice=dice),
                lambda: self._game.glance.awaits_dice,
                many_voices=self.hands_free and self._game.glance.at_a_table,
            )
            self._wanted = self.hands_free
            self._listening = listening = Listening(self.microphone, lines)
            self._start(lambda: self._listen(listening))

    def microphones(self) -> str:
        try:
            with needing("voice"):
                from gm_assistant.voice.devices import microphone_list
            return f"Microphones: {microphone_list()}. Choose with /voice mic NUMBER."
        except GmAssistantError as error:
            return str(error)

    def _load(self) -> None:
        with needing("voice"):
            from gm_assistant.voice.devices import check_microphone
            from gm_assistant.voice.models import model_folder
            from gm_assistant.voice.recogniser import Recogniser
        check_microphone(self.microphone)  # before a download that would be of no use without one
        self._recogniser = Recogniser(model_folder(self.model, self._post), _THREADS)
        if self.on and self._loaded:
            how = "just talk. Ctrl-T mutes and unmutes" if self.hands_free else "press Ctrl-T, and talk"
            self._post(f"Voice is ready: {how}.")

    def _listen(self, listening: "Listening") -> None:
        from gm_assistant.voice.lines import SAY_IT_AGAIN

        hands_free = self.hands_free
        for line in listening.every_line() if hands_free else [listening.one_line()]:
            if hands_free and line:
                for said in self._game.by_speaker(line):
                    self._post(Heard(said, hands_free))
            elif hands_free or not listening.abandoned:
                self._post(Heard(line, hands_free) if line else SAY_IT_AGAIN if line is None else "I heard nothing.")


class Mouth(_Worker):
    def __init__(self, post: Callable[[Post], None]) -> None:
        super().__init__(post, "Replies stay on the screen.")
        self._synthesiser: Synthesiser | None = None
        self._cut_off = Event()
        self._next = ""

    @property
    def busy(self) -> bool:
        """Whether it may be making a sound, now or at the next `tend`."""
        return self._synthesiser is not None and (self._working or bool(self._next))

    def say(self, reply: str) -> None:
        self._next = for_the_ear(reply) if self.on else ""

    def cut_off(self) -> None:
        self._next = ""
        self._cut_off.set()

    def shut_down(self) -> None:
        self.cut_off()
        self._wait()

    def tend(self, *, may_speak: bool) -> None:
        if not self.on or self._working:
            return
        if not (synthesiser := self._synthesiser):
            self._start(self._load)
        elif self._next and may_speak:
            from gm_assistant.voice.speaking import speak

            words, self._next, self._cut_off = self._next, "", Event()
            self._start(lambda: speak(words, synthesiser, self._cut_off))

    def _load(self) -> None:
        with needing("speech"):
            from gm_assistant.voice.devices import check_loudspeaker
            from gm_assistant.voice.synthesis import Synthesiser
        check_loudspeaker()
        self._synthesiser = Synthesiser(progress=self._post)

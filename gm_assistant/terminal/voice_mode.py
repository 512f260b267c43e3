"""Voice at the prompt: its command, its keys and its place in the toolbar.

Threads only listen, speak and load. Whatever they have to tell is posted to an inbox, which the prompt's own thread
reads, so the game and the screen are never touched from two sides.
"""

import asyncio
import re
from argparse import Namespace
from collections import deque
from collections.abc import Callable

from prompt_toolkit import PromptSession
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from gm_assistant.game.game import Game
from gm_assistant.game.reply import Reply
from gm_assistant.terminal.voice_parts import Ears, Heard, Mouth, Post
from gm_assistant.text import clean, fold
from gm_assistant.views.layout import shorten

_COMMAND = re.compile(r"/ ?voice\b[ ,:]*(?P<all>(?P<word>\S*) ?(?P<rest>.*))", re.IGNORECASE)
_USAGE = "/voice takes on, off, push, hands-free, speak, quiet, mics, mic NAME or model NAME."
_TICK = 0.08
_METER = 8


class VoiceMode:
    def __init__(self, game: Game, args: Namespace, show: Callable[[str], None]) -> None:
        self._game, self._show = game, show
        self._inbox: deque[Post] = deque()
        self._ears = Ears(game, self._inbox.append, args.mic, args.model, args.hands_free)
        self._mouth = Mouth(self._inbox.append)
        self._ears.on, self._mouth.on = args.voice or args.hands_free, args.speak
        self._draft = Document()
        self._heard: Heard | None = None
        self._passed_over = ""

    @property
    def overheard(self) -> bool:
        """Whether the latest line was picked up hands-free, and so may not be meant for the game."""
        return self._heard is not None and self._heard.hands_free

    def prompt(self, session: PromptSession[str]) -> str:
        """The next line, typed or spoken. Half-typed text outlasts a spoken line."""
        draft, self._draft, self._heard = self._draft, Document(), None
        session.app.erase_when_done = False

        def watch() -> None:
            if self._ears.on or self._mouth.on or self._inbox:
                session.app.ttimeoutlen = 0.1  # how long Esc waits, in case it begins another key
                session.app.create_background_task(self._watch(session))

        return session.prompt(default=draft, pre_run=watch)

    def obeys(self, line: str) -> bool:
        """Carries the line out, if it is a `/voice` command."""
        command = _COMMAND.fullmatch(clean(line))
        if command:
            self._echo()
            self._show(self._obey(fold(command["all"]), fold(command["word"]), command["rest"]))
        return command is not None

    def before_showing(self, reply: Reply) -> None:
        """Shows what was heard, and starts reading the reply. Only now is it known whether either holds a secret."""
        if self._heard and self.overheard and not (reply.text or reply.events or reply.private):
            self._passed_over = self._heard.line
            return
        self._echo(hidden=reply.private)
        self._mouth.cut_off()
        if not (reply.private or reply.quit):
            self._mouth.say(reply.text)

    def close(self) -> None:
        self._ears.shut_down()
        self._mouth.shut_down()

    def status(self) -> str:
        ears = self._ears
        if ears.level is not None:
            bars = round(ears.level * _METER)
            passed = f' heard "{shorten(self._passed_over, 24)}"' if self._passed_over else ""
            return f"MIC OPEN [{'#' * bars}{'.' * (_METER - bars)}]{passed}"
        if self._mouth.busy:
            return "Speaking: Esc stops"
        if not ears.on:
            return ""
        if not ears.ready:
            return "Voice loading"
        if self._game.glance.masked:
            return "Mic closed for a secret"
        return "Mic closed: hearing" if ears.busy else "Mic closed: Ctrl-T talks"

    def key_bindings(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("c-t", filter=Condition(lambda: self._ears.on or self._mouth.on))
        def _talk(event: KeyPressEvent) -> None:
            interrupting = self._mouth.busy
            self._mouth.cut_off()
            if self._ears.on and not self._game.glance.masked and not (interrupting and self._ears.hands_free):
                self._ears.press()

        @keys.add("escape", eager=True, filter=Condition(lambda: self._mouth.busy or self._ears.pushed))
        def _stop(event: KeyPressEvent) -> None:
            self._mouth.cut_off()
            self._ears.cancel()

        return keys

    async def _watch(self, session: PromptSession[str]) -> None:
        shown = self.status()
        while not session.app.is_done:
            masked, speaking = self._game.glance.masked, self._mouth.busy
            # The microphone closes before the first sound is made, so that it never hears the reply.
            self._ears.tend(may_listen=not (masked or speaking))
            self._mouth.tend(may_speak=speaking)
            while self._inbox:
                post = self._inbox.popleft()
                if isinstance(post, str):
                    self._show(post)
                elif self._ears.on and not masked:
                    self._heard, self._draft = post, session.default_buffer.document
                    session.app.erase_when_done = True
                    session.app.exit(result=post.line)
                    return
            if shown != (shown := self.status()):
                session.app.invalidate()
            await asyncio.sleep(_TICK)

    def _echo(self, *, hidden: bool = False) -> None:
        self._passed_over = ""
        if self._heard:
            self._show(f"Heard: {'(a secret)' if hidden else self._heard.line}")

    def _obey(self, words: str, first: str, rest: str) -> str:
        ears, mouth = self._ears, self._mouth
        if words == "off" or (not words and ears.on):
            ears.on = mouth.on = False
            ears.close()
            mouth.cut_off()
            return "Voice is off."
        if words in ("speak", "speak on", "quiet", "speak off"):
            mouth.on = words in ("speak", "speak on")
            mouth.cut_off()
            return "Replies will be read aloud. Esc cuts one off." if mouth.on else "Replies will not be read aloud."
        if words in ("mics", "mic", "devices", "device"):
            return ears.microphones()
        if first in ("mic", "device"):
            ears.microphone = rest
        elif first == "model" and rest:
            ears.model = rest
        elif words in ("hands free", "handsfree", "push", "push to talk"):
            ears.hands_free = words.startswith("hands")
        elif words not in ("", "on"):
            return _USAGE
        ears.restart()
        return ""

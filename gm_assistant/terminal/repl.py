"""The prompt. It is drawn first, and everything else loads behind it."""

import contextlib
from argparse import Namespace
from threading import Thread

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import merge_key_bindings
from prompt_toolkit.layout.processors import AfterInput
from prompt_toolkit.patch_stdout import patch_stdout

from gm_assistant.errors import GmAssistantError
from gm_assistant.game.game import Game
from gm_assistant.terminal.completer import GameCompleter, key_bindings
from gm_assistant.terminal.display import PROMPT, STYLE, HideSecrets, reply_width, show, starred, toolbar
from gm_assistant.terminal.history import PrivateHistory
from gm_assistant.terminal.news import News
from gm_assistant.terminal.pastes import Pastes
from gm_assistant.terminal.safely import say_safely
from gm_assistant.terminal.screen import Transcript, echo, typing_unechoed
from gm_assistant.terminal.voice_mode import VoiceMode


class Repl:
    def __init__(self, game: Game, args: Namespace, news: News) -> None:
        self.game = game
        self.history = PrivateHistory()
        self.voice = VoiceMode(game, args, self._show)
        self._masked = False
        self._pastes = Pastes(lambda: self._masked)
        self._transcript = Transcript()
        self._loading = Thread(target=self._load, daemon=True)
        self.session: PromptSession[str] = PromptSession(
            PROMPT,
            history=self.history,
            completer=GameCompleter(game),
            complete_in_thread=True,
            complete_while_typing=Condition(self._is_typing_a_command),
            auto_suggest=AutoSuggestFromHistory(),
            bottom_toolbar=lambda: toolbar(game.glance, self.voice.status(), news.progress),
            input_processors=[HideSecrets(lambda: self._masked), AfterInput(self._pastes.note)],
            key_bindings=merge_key_bindings(
                [key_bindings(lambda: self._masked), self._pastes.key_bindings(), self.voice.key_bindings()]
            ),
            reserve_space_for_menu=4,
            style=STYLE,
        )
        self.session.app.after_render += self._start_loading

    def run(self) -> None:
        self._show(self.game.greeting)
        with contextlib.closing(self.voice), typing_unechoed():
            while (line := self._read()) is not None:
                typed = line == self.session.default_buffer.text  # not spoken, while a paste waits for its Enter
                pasted = self._pastes.take() if typed else []
                try:
                    if not (self._play(line) and all(map(self._play_pasted, pasted if line else []))):
                        return
                except KeyboardInterrupt:
                    self._show("Cancelled.")
        self._show(self.game.farewell())

    def _play_pasted(self, line: str) -> bool:
        self._masked = self.game.glance.masked
        echo(starred(line, self._masked))
        return self._play(line)

    def _play(self, line: str) -> bool:
        """Plays a line and shows the reply. Returns whether play goes on."""
        if self.voice.obeys(line):
            return True
        overheard = self.voice.overheard
        self.game.width = reply_width()
        reply = say_safely(self.game, self._pastes.meant_by(line), overheard=overheard)
        if reply.withdrawn:  # nor is this line kept: a reason would repeat what is withdrawn
            self.history.forget(reply.withdrawn)
            self._transcript.wipe(reply.withdrawn, self.session.app.output)
        elif reply.text or not overheard:
            if not (reply.private or self._masked or overheard):
                self.history.keep(line)
            self._transcript.add(starred(line, reply.private or self._masked), reply.text)
        self.voice.before_showing(reply)
        self._show(reply.text)
        return not reply.quit

    def _read(self) -> str | None:
        while True:
            self._masked = self.game.glance.masked
            try:
                with patch_stdout():
                    return self.voice.prompt(self.session)
            except KeyboardInterrupt:
                self._pastes.take()
            except EOFError:
                return None

    def _is_typing_a_command(self) -> bool:
        text = self.session.default_buffer.text
        return text.startswith("/") and " " not in text and not self._masked

    def _start_loading(self, app: object) -> None:
        if self._loading.ident is None:
            self._loading.start()

    def _load(self) -> None:
        # A campaign that cannot be read says so again at the first line, which ends the program.
        with contextlib.suppress(Exception):
            try:
                self.game.warm_up()
            except GmAssistantError as error:
                print(error)

    def _show(self, text: str) -> None:
        show(text, reply_width())

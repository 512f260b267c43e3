"""The game, as the REPL, `--json` and Python programs all use it."""

import secrets
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from importlib import import_module
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Self

import msgspec

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.reclaiming import Reclaimed, reclaim
from gm_assistant.errors import GmAssistantError
from gm_assistant.game.listeners import Listeners
from gm_assistant.game.reply import Glance, Reply
from gm_assistant.pasting import pasted_table, turns_in
from gm_assistant.text import MAX_LINE, clean

if TYPE_CHECKING:
    from gm_assistant.game.conversation import Conversation
    from gm_assistant.game.engine import Engine
    from gm_assistant.game.turn import Turn
    from gm_assistant.rules.table import Mode

_SEED_LIMIT = 2**63


def _to_standard_error(message: str) -> None:
    print(message, file=sys.stderr)


class Game:
    """Opening is instant: the rules, the warren and the reader load when first needed, or in `warm_up`."""

    def __init__(self, file: CampaignFile, mode: "Mode | None", seed: int, guided: bool, listeners: Listeners) -> None:
        self.width = 80
        self._file, self._mode, self._seed, self._guided, self._listeners = file, mode, seed, guided, listeners
        self._lock = RLock()
        self._engine: Engine | None = None
        self._conversation: Conversation | None = None  # carried over when the file is opened again
        self._reopened = False
        self._glance = self._saved_glance()

    @classmethod
    def open(
        cls,
        path: str | PathLike[str],
        *,
        new: bool = False,
        mode: "Mode | None" = None,
        seed: int | None = None,
        read_only: bool = False,
        write_anywhere: bool = False,
        guided: bool = False,
        listeners: Listeners | None = None,
    ) -> Self:
        """With `guided`, a new campaign begins by asking how you want to play. Games may share their `listeners`.

        Without `write_anywhere`, a line can write only in the campaign's folder, and cannot force over a file.
        """
        if mode not in (None, "solo", "table", "family"):
            raise GmAssistantError(f"The mode is solo, table or family, not {mode}.")
        file = CampaignFile(Path(path), new=new, read_only=read_only, write_anywhere=write_anywhere)
        seed = secrets.randbelow(_SEED_LIMIT) if seed is None else seed % _SEED_LIMIT
        listeners = listeners or Listeners(_to_standard_error, brief=read_only)
        for notice in file.notices():
            listeners.notify(notice)
        return cls(file, mode, seed, guided, listeners)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            try:
                if notice := self._reclaim().notice:
                    self._listeners.notify(notice)
            finally:
                self._file.close()

    @property
    def path(self) -> Path:
        """Where the campaign now is: it may have been renamed during play."""
        return self._file.path

    def say(self, line: str, *, overheard: bool = False) -> Reply:
        """Plays one line, and saves it before returning. What is only `overheard` is dropped unless it is play.

        Several lines are several turns, with one reply, unless they are a paragraph, a table or an awaited secret.
        """
        with self._lock:
            self.engine  # noqa: B018 - an unreadable campaign raises here, rather than becoming a reply
            from gm_assistant.game.playing import play_line

            if not self.glance.masked and (rows := pasted_table(line)):
                from gm_assistant.game.handlers.imports import record_rows
                from gm_assistant.warren.sheets.entries import Entries

                return self.take_turn("a pasted table", lambda turn: record_rows(turn, Entries(rows)))
            if len(line) > MAX_LINE:
                return self._refusal(f"That line has {len(line):,} characters, and the limit is {MAX_LINE:,}.")
            lines = [] if self.glance.masked else turns_in(line)
            replies: list[Reply] = []
            lines = lines or [clean(line)]
            while lines and not (replies and replies[-1].quit):
                replies.append(self.take_turn(lines.pop(0), lambda turn: play_line(turn, overheard=overheard)))
                lines[:0] = filter(None, [replies[-1].rest])
            return reduce(Reply.then, replies)

    def take_turn(self, line: str, play: "Callable[[Turn], None]") -> Reply:
        """A turn that a program drives itself, such as an import."""
        with self._lock:
            reclaimed = self._reclaim()
            if not reclaimed.as_before:
                self._refresh_glance()
                return self._refusal(f"{reclaimed.notice} That line was not played.")
            try:
                reply = self.engine.take_turn(line, play, self.width)
            finally:
                self._file.note_saved()
            self._refresh_glance()
            return replace(reply, text=f"{reclaimed.notice}\n{reply.text}".strip()) if reclaimed.notice else reply

    @property
    def engine(self) -> "Engine":
        with self._lock:
            if self._engine is None:
                from gm_assistant.content.library import library
                from gm_assistant.game.engine import Engine
                from gm_assistant.game.opening import open_play

                if notice := self._reclaim().notice:
                    self._listeners.notify(notice)
                engine = Engine(self._file, self._seed, self._listeners)
                if self._file.read_only:
                    self._file.connection.execute("PRAGMA query_only = ON")  # or a turn would be saved to the copy
                else:
                    open_play(engine, None if self._reopened else self._mode, self._guided)
                    self._file.note_saved()
                    for mistake in library().mistakes:
                        self._listeners.notify(f"Left out: {mistake}")
                engine.conversation = self._conversation or engine.conversation
                self._engine = engine
            return self._engine

    @property
    def glance(self) -> Glance:
        return self._glance or Glance()

    @property
    def greeting(self) -> str:
        """The story so far and where things stand, or a new campaign's first words."""
        if self._glance:
            return f"{self._glance.story}\n{self._glance.recap}".strip()
        from gm_assistant.rules.welcome import first_words

        return first_words(self._mode)

    def farewell(self) -> str:
        """The last words of a session, which say "Saved" only once that has been checked."""
        with self._lock:
            reclaimed = self._reclaim()
            return f"{reclaimed.notice}\n{self.glance.farewell if reclaimed.as_before else ''}".strip()

    def warm_up(self) -> None:
        """Loads everything. It is meant for a background thread, while the first line is being typed."""
        with self._lock:
            self._refresh_glance()
            import_module("gm_assistant.game.playing")
        self._listeners.load_model()
        self._listeners.warm_up()
        if self._listeners.reader.has_encoder:
            self._listeners.fetch_notes_model()
            self._listeners.notes  # noqa: B018 - reading it loads it

    def names(self) -> list[str]:
        """The players' rabbits, the players, the rabbits lately named, the living, and then the dead."""
        with self._lock:
            world = self.engine.world
            recent = [rabbit for rabbit in self.engine.conversation.recent if rabbit in world.kin]
            rabbits = [*world.table.sheets, *recent, *reversed(world.kin.living()), *world.kin.everyone()]
            names, playing = list(dict.fromkeys(map(world.kin.name, rabbits))), len(world.table.sheets)
            people = (player for player in world.table.players if not player.isdigit())
            return list(dict.fromkeys([*names[:playing], *people, *names[playing:]]))

    def by_speaker(self, heard: str) -> list[str]:
        """Overheard talk as lines, one for each person whom its words show to have spoken."""
        with self._lock:
            from gm_assistant.game.playing import lines_in

            return lines_in(self.engine, heard)

    def completions(self, text: str) -> list[tuple[str, int, str]]:
        """For the end of the text: each word, how many characters it replaces, and a note on it."""
        with self._lock:
            world = self.engine.world
            from gm_assistant.game.commands.completion import completions

            return completions(text, world)

    def _refusal(self, text: str) -> Reply:
        """It is private because the line, never having been read, may hold a secret."""
        return Reply(text, waiting=bool(self.glance.question), private=True)

    def _reclaim(self) -> Reclaimed:
        if not self._file.was_disturbed():
            return Reclaimed()
        connection, engine = self._file.connection, self._engine
        reclaimed = reclaim(self._file)
        if self._file.connection is not connection:
            self._engine, self._reopened = None, self._reopened or engine is not None
            self._conversation = engine.conversation if engine and reclaimed.as_before else None
        return reclaimed

    def _refresh_glance(self) -> None:
        from gm_assistant.game.glance import glance_at

        self._glance = glance_at(self.engine.world, self.engine.conversation)

    def _saved_glance(self) -> Glance | None:
        try:
            saved = self._file.glance()
            return msgspec.json.decode(saved, type=Glance) if saved else None
        except (GmAssistantError, msgspec.DecodeError) as error:
            self._file.close()
            raise self._file.damaged() from error

"""A loaded campaign, taking turns."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.log import Log
from gm_assistant.errors import GmAssistantError
from gm_assistant.game.conversation import Conversation
from gm_assistant.game.draft import Draft
from gm_assistant.game.history.committing import Before, finish
from gm_assistant.game.history.timeline import Timeline
from gm_assistant.game.listeners import Listeners
from gm_assistant.game.reply import Reply
from gm_assistant.game.turn import Turn
from gm_assistant.rules.play import Moment, Refused
from gm_assistant.views.layout import WIDTH, wrap


@contextmanager
def _without_collections() -> Iterator[None]:
    """A family question's many short-lived objects would set off a full collection, which takes longer than a turn."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class Engine:
    def __init__(self, file: CampaignFile, seed: int, listeners: Listeners) -> None:
        self._file = file
        self._seed = seed
        self._listeners = listeners
        with file.explaining_errors():
            self.timeline = Timeline(Log(file))
            self.next_id = self.timeline.log.next_id()
        self.world = self.timeline.world
        self.conversation = Conversation()
        sheets = sorted(self.world.table.sheets.values(), key=lambda sheet: sheet.last_acted)
        self.conversation.note_named(*(sheet.rabbit for sheet in sheets if sheet.last_acted))

    def turn_for(self, line: str, width: int = WIDTH) -> Turn:
        moment = Moment(self.next_id, self._seed)
        return Turn(line, self.timeline, self.conversation, self._listeners, moment, Draft(width))

    @_without_collections()
    def take_turn(self, line: str, play: Callable[[Turn], None], width: int = WIDTH) -> Reply:
        """Whole or not at all: whatever goes wrong, the world is left as the file has it."""
        turn = self.turn_for(line, width)
        before, moment = Before.of(turn), turn.moment
        try:
            with self._file.explaining_errors():
                play(turn)
                self._file.check_unchanged()
                reply = finish(turn, before)
                if turn.play.events or turn.journalled or turn.walk or turn.revision:
                    self.next_id = self.timeline.log.next_id()
                return reply
        except BaseException as error:
            with self._file.explaining_errors():
                self.timeline.catch_up()
            self.timeline.note_committed()
            if not isinstance(error, Refused | GmAssistantError):
                raise
            waiting = self.world.table.question is not None
            return Reply(
                wrap(str(error), width), waiting=waiting, private=turn.reply.private, withdrawn=turn.reply.withdrawn
            )
        finally:
            if line and self.next_id == moment.position and not (turn.reply.private or turn.reply.withdrawn):
                self.conversation.note_unsaved(moment.position, line)

"""`gm-assistant export`: it changes nothing, so the campaign may be in play meanwhile."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.log import Log
from gm_assistant.campaign.writing import NotOursError
from gm_assistant.errors import GmAssistantError
from gm_assistant.game.history.exporting import Export
from gm_assistant.game.history.timeline import Timeline
from gm_assistant.terminal.confirming import at_a_terminal, confirm


def run(args: Namespace) -> None:
    export = Export(args.out, args.story_only, args.secrets, args.title, args.force)
    with closing(CampaignFile(args.file, read_only=True)) as file, file.explaining_errors():
        log = Log(file)
        world = Timeline(log).world
        try:
            export.write(log, world)
        except NotOursError as error:
            if not at_a_terminal():
                raise GmAssistantError(f"{error} Add --force to replace it.") from error
            if not confirm(f"{error} Replace it?"):
                raise GmAssistantError("Nothing was exported.") from error
            replace(export, force=True).write(log, world)
    print(f"Exported to {args.out}")

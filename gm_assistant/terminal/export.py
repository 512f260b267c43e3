"""`gm-assistant export`: it changes nothing, so the campaign may be in play meanwhile."""

from argparse import Namespace
from contextlib import closing

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.log import Log
from gm_assistant.game.history.exporting import Export
from gm_assistant.game.history.timeline import Timeline


def run(args: Namespace) -> None:
    export = Export(args.out, args.story_only, args.secrets, args.title)
    with closing(CampaignFile(args.file, read_only=True)) as file, file.explaining_errors():
        log = Log(file)
        export.write(log, Timeline(log).world)
    print(f"Exported to {args.out}")

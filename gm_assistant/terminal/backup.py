"""`gm-assistant backup`: a copy of a campaign, which may be in play meanwhile."""

from argparse import Namespace
from contextlib import closing

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.writing import back_up


def run(args: Namespace) -> None:
    with closing(CampaignFile(args.file, read_only=True)) as file:
        print(f"Backed up to {back_up(file, args.out)}")

"""`gm-assistant list`: the campaigns played here, the last one first."""

from argparse import Namespace
from contextlib import closing
from datetime import datetime
from pathlib import Path

import msgspec

from gm_assistant.campaign.file import CampaignFile
from gm_assistant.campaign.home import recent_campaigns
from gm_assistant.errors import GmAssistantError
from gm_assistant.game.reply import Glance
from gm_assistant.text import clean, counted

_EXTENT = "SELECT (SELECT count(*) FROM story), (SELECT saved_at FROM turns ORDER BY id DESC LIMIT 1)"


def _details(path: Path) -> list[str]:
    with closing(CampaignFile(path, read_only=True, brief=True)) as file, file.explaining_errors():
        if (saved := file.glance()) is None:
            return ["Not begun."]
        turns, last = file.connection.execute(_EXTENT).fetchone()
        try:
            glance = msgspec.json.decode(saved, type=Glance)
        except msgspec.DecodeError as error:
            raise file.damaged() from error
    when = datetime.fromisoformat(last).astimezone()
    return [f"{counted(turns, 'turn')}, last played {when:%Y-%m-%d %H:%M}.", *glance.recap.splitlines()[:2]]


def run(args: Namespace) -> None:
    campaigns = recent_campaigns()
    if not campaigns:
        print("No campaigns yet. Start one with: gm-assistant")
    for path in campaigns:
        try:
            details = _details(path)
        except GmAssistantError as error:
            details = [str(error)]
        print(clean(str(path)), *details, sep="\n  ")

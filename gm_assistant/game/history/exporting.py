"""Writing a campaign out, in the format that the file's name asks for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from gm_assistant.campaign.log import Log
from gm_assistant.campaign.writing import write_whole
from gm_assistant.errors import GmAssistantError
from gm_assistant.game.history.chronicle import events_of_kinds, log_lines, tellings
from gm_assistant.game.state import World
from gm_assistant.text import capitalised, clean, listing
from gm_assistant.views.chronicle import Chronicle
from gm_assistant.views.chronicle_markdown import chronicle_markdown
from gm_assistant.views.chronicle_titles import TITLING

FORMATS = (".md", ".html", ".svg", ".png", ".csv", ".ged", ".graphml", ".jsonl")
_OTHER_SPELLINGS = {".markdown": ".md", ".htm": ".html", ".gedcom": ".ged"}


@dataclass(frozen=True)
class Export:
    out: Path
    story_only: bool = False
    secrets: bool = False
    title: str = ""
    force: bool = False

    def __post_init__(self) -> None:
        if self.format not in FORMATS:
            raise GmAssistantError(f"The name to export to must end in {listing(FORMATS, 'or')}.")
        if self.secrets and self.format != ".jsonl":
            raise GmAssistantError("Secrets can be exported only to .jsonl.")
        if self.story_only and self.format not in (".md", ".html"):
            raise GmAssistantError("Only a .md or .html chronicle can be the story alone.")

    @property
    def format(self) -> str:
        suffix = self.out.suffix.lower()
        return _OTHER_SPELLINGS.get(suffix, suffix)

    def write(self, log: Log, world: World) -> None:
        write_whole(self.out, self._pieces(log, world), force=self.force)

    def _pieces(self, log: Log, world: World) -> Iterable[str | bytes]:
        """A generator, so that no work is done for a file that cannot be written."""
        match self.format:
            case ".jsonl":
                yield from log_lines(log, world, secrets=self.secrets)
            case ".md":
                yield from chronicle_markdown(self._chronicle(log, world))
            case ".html":
                from gm_assistant.views.chronicle_page import chronicle_page
                from gm_assistant.views.tree_page import tree_page

                chronicle = self._chronicle(log, world)
                if world.kin.pedigree and not (chronicle.has_players or log.has_narration()):
                    yield tree_page(world.kin, chronicle.title)
                else:
                    yield from chronicle_page(chronicle)
            case ".svg":
                from gm_assistant.views.tree_svg import tree_svg

                yield tree_svg(world.kin)
            case ".png":
                from gm_assistant.views.tree_png import tree_png

                yield tree_png(world.kin, self._title(log))
            case ".csv":
                from gm_assistant.warren.sheets.writing import to_csv

                yield to_csv(world.kin)
            case ".ged":
                from gm_assistant.warren.gedcom import to_gedcom

                yield to_gedcom(world.kin)
            case ".graphml":
                from gm_assistant.warren.graphml import to_graphml

                yield to_graphml(world.kin)

    def _title(self, log: Log) -> str:
        return clean(self.title) or capitalised(clean(re.sub("[-_]", " ", log.file.path.stem)))

    def _chronicle(self, log: Log, world: World) -> Chronicle:
        title, titling = self._title(log), events_of_kinds(log, TITLING)
        return Chronicle(
            title, tellings(log), titling, world.table, world.stage, world.kin, world.book, log.days(), self.story_only
        )

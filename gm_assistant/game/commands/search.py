"""`/search`: finding past lines."""

import re
from dataclasses import asdict

from gm_assistant.campaign.search import search
from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold
from gm_assistant.views.layout import shorten

PAGE = 8


def _search(turn: Turn, arguments: str) -> None:
    paged = re.fullmatch(r"(.+?),? page ([1-9][0-9]{0,5})", arguments, re.IGNORECASE)
    words, page = (paged[1], int(paged[2])) if paged else (arguments, 1)
    if not fold(words):
        raise Refused('Search for what? As in: /search fox, or /search "the old oak"')
    kin = turn.world.kin

    def other_names(name: str) -> list[str]:
        return [other for rabbit in kin.named(name) if kin.aliases(rabbit) for other in kin.all_names(rabbit)]

    hits = search(turn.timeline.log, words, PAGE + 1, PAGE * (page - 1), other_names)
    shown = sorted(hits[:PAGE], key=lambda hit: hit.turn, reverse=True)
    turn.reply.answer = {"hits": [asdict(hit) for hit in shown], "more": len(hits) > PAGE}
    for hit in shown:
        turn.tell(f"Chapter {hit.chapter}: {hit.text}")
    if len(hits) > PAGE:
        turn.tell(f"For earlier ones: /search {words} page {page + 1}")
    elif not hits:
        turn.tell(f"Nothing {'more ' * (page > 1)}found for: {shorten(words, 60)}")


COMMANDS = (Command("search", "WORDS [page N]", "find past lines, latest first", _search),)

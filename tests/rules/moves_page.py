"""The tables of docs/moves.md. `python -m tests.rules.moves_page` writes them afresh from the moves' declarations."""

import re
from pathlib import Path

from gm_assistant.rules.catalog import RULES
from gm_assistant.rules.dice import BAND_NAMES
from gm_assistant.views.layout import sentence
from gm_assistant.views.rulebook import command_for

PAGE = Path(__file__).parents[2] / "docs" / "moves.md"
_TABLES = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end generated -->)", re.DOTALL)


def _row(move):
    effect = [f"Roll +{move.stat.title()}." if move.stat else "", move.rule]
    effect += [f"**{BAND_NAMES[band].title()}:** {outcome}" for band, outcome in move.outcomes.items()]
    if move.options:
        effect.append(sentence("Options: " + " · ".join(f"{n} {o.label}" for n, o in enumerate(move.options, 1))))
    return f"| {move.name} | `{command_for(move)}` | {move.trigger} | {' '.join(filter(None, effect))} |\n"


def _table(kind):
    heading = f"## {kind.title()} moves\n\n| Move | Command | When | What happens |\n|---|---|---|---|\n"
    return heading + "".join(map(_row, RULES.of_kind(kind))) + "\n"


def fresh_page():
    tables = "\n" + "".join(map(_table, ("basic", "special", "character")))
    return _TABLES.sub(lambda _: tables, PAGE.read_text(encoding="utf-8"))


if __name__ == "__main__":
    PAGE.write_text(fresh_page(), encoding="utf-8", newline="\n")

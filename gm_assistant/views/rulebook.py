"""The moves, explained."""

from gm_assistant.rules.book import Book, Move
from gm_assistant.rules.dice import BAND_NAMES
from gm_assistant.rules.lineage import Kin
from gm_assistant.rules.table import Table
from gm_assistant.text import listing
from gm_assistant.views.layout import sentence, unbroken

TERMS = {
    "scar": "A scar crosses off one of your basic or Character moves, for good. You choose which.",
    "panic": "Panic runs from 0 to 5 + Steady. Go past that and the GM picks fight, flight or fright. Relax lowers it.",
    "forward": "Forward adds to your next roll, once. If it is for acting on something, 'no forward' declines it.",
    "ongoing": "An ongoing +1 adds to every roll that it fits. Bonds give one, to Help or Hinder that rabbit.",
    "hold": "Hold is a count kept for one move, and spent on that move's benefits. /hold shows yours.",
    "bond": "Best Friend, Littermate and Mate share one slot: +1 to Help or Hinder that rabbit, until replaced.",
    "stat": "Strong, Swift, Steady and Shrewd get +2, +1, 0 and -1 between them.",
    "roll": "Roll two dice and add a stat. 10+ is a strong hit, 7-9 comes at a cost, and 6 or less is a miss.",
    "miss": "A miss is 6 or less. It brings the move's own result, and a GM move.",
    "tied fate": "Help or Hinder on 7-9 ties your fate: you share their miss, or the Panic or -1 forward of their 7-9.",
    "chapter": "A chapter is one stretch of story. /chapter end runs the checklist: Advances, births, Time Goes By.",
    "held": "A held rabbit cannot Bolt, Sneak or Relax until it has won free with Struggle.",
}


def command_for(move: Move) -> str:
    return "/aid" if move.slug == "help" else f"/{move.slug}"


def summary(move: Move) -> str:
    when = f"when {move.trigger}, roll +{move.stat.title()}" if move.stat else f"for when {move.trigger}"
    return f"{move.name}: {when}. {move.rule}".strip()


def explanation(move: Move) -> str:
    lines = [summary(move)]
    if move.outcomes:
        lines.append("  ".join(unbroken(f"{BAND_NAMES[band].title()}: {text}") for band, text in move.outcomes.items()))
    if move.options:
        labels = [unbroken(option.label) for option in move.options]
        lines.append(
            f"Ask: {' '.join(labels)}" if labels[0].endswith("?") else sentence(f"Options: {', '.join(labels)}")
        )
    return "\n".join(lines)


def move_list(book: Book, table: Table, kin: Kin) -> str:
    def entry(move: Move) -> str:
        owner = table.owner(move.slug)
        return unbroken(f"{move.name} ({kin.rabbit(owner).name})" if owner else move.name)

    lines = [
        f"{kind.title()}: {', '.join(map(entry, book.of_kind(kind)))}" for kind in ("basic", "special", "character")
    ]
    if table.forbidden:
        lines.append(f"No rabbit can: {listing(table.forbidden, 'or')}")
    return "\n".join([*lines, 'Ask "how does Struggle work?". Each has a command too: /bolt, /swift-warning.'])

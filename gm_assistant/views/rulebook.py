"""The moves, explained."""

from gm_assistant.rules.book import Book, Move
from gm_assistant.rules.dice import BAND_NAMES
from gm_assistant.rules.lineage import Kin
from gm_assistant.rules.table import Table
from gm_assistant.text import listing
from gm_assistant.views.layout import sentence, unbroken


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

"""Finding the rabbit or the move that some words name."""

import re

from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import stem
from gm_assistant.narration.names import closest_name, name_distance
from gm_assistant.narration.spelling import common_words
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book, slug_of
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold, listing

_OTHER_NAMES = {
    "aid": "help",
    "help-hinder": "help",
    "hinder": "hinder",
    "birth": "birth-a-litter",
    "grayfur": "greyfur",
}


def find_player_rabbit(context: Context, words: str) -> RabbitId | None:
    """By its name, or by its player's."""
    if fold(words) in ("i", "me", "my", "myself"):
        return context.me
    sheets = context.table.sheets
    by_name = {context.name(rabbit): rabbit for rabbit in sheets}
    played = (
        rabbit
        for rabbit, sheet in sheets.items()
        if not sheet.player.isdigit() and fold(words) in (fold(sheet.player), f"{fold(sheet.player)}s") and fold(words)
    )
    return by_name.get(closest_name(words, by_name) or "") or next(played, None)


def player_rabbits_in(context: Context, text: str) -> list[RabbitId]:
    """Those that it names, by their own names or by their players'."""
    sheets, said = context.table.sheets, " ".join(["", fold(re.sub(r"['’]s\b", "", text)), ""])
    played = (one for one, sheet in sheets.items() if not sheet.player.isdigit() and f" {fold(sheet.player)} " in said)
    return list(dict.fromkeys([*(rabbit for rabbit in context.kin.names_in(text) if rabbit in sheets), *played]))


def find_exactly(context: Context, words: str) -> RabbitId | None:
    """Among namesakes: a player's, then one lately named, then the living, then the youngest."""
    kin, recent = context.kin, context.recent

    def preference(rabbit: RabbitId) -> tuple[bool, ...]:
        return rabbit in context.table.sheets, kin.rabbit(rabbit).alive, rabbit in recent

    return max(reversed(kin.named(words)), key=preference, default=None)


def find_rabbit(context: Context, words: str) -> RabbitId | None:
    return find_exactly(context, words) or find_player_rabbit(context, words)


def no_such_player_rabbit(context: Context, words: str) -> Refused:
    playing = listing(map(context.name, context.table.sheets))
    advice = f"In play: {playing}." if playing else "Make one with /new."
    return Refused(f"No player's rabbit is called {words[:60]}. {advice}")


def player_rabbit(context: Context, words: str) -> RabbitId | None:
    """The one named, or else the speaker, if there is one."""
    if not words.strip(" ,"):
        return context.me
    rabbit = find_rabbit(context, words)
    if rabbit not in context.table.sheets:
        raise no_such_player_rabbit(context, words.strip(" ,"))
    return rabbit


def find_move(book: Book, words: str) -> str | None:
    """The slug of the move with that name, allowing a typo or two."""
    slug = slug_of(words.replace("&", " and "))
    if slug in book.moves or slug in _OTHER_NAMES:
        return slug if slug in book.moves else _OTHER_NAMES[slug]
    squashed = {known.replace("-", ""): known for known in (*book.moves, "hinder")}
    near = closest_name(slug.replace("-", ""), squashed) if len(slug) > 4 else None
    only_sounds_alike = near and slug in common_words() and name_distance(slug, near) != 1  # as "sorry" and Seer do
    return squashed[near] if near and not only_sounds_alike else None


def find_inflected_move(book: Book, words: str) -> str | None:
    """Also as a verb: "digging", "pays attention"."""
    stems = [stem(word) for word in fold(words).split()]
    inflected = (slug for slug in (*book.moves, "hinder") if [stem(word) for word in slug.split("-")] == stems)
    return find_move(book, words) or next(inflected, None)


def npc_in(context: Context, words: str) -> RabbitId | None:
    """A living rabbit whom the words name, and who is nobody's to play."""
    npcs = (rabbit for rabbit in context.kin.names_in(words) if rabbit not in context.table.sheets)
    return next((rabbit for rabbit in npcs if context.kin.rabbit(rabbit).alive), None)

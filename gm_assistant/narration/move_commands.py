"""Reading the arguments of a move's command: `/aid Old Moss, Sorrel, steady, rolled 5 and 5`."""

import re
from dataclasses import replace

from msgspec import structs

from gm_assistant.narration import phrases
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import Deed, act_for
from gm_assistant.narration.dice import Thrown, take_dice, take_modifier
from gm_assistant.narration.intents import Intent, MakeMove, Trouble
from gm_assistant.narration.labels import traits
from gm_assistant.narration.move_settings import apply_settings
from gm_assistant.narration.naming import find_exactly, find_move, find_rabbit, no_such_player_rabbit
from gm_assistant.narration.newcomer import take_settings
from gm_assistant.narration.recognisers.throws import throw_of, with_throw
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Move
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold

_PERSONAL_PROCEDURES = ("scar", "bequeath")
_LINKS = "with|and|to|on|against|for|vs|versus"
_LINKING = re.compile(rf"^(?:{_LINKS})\.?(?:\s|$)", re.IGNORECASE)
_EVERYONE = re.compile(r"all(?: \w+| of \w+)?|both|everyone|everybody")
_ASSIGNED_DIE = re.compile(r",\s?(\w+ (?:is |for |as )?(?:the )?(?:deaths?|births?))$", re.IGNORECASE)
_NAME_WORDS = 4


def _peel_names(context: Context, part: str) -> tuple[list[RabbitId], str]:
    """The rabbits that a part starts with, and the rest of it."""
    rabbits: list[RabbitId] = []
    while words := _LINKING.sub("", part).split():
        lengths = range(min(len(words), _NAME_WORDS), 0, -1)
        exact = ((n, find_exactly(context, " ".join(words[:n]))) for n in lengths if not words[n - 1].endswith("'s"))
        length, rabbit = next((found for found in exact if found[1]), (len(words), None))
        is_a_term = fold(part) in STATS or find_move(context.book, part)
        if not rabbit and not is_a_term and len(words) <= _NAME_WORDS:
            rabbit = find_rabbit(context, " ".join(words))
        if not rabbit:
            return rabbits, part
        rabbits.append(rabbit)
        part = " ".join(words[length:])
    return rabbits, ""


def _looks_like_a_name(context: Context, part: str) -> bool:
    plain_words = not phrases.cues_in(part) and not find_move(context.book, part) and not part[0].isdigit()
    return plain_words and len(part.split()) <= 2 and part.istitle()


def _take_throws(slug: str, move: Move, text: str) -> tuple[str, list[Thrown]]:
    """The numbers of Compete and Mate are secret picks, and the last of "2 and 5, 5 deaths" is no third die."""
    if move.secret_picks:
        return re.sub(r"\b\d+\b", r",\g<0>,", text), []
    if slug == "time-goes-by" and (assigned := _ASSIGNED_DIE.search(text)):
        rest, throws = take_dice(text[: assigned.start()])
        if throws:
            return f"{rest}, {assigned[1]}", throws
    return take_dice(text)


def _sort_parts(
    context: Context, deed: Deed, move: Move, text: str, throws: list[Thrown]
) -> tuple[list[RabbitId], list[str]]:
    """The rabbits named, and what is left once the deed has its stat, and `throws` any bare number."""
    rabbits: list[RabbitId] = []
    rest: list[str] = []
    for part in filter(None, (part.strip(" .") for part in text.split(","))):
        named_already = fold(part) in STATS and find_exactly(context, part) in rabbits
        if (not rest or len(part.split()) <= 2) and not named_already:
            named, part = _peel_names(context, part)
            rabbits += named
        if len(part.split()) <= 2 and (stat := phrases.stat_in(part)):
            deed.stat = stat
        elif deed.move == "help" and fold(part) == "hinder":
            deed.move = "hinder"
        elif move.takes_dice and move.needs_actor and part.isdigit() and not throws:
            throws += take_dice(part, expected=True)[1]
        elif move.in_company and not rabbits and _EVERYONE.fullmatch(fold(part)):
            rabbits = [sheet.rabbit for sheet in context.table.present]
        elif part:
            rest.append(part)
    return rabbits, rest


def _cast_roles(context: Context, deed: Deed, move: Move, rabbits: list[RabbitId], rest: list[str]) -> None:
    table = context.table
    paired, alone = move.aim in ("player", "rabbit"), move.in_company or move.personal
    if move.aim == "rabbit" and len(rabbits) < 2 and rest and not rest[0][0].isdigit():
        stranger = _LINKING.sub("", rest.pop(0))
        deed.stranger = stranger.title() if stranger.islower() else stranger
    elif rest and _looks_like_a_name(context, rest[0]):
        wanted = 2 if move.aim == "player" else 1 if alone else 0
        if len(rabbits) < wanted:
            raise no_such_player_rabbit(context, rest[0])
    only_the_other = paired and len(rabbits) == 1 and not deed.stranger and context.me not in (None, rabbits[0])
    if rabbits and rabbits[0] not in table.sheets and (alone or (paired and len(rabbits) > 1)):
        raise Refused(f"{context.name(rabbits[0])} is not a player's rabbit, and only those make moves.")
    if rabbits and rabbits[0] in table.sheets and not only_the_other:
        deed.actor = rabbits.pop(0)
    deed.actor = deed.actor or context.me
    deed.targets = tuple(rabbits)


def _group(context: Context, deed: Deed, move: Move) -> list[Deed]:
    """Rabbits who run or rest together each make the move."""
    if not (move.in_company and deed.targets and all(rabbit in context.table.sheets for rabbit in deed.targets)):
        return [deed]
    return [replace(deed, actor=who, targets=()) for who in dict.fromkeys((deed.actor, *deed.targets))]


def has_secret_picks(context: Context, slug: str, arguments: str) -> bool:
    move = context.book.made(slug)
    return move is not None and move.secret_picks and any(character.isdigit() for character in arguments)


def move_command(context: Context, slug: str, arguments: str) -> list[Intent]:
    move = context.book.made(slug) or replace(traits(slug), personal=slug in _PERSONAL_PROCEDURES)
    text, throws = _take_throws(slug, move, arguments)
    text, settings = take_settings(text)
    text, told = take_modifier(text) if move.takes_dice else (text, ())
    deed = Deed(slug)
    rabbits, rest = _sort_parts(context, deed, move, text, throws)
    _cast_roles(context, deed, move, rabbits, rest)
    deed.words, deed.cues = ", ".join(rest), tuple(cue for part in rest for cue in phrases.cues_in(part))
    apply_settings(context, deed, settings, throws)
    offered = () if move.about == "trigger" else tuple(rest)
    acts = [structs.replace(act_for(context, one), told=told) for one in _group(context, deed, move)]
    dice = (throw_of(thrown) for thrown in throws)
    intents: list[Intent] = [
        with_throw(MakeMove(act, f"{deed.words} {deed.rest}", offered), next(dice, None)) for act in acts
    ]
    if len(throws) > len(acts) or (throws and not move.takes_dice):
        intents.append(Trouble("There was no roll for those dice, so they were not used."))
    return intents

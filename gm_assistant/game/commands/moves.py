"""Reading the arguments of a move's command: `/aid Old Moss, Sorrel, steady, rolled 5 and 5`."""

import re
from dataclasses import replace

from gm_assistant.game.acting import Deed, perform
from gm_assistant.game.commands.move_settings import apply_settings
from gm_assistant.game.naming import find_exactly, find_move, find_rabbit, no_such_player_rabbit
from gm_assistant.game.turn import Turn
from gm_assistant.narration import phrases
from gm_assistant.narration.dice import Throw, take_dice
from gm_assistant.narration.newcomer import take_settings
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold

_WITH_A_PLAYER_RABBIT = ("help", "hinder", "nurturer", "compete", "worrier", "greyfur")
_WITH_ANY_RABBIT = ("best-friend", "littermate", "mate", "not-a-fighter")
_WITH_SECRET_PICKS = ("compete", "mate", "not-a-fighter")
_IN_COMPANY = ("resist-panic", "pay-attention", "bolt", "sneak", "relax", "struggle", "dig")
_ALONE = (*_IN_COMPANY, "retire", "birth-a-litter", "advance", "scar", "bequeath", "dead-eyes")
_LINKS = "with|and|to|on|against|for|vs|versus"
_LINKING = re.compile(rf"^(?:{_LINKS})\.?(?:\s|$)", re.IGNORECASE)
_EVERYONE = re.compile(r"all(?: \w+| of \w+)?|both|everyone|everybody")
_ASSIGNED_DIE = re.compile(r",\s?(\w+ (?:is |for |as )?(?:the )?(?:deaths?|births?))$", re.IGNORECASE)
_NAME_WORDS = 4


def _peel_names(turn: Turn, part: str) -> tuple[list[RabbitId], str]:
    """The rabbits that a part starts with, and the rest of it."""
    rabbits: list[RabbitId] = []
    while words := _LINKING.sub("", part).split():
        lengths = range(min(len(words), _NAME_WORDS), 0, -1)
        exact = ((n, find_exactly(turn, " ".join(words[:n]))) for n in lengths if not words[n - 1].endswith("'s"))
        length, rabbit = next((found for found in exact if found[1]), (len(words), None))
        is_a_term = fold(part) in STATS or find_move(turn.world.book, part)
        if not rabbit and not is_a_term and len(words) <= _NAME_WORDS:
            rabbit = find_rabbit(turn, " ".join(words))
        if not rabbit:
            return rabbits, part
        rabbits.append(rabbit)
        part = " ".join(words[length:])
    return rabbits, ""


def _looks_like_a_name(turn: Turn, part: str) -> bool:
    plain_words = not phrases.cues_in(part) and not find_move(turn.world.book, part) and not part[0].isdigit()
    return plain_words and len(part.split()) <= 2 and part.istitle()


def _take_throws(move: str, text: str) -> tuple[str, list[Throw]]:
    """The numbers of Compete and Mate are secret picks, and the last of "2 and 5, 5 deaths" is no third die."""
    if move in _WITH_SECRET_PICKS:
        return re.sub(r"\b\d+\b", r",\g<0>,", text), []
    if move == "time-goes-by" and (assigned := _ASSIGNED_DIE.search(text)):
        rest, throws = take_dice(text[: assigned.start()])
        if throws:
            return f"{rest}, {assigned[1]}", throws
    return take_dice(text)


def _sort_parts(turn: Turn, deed: Deed, text: str) -> tuple[list[RabbitId], list[str]]:
    """The rabbits named, and what is left once the deed has its stat, and its dice if they are a bare number."""
    move = turn.world.book.find(deed.move)
    takes_dice = move is not None and bool(move.outcomes or move.changes) and deed.move not in _WITH_SECRET_PICKS
    rabbits: list[RabbitId] = []
    rest: list[str] = []
    for part in filter(None, (part.strip(" .") for part in text.split(","))):
        named_already = fold(part) in STATS and find_exactly(turn, part) in rabbits
        if (not rest or len(part.split()) <= 2) and not named_already:
            named, part = _peel_names(turn, part)
            rabbits += named
        if len(part.split()) <= 2 and (stat := phrases.stat_in(part)):
            deed.stat = stat
        elif deed.move == "help" and fold(part) == "hinder":
            deed.move = "hinder"
        elif takes_dice and part.isdigit() and not deed.throw:
            deed.throw = next(iter(take_dice(part, expected=True)[1]), None)
        elif deed.move in _IN_COMPANY and not rabbits and _EVERYONE.fullmatch(fold(part)):
            rabbits = [sheet.rabbit for sheet in turn.world.table.present]
        elif part:
            rest.append(part)
    return rabbits, rest


def _cast_roles(turn: Turn, deed: Deed, rabbits: list[RabbitId], rest: list[str]) -> None:
    table = turn.world.table
    paired = deed.move in (*_WITH_A_PLAYER_RABBIT, *_WITH_ANY_RABBIT)
    if deed.move in _WITH_ANY_RABBIT and len(rabbits) < 2 and rest and not rest[0][0].isdigit():
        stranger = _LINKING.sub("", rest.pop(0))
        deed.stranger = stranger.title() if stranger.islower() else stranger
    elif rest and _looks_like_a_name(turn, rest[0]):
        wanted = 2 if deed.move in _WITH_A_PLAYER_RABBIT else 1 if deed.move in _ALONE else 0
        if len(rabbits) < wanted:
            raise no_such_player_rabbit(turn, rest[0])
    only_the_other = paired and len(rabbits) == 1 and not deed.stranger and table.me not in (None, rabbits[0])
    if rabbits and rabbits[0] not in table.sheets and (deed.move in _ALONE or (paired and len(rabbits) > 1)):
        raise Refused(f"{turn.name(rabbits[0])} is not a player's rabbit, and only those make moves.")
    if rabbits and rabbits[0] in table.sheets and not only_the_other:
        deed.actor = rabbits.pop(0)
    deed.actor = deed.actor or table.me
    deed.targets = tuple(rabbits)


def _one_each(turn: Turn, deed: Deed, throws: list[Throw]) -> list[Deed]:
    """Rabbits who run or rest together each make the move."""
    together = deed.move in _IN_COMPANY and all(rabbit in turn.world.table.sheets for rabbit in deed.targets)
    if not (together and deed.targets):
        return [deed]
    dice = iter(throws)
    group = dict.fromkeys((deed.actor, *deed.targets))
    return [replace(deed, actor=who, targets=(), throw=next(dice, None)) for who in group]


def call_move(turn: Turn, move: str, arguments: str) -> None:
    turn.private = move in _WITH_SECRET_PICKS and any(character.isdigit() for character in arguments)
    text, throws = _take_throws(move, arguments)
    text, settings = take_settings(text)
    deed = Deed(move, throw=next(iter(throws), None))
    rabbits, rest = _sort_parts(turn, deed, text)
    _cast_roles(turn, deed, rabbits, rest)
    deed.words, deed.arguments = ", ".join(rest), () if move == "innovate" else rest
    apply_settings(turn, deed, settings)
    perform(turn, _one_each(turn, deed, throws))

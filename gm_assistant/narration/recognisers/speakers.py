"""Who plays whom, who is speaking, and whom the GM turns to."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from msgspec import structs

from gm_assistant.narration.intents import Address, Choose, Command, MakeMove, Plays, Trouble
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.newcomer import read_newcomer
from gm_assistant.narration.recognisers.succession import going_on_as
from gm_assistant.narration.spelling import common_words
from gm_assistant.narration.table import voices
from gm_assistant.narration.table.script import has, pattern, typed
from gm_assistant.narration.table.telling import chance_over
from gm_assistant.rules.dice import STATS
from gm_assistant.text import MAX_NAME, fold, listing, straighten

_SURE = 0.95
_TURNS_TO_DESCRIBE = 15
_A_CAST_LIST = 2.5  # a score, above the family records and prep
_SURELY_CHATTER, _OF_FAMILY = 0.9, 0.8


def learned(line: Line) -> Iterator[Claim]:
    """To speak of the room is not to take the spotlight."""
    context, own = line.context, voices.announced(line.script)
    if context.table.mode != "table" or (own and line.chance("chatter") > _SURELY_CHATTER):
        return
    yield from (Claim((Address(one.rabbit, speaking=True),), one.words, _SURE, "pattern") for one in own[-1:])
    for passage, chance in line.passages("speaker"):
        rabbit = find_player_rabbit(context, passage.rabbits[0]) if len(passage.rabbits) == 1 else None
        if rabbit and not any(passage.overlaps(one.words) for one in own):
            yield claim_on(passage, chance, Address(rabbit, speaking=any(one.rabbit == rabbit for one in own)))


def turned_to(line: Line) -> Iterator[Claim]:
    """With a question, or with narration that is told to one rabbit: "Wick, the sentry has his back to you"."""
    script = line.script
    if asked := voices.turned_to(script):
        doubt = chance_over(line, asked[-1].words, "chatter")
        yield Claim((Address(asked[-1].rabbit),), asked[-1].words, _SURE - doubt / 2, "pattern")
    elif has("to_you", script.text) and not voices.announced(script):
        called = [one for one in line.companies if one.vocative and one.by_name and len(one.rabbits) == 1]
        for one in called[-1:]:
            words = script.in_line(one.start, one.end)
            yield Claim((Address(one.rabbits[0]),), words, _SURE * (1 - line.chance("chatter")), "pattern")


def owning_up(line: Line) -> Iterator[Claim]:
    """The answer to "who?": a player's name, a rabbit's, or "all of us"."""
    context, question = line.context, line.context.table.question
    if question is None or question.key not in ("who", "whom"):
        return
    rest = " ".join(pattern("company").sub("", line.script.text).split())
    called = [rabbit for one in line.companies for rabbit in one.rabbits]
    called = called or [rabbit for rabbit in [context.addressed] if rabbit and has("myself", rest)]
    offered = [rabbit for rabbit in dict.fromkeys(called) if any(one.key == rabbit for one in question.options)]
    together = question.key == "who" and context.book.find(question.act.move)
    if offered and has("owning_up", rest or ".") and (len(offered) == 1 or together):
        others = (structs.replace(question.act, actor=rabbit, dice=None, group=0) for rabbit in offered[1:])
        newcomer = [Plays(offered[0], question.act.subject)] if question.act.move == voices.A_STRANGER else []
        yield line.whole(Choose(question, (offered[0],)), *map(MakeMove, others), *newcomer)


def _is_a_new_player(line: Line, name: str) -> bool:
    return name.isalpha() and name.istitle() and not (has("no_player", fold(name)) or line.context.kin.named(name))


def _castings(line: Line) -> Iterator[str]:
    """Each new rabbit with its player, in the words of /new. "Has" and "is" cast nobody once play has begun."""
    context, text = line.context, straighten(line.text)
    acted = any(sheet.last_acted for sheet in context.table.sheets.values())
    begun = (acted or context.stage.place) and not context.table.vacancies
    found = [one for one in typed("casting").finditer(text) if _is_a_new_player(line, one["player"])]
    for one, end in zip(found, [*(later.start() for later in found[1:]), len(text)], strict=False):
        described = re.sub(r"(?:[,.; ]|\band\b)+$", "", text[one.end() : end])
        told = read_newcomer(described)[0]
        if {"name", "sex"} <= set(told) and not (one["loosely"] and (begun or line.chance("family") > _OF_FAMILY)):
            yield f"{described}, played by {one['player']}"


def _going_on_as(line: Line) -> Iterator[Claim]:
    """ "Ben is going to play Sorrel now", when Ben's rabbit has Retired."""
    script, vacancies = line.script, line.context.table.vacancies
    found = next(script.found("takes_up"), None) if "?" not in script.text else None
    named = (player for player in vacancies if found and found["player"] in (fold(player), f"{fold(player)}s"))
    if found is None:
        return
    at = script.in_line(*found.span("player"))
    joining = [name for name in [line.text[at.start : at.end]] if _is_a_new_player(line, name)]
    joining *= not (has("elsewhen", script.text) or has("undecided", script.text))
    if player := next(chain(named, filter(str.isdigit, vacancies), joining), None):
        yield line.whole(*going_on_as(line.context, script.named(found["rabbit"])[0], player), score=_A_CAST_LIST)


def _only_named(line: Line, text: str) -> dict[str, str]:
    """The player of each rabbit that a cast list names and does not describe."""
    pairs = ((one["rabbit"], one["player"]) for one in typed("only_casting").finditer(straighten(text)))
    return {name: player for name, player in pairs if _is_a_new_player(line, player) and _is_a_new_player(line, name)}


def _described_later(line: Line) -> Iterator[Claim]:
    """ "Sloe is a jumpy doe" makes a player's rabbit if she was named as one, or if her stats are given."""
    found = typed("describing_a_rabbit").fullmatch(straighten(line.text)) if "?" not in line.text else None
    if found is None or not _is_a_new_player(line, found["name"]):
        return
    described = f"{found['name']}, {found['rest']}"
    cast = (_only_named(line, one.line).get(found["name"]) for one in islice(line.context.past(), _TURNS_TO_DESCRIBE))
    player = next(filter(None, cast), "")
    if player or len(set(STATS) & set(read_newcomer(described)[0])) > 1:
        yield line.whole(Command("new", described + f", played by {player}" * bool(player)), score=_A_CAST_LIST)


def _a_new_rabbit(line: Line) -> Iterator[Claim]:
    """ "Priya is playing Sloe, a jumpy doe"."""
    context, own = line.context, has("my_new_rabbit", line.script.text)
    if castings := list(_castings(line)) if line.script.text and "?" not in line.text else []:
        yield line.whole(*(Command("new", one) for one in castings), score=_A_CAST_LIST)
    elif (own or has("a_new_rabbit", line.script.text)) and "?" not in line.text:
        told = read_newcomer(line.text)[0]
        fresh = "name" in told and not any(one in context.table.sheets for one in context.kin.named(told["name"][0]))
        if fresh and (own or ("player" in told and not context.kin.named(told["player"][0]))):
            yield line.whole(Command("new", line.text), score=_A_CAST_LIST)
    elif line.script.text and not context.stage.place and (named := [*_only_named(line, line.text)]):
        asking = f'Now describe {listing(named)}: "{named[0]} is a quick, clever doe", or give the four stats.'
        yield line.whole(
            Trouble(asking, kept=True),
            score=_A_CAST_LIST * (line.chance("chatter") < _SURELY_CHATTER or len(named) > 1),
        )


def players(line: Line) -> Iterator[Claim]:
    """ "Anna plays Nettle, and Pip is Cal's"."""
    script, context, pairs = line.script, line.context, []
    yield from _going_on_as(line)
    yield from _a_new_rabbit(line)
    yield from _described_later(line) if script.text else ()
    for key in ("plays", "played_by", "i_play", *["whose"] * line.text.rstrip(".").endswith(("'s", "’s"))):
        for found in script.found(key) if "?" not in script.text else ():
            at = script.in_line(*found.span("player"))
            name, rabbit = line.text[at.start : at.end], script.named(found["rabbit"])[0]
            name = name[:-2] if name[-2:] in ("'s", "’s") else name
            a_word = name.islower() and fold(name) in common_words() and not line.text.islower()
            if not (a_word or has("no_player", fold(name)) or context.kin.named(name)) and len(name) <= MAX_NAME:
                pairs.append((found.start(), Plays(rabbit, name.title() if name.islower() else name)))
    if pairs and (len(pairs) > 1 or line.chance("chatter") < _SURELY_CHATTER or has("a_cast_list", script.text)):
        yield line.whole(*(plays for _, plays in sorted(pairs, key=lambda pair: pair[0])), score=_A_CAST_LIST)

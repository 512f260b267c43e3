"""Courting, wanting kits, and what is asked about them or told to them."""

import re
from collections.abc import Iterator

from gm_assistant.narration.context import Context
from gm_assistant.narration.home_words import found, keys_found
from gm_assistant.narration.intents import Command, HomeLife, Intent, Speak
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.home import OUTRIGHT, is_at_hand, is_told
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import fold
from gm_assistant.world import residents
from gm_assistant.world.remarks import Party, Remark

_MOSTLY = 0.6


def _has_another_move(line: Line) -> bool:
    reading = line.reading
    return reading.decision == "act" and any(one.move not in ("speak-plainly", "relax") for one in reading.moves)


def the_other(line: Line) -> RabbitId | None:
    """The NPC whom a line names, or who has the floor, if it says "him", "her" or "you"."""
    context = line.context
    named = (one for one in context.kin.names_in(line.text) if one not in context.table.sheets)
    by_pronoun = {"him", "her", "he", "she", "you"} & set(line.folded.split()) and not re.search(
        r"\w [A-Z][a-z]", line.text
    )
    return next(named, context.scene.face if by_pronoun else None)


def courts(context: Context, rabbit: RabbitId) -> Intent:
    return Speak(Remark("court", Party("rabbit", rabbit)), context.me)


def courting(line: Line) -> Iterator[Claim]:
    """Once a courtship has begun, any tenderness carries it on."""
    context = line.context
    if not (is_at_hand(line) and context.me and (rabbit := the_other(line))) or '"' in line.text:
        return
    proposing = "?" not in line.text and found("proposing", line.folded)
    begun = rabbit in residents.sweethearts(context.kin, context.me) and not residents.mate_of(context.kin, rabbit)
    meant = is_told(line) and (
        found("courting", line.folded)
        or (begun and found("tender", line.folded) and line.chance("speak.ask") < _MOSTLY)
    )
    theirs = rabbit in context.kin.names_in(line.folded.partition(" ")[0])
    denied = listed("negations") & set(line.folded.split())
    if (proposing or meant) and not (theirs or denied or _has_another_move(line)):
        yield line.whole(courts(context, rabbit), score=OUTRIGHT + bool(proposing))  # worded like any other question


def for_kits(context: Context, me: RabbitId, other: RabbitId | None) -> Intent | None:
    """With a mate, it is the Mate move with a die in the paw. With anybody else it is courting."""
    mate = residents.mate_of(context.kin, me)
    if context.table.gentle or not mate or any(one.doe in (mate, me) for one in context.kin.pregnancies()):
        return courts(context, other) if other and other != mate else Command("home", "kits")
    return HomeLife(Act("mate", me, (mate,), answers={"secret": ("1",)})) if other in (None, mate) else None


def wanting_kits(line: Line) -> Iterator[Claim]:
    context, first = line.context, fold(line.sentences[0][0]) if line.sentences else ""
    if not (is_at_hand(line) and context.me and found("wanting_kits", first)):
        return
    wondering = line.sentences[0][0].rstrip('" ').endswith("?") and "shall" not in first.split()
    expecting = any(one.doe == context.me for one in context.kin.pregnancies())  # and so "having" them is the birth
    ours = {"i", "we", "lets", "id"} & set(first.split()) and listed("negations").isdisjoint(first.split())
    if ours and not (wondering or expecting) and (intent := for_kits(context, context.me, the_other(line))):
        yield line.whole(intent, score=OUTRIGHT)


def telling_the_kits(line: Line) -> Iterator[Claim]:
    """Of a rabbit who is named, of their grandparent or other parent, or of the teller's own doings."""
    context, me = line.context, line.context.me
    told = (
        found("telling_the_kits", line.folded) if is_at_hand(line) and context.stage.at_home and is_told(line) else None
    )
    if not (told and me and (kits := [kit for kit in context.kin.children(me) if context.kin.rabbit(kit).alive])):
        return
    sexes = list(keys_found("forebears", told["matter"]))
    elders = (
        context.kin.parents(me)
        if "grand" in told["matter"] or "my " in told["matter"]
        else context.kin.parents(kits[-1])
    )
    kin = (one for one in elders if context.kin.rabbit(one).sex in sexes)
    hero = next(iter(context.kin.names_in(told["matter"])), None) or next(kin, None if sexes else me)
    if hero:
        yield line.whole(HomeLife(Act("gm.tell-kits", me, (hero, kits[-1]))), score=OUTRIGHT)


def likeness(line: Line) -> Iterator[Claim]:
    """Of a rabbit who is named, or else of the eldest of the player's latest litter."""
    context = line.context
    if is_at_hand(line) and context.me and '"' not in line.text and (asked := found("taking_after", line.folded)):
        litters = [one.kits for one in context.kin.litters(context.me) if one.kits]
        own = [context.me] if asked["who"] == "i" else litters[-1] if litters else []
        if (kit := next(iter([*context.kin.names_in(asked["who"]), *own]), None)) and context.kin.parents(kit):
            yield line.whole(HomeLife(Act("gm.likeness", context.me, (kit,))))

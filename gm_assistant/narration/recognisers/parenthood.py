"""Wanting kits or taking one in, and what is asked about them or told to them."""

import re
from collections.abc import Iterator
from itertools import islice

from gm_assistant.narration.context import Context
from gm_assistant.narration.home_words import found, keys_found, written
from gm_assistant.narration.intents import Command, HomeLife, Intent
from gm_assistant.narration.lexicon import words as listed
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.recognisers.home import OUTRIGHT, OVER_A_QUESTION, is_at_hand, is_told
from gm_assistant.narration.recognisers.wooing import courts, the_other
from gm_assistant.narration.speech import parties
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import LitterBorn
from gm_assistant.text import fold, straighten
from gm_assistant.world import residents, whereabouts

_TURNS_BY_THE_NEST = 5


def for_kits(context: Context, me: RabbitId, other: RabbitId | None) -> Intent | None:
    """With anybody but a mate it is courting."""
    mate = residents.mate_of(context.kin, me)
    if context.table.gentle or not mate or any(one.doe in (mate, me) for one in context.kin.pregnancies()):
        return courts(context, other) if other and other != mate else Command("home", "kits")
    return HomeLife(Act("gm.family", me)) if other in (None, mate) else None


def wanting_kits(line: Line) -> Iterator[Claim]:
    """In any of its sentences, told or put to a mate."""
    context, me = line.context, line.context.me
    if not (is_at_hand(line) and me) or any(one.doe == me for one in context.kin.pregnancies()):
        return  # for one who is expecting, "having" them is the birth
    for sentence in (one[0] for one in line.sentences if found("wanting_kits", fold(one[0]))):
        said, mate = fold(sentence), residents.mate_of(context.kin, me)
        to_a_mate = mate and the_other(line) in (None, mate) and found("put_to_a_mate", said)
        wondering = sentence.rstrip('" ').endswith("?") and "shall" not in said.split()
        ours = {"i", "we", "lets", "id"} & set(said.split()) and not wondering
        wished = (ours or to_a_mate) and listed("negations").isdisjoint(said.split())
        if wished and (intent := for_kits(context, me, the_other(line))):
            yield line.whole(intent, score=OVER_A_QUESTION if to_a_mate else OUTRIGHT)


def adopting(line: Line) -> Iterator[Claim]:
    """A rabbit who is named or is here, or else a foundling."""
    context, text = line.context, straighten(line.text)
    told = written("adopting").search(text) if is_at_hand(line) else None
    if not told or not listed("negations").isdisjoint(fold(text[: told.end()]).split()):
        return
    whom, mate = told["whom"] or told["own"] or told["taken"], context.me and residents.mate_of(context.kin, context.me)
    kits = [one for one in context.kin.names_in(whom) if one != mate and one not in context.table.sheets]
    name = "" if kits else next(iter(re.findall(r"\b[A-Z][a-z]+", whom)), "")
    if not (kits or name) and found("one_at_hand", fold(whom)):
        party = parties.party_in(context, whom)
        kits = [party.rabbit] if party and party.rabbit and party.rabbit != mate else []
    a_foundling = found("a_foundling", fold(whom)) or not whom.strip()
    if all(context.kin.rabbit(kit).alive for kit in kits) and (a_foundling or (not told["taken"] and (kits or name))):
        act = Act("gm.adopt", context.me, tuple(kits), subject=name, cues=tuple(keys_found("wished", fold(whom))))
        asking = f"Take in {context.name(kits[0]) if kits else 'an orphan'}, as your own?" * (not is_told(line))
        yield line.whole(HomeLife(act, asking), score=OVER_A_QUESTION)


def by_the_nest(line: Line) -> Iterator[Claim]:
    """Soon after a birth, grief for the kits that were lost is shared with a mate, and so is wonder at the rest."""
    context, me = line.context, line.context.me
    mate = residents.mate_of(context.kin, me) if me and is_at_hand(line) else None
    if not mate or set(context.kin.names_in(line.text)) - {me, mate} or found("naming", line.folded):
        return
    events = (event for turn in islice(context.past(), _TURNS_BY_THE_NEST) for event in turn.events)
    litter = next((one for one in events if isinstance(one, LitterBorn) and me in (one.mother, one.father)), None)
    spoken = '"' in straighten(line.text) or mate in context.kin.names_in(line.text)
    first_words = spoken and litter in context.last_events and not (litter and litter.kits)
    grief = litter and litter.lost and (first_words or found("for_the_kits", line.folded))
    wonder = litter and litter.kits and spoken and found("admiring", line.folded)
    if (grief or wonder) and whereabouts.is_about(context.kin, context.stage, mate):
        yield line.whole(HomeLife(Act("gm.nest", me, (mate,), cues=("grief",) * bool(grief))), score=OVER_A_QUESTION)


def telling_the_kits(line: Line) -> Iterator[Claim]:
    """Of a rabbit who is named, of their grandparent or other parent, or of the teller's own doings."""
    context, me = line.context, line.context.me
    told = (
        found("telling_the_kits", line.folded) if is_at_hand(line) and context.stage.at_home and is_told(line) else None
    )
    if not (told and me and (kits := residents.heirs(context.scene, me))):
        return
    named = [kit for kit in context.kin.names_in(told["kit"] if " " in told["kit"] else line.text) if kit in kits]
    young = [kit for kit in named if context.kin.rabbit(kit).kit]
    by_pronoun = told["kit"] == "them" and not context.scene.face and context.kin.rabbit(kits[-1]).kit
    if not (young or by_pronoun or told["kit"].startswith(("the ", "my ", "our "))):
        return
    kits = young or kits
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

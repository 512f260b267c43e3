"""What NPCs think of other rabbits, from the family tree and from what has been done to them."""

from typing import cast

from msgspec.structs import replace

from gm_assistant.gm import answers, faces, threads
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import deaths, quarrels
from gm_assistant.gm.talkers import Talker
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import listing
from gm_assistant.warren.graph import Warren
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.events import ThreadSet
from gm_assistant.world.remarks import Remark
from gm_assistant.world.stage import Thread


def tie_to(talker: Talker, other: RabbitId | None) -> str:
    """What the other is to them: "sister", "mate", "rival"."""
    kin, rabbit = cast(Warren, talker.voice.play.kin), talker.rabbit
    if not rabbit or not other:
        return ""
    ties = [tie.kind.replace("-", " ") for tie in kin.ties(rabbit) if tie.other == other and tie.ended is None]
    return kin.close_kinship(other, rabbit) or ("mate" if other in kin.mates(rabbit) else "".join(ties[-1:]))


def of_you(talker: Talker) -> str:
    regard, tie = talker.regard, tie_to(talker, talker.me)
    if not talker.rabbit:
        return talker.line("me.parent")
    if tie and tie != "rival" and regard >= 0:
        return talker.line("me.kin", words=tie)
    mood = (
        "sore"
        if regard < 0
        else "fond"
        if folk.is_a_friend(talker.voice.play.kin, talker.voice.stage, talker.rabbit)
        else "warm"
        if regard
        else "plain"
    )
    return talker.line(f"me.{mood}", words=talker.last_deed(["grudge" if regard < 0 else "favour"]))


def _lead(talker: Talker, thread: Thread, name: str) -> str:
    """Word of somebody who is sought, which the thread points to from then on."""
    voice = talker.voice
    if not thread.lead:
        thread = replace(thread, lead=threads.somewhere(voice))
        voice.play.emit(ThreadSet(thread))
    return talker.line("rabbit.lead", words=name, place=thread.lead)


def is_elsewhere(talker: Talker, other: RabbitId) -> bool:
    """And was seen there, so that nobody need search."""
    kin, stage = talker.voice.play.kin, talker.voice.stage
    placed = kin.rabbit(other).alive and whereabouts.place_of(stage, other) and not whereabouts.is_lost(stage, other)
    return bool(talker.rabbit and placed) and not whereabouts.is_about(kin, stage, other)


def is_a_story(talker: Talker, remark: Remark) -> bool:
    """Whether it is about one who is dead, lost or at odds with them, which comes before whatever else is asked."""
    voice, other = talker.voice, remark.inquiry.rabbit
    if other is None:
        return False
    quarrel = quarrels.quarrel_of(voice, other) if remark.frame.seeks in ("about", "what", "why", "event", "") else None
    at_odds = quarrel is not None and talker.rabbit in quarrel.rabbits
    return at_odds or not voice.play.kin.rabbit(other).alive or whereabouts.is_lost(voice.stage, other)


def of_rabbit(talker: Talker, remark: Remark, other: RabbitId) -> str:
    voice, kin = talker.voice, talker.voice.play.kin
    name, tie = voice.play.name(other), tie_to(talker, other)
    if other == talker.me:
        return of_you(talker)
    if not kin.rabbit(other).alive:
        memory = deaths.memory_of(voice, other)
        kept = f"{hearth.line(voice, 'lives.memory.spoken', other)} '{memory}'" if memory else ""
        return kept or talker.line("rabbit.dead", words=name)
    here = other in voice.company or other in voice.play.table.sheets
    sought = (thread for thread in threads.threads_with(voice, other) if thread.kind == "search")
    if not here and (thread := next(sought, None)):
        return _lead(talker, thread, name)
    if talker.rabbit is None:
        return talker.line("rabbit.creature", words=name)
    if "tie" in remark.cues and not tie:
        return talker.line("rabbit.no-tie", words=name)
    talked_of = voice.stage.quest and other in (one.rabbit for one in voice.stage.quest.cast)
    if not (here or tie or talked_of) and kin.rabbit(talker.rabbit).outsider != kin.rabbit(other).outsider:
        return talker.line("rabbit.stranger", words=name)
    if "whereabouts" in remark.cues:
        return talker.line(
            "rabbit.here" if here else "rabbit.home" if voice.stage.at_home else "rabbit.away", words=name
        )
    if (quarrel := quarrels.quarrel_of(voice, other)) and talker.rabbit in quarrel.rabbits:
        return quarrels.as_told_by(voice, talker.rabbit, quarrel)
    if tie:
        return talker.line("rabbit.rival" if tie == "rival" else "rabbit.kin", words=name, end=tie)
    want = folk.want_of(kin, other)
    opinion = talker.always(f"thinks of {other}", "npc-opinions", words=name)
    return f"{opinion} {talker.line('rabbit.wants', words=want) if want else ''}".strip()


def of_a_name(talker: Talker, remark: Remark) -> str:
    """One that is in no record, though it may be in a thread."""
    sought = (
        thread
        for thread in talker.voice.stage.threads
        if thread.kind == "search" and remark.noun.lower() in thread.terms
    )
    if thread := next(sought, None):
        return _lead(talker, thread, remark.noun)
    return answers.established(talker.voice, remark.inquiry) or talker.line("rabbit.stranger", words=remark.noun)


def of_the_others(talker: Talker) -> str:
    voice = talker.voice
    if here := [voice.play.name(one) for one in voice.company if one != talker.rabbit]:
        return talker.line("others.here", words=listing(here))
    sought = (one for one in threads.welcome_ones(voice) if one.kind == "search" and one.rabbit)
    if (thread := next(sought, None)) and thread.rabbit:
        return _lead(talker, thread, voice.play.name(thread.rabbit))
    along = talker.rabbit in voice.stage.talk.along
    return talker.line("others.home" if voice.stage.at_home else "others.us" if along else "others.none")


def of_a_role(talker: Talker, role: str) -> str:
    holder = faces.holder(talker.voice, role)
    table = "holder.self" if holder == talker.rabbit else "holder"
    return talker.line(table, words=talker.voice.play.name(holder), end=role)

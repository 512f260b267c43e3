"""Saying what there is to do in an adventure, more plainly the longer nothing has been done. It changes nothing."""

from collections.abc import Sequence

from gm_assistant.content.adventure import Source
from gm_assistant.gm import country
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.text import listing
from gm_assistant.world.leads import Lead, leads, source_leads
from gm_assistant.world.tale import BROUGHT, Tale

_MOST_WAYS = 3
_PLAINLY_AFTER = 3  # turns
_BETWEEN_NUDGES = 4


def is_harried(voice: Voice, tale: Tale) -> bool:
    """By a threat that is no part of the adventure."""
    return any(f"{BROUGHT}{threat.name}" not in tale.marks for threat in voice.stage.seen)


def turns_idle(voice: Voice, tale: Tale) -> int:
    return voice.play.moment.position - tale.quest.moved


def _name(tale: Tale, source: Source) -> str:
    return tale.member(source.of).name if source.means in ("ask", "press") else f"the {source.of}"


def _is_fair(tale: Tale, lead: Lead) -> bool:
    """To point at whoever did it, as such, would be telling."""
    written = tale.adventure.character(lead.source.of) if lead.source and lead.source.press else None
    return not (written and written.same_as)


def command(voice: Voice, tale: Tale, lead: Lead) -> str:
    """The words that follow it up."""
    if lead.place != voice.stage.place_name or not (lead.source or (lead.way and lead.way.do)):
        return f"go to {lead.place}"
    if lead.source:
        name = _name(tale, lead.source)
        return voice.aside(f"adventure.command.{lead.source.means}", None, words=name).rstrip(".").strip()
    return tale.phrase(lead.way.do or "") if lead.way else ""


def _way_there(voice: Voice, place: str) -> str:
    route = country.route_to(voice, place)
    table = "adventure.lead.far" if len(route) > 1 else "adventure.lead.near"
    return voice.aside(table, None, words=place, beyond=route[0].name) if route else ""


def _of_a_source(voice: Voice, tale: Tale, lead: Lead) -> str:
    if lead.source is None or lead.place != voice.stage.place_name:
        return f"{voice.aside('adventure.lead.more-at', None, words=lead.place)} {_way_there(voice, lead.place)}"
    name = _name(tale, lead.source)
    return voice.aside(f"adventure.lead.{lead.source.means}", None, npc=name, thing=name)


def _of_ways(voice: Voice, tale: Tale, found: list[Lead]) -> str:
    def deed(lead: Lead) -> str:
        if not (lead.way and lead.way.do):
            return f"make for {lead.place}"
        done = tale.phrase(lead.way.do)
        return done if lead.place == voice.stage.place_name or lead.place in done else f"{done} (at {lead.place})"

    deeds = [one for one in dict.fromkeys(deed(lead) for lead in found if lead.way) if voice.may_mention(one)]
    return voice.aside("adventure.lead.ways", None, words="; or ".join(deeds[:_MOST_WAYS])) if deeds else ""


def way_on(voice: Voice, tale: Tale) -> str:
    """Only if the next thing to do is somewhere else."""
    found = leads(voice, tale)
    if not found or found[0].place == voice.stage.place_name:
        return ""
    return _of_ways(voice, tale, found) if found[0].way and found[0].way.do else _way_there(voice, found[0].place)


def pointer(voice: Voice, tale: Tale, sought: Sequence[str] = ()) -> str:
    every = [*source_leads(voice, tale, set(sought)), *leads(voice, tale)]
    found = [lead for lead in every if _is_fair(tale, lead)] or every
    if not found:
        return voice.aside("adventure.lead.none")
    best = found[0]
    if best.way and best.way.do:
        here = (lead for lead in source_leads(voice, tale) if lead.place == voice.stage.place_name)
        unseen = next((lead for lead in here if lead.source and lead.source.means in ("look", "ask")), None)
        return f"{_of_ways(voice, tale, found)} {_of_a_source(voice, tale, unseen) if unseen else ''}".strip()
    if best.source is None:
        return _way_there(voice, best.place)
    plainly = turns_idle(voice, tale) >= _PLAINLY_AFTER and best.place == voice.stage.place_name
    words = f'Try "{command(voice, tale, best)}".' * plainly
    return f"{_of_a_source(voice, tale, best)} {words}".strip()


def task_and_pointer(voice: Voice, tale: Tale) -> str:
    return f"{tale.text(tale.beat.task)} {pointer(voice, tale)}".strip()


def when_idle(voice: Voice, tale: Tale) -> str:
    """Every few turns in which nothing has been found or done."""
    idle = turns_idle(voice, tale)
    return pointer(voice, tale) if idle and idle % _BETWEEN_NUDGES == 0 else ""


def in_their_words(talker: Talker, tale: Tale, sought: Sequence[str] = ()) -> str:
    """Where to try next, for these clues if they can be had."""
    voice = talker.voice
    found = [lead for lead in (*source_leads(voice, tale, set(sought)), *leads(voice, tale)) if _is_fair(tale, lead)]
    best = next((one for one in found if not one.source or _name(tale, one.source) != talker.name), None)
    if best is None:
        return ""
    if best.place != voice.stage.place_name:
        return talker.line("adventure.try.place", words=best.place)
    if best.source and best.source.means != "notice":
        sort = "ask" if best.source.means in ("ask", "press") else "look"
        return talker.line(f"adventure.try.{sort}", words=_name(tale, best.source))
    deed = tale.phrase(best.way.do) if best.way and best.way.do else ""
    return talker.line("adventure.try.way", words=deed) if deed and talker.name not in deed else ""


def review(voice: Voice, tale: Tale) -> str:
    """What is known, and what is to be done."""
    facts = [text for clue in tale.known if (text := tale.text(clue.fact))]
    known = "\n".join([voice.aside("adventure.known"), *(f"- {fact}" for fact in facts)]) if facts else ""
    return f"{known or voice.aside('adventure.known.none')}\n{task_and_pointer(voice, tale)}"


def opened_up(voice: Voice, before: Tale, tale: Tale) -> str:
    """The ways that have just become possible."""
    fresh = (way.do for way in tale.open_ways if way.do and not before.is_open(way))
    deeds = listing((tale.phrase(do) for do in fresh if voice.may_mention(do)), "or")
    return voice.aside("adventure.opened", None, words=deeds) if deeds else ""

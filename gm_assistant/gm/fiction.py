"""Taking up what a player says is so: it becomes facts, things, rabbits and threads."""

from collections.abc import Sequence
from contextlib import suppress

from gm_assistant.content.nouns import is_plural
from gm_assistant.gm import company, things, threads
from gm_assistant.gm.home import founding
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Died, RabbitAdded
from gm_assistant.rules.play import Refused
from gm_assistant.text import capitalised, listing
from gm_assistant.warren.events import ParentSet, TieMade
from gm_assistant.world.events import FaceSet, FactSet, Told
from gm_assistant.world.stage import Thread
from gm_assistant.world.statements import Person, Statement, statements_in

_OF_SOMETHING = ("noted.birth", "noted.fear", "noted.hate", "noted.love", "noted.looks")


def _tie(voice: Voice, me: RabbitId, other: RabbitId, tie: str) -> None:
    """The family records have the last word, so a tie that they object to is left out."""
    with suppress(Refused):
        match tie:
            case "parent":
                voice.play.emit(ParentSet(me, other))
            case "child":
                voice.play.emit(ParentSet(other, me))
            case "sibling" | "friend" | "rival":
                voice.play.emit(TieMade(me, other, tie))


def _rabbit_for(voice: Voice, person: Person, me: RabbitId | None) -> RabbitId:
    play = voice.play
    if namesakes := play.kin.named(person.name):
        return namesakes[-1]
    added = RabbitAdded(play.mint(), person.name, person.sex)
    play.emit(added)
    if me:
        _tie(voice, me, added.rabbit, person.tie)
    return added.rabbit


def _take_up(voice: Voice, statement: Statement, me: RabbitId | None) -> None:
    fact = statement.fact
    voice.play.emit(FactSet(fact))
    founding.take_up(voice, statement)
    rabbit = _rabbit_for(voice, statement.person, me) if statement.person else statement.rabbit
    if statement.person and rabbit and "leader" in fact.facets:
        founding.make_chief(voice, rabbit)
    state = statement.person.state if statement.person else ""
    if state and rabbit and voice.play.is_npc(rabbit) and rabbit not in voice.company:
        voice.play.emit(Died(rabbit, "") if state == "dead" else FaceSet(rabbit))
        if state == "here":
            company.take_along(voice, rabbit)
    if statement.thing and voice.stage.place:
        things.bring(voice, statement.thing, note=fact.text)
    if statement.thread:
        threads.open_thread(voice, Thread(statement.quoted, statement.thread, rabbit, fact.terms))
    for thread in voice.stage.threads:
        if thread.text == statement.settles:
            threads.close_thread(voice, thread)


def _turned_back(voice: Voice, statement: Statement) -> str:
    goal = voice.stage.errand.goal if voice.stage.errand else ""
    other = {"npc": voice.play.name(statement.rabbit)} if statement.rabbit else {}
    return voice.aside(f"doubted.{statement.doubt}", None, words=statement.against or goal, **other)


def _own_table(voice: Voice, statement: Statement) -> str:
    """The table for the sort of news that it is, if there is one."""
    person, fact = statement.person, statement.fact
    if statement.warren or statement.custom:
        return "noted.warren" if statement.warren else "noted.custom"
    if person and not any(voice.play.kin.rabbit(one).alive for one in voice.play.kin.named(person.name)):
        return "noted.dead"
    if person and (person.state or "leader" in fact.facets):
        return "noted.here" if person.state else "noted.leader"
    if person and not statement.rabbit:
        return "noted.kin" if person.tie in ("parent", "child", "sibling") else "noted.person"
    facet = next(iter(fact.facets), "") if statement.sort not in ("answer", "thing") else ""
    personal = statement.sort in ("self", "rabbit") and not fact.denied
    fitting = statement.noun if facet == "name" else facet != "leader" and (personal or facet in ("weather", "wind"))
    return f"noted.{facet}" if fitting and voice.library.has_table(f"noted.{facet}") else ""


def _acknowledged(voice: Voice, statement: Statement, others: Sequence[Statement]) -> str:
    """It builds on what was said, and says back no more of it than a name or a known thing."""
    person, own = statement.person, _own_table(voice, statement)
    alike = [one.person.name for one in others if one.person and _own_table(voice, one) == own == "noted.kin"]
    whom = (
        listing(dict.fromkeys(alike or [person.name]))
        if person
        else "you"
        if statement.sort == "self"
        else statement.fact.subject
    )
    if statement.settles:
        return voice.aside("thread.closed")
    if statement.thread:
        sought = person.name if person else voice.play.name(statement.rabbit) if statement.rabbit else ""
        return voice.aside(f"thread.opened.{statement.thread}", None, npc=sought or "the one you lost")
    thing = f"the {statement.thing}" if statement.thing else statement.fact.subject
    plain = not statement.sort or (statement.sort == "scene" and not statement.thing)
    table = own or ("noted" if plain else f"noted.{statement.sort}")
    agreeing = things.agreeing(thing, is_plural(thing))
    reply = voice.aside(table, None, npc=whom, words=statement.noun, **agreeing)
    picked_up = statement.noun and (statement.sort == "answer" or own in _OF_SOMETHING)
    return f"{capitalised(statement.noun)}, then. {reply}" if picked_up else reply


def declare(voice: Voice, act: Act) -> None:
    """With the cue "quietly", something else has answered the line, and only a thread or a doubt is spoken of."""
    statements = statements_in(act)
    standing = [statement for statement in statements if not statement.doubt]
    for statement in standing:
        _take_up(voice, statement, act.actor)

    def weight(one: Statement) -> tuple[bool, bool, bool]:
        return (
            bool(one.thread or one.settles),
            bool(one.person) or "name" in one.fact.facets,
            bool(_own_table(voice, one)),
        )

    replies = [_turned_back(voice, statement) for statement in statements if statement.doubt][:1]
    if (best := max(standing, key=weight, default=None)) and (best.thread or not (act.cues or replies)):
        replies.insert(0, _acknowledged(voice, best, standing))
    # It has no topics: the words are the player's, so /x takes them back whole and bans nothing of ours.
    voice.play.emit(*[Told(" ".join(replies), apart=True)] * bool(replies))

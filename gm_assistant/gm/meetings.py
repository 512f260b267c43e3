"""Finding whoever is spoken to, and bringing on or sending off whoever the player says."""

from gm_assistant.gm import company, faces, portraits, threats
from gm_assistant.gm.talkers import Talker, line
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import RabbitAdded, Renamed, SexSet
from gm_assistant.rules.play import Refused
from gm_assistant.world import whereabouts
from gm_assistant.world.events import FaceSet, Told
from gm_assistant.world.remarks import EVERYBODY, Party, Remark

_MOST_CREATURES = 4
_MOST_TAGGING_ALONG = 2
_MOST_NAMES = 12


def _why_not(voice: Voice, rabbit: RabbitId) -> str:
    play, name = voice.play, voice.play.name(rabbit)
    if rabbit in play.table.sheets:
        return voice.aside("aside.talking") if rabbit in voice.rabbits else f"That is for {name}'s player to answer."
    if not play.is_npc(rabbit):
        return f"{name} is past answering. The words are said, all the same."
    return (
        ""
        if whereabouts.is_about(play.kin, voice.stage, rabbit)
        else f"No answer. {portraits.whereabouts(voice, rabbit)}"
    )


def _to_nobody(voice: Voice, party: Party) -> str:
    if party.rabbit and whereabouts.known_to_be_at(voice.play.kin, voice.stage, party.rabbit):
        return _why_not(voice, party.rabbit)
    if party.rabbit:
        table = "to.lost" if voice.play.kin.rabbit(party.rabbit).alive else "to.dead"
        return line(voice, table, npc=voice.play.name(party.rabbit))
    return line(voice, f"to.{party.name or 'oneself'}")


def _to_a_threat(voice: Voice, name: str, remark: Remark) -> str:
    threat = voice.on_stage(name)
    if threat is None or (threat.distance == "lurking" and not threat.is_animal):
        return f"No {name} answers, which is as well."
    if threat.distance == "lurking":
        threats.step_on(voice, threat, "You are heard.")
    if not threat.is_animal:
        return line(voice, "to.deaf", threat=f"the {threat.name}")
    faces.note_talk(voice, listener="", parley=True)
    parts = (remark.frame.seeks, remark.matter, remark.manner)
    tables = (*(f"to.{threat.kind}.{part}" for part in parts), f"to.{threat.kind}")
    table = next(table for table in tables if voice.library.has_table(f"talk.{table}"))
    return line(voice, table, threat=f"the {threat.name}")


def creature_comes(voice: Voice, animal: str) -> None:
    creatures = tuple(dict.fromkeys((animal, *voice.stage.talk.creatures)))[:_MOST_CREATURES]
    faces.note_talk(voice, creatures=creatures, listener=animal, parley=False, parent="")


def creature_follows(voice: Voice, animal: str) -> bool:
    if voice.library.folk.tongue(animal).fenced:
        return False
    faces.note_talk(
        voice, tagging_along=tuple(dict.fromkeys((animal, *voice.stage.talk.tagging_along)))[:_MOST_TAGGING_ALONG]
    )
    return True


def creature_stays(voice: Voice, animal: str) -> None:
    faces.note_talk(voice, tagging_along=tuple(one for one in voice.stage.talk.tagging_along if one != animal))


def creature_goes(voice: Voice, animal: str) -> None:
    creature_stays(voice, animal)
    faces.note_talk(voice, creatures=tuple(one for one in voice.stage.talk.creatures if one != animal), listener="")


def _could_be_here(voice: Voice, animal: str) -> bool:
    in_its_element = fits(voice.library.folk.tongue(animal).fits, voice.surroundings()) and voice.may_mention(animal)
    cast = voice.stage.quest.cast if voice.stage.quest else ()
    known = (*voice.stage.talk.creatures, *(one.animal for one in cast if one.is_at(voice.stage.place_name)))
    return animal in known or (in_its_element and not voice.stage.rules_out(animal))


def _newcomer(voice: Voice, party: Party, *, friend: bool = False) -> RabbitId:
    """They have a name from now on."""
    talk, waiting = voice.stage.talk, voice.stage.stranger and party.sort != "role"
    looks = (party.name if party.sort == "stranger" else "") or (talk.looks if waiting else "")
    if not voice.stage.stranger and party.sort == "name" and not friend:
        faces.stranger_comes(voice)
    rabbit = faces.add(voice, party.name if party.sort == "name" else "", party.sex, looks, kit=party.kit)
    role = faces.role_of(voice, rabbit, party.name) if party.sort == "role" else ""
    name, manner = voice.play.name(rabbit), faces.trait(voice, rabbit, "manner")
    who = f"The {role or looks}" if role or looks else "This"
    sex = voice.play.kin.rabbit(rabbit).sex
    voice.tell(f"{who} is {name}, {f'a {sex} ' if sex and not looks else ''}{manner}.", apart=True)
    if friend:
        company.enlist(voice, rabbit)
    return rabbit


def _just_met(voice: Voice) -> RabbitId | None:
    """A line may speak twice to somebody who is new in it."""
    added = (event.rabbit for event in voice.play.events if isinstance(event, RabbitAdded))
    return next((rabbit for rabbit in added if rabbit == voice.face), None)


def _rabbit_for(voice: Voice, party: Party, *, hailed: bool) -> RabbitId | None:
    """At home there is always somebody. Elsewhere there is if the player says who."""
    stage = voice.stage
    rabbit = party.rabbit or _just_met(voice)
    rabbit = rabbit or (faces.known_face(voice) if party.sort == "anyone" and stage.at_home else None)
    if rabbit and (reason := _why_not(voice, rabbit)):
        if party.rabbit:
            voice.tell(reason)
            return None
        rabbit = None
    if rabbit and rabbit not in voice.company:
        following = not stage.at_home and whereabouts.place_of(stage, rabbit) != stage.place_name
        name, told = voice.play.name(rabbit), (event.text for event in voice.play.events if isinstance(event, Told))
        if not any(name in text for text in told):
            voice.tell(line(voice, "found" if following or stage.at_home else "found.here", npc=name))
        if following:
            company.take_along(voice, rabbit)
    if rabbit:
        return rabbit
    sole = party.sort == "role" and voice.library.folk.role(party.name).sole
    described = (
        party.sort in ("stranger", "role") and party.name and not sole and not stage.rules_out("anyone", "rabbit")
    )
    if stage.at_home or (stage.stranger and not sole) or described or party.sort == "name":
        return _newcomer(voice, party)
    unanswered = line(voice, "to.anyone") if hailed else voice.aside("aside.talking")
    voice.tell(f"The {party.name} is back at the warren." if party.sort == "role" else unanswered)
    return None


def hearer(voice: Voice, remark: Remark) -> Talker | None:
    """They take the floor. If nobody does, that has been told."""
    party, talk = remark.to, voice.stage.talk
    if party.sort == "name" and talk.listener and talk.listener not in talk.names and not voice.stage.stranger:
        faces.note_talk(voice, names={**talk.names, talk.listener: party.name})
        party = Party("creature", name=talk.listener)
    if party.sort == "parent":
        faces.note_talk(voice, listener="", parent=party.name)
        return Talker.parent(voice, party.name)
    if party.sort == "creature" and _could_be_here(voice, party.name):
        creature_comes(voice, party.name)
        return Talker.creature(voice, party.name)
    if party.sort == "creature":
        voice.tell(f"There is no {party.name} here to hear it.")
    elif party.sort == "threat":
        voice.tell(_to_a_threat(voice, party.name, remark))
    elif party.sort == "nobody":
        voice.tell(_to_nobody(voice, party))
    elif party.sort == "thing":
        voice.tell(line(voice, "to.thing", npc=f"the {party.name}"))
    elif rabbit := _rabbit_for(voice, party, hailed=remark.manner in ("ask", "greet")):
        faces.turn_to(voice, rabbit)
        if rabbit == talk.unnamed and talk.matter:
            faces.note_talk(voice, unnamed=None)  # it is too late to call them anything else
        return Talker.of(voice, rabbit)
    return None


def _comes_along(voice: Voice, party: Party, *, after_all: bool) -> None:
    """`after_all`, the player had thought that they were here already."""
    rabbit = party.rabbit
    if party.sort == "anyone":
        company.gather(voice, everybody=party.name == EVERYBODY)
    elif rabbit is None:
        creature_comes(voice, party.name)
        table = "tags-along" if creature_follows(voice, party.name) else "fenced"
        voice.tell(line(voice, table, npc=portraits.creature_name(voice, party.name)))
    elif whereabouts.is_lost(voice.stage, rabbit) and not whereabouts.waits_at(voice.stage, rabbit):
        voice.tell(portraits.whereabouts(voice, rabbit))
    elif after_all and rabbit in voice.stage.talk.along:
        company.tell_of(voice, "is-here", [rabbit])
    elif after_all and rabbit not in voice.company and company.why_not(voice, rabbit):
        voice.tell(voice.aside("company.could-not", npc=voice.play.name(rabbit)), portraits.whereabouts(voice, rabbit))
    else:
        lagging = rabbit not in voice.company and not voice.stage.at_home
        if company.take_along(voice, rabbit):
            faces.turn_to(voice, rabbit)
            voice.tell(voice.aside("company.lagged") if lagging and after_all else voice.say("ally.joins"))


def comes(voice: Voice, act: Act) -> None:
    party, play = Remark.of(act).to, voice.play
    if party.rabbit and not play.is_npc(party.rabbit):
        raise Refused(f"{play.name(party.rabbit)} is gone for good.")
    if "along" in act.cues:
        _comes_along(voice, party, after_all="after-all" in act.cues)
    elif party.rabbit in voice.company:
        voice.tell(line(voice, "comes", npc=play.name(party.rabbit)))
        faces.turn_to(voice, party.rabbit)
    elif party.rabbit:
        voice.tell(faces.bring_on(voice, party.rabbit))
    elif party.sort == "creature":
        creature_comes(voice, party.name)
        voice.tell(line(voice, "comes.creature", npc=f"the {party.name}"))
    elif party.sort == "stranger":
        faces.stranger_comes(voice, party.name, party.sex, kit=party.kit)
        voice.tell(line(voice, "comes.stranger", npc=f"the {party.name or 'stranger'}"))
    else:
        _newcomer(voice, party)


def goes(voice: Voice, act: Act) -> None:
    party, talk = Remark.of(act).to, voice.stage.talk
    name = voice.play.name(party.rabbit) if party.rabbit else f"the {party.name or talk.looks or 'stranger'}"
    if "along" in act.cues:
        company.go_without(voice, party.rabbit)
        return
    if party.rabbit and act.to:
        company.send_to(voice, party.rabbit, act.to)
        return
    if party.rabbit:
        company.send_off(voice, party.rabbit)
    elif party.sort == "creature":
        name = portraits.creature_name(voice, party.name)
        creature_goes(voice, party.name)
    elif voice.stage.stranger:
        voice.play.emit(FaceSet(voice.stage.face))
        faces.note_talk(voice, looks="", sex=None, kit=False)
    voice.tell(line(voice, "goes", npc=name))


def name(voice: Voice, act: Act) -> None:
    """A creature's, the stranger's, or that of whoever was one a moment ago."""
    play, rabbit, whose = voice.play, voice.stage.talk.unnamed, Remark.of(act).to
    sex, friend = whose.sex, "along" in act.cues
    if whose.sort == "creature":
        creature_comes(voice, whose.name)
        faces.note_talk(voice, names=dict([*voice.stage.talk.names.items(), (whose.name, act.subject)][-_MOST_NAMES:]))
        voice.tell(line(voice, "named.creature", npc=f"the {whose.name}", words=act.subject))
        return
    if voice.stage.stranger or friend or rabbit is None or not play.is_npc(rabbit):
        _newcomer(voice, Party("name", name=act.subject, sex=sex), friend=friend)
        return
    before = play.name(rabbit)
    play.emit(Renamed(rabbit, act.subject), *([SexSet(rabbit, sex)] if sex and not play.kin.rabbit(rabbit).sex else []))
    faces.note_talk(voice, unnamed=None)
    voice.tell(f"{act.subject} it is, and not {before}.")

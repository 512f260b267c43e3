"""Finding whoever is spoken to, and bringing on or sending off whoever the player says."""

from gm_assistant.gm import faces
from gm_assistant.gm.talkers import Talker, line
from gm_assistant.gm.voice import Voice, fits
from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, RabbitAdded, Renamed, SexSet
from gm_assistant.rules.play import Refused
from gm_assistant.world.events import FaceSet
from gm_assistant.world.remarks import Party, Remark

_MOST_CREATURES = 4


def _why_not(voice: Voice, rabbit: RabbitId) -> str:
    play, name = voice.play, voice.play.name(rabbit)
    if rabbit in play.table.sheets:
        return voice.aside("aside.talking") if rabbit in voice.rabbits else f"That is for {name}'s player to answer."
    if not play.is_npc(rabbit):
        return f"{name} is past answering. The words are said, all the same."
    sought = any(thread.rabbit == rabbit and thread.kind == "search" for thread in voice.stage.threads)
    about = voice.stage.at_home and not sought and not play.kin.rabbit(rabbit).outsider
    return "" if rabbit in voice.company or about else f"{name} is not here."


def _to_a_threat(voice: Voice, name: str) -> str:
    threat = voice.on_stage(name)
    if threat is None or threat.distance == "lurking":
        return f"No {name} answers, which is as well."
    faces.note_talk(voice, listener="", parley=True)
    table = threat.kind if threat.kind in ("predator", "rival") else "deaf"
    return line(voice, f"to.{table}", threat=f"the {threat.name}")


def _creature_comes(voice: Voice, animal: str) -> None:
    creatures = tuple(dict.fromkeys((animal, *voice.stage.talk.creatures)))[:_MOST_CREATURES]
    faces.note_talk(voice, creatures=creatures, listener=animal, parley=False)


def _could_be_here(voice: Voice, animal: str) -> bool:
    at_home = fits(voice.library.folk.tongue(animal).fits, voice.surroundings()) and voice.may_mention(animal)
    return animal in voice.stage.talk.creatures or at_home


def _newcomer(voice: Voice, party: Party) -> RabbitId:
    """They have a name from now on."""
    talk, waiting = voice.stage.talk, voice.stage.stranger and party.sort != "role"
    looks = (party.name if party.sort == "stranger" else "") or (talk.looks if waiting else "")
    if not voice.stage.stranger and party.sort == "name":
        faces.stranger_comes(voice)
    rabbit = faces.add(voice, party.name if party.sort == "name" else "", party.sex, looks, kit=party.kit)
    role = faces.role_of(voice, rabbit, party.name) if party.sort == "role" else ""
    name, manner = voice.play.name(rabbit), faces.trait(voice, rabbit, "manner")
    who = f"The {role or looks}" if role or looks else "This"
    sex = voice.play.kin.rabbit(rabbit).sex
    voice.tell(f"{who} is {name}, {f'a {sex} ' if sex and not looks else ''}{manner}.", apart=True)
    return rabbit


def _just_met(voice: Voice) -> RabbitId | None:
    """A line may speak twice to somebody who is new in it."""
    added = (event.rabbit for event in voice.play.events if isinstance(event, RabbitAdded))
    return next((rabbit for rabbit in added if rabbit == voice.face), None)


def _rabbit_for(voice: Voice, party: Party) -> RabbitId | None:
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
        voice.tell(line(voice, "found", npc=voice.play.name(rabbit)))
    if rabbit:
        return rabbit
    sole = party.sort == "role" and voice.library.folk.role(party.name).sole
    described = (
        party.sort in ("stranger", "role") and party.name and not sole and not stage.rules_out("anyone", "rabbit")
    )
    if stage.at_home or (stage.stranger and not sole) or described:
        return _newcomer(voice, party)
    absent = {"name": f"Nobody called {party.name} is here.", "role": f"The {party.name} is back at the warren."}
    voice.tell(absent.get(party.sort) or voice.aside("aside.talking"))
    return None


def hearer(voice: Voice, party: Party) -> Talker | None:
    """They take the floor. If nobody does, that has been told."""
    if party.sort == "creature" and _could_be_here(voice, party.name):
        _creature_comes(voice, party.name)
        return Talker.creature(voice, party.name)
    if party.sort == "creature":
        voice.tell(f"There is no {party.name} here to hear it.")
    elif party.sort == "threat":
        voice.tell(_to_a_threat(voice, party.name))
    elif party.sort == "thing":
        voice.tell(line(voice, "to.thing", npc=f"the {party.name}"))
    elif rabbit := _rabbit_for(voice, party):
        faces.turn_to(voice, rabbit)
        return Talker.of(voice, rabbit)
    return None


def comes(voice: Voice, act: Act) -> None:
    party, play = Remark.of(act).to, voice.play
    if party.rabbit and not play.is_npc(party.rabbit):
        raise Refused(f"{play.name(party.rabbit)} is gone for good.")
    if party.rabbit in voice.company:
        voice.tell(line(voice, "comes", npc=play.name(party.rabbit)))
        faces.turn_to(voice, party.rabbit)
    elif party.rabbit:
        voice.tell(faces.bring_on(voice, party.rabbit))
    elif party.sort == "creature":
        _creature_comes(voice, party.name)
        voice.tell(line(voice, "comes.creature", npc=f"the {party.name}"))
    elif party.sort == "stranger":
        faces.stranger_comes(voice, party.name, party.sex, kit=party.kit)
        voice.tell(line(voice, "comes.stranger", npc=f"the {party.name or 'stranger'}"))
    else:
        _newcomer(voice, party)


def goes(voice: Voice, act: Act) -> None:
    party, talk = Remark.of(act).to, voice.stage.talk
    name = voice.play.name(party.rabbit) if party.rabbit else f"the {party.name or talk.looks or 'stranger'}"
    if party.rabbit:
        faces.send_off(voice, party.rabbit)
    elif party.sort == "creature":
        faces.note_talk(voice, creatures=tuple(one for one in talk.creatures if one != party.name), listener="")
    elif voice.stage.stranger:
        voice.play.emit(FaceSet(voice.stage.face))
        faces.note_talk(voice, looks="", sex=None, kit=False)
    voice.tell(line(voice, "goes", npc=name))


def name(voice: Voice, act: Act) -> None:
    """The stranger's, or that of whoever was one a moment ago."""
    play, rabbit = voice.play, voice.stage.talk.unnamed
    sex = next((sex for sex in SEXES if sex in act.cues), None)
    if voice.stage.stranger or rabbit is None or not play.is_npc(rabbit):
        _newcomer(voice, Party("name", name=act.subject, sex=sex))
        return
    before = play.name(rabbit)
    play.emit(Renamed(rabbit, act.subject), *([SexSet(rabbit, sex)] if sex and not play.kin.rabbit(rabbit).sex else []))
    faces.note_talk(voice, unnamed=None)
    voice.tell(f"{act.subject} it is, and not {before}.")

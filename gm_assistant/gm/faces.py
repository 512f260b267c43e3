"""NPC rabbits. What is known of them is kept in the warren, as notes."""

from msgspec.structs import replace

from gm_assistant.gm import company
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, Noted, RabbitAdded, Sex
from gm_assistant.world import folk, whereabouts
from gm_assistant.world.events import FaceSet, FactSet, TalkSet
from gm_assistant.world.stage import Fact

_TABLE_FOR = {"want": "npc-wants", "manner": "manners", "fear": "npc-fears"}
_LATELY = 12
_CHANCE_OF_HONESTY = 0.6


def note_talk(voice: Voice, **changes: object) -> None:
    if (talk := replace(voice.stage.talk, **changes)) != voice.stage.talk:
        voice.play.emit(TalkSet(talk))


def drawn_trait(voice: Voice, topic: str) -> str:
    census, table = voice.library.folk, _TABLE_FOR[topic]
    written = {"want": list(census.wants), "manner": list(census.manners)}.get(topic, [])
    return voice.word(voice.pick(table, [*written, *voice.library.table(table)])) or "nothing much"


def _draw_trait(voice: Voice, rabbit: RabbitId, topic: str) -> None:
    voice.play.emit(Noted(rabbit, topic, drawn_trait(voice, topic)))


def _as_prepped(voice: Voice, rabbit: RabbitId, topic: str) -> str:
    prep = voice.stage.prep
    return prep.facet(prep.of_rabbit(rabbit), topic)


def trait(voice: Voice, rabbit: RabbitId, topic: str) -> str:
    """Their want, manner or fear. It is drawn when it first matters, and is theirs from then on."""
    if own := _as_prepped(voice, rabbit, topic):
        return own
    if not voice.play.kin.notes(rabbit, topic):
        if voice.play.has_human_gm and voice.stage.prep.of_rabbit(rabbit):
            return drawn_trait(voice, topic)  # only a suggestion, since the rabbit is the GM's own
        _draw_trait(voice, rabbit, topic)
    return folk.latest(voice.play.kin, rabbit, topic)


def wanting(voice: Voice, rabbit: RabbitId) -> str:
    """To follow "wants"."""
    want = trait(voice, rabbit, "want")
    ours = voice.play.kin.notes(rabbit, "want") and not _as_prepped(voice, rabbit, "want")
    return (folk.want_of(voice.play.kin, rabbit) or "for nothing") if ours else want


def role_of(voice: Voice, rabbit: RabbitId, given: str = "") -> str:
    kin = voice.play.kin
    if not kin.notes(rabbit, "role"):
        where = "away" if kin.rabbit(rabbit).outsider else "home"
        roles = {name: 1.0 for name, role in voice.library.folk.roles.items() if where in role.fits and not role.sole}
        voice.play.emit(Noted(rabbit, "role", given or voice.draw("roles", roles)))
    return folk.latest(kin, rabbit, "role")


def holder(voice: Voice, role: str) -> RabbitId:
    """The warren's chief, or one of its sentries. They are in the records from now on, if they were not."""
    play = voice.play
    if (rabbit := folk.holder_of(play.kin, role)) is None:
        rabbit = play.mint()
        play.emit(RabbitAdded(rabbit, play.fresh_names(1)[0], play.chance.choice(SEXES)))
        role_of(voice, rabbit, role)
    return rabbit


def is_honest(voice: Voice, party: str) -> bool:
    """It is settled once a scene, and the well treated lie less."""
    key = f"honest {party}"
    if (fact := next((fact for fact in voice.stage.facts if fact.key == key), None)) is None:
        standing = folk.regard(voice.play.kin, party) if party in voice.play.kin else 0
        fact = Fact(key, voice.play.chance.fraction("honesty") < _CHANCE_OF_HONESTY + standing / 5)
        voice.play.emit(FactSet(fact))
    return fact.yes


def remember(voice: Voice, rabbit: RabbitId, topic: str, deed: str) -> None:
    play, place = voice.play, voice.stage.place_name
    who = play.name(voice.rabbits[0]) if voice.rabbits else "somebody"
    play.emit(Noted(rabbit, topic, f"{who} {deed}{f' at {place}' if place else ''}"))
    if folk.regard(play.kin, rabbit) < 0:
        company.release(voice, rabbit)


def turn_to(voice: Voice, rabbit: RabbitId) -> None:
    """They are here, and have the floor."""
    if voice.stage.face != rabbit:
        voice.play.emit(FaceSet(rabbit, voice.stage.stranger))
        note_talk(voice, matter="")
    company.seen_here(voice, rabbit)
    note_talk(voice, listener="", parley=False, parent="")


def stranger_comes(voice: Voice, looks: str = "", sex: Sex | None = None, *, kit: bool = False) -> None:
    """One who has no name until spoken to, and is seen as "lame old doe"."""
    voice.play.emit(FaceSet(stranger=True))
    note_talk(voice, looks=looks, sex=sex, kit=kit, listener="")


def _is_free_to_come(voice: Voice, rabbit: RabbitId) -> bool:
    stage = voice.stage
    tied = whereabouts.is_lost(stage, rabbit) or (folk.is_chief(voice.play.kin, rabbit) and not stage.at_home)
    return not tied and whereabouts.waits_at(stage, rabbit) in ("", stage.place_name)


def known_face(voice: Voice) -> RabbitId | None:
    """A kit who has grown up, or someone lately met, or anyone in the warren who has no part in the adventure."""
    play, quest = voice.play, voice.stage.quest
    busy = {*voice.company, *(member.rabbit for member in (quest.cast if quest else ()))}
    for pool in (voice.stage.kits, play.kin.noted("manner")[-_LATELY:], play.kin.living()[-_LATELY:]):
        grown = [r for r in pool if play.is_npc(r) and not play.kin.rabbit(r).kit and r not in busy]
        grown = [r for r in grown if _is_free_to_come(voice, r)]
        if grown:
            return play.chance.choice(grown)
    return None


def introduction(voice: Voice, rabbit: RabbitId) -> str:
    name = voice.play.name(rabbit)
    return f"{name}, {trait(voice, rabbit, 'manner')}, wants {wanting(voice, rabbit)}."


def bring_on(voice: Voice, rabbit: RabbitId) -> str:
    play = voice.play
    standing, new = folk.regard(play.kin, rabbit), not folk.want_of(play.kin, rabbit)
    mood = "grown" if rabbit in voice.stage.kits else "grudge" if standing < 0 else "fond" if standing else "returns"
    play.emit(FaceSet(rabbit))
    turn_to(voice, rabbit)
    note_talk(voice, matter="want")
    greeting = voice.say(f"face.{mood}")
    if new:
        _draw_trait(voice, rabbit, "want")
        return f"{greeting} {introduction(voice, rabbit)}"
    return f"{greeting} {play.name(rabbit)} still wants {trait(voice, rabbit, 'want')}."


def add(voice: Voice, name: str = "", sex: Sex | None = None, looks: str = "", *, kit: bool = False) -> RabbitId:
    """A new rabbit enters the story, and the warren's records. If a stranger is here, it is they."""
    play, stage = voice.play, voice.stage
    outsider = bool(stage.stranger or looks) and not stage.at_home
    sex, looks = (sex or stage.talk.sex, looks or stage.talk.looks) if stage.stranger else (sex, looks)
    added = RabbitAdded(
        play.mint(),
        name or play.fresh_names(1)[0],
        sex if sex or name or outsider else play.chance.choice(SEXES),
        kit=kit or (stage.stranger and stage.talk.kit),
        outsider=outsider,
    )
    play.emit(added, FaceSet(added.rabbit), *[Noted(added.rabbit, "looks", looks)] * bool(looks))
    note_talk(voice, looks="", sex=None, kit=False, listener="", unnamed=None if name else added.rabbit)
    company.seen_here(voice, added.rabbit)
    return added.rabbit


def meet(voice: Voice, name: str = "", sex: Sex | None = None) -> RabbitId:
    rabbit = add(voice, name, sex)
    manner, want = (trait(voice, rabbit, topic) for topic in ("manner", "want"))
    voice.tell(f"This is {voice.play.name(rabbit)}, {manner}, and who wants {want}.", apart=True)
    return rabbit

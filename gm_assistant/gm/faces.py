"""NPC rabbits. What is known of them is kept in the warren, as notes."""

from msgspec.structs import replace

from gm_assistant.gm.voice import Voice
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, Noted, RabbitAdded, Sex
from gm_assistant.rules.play import Play
from gm_assistant.world.events import ErrandSet, FaceSet, FactSet
from gm_assistant.world.stage import Fact

_BYNAMES = ("Little", "Young", "Dun", "Grey", "Tall", "Brown", "Quiet", "Second")
_TABLE_FOR = {"want": "npc-wants", "manner": "manners"}
_LATELY = 12
_CHANCE_OF_HONESTY = 0.6


def fresh_names(play: Play, count: int) -> list[str]:
    """Names that this turn gave before, those never used, those that only the dead have, then bynames."""
    names = Voice(play).library.names
    names = [name for name in play.chance.stream.sample(names, len(names)) if name not in play.moment.spoken_for]
    given = (event.name for event in play.moment.before if isinstance(event, RabbitAdded))

    def in_use(name: str) -> bool:
        return any(play.kin.rabbit(rabbit).alive for rabbit in play.kin.named(name))

    fresh: dict[str, None] = {}
    for candidates in (
        (name for name in given if not in_use(name)),
        (name for name in names if not play.kin.named(name)),
        (name for name in names if not in_use(name)),
        (longer for byname in _BYNAMES for name in names if not in_use(longer := f"{byname} {name}")),
        iter(Voice(play).library.names),
    ):
        while len(fresh) < count and (name := next(candidates, None)):
            fresh[name] = None
    return list(fresh)


def present(scene: Voice) -> list[str]:
    """Everybody here who is not a player's, by name or as they are seen."""
    return [*map(scene.play.name, scene.company), *["a stranger"] * scene.stage.stranger]


def trait(voice: Voice, rabbit: RabbitId, topic: str) -> str:
    """Their want or their manner. It is drawn when it first matters, and is theirs from then on."""
    if not voice.play.kin.notes(rabbit, topic):
        voice.play.emit(Noted(rabbit, topic, voice.say(_TABLE_FOR[topic]) or "nothing much"))
    return voice.play.kin.notes(rabbit, topic)[-1]


def regard(play: Play, rabbit: RabbitId) -> int:
    """Favours done them, less grudges borne."""
    return len(play.kin.notes(rabbit, "favour")) - len(play.kin.notes(rabbit, "grudge"))


def is_honest(voice: Voice, party: str) -> bool:
    """It is settled once a scene, and the well treated lie less."""
    key = f"honest {party}"
    if (fact := next((fact for fact in voice.stage.facts if fact.key == key), None)) is None:
        standing = regard(voice.play, party) if party in voice.play.kin else 0
        fact = Fact(key, voice.play.chance.fraction("honesty") < _CHANCE_OF_HONESTY + standing / 5)
        voice.play.emit(FactSet(fact))
    return fact.yes


def remember(voice: Voice, rabbit: RabbitId, topic: str, deed: str) -> None:
    play, place = voice.play, voice.stage.place_name
    who = play.name(voice.rabbits[0]) if voice.rabbits else "somebody"
    play.emit(Noted(rabbit, topic, f"{who} {deed}{f' at {place}' if place else ''}"))


def ally(voice: Voice) -> RabbitId | None:
    """Whoever has come along on the errand. They leave if they come to bear a grudge."""
    errand = voice.stage.errand
    rabbit = errand.ally if errand and errand.phase != "home" else None
    return rabbit if rabbit and voice.play.is_npc(rabbit) and regard(voice.play, rabbit) >= 0 else None


def enlist(voice: Voice, rabbit: RabbitId) -> None:
    errand = voice.stage.errand
    if errand and errand.phase in ("seeking", "found", "won") and errand.ally != rabbit:
        voice.play.emit(ErrandSet(replace(errand, ally=rabbit)))
        voice.tell(voice.say("ally.joins") if ally(voice) else "")


def known_face(voice: Voice) -> RabbitId | None:
    """A kit who has grown up, or someone lately met, or anyone in the warren."""
    play = voice.play
    for pool in (voice.stage.kits, play.kin.noted("want")[-_LATELY:], play.kin.living()[-_LATELY:]):
        grown = [r for r in pool if play.is_npc(r) and not play.kin.rabbit(r).kit and r not in voice.company]
        if grown:
            return play.chance.choice(grown)
    return None


def introduction(voice: Voice, rabbit: RabbitId) -> str:
    name = voice.play.name(rabbit)
    return f"{name}, {trait(voice, rabbit, 'manner')}, wants {trait(voice, rabbit, 'want')}."


def bring_on(voice: Voice, rabbit: RabbitId) -> str:
    play = voice.play
    standing, new = regard(play, rabbit), not play.kin.notes(rabbit, "want")
    mood = "grown" if rabbit in voice.stage.kits else "grudge" if standing < 0 else "fond" if standing else "returns"
    play.emit(FaceSet(rabbit))
    greeting = voice.say(f"face.{mood}")
    if new:
        return f"{greeting} {introduction(voice, rabbit)}"
    return f"{greeting} {play.name(rabbit)} still wants {trait(voice, rabbit, 'want')}."


def meet(voice: Voice, name: str = "", sex: Sex | None = None) -> RabbitId:
    """A new rabbit enters the story, and the warren's records."""
    play = voice.play
    outsider = voice.stage.stranger and not voice.stage.at_home
    added = RabbitAdded(
        play.mint(),
        name or play.fresh_names(1)[0],
        sex if sex or name or outsider else play.chance.choice(SEXES),
        outsider=outsider,
    )
    play.emit(added, FaceSet(added.rabbit))
    manner, want = (trait(voice, added.rabbit, topic) for topic in ("manner", "want"))
    voice.tell(f"This is {added.name}, {manner}, and who wants {want}.", apart=True)
    return added.rabbit


def legend(voice: Voice) -> str:
    """A tale of the warren: half the time, of a retired rabbit, if there is one."""
    play = voice.play
    retired = play.kin.noted("legend")[-_LATELY:]
    if not retired or play.chance.fraction("legend") < 0.5:
        return voice.say("legends")
    return legend_of(play, voice.draw("retired", dict.fromkeys(retired, 1.0)))


def legend_of(play: Play, rabbit: RabbitId) -> str:
    epitaphs = [f'It is remembered: "{epitaph}"' for epitaph in play.kin.notes(rabbit, "epitaph")[-1:]]
    return " ".join([play.kin.notes(rabbit, "legend")[-1], *epitaphs])


def join_the_legends(voice: Voice, rabbit: RabbitId) -> None:
    stage, name = voice.stage, voice.play.name(rabbit)
    deed = f"had a part in the matter of {stage.errand.aim}" if stage.errand else "ran with this warren"
    foe = f", and faced the {stage.threat.name}" if stage.threat else ""
    where = f" at {stage.place_name}" if foe and stage.place else ""
    voice.play.emit(Noted(rabbit, "legend", f"{name} {deed}{foe}{where}. {voice.say('legend.endings')}".strip()))

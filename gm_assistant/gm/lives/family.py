"""Starting a family: asking a mate for kits, and taking in one who has nobody."""

from gm_assistant.content.library import BIRTHS
from gm_assistant.gm import deeds, faces
from gm_assistant.gm.home import hearth
from gm_assistant.gm.lives import courtship, prospects, traits
from gm_assistant.gm.talkers import Talker
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import SEXES, Conceived, RabbitAdded
from gm_assistant.rules.play import Refused
from gm_assistant.text import listing
from gm_assistant.warren.events import JoinedWarren, TieMade
from gm_assistant.world import residents, whereabouts


def start(voice: Voice, act: Act) -> None:
    """The actor asks its mate. Two of a sex are shown the other ways."""
    play, me = voice.play, voice.play.sheet(act).rabbit
    mate = residents.mate_of(voice.warren, me)
    if mate is None:
        raise Refused(voice.aside("lives.kits.single"))
    if play.is_npc(mate) and not whereabouts.is_about(voice.warren, voice.stage, mate):
        raise Refused(f"{play.name(mate)} is not here to be asked.")
    sex = voice.warren.rabbit(me).sex
    alike = sex and sex == voice.warren.rabbit(mate).sex
    if play.is_npc(mate) and courtship.is_won(voice, me, mate):
        faces.turn_to(voice, mate)
        said = hearth.line(voice, "lives.family.alike" if alike else "lives.family.asked")
        Talker.of(voice, mate).says(voice.again(said, [BIRTHS]), plainly=True)
    if not alike:
        play.perform(Act("mate", me, (mate,), answers={"secret": ("1",)}))
        return
    sired = [Option("sire", "ask a passing buck to father a litter", (Act("gm.sired", me),))] * (sex == "doe")
    ways = (Option("adopt", "take in an orphan", (Act("gm.adopt", me),)), *sired, Option("none", "not yet", ()))
    play.ask(Question("family", f"You are both {sex}s. How will you have them?", ways, lasts="turn", act=act))


def sired(voice: Voice, act: Act) -> None:
    """By a buck who is no more to her than that."""
    buck = RabbitAdded(voice.play.mint(), traits.uncommon_name(voice, "buck"), "buck", outsider=True)
    voice.play.emit(buck)
    voice.tell(voice.again(hearth.line(voice, "lives.family.sire", buck.rabbit), [BIRTHS]), apart=True)
    voice.play.emit(Conceived(voice.play.sheet(act).rabbit, buck.rabbit))


def foundling(voice: Voice, name: str = "", wished: tuple[str, ...] = ()) -> RabbitId:
    play = voice.play
    sex = next((sex for sex in SEXES if sex in wished), None) or play.chance.choice(SEXES, "sex")
    kit = RabbitAdded(play.mint(), name or traits.uncommon_name(voice, sex), sex, kit=True)
    play.emit(kit)
    traits.endow(voice, kit.rabbit)
    voice.tell(hearth.line(voice, "lives.family.foundling", kit.rabbit), traits.sketch(voice, kit.rabbit), apart=True)
    return kit.rabbit


def foster(voice: Voice, me: RabbitId, kit: RabbitId) -> None:
    play, warren = voice.play, voice.warren
    parents = [one for one in (me, residents.mate_of(warren, me)) if one and one not in (kit, *warren.parents(kit))]
    play.emit(*[JoinedWarren(kit)] * warren.rabbit(kit).outsider)
    play.emit(*(TieMade(kit, parent, "foster-parent") for parent in parents))
    faces.remember(voice, kit, "favour", "took them in")
    news = f"{listing(map(play.name, parents))} adopted {play.name(kit)}."
    deeds.remember(voice, "birth", hearth.spread(voice, news, [*parents, kit]), [*parents, kit])
    voice.tell(hearth.line(voice, "lives.family.fostered", kit))


def adopt(voice: Voice, act: Act) -> None:
    """The target, or else a foundling, whose name may be the subject and whose sex may be a cue."""
    me, warren = voice.play.sheet(act).rabbit, voice.warren
    for kit in act.targets:
        name = voice.play.name(kit)
        if kit in residents.heirs(voice, me):
            raise Refused(f"{name} is your own already.")
        if warren.children(kit) or warren.mates(kit) or residents.age(warren, kit) >= residents.AGES["grown"]:
            raise Refused(f'{name} is grown, and past bringing up. Say "I adopt an orphan" to find a kit who needs it.')
        if not whereabouts.is_about(warren, voice.stage, kit):
            raise Refused(f"{name} is not here.")
    for kit in act.targets or [foundling(voice, act.subject, act.cues)]:
        foster(voice, me, kit)
        faces.turn_to(voice, kit)
    if not voice.stage.quest:
        voice.advise(prospects.hint(voice))
